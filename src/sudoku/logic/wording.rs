//! A step as one English sentence, for the command line.

use std::fmt::{self, Display};

use super::{Candidate, Contradiction, Escape, Link, LinkKind, Reason, Role, Step};
use crate::sudoku::{Cells, Digit, Digits, House};

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, so {}.", argument(self), conclusion(self))
    }
}

fn conclusion(step: &Step) -> String {
    if let Some(Candidate { cell, digit }) = step.placements.first() {
        return format!("{cell} is {digit}");
    }
    // Digits that leave the same cells share a clause.
    let mut clauses: Vec<(Cells, Digits)> = Vec::new();
    for digit in Digit::all() {
        let removals = step
            .removals
            .iter()
            .filter(|removal| removal.digit == digit);
        let cells: Cells = removals.map(|removal| removal.cell).collect();
        match clauses.iter_mut().find(|clause| clause.0 == cells) {
            Some(clause) => clause.1.insert(digit),
            None if cells.is_empty() => {}
            None => clauses.push((cells, Digits::only(digit))),
        }
    }
    let clauses = clauses
        .iter()
        .map(|(cells, digits)| format!("{} cannot be {}", and(cells.iter()), or(digits.iter())));
    clauses.collect::<Vec<_>>().join("; ")
}

fn argument(step: &Step) -> String {
    match &step.reason {
        Reason::LastCell { house } => format!("Only one cell of {} is empty", name(house)),
        Reason::OnlyCandidate { cell } => format!("Only one digit fits in {cell}"),
        Reason::OnlyPlace { digit, house } => {
            format!("In {}, {digit} fits in only one cell", name(house))
        }
        Reason::Locked { digit, base, cover } => {
            format!("In {}, {digit} fits only in {}", name(base), name(cover))
        }
        Reason::NakedSubset {
            digits,
            cells,
            house,
        } => {
            let (cells, digits) = (and(cells.iter()), and(digits.iter()));
            format!("In {}, {cells} use up {digits} between them", name(house))
        }
        Reason::HiddenSubset {
            digits,
            cells,
            house,
        } => {
            let (cells, digits) = (and(cells.iter()), and(digits.iter()));
            format!("In {}, {digits} fit only in {cells}", name(house))
        }
        Reason::Fish {
            digit,
            base,
            cover,
            fins,
        } => {
            let (base, cover) = (and(base.iter().map(name)), and(cover.iter().map(name)));
            if fins.is_empty() {
                format!("In {base}, {digit} fits only in {cover}")
            } else {
                format!(
                    "Unless {} is {digit}, in {base} it fits only in {cover}",
                    or(fins.iter())
                )
            }
        }
        Reason::TwoLines { digit, lines, ends } => {
            let (lines, ends) = (and(lines.iter().map(name)), or(ends));
            format!(
                "The two places for {digit} in each of {lines} are linked such that {ends} is {digit}"
            )
        }
        Reason::EmptyRectangle {
            digit,
            line,
            end,
            the_box,
            arm,
        } => {
            let [line, the_box, arm] = [line, the_box, arm].map(name);
            format!(
                "Either {end} is {digit}, or its other place in {line} confines the {digit} of {the_box} to {arm}"
            )
        }
        Reason::Wing {
            digit,
            pivot,
            holders,
        } => {
            format!("Whatever {pivot} holds, {} is {digit}", or(holders.iter()))
        }
        Reason::WWing {
            digit,
            other,
            cells,
            house,
        } => {
            let (cells, house) = (or(cells), name(house));
            format!("Unless {cells} is {digit}, both are {other} and leave it no place in {house}")
        }
        Reason::ColourTrap { digit } => {
            format!(
                "The linked places for {digit} form two colours, one of them true, and other places see both"
            )
        }
        Reason::ColourWrap { digit, house } => {
            format!(
                "The linked places for {digit} form two colours, and one colour stands twice in {}",
                name(house)
            )
        }
        Reason::Rectangle {
            digits,
            corners,
            escape,
        } => {
            let (digits, corners) = (and(digits.iter()), and(corners.iter()));
            format!(
                "Only {digits} in {corners} would allow two solutions, and {}",
                way_out(escape)
            )
        }
        Reason::Bug { extra } => {
            format!(
                "Without {extra} every candidate would stand twice in each of its houses, which never gives just one solution"
            )
        }
        Reason::Chain { start, .. } => {
            let effects = step.links.iter().map(|Link { to, kind, .. }| match kind {
                LinkKind::Weak => format!("{} is not {}", to.cell, to.digit),
                LinkKind::Strong | LinkKind::Forces => format!("{} is {}", to.cell, to.digit),
            });
            format!(
                "If {} is not {}, then {}",
                start.cell,
                start.digit,
                and(effects)
            )
        }
        Reason::AlmostLockedSets { sets, restricted } => {
            let [first, second] = sets.map(|set| and(set.iter()));
            let restricted = and(restricted.iter());
            format!(
                "The sets ({first}) and ({second}) can each spare one digit, and cannot share {restricted}"
            )
        }
        Reason::Forcing {
            assumed,
            contradiction,
        } => {
            format!(
                "As a last resort, trying {assumed} {}",
                dead_end(step, contradiction)
            )
        }
    }
}

fn way_out(escape: &Escape) -> String {
    match escape {
        Escape::OneCorner { cell } => format!("only {cell} can hold anything else"),
        Escape::ExtraDigit { digit, cells } => {
            format!("the only way out is {digit} in {}", or(cells.iter()))
        }
        Escape::Subset {
            digits,
            partners,
            house,
        } => {
            let (digits, partners) = (and(digits.iter()), and(partners.iter()));
            format!(
                "the corner that differs uses up {digits} in {} together with {partners}",
                name(house)
            )
        }
        Escape::LockedDigit { digit, house } => {
            format!(
                "in {}, {digit} fits only in two of those cells",
                name(house)
            )
        }
    }
}

fn dead_end(step: &Step, contradiction: &Contradiction) -> String {
    let lack = match contradiction {
        Contradiction::NoCandidate { cell } => format!("no digit for {cell}"),
        Contradiction::NoPlace { digit, house } => {
            format!("no place for {digit} in {}", name(house))
        }
        Contradiction::EveryBranch => {
            return "fails however one goes on by trial and error".to_owned();
        }
    };
    let forced = step.marks.iter().filter(|(_, role)| *role == Role::Second);
    match and(forced.map(|(single, _)| single)).as_str() {
        "" => format!("leaves {lack}"),
        forced => format!("forces {forced}, which leaves {lack}"),
    }
}

fn name(house: &House) -> String {
    match house {
        House::Row(index) => format!("row {}", index + 1),
        House::Column(index) => format!("column {}", index + 1),
        House::Box(index) => format!("box {}", index + 1),
    }
}

fn and(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "and")
}

fn or(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "or")
}

fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}
