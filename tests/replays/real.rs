//! The community's recordings, against figures that were worked out by another program.

use std::fs;
use std::path::PathBuf;

use ninemines::mines::Figures;
use ninemines::mines::replay::{self, Replay};
use serde_json::{Map, Value};

use crate::common::{run, shared};
use crate::round_trip;

fn expected() -> Vec<(PathBuf, Value)> {
    let Some(folder) = shared("mines/replays") else {
        return Vec::new();
    };
    let table: Map<String, Value> =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert!(!table.is_empty());
    table
        .into_iter()
        .map(|(name, figures)| (folder.join(name), figures))
        .collect()
}

pub fn all() -> impl Iterator<Item = Replay> {
    let read = |(path, _)| replay::read(&fs::read(path).unwrap()).unwrap();
    expected().into_iter().map(read)
}

pub fn replay(name: &str) -> Option<Replay> {
    let path = shared("mines/replays")?.join(name);
    Some(replay::read(&fs::read(path).unwrap()).unwrap())
}

#[test]
fn every_recording_plays_to_its_known_figures() {
    for (path, figures) in expected() {
        let outcome = run(&["replay", "info", "--json", "-"], fs::read(&path).unwrap());
        let ours = &outcome.json_lines()[0];
        for (field, value) in figures.as_object().unwrap() {
            assert_eq!(&ours[field], value, "{field} of {path:?}: {ours}");
        }
        assert!(ours["won"] == true || figures["won"] == false, "{path:?}");
    }
}

#[test]
fn old_clone_games_take_the_time_in_their_headers() {
    for (name, time_ms) in [
        ("clone-0.96.mvf", 38_840),
        ("clone-2006-1.mvf", 45_646),
        ("clone-2006-2.mvf", 44_869),
        ("clone-2007-1.mvf", 36_775),
        ("clone-2007-2.mvf", 31_133),
    ] {
        let Some(replay) = replay(name) else { return };
        assert_eq!(
            Figures::of(&replay.recording.played()).time_ms,
            time_ms,
            "{name}"
        );
    }
}

#[test]
fn names_are_decoded_from_any_encoding() {
    for (name, player) in [
        ("beginner-legacy-encoding.avf", "王嘉宁"),
        ("expert-1.rmv", "王嘉宁"),
        ("v3-mode-5.evf", "王嘉宁"),
        ("rmv2-utf8-nonascii.rmv", "aaȑaa Kolar"),
    ] {
        let Some(replay) = replay(name) else { return };
        assert_eq!(replay.player, player);
    }
}

#[test]
fn every_recording_survives_conversion() {
    all().for_each(|replay| round_trip::check(&replay));
}

#[test]
fn half_a_binary_recording_is_called_cut_off() {
    for (path, _) in expected()
        .iter()
        .filter(|(path, _)| path.extension().unwrap() != "rawvf")
    {
        let bytes = fs::read(path).unwrap();
        let error = replay::read(&bytes[..bytes.len() / 2]).unwrap_err();
        assert!(error.to_string().contains("cut off"), "{path:?}: {error}");
    }
}
