//! The replay screen.

use super::context::Context;
use super::screen::Screen;
use crate::gfx::{Rect, Size};
use crate::mines::replay::{BoardError, Replay};
use crate::ui::{Key, Ui};

pub struct ReplayScreen;

impl ReplayScreen {
    pub fn new(_replay: Replay, _cx: &mut Context) -> Self {
        Self
    }
}

impl Screen for ReplayScreen {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn size(&self, _: &Context) -> Size {
        Size::default()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: Rect) {
        if ui.key(Key::Escape) {
            cx.back();
        }
    }
}

/// Asks where to save a replay, as EVF or RAWVF.
pub fn save(_replay: Replay, _cx: &mut Context) {}

pub fn error_text(error: &BoardError, _cx: &Context) -> String {
    error.to_string()
}
