//! Finished games of Sudoku.

pub mod export;
mod static_text;
mod table;

pub use table::{LevelTimes, SudokuRecord, SudokuRow, SudokuSummary, insert};
