//! MVF, from Minesweeper Clone. It holds samples of the mouse's state, not events.
//!
//! There are three layouts. Up to 0.96 a file is a board, plain samples and a trailer. Version
//! 0.97 and the releases of 2006 and 2007 have a header, and shuffle the bits of each sample.

use super::cursor::{CellOrder, Cursor};
use super::track::Track;
use super::{Fault, Format, MAX_EVENTS, Mode, Replay, date, name};
use crate::mines::{Button, CELL_PIXELS, EventKind, Point};

/// The length of the program's name, and its first letter.
const SIGNATURE: &[u8] = b"\x11M";
const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Of097,
    Of2006,
}

#[derive(Clone, Copy, Default)]
struct Sample {
    time_ms: u32,
    at: Point,
    /// In the order of [`BUTTONS`].
    down: [bool; 3],
}

pub fn starts(bytes: &[u8]) -> bool {
    match *bytes {
        // A patched 0.97 wipes the signature. A month, a day and a year from 1792 to 2303 follow.
        [0, 0, _, _, _, _, _, 1..=12, 0..=31, 7 | 8, ..] => true,
        [width @ 8..=30, height @ 8..=30, high, low, ..] => {
            let mines = usize::from(u16::from_be_bytes([high, low]));
            mines < usize::from(width) * usize::from(height) && bytes.len() > 4 + 2 * mines
        }
        _ => bytes.starts_with(SIGNATURE),
    }
}

pub fn read(bytes: &[u8]) -> Result<Replay, Fault> {
    let mut cursor = Cursor::new(bytes);
    if bytes.starts_with(&[0, 0]) {
        cursor.skip(7)?;
        return read_shuffled(cursor, Layout::Of097, "0.97");
    } else if !bytes.starts_with(SIGNATURE) {
        return read_plain(cursor);
    }
    // The copyright notice ends in the year of the release.
    let year = *bytes.get(27).ok_or(Fault::CutOff)?;
    match year {
        b'5' | b'8' => {
            cursor.skip(74)?;
            let mut replay = read_shuffled(cursor, Layout::Of097, "0.97")?;
            // A patch of 2008, "Funny Mode", plays only prepared boards.
            if year == b'8' {
                replay.mode = Mode::Upk;
            }
            Ok(replay)
        }
        b'6' | b'7' => {
            cursor.skip(53)?;
            let version = name::from_bytes(cursor.clone().counted()?);
            cursor.skip(18)?;
            read_shuffled(cursor, Layout::Of2006, &version)
        }
        _ => Err(Fault::Byte(27)),
    }
}

fn read_shuffled(mut cursor: Cursor, layout: Layout, version: &str) -> Result<Replay, Fault> {
    let [month, day] = cursor.array()?.map(u64::from);
    let year = cursor.u16()?.into();
    let [hour, minute, second] = cursor.array()?.map(u64::from);
    let [_level, mode] = cursor.array()?;
    // The time, and in 0.97 also 3BV and the clicks.
    cursor.skip(if layout == Layout::Of097 { 13 } else { 3 })?;
    let question_marks = cursor.u8()? != 0;
    let board = cursor.board(CellOrder::ColumnRowFrom1)?;
    let player = name::from_bytes(cursor.counted()?);

    let sample_bytes = if layout == Layout::Of097 { 5 } else { 6 };
    let sources = bit_sources(cursor.u16()?, sample_bytes);
    let count = cursor.u24()? as usize;
    if count > MAX_EVENTS {
        return Err(Fault::TooManyEvents);
    }
    let samples = cursor.take(count * sample_bytes)?.chunks(sample_bytes);
    let track = track_of(samples.map(|bytes| unpack(unshuffle(bytes, &sources), layout)))?;
    Ok(Replay {
        recording: track.finish(board, question_marks),
        player,
        program: format!("Minesweeper Clone {version}"),
        format: Some(Format::Mvf),
        mode: match mode {
            0 | 1 => Mode::Classic,
            2 => Mode::Density,
            3 => Mode::Upk,
            _ => Mode::Cheat,
        },
        date: date::from_parts([year, month, day, hour, minute, second]),
    })
}

/// For each bit of a sample, the stored bit that holds it. The key gives a decimal digit to every
/// stored bit, and the bits are taken in the order of their digits.
fn bit_sources(key: u16, sample_bytes: usize) -> Vec<usize> {
    let root = f64::from(key).sqrt();
    let shifted = (f64::from(key) + 1000.0).sqrt();
    let (nested, shifted_nested) = ((root + 1000.0).sqrt(), (shifted + 1000.0).sqrt());
    let fractions = [
        (nested + 1000.0).cos(),
        shifted.sqrt().sin(),
        nested.cos(),
        (root.sqrt() + 1000.0).sin(),
        shifted_nested.cos(),
        shifted_nested.sin(),
    ];
    let eight_digits = |fraction: &f64| {
        let digits = format!("{:08}", (fraction.abs() * 1e8).round() as u32);
        digits.into_bytes().into_iter().take(8)
    };
    let digits: Vec<u8> = fractions.iter().flat_map(eight_digits).collect();
    let mut sources: Vec<usize> = (0..8 * sample_bytes).collect();
    sources.sort_by_key(|&bit| digits[bit]);
    sources
}

