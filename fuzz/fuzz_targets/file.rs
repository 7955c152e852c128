//! The bytes of a file: WTHOR, UTF-16, and text in encodings that are not read.

#![no_main]

use libfuzzer_sys::fuzz_target;
use outflank::reversi::notation;

fuzz_target!(|bytes: &[u8]| {
    outflank_fuzz::check(bytes);

    // A text says the same in UTF-16. One with a zero in it is binary.
    if let Ok(text) = str::from_utf8(bytes)
        && !text.contains(['\0', '\u{feff}'])
    {
        let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
        let wide: Vec<u8> = units.flat_map(u16::to_le_bytes).collect();
        assert_eq!(notation::read(&wide), notation::read(text));
    }
});
