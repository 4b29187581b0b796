//! A figure that moves its limbs: an enemy, a hero or a soldier. A picture with none is a puppet of one part.

use std::f32::consts::TAU;

use egui::emath::Rot2;
use egui::{Color32, Pos2, Rect, Vec2, vec2};
use ninefold_picture::{Limb, Role};
use ninefold_ui::{Cutout, EnemyArt, FighterArt, HALO_CANVAS, Layer, Uv};

use super::batch::Brush;
use super::shapes::through;
use crate::art::{BoardSprites, Part};

/// The width of the dark rim around the outermost halo, against the body's.
const RIM: f32 = 0.04;

/// What the limbs are doing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Motion {
    /// From -1 with one leg forwards to 1 with the other.
    pub(super) stride: f32,
    /// How fast that is changing, on the same scale. The leg that comes forwards is lifted.
    pub(super) swing: f32,
    /// From -1 with the wings up to 1 with them down.
    pub(super) beat: f32,
    /// From -1 as it winds up to 1 as the blow lands.
    pub(super) blow: f32,
    /// From -1 to 1, for what trails.
    pub(super) wag: f32,
    /// From 0 to 1 as the limbs of the dead fly apart.
    pub(super) scatter: f32,
}

impl Motion {
    /// So many pairs of steps into a walk.
    pub(super) fn walking(strides: f32) -> Self {
        let (stride, swing) = (strides * TAU).sin_cos();
        Self { stride, swing, beat: stride, wag: swing, ..Self::default() }
    }

    /// `clock` is in seconds.
    pub(super) fn resting(clock: f32) -> Self {
        Self { wag: 0.5 * (clock * 2.5).sin(), blow: 0.05 * (clock * 2.0).sin(), ..Self::default() }
    }

    /// So many blows into a bout: each is a slow wind-up, a quick stroke and a recovery.
    pub(super) fn blow(blows: f32) -> f32 {
        let part = blows.rem_euclid(1.0);
        2.0 * through(part, 0.55..0.68) - through(part, 0.0..0.5) - through(part, 0.8..1.0)
    }

    /// Radians clockwise about its joint, and how far it is moved.
    fn of(self, Limb { role, joint }: Limb) -> (f32, Vec2) {
        let Self { stride, swing, beat, blow, wag, scatter } = self;
        let lifted = |swing: f32| vec2(0.0, -0.045 * swing.max(0.0));
        let (angle, shift) = match role {
            Role::Leg => (0.49 * stride, lifted(-swing)),
            Role::OtherLeg => (-0.49 * stride, lifted(swing)),
            Role::Arm => (-0.17 * stride + blow * if blow < 0.0 { 0.96 } else { 0.79 }, Vec2::ZERO),
            Role::OtherArm => (0.24 * stride - 0.2 * blow, Vec2::ZERO),
            Role::Wing => (-0.52 * beat, Vec2::ZERO),
            Role::OtherWing => (0.52 * beat, Vec2::ZERO),
            Role::Head => (0.07 * swing + 0.16 * blow, vec2(0.03 * blow, 0.0)),
            Role::Jaw => (0.44 * (-blow).max(0.0) + 0.06 * stride.abs(), Vec2::ZERO),
            Role::Tail => (0.17 * wag, Vec2::ZERO),
        };
        let (away, is_loose) = (Vec2::from(joint).normalized(), matches!(role, Role::Arm | Role::Head | Role::Jaw));
        let flung = scatter * if is_loose { 1.0 } else { 0.35 };
        (angle + flung * 1.3 * away.x.signum(), shift + away * flung * 0.26)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Puppet<'a> {
    limbs: &'a [Part],
    /// All of it, at rest.
    whole: Part,
    pub(super) middle: Pos2,
    /// A negative width mirrors it.
    pub(super) size: Vec2,
    /// Radians clockwise.
    pub(super) lean: f32,
    pub(super) motion: Motion,
}

fn square(uv: Uv, side: f32) -> Cutout {
    Cutout { uv, area: Rect::from_center_size(Pos2::ZERO, Vec2::splat(side)) }
}

impl<'a> Puppet<'a> {
    pub(super) fn enemy(art: EnemyArt, sprites: &'a BoardSprites) -> Self {
        let [body, grey, silhouette] = [art.body, art.grey, art.silhouette].map(|uv| square(uv, 1.0));
        let halos = std::array::from_fn(|ring| square(art.halos[ring], HALO_CANVAS));
        Self::new(Part { limb: None, body, grey, silhouette, halos }, art.puppet, sprites)
    }

