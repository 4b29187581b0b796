//! All of a frame's sprites and shapes, as one mesh over the atlas.

use std::collections::BTreeMap;

use egui::emath::Rot2;
use egui::epaint::{CircleShape, PathShape, TessellationOptions, Tessellator, Vertex};
use egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use ninefold_content::{DamageTypeId, Tile};
use ninefold_ui::{Cutout, Grade, Skin, Uv, View, theme};

use super::layout::Layout;
use crate::art::BoardSprites;

/// Kept from frame to frame for its memory, and for where its labels were.
#[derive(Default)]
pub(crate) struct Batch {
    mesh: Mesh,
    pub(super) layout: Layout,
}

/// Adds to a batch. Places and sizes are in tiles.
pub(super) struct Brush<'a> {
    pub(super) mesh: &'a mut Mesh,
    pub(super) layout: &'a mut Layout,
    tessellator: Tessellator,
    pub(super) view: View,
    pub(super) skin: Skin<'a>,
    pub(super) art: &'a BoardSprites,
    /// Scales every glow.
    pub(super) glare: f32,
    /// Where each tower carries its weapon.
    pub(super) weapons: BTreeMap<Tile, Pos2>,
}

impl Batch {
    pub(super) fn begin<'a>(
        &'a mut self,
        view: View,
        skin: Skin<'a>,
        art: &'a BoardSprites,
        pixels_per_point: f32,
    ) -> Brush<'a> {
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
        self.layout.begin(pixels_per_point);
        let options = TessellationOptions { prerasterized_discs: false, ..TessellationOptions::default() };
        Brush {
            mesh: &mut self.mesh,
            layout: &mut self.layout,
            tessellator: Tessellator::new(pixels_per_point, options, [1, 1], Vec::new()),
            view,
            skin,
            art,
            glare: 1.0,
            weapons: BTreeMap::new(),
        }
    }

    pub(super) fn mesh(&self) -> &Mesh {
        &self.mesh
    }
}

/// A colour that adds light to what is behind it. It hides a little of that too, or it would not show on snow or sand.
pub(super) fn light(color: Color32, strength: f32) -> Color32 {
    let [red, green, blue, alpha] = faded(color, strength).to_array();
    Color32::from_rgba_premultiplied(red, green, blue, alpha / 2)
}

pub(super) fn faded(color: Color32, opacity: f32) -> Color32 {
    color.gamma_multiply(opacity.clamp(0.0, 1.0))
}

