#![no_main]

use ninemines::mines::replay::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ninemines::check(bytes, Format::Rawvf));
