//! Benchmarks.

pub fn run() {}
