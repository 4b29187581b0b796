//! Which enemies of a crowd wear which labels.

use egui::{Rect, vec2};

use super::badges::Badges;
use super::label::badge_size;
use super::{Crowd, DETAILED, Figure};
use crate::board::Scene;
use crate::board::batch::Brush;
use crate::board::layout::Key;

/// Of each of these, more at once would say nothing more.
const MOST_NOTABLES: usize = 24;
const MOST_BEARERS: usize = 96;

impl<'a> Crowd<'a> {
    pub(super) fn bosses(&self) -> Vec<&Figure<'a>> {
        self.foremost(MOST_NOTABLES, |figure| figure.enemy.breed().boss)
    }

    pub(in crate::board) fn label_bosses(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        let plates: Vec<_> = self.bosses().into_iter().map(|boss| (boss, boss.label_boss(brush))).collect();
        plates.into_iter().for_each(|(boss, plate)| boss.label_extras(plate, scene, brush));
    }

    pub(in crate::board) fn keep_bosses_clear(&self, brush: &mut Brush<'_>) {
        self.bosses().into_iter().for_each(|boss| brush.keep_clear(boss.bulk()));
    }

    /// Badges, helmets and names. Of alike enemies who walk together, the oldest wears them for all.
    /// Returns those who wear none, if there are few enough for a bar each.
    pub(in crate::board) fn label_kinds(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) -> Vec<&Figure<'a>> {
        let badges = |figure: &Figure<'_>| Badges::of(figure.enemy.breed(), scene.world.level().catalog());
        let labelled = match self.is_detailed {
            true => self.foremost(DETAILED, |_| true),
            false => {
                let is_bearer = |figure: &Figure<'_>| !figure.is_notable() && !badges(figure).is_empty();
                [self.foremost(MOST_NOTABLES, Figure::is_notable), self.foremost(MOST_BEARERS, is_bearer)].concat()
            }
        };
        let (mut worn, mut rest) = (Vec::<(Badges, Rect)>::new(), Vec::new());
        for (place, figure) in labelled.into_iter().filter(|figure| !figure.enemy.breed().boss).enumerate() {
            let (badges, key) = (badges(figure), Key::Badges(figure.enemy.serial()));
            let company =
                Rect::from_center_size(figure.spot, vec2(badges.width(badge_size(brush)).max(1.0) + 0.4, 1.7));
            // It keeps its badges in closer company than it would take them up in.
            let own = if brush.layout.was_shown(key) { company.shrink(0.35) } else { company };
            let is_told =
                !figure.is_notable() && worn.iter().any(|(other, near)| *other == badges && near.intersects(own));
            let plate = if badges.is_empty() || is_told { None } else { figure.label_badges(badges, brush) };
            if is_told && !brush.layout.is_resting(key) {
                brush.layout.give_way(key);
            }
            match plate {
                Some(_) => worn.push((badges, company)),
                None => rest.push(figure),
            }
            if place < MOST_NOTABLES || !figure.is_notable() {
                figure.label_extras(plate, scene, brush);
            }
        }
        rest
    }
}
