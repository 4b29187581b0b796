//! Warning of a key that names a picture which is not there.

use crate::art::{ART_FOLDER, Art};
use crate::problem::{Report, quoted};
use crate::read::Place;
use crate::read::scalar::Text;
use crate::table::canonical;

impl Art {
    /// Warns if the name at `place` has no picture. A stem has one if a longer name begins with it.
    fn check(&self, place: &Place<'_>, folder: &str, is_stem: bool, report: &mut Report) {
        let Some(Text(name)) = place.read(&mut Report::default()) else { return };
        let (name, stem) = (format!("{folder}/{}", canonical(&name)), format!("{folder}/{}_", canonical(&name)));
        let has_stem = is_stem && self.has_start(&stem);
        // A stored game holds its tables without the game's pictures.
        if !self.is_empty() && !has_stem && self.get(&name).is_none() {
            place.warn(
                report,
                format!("this does nothing: there is no picture {}", quoted(&format!("{ART_FOLDER}{name}"))),
            );
        }
    }
}

/// Warns of each `landmark` among the campaign's levels for which there is no picture.
pub(super) fn check_landmarks(levels: &[Place<'_>], known: &Art, report: &mut Report) {
    levels.iter().filter_map(|level| level.field("landmark")).for_each(|it| known.check(&it, "props", false, report));
}

/// Warns of each `art` and each prop in an object of tables, or in a map, for which there is no picture.
pub(super) fn check_names(tables: &Place<'_>, known: &Art, report: &mut Report) {
    let read_before = &mut Report::default();
    let mut check = |place: Place<'_>, folder: &str, is_stem: bool| known.check(&place, folder, is_stem, report);
    for (table, folder, is_stem) in [
        ("enemies", "enemies", false),
        ("towers", "towers", true),
        ("powers", "fx", false),
        ("items", "fx", false),
        ("heroes", "heroes", false),
        ("terrain", "props", false),
        ("props", "props", false),
    ] {
        let entries = tables.list(table, read_before);
        entries.iter().filter_map(|entry| entry.field("art")).for_each(|art| check(art, folder, is_stem));
    }
    for hero in tables.list("heroes", read_before) {
        hero.field("ability")
            .and_then(|ability| ability.field("art"))
            .into_iter()
            .for_each(|art| check(art, "fx", false));
    }
    tables.field("landmark").into_iter().for_each(|art| check(art, "props", false));
    for theme in tables.list("themes", read_before) {
        let props = ["obstacles", "surroundings", "details", "landmarks"].map(|key| theme.list(key, read_before));
        props.into_iter().flatten().for_each(|prop| check(prop, "props", false));
    }
}
