//! Rescuing the rows that can still be read from a damaged database.

use std::path::Path;

use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use super::database::connect;

const TABLES: [&str; 4] = ["saves", "mines_games", "mines_recordings", "sudoku_games"];

/// Reads each table from both ends, up to the damage. Rows that do not fit the tables are left.
pub fn copy(damaged: &Path, into: &Connection) -> rusqlite::Result<()> {
    let Ok(from) = connect(damaged) else {
        return Ok(());
    };
    // `writable_schema` makes SQLite read a file that is shorter than its header says.
    let _ = from.execute_batch("PRAGMA query_only = ON; PRAGMA writable_schema = ON");
    for table in TABLES {
        if copy_rows(&from, into, table, "ASC").is_err() {
            let _ = copy_rows(&from, into, table, "DESC");
        }
    }
    // A recording without its game would be in the way of the next game with that id.
    into.execute_batch("DELETE FROM mines_recordings WHERE id NOT IN (SELECT id FROM mines_games)")
}

fn copy_rows(
    from: &Connection,
    into: &Connection,
    table: &str,
    order: &str,
) -> rusqlite::Result<()> {
    let mut select = from.prepare(&format!("SELECT * FROM {table} ORDER BY rowid {order}"))?;
    let columns = select.column_count();
    let places = vec!["?"; columns].join(", ");
    let mut insert = into.prepare(&format!("INSERT OR IGNORE INTO {table} VALUES ({places})"))?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let values: rusqlite::Result<Vec<Value>> =
            (0..columns).map(|index| row.get(index)).collect();
        let _ = values.and_then(|values| insert.execute(params_from_iter(values)));
    }
    Ok(())
}
