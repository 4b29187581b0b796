//! What each intent does to a match.

use egui::Pos2;
use ninefold_content::{Id, PowerId, Ticks};
use ninefold_render::{position, tile};
use ninefold_sim::{Command, Rune};
use ninefold_sound::Cue;
use ninefold_ui::describe;
use ninefold_ui::input::{Hand, MatchIntent};

use super::source::Source;
use super::{Match, Message, ONLY_WATCHING, hand, hero, sites};

impl Match {
    pub(crate) fn apply(&mut self, intent: MatchIntent) {
        let world = self.source.world();
        let map = &world.level().map;
        match intent {
            MatchIntent::Command(command) => self.command(Some(command)),

            MatchIntent::Pick(hand) => self.pick(Some(hand)),
            MatchIntent::PickTower(place) => {
                let tower = world.level().towers_but_walls().nth(place);
                self.pick(tower.map(Hand::Placing));
            }
            MatchIntent::PickWall => self.pick(world.level().wall().map(Hand::Placing)),
            MatchIntent::PickPower(place) => {
                self.pick(Some(Hand::Aiming(PowerId::from_index(place))).filter(|&it| hand::exists(it, world)))
            }
            MatchIntent::PickNextItem => self.pick(hand::next_item(self.hand, self.news.found(), world)),
            MatchIntent::PickNextTower(by) => self.pick(hand::next_tower(self.hand, by, world)),
            MatchIntent::PickHero => self.pick(hero::id(world).map(|_| Hand::Hero(world.seat()))),
            MatchIntent::PickRally => self.pick_rally(),
            MatchIntent::PutDown if self.line.is_some() => (self.line, self.shown_for) = (None, None),
            MatchIntent::PutDown => self.hand = Hand::Empty,
            MatchIntent::Inspect(inspected) => self.inspected = Some(inspected),
            MatchIntent::Use { at, keep_in_hand } => {
                if let Some(point) = self.viewport.point(at, map) {
                    self.use_hand(point, at.is_none(), keep_in_hand);
                }
            }
            MatchIntent::Drag(drag) => self.drag(drag),
            MatchIntent::Tap(at) => self.tap(at),
            MatchIntent::Look(at) => self.look(at),
            MatchIntent::Lift => self.lift(),
            MatchIntent::Confirm => self.confirm(),
            MatchIntent::Upgrade(choice) => self.command(hand::upgrade(self.hand, choice, world)),
            MatchIntent::NextTarget => self.command(hand::next_target(self.hand, world)),
            MatchIntent::Sell => match self.hand {
                Hand::Razing => self.pick(world.level().wall().map(Hand::Placing)),
                Hand::Empty | Hand::Placing(_) | Hand::Site(_) => self.pick(world.level().wall().map(|_| Hand::Razing)),
                _ => self.command(hand::sell(self.hand, world)),
            },
            MatchIntent::TakeRune => self.take_rune(),

            MatchIntent::SendHero(at) => {
                let to = hero::id(world).and(self.viewport.point(at, map));
                self.command(to.map(|to| Command::MoveHero { to: position(to) }));
            }
            MatchIntent::PutDownOrSendHero(at) => {
                let sends = !self.hand.is_tool() && !self.is_replay() && hero::id(world).is_some();
                self.apply(if sends { MatchIntent::SendHero(Some(at)) } else { MatchIntent::PutDown });
            }
            // Shift is also held to build several, and the cursor must move then.
            MatchIntent::Dodge { x, y } => match hero::dodge(x, y, world).filter(|_| !self.hand.is_tool()) {
                None => self.viewport.step_cursor(x, y, map),
                dodge => self.command(dodge),
            },
            MatchIntent::Ability => match hero::ability(world).map(|ability| ability.is_aimed()) {
                Some(true) => self.pick(Some(Hand::Ability)),
                Some(false) => self.command(Some(Command::UseAbility { at: position(Pos2::ZERO) })),
                None => {}
            },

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
        self.follow_cursor();
    }

    fn pick(&mut self, hand: Option<Hand>) {
        let Some(hand) = hand else { return };
        self.hand = if self.hand == hand { Hand::Empty } else { hand };
        (self.line, self.shown_for) = (None, None);
        if let Hand::Holding(holding) = hand {
            self.news.loot.forget(holding);
        }
        let world = self.source.world();
        let start = match self.hand {
            // A phone shows only a part of the map, which is where the player wants the hero.
            Hand::Hero(_) if self.viewport.layout.is_compact() => None,
            Hand::Hero(_) | Hand::Ability => hero::tile(world),
            Hand::Rallying(at) => world.structure(at).and_then(|structure| structure.rally).map(|rally| rally.tile()),
            _ => None,
        };
        start.into_iter().for_each(|tile| self.viewport.offer_cursor(tile, &world.level().map));
    }

    fn pick_rally(&mut self) {
        let Some(structure) = hand::structure(self.hand, self.world()) else { return };
        match (hand::rally_refusal(structure, self.world()), structure.at) {
            (Some(refusal), _) => self.news.tell_refusal(Some(describe::refusal(refusal))),
            (None, at) if self.hand == Hand::Rallying(at) => self.hand = Hand::Structure(at),
            (None, at) => self.pick(Some(Hand::Rallying(at))),
        }
    }

    fn take_rune(&mut self) {
        let Some(structure) = hand::structure(self.hand, self.world()) else { return };
        let (at, rune) = (structure.at, structure.rune.and_then(Rune::holding));
        let is_possible = !self.is_replay() && self.world().check(&Command::TakeRune { at }).is_ok();
        self.command(Some(Command::TakeRune { at }));
        self.pick(rune.filter(|_| is_possible).map(Hand::Holding));
    }

    fn seek(&mut self, from_playhead: impl FnOnce(Ticks) -> Ticks) {
        if let Source::Replay(viewer) = &mut self.source {
            viewer.seek(from_playhead(viewer.playhead()));
        }
    }

    /// The cursor shows a refusal already, so none is told.
    pub(super) fn use_hand(&mut self, point: Pos2, by_keys: bool, keep_in_hand: bool) {
        if self.draws_lines() {
            return self.mark(tile(point), keep_in_hand);
        }
        match hand::use_at(self.hand, point, keep_in_hand, self.world()) {
            hand::Use::Command { command, then } => {
                if self.attempt(command) {
                    self.hand = then;
                }
            }
            hand::Use::Select => self.select(point, by_keys),
        }
    }

    /// Nearly every tile has a ring or a card, so while something is selected a click on the ground only lets that go.
    fn select(&mut self, point: Pos2, by_keys: bool) {
        let (found, at) = (hand::selection_at(point, by_keys, &self.scene()), tile(point));
        let is_ground = matches!(found, Hand::Empty | Hand::Terrain(_));

        self.hand = match found {
            _ if !is_ground => found,
            _ if !by_keys && self.hand != Hand::Empty => Hand::Empty,
            _ if !self.is_replay() && !sites::towers(at, self.world()).is_empty() => Hand::Site(at),
            _ => found,
        };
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
    pub(super) fn attempt(&mut self, command: Command) -> bool {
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
