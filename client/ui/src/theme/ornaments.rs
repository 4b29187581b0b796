//! Wood, brass and cloth, painted with shapes. The light comes from the upper left.

use std::f32::consts::TAU;

use egui::emath::GuiRounding;
use egui::epaint::{RectShape, TessellationOptions, Tessellator};
use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::{ACCENT, BACKDROP, CLOTH, INK, PANEL, TEXT, TRIM, bold_font};

/// A shape with a colour for each of its corners, and smooth edges. Give the shape in white. `scale` is in pixels
/// for each point.
pub fn shaded(shape: Shape, scale: f32, color_at: impl Fn(Pos2) -> Color32) -> Shape {
    let mut mesh = Mesh::default();
    let options = TessellationOptions { prerasterized_discs: false, ..TessellationOptions::default() };
    Tessellator::new(scale, options, [1, 1], Vec::new()).tessellate_shape(shape, &mut mesh);
    for vertex in mesh.vertices.iter_mut().filter(|vertex| vertex.color != Color32::TRANSPARENT) {
        vertex.color = color_at(vertex.pos);
    }
    mesh.into()
}

/// An oval of light or shadow that fades to nothing at its edge.
pub fn glow(center: Pos2, radius: Vec2, color: Color32) -> Shape {
    const SIDES: u32 = 32;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(center, color);
    for side in 0..SIDES {
        let out = Vec2::angled(TAU * side as f32 / SIDES as f32) * radius;
        mesh.colored_vertex(center + out * 0.55, color.gamma_multiply(0.55));
        mesh.colored_vertex(center + out, Color32::TRANSPARENT);
        let (this, next) = (1 + 2 * side, 1 + 2 * ((side + 1) % SIDES));
        mesh.indices.extend([0, this, next, this, this + 1, next, next, this + 1, next + 1]);
    }
    mesh.into()
}

fn lighter(color: Color32, share: f32) -> Color32 {
    color.lerp_to_gamma(Color32::from_rgb(255, 246, 214), share)
}

fn darker(color: Color32, share: f32) -> Color32 {
    color.lerp_to_gamma(BACKDROP, share)
}

/// From one colour at the top of `rect` to another at its bottom.
fn falling(rect: Rect, top: Color32, bottom: Color32) -> impl Fn(Pos2) -> Color32 {
    move |at| top.lerp_to_gamma(bottom, ((at.y - rect.top()) / rect.height().max(1.0)).clamp(0.0, 1.0))
}

/// A button's face, with a lit top edge and a lip beneath.
pub(super) fn bevel(flat: &RectShape, scale: f32) -> Shape {
    let (rect, fill, corners) = (flat.rect.round_to_pixels(scale), flat.fill, flat.corner_radius);
    let inner = rect.shrink(1.0);
    let face = inner.with_max_y(inner.bottom() - if rect.height() >= 36.0 { 3.0 } else { 1.0 });
    let sheen = falling(face, lighter(fill, 0.065), darker(fill, 0.05));
    let edge = if flat.stroke.is_empty() { Stroke::new(1.0_f32, BACKDROP) } else { flat.stroke };
    let lit = lighter(fill, if fill == ACCENT { 0.65 } else { 0.24 });
    Shape::Vec(vec![
        Shape::rect_filled(rect, corners, darker(fill, 0.42)),
        Shape::rect_filled(face.with_max_y(face.top() + 12.0), corners - 1, lit),
        shaded(Shape::rect_filled(face.with_min_y(face.top() + 1.0), corners - 1, Color32::WHITE), scale, sheen),
        Shape::rect_stroke(rect, corners, edge, StrokeKind::Inside),
    ])
}

