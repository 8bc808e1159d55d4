//! Sudoku play.
