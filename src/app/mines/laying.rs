//! A first click that waits for its no-guess board.

use crate::app::context::Context;
use crate::app::dialogs::Message;
use crate::app::jobs::Task;
use crate::app::text::tr;
use crate::mines::solver::{self, NoGuessError};
use crate::mines::{Action, Board, Event, EventKind, Pos, Spec};

pub struct Laying {
    pub click: Event,
    pub board: Task<Result<Board, NoGuessError>>,
}

impl Laying {
    pub fn begin(spec: Spec, start: Pos, click: Event, cx: &mut Context) -> Self {
        let mut random = cx.fork_random();
        let board =
            cx.compute(move |cancel| solver::no_guess_board(spec, start, &mut random, cancel));
        Self { click, board }
    }
}

/// Asks whether `click` should start an ordinary board instead.
pub fn offer_ordinary_board(spec: Spec, click: Event, cx: &mut Context) {
    let text = tr!(cx, "too-crowded-text");
    let question = Message::question("too-crowded", text, "ordinary-board", move |screens, cx| {
        let mines = &mut screens.mines;
        mines.start(spec, false, cx);
        mines.round.play(EventKind::Act(Action::Open), click.at, cx);
    });
    cx.open_dialog(question);
}
