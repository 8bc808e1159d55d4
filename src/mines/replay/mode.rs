//! The game modes that replay files name.

use super::Fault;

/// Most modes only change how the mines are laid, so they play back on the stored board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    /// "Unfair prior knowledge": a board that the player has seen before.
    Upk,
    /// Played with aids.
    Cheat,
    Density,
    /// The first click is an opening.
    Win7,
    /// A board that needs no guess.
    CompetitiveSolvable,
    StrongSolvable,
    WeakSolvable,
    ToBeSolvable,
    StrongGuessable,
    WeakGuessable,
    /// A name that only its own program knows.
    Other(String),
}

/// In the order in which EVF and RMV number them.
const NUMBERED: [Mode; 11] = [
    Mode::Classic,
    Mode::Upk,
    Mode::Cheat,
    Mode::Density,
    Mode::Win7,
    Mode::CompetitiveSolvable,
    Mode::StrongSolvable,
    Mode::WeakSolvable,
    Mode::ToBeSolvable,
    Mode::StrongGuessable,
    Mode::WeakGuessable,
];

/// The modes after those. In them one click sets off further chords or flags.
const RECURSIVE: [&str; 6] = [
    "chording recursive",
    "flag recursive",
    "chording flag recursive",
    "solvable chording recursive",
    "solvable flag recursive",
    "solvable chording flag recursive",
];

impl Mode {
    pub fn name(&self) -> &str {
        match self {
            Self::Classic => "classic",
            Self::Upk => "upk",
            Self::Cheat => "cheat",
            Self::Density => "density",
            Self::Win7 => "win7",
            Self::CompetitiveSolvable => "competitive solvable",
            Self::StrongSolvable => "strong solvable",
            Self::WeakSolvable => "weak solvable",
            Self::ToBeSolvable => "to be solvable",
            Self::StrongGuessable => "strong guessable",
            Self::WeakGuessable => "weak guessable",
            Self::Other(name) => name,
        }
    }

    pub(super) fn from_number(number: u16) -> Result<Self, Fault> {
        let index = usize::from(number);
        NUMBERED.get(index).cloned().ok_or_else(|| {
            let name = RECURSIVE.get(index - NUMBERED.len());
            Fault::Mode(name.map_or_else(|| format!("mode {number}"), ToString::to_string))
        })
    }

    pub(super) fn from_name(name: &str) -> Self {
        let name = name.to_lowercase();
        let known = NUMBERED.into_iter().find(|mode| mode.name() == name);
        known.unwrap_or(Self::Other(name))
    }

    /// A mode without a number passes as UPK, which claims nothing about how the board came about.
    pub(super) fn number(&self) -> u16 {
        NUMBERED.iter().position(|mode| mode == self).unwrap_or(1) as u16
    }

    pub(super) fn may_bend_rules(&self) -> bool {
        matches!(self, Self::Cheat | Self::Other(_))
    }
}
