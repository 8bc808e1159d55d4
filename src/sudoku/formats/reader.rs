//! The puzzles of a stream, one by one and in constant memory.

use std::collections::VecDeque;
use std::io::BufRead;

use super::line::{Line, classify};
use super::rows::{Row, Rows};
use super::{Problem, ReadError};
use crate::base::text::Lines;
use crate::sudoku::Grid;

/// 81 cells as they were written. [`super::check`] says whether they can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Where the cells start, from 1.
    pub line: usize,
    pub grid: Grid,
    /// What followed the cells of a one-line puzzle, without the spaces around it.
    pub rest: String,
}

/// Reads puzzles in any of the forms that `docs/sudoku-puzzles.md` lists, and carries on after a
/// bad one. Input that holds text but no puzzle gives one error; empty input gives nothing.
pub struct Reader<R> {
    lines: Lines<R>,
    line_number: usize,
    rows: Rows,
    ready: VecDeque<Result<Entry, ReadError>>,
    after_blank_line: bool,
    first_title: Option<usize>,
    any_item: bool,
    /// Within an SDK file's `[State]`, whose grid is a game under way and not another puzzle.
    in_saved_state: bool,
}

impl<R: BufRead> Reader<R> {
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            line_number: 0,
            rows: Rows::default(),
            ready: VecDeque::new(),
            after_blank_line: false,
            first_title: None,
            any_item: false,
            in_saved_state: false,
        }
    }

    /// The next item, if it has arrived already. Unlike `next`, this never waits for input.
    pub fn next_ready(&mut self) -> Option<Result<Entry, ReadError>> {
        while self.ready.is_empty() && self.lines.has_line_ready() {
            self.read_line();
        }
        self.hand_over()
    }

    fn hand_over(&mut self) -> Option<Result<Entry, ReadError>> {
        self.any_item |= !self.ready.is_empty();
        self.ready.pop_front()
    }

    /// Returns whether there was a line.
    fn read_line(&mut self) -> bool {
        let Some(line) = self.lines.next() else {
            return false;
        };
        self.line_number += 1;
        match line {
            Ok(text) => self.take_line(&text),
            Err(error) => self.push(Err(Problem::Unreadable(error.to_string()))),
        }
        true
    }

    fn take_line(&mut self, text: &str) {
        let after_blank_line = std::mem::take(&mut self.after_blank_line);
        match classify(text) {
            Line::Blank => self.after_blank_line = true,
            Line::Ignored => self.after_blank_line = after_blank_line,
            Line::Title => {
                self.end_rows();
                self.first_title.get_or_insert(self.line_number);
                self.in_saved_state = text.trim().eq_ignore_ascii_case("[state]");
            }
            Line::Row(_) if self.in_saved_state => {}
            Line::Row(fields) => self.ready.extend(self.rows.push(Row {
                line: self.line_number,
                fields,
                after_blank_line,
            })),
            Line::Puzzle(puzzle) => self.push(puzzle),
        }
    }

    /// Queues the item that the current line holds.
    fn push(&mut self, item: Result<(Grid, &str), Problem>) {
        self.end_rows();
        let line = self.line_number;
        self.ready.push_back(match item {
            Ok((grid, rest)) => Ok(Entry {
                line,
                grid,
                rest: rest.trim().to_owned(),
            }),
            Err(problem) => Err(ReadError { line, problem }),
        });
    }

    fn end_rows(&mut self) {
        while let Some(item) = self.rows.finish() {
            self.ready.push_back(item);
        }
    }

    fn end_input(&mut self) {
        self.end_rows();
        if let Some(line) = self.first_title.take()
            && !self.any_item
            && self.ready.is_empty()
        {
            self.ready.push_back(Err(ReadError {
                line,
                problem: Problem::NoPuzzle,
            }));
        }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            if !self.read_line() {
                self.end_input();
                break;
            }
        }
        self.hand_over()
    }
}
