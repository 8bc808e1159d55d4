//! Perfect play over a list of layouts.
//!
//! All layouts are equally likely, so the best move is the one that wins on most of them. Opening
//! a cell splits the list by the number shown, and loses the layouts with a mine there.

use std::collections::HashMap;

use rand::Rng;

use super::pocket::{Layout, bits_around};
use crate::base::random;
use crate::mines::solver::budget::{Budget, Halt};
use crate::mines::solver::knowledge::{Knowledge, Spot};

/// What a cell shows in a layout: the bit of its number, or none for a mine.
type Face = u16;
const MINE: Face = 0;

/// The cell that wins most often. `None` if the budget runs out.
pub fn best_cell(
    knowledge: &Knowledge,
    cells: &[Spot],
    layouts: &[Layout],
    budget: &mut Budget,
) -> Option<Spot> {
    let around: Vec<Layout> = cells
        .iter()
        .map(|&cell| bits_around(knowledge, cells, cell))
        .collect();
    let faces = layouts.iter().flat_map(|layout| {
        around
            .iter()
            .enumerate()
            .map(move |(cell, around)| match layout >> cell & 1 {
                1 => MINE,
                _ => 1 << (layout & around).count_ones(),
            })
    });
    let random = &mut random::seeded(0);
    let mut search = Search {
        cells: cells.len(),
        faces: faces.collect(),
        keys: layouts.iter().map(|_| random.next_u64()).collect(),
        wins: HashMap::new(),
        budget,
    };
    let all: Vec<u16> = (0..layouts.len() as u16).collect();
    let (_, cell) = search.best_move(&all).ok()?;
    // Where no move wins on more than one layout, all are equal, and the safest lasts longest.
    let mines_at = |&cell: &usize| {
        layouts
            .iter()
            .filter(|&layout| layout >> cell & 1 == 1)
            .count()
    };
    Some(cells[cell.or_else(|| (0..cells.len()).min_by_key(mines_at))?])
}

struct Search<'a, 'b> {
    cells: usize,
    /// A row of `cells` faces for each layout.
    faces: Vec<Face>,
    /// A set of layouts is known by the exclusive or of their random keys.
    keys: Vec<u64>,
    wins: HashMap<u64, usize>,
    budget: &'a mut Budget<'b>,
}

impl Search<'_, '_> {
    /// On how many of these layouts perfect play wins.
    fn wins(&mut self, layouts: &[u16]) -> Result<usize, Halt> {
        if layouts.len() == 1 {
            return Ok(1);
        }
        let key = layouts
            .iter()
            .fold(0, |key, &layout| key ^ self.keys[usize::from(layout)]);
        if let Some(&wins) = self.wins.get(&key) {
            return Ok(wins);
        }
        let (wins, _) = self.best_move(layouts)?;
        self.wins.insert(key, wins);
        Ok(wins)
    }

    /// The most wins, and the cell that gives them. Only cells that can show two different numbers
    /// are tried: any other can wait at no cost.
    fn best_move(&mut self, layouts: &[u16]) -> Result<(usize, Option<usize>), Halt> {
        self.budget
            .spend(64 + layouts.len() * (4 + self.cells / 8))?;
        let (mut shown, mut safe) = ([MINE; Layout::BITS as usize], [0u16; Layout::BITS as usize]);
        for &layout in layouts.iter() {
            let row = &self.faces[usize::from(layout) * self.cells..][..self.cells];
            for ((shown, safe), &face) in shown.iter_mut().zip(&mut safe).zip(row) {
                *shown |= face;
                *safe += u16::from(face != MINE);
            }
        }
        let telling =
            (0..self.cells).filter(|&cell| shown[cell] & shown[cell].wrapping_sub(1) != 0);
        let mut moves: Vec<usize> = match telling
            .clone()
            .find(|&cell| usize::from(safe[cell]) == layouts.len())
        {
            Some(free) => vec![free],
            None => telling.collect(),
        };
        moves.sort_by_key(|&cell| std::cmp::Reverse(safe[cell]));
        let mut best = (1, None);
        for cell in moves {
            if usize::from(safe[cell]) <= best.0 {
                break;
            }
            let wins = self.wins_after(cell, safe[cell].into(), best.0, layouts)?;
            if wins > best.0 {
                best = (wins, Some(cell));
            }
        }
        Ok(best)
    }

    /// The wins after opening `cell`, or some figure up to `to_beat` if they are no more than that.
    fn wins_after(
        &mut self,
        cell: usize,
        safe: usize,
        to_beat: usize,
        layouts: &[u16],
    ) -> Result<usize, Halt> {
        self.budget.spend(16 + 4 * layouts.len())?;
        let face = |layout: u16| self.faces[usize::from(layout) * self.cells + cell];
        let mut ends = [0; 17];
        layouts
            .iter()
            .for_each(|&layout| ends[face(layout).trailing_zeros() as usize] += 1);
        let mut total = 0;
        for end in &mut ends {
            total += std::mem::replace(end, total);
        }
        let mut sorted = vec![0; layouts.len()];
        for &layout in layouts {
            let end = &mut ends[face(layout).trailing_zeros() as usize];
            sorted[*end] = layout;
            *end += 1;
        }
        let (mut at_most, mut start) = (safe, 0);
        for &end in &ends[..9] {
            if end > start && at_most > to_beat {
                at_most -= end - start - self.wins(&sorted[start..end])?;
            }
            start = end;
        }
        Ok(at_most)
    }
}
