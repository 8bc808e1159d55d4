//! Sudoku generator.
