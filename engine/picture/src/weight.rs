//! How much work an SVG asks for. A few lines can ask for any amount, by references, filters, patterns or dashes.
//!
//! A unit is about a microsecond. The text is weighed before usvg expands it, and the tree before resvg draws it.

use std::collections::HashMap;

use filtra_types::Primitive;
use resvg::usvg::roxmltree::{self, NodeId};
use resvg::usvg::{Group, ImageKind, Node, Paint, Path, Transform, Tree};

/// For one picture. The heaviest of the game's own takes under a tenth of this.
pub(crate) const MOST: u64 = 250_000;
pub(crate) const MOST_BYTES: usize = 2 << 20;
const DEEPEST: usize = 64;
const ELEMENT: u64 = 10;
const SHAPE: f64 = 40.0;
const LAYER: f64 = 500.0;
const FILTER: f64 = 4_000.0;
/// How many times the picture's width a pattern or a filter may be, since either takes a bitmap of its own size.
const WIDEST: f32 = 8.0;

/// Whether the XML parser would neither recurse too deep nor multiply the text by entities.
pub(crate) fn can_be_parsed(text: &str) -> bool {
    let (mut depth, mut deepest) = (0_usize, 0);
    let mut rest = text;
    while let Some((_, tag)) = rest.split_once('<') {
        let hidden = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")].into_iter().find(|it| tag.starts_with(it.0));
        if let Some((_, end)) = hidden {
            rest = tag.split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let mut quote = None;
        let is_end = |c: char| {
            quote = if quote.is_none() && "\"'".contains(c) { Some(c) } else { quote.filter(|&open| open != c) };
            c == '<' || (c == '>' && quote.is_none())
        };
        let (inside, after) = tag.split_at(tag.find(is_end).unwrap_or(tag.len()));
        depth = match inside.chars().next() {
            Some('/') => depth.saturating_sub(1),
            _ => depth + usize::from(!inside.starts_with('!') && !inside.ends_with('/')),
        };
        (rest, deepest) = (after, deepest.max(depth));
    }
    // Illustrator names a few namespaces by entities. One that held markup or another entity could hold anything.
    let entities = || text.split("<!ENTITY").skip(1).map(|rest| rest.split_once('>').map_or(rest, |(own, _)| own));
    let is_plain = |own: &str| {
        let value = own.trim_start_matches(|c| !"\"'".contains(c)).trim_end();
        own.len() < 500 && !own.contains(['&', '<']) && value.len() > 1 && value.ends_with(&value[..1])
    };
    let growth = || 500 * text.matches('&').count();
    deepest <= DEEPEST && entities().all(is_plain) && (entities().next().is_none() || growth() <= 4 * MOST_BYTES)
}

/// Of the elements, with each counted as often as it is referred to.
pub(crate) fn of_text(document: &roxmltree::Document<'_>) -> u64 {
    let elements = || document.descendants().filter(roxmltree::Node::is_element);
    let mut ids = HashMap::<_, Vec<_>>::new();
    elements().for_each(|node| node.attribute("id").into_iter().for_each(|id| ids.entry(id).or_default().push(node)));
    let mut scale = Scale { ids, known: HashMap::new() };
    let own = scale.weigh(document.root_element(), 0);

    // A style sheet's rule is tried on every element, and may give any of them a reference.
    let sheets = elements().filter(|node| node.has_tag_name("style")).flat_map(|node| node.children());
    let sheets: String = sheets.filter_map(|node| node.text()).collect();
    let is_paint = |node: &roxmltree::Node<'_, '_>| node.tag_name().name().ends_with("Gradient");
    let referred: Vec<_> = scale.targets(&sheets).filter(|node| !is_paint(node)).take(DEEPEST).collect();
    let nested = referred.iter().fold(1_u64, |all, node| {
        all.saturating_mul(node.descendants().filter(roxmltree::Node::is_element).count() as u64 - 1).max(all)
    });
    let styled = own.saturating_mul(nested).saturating_add(own.saturating_mul(sheets.len() as u64) / 500);

    // A marker is drawn at every point of a path, and a marker's own paths may have markers.
    let is_marked = sheets.contains("marker")
        || elements().flat_map(|it| it.attributes()).any(|it| {
            it.value().contains("url(") && (it.name().starts_with("marker") || it.value().contains("marker"))
        });
    let points = |node: roxmltree::Node<'_, '_>| node.descendants().map(points).sum::<u64>();
    let markers = elements().filter(|node| is_marked && node.has_tag_name("marker"));
    let copies = markers.fold(0_u64, |copies, marker| copies.max(1).saturating_mul(points(marker).max(2)));
    styled.saturating_add(styled.saturating_mul(copies))
}

fn points(node: roxmltree::Node<'_, '_>) -> u64 {
    ["d", "points"].into_iter().filter_map(|key| node.attribute(key)).map(|data| data.len() as u64 / 8).sum()
}

struct Scale<'a, 'i> {
    ids: HashMap<&'a str, Vec<roxmltree::Node<'a, 'i>>>,
    known: HashMap<NodeId, u64>,
}

impl<'a, 'i> Scale<'a, 'i> {
    fn targets(&self, value: &str) -> impl Iterator<Item = roxmltree::Node<'a, 'i>> {
        let ids = value.split('#').skip(1).filter_map(|rest| rest.split([')', '"', '\'']).next());
        ids.filter_map(|id| self.ids.get(id.trim())).flatten().copied()
    }

    fn weigh(&mut self, node: roxmltree::Node<'a, 'i>, depth: usize) -> u64 {
        // A loop of references goes too deep as well.
        if let Some(known) = self.known.get(&node.id()).copied().or((depth > 2 * DEEPEST).then_some(u64::MAX)) {
            return known;
        }
        let referring = node.attributes().filter(|it| it.name() == "href" || it.value().contains("url("));
        let targets: Vec<_> =
            referring.flat_map(|it| self.targets(it.value()).take(DEEPEST).collect::<Vec<_>>()).collect();
        // What is embedded could not be weighed without being expanded.
        let embeds =
            node.attributes().any(|it| it.name() == "href" && it.value().trim_start().starts_with("data:image/svg"));
        let mut weight = if embeds {
            u64::MAX
        } else {
            ELEMENT + node.attributes().map(|it| it.value().len() as u64 / 40).sum::<u64>()
        };
        // Each child inherits what a group refers to.
        let heirs = node.descendants().filter(roxmltree::Node::is_element).take(MOST as usize);
        let heirs = if targets.is_empty() { 1 } else { heirs.count() as u64 };
        let parts = node.children().filter(roxmltree::Node::is_element).map(|child| (child, 1));
        for (part, times) in parts.chain(targets.into_iter().map(|it| (it, if is_inherited(it) { heirs } else { 1 }))) {
            if weight <= MOST {
                weight = weight.saturating_add(self.weigh(part, depth + 1).saturating_mul(times));
            }
        }
        self.known.insert(node.id(), weight);
        weight
    }
}

fn is_inherited(target: roxmltree::Node<'_, '_>) -> bool {
    target.has_tag_name("pattern") || target.has_tag_name("marker")
}

pub(crate) fn of_tree(tree: &Tree) -> u64 {
    let mut work = 0.0;
    add_group(tree.root(), 1.0 / tree.size().width().max(tree.size().height()), &mut work);
    if work.is_nan() { u64::MAX } else { work as u64 }
}

fn scale_of(transform: Transform) -> f32 {
    let (x, y) = transform.get_scale();
    x.max(y)
}

/// `scale` turns its parent's units into widths of the picture.
fn add_group(group: &Group, scale: f32, work: &mut f64) {
    if *work > MOST as f64 {
        return;
    }
    let scale = scale * scale_of(group.transform());
    *work += if group.should_isolate() { LAYER } else { 1.0 };
    for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
        *work += LAYER;
        add_group(clip.root(), scale * scale_of(clip.transform()), work);
    }
    for mask in std::iter::successors(group.mask(), |mask| mask.mask()) {
        *work += LAYER;
        add_group(mask.root(), scale, work);
    }
    for filter in group.filters() {
        let width = filter.rect().width().max(filter.rect().height()) * scale;
        for node in filter.nodes() {
            let passes = match &node.primitive {
                _ if width > WIDEST => f64::INFINITY,
                Primitive::Turbulence(noise) => 2.0 * f64::from(noise.num_octaves),
                Primitive::ConvolveMatrix(matrix) => matrix.kernel.len() as f64,
                Primitive::Merge(_) => node.inputs.len() as f64,
                Primitive::Morphology(shape) => f64::from(100.0 * scale * shape.radius_x.max(shape.radius_y)).powi(2),
                Primitive::Image(image) => {
                    add_group(image, scale, work);
                    1.0
                }
                _ => 1.0,
            };
            *work += FILTER * passes.max(1.0) * f64::from(width * width).max(0.25);
        }
    }
    for node in group.children() {
        match node {
            Node::Group(inner) => add_group(inner, scale, work),
            Node::Path(path) => add_path(path, scale, work),
            Node::Image(image) if matches!(image.kind(), ImageKind::SVG(_)) => *work = f64::INFINITY,
            _ => {}
        }
    }
}

