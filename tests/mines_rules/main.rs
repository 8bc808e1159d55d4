//! The rules of Minesweeper and of its mouse, without a screen.

mod boards;
mod model;
mod mouse;
mod rules;
mod table;
