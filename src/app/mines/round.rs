//! One live game: the rules with a clock, a coach and a save around them.

use super::coach::Coach;
use super::ending::Ending;
use super::laying::{self, Laying};
use super::{cue, panel};
use crate::app::autosave::Autosave;
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::jobs::{self, Task};
use crate::gfx::sprites::Face;
use crate::mines::replay::Replay;
use crate::mines::{
    Board, Cell, Click, Effect, Event, EventKind, FirstClick, Game, Phase, Point, Pos, Recording,
    Spec,
};
use crate::store::{Kind, Marks, MinesSave, Mode, Saved};

const ASSISTED: Marks = Marks {
    assisted: true,
    paused: false,
};

pub struct Round {
    game: Game,
    mode: Mode,
    marks: Marks,
    start: Option<Pos>,
    clock: Clock,
    laying: Option<Laying>,
    ending: Option<Ending>,
    /// The second and the number of moves that the latest save stands for.
    autosave: Autosave<(u32, u32)>,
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
            autosave: Autosave::default(),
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
        let (game, start) = (recording.played_until(played), recording.start());
        let mut round = Self::of(game, mode(false, cx), ASSISTED, start, clock_ms, cx);
        round.cancel_buttons(cx);
        round
    }

    pub fn resumed(Saved { id, save }: Saved<MinesSave>, cx: &mut Context) -> Self {
        cx.store(move |store| store.resume_mines(id));
        let game = save.recording.played();
        let mut round = Self::of(game, save.mode, save.marks, save.start, save.clock_ms, cx);
        round.marks.paused = true;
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
        self.ending.as_ref()?.replay(&self.game)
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
        let cells = self.game.field().cells().values();
        self.laying.is_none() && cells.iter().all(|&cell| cell == Cell::Closed)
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
                self.laying = Some(Laying::begin(spec, start, event, cx));
                return;
            }
            let board = Board::random(spec, start, self.mode.first_click, &mut cx.random);
            self.game.lay(board);
        }
        let click = self.game.apply(event);
        if let Some(click) = click.filter(|click| click.effect != Effect::Nothing) {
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
            self.ending = Some(Ending::record(&self.game, self.mode, self.marks, cx));
        }
    }

    /// A game that is left in the middle goes into the history as a loss.
    pub fn abandon(&mut self, cx: &mut Context) {
        if self.game.phase() == Phase::Playing {
            Ending::record(&self.game, self.mode, self.marks, cx);
        }
    }

    pub fn take_back(&mut self, cx: &mut Context) {
        if self.game.phase() == Phase::Lost
            && let Some(game) = self.game.taken_back()
        {
            let clock_ms = self.game.latest_ms();
            *self = Self::of(game, self.mode, self.marks, self.start, clock_ms, cx);
            self.marks.assisted = true;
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
            ending.poll();
        }
        self.finish_laying(cx);
        if self.game.phase() == Phase::Playing && self.autosave.is_due(self.progress(cx)) {
            self.save(cx);
        }
    }

    fn finish_laying(&mut self, cx: &mut Context) {
        let Some(laying) = &self.laying else { return };
        let (click, Some(outcome)) = (laying.click, laying.board.take()) else {
            return;
        };
        self.laying = None;
        if let Ok(board) = outcome {
            self.game.lay(board);
            self.play(click.kind, click.at, cx);
        } else {
            self.cancel_buttons(cx);
            laying::offer_ordinary_board(self.game.spec(), click, cx);
        }
    }

    fn progress(&self, cx: &Context) -> (u32, u32) {
        (self.elapsed_ms(cx) / 1000, self.game.clicks().total())
    }

    fn save(&mut self, cx: &mut Context) {
        if let Some(recording) = self.game.recording() {
            let save = MinesSave {
                recording,
                clock_ms: self.clock.read(cx.now_ms),
                mode: self.mode,
                start: self.start,
                marks: self.marks,
            };
            let saving = cx.store(move |store| store.save_mines(&save));
            self.autosave.begun(self.progress(cx), saving);
        }
    }
}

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
