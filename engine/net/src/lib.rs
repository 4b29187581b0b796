//! Ninefold's co-op: everyone runs the same world, and the host orders their commands into its ticks.
//!
//! [`Host`] and [`Guest`] are state machines. They are given bytes and the time, and say what to send; they have no
//! socket, thread or clock. A [`Session`] is one of the two, carried over WebSocket.
//!
//! # Glossary
//!
//! - **Step**: one thing that a guest must do in its turn: a tick, a command, a check, a new roster or a snapshot.
//! - **Backlog**: the steps that a guest has been sent and has not played yet.
//! - **Check**: the host's hash, for a guest to compare with its own after the same steps.
//! - **Drift**: a guest's world that fails a check. It is **resynced** with a snapshot.
//! - **Dump**: the states on both sides of a drift, as JSON.
//! - **Newcomer**: a connection that has not said hello.
//! - **Peer**: the connection of a guest who is present.
//! - **Token**: a secret that a guest makes up, which proves after a drop that the seat is theirs.
//! - **Link**: one WebSocket.
//!
//! Everything here serves the `ninefold` program and may change.

#![doc(hidden)]

mod code;
mod dump;
mod guest;
mod host;
pub mod limits;
mod name;
mod notice;
mod rate_limit;
mod reasons;
mod room;
mod session;
mod tempo;
pub mod wire;

pub use code::{BadCode, RoomCode};
pub use dump::Dump;
pub use guest::{Guest, GuestOutput, Joining};
pub use host::{ConnectionId, Host, HostOutput, Hosting};
pub use name::Name;
pub use notice::Notice;
pub use reasons::{CloseReason, Departure, Dismissal};
pub use room::{Member, Phase, Room};
pub use session::{DEFAULT_PORT, Session};
pub use tempo::{Pace, Tempo};
