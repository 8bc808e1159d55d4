use std::collections::HashSet;
use std::mem::discriminant;

use ninemines::base::cancel::Cancel;
use ninemines::base::random::seeded;
use ninemines::mines::solver::{Clue, Hint, Pattern, Reason, Verdict, hint, verdict};
use ninemines::mines::{Board, Cell, Field, Phase, Pos, Position, Seen};
use rand::RngExt;

use crate::oracle::{bit, is_hidden, layouts, odds_of, parse, random_board, small_position};

fn hint_for(text: &str) -> Hint {
    hint(&parse(text), &Cancel::default()).unwrap()
}

fn cells(cells: &[(u8, u8)]) -> Vec<Pos> {
    cells.iter().map(|&(x, y)| Pos::new(x, y)).collect()
}

fn pattern(hint: &Hint) -> Option<Pattern> {
    match hint.reason {
        Reason::TwoNumbers { pattern, .. } => Some(pattern),
        _ => None,
    }
}

#[test]
fn patterns_are_named() {
    let hint = hint_for("4x3x2 11HH HHHH HHHH");
    assert_eq!(
        (pattern(&hint), hint.safe),
        (Some(Pattern::OneOne), cells(&[(2, 0), (2, 1)]))
    );
    let hint = hint_for("5x2x2 H121H HHHHH");
    assert_eq!(pattern(&hint), Some(Pattern::OneTwoOne));
    assert_eq!(
        (hint.clues.len(), hint.mines),
        (3, cells(&[(1, 1), (3, 1)]))
    );
    let hint = hint_for("5x3x4 H12HH HHHHH HHHHH");
    assert!(matches!(hint.reason, Reason::Guess { exact: true, .. }));
    let hint = hint_for("5x2x3 H122H HHHHH");
    assert_eq!(
        (pattern(&hint), hint.mines),
        (Some(Pattern::OneTwo), cells(&[(3, 1)]))
    );
}

#[test]
fn a_wrong_flag_comes_first() {
    let hint = hint_for("7x1x2 1H1FH1H");
    assert_eq!(
        (hint.reason, hint.safe),
        (Reason::WrongFlag, cells(&[(3, 0)]))
    );
    assert_eq!(hint.clues, cells(&[(0, 0), (2, 0)]));
}

#[test]
fn without_flags_a_mine_comes_with_the_cell_that_it_frees() {
    let hint = hint_for("6x1x2 1H1HHH");
    assert!(matches!(
        hint.reason,
        Reason::AllMines { frees: Some(_), .. }
    ));
    assert_eq!(
        (hint.mines, hint.safe),
        (cells(&[(1, 0)]), cells(&[(3, 0)]))
    );
    let hint = hint_for("6x1x2 1F1HHH");
    assert!(matches!(hint.reason, Reason::AllSafe { .. }));
    assert_eq!((hint.mines, hint.known_mines), (vec![], cells(&[(1, 0)])));
}

#[test]
fn the_count_the_start_and_the_end() {
    let count = hint_for("4x1x1 H1HH");
    assert_eq!(
        (count.reason, count.safe),
        (Reason::MineCount { mines_left: 1 }, cells(&[(3, 0)]))
    );
    assert!(matches!(
        hint_for("3x3x2 HHH HFH HHH").reason,
        Reason::Start { .. }
    ));
    assert_eq!(hint(&parse("2x1x1 1H"), &Cancel::default()), None);
    assert_eq!(hint(&parse("2x1x1 2H"), &Cancel::default()), None);
}

/// Whether these numbers and the known mines alone force all that the hint concludes.
fn forces(position: &Position, clues: &[Pos], hint: &Hint) -> bool {
    let around = |clue: Pos| {
        position
            .size()
            .neighbours(clue)
            .filter(|&near| is_hidden(position, near))
    };
    let mut layouts = vec![hint.known_mines.clone()];
    let mut decided: HashSet<Pos> = hint.known_mines.iter().copied().collect();
    for &clue in clues {
        for cell in around(clue).filter(|&cell| decided.insert(cell)) {
            let with_mine: Vec<Vec<Pos>> = layouts
                .iter()
                .map(|layout| [layout, &[cell][..]].concat())
                .collect();
            layouts.extend(with_mine);
        }
        layouts.retain(|layout| {
            Seen::Open(around(clue).filter(|near| layout.contains(near)).count() as u8)
                == position.cells[clue]
        });
    }
    layouts.iter().all(|layout| {
        hint.mines.iter().all(|mine| layout.contains(mine))
            && hint
                .safe
                .iter()
                .all(|safe| decided.contains(safe) && !layout.contains(safe))
    })
}

