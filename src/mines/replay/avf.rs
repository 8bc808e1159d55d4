//! AVF, from Minesweeper Arbiter and FreeSweeper.
//!
//! The parts are: version and level, the mines, `[level|start|end|B3bvTtime]`, events of eight
//! bytes, and lines of text after `cs=`. Check digits of varying length lie between them, so each
//! part has to be searched for.

use super::cursor::{CellOrder, Cursor, board_size, find};
use super::track::Track;
use super::{Fault, Format, Mode, Replay, date, name};
use crate::mines::{Board, Button, CELL_PIXELS, EventKind, Size};

const FREESWEEPER: u8 = 0;
const QUESTION_MARKS_ON: u8 = 17;
/// The summary in brackets starts within this many bytes after the mines.
const MAX_CHECK_BYTES: usize = 256;
/// The checksum after `cs=`, with its line end.
const CHECKSUM_BYTES: usize = 17;

struct Header<'a> {
    version: u8,
    board: Board,
    question_marks: bool,
    summary: &'a [u8],
}

/// Whether the file starts with a likely version and level, even if it ends there.
pub fn starts(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [35..=60, _, _, _, _, 3..=6, ..] | [FREESWEEPER, 1..=20, _, _, _, 3..=6, ..]
    )
}

pub fn has_header(bytes: &[u8]) -> bool {
    header(&mut Cursor::new(bytes)).is_ok()
}

pub fn read(bytes: &[u8]) -> Result<Replay, Fault> {
    let mut cursor = Cursor::new(bytes);
    let header = header(&mut cursor)?;
    cursor.skip(first_event(cursor.rest(), header.board.size())?)?;

    let mut events = cursor.clone();
    let mut count = 0;
    while Record(cursor.array()?).time_ms().is_some() {
        count += 1;
    }
    cursor.skip(find(cursor.rest(), b"cs=").ok_or(Fault::CutOff)? + 3)?;
    // Events count hundredths of a second. FreeSweeper adds the thousandths here.
    let is_freesweeper = header.version == FREESWEEPER;
    let thousandths = cursor.take(if is_freesweeper { count } else { 0 })?;
    cursor.skip(CHECKSUM_BYTES)?;
    if is_freesweeper {
        cursor.until(b'\r')?;
    }
    let (player, program) = names(&mut cursor)?;

    let mut track = Track::new(CELL_PIXELS as u16);
    for index in 0..count {
        let record = Record(events.array()?);
        let kind = record.kind().ok_or_else(|| events.damaged())?;
        let extra_ms = thousandths.get(index).map_or(0, |byte| byte & 0x0f);
        let time_ms = record.time_ms().unwrap_or(0) + u32::from(extra_ms);
        track.push(time_ms, track.point(record.x(), record.y()), kind)?;
    }
    let mut fields = header.summary.split(|&byte| byte == b'|');
    Ok(Replay {
        recording: track.finish(header.board, header.question_marks),
        player,
        program,
        format: Some(Format::Avf),
        mode: Mode::Classic,
        date: fields
            .find(|field| field.contains(&b':'))
            .and_then(date::from_text),
    })
}

fn header<'a>(cursor: &mut Cursor<'a>) -> Result<Header<'a>, Fault> {
    let [version, _, _, _, _, level] = cursor.array()?;
    let (width, height, mines) = match level {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => {
            let [last_x, last_y] = cursor.array()?.map(usize::from);
            (last_x + 1, last_y + 1, cursor.u16()?)
        }
        _ => return Err(cursor.damaged()),
    };
    let board = cursor.mines(board_size(width, height)?, mines, CellOrder::RowColumnFrom1)?;

    // The check digits can hold a stray bracket, so the whole opening must match.
    let ahead = &cursor.rest()[..cursor.rest().len().min(MAX_CHECK_BYTES)];
    let opens_summary = |bytes: &[u8]| matches!(bytes, [_, _, b'[', b'0'..=b'3', b'|']);
    match ahead.windows(5).position(opens_summary) {
        Some(offset) => cursor.skip(offset)?,
        None if ahead.len() < MAX_CHECK_BYTES => return Err(Fault::CutOff),
        None => return Err(cursor.damaged()),
    }
    let [marks, _length] = cursor.array()?;
    Ok(Header {
        version,
        board,
        question_marks: marks == QUESTION_MARKS_ON,
        summary: cursor.until(b']')?,
    })
}

/// Where the events start: at a record of the first second, near the board, with another after it.
fn first_event(bytes: &[u8], size: Size) -> Result<usize, Fault> {
    let reach = (size.width() as i32 * CELL_PIXELS).max(512);
    let starts_events = |pair: &[u8]| {
        let (&[first, second], _) = pair.as_chunks() else {
            return false;
        };
        let (first, second) = (Record(first), Record(second));
        first.kind().is_some()
            && first.time_ms().is_some_and(|time_ms| time_ms < 1000)
            && (0..reach).contains(&first.x().into())
            && second.kind().is_some()
    };
    bytes
        .windows(16)
        .position(starts_events)
        .ok_or(Fault::CutOff)
}

/// The player and the program. Before version 0.47 no other lines precede them.
fn names(cursor: &mut Cursor) -> Result<(String, String), Fault> {
    let mut player = cursor.until(b'\r')?;
    while player.starts_with(b"RealTime:") || player.starts_with(b"Skin:") {
        player = cursor.until(b'\r')?;
    }
    let player = &player[..find(player, b"<mouse>").unwrap_or(player.len())];
    let has_version = cursor.rest().iter().any(u8::is_ascii_digit);
    if !has_version {
        return Err(Fault::CutOff);
    }
    Ok((name::from_bytes(player), name::of_program(cursor.rest())))
}

/// One event, with the bytes of its fields interleaved.
struct Record([u8; 8]);

impl Record {
    fn kind(&self) -> Option<EventKind> {
        Some(match self.0[0] {
            1 => EventKind::Move,
            3 => EventKind::Press(Button::Left),
            11 => EventKind::ShiftPress,
            5 | 21 => EventKind::Release(Button::Left),
            9 => EventKind::Press(Button::Right),
            17 | 145 => EventKind::Release(Button::Right),
            33 => EventKind::Press(Button::Middle),
            65 | 193 => EventKind::Release(Button::Middle),
            _ => return None,
        })
    }

    /// Seconds count from 1, as on the classic timer. Second 0 marks the end of the events.
    fn time_ms(&self) -> Option<u32> {
        let seconds = u16::from_be_bytes([self.0[6], self.0[2]]).checked_sub(1)?;
        Some(u32::from(seconds) * 1000 + u32::from(self.0[4]) * 10)
    }

    fn x(&self) -> i16 {
        i16::from_be_bytes([self.0[1], self.0[3]])
    }

    fn y(&self) -> i16 {
        i16::from_be_bytes([self.0[5], self.0[7]])
    }
}
