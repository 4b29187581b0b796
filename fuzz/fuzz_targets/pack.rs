//! Any bytes are refused, or are a pack whose paths stay within it and which comes back from its own zip unchanged.
//!
//! A zip's checksums stop most changes to its files, so the same bytes are also read as files with no zip around them:
//! each starts with a line of `>` and its path.

#![no_main]

use std::path::{Component, Path};

use ninefold_content::{Archive, Library, Report};
use ninefold_fuzz::library;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Archive::unzip("fuzz.zip", bytes) {
        Ok(archive) => {
            assert!(
                archive
                    .0
                    .keys()
                    .flat_map(|path| Path::new(path).components())
                    .all(|it| matches!(it, Component::Normal(_)))
            );
            let again = Archive::unzip("again.zip", &archive.to_zip().unwrap());
            assert!(again.is_ok_and(|again| again.0.values().all(|it| archive.0.values().any(|known| known == it))));
            load(&archive);
        }
        Err(report) => assert_printable(&report),
    }
    if let Some(text) = str::from_utf8(bytes).ok().and_then(|text| text.strip_prefix('>')) {
        let mut archive = Archive::default();
        text.split("\n>")
            .filter_map(|file| file.split_once('\n'))
            .for_each(|(path, text)| archive.insert(path, text.into()));
        load(&archive);
    }
});

fn load(archive: &Archive) {
    let loaded =
        archive.files(Path::new("fuzz.zip")).and_then(|files| Library::load(vec![library().game_files(), files]));
    assert_printable(&loaded.map_or_else(|report| report, |library| library.check_own_levels()));
}

fn assert_printable(report: &Report) {
    assert!(!report.to_string().contains(|c: char| c.is_control() && c != '\n'), "{report:?}");
}
