//! The variants of each format, and files that are cut off, foreign or past a limit.

use ninemines::mines::replay::{self, Content, Fault, Format, MAX_EVENTS, MAX_FILE_BYTES};
use ninemines::mines::replay::{Mode, Replay, ReplayError};
use ninemines::mines::{Clicks, Figures};

use crate::{files, games};

fn figures(replay: &Replay) -> Figures {
    Figures::of(&replay.recording.played())
}

fn fault(bytes: impl AsRef<[u8]>) -> Fault {
    match replay::read(bytes.as_ref()) {
        Err(ReplayError::Unreadable { fault, .. }) => fault,
        other => panic!("{other:?}"),
    }
}

/// Three cells in a row, with a mine in the middle.
fn rawvf(header: &str, events: &str) -> String {
    format!("Width: 3\nHeight: 1\nMines: 1\n{header}\nBoard:\n0*0\nEvents:\n{events}")
}

const WIN: &str = "0.00 lc (8 8)\n0.00 lr (8 8)\n1.20 lc (40 8)\n1.25 lr (40 8)\n";

#[test]
fn every_format_and_version_gives_the_same_game() {
    for seed in 0..20 {
        let game = games::classic(seed);
        for file in files::all(&game) {
            let name = &file.name;
            let replay =
                replay::read(&file.bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
            assert_eq!(replay.format, Some(file.format), "{name}");
            assert_eq!(replay.recording.board, game.board, "{name}");
            assert_eq!(
                figures(&replay),
                Figures::of(&game.played()),
                "{name}, seed {seed}"
            );
            assert!(
                replay.player == files::PLAYER || name == "0.75.mvf",
                "{name}: {}",
                replay.player
            );
            assert_eq!(replay.mode == Mode::Upk, name == "0.97-funny.mvf", "{name}");
            assert!(
                replay
                    .date
                    .is_none_or(|date| date.to_string() == "2021-03-04T12:00:00"),
                "{name}"
            );
        }
    }
}

#[test]
fn every_truncation_is_refused_unless_the_game_is_whole() {
    let game = games::classic(1);
    let whole = Figures::of(&game.played());
    for file in files::all(&game) {
        for length in 0..file.bytes.len() {
            let (start, name) = (&file.bytes[..length], &file.name);
            match replay::read(start) {
                Ok(replay) => assert_eq!(figures(&replay), whole, "{name} at {length}"),
                Err(ReplayError::Unreadable { format, fault }) => {
                    assert_eq!(
                        (format, fault),
                        (file.format, Fault::CutOff),
                        "{name} at {length}"
                    );
                }
                Err(error) => assert!(length <= 24, "{name} at {length}: {error}"),
            }
            for format in [
                Format::Avf,
                Format::Evf,
                Format::Mvf,
                Format::Rawvf,
                Format::Rmv,
            ] {
                let is_read = replay::read_as(start, format).is_ok();
                assert!(
                    !is_read || format == file.format,
                    "{name} at {length} as {format}"
                );
            }
        }
    }
}

#[test]
fn foreign_files_are_told_apart() {
    assert_eq!(replay::read(b""), Err(ReplayError::Empty));
    assert_eq!(replay::read(b".*.\n...\n"), Err(ReplayError::OnlyABoard));
    assert_eq!(
        replay::read(&[8, 8, 0, 1, 2, 3]),
        Err(ReplayError::OnlyABoard)
    );
    for bytes in [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10".as_slice(),
        b"PK\x03\x04\x14\0\0\0\x08\0",
        b"\0\0\0\x18ftypmp42\0\0\0\0",
        b"Dear diary: today I won.\n",
        b"* a list\n* of things\n",
        &[0; 500],
        &[255; 500],
    ] {
        assert_eq!(Content::of(bytes), Content::Unknown, "{bytes:?}");
        assert_eq!(replay::read(bytes), Err(ReplayError::Foreign));
    }
}

#[test]
fn limits_are_refused_by_name() {
    assert_eq!(
        replay::read(&vec![0; MAX_FILE_BYTES + 1]),
        Err(ReplayError::TooLarge)
    );
    assert_eq!(
        fault("Width: 256\nHeight: 9\nMines: 1\nBoard:\n0\n"),
        Fault::BoardSize(256, 9)
    );
    let mut evf = replay::write(&games::classic(0).into(), Format::Evf).unwrap();
    evf.truncate(evf.len() - 3);
    evf.extend([1, 0, 0, 0, 0, 0].repeat(MAX_EVENTS));
    assert_eq!(fault(&evf), Fault::TooManyEvents);
    evf[0] = 5;
    assert_eq!(fault(&evf), Fault::Version(5));
    assert_eq!(fault(b"*rmv\0\x03"), Fault::Version(3));
}

#[test]
fn modes_with_other_rules_are_named() {
    let game = games::classic(0);
    assert_eq!(
        replay::read(&files::rmv(&game, 2, 4)).unwrap().mode,
        Mode::Win7
    );
    for (bytes, name) in [
        (files::rmv(&game, 2, 12), "flag recursive"),
        (files::rmv(&game, 2, 99), "mode 99"),
        (rawvf("Level: Marathon", WIN).into(), "marathon"),
        (rawvf("SuperFlag: On", WIN).into(), "SuperFlag"),
        // The player survives a mine.
        (
            rawvf(
                "Mode: Cheat",
                &format!("0.0 lc (24 8)\n0.0 lr (24 8)\n{WIN}"),
            )
            .into(),
            "cheat",
        ),
    ] {
        assert_eq!(fault(bytes), Fault::Mode(name.into()));
    }
    assert_eq!(
        replay::read(rawvf("Mode: Cheat", WIN).as_bytes())
            .unwrap()
            .mode,
        Mode::Cheat
    );
}

#[test]
fn rawvf_is_read_as_its_writers_vary_it() {
    let clean = rawvf("", WIN);
    let expected = figures(&replay::read(clean.as_bytes()).unwrap());
    assert_eq!((expected.won, expected.time_ms), (true, 1250));
    let utf16 = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        utf16,
        format!("\u{feff}{}", clean.replace('\n', " \r\n\r\n")).into_bytes(),
        clean.to_uppercase().into(),
        clean.replace('.', ",").into(),
        clean.replace("Events:\n", "").into(),
        clean.replace("0.00 lc", "-0.35 lc").into(),
        clean
            .replace(
                "0.00 lc (8 8)",
                "0.000 start\nnumber1 1 1\n0.00 sx 4\n0.00 mt",
            )
            .into(),
        clean.replace(" (40 8)", " 3 1 (40 8) (l)").into(),
        rawvf("SquareSize: 64", &WIN.replace("(40 8)", "(191 63)")).into(),
        format!("Board:\n0*0\nEvents:\n{WIN}1.25 won").into(),
    ] {
        let text = String::from_utf8_lossy(&bytes);
        let replay = replay::read(&bytes).unwrap_or_else(|error| panic!("{error}: {text}"));
        assert_eq!(figures(&replay), expected, "{text}");
    }
}

