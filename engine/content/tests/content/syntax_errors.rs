//! What other programs do to a file: it reads the same, or the problem names the cause and the place.

use crate::fixture::{assert_clean, document, group_with, level, level_with, listed, only, report};

#[track_caller]
fn assert_blames(text: impl AsRef<[u8]>, place: (usize, usize), words: &str) {
    let problem = only(&report(text));
    assert_eq!((problem.line(), problem.column()), (Some(place.0), Some(place.1)), "{problem}");
    let said = format!("{}; {}", problem.message(), problem.suggestion().unwrap_or_default());
    assert!(said.contains(words), "expected {words:?} in: {problem}");
}

#[test]
fn spaces_of_any_width_may_stand_between_values_and_around_ids() {
    let plain = group_with(r#""count": 3"#);
    for space in ["\u{a0}", "\u{202f}", "\u{3000}", "\u{200b}", "\u{2060}", "\u{feff}", "\u{200e} \u{200b}"] {
        assert_eq!(document(format!("{space}{}{space}", plain.replace(' ', space))), document(&plain));
        assert_clean(plain.replace("normie", &format!("{space}normie{space}.{space}fire")));
    }
}

#[test]
fn a_text_keeps_its_invisible_characters_and_curly_quotes() {
    assert_eq!(level(level_with("\"name\": \"“a\u{200d}b”\"")).name(), "“a\u{200d}b”");
}

#[test]
fn an_invisible_character_that_is_at_fault_is_shown() {
    assert_blames(level_with("\n\"go\u{200b}ld\": 1"), (2, 1), "unknown key `go<U+200B>ld`");
    assert_blames(level_with("\n\"gold\": 1\u{200b}2"), (2, 10), "expected comma");
}

#[test]
fn ctrl_z_and_nuls_at_the_end_are_no_part_of_the_file() {
    let plain = level_with("");
    for end in ["\u{1a}", "\r\n\u{1a}\r\n", "\0\0\0\0", "\n\0\u{1a}", "\0\0  "] {
        assert_eq!(document(format!("{plain}{end}")), document(&plain), "{end:?}");
    }
}

#[test]
fn a_comment_that_ends_in_padding_is_the_same_after_saving() {
    for text in
        ["```\n{}\n```\nBye\n\0\0  ", "{} // Bye\0\u{a0}", "```\n{} // Bye\u{1a}\n```", "Hi\0\n\0\n```\n{}\n```"]
    {
        let saved = document(text).to_text();
        assert!(document(&saved) == document(text) && !saved.contains(['\0', '\u{1a}']), "{saved:?}");
    }
}

#[test]
fn a_character_that_only_looks_right_is_named() {
    assert_blames("{ \"a\": 1\0, \"b\": 2 }", (1, 9), "NUL");
    assert_blames("{ \"a\": 1 }\u{1a}{}", (1, 11), "a control character, U+001A");
    assert_blames("{ \"a\": 1， \"b\": 2 }", (1, 9), "`，` (U+FF0C) only looks like `,`");
    assert_blames("{ \"a\": –1 }", (1, 8), "only looks like `-`");
    assert_blames("{ “a”: 1 }", (1, 3), "curly quote");
}

#[test]
fn a_quote_that_went_wrong_is_blamed_and_not_what_follows_it() {
    assert_blames("{ \"name\": \"Ford”,\n  \"gold\": 1 }", (1, 16), "a curly quote does not end a text");
    assert_blames("{ \"name”: \"Ford\" }", (1, 8), "a curly quote does not end a text");
    assert_blames("{ \"name\": \"Ford,\n  \"gold\": 1 }", (1, 11), "no closing quote");
    assert_blames(r#"{ "hint": "the "big" one" }"#, (1, 16), r#"as `\"`"#);
}

#[test]
fn a_spreadsheets_quoting_is_named() {
    assert_blames(r#""{ ""gold"": 1 }""#, (1, 4), "as a spreadsheet writes them");
    assert_blames("{\n\"  \"\"gold\"\": 1,\"\n}", (2, 4), "as a spreadsheet writes them");
    assert_blames(r#"{ ""gold"": 1 }"#, (1, 3), "as a spreadsheet writes them");
}

#[test]
fn notepads_ansi_is_refused_at_its_first_strange_byte_with_the_cure() {
    assert_blames(b"{ \"a\": \"\xef\xbf\xbd\",\r\n \"b\": \"\x93K\xe4lte\x94\" }", (2, 8), "in place of ANSI");
}

#[test]
fn a_file_of_another_kind_is_named() {
    for (bytes, kind) in [
        (&b"{\\rtf1\\ansi \\{ \\}}"[..], "rich text"),
        (b"PK\x03\x04\x14\0", "office program"),
        (b"\n<!DOCTYPE html>", "a web page"),
        (b"wave;Enemy;count\n1;tank;3", "`ninefold import"),
        (b"Here is the level:\n{}", "must begin with `{`"),
    ] {
        let problem = only(&report(bytes));
        assert!(problem.line() == Some(1) && problem.to_string().contains(kind), "{problem}");
    }
}

#[test]
fn habits_from_other_languages_come_with_advice() {
    assert_blames(r#"{ "a": True }"#, (1, 8), "in lower case");
    assert_blames(r#"{ "a": 007 }"#, (1, 9), "without a zero in front");
    assert_blames(r#"{ "a": "C:\mods" }"#, (1, 11), "write a backslash as");
    assert_blames(r#"{ "a": [1, ...] }"#, (1, 12), "left out");
    assert_blames("{ \"a\": 1 }\n}", (2, 1), "a `}` too many");
}

#[test]
fn a_problem_far_into_a_file_has_its_exact_place() {
    let lines = listed(3_000, |_| "\n\"❄❄\"".into());
    let text = level_with(&format!("\"note\": [{lines},\n\"{}\"], \"gold\": -1", "é".repeat(9_000)));
    assert_blames(text, (3_002, 9_014), "`gold` must be at least 0");
}
