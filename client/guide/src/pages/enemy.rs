//! One enemy of the bestiary.

use std::collections::BTreeSet;

use egui::{Align, Layout, Sense, Ui, WidgetInfo, WidgetType, vec2};
use ninefold_content::{Amount, DamageTypeId, EnemyId, Factor, Spec, Ticks, TierId};
use ninefold_sim::Breed;
use ninefold_ui::theme::{cards_ui, fitting};
use ninefold_ui::{Grade, Skin, Toughness, blend, describe, icon, short, theme};

use crate::contents::Contents;
use crate::cursor::Topic;
use crate::layout::{
    bullet_ui, figure_ui, halves_ui, heading_ui, is_compact, line_ui, note_ui, page_header_ui, text_ui,
};
use crate::links::{group_ui, grouped, row_ui};
use crate::matchup::phased;
use crate::rating::Rating;

/// The least that holds the word "Immune".
const RESISTANCE_WIDTH: f32 = 68.0;

/// The page of the enemy that was `met` in a game, or else of the plain kind. Returns the link that was followed.
pub(crate) fn ui(ui: &mut Ui, contents: &Contents, id: EnemyId, met: Option<&Breed>, skin: Skin<'_>) -> Option<Topic> {
    let (breed, kind) = (met.or(contents.breed(id))?, skin.catalog.enemies.get(id)?);
    let glow = blend(breed.immunities, skin.catalog).unwrap_or(theme::FAINT);
    let paint = |painter: &_, rect| skin.paint_enemy(painter, rect, Spec { base: id, ..breed.spec() });
    page_header_ui(ui, glow, paint, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let wave = met.map(|breed| format!("In wave {}", breed.wave()));
        let marks = wave.as_deref().into_iter().chain(describe::marks(breed, skin.catalog));
        let marks: Vec<_> = marks.chain([if breed.flying { "Flyer" } else { "Walker" }]).collect();
        line_ui(ui, theme::caption(&marks.join(" · ")));
        ui.add_space(-6.0);
        line_ui(ui, theme::bold(describe::title(breed, skin.catalog), 28.0));
        // "Plain in every way" would not be true of one with a halo.
        let is_like_its_kind = contents.breed(id).is_some_and(|plain| {
            (plain.immunities, plain.grades, &plain.affixes, plain.standing().rank)
                == (breed.immunities, breed.grades, &breed.affixes, breed.standing().rank)
        });
        if is_like_its_kind {
            text_ui(ui, &kind.description);
        }
        ui.add_space(6.0);
        figures_ui(ui, breed, skin);
        if met.is_none() && contents.played.is_some() {
            note_ui(ui, "These are the plain kind's numbers. A wave and the difficulty may change them.");
        }
    });
    heading_ui(ui, "Damage taken");
    let across = (ui.available_width() / RESISTANCE_WIDTH) as usize;
    cards_ui(ui, across.min(skin.catalog.damage_types.len()), skin.catalog.damage_types.ids(), |ui, damage_type| {
        resistance_ui(ui, breed, damage_type, skin);
    });
    if breed.armor > Amount::ZERO {
        note_ui(ui, format!("Its armour takes {} off each physical hit.", short(breed.armor.to_f64())));
    }
    let mut followed = None;
    halves_ui(ui, |ui, half| {
        // On a small screen, what answers it comes first.
        if (half == 0) == is_compact(ui) {
            return followed = counters_ui(ui, contents, breed, skin).or(followed);
        }
        abilities_ui(ui, breed, skin);
        followed = stages_ui(ui, breed, skin).or(followed);
        followed = related_ui(ui, id, met.is_some(), skin).or(followed);
        toughness_ui(ui, breed, skin);
        appearances_ui(ui, contents, id, skin);
    });
    followed
}

fn figures_ui(ui: &mut Ui, breed: &Breed, skin: Skin<'_>) {
    let speed = breed.speed.tiles() * Ticks::PER_SECOND as f64;
    let figures = [
        Some((icon::HEART, breed.health.to_f64(), "Health")),
        (breed.shield > Amount::ZERO).then(|| (icon::SHIELD_PLUS, breed.shield.to_f64(), "Shield")),
        Some((icon::SHIELD, breed.armor.to_f64(), "Armour")),
        Some((if breed.flying { icon::BIRD } else { icon::BOOT }, speed, "Tiles/s")),
        Some((icon::COINS, breed.bounty.to_f64(), "Gold")),
        Some((icon::HEART_BREAK, breed.lives.into(), if breed.lives == 1 { "Life taken" } else { "Lives taken" })),
    ];
    let across = figures.iter().flatten().count();
    cards_ui(ui, fitting(ui, across, 78.0), figures.into_iter().flatten(), |ui, (icon, value, label)| {
        figure_ui(ui, icon, &short(value), label);
    });
    let kind = &skin.catalog.enemies[breed.kind];
    // Nothing stands in a flyer's way.
    let attack = (breed.strikes_towers || !breed.flying).then(|| {
        let blows = if kind.blows > 1 { format!("{} × ", kind.blows) } else { String::new() };
        let damage_type = skin.catalog.damage_types[kind.attack_type].name.to_lowercase();
        let (damage, every) = (describe::roll(breed.kit.attack()), describe::seconds(kind.attack_interval));
        format!("Strikes for {blows}{damage} {damage_type} every {every}. ")
    });
    note_ui(ui, format!("{}Worth {} experience.", attack.unwrap_or_default(), short(breed.experience.to_f64())));
}