fn unshuffle(bytes: &[u8], sources: &[usize]) -> u64 {
    let stored = bytes
        .iter()
        .rfold(0, |bits, &byte| bits << 8 | u64::from(byte));
    sources
        .iter()
        .rfold(0, |bits, source| bits << 1 | (stored >> source & 1))
}

fn unpack(mut bits: u64, layout: Layout) -> Sample {
    let mut take = |count: u32| {
        let field = bits & ((1 << count) - 1);
        bits >>= count;
        field as i32
    };
    let [right, middle, left] = [(); 3].map(|()| take(1) == 1);
    let (y, x, time_ms) = match layout {
        Layout::Of097 => (take(9), take(9), take(7) * 10 + take(10) * 1000),
        Layout::Of2006 => (take(11) - 32, take(11) - 32, take(22)),
    };
    Sample {
        time_ms: time_ms as u32,
        at: Point { x, y },
        down: [left, right, middle],
    }
}

fn read_plain(mut cursor: Cursor) -> Result<Replay, Fault> {
    let board = cursor.board(CellOrder::ColumnRowFrom0)?;
    let question_marks = cursor.u8()? != 0;
    let (version, name_bytes, checksum_bytes) = trailer(cursor.rest()).ok_or(Fault::CutOff)?;
    let body_bytes = cursor
        .rest()
        .len()
        .checked_sub(3 + name_bytes + checksum_bytes);
    let (records, _) = cursor
        .take(body_bytes.ok_or(Fault::CutOff)?)?
        .as_chunks::<8>();
    let end_ms = plain_time_ms(cursor.array()?);
    let player = name::from_bytes(cursor.take(name_bytes)?);

    let mut samples: Vec<Sample> = Vec::new();
    for &[high, low, hundredths, buttons, x_high, x_low, y_high, y_low] in records {
        // The high byte of the seconds is not documented, so only a game that needs it trusts it.
        let high = if end_ms < 256_000 { 0 } else { high };
        let time_ms = plain_time_ms([high, low, hundredths]);
        // No count says where the samples end, and stale bytes follow them.
        if !(samples.last().map_or(0, |last| last.time_ms)..=end_ms).contains(&time_ms) {
            break;
        } else if samples.len() == MAX_EVENTS {
            return Err(Fault::TooManyEvents);
        }
        samples.push(Sample {
            time_ms,
            at: Point {
                x: i16::from_be_bytes([x_high, x_low]).into(),
                y: i16::from_be_bytes([y_high, y_low]).into(),
            },
            down: [1, 4, 2].map(|bit| buttons & bit != 0),
        });
    }
    // The release that ended the game may be missing.
    let released = samples.last().map(|&last| Sample {
        down: [false; 3],
        ..last
    });
    let recording = track_of(samples.into_iter().chain(released))?.finish(board, question_marks);
    // With no lengths to check, only the game's end shows that the file is whole.
    if !recording.played().phase().is_over() {
        return Err(Fault::CutOff);
    }
    Ok(Replay {
        recording,
        player,
        program: format!("Minesweeper Clone {version}"),
        format: Some(Format::Mvf),
        mode: Mode::Classic,
        date: None,
    })
}

/// The version, and the lengths of its name and checksum, which only the file's end reveals.
fn trailer(bytes: &[u8]) -> Option<(&'static str, usize, usize)> {
    if let Some([0, .., 0]) = bytes.last_chunk::<22>() {
        return Some(("0.8 to 0.96", 100, 22));
    }
    let (before, checksum) = bytes.split_last_chunk::<10>()?;
    if !checksum[9].is_ascii_digit() || checksum.iter().any(u8::is_ascii_control) {
        None
    } else if before.ends_with(b"   ") {
        Some(("0.76", 100, 10))
    } else {
        Some(("0.75 or earlier", 0, 10))
    }
}

fn plain_time_ms([high, low, hundredths]: [u8; 3]) -> u32 {
    u32::from(u16::from_be_bytes([high, low])) * 1000 + u32::from(hundredths) * 10
}

/// The events between each sample and the next: the move, then presses, then releases.
fn track_of(samples: impl Iterator<Item = Sample>) -> Result<Track, Fault> {
    let mut track = Track::new(CELL_PIXELS as u16);
    let mut last_at = None;
    for Sample { time_ms, at, down } in samples {
        if last_at.replace(at) != Some(at) {
            track.push(time_ms, at, EventKind::Move)?;
        }
        for (button, down) in BUTTONS.into_iter().zip(down) {
            if down && !track.holds(button) {
                track.push(time_ms, at, EventKind::Press(button))?;
            }
        }
        for (button, down) in BUTTONS.into_iter().zip(down) {
            if !down && track.holds(button) {
                track.push(time_ms, at, EventKind::Release(button))?;
            }
        }
    }
    Ok(track)
}
