//! The simplest deduction that a position offers, as data for a screen to word.

mod chain;
mod numbers;

use super::knowledge::{Knowledge, Spot, State};
use super::{Odds, best_move, odds};
use crate::base::cancel::Cancel;
use crate::mines::{Pos, Position, Seen};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// The numbers to light up.
    pub clues: Vec<Pos>,
    /// Cells shown to be safe.
    pub safe: Vec<Pos>,
    /// Cells shown to be mines. None of them is flagged.
    pub mines: Vec<Pos>,
    /// The proven mines that the reason takes as found. For a player who does not flag they carry
    /// no flag, so the screen must mark them for the sentence to make sense.
    pub known_mines: Vec<Pos>,
    pub reason: Reason,
}

/// A number on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub pos: Pos,
    pub shown: u8,
    /// `shown` less the known mines around it.
    pub needs: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// Nothing is open yet, and `cell` is a good place to start.
    Start { cell: Pos },
    /// The one cell in `safe` carries a flag. `clues` prove it safe, or else the mine count does.
    WrongFlag,
    /// The number touches just `shown` closed cells, so all are mines; `mines` are the `needs` of
    /// them not known before. With `frees`, they satisfy that number, whose other cells are `safe`.
    AllMines { clue: Clue, frees: Option<Clue> },
    /// The number touches all its mines already, so its other cells are safe.
    AllSafe { clue: Clue },
    /// Two numbers that share cells. Those can hold at most `lesser.needs` mines, so `greater` has
    /// the difference in cells of its own: `mines`, empty if the needs are equal. The shared cells
    /// then satisfy `lesser`, whose own cells are `safe`, empty if it has none.
    TwoNumbers {
        pattern: Pattern,
        lesser: Clue,
        greater: Clue,
    },
    /// The `clues` prove it together, and none of them can be left out.
    Chain,
    /// It follows from the `clues`, if any, and the count of the mines other than `known_mines`.
    MineCount { mines_left: usize },
    /// No cell is sure to be safe. `cell` is the best guess, with this chance of a mine, and may
    /// be flagged. If not `exact`, the risk is an estimate and a safe cell may have been missed.
    Guess { cell: Pos, risk: f64, exact: bool },
}

/// Patterns are named by what the numbers still need, which may be less than they show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    OneOne,
    OneTwo,
    /// `greater` is the 2 in the middle of the three `clues`, and `mines` lie beside the two 1s.
    OneTwoOne,
    General,
}

/// The simplest thing to do next. `None` if the position is finished or impossible, or on cancel.
///
/// Flags count only where they are provably right. On a board with flags a hint may show only
/// mines, and the next hint differs once they are flagged. On a board without any, every hint
/// shows a cell to open.
pub fn hint(position: &Position, cancel: &Cancel) -> Option<Hint> {
    let odds = odds(position, cancel).ok()?;
    let tutor = Tutor::new(position, &odds, cancel);
    let seen = position.cells.values();
    if !seen.iter().any(|seen| matches!(seen, Seen::Open(_))) {
        let cell = best_move(position, &odds, cancel)?;
        return Some(tutor.state(Reason::Start { cell }, &[], [], []));
    }
    let found = if seen.contains(&Seen::Flagged) {
        tutor
            .wrong_flag()
            .or_else(|| tutor.simplest(Wanted::Anything))
    } else {
        tutor.clone().safe_cell()
    };
    let hint = found.or_else(|| {
        let cell = best_move(position, &odds, cancel)?;
        let guess = Reason::Guess {
            cell,
            risk: odds.chance[cell]?,
            exact: odds.exact,
        };
        Some(tutor.state(guess, &[], [], []))
    });
    let unfinished = odds
        .chance
        .values()
        .iter()
        .flatten()
        .any(|&chance| chance < 1.0);
    hint.filter(|_| unfinished && !cancel.is_cancelled())
}

