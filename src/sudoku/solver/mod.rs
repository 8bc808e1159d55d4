//! Solving a puzzle and proving that it has one solution.

use super::{Cell, Digit, Digits, Grid, House};

/// How many ways there are to finish a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    Multiple,
}

/// Finds the solution and proves that there is no other. Clashing givens have none.
pub fn solve(puzzle: &Grid) -> Solutions {
    let mut found = Solutions::None;
    let mut candidates = [Digits::ALL; 81];
    let mut givens = Cell::all().filter_map(|cell| Some((cell, puzzle.get(cell)?)));
    if givens.all(|(cell, digit)| place(&mut candidates, cell, digit)) {
        search(&candidates, *puzzle, &mut found);
    }
    found
}

fn place(candidates: &mut [Digits; 81], cell: Cell, digit: Digit) -> bool {
    for peer in cell.peers().iter() {
        candidates[peer.index()].remove(digit);
    }
    std::mem::take(&mut candidates[cell.index()]).contains(digit)
}

fn search(candidates: &[Digits; 81], mut grid: Grid, found: &mut Solutions) {
    let open = Cell::all().filter(|&cell| grid.get(cell).is_none());
    let Some(mut cell) = open.min_by_key(|cell| candidates[cell.index()].len()) else {
        *found = match found {
            Solutions::None => Solutions::One(grid),
            _ => Solutions::Multiple,
        };
        return;
    };
    let mut digits = candidates[cell.index()];
    if digits.len() > 1 {
        let hidden = House::all().find_map(|house| {
            Digit::all().find_map(|digit| {
                let mut places = house
                    .cells()
                    .iter()
                    .filter(|cell| candidates[cell.index()].contains(digit));
                places
                    .next()
                    .filter(|_| places.next().is_none())
                    .map(|cell| (cell, Digits::only(digit)))
            })
        });
        (cell, digits) = hidden.unwrap_or((cell, digits));
    }
    for digit in digits.iter() {
        let mut next = *candidates;
        place(&mut next, cell, digit);
        grid.set(cell, Some(digit));
        search(&next, grid, found);
        if *found == Solutions::Multiple {
            return;
        }
    }
}
