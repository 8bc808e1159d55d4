//! The tables, and the way from any earlier version of them to the present one.

use rusqlite::{Connection, TransactionBehavior};

use super::database::Fault;

/// "9min", in the file's header, tells our database from another program's.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"9min");

/// Entry N leads from version N to version N + 1. Add to the end, and never change a released one.
const MIGRATIONS: &[&str] = &[include_str!("schema_1.sql")];

/// Whether the tables are ready for use. If not, [`migrate`] makes them so.
pub fn is_current(db: &Connection) -> Result<bool, Fault> {
    Ok(version(db, MIGRATIONS)? == MIGRATIONS.len())
}

pub fn migrate(db: &mut Connection) -> Result<(), Fault> {
    migrate_by(db, MIGRATIONS)
}

fn migrate_by(db: &mut Connection, migrations: &[&str]) -> Result<(), Fault> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in &migrations[version(&db, migrations)?..] {
        db.execute_batch(migration)?;
    }
    db.pragma_update(None, "application_id", APPLICATION_ID)?;
    db.pragma_update(None, "user_version", migrations.len() as i64)?;
    Ok(db.commit()?)
}

fn version(db: &Connection, migrations: &[&str]) -> Result<usize, Fault> {
    let header = |name| db.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let version = usize::try_from(header("user_version")?).map_err(|_| Fault::Damaged)?;
    if version > migrations.len() {
        return Err(Fault::Newer);
    }
    let is_blank = version == 0 && header("schema_version")? == 0;
    if is_blank || header("application_id")? == APPLICATION_ID {
        Ok(version)
    } else {
        Err(Fault::Damaged)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_migration_keeps_the_rows_and_happens_wholly_or_not_at_all() {
        let first = "CREATE TABLE games (time); INSERT INTO games VALUES (7)";
        let second = "ALTER TABLE games ADD COLUMN stars DEFAULT 3";
        let mut db = Connection::open_in_memory().unwrap();
        migrate_by(&mut db, &[first]).unwrap();

        assert!(migrate_by(&mut db, &[first, second, "nonsense"]).is_err());
        assert_eq!(version(&db, &[first]), Ok(1));

        migrate_by(&mut db, &[first, second]).unwrap();
        let sum = db.query_row("SELECT sum(time + stars) FROM games", [], |row| row.get(0));
        assert_eq!(sum, Ok(10));
        assert_eq!(migrate_by(&mut db, &[first]), Err(Fault::Newer));
    }
}
