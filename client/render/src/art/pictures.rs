//! The files under `data/art/`, and drawing one at any size.

use std::collections::{BTreeMap, BTreeSet};

use ninefold_content::{Art, Catalog, Library, PictureFile, Report, Rgb};
use ninefold_picture::{Origin, Picture, Rig, admitted};
use resvg::tiny_skia::Pixmap;

/// By their names below `data/art/`. One that cannot be drawn is left out, so that the next choice takes its place.
#[derive(Default)]
pub(super) struct Pictures {
    /// What they have been read from: the player's own content, and what a level has brought along.
    sources: [Art; 2],
    read: BTreeMap<String, (PictureFile, Picture)>,
}

/// The pictures of the game and its plain mods. Any others may be a stranger's, and are held to limits together.
fn own_art(library: &Library) -> &Art {
    library.beneath().map_or(library.art(), |beneath| own_art(beneath))
}

fn guests(own: &Art, brought: &Art, report: &mut Report) -> Art {
    admitted(brought.iter().filter(|&(name, file)| own.get(name) != Some(file)), report)
}

impl Pictures {
    pub(super) fn new(library: &Library) -> Self {
        let mut pictures = Self::default();
        pictures.follow(library, library.catalog());
        pictures
    }

    /// Takes the pictures that a catalog is shown with, and returns the names of those that have changed.
    pub(super) fn follow(&mut self, library: &Library, catalog: &Catalog) -> BTreeSet<String> {
        let sources = [own_art(library).clone(), catalog.art.clone()];
        if sources == self.sources {
            return BTreeSet::new();
        }
        let (unheard, mut earlier) = (&mut Report::default(), std::mem::take(&mut self.read));
        let (guests, mut changed) = (guests(&sources[0], &sources[1], unheard), BTreeSet::new());
        // A guest that cannot be drawn gives way to the picture that it would have replaced.
        let all = guests.iter().map(|it| (it, Origin::Stranger)).chain(sources[0].iter().map(|it| (it, Origin::Own)));
        for ((name, file), origin) in all {
            if self.read.contains_key(name) {
                continue;
            }
            let known =
                earlier.get(name).is_some_and(|(known, _)| known == file).then(|| earlier.remove(name)).flatten();
            let fresh = || {
                Picture::read(file, origin, unheard)
                    .map(|it| (file.clone(), it))
                    .inspect(|_| _ = changed.insert(name.to_owned()))
            };
            self.read.extend(known.or_else(fresh).map(|entry| (name.to_owned(), entry)));
        }
        self.sources = sources;
        changed.into_iter().chain(earlier.into_keys()).collect()
    }

    /// Just one, under this name.
    pub(super) fn only(name: &str, file: &PictureFile) -> Option<Self> {
        let picture = Picture::read(file, Origin::Stranger, &mut Report::default())?;
        Some(Self { read: [(name.to_owned(), (file.clone(), picture))].into(), ..Self::default() })
    }

    /// The first of these names that there is a picture for.
    pub(super) fn first(&self, names: impl IntoIterator<Item = String>) -> Option<String> {
        names.into_iter().find(|name| self.read.contains_key(name))
    }

    pub(super) fn file(&self, name: &str) -> Option<&PictureFile> {
        self.read.get(name).map(|(file, _)| file)
    }

    /// The names below `props/`.
    pub(super) fn props(&self) -> impl Iterator<Item = &str> {
        self.read.keys().filter_map(|name| name.strip_prefix("props/"))
    }

    /// Draws a picture `size` pixels wide, in the middle of a square of `canvas`. `color` stands for `currentColor`.
    pub(super) fn draw(&self, name: &str, color: Option<Rgb>, size: f32, canvas: u32) -> Option<Pixmap> {
        self.read.get(name)?.1.draw(color, size, canvas)
    }

    pub(super) fn rig(&self, name: &str) -> Option<&Rig> {
        self.read.get(name)?.1.rig()
    }

    /// A picture `side` pixels wide. If it is live, what stands in for its moving parts is left out.
    pub(super) fn draw_prop(&self, name: &str, is_live: bool, side: u32) -> Option<Pixmap> {
        let (_, picture) = self.read.get(name)?;
        is_live
            .then(|| picture.draw_bare(side as f32, side))
            .flatten()
            .or_else(|| picture.draw(None, side as f32, side))
    }

