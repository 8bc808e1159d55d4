//! Odds for a position that is too tangled to count.

use super::Chances;
use super::frontier::Frontier;
use super::sweep::Sweep;
use super::weight::Wide;
use crate::mines::solver::budget::{Budget, Halt};
use crate::mines::solver::knowledge::Knowledge;

const FITTING_ROUNDS: usize = 50;

/// An estimate keeps this far from 0 and 1, so that it is never taken for a proof.
const DOUBT: f64 = 0.001;

/// Proves what it can within the budget, and estimates the rest.
///
/// A component that can be counted is, with each mine weighed by the odds of an interior cell in
/// place of the true total. That allows more layouts than there are, so its proofs stand.
pub fn estimate(knowledge: &Knowledge, budget: &mut Budget) -> Result<Chances, Halt> {
    let mines = knowledge.mines_left()?;
    let frontier = Frontier::new(knowledge, knowledge.clues());
    let interior_cells = knowledge.unknown() - frontier.cell_count();
    let (mut of_groups, interior) = fit(&frontier, interior_cells, mines);

    let mut components: Vec<&[usize]> = frontier.components().collect();
    components.sort_by_key(|component| component.len());
    let per_mine = Wide::from(interior / (1.0 - interior));
    let mut sweep = Sweep::<Wide>::new(&frontier);
    let (mut fewest, mut most) = (0, knowledge.unknown());
    for component in components {
        let swept = match sweep.forward(component, budget) {
            Err(Halt::Exhausted) => break,
            result => result?,
        };
        let cells: usize = component
            .iter()
            .map(|&group| frontier.groups[group].cells.len())
            .sum();
        fewest += swept.fewest_mines();
        most -= cells + 1 - swept.fewest_mines() - sweep.layouts(&swept).len();
        let weights =
            std::iter::successors(Some(Wide::from(1.0)), |&weight| Some(weight * per_mine));
        sweep.backward(&swept, weights, &mut of_groups);
    }
    if !(fewest..=most).contains(&mines) {
        return Err(Halt::Impossible);
    }
    Ok(Chances {
        frontier,
        of_groups,
        interior: (interior_cells > 0).then_some(interior),
    })
}

/// Iterative scaling: the chances of the groups and of the interior are nudged until every
/// number, and the total, is met on average.
fn fit(frontier: &Frontier, interior_cells: usize, mines: usize) -> (Vec<f64>, f64) {
    let cells = |group: usize| frontier.groups[group].cells.len() as f64;
    let all_cells = (frontier.cell_count() + interior_cells) as f64;
    let (mut chances, mut interior) = (vec![0.5; frontier.groups.len()], 0.5);
    for _ in 0..FITTING_ROUNDS {
        let on_frontier: f64 = chances
            .iter()
            .enumerate()
            .map(|(group, chance)| chance * cells(group))
            .sum();
        let nudge = nudge_from(
            on_frontier + interior * interior_cells as f64,
            mines as f64,
            all_cells,
        );
        interior = nudge(interior);
        chances
            .iter_mut()
            .for_each(|chance| *chance = nudge(*chance));
        for rule in &frontier.rules {
            let expected = rule
                .groups
                .indices()
                .map(|group| chances[group] * cells(group))
                .sum();
            let nudge = nudge_from(expected, rule.need.into(), rule.room.into());
            rule.groups
                .indices()
                .for_each(|group| chances[group] = nudge(chances[group]));
        }
    }
    (chances, interior)
}

/// Scales odds by the factor that would take `cells` equal cells from `expected` to `wanted` mines.
fn nudge_from(expected: f64, wanted: f64, cells: f64) -> impl Fn(f64) -> f64 {
    let (up, down) = (wanted * (cells - expected), expected * (cells - wanted));
    move |chance| {
        let (mine, safe) = (chance * up, (1.0 - chance) * down);
        if mine + safe > 0.0 {
            (mine / (mine + safe)).clamp(DOUBT, 1.0 - DOUBT)
        } else {
            chance
        }
    }
}
