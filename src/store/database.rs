//! The SQLite file, and what to do when it cannot be used.
//!
//! Every operation opens the file anew. That is cheap, and it means that no window goes on writing
//! to a file that another has set aside or that a newer version has taken over.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::files::{self, FileError};
use super::notice::Notices;
use super::{Notice, salvage, schema};

const FILE_NAME: &str = "games.sqlite3";

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    Damaged,
    Newer,
    Unavailable(FileError),
}

impl From<FileError> for Fault {
    fn from(cause: FileError) -> Self {
        Self::Unavailable(cause)
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        let message = error.to_string();
        Self::Unavailable(match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => return Self::Damaged,
            // What we write breaks no constraint, unless the keys in the file are out of order.
            Some(ErrorCode::ConstraintViolation) => return Self::Damaged,
            // A spoilt list of tables has no code of its own.
            _ if matches!(error, rusqlite::Error::InvalidColumnName(_)) => return Self::Damaged,
            _ if message.starts_with("no such ") || message == "unsupported file format" => {
                return Self::Damaged;
            }
            Some(ErrorCode::DiskFull) => FileError::DiskFull,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => FileError::Denied,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => FileError::Busy,
            _ => FileError::Other(message),
        })
    }
}

enum Place {
    Folder(PathBuf),
    /// `None` if even that failed.
    Memory(Option<Connection>),
}

pub struct Database {
    place: Place,
    pub notices: Notices,
}

impl Database {
    /// Falls back to memory if the file is from a newer version, or is absent and cannot be made.
    pub fn open(folder: Option<PathBuf>) -> Self {
        let mut database = Self {
            place: folder.map_or_else(in_memory, Place::Folder),
            notices: Notices::default(),
        };
        if let Some(folder) = database.folder().map(Path::to_owned) {
            database.prepare(&folder);
        }
        database
    }

    fn prepare(&mut self, folder: &Path) {
        match read_file(folder, &|_| Ok(())) {
            Ok(()) => return,
            Err(Fault::Damaged | Fault::Unavailable(FileError::NotFound)) => {}
            Err(fault) => return self.report(fault, cannot_read),
        }
        if let Err(fault) = write_file(folder, &|_| Ok(()), &mut self.notices) {
            self.report(fault, cannot_save);
            self.place = in_memory();
        }
    }

    /// `None` while games are kept in memory.
    pub fn folder(&self) -> Option<&Path> {
        match &self.place {
            Place::Folder(folder) => Some(folder),
            Place::Memory(_) => None,
        }
    }

    /// Runs `query` on one consistent state of the tables. A failure gives the default.
    pub fn read<T: Default>(&mut self, query: impl Fn(&Connection) -> rusqlite::Result<T>) -> T {
        let result = match &self.place {
            Place::Memory(db) => {
                return db
                    .as_ref()
                    .and_then(|db| query(db).ok())
                    .unwrap_or_default();
            }
            Place::Folder(folder) => match read_file(folder, &query) {
                Err(Fault::Damaged | Fault::Unavailable(FileError::NotFound)) => {
                    write_file(folder, &query, &mut self.notices)
                }
                result => result,
            },
        };
        result.unwrap_or_else(|fault| {
            self.report(fault, cannot_read);
            T::default()
        })
    }

    /// Runs `change` as one transaction, under the folder's lock. `Some` means that it is on the
    /// disk. After damage it runs a second time, on the new file.
    pub fn write<T>(&mut self, change: impl Fn(&Connection) -> rusqlite::Result<T>) -> Option<T> {
        let result = match &mut self.place {
            Place::Memory(db) => return transact(db.as_mut()?, &change).ok(),
            Place::Folder(folder) => write_file(folder, &change, &mut self.notices),
        };
        result.map_err(|fault| self.report(fault, cannot_save)).ok()
    }

    fn report(&mut self, fault: Fault, notice: fn(PathBuf, FileError) -> Notice) {
        let file = self.folder().unwrap_or(Path::new("")).join(FILE_NAME);
        self.notices.push(match fault {
            Fault::Newer => {
                self.place = in_memory();
                Notice::NewerVersion { file }
            }
            Fault::Damaged => notice(file, FileError::Other("the file is damaged".into())),
            Fault::Unavailable(cause) => notice(file, cause),
        });
    }
}

type Work<'a, T> = &'a dyn Fn(&Connection) -> rusqlite::Result<T>;

fn cannot_read(file: PathBuf, cause: FileError) -> Notice {
    Notice::CannotRead { file, cause }
}

fn cannot_save(file: PathBuf, cause: FileError) -> Notice {
    Notice::CannotSave { file, cause }
}

fn in_memory() -> Place {
    let db = Connection::open_in_memory().ok();
    Place::Memory(db.and_then(|mut db| schema::migrate(&mut db).ok().map(|()| db)))
}

pub fn connect(file: &Path) -> Result<Connection, Fault> {
    // SQLite would read a relative path that starts with `file:` as a URI.
    let file = std::path::absolute(file).map_err(FileError::from)?;
    let db = Connection::open_with_flags(file, OpenFlags::default())?;
    db.busy_timeout(files::PATIENCE)?;
    Ok(db)
}

/// Needs no lock and no room on the disk. Tables that are not ready count as not found.
fn read_file<T>(folder: &Path, query: Work<T>) -> Result<T, Fault> {
    let file = folder.join(FILE_NAME);
    file.metadata().map_err(FileError::from)?;
    let mut db = connect(&file)?;
    let db = db.transaction()?;
    if !schema::is_current(&db)? {
        return Err(FileError::NotFound.into());
    }
    Ok(query(&db)?)
}

fn write_file<T>(folder: &Path, change: Work<T>, notices: &mut Notices) -> Result<T, Fault> {
    let _lock = files::lock(folder)?;
    let file = folder.join(FILE_NAME);
    match ready(&file).and_then(|mut db| transact(&mut db, change)) {
        Err(Fault::Damaged) => {}
        result => return result,
    }
    let kept_as = files::set_aside(&file)?;
    // A journal belongs to the damaged file, and would be played into the new one.
    let journal = |file: &Path| files::with_suffix(file, "-journal");
    let _ = std::fs::rename(journal(&file), journal(&kept_as));
    notices.push(Notice::SetAside {
        file: file.clone(),
        kept_as: kept_as.clone(),
    });
    let mut db = ready(&file)?;
    transact(&mut db, &|db| salvage::copy(&kept_as, db))?;
    transact(&mut db, change)
}

fn ready(file: &Path) -> Result<Connection, Fault> {
    let mut db = connect(file)?;
    if !schema::is_current(&*db.transaction()?)? {
        schema::migrate(&mut db)?;
    }
    Ok(db)
}

fn transact<T>(db: &mut Connection, change: Work<T>) -> Result<T, Fault> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let value = change(&db)?;
    db.commit()?;
    Ok(value)
}

/// The rows of a query, without those that hold a value which we would never have written.
pub fn sound_rows<T>(
    db: &Connection,
    select: &str,
    params: impl rusqlite::Params,
    convert: fn(&rusqlite::Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    let mut select = db.prepare(select)?;
    let rows = select.query_map(params, |row| match convert(row) {
        Err(error @ rusqlite::Error::InvalidColumnName(_)) => Err(error),
        converted => Ok(converted.ok()),
    })?;
    rows.filter_map(Result::transpose).collect()
}
