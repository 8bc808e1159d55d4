//! How a command can fail, and the exit code of each way.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::base::text::printable;

#[derive(Debug)]
pub enum Failure {
    /// Bad input data, or a machine that cannot do what was asked.
    Data(String),
    /// Some items of a batch were bad, and each has been reported in its place.
    Reported,
    /// Bad arguments.
    Usage(String),
    /// The reader of our output has left, which is no fault.
    ClosedPipe,
}

impl Failure {
    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::Data(format!("{}: {cause}", path.display()))
    }

    pub fn report(self) -> ExitCode {
        match &self {
            Self::Data(message) | Self::Usage(message) => warn(message),
            Self::Reported | Self::ClosedPipe => {}
        }
        ExitCode::from(match self {
            Self::ClosedPipe => 0,
            Self::Data(_) | Self::Reported => 1,
            Self::Usage(_) => 2,
        })
    }
}

/// For errors of writing to stdout. Errors of a file go through [`Failure::in_file`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Data(format!("cannot write the output: {error}")),
        }
    }
}

/// One line on stderr. Unlike `eprintln!`, it does not panic when stderr is closed.
pub fn warn(message: impl Display) {
    let _ = writeln!(
        io::stderr(),
        "ninemines: {}",
        printable(&message.to_string())
    );
}
