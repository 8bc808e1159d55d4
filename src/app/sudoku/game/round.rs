//! One live game: its clock and sounds, checking it, saving it and recording its end.

use super::Exercise;
use super::coach::Coach;
use crate::app::autosave::Autosave;
use crate::app::clock::Clock;
use crate::app::context::{Context, Cue};
use crate::app::jobs::{self, Task};
use crate::app::sudoku::overlay::Stage;
use crate::store::{Saved, SudokuRecord, SudokuSave};
use crate::sudoku::logic::{self, Grade, Hint};
use crate::sudoku::play::{Game, Move};

/// An answer to the player, which stands until the next edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Checked,
    NoMistake,
    WentBack,
    /// A hint has removed candidates that the player had not noted.
    RuledOut,
}

pub struct Ending {
    pub at_ms: u64,
    pub is_best_time: bool,
    recorded: Option<Task<bool>>,
}

pub struct Round {
    game: Game,
    /// A game with an exercise is practice, which is neither saved nor recorded.
    exercise: Option<Exercise>,
    pub quick_check: bool,
    clock: Clock,
    paused: bool,
    remark: Option<Remark>,
    coach: Coach,
    grade: Option<Grade>,
    grading: Option<Task<Grade>>,
    ending: Option<Ending>,
    /// The second, the number of moves and the switch that the latest save stands for.
    autosave: Autosave<(u32, usize, bool)>,
}

impl Round {
    fn of(game: Game) -> Self {
        Self {
            game,
            exercise: None,
            quick_check: false,
            clock: Clock::stopped_at(0),
            paused: false,
            remark: None,
            coach: Coach::default(),
            grade: None,
            grading: None,
            ending: None,
            autosave: Autosave::default(),
        }
    }

    pub fn new(game: Game, cx: &mut Context) -> Self {
        let givens = *game.givens();
        let grades = [Grade::Easy, Grade::Normal, Grade::Hard];
        let grade = game.level().map(|level| grades[level as usize]);
        let rate = || cx.compute(move |_| logic::rate(&givens).grade());
        Self {
            grade,
            grading: grade.is_none().then(rate),
            ..Self::of(game)
        }
    }

    pub fn resumed(Saved { id, save }: Saved<SudokuSave>, cx: &mut Context) -> Self {
        cx.store(move |store| store.resume_sudoku(id));
        Self {
            quick_check: save.quick_check,
            clock: Clock::stopped_at(save.clock_ms),
            ..Self::new(save.game, cx)
        }
    }

