//! What a new level and a new pack start with: the least that can be played.

use ninefold_content::{Archive, CAMPAIGN, Catalog, Document, Library, MANIFEST, table_file};
use serde_json::{Value, json};

use super::level_file;

/// The usual enemy of this id, unless the content lacks it.
pub(crate) fn first_enemy<'a>(usual: &'a str, catalog: &'a Catalog) -> &'a str {
    let first = catalog.enemies.ids().next().map(|id| catalog.enemies.name(id));
    first.filter(|_| catalog.enemies.find(usual).is_err()).unwrap_or(usual)
}

fn level(enemy: &str) -> Value {
    json!({ "format": 1, "map": "meadow", "waves": [{ "groups": [{ "enemy": enemy, "count": 8 }] }] })
}

pub(crate) fn fresh_level(file: &str, library: &Library) -> Document {
    Document::from_json(file, &level(first_enemy("normie", library.catalog())))
}

/// A `blank` one has a damage type, an enemy and a tower of its own to change, in place of all the game's.
pub(crate) fn fresh_pack(id: &str, name: &str, is_blank: bool) -> Archive {
    let mut files = vec![
        (MANIFEST.to_owned(), json!({ "format": 1, "id": id, "name": name, "version": "1.0" })),
        (CAMPAIGN.to_owned(), json!({ "format": 1, "levels": [{ "level": "level_1" }] })),
        (level_file("level_1"), level(if is_blank { "walker" } else { "normie" })),
    ];
    let tower = json!({
     "id": "turret", "attack": "shot", "type": "plain", "cooldown": 0.5,
     "levels": [{ "cost": 50, "damage": 8, "range": 3 }],
    });
    let tables = [
        (
            "damage_types",
            json!({ "format": 1, "blank": true, "damage_types": [{ "id": "plain", "color": [220, 220, 210] }] }),
        ),
        ("enemies", json!({ "format": 1, "enemies": [{ "id": "walker", "health": 30, "speed": 1.2, "bounty": 4 }] })),
        ("towers", json!({ "format": 1, "towers": [tower] })),
    ];
    files.extend(tables.into_iter().filter(|_| is_blank).map(|(key, table)| (table_file(key).to_owned(), table)));
    let mut archive = Archive::default();
    files
        .into_iter()
        .for_each(|(file, value)| archive.insert(&file, Document::from_json(&file, &value).to_text().into_bytes()));
    archive
}
