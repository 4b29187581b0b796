//! Keys of the format that this version cannot play.

use crate::fixture::{assert_clean, assert_refused, level_with};

#[test]
fn a_reserved_key_is_refused_by_name() {
    assert_refused(level_with(r#""content": { "campaign": true }"#), "`campaign` is not supported yet");
}

#[test]
fn a_reserved_key_that_asks_for_nothing_is_accepted() {
    for nothing in ["null", "false", "[]"] {
        assert_clean(level_with(&format!(r#""content": {{ "campaign": {nothing} }}"#)));
    }
}
