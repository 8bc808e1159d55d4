//! The Minesweeper commands that need no window.

mod analyse;
mod bot;
mod generate;

pub use analyse::Analyse;
pub use bot::Bot;
pub use generate::Generate;
