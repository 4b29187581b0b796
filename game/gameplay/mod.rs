//! A match: one world being played or watched, with its clock, its camera and what the player has in hand.
//!
//! It takes intents, and knows no key, panel, file or screen.

mod clock;
mod drawing;
mod feedback;
mod fingers;
pub(crate) mod hand;
pub(crate) mod hero;
mod intents;
mod line;
pub(crate) mod matchup;
mod news;
pub(crate) mod openings;
pub(crate) mod outlook;
mod proposal;
pub(crate) mod sites;
mod source;
mod team;
#[cfg(test)]
mod tests;
pub(crate) mod threat;
mod viewer;
mod viewport;
pub(crate) mod waves;

use std::sync::Arc;

use clock::Clock;

use feedback::Feedback;
use line::Line;
pub(crate) use news::{Message, News};
use ninefold_balance::{Advice, Player};
use ninefold_content::{Ticks, Tile, TowerId};
use ninefold_net::{Notice, Session};
use ninefold_render::Scene;
use ninefold_sim::{Command, World};
use ninefold_sound::{Cue, Cues, Mood};
use ninefold_ui::input::{Hand, Inspected};
use ninefold_ui::{Layout, Room};
use proposal::Grounds;
pub(crate) use proposal::{Proposal, Work};
use source::Source;
pub(crate) use team::{PING_SECONDS, Team};
pub(crate) use viewer::{ONLY_WATCHING, Viewer};
pub(crate) use viewport::{Cursor, Viewport};

use crate::coop;

pub(crate) struct Match {
    source: Source,
    clock: Clock,
    viewport: Viewport,
    hand: Hand,
    line: Option<Line>,
    /// What was in hand when a finger put the cursor where it is.
    shown_for: Option<Hand>,
    inspected: Option<Inspected>,
    proposal: Option<(Grounds, Arc<Proposal>)>,
    feedback: Feedback,
    news: News,
}

/// Beginning one.
impl Match {
    fn new(source: Source) -> Self {
        Self {
            news: News::since(source.world()),
            source,
            clock: Clock::default(),
            viewport: Viewport::default(),
            hand: Hand::Empty,
            line: None,
            shown_for: None,
            inspected: None,
            proposal: None,
            feedback: Feedback::default(),
        }
    }

    /// The player's own game, which is recorded.
    pub(crate) fn own(mut world: World) -> Self {
        world.record();
        Self::new(Source::Own(Box::new(world)))
    }

    /// A stored game, paused. One that was shared is now played alone.
    pub(crate) fn resumed(mut world: World) -> Self {
        let was_shared = world.is_shared() && world.apply(Command::Disband, &mut ()).is_ok();
        let mut resumed = Self::own(world);
        resumed.pause();
        if was_shared {
            resumed.tell(Message::good("You now have every player's gold and towers."));
        }
        resumed
    }

    pub(crate) fn replay(world: World) -> Self {
        Self::new(Source::Replay(Box::new(Viewer::new(world))))
    }

    /// The coach's mended game, from just before it parts from the player's. Nothing, if the advice has none.
    pub(crate) fn advised(advice: &Advice) -> Option<Self> {
        Some(Self::new(Source::Replay(Box::new(Viewer::advised(advice)?))))
    }

    /// Nothing, if the session has no world yet.
    pub(crate) fn shared(session: Session) -> Option<Self> {
        let mut shared = Self::new(Source::Shared(Box::new(Team::new(session)?)));
        shared.follow_team();
        Some(shared)
    }

    /// A game stopped at one tick, with the effects that would be in the air. Only [`Self::roll`] moves it.
    pub(crate) fn picture(mut player: Player, tick: Ticks) -> Self {
        player.run((tick - Ticks::SECOND.times(15)).raw(), u32::MAX);
        let (left, mut picture) = (tick - player.world().now(), Self::new(Source::Picture(Box::new(player))));
        picture.roll(left);
        picture
    }

