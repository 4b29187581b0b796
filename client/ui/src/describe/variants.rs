//! What a difficulty or a challenge changes, in words.

use ninefold_content::{Catalog, Difficulty, Factor, HeroChoice, Level, Terms, TowerId, VariantRules, printable};

use super::{counted, percent};
use crate::icon;
use crate::words::short;

/// Past this many, towers and powers are counted and not named.
const MOST_NAMED: usize = 8;

/// Its name, after the sign of a challenge.
pub fn challenge_title(challenge: &VariantRules) -> String {
    format!("{} {}", icon::MEDAL, printable(&challenge.name))
}

/// How a variant differs from the level on normal, as a phrase for each change. Of normal itself, what it starts with.
pub fn variant_changes(variant: &VariantRules, level: &Level) -> Vec<String> {
    let (normal, catalog) = (&level.variants()[Difficulty::Normal as usize], level.catalog());
    let (old, new) = (&normal.terms, &variant.terms);
    let is_normal = variant.variant == normal.variant;
    let (more, fewer) = level.groups_changed(&normal.variant, &variant.variant);
    let usual_health = if is_normal { Factor::ONE } else { old.health };
    let changes = [
        (new.health != usual_health).then(|| format!("Enemies have ×{} health", short(new.health.to_f64()))),
        (more > 0).then(|| format!("{} of enemies", counted(more, "more group"))),
        (fewer > 0).then(|| format!("{} of enemies", counted(fewer, "fewer group"))),
        (is_normal || new.gold != old.gold).then(|| format!("{} gold to start", short(new.gold.to_f64()))),
        (is_normal || new.lives != old.lives)
            .then(|| format!("{} {}", short(new.lives.into()), if new.lives == 1 { "life" } else { "lives" })),
        (new.earnings != old.earnings).then(|| earnings(new.earnings)),
        (new.selling != old.selling).then(|| if new.selling { "Selling is allowed" } else { "No selling" }.to_owned()),
        (new.towers != old.towers).then(|| towers(old, new, catalog)),
        (new.kinds != old.kinds).then(|| kinds(new.kinds)),
        (new.hero != old.hero).then(|| hero_choice(new.hero, catalog)),
        (new.powers != old.powers).then(|| powers(new, catalog)),
        (new.runes != old.runes).then(|| runes(new, catalog)),
        (new.prebuilt != old.prebuilt).then(|| match new.prebuilt.len() {
            0 => "Nothing is built at the start".to_owned(),
            count => format!("Starts with {} built", counted(count, "structure")),
        }),
    ];
    changes.into_iter().flatten().collect()
}

pub fn earnings(factor: Factor) -> String {
    match factor {
        Factor::ZERO => "Fixed purse: nothing earns gold".to_owned(),
        _ => format!("Earnings are {}", percent(factor)),
    }
}

pub fn kinds(most: Option<u32>) -> String {
    most.map_or("No limit on kinds".to_owned(), |most| {
        format!("At most {} of structure", counted(most as usize, "kind"))
    })
}

pub fn hero_choice(choice: Option<HeroChoice>, catalog: &Catalog) -> String {
    match choice {
        None => "No hero".to_owned(),
        Some(HeroChoice::Free) => "A hero of your choice".to_owned(),
        Some(HeroChoice::Fixed(hero)) => format!("Hero: {}", catalog.heroes[hero].name),
    }
}

pub fn powers(terms: &Terms, catalog: &Catalog) -> String {
    match terms.powers.len() {
        0 => "No powers".to_owned(),
        count if count == catalog.powers.len() => "Every power".to_owned(),
        _ => format!("Powers: only {}", named(terms.powers.iter().map(|&id| &*catalog.powers[id].name), "power")),
    }
}

fn runes(terms: &Terms, catalog: &Catalog) -> String {
    let types = terms.runes.iter().map(|&(_, id)| &*catalog.damage_types[id].name);
    if terms.runes.is_empty() { "No runes to start".to_owned() } else { format!("Runes: {}", named(types, "rune")) }
}

/// Whichever is shorter: those that are allowed, or those that come and go.
fn towers(old: &Terms, new: &Terms, catalog: &Catalog) -> String {
    let names = |towers: &[TowerId]| named(towers.iter().map(|&id| &*catalog.towers[id].name), "tower");
    let beyond = |a: &Terms, b: &Terms| -> Vec<_> {
        a.towers.iter().copied().filter(|id| b.towers.binary_search(id).is_err()).collect()
    };
    match (&beyond(new, old)[..], &beyond(old, new)[..]) {
        _ if new.towers.is_empty() => "No building".to_owned(),
        (added, []) => format!("Also {}", names(added)),
        ([], lost) if lost.len() < new.towers.len() => format!("Without {}", names(lost)),
        _ => format!("Only {}", names(&new.towers)),
    }
}

fn named<'a>(names: impl ExactSizeIterator<Item = &'a str>, noun: &str) -> String {
    if names.len() > MOST_NAMED { counted(names.len(), noun) } else { Vec::from_iter(names).join(", ") }
}
