//! The unknown cells next to numbers, merged into groups and put in order for the sweep.

use std::ops::{Deref, Range};

use crate::mines::solver::knowledge::{Knowledge, Spot};

/// Up to eight indices without an allocation: no cell has more neighbours.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Few {
    len: u32,
    items: [u32; 8],
}

impl Few {
    #[inline]
    fn push(&mut self, item: usize) {
        self.items[self.len as usize] = item as u32;
        self.len += 1;
    }

    #[inline]
    pub fn indices(&self) -> impl Iterator<Item = usize> {
        self.iter().map(|&item| item as usize)
    }
}

impl Deref for Few {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        &self.items[..self.len as usize]
    }
}

/// Cells that touch the same numbers. Only how many mines they hold matters, not which do.
#[derive(Clone, Copy)]
pub struct Group {
    pub cells: Few,
    pub rules: Few,
}

/// What one number demands: `need` mines in the `room` cells of its groups.
pub struct Rule {
    pub need: u8,
    pub room: u8,
    pub groups: Few,
}

pub struct Frontier {
    pub groups: Vec<Group>,
    pub rules: Vec<Rule>,
    /// Every group, component after component, so that few rules are under way at any point.
    order: Vec<usize>,
    /// The stretches of `order` that share no rule with the rest.
    components: Vec<Range<usize>>,
}

impl Frontier {
    /// The frontier that these clues alone make.
    pub fn new(knowledge: &Knowledge, clues: impl Iterator<Item = Spot>) -> Self {
        let mut rules = Vec::with_capacity(64);
        let mut cells: Vec<(Spot, Few)> = Vec::with_capacity(96);
        // Counted from 1, so that 0 stands for a cell not met yet.
        let mut cell_numbers = vec![0u16; knowledge.spot_limit()];
        for clue in clues {
            for spot in knowledge.unknown_around(clue) {
                if cell_numbers[spot] == 0 {
                    cells.push((spot, Few::default()));
                    cell_numbers[spot] = cells.len() as u16;
                }
                cells[usize::from(cell_numbers[spot]) - 1]
                    .1
                    .push(rules.len());
            }
            let slot = knowledge.slot(clue);
            rules.push(Rule {
                need: slot.need as u8,
                room: slot.room as u8,
                groups: Few::default(),
            });
        }
        let mut groups: Vec<Group> = Vec::with_capacity(cells.len());
        for (spot, its_rules) in cells {
            let siblings = &rules[its_rules[0] as usize].groups;
            let twin = siblings
                .indices()
                .find(|&group| groups[group].rules == its_rules);
            let group = twin.unwrap_or_else(|| {
                its_rules
                    .indices()
                    .for_each(|rule| rules[rule].groups.push(groups.len()));
                groups.push(Group {
                    cells: Few::default(),
                    rules: its_rules,
                });
                groups.len() - 1
            });
            groups[group].cells.push(spot);
        }
        let mut frontier = Self {
            order: Vec::with_capacity(groups.len()),
            components: Vec::with_capacity(8),
            groups,
            rules,
        };
        frontier.arrange();
        frontier
    }

    /// The groups of each component, in the order of its sweep.
    pub fn components(&self) -> impl Iterator<Item = &[usize]> {
        self.components
            .iter()
            .map(|range| &self.order[range.clone()])
    }

    pub fn cell_count(&self) -> usize {
        self.groups.iter().map(|group| group.cells.len()).sum()
    }

    /// Starts each component at a far end, and always finishes the rule that is nearest to done.
    fn arrange(&mut self) {
        let mut reached = vec![false; self.rules.len()];
        let mut placed = vec![false; self.groups.len()];
        let mut waiting: Vec<usize> = self.rules.iter().map(|rule| rule.groups.len()).collect();
        let mut under_way = Vec::with_capacity(32);
        for first in 0..self.rules.len() {
            if reached[first] {
                continue;
            }
            let start = self.order.len();
            let mut next = Some(self.farthest_from(first, &mut reached, &mut under_way));
            while let Some(rule) = next {
                for group in self.rules[rule].groups.indices() {
                    if std::mem::replace(&mut placed[group], true) {
                        continue;
                    }
                    self.order.push(group);
                    for touched in self.groups[group].rules.indices() {
                        if waiting[touched] == self.rules[touched].groups.len() {
                            under_way.push(touched);
                        }
                        waiting[touched] -= 1;
                    }
                }
                under_way.retain(|&rule| waiting[rule] > 0);
                next = under_way.iter().copied().min_by_key(|&rule| waiting[rule]);
            }
            self.components.push(start..self.order.len());
        }
    }

    /// The last rule that a breadth-first search reaches. `queue` is empty before and after.
    fn farthest_from(&self, first: usize, reached: &mut [bool], queue: &mut Vec<usize>) -> usize {
        reached[first] = true;
        queue.push(first);
        let mut done = 0;
        while let Some(&rule) = queue.get(done) {
            done += 1;
            for group in self.rules[rule].groups.indices() {
                let linked = self.groups[group].rules.indices();
                queue.extend(linked.filter(|&rule| !std::mem::replace(&mut reached[rule], true)));
            }
        }
        let last = queue[done - 1];
        queue.clear();
        last
    }
}
