//! The fixes to offer for an error or a warning.

use std::collections::BTreeSet;
use std::sync::Arc;

use ninefold_content::{Document, Id, Map, Pointer, Problem, Step, Tile, canonical};
use ninefold_ui::icon;
use serde_json::json;

use crate::level::{Fix, OpenLevel, entry_around, put};
use crate::panels::map;

/// Removing one of these would mend the problem by throwing the designer's work away.
const ESSENTIAL: [&str; 8] = ["waves", "groups", "enemy", "points", "paths", "terrain", "legend", "plots"];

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
    let replaced = |(words, changed): (String, Document)| fix(words, &|document| *document = changed.clone());
    let on_map = map_remedy(at, open_level).and_then(replaced);
    [renamed, moved, on_map, removed].into_iter().flatten().collect()
}

/// The nearest tile on which a prebuilt tower can stand.
fn nearest_site(open_level: &OpenLevel, tower: &Pointer) -> Option<Tile> {
    let (document, towers) = (open_level.document(), &open_level.catalog().towers);
    let tile = |entry: &Pointer| map::tile(&document.get(&entry.key("at"))?);
    let from = tile(tower)?;
    let placement = towers[towers.find(&open_level.text(&tower.key("build"))).ok()?].placement;
    let taken: BTreeSet<_> =
        (0..document.count(&map::prebuilt())).filter_map(|i| tile(&map::prebuilt().index(i))).collect();
    let map = map_alone(open_level)?;
    let sites = map.tiles().filter(|site| map.takes(placement, *site) && !taken.contains(site));
    sites.min_by_key(|site| (site.x - from.x).pow(2) + (site.y - from.y).pow(2))
}

/// The level does not compile, so its map is compiled alone.
fn map_alone(open_level: &OpenLevel) -> Option<Arc<Map>> {
    let mut alone = open_level.document().selection(&["map", "content"].map(|key| Pointer::root().key(key)));
    alone.set(&Pointer::root().key("waves"), &json!([{ "groups": [] }]));
    Some(open_level.library.compile(&alone).level?.map)
}

/// A change to the map that would mend a problem at this place: its words, and the level after it.
fn map_remedy(at: &Pointer, open_level: &OpenLevel) -> Option<(String, Document)> {
    let (paths, mut document) = (Pointer::root().key("map").key("paths"), open_level.document().clone());
    match at.steps() {
        [_, _, Step::Index(_), Step::Key(key), ..] if paths.contains(at) && key == "points" => {
            let cleared = map::Sketch::of(open_level).changed(|sketch| sketch.clear_ways(open_level.catalog()))?;
            Some(("Clear a way".to_owned(), cleared))
        }
        [Step::Key(waves), Step::Index(wave), .., Step::Key(key)] if waves == "waves" && key == "path" => {
            let map = map_alone(open_level)?;
            let id = map.paths.find(&canonical(&open_level.text(at))).ok()?;
            let path =
                Some(paths.index(id.index())).filter(|it| document.has(it) && map.paths[id].opens.index() > *wave)?;
            put(&mut document, &path.key("opens"), (*wave > 0).then(|| json!(wave + 1)));
            Some((format!("Open it at wave {}", wave + 1), document))
        }
        _ => None,
    }
}
