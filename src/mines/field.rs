//! The rules of the cells: opening, flagging, chording, winning and losing.

use super::{Board, Grid, Pos, Position, Seen, Spec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Closed,
    Flagged,
    Questioned,
    Open(u8),
    /// A mine that the player opened. A chord can open several at once.
    Exploded,
}

impl Cell {
    pub fn can_open(self) -> bool {
        matches!(self, Self::Closed | Self::Questioned)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Playing,
    Won,
    Lost,
}

impl Phase {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// What an action changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Nothing,
    /// This many cells opened, mines included.
    Opened(usize),
    Flagged,
    /// A flag or a question mark came off.
    Unflagged,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    spec: Spec,
    cells: Grid<Cell>,
    opened: usize,
    flags: usize,
    exploded: bool,
}

impl Field {
    pub fn new(spec: Spec) -> Self {
        Self {
            spec,
            cells: Grid::filled(spec.size(), Cell::Closed),
            opened: 0,
            flags: 0,
            exploded: false,
        }
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    pub fn phase(&self) -> Phase {
        if self.exploded {
            Phase::Lost
        } else if self.opened == 0 {
            Phase::Ready
        } else if self.is_cleared() && self.flags == self.spec.mines() {
            Phase::Won
        } else {
            Phase::Playing
        }
    }

    /// Mines minus flags, which can be negative.
    pub fn mines_left(&self) -> i32 {
        self.spec.mines() as i32 - self.flags as i32
    }

    /// What a solver may know. An exploded mine counts as hidden.
    pub fn position(&self) -> Position {
        let cells = Grid::from_fn(self.spec.size(), |pos| match self.cells[pos] {
            Cell::Open(number) => Seen::Open(number),
            Cell::Flagged => Seen::Flagged,
            Cell::Closed | Cell::Questioned | Cell::Exploded => Seen::Hidden,
        });
        Position {
            cells,
            mines: self.spec.mines(),
        }
    }

    pub fn toggle_flag(&mut self, pos: Pos, question_marks: bool) -> Effect {
        let (cell, effect) = match self.cells[pos] {
            Cell::Closed => (Cell::Flagged, Effect::Flagged),
            Cell::Flagged if question_marks => (Cell::Questioned, Effect::Unflagged),
            Cell::Flagged | Cell::Questioned => (Cell::Closed, Effect::Unflagged),
            Cell::Open(_) | Cell::Exploded => return Effect::Nothing,
        };
        self.flags -= usize::from(self.cells[pos] == Cell::Flagged);
        self.flags += usize::from(cell == Cell::Flagged);
        self.cells[pos] = cell;
        effect
    }

    pub fn open(&mut self, board: &Board, pos: Pos) -> Effect {
        self.flood(board, vec![pos])
    }

    pub fn chord(&mut self, board: &Board, pos: Pos) -> Effect {
        self.flood(board, self.chord_targets(pos))
    }

    /// The cells that a chord would open: none unless the number has just that many flags around.
    pub fn chord_targets(&self, pos: Pos) -> Vec<Pos> {
        let around = || self.spec.size().neighbours(pos);
        let flags = around()
            .filter(|&near| self.cells[near] == Cell::Flagged)
            .count();
        if self.cells[pos] != Cell::Open(flags as u8) {
            return Vec::new();
        }
        around()
            .filter(|&near| self.cells[near].can_open())
            .collect()
    }

    /// Flags what is left once every safe cell is open, which wins the game.
    pub fn flag_rest_if_cleared(&mut self) {
        if self.phase() == Phase::Playing && self.is_cleared() {
            for pos in self.spec.size().positions() {
                if self.cells[pos].can_open() {
                    self.cells[pos] = Cell::Flagged;
                }
            }
            self.flags = self.spec.mines();
        }
    }

    /// Whether every safe cell is open.
    pub fn is_cleared(&self) -> bool {
        self.opened == self.spec.safe_cells()
    }

    fn flood(&mut self, board: &Board, mut waiting: Vec<Pos>) -> Effect {
        let mut count = 0;
        while let Some(pos) = waiting.pop() {
            if !self.cells[pos].can_open() {
                continue;
            }
            count += 1;
            if board.is_mine(pos) {
                self.cells[pos] = Cell::Exploded;
                self.exploded = true;
                continue;
            }
            self.cells[pos] = Cell::Open(board.number(pos));
            self.opened += 1;
            if board.number(pos) == 0 {
                waiting.extend(
                    board
                        .size()
                        .neighbours(pos)
                        .filter(|&near| self.cells[near].can_open()),
                );
            }
        }
        if count == 0 {
            Effect::Nothing
        } else {
            Effect::Opened(count)
        }
    }
}
