//! A game's file. Saves and replays are the same thing: a level, a world, and the recording that led to it.

use std::path::Path;
use std::sync::Arc;

use ninefold_content::{Bundle, Ticks, Unbundled, write_atomically};
use ninefold_platform::disk::{self, Kind};
use serde::{Deserialize, Serialize};

use super::autopilot::Autopilot;
use super::command::StoredCommand;
use super::envelope::{self, FileError, Summary};
use super::snapshot::Snapshot;
use super::values::{Checked, InvalidData, each, require};
use crate::commands::{self, Command};
use crate::economy::seats::Seat;
use crate::hash::Mark;
use crate::map::road::Roads;
use crate::replay::recording;
use crate::world::World;

pub struct Save {
    pub world: World,
    /// Absent if a person was playing.
    pub autopilot: Option<Autopilot>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Body {
    level: Bundle,
    world: Snapshot,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    recording: Option<Recording>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    autopilot: Option<Autopilot>,
}

stored! {
    struct Recording {
        rules: u32,
        start: Snapshot,
        moves: Vec<Move>,
        waves: Vec<Checkpoint>,
        /// Four hexadecimal digits for each tick.
        marks: String,
    }
    optional {
        rewinds: u32,
    }
}

stored! {
    struct Move {
        tick: Ticks,
        #[serde(rename = "order")]
        command: StoredCommand,
    }
    optional {
        seat: Seat,
    }
}

stored! {
    pub(super) struct Checkpoint {
        moves: usize,
        world: Snapshot,
    }
}

impl Checkpoint {
    pub(super) fn of(point: &Arc<recording::Checkpoint>) -> Self {
        Self { moves: point.moves, world: Snapshot::of(&point.state, &point.level) }
    }
}

impl Recording {
    /// With no more than the first `most_waves` of its waves.
    fn of(world: &World, most_waves: usize) -> Option<Self> {
        let recording::Recording { rules, rewinds, start, waves, marks } = world.recording.as_deref()?;
        let stored = |commands::Move { tick, seat, command }: &commands::Move| Move {
            tick: *tick,
            command: StoredCommand::of(command, &world.level).unwrap_or(StoredCommand::REVISE),
            seat: *seat,
        };
        let digits = marks.iter().flat_map(|mark| [12, 8, 4, 0].map(|shift| u32::from(mark.0 >> shift & 15)));
        Some(Self {
            rules: *rules,
            start: Snapshot::of(&start.state, &start.level),
            moves: world.journal.iter().map(stored).collect(),
            waves: waves.iter().take(most_waves).map(Checkpoint::of).collect(),
            marks: digits.filter_map(|digit| char::from_digit(digit, 16)).collect(),
            rewinds: *rewinds,
        })
    }

