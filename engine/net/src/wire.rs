//! The messages, each of which is one WebSocket message in postcard's encoding.
//!
//! Only a [`Version`] at the start of a [`Hello`], and the first variant of [`ToGuest`], are the same in every release.

use ninefold_content::Distance;
use ninefold_sim::{Command, Position, RULES, Refusal, Seat, StoredCommand, World, WorldHash};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use crate::code::RoomCode;
use crate::limits::{GUEST_MESSAGE_BYTES, MARGIN_TILES, NAME_CHARS};
use crate::name::{Name, plain};
use crate::reasons::{Departure, Dismissal};
use crate::tempo::{Pace, Tempo};

const MAGIC: [u8; 8] = *b"ninefold";
/// Raise it with any change to this file's types.
const PROTOCOL: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    pub magic: [u8; 8],
    pub protocol: u32,
    pub rules: u32,
    pub release: String,
}

impl Version {
    pub fn ours() -> Self {
        Self { magic: MAGIC, protocol: PROTOCOL, rules: RULES, release: env!("CARGO_PKG_VERSION").to_owned() }
    }

    /// Reads the start of a hello, whatever follows it.
    pub(crate) fn of_hello(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok().filter(|version: &Self| version.magic == MAGIC)
    }

    pub(crate) fn in_words(&self) -> String {
        format!("{} (protocol {}, rules {})", plain(&self.release, NAME_CHARS), self.protocol, self.rules)
    }
}

/// A guest's own secret. It must come from the system's randomness.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Token(pub [u8; 16]);

impl PartialEq for Token {
    fn eq(&self, other: &Self) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

/// The first message on a connection.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hello {
    pub version: Version,
    pub code: RoomCode,
    pub name: Name,
    pub token: Token,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToHost {
    Command(StoredCommand),
    Tempo(Tempo),
    Cursor(Option<Point>),
    Ping(Point),
    /// The steps played since the welcome, each tick counted. Repeated, it is the guest's sign of life.
    Reached {
        steps: u64,
        has_drifted: bool,
    },
    Goodbye,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToGuest {
    OtherVersion(Version),
    Dismissed(Dismissal),
    Welcome(Pace, Tempo),
    /// Announces pieces of this many bytes in all. Together they are one step.
    Snapshot(u32, Roster),
    Piece(Vec<u8>),
    Step(Step),
    Tempo(Seat, Tempo),
    Cursors(Cursors),
    Ping(Seat, Point),
    /// The host's sign of life.
    Heartbeat,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    /// As many steps as ticks.
    Ticks(u16),
    Command(Seat, StoredCommand),
    /// Answers the oldest of this guest's commands that has no answer yet.
    Refused(Refusal),
    Check(WorldHash),
    Roster(Roster),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub entries: Vec<Entry>,
    pub you: Seat,
    pub is_started: bool,
    pub news: Option<News>,
}

impl Roster {
    /// Seats that only rise are no more than there can be.
    pub(crate) fn is_valid(&self) -> bool {
        self.entries.is_sorted_by(|one, next| one.seat < next.seat)
            && self.you != Seat::HOST
            && [Seat::HOST, self.you].iter().all(|&seat| self.entries.iter().any(|entry| entry.seat == seat))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub seat: Seat,
    pub name: Name,
    pub is_present: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    Joined(Seat),
    Left(Seat, Departure),
    LeftLobby(Name, Departure),
}

/// For each seat.
pub type Cursors = [Option<Point>; Seat::MOST];

/// A position that nobody has vouched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point(pub i32, pub i32);

impl Point {
    pub(crate) fn of(position: Position) -> Self {
        Self(position.x.raw(), position.y.raw())
    }

    pub(crate) fn on_board(self, world: &World) -> Option<Position> {
        let (map, tile) = (&world.level().map, i64::from(Distance::TILE.raw()));
        let fits =
            |raw, tiles| (-MARGIN_TILES * tile..(i64::from(tiles) + MARGIN_TILES) * tile).contains(&i64::from(raw));
        (fits(self.0, map.width) && fits(self.1, map.height))
            .then(|| Position { x: Distance::from_raw(self.0), y: Distance::from_raw(self.1) })
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // Encoding fails only for a sequence of unknown length, and no message has one.
    postcard::to_allocvec(message).unwrap_or_default()
}

/// Nothing may be left over.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::take_from_bytes(bytes).ok().and_then(|(message, rest)| rest.is_empty().then_some(message))
}

/// A player's command in its stored form, if the other side will accept it. It drops whoever sends anything else.
pub(crate) fn sendable(command: &Command, world: &World) -> Option<StoredCommand> {
    let stored = StoredCommand::of(command, world.level()).filter(|_| command.is_for_any_player())?;
    (stored.command(world.level()).is_ok() && encode(&stored).len() < GUEST_MESSAGE_BYTES).then_some(stored)
}
