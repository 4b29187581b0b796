//! What lost lives do to a keep. They are done to its pixels, so a mod's own keep suffers them too.

use egui::{Color32, Pos2, Rect, pos2, vec2};
use ninefold_content::Tile;
use ninefold_sim::{Outcome, World};
use resvg::tiny_skia::{BlendMode, FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::canvas::{INK, brush, darker, lighter, trace};
use super::dice::Dice;
use super::fittings::{Fitting, FittingKind};

/// The wounds of a keep that has fallen.
pub(super) const RUIN: u8 = 4;

type Line = &'static [[f32; 2]];

/// Each with the wounds at which it appears. All places are shares of the keep's width and height.
const CRACKS: [(u8, Line); 5] = [
    (1, &[[0.2, 0.42], [0.15, 0.53], [0.21, 0.6], [0.14, 0.7], [0.17, 0.78]]),
    (1, &[[0.64, 0.52], [0.69, 0.62], [0.64, 0.68], [0.69, 0.8]]),
    (2, &[[0.43, 0.3], [0.48, 0.39], [0.42, 0.46], [0.46, 0.56]]),
    (2, &[[0.9, 0.56], [0.83, 0.66], [0.89, 0.74], [0.82, 0.86]]),
    (3, &[[0.32, 0.56], [0.36, 0.68], [0.29, 0.76], [0.33, 0.9]]),
];
/// What is above each line has fallen, from the second wound on. The left falls first, since the shop may hide the right.
const BREAKS: [Line; 3] = [
    &[[0.31, -0.1], [0.31, 0.5], [0.24, 0.56], [0.19, 0.49], [0.13, 0.6], [0.08, 0.55], [-0.1, 0.68]],
    &[[0.69, -0.1], [0.69, 0.3], [0.58, 0.34], [0.53, 0.28], [0.46, 0.41], [0.4, 0.36], [0.28, 0.5]],
    &[
        [1.1, 0.7],
        [0.9, 0.56],
        [0.83, 0.62],
        [0.78, 0.55],
        [0.7, 0.76],
        [0.6, 0.64],
        [0.52, 0.7],
        [0.45, 0.62],
        [0.32, 0.82],
        [0.2, 0.7],
        [0.13, 0.77],
        [-0.1, 0.72],
    ],
];

/// From none, through one more for each third of the lives, to `RUIN`.
pub(in crate::art) fn suffered(world: &World) -> u8 {
    let all = u64::from(world.level().lives.max(1));
    let lost = all.saturating_sub(world.lives().into());
    if world.outcome() == Some(Outcome::Lost) { RUIN } else { (lost * 3).div_ceil(all).min(3) as u8 }
}

/// The smoke and fire of a keep, in a picture that is 1 wide. What its picture marks goes as its towers fall.
pub(super) fn fittings(mut marked: Vec<Fitting>, wounds: u8) -> Vec<Fitting> {
    use FittingKind::{Fire, Soot};
    let added: &[_] = match wounds {
        0 | 1 => &[],
        2 => &[(Soot, 0.2, 0.52, 0.08)],
        3 => &[(Soot, 0.2, 0.44, 0.09), (Soot, 0.5, 0.28, 0.1), (Fire, 0.2, 0.58, 0.08), (Fire, 0.5, 0.42, 0.1)],
        _ => &[(Soot, 0.7, 0.6, 0.12), (Soot, 0.32, 0.64, 0.11), (Fire, 0.7, 0.76, 0.1), (Fire, 0.32, 0.8, 0.12)],
    };
    marked.retain(|_| wounds < 3);
    marked.extend(added.iter().map(|&(kind, x, y, radius)| Fitting { kind, at: pos2(x, y), radius }));
    marked
}

pub(super) fn inflict(picture: &mut Pixmap, wounds: u8) {
    let Some((bounds, stone)) = (wounds > 0).then(|| measure(picture)).flatten() else { return };
    let (unit, place) = (bounds.width(), |&[x, y]: &[f32; 2]| bounds.lerp_inside(vec2(x, y)));
    let upon = |color, opacity| Paint { blend_mode: BlendMode::SourceAtop, ..brush(color, opacity) };
    for (_, crack) in CRACKS.iter().filter(|(from, _)| *from <= wounds) {
        stroke(picture, crack.iter().map(place), unit * 0.1, &upon(INK, 0.13));
        stroke(picture, crack.iter().map(place), unit * 0.02, &upon(INK, 1.0));
    }
    for line in BREAKS.iter().take(usize::from(wounds) - 1) {
        // The first and last stretches only lead to the break, through the air.
        let edge = || line.iter().filter(|it| it[1] > 0.0).map(place);
        for (width, opacity) in [(0.24, 0.2), (0.12, 0.3), (0.045, 1.0)] {
            stroke(picture, edge(), unit * width, &upon(INK, opacity));
        }
        let above = [line.last(), line.first()].into_iter().flatten().map(|it| [it[0], -0.1]);
        let gone = line.iter().copied().chain(above).map(|it| place(&it));
        fill(picture, gone, &Paint { blend_mode: BlendMode::DestinationOut, ..brush(INK, 1.0) });
    }
    let mut dice = Dice::at(Tile::default(), 70);
    for fallen in 0..usize::from(wounds).pow(2) + 1 {
        let across = if fallen < 5 { dice.between(0.05, 0.32) } else { dice.between(0.06, 0.94) };
        let (at, size) = (place(&[across, dice.between(0.88, 0.99)]), unit * dice.between(0.035, 0.06));
        let corners = [[-1.0, 0.5], [-0.8, -0.6], [0.3, -0.9], [1.0, -0.2], [0.8, 0.7], [-1.0, 0.5]];
        let corners = corners.map(|[x, y]| at + vec2(x, y) * size);
        fill(picture, corners, &brush(darker(stone, 0.15), 1.0));
        fill(picture, [corners[0], corners[1], corners[2], at], &brush(lighter(stone, 0.3), 1.0));
        stroke(picture, corners, unit * 0.014, &brush(INK, 1.0));
    }
}

/// The box around what is solid in a picture, and its mean colour.
fn measure(picture: &Pixmap) -> Option<(Rect, Color32)> {
    let (mut bounds, mut sums, mut count, width) = (Rect::NOTHING, [0_u64; 3], 0, picture.width() as usize);
    for (index, pixel) in picture.pixels().iter().enumerate().filter(|(_, pixel)| pixel.alpha() > 200) {
        bounds.extend_with(pos2((index % width) as f32, (index / width) as f32));
        sums.iter_mut().zip([pixel.red(), pixel.green(), pixel.blue()]).for_each(|(sum, it)| *sum += u64::from(it));
        count += 1;
    }
    let [red, green, blue] = sums.map(|sum| (sum / count.max(1)) as u8);
    bounds.is_positive().then_some((bounds, lighter(Color32::from_rgb(red, green, blue), 0.15)))
}

fn path(points: impl IntoIterator<Item = Pos2>) -> Option<resvg::tiny_skia::Path> {
    let mut path = PathBuilder::new();
    trace(&mut path, points);
    path.finish()
}

fn stroke(picture: &mut Pixmap, points: impl IntoIterator<Item = Pos2>, width: f32, paint: &Paint<'_>) {
    if let Some(path) = path(points) {
        let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
        picture.stroke_path(&path, paint, &stroke, Transform::identity(), None);
    }
}

fn fill(picture: &mut Pixmap, points: impl IntoIterator<Item = Pos2>, paint: &Paint<'_>) {
    if let Some(path) = path(points) {
        picture.fill_path(&path, paint, FillRule::Winding, Transform::identity(), None);
    }
}
