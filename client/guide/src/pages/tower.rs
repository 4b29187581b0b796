//! One tower, with its levels and branches side by side.

use egui::text::LayoutJob;
use egui::{Align, Color32, FontId, Label, Layout, Rect, Sense, Stroke, StrokeKind, TextFormat, Ui, Vec2, vec2};
use ninefold_content::{Placement, TierId, Tower, TowerId};
use ninefold_ui::describe::Stat;
use ninefold_ui::theme::{cards_ui, fitting};
use ninefold_ui::{Skin, describe, short, theme};

use super::terrain::OPEN_FIELDS;
use crate::contents::Contents;
use crate::cursor::Topic;
use crate::layout::{bullet_ui, heading_ui, line_ui, note_ui, number_ui, page_header_ui, text_ui};
use crate::links::{ratings_ui, set_accessible_label};

const TIERS_ACROSS: usize = 5;

/// Returns the link that was followed, or the tier that was chosen.
pub(crate) fn ui(ui: &mut Ui, contents: &Contents, id: TowerId, chosen: TierId, skin: Skin<'_>) -> Option<Topic> {
    let tower = skin.catalog.towers.get(id)?;
    let attack = tower.tier(chosen)?.attack;
    let glow = attack.map_or(theme::FAINT, |attack| skin.color(attack.damage_type));
    let paint = |painter: &_, rect| Topic::Tower(id, chosen).paint(painter, rect, skin);
    page_header_ui(ui, glow, paint, |ui| {
        summary_ui(ui, tower, chosen, skin);
        if !contents.allows(id) {
            ui.label(theme::faint("This level does not allow it.").color(theme::BAD));
        }
    });

    let is_wall = tower.placement == Placement::Wall;
    if is_wall {
        heading_ui(ui, "Open fields");
        OPEN_FIELDS.iter().for_each(|&words| bullet_ui(ui, words.to_owned()));
        if describe::tiers(tower).count() == 1 {
            return None;
        }
    }
    heading_ui(ui, "Levels and branches: choose one");
    let mut followed = None;
    let cards =
        cards_ui(ui, fitting(ui, TIERS_ACROSS, 160.0), describe::tiers(tower), |ui, tier| tier_ui(ui, id, tier, skin));
    for (i, (rect, tier)) in cards.into_iter().zip(describe::tiers(tower)).enumerate() {
        let response = ui.interact(rect, ui.id().with(("tier", i)), Sense::click());
        set_accessible_label(&response, &format!("Show {}", describe::tier_title(tower, tier)), tier == chosen);
        if tier == chosen || response.hovered() {
            let edge = Stroke::new(1.5_f32, if tier == chosen { theme::ACCENT } else { theme::FAINT });
            ui.painter().rect_stroke(rect, theme::ROUNDING, edge, StrokeKind::Inside);
        }
        followed = followed.or(response.clicked().then_some(Topic::Tower(id, tier)));
    }
    if attack.is_none() && tower.placement != Placement::Blocker {
        note_ui(ui, "It does not attack, so it suits no enemy more than another.");
        return followed;
    }
    let rating = |breed: &_| Some(contents.medians.matchup(id, chosen, breed, skin.catalog)?.rating);
    ratings_ui(ui, Topic::Tower(id, chosen), &contents.breeds, rating, skin).or(followed)
}

