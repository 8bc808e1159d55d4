//! Commands.

use super::Failure;

#[derive(clap::Args)]
pub struct Rate {}

impl Rate {
    pub fn run(self) -> Result<(), Failure> {
        Err(Failure::Usage("not built yet".into()))
    }
}

#[derive(clap::Args)]
pub struct Steps {}

impl Steps {
    pub fn run(self) -> Result<(), Failure> {
        Err(Failure::Usage("not built yet".into()))
    }
}
