//! The strip beside the board: hints, verdicts and figures, above the buttons that suit the moment.

use super::coach::Advice;
use super::ending::Ending;
use super::{MinesScreen, wording};
use crate::app::context::Context;
use crate::app::text::tr;
use crate::gfx::sprites::{Face, Icon};
use crate::gfx::{Rect, Theme};
use crate::mines::Phase;
use crate::ui::{BUTTON_HEIGHT, Block, Button, Ui};

const GAP: i32 = 3;

impl MinesScreen {
    pub(super) fn show_strip(&mut self, ui: &mut Ui, cx: &mut Context, strip: Rect) {
        let mut rest = Rect {
            h: strip.h - GAP,
            ..strip.inset_by(GAP, 0)
        };
        let lower = rest.cut_bottom(BUTTON_HEIGHT).columns(GAP);
        rest.cut_bottom(GAP);
        let upper = rest.cut_bottom(BUTTON_HEIGHT).columns(GAP);
        rest.cut_bottom(GAP);
        let blocks = self.strip_text(ui.theme, cx);
        ui.document("strip", rest, &blocks, &mut self.strip_scroll);
        self.upper_buttons(ui, cx, upper);
        self.lower_buttons(ui, cx, lower);
    }

    fn upper_buttons(&mut self, ui: &mut Ui, cx: &mut Context, [left, right]: [Rect; 2]) {
        let (phase, live) = (self.round.game().phase(), self.round.is_live());
        if phase.is_over() {
            if Button::new("take-back")
                .enabled(phase == Phase::Lost)
                .show(ui, left)
            {
                self.round.take_back(cx);
            }
            if Button::new("retry").show(ui, right) {
                self.retry(cx);
            }
            return;
        }
        if Button::new("hint")
            .with_icon(Icon::Bulb)
            .enabled(live)
            .show(ui, left)
        {
            self.round.ask_for_hint(cx);
        }
        if Button::new("odds")
            .with_icon(Icon::Percent)
            .enabled(live)
            .latched(self.round.coach.wants_odds())
            .show(ui, right)
        {
            self.round.toggle_odds(cx);
        }
    }

    fn lower_buttons(&mut self, ui: &mut Ui, cx: &mut Context, [left, right]: [Rect; 2]) {
        let phase = self.round.game().phase();
        if phase.is_over() {
            if Button::new("watch").with_icon(Icon::Play).show(ui, left) {
                self.watch_replay(cx);
            }
        } else if self.can_continue() {
            if Button::new("continue").show(ui, left) {
                self.continue_saved(cx);
            }
        } else if Button::new("pause")
            .with_icon(Icon::Pause)
            .enabled(phase == Phase::Playing)
            .latched(self.round.is_paused())
            .show(ui, left)
        {
            self.round.toggle_pause(cx);
        }
        if Button::new("statistics").show(ui, right) {
            self.open_statistics(cx);
        }
    }

    fn strip_text(&self, theme: &Theme, cx: &Context) -> Vec<Block> {
        let round = &self.round;
        let advice = match round.coach.advice() {
            _ if round.is_paused() => Vec::new(),
            Advice::Hint(hint, stage) => wording::hint(round.game(), hint, *stage, cx),
            Advice::Verdict(verdict) => wording::verdict(round.game(), verdict, cx),
            Advice::OnlyMinesLeft => vec![Block::Text(tr!(cx, "hint-only-mines"))],
            Advice::Thinking(_) | Advice::Nothing => Vec::new(),
        };
        let mut blocks = match round.ending() {
            Some(ending) => [
                vec![headline(ending, theme, cx)],
                advice,
                wording::figures(&ending.figures, cx),
            ]
            .concat(),
            None if advice.is_empty() => self.status(cx),
            None => return [vec![Block::Heading(tr!(cx, "hint"))], advice].concat(),
        };
        let notes = [
            (round.marks().assisted, "mark-assisted"),
            (round.marks().paused, "mark-paused"),
        ];
        blocks.extend(
            notes
                .iter()
                .filter(|(applies, _)| *applies)
                .map(|(_, key)| Block::Coloured(tr!(cx, key), theme.faint_ink)),
        );
        blocks
    }

    fn status(&self, cx: &Context) -> Vec<Block> {
        let round = &self.round;
        let kind = round.kind();
        let mut blocks = vec![
            Block::Heading(wording::level(kind.spec, cx)),
            Block::Text(wording::board(kind.spec, cx)),
        ];
        blocks.extend(round.best_ms().map(|best| {
            Block::Figure(
                tr!(cx, "best-time"),
                tr!(cx, "seconds", time = cx.text.seconds(best)),
            )
        }));
        let odds = round.coach.odds();
        let notes = [
            (kind.mode.no_guess, "status-no-guess"),
            (round.face() == Face::Thinking, "status-laying"),
            (round.marked_start().is_some(), "status-start-cell"),
            (self.can_continue(), "saved-game-waits"),
            (odds.is_some_and(|odds| odds.exact), "status-odds"),
            (
                odds.is_some_and(|odds| !odds.exact),
                "status-odds-estimated",
            ),
            (
                round.game().phase() == Phase::Ready
                    && round.game().board().is_none()
                    && round.best_ms().is_none(),
                "status-welcome",
            ),
            (
                round.game().rules() != cx.settings.mines.rules,
                "status-next-game",
            ),
        ];
        blocks.extend(
            notes
                .iter()
                .filter(|(applies, _)| *applies)
                .map(|(_, key)| Block::Text(tr!(cx, key))),
        );
        blocks
    }
}

fn headline(ending: &Ending, theme: &Theme, cx: &Context) -> Block {
    match (ending.figures.won, ending.is_best_time()) {
        (true, true) => Block::Coloured(tr!(cx, "won-best-time"), theme.good),
        (true, false) => Block::Coloured(tr!(cx, "won"), theme.good),
        (false, _) => Block::Coloured(tr!(cx, "lost"), theme.bad),
    }
}
