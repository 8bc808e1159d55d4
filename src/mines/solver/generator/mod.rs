//! Boards that logic alone can finish.

use super::budget::{Budget, Halt};
use super::engine;
use super::knowledge::Knowledge;
use crate::base::cancel::Cancel;
use crate::base::random::Random;
use crate::mines::{Board, FirstClick, Pos, Spec};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoGuessError {
    #[error("found no board this crowded that needs no guess: use fewer mines or a larger board")]
    Hopeless,
    #[error("cancelled")]
    Cancelled,
}

/// A board that can be finished from `start` without a guess.
pub fn no_guess_board(
    spec: Spec,
    start: Pos,
    random: &mut Random,
    cancel: &Cancel,
) -> Result<Board, NoGuessError> {
    let mut budget = Budget::new(50_000_000, cancel);
    loop {
        let board = Board::random(spec, start, FirstClick::Opening, random);
        match is_solvable(&board, start, &mut budget) {
            Ok(true) => return Ok(board),
            Ok(false) => {}
            Err(_) if cancel.is_cancelled() => return Err(NoGuessError::Cancelled),
            Err(_) => return Err(NoGuessError::Hopeless),
        }
    }
}

fn is_solvable(board: &Board, start: Pos, budget: &mut Budget) -> Result<bool, Halt> {
    let mut knowledge = Knowledge::untouched(board.size(), board.spec().mines());
    knowledge.open(knowledge.spot(start), board.number(start));
    loop {
        knowledge.propagate()?;
        if let Some(spot) = knowledge.take_safe() {
            knowledge.open(spot, board.number(knowledge.pos(spot)));
        } else if !engine::count(&mut knowledge, budget)?
            .chances
            .settle_proven(&mut knowledge)
        {
            return Ok(knowledge.unknown() == 0);
        }
    }
}
