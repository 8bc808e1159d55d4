//! X-Wing, Swordfish and Jellyfish, with their finned and sashimi forms.
//!
//! If a digit's places in some base lines all lie in as many cover lines across them, the base
//! lines supply the digit to every cover line, so it leaves the rest of the cover lines. Places
//! outside the cover lines are fins. Either a fin is true or the fish is, so the digit leaves only
//! those cells of the cover lines that see every fin.

use super::combinations::{choose, count, indices};
use super::{Flow, GO_ON, Sink};
use crate::sudoku::logic::geometry::{Direction, common_peers};
use crate::sudoku::logic::{Candidates, Reason, Role, Step, Technique};
use crate::sudoku::{Cells, Digit, House};

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Basic,
    Finned,
    /// Finned, with a base line that has only one place besides its fins.
    Sashimi,
}

pub fn basic<const SIZE: usize>(
    technique: Technique,
    position: &Candidates,
    sink: &mut Sink,
) -> Flow {
    find(technique, position, SIZE, Form::Basic, sink)
}

pub fn finned<const SIZE: usize>(
    technique: Technique,
    position: &Candidates,
    sink: &mut Sink,
) -> Flow {
    find(technique, position, SIZE, Form::Finned, sink)
}

pub fn sashimi<const SIZE: usize>(
    technique: Technique,
    position: &Candidates,
    sink: &mut Sink,
) -> Flow {
    find(technique, position, SIZE, Form::Sashimi, sink)
}

fn find(
    technique: Technique,
    position: &Candidates,
    size: usize,
    form: Form,
    sink: &mut Sink,
) -> Flow {
    // Only fins in one box can all be seen from a cover line. That line takes one of the three
    // through the box, which leaves two for the fins.
    let widest = if form == Form::Basic { size } else { size + 2 };
    for digit in Digit::all() {
        for direction in Direction::BOTH {
            let mut lines = [0; 9];
            for cell in position.places(digit).iter() {
                lines[direction.index_of(cell)] |= 1 << direction.across().index_of(cell);
            }
            choose(&lines, size, widest, &mut |base, crossed| {
                for cover in covers(crossed, size) {
                    let fish = Fish {
                        digit,
                        direction,
                        base,
                        cover,
                    };
                    if form_of(&lines, base, cover) == Some(form)
                        && let Some(step) = fish.step(technique, position)
                    {
                        sink(step)?;
                    }
                }
                GO_ON
            })?;
        }
    }
    GO_ON
}

/// The ways to keep `size` of the `crossed` lines such that the others run through one box.
fn covers(crossed: u16, size: usize) -> impl Iterator<Item = u16> {
    const FIN_LINES: [u16; 19] = [
        0, 0o001, 0o002, 0o004, 0o010, 0o020, 0o040, 0o100, 0o200, 0o400, 0o003, 0o005, 0o006,
        0o030, 0o050, 0o060, 0o300, 0o500, 0o600,
    ];
    (FIN_LINES.into_iter())
        .filter(move |&fins| fins & !crossed == 0 && count(crossed & !fins) == size)
        .map(move |fins| crossed & !fins)
}

/// `None` if a base line misses the cover lines altogether.
fn form_of(lines: &[u16; 9], base: u16, cover: u16) -> Option<Form> {
    let mut base_lines = indices(base).map(|index| lines[index]);
    match base_lines.clone().map(|line| count(line & cover)).min()? {
        0 => None,
        1 => Some(Form::Sashimi),
        _ if base_lines.any(|line| line & !cover != 0) => Some(Form::Finned),
        _ => Some(Form::Basic),
    }
}

struct Fish {
    digit: Digit,
    direction: Direction,
    base: u16,
    cover: u16,
}

impl Fish {
    fn step(&self, technique: Technique, position: &Candidates) -> Option<Step> {
        let Self {
            digit, direction, ..
        } = *self;
        let base = indices(self.base).map(|index| direction.line(index));
        let cover = indices(self.cover).map(|index| direction.across().line(index));
        let in_base = position.places(digit) & cells_of(base.clone());
        let in_cover = position.places(digit) & cells_of(cover.clone());
        let fins = in_base - in_cover;
        let targets = (in_cover - in_base) & common_peers(fins);
        if targets.is_empty() {
            return None;
        }
        let reason = Reason::Fish {
            digit,
            base: base.clone().collect(),
            cover: cover.clone().collect(),
            fins,
        };
        Some(
            Step::removing(technique, reason, position.of_digit(digit, targets))
                .in_houses(base.chain(cover))
                .marking(Role::Fin, position.of_digit(digit, fins))
                .marking(Role::Base, position.of_digit(digit, in_base)),
        )
    }
}

fn cells_of(houses: impl Iterator<Item = House>) -> Cells {
    houses.fold(Cells::NONE, |cells, house| cells | house.cells())
}
