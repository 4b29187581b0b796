//! The fixes to offer for an error or a warning.

use std::collections::BTreeSet;

use ninefold_content::{Document, Ground, Placement, Pointer, Problem, Step, Tile};
use ninefold_ui::icon;
use serde_json::json;

use crate::level::{Fix, OpenLevel, entry_around};
use crate::panels::map;

/// Removing one of these would mend the problem by throwing the designer's work away.
const ESSENTIAL: [&str; 5] = ["waves", "groups", "enemy", "points", "paths"];

/// The gentlest comes first.
pub(super) fn of(problem: &Problem, open_level: &OpenLevel) -> Vec<Fix> {
    if !open_level.is_own(problem) {
        return Vec::new();
    }
    let (at, entry) = (problem.pointer(), entry_around(problem.pointer()));
    let fix =
        |words: String, change: &dyn Fn(&mut Document)| open_level.fix(format!("{} {words}", icon::WRENCH), change);

    let renamed =
        problem.meant_key().and_then(|key| fix(format!("Rename it “{key}”"), &|it| it.rename_key(at, key)));
    let tower = entry
        .as_ref()
        .map(|(entry, _)| entry)
        .filter(|entry| map::prebuilt().contains(entry) && entry.key("at") == *at);
    let moved = tower
        .and_then(|tower| nearest_site(open_level, tower))
        .and_then(|tile| fix(format!("Move it to {tile}"), &|document| document.set(at, &json!([tile.x, tile.y]))));
    // The inspector has no field for a key that it does not know, so this is the way to be rid of one.
    let without_key = match at.steps().last() {
        Some(Step::Key(key)) if !ESSENTIAL.contains(&&**key) => {
            fix(format!("Remove “{}”", key.chars().take(24).collect::<String>()), &|document| document.remove(at))
        }
        _ => None,
    };
    let removed = without_key.or_else(|| {
        let (entry, noun) = entry.filter(|_| renamed.is_none())?;
        fix(format!("Remove this {noun}"), &|document| document.remove(&entry))
    });
    [renamed, moved, removed].into_iter().flatten().collect()
}

/// The nearest tile on which a prebuilt tower can stand.
fn nearest_site(open_level: &OpenLevel, tower: &Pointer) -> Option<Tile> {
    let (document, towers) = (open_level.document(), &open_level.catalog().towers);
    let tile = |entry: &Pointer| map::tile(&document.get(&entry.key("at"))?);
    let from = tile(tower)?;
    let placement = towers[towers.find(&open_level.text(&tower.key("build"))).ok()?].placement;
    let needs = Some(if placement == Placement::Field { Ground::Free } else { Ground::Road });
    let taken: BTreeSet<_> =
        (0..document.count(&map::prebuilt())).filter_map(|i| tile(&map::prebuilt().index(i))).collect();

    // The level does not compile, so its map is compiled alone.
    let mut alone = document.selection(&["map", "content"].map(|key| Pointer::root().key(key)));
    alone.set(&Pointer::root().key("waves"), &json!([{ "groups": [] }]));
    let map = open_level.library.compile(&alone).level?.map;
    let sites = map.tiles().filter(|site| map.ground(*site) == needs && !taken.contains(site));
    sites.min_by_key(|site| (site.x - from.x).pow(2) + (site.y - from.y).pow(2))
}
