//! Any text is a spec that means the same however it is spelt, or has errors that lie in it and whose fixes work.

#![no_main]

use ninefold_content::Spec;
use ninefold_fuzz::library;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let catalog = library().catalog();
    match Spec::parse(text, catalog) {
        Ok(spec) => {
            let printed = spec.print(catalog);
            let mut parts: Vec<_> = printed.split('.').collect();
            parts[1..].reverse();
            for spelling in [&printed, &parts.join(" . "), &text.to_ascii_uppercase()] {
                assert_eq!(Spec::parse(spelling, catalog), Ok(spec), "{spelling}");
            }
        }
        Err(errors) => {
            assert!(!errors.is_empty() && errors.is_sorted_by_key(|error| error.span().start));
            let mut mended = text.to_owned();
            for error in errors.iter().rev() {
                assert!(!format!("{error}{}", error.suggestion()).contains(char::is_control), "{error:?}");
                mended.replace_range(error.span(), error.replacement().unwrap_or(&text[error.span()]));
            }
            let unmended = errors.iter().filter(|error| error.replacement().is_none()).count();
            // A longer one may have errors beyond those that are listed.
            if text.split('.').count() <= 16 {
                assert_eq!(Spec::parse(&mended, catalog).err().map_or(0, |errors| errors.len()), unmended, "{mended}");
            }
        }
    }
});
