//! The statistics of Minesweeper.

use super::context::Context;
use super::screen::Screen;
use crate::gfx::{Rect, Size};
use crate::store::Kind;
use crate::ui::{Key, Ui};

pub struct MinesStatistics;

impl MinesStatistics {
    pub fn new(_kind: Kind, _cx: &mut Context) -> Self {
        Self
    }
}

impl Screen for MinesStatistics {
    fn name(&self) -> &'static str {
        "mines-statistics"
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
