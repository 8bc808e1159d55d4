//! One of our own games as a file of every format and version, also those that we only read.
//! The checksums are filler.

use ninemines::mines::replay::{self, Format, Replay};
use ninemines::mines::{Board, Button, Event, EventKind, Recording};

pub const PLAYER: &str = "Ada";

pub struct File {
    pub name: String,
    pub format: Format,
    pub bytes: Vec<u8>,
}

/// `game` must come from `games::classic`.
pub fn all(game: &Recording) -> Vec<File> {
    let replay = Replay {
        player: PLAYER.into(),
        ..game.clone().into()
    };
    let ours = |format| ("ours", format, replay::write(&replay, format).unwrap());
    [
        ("arbiter", Format::Avf, avf(game, Avf::Arbiter)),
        ("old-custom", Format::Avf, avf(game, Avf::OldCustom)),
        ("freesweeper", Format::Avf, avf(game, Avf::FreeSweeper)),
        ("v1", Format::Rmv, rmv(game, 1, 0)),
        ("v2", Format::Rmv, rmv(game, 2, 0)),
        ("0.75", Format::Mvf, plain_mvf(game, false, b"0123456789")),
        ("0.76", Format::Mvf, plain_mvf(game, true, b"0123456789")),
        (
            "0.96",
            Format::Mvf,
            plain_mvf(game, true, b"\0xxxxxxxxxxxxxxxxxxxx\0"),
        ),
        ("0.97", Format::Mvf, shuffled_mvf(game, Some(2005))),
        ("0.97-funny", Format::Mvf, shuffled_mvf(game, Some(2008))),
        ("0.97-patched", Format::Mvf, shuffled_mvf(game, None)),
        ("2006", Format::Mvf, shuffled_mvf(game, Some(2006))),
        ("2007", Format::Mvf, shuffled_mvf(game, Some(2007))),
        ("v0", Format::Evf, old_evf(game, 0)),
        ("v1", Format::Evf, old_evf(game, 1)),
        ("v2", Format::Evf, old_evf(game, 2)),
        ("v3", Format::Evf, old_evf(game, 3)),
        ("v4-transcoded", Format::Evf, transcoded_evf(game)),
        ours(Format::Evf),
        ours(Format::Rawvf),
    ]
    .map(|(name, format, bytes)| File {
        name: format!("{name}.{}", format.extension()),
        format,
        bytes,
    })
    .into()
}

/// The number of the event in EVF and RMV.
fn code(event: &Event) -> u8 {
    match event.kind {
        EventKind::Press(button) => 2 + 2 * button as u8,
        EventKind::Release(button) => 3 + 2 * button as u8,
        _ => 1,
    }
}

fn be16(value: impl TryInto<i32>) -> [u8; 2] {
    (value.try_into().ok().unwrap() as u16).to_be_bytes()
}

fn be24(value: u32) -> [u8; 3] {
    let [_, bytes @ ..] = value.to_be_bytes();
    bytes
}

fn end_ms(game: &Recording) -> u32 {
    game.events.last().unwrap().time_ms
}

#[derive(Clone, Copy, PartialEq)]
enum Avf {
    Arbiter,
    OldCustom,
    FreeSweeper,
}

fn avf(game: &Recording, kind: Avf) -> Vec<u8> {
    let mut out = match kind {
        Avf::Arbiter => vec![52, 1, 2, 3, 4, 3],
        Avf::OldCustom => vec![43, 1, 2, 3, 4, 6, 7, 7, 0, 10],
        Avf::FreeSweeper => vec![0, 8, 0, 0, 0, 3],
    };
    out.extend(game.board.mines().flat_map(|pos| [pos.y + 1, pos.x + 1]));
    out.extend(b"\x05[\x07\x7f\x30");
    out.extend(match kind {
        Avf::OldCustom => b"[3|W8H8M10|4.12:00:00:000|4.12:00:09:000B9T9,00]".as_slice(),
        _ => b"[0|4.3.2021.12:00:00:000|4.12:00:09:000|HS|B9T9.00]",
    });
    out.extend([11, 3, 5, 9, 3]);
    for event in &game.events {
        let kind = [1, 3, 5, 9, 17, 33, 65][usize::from(code(event)) - 1];
        let (x, y, seconds) = (
            be16(event.at.x),
            be16(event.at.y),
            be16(event.time_ms / 1000 + 1),
        );
        let hundredths = (event.time_ms % 1000 / 10) as u8;
        out.extend([
            kind, x[0], seconds[1], x[1], hundredths, y[0], seconds[0], y[1],
        ]);
    }
    out.extend(b"\x01\0\0\0\0\0\0\0\x04\x09\rcs=");
    if kind == Avf::FreeSweeper {
        out.extend(game.events.iter().map(|_| 0x30));
        out.push(b'x');
    }
    out.extend(b"xxxxxxxxxxxxxxxx\r");
    out.extend(
        match kind {
            Avf::Arbiter => format!("RealTime: 8.00\rSkin: 3.1\r{PLAYER}\rA Test 0.52. Copyright"),
            Avf::OldCustom => format!("{PLAYER}<mouse>A mouse\rA Test 0.43"),
            Avf::FreeSweeper => format!("Skin: plain\r{PLAYER}\rA Test 8"),
        }
        .bytes(),
    );
    out
}

