//! What is written on the grid at one moment.

use super::CleanUp;
use crate::sudoku::{Cell, Cells, Digit, Digits, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// Givens and entries.
    pub digits: Grid,
    /// Empty for a cell with a digit.
    pub notes: [Digits; 81],
    /// The candidates that hints have ruled out.
    pub removed: [Digits; 81],
}

impl Sheet {
    pub fn place(&mut self, cell: Cell, digit: Digit, clean_up: CleanUp) {
        self.digits.set(cell, Some(digit));
        self.notes[cell.index()] = Digits::NONE;
        if clean_up == CleanUp::On {
            for peer in cell.peers().iter() {
                self.notes[peer.index()].remove(digit);
            }
        }
    }

    pub fn erase(&mut self, cell: Cell) {
        self.digits.set(cell, None);
        self.notes[cell.index()] = Digits::NONE;
    }

    pub fn toggle_note(&mut self, cell: Cell, digit: Digit) {
        let notes = &mut self.notes[cell.index()];
        if notes.contains(digit) {
            notes.remove(digit);
        } else if self.digits.get(cell).is_none() {
            notes.insert(digit);
        }
    }

    pub fn fill_notes(&mut self) {
        for cell in (Cells::ALL - self.digits.filled()).iter() {
            self.notes[cell.index()] = self.digits.allowed(cell) - self.removed[cell.index()];
        }
    }

    pub fn rule_out(&mut self, cell: Cell, digit: Digit) {
        self.notes[cell.index()].remove(digit);
        self.removed[cell.index()].insert(digit);
    }

    pub fn wrong_cells(&self, solution: &Grid) -> Cells {
        let is_wrong = |&cell: &Cell| self.digits.get(cell) != solution.get(cell);
        self.digits.filled().iter().filter(is_wrong).collect()
    }
}

/// A sheet in the undo history, and when it came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub sheet: Sheet,
    pub time_ms: u32,
}
