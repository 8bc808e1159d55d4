//! Fills `corpus/` with games of our own, in every format and version.

#[path = "../replays/files.rs"]
mod files;
#[path = "../replays/games.rs"]
mod games;

use std::path::Path;
use std::{fs, io};

use ninemines::mines::replay::{self, Format};

fn main() -> io::Result<()> {
    for seed in 0..3 {
        for file in files::all(&games::classic(seed)) {
            save(file.format, &format!("{seed}-{}", file.name), &file.bytes)?;
        }
    }
    for seed in 0..20 {
        for format in [Format::Evf, Format::Rawvf] {
            let bytes =
                replay::write(&games::wild(seed).into(), format).map_err(io::Error::other)?;
            save(format, &format!("{seed}-wild"), &bytes)?;
        }
    }
    Ok(())
}

fn save(format: Format, name: &str, bytes: &[u8]) -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("corpus")
        .join(format.extension());
    fs::create_dir_all(&folder)?;
    fs::write(folder.join(name), bytes)
}
