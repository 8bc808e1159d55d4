//! Reasoning about a position.
