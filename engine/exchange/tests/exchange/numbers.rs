//! Numbers in a sheet, in the notations of many countries.

use serde_json::{Value, json};

use crate::fixture::{assert_refused, assert_says, imported, waves, waves_of};

/// A sheet with this cell on line 2 from column 8, and `other` as a speed.
fn sheet(delimiter: char, column: &str, cell: &str, other: &str) -> String {
    format!("wave¦enemy¦{column}¦speed\n1¦tank¦\"{cell}\"¦\"{other}\"").replace('¦', &delimiter.to_string())
}

#[track_caller]
fn read(delimiter: char, column: &str, cell: &str, other: &str) -> Value {
    waves(sheet(delimiter, column, cell, other))[0]["groups"][0][column].clone()
}

#[test]
fn a_number_with_one_meaning_is_read_whatever_the_delimiter() {
    for (cell, number) in [
        ("1.5", json!(1.5)),
        ("1,5", json!(1.5)),
        ("0,125", json!(0.125)),
        (".5", json!(0.5)),
        ("+2,", json!(2)),
        ("1,234.5", json!(1234.5)),
        ("1.234,5", json!(1234.5)),
        ("1,000,000", json!(1_000_000)),
        ("1\u{202f}000", json!(1000)),
        ("1'000.25", json!(1000.25)),
        ("1,5E+02", json!(150)),
        ("1E-06", json!(0.000_001)),
        ("7.3 %", json!(0.073)),
        ("１２", json!(12)),
    ] {
        for delimiter in [',', ';', '\t'] {
            assert_eq!(read(delimiter, "health", cell, ""), number, "{cell}");
        }
    }
}

#[test]
fn the_other_numbers_tell_thousands_from_decimals() {
    assert_eq!(read(',', "count", "1,000", "0.5"), 1000);
    assert_eq!(read(';', "count", "1.000", "0,5"), 1000);
    assert_eq!(read(';', "health", "1.250", "0.5"), 1.25);
    assert_eq!(read('\t', "health", "1,250", "0,5"), 1.25);
}

#[test]
fn with_no_other_number_a_fraction_goes_by_the_delimiter() {
    assert_eq!(read(',', "health", "1.125", ""), 1.125);
    assert_eq!(read(';', "health", "1,125", ""), 1.125);
}

#[test]
fn what_could_be_one_or_a_thousand_is_refused() {
    for delimiter in [',', ';', '\t'] {
        for (column, cell) in [("count", "1,000"), ("count", "1.000"), ("shield", "1,000"), ("health", "1.000")] {
            assert_refused(sheet(delimiter, column, cell, "2"), "2:8 …could mean 1 or 1000");
        }
    }
    assert_refused(sheet(',', "health", "1,125", ""), "2:8 …could mean 1.125 or 1125");
    assert_refused(sheet(';', "count", "1,000", "0,5"), "2:8 …could mean 1 or 1000");
}

#[test]
fn a_likely_reading_is_taken_with_a_warning() {
    for (delimiter, other, number) in [('\t', "", json!(1.125)), (',', "0.5", json!(1125))] {
        let imported = imported(sheet(delimiter, "health", "1,125", other));
        assert_eq!(waves_of(&imported.document)[0]["groups"][0]["health"], number);
        assert_says(&imported.warnings, &[&format!("2:8 `health` is `1,125`, which was read as {number} and not")]);
    }
}

#[test]
fn a_date_that_a_spreadsheet_made_of_a_number_is_named() {
    for cell in ["01.05.2026", "01. Mai", "1-May", "Jan-05", "1/5", "2026-05-01", "00:30", "5/1/26"] {
        assert_refused(sheet(';', "interval", cell, ""), "2:8 `interval` must be a number…looks like a date");
    }
    assert_says(&imported(sheet(';', "health", "46143", "")).warnings, &["2:8 …may be a date"]);
}

#[test]
fn anything_else_is_no_number() {
    for cell in ["NaN", "inf", "5s", "1,2,3", "12,34.5", "-", "%", "e", "1e", "--1", "0x10", "=A1"] {
        assert_refused(sheet(',', "health", cell, ""), "2:8 `health` must be a number");
    }
    assert_refused(sheet(',', "count", "200%", ""), "2:8 `count` must be a plain number");
    assert_refused(sheet(',', "count", "2.5", ""), "2:8 `count` must be a whole number");
}