/// Version 2 has cells of 32 pixels and short moves. Neither has the first press.
pub fn rmv(game: &Recording, version: u8, mode: u8) -> Vec<u8> {
    let mut events = if version == 1 {
        vec![0, 1, 2, 3, 4]
    } else {
        Vec::new()
    };
    for pair in game.events.windows(2) {
        let (last, event) = (pair[0], pair[1]);
        if version == 2 && event.kind == EventKind::Move {
            let (dx, dy) = (2 * (event.at.x - last.at.x), event.at.y - last.at.y);
            let passed_ms = (event.time_ms - last.time_ms) as u8;
            events.extend([28, passed_ms, (dx << 4 | dy) as u8, 28, 0, dy as u8]);
            continue;
        }
        let (x, y) = match version {
            1 => (event.at.x + 12, event.at.y + 56),
            _ => (event.at.x * 2, event.at.y * 2),
        };
        events.push(code(&event));
        events.extend(
            [
                &be24(event.time_ms)[..],
                &[0],
                &be16(x),
                &be16(y),
                &[9, 0, 0],
            ]
            .concat(),
        );
    }
    events.push(16);
    events.extend(be24(end_ms(game)));

    let program = b"A Test (c)2021".to_vec();
    let player = [b"\0\x02\0\x03", PLAYER.as_bytes()].concat();
    let board = [
        1_614_859_200_u32.to_be_bytes().to_vec(),
        replay::write_mbf(&game.board),
    ]
    .concat();
    let sections = match version {
        1 => [
            b"\nLEVEL:Beginner#\n".into(),
            program,
            player,
            board,
            vec![],
            vec![0, 0, mode, 0],
        ],
        _ => {
            let extensions = b"\0\x01\x03key\x05value".into();
            [
                program,
                player,
                board,
                vec![0, 0],
                vec![0, 0, mode, 0, 9, 0, 32],
                extensions,
            ]
        }
    };
    let mut out = [b"*rmv\0".as_slice(), &[version]].concat();
    out.extend(vec![0; if version == 1 { 4 } else { 6 }]);
    out.extend(sections.iter().flat_map(|section| be16(section.len())));
    out.extend((events.len() as u32).to_be_bytes());
    out.extend(be16(2));
    [out, sections.concat(), events, b"xx".into()].concat()
}

/// Each event with the buttons that are down after it.
fn samples(game: &Recording) -> impl Iterator<Item = (Event, impl Fn(Button) -> u8)> {
    game.events.iter().scan([0; 3], |down, &event| {
        match event.kind {
            EventKind::Press(button) => down[button as usize] = 1,
            EventKind::Release(button) => down[button as usize] = 0,
            _ => {}
        }
        let down = *down;
        Some((event, move |button| down[button as usize]))
    })
}

fn plain_mvf(game: &Recording, has_name: bool, checksum: &[u8]) -> Vec<u8> {
    let time = |ms: u32| [&be16(ms / 1000)[..], &[(ms % 1000 / 10) as u8]].concat();
    let mut out = replay::write_mbf(&game.board);
    out.push(0);
    for (event, down) in samples(game) {
        out.extend(time(event.time_ms));
        out.push(down(Button::Left) | down(Button::Middle) << 1 | down(Button::Right) << 2);
        out.extend([be16(event.at.x), be16(event.at.y)].concat());
    }
    let stale = [0, 0, 0, 5, 0, 9, 0, 9, 0, 0];
    out.extend(stale);
    out.extend(time(end_ms(game)));
    if has_name {
        out.extend(format!("{PLAYER:100}").bytes());
    }
    out.extend(checksum);
    out
}

