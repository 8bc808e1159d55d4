//! The buttons 1 to 9 with Erase, and the keys that do the same.

use super::frame::GAP;
use crate::gfx::sprites::{self, Icon};
use crate::gfx::{Rect, Size};
use crate::sudoku::Digit;
use crate::ui::{Button, Input, Key, MouseButton, Ui};

const NAMES: [&str; 9] = [
    "digit-1", "digit-2", "digit-3", "digit-4", "digit-5", "digit-6", "digit-7", "digit-8",
    "digit-9",
];
const KEY: Size = Size::new(33, 25);

/// What can be put on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Digit(Digit),
    /// A digit with Ctrl or the right button.
    Note(Digit),
    Eraser,
}

pub struct Keypad {
    pub enabled: bool,
    pub latched: Option<Pen>,
    /// How many of each digit are missing, if that is shown.
    pub remaining: Option<[usize; 9]>,
}

impl Keypad {
    /// Cuts the keypad off the top of `column`. Returns what was pressed, and the room for two
    /// more buttons under Erase.
    pub fn show(&self, ui: &mut Ui, column: &mut Rect) -> (Option<Pen>, [Rect; 2]) {
        let mut pressed = None;
        let [erase, second, third] = [0, 3, 6].map(|first| {
            let mut row = column.cut_top(KEY.h);
            column.cut_top(GAP);
            for digit in (first..first + 3).map(Digit::from_index) {
                pressed = self
                    .digit_button(ui, digit, row.cut_left(KEY.w))
                    .or(pressed);
                row.cut_left(GAP);
            }
            row
        });
        let erased = Button::new("erase")
            .with_icon(Icon::Eraser)
            .enabled(self.enabled)
            .latched(self.latched == Some(Pen::Eraser))
            .show(ui, erase);
        (pressed.or(erased.then_some(Pen::Eraser)), [second, third])
    }

    fn digit_button(&self, ui: &mut Ui, digit: Digit, rect: Rect) -> Option<Pen> {
        let remaining = self.remaining.map(|counts| counts[digit.index()]);
        let clicked = Button::new(NAMES[digit.index()])
            .enabled(self.enabled)
            .latched(self.latched == Some(Pen::Digit(digit)))
            .show_with(ui, rect, |ui, mut inside, ink| {
                let faint = ui.theme.faint_ink;
                let ink = if remaining == Some(0) { faint } else { ink };
                let stamp = sprites::sudoku_digit(digit.index(), true);
                ui.canvas.stamp_centred(stamp, inside, ink);
                if let Some(count) = remaining.filter(|&count| count > 0) {
                    let corner = inside.cut_right(6).cut_top(8);
                    ui.canvas
                        .small_text(&count.to_string(), corner, ui.theme.heading);
                }
            });
        let noted = self.enabled && ui.press_in(MouseButton::Right, rect).is_some();
        if noted || (clicked && ui.modifiers().ctrl) {
            Some(Pen::Note(digit))
        } else {
            clicked.then_some(Pen::Digit(digit))
        }
    }
}

/// Uses up a digit key, or one that erases.
pub fn typed(ui: &mut Ui) -> Option<Pen> {
    let held = ui.modifiers();
    ui.take(|input| match input {
        _ if held.alt => None,
        Input::KeyDown(Key::Backspace | Key::Delete | Key::Char('0' | '.'), _) if !held.ctrl => {
            Some(Pen::Eraser)
        }
        Input::KeyDown(Key::Char(character), _) => {
            let digit = Digit::new(character.to_digit(10)? as u8)?;
            Some(if held.ctrl {
                Pen::Note(digit)
            } else {
                Pen::Digit(digit)
            })
        }
        _ => None,
    })
}
