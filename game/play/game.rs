//! Where the world on the screen comes from. The HUD reads any of them alike.

use std::ops::Deref;

use ninefold_sim::World;

use super::team::Team;
use super::watching::Viewer;

pub(super) enum Game {
    Own(Box<World>),
    Replay(Box<Viewer>),
    Shared(Box<Team>),
}

impl Deref for Game {
    type Target = World;

    fn deref(&self) -> &World {
        match self {
            Self::Own(world) => world,
            Self::Replay(viewer) => viewer.replay.world(),
            Self::Shared(team) => team.world(),
        }
    }
}

impl Game {
    pub(super) fn is_own(&self) -> bool {
        matches!(self, Self::Own(_))
    }

    pub(super) fn is_replay(&self) -> bool {
        matches!(self, Self::Replay(_))
    }

    pub(super) fn team(&self) -> Option<&Team> {
        if let Self::Shared(team) = self { Some(team) } else { None }
    }
}
