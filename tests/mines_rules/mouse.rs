//! The classic mouse, line by line, and how its clicks are counted.

use ninemines::mines::Button::{Left, Middle, Right};
use ninemines::mines::EventKind::{Cancel, ShiftPress};
use ninemines::mines::{Pressed, Rules};

use crate::table::{BOARD, Table};

const BEFORE_CHORD: &str = "F###/1211/0000";
const AFTER_CHORD: &str = "F2##/1211/0000";

/// The pointer rests on a number that is ready for a chord.
fn ready() -> Table {
    let mut table = Table::new(BOARD);
    table.open(0, 2).flag(0, 0).to(0, 1);
    table
}

#[test]
fn left_follows_the_drag_and_acts_on_release() {
    let mut table = Table::new(BOARD);
    assert_eq!(table.to(0, 0).down(Left).shown(), "_###/####/####");
    assert_eq!(table.to(1, 1).shown(), "####/#_##/####");
    assert_eq!(table.game.pressed(), Pressed::Cell);
    assert_eq!(table.up(Left).shown(), "####/#2##/####");
    assert_eq!(table.game.pressed(), Pressed::Nothing);
}

#[test]
fn right_acts_on_press() {
    let mut table = Table::new(BOARD);
    assert_eq!(table.to(0, 0).down(Right).shown(), "F###/####/####");
    assert_eq!(table.to(1, 0).up(Right).shown(), "F###/####/####");
}

#[test]
fn right_plants_no_flag_while_left_is_held() {
    assert_eq!(
        ready()
            .to(3, 0)
            .down(Left)
            .down(Right)
            .up(Right)
            .up(Left)
            .shown(),
        BEFORE_CHORD
    );
}

#[test]
fn both_buttons_press_the_closed_unflagged_cells_around() {
    for (first, second) in [(Left, Right), (Right, Left)] {
        assert_eq!(
            ready().down(first).down(second).to(1, 1).shown(),
            "F__#/1211/0000"
        );
    }
}

#[test]
fn the_first_release_chords_and_the_second_does_nothing() {
    for (first, second) in [(Left, Right), (Right, Left)] {
        for (released, held) in [(Left, Right), (Right, Left)] {
            let mut table = ready();
            assert_eq!(
                table.down(first).down(second).up(released).shown(),
                AFTER_CHORD
            );
            assert_eq!(table.to(2, 0).shown(), AFTER_CHORD);
            assert_eq!(table.up(held).shown(), AFTER_CHORD);
            assert_eq!(table.clicks(), [1, 1, 1]);
        }
    }
}

#[test]
fn pressing_the_released_button_again_arms_another_chord() {
    for button in [Left, Right] {
        let mut table = ready();
        assert_eq!(
            table.to(3, 1).down(Left).down(Right).up(button).shown(),
            BEFORE_CHORD
        );
        assert_eq!(table.to(0, 1).down(button).up(button).shown(), AFTER_CHORD);
    }
}

#[test]
fn the_one_and_a_half_click_flags_and_chords() {
    let mut table = Table::new(BOARD);
    table
        .open(0, 2)
        .to(0, 0)
        .down(Right)
        .to(0, 1)
        .down(Left)
        .up(Left);
    assert_eq!(table.shown(), AFTER_CHORD);
    assert_eq!(table.up(Right).clicks(), [1, 1, 1]);
}

#[test]
fn middle_and_shift_with_left_chord() {
    assert_eq!(ready().down(Middle).shown(), "F_##/1211/0000");
    assert_eq!(ready().down(Middle).up(Middle).shown(), AFTER_CHORD);
    assert_eq!(
        ready().down(Left).down(Middle).up(Middle).shown(),
        AFTER_CHORD
    );
    assert_eq!(ready().send(ShiftPress).shown(), "F_##/1211/0000");
    assert_eq!(ready().send(ShiftPress).up(Left).shown(), AFTER_CHORD);
    assert_eq!(
        ready().to(3, 0).send(ShiftPress).up(Left).shown(),
        BEFORE_CHORD
    );
}

#[test]
fn a_plain_left_click_chords_only_as_an_option() {
    assert_eq!(ready().open(0, 1).shown(), BEFORE_CHORD);
    let mut table = Table::with_rules(
        BOARD,
        Rules {
            left_click_chords: true,
            ..Rules::default()
        },
    );
    assert_eq!(
        table.open(0, 2).flag(0, 0).to(0, 1).down(Left).shown(),
        "F_##/1211/0000"
    );
    assert_eq!(table.up(Left).shown(), AFTER_CHORD);
    assert_eq!(table.clicks(), [1, 1, 1]);
}

#[test]
fn a_release_outside_the_board_cancels() {
    let mut table = ready();
    table.to(1, 0).down(Left).at.y = -1;
    assert_eq!(table.up(Left).shown(), BEFORE_CHORD);
    table.to(0, 1).down(Left).down(Right).at.x = -1;
    assert_eq!(table.up(Left).to(0, 1).up(Right).shown(), BEFORE_CHORD);
    assert_eq!(
        table.clicks(),
        [2, 1, 0],
        "the left click counts, and the chord does not"
    );
}

#[test]
fn losing_focus_clears_every_button() {
    let mut table = ready();
    assert_eq!(
        table
            .down(Left)
            .down(Right)
            .down(Middle)
            .send(Cancel)
            .shown(),
        BEFORE_CHORD
    );
    assert_eq!(table.up(Middle).up(Left).up(Right).shown(), BEFORE_CHORD);
    assert_eq!(
        table.down(Left).send(Cancel).flag(2, 0).shown(),
        "F#F#/1211/0000"
    );
    assert_eq!(
        table.down(Right).send(Cancel).open(1, 0).shown(),
        AFTER_CHORD
    );
}

#[test]
fn a_release_without_its_press_does_nothing() {
    assert_eq!(ready().up(Middle).to(1, 0).up(Left).shown(), BEFORE_CHORD);
}

#[test]
fn clicks_that_change_nothing_still_count() {
    assert_eq!(
        ready()
            .open(0, 0)
            .open(0, 1)
            .flag(0, 1)
            .chord(3, 0)
            .clicks(),
        [3, 2, 1]
    );
}

#[test]
fn counting_starts_with_the_first_flag_or_opening_that_stays() {
    let mut table = Table::new(BOARD);
    assert_eq!(
        table.chord(1, 1).open(9, 9).flag(0, 0).flag(0, 0).clicks(),
        [0, 0, 0]
    );
    assert_eq!(table.flag(0, 0).open(0, 0).open(0, 2).clicks(), [2, 1, 0]);
}