/// A board with a faint grain, which moves with it.
pub(super) fn wood(rect: Rect) -> Mesh {
    let count = |length: f32, step: f32, most: f32| (length / step).ceil().clamp(1.0, most) as u32;
    let (rows, columns) = (count(rect.height(), 4.0, 180.0), count(rect.width(), 220.0, 6.0));
    let mut mesh = Mesh::default();
    for row in 0..=rows {
        for column in 0..=columns {
            let share = vec2(column as f32 / columns as f32, row as f32 / rows as f32);
            let noise = (row * 31 + column * 977 + 7).wrapping_mul(0x9E37_79B9);
            let grain = ((noise ^ noise >> 15).wrapping_mul(0x85EB_CA6B) >> 24) as f32 / 255.0;
            let light = 1.02 + 0.13 * grain - 0.13 * share.y - 0.04 * share.x;
            let [red, green, blue, _] = PANEL.to_array().map(|part| (f32::from(part) * light) as u8);
            mesh.colored_vertex(rect.min + rect.size() * share, Color32::from_rgb(red, green, blue));
            if row > 0 && column > 0 {
                let here = row * (columns + 1) + column;
                let above = here - columns - 1;
                mesh.indices.extend([above - 1, above, here, above - 1, here, here - 1]);
            }
        }
    }
    mesh
}

/// Wood in a brass frame. A large one has a heavier frame, and a stud in each corner.
pub(super) fn plate(rect: Rect, scale: f32) -> Shape {
    let rect = rect.round_to_pixels(scale);
    let is_large = rect.width() >= 240.0 && rect.height() >= 150.0;
    let (width, corners) = if is_large { (3.0_f32, 7) } else { (2.0, 6) };
    let frame = Shape::rect_stroke(rect, corners, Stroke::new(width, Color32::WHITE), StrokeKind::Inside);
    let mut shapes = vec![
        wood(rect.shrink(2.0)).into(),
        Shape::rect_stroke(rect.shrink(width), corners - 3, Stroke::new(1.0_f32, BACKDROP), StrokeKind::Inside),
        Shape::rect_stroke(rect, corners, Stroke::new(1.0_f32, INK), StrokeKind::Outside),
        shaded(frame, scale, |at| {
            let share = (at - rect.min) / rect.size();
            lighter(TRIM, 0.3).lerp_to_gamma(darker(TRIM, 0.28), (0.3 * share.x + 0.7 * share.y).clamp(0.0, 1.0))
        }),
    ];
    if is_large {
        let studs = rect.shrink(3.0);
        for at in [studs.left_top(), studs.right_top(), studs.left_bottom(), studs.right_bottom()] {
            shapes.extend(stud(at, 5.5));
        }
    }
    Shape::Vec(shapes)
}

fn stud(at: Pos2, radius: f32) -> [Shape; 4] {
    [
        Shape::circle_filled(at, radius + 1.0, INK),
        Shape::circle_filled(at, radius, darker(TRIM, 0.15)),
        Shape::circle_filled(at - Vec2::splat(radius * 0.14), radius * 0.72, ACCENT),
        Shape::circle_filled(at - Vec2::splat(radius * 0.32), radius * 0.26, lighter(ACCENT, 0.9)),
    ]
}

/// Wood in a brass frame, with its shadow: what [`super::banner`] looks like, for those who place things themselves.
pub fn paint_plate(painter: &Painter, rect: Rect) {
    painter
        .add(RectShape::filled(rect.translate(vec2(2.0, 3.0)), 7, Color32::from_black_alpha(90)).with_blur_width(6.0));
    painter.add(plate(rect, painter.pixels_per_point()));
}

