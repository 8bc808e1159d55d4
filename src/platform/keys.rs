//! From winit's keys to ours, in any keyboard layout.

use winit::keyboard::{Key as Logical, KeyCode, NamedKey, PhysicalKey};

use crate::ui::Key;

/// A Latin letter or a sign counts as what the layout calls it. Any other character, such as a
/// Cyrillic letter or the signs on a French digit row, counts as its place on the keyboard.
pub fn key(logical: &Logical, physical: PhysicalKey) -> Option<Key> {
    let place = match physical {
        PhysicalKey::Code(code) => character_at(code),
        PhysicalKey::Unidentified(_) => None,
    };
    let typed = match logical {
        Logical::Named(named) => return named_key(*named),
        Logical::Character(text) => text.chars().next(),
        _ => None,
    };
    let on_digit = place.is_some_and(|place| place.is_ascii_digit());
    let latin = typed
        .filter(|typed| typed.is_ascii_alphanumeric() || (typed.is_ascii_graphic() && !on_digit));
    latin.or(place).or(typed).map(|character| match character {
        // Plus needs Shift on many layouts, and zooming in should not.
        '=' => Key::Char('+'),
        _ => Key::Char(character.to_ascii_lowercase()),
    })
}

fn named_key(named: NamedKey) -> Option<Key> {
    use NamedKey::*;
    Some(match named {
        Enter => Key::Enter,
        Escape => Key::Escape,
        Space => Key::Space,
        Tab => Key::Tab,
        Backspace => Key::Backspace,
        Delete => Key::Delete,
        ArrowLeft => Key::Left,
        ArrowRight => Key::Right,
        ArrowUp => Key::Up,
        ArrowDown => Key::Down,
        Home => Key::Home,
        End => Key::End,
        PageUp => Key::PageUp,
        PageDown => Key::PageDown,
        _ => Key::F(
            [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12]
                .iter()
                .position(|&key| key == named)? as u8
                + 1,
        ),
    })
}

fn character_at(code: KeyCode) -> Option<char> {
    use KeyCode::*;
    #[rustfmt::skip]
    const ROWS: [(u8, &[KeyCode]); 3] = [
        (b'a', &[KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
                 KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ]),
        (b'0', &[Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]),
        (b'0', &[Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]),
    ];
    match code {
        BracketLeft => Some('['),
        BracketRight => Some(']'),
        Comma => Some(','),
        Period => Some('.'),
        _ => ROWS.iter().find_map(|(first, codes)| {
            Some(char::from(
                first + codes.iter().position(|&known| known == code)? as u8,
            ))
        }),
    }
}

/// Whether holding the key down should repeat it. A held F must not make a flag flicker.
pub fn repeats(key: Key) -> bool {
    key.direction().is_some()
        || matches!(
            key,
            Key::Tab
                | Key::Backspace
                | Key::PageUp
                | Key::PageDown
                | Key::Char('z' | 'y' | ',' | '.')
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortcuts_work_in_other_layouts() {
        let pressed =
            |text: &str, code| key(&Logical::Character(text.into()), PhysicalKey::Code(code));
        assert_eq!(pressed("я", KeyCode::KeyZ), Some(Key::Char('z')), "Russian");
        assert_eq!(pressed("Z", KeyCode::KeyY), Some(Key::Char('z')), "German");
        assert_eq!(
            pressed("(", KeyCode::Digit5),
            Some(Key::Char('5')),
            "French"
        );
        assert_eq!(pressed("7", KeyCode::Numpad7), Some(Key::Char('7')));
    }
}
