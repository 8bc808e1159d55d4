//! TOML in which a broken line costs only that line.
//!
//! Each broken line is masked as a comment, so that the rest parses and keeps its line numbers,
//! and is unmasked when the file is written back.

use toml_edit::{Document, DocumentMut};

/// Starts a masked line. The character is from the private use area, so no player types it.
const MASK: &str = "#\u{e000}";
/// The most lines that one value may span in a file that has a broken line.
const MAX_VALUE_LINES: usize = 32;

pub struct BrokenLine {
    pub number: usize,
    /// What stands before its `=`, with its section.
    pub key: String,
    text: String,
}

pub struct Lenient {
    pub document: Document<String>,
    pub broken: Vec<BrokenLine>,
}

impl Lenient {
    pub fn parse(text: &str) -> Option<Self> {
        if let Ok(document) = Document::parse(text.to_owned()) {
            return Some(Self {
                document,
                broken: Vec::new(),
            });
        }
        let lines: Vec<&str> = text.lines().collect();
        let (mut accepted, mut broken) = (String::new(), Vec::new());
        let mut section = None;
        let mut next = 0;
        while let Some(&line) = lines.get(next) {
            let header = header_name(line);
            section = header.or(section);
            if let Some(statement) = statement(&lines[next..]).filter(|it| fits(&accepted, it)) {
                accepted += &statement;
                next += statement.lines().count();
                continue;
            }
            next += 1;
            // A mistyped header still opens its section, or its keys would land in the one above.
            let mended = header.map(|name| format!("[{name}] "));
            accepted += &mended.filter(|it| fits(&accepted, it)).unwrap_or_default();
            accepted += &format!("{MASK}{}\n", broken.len());
            broken.push(BrokenLine {
                number: next,
                key: key_of(line, section.filter(|_| header.is_none())),
                text: line.to_owned(),
            });
        }
        let document = Document::parse(accepted).ok()?;
        Some(Self { document, broken })
    }

    /// The text after `edit`. Broken lines stay, as comments if their key is among `replaced`.
    pub fn edited(self, replaced: &[&str], edit: impl FnOnce(&mut DocumentMut)) -> String {
        let mut document = self.document.into_mut();
        edit(&mut document);
        let unmask = |line: &str| {
            let index: usize = line.rsplit_once(MASK)?.1.parse().ok()?;
            let BrokenLine { key, text, .. } = self.broken.get(index)?;
            let prefix = if replaced.contains(&key.as_str()) {
                "# "
            } else {
                ""
            };
            Some(format!("{prefix}{text}\n"))
        };
        let text = document.to_string();
        text.lines()
            .map(|line| unmask(line).unwrap_or_else(|| format!("{line}\n")))
            .collect()
    }
}

/// The fewest of the first lines that are valid on their own.
fn statement(lines: &[&str]) -> Option<String> {
    let mut text = String::new();
    for line in lines.iter().take(MAX_VALUE_LINES) {
        text.extend([line, "\n"]);
        if fits("", &text) {
            return Some(text);
        }
    }
    None
}

fn fits(before: &str, statement: &str) -> bool {
    Document::parse([before, statement].concat()).is_ok()
}

fn header_name(line: &str) -> Option<&str> {
    let inside = line.trim_start().strip_prefix('[')?;
    inside.split([']', '#']).next().map(str::trim)
}

fn key_of(line: &str, section: Option<&str>) -> String {
    let word = line.trim_start().split(['=', ':', ' ', '\t']).next();
    let name: String = word.unwrap_or_default().chars().take(32).collect();
    let key = section.map_or_else(|| name.clone(), |section| format!("{section}.{name}"));
    crate::base::text::printable(&key)
}
