//! The chance of a mine in every hidden cell.

use super::budget::{Budget, Halt};
use super::engine::{self, Chances};
use super::knowledge::{Knowledge, State};
use super::pairs;
use crate::base::cancel::Cancel;
use crate::mines::{Grid, Position};

/// The work limit of an exact answer.
const EXACT_STEPS: usize = 120_000_000;
const ESTIMATE_STEPS: usize = 20_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// `None` where the cell is open. Exactly 0 or 1 where that is proven, and nowhere else.
    pub chance: Grid<Option<f64>>,
    /// If not, the position was too tangled: chances between 0 and 1 are estimates, and some of
    /// those cells may in truth be certain.
    pub exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OddsError {
    #[error("impossible position: no layout fits both the numbers and the total of mines")]
    Impossible,
    #[error("cancelled")]
    Cancelled,
}

/// The odds when every layout that fits the numbers and the total of mines is equally likely.
/// Flags count as hidden cells.
pub fn odds(position: &Position, cancel: &Cancel) -> Result<Odds, OddsError> {
    let mut knowledge = Knowledge::of(position);
    let result = assess(&mut knowledge, cancel);
    if cancel.is_cancelled() {
        return Err(OddsError::Cancelled);
    }
    let (chances, exact) = result.map_err(|_| OddsError::Impossible)?;
    let chances = chances.by_spot(&knowledge);
    let chance = Grid::from_fn(position.size(), |pos| {
        let spot = knowledge.spot(pos);
        (knowledge.state(spot) != State::Open).then_some(chances[spot])
    });
    Ok(Odds { chance, exact })
}

/// The chances, and whether they are exact.
pub(super) fn assess(knowledge: &mut Knowledge, cancel: &Cancel) -> Result<(Chances, bool), Halt> {
    // Each cell settled cheaply here makes the frontier easier to count.
    pairs::exhaust(knowledge)?;
    match engine::count(knowledge, &mut Budget::new(EXACT_STEPS, cancel)) {
        Ok(count) => Ok((count.chances, true)),
        Err(Halt::Exhausted) if !cancel.is_cancelled() => Ok((
            engine::estimate(knowledge, &mut Budget::new(ESTIMATE_STEPS, cancel))?,
            false,
        )),
        Err(halt) => Err(halt),
    }
}
