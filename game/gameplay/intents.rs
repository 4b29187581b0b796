//! What each intent does to a match.

use egui::Pos2;
use ninefold_content::{Id, PowerId, Ticks};
use ninefold_render::{enemy_at, position};
use ninefold_sim::Command;
use ninefold_sound::Cue;
use ninefold_ui::describe;
use ninefold_ui::input::{Hand, MatchIntent};

use super::source::Source;
use super::{Match, Message, ONLY_WATCHING, hand};

impl Match {
    pub(crate) fn apply(&mut self, intent: MatchIntent) {
        let world = self.source.world();
        let map = &world.level().map;
        match intent {
            MatchIntent::Command(command) => self.command(Some(command)),

            MatchIntent::Pick(hand) => self.pick(Some(hand)),
            MatchIntent::PickTower(place) => self.pick(world.level().towers.get(place).copied().map(Hand::Placing)),
            MatchIntent::PickPower(place) => {
                self.pick(Some(Hand::Aiming(PowerId::from_index(place))).filter(|&it| hand::exists(it, world)))
            }
            MatchIntent::PickNextItem => self.pick(hand::next_item(self.hand, self.news.found(), world)),
            MatchIntent::PutDown => self.hand = Hand::Empty,
            MatchIntent::Inspect(inspected) => self.inspected = Some(inspected),
            MatchIntent::Use { at, keep_in_hand } => {
                let at = at.map(|at| self.viewport.view(map).to_board(at));
                if let Some(point) = at.or(self.viewport.cursor.map(|cursor| cursor.point)) {
                    self.use_hand(point, keep_in_hand);
                }
            }
            MatchIntent::Upgrade(choice) => self.command(hand::upgrade(self.hand, choice, world)),
            MatchIntent::NextTarget => self.command(hand::next_target(self.hand, world)),
            MatchIntent::Sell => self.command(hand::sell(self.hand, world)),

            MatchIntent::Hover { at, has_moved } => self.viewport.hover(at, has_moved, map),
            MatchIntent::StepCursor { x, y } => self.viewport.step_cursor(x, y, map),
            MatchIntent::Zoom { factor, around } => self.viewport.zoom(factor, around, map),
            MatchIntent::Pan(by) => self.viewport.pan(by, map),
            MatchIntent::Ping => {
                if let (Source::Shared(team), Some(cursor)) = (&mut self.source, self.viewport.cursor) {
                    team.session.ping(position(cursor.point));
                }
            }

            MatchIntent::TogglePause => self.clock.paused ^= true,
            MatchIntent::SetSpeed(speed) => (self.clock.speed, self.clock.paused) = (speed, false),
            MatchIntent::ShiftSpeed(by) => self.clock.shift(by),
            MatchIntent::Seek(tick) => self.seek(|_| tick),
            MatchIntent::Skip { seconds } => {
                self.seek(|now| Ticks::from_raw(now.raw().saturating_add_signed(seconds * Ticks::PER_SECOND as i64)))
            }
        }
    }

    fn pick(&mut self, hand: Option<Hand>) {
        let Some(hand) = hand else { return };
        self.hand = if self.hand == hand { Hand::Empty } else { hand };
        if let Hand::Holding(holding) = hand {
            self.news.loot.forget(holding);
        }
    }

    fn seek(&mut self, from_playhead: impl FnOnce(Ticks) -> Ticks) {
        if let Source::Replay(viewer) = &mut self.source {
            viewer.seek(from_playhead(viewer.playhead()));
        }
    }

    /// The cursor shows a refusal already, so none is told.
    fn use_hand(&mut self, point: Pos2, keep_in_hand: bool) {
        match hand::use_at(self.hand, point, keep_in_hand, self.world()) {
            hand::Use::Command { command, then } => {
                if self.attempt(command) {
                    self.hand = then;
                }
            }
            hand::Use::Select(at) => self.hand = Hand::Structure(at),
            hand::Use::SelectEnemy => self.hand = enemy_at(&self.scene(), point).map_or(Hand::Empty, Hand::Enemy),
        }
    }

    /// Gives a command, and says why if it is refused.
    fn command(&mut self, command: Option<Command>) {
        let Some(command) = command else { return };
        self.news.tell_refusal(self.world().check(&command).err().map(describe::refusal));
        let calls_wave = matches!(command, Command::CallWave);
        if self.attempt(command) && calls_wave {
            self.clock.paused = false;
        }
    }

    /// Returns whether it was taken.
    fn attempt(&mut self, command: Command) -> bool {
        let is_taken = self.source.command(command, &mut self.feedback);
        if self.is_replay() {
            self.tell(Message::good(ONLY_WATCHING));
        }
        if !is_taken {
            self.sound(Cue::Refused);
        }
        is_taken
    }
}
