//! Dotted enemy specs.

use ninefold_content::{DamageTypeId, EnemyId, Id, Spec, SpecError};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::fixture::{library, only, report, seeded};

fn parse(text: &str) -> Result<Spec, Vec<SpecError>> {
    Spec::parse(text, library().catalog())
}

fn canonical(text: &str) -> String {
    parse(text).unwrap().print(library().catalog())
}

#[track_caller]
fn error(text: &str) -> SpecError {
    let mut errors = parse(text).unwrap_err();
    assert_eq!(errors.len(), 1, "{errors:?}");
    errors.remove(0)
}

#[test]
fn the_canonical_form_is_lower_case_in_the_order_of_the_damage_types() {
    assert_eq!(canonical("normie"), "normie");
    assert_eq!(canonical("speedy.frost.electric"), "speedy.electric.frost");
    assert_eq!(canonical(" TANK . Fire .ballistic.fire "), "tank.ballistic.fire");
}

#[test]
fn the_mask_has_the_bit_of_each_named_type_and_no_other() {
    let bits: Vec<_> = parse("normie.confusion.ballistic.fire").unwrap().immunities.iter().map(Id::index).collect();
    assert_eq!(bits, [0, 2, 8]);
}

#[test]
fn built_in_immunities_count_but_are_not_printed() {
    let (catalog, spec) = (library().catalog(), parse("frost_elemental.fire").unwrap());
    let all: Vec<_> = spec.all_immunities(catalog).iter().map(|id| catalog.damage_types.name(id)).collect();
    assert_eq!(all, ["fire", "frost"]);
    assert_eq!(spec.print(catalog), "frost_elemental.fire");
}

#[test]
fn an_unknown_base_is_pointed_at_with_the_nearest_id() {
    let error = error(" normy .fire");
    assert_eq!((error.span(), error.to_string().as_str()), (1..6, "unknown enemy `normy`"));
    assert_eq!((error.suggestion(), error.replacement()), ("did you mean `normie`?", Some("normie")));
}

#[test]
fn an_unknown_type_is_pointed_at_with_the_nearest_id() {
    let error = error("normie.frost. fier");
    assert_eq!((error.span(), error.to_string().as_str()), (14..18, "unknown damage type `fier`"));
    assert_eq!((error.suggestion(), error.replacement()), ("did you mean `fire`?", Some("fire")));
}

#[test]
fn a_word_that_is_near_nothing_gets_the_choices() {
    let error = error("normie.zzzzzz");
    assert!(error.suggestion().starts_with("choose from `ballistic`, `electric`, `fire`"), "{error:?}");
    assert_eq!(error.replacement(), None);
}

#[test]
fn an_empty_part_is_pointed_at() {
    for (text, at, message) in [
        ("", 0, "the spec names no enemy"),
        (".fire", 0, "the spec names no enemy"),
        ("normie.", 7, "the spec has an empty part"),
        ("normie..fire", 7, "the spec has an empty part"),
        ("normie. .fire", 7, "the spec has an empty part"),
    ] {
        let error = error(text);
        assert_eq!((error.span(), error.to_string().as_str()), (at..at, message), "{text:?}");
    }
}

#[test]
fn parts_in_the_wrong_order_are_each_explained() {
    let errors = parse("fire.normie").unwrap_err();
    assert_eq!(errors.iter().map(SpecError::span).collect::<Vec<_>>(), [0..4, 5..11]);
    assert_eq!(errors[0].suggestion(), "the enemy comes first, then its immunities");
    assert_eq!(errors[1].suggestion(), "`normie` is an enemy, and only damage types may follow the first dot");
}

#[test]
fn a_faulty_part_is_located_within_its_file() {
    let problem = only(&report("{ \"waves\": [{ \"groups\": [\n{ \"enemy\": \"normie.fier\" }] }] }"));
    assert_eq!((problem.line(), problem.column()), (Some(2), Some(20)));
    assert_eq!(problem.suggestion(), Some("did you mean `fire`?"));
}

#[test]
fn a_percentage_is_printed_in_its_types_place_and_one_of_0_is_an_immunity() {
    assert_eq!(canonical("tank.fire.frost:200.ballistic:50"), "tank.ballistic:50.fire.frost:200");
    assert_eq!(canonical("tank.fire:0.frost:100"), "tank.fire.frost:100");
    assert_eq!(canonical("Tank. FROST : 0200 % .frost：２００.fire.fire:0"), "tank.fire.frost:200");
}

