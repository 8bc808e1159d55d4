//! The envelope of a game code.
