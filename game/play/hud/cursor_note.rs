//! The words over the cursor: what a click there would do, or why it would not.

use egui::{Color32, Pos2, vec2};
use ninefold_content::{Effect, PowerId, Tile, TowerId};
use ninefold_sim::{Command, Holding, Refusal};
use ninefold_ui::{Skin, describe, sentence, theme};

use crate::board::centre;
use crate::play::gear::position;
use crate::play::{Hand, Play};

type Note = (String, Color32);

impl Play {
    /// The words, their colour, and the point of the board above which they go.
    pub(super) fn cursor_note(&self, skin: Skin<'_>) -> Option<(String, Color32, Pos2)> {
        let cursor = self.cursor?;
        let over_tile = centre(cursor.tile) - vec2(0.0, 0.7);
        let ((words, color), above) = match self.hand {
            Hand::Placing(tower) => (self.building_note(tower, cursor.tile, skin)?, over_tile),
            Hand::Holding(rune) => (self.rune_note(rune, cursor.tile, skin)?, over_tile),
            Hand::Aiming(power) => {
                let radius = skin.catalog.powers[power].radius.tiles() as f32;
                (self.aiming_note(power, cursor.point, skin)?, cursor.point - vec2(0.0, radius + 0.3))
            }
            Hand::Empty | Hand::Structure(_) | Hand::Enemy(_) => return None,
        };
        Some((words, color, above))
    }

    fn building_note(&self, tower: TowerId, at: Tile, skin: Skin<'_>) -> Option<Note> {
        let warning = match self.game.check(&Command::Build { tower, at }) {
            _ if self.game.structure(at).is_some() => return None,
            Err(refusal) => sentence(refusal),
            Ok(_) => self.futility(tower)?.words(skin),
        };
        Some((warning, theme::BAD))
    }

    fn aiming_note(&self, power: PowerId, point: Pos2, skin: Skin<'_>) -> Option<Note> {
        let touched = self.touched(power, point).len();
        let structures = describe::counted(touched, "structure");
        match (self.game.check(&Command::Use { power, at: position(point) }), skin.catalog.powers[power].effect) {
            (Err(Refusal::NothingThere), _) => Some(("No structure is within its reach".to_owned(), theme::BAD)),
            (Err(refusal), _) => Some((sentence(refusal), theme::BAD)),
            (Ok(_), Effect::Protect(_)) => Some((format!("Protects {structures}"), theme::GOOD)),
            (Ok(_), Effect::Hurt { .. }) => {
                (touched > 0).then(|| (format!("Hurts {touched} of your structures"), theme::BAD))
            }
        }
    }

    fn rune_note(&self, rune: Holding, at: Tile, skin: Skin<'_>) -> Option<Note> {
        let (share, damage_type) = skin.catalog.items[rune.item].rune.zip(rune.damage_type)?;
        let structure = self.game.structure(at)?;
        if let Err(refusal) = self.game.check(&Command::SetRune { rune, at }) {
            return Some((sentence(refusal), theme::BAD));
        }
        let lost = structure.attack()?.dose.map(|dose| skin.catalog.statuses[dose.status].name.to_lowercase());
        let lost = lost.map(|status| format!(", no more {status}")).unwrap_or_default();
        let name = skin.catalog.damage_types[damage_type].name.to_lowercase();
        Some((format!("For good: {name} at {} damage{lost}", describe::percent(share)), theme::ACCENT))
    }
}
