//! Slow and plain ways to the truth, and positions to try them on.

use ninemines::base::cancel::Cancel;
use ninemines::base::random::Random;
use ninemines::mines::solver::{Odds, Positions, odds};
use ninemines::mines::{Board, Field, FirstClick, Grid, Pos, Position, Seen, Spec};
use rand::RngExt;

pub fn parse(text: &str) -> Position {
    Positions::new(text.replace(' ', "\n").as_bytes())
        .next()
        .unwrap()
        .unwrap()
}

pub fn odds_of(position: &Position) -> Odds {
    odds(position, &Cancel::default()).unwrap()
}

pub fn is_hidden(position: &Position, pos: Pos) -> bool {
    !matches!(position.cells[pos], Seen::Open(_))
}

pub fn bit(position: &Position, pos: Pos) -> u64 {
    1 << position.size().index(pos)
}

/// Every layout that fits, as a bit for each cell. For boards of at most 64 cells.
pub fn layouts(position: &Position) -> Vec<u64> {
    let size = position.size();
    let hidden = size.positions().filter(|&pos| is_hidden(position, pos));
    let mut layouts = vec![0u64];
    for pos in hidden {
        let short = layouts
            .iter()
            .filter(|layout| (layout.count_ones() as usize) < position.mines);
        layouts.extend(
            short
                .map(|layout| layout | bit(position, pos))
                .collect::<Vec<_>>(),
        );
    }
    layouts.retain(|layout| layout.count_ones() as usize == position.mines);
    for (pos, seen) in position.cells.iter() {
        if let Seen::Open(number) = *seen {
            let around: u64 = size.neighbours(pos).map(|near| bit(position, near)).sum();
            layouts.retain(|layout| (layout & around).count_ones() == u32::from(number));
        }
    }
    layouts
}

/// The board with the cells open that `shown` picks among the safe ones, without any flood.
pub fn showing(board: &Board, mut shown: impl FnMut(Pos) -> bool) -> Position {
    let seen = |pos| match !board.is_mine(pos) && shown(pos) {
        true => Seen::Open(board.number(pos)),
        false => Seen::Hidden,
    };
    Position {
        cells: Grid::from_fn(board.size(), seen),
        mines: board.spec().mines(),
    }
}

pub fn random_board(width: usize, height: usize, mines: usize, random: &mut Random) -> Board {
    let spec = Spec::new(width, height, mines).unwrap();
    Board::random(spec, Pos::new(0, 0), FirstClick::Safe, random)
}

/// A position of at most 20 cells, with some of them open.
pub fn small_position(random: &mut Random) -> Position {
    let (width, height) = (random.random_range(1..=5), random.random_range(1..=4));
    let board = random_board(
        width,
        height,
        random.random_range(0..=width * height * 2 / 3),
        random,
    );
    let share = random.random_range(0.2..0.8);
    showing(&board, |_| random.random_bool(share))
}

/// Opens only proven cells, and says whether that clears the board.
pub fn yields_to_logic(board: &Board, start: Pos) -> bool {
    let mut field = Field::new(board.spec());
    let mut safe = vec![start];
    while !safe.is_empty() {
        for &pos in &safe {
            assert!(!board.is_mine(pos));
            field.open(board, pos);
        }
        let chance = odds_of(&field.position()).chance;
        safe = board
            .size()
            .positions()
            .filter(|&pos| chance[pos] == Some(0.0))
            .collect();
    }
    let position = field.position();
    board
        .size()
        .positions()
        .all(|pos| board.is_mine(pos) == is_hidden(&position, pos))
}
