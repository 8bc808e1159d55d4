//! New puzzles, each with exactly one solution.

mod shuffle;

use rand::seq::SliceRandom;

use super::solver::{Solutions, solve};
use super::{Cell, Digit, Grid};
use crate::base::random::Random;

pub use shuffle::Shuffle;

/// A puzzle that can be played: its givens have this solution and no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub givens: Grid,
    pub solution: Grid,
}

/// A puzzle of any difficulty, from which no given can be taken without a second solution.
pub fn minimal_puzzle(random: &mut Random) -> Grid {
    let mut grid = filled_grid(random);
    let mut cells: Vec<Cell> = Cell::all().collect();
    cells.shuffle(random);
    for cell in cells {
        let digit = grid.get(cell);
        grid.set(cell, None);
        if solve(&grid) == Solutions::Multiple {
            grid.set(cell, digit);
        }
    }
    grid
}

fn filled_grid(random: &mut Random) -> Grid {
    let mut grid = Grid::EMPTY;
    for cell in Cell::all() {
        let mut digits: Vec<Digit> = grid.allowed(cell).iter().collect();
        digits.shuffle(random);
        for digit in digits {
            grid.set(cell, Some(digit));
            if solve(&grid) != Solutions::None {
                break;
            }
        }
    }
    Shuffle::random(random).grid(&grid)
}
