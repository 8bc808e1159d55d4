//! New puzzles, each with exactly one solution.

mod shuffle;

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::logic::level_of;
use super::solver::{is_solvable_without, random_solution};
use super::{Cell, Grid, Level};
use crate::base::random::Random;

pub use shuffle::Shuffle;

/// A puzzle that can be played: its givens have this solution and no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub givens: Grid,
    pub solution: Grid,
}

/// How many givens a generated puzzle of this level has.
pub fn givens_range(level: Level) -> RangeInclusive<usize> {
    match level {
        Level::Easy => 36..=40,
        Level::Normal => 27..=30,
        Level::Hard => 22..=26,
    }
}

/// A puzzle that needs the reasoning of `level`, and none beyond it.
pub fn generate(level: Level, random: &mut Random) -> Puzzle {
    let range = givens_range(level);
    loop {
        let puzzle = dig(random.random_range(range.clone()), random);
        if range.contains(&puzzle.givens.filled().len()) && level_of(&puzzle.givens) == Some(level)
        {
            return puzzle;
        }
    }
}

/// A puzzle of any difficulty, from which no given can be taken without a second solution.
pub fn minimal_puzzle(random: &mut Random) -> Grid {
    dig(0, random).givens
}

/// Fills a grid at random, then blanks its cells in random order until `target` givens remain or
/// each has been tried.
///
/// The solution stays unique: a second one would have to differ in the cell just blanked, or it
/// would have been a second one before. A given that had to stay is not tried again, because
/// blanking others only adds solutions.
fn dig(target: usize, random: &mut Random) -> Puzzle {
    let solution = Shuffle::random(random).grid(&random_solution(random));
    let mut cells: [Cell; 81] = std::array::from_fn(Cell::from_index);
    cells.shuffle(random);
    let (mut givens, mut count) = (solution, 81);
    for cell in cells {
        if count == target {
            break;
        }
        let digit = givens.get(cell);
        givens.set(cell, None);
        if digit.is_some_and(|digit| is_solvable_without(&givens, cell, digit)) {
            givens.set(cell, digit);
        } else {
            count -= 1;
        }
    }
    Puzzle { givens, solution }
}
