//! Position text: a line `WIDTHxHEIGHTxMINES`, then a row per line of `0` to `8`, `H` and `F`.

use std::io::{self, BufRead};

use crate::base::text::Lines;
use crate::mines::{Grid, Position, Seen, Spec, SpecError};

#[derive(Debug, thiserror::Error)]
pub enum PositionTextError {
    #[error("line {line}: a position starts with WIDTHxHEIGHTxMINES, like 30x16x99")]
    Header { line: usize },
    #[error("line {line}: {cause}")]
    Spec { line: usize, cause: SpecError },
    #[error("line {line}: {found:?} is not a cell: use 0 to 8, H for hidden or F for flagged")]
    Character { line: usize, found: char },
    #[error("line {line}: this row has {found} cells, but the board is {expected} wide")]
    Width {
        line: usize,
        found: usize,
        expected: usize,
    },
    #[error("line {line}: this position has only {found} of its {expected} rows")]
    Height {
        line: usize,
        found: usize,
        expected: usize,
    },
    #[error("{0}")]
    Read(#[from] io::Error),
}

/// The positions of a stream, each handed over as soon as its last row is read. A bad position
/// gives one error, and reading goes on at the next header.
pub struct Positions<R> {
    lines: Lines<R>,
    line: usize,
    /// A header that cut the position before it short.
    early_header: Option<[usize; 3]>,
    after_error: bool,
}

impl<R: BufRead> Positions<R> {
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            line: 0,
            early_header: None,
            after_error: false,
        }
    }

    /// The next line with anything on it, without its spaces and its `#` comment.
    fn next_line(&mut self) -> io::Result<Option<String>> {
        while let Some(mut text) = self.lines.next().transpose()? {
            self.line += 1;
            text.truncate(text.find('#').unwrap_or(text.len()));
            text.retain(|c| !c.is_whitespace());
            if !text.is_empty() {
                return Ok(Some(text));
            }
        }
        Ok(None)
    }

    fn read_position(&mut self) -> Result<Option<Position>, PositionTextError> {
        let [width, height, mines] = loop {
            if let Some(header) = self.early_header.take() {
                break header;
            }
            let Some(text) = self.next_line()? else {
                return Ok(None);
            };
            match parse_header(&text) {
                Some(header) => break header,
                None if self.after_error => {}
                None => return Err(PositionTextError::Header { line: self.line }),
            }
        };
        let line = self.line;
        let spec = Spec::new(width, height, mines)
            .map_err(|cause| PositionTextError::Spec { line, cause })?;
        let mut cells = Vec::with_capacity(spec.size().area());
        for found in 0..height {
            let text = self.next_line()?;
            self.early_header = text.as_deref().and_then(parse_header);
            match text {
                Some(row) if self.early_header.is_none() => {
                    cells.extend(parse_row(&row, width, self.line)?)
                }
                _ => {
                    return Err(PositionTextError::Height {
                        line,
                        found,
                        expected: height,
                    });
                }
            }
        }
        let cells = Grid::from_fn(spec.size(), |pos| cells[spec.size().index(pos)]);
        Ok(Some(Position { cells, mines }))
    }
}

impl<R: BufRead> Iterator for Positions<R> {
    type Item = Result<Position, PositionTextError>;

    fn next(&mut self) -> Option<Self::Item> {
        let result = self.read_position();
        self.after_error = result.is_err();
        result.transpose()
    }
}

fn parse_header(text: &str) -> Option<[usize; 3]> {
    let numbers: Option<Vec<usize>> = text
        .split(['x', 'X', '×'])
        .map(|part| part.parse().ok())
        .collect();
    numbers?.try_into().ok()
}

fn parse_row(text: &str, expected: usize, line: usize) -> Result<Vec<Seen>, PositionTextError> {
    let cells = text.chars().map(|found| match found {
        '0'..='8' => Ok(Seen::Open(found as u8 - b'0')),
        'H' | 'h' => Ok(Seen::Hidden),
        'F' | 'f' => Ok(Seen::Flagged),
        _ => Err(PositionTextError::Character { line, found }),
    });
    let cells: Vec<Seen> = cells.collect::<Result<_, _>>()?;
    if cells.len() != expected {
        return Err(PositionTextError::Width {
            line,
            found: cells.len(),
            expected,
        });
    }
    Ok(cells)
}
