//! Which cells see which, and in what house.

use crate::sudoku::{Cell, Cells, House};

/// The cells that see every one of `cells`.
#[inline]
pub fn common_peers(cells: Cells) -> Cells {
    cells
        .iter()
        .fold(Cells::ALL, |common, cell| common & cell.peers())
}

/// The houses that hold every one of `cells`.
#[inline]
pub fn common_houses(cells: Cells) -> impl Iterator<Item = House> + Clone {
    let houses = cells.first().into_iter().flat_map(Cell::houses);
    houses.filter(move |house| cells.is_subset_of(house.cells()))
}

#[inline]
pub fn both(first: Cell, second: Cell) -> Cells {
    Cells::only(first) | Cells::only(second)
}

/// The members of a set that has exactly two.
#[inline]
pub fn pair(mut cells: Cells) -> Option<[Cell; 2]> {
    let first = cells.first()?;
    cells.remove(first);
    Some([first, cells.single()?])
}

#[inline]
pub fn box_of(cell: Cell) -> House {
    House::Box(cell.box_index() as u8)
}

/// The cells of a house in reading order.
#[inline]
pub fn members(house: House) -> &'static [Cell; 9] {
    static MEMBERS: [[Cell; 9]; 27] = {
        let mut members = [[Cell::from_index(0); 9]; 27];
        let mut index = 0;
        while index < 81 {
            let cell = Cell::from_index(index);
            let (row, column) = (cell.row(), cell.column());
            members[row][column] = cell;
            members[9 + column][row] = cell;
            members[18 + cell.box_index()][row % 3 * 3 + column % 3] = cell;
            index += 1;
        }
        members
    };
    &MEMBERS[usize::from(match house {
        House::Row(row) => row,
        House::Column(column) => 9 + column,
        House::Box(index) => 18 + index,
    })]
}

/// Rows or columns, for patterns that work either way round.
#[derive(Clone, Copy)]
pub enum Direction {
    Rows,
    Columns,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    #[inline]
    pub fn across(self) -> Self {
        match self {
            Self::Rows => Self::Columns,
            Self::Columns => Self::Rows,
        }
    }

    #[inline]
    pub fn line(self, index: usize) -> House {
        match self {
            Self::Rows => House::Row(index as u8),
            Self::Columns => House::Column(index as u8),
        }
    }

    /// The index of the line that runs through `cell`.
    #[inline]
    pub fn index_of(self, cell: Cell) -> usize {
        match self {
            Self::Rows => cell.row(),
            Self::Columns => cell.column(),
        }
    }

    #[inline]
    pub fn through(self, cell: Cell) -> House {
        self.line(self.index_of(cell))
    }
}