    pub(super) fn fighter(art: FighterArt, sprites: &'a BoardSprites) -> Self {
        let [body, silhouette] = [art.body, art.silhouette].map(|uv| square(uv, 1.0));
        Self::new(Part { body, silhouette, ..Part::default() }, art.puppet, sprites)
    }

    fn new(whole: Part, puppet: Option<usize>, sprites: &'a BoardSprites) -> Self {
        let limbs = puppet.and_then(|index| sprites.puppets.get(index)).map_or(&[][..], Vec::as_slice);
        Self { limbs, whole, middle: Pos2::ZERO, size: Vec2::splat(1.0), lean: 0.0, motion: Motion::default() }
    }

    /// As one picture, which is quicker to draw.
    pub(super) fn stiff(self) -> Self {
        Self { limbs: &[], ..self }
    }

    pub(super) fn posed(self, middle: Pos2, size: Vec2, lean: f32, motion: Motion) -> Self {
        Self { middle, size, lean, motion, ..self }
    }

    /// A picture with no limbs is taken to have legs.
    pub(super) fn has_legs(&self) -> bool {
        self.limbs.is_empty() || self.limbs.iter().any(|part| part.limb.is_some_and(|limb| limb.role == Role::Leg))
    }

    /// Paints one picture of each part.
    pub(super) fn paint(&self, picture: impl Fn(&Part) -> Cutout, color: Color32, brush: &mut Brush<'_>) {
        let lean = Rot2::from_angle(self.lean);
        for part in if self.limbs.is_empty() { std::slice::from_ref(&self.whole) } else { self.limbs } {
            let (angle, shift) = part.limb.map_or((0.0, Vec2::ZERO), |limb| self.motion.of(limb));
            let (joint, turn) = (part.limb.map_or(Vec2::ZERO, |limb| limb.joint.into()), Rot2::from_angle(angle));
            let place = |at: Vec2| self.middle + lean * ((joint + shift + turn * (at - joint)) * self.size);
            brush.cutout(picture(part), color, place);
        }
    }

    /// One of an enemy's halos, or its body. It follows the limbs if they have pictures of that.
    pub(super) fn paint_layer(&self, layer: Layer, brush: &mut Brush<'_>) {
        self.paint_grown(layer, 0.0, brush);
    }

    /// What keeps a halo apart from a ground of its own colour.
    pub(super) fn paint_rim(&self, halo: Layer, color: Color32, brush: &mut Brush<'_>) {
        self.paint_grown(Layer { color, ..halo }, RIM, brush);
    }

    fn paint_grown(&self, Layer { uv, scale, color }: Layer, by: f32, brush: &mut Brush<'_>) {
        let pictures = |part: &Part| [part.body, part.grey].into_iter().chain(part.halos);
        let grown = |cutout: Cutout| Cutout { area: cutout.area.expand(by), ..cutout };
        match pictures(&self.whole).position(|cutout| cutout == square(uv, scale)) {
            Some(index) => self.paint(|part| grown(pictures(part).nth(index).unwrap_or_default()), color, brush),
            None => self.stiff().paint(|_| grown(square(uv, scale + by)), color, brush),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn angle(role: Role, motion: Motion) -> f32 {
        motion.of(Limb { role, joint: [0.1, 0.1] }).0
    }

    #[test]
    fn legs_take_turns_and_only_the_one_that_comes_forwards_is_lifted() {
        for step in 0..20 {
            let [now, soon] = [0.0, 0.001].map(|later| Motion::walking(0.01 + step as f32 / 20.0 + later));
            assert_eq!(angle(Role::Leg, now), -angle(Role::OtherLeg, now));
            for role in [Role::Leg, Role::OtherLeg] {
                // A leg hangs down, so its foot comes forwards as it turns anticlockwise.
                assert_eq!(now.of(Limb { role, joint: [0.0; 2] }).1.y < 0.0, angle(role, soon) < angle(role, now));
            }
        }
    }

    #[test]
    fn a_blow_winds_up_strikes_and_ends_where_it_began() {
        assert_eq!([0.0, 0.52, 0.7, 1.0].map(Motion::blow), [0.0, -1.0, 1.0, 0.0]);
        let [wound, struck] = [-1.0, 1.0].map(|blow| Motion { blow, ..Motion::default() });
        assert!(angle(Role::Arm, wound) < -0.5 && angle(Role::Arm, struck) > 0.5);
        assert!(angle(Role::Jaw, wound) > 0.3 && angle(Role::Jaw, struck) == 0.0);
    }
}
