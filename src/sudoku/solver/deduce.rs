//! Removing the candidates that no solution can use.
//!
//! A *triad* is the three cells that a box shares with a row or a column. Three rules run in turn:
//! 1. A cell with one candidate takes that digit from the rest of its box.
//! 2. A digit keeps a triad only if the other two boxes of the band (or stack) can hold it in the
//!    other two rows (or columns).
//! 3. A digit left with one cell in a box is that cell's only candidate.
//!
//! Rows and columns need no rules of their own. A digit placed in a box has one triad there, so
//! rule 2 clears it from the rest of the row; and a digit with one cell in a row has one triad in
//! that row, so rule 2 clears it from the rest of the box, and rule 3 places it. Rule 2 also does
//! all that pointing and claiming do.

use super::board::{ALL_DIGITS, Board};
use super::lanes::Lanes;

/// The board has no solution.
pub struct Contradiction;

/// Applies the rules until they change nothing. If every cell is then down to one candidate, the
/// board is a solution: each box has every digit, and by rule 2 no row or column has one twice.
#[inline(always)]
pub fn deduce<L: Lanes>(board: &mut Board<L>) -> Result<(), Contradiction> {
    let all_digits = L::from_array(ALL_DIGITS);
    let mut earlier_total = L::splat(0);
    loop {
        let placed_twice = clear_placed_digits(board);
        let (rows, columns) = triads(board, L::bitor);
        let rows = usable(
            rows,
            [
                rows[0].others_in_band(),
                rows[1].others_in_band(),
                rows[2].others_in_band(),
            ],
        );
        let columns = usable(
            columns,
            [
                columns[0].others_in_stack(),
                columns[1].others_in_stack(),
                columns[2].others_in_stack(),
            ],
        );
        place_lone_digits(board, rows, columns);

        let [mut present, mut least, mut total] = [board[0]; 3];
        for &cells in &board[1..] {
            present = present | cells;
            least = least.min(cells);
            total = total + cells;
        }
        let homeless_digits = all_digits.without(present);
        let empty_cells = all_digits & least.zeros();
        if (placed_twice | homeless_digits | empty_cells).any() {
            return Err(Contradiction);
        }
        // Candidates only ever go, so a box with the same total is the same box.
        if !(total ^ earlier_total).any() {
            return Ok(());
        }
        earlier_total = total;
    }
}

/// The three cells of each row triad and of each column triad, combined.
#[inline(always)]
pub fn triads<L: Lanes>(board: &Board<L>, combine: impl Fn(L, L) -> L) -> ([L; 3], [L; 3]) {
    let [mut rows, mut columns] = [[board[0]; 3]; 2];
    for line in 0..3 {
        rows[line] = combine(
            combine(board[3 * line], board[3 * line + 1]),
            board[3 * line + 2],
        );
        columns[line] = combine(combine(board[line], board[line + 3]), board[line + 6]);
    }
    (rows, columns)
}

/// Rule 1. The result is not 0 for a box in which two cells are down to the same digit.
#[inline(always)]
fn clear_placed_digits<L: Lanes>(board: &mut Board<L>) -> L {
    let [mut placed, mut sum] = [L::splat(0); 2];
    let mut settled = *board;
    for (&cells, settled) in board.iter().zip(&mut settled) {
        *settled = cells.without_lowest_bit().zeros();
        placed = placed | cells & *settled;
        sum = sum + (cells & *settled);
    }
    for (cells, &settled) in board.iter_mut().zip(&settled) {
        *cells = cells.without(placed.without(settled));
    }
    // Adding bits differs from joining them only if one comes twice.
    placed ^ sum
}

/// Rule 2, for the triads of each box and those of its two neighbours along the same lines.
#[inline(always)]
fn usable<L: Lanes>(mut triads: [L; 3], neighbours: [[L; 2]; 3]) -> [L; 3] {
    for line in 0..3 {
        let (second, third) = (neighbours[(line + 1) % 3], neighbours[(line + 2) % 3]);
        triads[line] = triads[line] & (second[0] & third[1] | second[1] & third[0]);
    }
    triads
}

/// Narrows each cell to what its two triads allow, and applies rule 3.
#[inline(always)]
fn place_lone_digits<L: Lanes>(board: &mut Board<L>, rows: [L; 3], columns: [L; 3]) {
    let in_several_cells = in_two_or_more(rows) | in_two_or_more(columns);
    for (vector, cells) in board.iter_mut().enumerate() {
        let allowed = *cells & rows[vector / 3] & columns[vector % 3];
        let lone = allowed.without(in_several_cells);
        // Of two lone digits in one cell only the lower stays, so the other shows up as homeless.
        let lowest = lone.without(lone + L::splat(u16::MAX));
        *cells = allowed & lone.zeros() | lowest;
    }
}

#[inline(always)]
fn in_two_or_more<L: Lanes>([a, b, c]: [L; 3]) -> L {
    a & b | (a | b) & c
}
