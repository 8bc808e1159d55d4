//! Names of players and programs, which come in any encoding and may hold anything.

use crate::base::text::{decode_name, printable};

const MAX_CHARS: usize = 200;

pub fn from_bytes(bytes: &[u8]) -> String {
    const MAX_BYTES: usize = 64 * 1024;
    clean(&decode_name(&bytes[..bytes.len().min(MAX_BYTES)]))
}

/// One short line that is safe to show, to print and to write into another file.
pub fn clean(text: &str) -> String {
    let is_padding = |c: char| c == '\0' || c.is_whitespace();
    let short: String = text
        .trim_matches(is_padding)
        .chars()
        .take(MAX_CHARS)
        .collect();
    printable(short.trim_end())
}

/// A program's name and version, without the copyright notice that follows them.
pub fn of_program(bytes: &[u8]) -> String {
    let notices = [b"Copyright".as_slice(), b"(c)", b"(C)"];
    let starts = notices
        .iter()
        .filter_map(|notice| super::cursor::find(bytes, notice));
    let name = from_bytes(&bytes[..starts.min().unwrap_or(bytes.len())]);
    name.trim_end_matches(['.', ' ']).to_owned()
}
