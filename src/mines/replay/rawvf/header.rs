//! The `Key: value` lines that a RAWVF file starts with.

use jiff::civil::DateTime;

use super::parse_ms;
use crate::mines::replay::{Fault, Mode, date, name};
use crate::mines::{CELL_PIXELS, Rules};

/// Options that make clicks do what they never do under our rules.
const FOREIGN_OPTIONS: [&str; 5] = [
    "autoflag",
    "elmartechnique",
    "lawnmower",
    "nonomouse",
    "superflag",
];

pub struct Header {
    pub width: Option<usize>,
    pub height: Option<usize>,
    pub cell_pixels: u16,
    pub rules: Rules,
    pub player: String,
    pub program: String,
    pub version: String,
    pub mode: Mode,
    pub date: Option<DateTime>,
    pub claims_an_end: bool,
    pub claimed_ms: Option<i64>,
}

pub fn starts(text: &str) -> bool {
    let has = |wanted: &str| {
        let mut keys = text.lines().filter_map(|line| line.split_once(':'));
        keys.any(|(key, _)| key.trim().eq_ignore_ascii_case(wanted))
    };
    has("rawvf_version") || (has("width") && has("mines")) || (has("board") && has("events"))
}

impl Header {
    pub fn new() -> Self {
        Self {
            width: None,
            height: None,
            cell_pixels: CELL_PIXELS as u16,
            rules: Rules::default(),
            player: String::new(),
            program: String::new(),
            version: String::new(),
            mode: Mode::Classic,
            date: None,
            claims_an_end: false,
            claimed_ms: None,
        }
    }

    /// Takes in line number `line`. Programs add keys of their own, which are skipped.
    pub fn set(&mut self, line: usize, key: &str, value: &str) -> Result<(), Fault> {
        let is = |word: &str| value.eq_ignore_ascii_case(word);
        let number = || value.parse::<usize>().map_err(|_| Fault::Line(line));
        match key.to_ascii_lowercase().as_str() {
            "width" => self.width = Some(number()?),
            "height" => self.height = Some(number()?),
            "squaresize" => {
                let pixels = u16::try_from(number()?).ok().filter(|&pixels| pixels > 0);
                self.cell_pixels = pixels.ok_or(Fault::Line(line))?;
            }
            "marks" | "questionmarks" => self.rules.question_marks = is("on"),
            "superclick" => self.rules.left_click_chords = is("on"),
            "player" => self.player = name::clean(value),
            "program" => self.program = name::clean(value),
            "version" => self.version = name::clean(value),
            "timestamp" => self.date = date::from_text(value.as_bytes()),
            "mode" if !value.is_empty() => self.mode = Mode::from_name(&name::clean(value)),
            "status" => self.claims_an_end = is("won") || is("lost"),
            "time" => self.claimed_ms = parse_ms(value),
            "level" if is("marathon") => return Err(Fault::Mode("marathon".into())),
            option if is("on") && FOREIGN_OPTIONS.contains(&option) => {
                return Err(Fault::Mode(key.into()));
            }
            _ => {}
        }
        Ok(())
    }
}
