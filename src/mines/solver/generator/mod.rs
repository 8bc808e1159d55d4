//! Boards that logic alone can finish.

mod layout;
mod repair;
mod trial;

use super::budget::{Budget, Halt};
use crate::base::cancel::Cancel;
use crate::base::random::Random;
use crate::mines::{Board, Pos, Spec};
use layout::Layout;
use trial::Trial;

/// The work after which a board is called hopeless.
const STEPS: usize = 200_000_000;

/// A custom board is dealt until this many cells have been tried, before repairs begin.
const CELLS_TO_DEAL: usize = 100_000;

/// Above this share of mines, a solvable deal is too rare to wait for.
const MAX_DENSITY_TO_DEAL: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoGuessError {
    #[error("found no such board that needs no guess: use fewer mines or a larger board")]
    Hopeless,
    #[error("cancelled")]
    Cancelled,
}

/// A board that can be finished from `start` without a guess. `start` is an empty cell wherever
/// the board has room for one.
///
/// At the standard levels every such board is equally likely: boards are dealt until one is
/// solvable. Where that would take too long, a deal is repaired.
pub fn no_guess_board(
    spec: Spec,
    start: Pos,
    random: &mut Random,
    cancel: &Cancel,
) -> Result<Board, NoGuessError> {
    if spec.safe_cells() == 0 || !spec.size().contains(start) {
        return Err(NoGuessError::Hopeless);
    }
    let mut layout = Layout::new(spec, start);
    match search(spec, &mut layout, random, &mut Budget::new(STEPS, cancel)) {
        Ok(()) => Ok(layout.board()),
        Err(_) if cancel.is_cancelled() => Err(NoGuessError::Cancelled),
        Err(_) => Err(NoGuessError::Hopeless),
    }
}

fn search(
    spec: Spec,
    layout: &mut Layout,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), Halt> {
    let area = spec.size().area();
    let deals = match spec.level() {
        Some(_) => usize::MAX,
        None if spec.mines() as f64 <= MAX_DENSITY_TO_DEAL * area as f64 => CELLS_TO_DEAL / area,
        None => 0,
    };
    for attempt in 0.. {
        budget.spend(area)?;
        layout.deal(random);
        let solvable = if attempt < deals {
            !layout.has_coin_toss() && Trial::new(layout).advance(layout, budget)?
        } else {
            repair::repair(layout, random, budget)?
        };
        if solvable {
            break;
        }
    }
    Ok(())
}