/// The simplest hint that shows a safe cell, if there is one.
pub(super) fn safe_cell(position: &Position, odds: &Odds, cancel: &Cancel) -> Option<Hint> {
    Tutor::new(position, odds, cancel).safe_cell()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Anything,
    SafeCell,
}

/// Looks for deductions from what the player can be taken to know.
#[derive(Clone)]
struct Tutor<'a> {
    position: &'a Position,
    odds: &'a Odds,
    cancel: &'a Cancel,
    /// The numbers and the known mines. No cell in it is settled as safe.
    knowledge: Knowledge,
}

impl<'a> Tutor<'a> {
    fn new(position: &'a Position, odds: &'a Odds, cancel: &'a Cancel) -> Self {
        let mut knowledge = Knowledge::of(position);
        for (pos, &seen) in position.cells.iter() {
            if seen == Seen::Flagged && odds.chance[pos] == Some(1.0) {
                knowledge.settle(knowledge.spot(pos), State::Mine);
            }
        }
        Self {
            position,
            odds,
            cancel,
            knowledge,
        }
    }

    fn simplest(&self, wanted: Wanted) -> Option<Hint> {
        self.one_number(wanted)
            .or_else(|| self.two_numbers(wanted))
            .or_else(|| self.chain(wanted))
            .or_else(|| self.mine_count())
    }

    /// Takes the mines that one number, then two, prove as known, until a safe cell follows.
    fn safe_cell(mut self) -> Option<Hint> {
        self.cells_with_chance(0.0).next()?;
        if let Some(hint) = self
            .one_number(Wanted::SafeCell)
            .or_else(|| self.freeing_mines())
        {
            return Some(hint);
        }
        self.learn_from_single_numbers();
        loop {
            let hint = self
                .one_number(Wanted::SafeCell)
                .or_else(|| self.two_numbers(Wanted::SafeCell));
            if hint.is_some() || !self.learn_from_pairs() {
                return hint.or_else(|| self.simplest(Wanted::SafeCell));
            }
        }
    }

    fn wrong_flag(&self) -> Option<Hint> {
        let flagged = |&spot: &Spot| self.position.cells[self.knowledge.pos(spot)] == Seen::Flagged;
        let wrong: Vec<Spot> = self.cells_with_chance(0.0).filter(flagged).collect();
        let (cell, clues) = self
            .shortest_proof(&wrong)
            .or_else(|| Some((*wrong.first()?, Vec::new())))?;
        Some(self.state(Reason::WrongFlag, &clues, [cell], []))
    }

    fn cells_with_chance(&self, chance: f64) -> impl Iterator<Item = Spot> {
        let has_it = move |&spot: &Spot| self.odds.chance[self.knowledge.pos(spot)] == Some(chance);
        self.knowledge.unknown_cells().filter(has_it)
    }

    fn clue(&self, spot: Spot) -> Clue {
        let needs = self.knowledge.slot(spot).need as u8;
        let shown = needs + self.known_mines_around(spot).count() as u8;
        Clue {
            pos: self.knowledge.pos(spot),
            shown,
            needs,
        }
    }

    fn known_mines_around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.knowledge
            .neighbours(spot)
            .into_iter()
            .filter(|&near| self.knowledge.state(near) == State::Mine)
    }

    fn state(
        &self,
        reason: Reason,
        clues: &[Spot],
        safe: impl IntoIterator<Item = Spot>,
        mines: impl IntoIterator<Item = Spot>,
    ) -> Hint {
        Hint {
            clues: self.cells(clues.iter().copied()),
            safe: self.cells(safe),
            mines: self.cells(mines),
            known_mines: self.cells(clues.iter().flat_map(|&clue| self.known_mines_around(clue))),
            reason,
        }
    }

    /// In reading order, each once.
    fn cells(&self, spots: impl IntoIterator<Item = Spot>) -> Vec<Pos> {
        let mut spots = Vec::from_iter(spots);
        spots.sort_unstable();
        spots.dedup();
        spots
            .into_iter()
            .map(|spot| self.knowledge.pos(spot))
            .collect()
    }
}
