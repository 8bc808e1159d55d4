//! The whole program as a function from timed events to pictures and requests. It reads no clock
//! and touches no disk: the window drives it, and so do scripts and tests.

mod autosave;
mod clock;
mod context;
mod dialogs;
mod headless;
mod jobs;
mod menus;
mod mines;
mod opening;
mod replay;
mod screen;
mod shell;
mod small_window;
mod statistics;
mod sudoku;
mod text;

pub use context::{Cue, Output};
pub use headless::Headless;
pub use jobs::{ClipboardRequest, ComputeJob, StorageJob};
pub use opening::{MAX_OPENED_BYTES, Opened};
pub use shell::{App, Event, Frame, Launch, Start};
