//! Where random boards put their mines.

use std::collections::HashMap;

use ninemines::base::random;
use ninemines::mines::{Board, FirstClick, Level, Pos, Spec};

#[test]
fn the_levels_are_the_classic_ones() {
    let classic = [(9, 9, 10), (16, 16, 40), (30, 16, 99)];
    let specs = classic.map(|(width, height, mines)| Spec::new(width, height, mines).unwrap());
    assert_eq!(Level::ALL.map(Level::spec), specs);
}

#[test]
fn every_layout_is_equally_likely() {
    const DRAWS: usize = 30_000;
    let (spec, start) = (Spec::new(4, 3, 2).unwrap(), Pos::new(0, 0));
    let mut random = random::seeded(1);
    // Two mines among 11 cells and among 8, and the 99.9th percentile of chi-squared for each.
    for (first_click, layouts, limit) in [
        (FirstClick::Safe, 55, 91.9),
        (FirstClick::Opening, 28, 55.5),
    ] {
        let mut seen: HashMap<Vec<Pos>, f64> = HashMap::new();
        for _ in 0..DRAWS {
            let board = Board::random(spec, start, first_click, &mut random);
            *seen.entry(board.mines().collect()).or_default() += 1.0;
        }
        assert_eq!(seen.len(), layouts);
        let fair = DRAWS as f64 / layouts as f64;
        let chi_squared: f64 = seen
            .values()
            .map(|count| (count - fair).powi(2) / fair)
            .sum();
        assert!(chi_squared < limit, "{first_click:?}: {chi_squared}");
    }
}

#[test]
fn the_first_click_keeps_its_promise_however_crowded_the_board() {
    let mut random = random::seeded(2);
    for (width, height) in [(1, 1), (1, 5), (3, 3), (5, 4)] {
        for mines in 0..width * height {
            let spec = Spec::new(width, height, mines).unwrap();
            for start in spec.size().positions() {
                let has_room = spec.safe_cells() > spec.size().neighbours(start).count();
                for first_click in [FirstClick::Safe, FirstClick::Opening] {
                    let board = Board::random(spec, start, first_click, &mut random);
                    assert_eq!(board.spec(), spec);
                    assert!(!board.is_mine(start));
                    assert!(board.is_empty(start) || first_click == FirstClick::Safe || !has_room);
                }
            }
        }
    }
}

#[test]
fn the_fullest_boards_are_laid() {
    for (width, height, mines) in [(30, 24, 667), (255, 255, 65_024), (255, 255, 65_025)] {
        let spec = Spec::new(width, height, mines).unwrap();
        let board = Board::random(
            spec,
            Pos::new(5, 5),
            FirstClick::Opening,
            &mut random::seeded(3),
        );
        assert_eq!(board.mines().count(), mines);
    }
}
