//! Unique rectangles, types 1 to 4.
//!
//! Four empty cells in two rows, two columns and two boxes cannot end up with only two digits
//! between them: swapping the two would give a second solution. That holds even where a corner has
//! lost one of the two as a candidate. In all four types, two neighbouring corners (the floor) have
//! just those two candidates, so one of the other two (the roof) must hold something else.

use super::combinations::non_empty_subsets;
use super::{Flow, GO_ON, Sink};
use crate::sudoku::logic::geometry::{
    Direction, both, box_of, common_houses, common_peers, members,
};
use crate::sudoku::logic::{Candidate, Candidates, Escape, Reason, Role, Step, Technique};
use crate::sudoku::{Cells, Digits};

/// Only one corner has other candidates, so it holds one of them.
pub fn type_1(technique: Technique, position: &Candidates, sink: &mut Sink) -> Flow {
    for rectangle in rectangles(position) {
        if let Some(cell) = rectangle.with_extras().single() {
            let removals = position.among(Cells::only(cell), rectangle.digits);
            rectangle.conclude(technique, Escape::OneCorner { cell }, removals, sink)?;
        }
    }
    GO_ON
}

/// Both roof cells have the same single extra candidate, so one of them holds it.
pub fn type_2(technique: Technique, position: &Candidates, sink: &mut Sink) -> Flow {
    for rectangle in rectangles(position)
        .into_iter()
        .filter(Rectangle::has_open_roof)
    {
        if let Some(digit) = rectangle.extras().single() {
            let escape = Escape::ExtraDigit {
                digit,
                cells: rectangle.roof,
            };
            let removals = position.of_digit(digit, common_peers(rectangle.roof));
            rectangle.conclude(technique, escape, removals, sink)?;
        }
    }
    GO_ON
}

/// The roof acts as one cell with the extra candidates, and forms a naked subset with other cells.
pub fn type_3(technique: Technique, position: &Candidates, sink: &mut Sink) -> Flow {
    let mut subsets = Vec::new();
    for rectangle in rectangles(position)
        .into_iter()
        .filter(Rectangle::has_open_roof)
    {
        for house in common_houses(rectangle.roof) {
            let others = (house.cells() & position.empty_cells()) - rectangle.roof;
            for partners in non_empty_subsets(others) {
                let digits = rectangle.extras() | position.digits_in(partners);
                if digits.len() == partners.len() + 1 {
                    subsets.push((rectangle, digits, partners, house));
                }
            }
        }
    }
    subsets.sort_by_key(|(_, digits, ..)| digits.len());
    for (rectangle, digits, partners, house) in subsets {
        let subset = rectangle.roof | partners;
        // Each digit ends up in one of the subset's cells that have it.
        let removals = digits.iter().flat_map(|digit| {
            position.of_digit(
                digit,
                common_peers(subset & position.places(digit)) - subset,
            )
        });
        rectangle.conclude(
            technique,
            Escape::Subset {
                digits,
                partners,
                house,
            },
            removals,
            sink,
        )?;
    }
    GO_ON
}

/// One of the two digits must be in the roof, so the other cannot be.
pub fn type_4(technique: Technique, position: &Candidates, sink: &mut Sink) -> Flow {
    for rectangle in rectangles(position)
        .into_iter()
        .filter(Rectangle::has_open_roof)
    {
        let Rectangle { digits, roof, .. } = rectangle;
        for house in common_houses(roof) {
            for digit in digits
                .iter()
                .filter(|&digit| position.places_in(house, digit) == roof)
            {
                let removals = position.among(roof, digits - Digits::only(digit));
                rectangle.conclude(
                    technique,
                    Escape::LockedDigit { digit, house },
                    removals,
                    sink,
                )?;
            }
        }
    }
    GO_ON
}

#[derive(Clone, Copy)]
struct Rectangle<'a> {
    position: &'a Candidates,
    digits: Digits,
    floor: Cells,
    roof: Cells,
}

fn rectangles(position: &Candidates) -> Vec<Rectangle<'_>> {
    let mut rectangles = Vec::new();
    if !position.has_one_solution() {
        return rectangles;
    }
    let [_, pairs, _] = position.cells_by_count();
    for first in pairs.iter() {
        let digits = position.digits(first);
        for direction in Direction::BOTH {
            let in_line = (pairs & direction.through(first).cells()).iter();
            for second in in_line.filter(|&cell| cell > first && position.digits(cell) == digits) {
                for line in (0..9).map(|index| members(direction.line(index))) {
                    let roof = [first, second].map(|cell| line[direction.across().index_of(cell)]);
                    let in_two_boxes =
                        (box_of(first) == box_of(second)) != (box_of(first) == box_of(roof[0]));
                    let open = roof
                        .iter()
                        .all(|&cell| !(position.digits(cell) & digits).is_empty());
                    if roof[0] != first && in_two_boxes && open {
                        let (floor, roof) = (both(first, second), both(roof[0], roof[1]));
                        rectangles.push(Rectangle {
                            position,
                            digits,
                            floor,
                            roof,
                        });
                    }
                }
            }
        }
    }
    rectangles
}

impl Rectangle<'_> {
    fn extras(&self) -> Digits {
        self.position.digits_in(self.roof) - self.digits
    }

    fn with_extras(&self) -> Cells {
        self.position
            .among(self.roof, self.extras())
            .map(|extra| extra.cell)
            .collect()
    }

    fn has_open_roof(&self) -> bool {
        self.with_extras() == self.roof
    }

    fn conclude(
        &self,
        technique: Technique,
        escape: Escape,
        removals: impl Iterator<Item = Candidate>,
        sink: &mut Sink,
    ) -> Flow {
        let Self {
            position,
            digits,
            floor,
            roof,
        } = *self;
        let corners = floor | roof;
        let step = Step::removing(
            technique,
            Reason::Rectangle {
                digits,
                corners,
                escape,
            },
            removals,
        );
        if step.removals.is_empty() {
            return GO_ON;
        }
        let (house, partners) = match escape {
            Escape::Subset {
                house, partners, ..
            } => (Some(house), partners),
            Escape::LockedDigit { house, .. } => (Some(house), Cells::NONE),
            Escape::OneCorner { .. } | Escape::ExtraDigit { .. } => {
                (common_houses(roof).next(), Cells::NONE)
            }
        };
        sink(
            step.in_houses(house)
                .marking(Role::Base, position.among(corners, digits))
                .marking(Role::Fin, position.among(roof, self.extras()))
                .marking(Role::Second, position.among(partners, Digits::ALL)),
        )
    }
}
