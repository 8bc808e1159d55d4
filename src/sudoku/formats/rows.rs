//! Putting rows together into grids.

use super::line::{Field, to_grid};
use super::{Entry, Problem, ReadError};
use crate::sudoku::Grid;

/// One row of a grid, as written.
pub struct Row {
    pub line: usize,
    pub fields: Result<Vec<Field>, Problem>,
    pub after_blank_line: bool,
}

impl Row {
    /// Only separators: a row without givens, or a spreadsheet's spacing around the grid.
    fn is_empty(&self) -> bool {
        matches!(&self.fields, Ok(fields) if fields.iter().all(Option::is_none))
    }

    fn width(&self) -> usize {
        self.fields.as_ref().map_or(9, Vec::len)
    }

    /// The nine cells after `margin` empty fields.
    fn cells(&self, margin: usize) -> Result<&[Field], ReadError> {
        let error = |problem| ReadError {
            line: self.line,
            problem,
        };
        let fields = &self
            .fields
            .as_ref()
            .map_err(|problem| error(problem.clone()))?[margin..];
        match fields.split_at_checked(9) {
            Some((cells, beyond)) if beyond.iter().all(Option::is_none) => Ok(cells),
            _ => Err(error(Problem::miscount(fields.len(), 9))),
        }
    }
}

/// The rows that have been read and are not yet part of a grid.
#[derive(Default)]
pub struct Rows(Vec<Row>);

impl Rows {
    /// Takes a row, and gives a grid as soon as it is certain which rows form it. That is on the
    /// ninth, unless the first may be mere spacing or a blank line may have ended a short grid:
    /// then the rows that follow decide.
    pub fn push(&mut self, row: Row) -> Option<Result<Entry, ReadError>> {
        self.0.push(row);
        let count = self.0.len();
        match (self.0[0].is_empty(), self.odd_gap()) {
            _ if count < 9 => None,
            (true, _) if count < 18 => None,
            (true, _) if self.0[..9].iter().all(Row::is_empty) => {
                self.0.remove(0);
                None
            }
            (true, _) => self.take_spaced(),
            (false, Some(_)) if count == 9 => None,
            (false, Some(gap)) if !self.0[9].after_blank_line => Some(self.take(gap)),
            (false, _) => Some(self.take(9)),
        }
    }

    /// Gives the next of the items that remain when no more rows follow.
    pub fn finish(&mut self) -> Option<Result<Entry, ReadError>> {
        if self.0.iter().all(Row::is_empty) {
            self.0.clear();
            return None;
        }
        self.take_spaced()
    }

    /// The only blank line among the first nine rows, unless it separates bands.
    fn odd_gap(&self) -> Option<usize> {
        let mut gaps = (1..self.0.len().min(9))
            .filter(|&index| index % 3 != 0 && self.0[index].after_blank_line);
        gaps.next().filter(|_| gaps.next().is_none())
    }

    /// Drops the empty rows that are spacing, then takes a grid. Nine rows that start at the wrong
    /// place straddle the boxes, so their givens almost always clash.
    fn take_spaced(&mut self) -> Option<Result<Entry, ReadError>> {
        let spare = self.0.len().saturating_sub(9);
        let empty = self.0.iter().take_while(|row| row.is_empty()).count();
        let fits = |&start: &usize| {
            grid(&self.0[start..start + 9]).is_ok_and(|grid| grid.clashes().is_empty())
        };
        let latest = spare.min(empty);
        let start = if latest == 0 {
            0
        } else {
            (0..=latest).rev().find(fits).unwrap_or(latest)
        };
        self.0.drain(..start);
        Some(self.take(self.0.len().min(9)))
    }

    fn take(&mut self, count: usize) -> Result<Entry, ReadError> {
        let rows: Vec<Row> = self.0.drain(..count).collect();
        Ok(Entry {
            line: rows[0].line,
            grid: grid(&rows)?,
            rest: String::new(),
        })
    }
}

fn grid(rows: &[Row]) -> Result<Grid, ReadError> {
    let error = |problem| ReadError {
        line: rows[0].line,
        problem,
    };
    if rows.len() != 9 {
        let count = rows.iter().map(Row::width).sum::<usize>();
        if count < 81 {
            return Err(error(Problem::miscount(count, 81)));
        }
    }
    let margin = left_margin(rows);
    let mut fields = Vec::with_capacity(81);
    for row in rows {
        fields.extend(row.cells(margin)?);
    }
    to_grid(&fields).map_err(error)
}

/// How many empty columns a spreadsheet has to the left of the grid: as few as let every row fit.
fn left_margin(rows: &[Row]) -> usize {
    let written = || rows.iter().filter_map(|row| row.fields.as_ref().ok());
    let spare = |fields: &Vec<Field>| {
        let empty = fields.iter().take_while(|field| field.is_none()).count();
        empty.min(fields.len().saturating_sub(9))
    };
    let needed = |fields: &Vec<Field>| {
        fields
            .iter()
            .rposition(Option::is_some)
            .unwrap_or(0)
            .saturating_sub(8)
    };
    written()
        .map(needed)
        .max()
        .min(written().map(spare).min())
        .unwrap_or(0)
}
