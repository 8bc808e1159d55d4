//! When a game ended.

use jiff::tz::Offset;
use jiff::{Timestamp, civil};

/// A point in time, and the offset from UTC that the player's clock had then.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub unix_seconds: i64,
    pub utc_offset_seconds: i32,
}

impl Moment {
    /// What the player's calendar and clock showed.
    pub fn local(self) -> civil::DateTime {
        self.offset().to_datetime(self.timestamp())
    }

    /// As in RFC 3339: `2026-03-14T21:05:09+03:00`.
    pub fn with_offset(self) -> String {
        self.timestamp()
            .display_with_offset(self.offset())
            .to_string()
    }

    fn timestamp(self) -> Timestamp {
        Timestamp::from_second(self.unix_seconds).unwrap_or(Timestamp::UNIX_EPOCH)
    }

    fn offset(self) -> Offset {
        Offset::from_seconds(self.utc_offset_seconds).unwrap_or(Offset::UTC)
    }
}
