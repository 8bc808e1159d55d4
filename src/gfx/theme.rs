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
    pub sudoku: SudokuColours,
}

/// The Sudoku grid, whose cells are `paper` and whose givens are `ink`.
#[derive(Debug)]
pub struct SudokuColours {
    pub cell_line: Colour,
    pub box_line: Colour,
    pub entry: Colour,
    pub note: Colour,
    /// The ground of the selected cell's row, column and box.
    pub house: Colour,
    /// The ground of the cells that hold the digit in hand.
    pub same_digit: Colour,
    pub selected: Colour,
    pub conflict: Colour,
    /// The parts of a hint's pattern. Its texts call them blue, green and purple.
    pub base: Colour,
    pub second: Colour,
    pub fin: Colour,
    pub link: Colour,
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
        sudoku: SudokuColours {
            cell_line: Colour::hex(0xb0b0b0),
            box_line: Colour::hex(0x000000),
            entry: Colour::hex(0x0000e0),
            note: Colour::hex(0x404040),
            house: Colour::hex(0xe2e8f4),
            same_digit: Colour::hex(0xb8c8f0),
            selected: Colour::hex(0x9cd0ff),
            conflict: Colour::hex(0xe07800),
            base: Colour::hex(0x1050e0),
            second: Colour::hex(0x007c20),
            fin: Colour::hex(0x9020b0),
            link: Colour::hex(0xd06000),
        },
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
        sudoku: SudokuColours {
            cell_line: Colour::hex(0x40454e),
            box_line: Colour::hex(0xa0a6b0),
            entry: Colour::hex(0x8cc4ff),
            note: Colour::hex(0xb8bec8),
            house: Colour::hex(0x2a303c),
            same_digit: Colour::hex(0x34466c),
            selected: Colour::hex(0x28589c),
            conflict: Colour::hex(0xffa830),
            base: Colour::hex(0x70b0ff),
            second: Colour::hex(0x62d478),
            fin: Colour::hex(0xe090ff),
            link: Colour::hex(0xffa830),
        },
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
        sudoku: SudokuColours {
            cell_line: Colour::hex(0x686868),
            box_line: Colour::hex(0xffffff),
            entry: Colour::hex(0x00ffff),
            note: Colour::hex(0xffffff),
            house: Colour::hex(0x202038),
            same_digit: Colour::hex(0x004858),
            selected: Colour::hex(0x0030b0),
            conflict: Colour::hex(0xffb000),
            base: Colour::hex(0x60b0ff),
            second: Colour::hex(0x30ff30),
            fin: Colour::hex(0xff80ff),
            link: Colour::hex(0xffb000),
        },
    };
}
