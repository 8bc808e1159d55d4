//! One live game: its clock and sounds, laying its mines, saving it and recording its end.

use super::coach::Coach;
use super::panel;
use crate::app::clock::Clock;
use crate::app::context::{Context, Cue};
use crate::app::dialogs::Message;
use crate::app::jobs::{self, Task};
use crate::app::text::tr;
use crate::gfx::sprites::Face;
use crate::mines::replay::Replay;
use crate::mines::solver::{self, NoGuessError};
use crate::mines::{
    Action, Board, Cell, Click, Effect, Event, EventKind, Figures, FirstClick, Game, Phase, Point,
    Pos, Recording, Spec,
};
use crate::store::{Kind, Marks, MinesRecord, MinesResult, MinesSave, Mode, Saved};

/// A first click that waits for its no-guess board.
struct Laying {
    click: Event,
    board: Task<Result<Board, NoGuessError>>,
}

pub struct Ending {
    at_ms: u64,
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
    pub fn is_best_time(&self) -> bool {
        self.stored.is_some_and(|stored| stored.is_best_time)
    }
}

pub struct Round {
    game: Game,
    mode: Mode,
    marks: Marks,
    start: Option<Pos>,
    clock: Clock,
    laying: Option<Laying>,
    ending: Option<Ending>,
    /// The second and the number of moves that the latest save stands for.
    saved: Option<(u32, u32)>,
    saving: Option<Task<bool>>,
    best_ms: Option<u32>,
    asking_best: Option<Task<Option<u32>>>,
    pub coach: Coach,
}

impl Round {
    fn of(
        game: Game,
        mode: Mode,
        marks: Marks,
        start: Option<Pos>,
        clock_ms: u32,
        cx: &mut Context,
    ) -> Self {
        let kind = Kind {
            spec: game.spec(),
            mode,
        };
        let mut clock = Clock::stopped_at(clock_ms);
        clock.start(cx.now_ms);
        Self {
            game,
            mode,
            marks,
            start,
            clock,
            laying: None,
            ending: None,
            saved: None,
            saving: None,
            best_ms: None,
            asking_best: Some(cx.store(move |store| store.mines_best_ms(kind))),
            coach: Coach::default(),
        }
    }

    pub fn new(spec: Spec, no_guess: bool, cx: &mut Context) -> Self {
        let game = Game::new(spec, cx.settings.mines.rules);
        Self::of(game, mode(no_guess, cx), Marks::default(), None, 0, cx)
    }

    pub fn on_board(board: Board, start: Option<Pos>, cx: &mut Context) -> Self {
        let game = Game::with_board(board, cx.settings.mines.rules);
        Self::of(game, mode(false, cx), ASSISTED, start, 0, cx)
    }

    pub fn handed_over(
        recording: &Recording,
        played: usize,
        clock_ms: u32,
        cx: &mut Context,
    ) -> Self {
        let start = first_opened(recording);
        let game = Game::replayed(
            recording.board.clone(),
            recording.rules,
            &recording.events[..played],
        );
        let mut round = Self::of(game, mode(false, cx), ASSISTED, start, clock_ms, cx);
        round.cancel_buttons(cx);
        round
    }

    pub fn resumed(Saved { id, save }: Saved<MinesSave>, cx: &mut Context) -> Self {
        cx.store(move |store| store.resume_mines(id));
        let game = Game::replayed(
            save.recording.board,
            save.recording.rules,
            &save.recording.events,
        );
        let mut round = Self::of(
            game,
            save.mode,
            Marks {
                paused: true,
                ..save.marks
            },
            save.start,
            save.clock_ms,
            cx,
        );
        round.cancel_buttons(cx);
        round
    }

