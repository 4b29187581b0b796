//! A picture in SVG.

use ninefold_content::{Encodings, PictureFile, Problem, Report, Rgb, Severity, decode, printable};
use resvg::tiny_skia::Pixmap;
use resvg::usvg::{self, Options, Tree, roxmltree};

use super::fit::fitted;

pub(super) struct Svg(String);

impl Svg {
    /// Nothing, if it cannot be read, or if all that it shows is of a kind that is not drawn.
    pub(super) fn read(file: &PictureFile<'_>, report: &mut Report) -> Option<Self> {
        // A picture's letters are never drawn, so a doubt about its code page does not matter.
        let decoded =
            decode(&file.label, file.bytes, Encodings::Any).map_err(|problem| report.merge((*problem).into()));
        let svg = Self(decoded.ok()?.text);
        let Some(undrawn) = svg.first_undrawn(&file.label) else { return Some(svg) };
        report.merge(undrawn.into());
        let is_blank = svg.draw(None, 32.0, 32).is_some_and(|it| it.pixels().iter().all(|pixel| pixel.alpha() == 0));
        (!is_blank).then_some(svg)
    }

    pub(super) fn draw(&self, color: Option<Rgb>, size: f32, canvas: u32) -> Option<Pixmap> {
        let Rgb([red, green, blue]) = color.unwrap_or(Rgb([150; 3]));
        let tree = parse(&self.0.replace("currentColor", &format!("#{red:02x}{green:02x}{blue:02x}"))).ok()?;
        let mut pixmap = Pixmap::new(canvas, canvas)?;
        resvg::render(&tree, fitted([tree.size().width(), tree.size().height()], size, canvas), &mut pixmap.as_mut());
        Some(pixmap)
    }

    /// Reports it if it is not valid.
    pub(super) fn check(&self, file: &str, report: &mut Report) {
        let (text, Err(error)) = (&self.0, parse(&self.0)) else { return };
        let (row, column) = match &error {
            usvg::Error::ParsingFailed(error) => (error.pos().row as usize, error.pos().col as usize),
            _ => (1, 1),
        };
        let line: usize = text.split_inclusive('\n').take(row.saturating_sub(1)).map(str::len).sum();
        let at = line + text[line..].chars().take(column.saturating_sub(1)).map(char::len_utf8).sum::<usize>();
        let message = format!("not a valid picture: {}", printable(&error.to_string()));
        report.merge(Problem::new(Severity::Error, file, message).at(text, at..at + 1).into());
    }

    fn first_undrawn(&self, file: &str) -> Option<Problem> {
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        roxmltree::Document::parse_with_options(&self.0, options).ok()?.descendants().find_map(|node| {
            let link = node.attributes().find(|it| it.name() == "href").map_or("", |it| it.value().trim_start());
            let as_png = "export the whole picture as a PNG file, and put that in this one's place";
            let (message, advice) = match node.tag_name().name() {
                "text" => ("text is not drawn", "convert it to paths"),
                "image" | "feImage" if link.starts_with('#') || link.starts_with("data:image/svg") => return None,
                "image" | "feImage" if link.starts_with("data:") => ("an embedded bitmap is not drawn", as_png),
                "image" | "feImage" => ("a picture cannot load another file", as_png),
                _ => return None,
            };
            let at = node.range().start;
            Some(Problem::new(Severity::Warning, file, message).at(&self.0, at..at + 1).suggesting(advice))
        })
    }
}

fn parse(text: &str) -> Result<Tree, usvg::Error> {
    let mut resolvers = usvg::Resolvers::default();
    // A mod's picture may not reach for other files.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    Tree::from_str(text, &Options::default(), &resolvers)
}
