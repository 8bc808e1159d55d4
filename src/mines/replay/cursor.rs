//! Big-endian fields from a file that may end at any byte.

use super::Fault;
use crate::mines::{Board, Grid, Pos, Size};

/// How a format spells a cell in two bytes.
#[derive(Clone, Copy)]
pub enum CellOrder {
    ColumnRowFrom0,
    ColumnRowFrom1,
    RowColumnFrom1,
}

#[derive(Clone)]
pub struct Cursor<'a> {
    rest: &'a [u8],
    file_length: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            rest: bytes,
            file_length: bytes.len(),
        }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    /// Blames the byte that was read last.
    pub fn damaged(&self) -> Fault {
        Fault::Byte((self.file_length - self.rest.len()).saturating_sub(1))
    }

    #[inline]
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Fault> {
        self.rest.split_off(..count).ok_or(Fault::CutOff)
    }

    #[inline]
    pub fn skip(&mut self, count: usize) -> Result<(), Fault> {
        self.take(count).map(drop)
    }

    #[inline]
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        let (array, rest) = self.rest.split_first_chunk().ok_or(Fault::CutOff)?;
        self.rest = rest;
        Ok(*array)
    }

    #[inline]
    pub fn u8(&mut self) -> Result<u8, Fault> {
        self.array().map(u8::from_be_bytes)
    }

    #[inline]
    pub fn u16(&mut self) -> Result<u16, Fault> {
        self.array().map(u16::from_be_bytes)
    }

    #[inline]
    pub fn i16(&mut self) -> Result<i16, Fault> {
        self.array().map(i16::from_be_bytes)
    }

    #[inline]
    pub fn u24(&mut self) -> Result<u32, Fault> {
        let [high, middle, low] = self.array()?;
        Ok(u32::from_be_bytes([0, high, middle, low]))
    }

    /// The bytes before the next `end`, which is passed too.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8], Fault> {
        let length = self.rest.iter().position(|&byte| byte == end);
        let bytes = self.take(length.ok_or(Fault::CutOff)?)?;
        self.skip(1)?;
        Ok(bytes)
    }

    /// As many bytes as the next byte says.
    pub fn counted(&mut self) -> Result<&'a [u8], Fault> {
        let length = self.u8()?;
        self.take(length.into())
    }

    pub fn cell(&mut self, size: Size, order: CellOrder) -> Result<Pos, Fault> {
        let [first, second] = self.array()?.map(i32::from);
        let (x, y) = match order {
            CellOrder::ColumnRowFrom0 => (first, second),
            CellOrder::ColumnRowFrom1 => (first - 1, second - 1),
            CellOrder::RowColumnFrom1 => (second - 1, first - 1),
        };
        size.pos(x, y).ok_or_else(|| self.damaged())
    }

    /// A list of `count` mines, none of them twice.
    pub fn mines(&mut self, size: Size, count: u16, order: CellOrder) -> Result<Board, Fault> {
        let mut mines = Grid::filled(size, false);
        for _ in 0..count {
            let pos = self.cell(size, order)?;
            if std::mem::replace(&mut mines[pos], true) {
                return Err(self.damaged());
            }
        }
        Ok(Board::new(mines))
    }

    /// Width, height, the number of mines and their list, as MBF, MVF and RMV all have them.
    pub fn board(&mut self, order: CellOrder) -> Result<Board, Fault> {
        let [width, height] = self.array()?.map(usize::from);
        let count = self.u16()?;
        self.mines(board_size(width, height)?, count, order)
    }
}

pub fn board_size(width: usize, height: usize) -> Result<Size, Fault> {
    Size::new(width, height).ok_or(Fault::BoardSize(width, height))
}

/// Where `needle` first starts.
pub fn find(bytes: &[u8], needle: &[u8]) -> Option<usize> {
    bytes.windows(needle.len()).position(|part| part == needle)
}
