//! What an SVG says of its moving parts: a figure's limbs, where a building carries its weapon, and a prop's smoke and sails.
//!
//! Places are from the middle of the picture's square, whose side is 1.

use std::ops::Range;

use resvg::usvg::roxmltree::{Document, Node};

/// A figure that would be cut into more layers than this is drawn whole.
pub(crate) const MOST_LAYERS: usize = 8;
const MOST_MARKS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rig {
    /// Back to front: each limb, and each run of the trunk between limbs. A picture with no limbs has none.
    pub layers: Vec<Layer>,
    pub mount: Option<Mount>,
    pub marks: Vec<Mark>,
    /// The element that shows the marked parts at rest.
    still: Option<Range<usize>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub limb: Option<Limb>,
    /// Its elements in the file.
    text: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limb {
    pub role: Role,
    pub joint: [f32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Leg,
    OtherLeg,
    /// The one that strikes.
    Arm,
    OtherArm,
    Wing,
    OtherWing,
    Head,
    Jaw,
    Tail,
}

/// The square in which a building's weapon is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mount {
    pub middle: [f32; 2],
    pub side: f32,
}

/// Where the game draws something that moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub motion: Motion,
    pub middle: [f32; 2],
    pub radius: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Smoke,
    Fire,
    Flag,
    Sails,
}

const MOTIONS: [(&str, Motion); 4] =
    [("smoke", Motion::Smoke), ("fire", Motion::Fire), ("flag", Motion::Flag), ("sails", Motion::Sails)];

const ROLES: [(&str, Role); 9] = [
    ("leg", Role::Leg),
    ("other-leg", Role::OtherLeg),
    ("arm", Role::Arm),
    ("other-arm", Role::OtherArm),
    ("wing", Role::Wing),
    ("other-wing", Role::OtherWing),
    ("head", Role::Head),
    ("jaw", Role::Jaw),
    ("tail", Role::Tail),
];

/// The picture's square, in the file's units.
#[derive(Clone, Copy)]
struct Square {
    middle: [f32; 2],
    side: f32,
}

impl Square {
    fn of(root: Node<'_, '_>) -> Option<Self> {
        let [left, top, width, height] = numbers(root.attribute("viewBox")?)?;
        Some(Self { middle: [left + width / 2.0, top + height / 2.0], side: width.max(height) })
            .filter(|it| it.side > 0.0)
    }

    /// Nothing, if it lies outside.
    fn place(self, [x, y]: [f32; 2]) -> Option<[f32; 2]> {
        Some([x - self.middle[0], y - self.middle[1]].map(|it| it / self.side))
            .filter(|place| place.iter().all(|it| it.abs() <= 0.5))
    }

    fn limb(self, node: Node<'_, '_>) -> Option<Limb> {
        let &(_, role) = ROLES.iter().find(|(class, _)| has_class(node, class))?;
        Some(Limb { role, joint: self.place(numbers(node.attribute("transform-origin")?)?)? })
    }

    /// Its middle and its radius.
    fn circle(self, node: Node<'_, '_>) -> Option<([f32; 2], f32)> {
        let [[x], [y], [radius]] =
            [numbers(node.attribute("cx")?)?, numbers(node.attribute("cy")?)?, numbers(node.attribute("r")?)?];
        Some((self.place([x, y])?, radius / self.side))
    }

    fn mount(self, node: Node<'_, '_>) -> Option<Mount> {
        self.circle(node).map(|(middle, radius)| Mount { middle, side: (2.0 * radius).clamp(0.0, 1.0) })
    }

    fn mark(self, node: Node<'_, '_>) -> Option<Mark> {
        let &(_, motion) = MOTIONS.iter().find(|(class, _)| node.has_tag_name("circle") && has_class(node, class))?;
        let (middle, radius) = self.circle(node).filter(|(_, radius)| (0.0..=1.0).contains(radius))?;
        Some(Mark { motion, middle, radius })
    }
}

fn has_class(node: Node<'_, '_>, class: &str) -> bool {
    node.attribute("class").is_some_and(|classes| classes.split_whitespace().any(|it| it == class))
}

fn numbers<const N: usize>(text: &str) -> Option<[f32; N]> {
    let words = text.split(|it: char| it == ',' || it.is_whitespace()).filter(|word| !word.is_empty());
    let number = |word: &str| word.trim_end_matches("px").parse().ok().filter(|it: &f32| it.is_finite());
    words.map(number).collect::<Option<Vec<_>>>()?.try_into().ok()
}

impl Rig {
    pub(crate) fn read(xml: &Document<'_>) -> Self {
        let Some(square) = Square::of(xml.root_element()) else { return Self::default() };
        let mount = xml.descendants().find(|node| node.attribute("id") == Some("mount"));
        Self {
            layers: layers(xml, square).unwrap_or_default(),
            mount: mount.and_then(|node| square.mount(node)),
            marks: xml.descendants().filter_map(|node| square.mark(node)).take(MOST_MARKS).collect(),
            still: xml.descendants().find(|&node| has_class(node, "still")).map(|node| node.range()),
        }
    }

    /// The file without what shows its marked parts at rest, if it has that.
    pub(crate) fn bare_text(&self, text: &str) -> Option<String> {
        let still = self.still.as_ref()?;
        Some([text.get(..still.start)?, text.get(still.end..)?].concat())
    }

    /// The file with only one layer showing. The rest become definitions, which that layer may still refer to.
    pub(crate) fn text_of(&self, layer: usize, text: &str) -> Option<String> {
        let (first, last) = (self.layers.first()?.text.start, self.layers.last()?.text.end);
        let Range { start, end } = self.layers.get(layer)?.text;
        let [head, before, shown, after, tail] =
            [0..first, first..start, start..end, end..last, last..text.len()].map(|part| text.get(part));
        Some(format!("{}<defs>{}</defs>{}<defs>{}</defs>{}", head?, before?, shown?, after?, tail?))
    }
}

/// Limbs lie side by side, in the picture itself or in the one group that holds all of it.
fn layers(xml: &Document<'_>, square: Square) -> Option<Vec<Layer>> {
    let figure = xml.descendants().find(|&node| square.limb(node).is_some())?.parent()?;
    let is_drawn = |node: &Node<'_, '_>| {
        ["g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "use"]
            .contains(&node.tag_name().name())
    };
    let holds_all =
        |node: Node<'_, '_>| node.parent().is_none_or(|it| it.children().filter(is_drawn).all(|it| it == node));
    if !figure.ancestors().all(holds_all) {
        return None;
    }
    let mut layers = Vec::<Layer>::new();
    for node in figure.children().filter(is_drawn) {
        match (square.limb(node), layers.last_mut()) {
            (None, Some(Layer { limb: None, text })) => text.end = node.range().end,
            (limb, _) => layers.push(Layer { limb, text: node.range() }),
        }
    }
    Some(layers).filter(|layers| layers.len() <= MOST_LAYERS)
}
