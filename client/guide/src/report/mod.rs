//! The report on a game: who dealt what, what immunity cancelled, and what got through.

mod bars;
mod leaks;
mod reason;

use egui::{Align, Layout, Rect, Sense, Ui, UiBuilder, vec2};
use ninefold_content::{Amount, Factor, Gold};
use ninefold_sim::World;
use ninefold_ui::theme::{cards_ui, fitting};
use ninefold_ui::{Skin, icon, short};

use crate::layout::{GAP, figure_ui, heading_ui, note_ui, scroll_keys, scrolled_ui};

pub const WIDTH: f32 = 860.0;
pub const HEIGHT: f32 = 340.0;

type Column = fn(&mut Ui, &World, Skin<'_>);

/// The height that this game's longest column needs, up to [`HEIGHT`].
pub fn height_for(world: &World) -> f32 {
    const HEAD: f32 = 90.0;
    const LEAK: f32 = 76.0;
    /// What the sign that nothing leaked takes.
    const LEAST: f32 = 140.0;
    let (catalog, stats) = (world.level().catalog(), world.stats());
    let types = catalog.damage_types.ids().filter(|&id| stats.damage(id) + stats.wasted(id) > Amount::ZERO).count();
    let towers = catalog.towers.ids().filter(|&id| world.dealt_by(id) > Amount::ZERO).count();
    // The powers and a hero have a bar each, and the boons take about two.
    let dealers = towers + 1 + usize::from(world.level().hero.is_some());
    let bars = dealers.max(types + if world.level().boons().is_empty() { 0 } else { 2 });
    (HEAD + (bars as f32 * bars::ROW[1]).max(stats.leaks().count() as f32 * LEAK).max(LEAST)).min(HEIGHT)
}

/// Takes [`WIDTH`] and a height, usually [`HEIGHT`]. The arrows, Page Up and Page Down scroll the columns that are longer.
pub fn report_ui(ui: &mut Ui, world: &World, skin: Skin<'_>, height: f32) {
    let skin = Skin { catalog: world.level().catalog(), ..skin };
    let (all, _) = ui.allocate_exact_size(vec2(WIDTH, height), Sense::hover());
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(all).layout(Layout::top_down(Align::Min)).id_salt("report"));
    ui.spacing_mut().item_spacing = vec2(6.0, 2.0);
    ui.spacing_mut().interact_size.y = 18.0;
    totals_ui(ui, world, skin);

    let (mut corner, scroll) = (ui.cursor().min, scroll_keys(ui));
    for (heading, width, contents) in columns(world) {
        let rect = Rect::from_x_y_ranges(corner.x..=corner.x + width, corner.y..=all.bottom());
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).id_salt(heading));
        heading_ui(ui, heading);
        scrolled_ui(ui, scroll, false, |ui| contents(ui, world, skin));
        corner.x += width + GAP;
    }
}

/// The report in one column of any width, for a list that scrolls. What leaked comes first.
pub fn report_column_ui(ui: &mut Ui, world: &World, skin: Skin<'_>) {
    let skin = Skin { catalog: world.level().catalog(), ..skin };
    ui.spacing_mut().interact_size.y = 18.0;
    totals_ui(ui, world, skin);
    let [types, dealers, leaks] = columns(world);
    for (heading, _, contents) in (world.stats().leaked > 0).then_some(leaks).into_iter().chain([types, dealers]) {
        heading_ui(ui, heading);
        ui.scope(|ui| contents(ui, world, skin));
    }
}

/// Each with its heading, and its width at a desk.
fn columns(world: &World) -> [(&'static str, f32, Column); 3] {
    let dealers = if world.level().hero.is_some() { "By tower and hero" } else { "Damage by tower" };
    [
        ("Damage by type", 262.0, types_and_boons_ui),
        (dealers, 214.0, bars::towers_ui),
        ("What leaked, and why", 368.0, leaks::ui),
    ]
}

fn types_and_boons_ui(ui: &mut Ui, world: &World, skin: Skin<'_>) {
    bars::types_ui(ui, world, skin);
    let boons: Vec<_> = world.level().boons().iter().map(|it| skin.catalog.boons[it.boon].name.as_str()).collect();
    if !boons.is_empty() {
        heading_ui(ui, "Boons");
        note_ui(ui, boons.join(", "));
    }
}

fn totals_ui(ui: &mut Ui, world: &World, skin: Skin<'_>) {
    let (stats, types) = (world.stats(), skin.catalog.damage_types.ids());
    let dealt = sum(types.clone().map(|id| stats.damage(id)));
    let wasted = sum(types.map(|id| stats.wasted(id)));
    let share = Factor::ratio(wasted.raw(), (dealt + wasted).raw()).to_f64();
    let lost = match wasted {
        Amount::ZERO => "0".to_owned(),
        _ if share < 0.01 => short(wasted.to_f64()),
        _ => format!("{} ({:.0}%)", short(wasted.to_f64()), share * 100.0),
    };
    let figures = [
        (icon::SKULL, short(stats.killed as f64), "Killed"),
        (icon::HEART_BREAK, short(stats.leaked as f64), "Reached the keep"),
        (icon::SWORD, short(dealt.to_f64()), "Damage dealt"),
        (icon::PROHIBIT, lost, "Lost to immunity"),
        (icon::CROSSHAIR, short(stats.misses as f64), "Hits that missed"),
    ];
    let earned = world.stats().earned;
    let earned = (earned > Gold::ZERO).then(|| (icon::COINS, short(earned.to_f64()), "Gold from structures"));
    let figures: Vec<_> = figures.into_iter().chain(earned).collect();
    cards_ui(ui, fitting(ui, figures.len(), 100.0), figures, |ui, (icon, value, label)| {
        figure_ui(ui, icon, &value, label)
    });
}

fn sum(amounts: impl Iterator<Item = Amount>) -> Amount {
    amounts.fold(Amount::ZERO, |sum, amount| sum + amount)
}
