//! A picture in SVG.

use ninefold_content::{Encodings, PictureFile, Problem, Report, Rgb, Severity, decode, printable};
use resvg::tiny_skia::Pixmap;
use resvg::usvg::{self, Options, Tree, roxmltree};

use crate::fit::fitted;
use crate::{Origin, Rig, weight};

const TOO_MUCH_WORK: &str = "its shapes, references, filters, patterns or dashes are past the limit of work";

pub(crate) struct Svg {
    text: String,
    /// The most that it may ask for.
    most_work: u64,
    pub(crate) rig: Rig,
}

impl Svg {
    /// Nothing, if it cannot be read, or if all that it shows is of a kind that is not drawn.
    pub(crate) fn read(file: &PictureFile, origin: Origin, report: &mut Report) -> Option<Self> {
        let is_bounded = origin == Origin::Stranger;
        if is_bounded && file.bytes.len() > weight::MOST_BYTES {
            report.merge(too_heavy(
                &file.label,
                &format!("it is larger than the limit of {} MiB", weight::MOST_BYTES >> 20),
            ));
            return None;
        }
        // A picture's letters are never drawn, so a doubt about its code page does not matter.
        let decoded =
            decode(&file.label, &file.bytes, Encodings::Any).map_err(|problem| report.merge((*problem).into()));
        let most_work = if is_bounded { weight::MOST } else { u64::MAX };
        let mut svg = Self { text: decoded.ok()?.text, most_work, rig: Rig::default() };
        if is_bounded && svg.weigh_text() > weight::MOST {
            report.merge(too_heavy(&file.label, TOO_MUCH_WORK));
            return None;
        }
        let undrawn;
        (svg.rig, undrawn) =
            svg.xml().map(|xml| (Rig::read(&xml), first_undrawn(&xml, &file.label))).unwrap_or_default();
        let Some(undrawn) = undrawn else { return Some(svg) };
        report.merge(undrawn.into());
        let is_blank = svg.draw(None, 32.0, 32).is_some_and(|it| it.pixels().iter().all(|pixel| pixel.alpha() == 0));
        (!is_blank).then_some(svg)
    }

    /// What a file adds to the work of drawing all. One that is not drawn has cost the most that one may.
    pub(crate) fn work(file: &PictureFile) -> u64 {
        let weigh = |svg: Self| Some(svg.weigh_text().max(weight::of_tree(&parse(&svg.text).ok()?)));
        Self::read(file, Origin::Stranger, &mut Report::default())
            .and_then(weigh)
            .map_or(weight::MOST, |work| work.min(weight::MOST))
    }

    fn xml(&self) -> Option<roxmltree::Document<'_>> {
        roxmltree::Document::parse_with_options(
            &self.text,
            roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() },
        )
        .ok()
    }

    fn weigh_text(&self) -> u64 {
        if weight::can_be_parsed(&self.text) { self.xml().map_or(0, |xml| weight::of_text(&xml)) } else { u64::MAX }
    }

    pub(crate) fn draw(&self, color: Option<Rgb>, size: f32, canvas: u32) -> Option<Pixmap> {
        self.draw_text(&self.text, color, size, canvas)
    }

    pub(crate) fn draw_layer(&self, layer: usize, size: f32, canvas: u32) -> Option<Pixmap> {
        self.draw_text(&self.rig.text_of(layer, &self.text)?, None, size, canvas)
    }

    pub(crate) fn draw_bare(&self, size: f32, canvas: u32) -> Option<Pixmap> {
        self.draw_text(&self.rig.bare_text(&self.text)?, None, size, canvas)
    }

    fn draw_text(&self, text: &str, color: Option<Rgb>, size: f32, canvas: u32) -> Option<Pixmap> {
        let Rgb([red, green, blue]) = color.unwrap_or(Rgb([150; 3]));
        let tree = parse(&text.replace("currentColor", &format!("#{red:02x}{green:02x}{blue:02x}")))
            .ok()
            .filter(|tree| weight::of_tree(tree) <= self.most_work)?;
        let mut pixmap = Pixmap::new(canvas, canvas)?;
        resvg::render(&tree, fitted([tree.size().width(), tree.size().height()], size, canvas), &mut pixmap.as_mut());
        Some(pixmap)
    }

    /// Whether it will be drawn. If not, it is reported.
    pub(crate) fn check(&self, file: &str, report: &mut Report) -> bool {
        let (text, error) = match parse(&self.text) {
            Ok(tree) if weight::of_tree(&tree) <= self.most_work => return true,
            Ok(_) => {
                report.merge(too_heavy(file, TOO_MUCH_WORK));
                return false;
            }
            Err(error) => (&self.text, error),
        };
        let (row, column) = match &error {
            usvg::Error::ParsingFailed(error) => (error.pos().row as usize, error.pos().col as usize),
            _ => (1, 1),
        };
        let line: usize = text.split_inclusive('\n').take(row.saturating_sub(1)).map(str::len).sum();
        let at = line + text[line..].chars().take(column.saturating_sub(1)).map(char::len_utf8).sum::<usize>();
        let message = format!("not a valid picture: {}", printable(&error.to_string()));
        report.merge(Problem::new(Severity::Error, file, message).at(text, at..at + 1).into());
        false
    }
}

fn first_undrawn(xml: &roxmltree::Document<'_>, file: &str) -> Option<Problem> {
    xml.descendants().find_map(|node| {
        let link = node.attributes().find(|it| it.name() == "href").map_or("", |it| it.value().trim_start());
        let as_png = "export the whole picture as a PNG file, and put that in this one's place";
        let (message, advice) = match node.tag_name().name() {
            "text" => ("text is not drawn", "convert it to paths"),
            "image" | "feImage" if link.starts_with('#') => return None,
            "image" | "feImage" if link.starts_with("data:") => ("an embedded bitmap is not drawn", as_png),
            "image" | "feImage" => ("a picture cannot load another file", as_png),
            _ => return None,
        };
        let at = node.range().start;
        Some(Problem::new(Severity::Warning, file, message).at(xml.input_text(), at..at + 1).suggesting(advice))
    })
}

fn too_heavy(file: &str, why: &str) -> Report {
    Problem::new(Severity::Warning, file, format!("this SVG is not drawn: {why}"))
        .suggesting("export it as a PNG file")
        .into()
}

fn parse(text: &str) -> Result<Tree, usvg::Error> {
    let mut resolvers = usvg::Resolvers::default();
    // A mod's picture may not reach for other files.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    resolvers.image_href.resolve_data = Box::new(|_, _, _, _| None);
    Tree::from_str(text, &Options::default(), &resolvers)
}
