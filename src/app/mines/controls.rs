//! From the mouse and the keyboard to the game's events, and the smiley.

use super::MinesScreen;
use crate::app::context::{Context, Cue};
use crate::gfx::Rect;
use crate::mines::{Action, Button, Cell, EventKind, Point, Pos, Size};
use crate::ui::{Input, Key, MouseButton, Ui};

/// The second half of a double click on the smiley must not open the dialog.
const DOUBLE_CLICK_MS: u64 = 600;

#[derive(Default)]
pub struct Controls {
    /// The buttons whose press went to the game and whose release must follow it there.
    held: Vec<MouseButton>,
    smiley_down: bool,
    restarted_ms: Option<u64>,
    cursor: Pos,
    /// The cursor shows from the first key to the next click.
    cursor_shown: bool,
    size: Option<Size>,
}

impl Controls {
    pub fn note_restart(&mut self, now_ms: u64) {
        self.restarted_ms = Some(now_ms);
    }

    /// Gets ready for a new game.
    pub fn fit(&mut self, size: Size, start: Option<Pos>) {
        self.held.clear();
        if self.size.replace(size) != Some(size) {
            self.cursor = Pos::new((size.width() / 2) as u8, (size.height() / 2) as u8);
        }
        self.cursor = start.unwrap_or(self.cursor);
    }

    pub fn cursor(&self) -> Option<Pos> {
        self.cursor_shown.then_some(self.cursor)
    }

    pub fn smiley_is_down(&self) -> bool {
        self.smiley_down
    }
}

impl MinesScreen {
    /// While a button is down on the board, the whole mouse belongs to the board.
    pub(super) fn finish_drag(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.controls.held.is_empty() {
            return;
        }
        if !ui.is_live() || ui.input() == Some(Input::Blur) {
            return self.release_buttons(cx);
        }
        self.forward_mouse(ui, cx);
    }

    pub(super) fn release_buttons(&mut self, cx: &mut Context) {
        self.controls.held.clear();
        self.round.cancel_buttons(cx);
    }

    fn forward_mouse(&mut self, ui: &mut Ui, cx: &mut Context) {
        let held = &mut self.controls.held;
        let kind = match ui.input() {
            Some(Input::Move(_)) => EventKind::Move,
            Some(Input::Down(button)) => {
                held.push(button);
                self.controls.cursor_shown = false;
                ui.clear_focus();
                if button == MouseButton::Left && ui.modifiers().shift {
                    EventKind::ShiftPress
                } else {
                    EventKind::Press(game_button(button))
                }
            }
            Some(Input::Up(button)) if held.contains(&button) => {
                held.retain(|&other| other != button);
                EventKind::Release(game_button(button))
            }
            _ => return,
        };
        ui.consume();
        let off_board = Point { x: -1, y: -1 };
        self.round.play(
            kind,
            ui.pointer().map_or(off_board, |at| self.panel.to_board(at)),
            cx,
        );
    }

    pub(super) fn handle_smiley(&mut self, ui: &mut Ui, cx: &mut Context) {
        let touch = ui.touch_by_mouse("smiley", self.panel.smiley());
        self.controls.smiley_down = touch.held && touch.hovered;
        let right_click = ui
            .press_in(MouseButton::Right, self.panel.smiley())
            .is_some();
        if !touch.activated && !right_click {
            return;
        }
        cx.sound(Cue::Button);
        let just_restarted = self
            .controls
            .restarted_ms
            .is_some_and(|at| cx.now_ms - at <= DOUBLE_CLICK_MS);
        if right_click || (self.round.is_untouched() && !just_restarted) {
            self.choose_difficulty(cx);
        } else {
            self.restart(cx);
        }
    }

    pub(super) fn handle_board(&mut self, ui: &mut Ui, cx: &mut Context, strip: Rect) {
        ui.name_area("board", self.panel.board());
        if self.round.is_paused() {
            let by_key = ui.nothing_has_focus() && (ui.key(Key::Space) || ui.key(Key::Enter));
            if by_key || ui.press_in(MouseButton::Left, self.panel.board()).is_some() {
                self.round.toggle_pause(cx);
            }
            return;
        }
        if !ui.hovers(strip) {
            self.forward_mouse(ui, cx);
        }
        if ui.nothing_has_focus() && self.round.is_live() {
            self.handle_keys(ui, cx);
        }
    }

    fn handle_keys(&mut self, ui: &mut Ui, cx: &mut Context) {
        let size = self.round.game().spec().size();
        let (width, height) = (size.width() as i32, size.height() as i32);
        let stride = if ui.modifiers().shift { 4 } else { 1 };
        let cursor = self.controls.cursor;
        let on_number = matches!(self.round.game().field().cells()[cursor], Cell::Open(_));

        let step = ui.take_key(|key| match key {
            Key::Home => Some((-width, 0)),
            Key::End => Some((width, 0)),
            _ => key.direction().map(|(dx, dy)| (dx * stride, dy * stride)),
        });
        let action = ui.take_key(|key| match key {
            Key::Space | Key::Enter => Some(if on_number {
                Action::Chord
            } else {
                Action::Open
            }),
            Key::Char('f') => Some(Action::Flag),
            _ => None,
        });
        if step.is_none() && action.is_none() {
            return;
        }
        // The first key only shows the cursor, so that nobody opens a cell that they cannot see.
        if std::mem::replace(&mut self.controls.cursor_shown, true) {
            let (dx, dy) = step.unwrap_or_default();
            let moved = size.pos(
                (i32::from(cursor.x) + dx).clamp(0, width - 1),
                (i32::from(cursor.y) + dy).clamp(0, height - 1),
            );
            self.controls.cursor = moved.unwrap_or(cursor);
            if let Some(action) = action {
                self.round
                    .play(EventKind::Act(action), Point::centre_of(cursor), cx);
            }
        }
        ui.reveal(
            self.panel
                .cell(self.controls.cursor)
                .inset(-crate::ui::SCROLLBAR_WIDTH),
        );
    }
}

fn game_button(button: MouseButton) -> Button {
    match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
    }
}
