//! The words over the cursor: what a click there would do, or why it would not.

use egui::{Color32, Pos2, vec2};
use ninefold_content::{Effect, PowerId, Tile, TowerId};
use ninefold_render::{centre, position};
use ninefold_sim::{Command, Holding, Refusal};
use ninefold_ui::input::Hand;
use ninefold_ui::{describe, theme};

use super::view::HudView;
use super::widgets::immunity_words;
use crate::gameplay::hand;
use crate::gameplay::waves::Immunity;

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
        Hand::Empty | Hand::Structure(_) | Hand::Enemy(_) => return None,
    };
    Some((words, color, above))
}

fn building_note(tower: TowerId, at: Tile, view: HudView<'_>) -> Option<Note> {
    let warning = match view.world.check(&Command::Build { tower, at }) {
        _ if view.world.structure(at).is_some() => return None,
        Err(refusal) => describe::refusal(refusal),
        Ok(_) => immunity_words(Immunity::to_tower(tower, view.foes, view.world)?, view.skin),
    };
    Some((warning, theme::BAD))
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
    Some((format!("For good: {name} at {} damage{lost}", describe::percent(share)), theme::ACCENT))
}
