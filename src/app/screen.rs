//! What a screen and a dialog are, and which of them is in front.

use serde_json::{Value, json};

use super::context::Context;
use super::mines::MinesScreen;
use super::sudoku::SudokuScreen;
use crate::gfx::{Point, Rect, Size};
use crate::ui::{Menus, Ui};

pub trait Screen {
    /// What scripts call it.
    fn name(&self) -> &'static str;

    /// The room that it needs under the menu bar. It may be given more.
    fn size(&self, cx: &Context) -> Size;

    /// Adds its own items to the menus, and acts on the one chosen.
    fn menus(&mut self, _menus: &mut Menus, _cx: &mut Context) {}

    /// Handles the input and draws.
    fn show(&mut self, ui: &mut Ui, cx: &mut Context, area: Rect);

    /// Collects the results of its tasks. Called before every pass, in front or not.
    fn poll(&mut self, _cx: &mut Context) {}

    /// It is going out of sight, perhaps for good: time to pause and save.
    fn leave(&mut self, _cx: &mut Context) {}

    /// The middle of a cell of its board, for scripts.
    fn cell_centre(&self, _x: i32, _y: i32) -> Option<Point> {
        None
    }

    /// A JSON object of what it shows beyond its texts, for scripts.
    fn state(&self, _cx: &Context) -> Value {
        json!({})
    }
}

pub trait Dialog {
    /// What scripts call it.
    fn name(&self) -> &'static str;

    /// The widget that has the keyboard at first.
    fn first_focus(&self) -> Option<&'static str> {
        None
    }

    /// Handles the input and draws. Returns `None` to close.
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<StaysOpen>;
}

pub struct StaysOpen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Mines,
    Sudoku,
}

/// Both games always exist, so that switching keeps them in progress. Pages stack in front of the
/// current game, and dialogs in front of those.
pub struct Screens {
    pub mines: MinesScreen,
    pub sudoku: SudokuScreen,
    game: GameKind,
    pages: Vec<Box<dyn Screen>>,
    dialogs: Vec<Box<dyn Dialog>>,
    rearranged: bool,
}

impl Screens {
    pub fn new(cx: &mut Context) -> Self {
        Self {
            mines: MinesScreen::new(cx),
            sudoku: SudokuScreen::new(cx),
            game: GameKind::Mines,
            pages: Vec::new(),
            dialogs: Vec::new(),
            rearranged: false,
        }
    }

    pub fn game(&self) -> GameKind {
        self.game
    }

    pub fn front(&mut self) -> &mut dyn Screen {
        match (self.pages.last_mut(), self.game) {
            (Some(page), _) => page.as_mut(),
            (None, GameKind::Mines) => &mut self.mines,
            (None, GameKind::Sudoku) => &mut self.sudoku,
        }
    }

    pub fn dialog(&self) -> Option<&dyn Dialog> {
        self.dialogs.last().map(Box::as_ref)
    }

    /// Brings a game to the front, closing any pages.
    pub fn switch_to(&mut self, game: GameKind, cx: &mut Context) {
        if game != self.game || !self.pages.is_empty() {
            self.rearrange(cx);
            self.pages.clear();
            self.game = game;
        }
    }

    /// A page of a kind that is open already takes that one's place, so that pages cannot pile up.
    pub fn push_page(&mut self, page: Box<dyn Screen>, cx: &mut Context) {
        self.rearrange(cx);
        self.pages.retain(|open| open.name() != page.name());
        self.pages.push(page);
    }

    pub fn pop_page(&mut self, cx: &mut Context) {
        if !self.pages.is_empty() {
            self.rearrange(cx);
            self.pages.pop();
        }
    }

    fn rearrange(&mut self, cx: &mut Context) {
        self.front().leave(cx);
        self.rearranged = true;
    }

    pub fn push_dialog(&mut self, dialog: Box<dyn Dialog>) {
        self.dialogs.push(dialog);
        self.rearranged = true;
    }

    pub fn close_dialogs(&mut self) {
        self.dialogs.clear();
        self.rearranged = true;
    }

    pub(super) fn show_dialog(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self
            .dialogs
            .last_mut()
            .is_some_and(|dialog| dialog.show(ui, cx).is_none())
        {
            self.dialogs.pop();
            self.rearranged = true;
        }
    }

    pub(super) fn poll(&mut self, cx: &mut Context) {
        self.mines.poll(cx);
        self.sudoku.poll(cx);
        self.pages.iter_mut().for_each(|page| page.poll(cx));
    }

    /// Whether something else has come to the front since the last call.
    pub(super) fn take_rearranged(&mut self) -> bool {
        std::mem::take(&mut self.rearranged)
    }
}
