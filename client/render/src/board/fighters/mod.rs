//! Heroes and soldiers. Soldiers stand among the enemies, and heroes are drawn over crowds and effects alike.

mod figure;
mod hero;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use egui::{Pos2, Rect, vec2};
pub(super) use figure::{Fighter, HERO, SOLDIER, upstream};
use ninefold_sim::{FighterId, Serial};

use super::Scene;
use super::batch::Brush;
use super::layout::Key;

/// The fighters in view. Each list is back to front.
pub(super) struct Troop<'a> {
    pub(super) soldiers: Vec<Fighter<'a>>,
    heroes: Vec<Fighter<'a>>,
    graves: Vec<Fighter<'a>>,
    /// Of each enemy that is held.
    holders: BTreeMap<Serial, Holder>,
}

#[derive(Clone, Copy)]
pub(super) struct Holder {
    pub(super) at: Pos2,
    /// 1 when it faces right, and -1 when left.
    pub(super) facing: f32,
}

impl<'a> Troop<'a> {
    pub(super) fn gather(scene: &Scene<'a>) -> Self {
        let all = scene.world.fighters().map(|view| Fighter::new(view, scene));
        let mut all: Vec<_> = all.filter(|fighter| scene.view.shows(fighter.spot, 2.0)).collect();
        all.sort_by(|a, b| a.feet.y.total_cmp(&b.feet.y));
        let holders = all
            .iter()
            .flat_map(|it| it.view.holds().map(|enemy| (enemy.serial(), Holder { at: it.spot, facing: it.facing })))
            .collect();
        let (heroes, mut soldiers): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| it.view.career().is_some());
        let (heroes, graves) = heroes.into_iter().partition(Fighter::is_up);
        soldiers.retain(Fighter::is_up);
        Self { soldiers, heroes, graves, holders }
    }

    pub(super) fn holder(&self, enemy: Serial) -> Option<Holder> {
        self.holders.get(&enemy).copied()
    }

    pub(super) fn paint_ground(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        self.soldiers.iter().chain(&self.heroes).for_each(|it| brush.shadow(it.feet, it.size * 0.6, 0.3));
        self.graves.iter().for_each(|hero| hero.paint_grave(brush));
        hero::paint_selection(scene, brush);
    }

    pub(super) fn paint_heroes(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        self.heroes.iter().for_each(|hero| hero.paint_ring(scene, brush));
        self.heroes.iter().for_each(|hero| hero.paint_body(scene, brush));
    }

    pub(super) fn label_heroes(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        for hero in &self.heroes {
            brush.label(Key::Hero(hero.view.id()), |brush| hero.paint_label(scene, brush));
        }
        for hero in &self.graves {
            brush.label(Key::Hero(hero.view.id()), |brush| hero.paint_countdown(brush));
        }
    }

    pub(super) fn keep_heroes_clear(&self, brush: &mut Brush<'_>) {
        for hero in &self.heroes {
            brush.keep_clear(Rect::from_center_size(hero.middle, vec2(0.45, 0.7) * hero.size));
        }
    }

    pub(super) fn label_soldiers(&self, brush: &mut Brush<'_>) {
        for soldier in self.soldiers.iter().filter(|soldier| soldier.health() < 1.0) {
            brush.label(Key::Soldier(soldier.view.id()), |brush| soldier.paint_bar(brush));
        }
    }
}

/// The hero at a point of the board, or its grave; or else the soldier there.
pub fn fighter_at(scene: &Scene<'_>, at: Pos2) -> Option<FighterId> {
    let Troop { soldiers, heroes, graves, .. } = Troop::gather(scene);
    [heroes, graves, soldiers].iter().find_map(|fighters| {
        let under = fighters.iter().filter(|it| it.middle.distance(at) < it.size * 0.45);
        under.min_by(|a, b| a.middle.distance(at).total_cmp(&b.middle.distance(at))).map(|it| it.view.id())
    })
}
