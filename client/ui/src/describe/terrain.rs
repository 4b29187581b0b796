//! What a terrain does, in words made from its numbers.

use ninefold_content::{Catalog, Factor, Terrain};

use super::{boost, percent, short};

/// What a tower gains on it: "deals fire, +10% damage". Nothing, if it gains nothing.
pub fn terrain_gifts(terrain: &Terrain, catalog: &Catalog) -> Option<String> {
    let typed = terrain.damage_type.map(|id| format!("deals {}", catalog.damage_types[id].name.to_lowercase()));
    let boosted = (!terrain.boost.is_empty()).then(|| boost(terrain.boost));
    typed.into_iter().chain(boosted).reduce(|typed, boosted| format!("{typed}, {boosted}"))
}

/// A clause for each thing that sets it apart from plain ground, for a short note.
pub fn terrain_effects(terrain: &Terrain, catalog: &Catalog) -> Vec<String> {
    let barred = match (terrain.walk, terrain.build) {
        (false, false) => Some("no walkers and no towers"),
        (false, true) => Some("no walkers"),
        (true, false) => Some("no towers"),
        (true, true) => None,
    };
    let clauses = [
        terrain_gifts(terrain, catalog),
        (terrain.pace != Factor::ONE).then(|| format!("walkers go at {} speed", percent(terrain.pace))),
        barred.map(str::to_owned),
        terrain.clear.map(|price| format!("{} gold to clear", short(price.to_f64()))),
    ];
    clauses.into_iter().flatten().collect()
}

/// All its numbers, each as a label and a value.
pub fn terrain_facts(terrain: &Terrain, catalog: &Catalog) -> Vec<(&'static str, String)> {
    let walkers = match terrain.pace {
        _ if !terrain.walk => "cannot cross".to_owned(),
        Factor::ONE => "can cross".to_owned(),
        pace => format!("{} speed", percent(pace)),
    };
    let mut facts =
        vec![("Walkers", walkers), ("Towers", if terrain.build { "can stand" } else { "cannot stand" }.into())];
    facts.extend(terrain.damage_type.map(|id| ("Damage type", catalog.damage_types[id].name.clone())));
    let shares =
        [("Damage", terrain.boost.damage), ("Range", terrain.boost.range), ("Attack rate", terrain.boost.rate)];
    let given = shares.into_iter().filter(|&(_, share)| share > Factor::ZERO);
    facts.extend(given.map(|(label, share)| (label, format!("+{}", percent(share)))));
    facts.extend(terrain.clear.map(|price| ("Clearing", format!("{} gold", short(price.to_f64())))));
    facts
}
