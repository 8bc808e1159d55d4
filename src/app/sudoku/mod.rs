//! The Sudoku screens: the menu and the game, and the pages that open in front of them.

mod board;
mod editor;
mod examine;
mod frame;
mod game;
mod keypad;
mod learn;
mod lobby;
mod menu;
mod overlay;
mod picker;
mod practice;
mod review;
mod sharing;
mod statistics;
mod wording;

use serde_json::{Value, json};

use super::context::Context;
use super::dialogs::Message;
use super::jobs::{self, Task};
use super::screen::{GameKind, Screen, Screens};
use super::text::tr;
use crate::gfx::{Point, Rect, Size};
use crate::store::{Saved, Store, SudokuSave};
use crate::sudoku::formats::{Entry, ReadError};
use crate::sudoku::generator::{self, Puzzle};
use crate::sudoku::play::Game;
use crate::sudoku::{Grid, Level};
use crate::ui::{Menus, Ui};
use board::Look;
use editor::Editor;
use frame::Frame;
use game::{GameView, Request, Round};
use picker::Picker;

/// What the next game will be.
#[derive(Clone, Copy)]
enum Next {
    Generated(Level),
    Own(Puzzle),
}

enum Front {
    /// The menu with the Play button.
    Lobby,
    Dealing(Task<Game>),
    Game,
}

pub struct SudokuScreen {
    front: Front,
    level: Level,
    view: Option<GameView>,
    /// The unfinished game that an earlier launch left in the store.
    offer: Option<Saved<SudokuSave>>,
    looking: Option<Task<Option<Saved<SudokuSave>>>>,
    /// What the editor held when it was last closed.
    draft: Grid,
}

impl SudokuScreen {
    pub fn new(cx: &mut Context) -> Self {
        Self {
            front: Front::Lobby,
            level: cx.settings.sudoku.level,
            view: None,
            offer: None,
            looking: Some(cx.store(Store::saved_sudoku)),
            draft: Grid::EMPTY,
        }
    }

    pub fn start(&mut self, level: Level, cx: &mut Context) {
        let mut random = cx.fork_random();
        self.level = level;
        self.front = Front::Dealing(cx.compute(move |_| {
            let Puzzle { givens, solution } = generator::generate(level, &mut random);
            Game::new(givens, solution, Some(level))
        }));
    }

    /// Plays the one puzzle, says what is wrong with it, or lets the player pick among many.
    pub fn import(&mut self, entries: Vec<Result<Entry, ReadError>>, cx: &mut Context) {
        match entries.as_slice() {
            [Ok(entry)] => import_one(entry.grid, entry.line, cx),
            [Err(error)] => {
                cx.open_dialog(Message::warning("bad-puzzle", examine::misread(error, cx)))
            }
            _ => {
                let page = Picker::new(entries, cx);
                cx.open_page(page);
            }
        }
    }

    /// Begins `next`, after a question if that would throw away the player's work.
    fn propose(&mut self, next: Next, cx: &mut Context) {
        let in_progress = self.view.as_ref().and_then(GameView::unfinished);
        // Only Play, right beside Continue, stands for giving up the game on offer.
        let replaces_offer = in_progress.is_none()
            && matches!((&self.front, next), (Front::Lobby, Next::Generated(_)));
        let offered = self.offer.as_ref().filter(|_| replaces_offer);
        let at_stake = in_progress.or(offered.map(|saved| &saved.save.game));
        let begin = move |screens: &mut Screens, cx: &mut Context| {
            screens.switch_to(GameKind::Sudoku, cx);
            if let Some(Saved { id, .. }) = screens.sudoku.offer.take_if(|_| replaces_offer) {
                // The new game's first save then takes its place.
                cx.store(move |store| store.resume_sudoku(id));
            }
            screens.sudoku.begin(next, cx);
        };
        if at_stake.is_some_and(|game| !game.log().is_empty()) {
            let question = tr!(cx, "abandon-sudoku-text");
            cx.open_dialog(Message::question(
                "abandon-sudoku",
                question,
                "start-anew",
                begin,
            ));
        } else {
            cx.later(begin);
        }
    }

