//! The command line: arguments, and the commands that need no window.

mod args;
mod board_args;
mod failure;
mod mines;
mod replay;
mod stats;
mod streams;
mod sudoku;
mod sudoku_logic;

use std::process::ExitCode;

use clap::Parser;

use args::{Args, Command, MinesCommand, ReplayCommand, SudokuCommand};
use failure::Failure;

pub fn run() -> ExitCode {
    match dispatch(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn dispatch(args: Args) -> Result<(), Failure> {
    let seed = args.seed.unwrap_or_else(rand::random);
    match args.command {
        Command::Mines { command } => match command {
            MinesCommand::Generate(command) => command.run(seed),
            MinesCommand::Analyse(command) => command.run(),
            MinesCommand::Bot(command) => command.run(seed),
        },
        Command::Sudoku { command } => match command {
            SudokuCommand::Solve(command) => command.run(),
            SudokuCommand::Generate(command) => command.run(seed),
            SudokuCommand::Rate(command) => command.run(),
            SudokuCommand::Steps(command) => command.run(),
        },
        Command::Replay { command } => match command {
            ReplayCommand::Info(command) => command.run(),
            ReplayCommand::Convert(command) => command.run(),
        },
        Command::Stats(command) => command.run(args.data_dir.as_deref()),
    }
}
