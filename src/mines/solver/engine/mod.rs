//! Counting the layouts that fit what is known.
//!
//! The frontier falls into components that share no number. Each is counted by its number of
//! mines; only the total ties them to each other and to the interior, the cells by no number.

mod estimate;
mod frontier;
mod sweep;
mod weight;

pub use estimate::estimate;
pub use weight::{Weight, Wide};

use super::budget::{Budget, Halt};
use super::knowledge::{Knowledge, Spot, State};
use frontier::Frontier;
use sweep::Sweep;
use weight::{MAX_CELLS_FOR_F64, binomials, chance};

const STEPS_TO_SET_UP: usize = 300;
const STEPS_PER_GROUP: usize = 40;

/// The chance of a mine in each unknown cell. It is 0 or 1 only where that is proven.
pub struct Chances {
    frontier: Frontier,
    of_groups: Vec<f64>,
    /// `None` if every unknown cell touches a number.
    interior: Option<f64>,
}

impl Chances {
    /// The cells that touch a number, with their chances.
    pub fn on_frontier(&self) -> impl Iterator<Item = (Spot, f64)> {
        let groups = self.frontier.groups.iter().zip(&self.of_groups);
        groups.flat_map(|(group, &chance)| group.cells.indices().map(move |spot| (spot, chance)))
    }

    /// The chance in the cells that touch no number, if there are any.
    pub fn interior(&self) -> Option<f64> {
        self.interior
    }

    /// The chance for every spot: 1 for a known mine, and 0 for whatever else is not unknown.
    pub fn by_spot(&self, knowledge: &Knowledge) -> Vec<f64> {
        let off_frontier = |spot| match knowledge.state(spot) {
            State::Unknown => self.interior.unwrap_or(0.0),
            State::Mine => 1.0,
            State::Safe | State::Open | State::Border => 0.0,
        };
        let mut chances: Vec<f64> = (0..knowledge.spot_limit()).map(off_frontier).collect();
        self.on_frontier()
            .for_each(|(spot, chance)| chances[spot] = chance);
        chances
    }

    /// Settles the proven cells, and says whether there were any.
    pub fn settle_proven(&self, knowledge: &mut Knowledge) -> bool {
        let unknown = knowledge.unknown();
        for (spot, chance) in self.on_frontier() {
            if let Some(state) = proven(chance) {
                knowledge.settle(spot, state);
            }
        }
        if self.interior.and_then(proven).is_some() {
            for (spot, chance) in self.by_spot(knowledge).into_iter().enumerate() {
                if let Some(state) = proven(chance) {
                    knowledge.settle(spot, state);
                }
            }
        }
        knowledge.unknown() < unknown
    }
}

/// What a chance proves, if anything.
#[inline]
pub fn proven(chance: f64) -> Option<State> {
    match chance {
        0.0 => Some(State::Safe),
        1.0 => Some(State::Mine),
        _ => None,
    }
}

/// The exact result.
pub struct Count {
    pub layouts: Wide,
    pub chances: Chances,
}

/// Counts all layouts, the total of mines included. It first applies the one-number rule.
pub fn count(knowledge: &mut Knowledge, budget: &mut Budget) -> Result<Count, Halt> {
    knowledge.propagate()?;
    let mines = knowledge.mines_left()?;
    let frontier = Frontier::new(knowledge, knowledge.clues());
    budget.spend(
        STEPS_TO_SET_UP + knowledge.spot_limit() / 2 + STEPS_PER_GROUP * frontier.groups.len(),
    )?;
    let interior = knowledge.unknown() - frontier.cell_count();
    if knowledge.unknown() <= MAX_CELLS_FOR_F64 {
        count_in::<f64>(frontier, interior, mines, budget)
    } else {
        count_in::<Wide>(frontier, interior, mines, budget)
    }
}

fn count_in<W: Weight>(
    frontier: Frontier,
    interior: usize,
    mines: usize,
    budget: &mut Budget,
) -> Result<Count, Halt> {
    let mut sweep = Sweep::<W>::new(&frontier);
    // Each component with the layouts of all those before it, by their mines above the fewest.
    let mut components = Vec::new();
    let mut joint = vec![W::from(1.0)];
    let mut spare_mines = mines;
    for component in frontier.components() {
        let swept = sweep.forward(component, budget)?;
        spare_mines = spare_mines
            .checked_sub(swept.fewest_mines())
            .ok_or(Halt::Impossible)?;
        let layouts = sweep.layouts(&swept);
        budget.spend(joint.len() * (3 * layouts.len() + size_of::<W>() / 2))?;
        let next = convolve(&joint, layouts);
        components.push((swept, std::mem::replace(&mut joint, next)));
    }

    // The ways to fill the interior for each entry of `joint`.
    let mut outside = vec![W::zero(); joint.len()];
    let most = spare_mines.min(joint.len() - 1);
    let (mut layouts, mut mine, mut safe) = (W::zero(), W::zero(), W::zero());
    for (used, ways) in (0..=most)
        .rev()
        .zip(binomials::<W>(interior, spare_mines - most))
    {
        let (weight, inside) = (joint[used] * ways, spare_mines - used);
        outside[used] = ways;
        layouts += weight;
        mine += weight * W::from(inside as f64);
        safe += weight * W::from(interior.saturating_sub(inside) as f64);
    }
    if layouts.is_zero() {
        return Err(Halt::Impossible);
    }

    let mut of_groups = vec![0.0; frontier.groups.len()];
    for (swept, before) in components.iter().rev() {
        let others = (0..).map(|used| dot(before, &outside[used..]));
        sweep.backward(
            swept,
            others.take(sweep.layouts(swept).len()),
            &mut of_groups,
        );
        for used in 0..before.len() {
            outside[used] = dot(sweep.layouts(swept), &outside[used..]);
        }
    }
    let interior = (interior > 0).then(|| chance(mine, safe));
    Ok(Count {
        layouts: layouts.into(),
        chances: Chances {
            frontier,
            of_groups,
            interior,
        },
    })
}

/// What these clues prove by themselves, without the other numbers or the total of mines.
pub fn proofs_from(
    knowledge: &Knowledge,
    clues: &[Spot],
    budget: &mut Budget,
) -> Result<Vec<(Spot, State)>, Halt> {
    budget.spend(knowledge.spot_limit() / 16)?;
    let frontier = Frontier::new(knowledge, clues.iter().copied());
    let mut sweep = Sweep::<Wide>::new(&frontier);
    let mut of_groups = vec![0.0; frontier.groups.len()];
    for component in frontier.components() {
        let swept = sweep.forward(component, budget)?;
        sweep.backward(&swept, std::iter::repeat(Wide::from(1.0)), &mut of_groups);
    }
    let chances = Chances {
        frontier,
        of_groups,
        interior: None,
    };
    Ok(chances
        .on_frontier()
        .filter_map(|(spot, chance)| Some((spot, proven(chance)?)))
        .collect())
}

fn convolve<W: Weight>(a: &[W], b: &[W]) -> Vec<W> {
    let mut product = vec![W::zero(); a.len() + b.len() - 1];
    for (shift, &factor) in b.iter().enumerate() {
        for (sum, &term) in product[shift..].iter_mut().zip(a) {
            *sum += term * factor;
        }
    }
    product
}

fn dot<W: Weight>(a: &[W], b: &[W]) -> W {
    a.iter().zip(b).fold(W::zero(), |sum, (&a, &b)| sum + a * b)
}
