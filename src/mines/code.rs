//! Game codes for boards: the width, the height, the start cell, and a bit per cell.

use super::{Board, Grid, Pos, Size};
pub use crate::base::code::CodeError;
use crate::base::code::{self, GameName};

pub fn encode(board: &Board, start: Pos) -> String {
    let size = board.size();
    let mut contents = vec![size.width() as u8, size.height() as u8, start.x, start.y];
    contents.extend(pack_mines(board));
    code::seal(GameName::Mines, &contents)
}

/// The board and its start cell.
pub fn decode(text: &str) -> Result<(Board, Pos), CodeError> {
    read(&code::unseal(GameName::Mines, text)?).ok_or(CodeError::Mistyped)
}

fn read(contents: &[u8]) -> Option<(Board, Pos)> {
    let (&[width, height, x, y], mines) = contents.split_first_chunk()?;
    let size = Size::new(width.into(), height.into())?;
    Some((unpack_mines(size, mines)?, size.pos(x.into(), y.into())?))
}

/// A bit per cell, in reading order.
pub(crate) fn pack_mines(board: &Board) -> Vec<u8> {
    code::pack_bits(board.size().positions().map(|pos| board.is_mine(pos)))
}

pub(crate) fn unpack_mines(size: Size, packed: &[u8]) -> Option<Board> {
    (packed.len() == size.area().div_ceil(8)).then(|| {
        Board::new(Grid::from_fn(size, |pos| {
            code::bit(packed, size.index(pos))
        }))
    })
}
