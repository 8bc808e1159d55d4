//! The tree of commands.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::{mines, replay, stats, sudoku, sudoku_logic};

#[derive(Parser)]
#[command(name = "ninemines", version, about)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
    /// Make the random choices repeatable
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Keep settings and games in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    Mines {
        #[command(subcommand)]
        command: MinesCommand,
    },
    Sudoku {
        #[command(subcommand)]
        command: SudokuCommand,
    },
    Replay {
        #[command(subcommand)]
        command: ReplayCommand,
    },
    Stats(stats::Stats),
}

#[derive(Subcommand)]
pub enum MinesCommand {
    Generate(mines::Generate),
    Analyse(mines::Analyse),
    Bot(mines::Bot),
}

#[derive(Subcommand)]
pub enum SudokuCommand {
    Solve(sudoku::Solve),
    Generate(sudoku::Generate),
    Rate(sudoku_logic::Rate),
    Steps(sudoku_logic::Steps),
}

#[derive(Subcommand)]
pub enum ReplayCommand {
    Info(replay::Info),
    Convert(replay::Convert),
}