/// A band of cloth that fills `rect`. Its forked tails reach out by 0.7 of its height, and a little below it.
pub fn paint_ribbon(painter: &Painter, rect: Rect, cloth: Color32) {
    let (height, scale) = (rect.height(), painter.pixels_per_point());
    let outline = Stroke::new((height / 24.0).clamp(1.2, 2.5), INK);
    for (end, out) in [(rect.left(), -1.0), (rect.right(), 1.0)] {
        let at = |x: f32, y: f32| pos2(end + out * x * height, rect.top() + y * height);
        let tail = [at(-0.4, 0.24), at(0.7, 0.24), at(0.42, 0.72), at(0.7, 1.2), at(-0.4, 1.2)];
        // egui fills only convex shapes, and this one is a fan about its notch.
        let mut fan = Mesh::default();
        tail.iter().for_each(|&corner| fan.colored_vertex(corner, darker(cloth, 0.27 + 0.07 * out)));
        fan.indices.extend([2, 3, 4, 2, 4, 0, 2, 0, 1]);
        painter.add(fan);
        painter.add(Shape::closed_line(tail.to_vec(), outline));
        painter.add(Shape::convex_polygon(
            vec![at(0.0, 1.0), at(-0.4, 1.0), at(-0.4, 1.2)],
            darker(cloth, 0.65),
            Stroke::NONE,
        ));
        painter.line_segment([at(0.0, 1.0), at(-0.4, 1.2)], outline);
    }
    let band = Shape::rect_filled(rect, 2, Color32::WHITE);
    painter.add(shaded(band, scale, falling(rect, lighter(cloth, 0.12), darker(cloth, 0.16))));
    for y in [rect.top() + height * 0.11, rect.bottom() - height * 0.11] {
        painter.hline(rect.x_range(), y, Stroke::new((height / 32.0).max(1.0), ACCENT.gamma_multiply(0.8)));
    }
    painter.rect_stroke(rect, 2, outline, StrokeKind::Middle);
}

/// Bold words with a dark outline, which can be read on any ground. Returns where they are.
pub fn paint_lettering(painter: &Painter, at: Pos2, anchor: Align2, words: &str, size: f32, color: Color32) -> Rect {
    let galley = painter.layout_no_wrap(words.to_owned(), bold_font(size), Color32::PLACEHOLDER);
    let (rect, width) = (anchor.anchor_size(at, galley.size()), (size / 16.0).clamp(1.0, 3.0));
    let around = (0..8_u8).map(|step| Vec2::angled(TAU * f32::from(step) / 8.0) * width);
    for offset in around.chain([vec2(0.6, 1.7) * width]) {
        painter.galley(rect.min + offset, galley.clone(), INK);
    }
    painter.galley(rect.min, galley, color);
    rect
}

/// A dialog's title, on a ribbon across its top edge, where it takes no room. Set the dialog's width first.
pub fn title_ui(ui: &Ui, title: &str) {
    let (painter, middle) = (ui.ctx().layer_painter(ui.layer_id()), ui.min_rect().center_top() - Vec2::Y * 26.0);
    let words = painter.layout_no_wrap(title.to_owned(), bold_font(22.0), TEXT).size().x;
    let band = Rect::from_center_size(middle, vec2((words + 70.0).max(220.0).min(ui.min_rect().width() - 40.0), 38.0));
    paint_ribbon(&painter, band, CLOTH);
    // A title that is too long keeps its start.
    let start = middle - Vec2::X * (words / 2.0).min(band.width() / 2.0 - 12.0);
    paint_lettering(&painter.with_clip_rect(band), start, Align2::LEFT_CENTER, title, 22.0, TEXT);
    let label = ui.interact(band, ui.id().with("title"), Sense::hover());
    label.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, title));
}

/// A brass line across the middle of `rect` that fades at its ends, with a stud on it.
pub fn paint_rule(painter: &Painter, rect: Rect) {
    let mut mesh = Mesh::default();
    for (x, color) in
        [(rect.left(), Color32::TRANSPARENT), (rect.center().x, ACCENT), (rect.right(), Color32::TRANSPARENT)]
    {
        [-0.75, 0.75].into_iter().for_each(|y| mesh.colored_vertex(pos2(x, rect.center().y + y), color));
    }
    (0..4).for_each(|corner| mesh.add_triangle(corner, corner + 1, corner + 2));
    painter.add(mesh);
    painter.extend(stud(rect.center(), 3.5));
}