fn assert_true(position: &Position, hint: &Hint) {
    let chance = odds_of(position).chance;
    assert!(hint.safe.iter().all(|&pos| chance[pos] == Some(0.0)));
    assert!(
        hint.mines
            .iter()
            .chain(&hint.known_mines)
            .all(|&pos| chance[pos] == Some(1.0))
    );
    assert!(
        hint.mines
            .iter()
            .all(|&pos| position.cells[pos] == Seen::Hidden)
    );
    let closed = |clue: Clue| {
        assert_eq!(position.cells[clue.pos], Seen::Open(clue.shown));
        let known = hint
            .known_mines
            .iter()
            .filter(|mine| mine.is_near(clue.pos));
        assert_eq!(known.count(), usize::from(clue.shown - clue.needs));
        position
            .size()
            .neighbours(clue.pos)
            .filter(|&near| is_hidden(position, near))
            .count()
    };
    match hint.reason {
        Reason::AllMines { clue, .. } => assert_eq!(closed(clue), usize::from(clue.shown)),
        Reason::AllSafe { clue } => {
            assert!(closed(clue) > usize::from(clue.shown) && clue.needs == 0)
        }
        Reason::TwoNumbers {
            lesser, greater, ..
        } => assert!(closed(lesser) + closed(greater) > 0 && lesser.needs <= greater.needs),
        Reason::Chain => {
            assert!(hint.clues.len() > 2);
            for spare in 0..hint.clues.len() {
                let rest = [&hint.clues[..spare], &hint.clues[spare + 1..]].concat();
                assert!(!forces(position, &rest, hint));
            }
        }
        Reason::Guess { cell, risk, .. } => {
            assert_eq!(chance[cell], Some(risk));
            return assert!(!chance.values().contains(&Some(0.0)));
        }
        Reason::Start { .. } | Reason::WrongFlag | Reason::MineCount { .. } => return,
    }
    assert!(
        forces(position, &hint.clues, hint),
        "{hint:?} in {position:?}"
    );
}

/// Does as the hints say until the game is won, with the luck to pass every guess.
fn follow_hints(board: &Board, flags: bool, mut saw: impl FnMut(Reason)) {
    let mut field = Field::new(board.spec());
    while field.phase() != Phase::Won {
        let position = field.position();
        let hint = hint(&position, &Cancel::default()).unwrap();
        assert_true(&position, &hint);
        saw(hint.reason);
        let mut safe = hint.safe;
        if let Reason::Start { cell } | Reason::Guess { cell, .. } = hint.reason {
            let closed = board
                .size()
                .positions()
                .filter(|&pos| field.cells()[pos] == Cell::Closed);
            safe.extend(
                [cell]
                    .into_iter()
                    .chain(closed)
                    .find(|&pos| !board.is_mine(pos)),
            );
        }
        for pos in safe {
            field.open(board, pos);
        }
        for pos in hint.mines.into_iter().filter(|_| flags) {
            field.toggle_flag(pos, false);
        }
        field.flag_rest_if_cleared();
        assert_ne!(field.position(), position, "no progress");
    }
}

#[test]
fn true_hints_lead_through_whole_games_with_flags_or_without() {
    let random = &mut seeded(4);
    for flags in [true, false] {
        let mut kinds = HashSet::new();
        for _ in 0..40 {
            follow_hints(&random_board(10, 8, 18, random), flags, |reason| {
                kinds.insert(discriminant(&reason));
            });
        }
        assert_eq!(kinds.len(), 7, "every reason but the wrong flag");
    }
}

#[test]
fn verdicts_match_brute_force() {
    let random = &mut seeded(5);
    for _ in 0..500 {
        let mut position = small_position(random);
        let hidden: Vec<Pos> = position
            .size()
            .positions()
            .filter(|&pos| is_hidden(&position, pos))
            .collect();
        let (opened, rest): (Vec<Pos>, Vec<Pos>) =
            hidden.iter().partition(|_| random.random_bool(0.25));
        if opened.is_empty() {
            continue;
        }
        rest.iter()
            .take(2)
            .for_each(|&pos| position.cells[pos] = Seen::Flagged);
        let layouts = layouts(&position);
        let risk_of = |cells: &[Pos]| {
            let cells: u64 = cells.iter().map(|&pos| bit(&position, pos)).sum();
            layouts.iter().filter(|&layout| layout & cells != 0).count() as f64
                / layouts.len() as f64
        };
        let lowest = hidden
            .iter()
            .map(|&pos| risk_of(&[pos]))
            .fold(1.0, f64::min);
        let (risk, best_risk) = match verdict(&position, &opened, &Cancel::default()).unwrap() {
            Verdict::Unlucky { risk, best_risk } => (risk, Some(best_risk)),
            Verdict::Avoidable { risk, hint } => {
                assert!(!hint.safe.is_empty());
                assert_true(&position, &hint);
                (risk, None)
            }
        };
        assert_eq!(best_risk.is_none(), lowest == 0.0);
        assert!(
            (risk - risk_of(&opened)).abs() < 1e-12
                && (best_risk.unwrap_or(0.0) - lowest).abs() < 1e-12
        );
    }
}
