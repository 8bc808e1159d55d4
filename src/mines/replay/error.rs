//! Why a file cannot be read or written.

use thiserror::Error;

use super::{Format, MAX_EVENTS, MAX_FILE_BYTES};
use crate::mines::BoardTextError;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ReplayError {
    #[error("the file is empty")]
    Empty,
    #[error("larger than the limit of {MAX_FILE_BYTES} bytes")]
    TooLarge,
    #[error("not a Minesweeper replay in AVF, EVF, MVF, RAWVF or RMV format")]
    Foreign,
    #[error("this is a board with no game on it, not a replay")]
    OnlyABoard,
    #[error("{format} replay: {fault}")]
    Unreadable { format: Format, fault: Fault },
}

/// What is wrong inside a file whose format is known.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Fault {
    #[error("the file is cut off")]
    CutOff,
    #[error("the file is damaged at byte {0}")]
    Byte(usize),
    #[error("line {0} is damaged")]
    Line(usize),
    #[error("version {0} of the format is not supported")]
    Version(u32),
    #[error("a board of {0}x{1} is outside the limits of 1x1 to 255x255")]
    BoardSize(usize, usize),
    #[error("more than the limit of {MAX_EVENTS} events")]
    TooManyEvents,
    #[error("played with \"{0}\", whose rules cannot be reproduced")]
    Mode(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BoardError {
    #[error("not a board in MBF format or board text, nor a replay")]
    Foreign,
    #[error(transparent)]
    Text(#[from] BoardTextError),
    #[error("MBF board: {0}")]
    Mbf(Fault),
    #[error(transparent)]
    Replay(#[from] ReplayError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum WriteError {
    #[error("{0} can be read but not written: use EVF or RAWVF")]
    ReadOnly(Format),
    #[error("the game passes the limit of {MAX_EVENTS} events or {MAX_FILE_BYTES} bytes")]
    TooLong,
}
