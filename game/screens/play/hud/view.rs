//! All that a panel may read.

use ninefold_sim::{Foes, Seat, World};
use ninefold_ui::input::{Action, Controls};
use ninefold_ui::{Layout, Pointer, Skin};

use crate::coop;
use crate::gameplay::{Match, waves};
use crate::profile::Settings;
use crate::screens::play::coaching::Coaching;
use crate::screens::play::drawer::Drawer;
use crate::screens::play::ring::Ring;
use crate::screens::play::scoring::Scoring;
use crate::screens::play::standing::Standing;

#[derive(Clone, Copy)]
pub(in crate::screens::play) struct HudView<'a> {
    pub(crate) game: &'a Match,
    /// The match's.
    pub(crate) world: &'a World,
    /// The world's.
    pub(crate) foes: &'a Foes<'a>,
    pub(crate) skin: Skin<'a>,
    pub(crate) settings: &'a Settings,
    pub(crate) controls: &'a Controls,
    pub(in crate::screens::play) ring: &'a Ring,
    pub(in crate::screens::play) drawer: Drawer,
    pub(crate) layout: Layout,
    pub(crate) pointer: Pointer,
    pub(crate) scoring: &'a Scoring,
    pub(crate) standing: &'a Standing,
    pub(crate) coaching: &'a Coaching,
    pub(crate) is_playtest: bool,
    pub(crate) can_edit: bool,
    pub(crate) shows_timings: bool,
}

impl HudView<'_> {
    /// The name of an action's key. A compact layout has no room for it, and a finger no use.
    pub(super) fn key(self, action: Action) -> &'static str {
        if self.layout.is_compact() || self.pointer.is_finger() { "" } else { self.settings.keys.name(action) }
    }

    /// These words, and after them the action's key if that is shown.
    pub(super) fn with_key(self, words: &str, action: Action) -> String {
        match self.key(action) {
            "" => words.to_owned(),
            key => format!("{words}  ({key})"),
        }
    }

    /// From 0 to 1, so many times a second. It stands still with the game, so that the window can rest.
    pub(super) fn pulse(self, rate: f32) -> f32 {
        let is_still = self.game.clock().paused || !waves::is_fighting(self.world);
        if is_still { 0.3 } else { (self.game.news().time() * rate).fract() }
    }

    pub(super) fn player_name(self, seat: Seat) -> String {
        coop::name(self.game.team().map(|team| &team.session), seat)
    }
}
