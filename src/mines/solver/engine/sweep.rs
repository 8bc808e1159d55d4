//! Counting the layouts of the frontier without listing them.
//!
//! The sweep decides one group at a time. All that the later groups need to know of the earlier
//! ones is what each rule under way still needs, so partial layouts that agree on that merge into
//! one node, which counts them by their number of mines. A second pass runs backwards and carries
//! the weight of all the ways to finish. Their product on an edge is the weight of the whole
//! layouts that make that edge's choice.

use std::ops::Range;

use super::frontier::{Frontier, Group};
use super::weight::{Weight, chance};
use crate::mines::solver::budget::{Budget, Halt};

/// What the rules under way still need, in a lane of four bits each.
type Needs = u128;

const STEPS_PER_EDGE: usize = 40;

/// `WAYS[n][k]` is the number of ways to place `k` mines in `n` cells.
const WAYS: [[f64; 9]; 9] = {
    let mut ways = [[0.0; 9]; 9];
    let mut i = 0;
    while i < 81 {
        let (n, k) = (i / 9, i % 9);
        if k == 0 {
            ways[n][k] = 1.0;
        } else if n > 0 {
            ways[n][k] = ways[n - 1][k - 1] + ways[n - 1][k];
        }
        i += 1;
    }
    ways
};

/// Its counts are `len` entries from `start`; the first is for layouts with `fewest` mines.
#[derive(Clone, Copy)]
struct Node {
    start: u32,
    fewest: u32,
    len: u32,
}

impl Node {
    #[inline]
    fn counts(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }

    /// Where the counts of `source` land in this node after `mines` more.
    #[inline]
    fn landing(self, source: Self, mines: u32) -> usize {
        (self.start + source.fewest + mines - self.fewest) as usize
    }
}

/// Putting `mines` into one group.
#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    mines: u32,
}

/// A rule during the sweep: its lane, and how many of its cells are still to be decided.
#[derive(Clone, Copy)]
struct Progress {
    shift: u8,
    room: u8,
}

/// A component that has been counted.
pub struct Swept {
    layers: Range<usize>,
    last: Node,
}

impl Swept {
    pub fn fewest_mines(&self) -> usize {
        self.last.fewest as usize
    }
}

pub struct Sweep<'a, W> {
    frontier: &'a Frontier,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// Each group swept, with its edges.
    layers: Vec<(usize, Range<usize>)>,
    counts: Vec<W>,
    /// Laid out like `counts`: the weight of all the ways to finish from there.
    futures: Vec<W>,
    progress: Vec<Progress>,
    /// The needs of the newest nodes, in ascending order.
    needs: Vec<Needs>,
    moves: Vec<(Needs, Edge)>,
}

impl<'a, W: Weight> Sweep<'a, W> {
    pub fn new(frontier: &'a Frontier) -> Self {
        let groups = frontier.groups.len();
        Self {
            frontier,
            nodes: Vec::with_capacity(6 * groups),
            edges: Vec::with_capacity(8 * groups),
            layers: Vec::with_capacity(groups),
            counts: Vec::with_capacity(12 * groups),
            futures: Vec::new(),
            progress: frontier
                .rules
                .iter()
                .map(|rule| Progress {
                    shift: 0,
                    room: rule.room,
                })
                .collect(),
            needs: Vec::with_capacity(32),
            moves: Vec::with_capacity(32),
        }
    }

    /// Counts the layouts of one component.
    pub fn forward(&mut self, component: &[usize], budget: &mut Budget) -> Result<Swept, Halt> {
        let first_layer = self.layers.len();
        self.nodes.push(Node {
            start: self.counts.len() as u32,
            fewest: 0,
            len: 1,
        });
        self.counts.push(W::from(1.0));
        self.needs.clear();
        self.needs.push(0);
        let mut free_lanes = u32::MAX;
        for &index in component {
            let (group, first_edge) = (&self.frontier.groups[index], self.edges.len());
            self.list_moves(group, &mut free_lanes, budget)?;
            self.merge_moves(group.cells.len(), budget)?;
            self.layers.push((index, first_edge..self.edges.len()));
        }
        // Every rule is met by now, so all layouts have merged into one node.
        Ok(Swept {
            layers: first_layer..self.layers.len(),
            last: self.nodes[self.nodes.len() - 1],
        })
    }

    /// The layouts of a component by their number of mines, from its fewest.
    pub fn layouts(&self, swept: &Swept) -> &[W] {
        &self.counts[swept.last.counts()]
    }

