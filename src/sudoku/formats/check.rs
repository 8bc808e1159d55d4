//! Whether a grid can be played.

use crate::sudoku::generator::Puzzle;
use crate::sudoku::solver::{Solutions, solve};
use crate::sudoku::{Cells, Grid};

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
    let names: Vec<String> = cells.iter().map(|cell| cell.to_string()).collect();
    names.join(", ")
}
