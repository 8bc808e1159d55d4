//! Commands.

use super::Failure;

#[derive(clap::Args)]
pub struct Stats {}

impl Stats {
    pub fn run(self, _data_dir: Option<&std::path::Path>) -> Result<(), Failure> {
        Err(Failure::Usage("not built yet".into()))
    }
}
