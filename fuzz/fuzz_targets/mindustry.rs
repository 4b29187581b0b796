//! Any bytes are refused with a place, or import as waves that do not depend on how many are asked for.

#![no_main]

use ninefold_exchange::{Format, Options, WaveCount};
use ninefold_fuzz::{assert_survives_a_sheet, checked_import, waves};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let import = |count| checked_import(bytes, &Options { waves: WaveCount::new(count), ..Options::default() });
    let Some((_, long)) = import(9).filter(|(imported, _)| imported.format == Format::Mindustry) else { return };
    assert_eq!(long.waves.len(), 9);
    let (_, short) = import(4).expect("fewer waves ask for no more");
    assert_eq!(waves(&short), waves(&long)[..4]);
    assert_survives_a_sheet(&short, bytes.len());
});
