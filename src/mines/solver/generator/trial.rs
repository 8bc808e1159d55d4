//! Playing a candidate board by logic alone.

use super::layout::Layout;
use crate::mines::solver::budget::{Budget, Halt};
use crate::mines::solver::engine;
use crate::mines::solver::knowledge::{Knowledge, State};
use crate::mines::solver::pairs::Watch;

const STEPS_PER_CELL: usize = 16;
const STEPS_PER_ROUND: usize = 500;

/// A position that takes more than this to count is taken to need a guess.
const COUNTING_STEPS: usize = 4_000_000;

/// On larger boards, counting at every halt would cost more than the repairs that it saves.
const MAX_AREA_FOR_COUNTING: usize = 2500;

pub struct Trial {
    pub knowledge: Knowledge,
    pub watch: Watch,
}

impl Trial {
    pub fn new(layout: &Layout) -> Self {
        let mut knowledge = layout.untouched().clone();
        knowledge.settle(layout.start(), State::Safe);
        Self {
            knowledge,
            watch: Watch::default(),
        }
    }

    /// Plays as far as logic goes, the cheapest rule first, and says whether the board is done.
    pub fn advance(&mut self, layout: &Layout, budget: &mut Budget) -> Result<bool, Halt> {
        let Self { knowledge, watch } = self;
        loop {
            let unknown = knowledge.unknown();
            knowledge.propagate()?;
            while let Some(spot) = knowledge.take_safe() {
                knowledge.open(spot, layout.number(spot));
                knowledge.propagate()?;
                if knowledge.slot(spot).is_clue() {
                    watch.add(spot);
                }
            }
            let settled = unknown - knowledge.unknown();
            budget.spend(STEPS_PER_ROUND + STEPS_PER_CELL * settled + 2 * watch.clues().len())?;
            let mines_left = knowledge.mines_left()?;
            if mines_left == 0 || mines_left == knowledge.unknown() {
                return Ok(true);
            }
            if !watch.apply_pairs(knowledge)? && !settle_by_counting(knowledge, budget) {
                return Ok(false);
            }
        }
    }
}

fn settle_by_counting(knowledge: &mut Knowledge, budget: &mut Budget) -> bool {
    knowledge.size().area() <= MAX_AREA_FOR_COUNTING
        && budget
            .lend(COUNTING_STEPS, |budget| engine::count(knowledge, budget))
            .is_ok_and(|count| count.chances.settle_proven(knowledge))
}
