use ninemines::base::cancel::Cancel;
use ninemines::sudoku::logic::{Candidate, Focus, Hint, hint};
use ninemines::sudoku::{Cell, Cells, Digits, Grid};

use crate::{generated, shared_puzzles, solution_of};

struct Player {
    grid: Grid,
    notes: [Digits; 81],
    ruled_out: [Digits; 81],
    solution: Grid,
}

impl Player {
    /// Has full notes in `noted` and none elsewhere.
    fn new(puzzle: Grid, noted: Cells) -> Self {
        let mut notes = [Digits::NONE; 81];
        noted
            .iter()
            .for_each(|cell| notes[cell.index()] = puzzle.allowed(cell));
        Self {
            grid: puzzle,
            notes,
            ruled_out: [Digits::NONE; 81],
            solution: solution_of(&puzzle),
        }
    }

    fn ask(&self) -> Option<Hint> {
        hint(
            &self.grid,
            &self.notes,
            &self.ruled_out,
            &self.solution,
            &Cancel::default(),
        )
    }

    fn follow(&mut self, hint: Hint) {
        match hint {
            Hint::WrongDigit(wrong) => self.grid.set(wrong.cell, None),
            Hint::MissingNote(note) => self.notes[note.cell.index()].insert(note.digit),
            Hint::Step { step, .. } => {
                for Candidate { cell, digit } in step.placements {
                    self.grid.set(cell, Some(digit));
                }
                for Candidate { cell, digit } in step.removals {
                    self.notes[cell.index()].remove(digit);
                    self.ruled_out[cell.index()].insert(digit);
                }
            }
        }
    }

    /// The true and a false candidate of the `nth` empty cell.
    fn choices(&self, nth: usize) -> [Candidate; 2] {
        let cell = (Cells::ALL - self.grid.filled()).iter().nth(nth).unwrap();
        let right = self.solution.get(cell).unwrap();
        let wrong = (Digits::ALL - Digits::only(right)).first().unwrap();
        [right, wrong].map(|digit| Candidate::new(cell, digit))
    }
}

fn any_player() -> Player {
    Player::new(generated(6, 1).next().unwrap(), Cells::NONE)
}

#[test]
fn hints_finish_the_puzzle_with_full_some_or_no_notes() {
    for puzzle in generated(7, 20).chain(shared_puzzles("hardest").into_iter().take(1)) {
        for noted in [Cells::ALL, Cell::all().step_by(2).collect(), Cells::NONE] {
            let mut player = Player::new(puzzle, noted);
            for _ in 0..729 {
                let Some(hint) = player.ask() else { break };
                let Hint::Step { step, .. } = &hint else {
                    panic!("no mistake was made: {hint:?}")
                };
                let focus = hint.focus();
                assert!(step.marks.iter().any(|(mark, _)| match focus {
                    Focus::House(house) => house.cells().contains(mark.cell),
                    Focus::Digit(digit) => mark.digit == digit,
                }));
                player.follow(hint);
            }
            assert_eq!(player.grid, player.solution);
        }
    }
}

#[test]
fn a_wrong_digit_comes_first_and_then_a_missing_note() {
    let mut player = any_player();
    let ([missing, noted], [_, entered]) = (player.choices(0), player.choices(5));
    player.notes[noted.cell.index()].insert(noted.digit);
    player.grid.set(entered.cell, Some(entered.digit));

    for expected in [Hint::WrongDigit(entered), Hint::MissingNote(missing)] {
        assert_eq!(player.ask().as_ref(), Some(&expected));
        player.follow(expected);
    }
    assert!(matches!(player.ask(), Some(Hint::Step { .. })));
}

#[test]
fn a_true_digit_is_never_taken_as_ruled_out() {
    let mut player = any_player();
    let before = player.ask();
    let [right, _] = player.choices(0);
    player.ruled_out[right.cell.index()].insert(right.digit);
    assert_eq!(player.ask(), before);
}

#[test]
fn a_cancelled_search_gives_no_hint() {
    let (player, cancel) = (any_player(), Cancel::default());
    cancel.cancel();
    assert_eq!(
        hint(
            &player.grid,
            &player.notes,
            &player.ruled_out,
            &player.solution,
            &cancel
        ),
        None
    );
}
