//! Pasted text: move lists, boards, score sheets, links, PGN, SGF, GGF, JSON and CSV.

#![no_main]

use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| outflank_fuzz::check(text.as_bytes()));