fn summary_ui(ui: &mut Ui, tower: &Tower, tier: TierId, skin: Skin<'_>) {
    let (catalog, attack) = (skin.catalog, tower.tier(tier).and_then(|tier| tier.attack));
    ui.spacing_mut().item_spacing.y = 3.0;
    let place = match tower.placement {
        Placement::Wall => "On open fields",
        placement if placement.is_on_road() => "On the road",
        _ => "Beside the road",
    };
    let reach = match attack {
        Some(attack) if attack.air => "ground and air",
        None if tower.placement != Placement::Blocker => "no attack",
        _ => "ground only",
    };
    ui.label(theme::caption(&format!("{place} · {reach}")));
    ui.add_space(-6.0);
    line_ui(ui, theme::bold(describe::tier_title(tower, tier), 28.0));
    let branch = if let TierId::Branch(branch) = tier { tower.branches.get(branch as usize) } else { None };
    text_ui(ui, branch.map_or(&tower.description, |branch| &branch.description));
    for words in tower.tier(tier).into_iter().flat_map(|stats| describe::tier_behaviours(stats, catalog)) {
        bullet_ui(ui, words);
    }
    if tower.placement == Placement::Wall {
        let price = short(tower.levels[0].cost.to_f64());
        bullet_ui(ui, format!("It costs {price} gold, and a whole line of them is one drag."));
        bullet_ui(ui, "Nothing harms it, and it takes no place in a limit on kinds.".to_owned());
        bullet_ui(ui, "When a tower is built on it, it is sold for its owner.".to_owned());
    }
    let Some(attack) = attack else { return };
    let mut typed = |damage_type, name: &str, words: String| {
        ui.horizontal_top(|ui| {
            skin.badge_ui(ui, damage_type, 16.0);
            let (mut job, ink) = (LayoutJob::default(), theme::legible(skin.color(damage_type)));
            job.append(name, 0.0, TextFormat::simple(theme::bold_font(12.5), ink));
            job.append(&words, 6.0, TextFormat::simple(FontId::proportional(12.5), theme::FAINT));
            ui.add(Label::new(job).wrap());
        });
    };
    let damage_type = &catalog.damage_types[attack.damage_type];
    typed(attack.damage_type, &damage_type.name, describe::damage_type(damage_type).to_owned());
    if let Some(dose) = attack.dose {
        let status = &catalog.statuses[dose.status];
        typed(status.damage_type, &status.name, describe::dose(dose, catalog));
    }
    for reaction in describe::reactions_of(attack, catalog) {
        typed(reaction.damage_type, &reaction.name, describe::reaction(reaction, catalog));
    }
}

fn tier_ui(ui: &mut Ui, id: TowerId, tier: TierId, skin: Skin<'_>) {
    let tower = &skin.catalog.towers[id];
    let Some(stats) = tower.tier(tier) else { return };
    let (name, before) = match tier {
        TierId::Level(level) => (format!("Level {}", level + 1), tower.levels.iter().take(level as usize).next_back()),
        TierId::Branch(_) => (describe::tier_title(tower, tier), tower.levels.last()),
    };
    ui.spacing_mut().item_spacing = vec2(3.0, 0.0);
    ui.spacing_mut().interact_size.y = 16.0;
    ui.horizontal(|ui| {
        let (picture, _) = ui.allocate_exact_size(Vec2::splat(52.0), Sense::hover());
        Topic::Tower(id, tier).paint(ui.painter(), picture, skin);
        if stats.squad.is_some() {
            let soldier = Rect::from_min_size(picture.right_bottom() - vec2(22.0, 32.0), Vec2::splat(34.0));
            skin.paint_soldier(ui.painter(), soldier, id, tier, Color32::WHITE);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(theme::bold(short(stats.cost.to_f64()), 14.0).color(theme::ACCENT));
            skin.picture_ui(ui, skin.sprites.coin, 16.0);
        });
    });
    line_ui(ui, theme::bold(name, 14.0));
    ui.add_space(3.0);
    let earlier = before.map(|before| describe::tier_numbers(tower, before, skin.catalog));
    for row in describe::tier_numbers(tower, stats, skin.catalog) {
        let is_new = earlier.as_ref().is_some_and(|earlier| !earlier.contains(&row));
        if row.stat != Stat::DamageType || is_new {
            number_ui(ui, &row.label, &row.value, if is_new { theme::ACCENT } else { theme::TEXT });
        }
    }
}