    /// Files a retried board with the games of the mode that it came from.
    pub fn keep_mode(&mut self, mode: Mode) {
        self.mode = mode;
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn kind(&self) -> Kind {
        Kind {
            spec: self.game.spec(),
            mode: self.mode,
        }
    }

    pub fn marks(&self) -> Marks {
        self.marks
    }

    pub fn start(&self) -> Option<Pos> {
        self.start
    }

    /// The start cell of a known board, until play begins.
    pub fn marked_start(&self) -> Option<Pos> {
        self.start.filter(|_| self.game.phase() == Phase::Ready)
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// The replay of a game that is over.
    pub fn replay(&self) -> Option<Replay> {
        let recording = self.game.recording()?;
        Some(match self.ending.as_ref()?.stored {
            Some(stored) => stored.result.replay(recording),
            None => recording.into(),
        })
    }

    pub fn best_ms(&self) -> Option<u32> {
        self.best_ms
    }

    pub fn since_end_ms(&self, cx: &Context) -> Option<u64> {
        self.ending.as_ref().map(|ending| cx.now_ms - ending.at_ms)
    }

    pub fn elapsed_ms(&self, cx: &Context) -> u32 {
        self.game.elapsed_ms(self.clock.read(cx.now_ms))
    }

    pub fn is_paused(&self) -> bool {
        !self.clock.is_running()
    }

    pub fn is_untouched(&self) -> bool {
        self.laying.is_none()
            && self
                .game
                .field()
                .cells()
                .values()
                .iter()
                .all(|&cell| cell == Cell::Closed)
    }

    pub fn face(&self) -> Face {
        match self.laying {
            Some(_) => Face::Thinking,
            None if self.is_paused() => Face::Asleep,
            None => panel::face(&self.game),
        }
    }

    /// Whether the board takes moves and the coach gives advice.
    pub fn is_live(&self) -> bool {
        !self.game.phase().is_over() && !self.is_paused() && self.laying.is_none()
    }

    pub fn play(&mut self, kind: EventKind, at: Point, cx: &mut Context) {
        if !self.is_live() {
            return;
        }
        let event = Event {
            time_ms: self.clock.read(cx.now_ms),
            at,
            kind,
        };
        if let Some(start) = self.game.first_opening(event) {
            let spec = self.game.spec();
            if self.mode.no_guess {
                let mut random = cx.fork_random();
                let board = cx.compute(move |cancel| {
                    solver::no_guess_board(spec, start, &mut random, cancel)
                });
                self.laying = Some(Laying {
                    click: event,
                    board,
                });
                return;
            }
            self.game.lay(Board::random(
                spec,
                start,
                self.mode.first_click,
                &mut cx.random,
            ));
        }
        if let Some(click) = self
            .game
            .apply(event)
            .filter(|click| click.effect != Effect::Nothing)
        {
            self.after_move(click, cx);
        }
    }

    pub fn cancel_buttons(&mut self, cx: &mut Context) {
        self.play(EventKind::Cancel, self.game.pointer_at(), cx);
    }

    fn after_move(&mut self, click: Click, cx: &mut Context) {
        let phase = self.game.phase();
        if phase != Phase::Ready {
            self.start = self.start.or(click.pos);
        }
        cx.sound(cue(click, phase));
        self.coach.follow(&self.game, click, cx);
        if phase.is_over() {
            let storing = Some(self.record(cx));
            self.ending = Some(Ending {
                at_ms: cx.now_ms,
                figures: Figures::of(&self.game),
                storing,
                stored: None,
            });
        }
    }

    fn record(&self, cx: &mut Context) -> Task<Option<Stored>> {
        let (game, mode, marks) = (self.game.clone(), self.mode, self.marks);
        cx.store_dated(move |store, now| {
            let record = MinesRecord::of(&game, mode, marks, now)?;
            let result = record.result;
            let is_best_time = store
                .finish_mines(record)
                .is_some_and(|added| added.is_best_time);
            Some(Stored {
                result,
                is_best_time,
            })
        })
    }

    /// A game that is left in the middle goes into the history as a loss.
    pub fn abandon(&mut self, cx: &mut Context) {
        if self.game.phase() == Phase::Playing {
            self.record(cx);
        }
    }

    pub fn take_back(&mut self, cx: &mut Context) {
        if let Some(game) = self
            .game
            .taken_back()
            .filter(|_| self.game.phase() == Phase::Lost)
        {
            *self = Self::of(
                game,
                self.mode,
                Marks {
                    assisted: true,
                    ..self.marks
                },
                self.start,
                self.game.latest_ms(),
                cx,
            );
        }
    }

    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        self.marks.assisted = true;
        cx.settings.mines.show_strip = true;
        self.coach.next_hint(&self.game, self.marked_start(), cx);
    }

    pub fn toggle_odds(&mut self, cx: &mut Context) {
        self.marks.assisted = true;
        self.coach.toggle_odds(&self.game, cx);
    }

    pub fn pause(&mut self, cx: &mut Context) {
        if self.game.phase() == Phase::Playing && !self.is_paused() {
            self.cancel_buttons(cx);
            self.clock.stop(cx.now_ms);
            self.marks.paused = true;
            self.save(cx);
        }
    }

    pub fn toggle_pause(&mut self, cx: &mut Context) {
        if self.is_paused() {
            self.clock.start(cx.now_ms)
        } else {
            self.pause(cx)
        }
    }

    /// Takes on changed options, if the game so far would have gone the same way under them.
    pub fn adopt_options(&mut self, cx: &Context) {
        let mut game = Game::new(self.game.spec(), cx.settings.mines.rules);
        match self.game.board() {
            Some(board) => game.lay(board.clone()),
            None => self.mode = mode(self.mode.no_guess, cx),
        }
        for &event in self.game.log() {
            game.apply(event);
        }
        if game.field() == self.game.field() {
            self.game = game;
        }
    }

    pub fn poll(&mut self, cx: &mut Context) {
        self.coach.poll();
        self.best_ms = jobs::finished(&mut self.asking_best).unwrap_or(self.best_ms);
        if let Some(ending) = &mut self.ending {
            ending.stored = jobs::finished(&mut ending.storing).unwrap_or(ending.stored);
        }
        if let Some((outcome, click)) = self
            .laying
            .as_ref()
            .and_then(|laying| Some((laying.board.take()?, laying.click)))
        {
            self.laying = None;
            self.lay(outcome, click, cx);
        }
        // One save at a time, so that a slow disk cannot build up a queue.
        jobs::finished(&mut self.saving);
        if self.game.phase() == Phase::Playing
            && self.saving.is_none()
            && self.saved != Some(self.progress(cx))
        {
            self.save(cx);
        }
    }

    fn lay(&mut self, outcome: Result<Board, NoGuessError>, click: Event, cx: &mut Context) {
        if let Ok(board) = outcome {
            self.game.lay(board);
            return self.play(click.kind, click.at, cx);
        }
        self.cancel_buttons(cx);
        let spec = self.game.spec();
        cx.open_dialog(Message::question(
            "too-crowded",
            tr!(cx, "too-crowded-text"),
            "ordinary-board",
            move |screens, cx| {
                screens.mines.start(spec, false, cx);
                screens
                    .mines
                    .round
                    .play(EventKind::Act(Action::Open), click.at, cx);
            },
        ));
    }

    fn progress(&self, cx: &Context) -> (u32, u32) {
        (self.elapsed_ms(cx) / 1000, self.game.clicks().total())
    }

    fn save(&mut self, cx: &mut Context) {
        self.saved = Some(self.progress(cx));
        if let Some(recording) = self.game.recording() {
            let save = MinesSave {
                recording,
                clock_ms: self.clock.read(cx.now_ms),
                mode: self.mode,
                start: self.start,
                marks: self.marks,
            };
            self.saving = Some(cx.store(move |store| store.save_mines(&save)));
        }
    }
}

const ASSISTED: Marks = Marks {
    assisted: true,
    paused: false,
};

/// A no-guess board always starts with an opening, whatever the option says.
fn mode(no_guess: bool, cx: &Context) -> Mode {
    Mode {
        first_click: if no_guess {
            FirstClick::Opening
        } else {
            cx.settings.mines.first_click
        },
        no_guess,
    }
}

fn first_opened(recording: &Recording) -> Option<Pos> {
    let mut again = Game::with_board(recording.board.clone(), recording.rules);
    recording
        .events
        .iter()
        .filter_map(|&event| again.apply(event))
        .find(|click| matches!(click.effect, Effect::Opened(_)))?
        .pos
}

/// The sound of a click that changed the field and left the game in `phase`.
pub fn cue(click: Click, phase: Phase) -> Cue {
    match (phase, click.effect) {
        (Phase::Lost, _) => Cue::Explosion,
        (Phase::Won, _) => Cue::Win,
        (_, Effect::Flagged) => Cue::Flag,
        (_, Effect::Unflagged) => Cue::Unflag,
        _ if click.action == Action::Chord => Cue::Chord,
        (_, Effect::Opened(1)) => Cue::Open,
        _ => Cue::Flood,
    }
}
