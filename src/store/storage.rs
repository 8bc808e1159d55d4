//! The store that a window holds: opening it, settings, and finishing games.

use super::database::Database;
use super::saves::{self, SaveId};
use super::{
    Location, MinesAdded, MinesRecord, Notice, Settings, SudokuRecord, SudokuRow, mines, sudoku,
};

/// No method fails: trouble becomes a [`Notice`], and a query that cannot be answered is empty.
pub struct Store {
    location: Location,
    pub(super) database: Database,
    /// This window's games in progress.
    pub(super) mines_save: Option<SaveId>,
    pub(super) sudoku_save: Option<SaveId>,
    /// Finished games that the disk has refused so far, oldest first, each with its save.
    waiting_mines: Vec<(MinesRecord, Option<SaveId>)>,
    waiting_sudoku: Vec<(SudokuRecord, Option<SaveId>)>,
}

impl Store {
    pub fn open(location: Location) -> Self {
        let mut database = Database::open(location.data_folder());
        sudoku::export::synchronise(&mut database);
        Self {
            location,
            database,
            mines_save: None,
            sudoku_save: None,
            waiting_mines: Vec::new(),
            waiting_sudoku: Vec::new(),
        }
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.database.notices.take()
    }

    /// Saves only the keys that differ between the two, so that another window's changes stay, and
    /// a flag such as `--mute` does not become a setting.
    pub fn save_settings(&mut self, before: &Settings, after: &Settings) {
        if let Some(file) = self.location.settings_file().filter(|_| before != after) {
            let saved = after.save(before, &file);
            let notice = saved.unwrap_or_else(|cause| Some(Notice::CannotSave { file, cause }));
            self.database.notices.extend(notice);
        }
    }

    /// Adds the game and drops this window's Minesweeper save, both or neither. `None` means that
    /// the disk refused; the game is then tried again with the next one, and when the store closes.
    pub fn finish_mines(&mut self, record: MinesRecord) -> Option<MinesAdded> {
        self.waiting_mines.push((record, self.mines_save.take()));
        self.flush_mines()
    }

    /// As [`Store::finish_mines`]. It also brings the `static_*` files up to date.
    pub fn finish_sudoku(&mut self, record: SudokuRecord) -> Option<SudokuRow> {
        self.waiting_sudoku.push((record, self.sudoku_save.take()));
        self.flush_sudoku()
    }

    fn flush_mines(&mut self) -> Option<MinesAdded> {
        flush(&mut self.database, &mut self.waiting_mines, mines::insert)
    }

    fn flush_sudoku(&mut self) -> Option<SudokuRow> {
        if self.waiting_sudoku.is_empty() {
            return None;
        }
        // If the database was lost meanwhile, the files' games must come back first.
        sudoku::export::synchronise(&mut self.database);
        let row = flush(&mut self.database, &mut self.waiting_sudoku, sudoku::insert)?;
        sudoku::export::synchronise(&mut self.database);
        Some(row)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush_mines();
        self.flush_sudoku();
    }
}

/// Writes all the waiting games in one transaction, and gives the result for the last.
fn flush<Record, Added>(
    database: &mut Database,
    waiting: &mut Vec<(Record, Option<SaveId>)>,
    insert: fn(&rusqlite::Connection, &Record) -> rusqlite::Result<Added>,
) -> Option<Added> {
    if waiting.is_empty() {
        return None;
    }
    let added = database.write(|db| {
        waiting.iter().try_fold(None, |_, (record, save)| {
            saves::delete(db, *save)?;
            insert(db, record).map(Some)
        })
    })?;
    waiting.clear();
    added
}
