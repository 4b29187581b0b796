//! The card of a tower on offer, and of one that stands on the board.

use egui::{Button, Color32, RichText, Sense, Ui, Vec2, vec2};
use ninefold_content::{Attack, Catalog, Placement, Targeting, TierId, Tile, TowerId};
use ninefold_sim::{Command, Structure};
use ninefold_ui::{Skin, describe, icon, sentence, short, theme};

use super::numbers::{numbers_ui, row_ui, standing_tier};
use super::tower_state::{ailments_ui, meters_ui};
use super::widgets::{warning_ui, wide};
use crate::play::controls::UPGRADES;
use crate::play::sights::Futility;
use crate::play::{Glance, Play};
use crate::profile::Action;

impl Futility {
    pub(super) fn words(self, skin: Skin<'_>) -> String {
        let who = if self.is_total { "All" } else { "Part" };
        format!(
            "{who} of wave {} is immune to {}",
            self.wave,
            skin.catalog.damage_types[self.damage_type].name.to_lowercase()
        )
    }
}

impl Play {
    pub(super) fn offer_ui(&self, ui: &mut Ui, id: TowerId, skin: Skin<'_>) {
        let tower = &skin.catalog.towers[id];
        header_ui(ui, (id, TierId::FIRST), &tower.name, tower.levels[0].attack, skin);
        ui.label(RichText::new(&tower.description).size(13.0));
        let refusal = self.game.check_tower(id).err().map(sentence);
        for warning in refusal.into_iter().chain(self.futility(id).map(|futility| futility.words(skin))) {
            warning_ui(ui, &warning);
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        row_ui(ui, "Price", &short(tower.levels[0].cost.to_f64()), None);
        numbers_ui(ui, tower, &tower.levels[0], None, skin.catalog);
        row_ui(ui, "Health", &short(tower.levels[0].health.to_f64()), None);
        reactions_ui(ui, id, skin);
    }

    pub(super) fn structure_ui(&mut self, ui: &mut Ui, at: Tile, skin: Skin<'_>) -> Option<Glance> {
        let structure = self.game.structure(at)?.clone();
        let tower = &skin.catalog.towers[structure.tower];
        let stats = standing_tier(&structure, structure.tier, skin.catalog)?;
        header_ui(ui, (structure.tower, structure.tier), &title(&structure, skin.catalog), stats.attack, skin);
        if self.game.is_shared() && structure.owner != self.game.seat() {
            ui.label(
                theme::bold(format!("Built by {}", self.player(structure.owner)), 13.0)
                    .color(theme::SEATS[structure.owner.index()]),
            );
        }
        meters_ui(ui, &structure, self.game.now(), skin.catalog);

        // The buttons stand above the numbers, whose rows come and go as the pointer moves between branches.
        let upgrades: Vec<_> = tower.upgrades(structure.tier).collect();
        let hovered = self.upgrades_ui(ui, &structure, &upgrades, skin);
        if stats.attack.is_some_and(|attack| attack.mechanism.aims()) {
            self.targeting_ui(ui, &structure);
        }
        let sell = match tower.placement {
            Placement::Blocker => "Sell".to_owned(),
            _ => format!("Sell for {}", short(self.game.refund(&structure).to_f64())),
        };
        if self.command_ui(ui, wide(ui, Button::new(sell), self.key(Action::Sell)), &Command::Sell { at }).clicked() {
            self.command(Command::Sell { at });
        }

        ui.spacing_mut().item_spacing.y = 1.0;
        let next = hovered.or(upgrades.first().copied().filter(|_| upgrades.len() == 1));
        let next = next.and_then(|tier| standing_tier(&structure, tier, skin.catalog));
        ailments_ui(ui, &structure, skin);
        numbers_ui(ui, tower, &stats, next.as_ref(), skin.catalog);
        if stats.attack.is_some() {
            row_ui(ui, "Dealt", &short(structure.dealt.to_f64()), None);
            row_ui(ui, "Kills", &short(structure.kills as f64), None);
        }
        hovered.map(Glance::Upgrade)
    }

    /// Returns the upgrade that the pointer is on.
    fn upgrades_ui(
        &mut self,
        ui: &mut Ui,
        structure: &Structure,
        upgrades: &[TierId],
        skin: Skin<'_>,
    ) -> Option<TierId> {
        let tower = &skin.catalog.towers[structure.tower];
        let mut hovered = None;
        for (i, &to) in upgrades.iter().enumerate() {
            let branch = if let TierId::Branch(branch) = to { tower.branches.get(branch as usize) } else { None };
            let (name, cost) = (branch.map_or("Upgrade", |branch| &branch.name), tower.tier(to)?.cost);
            let label = theme::bold(format!("{} {name} for {}", icon::ARROW_FAT_UP, short(cost.to_f64())), 13.5)
                .color(theme::ACCENT);
            let command = Command::Upgrade { at: structure.at, to };
            let response = self.command_ui(
                ui,
                wide(ui, Button::new(label), UPGRADES.get(i).map_or("", |&it| self.key(it))),
                &command,
            );
            if response.contains_pointer() || response.has_focus() {
                hovered = Some(to);
            }
            if let Some(branch) = branch {
                ui.add_space(-4.0);
                ui.label(theme::faint(&branch.description).size(11.5));
            }
            if response.clicked() {
                self.command(command);
            }
        }
        hovered
    }

    fn targeting_ui(&mut self, ui: &mut Ui, structure: &Structure) {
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
                    _ => "the one that its hits hurt most",
                };
                if ui
                    .add_sized(size, button)
                    .on_hover_text(format!("Aim at {tip}  ({})", self.key(Action::Target)))
                    .clicked()
                {
                    self.command(Command::Retarget { at: structure.at, targeting });
                }
            }
        });
    }
}

pub(super) fn title(structure: &Structure, catalog: &Catalog) -> String {
    let tower = &catalog.towers[structure.tower];
    match structure.tier {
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