    pub fn practice(game: Game, exercise: Exercise) -> Self {
        Self {
            exercise: Some(exercise),
            ..Self::of(game)
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn hint(&self) -> Option<(&Hint, Stage)> {
        self.coach.shown()
    }

    pub fn elapsed_ms(&self, cx: &Context) -> u32 {
        self.clock.read(cx.now_ms)
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether the grid takes moves.
    pub fn is_live(&self) -> bool {
        !self.paused && !self.game.is_solved()
    }

    /// Whether entries are marked right or wrong.
    pub fn shows_verdicts(&self) -> bool {
        self.quick_check || self.remark == Some(Remark::Checked)
    }

    /// `None` while the count would give the solution away.
    pub fn shown_mistakes(&self) -> Option<usize> {
        (self.quick_check || self.game.is_solved()).then(|| self.game.mistakes().len())
    }

    /// Called while the game is on the screen, so that one dealt out of sight loses no time.
    pub fn run_clock(&mut self, cx: &mut Context) {
        if self.is_live() && self.exercise.is_none() {
            self.clock.start(cx.now_ms);
            cx.wake_in(u64::from(1000 - self.elapsed_ms(cx) % 1000));
        }
    }

    /// Says whether the move changed anything. Its sound never depends on its being right.
    pub fn play(&mut self, action: Move, cx: &mut Context) -> bool {
        let cue = match action {
            Move::Enter(..) | Move::Redo | Move::ApplyHint { .. } => Cue::Open,
            Move::ToggleNote(..) => Cue::Flag,
            Move::FillNotes => Cue::Flood,
            _ => Cue::Unflag,
        };
        if !self.is_live() || !self.game.play(self.elapsed_ms(cx), action) {
            return false;
        }
        (self.remark, self.coach) = (None, Coach::default());
        if let Some(exercise) = &mut self.exercise {
            exercise.follow(&self.game);
        }
        if self.game.is_solved() {
            self.finish(cx);
        } else {
            cx.sound(cue);
        }
        true
    }

    fn finish(&mut self, cx: &mut Context) {
        cx.sound(Cue::Win);
        self.clock.stop(cx.now_ms);
        self.ending = Some(Ending {
            at_ms: cx.now_ms,
            is_best_time: false,
            recorded: self.exercise.is_none().then(|| self.record(cx)),
        });
    }

    /// The task says whether the game beat the best time of its level.
    fn record(&self, cx: &mut Context) -> Task<bool> {
        let game = self.game.clone();
        cx.store_dated(move |store, now| {
            let record = SudokuRecord::of(&game, now);
            let mut levels = store.sudoku_summary().levels.into_iter();
            let times = levels.find(|times| record.level.is_some() && times.level == record.level);
            let best_ms = times.and_then(|times| times.best_ms);
            store.finish_sudoku(record);
            !record.hinted && best_ms.is_some_and(|best_ms| record.time_ms < best_ms)
        })
    }

    pub fn check(&mut self) {
        self.dismiss_hint();
        self.remark = Some(Remark::Checked);
    }

    pub fn back_to_first_mistake(&mut self, cx: &mut Context) {
        self.dismiss_hint();
        self.remark = Some(if self.play(Move::BackToFirstMistake, cx) {
            Remark::WentBack
        } else {
            Remark::NoMistake
        });
    }

    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        self.game.play(self.elapsed_ms(cx), Move::SeeHint);
        self.coach.next_stage(&self.game, cx);
    }

    pub fn can_apply_hint(&self) -> bool {
        self.is_live() && matches!(self.hint(), Some((_, Stage::Conclusion)))
    }

    pub fn apply_hint(&mut self, cx: &mut Context) {
        let before = (*self.game.grid(), *self.game.notes());
        if let Some(action) = self.coach.conclusion(cx)
            && self.play(action, cx)
            && before == (*self.game.grid(), *self.game.notes())
        {
            self.remark = Some(Remark::RuledOut);
        }
    }

    pub fn dismiss_hint(&mut self) {
        self.coach = Coach::default();
    }

    pub fn pause(&mut self, cx: &mut Context) {
        if self.is_live() && self.exercise.is_none() {
            self.clock.stop(cx.now_ms);
            self.paused = true;
            self.save(cx);
        }
    }

    pub fn resume(&mut self) {
        self.paused = false;
    }

    pub fn toggle_pause(&mut self, cx: &mut Context) {
        if self.paused {
            self.resume();
        } else {
            self.pause(cx);
        }
    }

    pub fn poll(&mut self, cx: &mut Context) {
        self.coach.poll();
        self.grade = jobs::finished(&mut self.grading).or(self.grade);
        if let Some(ending) = &mut self.ending {
            ending.is_best_time |= jobs::finished(&mut ending.recorded).unwrap_or(false);
        }
        let wanted = self.exercise.is_none() && !self.game.is_solved();
        if wanted && self.autosave.is_due(self.progress(cx)) {
            self.save(cx);
        }
    }

    fn progress(&self, cx: &Context) -> (u32, usize, bool) {
        let second = self.elapsed_ms(cx) / 1000;
        (second, self.game.log().len(), self.quick_check)
    }

    fn save(&mut self, cx: &mut Context) {
        let save = SudokuSave {
            game: self.game.clone(),
            clock_ms: self.elapsed_ms(cx),
            quick_check: self.quick_check,
        };
        let saving = cx.store(move |store| store.save_sudoku(&save));
        self.autosave.begun(self.progress(cx), saving);
    }
}
