//! The campaign as a picture: a trail from level to level, through the land of each one's theme.

use egui::{Color32, ColorImage, Pos2, Rect, Vec2, pos2, vec2};
use ninefold_content::{Library, Theme, Tile};
use ninefold_ui::theme::{BACKDROP, color};

use super::canvas::{Canvas, Dice, Stamps, brush};
use crate::art::pictures::Pictures;

/// In tiles: where the levels stand, and all that is painted, which fills a window of any shape.
pub const FIELD: Rect = Rect { min: pos2(0.0, 0.0), max: pos2(20.0, 15.0) };
pub const AREA: Rect = Rect { min: pos2(-5.0, -3.0), max: pos2(25.0, 18.0) };
const PIXELS: u32 = 64;
const TRAIL: Color32 = Color32::from_rgb(150, 130, 98);

/// Where each of so many levels stands: up one column and down the next. Also the least distance between columns.
pub fn stops(count: usize) -> (Vec<Pos2>, f32) {
    let rows = ((count as f32 * 0.75).sqrt().ceil() as usize).max(1);
    let pitch = FIELD.size() / vec2(count.div_ceil(rows) as f32, rows as f32);
    let stop = |index: usize| {
        let (column, step) = (index / rows, index % rows);
        let row = if column % 2 == 0 { rows - 1 - step } else { step };
        let sway = vec2(if row % 2 == 0 { -0.12 } else { 0.12 }, 0.09 * (index as f32 * 2.4).sin());
        FIELD.min + (vec2(column as f32 + 0.5, row as f32 + 0.46) + sway) * pitch
    };
    ((0..count).map(stop).collect(), pitch.x)
}

/// Takes each level's theme, in order.
pub fn paint(themes: &[&Theme], library: &Library) -> Option<ColorImage> {
    let (pictures, (stops, _)) = (Pictures::new(library), stops(themes.len()));
    let land = |at: Pos2| {
        // Borders wander.
        let at = at + vec2((at.y * 0.9).sin() + 0.5 * (at.y * 2.3).cos(), (at.x * 0.8).cos()) * 0.55;
        let nearest = stops.iter().zip(themes).min_by(|a, b| a.0.distance_sq(at).total_cmp(&b.0.distance_sq(at)));
        nearest.map(|(_, &theme)| theme)
    };
    let (mut stamps, mut dice, mut props) = (Stamps::default(), Dice::at(Tile::default(), 9), Vec::new());
    let mut canvas = Canvas::new(AREA, PIXELS, &pictures, &mut stamps)?;
    let grid = |pitch: f32| {
        let steps = move |length: f32| (0..=(length / pitch) as u32).map(move |step| step as f32 * pitch);
        steps(AREA.height()).flat_map(move |y| steps(AREA.width()).map(move |x| AREA.min + vec2(x, y)))
    };
    for at in grid(0.7) {
        canvas.blob(at, 1.0, &mut dice, &brush(color(land(at)?.ground), 1.0));
    }
    // Each land spills a little into the next.
    for at in grid(0.6) {
        let at = at + dice.jitter(0.3);
        let near = at + dice.jitter(0.7);
        canvas.blob(at, 0.6, &mut dice, &brush(color(land(near)?.ground), 0.3));
    }
    for (pitch, radius, opacity) in [(1.9, 0.6, 0.45), (0.9, 0.07, 0.8)] {
        for at in grid(pitch) {
            let at = at + dice.jitter(pitch / 2.0);
            canvas.blob(at, radius, &mut dice, &brush(color(land(at)?.patches), opacity));
        }
    }
    let trail = trail(&stops);
    canvas.line(&trail, 0.5, &brush(BACKDROP, 0.45));
    canvas.line(&trail, 0.34, &brush(TRAIL, 1.0));
    for at in grid(0.85) {
        let at = at + dice.jitter(0.35);
        // A level's name and stars lie under it.
        let is_clear = stops.iter().all(|&stop| ((at - stop - vec2(0.0, 0.5)) / vec2(2.1, 1.8)).length() > 1.0)
            && trail.iter().all(|step| step.distance(at + vec2(0.0, 0.2)) > 0.75);
        let thickness = 0.42 + 0.4 * (at.x * 0.9).sin() * (at.y * 1.1).cos();
        if let Some(name) = dice.pick(&land(at)?.surroundings)
            && is_clear
            && dice.roll() < thickness
        {
            props.push((name.as_str(), at, 9 + 2 * (dice.roll() * 3.0) as u32));
        }
    }
    canvas.props(props);
    let size = [canvas.pixmap.width(), canvas.pixmap.height()].map(|side| side as usize);
    Some(ColorImage::from_rgba_premultiplied(size, canvas.pixmap.data()))
}

/// Points along a winding curve through every stop.
fn trail(stops: &[Pos2]) -> Vec<Pos2> {
    const STEPS: usize = 24;
    let leg = |(index, ends): (usize, &[Pos2])| {
        let (from, way) = (ends[0], ends[1] - ends[0]);
        let aside = way.rot90() * if index % 2 == 0 { 0.1 } else { -0.1 };
        (0..=STEPS)
            .map(|step| step as f32 / STEPS as f32)
            .map(move |along| from + way * along + aside * (along * std::f32::consts::TAU).sin())
    };
    let from_afar = stops.first().map(|&first| first + Vec2::new(-9.0, 2.0));
    let ends: Vec<_> = from_afar.into_iter().chain(stops.iter().copied()).collect();
    ends.windows(2).enumerate().flat_map(leg).collect()
}
