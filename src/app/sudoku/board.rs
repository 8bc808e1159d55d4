//! The 9x9 grid: where its cells lie, and how digits, notes and marks look on it.

use serde_json::{Value, json};

use crate::gfx::{Bevel, Colour, Point, Rect, Size, Theme, sprites};
use crate::sudoku::logic::Candidate;
use crate::sudoku::{Cell, Cells, Digit, Digits, Grid};
use crate::ui::{MouseButton, Ui};

pub const SIDE: i32 = 9 * CELL + 12 + 2 * BEVEL;
const CELL: i32 = 26;
const NOTE: i32 = 8;
const BEVEL: i32 = 3;

/// All that the grid shows. Scripts are told the same, so they learn nothing that is hidden.
pub struct Look {
    pub grid: Grid,
    pub givens: Cells,
    pub notes: [Digits; 81],
    /// Notes and the selection step back behind a hint's pattern.
    pub faint: bool,
    pub selected: Option<Cell>,
    pub houses: Cells,
    /// Highlighted wherever it stands.
    pub digit: Option<Digit>,
    pub right: Cells,
    pub wrong: Cells,
    pub conflicts: Cells,
    /// How much spotlight falls on each cell, in percent.
    pub glow: [u32; 81],
}

impl Look {
    pub fn of(givens: &Grid) -> Self {
        Self {
            grid: *givens,
            givens: givens.filled(),
            notes: [Digits::NONE; 81],
            faint: false,
            selected: None,
            houses: Cells::NONE,
            digit: None,
            right: Cells::NONE,
            wrong: Cells::NONE,
            conflicts: Cells::NONE,
            glow: [0; 81],
        }
    }

    pub fn light(&mut self, cells: Cells, percent: u32) {
        for cell in cells.iter() {
            self.glow[cell.index()] = percent;
        }
    }

    fn ground(&self, cell: Cell, theme: &Theme) -> Colour {
        let plain = if self.wrong.contains(cell) {
            theme.paper.mixed(theme.bad, 25)
        } else if self.right.contains(cell) {
            theme.paper.mixed(theme.good, 20)
        } else if self.selected == Some(cell) && !self.faint {
            theme.sudoku.selected
        } else if self.digit.is_some() && self.digit == self.grid.get(cell) {
            theme.sudoku.same_digit
        } else if self.houses.contains(cell) {
            theme.sudoku.house
        } else {
            theme.paper
        };
        plain.mixed(theme.spotlight, self.glow[cell.index()])
    }