impl Brush<'_> {
    /// A negative width mirrors the picture.
    pub(super) fn quad(&mut self, Uv(uv): Uv, at: Pos2, size: Vec2, angle: f32, color: Color32) {
        let (centre, half) = (self.view.to_screen(at), size * self.view.tile / 2.0);
        let turn = if angle == 0.0 { Rot2::IDENTITY } else { Rot2::from_angle(angle) };
        self.corners(uv, |corner| (centre + turn * (half * corner), color));
    }

    /// `place` is given each corner of its area.
    pub(super) fn cutout(&mut self, Cutout { uv, area }: Cutout, color: Color32, place: impl Fn(Vec2) -> Pos2) {
        let (view, middle, half) = (self.view, area.center().to_vec2(), area.size() / 2.0);
        self.corners(uv.0, |corner| (view.to_screen(place(middle + half * corner)), color));
    }

    /// The weapon of the tower that stands at a point, or else that point.
    pub(super) fn weapon(&self, at: Pos2) -> Pos2 {
        self.weapons.get(&crate::coordinates::tile(at)).copied().unwrap_or(at)
    }

    /// A round picture that lies on the ground, seen at a slant.
    pub(super) fn flat(&mut self, Uv(uv): Uv, at: Pos2, width: f32, angle: f32, color: Color32) {
        let (centre, turn) = (self.view.to_screen(at), Rot2::from_angle(angle));
        let half = vec2(0.5, 0.28) * width * self.view.tile;
        self.corners(uv, |corner| (centre + half * (turn * corner), color));
    }

    /// A bar of colour that stands on a point and fades upwards.
    pub(super) fn shaft(&mut self, foot: Pos2, size: Vec2, color: Color32) {
        let shade = |corner: Vec2| if corner.y > 0.0 { color } else { Color32::TRANSPARENT };
        // A line across the glow is soft at both sides.
        let across = self.art.glow.0.shrink2(self.art.glow.0.size() * vec2(0.0, 0.5));
        // A short fade downwards softens its foot.
        for height in [size.y, -0.3] {
            let centre = self.view.to_screen(foot - vec2(0.0, height / 2.0));
            let half = vec2(size.x * 1.2, height / 2.0) * self.view.tile;
            self.corners(across, |corner| (centre + half * corner, shade(corner)));
        }
    }

    /// `place` is given each corner of a square from -1 to 1.
    fn corners(&mut self, uv: Rect, place: impl Fn(Vec2) -> (Pos2, Color32)) {
        let first = self.mesh.vertices.len() as u32;
        let corners =
            [(-1.0, -1.0, uv.min), (1.0, -1.0, uv.right_top()), (1.0, 1.0, uv.max), (-1.0, 1.0, uv.left_bottom())];
        self.mesh.vertices.extend(corners.map(|(x, y, uv)| {
            let (pos, color) = place(vec2(x, y));
            Vertex { pos, uv, color }
        }));
        self.mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    /// Each corner has a place, a point of the atlas and a colour.
    pub(super) fn triangle(&mut self, corners: [(Pos2, Pos2, Color32); 3]) {
        let first = self.mesh.vertices.len() as u32;
        self.mesh.vertices.extend(corners.map(|(at, uv, color)| Vertex { pos: self.view.to_screen(at), uv, color }));
        self.mesh.add_triangle(first, first + 1, first + 2);
    }

    pub(super) fn sprite(&mut self, uv: Uv, at: Pos2, size: f32, color: Color32) {
        self.quad(uv, at, Vec2::splat(size), 0.0, color);
    }

    pub(super) fn turned(&mut self, uv: Uv, at: Pos2, size: f32, angle: f32, color: Color32) {
        self.quad(uv, at, Vec2::splat(size), angle, color);
    }

    pub(super) fn glow(&mut self, at: Pos2, size: f32, color: Color32, strength: f32) {
        self.sprite(self.art.glow, at, size, light(color, strength * self.glare));
    }

    /// A glow for things that come in heaps: it adds up to its own colour, and not to white.
    pub(super) fn haze(&mut self, at: Pos2, size: Vec2, color: Color32, opacity: f32) {
        self.quad(self.art.glow, at, size, 0.0, faded(color, opacity));
    }

    pub(super) fn rect(&mut self, rect: Rect, color: Color32) {
        self.quad(Uv(Rect::from_pos(self.art.solid.0.center())), rect.center(), rect.size(), 0.0, color);
    }

    pub(super) fn legible(&self, damage_type: DamageTypeId) -> Color32 {
        theme::legible(self.skin.color(damage_type))
    }

    /// A type's glyph in its colour, with a dark edge.
    pub(super) fn glyph(&mut self, at: Pos2, size: f32, damage_type: DamageTypeId) {
        let glyph = self.skin.sprites.glyph(damage_type);
        for aside in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            self.sprite(glyph, at + aside * size * 0.08, size, theme::BACKDROP);
        }
        self.sprite(glyph, at, size, self.legible(damage_type));
    }

    /// A type's glyph on a stone of its colour.
    pub(super) fn rune(&mut self, at: Pos2, size: f32, damage_type: DamageTypeId, opacity: f32) {
        self.sprite(self.art.rune, at, size, faded(self.legible(damage_type), opacity));
        self.sprite(self.skin.sprites.glyph(damage_type), at, size * 0.56, faded(theme::BACKDROP, opacity));
    }

    /// A type's glyph on a disc of its colour.
    pub(super) fn badge(&mut self, at: Pos2, size: f32, damage_type: DamageTypeId) {
        self.graded(at, size, damage_type, Grade::Immune);
    }

    /// A type's glyph on the badge of a grade.
    pub(super) fn graded(&mut self, at: Pos2, size: f32, damage_type: DamageTypeId, grade: Grade) {
        for (layer, offset) in self.skin.badge_layers(damage_type, grade) {
            self.sprite(layer.uv, at + offset * size, size * layer.scale, layer.color);
        }
    }

    pub(super) fn text_width(&self, text: &str, size: f32) -> f32 {
        text.chars().filter_map(|letter| self.art.letters.get(&letter)).map(|(_, advance)| advance * size).sum()
    }

    /// Outlined letters, centred on a point. Returns their width.
    pub(super) fn text(&mut self, text: &str, at: Pos2, size: f32, color: Color32) -> f32 {
        let (art, width) = (self.art, self.text_width(text, size));
        let mut pen = at.x - width / 2.0;
        for &(uv, advance) in text.chars().filter_map(|letter| art.letters.get(&letter)) {
            // The empty rim of its square is left out, so that a label is no larger than its ink.
            let ink = vec2((advance + 0.2).min(1.0), 0.84);
            let uv = Uv(Rect::from_center_size(uv.0.center(), uv.0.size() * ink));
            self.quad(uv, egui::pos2(pen + advance * size / 2.0, at.y), ink * size, 0.0, color);
            pen += advance * size;
        }
        width
    }

    pub(super) fn line(&mut self, points: &[Pos2], width: f32, color: Color32) {
        let mut points: Vec<_> = points.iter().map(|&at| self.view.to_screen(at)).collect();
        // A bend with no length has no direction, and would be drawn at no real place.
        points.dedup();
        self.shape(PathShape::line(points, self.stroke(width, color)).into());
    }

    pub(super) fn circle(&mut self, at: Pos2, radius: f32, fill: Color32, width: f32, edge: Color32) {
        let (center, radius) = (self.view.to_screen(at), radius * self.view.tile);
        self.shape(CircleShape { center, radius, fill, stroke: self.stroke(width, edge) }.into());
    }

    /// A filled outline, which may be only slightly concave.
    pub(super) fn blob(&mut self, outline: &[Pos2], fill: Color32, width: f32, edge: Color32) {
        let points = outline.iter().map(|&at| self.view.to_screen(at)).collect();
        self.shape(PathShape::convex_polygon(points, fill, self.stroke(width, edge)).into());
    }

    /// A ring that lies on the ground, with a dark edge.
    pub(super) fn oval(&mut self, at: Pos2, radius: f32, width: f32, color: Color32) {
        let (center, radius) = (self.view.to_screen(at), vec2(1.0, 0.56) * radius * self.view.tile);
        let edge = faded(theme::BACKDROP, f32::from(color.a()) / 255.0 * 0.7);
        for stroke in [self.stroke(width + 0.05, edge), self.stroke(width, color)] {
            self.shape(Shape::ellipse_stroke(center, radius, stroke));
        }
    }

    /// A rounded square around a tile.
    pub(super) fn frame(&mut self, at: Pos2, fill: Color32, edge: Color32) {
        let rect = Rect::from_center_size(self.view.to_screen(at), Vec2::splat(self.view.tile));
        let shape = egui::epaint::RectShape::new(
            rect,
            self.view.tile * 0.14,
            fill,
            self.stroke(0.045, edge),
            egui::StrokeKind::Middle,
        );
        self.shape(shape.into());
    }

    fn stroke(&self, width: f32, color: Color32) -> Stroke {
        Stroke::new((width * self.view.tile).max(1.0), color)
    }

    /// egui smooths the shape's edges; its vertices then take their white from the atlas.
    fn shape(&mut self, shape: Shape) {
        let first = self.mesh.vertices.len();
        self.tessellator.tessellate_shape(shape, self.mesh);
        for vertex in &mut self.mesh.vertices[first..] {
            vertex.uv = self.art.solid.0.center();
        }
    }
}
