//! Where the mines are.

use std::fmt;
use std::str::FromStr;

use rand::seq::SliceRandom;

use super::{Grid, Pos, Size, Spec};
use crate::base::random::Random;

/// What the first click is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum FirstClick {
    /// Never a mine.
    #[default]
    Safe,
    /// An empty cell, where the board has room for one.
    Opening,
}

impl FirstClick {
    /// The cells that may hold a mine when the game starts at `start`, in reading order.
    pub fn mine_sites(self, spec: Spec, start: Pos) -> Vec<Pos> {
        let size = spec.size();
        let opening = self == Self::Opening && size.neighbours(start).count() < spec.safe_cells();
        let kept_clear = |pos: Pos| {
            if opening {
                pos.is_near(start)
            } else {
                pos == start && spec.safe_cells() > 0
            }
        };
        size.positions().filter(|&pos| !kept_clear(pos)).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    spec: Spec,
    mines: Grid<bool>,
    numbers: Grid<u8>,
}

impl Board {
    pub fn new(mines: Grid<bool>) -> Self {
        let size = mines.size();
        let mut numbers = Grid::filled(size, 0);
        for (pos, _) in mines.iter().filter(|(_, mine)| **mine) {
            size.neighbours(pos).for_each(|near| numbers[near] += 1);
        }
        Self {
            spec: Spec::of(&mines),
            mines,
            numbers,
        }
    }

    /// Mines spread uniformly over the cells that `first_click` leaves for them.
    pub fn random(spec: Spec, start: Pos, first_click: FirstClick, random: &mut Random) -> Self {
        let mut sites = first_click.mine_sites(spec, start);
        let mut mines = Grid::filled(spec.size(), false);
        for &pos in sites.partial_shuffle(random, spec.mines()).0.iter() {
            mines[pos] = true;
        }
        Self::new(mines)
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn size(&self) -> Size {
        self.spec.size()
    }

    pub fn is_mine(&self, pos: Pos) -> bool {
        self.mines[pos]
    }

    /// How many mines touch the cell.
    pub fn number(&self, pos: Pos) -> u8 {
        self.numbers[pos]
    }

    /// Whether opening the cell starts a flood.
    pub fn is_empty(&self, pos: Pos) -> bool {
        !self.is_mine(pos) && self.number(pos) == 0
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.size().positions().filter(|&pos| self.is_mine(pos))
    }
}

/// Board text: a row per line, `*` for a mine and `.` for none.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.mines.rows().try_for_each(|row| {
            let line: String = row
                .iter()
                .map(|&mine| if mine { '*' } else { '.' })
                .collect();
            writeln!(f, "{line}")
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardTextError {
    #[error("no board found: write a row per line, with `*` for a mine and `.` for none")]
    Empty,
    #[error("line {line}: {found:?} is neither `*` (a mine) nor `.` (none)")]
    Character { line: usize, found: char },
    #[error("line {line}: this row has {found} cells, but the first has {expected}")]
    Ragged {
        line: usize,
        found: usize,
        expected: usize,
    },
    #[error("the board is larger than the limit of 255x255")]
    TooLarge,
}

impl FromStr for Board {
    type Err = BoardTextError;

    /// Reads the first board. Spaces and `#` comments are skipped, and a blank line ends it.
    fn from_str(text: &str) -> Result<Self, BoardTextError> {
        let lines = (1..)
            .zip(text.lines().map(str::trim))
            .filter(|(_, row)| !row.starts_with('#'));
        let mut rows: Vec<Vec<bool>> = Vec::new();
        for (line, row) in lines
            .skip_while(|(_, row)| row.is_empty())
            .take_while(|(_, row)| !row.is_empty())
        {
            let cells = row
                .chars()
                .filter(|c| !c.is_whitespace())
                .map(|found| match found {
                    '*' | '.' => Ok(found == '*'),
                    _ => Err(BoardTextError::Character { line, found }),
                });
            let cells: Vec<bool> = cells.collect::<Result<_, _>>()?;
            if let Some(first) = rows.first().filter(|first| first.len() != cells.len()) {
                return Err(BoardTextError::Ragged {
                    line,
                    found: cells.len(),
                    expected: first.len(),
                });
            }
            rows.push(cells);
        }
        let width = rows.first().ok_or(BoardTextError::Empty)?.len();
        let size = Size::new(width, rows.len()).ok_or(BoardTextError::TooLarge)?;
        Ok(Self::new(Grid::from_fn(size, |pos| {
            rows[usize::from(pos.y)][usize::from(pos.x)]
        })))
    }
}
