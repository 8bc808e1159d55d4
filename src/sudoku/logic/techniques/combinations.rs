//! Going through the ways to pick a few cells, digits or lines.

use super::{Flow, GO_ON};
use crate::sudoku::Cells;

/// Calls `visit(chosen, union)` for every choice of `size` of the nine bit `sets` whose union has
/// at most `limit` members. `chosen` has a bit for each index. Sets of fewer than two members are
/// left out, since they are singles.
#[inline]
pub fn choose(
    sets: &[u16; 9],
    size: usize,
    limit: usize,
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let mut usable = 0;
    for (index, &set) in sets.iter().enumerate() {
        usable |= u16::from((2..=limit).contains(&count(set))) << index;
    }
    if count(usable) < size {
        return GO_ON;
    }
    Search {
        sets,
        size,
        limit,
        visit,
    }
    .extend(0, 0, usable)
}

struct Search<'a, V> {
    sets: &'a [u16; 9],
    size: usize,
    limit: usize,
    visit: &'a mut V,
}

impl<V: FnMut(u16, u16) -> Flow> Search<'_, V> {
    fn extend(&mut self, chosen: u16, union: u16, mut usable: u16) -> Flow {
        let missing = self.size - count(chosen);
        if missing == 0 {
            return (self.visit)(chosen, union);
        }
        while count(usable) >= missing {
            let index = usable.trailing_zeros() as usize;
            usable &= usable - 1;
            let wider = union | self.sets[index];
            if count(wider) <= self.limit {
                self.extend(chosen | 1 << index, wider, usable)?;
            }
        }
        GO_ON
    }
}

/// The number of members of a set of nine bits. A table beats `count_ones` on baseline x86-64,
/// which has no instruction for it.
#[inline]
pub fn count(set: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut set = 0_usize;
        while set < 512 {
            counts[set] = set.count_ones() as u8;
            set += 1;
        }
        counts
    };
    usize::from(COUNTS[usize::from(set) % 512])
}

/// The members of a set of nine bits.
#[inline]
pub fn indices(mut set: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(index)
    })
}

pub fn non_empty_subsets(cells: Cells) -> impl Iterator<Item = Cells> {
    let smaller =
        move |subset: &Cells| Some(Cells::from_bits(subset.bits().checked_sub(1)?) & cells);
    std::iter::successors(Some(cells), smaller).take_while(|subset| !subset.is_empty())
}
