//! The Sudoku screens.

use super::context::Context;
use super::screen::Screen;
use crate::gfx::{Rect, Size};
use crate::sudoku::Level;
use crate::sudoku::formats::{Entry, ReadError};
use crate::ui::Ui;

pub struct SudokuScreen;

impl SudokuScreen {
    pub fn new(_cx: &mut Context) -> Self {
        Self
    }

    pub fn start(&mut self, _level: Level, _cx: &mut Context) {}

    pub fn import(&mut self, _entries: Vec<Result<Entry, ReadError>>, _cx: &mut Context) {}
}

impl Screen for SudokuScreen {
    fn name(&self) -> &'static str {
        "sudoku-menu"
    }

    fn size(&self, _: &Context) -> Size {
        Size::default()
    }

    fn show(&mut self, _: &mut Ui, _: &mut Context, _: Rect) {}
}
