//! What outlives the window: settings, games in progress and finished games.

mod database;
pub mod files;
mod location;
mod mines;
mod moment;
mod notice;
mod packing;
mod salvage;
mod saves;
mod schema;
mod settings;
mod storage;
mod sudoku;

pub use location::Location;
pub use mines::{
    Filter, GameId, Histogram, Kind, Marks, MinesAdded, MinesRecord, MinesResult, MinesRow,
    MinesSummary, Mode, Outcome, ProgressPoint,
};
pub use moment::Moment;
pub use notice::Notice;
pub use saves::{MinesSave, SaveId, Saved, SudokuSave};
pub use settings::{Language, MinesSettings, Settings, SudokuSettings, ThemeName};
pub use storage::Store;
pub use sudoku::{LevelTimes, SudokuRecord, SudokuRow, SudokuSummary};
