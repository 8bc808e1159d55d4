//! The three difficulties that the generator offers.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Level {
    /// Singles only.
    #[default]
    Easy,
    /// Needs locked candidates, a pair or a triple.
    Normal,
    /// Needs a quad, a basic fish, a wing or a single-digit pattern, and never a chain.
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The name on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}
