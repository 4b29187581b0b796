//! Any bytes are refused with a place, or are a document that saves, fences and plays without changing.

#![no_main]

use jsonc_parser::{CollectOptions, ParseOptions};
use ninefold_content::{Document, Plan, Schedule, WaveNumber};
use ninefold_fuzz::{assert_explains, assert_fit_to_show, library, reopened, waves};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let parsed = Document::parse("fuzz.json", bytes).inspect_err(|report| assert_explains(report, bytes));
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| is_plain(text)) {
        let is_too_deep = parsed.as_ref().is_err_and(|report| report.to_string().contains("the limit of 32"));
        assert!(is_too_deep || parsed.is_ok() == is_an_object(text), "{parsed:?}");
    }
    let Ok(document) = parsed else { return };

    let printed = document.to_text();
    let read = |text: &str| Document::parse("fuzz.json", text.as_bytes()).unwrap_or_else(|report| panic!("{report}"));
    assert!(read(&printed) == document, "{printed}");
    assert_eq!(read(&printed).to_text(), printed);
    assert!(read(&format!("```json\n{printed}```")) == document, "{printed}");

    let checked = library().compile(&document);
    assert_eq!(checked.level.is_some(), checked.report.is_ok());
    let Some(level) = checked.level else {
        assert_explains(&checked.report, bytes);
        return read_as_plan(&document, bytes);
    };
    assert_fit_to_show(&checked.report, bytes);
    assert_eq!(waves(&reopened(&document)), waves(&level));
    for wave in [0, level.waves.len(), 99].map(WaveNumber::from_index) {
        assert!(Schedule::new(&level, wave, level.seed()).take(20).is_sorted());
    }
});

fn read_as_plan(document: &Document, bytes: &[u8]) {
    thread_local!(static LEVEL: ninefold_content::Level = reopened(&library().level("cold_snap").unwrap().unwrap()));
    if let Err(report) = LEVEL.with(|level| Plan::compile(document, level)) {
        assert_explains(&report, bytes);
    }
}

/// Whether it has none of what our reader forgives and jsonc-parser does not.
fn is_plain(text: &str) -> bool {
    text.is_ascii() && !text.contains(['\0', '\u{1a}', '`', '~'])
}

/// By jsonc-parser's own grammar, which ours must equal.
fn is_an_object(text: &str) -> bool {
    let grammar = ParseOptions {
        allow_comments: true,
        allow_trailing_commas: true,
        allow_loose_object_property_names: false,
        allow_missing_commas: false,
        allow_single_quoted_strings: false,
        allow_hexadecimal_numbers: false,
        allow_unary_plus_numbers: false,
        allow_bare_decimal_point_numbers: false,
        allow_non_finite_numbers: false,
        allow_extended_string_escapes: false,
    };
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &grammar);
    parsed.is_ok_and(|parsed| parsed.value.is_some_and(|value| value.as_object().is_some()))
}
