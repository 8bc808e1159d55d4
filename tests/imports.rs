//! Imports between the folders of `src` point one way, and each outside crate stays in its place.

use std::fs;
use std::path::{Path, PathBuf};

/// Each folder, and the folders that it may use.
const MAY_USE: [(&str, &[&str]); 9] = [
    ("base", &[]),
    ("gfx", &[]),
    ("mines", &["base"]),
    ("sudoku", &["base"]),
    ("ui", &["gfx"]),
    ("store", &["base", "mines", "sudoku"]),
    ("app", &["base", "mines", "sudoku", "gfx", "ui", "store"]),
    ("platform", &["app", "ui", "gfx", "store"]),
    (
        "cli",
        &[
            "base", "mines", "sudoku", "gfx", "ui", "store", "app", "platform",
        ],
    ),
];

/// What reaches the outside world, and the folders that may name it.
const CONFINED: [(&[&str], &[&str]); 4] = [
    (
        &[
            "winit::",
            "use pixels::",
            "softbuffer::",
            "rodio::",
            "arboard::",
            "Instant",
            "SystemTime",
            "::now()",
        ],
        &["platform"],
    ),
    (&["rusqlite"], &["store"]),
    (
        &["std::fs", "File::", ".exists()", ".is_dir()"],
        &["store", "cli"],
    ),
    (&["rand::random", "rand::rng"], &["store", "cli"]),
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .filter(|path| path.extension().is_some_and(|it| it == "rs"))
        .collect()
}

/// Each file of each folder, without its unit tests.
fn each_source(mut check: impl FnMut(&str, &Path, &str)) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders = fs::read_dir(&root)
        .unwrap()
        .filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), MAY_USE.len(), "a folder has no rule");
    for (folder, _) in MAY_USE {
        for path in sources(&root.join(folder)) {
            let text = fs::read_to_string(&path).unwrap();
            check(
                folder,
                &path,
                text.split("#[cfg(test)]\nmod tests").next().unwrap(),
            );
        }
    }
}

#[test]
fn imports_point_one_way() {
    each_source(|folder, path, text| {
        let allowed = MAY_USE.iter().find(|(name, _)| *name == folder).unwrap().1;
        for rest in text.split("crate::").skip(1) {
            let used = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(
                used == folder || allowed.contains(&used),
                "{} uses crate::{used}",
                path.display()
            );
        }
    });
}

#[test]
fn the_outside_world_is_reached_only_from_its_folders() {
    each_source(|folder, path, text| {
        for (names, _) in CONFINED
            .iter()
            .filter(|(_, folders)| !folders.contains(&folder))
        {
            let named = names
                .iter()
                .find(|name| text.replace("rand::rngs", "").contains(**name));
            assert_eq!(named, None, "{}", path.display());
        }
    });
}
