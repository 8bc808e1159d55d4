//! RAWVF, the community's text format: `Key: value` lines, `Board:` and its rows, then events
//! such as `1.250 lc 3 2 (40 24)`.

mod header;
mod read;
mod write;

pub use header::starts;
pub use read::read;
pub use write::write;

use crate::mines::{Button, EventKind};

const MOUSE_EVENTS: [(&str, EventKind); 8] = [
    ("mv", EventKind::Move),
    ("lc", EventKind::Press(Button::Left)),
    ("lr", EventKind::Release(Button::Left)),
    ("rc", EventKind::Press(Button::Right)),
    ("rr", EventKind::Release(Button::Right)),
    ("mc", EventKind::Press(Button::Middle)),
    ("mr", EventKind::Release(Button::Middle)),
    ("sc", EventKind::ShiftPress),
];

/// Seconds with a sign and a fraction, as milliseconds.
fn parse_ms(text: &str) -> Option<i64> {
    let seconds: f64 = match text.contains(',') {
        true => text.replace(',', ".").parse().ok()?,
        false => text.parse().ok()?,
    };
    (seconds.abs() * 1000.0 <= u32::MAX.into()).then(|| (seconds * 1000.0).round() as i64)
}
