//! Keeping the five `static_*` files in step with the database.

use std::cell::RefCell;
use std::path::Path;

use rusqlite::Connection;

use super::static_text::{self, NAMES};
use super::{SudokuRow, table};
use crate::base::text;
use crate::store::Notice;
use crate::store::database::Database;
use crate::store::files::{self, FileError};

/// More than a million games.
const MAX_BYTES: usize = 16 << 20;

/// A file's bytes, or why there are none.
type Contents = Result<Vec<u8>, FileError>;

/// Imports the games that only the files have, and rewrites the files that are out of date. When
/// nothing has changed it writes nothing and reads no game.
pub fn synchronise(database: &mut Database) {
    let Some(folder) = database.folder().map(Path::to_owned) else {
        return;
    };
    if database.read(|db| is_current(db, &read_files(&folder))) {
        return;
    }
    let notices = RefCell::new(Vec::new());
    // Two transactions, so that an import is safe on the disk before any file is replaced.
    if let Some(imported) = database.write(|db| import(db, &read_files(&folder))) {
        database.write(|db| export(db, &folder, imported, &mut notices.borrow_mut()));
    }
    database.notices.extend(notices.take());
}

fn read_files(folder: &Path) -> [Contents; 5] {
    NAMES.map(|name| files::read(&folder.join(name), MAX_BYTES))
}

fn checksum(contents: &[Contents; 5]) -> Option<u32> {
    let mut hasher = crc32fast::Hasher::new();
    for bytes in contents {
        hasher.update(bytes.as_ref().ok()?);
        hasher.update(&[0]);
    }
    Some(hasher.finalize())
}

const LAST_NUMBER: &str = "(SELECT ifnull(max(number), 0) FROM sudoku_games)";

fn is_current(db: &Connection, contents: &[Contents; 5]) -> rusqlite::Result<bool> {
    let select =
        format!("SELECT 1 FROM sudoku_export WHERE last_number = {LAST_NUMBER} AND checksum = ?");
    db.prepare(&select)?.exists([checksum(contents)])
}

/// Whether the database took all that the files hold, so that they may be overwritten.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Imported {
    Wholly,
    NotWholly,
}

/// Takes the games that the database lacks: all of them if it is new, and some if it was rescued
/// or restored from a backup. Files that contradict it give nothing.
fn import(db: &Connection, contents: &[Contents; 5]) -> rusqlite::Result<Imported> {
    let texts = contents
        .each_ref()
        .map(|bytes| text::decode(bytes.as_deref().unwrap_or_default()));
    let stored: u32 = db.query_row("SELECT count(*) FROM sudoku_games", [], |row| row.get(0))?;
    if texts
        .iter()
        .all(|text| text.lines().count() <= stored as usize)
    {
        return Ok(Imported::NotWholly);
    }
    let lines = static_text::parse(&texts);
    let games: Vec<_> = lines.iter().flatten().collect();
    let known = table::select(db, "ORDER BY number", [])?;
    let agrees = |row: &SudokuRow| {
        let game = (row.number as usize)
            .checked_sub(1)
            .and_then(|index| games.get(index));
        game.is_some_and(|game| static_text::lines(game) == static_text::lines(&row.record))
    };
    if !known.iter().all(agrees) {
        return Ok(Imported::NotWholly);
    }
    for (number, game) in (1..).zip(&games) {
        if known
            .binary_search_by_key(&number, |row| row.number)
            .is_err()
        {
            table::insert_as(db, Some(number), game)?;
        }
    }
    Ok(if games.len() == lines.len() {
        Imported::Wholly
    } else {
        Imported::NotWholly
    })
}

fn export(
    db: &Connection,
    folder: &Path,
    imported: Imported,
    notices: &mut Vec<Notice>,
) -> rusqlite::Result<()> {
    let mut texts: [String; 5] = Default::default();
    for row in table::select(db, "ORDER BY number", [])? {
        for (text, line) in texts.iter_mut().zip(static_text::lines(&row.record)) {
            text.extend([&line, "\n"]);
        }
    }
    for ((name, text), old) in NAMES.iter().zip(&texts).zip(read_files(folder)) {
        let file = folder.join(name);
        if let Err(cause) = replace(&file, old, text, imported, notices) {
            notices.push(Notice::CannotSave { file, cause });
            return Ok(());
        }
    }
    let remember = format!("REPLACE INTO sudoku_export VALUES (1, {LAST_NUMBER}, ?)");
    db.execute(&remember, [checksum(&texts.map(|text| Ok(text.into())))])
        .map(drop)
}

/// A file that holds anything which the new text lacks is set aside first.
fn replace(
    file: &Path,
    old: Contents,
    new: &str,
    imported: Imported,
    notices: &mut Vec<Notice>,
) -> Result<(), FileError> {
    let must_be_kept = match old {
        Ok(old) if old == new.as_bytes() => return Ok(()),
        Ok(_) if imported == Imported::Wholly => false,
        Ok(old) => !new.starts_with(text::decode(&old).trim_end()),
        Err(FileError::NotFound) => false,
        Err(FileError::TooLarge { .. }) => true,
        Err(cause) => return Err(cause),
    };
    if must_be_kept {
        let kept_as = files::set_aside(file)?;
        notices.push(Notice::SetAside {
            file: file.to_owned(),
            kept_as,
        });
    }
    files::write(file, new.as_bytes())
}
