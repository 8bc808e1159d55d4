//! Finished games of Minesweeper.

mod record;
mod summary;
mod table;

pub use record::{
    Filter, GameId, Kind, Marks, MinesAdded, MinesRecord, MinesResult, MinesRow, Mode, Outcome,
};
pub use summary::{Histogram, MinesSummary, ProgressPoint};
pub use table::insert;
