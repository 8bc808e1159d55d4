//! Hints that take more than two numbers, or the count of mines.

use super::{Hint, Reason, Tutor, Wanted};
use crate::mines::solver::budget::{Budget, Halt};
use crate::mines::solver::engine::proofs_from;
use crate::mines::solver::knowledge::{Spot, State};

const SEARCH_STEPS: usize = 60_000_000;

impl Tutor<'_> {
    pub(super) fn chain(&self, wanted: Wanted) -> Option<Hint> {
        let mines = self
            .cells_with_chance(1.0)
            .filter(|_| wanted == Wanted::Anything);
        let targets: Vec<Spot> = self.cells_with_chance(0.0).chain(mines).collect();
        let (_, clues) = self.shortest_proof(&targets)?;
        let proofs = proofs_from(
            &self.knowledge,
            &clues,
            &mut Budget::new(SEARCH_STEPS, self.cancel),
        )
        .ok()?;
        let cells = |state| {
            proofs
                .iter()
                .filter(move |proof| proof.1 == state)
                .map(|proof| proof.0)
        };
        Some(self.state(
            Reason::Chain,
            &clues,
            cells(State::Safe),
            cells(State::Mine),
        ))
    }

    /// Whatever is proven, put down to all the numbers and the count together.
    pub(super) fn mine_count(&self) -> Option<Hint> {
        let knowledge = &self.knowledge;
        self.cells_with_chance(0.0)
            .chain(self.cells_with_chance(1.0))
            .next()?;
        let mines_left = knowledge.mines_left().ok()?;
        let count_suffices = mines_left == 0 || mines_left == knowledge.unknown();
        let clues: Vec<Spot> = knowledge.clues().filter(|_| !count_suffices).collect();
        let reason = Reason::MineCount { mines_left };
        let known =
            (0..knowledge.spot_limit()).filter(|&spot| knowledge.state(spot) == State::Mine);
        Some(Hint {
            known_mines: self.cells(known),
            ..self.state(
                reason,
                &clues,
                self.cells_with_chance(0.0),
                self.cells_with_chance(1.0),
            )
        })
    }

    /// The target that the fewest numbers were found to prove, and those numbers.
    pub(super) fn shortest_proof(&self, targets: &[Spot]) -> Option<(Spot, Vec<Spot>)> {
        let mut budget = Budget::new(SEARCH_STEPS, self.cancel);
        let proofs = targets.iter().filter_map(|&target| {
            let clues = budget.lend(SEARCH_STEPS / 4, |budget| self.proof(target, budget));
            Some((target, clues.ok()??))
        });
        proofs.min_by_key(|(_, clues)| clues.len())
    }

    /// Takes in the numbers around the target ring by ring until they prove it, and then drops
    /// each that the proof can do without, the farthest first.
    fn proof(&self, target: Spot, budget: &mut Budget) -> Result<Option<Vec<Spot>>, Halt> {
        let knowledge = &self.knowledge;
        let mut proves = |clues: &[Spot]| -> Result<bool, Halt> {
            Ok(proofs_from(knowledge, clues, budget)?
                .iter()
                .any(|proof| proof.0 == target))
        };
        let mut clues: Vec<Spot> = Vec::new();
        let mut ring = vec![target];
        loop {
            let inner = clues.len();
            for near in ring.iter().flat_map(|&cell| knowledge.neighbours(cell)) {
                if knowledge.slot(near).is_clue() && !clues.contains(&near) {
                    clues.push(near);
                }
            }
            if clues.len() == inner {
                return Ok(None);
            }
            if proves(&clues)? {
                break;
            }
            ring = clues[inner..]
                .iter()
                .flat_map(|&clue| knowledge.unknown_around(clue))
                .collect();
        }
        for index in (0..clues.len()).rev() {
            let dropped = clues.remove(index);
            if proves(&clues) != Ok(true) {
                clues.insert(index, dropped);
            }
        }
        Ok(Some(clues))
    }
}
