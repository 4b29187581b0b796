//! The files under `data/art/`, and drawing one at any size.

use std::collections::BTreeMap;

use ninefold_content::{Library, PictureFile, PictureFormat, Report, Rgb};
use resvg::tiny_skia::Pixmap;

use super::raster::Raster;
use super::svg::Svg;

/// By their names below `data/art/`. One that cannot be drawn is left out, so that the next choice takes its place.
pub(super) struct Pictures(BTreeMap<String, Picture>);

enum Picture {
    Svg(Svg),
    Raster(Raster),
}

impl Picture {
    fn read(file: &PictureFile<'_>, report: &mut Report) -> Option<Self> {
        match file.format {
            PictureFormat::Svg => Svg::read(file, report).map(Self::Svg),
            PictureFormat::Png => Raster::read(file, report).map(Self::Raster),
        }
    }
}

impl Pictures {
    pub(super) fn new(library: &Library) -> Self {
        let read = |(name, file): (&str, _)| Some((name.to_owned(), Picture::read(&file, &mut Report::default())?));
        Self(library.art().into_iter().filter_map(read).collect())
    }

    /// The first of these names that there is a picture for.
    pub(super) fn first(&self, names: impl IntoIterator<Item = String>) -> Option<String> {
        names.into_iter().find(|name| self.0.contains_key(name))
    }

    /// The names below `props/`.
    pub(super) fn props(&self) -> impl Iterator<Item = &str> {
        self.0.keys().filter_map(|name| name.strip_prefix("props/"))
    }

    /// Draws a picture `size` pixels wide, in the middle of a square of `canvas`. `color` stands for `currentColor`.
    pub(super) fn draw(&self, name: &str, color: Option<Rgb>, size: f32, canvas: u32) -> Option<Pixmap> {
        match self.0.get(name)? {
            Picture::Svg(svg) => svg.draw(color, size, canvas),
            Picture::Raster(raster) => raster.draw(size, canvas),
        }
    }
}

/// Reports each picture that cannot be drawn, or only in part.
pub fn check(library: &Library) -> Report {
    let mut report = Report::default();
    for file in library.art().values() {
        if let Some(Picture::Svg(svg)) = Picture::read(file, &mut report) {
            svg.check(&file.label, &mut report);
        }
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
