//! Games to store, and a folder to store them in.

use std::path::PathBuf;

use ninemines::mines::{Action, Button, Event, EventKind, Game, Point, Pos, Rules};
use ninemines::store::{
    Filter, Location, Marks, MinesRecord, MinesSave, Mode, Moment, Settings, Store, SudokuRecord,
    SudokuSave,
};
use ninemines::sudoku::play::{self, CleanUp, Move};
use ninemines::sudoku::{Cell, Digit, Grid, Level};

pub const DATABASE: &str = "games.sqlite3";
pub const GIVENS: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Already 15 March on the player's clock, and still 14 March in UTC.
pub const FINISHED: Moment = Moment {
    unix_seconds: 1_773_527_400,
    utc_offset_seconds: 3 * 3600,
};

pub struct Folder(pub tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn location(&self) -> Location {
        Location::Folder(self.0.path().to_owned())
    }

    pub fn settings(&self) -> Settings {
        Settings::load(&self.location()).0
    }

    pub fn open(&self) -> Store {
        Store::open(self.location())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn sql(&self, statements: &str) {
        rusqlite::Connection::open(self.path(DATABASE))
            .unwrap()
            .execute_batch(statements)
            .unwrap();
    }
}

pub fn act(game: &mut Game, time_ms: u32, action: Action, x: u8) {
    let at = Point::centre_of(Pos::new(x, 0));
    game.apply(Event {
        time_ms,
        at,
        kind: EventKind::Act(action),
    });
}

/// A row of three cells with a mine in the middle, of which the first has been clicked.
pub fn begun() -> Game {
    let mut game = Game::with_board(".*.".parse().unwrap(), Rules::default());
    for (x, kind) in [
        (9, EventKind::Press(Button::Left)),
        (7, EventKind::Move),
        (7, EventKind::Release(Button::Left)),
    ] {
        game.apply(Event {
            time_ms: 0,
            at: Point { x, y: 8 },
            kind,
        });
    }
    game
}

pub fn record(game: &Game) -> MinesRecord {
    MinesRecord::of(game, Mode::default(), Marks::default(), FINISHED).unwrap()
}

pub fn win(time_ms: u32) -> MinesRecord {
    let mut game = begun();
    act(&mut game, time_ms, Action::Open, 2);
    record(&game)
}

pub fn loss() -> MinesRecord {
    let mut game = begun();
    act(&mut game, 1, Action::Open, 1);
    record(&game)
}

pub fn all_games() -> Filter {
    Filter {
        kind: loss().result.kind,
        without_flags: false,
    }
}

/// The times of the Minesweeper games, oldest first.
pub fn mines_times(store: &mut Store) -> Vec<u32> {
    let rows = store.mines_history(all_games(), 0, u32::MAX);
    rows.iter()
        .rev()
        .map(|row| row.result.figures.time_ms)
        .collect()
}

pub fn sudoku_times(store: &mut Store) -> Vec<u32> {
    store
        .sudoku_after(0, u32::MAX)
        .iter()
        .map(|row| row.record.time_ms)
        .collect()
}

pub fn mines_save(clock_ms: u32) -> MinesSave {
    MinesSave {
        recording: begun().recording().unwrap(),
        clock_ms,
        mode: Mode {
            no_guess: true,
            ..Mode::default()
        },
        start: Some(Pos::new(2, 0)),
        marks: Marks {
            assisted: false,
            paused: true,
        },
    }
}

pub fn solved(level: Option<Level>, time_ms: u32) -> SudokuRecord {
    let givens = Grid::from_line(GIVENS);
    SudokuRecord {
        level,
        time_ms,
        mistakes: 2,
        finished: FINISHED,
        hinted: false,
        givens,
    }
}

/// A game with every kind of move in it.
pub fn sudoku_save(clock_ms: u32) -> SudokuSave {
    let [givens, solution] = [GIVENS, SOLUTION].map(|line| Grid::from_line(line).unwrap());
    let (cell, other, digit) = (Cell::at(0, 2), Cell::at(0, 3), Digit::from_index);
    let mut notes = [Default::default(); 81];
    notes[other.index()] = [digit(5), digit(8)].into_iter().collect();
    let mut game =
        play::Game::from_position(givens, solution, Some(Level::Hard), Grid::EMPTY, notes);
    let (place, remove) = (vec![(cell, digit(3))], vec![(other, digit(1))]);
    let moves = [
        Move::FillNotes,
        Move::Restart,
        Move::ToggleNote(cell, digit(8)),
        Move::Erase(cell),
        Move::Enter(cell, digit(0), CleanUp::Off),
        Move::BackToFirstMistake,
        Move::SeeHint,
        Move::ApplyHint {
            place,
            remove,
            clean_up: CleanUp::On,
        },
        Move::Undo,
        Move::Undo,
        Move::Redo,
    ];
    for (second, action) in (1..).zip(moves) {
        assert!(game.play(second * 1000, action));
    }
    SudokuSave {
        game,
        clock_ms,
        quick_check: true,
    }
}
