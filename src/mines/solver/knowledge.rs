//! What has been worked out about each cell, kept up to date as cells are settled and opened.

use super::budget::Halt;
pub(super) use crate::mines::grid::DIRECTIONS;
use crate::mines::{Pos, Position, Seen, Size};

/// A cell's index in a grid with a border two cells wide, where no step needs a bounds test.
pub type Spot = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Unknown,
    Mine,
    /// Known to be safe, with its number not yet seen.
    Safe,
    Open,
    Border,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub struct Slot {
    pub state: State,
    /// The number, taken as 0 until the cell is open, less the known mines around it.
    pub need: i8,
    /// The unknown neighbours, a bit for each direction.
    pub around: u8,
    /// How many bits `around` has.
    pub room: i8,
}

impl Slot {
    /// Whether this is a number that still touches unknown cells.
    #[inline]
    pub fn is_clue(self) -> bool {
        self.state == State::Open && self.room > 0
    }

    /// Whether this number alone settles its neighbours, or cannot be met.
    #[inline]
    fn is_decisive(self) -> bool {
        (self.state == State::Open)
            & ((self.need <= 0) | (self.need >= self.room))
            & ((self.need | self.room) != 0)
    }
}

#[derive(Clone)]
pub struct Knowledge {
    size: Size,
    stride: usize,
    offsets: [isize; 8],
    slots: Vec<Slot>,
    unknown: usize,
    mines_left: isize,
    /// The numbers that `propagate` has yet to apply.
    decisive: Vec<Spot>,
    unopened: Vec<Spot>,
}

impl Knowledge {
    pub fn untouched(size: Size, mines: usize) -> Self {
        Self::with_numbers(size, mines, |_| None)
    }

    /// The numbers of a position, with nothing deduced and flags ignored.
    pub fn of(position: &Position) -> Self {
        Self::with_numbers(position.size(), position.mines, |pos| {
            match position.cells[pos] {
                Seen::Open(number) => Some(number),
                Seen::Hidden | Seen::Flagged => None,
            }
        })
    }

