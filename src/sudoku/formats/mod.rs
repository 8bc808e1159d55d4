//! Sudoku formats.
