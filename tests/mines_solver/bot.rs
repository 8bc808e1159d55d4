use std::collections::HashMap;

use ninemines::base::cancel::Cancel;
use ninemines::base::random::{for_item, seeded};
use ninemines::mines::solver::{best_move, bot_start, bot_wins, no_guess_board};
use ninemines::mines::{Board, FirstClick, Level, Pos, Position, Seen};

use crate::oracle::{bit, is_hidden, layouts, odds_of, random_board, showing, small_position};

fn choice(position: &Position) -> Option<Pos> {
    best_move(position, &odds_of(position), &Cancel::default())
}

/// On how many of the layouts perfect play wins if it opens `cell` next, by trying everything.
fn wins_after(position: &Position, cell: Pos, layouts: &[u64]) -> usize {
    let around: u64 = position
        .size()
        .neighbours(cell)
        .map(|near| bit(position, near))
        .sum();
    let mut by_number: HashMap<u32, Vec<u64>> = HashMap::new();
    for &layout in layouts
        .iter()
        .filter(|&layout| layout & bit(position, cell) == 0)
    {
        by_number
            .entry((layout & around).count_ones())
            .or_default()
            .push(layout);
    }
    let mut next = position.clone();
    next.cells[cell] = Seen::Open(0);
    by_number
        .values()
        .map(|layouts| most_wins(&next, layouts))
        .sum()
}

fn most_wins(position: &Position, layouts: &[u64]) -> usize {
    let hidden = position
        .size()
        .positions()
        .filter(|&pos| layouts.len() > 1 && is_hidden(position, pos));
    hidden
        .map(|cell| wins_after(position, cell, layouts))
        .fold(1, usize::max)
}

#[test]
fn small_endgames_are_played_perfectly() {
    let random = &mut seeded(10);
    let (mut guesses, mut not_the_safest) = (0, 0);
    while guesses < 400 {
        let position = small_position(random);
        let hidden = position
            .size()
            .positions()
            .filter(|&pos| is_hidden(&position, pos))
            .count();
        let odds = odds_of(&position);
        let lowest = odds
            .chance
            .values()
            .iter()
            .flatten()
            .copied()
            .fold(1.0, f64::min);
        if hidden > 9 || hidden == position.size().area() || lowest == 0.0 || lowest == 1.0 {
            continue;
        }
        let (cell, layouts) = (choice(&position).unwrap(), layouts(&position));
        assert_eq!(
            wins_after(&position, cell, &layouts),
            most_wins(&position, &layouts),
            "{position:?}"
        );
        guesses += 1;
        not_the_safest += usize::from(odds.chance[cell].unwrap() > lowest + 1e-9);
    }
    assert!(not_the_safest > 0);
}

#[test]
fn an_unavoidable_coin_toss_is_taken_before_a_safer_guess() {
    // One mine is at 0,1 or 1,1, and every cell that could tell which is a mine.
    let text = "..*..*.....*.....*..\n*.*.....*.....*.....\n..*...*.....*.....*.";
    let board: Board = text.parse().unwrap();
    let position = showing(&board, |pos| pos.x < 2 && pos.y != 1);
    let chance = odds_of(&position).chance;
    assert_eq!(chance[choice(&position).unwrap()], Some(0.5));
    assert!(chance[Pos::new(10, 1)].unwrap() < 0.2);
}

#[test]
fn the_bot_wins_every_board_that_needs_no_guess() {
    let (spec, start, random) = (Level::Expert.spec(), Pos::new(20, 7), &mut seeded(11));
    for _ in 0..30 {
        assert!(bot_wins(
            &no_guess_board(spec, start, random, &Cancel::default()).unwrap(),
            start
        ));
    }
}

#[test]
fn the_bot_holds_its_own_on_expert() {
    let spec = Level::Expert.spec();
    let start = bot_start(spec.size(), FirstClick::Safe);
    let wins = (0..400).filter(|&game| {
        bot_wins(
            &Board::random(spec, start, FirstClick::Safe, &mut for_item(12, game)),
            start,
        )
    });
    // Three standard deviations around 41 %. More would mean that it can see the mines.
    assert!((135..=193).contains(&wins.count()));
}

#[test]
fn the_bot_copes_with_odd_boards() {
    let random = &mut seeded(13);
    for (width, height, mines, sure) in [
        (1, 1, 0, true),
        (9, 9, 80, true),
        (255, 255, 1, true),
        (1, 255, 120, false),
        (30, 24, 667, false),
    ] {
        assert_eq!(
            bot_wins(&random_board(width, height, mines, random), Pos::new(0, 0)),
            sure
        );
    }
}