    /// Writes the chance of a mine for each group of a component. `outside` runs beside
    /// [`Self::layouts`], and gives the weight of the rest of the board for each number of mines.
    pub fn backward(
        &mut self,
        swept: &Swept,
        outside: impl Iterator<Item = W>,
        chances: &mut [f64],
    ) {
        self.futures.resize(self.counts.len(), W::zero());
        for (future, weight) in self.futures[swept.last.counts()].iter_mut().zip(outside) {
            *future = weight;
        }
        for (group, edges) in self.layers[swept.layers.clone()].iter().rev() {
            let cells = self.frontier.groups[*group].cells.len();
            let (mut mine, mut safe) = (W::zero(), W::zero());
            for edge in &self.edges[edges.clone()] {
                let from = self.nodes[edge.from as usize];
                let landing = self.nodes[edge.to as usize].landing(from, edge.mines);
                let ways = W::from(WAYS[cells][edge.mines as usize]);
                let mut through = W::zero();
                for (source, target) in from.counts().zip(landing..) {
                    let future = self.futures[target] * ways;
                    self.futures[source] += future;
                    through += self.counts[source] * future;
                }
                mine += through * W::from(f64::from(edge.mines));
                safe += through * W::from(f64::from(cells as u32 - edge.mines));
            }
            chances[*group] = chance(mine, safe);
        }
    }

    /// Lists each number of mines that the group can take after each of the newest nodes.
    fn list_moves(
        &mut self,
        group: &Group,
        free_lanes: &mut u32,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let cells = group.cells.len() as u8;
        let (mut entering, mut one_mine, mut freed): (Needs, Needs, u32) = (0, 0, 0);
        let mut lanes = [Progress { shift: 0, room: 0 }; 8];
        for (index, lane) in group.rules.indices().zip(&mut lanes) {
            let (rule, progress) = (&self.frontier.rules[index], &mut self.progress[index]);
            if progress.room == rule.room {
                if *free_lanes == 0 {
                    return Err(Halt::Exhausted);
                }
                progress.shift = 4 * free_lanes.trailing_zeros() as u8;
                *free_lanes &= *free_lanes - 1;
                entering |= Needs::from(rule.need) << progress.shift;
            }
            progress.room -= cells;
            freed |= u32::from(progress.room == 0) << (progress.shift / 4);
            one_mine |= 1 << progress.shift;
            *lane = *progress;
        }
        *free_lanes |= freed;
        self.moves.clear();
        let first_node = (self.nodes.len() - self.needs.len()) as u32;
        for (from, needs) in (first_node..).zip(&self.needs) {
            let needs = needs | entering;
            let (mut fewest, mut most) = (0, cells);
            for lane in &lanes[..group.rules.len()] {
                let need = (needs >> lane.shift) as u8 & 15;
                fewest = fewest.max(need.saturating_sub(lane.room));
                most = most.min(need);
            }
            budget.spend(STEPS_PER_EDGE * usize::from((most + 1).saturating_sub(fewest)))?;
            for mines in u32::from(fewest)..u32::from(most + 1) {
                self.moves.push((
                    needs - one_mine * Needs::from(mines),
                    Edge { from, to: 0, mines },
                ));
            }
        }
        if self.moves.is_empty() {
            Err(Halt::Impossible)
        } else {
            Ok(())
        }
    }

    /// Makes one node of all the moves that leave the same needs.
    fn merge_moves(&mut self, cells: usize, budget: &mut Budget) -> Result<(), Halt> {
        self.moves.sort_unstable_by_key(|&(needs, _)| needs);
        self.needs.clear();
        for moves in self.moves.chunk_by(|a, b| a.0 == b.0) {
            let (mut fewest, mut end) = (u32::MAX, 0);
            for (_, edge) in moves {
                let from = self.nodes[edge.from as usize];
                fewest = fewest.min(from.fewest + edge.mines);
                end = end.max(from.fewest + edge.mines + from.len);
            }
            let node = Node {
                start: self.counts.len() as u32,
                fewest,
                len: end - fewest,
            };
            budget.spend(node.len as usize * (size_of::<W>() + moves.len()))?;
            self.counts.resize(node.counts().end, W::zero());
            for &(_, edge) in moves {
                let from = self.nodes[edge.from as usize];
                let ways = W::from(WAYS[cells][edge.mines as usize]);
                for (source, target) in from.counts().zip(node.landing(from, edge.mines)..) {
                    let count = self.counts[source] * ways;
                    self.counts[target] += count;
                }
                self.edges.push(Edge {
                    to: self.nodes.len() as u32,
                    ..edge
                });
            }
            self.nodes.push(node);
            self.needs.push(moves[0].0);
        }
        Ok(())
    }
}