#[test]
fn a_percentage_lifts_an_immunity_that_is_built_in() {
    let (catalog, spec) = (library().catalog(), parse("frost_elemental.frost:50").unwrap());
    assert!(spec.all_immunities(catalog).is_empty() && spec.resistances(catalog).immunities().is_empty());
}

#[test]
fn each_fault_in_a_percentage_is_pointed_at() {
    for (text, piece, message) in [
        ("tank.fire:50.fire:60", "fire", "`fire` has two values: it is already 50%"),
        ("tank.fire.fire:60", "fire", "`fire` has two values: it is already immune"),
        ("tank.fire:60.fire", "fire", "`fire` has two values: it is already 60%"),
        ("tank.fire:", "", "a percentage must follow the colon"),
        ("tank.fire:-5", "-5", "`-5` is not a percentage"),
        ("tank.fire:1:2", "1:2", "`1:2` is not a percentage"),
        ("tank.fire:12.5", "5", "a percentage must be a whole number, since a dot begins the next part"),
        ("tank.fire:1001", "1001", "`1001` is past the limit of 1,000%"),
        ("tank.fire:99999999999", "99999999999", "`99999999999` is past the limit of 1,000%"),
        ("tank:50", "50", "only a damage type can have a percentage"),
        ("tank.fier:50", "fier", "unknown damage type `fier`"),
    ] {
        let (error, start) = (error(text), text.rfind(piece).unwrap());
        assert_eq!((error.span(), error.to_string().as_str()), (start..start + piece.len(), message), "{text}");
    }
}

#[test]
fn a_spec_holds_sixteen_percentages_and_no_more() {
    let level = |count| {
        let types: Vec<_> = (0..count).map(|i| format!(r#"{{ "id": "t{i}", "color": [0, 0, 0] }}"#)).collect();
        let parts: String = (0..count).map(|i| format!(".t{i}:1000")).collect();
        report(format!(
            r#"{{ "content": {{ "damage_types": [{}] }}, "waves": [{{ "groups": [{{ "enemy": "tank{parts}" }}] }}] }}"#,
            types.join(",")
        ))
    };
    assert!(level(16).is_ok() && only(&level(17)).message().contains("limit of 16 percentages"));
}

fn disguised(word: &str, style: u32) -> String {
    let letters = word.chars().enumerate().map(|(i, c)| if style >> i & 1 == 1 { c.to_ascii_uppercase() } else { c });
    let space = |bits: u32| ["", " ", "\t", "  "][bits as usize & 3];
    format!("{}{}{}", space(style >> 28), letters.collect::<String>(), space(style >> 30))
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn a_spec_survives_print_and_parse_under_any_case_spacing_order_and_repeats(
        base in 0..library().catalog().enemies.len(),
        style: u32,
        types in vec((0..9_usize, any::<u32>()), 0..14),
        percents in vec(prop_oneof![Just(0), 0..=1_000_u16], 9),
    ) {
        let catalog = library().catalog();
        let mut spec = Spec::plain(EnemyId::from_index(base));
        let mut text = disguised(catalog.enemies.name(spec.base), style);
        for (index, style) in types {
            let id = DamageTypeId::from_index(index);
            spec = spec.taking(id, Some(percents[index])).unwrap();
            text += &format!(".{}", disguised(catalog.damage_types.name(id), style));
            if percents[index] > 0 || style % 3 == 0 {
                text += &format!(":{}", disguised(&percents[index].to_string(), style));
            }
        }
        prop_assert_eq!(parse(&text), Ok(spec));
        prop_assert_eq!(parse(&spec.print(catalog)), Ok(spec));
    }

    #[test]
    fn any_text_parses_or_has_errors_that_lie_within_it(text in "(normie|fire|[.: 0-9]|(?s:.)){0,12}") {
        match parse(&text) {
            Ok(spec) => prop_assert_eq!(parse(&spec.print(library().catalog())), Ok(spec)),
            Err(errors) => prop_assert!(!errors.is_empty() && errors.iter().all(|it| text.get(it.span()).is_some())),
        }
    }
}
