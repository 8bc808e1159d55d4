//! What a player can do.

use crate::sudoku::{Cell, Digit};

/// Whether placing a digit also removes it from the notes of the cell's row, column and box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CleanUp {
    Off,
    On,
}

impl From<bool> for CleanUp {
    fn from(on: bool) -> Self {
        if on { Self::On } else { Self::Off }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Enter(Cell, Digit, CleanUp),
    /// Empties the cell of its digit or its notes.
    Erase(Cell),
    ToggleNote(Cell, Digit),
    /// Notes in every blank cell each digit that no peer holds and no hint has removed.
    FillNotes,
    /// Changes no cell, but marks the game as hinted.
    SeeHint,
    ApplyHint {
        place: Vec<(Cell, Digit)>,
        remove: Vec<(Cell, Digit)>,
        clean_up: CleanUp,
    },
    Undo,
    Redo,
    /// Undoes moves until no wrong digit is left.
    BackToFirstMistake,
    /// Back to the start, as a move that can be undone. Mistakes and marks stay.
    Restart,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimedMove {
    /// Milliseconds on the game's own clock, which stands still in a pause.
    pub time_ms: u32,
    pub action: Move,
}