fn add_path(path: &Path, scale: f32, work: &mut f64) {
    let points = path.data().points();
    let length: f32 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum::<f32>() * 2.0;
    // Each edge costs by the rows that it crosses, and many that overlap are slow to sort.
    let edges = points.len() as f64;
    *work += SHAPE + edges * (1.0 + edges / 1_000.0) + 4.0 * f64::from(length * scale).min(edges);
    if let Some(dashes) = path.stroke().and_then(|stroke| stroke.dasharray()) {
        *work += 4.0 * f64::from(length / dashes.iter().sum::<f32>()) * dashes.len() as f64;
    }
    for paint in path.fill().map(|fill| fill.paint()).into_iter().chain(path.stroke().map(|stroke| stroke.paint())) {
        match paint {
            Paint::Color(_) => {}
            Paint::LinearGradient(gradient) => *work += SHAPE * (3 + gradient.stops().len()) as f64,
            Paint::RadialGradient(gradient) => *work += SHAPE * (3 + gradient.stops().len()) as f64,
            Paint::Pattern(pattern) => {
                let scale = scale * scale_of(pattern.transform());
                let width = pattern.rect().width().max(pattern.rect().height()) * scale;
                *work += if width > WIDEST { f64::INFINITY } else { LAYER * f64::from(1.0 + width * width) };
                add_group(pattern.root(), scale, work);
            }
        }
    }
}
