//! What lies and stands on the island and around it: waves, boats, woods, mountains and landmarks.

use egui::{Color32, Pos2, Rect, Vec2, vec2};
use ninefold_ui::theme::color;

use super::super::canvas::{Canvas, INK, brush, darker, lighter};
use super::super::dice::Dice;
use super::island::Island;
use super::rivers::River;
use super::{AREA, FIELD, grid, swell};

const MOST_BOATS: usize = 3;

enum Feature<'a> {
    /// With its width in tenths of a tile.
    Prop(&'a str, u32),
    /// With its height, and the colour of its land.
    Peak(f32, Color32),
}

/// Waves at sea, and tufts on land.
pub(super) fn paint_flat(canvas: &mut Canvas<'_>, island: &Island<'_>, dice: &mut Dice) -> Option<()> {
    for at in grid(AREA.shrink(0.9), 0.55) {
        let (at, roll) = (at + dice.jitter(0.25), dice.roll());
        if island.shore(at) < -0.7 && roll < 0.25 {
            let wave = [-2.0, -1.0, 0.0, 1.0, 2.0_f32].map(|x| at + vec2(x * 0.09, (x.abs() % 2.0) * 0.055));
            canvas.line(&wave, 0.03, &brush(Color32::WHITE, 0.4));
        } else if island.shore(at) > 0.35 && roll < 0.55 {
            let tuft = [[-0.07, -0.05], [-0.03, 0.02], [0.0, -0.08], [0.03, 0.02], [0.07, -0.05]];
            canvas.line(
                &tuft.map(|it| at + Vec2::from(it)),
                0.02,
                &brush(darker(color(island.theme(at)?.ground), 0.3), 0.6),
            );
        }
    }
    Some(())
}

pub(super) fn paint_upright(
    canvas: &mut Canvas<'_>,
    island: &Island<'_>,
    rivers: &[River],
    dice: &mut Dice,
) -> Option<()> {
    let mut features = features(island, rivers, dice)?;
    features.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
    for (foot, feature) in &features {
        let width = match *feature {
            Feature::Prop(_, tenths) => tenths as f32 * 0.1,
            Feature::Peak(height, _) => height * 1.4,
        };
        canvas.blob(*foot + vec2(0.14, -0.08) * width, width * 0.3, dice, &brush(INK, 0.17));
    }
    for (foot, feature) in features {
        match feature {
            Feature::Prop(name, width) => {
                canvas.stamp(&format!("props/{name}"), foot - vec2(0.0, width as f32 * 0.04), width, None)
            }
            Feature::Peak(height, ground) => paint_peak(canvas, foot, height, ground, dice),
        }
    }
    Some(())
}

