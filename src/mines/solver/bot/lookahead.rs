//! Weighing a guess by what it will reveal. The weights come from trial games on Expert.

use super::Dilemma;
use super::coin_toss::CoinTosses;
use crate::mines::solver::budget::{Budget, Halt};
use crate::mines::solver::engine::Chances;
use crate::mines::solver::knowledge::{Knowledge, Spot, State};
use crate::mines::solver::pairs::tells_nothing;

/// A cell is looked into only if it is this safe, relative to the safest.
const SHORTLIST: f64 = 0.88;
const INTERIOR_CANDIDATES: usize = 12;

/// How much of a cell's risk is forgiven where it is part of a coin toss.
const FATE_DISCOUNT: f64 = 0.9;

/// The worth of a position with one, two, or more safe cells that can tell something, where
/// merely surviving the next move is worth 1.
const PROGRESS: [f64; 3] = [1.02, 1.044, BEST_OUTLOOK];
const BEST_OUTLOOK: f64 = 1.06;

/// The weight of the second safest cell in the risk of the next move, beside the safest.
const RUNNER_UP: f64 = 0.2;

/// In ranking interior cells, a neighbour on the frontier counts as this safe whatever its risk,
/// because a number that touches it may help to settle it.
const FRONTIER_SAFETY: f64 = 0.95;

impl Dilemma<'_> {
    /// The guess with the best chance to survive both itself and the move after it.
    pub(super) fn look_ahead(&self, tosses: &CoinTosses, budget: &mut Budget) -> Option<Spot> {
        let safety = |cell: Spot| 1.0 - self.risks[cell];
        let promise = |cell: Spot| safety(cell) + FATE_DISCOUNT * tosses.fated[cell];
        let mut candidates = self.candidates();
        candidates.sort_by(|&a, &b| promise(b).total_cmp(&promise(a)));
        let first = *candidates.first()?;
        let (mut best, mut best_score) = (first, 0.0);
        for cell in candidates
            .into_iter()
            .take_while(|&cell| promise(cell) >= SHORTLIST * promise(first))
        {
            let bonus = promise(cell) / safety(cell);
            let Ok(score) = self.score(cell, best_score / bonus, budget) else {
                break;
            };
            if score * bonus > best_score {
                (best, best_score) = (cell, score * bonus);
            }
        }
        Some(best)
    }

    /// The frontier, and those interior cells that are likeliest to lead somewhere.
    fn candidates(&self) -> Vec<Spot> {
        let knowledge = self.knowledge;
        let on_frontier = |cell: Spot| knowledge.touches(cell, State::Open);
        let telling = knowledge
            .unknown_cells()
            .filter(|&cell| !tells_nothing(knowledge, cell));
        let (mut cells, interior): (Vec<Spot>, Vec<Spot>) =
            telling.partition(|&cell| on_frontier(cell));
        let safety = |cell| {
            if on_frontier(cell) {
                FRONTIER_SAFETY
            } else {
                1.0 - self.risks[cell]
            }
        };
        let ranked = |cell| (knowledge.unknown_around(cell).map(safety).product(), cell);
        let mut interior: Vec<(f64, Spot)> = interior.into_iter().map(ranked).collect();
        interior.sort_by(|a, b| b.0.total_cmp(&a.0));
        cells.extend(
            interior
                .iter()
                .take(INTERIOR_CANDIDATES)
                .map(|&(_, cell)| cell),
        );
        cells
    }

    /// The outlook after each number that the cell can show, weighed by its chance. It stops early
    /// with a lower figure once `to_beat` is out of reach.
    fn score(&self, cell: Spot, to_beat: f64, budget: &mut Budget) -> Result<f64, Halt> {
        let slot = self.knowledge.slot(cell);
        let (mut score, mut chance_left) = (0.0, 1.0 - self.risks[cell]);
        let known_mines = -slot.need;
        for number in known_mines..=known_mines + slot.room {
            if chance_left < 1e-9 || score + chance_left * BEST_OUTLOOK <= to_beat {
                break;
            }
            let mut supposed = self.knowledge.clone();
            supposed.open(cell, number as u8);
            if let Some((chance, count)) = self.weigh(&mut supposed, budget)? {
                score += chance * outlook(&mut supposed, &count.chances);
                chance_left -= chance;
            }
        }
        Ok(score)
    }
}

/// About the chance of surviving the next move that can tell anything.
fn outlook(knowledge: &mut Knowledge, chances: &Chances) -> f64 {
    chances.settle_proven(knowledge);
    if knowledge.unknown() == 0 {
        return BEST_OUTLOOK;
    }
    let mut telling = 0;
    while let Some(safe) = knowledge.take_safe() {
        telling += usize::from(!tells_nothing(knowledge, safe));
    }
    if telling > 0 {
        return PROGRESS[telling.min(PROGRESS.len()) - 1];
    }
    // With nothing better in sight, the next move is taken for a coin toss.
    let mut lowest = [chances
        .interior()
        .filter(|&risk| risk > 0.0)
        .map_or(0.5, |risk| risk.min(0.5)); 2];
    for (cell, risk) in chances.on_frontier() {
        if risk > 0.0 && risk < lowest[1] && !tells_nothing(knowledge, cell) {
            lowest = [risk.min(lowest[0]), risk.max(lowest[0])];
        }
    }
    1.0 - (1.0 - RUNNER_UP) * lowest[0] - RUNNER_UP * lowest[1]
}
