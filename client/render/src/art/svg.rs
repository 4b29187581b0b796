//! The SVG files, and drawing one at any size.

use std::collections::BTreeMap;

use ninefold_content::{Encodings, Library, Problem, Report, Rgb, Severity, decode};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Options, Tree};

/// Each picture's text, by its name below `data/art/`.
pub(super) struct SvgFiles(BTreeMap<String, String>);

impl SvgFiles {
    pub(super) fn new(library: &Library) -> Self {
        let texts = library.art().into_iter().map(|(name, (file, bytes))| (name, text(&file, bytes)));
        Self(texts.map(|(name, text)| (name.to_owned(), text.unwrap_or_default())).collect())
    }

    /// The first of these names that there is a picture for.
    pub(super) fn first(&self, names: impl IntoIterator<Item = String>) -> Option<String> {
        names.into_iter().find(|name| self.0.contains_key(name))
    }

    /// Draws a picture `size` pixels wide, in the middle of a square of `canvas`. `color` stands for `currentColor`.
    pub(super) fn draw(&self, name: &str, color: Option<Rgb>, size: f32, canvas: u32) -> Option<Pixmap> {
        let Rgb([red, green, blue]) = color.unwrap_or(Rgb([150; 3]));
        let tree =
            parse(&self.0.get(name)?.replace("currentColor", &format!("#{red:02x}{green:02x}{blue:02x}"))).ok()?;
        let (width, height) = (tree.size().width(), tree.size().height());
        let scale = size / width.max(height);
        let [x, y] = [width, height].map(|side| (canvas as f32 - side * scale) / 2.0);
        let mut pixmap = Pixmap::new(canvas, canvas)?;
        resvg::render(&tree, Transform::from_row(scale, 0.0, 0.0, scale, x, y), &mut pixmap.as_mut());
        Some(pixmap)
    }
}

/// A picture's letters are never drawn, so a doubt about its code page does not matter.
fn text(file: &str, bytes: &[u8]) -> Result<String, Box<Problem>> {
    Ok(decode(file, bytes, Encodings::Any)?.text)
}

fn parse(text: &str) -> Result<Tree, usvg::Error> {
    let mut resolvers = usvg::Resolvers::default();
    // A mod's picture may not reach for other files.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    Tree::from_str(text, &Options::default(), &resolvers)
}

/// Reports each picture that cannot be drawn.
pub fn check(library: &Library) -> Report {
    let mut report = Report::default();
    for (file, bytes) in library.art().into_values() {
        let text = match text(&file, bytes) {
            Ok(text) => text,
            Err(problem) => {
                report.merge((*problem).into());
                continue;
            }
        };
        let Err(error) = parse(&text) else { continue };
        let (row, column) = match &error {
            usvg::Error::ParsingFailed(error) => (error.pos().row as usize, error.pos().col as usize),
            _ => (1, 1),
        };
        let line: usize = text.split_inclusive('\n').take(row.saturating_sub(1)).map(str::len).sum();
        let at = line + text[line..].chars().take(column.saturating_sub(1)).map(char::len_utf8).sum::<usize>();
        let message = format!("not a valid picture: {}", ninefold_content::printable(&error.to_string()));
        report.merge(Problem::new(Severity::Error, &file, message).at(&text, at..at + 1).into());
    }
    report
}
