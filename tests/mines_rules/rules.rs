//! Opening, flagging, chording, winning and the timer.

use ninemines::mines::Button::Left;
use ninemines::mines::{Board, Event, EventKind, Figures, Game, Phase, Point, Pos, Rules};

use crate::table::{BOARD, Table};

#[test]
fn a_number_opens_alone() {
    assert_eq!(Table::new(BOARD).open(1, 1).shown(), "####/#2##/####");
}

#[test]
fn an_empty_cell_floods_up_to_the_numbers() {
    assert_eq!(Table::new(BOARD).open(0, 2).shown(), "####/1211/0000");
}

#[test]
fn a_mine_ends_the_game_and_nothing_reacts_afterwards() {
    let mut table = Table::new(BOARD);
    assert_eq!(table.open(0, 0).game.phase(), Phase::Lost);
    assert_eq!(
        table.open(0, 2).flag(2, 0).to(1, 1).down(Left).shown(),
        "X###/####/####"
    );
    assert_eq!(table.clicks(), [1, 0, 0]);
}

#[test]
fn neither_a_click_nor_a_flood_opens_a_flag() {
    assert_eq!(
        Table::new(BOARD).flag(2, 2).open(2, 2).open(0, 2).shown(),
        "####/121#/00F#"
    );
}

#[test]
fn a_right_click_toggles_a_flag_on_a_closed_cell_only() {
    let mut table = Table::new(BOARD);
    assert_eq!(
        table.open(1, 1).flag(1, 1).flag(0, 0).shown(),
        "F###/#2##/####"
    );
    assert_eq!(table.flag(0, 0).shown(), "####/#2##/####");
}

#[test]
fn the_counter_goes_below_zero() {
    assert_eq!(
        Table::new(BOARD)
            .flag(0, 0)
            .flag(1, 0)
            .flag(2, 0)
            .game
            .field()
            .mines_left(),
        -1
    );
}

#[test]
fn early_flags_survive_the_laying_of_mines_and_start_no_timer() {
    let board: Board = BOARD.parse().unwrap();
    let mut table = Table::new(BOARD);
    table.game = Game::new(board.spec(), Rules::default());
    table.flag(3, 2).down(Left);
    assert_eq!(
        (table.game.phase(), table.game.elapsed_ms(900)),
        (Phase::Ready, 0)
    );

    let release = |x| Event {
        time_ms: 0,
        at: Point::centre_of(Pos::new(x, 2)),
        kind: EventKind::Release(Left),
    };
    assert_eq!(
        table.game.first_opening(release(3)),
        None,
        "a flag is in the way"
    );
    assert_eq!(table.game.first_opening(release(0)), Some(Pos::new(0, 2)));
    table.game.lay(board);
    assert_eq!(table.to(0, 2).up(Left).shown(), "####/1211/000F");
}

#[test]
fn question_marks_are_an_option_and_protect_nothing() {
    assert!(!Rules::default().question_marks);
    let mut table = Table::with_rules(
        BOARD,
        Rules {
            question_marks: true,
            ..Rules::default()
        },
    );
    assert_eq!(table.flag(3, 2).flag(3, 2).shown(), "####/####/###?");
    assert_eq!(table.game.field().mines_left(), 2);
    assert_eq!(table.flag(3, 2).shown(), "####/####/####");
    assert_eq!(
        table.flag(3, 2).flag(3, 2).open(0, 2).shown(),
        "####/1211/0000"
    );
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    let mut table = Table::new(BOARD);
    assert_eq!(
        table.open(0, 2).chord(0, 1).chord(0, 0).shown(),
        "####/1211/0000"
    );
    assert_eq!(
        table.flag(0, 0).flag(1, 0).chord(0, 1).shown(),
        "FF##/1211/0000"
    );
    assert_eq!(table.flag(1, 0).chord(0, 1).shown(), "F2##/1211/0000");
}

#[test]
fn a_chord_on_an_empty_cell_opens_what_a_flag_kept_closed() {
    let mut table = Table::new(BOARD);
    assert_eq!(
        table.flag(2, 2).open(0, 2).flag(2, 2).chord(1, 2).shown(),
        "####/1211/0000"
    );
}

#[test]
fn a_chord_on_a_wrong_flag_loses() {
    let mut table = Table::new(BOARD);
    assert_eq!(
        table.open(0, 2).flag(1, 0).chord(2, 1).shown(),
        "#FX1/1211/0000"
    );
    assert_eq!(table.game.phase(), Phase::Lost);
}

#[test]
fn the_last_safe_cell_plants_the_flags_and_wins() {
    let mut table = Table::new(BOARD);
    assert_eq!(
        table.open(0, 2).open(1, 0).open(3, 0).shown(),
        "F2F1/1211/0000"
    );
    assert_eq!(
        (table.game.phase(), table.game.field().mines_left()),
        (Phase::Won, 0)
    );
}

#[test]
fn with_manual_flagging_the_last_flag_wins() {
    let mut table = Table::with_rules(
        BOARD,
        Rules {
            auto_flag: false,
            ..Rules::default()
        },
    );
    assert_eq!(
        table
            .open(0, 2)
            .open(1, 0)
            .open(3, 0)
            .flag(0, 0)
            .game
            .phase(),
        Phase::Playing
    );
    assert_eq!(table.flag(2, 0).game.phase(), Phase::Won);
}

#[test]
fn flags_alone_do_not_win() {
    assert_eq!(
        Table::new(BOARD)
            .open(0, 2)
            .flag(0, 0)
            .flag(2, 0)
            .game
            .phase(),
        Phase::Playing
    );
}

#[test]
fn the_timer_runs_from_the_first_opening_to_the_end() {
    let mut table = Table::new(BOARD);
    table.to(0, 2).down(Left).now_ms = 500;
    assert_eq!(table.up(Left).game.elapsed_ms(1734), 1234);
    table.now_ms = 2001;
    assert_eq!(table.open(0, 0).game.elapsed_ms(9000), 1501);
}

#[test]
fn an_opening_is_solved_once_all_its_empty_cells_are_open() {
    let mut table = Table::new(BOARD);
    let figures = Figures::of(&table.flag(2, 2).open(0, 2).open(1, 0).game);
    assert_eq!(
        [
            figures.bbbv,
            figures.openings,
            figures.islands,
            figures.bbbv_solved
        ],
        [3, 1, 2, 1]
    );
    assert_eq!(
        Figures::of(&table.flag(2, 2).open(2, 2).game).bbbv_solved,
        2
    );
}

#[test]
fn a_fatal_move_can_be_taken_back() {
    let mut table = Table::new(BOARD);
    table.game = table.open(0, 2).open(0, 0).game.taken_back().unwrap();
    assert_eq!(table.shown(), "####/1211/0000");
    assert_eq!(table.open(1, 0).open(3, 0).game.phase(), Phase::Won);
}
