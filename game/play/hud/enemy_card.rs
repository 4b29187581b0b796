//! The card of an enemy on the board, or of a group that is coming.

use egui::Ui;
use ninefold_content::{Amount, Spec, Ticks};
use ninefold_editor::skin::{Skin, short, theme};
use ninefold_sim::{Breed, EnemyView, Serial};

use super::numbers::row_ui;
use crate::play::Play;

impl Play {
    pub(super) fn enemy_ui(&self, ui: &mut Ui, serial: Serial, skin: Skin<'_>) {
        if let Some(enemy) = self.world.enemy(serial) {
            breed_ui(ui, enemy.breed(), Some(enemy), skin);
        }
    }
}

pub(super) fn name<'a>(breed: &'a Breed, skin: Skin<'a>) -> &'a str {
    breed.name.as_deref().unwrap_or(&skin.catalog.enemies[breed.kind].name)
}

/// What a breed is like, and how one `enemy` of it is faring.
pub(super) fn breed_ui(ui: &mut Ui, breed: &Breed, enemy: Option<EnemyView<'_>>, skin: Skin<'_>) {
    let kind = &skin.catalog.enemies[breed.kind];
    ui.horizontal(|ui| {
        skin.enemy_ui(ui, Spec { base: breed.kind, immunities: breed.immunities }, 56.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.label(theme::bold(name(breed, skin), 15.5));
            ui.label(theme::faint(if breed.boss {
                "A boss: it cannot be executed, and shrugs off stuns."
            } else {
                &kind.description
            }));
        });
    });
    skin.resistances_ui(ui, &kind.resist, breed.immunities);

    ui.spacing_mut().item_spacing.y = 1.0;
    let left = enemy.map(|enemy| format!("{} / ", short(enemy.health().to_f64()))).unwrap_or_default();
    row_ui(ui, "Health", &format!("{left}{}", short(breed.health.to_f64())), None);
    for (label, amount) in [("Shield", enemy.map_or(breed.shield, |enemy| enemy.shield())), ("Armour", kind.armor)] {
        if amount > Amount::ZERO {
            row_ui(ui, label, &short(amount.to_f64()), None);
        }
    }
    let speed = enemy.map_or(breed.speed, |enemy| enemy.step()).tiles().abs() * Ticks::PER_SECOND as f64;
    row_ui(ui, if breed.flying { "Flies" } else { "Walks" }, &format!("{} tiles/s", short(speed)), None);
    row_ui(ui, "Bounty", &short(breed.bounty.to_f64()), None);
    row_ui(ui, "Takes lives", &short(breed.lives.into()), None);
    let Some(enemy) = enemy else { return };
    if enemy.miss_count() > 0 {
        row_ui(ui, "Hits missed", &short(enemy.miss_count().into()), None);
    }
    for (status, doses) in enemy.statuses() {
        let status = &skin.catalog.statuses[status];
        let words = if status.stacks > 1 { format!("{} ×{doses}", status.name) } else { status.name.clone() };
        skin.typed_ui(ui, status.damage_type, &words);
    }
}
