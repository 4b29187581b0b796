//! What a session has to tell its player.

use std::path::PathBuf;

use ninefold_content::{Gold, Ticks};
use ninefold_sim::{Position, Refusal, Seat};

use crate::name::Name;
use crate::reasons::{Departure, Dismissal};
use crate::tempo::Tempo;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Notice {
    /// Someone else has come, or come back.
    Joined(Seat),
    Left(Seat, Departure),
    /// Before the start, which leaves no member behind to take the name from. Those after them move up a seat.
    LeftLobby(Name, Departure),
    Pinged(Seat, Position),
    /// The world refused a command of ours.
    Refused(Refusal),
    /// A command of ours never reached the world: the game is not under way, co-op has no such command, or too many wait.
    Unsent,
    Tempo(Seat, Tempo),
    Gift {
        from: Seat,
        to: Seat,
        gold: Gold,
    },
    /// Told to the host and to the guest that drifted. `files` are the dumps that this side wrote, if any.
    Resynced {
        seat: Seat,
        tick: Ticks,
        files: Vec<PathBuf>,
    },
    /// The world is new from a snapshot, so whatever was remembered about the one before is stale.
    Replaced,
    /// Told to the host.
    TurnedAway(Dismissal),
}
