//! Hints from one number or two.

use super::{Hint, Pattern, Reason, Tutor, Wanted};
use crate::mines::solver::knowledge::{Spot, State};
use crate::mines::solver::pairs::{Pair, pairs_with};

impl Tutor<'_> {
    /// A safe cell is preferred, and then the smallest number.
    pub(super) fn one_number(&self, wanted: Wanted) -> Option<Hint> {
        let knowledge = &self.knowledge;
        let smallest = |&spot: &Spot| self.clue(spot).shown;
        let satisfied = knowledge
            .clues()
            .filter(|&spot| knowledge.slot(spot).need == 0);
        if let Some(spot) = satisfied.min_by_key(smallest) {
            let reason = Reason::AllSafe {
                clue: self.clue(spot),
            };
            return Some(self.state(reason, &[spot], knowledge.unknown_around(spot), []));
        }
        let spot = self
            .full_numbers()
            .min_by_key(smallest)
            .filter(|_| wanted == Wanted::Anything)?;
        let reason = Reason::AllMines {
            clue: self.clue(spot),
            frees: None,
        };
        Some(self.state(reason, &[spot], [], knowledge.unknown_around(spot)))
    }

    /// A number whose cells are all mines, and which thereby satisfies another.
    pub(super) fn freeing_mines(&self) -> Option<Hint> {
        let knowledge = &self.knowledge;
        let pairs = self.full_numbers().flat_map(|full| {
            pairs_with(knowledge, full)
                .filter(move |pair| pair.greater == full && pair.safe(knowledge).next().is_some())
        });
        let pair = pairs
            .min_by_key(|pair| (self.clue(pair.greater).shown, pair.mines(knowledge).count()))?;
        let reason = Reason::AllMines {
            clue: self.clue(pair.greater),
            frees: Some(self.clue(pair.lesser)),
        };
        let mines = knowledge.unknown_around(pair.greater);
        Some(self.state(
            reason,
            &[pair.greater, pair.lesser],
            pair.safe(knowledge),
            mines,
        ))
    }

    /// Named patterns are preferred, and then numbers that show what they need.
    pub(super) fn two_numbers(&self, wanted: Wanted) -> Option<Hint> {
        let hints = self.pairs().map(|pair| self.explain_pair(pair));
        hints
            .filter(|hint| wanted == Wanted::Anything || !hint.safe.is_empty())
            .min_by_key(|hint| {
                let general = matches!(
                    hint.reason,
                    Reason::TwoNumbers {
                        pattern: Pattern::General,
                        ..
                    }
                );
                (general, hint.known_mines.len(), hint.safe.is_empty())
            })
    }

    pub(super) fn learn_from_single_numbers(&mut self) {
        let mines: Vec<Spot> = self
            .full_numbers()
            .flat_map(|clue| self.knowledge.unknown_around(clue))
            .collect();
        mines
            .into_iter()
            .for_each(|mine| self.knowledge.settle(mine, State::Mine));
    }

    /// Says whether there was anything to learn.
    pub(super) fn learn_from_pairs(&mut self) -> bool {
        let mines: Vec<Spot> = self
            .pairs()
            .flat_map(|pair| pair.mines(&self.knowledge))
            .collect();
        mines
            .iter()
            .for_each(|&mine| self.knowledge.settle(mine, State::Mine));
        !mines.is_empty() && !self.cancel.is_cancelled()
    }

    /// The numbers with just enough room for their mines.
    fn full_numbers(&self) -> impl Iterator<Item = Spot> {
        self.knowledge
            .clues()
            .filter(|&spot| self.knowledge.slot(spot).need == self.knowledge.slot(spot).room)
    }

    fn pairs(&self) -> impl Iterator<Item = Pair> {
        self.knowledge.clues().flat_map(|clue| {
            pairs_with(&self.knowledge, clue).filter(move |pair| pair.greater == clue)
        })
    }

    fn explain_pair(&self, pair: Pair) -> Hint {
        let knowledge = &self.knowledge;
        let (lesser, greater) = (self.clue(pair.lesser), self.clue(pair.greater));
        let reason = |pattern| Reason::TwoNumbers {
            pattern,
            lesser,
            greater,
        };
        let pattern = match (lesser.needs, greater.needs) {
            (1, 1) => Pattern::OneOne,
            (1, 2) => Pattern::OneTwo,
            _ => Pattern::General,
        };
        if let Some(mirror) = self.mirror(pair).filter(|_| pattern == Pattern::OneTwo) {
            let mines: Vec<Spot> = pair
                .mines(knowledge)
                .chain(mirror.mines(knowledge))
                .collect();
            let clues = [pair.lesser, pair.greater, mirror.lesser];
            let cells = clues
                .into_iter()
                .flat_map(|clue| knowledge.unknown_around(clue));
            let safe = cells.filter(|cell| !mines.contains(cell));
            return self.state(
                reason(Pattern::OneTwoOne),
                &clues,
                safe,
                mines.iter().copied(),
            );
        }
        self.state(
            reason(pattern),
            &[pair.lesser, pair.greater],
            pair.safe(knowledge),
            pair.mines(knowledge),
        )
    }

    /// The same pair again on the other side of the greater number, in one row or column.
    fn mirror(&self, pair: Pair) -> Option<Pair> {
        let knowledge = &self.knowledge;
        let (a, b) = (knowledge.pos(pair.lesser), knowledge.pos(pair.greater));
        if !a.is_near(b) || (a.x != b.x && a.y != b.y) {
            return None;
        }
        let opposite = 2 * pair.greater - pair.lesser;
        pairs_with(knowledge, pair.greater).find(|other| {
            other.lesser == opposite
                && knowledge.slot(opposite).need == knowledge.slot(pair.lesser).need
        })
    }
}
