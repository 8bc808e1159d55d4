//! Replay files.
