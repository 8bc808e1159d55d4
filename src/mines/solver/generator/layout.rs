//! A candidate board as bitboards, with a bit for each spot.

use rand::seq::SliceRandom;

use crate::base::random::Random;
use crate::mines::solver::knowledge::{Knowledge, Spot};
use crate::mines::{Board, FirstClick, Grid, Pos, Spec};

/// Spare words at each end, so that a read some rows off the board stays inside.
const MARGIN: usize = 16;

#[derive(Clone)]
struct Bits(Vec<u64>);

impl Bits {
    fn new(spots: usize) -> Self {
        Self(vec![0; spots.div_ceil(64) + 2 * MARGIN])
    }

    #[inline]
    fn flip(&mut self, spot: Spot) {
        self.0[MARGIN + spot / 64] ^= 1 << (spot % 64);
    }

    /// The 64 bits that start `offset` after `spot`.
    #[inline]
    fn read(&self, spot: Spot, offset: isize) -> u64 {
        let first = (64 * MARGIN + spot).wrapping_add_signed(offset);
        let words = &self.0[first / 64..][..2];
        ((u128::from(words[1]) << 64 | u128::from(words[0])) >> (first % 64)) as u64
    }
}

pub struct Layout {
    /// The board before the first click. It also fixes which spot is which cell.
    untouched: Knowledge,
    row: isize,
    start: Spot,
    /// The cells that may hold a mine, as a list and as bits.
    sites: Vec<Spot>,
    is_site: Bits,
    on_board: Bits,
    mines: Bits,
    mine_count: usize,
}

impl Layout {
    /// A layout that has no mines until it is dealt.
    pub fn new(spec: Spec, start: Pos) -> Self {
        let untouched = Knowledge::untouched(spec.size(), spec.mines());
        let sites = FirstClick::Opening.mine_sites(spec, start);
        let sites: Vec<Spot> = sites.into_iter().map(|pos| untouched.spot(pos)).collect();
        let mines = Bits::new(untouched.spot_limit());
        let (mut is_site, mut on_board) = (mines.clone(), mines.clone());
        sites.iter().for_each(|&spot| is_site.flip(spot));
        untouched
            .unknown_cells()
            .for_each(|spot| on_board.flip(spot));
        Self {
            row: untouched.step(0, (0, 1)) as isize,
            start: untouched.spot(start),
            mine_count: spec.mines(),
            untouched,
            sites,
            is_site,
            on_board,
            mines,
        }
    }

    /// Spreads the mines afresh, uniformly over the sites.
    pub fn deal(&mut self, random: &mut Random) {
        self.mines.0.fill(0);
        for &spot in self.sites.partial_shuffle(random, self.mine_count).0.iter() {
            self.mines.flip(spot);
        }
    }

    pub fn untouched(&self) -> &Knowledge {
        &self.untouched
    }

    pub fn start(&self) -> Spot {
        self.start
    }

    pub fn sites(&self) -> &[Spot] {
        &self.sites
    }

    pub fn is_site(&self, spot: Spot) -> bool {
        self.is_site.read(spot, 0) & 1 == 1
    }

    pub fn density(&self) -> f64 {
        self.mine_count as f64 / self.sites.len() as f64
    }

    #[inline]
    pub fn is_mine(&self, spot: Spot) -> bool {
        self.mines.read(spot, 0) & 1 == 1
    }

    /// The number that a safe cell shows.
    #[inline]
    pub fn number(&self, spot: Spot) -> u8 {
        const BITS_SET: [u8; 8] = [0, 1, 1, 2, 1, 2, 2, 3];
        let in_row = |offset: isize| BITS_SET[self.mines.read(spot, offset - 1) as usize & 7];
        in_row(-self.row) + in_row(0) + in_row(self.row)
    }

    pub fn flip(&mut self, spot: Spot) {
        self.mines.flip(spot);
    }

    /// A quick test, 64 cells at a time, for the commonest reasons that a board needs a guess.
    ///
    /// Take a mine beside a safe cell, or two mines across a 2x2 block. Swapping mines and safe
    /// cells there changes the number only in cells that touch more of one kind than of the other.
    /// If all those are mines or off the board, no number ever tells the two layouts apart.
    pub fn has_coin_toss(&self) -> bool {
        (0..self.untouched.spot_limit()).step_by(64).any(|first| {
            let mine = |offset| self.mines.read(first, offset);
            let site = |offset| self.is_site.read(first, offset);
            let mute = |offset| mine(offset) | !self.on_board.read(first, offset);
            let differ = |a, b| site(a) & site(b) & (mine(a) ^ mine(b));
            let pair = |along: isize, across: isize| {
                let end =
                    |offset: isize| mute(offset - across) & mute(offset) & mute(offset + across);
                differ(0, along) & end(-along) & end(2 * along)
            };
            let row = self.row;
            let chequered = differ(0, 1) & differ(0, row) & differ(1, row + 1);
            let corners = mute(-row - 1) & mute(-row + 2) & mute(2 * row - 1) & mute(2 * row + 2);
            pair(1, row) | pair(row, 1) | (chequered & corners) != 0
        })
    }

    pub fn board(&self) -> Board {
        Board::new(Grid::from_fn(self.untouched.size(), |pos| {
            self.is_mine(self.untouched.spot(pos))
        }))
    }
}
