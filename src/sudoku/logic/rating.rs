//! Grading a puzzle by the hardest technique that it needs.

use std::collections::BTreeMap;
use std::ops::ControlFlow::Continue;

use super::techniques::singles;
use super::{Candidates, Contradiction, Reason, Technique, next_step};
use crate::sudoku::{Grid, Level};

/// The generator's three levels, and two more for puzzles from elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Grade {
    Easy,
    Normal,
    Hard,
    /// Needs a uniqueness argument, a finned fish, colouring, a chain or almost locked sets.
    Expert,
    /// Needs a forcing chain.
    Extreme,
}

impl Grade {
    /// The name on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => Level::Easy.name(),
            Self::Normal => Level::Normal.name(),
            Self::Hard => Level::Hard.name(),
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Easy => Some(Level::Easy),
            Self::Normal => Some(Level::Normal),
            Self::Hard => Some(Level::Hard),
            Self::Expert | Self::Extreme => None,
        }
    }
}

/// What it takes to solve a puzzle by always taking the simplest step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    /// How many steps each technique gave, from the simplest technique to the hardest.
    pub techniques: BTreeMap<Technique, usize>,
    /// False if it took trial and error: a forcing chain that had to branch.
    pub solved_by_logic: bool,
}

impl Rating {
    /// `None` for a grid that was full already.
    pub fn hardest(&self) -> Option<Technique> {
        self.techniques.keys().next_back().copied()
    }

    pub fn grade(&self) -> Grade {
        self.hardest().map_or(Grade::Easy, Technique::grade)
    }
}

/// Rates a puzzle that has one solution.
pub fn rate(puzzle: &Grid) -> Rating {
    let mut position = Candidates::of_unique(puzzle);
    let mut techniques = BTreeMap::new();
    let mut branched = false;
    while !position.is_solved()
        && let Some(step) = next_step(&position)
    {
        *techniques.entry(step.technique).or_default() += 1;
        branched |= matches!(
            step.reason,
            Reason::Forcing {
                contradiction: Contradiction::EveryBranch,
                ..
            }
        );
        position.apply(&step);
    }
    Rating {
        techniques,
        solved_by_logic: position.is_solved() && !branched,
    }
}

/// The level of a puzzle that has one solution, or `None` if it is beyond hard.
///
/// This agrees with [`rate`] and is much faster, as it takes many steps at a time. Their order
/// does not matter: when one step spoils the pattern of another, what is left of that pattern gives
/// the same conclusion by techniques of the same level or a lower one.
pub fn level_of(puzzle: &Grid) -> Option<Level> {
    let mut position = Candidates::new(puzzle);
    let mut level = Level::Easy;
    loop {
        singles::place_all(&mut position);
        if position.is_solved() {
            return Some(level);
        }
        let needed = Technique::ALL
            .into_iter()
            .skip_while(|technique| technique.grade() == Grade::Easy)
            .take_while(|technique| technique.grade() <= Grade::Hard)
            .find(|&technique| apply_all(technique, &mut position))?;
        level = level.max(needed.level()?);
    }
}

/// Takes every step of a technique, and tells whether there was any.
fn apply_all(technique: Technique, position: &mut Candidates) -> bool {
    let mut found = false;
    let _ = technique.find(&position.clone(), &mut |step| {
        position.apply(&step);
        found = true;
        Continue(())
    });
    found
}
