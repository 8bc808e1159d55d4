//! The ways in which replay files say when a game was played. A bad date is no date.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

/// From seconds since 1970. Files write 0 when they do not know.
pub fn from_unix(seconds: u64) -> Option<DateTime> {
    let seconds = i64::try_from(seconds).ok().filter(|&seconds| seconds > 0)?;
    Some(Offset::UTC.to_datetime(Timestamp::from_second(seconds).ok()?))
}

pub fn to_unix(date: DateTime) -> Option<u64> {
    let timestamp = Offset::UTC.to_timestamp(date).ok()?;
    timestamp.as_second().try_into().ok()
}

/// From year, month, day, hour, minute and second.
pub fn from_parts(parts: [u64; 6]) -> Option<DateTime> {
    let small = |index: usize| i8::try_from(parts[index]).ok();
    let year = i16::try_from(parts[0]).ok().filter(|&year| year >= 1970)?;
    DateTime::new(
        year,
        small(1)?,
        small(2)?,
        small(3)?,
        small(4)?,
        small(5)?,
        0,
    )
    .ok()
}

/// From `2022-10-18 20:15:35`, Arbiter's `18.10.2022.20:15:35:6606`, or a count of seconds,
/// milliseconds or microseconds since 1970.
pub fn from_text(text: &[u8]) -> Option<DateTime> {
    let numbers: Vec<u64> = str::from_utf8(text)
        .ok()?
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .take(6)
        .collect();
    match numbers[..] {
        [count @ ..100_000_000_000] => from_unix(count),
        [count @ ..100_000_000_000_000] => from_unix(count / 1000),
        [count] => from_unix(count / 1_000_000),
        [year @ 1000..=9999, month, day, hour, minute, second]
        | [day, month, year, hour, minute, second] => {
            from_parts([year, month, day, hour, minute, second])
        }
        _ => None,
    }
}
