//! What the campaign tells the player.

use std::collections::BTreeSet;

use ninefold_content::{DamageMask, Level, Placement, WaveNumber};

use crate::waves::{immunities, waves};
use crate::{LEVELS, LIBRARY};

/// What hints call the hits of each damage type.
const HITS: [(&str, &str); 9] = [
    ("ballistic", "bullets"),
    ("electric", "teslas"),
    ("fire", "flames"),
    ("impact", "blades"),
    ("explosion", "shells"),
    ("energy", "beams"),
    ("poison", "darts"),
    ("frost", "frost"),
    ("confusion", "sirens"),
];

fn towers(level: &Level) -> BTreeSet<&str> {
    level.towers.iter().map(|&tower| level.catalog().towers.name(tower)).collect()
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphabetic()).map(str::to_lowercase)
}

#[test]
fn towers_unlock_at_most_two_at_a_time_for_good_and_are_introduced_by_name() {
    let mut known = BTreeSet::new();
    for level in LEVELS.iter() {
        let allowed = towers(level);
        let is_kept = known.difference(&allowed).all(|&tower| tower == "wall");
        assert!(is_kept && allowed.difference(&known).count() <= 2, "{}: {allowed:?}", level.name());
        let hints = level.waves.iter().filter_map(|wave| wave.hint.as_deref());
        let said: BTreeSet<_> = level.prompts.iter().map(|it| it.text.as_str()).chain(hints).flat_map(words).collect();
        for &tower in allowed.difference(&known) {
            assert!(said.contains(tower) || said.contains(&format!("{tower}s")), "{}: {tower}", level.name());
        }
        known.extend(allowed);
    }
    assert_eq!(known.len(), LIBRARY.catalog().towers.len());
}

/// The cards show every immunity. A hint speaks of one when it is new to the level, and leaves the answer to the player.
#[test]
fn a_hint_names_each_immunity_that_is_new_to_its_level_and_none_that_its_wave_lacks() {
    let mut met = DamageMask::NONE;
    for (level, wave, label) in waves() {
        if std::ptr::eq(wave, &level.waves[0]) {
            met = DamageMask::NONE;
        }
        let (catalog, hint) = (level.catalog(), wave.hint.as_deref().unwrap_or_default());
        let groups = || wave.groups.iter().filter(|group| group.only.is_empty());
        let immune = groups().map(|group| group.spec.all_immunities(catalog)).fold(DamageMask::NONE, DamageMask::union);
        let said: BTreeSet<_> = hint.split('.').filter(|sentence| sentence.contains("MISS")).flat_map(words).collect();
        let changes = groups().any(|group| immunities(level, group).len() > 1);
        for (id, hits) in HITS {
            let damage_type = catalog.damage_types.find(id).unwrap();
            let (is_immune, is_said) = (immune.contains(damage_type), said.contains(hits));
            let is_new = is_immune && !met.contains(damage_type) && !changes;
            assert!(is_immune || !is_said, "{label} is not immune to {id}: {hint:?}");
            assert!(is_said || !is_new, "{label} does not announce its immunity to {id}: {hint:?}");
        }
        assert!(!changes || !hint.is_empty(), "{label} does not say that it changes");
        assert!(!words(hint).any(|word| word == "use" || word == "build"), "{label} dictates: {hint:?}");
        met = met.union(immune);
    }
}

#[test]
fn prompts_and_hints_are_short_and_prompts_come_two_at_a_time_at_most() {
    for level in LEVELS.iter() {
        for prompt in &level.prompts {
            let together = level.prompts.iter().filter(|other| other.wave == prompt.wave).count();
            assert!(prompt.text.chars().count() <= 60 && together <= 2, "{}: {}", level.name(), prompt.text);
        }
    }
    // The preview has room for two lines.
    for (_, wave, label) in waves() {
        assert!(wave.hint.as_ref().is_none_or(|hint| hint.chars().count() <= 80), "{label}");
    }
}

#[test]
fn prompts_point_at_tiles_where_what_they_name_can_be_built() {
    for level in LEVELS.iter() {
        for (at, text) in level.prompts.iter().filter_map(|prompt| Some((prompt.at?, &prompt.text))) {
            let is_for_road = words(text).any(|word| word == "spikes" || word == "barricade");
            let placement = if is_for_road { Placement::Road } else { Placement::Field };
            assert!(level.map.takes(placement, at), "{}: {text}", level.name());
        }
    }
}

#[test]
fn the_first_level_opens_by_pointing_at_tiles_and_has_the_gold_to_build_on_them() {
    let level = &LEVELS[0];
    let opening: Vec<_> = level.prompts.iter().filter(|prompt| prompt.wave == WaveNumber::FIRST).collect();
    assert!(!opening.is_empty() && opening.iter().all(|prompt| prompt.at.is_some()));
    let price = |text: &str| {
        let towers = &level.catalog().towers;
        let named = level.towers.iter().find(|&&tower| words(text).any(|word| word == towers.name(tower)));
        towers[*named.unwrap()].levels[0].cost.raw()
    };
    assert!(opening.iter().map(|prompt| price(&prompt.text)).sum::<u64>() <= level.gold.raw());
}