/// The health from which its kind wears each helmet.
fn toughness_ui(ui: &mut Ui, breed: &Breed, skin: Skin<'_>) {
    let (usual, own) =
        (skin.catalog.enemies[breed.born_as()].health.to_f64(), Toughness::of_breed(breed, skin.catalog));
    heading_ui(ui, "Toughness");
    note_ui(ui, "A wave can give it more health. It then shows a helmet, from the health given here.");
    cards_ui(ui, Toughness::ALL.len(), Toughness::ALL, |ui, step| {
        ui.with_layout(Layout::top_down(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            skin.toughness_ui(ui, step, 26.0);
            let color = if own == Some(step) { theme::ACCENT } else { theme::TEXT };
            line_ui(ui, theme::bold(short(usual * f64::from(step.multiple())), 14.0).color(color));
        });
    });
}

fn resistance_ui(ui: &mut Ui, breed: &Breed, id: DamageTypeId, skin: Skin<'_>) {
    let (damage_type, factor) = (&skin.catalog.damage_types[id], breed.resist.factor(id));
    let times = format!("×{}", short(factor.to_f64()));
    let words = match factor {
        _ if breed.immunities.contains(id) => Some("Immune".to_owned()),
        _ if phased(breed).contains(id) => Some("Phases".to_owned()),
        _ if damage_type.physical && breed.armor > Amount::ZERO => {
            let armor = format!("−{}", short(breed.armor.to_f64()));
            Some(if factor == Factor::ONE { armor } else { format!("{times} {armor}") })
        }
        Factor::ONE => None,
        _ => Some(times.clone()),
    };
    ui.with_layout(Layout::top_down(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.multiply_opacity(if words.is_some() { 1.0 } else { 0.8 });
        let grade = if breed.immunities.contains(id) { Some(Grade::Immune) } else { Grade::of(factor) };
        let (place, _) = ui.allocate_exact_size(vec2(30.0, 26.0), Sense::hover());
        match grade {
            Some(grade) => skin.paint_grade(ui.painter(), place.center(), 20.0, id, grade),
            None => {
                skin.paint(ui.painter(), skin.sprites.glyph(id), place.center(), 19.0, theme::legible(skin.color(id)))
            }
        }
        line_ui(ui, theme::faint(&damage_type.name).size(ninefold_ui::Layout::of(ui.ctx()).text(11.5)));
        match words {
            Some(words) => line_ui(ui, theme::bold(words, 13.5).color(theme::legible(skin.color(id)))),
            None => line_ui(ui, theme::faint(times).size(13.5)),
        }
    });
}

fn abilities_ui(ui: &mut Ui, breed: &Breed, skin: Skin<'_>) {
    let catalog = skin.catalog;
    let affix = |&id| format!("{}: {}", catalog.affixes[id].name, describe::affix(id, Some(breed), catalog));
    // Stages have a part of their own, with links.
    let stages: Vec<_> = breed.stages(catalog).0.iter().map(|stage| describe::stage(stage, catalog)).collect();
    let behaviours = describe::breed_behaviours(breed, catalog).into_iter().filter(|it| !stages.contains(it));
    let abilities: Vec<_> = breed.affixes.iter().map(affix).chain(behaviours).collect();
    if !abilities.is_empty() {
        heading_ui(ui, "Abilities");
    }
    abilities.into_iter().for_each(|ability| bullet_ui(ui, ability));
    if !breed.kit.drops.is_empty() {
        heading_ui(ui, "Drops");
    }
    for &loot in &breed.kit.drops {
        ui.horizontal_top(|ui| {
            skin.picture_ui(ui, skin.sprites.item(loot.item), 36.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                line_ui(ui, theme::bold(describe::loot(loot, catalog), 13.5));
                note_ui(ui, describe::item(&catalog.items[loot.item]));
            });
        });
    }
}

