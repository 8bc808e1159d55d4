//! Why a piece of text is not 81 cells.

/// A bad item of the input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct ReadError {
    /// The line at fault, from 1; for a grid with the wrong number of rows, its first line.
    pub line: usize,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    /// `expected` is 81 for a whole puzzle and 9 for one row of a grid.
    #[error("too few cells: {count} where {} has {expected}", whole(*.expected))]
    TooFewCells { count: usize, expected: usize },
    #[error("too many cells: {count} where {} has {expected}", whole(*.expected))]
    TooManyCells { count: usize, expected: usize },
    #[error("{0:?} is not a cell: write 1 to 9, or . for a blank")]
    NotACell(String),
    #[error("no puzzle here: expected a line of 81 cells, or nine rows of nine")]
    NoPuzzle,
    /// The input itself failed, in the system's words. Nothing follows this error.
    #[error("{0}")]
    Unreadable(String),
}

impl Problem {
    pub(super) fn miscount(count: usize, expected: usize) -> Self {
        if count < expected {
            Self::TooFewCells { count, expected }
        } else {
            Self::TooManyCells { count, expected }
        }
    }
}

fn whole(cells: usize) -> &'static str {
    if cells == 9 { "a row" } else { "a puzzle" }
}
