//! The colours of everything that is not a sprite.

use super::Colour;

#[derive(Debug)]
pub struct Theme {
    /// Panels and buttons, and the spare area of the window.
    pub face: Colour,
    /// The lit edge of a bevel.
    pub light: Colour,
    /// The shaded edge of a bevel.
    pub shadow: Colour,
    pub outline: Colour,
    pub ink: Colour,
    /// Secondary and disabled text.
    pub faint_ink: Colour,
    /// Fields, lists and pages of text.
    pub paper: Colour,
    /// Title bars, selections and headings.
    pub accent: Colour,
    pub on_accent: Colour,
    pub heading: Colour,
    pub good: Colour,
    pub bad: Colour,
    /// What a hint points at.
    pub spotlight: Colour,
    /// The row of `sprites/tiles.png`.
    pub(super) tile_row: usize,
}

impl Theme {
    pub const CLASSIC: Self = Self {
        face: Colour::hex(0xc0c0c0),
        light: Colour::hex(0xffffff),
        shadow: Colour::hex(0x808080),
        outline: Colour::hex(0x000000),
        ink: Colour::hex(0x000000),
        faint_ink: Colour::hex(0x686868),
        paper: Colour::hex(0xffffff),
        accent: Colour::hex(0x000080),
        on_accent: Colour::hex(0xffffff),
        heading: Colour::hex(0x000080),
        good: Colour::hex(0x007000),
        bad: Colour::hex(0xc00000),
        spotlight: Colour::hex(0xffe000),
        tile_row: 0,
    };

    pub const DARK: Self = Self {
        face: Colour::hex(0x3c4048),
        light: Colour::hex(0x666c78),
        shadow: Colour::hex(0x22252a),
        outline: Colour::hex(0x101114),
        ink: Colour::hex(0xe8e8e8),
        faint_ink: Colour::hex(0x9096a0),
        paper: Colour::hex(0x1c1e22),
        accent: Colour::hex(0x3462b0),
        on_accent: Colour::hex(0xffffff),
        heading: Colour::hex(0x8cb8ff),
        good: Colour::hex(0x62d478),
        bad: Colour::hex(0xff7c70),
        spotlight: Colour::hex(0xf0c030),
        tile_row: 1,
    };

    pub const CONTRAST: Self = Self {
        face: Colour::hex(0x000000),
        light: Colour::hex(0xffffff),
        shadow: Colour::hex(0xa0a0a0),
        outline: Colour::hex(0xffffff),
        ink: Colour::hex(0xffffff),
        faint_ink: Colour::hex(0xa0a0a0),
        paper: Colour::hex(0x000000),
        accent: Colour::hex(0x00ffff),
        on_accent: Colour::hex(0x000000),
        heading: Colour::hex(0x00ffff),
        good: Colour::hex(0x30ff30),
        bad: Colour::hex(0xff6060),
        spotlight: Colour::hex(0xffff00),
        tile_row: 2,
    };
}
