//! Retells a game in plain mouse events under the classic rules, which is all that other programs
//! can play.
//!
//! The game is played event by event. An event is copied if the classic mouse would do the same
//! with it. Otherwise every button is let go without acting, and the event's action, if it has
//! one, is made as a whole click in that millisecond. So each action happens at its own time and
//! counts as the same kind of click, and the figures stay the same.

mod mouse;

use super::{MAX_EVENTS, WriteError};
use crate::mines::{Action, Button, CELL_PIXELS, Cell, Click, Effect, Event, EventKind, Game};
use crate::mines::{Phase, Point, Recording, Rules, Size};
use EventKind::{Move, Release};
use mouse::Mouse;

#[derive(Clone, Copy, PartialEq)]
pub enum QuestionMarks {
    Keep,
    Drop,
}

/// The point where a click counts but changes nothing.
pub fn outside(size: Size) -> Point {
    Point {
        x: size.width() as i32 * CELL_PIXELS,
        y: size.height() as i32 * CELL_PIXELS,
    }
}

/// The same game with moves, presses and releases only. It has at least one event.
pub fn recording(original: &Recording, marks: QuestionMarks) -> Result<Recording, WriteError> {
    let mut teller = Teller {
        game: Game::with_board(original.board.clone(), original.rules),
        marks,
        mouse: Mouse::new(original.board.size()),
        last_opening: None,
    };
    for &event in &original.events {
        if teller.game.phase().is_over() {
            break;
        }
        teller.retell(event);
    }
    let mut mouse = teller.mouse;
    if !teller.game.phase().is_over() {
        mouse.let_go();
    }
    if mouse.events.is_empty() {
        mouse.emit(Move, mouse.outside);
    } else if mouse.events.len() > MAX_EVENTS {
        return Err(WriteError::TooLong);
    }
    Ok(Recording {
        board: original.board.clone(),
        rules: Rules {
            question_marks: original.rules.question_marks && marks == QuestionMarks::Keep,
            ..Rules::default()
        },
        events: mouse.events,
    })
}

struct Teller {
    game: Game,
    marks: QuestionMarks,
    mouse: Mouse,
    /// Under the classic rules the last opening wins. Where the player still had flags to plant, it
    /// is held back until they are planted.
    last_opening: Option<(Action, Point)>,
}

impl Teller {
    fn retell(&mut self, event: Event) {
        let cell_before = event
            .at
            .cell(self.game.spec().size())
            .map(|pos| self.game.field().cells()[pos]);
        let was_ready = self.game.phase() == Phase::Ready;
        let rights = self.game.clicks().right;
        let click = self.game.apply(event);
        self.mouse.now_ms = self.game.latest_ms();
        let told = self.mouse.events.len();

        let keeps_marks = self.marks == QuestionMarks::Keep && self.game.rules().question_marks;
        if self.game.is_untouched() && !keeps_marks {
            // Nothing has counted yet, and files start with the first click that does.
            return self.mouse.events.clear();
        }
        if self.game.clicks().right < rights && !self.game.is_untouched() {
            self.mouse.uncount_right_click();
        }
        // Other programs settle the count of a chord at its release, which would now never come.
        if self.game.phase().is_over() && event.kind == Release(Button::Middle) {
            self.mouse.cancel_chord();
        }
        let clears_mark =
            self.marks == QuestionMarks::Drop && cell_before == Some(Cell::Questioned);
        match click {
            Some(Click {
                action: Action::Flag,
                ..
            }) if clears_mark => {
                self.mouse.click(Action::Flag, self.mouse.outside);
            }
            Some(click) if self.last_opening.is_some() => {
                self.retell_after_clearing(click, event.at)
            }
            Some(click)
                if self.game.phase() == Phase::Playing && self.game.field().is_cleared() =>
            {
                self.mouse.let_go();
                self.last_opening = Some((click.action, event.at));
            }
            // Programs differ on held buttons before the start, but agree on whole clicks.
            Some(Click {
                action: Action::Open,
                effect: Effect::Nothing,
                ..
            }) if was_ready => {
                self.mouse.click(Action::Open, self.mouse.outside);
            }
            Some(click) if was_ready => self.mouse.click(click.action, event.at),
            None if was_ready || self.last_opening.is_some() => {}
            _ => self.mouse.follow(event, click.map(|click| click.action)),
        }
        if self.game.holds_no_button() && !self.game.phase().is_over() {
            self.mouse.let_go();
        }
        if self.mouse.events.len() == told {
            self.mouse.emit(Move, event.at);
        }
    }

    /// The held-back cells are still closed in the retelling, so idle clicks must keep off them.
    fn retell_after_clearing(&mut self, click: Click, at: Point) {
        let first_mine = self.game.board().and_then(|board| board.mines().next());
        let at = match (click.effect, click.action, click.pos.and(first_mine)) {
            (Effect::Nothing, Action::Chord, Some(mine)) => Point::centre_of(mine),
            (Effect::Nothing, ..) => self.mouse.outside,
            _ => at,
        };
        self.mouse.click(click.action, at);
        if let (Phase::Won, Some((action, at))) = (self.game.phase(), self.last_opening) {
            self.mouse.click(action, at);
        }
    }
}
