//! Man pages and shell completions, made from the arguments themselves.

use std::path::PathBuf;

use clap::CommandFactory;
use clap_complete::Shell;

use super::Failure;
use super::args::Args;

/// Write the man pages and shell completions into a folder, for packagers
#[derive(clap::Args)]
pub struct Manual {
    folder: PathBuf,
}

impl Manual {
    pub fn run(self) -> Result<(), Failure> {
        self.write()
            .map_err(|error| Failure::in_file(&self.folder, error))
    }

    fn write(&self) -> std::io::Result<()> {
        std::fs::create_dir_all(&self.folder)?;
        for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
            clap_complete::generate_to(shell, &mut Args::command(), "ninemines", &self.folder)?;
        }
        let mut command = Args::command().disable_help_subcommand(true);
        command.build();
        self.write_pages(command)
    }

    fn write_pages(&self, command: clap::Command) -> std::io::Result<()> {
        const GAMES_SECTION: &str = "6";
        command
            .get_subcommands()
            .filter(|below| !below.is_hide_set())
            .try_for_each(|below| self.write_pages(below.clone()))?;
        clap_mangen::Man::new(command)
            .section(GAMES_SECTION)
            .generate_to(&self.folder)
            .map(drop)
    }
}
