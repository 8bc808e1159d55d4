//! `mines bot`: how often the bot wins.

use std::fmt;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;

use crate::base::random;
use crate::cli::Failure;
use crate::cli::board_args::BoardArgs;
use crate::cli::streams::Batch;
use crate::mines::solver::{bot_start, bot_wins};
use crate::mines::{Board, FirstClick};

/// Let the bot play many games, and print its win rate
#[derive(clap::Args)]
pub struct Bot {
    #[command(flatten)]
    board: BoardArgs,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// What the first click is promised
    #[arg(long, value_name = "RULE", default_value = "safe")]
    first_click: Promise,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Promise {
    /// Never a mine; the bot starts in a corner
    Safe,
    /// An empty cell; the bot starts at 3,3
    Opening,
}

impl Bot {
    pub fn run(self, seed: u64) -> Result<(), Failure> {
        let spec = self.board.required_spec()?;
        let first_click = match self.first_click {
            Promise::Safe => FirstClick::Safe,
            Promise::Opening => FirstClick::Opening,
        };
        let start = bot_start(spec.size(), first_click);
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
        let progress =
            ProgressBar::new(self.games.into()).with_style(style.expect("a valid template"));
        let wins = (0..self.games).into_par_iter().filter(|&game| {
            let random = &mut random::for_item(seed, game.into());
            let won = bot_wins(&Board::random(spec, start, first_click, random), start);
            progress.inc(1);
            won
        });
        let score = Score::new(self.games, wins.count() as u32);
        progress.finish_and_clear();
        Batch::new(self.json).print(&score)
    }
}

#[derive(Serialize)]
struct Score {
    games: u32,
    wins: u32,
    rate: f64,
    interval95: [f64; 2],
}

impl Score {
    /// The interval is Wilson's, which stays sound for few games and for rates near 0 and 1.
    fn new(games: u32, wins: u32) -> Self {
        const Z: f64 = 1.959_963_984_540_054;
        let (n, rate) = (f64::from(games), f64::from(wins) / f64::from(games));
        let centre = (f64::from(wins) + Z * Z / 2.0) / (n + Z * Z);
        let reach = Z * (n * rate * (1.0 - rate) + Z * Z / 4.0).sqrt() / (n + Z * Z);
        let interval95 = [
            (centre - reach).clamp(0.0, rate),
            (centre + reach).clamp(rate, 1.0),
        ];
        Self {
            games,
            wins,
            rate,
            interval95,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [low, high] = self.interval95.map(|bound| 100.0 * bound);
        write!(
            f,
            "won {} of {}: {:.2} % (95 % interval {low:.2} to {high:.2})",
            self.wins,
            self.games,
            100.0 * self.rate
        )
    }
}
