//! The head of the card beside a ring: what the choice that is pointed at would do, or why it cannot.

use egui::{RichText, Ui};
use ninefold_content::{Placement, Targeting, Tile};
use ninefold_ui::{describe, short, theme};

use super::cursor_note::refusal_words;
use super::maze::route_changes;
use super::shop;
use super::tower_card::branch;
use super::view::HudView;
use super::widgets::warning_ui;
use crate::gameplay::hand;
use crate::screens::play::ring::{Choice, Offer};

pub(super) fn choice_ui(ui: &mut Ui, pointed: Option<Offer>, at: Tile, view: HudView<'_>) {
    let top = ui.cursor().top();
    if let Some((title, more)) = pointed.and_then(|(choice, _)| words(choice, at, view)) {
        ui.label(theme::bold(title, 15.0).color(theme::ACCENT));
        more.into_iter().for_each(|words| _ = ui.label(RichText::new(words).size(13.0)));
    }
    if let Some((_, Some(refusal))) = pointed {
        warning_ui(ui, &refusal_words(refusal, view));
    }
    let gifts = pointed.and_then(|(choice, _)| gifts(choice, at, view)).map(|words| (words, theme::GOOD));
    let routes = view.game.proposal().map(|proposal| route_changes(proposal, view.world)).unwrap_or_default();
    for (words, color) in gifts.into_iter().chain(routes) {
        ui.label(RichText::new(words).size(13.0).color(color));
    }
    let kinds =
        shop::kinds_note(view).filter(|_| view.layout.is_compact() && matches!(pointed, Some((Choice::Build(_), _))));
    kinds
        .into_iter()
        .for_each(|(words, _)| _ = ui.label(RichText::new(format!("You own {words}")).size(13.0).color(theme::ACCENT)));
    if ui.cursor().top() > top {
        let (_, rule) = ui.allocate_space(egui::vec2(ui.available_width(), 6.0));
        theme::paint_rule(ui.painter(), rule);
    }
}

/// What the ground gives a tower that attacks.
fn gifts(choice: Choice, at: Tile, view: HudView<'_>) -> Option<String> {
    let (Choice::Build(tower), catalog) = (choice, view.skin.catalog) else { return None };
    let terrain = describe::attack_on(&catalog.towers[tower], None).and(hand::footing(tower, at, view.world))?;
    Some(format!("{}: {}", terrain.name, describe::terrain_gifts(terrain, catalog)?))
}

/// A title, and perhaps a sentence. A new tower's own card says it all.
fn words(choice: Choice, at: Tile, view: HudView<'_>) -> Option<(String, Option<String>)> {
    let (world, structure) = (view.world, view.world.structure(at));
    let tower = structure.map(|it| &view.skin.catalog.towers[it.tower]);
    Some(match choice {
        Choice::Build(_) | Choice::More => return None,
        Choice::Upgrade(_, tier) => {
            let (branch, cost) = (branch(tower?, tier), short(tower?.tier(tier)?.cost.to_f64()));
            (format!("{} for {cost}", branch.map_or("Upgrade", |it| &it.name)), branch.map(|it| it.description.clone()))
        }
        Choice::Targeting => ("Choose whom it aims at".to_owned(), Some(format!("Now {}.", aim(structure?.targeting)))),
        Choice::Aim(targeting) => (format!("Aim at {}", aim(targeting)), None),
        Choice::Rally => ("Move the rally point".to_owned(), None),
        Choice::TakeRune => ("Take the rune out".to_owned(), None),
        Choice::Sell if !world.level().selling => ("No selling".to_owned(), None),
        Choice::Sell if tower?.placement == Placement::Blocker => ("Sell".to_owned(), None),
        Choice::Sell => (
            format!("Sell for {}", short(world.refund(structure?).to_f64())),
            view.ring.asks_to_sell().then(|| "Press it again to sell.".to_owned()),
        ),
        Choice::Clear => (format!("Clear for {}", short(world.terrain(at)?.clear?.to_f64())), None),
    })
}

fn aim(targeting: Targeting) -> &'static str {
    match targeting {
        Targeting::First => "the nearest to the keep",
        Targeting::Last => "the farthest from the keep",
        Targeting::Strong => "the one with the most health",
        Targeting::Weak => "the one with the least health",
        Targeting::Close => "the nearest to the tower",
        Targeting::Vulnerable => "the one that its hits hurt most",
    }
}
