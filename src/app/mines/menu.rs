//! Minesweeper's items in the menus.

use super::MinesScreen;
use crate::app::context::Context;
use crate::app::statistics::MinesStatistics;
use crate::mines::{FirstClick, Level, Phase};
use crate::ui::{Key, Menus};

impl MinesScreen {
    pub(super) fn declare_menus(&mut self, menus: &mut Menus, cx: &mut Context) {
        self.game_menu(menus, cx);
        self.moves_menu(menus, cx);
        self.sharing_menu(menus, cx);
        self.options_menu(menus, cx);
        menus.group("menu-view");
        menus.switch(
            "show-strip",
            Key::F(8).alone(),
            &mut cx.settings.mines.show_strip,
        );
    }

    fn game_menu(&mut self, menus: &mut Menus, cx: &mut Context) {
        menus.group("menu-game");
        if menus.item("new-game", Key::F(2).alone()) {
            self.restart(cx);
        }
        if menus.item_if(self.can_continue(), "continue-saved", None) {
            self.continue_saved(cx);
        }
        if menus.item("statistics", Key::F(4).alone()) {
            self.open_statistics(cx);
        }
        menus.group("menu-game");
        for level in Level::ALL {
            if menus.radio(level.name(), &mut self.setup.spec.level(), Some(level)) {
                cx.settings.mines.level = Some(level);
                self.start(level.spec(), self.setup.no_guess, cx);
            }
        }
        if menus.item("difficulty", Key::F(3).alone()) {
            self.choose_difficulty(cx);
        }
    }

    fn moves_menu(&mut self, menus: &mut Menus, cx: &mut Context) {
        let (phase, live) = (self.round.game().phase(), self.round.is_live());
        menus.group("menu-moves");
        if menus.item_if(live, "hint", Key::Char('h').alone()) {
            self.round.ask_for_hint(cx);
        }
        if menus.item_if(
            live,
            if self.round.coach.wants_odds() {
                "hide-odds"
            } else {
                "show-odds"
            },
            Key::Char('o').alone(),
        ) {
            self.round.toggle_odds(cx);
        }
        if menus.item_if(
            phase == Phase::Playing,
            if self.round.is_paused() {
                "resume"
            } else {
                "pause"
            },
            Key::Char('p').alone(),
        ) {
            self.round.toggle_pause(cx);
        }
        menus.group("menu-moves");
        if menus.item_if(
            phase == Phase::Lost,
            "take-back",
            Key::Char('z').with_ctrl(),
        ) {
            self.round.take_back(cx);
        }
        if menus.item_if(
            phase != Phase::Ready,
            "retry-board",
            Key::Char('r').with_ctrl(),
        ) {
            self.retry(cx);
        }
        if menus.item_if(phase.is_over(), "watch-replay", Key::Char('w').alone()) {
            self.watch_replay(cx);
        }
    }

    fn options_menu(&mut self, menus: &mut Menus, cx: &mut Context) {
        let options = &mut cx.settings.mines;
        let before = *options;
        let (mut opening, mut by_hand) = (
            options.first_click == FirstClick::Opening,
            !options.rules.auto_flag,
        );
        menus.group("menu-options");
        menus.switch("question-marks", None, &mut options.rules.question_marks);
        menus.switch("first-click-opens", None, &mut opening);
        menus.switch(
            "left-click-chords",
            None,
            &mut options.rules.left_click_chords,
        );
        menus.switch("flag-by-hand", None, &mut by_hand);
        options.first_click = if opening {
            FirstClick::Opening
        } else {
            FirstClick::Safe
        };
        options.rules.auto_flag = !by_hand;
        if *options != before {
            self.round.adopt_options(cx);
        }
    }

    pub(super) fn open_statistics(&self, cx: &mut Context) {
        let page = MinesStatistics::new(self.round.kind(), cx);
        cx.open_page(page);
    }
}
