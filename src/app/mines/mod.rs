//! The Minesweeper screen. Its panel, tiles, overlays and wording also serve the replay screen.

mod coach;
mod controls;
mod difficulty;
mod ending;
mod laying;
mod menu;
mod offer;
pub mod overlay;
pub mod panel;
mod round;
mod sharing;
mod sounds;
mod strip;
pub mod tiles;
pub mod wording;

use serde_json::{Value, json};

use super::context::Context;
use super::screen::Screen;
use crate::gfx::{Point, Rect, Size};
use crate::mines::{Board, Phase, Pos, Recording, Spec};
use crate::store::{MinesSave, Saved};
use crate::ui::{Menus, Scroll, Ui};
use controls::Controls;
use offer::Offer;
use panel::Panel;
use round::Round;
pub use sounds::cue;

/// What the next game will be.
struct Setup {
    spec: Spec,
    no_guess: bool,
    /// A board from the command line, which every restart brings back.
    fixed: Option<Board>,
}

pub struct MinesScreen {
    setup: Setup,
    round: Round,
    offer: Offer,
    controls: Controls,
    strip_scroll: Scroll,
    /// Where the panel was last shown.
    panel: Panel,
}

impl MinesScreen {
    pub fn new(cx: &mut Context) -> Self {
        let setup = Setup {
            spec: cx.settings.mines.spec(),
            no_guess: cx.settings.mines.no_guess,
            fixed: None,
        };
        let mut controls = Controls::default();
        controls.fit(setup.spec.size(), None);
        Self {
            round: Round::new(setup.spec, setup.no_guess, cx),
            offer: Offer::look(cx),
            controls,
            strip_scroll: Scroll::default(),
            panel: Panel::new(setup.spec.size(), Point::default()),
            setup,
        }
    }

    pub fn choose_difficulty(&mut self, cx: &mut Context) {
        let offer = if self.round.game().phase() == Phase::Playing {
            Offer::default()
        } else {
            self.offer.share(cx)
        };
        let dialog = difficulty::Difficulty::new(self.setup.spec, self.setup.no_guess, offer, cx);
        cx.open_dialog(dialog);
    }

    pub fn start(&mut self, spec: Spec, no_guess: bool, cx: &mut Context) {
        self.setup = Setup {
            spec,
            no_guess,
            fixed: None,
        };
        self.deal(cx);
    }

    pub fn start_fixed_board(&mut self, board: Board, cx: &mut Context) {
        self.setup = Setup {
            spec: board.spec(),
            no_guess: false,
            fixed: Some(board),
        };
        self.deal(cx);
    }

    /// Plays a known board once, with its start cell marked.
    pub fn start_known_board(&mut self, board: Board, start: Option<Pos>, cx: &mut Context) {
        self.round.abandon(cx);
        let round = Round::on_board(board, start, cx);
        self.take_over(round);
    }

    /// Goes on from the first `played` events of a replay, with the clock at `clock_ms`.
    pub fn play_on(
        &mut self,
        recording: &Recording,
        played: usize,
        clock_ms: u32,
        cx: &mut Context,
    ) {
        self.round.abandon(cx);
        let round = Round::handed_over(recording, played, clock_ms, cx);
        self.take_over(round);
    }

    /// Whether the saved game can be picked up without ending one in progress.
    fn can_continue(&self) -> bool {
        self.offer.is_there() && self.round.game().phase() != Phase::Playing
    }

    fn continue_saved(&mut self, cx: &mut Context) {
        if let Some(saved) = self.offer.take() {
            self.resume(saved, cx);
        }
    }

    fn resume(&mut self, saved: Saved<MinesSave>, cx: &mut Context) {
        self.round.abandon(cx);
        self.setup = Setup {
            spec: saved.save.recording.board.spec(),
            no_guess: saved.save.mode.no_guess,
            fixed: None,
        };
        self.offer = Offer::default();
        let round = Round::resumed(saved, cx);
        self.take_over(round);
    }

    fn restart(&mut self, cx: &mut Context) {
        self.controls.note_restart(cx.now_ms);
        self.deal(cx);
    }

