//! Databases that are damaged, newer, older or out of reach.

use std::fs;
use std::path::Path;

use ninemines::base::random;
use ninemines::store::{GameId, Location, Notice, Settings, Store};
use rand::RngExt;

use crate::samples::*;
use crate::settings::nothing_default;

const KEPT: &str = "games.sqlite3.damaged-1";

/// A copy of the folder that release 1.0 wrote.
fn first_release() -> Folder {
    let folder = Folder::new();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/store/release-1.0");
    for entry in fixture.read_dir().unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), folder.0.path().join(entry.file_name())).unwrap();
    }
    folder
}

#[test]
fn the_first_releases_folder_still_opens() {
    let folder = first_release();
    let mut store = folder.open();
    assert_eq!(folder.settings(), nothing_default());
    assert_eq!(mines_times(&mut store), [1500, 1]);
    assert_eq!(store.mines_after(GameId(0), 1)[0].result, win(1500).result);
    assert_eq!(store.mines_recording(GameId(1)), Some(win(1500).recording));
    assert_eq!(store.sudoku_history(0, 9)[0].record, solved(None, 61_500));
    assert_eq!(store.saved_mines().unwrap().save, mines_save(700));
    assert_eq!(store.saved_sudoku().unwrap().save, sudoku_save(12_000));
    assert_eq!(store.take_notices(), []);
}

#[test]
fn a_file_that_is_not_our_database_is_set_aside_and_never_overwritten() {
    let foreign = Folder::new();
    foreign.sql("CREATE TABLE recipes (name)");
    let folder = first_release();
    for (number, bytes) in (1..).zip([b"not a database".repeat(99), foreign.bytes(DATABASE)]) {
        folder.write(DATABASE, &bytes);
        let mut store = folder.open();
        let (file, kept_as) = (
            folder.path(DATABASE),
            folder.path(&format!("{DATABASE}.damaged-{number}")),
        );
        assert_eq!(fs::read(&kept_as).unwrap(), bytes);
        assert_eq!(store.take_notices(), [Notice::SetAside { file, kept_as }]);
        assert_eq!(sudoku_times(&mut store), [61_000]);
        store.finish_mines(win(5));
        assert_eq!(mines_times(&mut folder.open()), [5]);
    }
    assert!(folder.bytes(KEPT).starts_with(b"not a database"));
}

#[test]
fn damage_under_two_open_windows_is_set_aside_once_and_the_rows_are_rescued() {
    let folder = first_release();
    let (mut first, mut second) = (folder.open(), folder.open());
    let mut bytes = folder.bytes(DATABASE);
    let select = "SELECT rootpage FROM sqlite_schema WHERE name = 'mines_history'";
    let db = rusqlite::Connection::open(folder.path(DATABASE)).unwrap();
    let page: u32 = db.query_row(select, [], |row| row.get(0)).unwrap();
    drop(db);
    bytes
        .chunks_mut(4096)
        .nth(page as usize - 1)
        .unwrap()
        .fill(0xff);
    folder.write(DATABASE, &bytes);

    first.finish_mines(win(10)).unwrap();
    second.finish_mines(win(20)).unwrap();
    assert!(matches!(
        first.take_notices()[..],
        [Notice::SetAside { .. }]
    ));
    assert_eq!(second.take_notices(), []);
    assert_eq!(folder.bytes(KEPT), bytes);
    assert_eq!(mines_times(&mut first), [1500, 1, 10, 20]);
    assert_eq!(first.mines_recording(GameId(1)), Some(win(1500).recording));
    assert_eq!(first.saved_sudoku().unwrap().save, sudoku_save(12_000));
}

#[test]
fn a_file_cut_short_gives_up_the_games_before_the_cut() {
    let folder = first_release();
    let bytes = folder.bytes(DATABASE);
    folder.write(DATABASE, &bytes[..bytes.len() - 4096]);
    let mut store = folder.open();
    assert!(matches!(
        store.take_notices()[..],
        [Notice::SetAside { .. }]
    ));
    assert_eq!(mines_times(&mut store), [1500, 1]);
}

