//! Sudoku's items in the menus, beyond those of the game in front.

use super::learn::Learn;
use super::statistics::Statistics;
use super::{Front, Next, SudokuScreen};
use crate::app::context::Context;
use crate::sudoku::Level;
use crate::ui::{Key, Menus};

impl SudokuScreen {
    pub(super) fn declare_menus(&mut self, menus: &mut Menus, cx: &mut Context) {
        let in_game = matches!(self.front, Front::Game);
        menus.group("menu-game");
        if menus.item("new-game", Key::F(2).alone()) {
            self.propose(Next::Generated(self.level), cx);
        }
        if menus.item_if(in_game, "sudoku-menu", Key::F(3).alone()) {
            self.open_lobby(cx);
        }
        if menus.item("statistics", Key::F(4).alone()) {
            Statistics::open(cx);
        }
        if menus.item("learn", Key::F(5).alone()) {
            Learn::open(cx);
        }
        if menus.item("own-puzzle", Key::F(6).alone()) {
            self.open_editor(cx);
        }
        menus.group("menu-game");
        let current = self
            .shown_game()
            .map_or(Some(self.level), |view| view.round.game().level());
        for level in Level::ALL {
            if menus.radio(level.name(), &mut { current }, Some(level)) {
                self.propose(Next::Generated(level), cx);
            }
        }
        if let Some(view) = self.view.as_mut().filter(|_| in_game) {
            view.declare_menus(menus, cx);
        }
        options(menus, cx);
    }
}

pub fn options(menus: &mut Menus, cx: &mut Context) {
    let options = &mut cx.settings.sudoku;
    menus.group("menu-options");
    menus.switch("highlight-houses", None, &mut options.highlight_houses);
    menus.switch("highlight-digit", None, &mut options.highlight_digit);
    menus.switch("show-conflicts", None, &mut options.show_conflicts);
    menus.switch("show-remaining", None, &mut options.show_remaining);
    menus.switch("show-timer", None, &mut options.show_timer);
    menus.group("menu-options");
    menus.switch("clean-notes", None, &mut options.clean_notes);
    menus.switch(
        "digit-first",
        Key::Char('d').alone(),
        &mut options.digit_first,
    );
}
