//! Writing RAWVF.

use std::fmt;

use super::MOUSE_EVENTS;
use crate::mines::replay::plain::{self, QuestionMarks};
use crate::mines::replay::{Replay, WriteError, name};
use crate::mines::{CELL_PIXELS, Figures, Game, Phase, Recording, Spec};

pub fn write(replay: &Replay) -> Result<Vec<u8>, WriteError> {
    let recording = plain::recording(&replay.recording, QuestionMarks::Keep)?;
    let game = recording.played();
    let text = Text {
        replay,
        recording,
        game,
    };
    Ok(text.to_string().into_bytes())
}

struct Text<'a> {
    replay: &'a Replay,
    recording: Recording,
    /// The recording, played to its end.
    game: Game,
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.header(f)?;
        let rows = self.recording.board.to_string().replace('.', "0");
        write!(f, "Board:\n{rows}Events:\n")?;
        self.events(f)
    }
}

impl Text<'_> {
    fn header(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (spec, figures) = (self.game.spec(), Figures::of(&self.game));
        writeln!(f, "RawVF_Version: Rev6.1")?;
        writeln!(f, "Program: Nine Mines")?;
        writeln!(f, "Version: {}", env!("CARGO_PKG_VERSION"))?;
        writeln!(f, "Player: {}", name::clean(&self.replay.player))?;
        if let Some(date) = self.replay.date {
            writeln!(f, "Timestamp: {date:.0}")?;
        }
        writeln!(f, "Level: {}", level(spec))?;
        writeln!(f, "Width: {}", spec.size().width())?;
        writeln!(f, "Height: {}", spec.size().height())?;
        writeln!(f, "Mines: {}", spec.mines())?;
        let marks = if self.recording.rules.question_marks {
            "On"
        } else {
            "Off"
        };
        writeln!(f, "Marks: {marks}")?;
        writeln!(f, "Time: {}", Seconds(figures.time_ms.into()))?;
        writeln!(f, "BBBV: {}", figures.bbbv)?;
        match self.game.phase() {
            Phase::Won => writeln!(f, "Status: won")?,
            Phase::Lost => writeln!(f, "Status: lost")?,
            Phase::Ready | Phase::Playing => {}
        }
        writeln!(f, "Mode: {}", name::clean(self.replay.mode.name()))
    }

    /// Times are those of the timer, so they are negative before the first opening.
    fn events(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let start_ms = i64::from(self.game.started_ms().unwrap_or(0));
        for event in &self.recording.events {
            let Some((word, _)) = MOUSE_EVENTS.iter().find(|(_, kind)| *kind == event.kind) else {
                continue;
            };
            let time = Seconds(i64::from(event.time_ms) - start_ms);
            let (x, y) = (event.at.x, event.at.y);
            let [column, row] = [x, y].map(|pixels| pixels.div_euclid(CELL_PIXELS) + 1);
            writeln!(f, "{time} {word} {column} {row} ({x} {y})")?;
        }
        Ok(())
    }
}

/// The format's Beginner is 8x8, so ours is a custom board there.
fn level(spec: Spec) -> &'static str {
    match (spec.size().width(), spec.size().height(), spec.mines()) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    }
}

/// Milliseconds, shown as seconds.
struct Seconds(i64);

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        write!(
            f,
            "{sign}{}.{:03}",
            self.0.abs() / 1000,
            self.0.abs() % 1000
        )
    }
}
