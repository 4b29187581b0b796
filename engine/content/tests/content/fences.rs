//! Files and pastes that come out of a chat.

use ninefold_content::{Document, Plan, Pointer, unfenced};

use crate::fixture::{document, level, level_with, modded, only, report};

const LEVEL: &str =
    "{ \"name\": \"Use ``` or ~~~\", // ```\n  \"waves\": [{ \"groups\": [{ \"enemy\": \"tank\" }] }] }";

#[test]
fn a_fenced_file_is_the_same_document_as_a_bare_one() {
    for (opening, closing) in [
        ("```json\n", "\n```\n"),
        ("```\n", "\n```"),
        ("\u{feff}\n  ``` JSONC \r\n", "\r\n  ```\r\n"),
        ("````json5\n", "\n````"),
        ("~~~json\n", "\n~~~"),
        ("```", "```"),
        ("```json", "```"),
        ("```json\n\u{200b}", "\u{200b}\n```"),
        ("```json\n", ""),
        ("", "\n```\n"),
    ] {
        let text = format!("{opening}{LEVEL}{closing}");
        assert_eq!(document(&text), document(LEVEL), "{text}");
        assert_eq!(unfenced(&text), LEVEL);
    }
}

#[test]
fn the_talk_around_a_fence_is_saved_as_comments() {
    let text = "Here's \"it\", {name} and all:\n\n```json\n// Mine.\n{ \"gold\": 1 }\n``` Then run\n```sh\nninefold play\n```\n";
    let saved = "// Here's \"it\", {name} and all:\n// Mine.\n{\n  \"gold\": 1\n}\n// Then run\n// ```sh\n// ninefold play\n// ```\n";
    assert_eq!(document(text).to_text(), saved);
    assert_eq!(document(saved), document(text));
}

#[test]
fn a_problem_in_a_fence_has_the_line_and_column_of_the_file() {
    for (fault, column) in [("\"gold\": -1", 11), ("\"gold\" 1", 10)] {
        let problem = only(&report(format!("Voilà:\n\n```json\n{}\n```", level_with(&format!("\n  {fault}")))));
        assert_eq!((problem.line(), problem.column()), (Some(5), Some(column)), "{problem}");
    }
}

#[test]
fn the_block_that_holds_an_object_is_the_one_that_is_read() {
    let text = format!("Run\n```console\n$ ninefold play a.json\n```\nwith this in it: ```json\n{LEVEL}\n```");
    assert_eq!(document(&text).get(&Pointer::root()), document(LEVEL).get(&Pointer::root()));
    assert_eq!(unfenced(&text), LEVEL);
}

#[test]
fn two_blocks_of_json_are_refused_at_the_second() {
    for first in ["```json\n", "\n"] {
        let text = format!("{first}{LEVEL}\n```\nor\n```json\n{LEVEL}\n```");
        let problem = only(&report(&text));
        assert_eq!((problem.message(), problem.line()), ("this is a second code block of JSON", Some(6)));
        assert_eq!(unfenced(&text), text.trim());
    }
}

#[test]
fn a_fence_in_a_comment_of_a_broken_file_is_not_read_in_its_place() {
    let problem = only(&report(format!("/* Once:\n```json\n{LEVEL}\n```\n*/\n{{ \"gold\" 1 }}")));
    assert_eq!(problem.line(), Some(7), "{problem}");
}

#[test]
fn a_plan_and_the_files_of_a_mod_may_be_fenced() {
    let fenced = |text: &str| format!("Try this.\n```json\n{text}\n```\nGood luck!");
    let plan = Document::parse("plan.json", fenced(r#"{ "steps": [{ "sell": [1, 1] }] }"#).as_bytes()).unwrap();
    assert_eq!(Plan::compile(&plan, &level(LEVEL)).unwrap().steps.len(), 1);
    let rules = fenced(r#"{ "rules": { "blockers": 7 } }"#);
    assert_eq!(modded(&[("data/rules.json", &rules)]).unwrap().catalog().rules.blockers, 7);
}

#[test]
fn a_paste_that_is_no_object_is_unfenced_too() {
    for inside in ["[1, 2]", "\"hint\": \"``` is a fence\"", "wave,enemy\n1,\"it's\"", "tank"] {
        assert_eq!(unfenced(&format!("See:\n```text\n{inside}\n```\nBye")), inside);
        assert_eq!(unfenced(&format!(" {inside}\n")), inside);
    }
}