    /// With the camera where it is in another match.
    pub(crate) fn seen_as(self, other: &Self) -> Self {
        Self { viewport: other.viewport.without_cursor(), ..self }
    }

    /// Goes on in another world, at the same speed and with the same camera.
    pub(crate) fn continued_in(&self, world: World) -> Self {
        Self { clock: self.clock.clone(), ..Self::own(world).seen_as(self) }
    }
}

/// Reading it.
impl Match {
    pub(crate) fn world(&self) -> &World {
        self.source.world()
    }

    /// Whether it is neither a replay nor shared.
    pub(crate) fn is_own(&self) -> bool {
        matches!(self.source, Source::Own(_) | Source::Picture(_))
    }

    /// Whether the game was won by a boss's death that is still being shown. The result waits for that.
    pub(crate) fn is_boss_falling(&self) -> bool {
        self.feedback.boss_fall > 0.0
            && self.world().outcome() == Some(ninefold_sim::Outcome::Won)
            && !self.is_picture()
    }

    pub(crate) fn is_picture(&self) -> bool {
        matches!(self.source, Source::Picture(_))
    }

    pub(crate) fn is_replay(&self) -> bool {
        self.viewer().is_some()
    }

    pub(crate) fn viewer(&self) -> Option<&Viewer> {
        if let Source::Replay(viewer) = &self.source { Some(viewer) } else { None }
    }

    pub(crate) fn team(&self) -> Option<&Team> {
        if let Source::Shared(team) = &self.source { Some(team) } else { None }
    }

    pub(crate) fn can_rewind(&self) -> bool {
        self.is_own() && self.world().wave_starts().next().is_some()
    }

    pub(crate) fn clock(&self) -> &Clock {
        &self.clock
    }

    pub(crate) fn viewport(&self) -> &Viewport {
        &self.viewport
    }

    pub(crate) fn hand(&self) -> Hand {
        self.hand
    }

    pub(crate) fn inspected(&self) -> Option<&Inspected> {
        self.inspected.as_ref()
    }

    /// What the card describes: what is being inspected, or else what is in hand.
    pub(crate) fn card(&self) -> Hand {
        match self.inspected {
            Some(Inspected::Card(card)) if hand::exists(card, self.world()) => card,
            _ => self.hand,
        }
    }

    /// The tower that is being inspected, and the selected tile that it would stand on.
    pub(crate) fn previewed(&self) -> Option<(TowerId, Tile)> {
        let (Hand::Site(at) | Hand::Structure(at)) = self.hand else { return None };
        let Some(Inspected::Card(Hand::Placing(tower))) = self.inspected else { return None };
        hand::has_room(tower, at, self.world()).then_some((tower, at))
    }

    pub(crate) fn news(&self) -> &News {
        &self.news
    }

    /// The board, with no overlay.
    pub(crate) fn scene(&self) -> Scene<'_> {
        let (world, effects) = (self.world(), &self.feedback.effects);
        Scene {
            view: self.viewport.view(&world.level().map),
            tick_share: self.team().map_or(self.clock.tick_share(), |team| team.session.tick_share()),
            effects: Some(effects),
            shake: if self.is_picture() { egui::Vec2::ZERO } else { effects.shake() },
            ..Scene::plain(world, self.viewport.room.window)
        }
    }

    pub(crate) fn mood(&self) -> Mood {
        let world = self.world();
        if world.outcome().is_some() || !waves::is_fighting(world) {
            Mood::Calm
        } else if world.bosses().next().is_some() {
            Mood::Boss
        } else {
            Mood::Battle
        }
    }
}

