//! Game codes for puzzles.
