//! What kind of board is wanted: a size and a number of mines.

use super::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spec {
    size: Size,
    mines: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpecError {
    #[error("a board of {0}x{1} is outside the limits of 1x1 to 255x255")]
    Size(usize, usize),
    #[error("{mines} mines do not fit on a board of {size}")]
    Mines { size: Size, mines: usize },
}

impl Spec {
    pub fn new(width: usize, height: usize, mines: usize) -> Result<Self, SpecError> {
        let size = Size::new(width, height).ok_or(SpecError::Size(width, height))?;
        if mines > size.area() {
            return Err(SpecError::Mines { size, mines });
        }
        Ok(Self { size, mines })
    }

    /// The spec of a layout, which cannot hold more mines than cells.
    pub(super) fn of(layout: &super::Grid<bool>) -> Self {
        let mines = layout.values().iter().filter(|&&mine| mine).count();
        Self {
            size: layout.size(),
            mines,
        }
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn mines(self) -> usize {
        self.mines
    }

    pub fn safe_cells(self) -> usize {
        self.size.area() - self.mines
    }

    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.spec() == self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    Beginner,
    Intermediate,
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    pub fn spec(self) -> Spec {
        let (size, mines) = match self {
            Self::Beginner => (const { Size::new(9, 9).unwrap() }, 10),
            Self::Intermediate => (const { Size::new(16, 16).unwrap() }, 40),
            Self::Expert => (const { Size::new(30, 16).unwrap() }, 99),
        };
        Spec { size, mines }
    }

    /// The name on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
        }
    }
}
