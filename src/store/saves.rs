//! Games in progress.
//!
//! Saving deletes the window's previous row and inserts one with a new random id. So if two windows
//! resume the same save, the first to move replaces it, the second gets a row of its own, and
//! neither can ever overwrite or drop the other's progress.

use rusqlite::{Connection, params};

use super::packing::{self, Pack};
use super::{Marks, Mode, Store};
use crate::mines::{Pos, Recording};
use crate::sudoku::play;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MinesSave {
    pub recording: Recording,
    /// The game's own clock, which the events' times are on.
    pub clock_ms: u32,
    pub mode: Mode,
    /// The cell that the board was made for.
    pub start: Option<Pos>,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SudokuSave {
    pub game: play::Game,
    pub clock_ms: u32,
    pub quick_check: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SaveId(i64);

/// A game in progress, as found in the store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved<T> {
    pub id: SaveId,
    pub save: T,
}

impl Store {
    /// The newest game in progress, of any window.
    pub fn saved_mines(&mut self) -> Option<Saved<MinesSave>> {
        self.database.read(|db| newest(db, "mines"))
    }

    /// Makes a save this window's own: saving or finishing then replaces it. A save
    /// that nobody resumes stays on offer.
    pub fn resume_mines(&mut self, id: SaveId) {
        self.mines_save = Some(id);
    }

    /// Replaces this window's save, and says whether the new one is on the disk.
    pub fn save_mines(&mut self, save: &MinesSave) -> bool {
        let id = self.replace(self.mines_save, "mines", save);
        self.mines_save = id.or(self.mines_save);
        id.is_some()
    }

    pub fn saved_sudoku(&mut self) -> Option<Saved<SudokuSave>> {
        self.database.read(|db| newest(db, "sudoku"))
    }

    pub fn resume_sudoku(&mut self, id: SaveId) {
        self.sudoku_save = Some(id);
    }

    pub fn save_sudoku(&mut self, save: &SudokuSave) -> bool {
        let id = self.replace(self.sudoku_save, "sudoku", save);
        self.sudoku_save = id.or(self.sudoku_save);
        id.is_some()
    }

    fn replace(&mut self, old: Option<SaveId>, game: &str, save: &impl Pack) -> Option<SaveId> {
        let (id, data) = (rand::random(), packing::pack(save));
        self.database.write(|db| {
            delete(db, old)?;
            let insert = "INSERT INTO saves (id, game, data) VALUES (?, ?, ?)";
            db.execute(insert, params![id, game, data])?;
            Ok(SaveId(id))
        })
    }
}

pub fn delete(db: &Connection, id: Option<SaveId>) -> rusqlite::Result<()> {
    if let Some(SaveId(id)) = id {
        db.execute("DELETE FROM saves WHERE id = ?", [id])?;
    }
    Ok(())
}

/// A save that cannot be unpacked stays where it is, and the one before it is offered.
fn newest<T: Pack>(db: &Connection, game: &str) -> rusqlite::Result<Option<Saved<T>>> {
    let mut select =
        db.prepare("SELECT id, data FROM saves WHERE game = ? ORDER BY position DESC")?;
    let mut rows = select.query([game])?;
    while let Some(row) = rows.next()? {
        if let Some(save) = packing::unpack(&row.get::<_, Vec<u8>>(1)?) {
            return Ok(Some(Saved {
                id: SaveId(row.get(0)?),
                save,
            }));
        }
    }
    Ok(None)
}
