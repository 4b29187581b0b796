//! The words over the cursor: what a click there would do, or why it would not.

use egui::{Color32, Pos2, vec2};
use ninefold_content::{Effect, PowerId, Tile, TowerId};
use ninefold_render::{centre, point, position};
use ninefold_sim::{Command, Holding, Refusal};
use ninefold_ui::input::Hand;
use ninefold_ui::{describe, theme};

use super::matchups;
use super::view::HudView;
use crate::gameplay::matchup::Matchup;
use crate::gameplay::{hand, hero};

type Note = (String, Color32);

/// The words, their colour, and the point of the board above which they go.
pub(super) fn cursor_note(view: HudView<'_>) -> Option<(String, Color32, Pos2)> {
    let cursor = view.game.viewport().cursor?;
    let over_tile = centre(cursor.tile) - vec2(0.0, 0.7);
    let ((words, color), above) = match view.game.hand() {
        Hand::Placing(tower) => (building_note(tower, cursor.tile, view)?, over_tile),
        Hand::Holding(rune) => (rune_note(rune, cursor.tile, view)?, over_tile),
        Hand::Aiming(power) => {
            let radius = view.skin.catalog.powers[power].radius.tiles() as f32;
            (aiming_note(power, cursor.point, view)?, cursor.point - vec2(0.0, radius + 0.3))
        }
        Hand::Hero(seat) if seat == view.world.seat() => {
            (refusal_note(Command::MoveHero { to: position(cursor.point) }, view)?, over_tile)
        }
        Hand::Rallying(at) => (refusal_note(Command::Rally { at, to: position(cursor.point) }, view)?, over_tile),
        Hand::Ability => {
            let (at, radius) = (hero::aim(cursor.point, view.world), hero::ability(view.world)?.strike.splash());
            (refusal_note(Command::UseAbility { at }, view)?, point(at) - vec2(0.0, radius.tiles() as f32 + 0.3))
        }
        Hand::Empty | Hand::Structure(_) | Hand::Enemy(_) | Hand::Hero(_) => return None,
    };
    Some((words, color, above))
}

fn building_note(tower: TowerId, at: Tile, view: HudView<'_>) -> Option<Note> {
    if view.world.structure(at).is_some() {
        return None;
    }
    refusal_note(Command::Build { tower, at }, view)
        .or_else(|| matchups::note(&Matchup::of_tower(tower, view.foes, view.world), view.skin))
}

fn refusal_note(command: Command, view: HudView<'_>) -> Option<Note> {
    view.world.check(&command).err().map(|refusal| (describe::refusal(refusal), theme::BAD))
}

fn aiming_note(power: PowerId, point: Pos2, view: HudView<'_>) -> Option<Note> {
    let touched = hand::touched(power, point, view.world).len();
    let structures = describe::counted(touched, "structure");
    match (view.world.check(&Command::Use { power, at: position(point) }), view.skin.catalog.powers[power].effect) {
        (Err(Refusal::NothingThere), _) => Some(("No structure is within its reach".to_owned(), theme::BAD)),
        (Err(refusal), _) => Some((describe::refusal(refusal), theme::BAD)),
        (Ok(_), Effect::Protect(_)) => Some((format!("Protects {structures}"), theme::GOOD)),
        (Ok(_), Effect::Hurt { .. }) => {
            (touched > 0).then(|| (format!("Hurts {touched} of your structures"), theme::BAD))
        }
    }
}

fn rune_note(rune: Holding, at: Tile, view: HudView<'_>) -> Option<Note> {
    let (share, damage_type) = view.skin.catalog.items[rune.item].rune.zip(rune.damage_type)?;
    let structure = view.world.structure(at)?;
    if let Err(refusal) = view.world.check(&Command::SetRune { rune, at }) {
        return Some((describe::refusal(refusal), theme::BAD));
    }
    let lost = structure.attack()?.dose.map(|dose| view.skin.catalog.statuses[dose.status].name.to_lowercase());
    let lost = lost.map(|status| format!(", no more {status}")).unwrap_or_default();
    let name = view.skin.catalog.damage_types[damage_type].name.to_lowercase();
    let lasts = if view.skin.catalog.items[rune.item].movable { "Deals" } else { "For good:" };
    let foes = matchups::note(&Matchup::of_type(damage_type, view.foes), view.skin);
    let foes = foes.map(|(words, _)| format!("\n{words}")).unwrap_or_default();
    Some((format!("{lasts} {name} at {} damage{lost}{foes}", describe::percent(share)), theme::ACCENT))
}
