//! One game: moves go into the log and make the undo history.

use super::sheet::{Sheet, Step};
use super::{Mistake, Move, Placement, TimedMove, review};
use crate::sudoku::{Cell, Cells, Digit, Digits, Grid, Level};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    givens: Grid,
    solution: Grid,
    level: Option<Level>,
    log: Vec<TimedMove>,
    /// The start, then a step per edit. Those after `current` have been undone.
    history: Vec<Step>,
    current: usize,
    mistakes: Vec<Mistake>,
    hinted: bool,
}

impl Game {
    /// `level` is `None` for an imported or practice puzzle.
    pub fn new(givens: Grid, solution: Grid, level: Option<Level>) -> Self {
        Self::from_position(givens, solution, level, Grid::EMPTY, [Digits::NONE; 81])
    }

    /// A game that starts part of the way through. Where a blank cell has notes, the digits that
    /// they leave out count as [`Game::removed`], except for the cell's solution.
    pub fn from_position(
        givens: Grid,
        solution: Grid,
        level: Option<Level>,
        entries: Grid,
        notes: [Digits; 81],
    ) -> Self {
        let mut sheet = Sheet {
            digits: givens,
            notes: [Digits::NONE; 81],
            removed: [Digits::NONE; 81],
        };
        for cell in (entries.filled() - givens.filled()).iter() {
            sheet.digits.set(cell, entries.get(cell));
        }
        for cell in (Cells::ALL - sheet.digits.filled()).iter() {
            let noted = notes[cell.index()];
            sheet.notes[cell.index()] = noted;
            if !noted.is_empty() {
                let kept = noted | solution.get(cell).into_iter().collect();
                sheet.removed[cell.index()] = sheet.digits.allowed(cell) - kept;
            }
        }
        Self {
            givens,
            solution,
            level,
            log: Vec::new(),
            history: vec![Step { sheet, time_ms: 0 }],
            current: 0,
            mistakes: Vec::new(),
            hinted: false,
        }
    }

    /// Makes a move and says whether it changed anything. If not, it is not logged. Nothing
    /// changes a solved game.
    pub fn play(&mut self, time_ms: u32, action: Move) -> bool {
        let time_ms = time_ms.max(self.latest_ms());
        let changed = !self.is_solved() && self.act(time_ms, &action);
        if changed {
            self.log.push(TimedMove { time_ms, action });
        }
        changed
    }

    fn act(&mut self, time_ms: u32, action: &Move) -> bool {
        let mut sheet = self.sheet().clone();
        match *action {
            Move::Undo => return self.go_to(self.current.checked_sub(1)),
            Move::Redo => return self.go_to(self.can_redo().then_some(self.current + 1)),
            Move::BackToFirstMistake => return self.go_to(self.before_first_mistake()),
            Move::SeeHint => return !std::mem::replace(&mut self.hinted, true),
            Move::Enter(cell, ..) | Move::Erase(cell) if self.is_given(cell) => {}
            Move::Enter(cell, digit, _) if sheet.digits.get(cell) == Some(digit) => {}
            Move::Enter(cell, digit, clean_up) => {
                sheet.place(cell, digit, clean_up);
                if self.solution.get(cell) != Some(digit) {
                    self.mistakes.push(Mistake {
                        cell,
                        digit,
                        time_ms,
                    });
                }
            }
            Move::Erase(cell) => sheet.erase(cell),
            Move::ToggleNote(cell, digit) => sheet.toggle_note(cell, digit),
            Move::FillNotes => sheet.fill_notes(),
            Move::ApplyHint {
                ref place,
                ref remove,
                clean_up,
            } => {
                for &(cell, digit) in remove {
                    sheet.rule_out(cell, digit);
                }
                for &(cell, digit) in place.iter().filter(|(cell, _)| !self.is_given(*cell)) {
                    sheet.place(cell, digit, clean_up);
                }
                self.hinted |= sheet != *self.sheet();
            }
            Move::Restart => sheet = self.history[0].sheet.clone(),
        }
        if sheet == *self.sheet() {
            return false;
        }
        self.current += 1;
        self.history.truncate(self.current);
        self.history.push(Step { sheet, time_ms });
        true
    }

    fn go_to(&mut self, step: Option<usize>) -> bool {
        self.current = step.unwrap_or(self.current);
        step.is_some()
    }

    /// The latest step without a wrong digit, unless that is the current one.
    fn before_first_mistake(&self) -> Option<usize> {
        let is_clean = |step: &Step| step.sheet.wrong_cells(&self.solution).is_empty();
        let latest_clean = self.history[..=self.current].iter().rposition(is_clean);
        latest_clean.filter(|&step| step < self.current)
    }

    fn sheet(&self) -> &Sheet {
        &self.history[self.current].sheet
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// The digits and notes before the first move.
    pub fn start(&self) -> (&Grid, &[Digits; 81]) {
        let sheet = &self.history[0].sheet;
        (&sheet.digits, &sheet.notes)
    }

    pub fn log(&self) -> &[TimedMove] {
        &self.log
    }

    /// When the latest move was made: for a solved game, its time.
    pub fn latest_ms(&self) -> u32 {
        self.log.last().map_or(0, |last| last.time_ms)
    }

    /// Givens and entries together.
    pub fn grid(&self) -> &Grid {
        &self.sheet().digits
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.givens.get(cell).is_some()
    }

    /// The cells that the player has filled.
    pub fn entries(&self) -> Cells {
        self.grid().filled() - self.givens.filled()
    }

    pub fn notes(&self) -> &[Digits; 81] {
        &self.sheet().notes
    }

    /// The candidates that hints have ruled out, whether or not the player keeps notes.
    pub fn removed(&self) -> &[Digits; 81] {
        &self.sheet().removed
    }

    pub fn wrong_cells(&self) -> Cells {
        self.sheet().wrong_cells(&self.solution)
    }

    /// The cells, givens included, whose digit stands again in their row, column or box.
    pub fn conflicts(&self) -> Cells {
        self.grid().clashes()
    }

    /// How many of `digit` are missing. Wrong entries count too, so this gives nothing away.
    pub fn remaining(&self, digit: Digit) -> usize {
        let placed = self
            .grid()
            .values()
            .iter()
            .filter(|&&value| value == digit.value());
        9_usize.saturating_sub(placed.count())
    }

    pub fn is_solved(&self) -> bool {
        *self.grid() == self.solution
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.history.len()
    }

    /// Every wrong digit ever entered, undone or not.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// How the entries got their present digits, in the order of play.
    pub fn placements(&self) -> Vec<Placement> {
        review::placements(&self.history[..=self.current])
    }
}
