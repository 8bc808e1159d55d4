//! Commands.

use super::Failure;

#[derive(clap::Args)]
pub struct Solve {}

impl Solve {
    pub fn run(self) -> Result<(), Failure> {
        Err(Failure::Usage("not built yet".into()))
    }
}

#[derive(clap::Args)]
pub struct Generate {}

impl Generate {
    pub fn run(self, _seed: u64) -> Result<(), Failure> {
        Err(Failure::Usage("not built yet".into()))
    }
}