/// Landmarks, boats, mountains where two lands meet, and each land's own woods. Each comes with where its foot is.
fn features<'a>(island: &Island<'a>, rivers: &[River], dice: &mut Dice) -> Option<Vec<(Pos2, Feature<'a>)>> {
    let landmarks = island.route.landmarks.iter();
    let mut features: Vec<_> = landmarks
        .map(|(name, room)| (room.center_bottom(), Feature::Prop(name, (room.width() * 12.5) as u32)))
        .collect();
    let has_room = |features: &[(Pos2, _)], foot: Pos2, size: Vec2, spacing: f32| {
        let room = Rect::from_center_size(foot - vec2(0.0, size.y / 2.0), size);
        island.shore(foot) > 0.2 + size.x * 0.45
            && features.iter().all(|(other, _)| other.distance(foot) > spacing)
            && island.route.is_clear(room)
            && rivers.iter().all(|river| river[0].distance(room.center()) > 0.55)
            && !rivers.iter().flatten().any(|&it| room.expand(0.13).contains(it))
    };
    // The highest come first, and lower ones fill the gaps.
    for height in [1.25, 0.85] {
        for at in grid(FIELD, 0.25) {
            let foot = at + dice.jitter(0.1);
            let land = island.theme(foot)?;
            let is_border = {
                [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y].iter().any(|&way| island.theme(foot + way * 0.35) != Some(land))
            };
            if swell(foot, 2.2, 14) > if is_border { -0.15 } else { 0.7 }
                && has_room(&features, foot, vec2(0.8, 0.55) * height, 0.62 * height)
            {
                features.push((foot, Feature::Peak(height * dice.between(0.9, 1.1), color(land.patches))));
            }
        }
    }
    for at in grid(FIELD, 0.2) {
        let foot = at + dice.jitter(0.08);
        let (kinds, is_wood) = (&island.theme(foot)?.surroundings, swell(foot, 1.5, 15) > -0.1);
        // A wood is mostly of the theme's first two kinds, in stands.
        let stand = kinds.get(usize::from(swell(foot, 1.8, 16) > 0.3)).or(kinds.first());
        let kind = if is_wood && dice.roll() < 0.85 { stand } else { dice.pick(kinds) };
        let tenths = if is_wood { dice.between(6.0, 8.0) } else { dice.between(4.0, 6.0) } as u32;
        if (is_wood || dice.roll() < 0.07) && has_room(&features, foot, vec2(0.05, 0.06) * tenths as f32, 0.3) {
            features.extend(kind.map(|kind| (foot, Feature::Prop(kind, tenths))));
        }
    }
    let mut boats: Vec<Pos2> = Vec::new();
    for at in grid(FIELD.shrink2(vec2(0.5, 0.8)), 0.5) {
        let is_afloat = island.shore(at) < -0.65 && island.shore(at - vec2(0.0, 0.5)) < -0.4;
        if is_afloat && boats.len() < MOST_BOATS && boats.iter().all(|other| other.distance(at) > 9.0) {
            boats.push(at);
        }
    }
    features.extend(boats.into_iter().map(|at| (at + vec2(0.0, 0.2), Feature::Prop("boat", 8))));
    Some(features)
}

/// A mountain that is lit from the left. A high one has a cap of snow.
fn paint_peak(canvas: &mut Canvas<'_>, foot: Pos2, height: f32, ground: Color32, dice: &mut Dice) {
    let lean = dice.between(-0.1, 0.1);
    let at = |[x, up]: [f32; 2]| foot + vec2(x + lean * up, -up) * height;
    let skyline = [
        [-0.64, 0.0],
        [-0.44, 0.36],
        [-0.35, 0.33],
        [-0.2, 0.66],
        [0.0, 0.95],
        [0.2, 0.62],
        [0.3, 0.56],
        [0.42, 0.26],
        [0.64, 0.0],
    ]
    .map(at);
    let ridge = [[0.12, -0.09], [-0.02, 0.2], [0.08, 0.4], [-0.05, 0.62]].map(at);
    let rock = ground.lerp_to_gamma(Color32::from_rgb(176, 160, 142), 0.68);
    canvas.polygon(&[&skyline[..], &[ridge[0], at([-0.3, -0.06])]].concat(), &brush(rock, 1.0));
    if height > 0.9 {
        let cap = [
            [-0.23, 0.6],
            [-0.2, 0.66],
            [0.0, 0.95],
            [0.2, 0.62],
            [0.14, 0.52],
            [0.06, 0.63],
            [-0.03, 0.5],
            [-0.12, 0.64],
        ];
        canvas.polygon(&cap.map(at), &brush(lighter(rock, 0.92), 1.0));
    }
    canvas.polygon(&[&skyline[4..], &ridge[..]].concat(), &brush(Color32::from_rgb(44, 44, 84), 0.38));
    canvas.line(&[[-0.35, 0.33], [-0.26, 0.2], [-0.3, 0.08]].map(at), 0.025, &brush(INK, 0.4));
    canvas.line(&skyline, 0.035, &brush(INK, 0.9));
}
