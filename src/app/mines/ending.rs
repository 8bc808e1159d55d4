//! The end of a game: its figures, and its way into the history.

use crate::app::context::Context;
use crate::app::jobs::{self, Task};
use crate::mines::replay::Replay;
use crate::mines::{Figures, Game};
use crate::store::{Marks, MinesRecord, MinesResult, Mode};

pub struct Ending {
    pub at_ms: u64,
    pub figures: Figures,
    storing: Option<Task<Option<Stored>>>,
    stored: Option<Stored>,
}

#[derive(Clone, Copy)]
struct Stored {
    result: MinesResult,
    is_best_time: bool,
}

impl Ending {
    /// Hands the game to the store, which keeps it even if the ending is dropped.
    pub fn record(game: &Game, mode: Mode, marks: Marks, cx: &mut Context) -> Self {
        let (figures, game) = (Figures::of(game), game.clone());
        let storing = cx.store_dated(move |store, now| {
            let record = MinesRecord::of(&game, mode, marks, now)?;
            let result = record.result;
            let added = store.finish_mines(record);
            let is_best_time = added.is_some_and(|added| added.is_best_time);
            Some(Stored {
                result,
                is_best_time,
            })
        });
        Self {
            at_ms: cx.now_ms,
            figures,
            storing: Some(storing),
            stored: None,
        }
    }

    pub fn poll(&mut self) {
        self.stored = jobs::finished(&mut self.storing).unwrap_or(self.stored);
    }

    pub fn is_best_time(&self) -> bool {
        self.stored.is_some_and(|stored| stored.is_best_time)
    }

    /// Its mode and date are known once the store has had its turn.
    pub fn replay(&self, game: &Game) -> Option<Replay> {
        let recording = game.recording()?;
        Some(match self.stored {
            Some(stored) => stored.result.replay(recording),
            None => recording.into(),
        })
    }
}
