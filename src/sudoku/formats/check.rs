//! Whether a grid can be played, and if not, which cells to look at.

use crate::base::cancel::Cancel;
use crate::sudoku::generator::Puzzle;
use crate::sudoku::solver::{Solutions, solve};
use crate::sudoku::{Cell, Cells, Digit, Grid};

/// Why 81 cells are no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    /// The cells whose digit stands again in their row, column or box.
    #[error("the givens in {} clash: a digit stands twice in a row, column or box", list(*.0))]
    Clash(Cells),
    #[error("the puzzle has no solution: look for a mistyped given")]
    NoSolution,
    #[error("the puzzle has several solutions: look for a missing given")]
    SeveralSolutions,
}

impl Flaw {
    /// The cells that clash, the givens that could each be the one mistyped, or the cells in which
    /// the solutions differ. The last two take many solves.
    pub fn cells(self, givens: &Grid, cancel: &Cancel) -> Cells {
        match self {
            Self::Clash(cells) => cells,
            Self::NoSolution => suspects(givens, cancel),
            Self::SeveralSolutions => undecided(givens, cancel),
        }
    }

    /// The message, with its cells.
    pub fn explained(self, givens: &Grid) -> String {
        match (self, self.cells(givens, &Cancel::default())) {
            (Self::Clash(_), _) | (_, Cells::NONE) => self.to_string(),
            (_, cells) => format!("{self} among {}", list(cells)),
        }
    }
}

fn is_solvable_with(givens: &Grid, cell: Cell, digit: Option<Digit>, cancel: &Cancel) -> bool {
    let mut changed = *givens;
    changed.set(cell, digit);
    !cancel.is_cancelled() && solve(&changed) != Solutions::None
}

/// If one given is mistyped, the others have a solution, so it is among these.
fn suspects(givens: &Grid, cancel: &Cancel) -> Cells {
    let is_suspect = |&cell: &Cell| is_solvable_with(givens, cell, None, cancel);
    givens.filled().iter().filter(is_suspect).collect()
}

fn undecided(givens: &Grid, cancel: &Cancel) -> Cells {
    let has_two_digits = |&cell: &Cell| {
        let fits = |&digit: &Digit| is_solvable_with(givens, cell, Some(digit), cancel);
        givens.allowed(cell).iter().filter(fits).nth(1).is_some()
    };
    let blanks = Cells::ALL - givens.filled();
    blanks.iter().filter(has_two_digits).collect()
}

/// The puzzle with these givens, if it has exactly one solution.
pub fn check(givens: &Grid) -> Result<Puzzle, Flaw> {
    match solve(givens) {
        Solutions::One(solution) => Ok(Puzzle {
            givens: *givens,
            solution,
        }),
        Solutions::Multiple => Err(Flaw::SeveralSolutions),
        Solutions::None => match givens.clashes() {
            Cells::NONE => Err(Flaw::NoSolution),
            cells => Err(Flaw::Clash(cells)),
        },
    }
}

fn list(cells: Cells) -> String {
    const MOST_NAMED: usize = 12;
    let names: Vec<String> = cells
        .iter()
        .take(MOST_NAMED)
        .map(|cell| cell.to_string())
        .collect();
    match cells.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}
