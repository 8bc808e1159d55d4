//! Solving a puzzle and proving that it has one solution.
//!
//! A [`board`] holds every cell's candidates in nine vectors. [`deduce`] narrows them in all boxes
//! and for all digits at once, without a branch that depends on a cell; [`search`] guesses when
//! that stalls. All three are written once, over [`lanes::Lanes`], which has an AVX2 form and a
//! portable one.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod deduce;
mod lanes;
mod portable;
mod search;

use rand::RngExt;

use super::{Cell, Digit, Grid};
use crate::base::random::Random;
use search::{Goal, Task};

/// How many ways there are to finish a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    Multiple,
}

/// Finds the solution and proves that there is no other. Clashing givens have none.
pub fn solve(puzzle: &Grid) -> Solutions {
    run(Task::new(puzzle, Goal::Uniqueness))
}

/// [`solve`] as it runs on a processor without AVX2.
pub fn solve_portably(puzzle: &Grid) -> Solutions {
    portable::run(Task::new(puzzle, Goal::Uniqueness))
}

/// Whether the puzzle can be finished with something other than `digit` in `cell`.
pub(super) fn is_solvable_without(puzzle: &Grid, cell: Cell, digit: Digit) -> bool {
    let mut task = Task::new(puzzle, Goal::AnySolution);
    task.banned = Some((cell, digit));
    run(task) != Solutions::None
}

/// A full grid, made by guessing at random from an empty one.
pub(super) fn random_solution(random: &mut Random) -> Grid {
    let mut roll = |count| random.random_range(0..count);
    let mut task = Task::new(&Grid::EMPTY, Goal::AnySolution);
    task.dice = Some(&mut roll);
    match run(task) {
        Solutions::One(grid) => grid,
        _ => unreachable!("the search is complete, and an empty grid has solutions"),
    }
}

fn run(task: Task) -> Solutions {
    #[cfg(target_arch = "x86_64")]
    if let Some(processor) = avx2::Processor::detect() {
        return processor.run(task);
    }
    portable::run(task)
}