    fn deal(&mut self, cx: &mut Context) {
        self.round.abandon(cx);
        let round = match &self.setup.fixed {
            Some(board) => Round::on_board(board.clone(), None, cx),
            None => Round::new(self.setup.spec, self.setup.no_guess, cx),
        };
        self.take_over(round);
    }

    fn retry(&mut self, cx: &mut Context) {
        if let Some(board) = self.round.game().board().cloned() {
            let mode = self.round.kind().mode;
            self.start_known_board(board, self.round.start(), cx);
            self.round.keep_mode(mode);
        }
    }

    fn take_over(&mut self, round: Round) {
        let spec = round.game().spec();
        if spec != self.setup.spec {
            // A board with no safe cell can be shown, but is no pattern for further games.
            let pattern = if spec.safe_cells() > 0 {
                spec
            } else {
                self.setup.spec
            };
            self.setup = Setup {
                spec: pattern,
                no_guess: false,
                fixed: None,
            };
        }
        self.controls.fit(spec.size(), round.marked_start());
        self.strip_scroll = Scroll::default();
        self.round = round;
    }

    fn draw(&self, ui: &mut Ui, cx: &mut Context) {
        let (round, panel) = (&self.round, self.panel);
        let game = round.game();
        let elapsed_ms = round.elapsed_ms(cx);
        panel.draw(ui, game, elapsed_ms);
        panel.draw_smiley(ui, round.face(), self.controls.smiley_is_down());
        if round.is_paused() {
            return overlay::curtain(ui, &panel);
        }
        let animating = tiles::draw(
            ui,
            &panel,
            game,
            round.marked_start(),
            round.since_end_ms(cx),
            cx,
        );
        if let Some(odds) = round.coach.odds() {
            overlay::odds(ui, &panel, game, odds);
        }
        if let Some((hint, stage)) = round
            .coach
            .on_board()
            .filter(|_| cx.settings.mines.show_strip && !animating)
        {
            overlay::hint(ui, &panel, game, hint, stage);
        }
        if let Some(pos) = self.controls.cursor().filter(|_| !game.phase().is_over()) {
            overlay::cursor(ui, &panel, pos);
        }
    }
}

impl Screen for MinesScreen {
    fn name(&self) -> &'static str {
        "mines"
    }

    fn size(&self, cx: &Context) -> Size {
        let panel = Panel::size(self.round.game().spec().size());
        Size::new(
            panel.w
                + if cx.settings.mines.show_strip {
                    panel::STRIP_WIDTH
                } else {
                    0
                },
            panel.h,
        )
    }

    fn menus(&mut self, menus: &mut Menus, cx: &mut Context) {
        self.declare_menus(menus, cx);
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, mut area: Rect) {
        let strip = area.cut_right(if cx.settings.mines.show_strip {
            panel::STRIP_WIDTH
        } else {
            0
        });
        self.panel = Panel::centred(self.round.game().spec().size(), area);
        self.finish_drag(ui, cx);
        if !strip.is_empty() {
            self.show_strip(ui, cx, strip);
        }
        self.handle_smiley(ui, cx);
        self.handle_board(ui, cx, strip);
        // A button may have started a game of another size.
        self.panel = Panel::centred(self.round.game().spec().size(), area);
        self.draw(ui, cx);
        if self.round.game().phase() == Phase::Playing && !self.round.is_paused() {
            cx.wake_in(u64::from(1000 - self.round.elapsed_ms(cx) % 1000));
        }
    }

    fn poll(&mut self, cx: &mut Context) {
        self.offer.poll();
        self.round.poll(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.release_buttons(cx);
        self.round.pause(cx);
    }

    fn cell_centre(&self, x: i32, y: i32) -> Option<Point> {
        Some(
            self.panel
                .cell(self.round.game().spec().size().pos(x, y)?)
                .centre(),
        )
    }

    fn state(&self, cx: &Context) -> Value {
        let round = &self.round;
        let mut state = tiles::state(round.game(), round.is_paused());
        state["time_ms"] = json!(round.elapsed_ms(cx));
        state["paused"] = json!(round.is_paused());
        state["assisted"] = json!(round.marks().assisted);
        state
    }
}
