//! Choosing a move.

use super::{Odds, odds};
use crate::base::cancel::Cancel;
use crate::mines::{Board, Field, FirstClick, Phase, Pos, Position, Size};

/// The cell to open next, which may carry a flag. `None` if only mines are left, or on cancel.
pub fn best_move(_position: &Position, odds: &Odds, cancel: &Cancel) -> Option<Pos> {
    let cells = odds
        .chance
        .iter()
        .filter_map(|(pos, chance)| Some((pos, (*chance)?)));
    let (pos, risk) = cells.min_by(|a, b| a.1.total_cmp(&b.1))?;
    (risk < 1.0 && !cancel.is_cancelled()).then_some(pos)
}

/// Plays a board from `start` to its end.
pub fn bot_wins(board: &Board, start: Pos) -> bool {
    let (mut field, cancel) = (Field::new(board.spec()), Cancel::default());
    let mut next = Some(start);
    while let Some(pos) = next.filter(|_| !field.phase().is_over()) {
        field.open(board, pos);
        field.flag_rest_if_cleared();
        let position = field.position();
        next = odds(&position, &cancel)
            .ok()
            .and_then(|odds| best_move(&position, &odds, &cancel));
    }
    field.phase() == Phase::Won
}

/// Where the bot starts. A corner is the likeliest cell to be empty; where that is promised
/// anyway, a cell a little way in opens more.
pub fn bot_start(size: Size, first_click: FirstClick) -> Pos {
    let inset = |side: usize| match first_click {
        FirstClick::Safe => 0,
        FirstClick::Opening => ((side - 1) / 2).min(3) as u8,
    };
    Pos::new(inset(size.width()), inset(size.height()))
}
