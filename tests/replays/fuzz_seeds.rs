//! The fuzzer's starting files: games of our own, in every format and version.

use std::path::Path;
use std::{fs, io};

use ninemines::mines::replay::{self, Format};

use crate::{files, games};

#[test]
#[ignore = "writes .ci/fuzz/corpus"]
fn write_fuzz_seeds() -> io::Result<()> {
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
        .join(".ci/fuzz/corpus")
        .join(format.extension());
    fs::create_dir_all(&folder)?;
    fs::write(folder.join(name), bytes)
}
