//! Pairs, triples and quads: some cells of a house and as many digits belong to each other.

use super::combinations::{choose, indices};
use super::{Flow, GO_ON, Sink};
use crate::sudoku::logic::geometry::{common_houses, members};
use crate::sudoku::logic::{Candidates, Reason, Role, Step, Technique};
use crate::sudoku::{Cells, Digits, House};

/// `SIZE` cells with only `SIZE` digits between them use those digits up, in every house that the
/// cells share.
pub fn naked<const SIZE: usize>(
    technique: Technique,
    position: &Candidates,
    sink: &mut Sink,
) -> Flow {
    for house in House::all() {
        let digits_by_cell = members(house).map(|cell| position.digits(cell).bits());
        choose(&digits_by_cell, SIZE, SIZE, &mut |chosen, union| {
            let (cells, digits) = (cells_at(house, chosen), Digits::from_bits(union));
            let rest = house.cells() - cells;
            if digits.len() < SIZE || position.among(rest, digits).next().is_none() {
                return GO_ON;
            }
            let targets = common_houses(cells).fold(rest, |all, house| all | house.cells()) - cells;
            let reason = Reason::NakedSubset {
                digits,
                cells,
                house,
            };
            sink(
                Step::removing(technique, reason, position.among(targets, digits))
                    .in_houses([house])
                    .in_houses(common_houses(cells).filter(|&other| other != house))
                    .marking(Role::Base, position.among(cells, digits)),
            )
        })?;
    }
    GO_ON
}

/// `SIZE` digits with only `SIZE` places between them leave no room there for other digits.
pub fn hidden<const SIZE: usize>(
    technique: Technique,
    position: &Candidates,
    sink: &mut Sink,
) -> Flow {
    for house in House::all() {
        let mut places_by_digit = [0; 9];
        for (index, &cell) in members(house).iter().enumerate() {
            let digits = position.digits(cell).bits();
            for (digit, places) in places_by_digit.iter_mut().enumerate() {
                *places |= (digits >> digit & 1) << index;
            }
        }
        choose(&places_by_digit, SIZE, SIZE, &mut |chosen, union| {
            let (cells, digits) = (cells_at(house, union), Digits::from_bits(chosen));
            let others = position.digits_in(cells) - digits;
            if others.is_empty() || cells.len() < SIZE {
                return GO_ON;
            }
            let reason = Reason::HiddenSubset {
                digits,
                cells,
                house,
            };
            sink(
                Step::removing(technique, reason, position.among(cells, others))
                    .in_houses([house])
                    .marking(Role::Base, position.among(cells, digits)),
            )
        })?;
    }
    GO_ON
}

fn cells_at(house: House, places: u16) -> Cells {
    indices(places).map(|index| members(house)[index]).collect()
}