    pub fn state(&self) -> Value {
        let place = |cell: Cell| [cell.column(), cell.row()];
        let places = |cells: Cells| Vec::from_iter(cells.iter().map(place));
        let rows = |shown: Cells| {
            let sign = |cell: Cell| match self.grid.get(cell).filter(|_| shown.contains(cell)) {
                Some(digit) => char::from(b'0' + digit.value()),
                None => '.',
            };
            Vec::from_iter(
                (0..9).map(|row| String::from_iter((0..9).map(|x| sign(Cell::at(row, x))))),
            )
        };
        let noted = |digits: &Digits| String::from_iter(digits.iter().map(|d| d.to_string()));
        let notes = self.notes.chunks(9);
        json!({
            "rows": rows(Cells::ALL),
            "givens": rows(self.givens),
            "notes": Vec::from_iter(notes.map(|row| Vec::from_iter(row.iter().map(noted)))),
            "selected": self.selected.map(place),
            "highlighted": places(self.houses),
            "highlighted_digit": self.digit.map(Digit::value),
            "right": places(self.right),
            "wrong": places(self.wrong),
            "conflicts": places(self.conflicts),
        })
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Board {
    /// Within the bevel.
    pub rect: Rect,
}

impl Board {
    pub fn at(corner: Point) -> Self {
        Self {
            rect: Size::new(SIDE, SIDE).at(corner).inset(BEVEL),
        }
    }

    pub fn cell(self, cell: Cell) -> Rect {
        // A line of one pixel before each cell, and one more between boxes.
        let offset = |index: usize| 1 + index as i32 * (CELL + 1) + index as i32 / 3;
        let corner = self.rect.corner();
        Size::new(CELL, CELL).at(corner.moved(offset(cell.column()), offset(cell.row())))
    }

    pub fn note(self, Candidate { cell, digit }: Candidate) -> Rect {
        let (index, corner) = (digit.index() as i32, self.cell(cell).corner());
        Size::new(NOTE, NOTE).at(corner.moved(1 + index % 3 * NOTE, 1 + index / 3 * NOTE))
    }

    pub fn cell_centre(self, x: i32, y: i32) -> Option<Point> {
        let within = |index: i32| usize::try_from(index).ok().filter(|&index| index < 9);
        Some(self.cell(Cell::at(within(y)?, within(x)?)).centre())
    }

    /// A line counts as a cell beside it, so that no click falls between two.
    fn cell_at(self, at: Point) -> Option<Cell> {
        Cell::all().find(|&cell| self.cell(cell).inset(-1).contains(at))
    }

    /// Uses up a press of `button` on a cell, which also hands the keys to the grid.
    pub fn pressed(self, ui: &mut Ui, button: MouseButton) -> Option<Cell> {
        let at = ui.press_in(button, self.rect)?;
        ui.clear_focus();
        self.cell_at(at)
    }

    /// Uses up an arrow key, and returns the cell that it leads to. The edges wrap round.
    pub fn arrowed(self, ui: &mut Ui, from: Option<Cell>) -> Option<Cell> {
        let has_keys = ui.nothing_has_focus();
        let (dx, dy) = ui.take_key(|key| key.direction().filter(|_| has_keys))?;
        let stride = if ui.modifiers().shift { 3 } else { 1 };
        let moved = |index: usize, by: i32| (index as i32 + by * stride).rem_euclid(9) as usize;
        let to = from.map_or(Cell::at(4, 4), |from| {
            Cell::at(moved(from.row(), dy), moved(from.column(), dx))
        });
        ui.reveal(self.cell(to));
        Some(to)
    }

    pub fn draw_edge(self, ui: &mut Ui) {
        let outer = self.rect.inset(-BEVEL);
        ui.canvas.bevel(outer, Bevel::Sunken(BEVEL), ui.theme);
    }

    pub fn draw(self, ui: &mut Ui, look: &Look) {
        if ui.canvas.clip().is_empty() {
            return;
        }
        let theme = ui.theme;
        self.draw_edge(ui);
        ui.canvas.fill(self.rect, theme.sudoku.box_line);
        for first in Cell::all().filter(|cell| cell.row() % 3 == 0 && cell.column() % 3 == 0) {
            let whole_box = Size::new(3 * CELL + 2, 3 * CELL + 2).at(self.cell(first).corner());
            ui.canvas.fill(whole_box, theme.sudoku.cell_line);
        }
        for cell in Cell::all() {
            ui.canvas.fill(self.cell(cell), look.ground(cell, theme));
            match look.grid.get(cell) {
                Some(digit) => self.draw_digit(ui, look, cell, digit),
                None => self.draw_notes(ui, look, cell),
            }
        }
        if let Some(cell) = look.selected {
            self.ring(ui, cell, theme.heading);
        }
    }

    /// Each mark has a shape too: a tick, a cross, or a box around a digit that stands twice.
    fn draw_digit(self, ui: &mut Ui, look: &Look, cell: Cell, digit: Digit) {
        let (theme, rect, given) = (ui.theme, self.cell(cell), look.givens.contains(cell));
        if look.conflicts.contains(cell) {
            let around = rect.inset_by(4, 2);
            ui.canvas.outline(around, theme.sudoku.conflict);
            ui.canvas.outline(around.inset(1), theme.sudoku.conflict);
        }
        let mark = Point::new(rect.right() - 7, rect.y);
        let mut stroke = |from: (i32, i32), to: (i32, i32), colour| {
            let [from, to] = [from, to].map(|(x, y)| mark.moved(x, y));
            ui.canvas.line(from, to, colour);
        };
        let ink = if look.wrong.contains(cell) {
            (0..7).for_each(|y| stroke((0, y), (6, y), theme.bad));
            stroke((1, 1), (5, 5), theme.paper);
            stroke((5, 1), (1, 5), theme.paper);
            theme.bad
        } else if look.right.contains(cell) {
            stroke((1, 4), (2, 5), theme.good);
            stroke((2, 5), (5, 2), theme.good);
            theme.good
        } else if given {
            theme.ink
        } else {
            theme.sudoku.entry
        };
        ui.canvas
            .stamp_centred(sprites::sudoku_digit(digit.index(), given), rect, ink);
    }

    fn draw_notes(self, ui: &mut Ui, look: &Look, cell: Cell) {
        let theme = ui.theme;
        let faded = if look.faint { 30 } else { 0 };
        for digit in look.notes[cell.index()].iter() {
            let candidate = Candidate::new(cell, digit);
            if look.digit == Some(digit) && !look.faint {
                self.badge(ui, candidate, theme.heading);
            } else {
                self.stamp_note(ui, candidate, theme.sudoku.note.mixed(theme.paper, faded));
            }
        }
    }

    fn stamp_note(self, ui: &mut Ui, candidate: Candidate, ink: Colour) {
        let sprite = sprites::small_digit(char::from(b'0' + candidate.digit.value()));
        ui.canvas.stamp_centred(sprite, self.note(candidate), ink);
    }

    /// A note on a patch of colour.
    pub fn badge(self, ui: &mut Ui, candidate: Candidate, colour: Colour) {
        let patch = self.note(candidate);
        ui.canvas.fill(patch.inset_by(1, 0), colour);
        ui.canvas.fill(patch.inset_by(0, 1), colour);
        self.stamp_note(ui, candidate, ui.theme.paper);
    }

    pub fn ring(self, ui: &mut Ui, cell: Cell, colour: Colour) {
        ui.canvas.outline(self.cell(cell), colour);
        ui.canvas.outline(self.cell(cell).inset(-1), colour);
    }

    /// Numbers the rows and columns, for texts that name cells.
    pub fn draw_rulers(self, ui: &mut Ui) {
        let outer = self.rect.inset(-BEVEL);
        for index in 0..9 {
            let (cell, number) = (self.cell(Cell::at(index, index)), (index + 1).to_string());
            let above = Rect::new(cell.x, outer.y - 7, CELL, 6);
            let beside = Rect::new(outer.x - 5, cell.y, 4, CELL);
            for place in [above, beside] {
                ui.canvas.small_text(&number, place, ui.theme.ink);
            }
        }
    }
}
