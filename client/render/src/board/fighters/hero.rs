//! What only a hero has: its ring, its level, its grave, and the marks of being selected.

use egui::{Color32, vec2};
use ninefold_sim::{GRIP, GUARD};
use ninefold_ui::{short, theme};

use super::Fighter;
use crate::board::Scene;
use crate::board::batch::{Brush, faded};
use crate::board::shapes::FOOTING;
use crate::coordinates::point;

/// Tiles between the dots of its way.
const STEP: f32 = 0.4;

impl Fighter<'_> {
    /// Its player's.
    fn color(&self) -> Color32 {
        self.view.career().map_or(theme::TEXT, |career| theme::SEATS[career.seat.index()])
    }

    pub(super) fn paint_ring(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        let is_selected = self.view.career().is_some_and(|career| scene.overlay.hero == Some(career.seat));
        brush.flat(brush.art.disc, self.feet, 1.0, 0.0, faded(self.color(), 0.35));
        brush.oval(self.feet, 0.5, 0.06, self.color());
        if is_selected {
            brush.oval(self.feet, 0.68 + 0.03 * (scene.overlay.time * 5.0).sin(), 0.05, Color32::WHITE);
        }
    }

    /// Its level on a plate, and its health beside that.
    pub(super) fn paint_label(&self, scene: &Scene<'_>, brush: &mut Brush<'_>) {
        let Some(career) = self.view.career() else { return };
        let size = brush.lettering(0.3);
        let plate = self.top() - vec2(0.38, 0.0);
        brush.friendly_bar(self.top() + vec2(size / 2.0, 0.0), 0.76, self.health());
        brush.plate(plate, size, self.color());
        brush.text(&(career.level(brush.skin.catalog) + 1).to_string(), plate, size, theme::TEXT);
        if scene.world.is_shared() {
            brush.seat(plate - vec2(size * 0.95 + 0.09, 0.0), career.seat);
        }
    }

    pub(super) fn paint_grave(&self, brush: &mut Brush<'_>) {
        brush.oval(self.feet, 0.5, 0.04, faded(self.color(), 0.7));
        brush.sprite(brush.skin.sprites.grave, self.feet - vec2(0.0, 0.34), 0.85, Color32::WHITE);
    }

    pub(super) fn paint_countdown(&self, brush: &mut Brush<'_>) {
        let (left, at) = (self.view.returns_in().unwrap_or_default().seconds(), self.feet - vec2(0.0, 1.05));
        let size = brush.lettering(0.36);
        brush.dial(at, size * 0.72, 1.0 - (left / self.view.profile.body.respawn.seconds()) as f32, self.color());
        brush.text(&short(left.ceil()), at, size, theme::TEXT);
    }
}

/// How far the selected hero strikes, its post, and the way there.
pub(super) fn paint_selection(scene: &Scene<'_>, brush: &mut Brush<'_>) {
    let Some((view, _)) = scene.overlay.hero.and_then(|seat| scene.world.hero(seat)) else { return };
    let (hero, post, attack) = (Fighter::new(view, scene), point(view.post()) + FOOTING, view.profile.attack);
    if hero.is_up() {
        // One who fights hand to hand steps out for a walker that comes near its post.
        let (at, reach) = if attack.range > GRIP { (hero.spot, attack.range) } else { (post - FOOTING, GUARD) };
        brush.range(at, reach, brush.legible(attack.damage_type));
    }
    let length = hero.feet.distance(post);
    if length > 0.5 || !hero.is_up() {
        for dot in (1..(length / STEP) as u32).filter(|_| hero.is_up()) {
            let at = post.lerp(hero.feet, dot as f32 * STEP / length);
            brush.sprite(brush.art.disc, at, 0.19, theme::BACKDROP);
            brush.sprite(brush.art.disc, at, 0.12, hero.color());
        }
        brush.flag(post, hero.color(), 1.0);
    }
}
