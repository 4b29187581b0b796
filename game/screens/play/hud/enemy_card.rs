//! The card of an enemy on the board, or of a group that is coming.

use egui::text::LayoutJob;
use egui::{Color32, FontId, TextFormat, Ui};
use ninefold_content::{Amount, Catalog, Ticks};
use ninefold_sim::{Breed, EnemyView, Serial, World};
use ninefold_ui::{Skin, Toughness, describe, short, theme};

use super::numbers::row_ui;
use super::threat::{comparison_ui, exact};
use super::view::HudView;
use super::widgets::meter_ui;
use crate::gameplay::matchup;

pub(super) fn enemy_ui(ui: &mut Ui, serial: Serial, view: HudView<'_>) {
    if let Some(enemy) = view.world.enemy(serial) {
        breed_ui(ui, enemy.breed(), Some(enemy), view.world, view.skin);
    }
}

/// The colour of its rank.
pub(super) fn ink(breed: &Breed, catalog: &Catalog) -> Color32 {
    breed.standing().rank.map_or(theme::TEXT, |rank| theme::legible(theme::color(catalog.ranks[rank].color)))
}

/// What a breed is like, and how one `enemy` of it is faring.
pub(super) fn breed_ui(ui: &mut Ui, breed: &Breed, enemy: Option<EnemyView<'_>>, world: &World, skin: Skin<'_>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 18.0;
    header_ui(ui, breed, skin);
    let full = exact(breed.health);
    match enemy {
        Some(enemy) => {
            let share = enemy.health().to_f64() / breed.health.to_f64();
            let health = format!("{} / {full}", exact(enemy.health()));
            meter_ui(ui, describe::activity(enemy), &health, share, theme::BAD);
        }
        None => row_ui(ui, "Health", &full, None),
    }
    comparison_ui(ui, breed, world);
    if let Some(toughness) = Toughness::of_breed(breed, skin.catalog) {
        ui.horizontal(|ui| {
            skin.toughness_ui(ui, toughness, 20.0);
            ui.label(theme::faint(format!("{}: {}× its kind or more", toughness.name(), toughness.multiple())));
        });
    }
    skin.resistances_ui(ui, &breed.resist, breed.immunities);
    if let Some((left, next)) = enemy.and_then(|enemy| enemy.phase_left()).zip(breed.next_phase()) {
        ui.horizontal_wrapped(|ui| {
            let to = if next.is_empty() { "its phase ends" } else { "immune to" };
            ui.label(theme::faint(format!("In {} s, {to}", short(left.seconds().ceil()))));
            for damage_type in next.iter() {
                skin.badge_ui(ui, damage_type, 16.0).on_hover_text(&skin.catalog.damage_types[damage_type].name);
            }
        });
    }
    if let Some((stage, Some(then))) = matchup::next_stage(breed, skin.catalog) {
        ui.label(theme::caption(&format!("Below {} health", describe::percent(stage.below))));
        skin.resistances_ui(ui, &then.resistances(skin.catalog), then.all_immunities(skin.catalog));
    }
    if let Some(left) = enemy.and_then(|enemy| enemy.engaged_for()) {
        row_ui(ui, "Breaks free in", &format!("{} s", short(left.seconds().ceil())), None);
    }
    for &affix in &breed.affixes {
        let words = describe::affix(affix, Some(breed), skin.catalog);
        entry_ui(ui, &skin.catalog.affixes[affix].name, &words, ink(breed, skin.catalog));
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        numbers_ui(ui, breed, enemy, skin);
    });
    let ways = describe::breed_behaviours(breed, skin.catalog);
    if !ways.is_empty() {
        entry_ui(ui, "", &ways.join(" "), theme::TEXT);
    }
    let Some(enemy) = enemy.filter(|enemy| enemy.statuses().next().is_some()) else { return };
    ui.horizontal_wrapped(|ui| {
        for (status, doses) in enemy.statuses() {
            let status = &skin.catalog.statuses[status];
            let words = if status.stacks > 1 { format!("{} ×{doses}", status.name) } else { status.name.clone() };
            skin.typed_ui(ui, status.damage_type, &words);
        }
    });
}

fn header_ui(ui: &mut Ui, breed: &Breed, skin: Skin<'_>) {
    let (kind, marks) = (&skin.catalog.enemies[breed.kind], describe::marks(breed, skin.catalog));
    ui.horizontal(|ui| {
        skin.enemy_ui(ui, breed.spec(), 48.0).on_hover_text(&kind.description);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(theme::bold(describe::title(breed, skin.catalog), 15.0).color(ink(breed, skin.catalog)));
            if marks.is_empty() {
                ui.label(theme::faint(&kind.description).size(12.0));
            } else {
                ui.label(theme::caption(&marks.join(" · ")));
            }
        });
    });
}

/// A name in bold, and words running on after it.
fn entry_ui(ui: &mut Ui, name: &str, words: &str, color: Color32) {
    let mut job = LayoutJob::default();
    job.append(name, 0.0, TextFormat::simple(theme::bold_font(12.0), color));
    let gap = if name.is_empty() { 0.0 } else { 5.0 };
    job.append(
        words,
        gap,
        TextFormat::simple(FontId::proportional(12.0), theme::TEXT.lerp_to_gamma(theme::FAINT, 0.5)),
    );
    ui.label(job);
}

fn numbers_ui(ui: &mut Ui, breed: &Breed, enemy: Option<EnemyView<'_>>, skin: Skin<'_>) {
    let (catalog, kind) = (skin.catalog, &skin.catalog.enemies[breed.kind]);
    for (label, amount) in [("Shield", enemy.map_or(breed.shield, |enemy| enemy.shield())), ("Armour", breed.armor)] {
        if amount > Amount::ZERO {
            row_ui(ui, label, &short(amount.to_f64()), None);
        }
    }
    let speed = enemy.map_or(breed.speed, |enemy| enemy.step()).tiles().abs() * Ticks::PER_SECOND as f64;
    row_ui(ui, if breed.flying { "Flies" } else { "Walks" }, &format!("{} tiles/s", short(speed)), None);
    // Nothing stands in a flyer's way.
    if breed.strikes_towers || !breed.flying {
        let blows = if kind.blows > 1 { format!("{} × ", kind.blows) } else { String::new() };
        let (damage, damage_type) = (describe::roll(breed.kit.attack()), &catalog.damage_types[kind.attack_type]);
        let every = describe::seconds(kind.attack_interval);
        row_ui(ui, "Attack", &format!("{blows}{damage} {} every {every}", damage_type.name.to_lowercase()), None);
    }
    let (gold, experience) = (short(breed.bounty.to_f64()), short(breed.experience.to_f64()));
    row_ui(ui, "Worth", &format!("{gold} gold, {experience} experience"), None);
    for &loot in &breed.kit.drops {
        row_ui(ui, "Drops", &describe::loot(loot, catalog), None);
    }
    if breed.lives != 1 {
        row_ui(ui, "Takes lives", &short(breed.lives.into()), None);
    }
    if let Some(misses) = enemy.map(|enemy| enemy.miss_count()).filter(|&misses| misses > 0) {
        row_ui(ui, "Hits missed", &short(misses.into()), None);
    }
}