fn shuffled_mvf(game: &Recording, release: Option<u32>) -> Vec<u8> {
    const KEY: u16 = 1234;
    const DIGITS_OF_KEY: &[u8] = b"159539035578429172656714578808745852964581081938";
    let is_097 = !matches!(release, Some(2006 | 2007));
    let mut out = match release {
        Some(year) => {
            let version = if is_097 {
                "\x11version 0.97 beta"
            } else {
                "\x0e200x release 1"
            };
            format!(
                "\x11Minesweeper Clone\x092004-{year}\x18{:24}{version}xxx",
                ""
            )
            .into_bytes()
        }
        None => vec![0; 7],
    };
    out.extend([3, 4, 7, 229, 12, 0, 0, 1, 1]);
    out.extend(vec![0; if is_097 { 14 } else { 4 }]);
    out.extend([8, 8, 0, 10]);
    out.extend(game.board.mines().flat_map(|pos| [pos.x + 1, pos.y + 1]));
    out.extend(
        [
            &[3],
            PLAYER.as_bytes(),
            &be16(KEY),
            &be24(game.events.len() as u32),
        ]
        .concat(),
    );

    let sample_bytes = if is_097 { 5 } else { 6 };
    let mut places: Vec<usize> = (0..8 * sample_bytes).collect();
    places.sort_by_key(|&place| DIGITS_OF_KEY[place]);
    for (event, down) in samples(game) {
        let (x, y, ms) = (
            event.at.x as u64,
            event.at.y as u64,
            u64::from(event.time_ms),
        );
        let buttons = down(Button::Right) | down(Button::Middle) << 1 | down(Button::Left) << 2;
        let bits = u64::from(buttons)
            | match is_097 {
                true => y << 3 | x << 12 | (ms % 1000 / 10) << 21 | (ms / 1000) << 28,
                false => (y + 32) << 3 | (x + 32) << 14 | ms << 25,
            };
        let stored: u64 = (0..)
            .zip(&places)
            .map(|(bit, place)| (bits >> bit & 1) << place)
            .sum();
        out.extend(&stored.to_le_bytes()[..sample_bytes]);
    }
    out
}

fn evf_board(board: &Board) -> [u8; 8] {
    let bit = |index: usize| 1 << (63 - index);
    board
        .mines()
        .map(|pos| bit(board.size().index(pos)))
        .sum::<u64>()
        .to_be_bytes()
}

/// Version 2 spells a chord's second press "both buttons", and version 3 every event as a toggle.
fn old_evf(game: &Recording, version: u8) -> Vec<u8> {
    let mut out = vec![version, 0x80];
    out.extend((version == 3).then_some(0x80));
    out.extend([8, 8, 0, 10, 16, 0, 0, 0, 9, 0, 0, 0]);
    out.extend(format!("A Test\0{PLAYER}\0\0\x001614859200000000\x000\0XX\0").bytes());
    if version >= 2 {
        out.extend(b"device\0");
    }
    out.extend(evf_board(&game.board));
    for (event, down) in samples(game) {
        out.push(match (version, code(&event)) {
            (2, 4) if down(Button::Left) == 1 => 9,
            (3, code @ 2..) => 9 + code / 2,
            (_, code) => code,
        });
        out.extend(
            [
                &be24(event.time_ms)[..],
                &be16(event.at.x),
                &be16(event.at.y),
            ]
            .concat(),
        );
    }
    out.extend(if version == 0 { vec![255] } else { vec![0; 33] });
    out
}

/// With the optional parts of version 4: a converter's name, metrics and board events.
fn transcoded_evf(game: &Recording) -> Vec<u8> {
    let mut out = vec![
        4, 0x88, 0, 8, 8, 0, 10, 16, 0, 0, 0, 9, 0, 0, 0, 0, b'X', b'X',
    ];
    out.extend([0; 16]);
    out.extend(format!("A Test\0A Converter\0gbk\0{PLAYER}\0\0\0\0\x02id").bytes());
    out.extend(evf_board(&game.board));
    out.extend(b"\0\x02speed\0note\0");
    let (mut last_ms, mut x, mut y) = (0, 0, 0);
    for event in &game.events {
        // Each kind of event takes its share of the time.
        let share = ((event.time_ms - last_ms) / 5) as u8;
        out.extend([110, share, 0, 0]);
        out.extend([200, share, 0x27, 0x10, 0, 0, 0, 0, 0, 0, 0, 0]);
        out.extend([201, share, 0x27, 0x11, b'x', 0]);
        out.extend([255, 0, share, code(event), share]);
        out.extend([be16(event.at.x - x), be16(event.at.y - y)].concat());
        (last_ms, x, y) = (event.time_ms, event.at.x, event.at.y);
    }
    out.extend([82, 0, 0, 0, 1, b'x']);
    out
}
