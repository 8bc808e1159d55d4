//! Players' text as editors really save it: any byte-order mark, UTF-16, legacy code pages and
//! any line ending.

use std::io::{self, BufRead};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The longest line that any reader takes, in bytes.
const MAX_LINE_BYTES: usize = 64 * 1024;

/// Decodes a whole file. Line ends become `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let text = match utf16_flavour(bytes) {
        Some(encoding) => encoding.decode_with_bom_removal(bytes).0.into_owned(),
        None => decode_name(bytes),
    };
    text.trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// Decodes a name or a single line: UTF-8 if it is valid, or else the likeliest legacy encoding.
pub fn decode_name(bytes: &[u8]) -> String {
    if let Ok(text) = std::str::from_utf8(bytes) {
        return text.to_owned();
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(None, Utf8Detection::Deny);
    encoding.decode(bytes).0.into_owned()
}

/// Replaces whatever could steer a terminal or reorder the text around it.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(steers, "\u{fffd}")
}

/// UTF-16 shows in its byte-order mark, or in the zero half of a first ASCII character.
fn utf16_flavour(start: &[u8]) -> Option<&'static Encoding> {
    match (Encoding::for_bom(start), start) {
        (Some((encoding, _)), _) => (encoding != UTF_8).then_some(encoding),
        (None, [1..=127, 0, ..]) => Some(UTF_16LE),
        (None, [0, 1..=127, ..]) => Some(UTF_16BE),
        _ => None,
    }
}

/// The decoded lines of a stream, in constant memory. A line is handed over as soon as its end
/// arrives, so a program at the other end of a pipe can wait for the answer.
pub struct Lines<R> {
    input: R,
    source: Source,
    /// Bytes read but not yet handed over start at `taken`. UTF-16 has become UTF-8 here.
    pending: Vec<u8>,
    taken: usize,
    after_carriage_return: bool,
}

enum Source {
    Unknown,
    Bytes,
    Utf16(Decoder),
    Ended,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            source: Source::Unknown,
            pending: Vec::new(),
            taken: 0,
            after_carriage_return: false,
        }
    }

    /// Whether another whole line has been read already, so that `next` will not wait.
    pub fn has_line_ready(&self) -> bool {
        let rest = &self.pending[self.taken..];
        let skipped = usize::from(self.after_carriage_return && rest.first() == Some(&b'\n'));
        line_end(&rest[skipped..]).is_some()
    }

    fn read_more(&mut self) -> io::Result<()> {
        self.pending.drain(..self.taken);
        self.taken = 0;
        let chunk = self.input.fill_buf()?;
        if chunk.is_empty() {
            self.source = Source::Ended;
            return Ok(());
        }
        if let Source::Unknown = self.source {
            self.source = utf16_flavour(chunk).map_or(Source::Bytes, |encoding| {
                Source::Utf16(encoding.new_decoder_with_bom_removal())
            });
        }
        if let Source::Utf16(decoder) = &mut self.source {
            let mut text = String::with_capacity(2 * chunk.len() + 16);
            let _ = decoder.decode_to_string(chunk, &mut text, false);
            self.pending.extend_from_slice(text.as_bytes());
        } else {
            self.pending.extend_from_slice(chunk);
        }
        let length = chunk.len();
        self.input.consume(length);
        Ok(())
    }

    fn give_up(&mut self, error: io::Error) -> Option<io::Result<String>> {
        self.source = Source::Ended;
        self.taken = self.pending.len();
        Some(Err(error))
    }
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'))
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if self.after_carriage_return && self.taken < self.pending.len() {
                self.after_carriage_return = false;
                self.taken += usize::from(self.pending[self.taken] == b'\n');
            }
            let rest = &self.pending[self.taken..];
            let end = line_end(rest);
            let length = end.unwrap_or(rest.len());
            if length > MAX_LINE_BYTES {
                let cause = format!("a line is longer than the limit of {MAX_LINE_BYTES} bytes");
                return self.give_up(io::Error::new(io::ErrorKind::InvalidData, cause));
            }
            let ended = matches!(self.source, Source::Ended);
            if end.is_some() || (ended && length > 0) {
                let line = &rest[..length];
                // Files joined with `cat` keep a byte-order mark at the start of each part.
                let text = decode_name(line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(line));
                self.after_carriage_return = rest.get(length) == Some(&b'\r');
                self.taken += length + usize::from(end.is_some());
                return Some(Ok(text));
            }
            if ended {
                return None;
            }
            match self.read_more() {
                Err(error) if error.kind() != io::ErrorKind::Interrupted => {
                    return self.give_up(error);
                }
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8]) -> Vec<String> {
        Lines::new(io::BufReader::with_capacity(3, bytes))
            .map(Result::unwrap)
            .collect()
    }

    #[test]
    fn every_way_of_saving_reads_alike() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(order).collect::<Vec<_>>()
        };
        for bytes in [
            "a\n\nмина".into(),
            "\u{feff}a\r\n\r\nмина\r\n".into(),
            "a\r\rмина\r".into(),
            utf16("\u{feff}a\r\n\r\nмина", u16::to_le_bytes),
            utf16("\u{feff}a\n\nмина", u16::to_be_bytes),
            utf16("a\n\nмина", u16::to_le_bytes),
        ] {
            assert_eq!(lines(&bytes), ["a", "", "мина"]);
            assert_eq!(decode(&bytes).trim_end(), "a\n\nмина");
        }
    }

    #[test]
    fn legacy_encodings_are_recognised() {
        let bytes = encoding_rs::WINDOWS_1251.encode("Головоломка недели").0;
        assert_eq!(decode_name(&bytes), "Головоломка недели");
    }

    #[test]
    fn an_endless_line_is_refused() {
        let mut lines = Lines::new(io::BufReader::new(io::repeat(b'x')));
        assert!(lines.next().unwrap().is_err());
        assert!(lines.next().is_none());
    }

    #[test]
    fn escapes_do_not_reach_a_terminal() {
        assert_eq!(printable("a\x1b[2J\u{202e}я"), "a\u{fffd}[2J\u{fffd}я");
    }
}
