//! A hint as the grid shows it, stage by stage.

use super::board::{Board, Look};
use crate::gfx::{Colour, Theme, sprites};
use crate::sudoku::logic::{Candidates, Focus, Grade, Hint, LinkKind, Reason, Role, Step};
use crate::sudoku::{Cell, Cells};
use crate::ui::Ui;

const HOUSE_GLOW: u32 = 16;
const FOCUS_GLOW: u32 = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// Where to look.
    Where,
    /// The technique and its pattern.
    Pattern,
    Conclusion,
}

pub fn draw(ui: &mut Ui, board: Board, mut look: Look, hint: &Hint, stage: Stage) {
    let theme = ui.theme;
    light_up(&mut look, hint, stage);
    board.draw(ui, &look);
    board.draw_rulers(ui);
    match hint {
        _ if stage == Stage::Where => {}
        Hint::WrongDigit(fault) => board.ring(ui, fault.cell, theme.bad),
        Hint::MissingNote(note) => {
            board.ring(ui, note.cell, theme.good);
            if stage == Stage::Conclusion {
                board.badge(ui, *note, theme.good);
            }
        }
        Hint::Step { step, .. } => {
            pattern(ui, board, step);
            if stage == Stage::Conclusion {
                conclusion(ui, board, step);
            }
        }
    }
}

/// Puts the hint's highlights in the place of the player's.
pub fn light_up(look: &mut Look, hint: &Hint, stage: Stage) {
    (look.houses, look.digit) = (Cells::NONE, None);
    match (hint, stage, hint.focus()) {
        (_, Stage::Where, Focus::House(house)) => look.light(house.cells(), FOCUS_GLOW),
        (Hint::Step { position, .. }, Stage::Where, Focus::Digit(digit)) => {
            look.digit = Some(digit);
            look.light(position.places(digit), FOCUS_GLOW);
        }
        (Hint::Step { step, position }, ..) => {
            for house in &step.houses {
                look.light(house.cells(), HOUSE_GLOW);
            }
            look.light(step.cells(), FOCUS_GLOW);
            look.faint = true;
            // A single that follows from the digits alone is clearer without candidates.
            if !is_single(step) || **position != Candidates::of_unique(position.grid()) {
                look.notes = std::array::from_fn(|index| position.digits(Cell::from_index(index)));
            }
            if let (Reason::OnlyPlace { digit, .. }, Stage::Conclusion) = (&step.reason, stage) {
                look.digit = Some(*digit);
            }
        }
        (Hint::WrongDigit(fault), Stage::Conclusion, _) => look.wrong.insert(fault.cell),
        _ => {}
    }
}

fn is_single(step: &Step) -> bool {
    step.technique.grade() == Grade::Easy
}

fn pattern(ui: &mut Ui, board: Board, step: &Step) {
    let theme = ui.theme;
    if is_single(step) {
        // Its one mark is the answer, which the next stage gives.
        for cell in step.cells().iter() {
            board.ring(ui, cell, theme.good);
        }
        return;
    }
    for link in &step.links {
        let [from, to] = [link.from, link.to].map(|end| board.note(end).centre());
        match link.kind {
            LinkKind::Weak => ui.canvas.dashed_line(from, to, theme.sudoku.link, 2),
            LinkKind::Forces => ui.canvas.line(from, to, theme.sudoku.link),
            LinkKind::Strong => {
                let steep = (to.y - from.y).abs() > (to.x - from.x).abs();
                let (dx, dy) = if steep { (-1, 0) } else { (0, -1) };
                ui.canvas.line(from, to, theme.sudoku.link);
                ui.canvas
                    .line(from.moved(dx, dy), to.moved(dx, dy), theme.sudoku.link);
            }
        }
    }
    for &(candidate, role) in &step.marks {
        board.badge(ui, candidate, role_colour(role, theme));
    }
}

fn conclusion(ui: &mut Ui, board: Board, step: &Step) {
    let theme = ui.theme;
    for &removal in &step.removals {
        board.ring(ui, removal.cell, theme.bad);
        board.badge(ui, removal, theme.bad);
    }
    for &placement in &step.placements {
        board.ring(ui, placement.cell, theme.good);
        if is_single(step) {
            let cell = board.cell(placement.cell);
            let digit = sprites::sudoku_digit(placement.digit.index(), false);
            ui.canvas.fill(cell, theme.good);
            ui.canvas.stamp_centred(digit, cell, theme.paper);
        } else {
            board.badge(ui, placement, theme.good);
        }
    }
}

fn role_colour(role: Role, theme: &Theme) -> Colour {
    match role {
        Role::Base => theme.sudoku.base,
        Role::Second => theme.sudoku.second,
        Role::Fin => theme.sudoku.fin,
    }
}
