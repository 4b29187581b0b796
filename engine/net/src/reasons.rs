//! Why someone is no longer in the game, or never got in.

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// Why a session has closed.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum CloseReason {
    #[error("You left the game.")]
    Left,
    #[error(transparent)]
    Dismissed(Dismissal),
    #[error("The host runs Ninefold {theirs}, and this is {ours}. Both need the same version.")]
    OtherVersion { theirs: String, ours: String },
    #[error("Cannot connect: {0}.")]
    CannotConnect(String),
    #[error("The connection to the host was lost.")]
    ConnectionLost,
    #[error("The host's game cannot be loaded: {0}.")]
    BadSnapshot(String),
    #[error("The host sent something that makes no sense.")]
    Garbled,
}

/// What a host tells someone whom it sends away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Dismissal {
    #[error("The room code is wrong.")]
    WrongCode,
    #[error("Too many wrong codes were tried. Wait a minute.")]
    TooManyTries,
    #[error("The room is full.")]
    RoomFull,
    #[error("The two sides run different versions of Ninefold.")]
    OtherVersion,
    #[error("The game is over.")]
    GameOver,
    #[error("The host left the game.")]
    HostLeft,
    #[error("Dropped by the host: this player {0}.")]
    Dropped(Departure),
}

/// Why a guest is gone. Each reads on from the guest's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Departure {
    #[error("left")]
    Goodbye,
    #[error("lost the connection")]
    ConnectionLost,
    #[error("stopped answering")]
    Silent,
    #[error("fell too far behind")]
    Behind,
    #[error("sent something unreadable")]
    Garbled,
    #[error("sent too much")]
    Flooded,
    #[error("sent a command that no guest may give")]
    Forbidden,
    #[error("could not be sent the game, which is too large")]
    Unserved,
}

impl Departure {
    /// Whether the connection or the machine was at fault, so that the guest may try again.
    pub(crate) fn is_an_accident(self) -> bool {
        matches!(self, Self::ConnectionLost | Self::Silent | Self::Behind)
    }
}
