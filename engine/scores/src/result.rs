//! A game that has ended, as little as it takes to play it again.

use std::sync::Arc;

use ninefold_content::{Level, Library, Ticks, printable};
use ninefold_sim::{Seat, StoredCommand, World};
use serde::{Deserialize, Serialize};

use crate::findings::{Fault, Unshareable};
use crate::score::Score;
use crate::setting::Setting;
use crate::{code, limits};

const FORMAT: u8 = 1;

/// These fields in postcard are the format. The moves are in three lists, since that packs best.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedResult {
    pub(crate) format: u8,
    pub(crate) setting: Setting,
    pub(crate) seed: u64,
    /// What the sender claims.
    pub(crate) score: Score,
    pub(crate) rewinds: u32,
    /// How long the game lasted.
    pub(crate) ticks: u64,
    /// For each move, the ticks since the one before it.
    pub(crate) waits: Vec<u32>,
    pub(crate) seats: Vec<Seat>,
    /// Nothing stands for taking the level's next revision.
    pub(crate) commands: Vec<Option<StoredCommand>>,
}

impl SharedResult {
    /// `library` is the game's own content, with no mod.
    pub fn of(world: &World, library: &Library) -> Result<Self, Unshareable> {
        Self::within(Setting::of(world.level(), library), world)
    }

    pub(crate) fn within(setting: Setting, world: &World) -> Result<Self, Unshareable> {
        let (score, moves) = (Score::of(world).ok_or(Unshareable::NotOver)?, world.journal());
        let is_fresh = |start: &World| {
            start.level().revisions() == 0 && start.hash() == World::new(Arc::clone(start.level()), start.seed()).hash()
        };
        world.beginning().filter(is_fresh).ok_or(Unshareable::NotWhole)?;
        let before = [Ticks::ZERO].into_iter().chain(moves.iter().map(|it| it.tick));
        let result = Self {
            format: FORMAT,
            setting,
            seed: world.seed(),
            score,
            rewinds: world.rewinds(),
            ticks: world.now().raw(),
            waits: moves.iter().zip(before).map(|(it, before)| (it.tick - before).raw() as u32).collect(),
            seats: moves.iter().map(|it| it.seat).collect(),
            commands: moves.iter().map(|it| StoredCommand::of(&it.command, world.level())).collect(),
        };
        Ok(result.checked()?)
    }

    fn checked(self) -> Result<Self, Fault> {
        let moves = self.commands.len();
        if moves > limits::MOVES || self.ticks > limits::HOURS * 3_600 * Ticks::PER_SECOND {
            return Err(Fault::TooLong);
        }
        if self.waits.len() == moves && self.seats.len() == moves { Ok(self) } else { Err(Fault::Damaged) }
    }

    /// The address of the game's page, `#result=` and the code. With no address, it can still be pasted into the game.
    pub fn link(&self, address: &str) -> Result<String, Fault> {
        Ok(address.to_owned() + &code::write(&postcard::to_allocvec(self).unwrap_or_default())?)
    }

    /// Two lines for people, and then the link. `level` is the one that it was played on.
    pub fn text(&self, level: &Level, address: &str) -> Result<String, Fault> {
        let rewound = if self.rewinds > 0 { ", rewound" } else { "" };
        let how = if address.is_empty() { "Paste this message into the game" } else { "Open the link" };
        let (title, score, link) = (level_title(level), self.score, self.link(address)?);
        Ok(format!("Ninefold · {title} · {score}{rewound}\n{how} to watch it, and to beat it:\n{link}"))
    }

    /// Whether a text has the mark of a result, sound or not.
    pub fn is_in(text: &str) -> bool {
        code::is_in(text)
    }

    /// The first result in a text. The words around its code mean nothing.
    pub fn find(text: &str) -> Result<Self, Fault> {
        let bytes = code::read(text)?;
        // The checksum holds, so what cannot be read was written that way: with a later format, or a later command.
        let result = postcard::from_bytes::<Self>(&bytes).ok().filter(|result| result.format == FORMAT);
        result.ok_or(Fault::OtherVersion)?.checked()
    }

    pub fn claimed(&self) -> Score {
        self.score
    }
}

/// A level's name with what it was played on, short and printable.
pub fn level_title(level: &Level) -> String {
    let short = |name| printable(name).chars().take(60).collect::<String>();
    match level.challenge() {
        Some(challenge) => format!("{}, challenge “{}”", short(level.name()), short(&challenge.name)),
        None if level.difficulty().is_normal() => short(level.name()),
        None => format!("{}, {}", short(level.name()), level.difficulty()),
    }
}