#[test]
fn a_spoilt_list_of_tables_is_damage_and_not_an_empty_history() {
    for change in [
        "ALTER TABLE mines_games RENAME COLUMN islands TO islandz",
        "ALTER TABLE mines_games RENAME COLUMN width TO widtz",
        "DROP TABLE mines_recordings",
    ] {
        let folder = first_release();
        folder.sql(change);
        let mut store = folder.open();
        store.finish_mines(win(5));
        assert_eq!(mines_times(&mut store), [1500, 1, 5], "{change}");
        assert!(matches!(
            store.take_notices()[..],
            [Notice::SetAside { .. }]
        ));
    }
}

#[test]
fn after_any_damage_new_games_are_kept() {
    let mut random = random::seeded(7);
    for round in 0..60 {
        let folder = first_release();
        let mut bytes = folder.bytes(DATABASE);
        let in_use: Vec<usize> = (100..bytes.len())
            .filter(|&index| bytes[index] != 0)
            .collect();
        for _ in 0..3 {
            bytes[in_use[random.random_range(0..in_use.len())]] = random.random();
        }
        if round % 6 == 0 {
            bytes.truncate(random.random_range(0..bytes.len()));
        }
        folder.write(DATABASE, bytes);
        let mut store = folder.open();
        let _ = (
            store.saved_mines(),
            store.saved_sudoku(),
            store.mines_kinds(),
        );
        let _ = (store.mines_summary(all_games()), store.sudoku_summary());
        store.save_sudoku(&sudoku_save(1));
        store.finish_mines(win(77));
        store.finish_sudoku(solved(None, 77_000));
        let kept =
            mines_times(&mut store).contains(&77) && sudoku_times(&mut store).contains(&77_000);
        assert!(kept, "round {round}: {:?}", store.take_notices());
    }
}

#[test]
fn a_newer_versions_data_is_left_untouched() {
    let folder = first_release();
    let already_open = folder.open();
    folder.sql("PRAGMA user_version = 2");
    let before = [DATABASE, "static_level"].map(|name| folder.bytes(name));
    for mut store in [already_open, folder.open()] {
        store.save_mines(&mines_save(1));
        store.finish_mines(win(5));
        store.finish_sudoku(solved(None, 5));
        assert_eq!(mines_times(&mut store), [5]);
        assert_eq!(
            store.take_notices(),
            [Notice::NewerVersion {
                file: folder.path(DATABASE)
            }]
        );
    }
    assert_eq!(
        [DATABASE, "static_level"].map(|name| folder.bytes(name)),
        before
    );
}

#[test]
fn without_a_folder_the_games_last_as_long_as_the_window() {
    let folder = Folder::new();
    folder.write("file", "");
    let location = Location::Folder(folder.path("file/data"));
    assert_eq!(Settings::load(&location), (Settings::default(), vec![]));
    let mut store = Store::open(location);
    store.save_settings(&Settings::default(), &nothing_default());
    store.finish_mines(win(5));
    assert_eq!(mines_times(&mut store), [5]);
    assert!(matches!(
        store.take_notices()[..],
        [Notice::CannotSave { .. }]
    ));
}

#[test]
fn refused_games_are_written_when_the_disk_takes_them_again() {
    let folder = Folder::new();
    let mut store = folder.open();
    store.save_mines(&mines_save(1));
    // Nothing is written without the lock, and a folder cannot be opened as one.
    fs::remove_file(folder.path(".lock")).unwrap();
    fs::create_dir(folder.path(".lock")).unwrap();
    assert!(!store.save_mines(&mines_save(2)));
    assert_eq!(store.finish_mines(win(10)), None);
    assert_eq!(store.finish_sudoku(solved(None, 30)), None);
    assert!(matches!(
        store.take_notices()[..],
        [Notice::CannotSave { .. }]
    ));

    fs::remove_dir(folder.path(".lock")).unwrap();
    assert!(!store.finish_mines(win(20)).unwrap().is_best_time);
    drop(store);
    let mut store = folder.open();
    assert_eq!(
        (mines_times(&mut store), sudoku_times(&mut store)),
        (vec![10, 20], vec![30])
    );
    assert_eq!(store.saved_mines(), None);
}
