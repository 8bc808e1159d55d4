//! Locked candidates. If all places for a digit in one house lie in a second house too, the second
//! house gets its digit from among them, and from nowhere else.

use super::{Flow, GO_ON, Sink};
use crate::sudoku::logic::geometry::common_houses;
use crate::sudoku::logic::{Candidates, Reason, Role, Step, Technique};
use crate::sudoku::{Digit, House};

/// From a box to a line.
pub fn pointing(technique: Technique, position: &Candidates, sink: &mut Sink) -> Flow {
    find(technique, position, (0..9).map(House::Box), sink)
}

/// From a line to a box.
pub fn claiming(technique: Technique, position: &Candidates, sink: &mut Sink) -> Flow {
    find(technique, position, (0..9).map(House::Row), sink)?;
    find(technique, position, (0..9).map(House::Column), sink)
}

fn find(
    technique: Technique,
    position: &Candidates,
    bases: impl Iterator<Item = House>,
    sink: &mut Sink,
) -> Flow {
    for base in bases {
        let base_cells = base.cells();
        for digit in Digit::all() {
            let places = position.places(digit) & base_cells;
            let (Some(first), None) = (places.first(), places.single()) else {
                continue;
            };
            let mut targets = (position.places(digit) - base_cells) & first.peers();
            let mut others = places.iter().skip(1);
            while !targets.is_empty()
                && let Some(other) = others.next()
            {
                targets &= other.peers();
            }
            if targets.is_empty() {
                continue;
            }
            for cover in common_houses(places | targets) {
                let reason = Reason::Locked { digit, base, cover };
                sink(
                    Step::removing(technique, reason, position.of_digit(digit, targets))
                        .in_houses([base, cover])
                        .marking(Role::Base, position.of_digit(digit, places)),
                )?;
            }
        }
    }
    GO_ON
}
