//! Retells a game in plain mouse events under the classic rules, which is all that other programs
//! can play.
//!
//! The game is played event by event. An event is copied if the classic mouse would do the same
//! with it. Otherwise every button is let go without acting, and the event's action, if it has
//! one, is made as a whole click in that millisecond. So each action happens at its own time and
//! counts as the same kind of click, and the figures stay the same.

use super::{MAX_EVENTS, WriteError};
use crate::mines::pointer::Pointer;
use crate::mines::{Action, Button, CELL_PIXELS, Cell, Click, Effect, Event, EventKind, Game};
use crate::mines::{Phase, Point, Recording, Rules, Size};
use Button::{Left, Middle, Right};
use EventKind::{Move, Press, Release};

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
        let click = self.game.apply(event);
        self.mouse.now_ms = self.game.latest_ms();
        let told = self.mouse.events.len();

        if self.game.is_untouched() {
            // Nothing has counted yet, and files start with the first click that does.
            return self.mouse.events.clear();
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

/// The mouse of the retelling. It never presses a button that is down or releases one that is up.
struct Mouse {
    events: Vec<Event>,
    now_ms: u32,
    size: Size,
    outside: Point,
    pointer: Pointer,
    /// For each button that is down, the index of its press.
    presses: [Option<usize>; 3],
}

impl Mouse {
    fn new(size: Size) -> Self {
        Self {
            events: Vec::new(),
            now_ms: 0,
            size,
            outside: outside(size),
            pointer: Pointer::default(),
            presses: [None; 3],
        }
    }

    /// Does what `event` did, with the event itself if possible.
    fn follow(&mut self, event: Event, action: Option<Action>) {
        let Event { kind, at, .. } = event;
        if self.copy(kind, at, action) {
            return;
        }
        match (kind, action) {
            (EventKind::ShiftPress, _) => {
                self.copy(Press(Left), at, None);
                self.copy(Press(Right), at, None);
            }
            // The button stays down, because an idle right press may yet join a chord.
            (Press(Right), Some(_)) => {
                self.let_go();
                self.emit(kind, at);
            }
            (Release(Middle), _) if at.cell(self.size).is_none() => self.take_back(Middle),
            (Release(Middle), Some(_)) => {
                self.emit(Press(Middle), at);
                self.emit(kind, at);
            }
            (_, Some(action)) => self.click(action, at),
            (Release(button), None) if self.holds(button) => self.let_go(),
            (_, None) => {}
        }
    }

    /// Emits the event if it is plain and leads to `action`.
    fn copy(&mut self, kind: EventKind, at: Point, action: Option<Action>) -> bool {
        let is_plain = match kind {
            Move => true,
            Press(button) => !self.holds(button),
            // Some programs abort on a middle release outside the board.
            Release(Middle) if at.cell(self.size).is_none() => false,
            Release(button) => self.holds(button),
            _ => false,
        };
        let fits = is_plain && { self.pointer }.step(kind) == action;
        if fits {
            self.emit(kind, at);
        }
        fits
    }

    fn click(&mut self, action: Action, at: Point) {
        self.let_go();
        let kinds: &[EventKind] = match action {
            Action::Open => &[Press(Left), Release(Left)],
            Action::Flag => &[Press(Right), Release(Right)],
            Action::Chord => &[Press(Left), Press(Right), Release(Right), Release(Left)],
        };
        kinds.iter().for_each(|&kind| self.emit(kind, at));
    }

    /// Brings every button up without acting. A release that would count as a click is avoided by
    /// taking back its press, and a chord is cancelled outside the board.
    fn let_go(&mut self) {
        self.take_back(Middle);
        if self.pointer.holds_only_left() {
            self.take_back(Left);
        }
        for button in [Left, Right] {
            if self.holds(button) {
                let last_at = self.events.last().map(|last| last.at);
                let at = last_at.filter(|_| !self.pointer.holds_both());
                self.emit(Release(button), at.unwrap_or(self.outside));
            }
        }
    }

    fn take_back(&mut self, button: Button) {
        if let Some(press) = self.presses[button as usize].take() {
            self.events[press].kind = Move;
            self.pointer.step(Release(button));
        }
    }

    fn holds(&self, button: Button) -> bool {
        self.presses[button as usize].is_some()
    }

    fn emit(&mut self, kind: EventKind, at: Point) {
        match kind {
            Press(button) => self.presses[button as usize] = Some(self.events.len()),
            Release(button) => self.presses[button as usize] = None,
            _ => {}
        }
        self.pointer.step(kind);
        self.events.push(Event {
            time_ms: self.now_ms,
            at,
            kind,
        });
    }
}