#[test]
fn rawvf_options_change_the_rules() {
    let clicks =
        |header, events| figures(&replay::read(rawvf(header, events).as_bytes()).unwrap()).clicks;
    let twice =
        "0.0 lc (8 8)\n0.0 lr (8 8)\n0.1 lc (8 8)\n0.1 lr (8 8)\n0.2 sc (8 8)\n0.2 lr (8 8)";
    assert_eq!(
        clicks("", twice),
        Clicks {
            left: 2,
            right: 0,
            double: 1
        }
    );
    assert_eq!(
        clicks("SuperClick: On", twice),
        Clicks {
            left: 1,
            right: 0,
            double: 2
        }
    );
    let unflag = "0.0 rc (8 8)\n0.0 rr (8 8)\n0.0 mt\n0.0 rc (8 8)\n0.0 rr (8 8)";
    assert!(matches!(fault(rawvf("", unflag)), Fault::Mode(_)));
}

#[test]
fn a_damaged_line_is_named() {
    assert_eq!(
        fault(rawvf("", &WIN.replace("1.20 lc", "1.20 zz"))),
        Fault::Line(10)
    );
    assert_eq!(fault(rawvf("", WIN).replace("0*0", "0*")), Fault::Line(6));
    assert_eq!(fault(rawvf("SquareSize: 0", WIN)), Fault::Line(4));
}

#[test]
fn bad_boards_name_their_cause() {
    for (bytes, cause) in [
        (b"".as_slice(), "no board found"),
        (b"..*\n.x.\n", "line 2: 'x'"),
        (b"0.*\n...\n", "line 1: '0'"),
        (b"..*\n..\n", "line 2: this row has 2 cells"),
        (&[9, 9, 0, 2, 1, 1], "cut off"),
        (&[9, 9, 0, 1, 9, 0], "damaged at byte 5"),
        (&[9, 9, 0, 2, 1, 1, 1, 1], "damaged at byte 7"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10", "not a board"),
    ] {
        let error = replay::read_board(bytes).unwrap_err().to_string();
        assert!(error.contains(cause), "{bytes:?}: {error}");
    }
}
