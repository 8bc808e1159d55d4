//! Commands.

use super::Failure;

#[derive(clap::Args)]
pub struct Info {}

impl Info {
    pub fn run(self) -> Result<(), Failure> {
        Err(Failure::Usage("not built yet".into()))
    }
}

#[derive(clap::Args)]
pub struct Convert {}

impl Convert {
    pub fn run(self) -> Result<(), Failure> {
        Err(Failure::Usage("not built yet".into()))
    }
}
