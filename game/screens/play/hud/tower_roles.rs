//! The parts of a tower's card for what it does besides hitting: its soldiers, its aura and its income.

use std::collections::BTreeMap;

use egui::{Ui, vec2};
use ninefold_content::{Catalog, Factor, Gold};
use ninefold_sim::{Position, Structure};
use ninefold_ui::input::Hand;
use ninefold_ui::{describe, icon, short, theme};

use super::numbers::row_ui;
use super::view::HudView;
use super::widgets::meter_ui;

/// A bar for each soldier.
pub(super) fn soldiers_ui(ui: &mut Ui, structure: &Structure, view: HudView<'_>) {
    let Some(squad) = structure.stats(view.skin.catalog).squad else { return };
    let soldiers = view.world.fighters().filter(|it| it.structure().is_some_and(|home| home.id == structure.id));
    let columns = squad.count.clamp(1, 4) as f32;
    let size = vec2(((ui.available_width() + 2.0) / columns - 2.0).floor(), 17.0);
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(2.0, 2.0), size.y);
        ui.horizontal_wrapped(|ui| {
            for soldier in soldiers {
                let (sign, state, color) = match soldier.returns_in() {
                    Some(_) => (icon::HOURGLASS, "is on his way to join", theme::FAINT),
                    None if soldier.holds().next().is_some() => (icon::SWORD, "holds a walker", theme::ACCENT),
                    None if soldier.is_marching() => (icon::FOOTPRINTS, "marches to the rally point", theme::GOOD),
                    None => (icon::SHIELD, "stands guard", theme::GOOD),
                };
                let (value, share) = match soldier.returns_in() {
                    Some(left) => (format!("{} s", short(left.seconds().ceil())), 0.0),
                    None => (short(soldier.health().to_f64().ceil()), soldier.health_share().to_f64()),
                };
                ui.allocate_ui(size, |ui| {
                    meter_ui(ui, sign, &value, share, color).on_hover_text(format!("This soldier {state}"))
                });
            }
        });
    });
    if view.game.hand() == Hand::Rallying(structure.at) {
        let place = if view.world.level().map.open { "Click a route" } else { "Click the road" };
        ui.label(theme::bold(format!("{} {}", icon::FLAG, view.pointer.reword(place)), 13.5).color(theme::ACCENT));
    }
}

/// What makes it better, whom it makes better, and what it has earned.
pub(super) fn support_ui(ui: &mut Ui, structure: &Structure, view: HudView<'_>) {
    let (catalog, all) = (view.skin.catalog, || view.world.structures().iter());
    let stats = structure.stats(catalog);
    if stats.income > Gold::ZERO || stats.aura.is_some_and(|aura| aura.bounty > Factor::ZERO) {
        row_ui(ui, "Earned", &format!("{} gold", short(structure.earned.to_f64())), None);
    }
    let mut line_ui = |words: String| _ = ui.label(theme::faint(words).color(theme::GOOD));
    let terrain = structure.terrain.map(|terrain| &catalog.terrain[terrain]);
    // A boost is among the modifiers, under the terrain's name.
    match terrain.map(|terrain| (terrain, terrain.damage_type.filter(|_| structure.attack().is_some()))) {
        Some((terrain, Some(id))) if structure.rune.is_none() => {
            line_ui(format!("{}: deals {}", terrain.name, catalog.damage_types[id].name.to_lowercase()));
        }
        Some((terrain, _)) if terrain.boost.is_empty() || structure.attack().is_none() => {
            line_ui(format!("Stands on: {}", terrain.name));
        }
        _ => {}
    }
    for (cause, boost) in describe::modifiers(structure, catalog) {
        line_ui(format!("{cause}: {boost}"));
    }
    if let Some(givers) = list(all().filter(|it| it.works(view.world.now()) && boosts(it, structure, catalog)), catalog)
    {
        line_ui(format!("Boosted by {givers}"));
    }
    if stats.aura.is_some_and(|aura| !aura.boost.is_empty()) {
        let takers = list(all().filter(|it| boosts(structure, it, catalog)), catalog);
        line_ui(format!("Boosts {}", takers.as_deref().unwrap_or("no tower yet")));
    }
}

fn boosts(giver: &Structure, taker: &Structure, catalog: &Catalog) -> bool {
    let aura = giver.stats(catalog).aura.filter(|aura| !aura.boost.is_empty());
    let reaches = aura.is_some_and(|aura| Position::of(taker.at).is_within(Position::of(giver.at), aura.radius));
    reaches && giver.id != taker.id && taker.attack().is_some()
}

/// "2 × gun, cannon". Nothing, for none.
fn list<'a>(structures: impl Iterator<Item = &'a Structure>, catalog: &Catalog) -> Option<String> {
    let mut counts = BTreeMap::<_, usize>::new();
    structures.for_each(|structure| *counts.entry(structure.tower).or_default() += 1);
    let names = counts.into_iter().map(|(tower, count)| match (count, catalog.towers[tower].name.to_lowercase()) {
        (1, name) => name,
        (_, name) => format!("{count} × {name}"),
    });
    names.reduce(|list, name| format!("{list}, {name}"))
}
