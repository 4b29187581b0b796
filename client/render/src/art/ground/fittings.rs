//! The parts of a prop that move. Its SVG marks each with an unfilled circle whose class is the part's name.

use std::sync::Arc;

use egui::{Pos2, pos2, vec2};
use ninefold_content::{PictureFile, PictureFormat};
use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree::{Document, Node};

use crate::art::pictures::Pictures;

/// The class of what shows a moving part in a picture that keeps still, such as a palette's.
const STILL: &str = "still";
const MOST: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FittingKind {
    Smoke,
    /// The black smoke of a wounded keep.
    Soot,
    Fire,
    Flag,
    Sails,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fitting {
    pub(crate) kind: FittingKind,
    pub(crate) at: Pos2,
    pub(crate) radius: f32,
}

impl Fitting {
    /// From a picture that is 1 wide and has its corner at the origin, to one around `middle`.
    pub(super) fn placed(self, middle: Pos2, width: f32) -> Self {
        Self { at: middle + (self.at - pos2(0.5, 0.5)) * width, radius: self.radius * width, ..self }
    }
}

fn text(file: &PictureFile) -> Option<&str> {
    let text = (file.format == PictureFormat::Svg).then(|| str::from_utf8(&file.bytes).ok()).flatten();
    text.filter(|it| it.contains("class="))
}

/// Those of a picture that is 1 wide.
pub(super) fn marked(pictures: &Pictures, name: &str) -> Vec<Fitting> {
    let Some(xml) = pictures.file(name).and_then(text).and_then(|it| Document::parse(it).ok()) else {
        return Vec::new();
    };
    let view = xml.root_element().attribute("viewBox").unwrap_or_default().split([' ', ',']);
    let view: Vec<f32> = view.filter_map(|it| it.parse().ok()).collect();
    let &[left, top, width, height] = &view[..] else { return Vec::new() };
    let (middle, side) = (vec2(left + width / 2.0, top + height / 2.0), width.max(height));
    let read = |node: Node<'_, '_>| {
        let kind = match node.attribute("class")? {
            "smoke" => FittingKind::Smoke,
            "fire" => FittingKind::Fire,
            "flag" => FittingKind::Flag,
            "sails" => FittingKind::Sails,
            _ => return None,
        };
        let [x, y, radius] = ["cx", "cy", "r"].map(|key| node.attribute(key)?.parse::<f32>().ok());
        let (at, radius) = (pos2(0.5, 0.5) + (vec2(x?, y?) - middle) / side, radius? / side);
        [at.x, at.y, radius].iter().all(|it| (0.0..=1.0).contains(it)).then_some(Fitting { kind, at, radius })
    };
    xml.descendants().filter(|it| it.has_tag_name("circle")).filter_map(read).take(MOST).collect()
}

/// A picture `side` pixels wide. If it is live, what stands in for its moving parts is left out.
pub(super) fn draw(pictures: &Pictures, name: &str, is_live: bool, side: u32) -> Option<Pixmap> {
    let bare = || {
        let file = pictures.file(name).filter(|_| is_live)?;
        let text = text(file)?;
        let still = Document::parse(text).ok()?.descendants().find(|it| it.attribute("class") == Some(STILL))?.range();
        let bytes = [text.get(..still.start)?, text.get(still.end..)?].concat().into_bytes();
        Pictures::only(name, &PictureFile { bytes: Arc::new(bytes.into()), ..file.clone() })?.draw(
            name,
            None,
            side as f32,
            side,
        )
    };
    bare().or_else(|| pictures.draw(name, None, side as f32, side))
}
