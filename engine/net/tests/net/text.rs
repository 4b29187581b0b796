//! Names and room codes.

use std::collections::BTreeSet;

use ninefold_net::wire::{decode, encode};
use ninefold_net::{BadCode, Name, RoomCode};

#[test]
fn a_name_is_short_plain_and_never_empty_also_from_the_wire() {
    for (given, shown) in [
        ("  Zoë \t\n 李 ", "Zoë 李"),
        ("\u{1b}[2Jann\u{7}\u{9b}", "[2Jann"),
        ("a\u{202e}b\u{2066}c\u{200b}d\u{200f}", "abcd"),
        ("ééééééééééééééééééééééé", "éééééééééééééééééééé"),
        ("1234567890123456789 1", "1234567890123456789"),
        (" \u{feff}\u{3164} ", "Player"),
        ("", "Player"),
    ] {
        assert_eq!(Name::new(given).as_str(), shown);
        assert_eq!(decode::<Name>(&encode(&given)).unwrap().as_str(), shown);
    }
}

#[test]
fn case_spaces_and_dashes_do_not_matter_in_a_code() {
    let code = |text: &str| text.parse::<RoomCode>();
    assert_eq!(code(" k7m\u{2013}q2x 9fd"), code("K7M-Q2X-9FD"));
    assert_ne!(code("K7M-Q2X-9FD"), code("K7M-Q2X-9F"));
    assert_ne!(code(&"a".repeat(32)).unwrap(), code(&("a".repeat(31) + "b")).unwrap());
    assert_eq!(code("Blue  moon").unwrap().to_string(), "Blue moon");
    for text in ["", " - ", "a\0", "a\u{202e}", &"a".repeat(33)] {
        assert_eq!(code(text), Err(BadCode));
    }
}

#[test]
fn a_random_code_is_nine_of_thirty_clear_signs() {
    let codes: BTreeSet<_> = (0..500).map(|_| RoomCode::random().unwrap().to_string()).collect();
    assert_eq!(codes.len(), 500);
    assert!(codes.iter().all(|code| code.split('-').map(str::len).eq([3, 3, 3])));
    let signs: BTreeSet<_> = codes.iter().flat_map(|code| code.chars()).filter(|&sign| sign != '-').collect();
    assert!(signs.len() == 30 && !"0O1IL".chars().any(|sign| signs.contains(&sign)));
    let code = RoomCode::random().unwrap();
    assert_eq!(code.to_string().to_lowercase().parse(), Ok(code));
}