    fn restore(&self, world: &mut World, levels: &Unbundled) -> Checked<()> {
        // Boons make a copy of the level, which is shared until the next. Their order bounds the number of copies.
        let mut before = Arc::clone(&levels.versions[0]);
        let mut checkpoint = |snapshot: &Snapshot, moves| {
            let version = |nth| Some(&before).filter(|it| it.revisions() == nth).or(levels.versions.get(nth)).cloned();
            let World { level, roads, state, .. } = snapshot.restore(&world.roads, version)?;
            let is_later = level.boons().starts_with(before.boons()) && level.revisions() >= before.revisions();
            require(is_later || before.boons().is_empty(), "its boons are out of order")?;
            before = Arc::clone(&level);
            Ok(Arc::new(recording::Checkpoint { level, roads, state, moves }))
        };
        let start = checkpoint(&self.start, 0).map_err(|error: InvalidData| error.within("start"))?;
        let waves: Vec<_> = each("waves", &self.waves, |point| checkpoint(&point.world, point.moves))?;
        let (first, last) = ((start.state.now, 0), (world.now(), self.moves.len()));
        let moments = [first].into_iter().chain(waves.iter().map(|point| (point.state.now, point.moves))).chain([last]);
        require(moments.is_sorted_by(|a, b| a.0 <= b.0 && a.1 <= b.1), "its waves are out of order")?;
        require(
            [first.0].into_iter().chain(self.moves.iter().map(|it| it.tick)).chain([last.0]).is_sorted(),
            "its moves are out of order",
        )?;
        require(
            Ticks::from_raw(self.marks.len() as u64) == (last.0 - first.0).times(4),
            "it needs one mark for each tick",
        )?;
        let mark = |digits: &[u8]| u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok().map(Mark);
        let marks = self
            .marks
            .as_bytes()
            .chunks(4)
            .map(mark)
            .collect::<Option<_>>()
            .ok_or_else(|| InvalidData::new("a mark is not hexadecimal"))?;

        let mut drafts = levels.drafts.iter().skip(start.level.revisions()).cloned();
        world.journal = each("moves", &self.moves, |&Move { tick, command: ref stored, seat }| {
            let draft = (*stored == StoredCommand::REVISE).then(|| drafts.next()).flatten();
            let command = draft.map_or_else(|| stored.command(&world.level), |draft| Ok(Command::Revise(draft)))?;
            Ok(commands::Move { tick, seat, command })
        })?;
        world.recording =
            Some(Box::new(recording::Recording { rules: self.rules, rewinds: self.rewinds, start, waves, marks }));
        Ok(())
    }
}

impl Save {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::from_bytes(&envelope::read(path)?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        Self::parse(bytes, envelope::MOST_BYTES)
    }

    fn parse(bytes: &[u8], most_unpacked: usize) -> Result<Self, FileError> {
        let (summary, body) = envelope::unseal(bytes, most_unpacked)?;
        let body: Body = serde_json::from_slice(&body).map_err(InvalidData::new)?;
        let levels = body.level.compile(body.world.seed(), summary.origin).map_err(FileError::Unplayable)?;
        let roads = Arc::new(Roads::new(&levels.versions[0].map));
        let latest = |revisions| levels.versions.last().filter(|level| level.revisions() == revisions).cloned();
        let mut world = body.world.restore(&roads, latest).map_err(|error| error.within("world"))?;
        if let Some(recording) = &body.recording {
            recording.restore(&mut world, &levels).map_err(|error| error.within("recording"))?;
        }
        Ok(Self { world, autopilot: body.autopilot })
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, FileError> {
        envelope::seal(&self.text(usize::MAX)?)
    }

    /// What the file unpacks to, if its recording had no more than `most_waves` waves.
    pub(super) fn text(&self, most_waves: usize) -> Result<Vec<u8>, FileError> {
        text(&self.world, Recording::of(&self.world, most_waves), self.autopilot.clone())
    }

    /// Writes the file whole or not at all. It replaces only an empty file, or a game that this version can open.
    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        Self::check_place(path)?;
        write_atomically(path, &self.to_bytes()?).map_err(FileError::Unwritable)
    }

    /// Whether a game may be written here without losing anything but another game.
    pub fn check_place(path: &Path) -> Result<(), FileError> {
        match disk::metadata(path) {
            Ok(file) if file.bytes > 0 || file.kind != Kind::File => {
                Self::read(path).map(drop).map_err(|why| FileError::NotReplaced(why.into()))
            }
            _ => Ok(()),
        }
    }
}

fn text(world: &World, recording: Option<Recording>, autopilot: Option<Autopilot>) -> Result<Vec<u8>, FileError> {
    let body = Body {
        level: Bundle::with_art(&world.level),
        world: Snapshot::of(&world.state, &world.level),
        recording,
        autopilot,
    };
    envelope::text(Summary::of(world), &body)
}

#[doc(hidden)]
impl World {
    /// A save without the recording, for a guest.
    pub fn pack(&self) -> Result<Vec<u8>, FileError> {
        envelope::seal(&text(self, None, None)?)
    }

    pub fn unpack(bytes: &[u8]) -> Result<Self, FileError> {
        Save::parse(bytes, envelope::MOST_FROM_A_PEER).map(|save| save.world)
    }
}
