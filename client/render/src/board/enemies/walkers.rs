//! The plain walkers of a crowd, each drawn as no more than its halos and its body.

use std::collections::BTreeMap;

use egui::{Pos2, Vec2, vec2};
use ninefold_content::{Catalog, DamageMask, Distance, EnemyId, Factor};
use ninefold_sim::{Breed, EnemyView};
use ninefold_ui::Layer;

use super::badges::Badges;
use super::figure::{FLIGHT, size};
use crate::board::batch::Brush;
use crate::board::shapes::FOOTING;
use crate::board::{Scene, noise};
use crate::coordinates::point;

/// Of each look with badges, about so many are picked to wear them.
const BEARERS: usize = 12;

#[derive(Default)]
pub(super) struct Walkers<'a> {
    specks: Vec<Speck<'a>>,
    looks: Vec<Look>,
    known: BTreeMap<(EnemyId, Badges), u32>,
    /// By the address of a breed, so that its badges are worked out once.
    breeds: BTreeMap<*const Breed, u32>,
}

struct Speck<'a> {
    enemy: EnemyView<'a>,
    middle: Pos2,
    look: u32,
    is_mirrored: bool,
}

/// What all of one kind with the same badges share.
struct Look {
    kind: EnemyId,
    immunities: DamageMask,
    has_badges: bool,
    size: f32,
    flying: bool,
    count: usize,
}

impl<'a> Walkers<'a> {
    /// Whether there is nothing more to show of it.
    pub(super) fn takes(enemy: EnemyView<'_>) -> bool {
        let breed = enemy.breed();
        !breed.boss
            && breed.standing().rank.is_none()
            && !breed.is_raised()
            && breed.kit.bursts.is_empty()
            && enemy.doing().is_none()
            && enemy.engaged_for().is_none()
    }

    pub(super) fn len(&self) -> usize {
        self.specks.len()
    }

    fn look(&mut self, breed: &Breed, catalog: &Catalog) -> u32 {
        *self.breeds.entry(breed).or_insert_with(|| {
            let (&Breed { kind, immunities, flying, .. }, badges) = (breed, Badges::of(breed, catalog));
            *self.known.entry((kind, badges)).or_insert_with(|| {
                let (size, has_badges) = (size(breed, catalog), !badges.is_empty());
                self.looks.push(Look { kind, immunities, has_badges, size, flying, count: 0 });
                self.looks.len() as u32 - 1
            })
        })
    }

    /// Leaves it out if it is not in view.
    pub(super) fn add(&mut self, enemy: EnemyView<'a>, share: Factor, scene: &Scene<'_>) {
        let (look, seed) = (self.look(enemy.breed(), scene.world.level().catalog()), enemy.serial().number());
        let [spot, ahead] = [Distance::ZERO, Distance::TILE].map(|ahead| enemy.position(share, ahead));
        let Look { size, flying, count, .. } = &mut self.looks[look as usize];
        if scene.view.shows(point(spot), *size + 1.0) {
            let [across, along] = [0, 1].map(|salt| noise(seed, salt) - 0.5);
            let strides = scene.time() * 3.4 + along * 9.0 + 5.0;
            let bob = 0.12 * (strides - (strides as u32) as f32 - 0.5).abs();
            let lift = *size * 0.4 + bob + if *flying { FLIGHT } else { 0.0 };
            let middle = point(spot) + FOOTING + vec2(along, across) * 0.42 - Vec2::Y * lift;
            *count += 1;
            self.specks.push(Speck { enemy, middle, look, is_mirrored: ahead.x < spot.x });
        }
    }

    pub(super) fn disband(&mut self) -> impl Iterator<Item = EnemyView<'a>> {
        self.specks.drain(..).map(|speck| speck.enemy)
    }

    /// Takes out a few of each look with badges: by id and in powers of two, so that the same ones stay.
    pub(super) fn bearers(&mut self) -> impl Iterator<Item = EnemyView<'a>> {
        let is_bearer = |speck: &mut Speck<'_>| {
            let look = &self.looks[speck.look as usize];
            let every = look.count.div_ceil(BEARERS).next_power_of_two() as f32;
            look.has_badges && noise(speck.enemy.serial().number(), 4) * every < 1.0
        };
        self.specks.extract_if(.., is_bearer).map(|speck| speck.enemy)
    }

    /// Each with its middle and its size.
    pub(super) fn places(&self) -> impl Iterator<Item = (EnemyView<'a>, Pos2, f32)> {
        self.specks.iter().map(|speck| (speck.enemy, speck.middle, self.looks[speck.look as usize].size))
    }

    /// Back to front, and flyers last.
    pub(super) fn paint(&self, brush: &mut Brush<'_>) {
        let layers =
            |look: &Look| brush.skin.sprites.enemy(look.kind).layers(look.immunities, brush.skin.catalog).collect();
        let layers: Vec<Vec<Layer>> = self.looks.iter().map(layers).collect();
        let depth = |(place, speck): (u64, &Speck<'_>)| {
            let Look { size, flying, .. } = self.looks[speck.look as usize];
            let feet = ((speck.middle.y + size * 0.4 + 8.0) * 256.0) as u32;
            u64::from(flying) << 63 | u64::from(feet) << 24 | place
        };
        let mut order: Vec<_> = (0..).zip(&self.specks).map(depth).collect();
        order.sort_unstable();
        for speck in order.into_iter().map(|key| &self.specks[(key & 0xFF_FFFF) as usize]) {
            let size = vec2(if speck.is_mirrored { -1.0 } else { 1.0 }, 1.0) * self.looks[speck.look as usize].size;
            for layer in &layers[speck.look as usize] {
                brush.quad(layer.uv, speck.middle, size * layer.scale, 0.0, layer.color);
            }
        }
    }
}
