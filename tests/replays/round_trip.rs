//! What must hold for any game that we write and read again. The fuzzer checks it too.

use ninemines::mines::replay::{self, Format, Replay};
use ninemines::mines::{Cell, Figures, Game, Phase};

pub fn check(replay: &Replay) {
    let before = replay.recording.played();
    for format in [Format::Evf, Format::Rawvf] {
        let bytes = replay::write(replay, format).unwrap();
        let again = replay::read(&bytes).unwrap();
        assert_eq!(again.format, Some(format));
        assert_eq!(again.player, replay.player, "{format}");
        assert_eq!(again.date, replay.date, "{format}");
        assert_eq!(again.recording.board, replay.recording.board, "{format}");
        check_same_game(&before, &again.recording.played(), format);
    }
}

fn check_same_game(before: &Game, after: &Game, format: Format) {
    let (figures, figures_after) = (Figures::of(before), Figures::of(after));
    assert_eq!(figures_after.won, figures.won, "{format}");
    assert_eq!(
        after.phase() == Phase::Lost,
        before.phase() == Phase::Lost,
        "{format}"
    );
    if holds_back_an_opening_that_matters(before) {
        return;
    }
    assert_eq!(figures_after, figures, "{format}");
    let cells = |game: &Game| -> Vec<Cell> {
        let unmarked = |&cell| match cell {
            Cell::Questioned if format == Format::Evf => Cell::Closed,
            cell => cell,
        };
        game.field().cells().values().iter().map(unmarked).collect()
    };
    assert_eq!(cells(after), cells(before), "{format}");
}

/// With manual flagging the last opening is written after the last flag. That changes the figures
/// if the last flag never came, or if that opening also started the timer.
fn holds_back_an_opening_that_matters(game: &Game) -> bool {
    if game.rules().auto_flag || !game.field().is_cleared() {
        return false;
    }
    let mut first_click = Game::with_board(game.board().unwrap().clone(), game.rules());
    for &event in game.log() {
        if first_click.phase() == Phase::Ready {
            first_click.apply(event);
        }
    }
    game.phase() != Phase::Won || first_click.field().is_cleared()
}
