//! One hero: its numbers, its attack, its ability and its levels.

use egui::{Color32, Ui};
use ninefold_content::{Hero, HeroChoice, HeroId};
use ninefold_ui::describe::{Stat, StatRow};
use ninefold_ui::theme::{cards_ui, fitting};
use ninefold_ui::{Skin, describe, icon, short, theme};

use crate::contents::Contents;
use crate::cursor::Topic;
use crate::layout::{figure_ui, heading_ui, line_ui, note_ui, number_ui, page_header_ui, text_ui};
use crate::links::ratings_ui;

const LEVELS_ACROSS: usize = 4;

/// Returns the link that was followed.
pub(crate) fn ui(ui: &mut Ui, contents: &Contents, id: HeroId, skin: Skin<'_>) -> Option<Topic> {
    let (catalog, hero) = (skin.catalog, skin.catalog.heroes.get(id)?);
    let paint = |painter: &_, rect| skin.paint_hero(painter, rect, id, Color32::WHITE);
    page_header_ui(ui, skin.color(hero.strike.attack.damage_type), paint, |ui| {
        summary_ui(ui, hero, skin);
        let allowed = [Some(HeroChoice::Free), Some(HeroChoice::Fixed(id))];
        if contents.played.as_ref().is_some_and(|level| !allowed.contains(&level.hero)) {
            ui.label(theme::faint("This level does not have it.").color(theme::BAD));
        }
    });
    heading_ui(ui, "Attack and ability");
    cards_ui(ui, fitting(ui, 2, 240.0), [false, true], |ui, is_ability| {
        ui.horizontal(|ui| {
            match is_ability {
                true => skin.ability_ui(ui, id, 30.0),
                false => skin.badge_ui(ui, hero.strike.attack.damage_type, 30.0),
            };
            line_ui(ui, theme::bold(if is_ability { &hero.ability.name } else { "Attack" }, 16.0));
        });
        if is_ability {
            text_ui(ui, &hero.ability.description);
            note_ui(ui, describe::ability(hero, 0, catalog));
        } else {
            text_ui(ui, describe::hero_attack(hero, 0, catalog));
        }
    });
    if let Some(growth) = describe::hero_growth(hero) {
        heading_ui(ui, "Levels");
        note_ui(ui, growth);
        cards_ui(ui, fitting(ui, LEVELS_ACROSS, 140.0), 0..=hero.levels.len() as u32, |ui, level| {
            level_ui(ui, hero, level, skin)
        });
    }
    let rating = |breed: &_| Some(contents.medians.of_hero(hero, breed, catalog));
    ratings_ui(ui, Topic::Hero(id), &contents.breeds, rating, skin)
}

fn summary_ui(ui: &mut Ui, hero: &Hero, skin: Skin<'_>) {
    ui.spacing_mut().item_spacing.y = 3.0;
    let reach = if hero.strike.attack.air { "ground and air" } else { "ground only" };
    ui.label(theme::caption(&format!("Hero · {reach}")));
    ui.add_space(-6.0);
    line_ui(ui, theme::bold(&hero.name, 28.0));
    text_ui(ui, &hero.description);
    ui.add_space(6.0);
    cards_ui(ui, fitting(ui, 3, 100.0), describe::hero_numbers(hero, 0, skin.catalog), |ui, row| {
        let icon = match row.stat {
            Stat::Health => icon::HEART,
            Stat::Armor => icon::SHIELD,
            Stat::Speed => icon::BOOT,
            Stat::Holds => icon::HAND_PALM,
            Stat::Recovery => icon::FIRST_AID,
            _ => icon::HOURGLASS,
        };
        figure_ui(ui, icon, &row.value, &row.label);
    });
}

fn level_ui(ui: &mut Ui, hero: &Hero, level: u32, skin: Skin<'_>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 16.0;
    line_ui(ui, theme::bold(format!("Level {}", level + 1), 14.0));
    let needed = level.checked_sub(1).map_or(0.0, |before| hero.levels[before as usize].to_f64());
    number_ui(ui, "Experience", &short(needed), theme::ACCENT);
    let mut show = |label, rows: Vec<StatRow>, stat| {
        rows.iter().filter(|row| row.stat == stat).for_each(|row| number_ui(ui, label, &row.value, theme::TEXT));
    };
    show("Health", describe::hero_numbers(hero, level, skin.catalog), Stat::Health);
    show("Attack", describe::hero_attack_numbers(hero, level, skin.catalog), Stat::Damage);
    show("Ability", describe::ability_numbers(hero, level, skin.catalog), Stat::Damage);
}
