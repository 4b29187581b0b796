//! A group: who comes, when, how strong, and for a recurring one in which waves.

use std::collections::BTreeMap;

use egui::Ui;
use ninefold_content::{ALL_PATHS, Catalog, WaveNumber, canonical, limits};
use ninefold_ui::Skin;

use super::rank::{drop_ui, evolution_ui, rank_ui};
use super::spec::spec_ui;
use super::variants::only_ui;
use crate::widgets::form::{Form, Number};

pub(super) fn group_ui(ui: &mut Ui, form: &mut Form<'_>, skin: Skin<'_>, recurring: bool) {
    spec_ui(ui, form, skin);
    if recurring {
        let waves = || 1..=limits::WAVES as u32;
        form.section_ui(ui, "Repeats");
        form.numbers_ui(
            ui,
            &[
                Number::whole("from", "From", 1.0, waves(), "Its first wave"),
                Number::whole("to", "To", f64::INFINITY, waves(), "Its last wave"),
                Number::whole("every", "Every", 1.0, waves(), "It comes every this many waves"),
                Number::rate("grow", "Grow", "Enemies added each time; fractions add up"),
                Number::whole(
                    "max",
                    "Most",
                    f64::INFINITY,
                    0..=limits::GROUP_ENEMIES,
                    "The count that it stops growing at",
                ),
            ],
        );
    }

    form.section_ui(ui, "Arrival");
    form.numbers_ui(
        ui,
        &[
            Number::whole(
                "count",
                "Count",
                form.open_level.usual_count(&form.object),
                0..=limits::GROUP_ENEMIES,
                "How many come",
            ),
            Number::seconds("interval", "Interval", 1.0, "The time between two of them"),
            Number::seconds("start", "Start", 0.0, "When the first comes, from the start of the wave"),
        ],
    );
    path_ui(ui, form, skin.catalog);

    form.section_ui(ui, "Strength");
    form.numbers_ui(
        ui,
        &[
            Number::multiplier("health", "Health", 0.01, "Multiplies the enemy's health"),
            Number::multiplier("speed", "Speed", 0.01, "Multiplies the enemy's speed"),
            Number::multiplier("bounty", "Bounty", 0.0, "Multiplies the gold for a kill"),
            Number::points("shield", "Shield", 0.0, "Points that are lost before health"),
        ],
    );

    form.section_ui(ui, "Rank and affixes");
    rank_ui(ui, form, skin.catalog);

    form.section_ui(ui, "Identity");
    let enemy = form.open_level.spec(&form.object).map(|spec| &skin.catalog.enemies[spec.base]);
    let born_boss = enemy.is_some_and(|enemy| enemy.boss);
    let is_boss = form.flag("boss").unwrap_or(born_boss);
    let lives = enemy.and_then(|enemy| enemy.lives).unwrap_or(if is_boss { skin.catalog.rules.boss_lives } else { 1 });
    form.text_ui(ui, "name", "Name", enemy.map_or("", |enemy| &enemy.name));
    form.flag_ui(ui, "boss", "Boss: no executions, and short stuns", born_boss);
    form.numbers_ui(
        ui,
        &[Number::whole("lives", "Lives", lives.into(), 0..=limits::POINTS, "What each takes at the keep")],
    );
    ui.push_id("evolve", |ui| evolution_ui(ui, form, enemy, skin.catalog));
    ui.push_id("drop", |ui| drop_ui(ui, form, skin.catalog));
    form.text_ui(ui, "note", "Note", "For you; the game ignores it");
    only_ui(ui, form);
    form.properties_ui(ui);
}

/// A path for flyers only is offered to flyers only, and one that opens later says when.
fn path_ui(ui: &mut Ui, form: &mut Form<'_>, catalog: &Catalog) {
    let map = form.open_level.last_good().map(|level| level.map.clone());
    let can_fly = form.open_level.spec(&form.object).is_none_or(|spec| catalog.enemies[spec.base].flying);
    let paths = map.iter().flat_map(|map| map.paths.iter().map(|(id, path)| (map.paths.name(id), path)));
    let choices = paths.filter(|(_, path)| can_fly || !path.air).map(|(id, path)| {
        let air = if path.air { ", for flyers" } else { "" };
        let opens = (path.opens > WaveNumber::FIRST).then(|| format!(", opens at wave {}", path.opens));
        (id, format!("{id}{air}{}", opens.unwrap_or_default()))
    });
    let choices: Vec<_> = choices.chain([(ALL_PATHS, ALL_PATHS.to_owned())]).collect();
    let (first, written) = (map.as_ref().map_or("the first", |_| choices[0].0), canonical(&form.text("path")));
    let present: &str = if written.is_empty() { first } else { &written };
    let ids = [first].into_iter().chain(choices.iter().map(|it| it.0).filter(|&id| id != first));
    let words: BTreeMap<_, _> = choices.iter().map(|(id, words)| (*id, words.as_str())).collect();
    if let Some(id) = form.menu_ui(ui, "path", "Path", present, ids, |id| words.get(id).copied().unwrap_or(id)) {
        form.set("path", (id != first).then(|| id.into()));
    }
}
