//! The card of a tower on offer, and of one that stands on the board.

use egui::{Button, Color32, RichText, Sense, Ui, Vec2, vec2};
use ninefold_content::{Attack, Catalog, Factor, Gold, Level, Placement, Targeting, Tier, TierId, Tile, TowerId};
use ninefold_sim::{Command, Structure};
use ninefold_ui::input::{Action, Hand, Inspected, Intent, MatchIntent, UPGRADE_ACTIONS};
use ninefold_ui::{Skin, describe, icon, sentence, short, theme};

use super::boons::tower_boons_ui;
use super::matchups::matchups_ui;
use super::maze::line_help_ui;
use super::numbers::{numbers_ui, row_ui};
use super::tower_roles::{soldiers_ui, support_ui};
use super::tower_state::{ailments_ui, meters_ui};
use super::view::HudView;
use super::widgets::{command_ui, order_ui, warning_ui, wide};
use crate::gameplay::hand;
use crate::gameplay::matchup::Matchup;

pub(super) fn offer_ui(ui: &mut Ui, id: TowerId, view: HudView<'_>) {
    let tower = &view.skin.catalog.towers[id];
    let cursor = view.game.viewport().cursor.filter(|_| view.game.hand() == Hand::Placing(id));
    let footing = cursor.and_then(|cursor| hand::footing(id, cursor.tile, view.world));
    header_ui(ui, (id, TierId::FIRST), &tower.name, describe::attack_on(tower, footing), view.skin);
    ui.label(RichText::new(&tower.description).size(13.0));
    if let Err(refusal) = view.world.check_tower(id) {
        warning_ui(ui, &describe::refusal(refusal));
    }
    matchups_ui(ui, &Matchup::of_tower(id, footing, view.foes, view.world), view.skin);
    ui.spacing_mut().item_spacing.y = 1.0;
    tower_boons_ui(ui, id, view);
    row_ui(ui, "Price", &short(tower.levels[0].cost.to_f64()), None);
    let there = footing.map(|terrain| describe::numbers_on(tower, terrain, view.skin.catalog));
    numbers_ui(ui, &describe::tier_numbers(tower, &tower.levels[0], view.skin.catalog), there.as_deref());
    if tower.placement == Placement::Wall {
        return line_help_ui(ui, "build");
    }
    row_ui(ui, "Health", &short(tower.levels[0].health.to_f64()), None);
    behaviours_ui(ui, &tower.levels[0], view.world.level());
    reactions_ui(ui, id, view.skin);
}

pub(super) fn structure_ui(ui: &mut Ui, at: Tile, view: HudView<'_>) -> Vec<Intent> {
    let Some(structure) = view.world.structure(at) else { return Vec::new() };
    let tower = &view.skin.catalog.towers[structure.tower];
    let (stats, attack) = (structure.stats(view.skin.catalog), structure.attack());
    header_ui(ui, (structure.tower, structure.tier), &title(structure, view.skin.catalog), attack, view.skin);
    if view.world.is_shared() && structure.owner != view.world.seat() {
        ui.label(
            theme::bold(format!("Built by {}", view.player_name(structure.owner)), 13.0)
                .color(theme::SEATS[structure.owner.index()]),
        );
    }
    if structure.is_wall {
        ui.label(RichText::new(&tower.description).size(13.0));
    } else {
        meters_ui(ui, structure, view.world.now(), view.skin.catalog);
    }

    let mut intents = Vec::from_iter(soldiers_ui(ui, structure, view));
    intents.extend(rune_ui(ui, structure, view));

    // The buttons stand above the numbers, whose rows come and go as the pointer moves between branches.
    let upgrades: Vec<_> = tower.upgrades(structure.tier).collect();
    let (hovered, bought) = upgrades_ui(ui, structure, &upgrades, view);
    intents.extend(bought);
    if stats.squad.is_none() && attack.is_some_and(|attack| attack.mechanism.aims()) {
        intents.extend(targeting_ui(ui, structure, view));
    }
    let sell = match tower.placement {
        _ if !view.world.level().selling => "No selling".to_owned(),
        Placement::Blocker => "Sell".to_owned(),
        _ => format!("Sell for {}", short(view.world.refund(structure).to_f64())),
    };
    let (button, sold) =
        command_ui(ui, wide(ui, Button::new(sell), view.key(Action::Sell)), Command::Sell { at }, view);
    intents.extend(sold);
    intents
        .extend((view.world.level().map.open && view.controls.is_looking_at(&button)).then(|| Inspected::Sale.into()));

    ui.spacing_mut().item_spacing.y = 1.0;
    let next = hovered.or(upgrades.first().copied().filter(|_| upgrades.len() == 1));
    let next = next.map(|tier| describe::structure_numbers(structure, tier, view.skin.catalog));
    ailments_ui(ui, structure, view.skin);
    support_ui(ui, structure, view);
    tower_boons_ui(ui, structure.tower, view);
    numbers_ui(ui, &describe::structure_numbers(structure, structure.tier, view.skin.catalog), next.as_deref());
    if let Some(attack) = attack {
        row_ui(ui, "Dealt", &short(structure.dealt.to_f64()), None);
        row_ui(ui, "Kills", &short(structure.kills as f64), None);
        matchups_ui(ui, &Matchup::of_type(attack.damage_type, view.foes), view.skin);
    }
    behaviours_ui(ui, stats, view.world.level());
    intents.extend(hovered.map(|tier| Inspected::Upgrade(tier).into()));
    intents
}

