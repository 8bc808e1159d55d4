//! Getting a game out: as a replay, a board or a code.

use super::MinesScreen;
use crate::app::context::Context;
use crate::app::dialogs::FileDialog;
use crate::app::opening;
use crate::app::replay::{self, ReplayScreen};
use crate::mines::replay::write_mbf;
use crate::mines::{Board, code};
use crate::ui::{Key, Menus};

impl MinesScreen {
    pub(super) fn sharing_menu(&mut self, menus: &mut Menus, cx: &mut Context) {
        let game = self.round.game();
        let known = game.board().zip(self.round.start());
        menus.group("menu-game");
        if let (true, Some((board, start))) = (
            menus.item_if(known.is_some(), "copy-code", Key::Char('c').with_ctrl()),
            known,
        ) {
            opening::copy(code::encode(board, start), "code-copied", cx);
        }
        // A file of an unfinished game would show its mines to the player.
        let over = game.phase().is_over();
        if let Some(replay) = menus
            .item_if(over, "save-replay", Key::Char('s').with_ctrl())
            .then(|| self.round.replay())
            .flatten()
        {
            replay::save(replay, cx);
        }
        if let (true, Some(board)) = (menus.item_if(over, "save-board", None), game.board()) {
            save_board(board.clone(), cx);
        }
    }

    pub(super) fn watch_replay(&self, cx: &mut Context) {
        if let Some(replay) = self.round.replay() {
            let page = ReplayScreen::new(replay, cx);
            cx.open_page(page);
        }
    }
}

fn save_board(board: Board, cx: &mut Context) {
    let contents = move |extension: &str, _: &Context| {
        Ok(if extension == "mbf" {
            write_mbf(&board)
        } else {
            board.to_string().into_bytes()
        })
    };
    let dialog = FileDialog::save("board.mbf", &["mbf", "txt"], contents, cx);
    cx.open_dialog(dialog);
}
