//! The classic mouse that a game is retold with.

use super::outside;
use crate::mines::Button::{self, Left, Middle, Right};
use crate::mines::EventKind::{self, Move, Press, Release};
use crate::mines::pointer::Pointer;
use crate::mines::{Action, Event, Point, Size};

/// It never presses a button that is down or releases one that is up.
pub struct Mouse {
    pub events: Vec<Event>,
    pub now_ms: u32,
    size: Size,
    pub outside: Point,
    pointer: Pointer,
    /// For each button that is down, the index of its press.
    presses: [Option<usize>; 3],
    /// The index of the latest right press that was no part of a chord when it came.
    lone_right_press: usize,
}

impl Mouse {
    pub fn new(size: Size) -> Self {
        Self {
            events: Vec::new(),
            now_ms: 0,
            size,
            outside: outside(size),
            pointer: Pointer::default(),
            presses: [None; 3],
            lone_right_press: 0,
        }
    }

    /// Does what `event` did, with the event itself if possible.
    pub fn follow(&mut self, event: Event, action: Option<Action>) {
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

    pub fn click(&mut self, action: Action, at: Point) {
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
    pub fn let_go(&mut self) {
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

    pub fn cancel_chord(&mut self) {
        if self.pointer.holds_both() {
            self.let_go();
        }
    }

    /// An idle right press has become half of a chord. If it was retold as a whole click, that
    /// click must go.
    pub fn uncount_right_click(&mut self) {
        if !self.holds(Right) {
            let since_press = self.events.iter_mut().skip(self.lone_right_press);
            since_press
                .filter(|event| matches!(event.kind, Press(Right) | Release(Right)))
                .take(2)
                .for_each(|event| event.kind = Move);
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

    pub fn emit(&mut self, kind: EventKind, at: Point) {
        match kind {
            Press(button) => self.presses[button as usize] = Some(self.events.len()),
            Release(button) => self.presses[button as usize] = None,
            _ => {}
        }
        if self.pointer.step(kind) == Some(Action::Flag) {
            self.lone_right_press = self.events.len();
        }
        self.events.push(Event {
            time_ms: self.now_ms,
            at,
            kind,
        });
    }
}
