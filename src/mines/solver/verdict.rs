//! Whether a loss could have been avoided.

use super::hint::{self, Hint};
use super::knowledge::{Knowledge, State};
use super::odds::{Odds, assess, odds};
use crate::base::cancel::Cancel;
use crate::mines::{Pos, Position};

/// `risk` is the chance that the fatal move had of hitting a mine: 1 if it was sure to.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// No cell was safe. The safest had `best_risk`.
    Unlucky { risk: f64, best_risk: f64 },
    /// The hint shows a safe cell and its reason.
    Avoidable { risk: f64, hint: Hint },
}

/// Judges the click or chord that opened the cells `opened` in the position `before`.
///
/// `None` on cancel, or if there is no telling: the position is impossible, or so tangled that a
/// safe cell may have been missed.
pub fn verdict(before: &Position, opened: &[Pos], cancel: &Cancel) -> Option<Verdict> {
    let odds = odds(before, cancel).ok()?;
    let best_risk = odds
        .chance
        .values()
        .iter()
        .flatten()
        .copied()
        .reduce(f64::min)?;
    if best_risk > 0.0 && !odds.exact {
        return None;
    }
    let risk = joint_risk(before, &odds, opened, cancel)?;
    let verdict = if best_risk > 0.0 {
        Verdict::Unlucky { risk, best_risk }
    } else {
        Verdict::Avoidable {
            risk,
            hint: hint::safe_cell(before, &odds, cancel)?,
        }
    };
    (!cancel.is_cancelled()).then_some(verdict)
}

/// The chance of a mine in any of the cells: each is weighed given that those before were safe.
fn joint_risk(position: &Position, odds: &Odds, cells: &[Pos], cancel: &Cancel) -> Option<f64> {
    let mut knowledge = Knowledge::of(position);
    let mut risk = 0.0;
    for &pos in cells.iter().filter(|&&pos| position.size().contains(pos)) {
        let spot = knowledge.spot(pos);
        let mut chance = odds.chance[pos].unwrap_or(0.0);
        if risk > 0.0 && odds.exact {
            chance = assess(&mut knowledge, cancel).ok()?.0.by_spot(&knowledge)[spot];
        }
        if chance == 1.0 {
            return Some(1.0);
        }
        risk += (1.0 - risk) * chance;
        knowledge.settle(spot, State::Safe);
    }
    Some(risk)
}
