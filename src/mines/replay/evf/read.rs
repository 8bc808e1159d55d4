//! Reading EVF.

use jiff::civil::DateTime;

use super::{END, LATEST_VERSION, PAUSE, TRANSCODED};
use crate::mines::replay::cursor::{Cursor, board_size};
use crate::mines::replay::track::{NUMBERED_EVENTS, Track};
use crate::mines::replay::{Fault, Format, Mode, Replay, date, name};
use crate::mines::{Action, Board, Button, EventKind, Grid, Point, Size};

/// The fields that every version starts with.
struct Header {
    version: u8,
    summary: u8,
    size: Size,
    cell_pixels: u8,
    mode: u16,
}

struct Names<'a> {
    program: &'a [u8],
    player: &'a [u8],
    date: Option<DateTime>,
}

/// EVF has no signature, so this asks whether the header makes sense. It lets in the next few
/// versions too, so that they can be refused by name.
pub fn starts(bytes: &[u8]) -> bool {
    const RESERVED_BITS: u8 = 0x07;
    header(&mut Cursor::new(bytes)).is_ok_and(|header| {
        header.version <= LATEST_VERSION + 4
            && header.summary & RESERVED_BITS == 0
            && (header.mode < 256 || header.mode == u16::MAX)
    })
}

pub fn read(bytes: &[u8]) -> Result<Replay, Fault> {
    let mut cursor = Cursor::new(bytes);
    let header = header(&mut cursor)?;
    if header.version > LATEST_VERSION {
        return Err(Fault::Version(header.version.into()));
    }
    let mode = Mode::from_number(header.mode)?;
    let names = match header.version {
        4 => names_of_v4(&mut cursor, header.summary)?,
        older => names_before_v4(&mut cursor, older)?,
    };
    let bits = cursor.take(header.size.area().div_ceil(8))?;
    let board = Board::new(Grid::from_fn(header.size, |pos| {
        let index = header.size.index(pos);
        bits[index / 8] & (0x80 >> (index % 8)) != 0
    }));
    let mut track = Track::new(header.cell_pixels.into());
    match header.version {
        4 => events_of_v4(&mut cursor, &mut track)?,
        _ => events_before_v4(&mut cursor, &mut track)?,
    }
    Ok(Replay {
        // Metasweeper has no question marks, whatever the header says.
        recording: track.finish(board, false),
        player: name::from_bytes(names.player),
        program: name::from_bytes(names.program),
        format: Some(Format::Evf),
        mode,
        date: names.date,
    })
}

fn header(cursor: &mut Cursor) -> Result<Header, Fault> {
    let [version, summary] = cursor.array()?;
    if version >= 3 {
        let _settings = cursor.u8()?;
    }
    let [height, width] = cursor.array()?.map(usize::from);
    let size = board_size(width, height)?;
    let (mines, cell_pixels) = (cursor.u16()?, cursor.u8()?);
    if usize::from(mines) > size.area() || cell_pixels == 0 {
        return Err(cursor.damaged());
    }
    let mode = cursor.u16()?;
    Ok(Header {
        version,
        summary,
        size,
        cell_pixels,
        mode,
    })
}

fn names_before_v4<'a>(cursor: &mut Cursor<'a>, version: u8) -> Result<Names<'a>, Fault> {
    let (_bbbv, _time) = (cursor.u16()?, cursor.u24()?);
    let mut text = || cursor.until(0);
    let (program, player, _contest, _nickname) = (text()?, text()?, text()?, text()?);
    let (start, _end, _country) = (text()?, text()?, text()?);
    if version >= 2 {
        let _device = text()?;
    }
    Ok(Names {
        program,
        player,
        date: date::from_text(start),
    })
}

fn names_of_v4<'a>(cursor: &mut Cursor<'a>, summary: u8) -> Result<Names<'a>, Fault> {
    let (_bbbv, _time, _country) = (cursor.u16()?, cursor.take(4)?, cursor.take(2)?);
    let (start_us, _end) = (u64::from_be_bytes(cursor.array()?), cursor.take(8)?);
    let mut text = || cursor.until(0);
    let program = text()?;
    if summary & TRANSCODED != 0 {
        let (_converter, _encoding) = (text()?, text()?);
    }
    let (player, _contest, _nickname) = (text()?, text()?, text()?);
    let device_bytes = cursor.u16()?;
    cursor.skip(device_bytes.into())?;
    Ok(Names {
        program,
        player,
        date: date::from_unix(start_us / 1_000_000),
    })
}

fn events_before_v4(cursor: &mut Cursor, track: &mut Track) -> Result<(), Fault> {
    loop {
        match cursor.u8()? {
            code @ 1..=12 => {
                let time_ms = cursor.u24()?;
                let at = track.point(cursor.u16()?, cursor.u16()?);
                push_mouse(track, time_ms, at, code)?;
            }
            // The end, with a checksum or without.
            0 => return cursor.skip(32),
            255 => return Ok(()),
            _ => return Err(cursor.damaged()),
        }
    }
}

/// Times and places are steps from the event before.
fn events_of_v4(cursor: &mut Cursor, track: &mut Track) -> Result<(), Fault> {
    for _metric in 0..cursor.u16()? {
        cursor.until(0)?;
    }
    let (mut time_ms, mut x, mut y) = (0_u32, 0, 0);
    loop {
        let code = cursor.u8()?;
        let passed_ms = match code {
            END => break,
            PAUSE => cursor.u16()?,
            _ => cursor.u8()?.into(),
        };
        time_ms = time_ms
            .checked_add(passed_ms.into())
            .ok_or_else(|| cursor.damaged())?;
        match code {
            1..=12 => {
                x += i64::from(cursor.i16()?);
                y += i64::from(cursor.i16()?);
                push_mouse(track, time_ms, track.point(x, y), code)?;
            }
            PAUSE => {}
            // The outcome. It only tells when an unfinished game was given up.
            81..=99 => track.push(time_ms, track.point(x, y), EventKind::Move)?,
            // What a cell shows, which our rules work out for themselves.
            100..=199 => cursor.skip(2)?,
            // A metric's index, and its value as a number or as text.
            200 => cursor.skip(2 + 8)?,
            201 => {
                let (_index, _text) = (cursor.u16()?, cursor.until(0)?);
            }
            _ => return Err(cursor.damaged()),
        }
    }
    let checksum_bytes = cursor.u16()?;
    cursor.skip(checksum_bytes.into())
}

#[inline]
fn push_mouse(track: &mut Track, time_ms: u32, at: Point, code: u8) -> Result<(), Fault> {
    let toggle = |button| match track.holds(button) {
        true => EventKind::Release(button),
        false => EventKind::Press(button),
    };
    let kind = match code {
        8 => EventKind::Act(Action::Flag),
        // "Both buttons" presses whichever is still up.
        9 => {
            push_mouse(track, time_ms, at, 2)?;
            EventKind::Press(Button::Right)
        }
        10 => toggle(Button::Left),
        11 => toggle(Button::Right),
        12 => toggle(Button::Middle),
        _ => NUMBERED_EVENTS[usize::from(code) - 1],
    };
    match kind {
        // Metasweeper ignores the press of a button that it believes to be down.
        EventKind::Press(button) if track.holds(button) => Ok(()),
        _ => track.push(time_ms, at, kind),
    }
}