    /// One layer of its rig, filling a square of `side` pixels as the whole would.
    pub(super) fn draw_layer(&self, name: &str, layer: usize, side: u32) -> Option<Pixmap> {
        self.read.get(name)?.1.draw_layer(layer, side as f32, side)
    }
}

/// Reports each picture that cannot be drawn, or only in part.
pub fn check(library: &Library) -> Report {
    let mut report = check_pack(library);
    own_art(library).iter().for_each(|(_, file)| drop(Picture::checked(file, Origin::Own, &mut report)));
    report
}

/// The same for a pack's own pictures alone.
pub fn check_pack(library: &Library) -> Report {
    let mut report = check_brought(library, &library.catalog().art);
    library
        .pack()
        .iter()
        .flat_map(|pack| &pack.picture)
        .for_each(|file| drop(Picture::checked(file, Origin::Stranger, &mut report)));
    report
}

/// The same for those that a pack or a level has brought.
pub fn check_brought(library: &Library, brought: &Art) -> Report {
    let mut report = Report::default();
    let guests = guests(own_art(library), brought, &mut report);
    if report.is_ok() {
        guests.iter().for_each(|(_, file)| drop(Picture::checked(file, Origin::Stranger, &mut report)));
    }
    report
}

#[cfg(test)]
mod tests {
    use ninefold_content::Severity;
    use resvg::tiny_skia::Color;

    use super::*;
    use crate::testing::modded;

    const GOLEM: &str = "enemies/golem";
    /// One red pixel.
    const EMBEDDED: &str = concat!(
        r#"<image width="9" height="9" href="data:image/png;base64,"#,
        r#"iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP4z8DwHwAFAAH/VscvDQAAAABJRU5ErkJggg=="/>"#
    );

    fn red_png(width: u32, height: u32) -> Vec<u8> {
        let mut pixmap = Pixmap::new(width, height).unwrap();
        pixmap.fill(Color::from_rgba8(255, 0, 0, 255));
        pixmap.encode_png().unwrap()
    }

    fn svg(contents: &str) -> Vec<u8> {
        format!("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 9 9\">\n{contents}</svg>").into_bytes()
    }

    #[test]
    fn a_png_of_any_size_is_drawn_whole_in_the_middle_and_replaces_a_built_in_picture() {
        for (name, width) in [(GOLEM, 8), (GOLEM, 50), ("enemies/tank", 1_500)] {
            let library = modded(&format!("data/art/{name}.png"), red_png(width, width / 2));
            assert_eq!((check(&library), library.warnings()), (Report::default(), &Report::default()));
            let drawn = Pictures::new(&library).draw(name, None, 40.0, 60).unwrap();
            let colors = [[12, 22], [47, 37], [8, 30], [30, 18]].map(|[x, y]| drawn.pixel(x, y).unwrap());
            assert_eq!(
                colors.map(|it| [it.red(), it.green(), it.alpha()]),
                [[255, 0, 255], [255, 0, 255], [0; 3], [0; 3]]
            );
        }
    }

    #[test]
    fn what_is_not_drawn_is_warned_of_and_a_picture_with_nothing_else_gives_way_to_the_next() {
        let with_a_disc = format!(r#"{EMBEDDED}<circle r="4"/>"#);
        for (extension, bytes, words, line, is_used) in [
            ("svg", svg(EMBEDDED), "an embedded bitmap is not drawn", Some(2), false),
            ("svg", svg(&with_a_disc), "an embedded bitmap is not drawn", Some(2), true),
            (
                "svg",
                svg(r#"<image width="9" height="9" href="golem.png"/>"#),
                "cannot load another file",
                Some(2),
                false,
            ),
            ("svg", svg(r#"<text y="8">G</text>"#), "text is not drawn", Some(2), false),
            ("png", b"GIF89a".to_vec(), "this PNG is not drawn", None, false),
            ("png", red_png(8, 8)[..45].to_vec(), "this PNG is not drawn", None, false),
            ("png", red_png(4_097, 1), "past the limit of 4,096 pixels", None, false),
        ] {
            let library = modded(&format!("data/art/{GOLEM}.{extension}"), bytes);
            let report = check(&library);
            let [problem] = report.problems() else { panic!("{words}: {report}") };
            assert_eq!((problem.severity(), problem.line()), (Severity::Warning, line));
            assert!(problem.message().contains(words), "{report}");
            assert_eq!(Pictures::new(&library).first([GOLEM.to_owned()]).is_some(), is_used, "{words}");
        }
    }
}
