//! Solving and generating Sudoku, on one thread.

use std::hint::black_box;

use ninemines::base::random::for_item;
use ninemines::sudoku::formats::Reader;
use ninemines::sudoku::generator::generate;
use ninemines::sudoku::solver::{Solutions, solve, solve_portably};
use ninemines::sudoku::{Grid, Level};

use super::{fastest, report, shared};

const ROUNDS: usize = 10;
const GENERATED: u64 = 300;

pub fn run() {
    for set in ["17-clue", "top1465", "hardest"] {
        let text = std::fs::read(shared(&format!("sudoku/{set}.sdm"))).expect("the puzzle set");
        let puzzles: Vec<Grid> = Reader::new(&text[..])
            .map(|item| item.unwrap().grid)
            .collect();
        report(
            &format!("solve {set}"),
            microseconds_each(&puzzles, solve),
            "µs",
        );
        report(
            &format!("solve {set} portably"),
            microseconds_each(&puzzles, solve_portably),
            "µs",
        );
    }
    for level in Level::ALL {
        let seconds = fastest(3, || {
            for index in 0..GENERATED {
                black_box(generate(level, &mut for_item(1, index)));
            }
        });
        report(
            &format!("generate {}", level.name()),
            seconds * 1e3 / GENERATED as f64,
            "ms",
        );
    }
}

fn microseconds_each(puzzles: &[Grid], solver: fn(&Grid) -> Solutions) -> f64 {
    let seconds = fastest(ROUNDS, || {
        for puzzle in puzzles {
            assert!(matches!(black_box(solver(puzzle)), Solutions::One(_)));
        }
    });
    seconds * 1e6 / puzzles.len() as f64
}
