//! Sudoku solver.
