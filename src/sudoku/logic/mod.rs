//! Sudoku logic.
