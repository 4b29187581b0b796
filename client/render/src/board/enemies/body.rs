//! An enemy's body, with its halos, its rank's crest, its statuses and the signs of its act.

use egui::{Color32, Vec2, vec2};
use ninefold_content::Id;
use ninefold_sim::Act;
use ninefold_ui::{Toughness, theme};

use super::{Figure, plating};
use crate::board::batch::{Brush, faded, light};
use crate::board::noise;
use crate::board::puppet::Puppet;
use crate::board::shapes::{CHEST, SMOKE, SPECTRAL};
use crate::board::statuses::Sufferer;

impl Figure<'_> {
    pub(super) fn paint_rank(&self, glows: bool, time: f32, brush: &mut Brush<'_>) {
        let Some(rank) = self.enemy.breed().standing().rank else { return };
        let (color, width) = (theme::color(brush.skin.catalog.ranks[rank].color), 0.75 + self.size * 0.65);
        if glows {
            brush.haze(self.feet, vec2(1.5, 0.9) * width, color, 1.0);
        }
        brush.flat(
            brush.art.crests.get(rank.index()).copied().unwrap_or_default(),
            self.feet,
            width,
            time * 0.8,
            color,
        );
    }

    /// In a crowd it is drawn without `detail`: as one picture, whose limbs keep still.
    pub(super) fn paint_body(&self, flash: f32, detail: bool, brush: &mut Brush<'_>) {
        let (breed, sprites) = (self.enemy.breed(), brush.skin.sprites);
        let (mut art, mut middle) = (sprites.enemy(breed.kind), self.middle);
        let (mut size, lean) =
            (self.posture.stretch * vec2(self.facing, 1.0) * self.size, self.posture.lean * self.facing);
        match self.posture.lies.then(|| sprites.lying(breed.kind)) {
            Some(Some(lying)) => art = lying,
            Some(None) => (size, middle) = (size * vec2(1.1, 0.4), middle + vec2(0.0, self.size * 0.24)),
            None => {}
        }
        if self.act == Act::Rushing {
            for back in [3.0, 2.0, 1.0] {
                let behind = middle - self.heading * back * 0.35 * (self.progress * 4.0).min(1.0);
                brush.quad(art.silhouette, behind, size, lean, faded(theme::TEXT, 0.4 - back * 0.1));
            }
        }
        let is_raised = breed.is_raised();
        if is_raised {
            brush.haze(middle, Vec2::splat(self.size * 1.7), SPECTRAL, 0.6);
        }
        // A ghost has no colours of its own, but its halos still tell its immunities.
        let layers = if is_raised { breed.immunities.len() } else { usize::MAX };
        let puppet = Puppet::enemy(art, brush.art).posed(middle, size, lean, self.posture.motion);
        let puppet = if detail || breed.boss { puppet } else { puppet.stiff() };
        for (index, layer) in art.layers(breed.immunities, brush.skin.catalog).take(layers).enumerate() {
            if index == 0 && detail && !breed.immunities.is_empty() {
                puppet.paint_rim(layer, theme::INK, brush);
            }
            puppet.paint_layer(layer, brush);
        }
        // Some of its own paint shows through the tint of its immunities.
        if (detail || breed.boss) && !is_raised && !breed.immunities.is_empty() {
            let own = faded(art.tint.unwrap_or(Color32::WHITE), if breed.boss { 0.55 } else { 0.3 });
            puppet.paint(|part| part.body, own, brush);
        }
        if is_raised {
            puppet.paint(|part| part.grey, faded(SPECTRAL, 0.72), brush);
            puppet.paint(|part| part.silhouette, faded(SPECTRAL, 0.14), brush);
        }
        if let Some(toughness) =
            Toughness::of_breed(breed, brush.skin.catalog).filter(|_| detail && !breed.boss && !is_raised)
        {
            plating::paint(toughness, puppet, brush);
        }
        if flash > 0.0 {
            puppet.paint(|part| part.silhouette, light(Color32::WHITE, flash * 0.25), brush);
        }
    }

    /// What an act adds around the body.
    pub(super) fn paint_act(&self, time: f32, brush: &mut Brush<'_>) {
        let (seed, head) = (self.seed(), self.middle + vec2(self.facing * 0.35, -0.25) * self.size);
        match self.act {
            Act::Rising => {
                for mote in 0..3 {
                    let age = (time * 1.3 + noise(seed, mote)).fract();
                    let at = self.feet + vec2((mote as f32 - 1.0) * (0.25 + 0.15 * age), -0.3 * age);
                    brush.sprite(brush.art.cloud, at, 0.2 + 0.25 * age, faded(SMOKE, 0.8 * (1.0 - age)));
                }
                brush.bar(self.feet + vec2(0.0, 0.17), 0.55, 0.0, self.progress);
            }
            Act::Rearing => {
                let at = self.middle + vec2(self.facing * 0.55, -0.45) * self.size;
                brush.turned(brush.art.warning, at, 0.5, 0.2 * (time * 18.0).sin(), theme::BAD);
            }
            Act::Rushing => (0..4).for_each(|streak| {
                let from = self.middle + self.heading.rot90() * (streak as f32 - 1.5) * 0.18 - self.heading * 0.45;
                let length = (0.7 + noise(seed + (time * 20.0) as u64, streak)) * (self.progress * 4.0).min(1.0);
                brush.line(&[from, from - self.heading * length], 0.035, faded(Color32::WHITE, 0.7));
            }),
            Act::Winded => (0..2).for_each(|breath| {
                let age = (time * 1.8 + breath as f32 / 2.0).fract();
                let at = head + vec2(self.facing * (0.1 + 0.35 * age), 0.25 - 0.3 * age);
                brush.sprite(brush.art.cloud, at, 0.22 + 0.3 * age, faded(Color32::WHITE, 1.4 * (1.0 - age)));
            }),
            _ => {}
        }
        if let Some(holder) = self.holder {
            let clash = (time * 2.2 + noise(seed, 5)).fract();
            let at = self.middle.lerp(holder.at + CHEST, 0.5) - vec2(0.0, 0.1);
            brush.turned(brush.art.star, at, 0.45 * (1.0 - clash * 3.0).max(0.0), clash * 4.0, Color32::WHITE);
        }
    }

    pub(super) fn paint_statuses(&self, time: f32, brush: &mut Brush<'_>) {
        let sufferer = Sufferer { feet: self.feet, middle: self.middle, size: self.size, seed: self.seed() };
        sufferer.paint_statuses(self.enemy.statuses(), time, brush);
    }
}
