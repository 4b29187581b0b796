//! Where a match's world comes from. The HUD reads any of them alike.

use ninefold_balance::Player;
use ninefold_sim::{Command, EventSink, World};

use super::team::Team;
use super::viewer::Viewer;

pub(super) enum Source {
    Own(Box<World>),
    Replay(Box<Viewer>),
    Shared(Box<Team>),
    /// For a screenshot: the bot or the plan that plays it.
    Picture(Box<Player>),
}

impl Source {
    pub(super) fn world(&self) -> &World {
        match self {
            Self::Own(world) => world,
            Self::Replay(viewer) => viewer.replay.world(),
            Self::Shared(team) => team.world(),
            Self::Picture(player) => player.world(),
        }
    }

    /// Commands that have been weighed in this order. One of them alone might be refused, so none is checked again here.
    pub(super) fn command_all(&mut self, commands: Vec<Command>, events: &mut impl EventSink) {
        for command in commands {
            match self {
                Self::Shared(team) => team.session.command(command),
                _ => _ = self.command(command, events),
            }
        }
    }

    /// Returns whether it was taken.
    pub(super) fn command(&mut self, command: Command, events: &mut impl EventSink) -> bool {
        match self {
            Self::Own(world) => world.apply(command, events).is_ok(),
            Self::Shared(team) => team.command(command),
            Self::Replay(_) | Self::Picture(_) => false,
        }
    }
}