    fn with_numbers(size: Size, mines: usize, number_at: impl Fn(Pos) -> Option<u8>) -> Self {
        let stride = size.width() + 2;
        let border = Slot {
            state: State::Border,
            need: 0,
            around: 0,
            room: 0,
        };
        let mut this = Self {
            size,
            stride,
            offsets: DIRECTIONS.map(|(dx, dy)| dy * stride as isize + dx),
            slots: vec![border; stride * (size.height() + 4) + 2],
            unknown: 0,
            mines_left: mines.try_into().unwrap_or(isize::MAX),
            decisive: Vec::with_capacity(128),
            unopened: Vec::new(),
        };
        size.positions().for_each(|pos| {
            let (spot, number) = (this.spot(pos), number_at(pos));
            this.slots[spot].state = number.map_or(State::Unknown, |_| State::Open);
            this.slots[spot].need = number.unwrap_or(0).min(9) as i8;
            this.unknown += usize::from(number.is_none());
        });
        size.positions().for_each(|pos| {
            let spot = this.spot(pos);
            let (mut around, mut room) = (0, 0);
            for (direction, near) in this.neighbours(spot).into_iter().enumerate() {
                let unknown = this.slots[near].state == State::Unknown;
                around |= u8::from(unknown) << direction;
                room += i8::from(unknown);
            }
            (this.slots[spot].around, this.slots[spot].room) = (around, room);
            this.note_if_decisive(spot);
        });
        this
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// One more than the highest spot.
    pub fn spot_limit(&self) -> usize {
        self.slots.len()
    }

    #[inline]
    pub fn spot(&self, pos: Pos) -> Spot {
        (usize::from(pos.y) + 2) * self.stride + usize::from(pos.x) + 2
    }

    #[inline]
    pub fn pos(&self, spot: Spot) -> Pos {
        let (row, column) = ((spot - 2) / self.stride, (spot - 2) % self.stride);
        Pos::new(column as u8, (row - 2) as u8)
    }

    /// The spot at most two cells away in each direction from a cell of the board.
    #[inline]
    pub fn step(&self, spot: Spot, (dx, dy): (isize, isize)) -> Spot {
        spot.wrapping_add_signed(dy * self.stride as isize + dx)
    }

    #[inline]
    pub fn slot(&self, spot: Spot) -> Slot {
        self.slots[spot]
    }

    #[inline]
    pub fn state(&self, spot: Spot) -> State {
        self.slots[spot].state
    }

    pub fn unknown(&self) -> usize {
        self.unknown
    }

    /// The mines among the unknown cells.
    pub fn mines_left(&self) -> Result<usize, Halt> {
        usize::try_from(self.mines_left)
            .ok()
            .filter(|&left| left <= self.unknown)
            .ok_or(Halt::Impossible)
    }

    #[inline]
    pub fn neighbours(&self, spot: Spot) -> [Spot; 8] {
        std::array::from_fn(|direction| spot.wrapping_add_signed(self.offsets[direction]))
    }

    /// The neighbours in a set of directions.
    #[inline]
    pub fn towards(&self, spot: Spot, mut directions: u8) -> impl Iterator<Item = Spot> + use<> {
        let offsets = self.offsets;
        std::iter::from_fn(move || {
            let offset = offsets.get(directions.trailing_zeros() as usize)?;
            directions &= directions - 1;
            Some(spot.wrapping_add_signed(*offset))
        })
    }

    #[inline]
    pub fn unknown_around(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.towards(spot, self.slots[spot].around)
    }

    pub fn touches(&self, spot: Spot, state: State) -> bool {
        self.neighbours(spot)
            .iter()
            .any(|&near| self.state(near) == state)
    }

    /// The numbers that still touch unknown cells, in reading order.
    pub fn clues(&self) -> impl Iterator<Item = Spot> {
        let slots = self.slots.iter().enumerate();
        slots.filter_map(|(spot, slot)| slot.is_clue().then_some(spot))
    }

    pub fn unknown_cells(&self) -> impl Iterator<Item = Spot> {
        let slots = self.slots.iter().enumerate();
        slots.filter_map(|(spot, slot)| (slot.state == State::Unknown).then_some(spot))
    }

    /// Records a cell as `State::Mine` or `State::Safe`, unless it is settled already.
    #[inline]
    pub fn settle(&mut self, spot: Spot, state: State) {
        if self.slots[spot].state != State::Unknown {
            return;
        }
        let mine = state == State::Mine;
        self.slots[spot].state = state;
        self.unknown -= 1;
        self.mines_left -= isize::from(mine);
        if !mine {
            self.unopened.push(spot);
        }
        for (direction, near) in self.neighbours(spot).into_iter().enumerate() {
            let slot = &mut self.slots[near];
            slot.around &= !(0x80 >> direction);
            slot.room -= 1;
            slot.need -= i8::from(mine);
            self.note_if_decisive(near);
        }
    }

    /// Records the number that a safe cell shows.
    #[inline]
    pub fn open(&mut self, spot: Spot, number: u8) {
        self.settle(spot, State::Safe);
        self.slots[spot].state = State::Open;
        self.slots[spot].need += number as i8;
        self.note_if_decisive(spot);
    }

    /// Corrects the numbers around an unknown cell that has gained a mine (1) or lost one (-1).
    pub fn renumber_around(&mut self, spot: Spot, change: i8) {
        for near in self.neighbours(spot) {
            if self.state(near) == State::Open {
                self.slots[near].need += change;
                self.note_if_decisive(near);
            }
        }
    }

    /// Hands over a safe cell that is still to be opened.
    #[inline]
    pub fn take_safe(&mut self) -> Option<Spot> {
        std::iter::from_fn(|| self.unopened.pop())
            .find(|&spot| self.slots[spot].state == State::Safe)
    }

    /// Applies the one-number rule until it gives no more: a number with all its mines has only
    /// safe cells left, and a number with just enough room has only mines.
    pub fn propagate(&mut self) -> Result<(), Halt> {
        while let Some(clue) = self.decisive.pop() {
            let Slot { need, room, .. } = self.slots[clue];
            if need < 0 || need > room {
                return Err(Halt::Impossible);
            }
            if need == 0 || need == room {
                let state = if need == 0 { State::Safe } else { State::Mine };
                self.unknown_around(clue)
                    .for_each(|near| self.settle(near, state));
            }
        }
        Ok(())
    }

    #[inline]
    fn note_if_decisive(&mut self, spot: Spot) {
        if self.slots[spot].is_decisive() {
            self.decisive.push(spot);
        }
    }
}
