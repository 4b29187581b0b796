//! A map's terrain as it is written: rows of symbols, and a legend that says what each stands for.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::catalog::Catalog;
use crate::problem::{Report, quoted};
use crate::quantity::Tile;
use crate::read::Place;
use crate::read::scalar::Text;
use crate::table::{TerrainId, folded, is_invisible};

const PLAIN: char = '.';

fn is_plain(symbol: char) -> bool {
    matches!(symbol, PLAIN | ' ' | '\u{a0}' | '\u{3000}' | '．')
}

/// Each tile that has a terrain. A short row, and one that is left out, go on as plain ground.
pub(super) fn read(map: &Place<'_>, size: [u32; 2], catalog: &Catalog, report: &mut Report) -> Vec<(Tile, TerrainId)> {
    let (legend, mut painted) = (read_legend(map, catalog, report), Vec::new());
    for (y, row) in map.list("terrain", report).iter().enumerate() {
        let Some(Text(text)) = row.read(report) else { continue };
        let symbols = text.char_indices().filter(|&(_, symbol)| !is_invisible(symbol)).enumerate();
        for (x, (start, symbol)) in symbols.filter(|&(_, (_, symbol))| !is_plain(symbol)) {
            let (place, name) = (|| row.within(start..start + symbol.len_utf8()), || quoted(&symbol.to_string()));
            if x >= size[0] as usize || y >= size[1] as usize {
                let message = format!("this tile, [{x}, {y}], is outside the map");
                place().error_with(report, message, || format!("the map has {} rows of {} tiles", size[1], size[0]));
                break;
            }
            let Some(terrain) = legend.get(&symbol) else {
                place().error_with(report, format!("the `legend` does not say what {} stands for", name()), || {
                    format!(
                        "add it, as in \"legend\": {{ {}: \"water\" }}, or write `.` for plain ground",
                        json!(symbol)
                    )
                });
                break;
            };
            painted.extend(terrain.map(|terrain| (Tile::new(x as i32, y as i32), terrain)));
        }
    }
    painted
}

/// A symbol whose terrain is faulty is there without one.
fn read_legend(map: &Place<'_>, catalog: &Catalog, report: &mut Report) -> BTreeMap<char, Option<TerrainId>> {
    let mut legend = BTreeMap::new();
    let Some(place) = map.field("legend") else { return legend };
    for (key, key_place, value) in place.members("`legend`", report) {
        let terrain = value.read(report).and_then(|Text(id)| value.resolve(&catalog.terrain, &id, report));
        match key.parse::<char>() {
            Ok(symbol) if is_plain(symbol) => {
                key_place.error(report, "a dot and a space always stand for plain ground")
            }
            Ok(symbol) => drop(legend.insert(symbol, terrain)),
            Err(_) => key_place.error(report, format!("{} must be a single character", quoted(key))),
        }
    }
    legend
}

/// The `legend` and the `terrain` of a map with these terrains' ids on these tiles. Each takes its symbol in `earlier`, which is
/// a legend, or else a letter of its id.
pub fn terrain_rows(size: [u32; 2], painted: &BTreeMap<Tile, &str>, earlier: &Value) -> [Value; 2] {
    let mut symbols = BTreeMap::<&str, char>::new();
    let known = || earlier.as_object().into_iter().flatten().filter_map(|(key, id)| Some((key.parse().ok()?, id)));
    for &id in painted.values() {
        if !symbols.contains_key(id) {
            let old = known().find(|(_, it)| it.as_str().is_some_and(|it| folded(it.trim()) == id)).map(|it| it.0);
            let letters = id.chars().filter(|it| it.is_alphanumeric()).chain('a'..='z').chain('A'..='Z').chain('一'..);
            let is_spare = |it: &char| symbols.values().all(|used| used != it) && known().all(|(used, _)| used != *it);
            symbols.extend(old.or(letters.into_iter().find(is_spare)).map(|symbol| (id, symbol)));
        }
    }
    let symbol = |x, y| painted.get(&Tile::new(x as i32, y as i32)).and_then(|id| symbols.get(id)).unwrap_or(&PLAIN);
    let rows = (0..size[1]).map(|y| (0..size[0]).map(|x| symbol(x, y)).collect::<String>());
    let legend = symbols.iter().map(|(&id, symbol)| (symbol.to_string(), json!(id)));
    [Value::Object(legend.collect()), rows.collect()]
}