    fn begin(&mut self, next: Next, cx: &mut Context) {
        match next {
            Next::Generated(level) => {
                cx.settings.sudoku.level = level;
                self.start(level, cx);
            }
            Next::Own(Puzzle { givens, solution }) => {
                self.take_over(Round::new(Game::new(givens, solution, None), cx));
                // Later, because the editor that has just closed is yet to hand in its draft.
                cx.later(move |screens, _| {
                    if screens.sudoku.draft == givens {
                        screens.sudoku.draft = Grid::EMPTY;
                    }
                });
            }
        }
    }

    fn take_over(&mut self, round: Round) {
        self.view = Some(GameView::new(round));
        self.front = Front::Game;
    }

    fn can_continue(&self) -> bool {
        self.offer.is_some() || self.view.as_ref().and_then(GameView::unfinished).is_some()
    }

    fn continue_game(&mut self, cx: &mut Context) {
        if let Some(view) = self
            .view
            .as_mut()
            .filter(|view| view.unfinished().is_some())
        {
            view.round.resume();
            self.front = Front::Game;
        } else if let Some(saved) = self.offer.take() {
            self.level = saved.save.game.level().unwrap_or(self.level);
            self.take_over(Round::resumed(saved, cx));
        }
    }

    fn open_lobby(&mut self, cx: &mut Context) {
        self.leave(cx);
        self.front = Front::Lobby;
    }

    fn open_editor(&self, cx: &mut Context) {
        let page = Editor::new(self.draft, cx);
        cx.open_page(page);
    }

    fn shown_game(&self) -> Option<&GameView> {
        self.view
            .as_ref()
            .filter(|_| matches!(self.front, Front::Game))
    }
}

/// Plays a puzzle from one of the pages.
fn play_own(puzzle: Puzzle, cx: &mut Context) {
    cx.later(move |screens, cx| screens.sudoku.propose(Next::Own(puzzle), cx));
}

fn import_one(givens: Grid, line: usize, cx: &mut Context) {
    let examining = cx.compute(move |cancel| examine::examine(&givens, cancel));
    cx.when_done(examining, move |finding, _, cx| match finding {
        Ok(sound) => play_own(sound.puzzle, cx),
        Err(fault) => cx.open_dialog(Message::question(
            "bad-puzzle",
            fault.text_at(line, cx),
            "edit-puzzle",
            move |screens, cx| {
                let page = Editor::new(givens, cx);
                screens.push_page(Box::new(page), cx);
            },
        )),
    });
}

impl Screen for SudokuScreen {
    fn name(&self) -> &'static str {
        match self.front {
            Front::Lobby => "sudoku-menu",
            Front::Dealing(_) | Front::Game => "sudoku",
        }
    }

    fn size(&self, _: &Context) -> Size {
        frame::SIZE
    }

    fn menus(&mut self, menus: &mut Menus, cx: &mut Context) {
        self.declare_menus(menus, cx);
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, area: Rect) {
        match (&self.front, &mut self.view) {
            (Front::Game, Some(view)) => match view.show(ui, cx, area) {
                Some(Request::Back) => self.open_lobby(cx),
                Some(Request::Another) => self.propose(Next::Generated(self.level), cx),
                None => {}
            },
            (Front::Dealing(_), _) => {
                let frame = Frame::draw(ui, area);
                frame::fists(ui, frame.title, self.level);
                frame.board.draw(ui, &Look::of(&Grid::EMPTY));
            }
            _ => self.show_lobby(ui, cx, area),
        }
    }

    fn poll(&mut self, cx: &mut Context) {
        if let Some(offer) = jobs::finished(&mut self.looking) {
            self.offer = offer;
        }
        if let Front::Dealing(task) = &self.front
            && let Some(game) = task.take()
        {
            self.take_over(Round::new(game, cx));
        }
        if let Some(view) = &mut self.view {
            view.round.poll(cx);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        if let Some(view) = &mut self.view {
            view.round.pause(cx);
        }
    }

    fn cell_centre(&self, x: i32, y: i32) -> Option<Point> {
        self.shown_game()?.board.cell_centre(x, y)
    }

    fn state(&self, cx: &Context) -> Value {
        match self.shown_game() {
            Some(view) => view.state(cx),
            None => json!({ "level": self.level.name(), "can_continue": self.can_continue() }),
        }
    }
}