fn rune_ui(ui: &mut Ui, structure: &Structure, view: HudView<'_>) -> Option<Intent> {
    structure.rune?.holding()?;
    let button = wide(ui, Button::new(format!("{} Take the rune out", icon::DIAMOND)), view.key(Action::TakeRune));
    let refusal = view.world.check(&Command::TakeRune { at: structure.at }).err();
    order_ui(ui, button, refusal, MatchIntent::TakeRune.into(), view).1
}

fn behaviours_ui(ui: &mut Ui, tier: &Tier, level: &Level) {
    for words in describe::tier_behaviours(tier, level.catalog()) {
        ui.add_space(5.0);
        ui.label(theme::faint(words));
    }
    let earns = tier.income > Gold::ZERO || tier.aura.is_some_and(|aura| aura.bounty > Factor::ZERO);
    if earns && level.earnings != Factor::ONE {
        warning_ui(ui, &describe::earnings(level.earnings));
    }
}

/// Returns the upgrade that the pointer is on, and the intent to buy one.
fn upgrades_ui(
    ui: &mut Ui,
    structure: &Structure,
    upgrades: &[TierId],
    view: HudView<'_>,
) -> (Option<TierId>, Option<Intent>) {
    let tower = &view.skin.catalog.towers[structure.tower];
    let (mut hovered, mut bought) = (None, None);
    for (i, &to) in upgrades.iter().enumerate() {
        let branch = if let TierId::Branch(branch) = to { tower.branches.get(branch as usize) } else { None };
        let Some(cost) = tower.tier(to).map(|tier| tier.cost) else { continue };
        let name = branch.map_or("Upgrade", |branch| &branch.name);
        let label = theme::bold(format!("{} {name} for {}", icon::ARROW_FAT_UP, short(cost.to_f64())), 13.5)
            .color(theme::ACCENT);
        let command = Command::Upgrade { at: structure.at, to };
        let (response, clicked) = command_ui(
            ui,
            wide(ui, Button::new(label), UPGRADE_ACTIONS.get(i).map_or("", |&it| view.key(it))),
            command,
            view,
        );
        if response.contains_pointer() || response.has_focus() {
            hovered = Some(to);
        }
        if let Some(branch) = branch {
            ui.add_space(-4.0);
            ui.label(theme::faint(&branch.description).size(11.5));
        }
        bought = clicked.or(bought);
    }
    (hovered, bought)
}

fn targeting_ui(ui: &mut Ui, structure: &Structure, view: HudView<'_>) -> Option<Intent> {
    let mut chosen = None;
    ui.label(theme::caption("Aims at"));
    ui.add_space(-3.0);
    let size = vec2(((ui.available_width() - 4.0) / 3.0).floor(), 20.0);
    ui.horizontal_wrapped(|ui| {
        let spacing = ui.spacing_mut();
        (spacing.item_spacing, spacing.button_padding, spacing.interact_size.y) =
            (Vec2::splat(2.0), Vec2::splat(1.0), size.y);
        for (name, targeting) in Targeting::NAMES {
            let button = theme::switch(RichText::new(sentence(name)).size(12.0), structure.targeting == targeting);
            let tip = match targeting {
                Targeting::First => "the nearest to the keep",
                Targeting::Last => "the farthest from the keep",
                Targeting::Strong => "the one with the most health",
                Targeting::Weak => "the one with the least health",
                Targeting::Close => "the nearest to the tower",
                Targeting::Vulnerable => "the one that its hits hurt most",
            };
            if ui
                .add_sized(size, button)
                .on_hover_text(format!("Aim at {tip}  ({})", view.key(Action::Target)))
                .clicked()
            {
                chosen = Some(Command::Retarget { at: structure.at, targeting }.into());
            }
        }
    });
    chosen
}

pub(super) fn title(structure: &Structure, catalog: &Catalog) -> String {
    let tower = &catalog.towers[structure.tower];
    match structure.tier {
        TierId::FIRST if structure.is_wall => tower.name.clone(),
        TierId::Level(level) => format!("{}, level {}", tower.name, level + 1),
        TierId::Branch(branch) => tower.branches[branch as usize].name.clone(),
    }
}

fn header_ui(ui: &mut Ui, (tower, tier): (TowerId, TierId), title: &str, attack: Option<Attack>, skin: Skin<'_>) {
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(42.0), Sense::hover());
        skin.paint_tower(ui.painter(), rect, tower, tier, Color32::WHITE);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.label(theme::bold(title, 15.5));
            if let Some(attack) = attack {
                let name = &skin.catalog.damage_types[attack.damage_type].name;
                skin.typed_ui(
                    ui,
                    attack.damage_type,
                    &format!("{name}{}", if attack.air { "" } else { ", ground only" }),
                );
            }
        });
    });
}

fn reactions_ui(ui: &mut Ui, tower: TowerId, skin: Skin<'_>) {
    let catalog = skin.catalog;
    let Some(attack) = catalog.towers[tower].levels[0].attack else { return };
    for reaction in describe::reactions_of(attack, catalog) {
        ui.add_space(5.0);
        ui.label(theme::faint(format!("{}: {}", reaction.name, describe::reaction(reaction, catalog))));
    }
}
