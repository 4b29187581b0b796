//! A level's own content as the files of a mod.

use ninefold_content::{Document, Pointer};

/// Each file of a mod, with the keys that it holds.
const FILES: [(&str, &[&str]); 12] = [
    ("damage_types.json", &["damage_types"]),
    ("data/rules.json", &["rules"]),
    ("data/statuses.json", &["statuses"]),
    ("data/reactions.json", &["reactions"]),
    ("data/enemies.json", &["enemies"]),
    ("data/affixes.json", &["affixes"]),
    ("data/ranks.json", &["ranks"]),
    ("data/roster.json", &["generation", "roster"]),
    ("data/powers.json", &["powers"]),
    ("data/items.json", &["items"]),
    ("data/towers.json", &["towers"]),
    ("data/themes.json", &["themes"]),
];

/// The path within the mod's folder, and the text, of each file that the content needs. Comments are kept.
pub(crate) fn mod_files(level: &Document) -> Vec<(&'static str, String)> {
    let file = |(path, keys): (&'static str, &[&'static str])| {
        let tables: Vec<_> =
            keys.iter().map(|&key| super::pointer().key(key)).filter(|table| level.has(table)).collect();
        let mut file = level.selection(&tables);
        file.set(&Pointer::root().key("format"), &1.into());
        (!tables.is_empty()).then(|| (path, file.to_text()))
    };
    FILES.into_iter().filter_map(file).collect()
}
