//! The pictures of the content, and the keys that name them.

use std::collections::{BTreeMap, BTreeSet};

use super::{Files, Library};
use crate::problem::{Report, quoted};
use crate::read::Place;
use crate::read::scalar::Text;
use crate::table::canonical;

pub(super) const FOLDER: &str = "data/art/";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Png,
    Svg,
}

impl PictureFormat {
    /// Of two files of one name in one folder, the later format is drawn.
    const EXTENSIONS: [(&str, Self); 2] = [(".png", Self::Png), (".svg", Self::Svg)];
}

pub struct PictureFile<'a> {
    /// Its name in messages.
    pub label: String,
    pub format: PictureFormat,
    pub bytes: &'a [u8],
}

impl Library {
    /// Each picture by its name below `data/art/`, as in `enemies/tank`.
    #[doc(hidden)]
    pub fn art(&self) -> BTreeMap<&str, PictureFile<'_>> {
        let mut art = BTreeMap::new();
        for files in self.folders.iter() {
            for (extension, format) in PictureFormat::EXTENSIONS {
                let pictures = files.below(FOLDER, extension);
                art.extend(
                    pictures.map(|(name, path, bytes)| (name, PictureFile { label: files.label(path), format, bytes })),
                );
            }
        }
        art
    }
}

/// The names of all the pictures.
struct Known<'a>(BTreeSet<&'a str>);

impl<'a> Known<'a> {
    fn of(folders: &'a [Files]) -> Self {
        let of_folder =
            |files| PictureFormat::EXTENSIONS.into_iter().flat_map(move |(it, _)| Files::below(files, FOLDER, it));
        Self(folders.iter().flat_map(of_folder).map(|(name, ..)| name).collect())
    }

    /// Warns if the name at `place` has no picture. A stem has one if a longer name begins with it.
    fn check(&self, place: &Place<'_>, folder: &str, is_stem: bool, report: &mut Report) {
        let Some(Text(name)) = place.read(&mut Report::default()) else { return };
        let (name, stem) = (format!("{folder}/{}", canonical(&name)), format!("{folder}/{}_", canonical(&name)));
        let has_stem = is_stem && self.0.range(stem.as_str()..).next().is_some_and(|next| next.starts_with(&stem));
        // A stored game holds its tables without their pictures.
        if !self.0.is_empty() && !has_stem && !self.0.contains(name.as_str()) {
            place
                .warn(report, format!("this does nothing: there is no picture {}", quoted(&format!("{FOLDER}{name}"))));
        }
    }
}

/// Warns of each `landmark` among the campaign's levels for which there is no picture.
pub(super) fn check_landmarks(levels: &[Place<'_>], folders: &[Files], report: &mut Report) {
    let known = Known::of(folders);
    levels.iter().filter_map(|level| level.field("landmark")).for_each(|it| known.check(&it, "props", false, report));
}

/// Warns of each `art` and each prop in an object of tables, or in a map, for which there is no picture.
pub(super) fn check_names(tables: &Place<'_>, folders: &[Files], report: &mut Report) {
    let (known, read_before) = (Known::of(folders), &mut Report::default());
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
    for theme in tables.list("themes", read_before) {
        let props = ["obstacles", "surroundings", "details"].map(|key| theme.list(key, read_before));
        props.into_iter().flatten().for_each(|prop| check(prop, "props", false));
    }
}
