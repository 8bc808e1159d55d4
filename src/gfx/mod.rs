//! The software renderer: a canvas, what is drawn on it, and how it maps to a window.

mod bevel;
mod canvas;
mod colour;
pub mod font;
mod geometry;
mod sheet;
pub mod sprites;
mod theme;
mod viewport;

pub use bevel::Bevel;
pub use canvas::Canvas;
pub use colour::Colour;
pub use geometry::{Point, Rect, Size};
pub use sheet::Sprite;
pub use theme::Theme;
pub use viewport::Viewport;