/// Moving it on.
impl Match {
    /// Runs the ticks of a frame. `is_held` stops any game but a shared one. `on_wave` is given one's own world
    /// whenever a tick has taken it to another wave.
    pub(crate) fn advance(&mut self, seconds: f32, is_held: bool, mut on_wave: impl FnMut(&World)) {
        if self.is_picture() {
            return;
        }
        self.news.advance(seconds, self.source.world());
        let is_running = !self.clock.paused && (!is_held || self.team().is_some());
        // Effects keep up only so far: at 16× they would be gone before they were drawn.
        let pace = if is_running { self.clock.speed.sqrt().min(self.clock.speed).min(2.5) } else { 0.0 };
        self.feedback.effects.age(seconds * pace, seconds);
        self.feedback.boss_fall -= seconds;
        let seconds = if is_running { seconds } else { 0.0 };
        match &mut self.source {
            Source::Own(world) if world.outcome().is_none() => self.clock.advance(seconds, || {
                let wave = world.current_wave();
                world.tick(&mut self.feedback);
                if world.current_wave() != wave {
                    on_wave(world);
                }
            }),
            Source::Own(_) | Source::Picture(_) => {}
            Source::Replay(viewer) => viewer.advance(seconds, &mut self.clock, &mut self.feedback),
            Source::Shared(_) => self.follow_team(),
        }
        // What a guest has built or taken out is not there until the host has said so.
        let is_awaited = matches!(self.hand, Hand::Structure(_) | Hand::Holding(_))
            && self.team().is_some_and(|team| team.session.unanswered() > 0);
        if !is_awaited && !hand::exists(self.hand, self.world()) {
            self.hand = Hand::Empty;
        }
        if let Hand::Holding(holding) = self.card() {
            self.news.loot.forget(holding);
        }
    }

    /// Moves a picture on, to the next frame of an animation.
    pub(crate) fn roll(&mut self, ticks: Ticks) {
        let Source::Picture(player) = &mut self.source else { return };
        let (until, tick) = (player.world().now() + ticks, Ticks::ONE.seconds() as f32);
        while player.world().now() < until && player.world().outcome().is_none() {
            player.tick(&mut self.feedback);
            self.feedback.effects.age(tick, tick);
        }
    }

    fn follow_team(&mut self) {
        let Source::Shared(team) = &mut self.source else { return };
        for notice in team.advance(self.news.time(), &mut self.clock, &mut self.feedback) {
            if matches!(notice, Notice::Replaced) {
                self.feedback.clear();
                (self.hand, self.line, self.inspected, self.proposal) = (Hand::Empty, None, None, None);
            }
            if let Some((words, is_bad)) = coop::news(&team.session, &notice) {
                self.news.tell(Message::new(words, is_bad));
            }
        }
    }

    /// Sends the others the speed and the cursor. Call it once a frame, after the intents.
    pub(crate) fn tell_team(&mut self) {
        if let Source::Shared(team) = &mut self.source {
            team.tell(&self.clock, self.viewport.cursor);
        }
    }

    pub(crate) fn leave_team(&mut self) {
        if let Source::Shared(team) = &mut self.source {
            team.session.leave();
        }
    }

    /// Call it once a frame, with the room that the panels leave, before their intents.
    pub(crate) fn lay_out(&mut self, room: Room, layout: Layout) {
        let world = self.source.world();
        self.viewport.lay_out(room, layout, waves::focus(world), &world.level().map);
        self.inspected = None;
    }

    /// A game that waits for its first wave needs no pause.
    pub(crate) fn pause(&mut self) {
        self.clock.paused = !self.world().is_waiting();
    }

    pub(crate) fn tell(&mut self, message: Message) {
        self.news.tell(message);
    }

    pub(crate) fn sound(&mut self, cue: Cue) {
        self.feedback.cues.add(cue);
    }

    pub(crate) fn take_cues(&mut self) -> Cues {
        self.feedback.take_cues(self.source.world())
    }

    /// The player's own world, for a command that comes from the editor.
    pub(crate) fn own_world(&mut self) -> Option<&mut World> {
        if let Source::Own(world) = &mut self.source { Some(world) } else { None }
    }
}