/// Each stage that is still to come, with the form that it takes and the help that it calls.
fn stages_ui(ui: &mut Ui, breed: &Breed, skin: Skin<'_>) -> Option<Topic> {
    let ((stages, entered), mut followed) = (breed.stages(skin.catalog), None);
    if entered < stages.len() {
        heading_ui(ui, "Stages");
    }
    for stage in stages.iter().skip(entered) {
        let Some(other) = stage.becomes.or(stage.calls.map(|call| call.enemy)) else { continue };
        let words = describe::stage(stage, skin.catalog);
        followed = row_ui(ui, Topic::Enemy(other), &words, theme::FAINT, skin).or(followed);
        if let Some(form) = stage.becomes {
            let spec = Spec { base: form, grades: breed.grades, ..Spec::default() };
            skin.resistances_ui(ui, &spec.resistances(skin.catalog), spec.all_immunities(skin.catalog));
        }
    }
    followed
}

/// What it comes of, and what comes of it.
fn related_ui(ui: &mut Ui, id: EnemyId, is_met: bool, skin: Skin<'_>) -> Option<Topic> {
    let mut related = Vec::from_iter(is_met.then_some((id, "The plain kind")));
    for (parent, enemy) in skin.catalog.enemies.iter() {
        let forms = enemy.stages.iter().filter(|stage| stage.becomes == Some(id));
        related.extend(forms.take(1).map(|_| (parent, "Becomes it when hurt")));
        let called: BTreeSet<_> = enemy.stages.iter().filter_map(|stage| Some(stage.calls?.enemy)).collect();
        let calls = called.into_iter().map(|child| (Some(child), ["What it calls for help", "Calls it for help"]));
        let kin = [
            (enemy.evolves.map(|it| it.into), ["Its next form", "Its earlier form"]),
            (enemy.splits.map(|it| it.into), ["What it splits into", "Splits into it"]),
            (enemy.summons.map(|it| it.enemy), ["What it summons", "Summons it"]),
        ];
        for (child, [forth, back]) in kin.into_iter().chain(calls) {
            related.extend(child.filter(|_| parent == id).map(|child| (child, forth)));
            related.extend((child == Some(id)).then_some((parent, back)));
        }
    }
    if !related.is_empty() {
        heading_ui(ui, "Kin");
    }
    related.into_iter().filter_map(|(other, how)| row_ui(ui, Topic::Enemy(other), how, theme::FAINT, skin)).last()
}

fn appearances_ui(ui: &mut Ui, contents: &Contents, id: EnemyId, skin: Skin<'_>) {
    heading_ui(ui, "Appears in");
    if contents.appearances(id).is_empty() {
        note_ui(ui, "No wave of these levels brings it.");
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    for appearance in contents.appearances(id) {
        ui.horizontal_wrapped(|ui| {
            ui.label(theme::bold(&appearance.level, 13.0));
            ui.label(theme::faint(appearance.waves()).size(13.0));
            ui.spacing_mut().item_spacing.x = 2.0;
            let grades: Vec<_> = appearance.grades.iter().copied().collect();
            for alike in grades.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
                let (grade, damage_type, _) = alike[0];
                let name = skin.catalog.damage_types[damage_type].name.to_lowercase();
                let shares: Vec<_> = alike.iter().map(|&(.., takes)| describe::percent(takes)).collect();
                let words = match grade {
                    Grade::Immune => format!("Some come immune to {name} here"),
                    _ => format!("Some take {} from {name} here", shares.join(" or ")),
                };
                let badge = skin.grade_badge_ui(ui, damage_type, grade, 14.0);
                badge.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &words));
                badge.on_hover_text(words);
            }
        });
    }
    if contents.appearances(id).iter().any(|appearance| !appearance.grades.is_empty()) {
        note_ui(ui, "Some there are immune to a type (a disc), weak to it (a triangle) or resist it (a shield).");
    }
}

fn counters_ui(ui: &mut Ui, contents: &Contents, breed: &Breed, skin: Skin<'_>) -> Option<Topic> {
    let (catalog, mut followed) = (skin.catalog, None);
    heading_ui(ui, "Answered by");
    let counters = contents.medians.counters(contents.allowed_towers(), breed, catalog);
    if counters.is_empty() {
        let of_the_level = if contents.played.is_some() { " of this level" } else { "" };
        note_ui(ui, format!("No tower{of_the_level} does well against it."));
    }
    for answer in counters {
        let words = match answer.rating {
            Rating::Good(strength) => strength.words(catalog),
            _ => format!("{} damage a second for {} gold", short(answer.rate), short(answer.price.to_f64())),
        };
        followed = row_ui(ui, Topic::Tower(answer.tower, answer.tier), &words, theme::GOOD, skin).or(followed);
    }
    let flawed = contents.allowed_towers().filter_map(|id| {
        let Rating::Poor(drawback) = contents.medians.matchup(id, TierId::FIRST, breed, catalog)?.rating else {
            return None;
        };
        Some((drawback, Topic::Tower(id, TierId::FIRST)))
    });
    let groups = grouped(flawed, |drawback| drawback.words(catalog));
    if !groups.is_empty() {
        heading_ui(ui, "Poor choices");
    }
    for (words, towers) in groups {
        followed = group_ui(ui, &words, theme::BAD, &towers, skin).or(followed);
    }
    followed
}
