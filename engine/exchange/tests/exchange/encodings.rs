//! The encodings that spreadsheets and editors save in.

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

use crate::fixture::{assert_refused, assert_says, imported, waves, waves_of};

/// Short texts, which give a detector the least to go by. Without its hint, ours misreads several of them.
const WESTERN: &str = "Café|Kälte|Größe|Élite|é|à|ß|Ø|Œuf|naïve|château|forêt|você|Niño|¡Hola!|¿Qué?|coração|Blåbær|Þór|\
                       Hyökkäys|più|Één|l’ennemi|Don’t|“Boss”|„Chef“|« Chef »|5 €|€|£5|¥100|Wait…|a – b|Boss™|©2024|30°|±5|µs|½";

fn sheet(hints: &[&str]) -> String {
    let rows = hints.iter().zip(1..).map(|(hint, wave)| format!("{wave};tank;{hint}\r\n"));
    rows.fold("wave;enemy;hint\r\n".into(), |sheet, row| sheet + &row)
}

fn saved_as(encoding: &'static Encoding, text: &str) -> Vec<u8> {
    let (bytes, _, is_lossy) = encoding.encode(text);
    assert!(!is_lossy, "{text}");
    bytes.into_owned()
}

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_sheet_with_one_western_word_is_read_without_a_warning_in_utf_8_utf_16_and_windows_1252() {
    for hint in WESTERN.split('|') {
        let text = sheet(&[hint]);
        let marked = format!("\u{feff}{text}");
        for bytes in [
            saved_as(WINDOWS_1252, &text),
            saved_as(WINDOWS_1252, text.trim_end()),
            saved_as(UTF_8, &text),
            saved_as(UTF_8, &marked),
            utf_16(&marked, u16::to_le_bytes),
            utf_16(&marked, u16::to_be_bytes),
        ] {
            assert_eq!(waves(bytes)[0]["hint"], hint);
        }
    }
}

#[test]
fn a_letter_far_into_a_sheet_decides_its_encoding() {
    let text = sheet(&[&["Plain"; 2_000][..], &["Café"]].concat());
    for encoding in [UTF_8, WINDOWS_1252] {
        assert_eq!(waves(saved_as(encoding, &text))[2_000]["hint"], "Café");
    }
}

#[test]
fn a_mindustry_list_is_read_in_windows_1252() {
    let list = "// Première vague\r\n[{type:dagger,end:0}]";
    assert_eq!(waves(saved_as(WINDOWS_1252, list)), waves(list));
}

#[test]
fn another_code_page_is_read_with_a_warning_that_names_it() {
    for (encoding, hint) in [
        (WINDOWS_1251, "Танк"),
        (WINDOWS_1253, "Πρώτο κύμα"),
        (SHIFT_JIS, "最初の波"),
        (GBK, "第一波敌人"),
        (BIG5, "第一波敵人"),
        (EUC_KR, "첫 번째 웨이브"),
    ] {
        let read = imported(saved_as(encoding, &sheet(&[hint])));
        assert_eq!(waves_of(&read.document)[0]["hint"], hint);
        assert_says(&read.warnings, &[&format!("2:8 …read as {} (if the letters are wrong", encoding.name())]);
    }
}

#[test]
fn a_damaged_text_is_refused_at_the_damage() {
    assert_refused(b"\xef\xbb\xbfwave,enemy,name\n1,tank,\xe9", "2:8 this is not UTF-8 text");
    assert_refused(b"\xff\xfew\0\n\0\0\xd8a\0", "2:1 this is not UTF-16LE text");
    assert_refused("ï»¿wave,enemy\n1,tank", "1:1 this sheet was opened in the wrong encoding");
}

#[test]
fn utf_16_without_a_byte_order_mark_is_refused_with_the_cure() {
    for text in [sheet(&["Plain"]), sheet(&["Café"])] {
        assert_refused(utf_16(&text, u16::to_le_bytes), "1:2 there is a NUL character here…CSV UTF-8");
        assert_refused(utf_16(&text, u16::to_be_bytes), "1:1 there is a NUL character here…CSV UTF-8");
    }
}
