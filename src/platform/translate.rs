//! From winit's input events to the app's.

use winit::event::{ElementState, MouseScrollDelta, WindowEvent};
use winit::keyboard::ModifiersState;

use super::keys;
use crate::gfx::{Point, Viewport};
use crate::ui::{Input, Key, MouseButton};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 40.0;

#[derive(Default)]
pub struct Translator {
    in_window: Option<Point>,
    /// Where the app believes the pointer to be.
    on_canvas: Option<Point>,
    modifiers: ModifiersState,
    /// Scrolling that has not added up to a notch yet.
    wheel: f64,
}

impl Translator {
    pub fn inputs(&mut self, event: &WindowEvent, viewport: &Viewport) -> Vec<Input> {
        let mut inputs = Vec::new();
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                self.in_window = Some(Point::new(
                    position.x.floor() as i32,
                    position.y.floor() as i32,
                ));
                inputs.extend(self.movement(viewport));
            }
            WindowEvent::CursorLeft { .. } => {
                self.on_canvas = None;
                inputs.push(Input::Leave);
            }
            WindowEvent::MouseInput { state, button, .. } => {
                // A resize or a scroll moves the canvas under a pointer that stands still.
                inputs.extend(self.movement(viewport));
                inputs.extend(mouse_button(*button).map(if state.is_pressed() {
                    Input::Down
                } else {
                    Input::Up
                }));
            }
            WindowEvent::MouseWheel { delta, .. } => {
                inputs.extend(self.movement(viewport));
                inputs.extend(self.notches(*delta).map(Input::Wheel));
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                let before = std::mem::replace(&mut self.modifiers, modifiers.state());
                let control = if cfg!(target_os = "macos") {
                    ModifiersState::SUPER
                } else {
                    ModifiersState::CONTROL
                };
                for (flag, key) in [
                    (ModifiersState::SHIFT, Key::Shift),
                    (control, Key::Ctrl),
                    (ModifiersState::ALT, Key::Alt),
                ] {
                    match (before.contains(flag), self.modifiers.contains(flag)) {
                        (false, true) => inputs.push(Input::KeyDown(key, None)),
                        (true, false) => inputs.push(Input::KeyUp(key)),
                        _ => {}
                    }
                }
            }
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => {
                let typed = event
                    .text
                    .as_ref()
                    .and_then(|text| text.chars().next())
                    .filter(|typed| !typed.is_control());
                let key = keys::key(&event.logical_key, event.physical_key)
                    .filter(|&key| !event.repeat || keys::repeats(key));
                inputs.extend(key.map(|key| match event.state {
                    ElementState::Pressed => Input::KeyDown(key, typed),
                    ElementState::Released => Input::KeyUp(key),
                }));
            }
            WindowEvent::Focused(false) => {
                self.modifiers = ModifiersState::empty();
                inputs.push(Input::Blur);
            }
            _ => {}
        }
        inputs
    }

    fn movement(&mut self, viewport: &Viewport) -> Option<Input> {
        let at = viewport.to_canvas(self.in_window?);
        (self.on_canvas.replace(at) != Some(at)).then_some(Input::Move(at))
    }

    fn notches(&mut self, delta: MouseScrollDelta) -> Option<i32> {
        self.wheel += match delta {
            MouseScrollDelta::LineDelta(_, lines) => f64::from(lines),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_NOTCH,
        };
        let whole = self.wheel.trunc();
        self.wheel -= whole;
        (whole != 0.0).then_some(whole as i32)
    }
}

fn mouse_button(button: winit::event::MouseButton) -> Option<MouseButton> {
    match button {
        winit::event::MouseButton::Left => Some(MouseButton::Left),
        winit::event::MouseButton::Right => Some(MouseButton::Right),
        winit::event::MouseButton::Middle => Some(MouseButton::Middle),
        _ => None,
    }
}
