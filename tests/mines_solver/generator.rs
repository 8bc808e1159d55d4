use std::collections::HashMap;

use ninemines::base::cancel::Cancel;
use ninemines::base::random::seeded;
use ninemines::mines::solver::{NoGuessError, no_guess_board};
use ninemines::mines::{Board, FirstClick, Level, Pos, Spec};
use rand::RngExt;

use crate::oracle::yields_to_logic;

fn spec(width: usize, height: usize, mines: usize) -> Spec {
    Spec::new(width, height, mines).unwrap()
}

#[test]
fn every_board_yields_to_logic() {
    let random = &mut seeded(6);
    let custom = [
        (30, 16, 170),
        (30, 24, 250),
        (9, 9, 35),
        (70, 40, 700),
        (1, 1, 0),
        (3, 3, 8),
        (1, 20, 3),
        (40, 3, 25),
    ];
    let custom = custom.map(|(width, height, mines)| spec(width, height, mines));
    for spec in Level::ALL.map(Level::spec).into_iter().chain(custom) {
        for _ in 0..8 {
            let start = spec
                .size()
                .pos_at(random.random_range(0..spec.size().area()));
            let board = no_guess_board(spec, start, random, &Cancel::default())
                .unwrap_or_else(|_| panic!("{spec:?} from {start:?}"));
            assert_eq!(board.spec(), spec);
            assert!(board.is_empty(start) || spec.safe_cells() == 1);
            assert!(yields_to_logic(&board, start), "from {start:?}:\n{board}");
        }
    }
}

#[test]
fn every_solvable_board_is_equally_likely() {
    let (spec, start, random) = (spec(5, 4, 3), Pos::new(0, 0), &mut seeded(7));
    let mut drawn: HashMap<String, f64> = HashMap::new();
    for _ in 0..10_000 {
        let board = Board::random(spec, start, FirstClick::Opening, random);
        if yields_to_logic(&board, start) {
            drawn.insert(board.to_string(), 0.0);
        }
    }
    let (boards, expected) = (drawn.len() as f64, 40.0);
    for _ in 0..(boards * expected) as usize {
        let board = no_guess_board(spec, start, random, &Cancel::default()).unwrap();
        *drawn.get_mut(&board.to_string()).unwrap() += 1.0;
    }
    assert!(drawn.values().all(|&times| times > 0.0));
    let chi_squared: f64 = drawn
        .values()
        .map(|times| (times - expected).powi(2) / expected)
        .sum();
    assert!(
        chi_squared < boards + 4.0 * (2.0 * boards).sqrt(),
        "{chi_squared} for {boards} boards"
    );
}

#[test]
fn a_hopeless_board_is_refused_and_a_cancel_is_heard() {
    let (start, random, cancel) = (Pos::new(0, 0), &mut seeded(8), Cancel::default());
    for spec in [spec(9, 9, 79), spec(2, 2, 4)] {
        assert_eq!(
            no_guess_board(spec, start, random, &cancel),
            Err(NoGuessError::Hopeless)
        );
    }
    cancel.cancel();
    assert_eq!(
        no_guess_board(Level::Expert.spec(), start, random, &cancel),
        Err(NoGuessError::Cancelled)
    );
}
