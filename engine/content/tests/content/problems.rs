//! How problems are placed, shown and counted.

use ninefold_content::{Document, Pointer, Severity, printable};

use crate::fixture::{group_with, level_with, listed, only, report};

#[test]
fn every_fault_of_one_record_is_reported_at_its_own_place() {
    let report = report(
        r#"{ "waves": [{ "groups": [{
  "enemy": "normy.fier",
  "count": -1, "start": "soon",
  "colour": 1,
  "path": "nowhere"
}] }], "lives": 0 }"#,
    );
    let found: Vec<_> =
        report.problems().iter().map(|it| (it.line().unwrap(), it.column().unwrap(), it.message())).collect();
    let expected = [
        (2, 13, "unknown enemy `normy`"),
        (2, 19, "unknown damage type `fier`"),
        (3, 12, "`count` must be at least 0, not -1"),
        (3, 25, "`start` must be a number, not \"soon\""),
        (4, 3, "unknown key `colour` in a group"),
        (5, 11, "unknown path `nowhere`"),
        (6, 17, "`lives` must be at least 1, not 0"),
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_problem_shows_its_place_an_excerpt_and_the_fix() {
    let report = report("{ \"waves\": [{ \"groups\": [\n    { \"enemy\": \"normie.fier\" }\n] }] }");
    let expected = r#"test.json:2:24: error: unknown damage type `fier`
  | { "enemy": "normie.fier" }
  |                    ^^^^
  = help: did you mean `fire`?"#;
    assert_eq!(report.to_string(), expected);
}

#[test]
fn a_problem_points_at_its_value() {
    let expected = Pointer::root().key("waves").index(0).key("groups").index(0).key("count");
    assert_eq!(only(&report(group_with(r#""count": -1"#))).pointer(), &expected);
}

#[test]
fn columns_count_characters_and_not_bytes() {
    assert_eq!(only(&report(level_with("\n\"name\": \"❄❄\", \"gold\": -1"))).column(), Some(23));
}

#[test]
fn a_long_line_and_a_long_word_are_clipped() {
    let long = "x".repeat(5_000);
    let shown = report(level_with(&format!(r#""name": "{long}", "map": "{long}", "author": "{long}""#))).to_string();
    assert!(shown.contains("unknown map `xxx") && shown.len() < 600, "{shown}");
}

#[test]
fn the_first_hundred_problems_are_shown_and_the_rest_counted() {
    let groups = listed(250, |_| "\n{ \"enemy\": \"nobody\" }".into());
    let report = report(format!(r#"{{ "waves": [{{ "groups": [{groups}] }}] }}"#));
    assert!(report.problems().iter().map(|it| it.line().unwrap()).eq(2..=101));
    assert_eq!(report.omitted(), 150);
    assert!(report.to_string().ends_with("\nand 150 more problems"));
}

#[test]
fn the_hundred_that_are_shown_are_the_first_in_the_file() {
    let groups = listed(150, |_| "\n{ \"enemy\": \"nobody\" }".into());
    let report = report(format!(r#"{{ "prompts": [{{}}], "waves": [{{ "groups": [{groups}] }}] }}"#));
    assert!(report.problems().iter().map(|it| it.line().unwrap()).eq(1..=100));
    assert_eq!(report.omitted(), 51);
}

#[test]
fn warnings_never_crowd_an_error_out() {
    let report = report(format!("{{ \"waves\": [{}],\n\"prompts\": [{{}}] }}", listed(150, |_| "{}".into())));
    assert_eq!((report.problems().len(), report.omitted()), (100, 51));
    assert_eq!(report.problems()[99].severity(), Severity::Error);
}

#[test]
fn control_characters_never_reach_a_message() {
    for strange in ["\\u001b[2J", "\u{1b}[2J", "\\n", "\u{9b}", "\\u202e", "\u{2028}", "\u{7f}", "\0"] {
        for text in [
            level_with(&format!(r#""{strange}": 1"#)),
            level_with(&format!(r#""map": "a{strange}b""#)),
            level_with(&format!(r#""gold": "a{strange}b""#)),
            format!(r#"{{ "waves": [{{ "groups": [{{ "enemy": "a{strange}b" }}] }}] }}"#),
            format!(r#"{{ "a": "\u1{strange}" }}"#),
            format!("{{ {strange} }}"),
        ] {
            let problem = only(&report(&text));
            let parts = [problem.message(), problem.excerpt().unwrap(), problem.suggestion().unwrap_or("")].concat();
            assert!(!parts.contains(|c: char| c.is_control() || "\u{202e}\u{2028}".contains(c)), "{parts:?}");
        }
    }
}

#[test]
fn a_file_name_cannot_steer_the_terminal() {
    let shown = Document::parse("a\u{1b}b.json", b"").unwrap_err().to_string();
    assert_eq!(shown, "a\u{fffd}b.json:1:1: error: the file is empty");
    assert_eq!(printable("a\tb\nc"), "a b c");
}

#[test]
fn common_syntax_errors_come_with_advice() {
    for (text, advice) in [
        ("{ “waves”: [] }", "straight double quotes"),
        ("`{}`", "code fence"),
        ("# level\n{}", "begins with `//`"),
        (r#"{ "a": 1 "b": 2 }"#, "put a comma"),
        (r#"{ "a": 1,5 }"#, "a decimal takes a point"),
        (r#"{ "a": normie }"#, "double quotes"),
        (r#"{ "a": .5 }"#, "a digit on each side"),
        (r#"{ "a": [1"#, "close it with `]`"),
    ] {
        let problem = only(&report(text));
        assert!(problem.suggestion().is_some_and(|it| it.contains(advice)), "{problem}");
    }
}
