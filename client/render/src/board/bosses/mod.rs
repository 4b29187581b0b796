//! A boss's great moments: its entrance, each change of stage, and its death. They are made from its own picture and the
//! colours of its immunities, so a mod's boss has them too.

mod death;
mod entrance;

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Vec2, vec2};
use ninefold_content::{DamageMask, EnemyId};

use ninefold_ui::theme;

use crate::board::batch::{Brush, faded};
use crate::board::effects::bosses::{BURST, Bosses, STAGE, Show, Turn};
use crate::board::enemies::Figure;
use crate::board::shapes::{FOOTING, SMOKE, through};
use crate::board::{Scene, noise};

impl Bosses {
    /// What lies between the rest of the board and the bosses themselves.
    pub(in crate::board) fn paint_behind(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        let gloom = |show: &Show| match show.turn {
            Turn::Entrance(..) => through(show.age, 0.0..0.25) - through(show.age, 0.9..2.0),
            Turn::Stage(_) => 0.0,
            Turn::Death(_) => 0.7 * (through(show.age, 0.0..0.5) - through(show.age, BURST..BURST + 0.3)),
        };
        let gloom = self.0.iter().map(gloom).fold(0.0, f32::max);
        if gloom > 0.0 && scene.options.flashes {
            brush.veil(faded(theme::INK, 0.5 * gloom));
        }
        for show in &self.0 {
            match show.turn {
                Turn::Entrance(boss, _) => entrance::paint(show, boss, scene, brush),
                Turn::Stage(boss) => {
                    if let Some(breed) = scene.world.enemy(boss).map(|boss| boss.breed()) {
                        show.paint_shock(show.age / STAGE, 3.2, breed.kind, breed.immunities, brush);
                    }
                }
                Turn::Death(remains) => remains.paint(show, scene, brush),
            }
        }
    }

    /// At a change of stage, its last form breaks off it.
    pub(in crate::board) fn paint_in_front(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        for show in &self.0 {
            let Turn::Stage(boss) = show.turn else { continue };
            let Some(boss) = scene.world.enemy(boss) else { continue };
            let (breed, figure) = (boss.breed(), Figure::new(boss, scene));
            let (stages, entered) = breed.stages(brush.skin.catalog);
            let before = stages.iter().take(entered.saturating_sub(1)).filter_map(|stage| stage.becomes).next_back();
            let (middle, size) = figure.extent();
            if scene.options.flashes {
                let (flash, shape) =
                    (1.0 - through(show.age, 0.1..0.6), brush.skin.sprites.enemy(breed.kind).silhouette);
                brush.quad(shape, middle, size, 0.0, faded(Color32::WHITE, flash));
            }
            let shell = brush.skin.sprites.enemy(before.unwrap_or(breed.born_as()));
            let color = shell.tint.unwrap_or(Color32::WHITE);
            death::paint_shards(shell.body, color, middle, size, through(show.age, 0.0..1.0), brush);
        }
    }

    /// The names of those that are coming in.
    pub(in crate::board) fn announce(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        for show in self.0.iter().filter(|_| !scene.dimmed) {
            if let Turn::Entrance(boss, _) = show.turn {
                entrance::announce(show, boss, scene, brush);
            }
        }
    }
}

/// The `nth` of a boss's colours, which go round: those of its immunities, or else its tint or plain gold.
fn color(nth: usize, kind: EnemyId, immunities: DamageMask, brush: &Brush<'_>) -> Color32 {
    let own = || brush.skin.sprites.enemy(kind).tint.unwrap_or(theme::ACCENT);
    immunities.iter().nth(nth % immunities.len().max(1)).map_or_else(own, |damage_type| brush.legible(damage_type))
}

impl Show {
    /// Rings that run out over the ground, with dust at their front. `age` runs from 0 to 1.
    fn paint_shock(&self, age: f32, reach: f32, kind: EnemyId, immunities: DamageMask, brush: &mut Brush<'_>) {
        let (feet, spread) = (self.at + FOOTING, |age: f32| 0.5 + reach * (1.0 - (1.0 - age).powi(3)));
        for ring in 0..3 {
            let age = through(age, 0.1 * ring as f32..0.8 + 0.1 * ring as f32);
            if age > 0.0 && age < 1.0 {
                let color = faded(color(ring, kind, immunities, brush), (1.0 - age) * 2.5);
                brush.oval(feet, spread(age) * (1.0 - 0.17 * ring as f32), 0.2 * (1.0 - age), color);
            }
        }
        for puff in (0..16).filter(|_| age > 0.0 && age < 0.8) {
            let way = Vec2::angled((puff as f32 + noise(7, puff)) * TAU / 16.0) * vec2(1.0, 0.56);
            let size = (0.45 + 0.4 * noise(8, puff)) * (1.0 - age / 0.8);
            brush.sprite(brush.art.puff, feet + way * spread(age) * (0.85 + 0.2 * noise(9, puff)), size, SMOKE);
        }
    }
}

/// Spokes of light that turn about a point.
fn paint_rays(at: Pos2, reach: f32, turned: f32, color: Color32, brush: &mut Brush<'_>) {
    for ray in (0..11).filter(|_| reach > 0.05) {
        let (angle, length) =
            (turned + (ray as f32 + 0.5 * noise(3, ray)) * TAU / 11.0, reach * (0.7 + 0.3 * noise(4, ray)));
        let [left, right] =
            [-0.11, 0.11].map(|aside| (at + Vec2::angled(angle + aside) * length, Color32::TRANSPARENT));
        brush.fan([(at, color), left, right]);
    }
}
