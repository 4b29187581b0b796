//! The fallen, for the moment that they take to fall. How one dies follows from its body.

use std::f32::consts::{FRAC_PI_2, PI};

use egui::emath::Rot2;
use egui::{Color32, Vec2, vec2};

use super::batch::{Brush, faded};
use super::effects::deaths::{Body, Deaths, Dying};
use super::puppet::{Motion, Puppet};
use super::shapes::{FOOTING, through};
use super::{Scene, enemies, fighters, noise};

/// A body as large as this, in tiles, is too heavy to be thrown.
const HEAVY: f32 = 1.15;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Manner {
    /// Off its feet, and onto its back.
    Thrown,
    /// To its knees, and then onto its face.
    Felled,
    /// What has no legs sinks into a heap.
    Collapses,
    Plummets,
}

/// How a body is held as it falls.
struct Fall {
    /// Radians forwards, about its feet.
    lean: f32,
    /// Forwards and down, in tiles.
    shift: Vec2,
    stretch: Vec2,
}

impl Manner {
    fn fall(self, age: f32, size: f32) -> Fall {
        let (quick, slow, whole) = (through(age, 0.0..0.3), through(age, 0.22..0.55).powi(2), Vec2::splat(1.0));
        let bounce = 0.08 * (through(age, 0.3..0.45) * PI).sin();
        match self {
            Self::Thrown => {
                let height = 0.35 * (quick * PI).sin() + bounce + 0.15 * size * quick;
                Fall { lean: -FRAC_PI_2 * quick, shift: vec2(0.1 * quick, -height), stretch: whole }
            }
            Self::Felled => Fall {
                lean: 0.15 * quick + 1.35 * slow,
                shift: vec2(-0.3, -0.18) * size * slow,
                stretch: vec2(1.0, 1.0 - 0.16 * quick),
            },
            Self::Collapses => {
                let sunk = through(age, 0.1..0.55) - 0.25 * (through(age, 0.0..0.15) * PI).sin();
                Fall { lean: 0.0, shift: Vec2::ZERO, stretch: vec2(1.0 + 0.35 * sunk, 1.0 - 0.75 * sunk) }
            }
            Self::Plummets => {
                let height = (enemies::FLIGHT + 0.15 * (quick * PI).sin()) * (1.0 - slow) + 0.6 * size * slow;
                Fall { lean: 2.7 * through(age, 0.0..0.55), shift: vec2(0.15 * slow, -height), stretch: whole }
            }
        }
    }
}

impl Deaths {
    /// They go under the living.
    pub(super) fn paint(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        self.dying.iter().filter(|it| scene.view.shows(it.at, 2.0)).for_each(|dying| _ = dying.paint(scene, brush));
    }
}

impl Dying {
    /// Nothing is painted of a soldier whose tower is gone.
    fn paint(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) -> Option<()> {
        let (sprites, art, age) = (brush.skin.sprites, brush.art, self.age);
        let upstream = || fighters::upstream(self.at, scene).map_or(-1.0, |gate| (gate.x - self.at.x).signum());
        let fighter = |figure, size| (Puppet::fighter(figure, art), size, upstream(), None, false);
        let (puppet, size, facing, tint, flies) = match self.body {
            Body::Enemy { kind, faces_left } => {
                let (enemy, figure) = (&brush.skin.catalog.enemies[kind], sprites.enemy(kind));
                let facing = if faces_left { -1.0 } else { 1.0 };
                (Puppet::enemy(figure, art), enemies::usual_size(enemy), facing, figure.tint, enemy.flying)
            }
            Body::Hero(hero) => fighter(sprites.hero(hero).figure, fighters::HERO),
            Body::Soldier(home) => {
                let home = scene.world.structures().iter().find(|it| it.id == home)?;
                fighter(sprites.tower(home.tower, home.tier).soldier, fighters::SOLDIER)
            }
        };
        let manner = match (flies, puppet.has_legs()) {
            (true, _) => Manner::Plummets,
            (_, false) => Manner::Collapses,
            _ if size >= HEAVY => Manner::Felled,
            _ => Manner::Thrown,
        };
        let (Fall { lean, shift, stretch }, mirror) = (manner.fall(age, size), vec2(facing, 1.0));
        let feet = self.at + FOOTING + vec2(0.0, (noise(self.seed, 0) - 0.5) * 0.25);
        let middle = feet + (shift + Rot2::from_angle(lean) * vec2(0.0, -0.4 * size * stretch.y)) * mirror;
        let scatter = if matches!(self.body, Body::Enemy { .. }) { through(age, 0.05..0.55).sqrt() } else { 0.0 };
        let puppet =
            puppet.posed(middle, stretch * mirror * size, lean * facing, Motion { scatter, ..Motion::default() });

        let opacity = 1.0 - through(age, 0.65..1.0);
        let pallor = Color32::from_gray((255.0 - 90.0 * through(age, 0.1..0.6)) as u8);
        brush.shadow(egui::pos2(middle.x, feet.y), size * 0.75, 0.25 * opacity);
        puppet.paint(|part| part.body, faded(tint.unwrap_or(Color32::WHITE) * pallor, opacity), brush);
        if let Some(cause) = self.cause.filter(|_| scene.options.flashes && age < 0.3) {
            puppet.paint(|part| part.silhouette, faded(brush.legible(cause), 0.7 * (1.0 - age / 0.3)), brush);
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn every_manner_of_death_starts_upright_and_ends_low() {
        for manner in [Manner::Thrown, Manner::Felled, Manner::Collapses, Manner::Plummets] {
            let height = |age| {
                let Fall { lean, shift, stretch } = manner.fall(age, 1.0);
                0.4 * stretch.y * lean.cos() - shift.y
            };
            assert!(height(0.0) >= 0.4 && (0.0..0.26).contains(&height(0.7)), "{manner:?}");
        }
    }
}
