//! Any bytes are refused with a place, or import as a level that comes back from its own sheet unchanged.

#![no_main]

use ninefold_exchange::{Options, blank_level, paste};
use ninefold_fuzz::{assert_explains_import, assert_survives_a_sheet, checked_import, library};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((_, level)) = checked_import(bytes, &Options::default()) {
        assert_survives_a_sheet(&level, bytes.len());
    }
    let pasted = str::from_utf8(bytes)
        .ok()
        .and_then(|text| paste("fuzz.txt", text, &blank_level("fuzz.json"), library(), &Options::default()));
    match pasted.map(|it| it.result) {
        Some(Ok(pasted)) => assert!(pasted.waves.iter().chain(&pasted.groups).all(|it| pasted.document.has(it))),
        Some(Err(report)) => assert_explains_import(&report, bytes),
        None => {}
    }
});
