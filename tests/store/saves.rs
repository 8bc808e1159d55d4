//! Games in progress, in one window and in two.

use ninemines::store::Store;

use crate::samples::*;

fn offered_clock(folder: &Folder) -> Option<u32> {
    folder.open().saved_mines().map(|saved| saved.save.clock_ms)
}

fn resumed(folder: &Folder) -> Store {
    let mut store = folder.open();
    let saved = store.saved_mines().unwrap();
    store.resume_mines(saved.id);
    store
}

#[test]
fn both_games_are_offered_at_the_next_launch_until_they_end() {
    let folder = Folder::new();
    let mut store = folder.open();
    for clock_ms in [20_000, 21_000] {
        assert!(
            store.save_mines(&mines_save(clock_ms)) && store.save_sudoku(&sudoku_save(clock_ms))
        );
    }
    // The store moves to the storage thread.
    std::thread::spawn(move || drop(store)).join().unwrap();

    let mut store = resumed(&folder);
    assert_eq!(store.saved_mines().unwrap().save, mines_save(21_000));
    store.finish_mines(win(5));
    assert_eq!(store.saved_mines(), None);

    let saved = store.saved_sudoku().unwrap();
    assert_eq!(saved.save, sudoku_save(21_000));
    store.resume_sudoku(saved.id);
    store.finish_sudoku(solved(None, 5));
    assert_eq!(store.saved_sudoku(), None);
    assert_eq!(store.take_notices(), vec![]);
}

#[test]
fn two_windows_keep_a_save_each_and_the_newest_is_offered() {
    let folder = Folder::new();
    let (mut first, mut second) = (folder.open(), folder.open());
    first.save_mines(&mines_save(1));
    second.save_mines(&mines_save(2));
    assert_eq!(offered_clock(&folder), Some(2));
    first.save_mines(&mines_save(3));
    assert_eq!(offered_clock(&folder), Some(3));
    first.finish_mines(win(1));
    assert_eq!(offered_clock(&folder), Some(2));
}

#[test]
fn two_windows_that_resume_one_save_go_their_own_ways() {
    let folder = Folder::new();
    folder.open().save_mines(&mines_save(1));
    let (mut first, mut second) = (resumed(&folder), resumed(&folder));
    first.save_mines(&mines_save(2));
    second.finish_mines(win(10));
    assert_eq!(offered_clock(&folder), Some(2));
    first.finish_mines(win(20));
    assert_eq!(offered_clock(&folder), None);
    assert_eq!(mines_times(&mut first), [10, 20]);
}

#[test]
fn a_spoilt_save_is_passed_over() {
    let folder = Folder::new();
    folder.open().save_mines(&mines_save(1));
    folder.open().save_mines(&mines_save(2));
    folder.sql("UPDATE saves SET data = substr(data, 1, 20) WHERE position = 2");
    assert_eq!(offered_clock(&folder), Some(1));
}
