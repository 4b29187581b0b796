//! The card of a tower on offer, and of one that stands on the board.

use egui::{Color32, RichText, Sense, Ui, vec2};
use ninefold_content::{Attack, Branch, Catalog, Factor, Gold, Level, Placement, Tier, TierId, Tile, Tower, TowerId};
use ninefold_sim::Structure;
use ninefold_ui::input::{Action, Hand};
use ninefold_ui::{Skin, describe, sentence, short, theme};

use super::boons::tower_boons_ui;
use super::matchups::matchups_ui;
use super::maze::line_help_ui;
use super::numbers::{numbers_ui, row_ui};
use super::tower_roles::{soldiers_ui, support_ui};
use super::tower_state::{ailments_ui, meters_ui};
use super::view::HudView;
use super::widgets::warning_ui;
use crate::gameplay::hand;
use crate::gameplay::matchup::Matchup;

/// As it would be on the tile that is selected, or else under the cursor.
pub(super) fn offer_ui(ui: &mut Ui, id: TowerId, site: Option<Tile>, view: HudView<'_>) {
    let tower = &view.skin.catalog.towers[id];
    let cursor = view.game.viewport().cursor.filter(|_| view.game.hand() == Hand::Placing(id));
    let footing = site.or(cursor.map(|cursor| cursor.tile)).and_then(|at| hand::footing(id, at, view.world));
    header_ui(ui, (id, TierId::FIRST), &tower.name, describe::attack_on(tower, footing), view.skin);
    ui.label(RichText::new(&tower.description).size(13.0));
    if let (Err(refusal), None) = (view.world.check_tower(id), site) {
        warning_ui(ui, &describe::refusal(refusal));
    }
    matchups_ui(ui, &Matchup::of_tower(id, footing, view.foes, view.world), view.skin);
    ui.spacing_mut().item_spacing.y = 1.0;
    tower_boons_ui(ui, id, view);
    row_ui(ui, "Price", &short(tower.levels[0].cost.to_f64()), None);
    let there = footing.map(|terrain| describe::numbers_on(tower, terrain, view.skin.catalog));
    numbers_ui(ui, &describe::tier_numbers(tower, &tower.levels[0], view.skin.catalog), there.as_deref());
    if tower.placement == Placement::Wall {
        if view.key(Action::Wall) == "`" {
            ui.label(theme::faint("The wall's key is `, at the left of 1."));
        }
        return line_help_ui(ui, "build");
    }
    row_ui(ui, "Health", &short(tower.levels[0].health.to_f64()), None);
    behaviours_ui(ui, &tower.levels[0], view.world.level());
    reactions_ui(ui, id, view.skin);
}

/// Each number is followed by what it would be at the `pointed` tier, or at the next if there is no choice.
pub(super) fn structure_ui(ui: &mut Ui, at: Tile, pointed: Option<TierId>, view: HudView<'_>) {
    let Some(structure) = view.world.structure(at) else { return };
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

    soldiers_ui(ui, structure, view);
    if let Some(attack) = attack {
        matchups_ui(ui, &Matchup::of_type(attack.damage_type, view.foes), view.skin);
    }

    ui.spacing_mut().item_spacing.y = 1.0;
    let upgrades: Vec<_> = tower.upgrades(structure.tier).collect();
    let next = pointed.or(upgrades.first().copied().filter(|_| upgrades.len() == 1));
    let next = next.map(|tier| describe::structure_numbers(structure, tier, view.skin.catalog));
    ailments_ui(ui, structure, view.skin);
    support_ui(ui, structure, view);
    tower_boons_ui(ui, structure.tower, view);
    numbers_ui(ui, &describe::structure_numbers(structure, structure.tier, view.skin.catalog), next.as_deref());
    if hand::aims(structure, view.skin.catalog) {
        row_ui(ui, "Aims at", &sentence(structure.targeting), None);
    }
    if view.game.is_replay() {
        prices_ui(ui, structure, &upgrades, view);
    }
    if attack.is_some() {
        row_ui(ui, "Dealt", &short(structure.dealt.to_f64()), None);
        row_ui(ui, "Kills", &short(structure.kills as f64), None);
    }
    behaviours_ui(ui, stats, view.world.level());
}

/// A replay has no ring to show them.
fn prices_ui(ui: &mut Ui, structure: &Structure, upgrades: &[TierId], view: HudView<'_>) {
    let tower = &view.skin.catalog.towers[structure.tower];
    for (to, tier) in upgrades.iter().filter_map(|&to| Some((to, tower.tier(to)?))) {
        row_ui(
            ui,
            branch(tower, to).map_or("Upgrade", |it| &it.name),
            &format!("{} gold", short(tier.cost.to_f64())),
            None,
        );
    }
    if view.world.level().selling && tower.placement != Placement::Blocker {
        row_ui(ui, "Sells for", &format!("{} gold", short(view.world.refund(structure).to_f64())), None);
    }
}

pub(super) fn branch(tower: &Tower, tier: TierId) -> Option<&Branch> {
    if let TierId::Branch(branch) = tier { tower.branches.get(branch as usize) } else { None }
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
        let (rect, _) = ui.allocate_exact_size(vec2(50.0, 54.0), Sense::hover());
        skin.paint_tower(ui.painter(), rect, tower, tier, Color32::WHITE);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.label(theme::bold(title, 17.0));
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
