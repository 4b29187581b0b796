//! When the dialog of boons opens and closes by itself.

use ninefold_sound::Cue;
use ninefold_ui::input::Dialog;

use crate::gameplay::Match;

#[derive(Default)]
pub(super) struct Offers {
    /// The offer that is open, by the boons taken before it, and whether it has been shown.
    open: Option<(usize, bool)>,
    /// The player has gone from the offer to look at the waves.
    is_looking_ahead: bool,
}

impl Offers {
    /// Call it when the player turns from one dialog to another.
    pub(super) fn note_turn(&mut self, from: Option<Dialog>, to: Dialog) {
        let is_closing = from == Some(to) && self.is_looking_ahead;
        self.is_looking_ahead = to == Dialog::Waves && (from == Some(Dialog::Boons) || is_closing);
    }

    /// An offer does not break into a fight, nor into a game that goes on behind it.
    pub(super) fn follow(&mut self, game: &mut Match, dialog: &mut Option<Dialog>) {
        let world = game.world();
        let offer = (!world.offer().is_empty() && world.outcome().is_none()).then(|| world.level().boons().len());
        let is_calm = game.is_own() && !game.is_picture() && world.is_between_waves() && world.enemy_count() == 0;
        if self.open.map(|(nth, _)| nth) != offer {
            if self.open.is_some() && offer.is_none() {
                dialog.take_if(|dialog| *dialog == Dialog::Boons);
            }
            self.open = offer.map(|nth| (nth, false));
            offer.into_iter().for_each(|_| game.sound(Cue::Offer));
        }
        let is_due = is_calm && self.open.is_some_and(|(_, was_shown)| !was_shown);
        if dialog.is_none() && (std::mem::take(&mut self.is_looking_ahead) || is_due) {
            *dialog = Some(Dialog::Boons);
        }
        if let Some((_, was_shown)) = &mut self.open {
            *was_shown |= *dialog == Some(Dialog::Boons);
        }
    }
}
