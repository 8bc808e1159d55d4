//! Our EVF files, as the format's own library reads them.

use std::fs;
use std::process::{Command, Stdio};

use ninemines::mines::replay::{self, Format, Replay};
use ninemines::mines::{Effect, Figures, Game, Phase, Recording};

use crate::{games, real};

#[test]
#[ignore = "needs ms_toollib from PyPI"]
fn ms_toollib_agrees_on_our_evf() {
    let made_up = (0..2000)
        .map(games::wild)
        .filter(|game| game.played().phase() != Phase::Ready);
    let replays: Vec<Replay> = real::all().chain(made_up.map(Replay::from)).collect();
    let folder = tempfile::tempdir().unwrap();
    let mut ours = Vec::new();
    for (index, replay) in replays.iter().enumerate() {
        let bytes = replay::write(replay, Format::Evf).unwrap();
        let Figures {
            won,
            time_ms,
            bbbv,
            bbbv_solved,
            openings,
            islands,
            clicks,
        } = Figures::of(&replay::read(&bytes).unwrap().recording.played());
        ours.push([
            won.into(),
            time_ms,
            bbbv,
            bbbv_solved,
            openings,
            islands,
            clicks.left,
            clicks.right,
            clicks.double,
        ]);
        fs::write(folder.path().join(format!("{index}.evf")), bytes).unwrap();
    }

    let output = Command::new("python3")
        .arg(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/replays/peer.py"
        ))
        .arg(folder.path())
        .arg(ours.len().to_string())
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    let theirs = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<[u32; 9]>();
    let theirs: Vec<_> = theirs.map(Result::unwrap).collect();
    assert_eq!(theirs.len(), ours.len());
    for (index, (ours, mut theirs)) in ours.into_iter().zip(theirs).enumerate() {
        // ms_toollib can count an opening twice when a flag has split it.
        if flags_an_empty_cell(&replays[index].recording) {
            theirs[3] = theirs[3].min(ours[3]);
        }
        assert_eq!(ours, theirs, "game {index}");
    }
}

fn flags_an_empty_cell(recording: &Recording) -> bool {
    let mut game = Game::with_board(recording.board.clone(), recording.rules);
    let clicks = recording
        .events
        .iter()
        .filter_map(|&event| game.apply(event));
    let mut flags = clicks.filter(|click| click.effect == Effect::Flagged);
    flags.any(|click| click.pos.is_some_and(|pos| recording.board.is_empty(pos)))
}
