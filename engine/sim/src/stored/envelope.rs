//! What every version of a game's file is wrapped in: gzip, whose CRC-32 is the checksum, around a line of JSON that says
//! what follows, and then that.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use ninefold_content::{Difficulty, Origin, Report, Ticks};
use ninefold_platform::disk::{self, Kind};
use serde::{Deserialize, Serialize};

use super::values::InvalidData;
use crate::world::{Outcome, World};

const FORMAT: u32 = 1;
const GZIP: [u8; 2] = [0x1f, 0x8b];
pub(super) const MOST_BYTES: usize = 1 << 30;
/// A peer is trusted less than a file. This holds a million enemies.
pub(super) const MOST_FROM_A_PEER: usize = 1 << 27;
const MOST_HEAD: u64 = 1 << 12;
pub(super) const EFFORT: Compression = Compression::new(4);

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    #[error("it cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("it cannot be written: {0}")]
    Unwritable(io::Error),
    #[error("it is not a saved game or a replay")]
    NotAGame,
    #[error("it was made by a newer Ninefold: its format is {0}, and this one reads up to {FORMAT}")]
    Newer(u32),
    #[error("it is cut off")]
    CutOff,
    #[error("it is damaged: its checksum does not hold")]
    Damaged,
    #[error("it unpacks to more than the limit of 100 times its size, of 1 GiB for a file, or of 128 MiB in co-op")]
    TooLarge,
    #[error("it is not a valid game: {0}")]
    Invalid(#[from] InvalidData),
    #[error("the level in it cannot be played: {}", .0.problems().first().map_or("", |problem| problem.message()))]
    Unplayable(Report),
    #[error("it is left as it is, since {0}")]
    NotReplaced(Box<Self>),
}

/// The first line: enough to list a game by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    pub level: String,
    /// The wave that is being fought, or is next, counted from 1.
    pub wave: u32,
    /// Absent if the level is endless.
    pub waves: Option<u32>,
    pub difficulty: Difficulty,
    pub lives: u32,
    pub tick: Ticks,
    pub players: u32,
    pub outcome: Option<Outcome>,
    /// It is here and not in the body, whose reader in the first release refuses any key that it does not know. That
    /// release's own games have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    /// The name of the one that is played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Head<S> {
    /// The format's version. The key tells the file from any other.
    ninefold: u32,
    summary: S,
}

impl Summary {
    pub fn of(world: &World) -> Self {
        let waves = (!world.level.endless).then_some(world.level.waves.len() as u32);
        Self {
            level: world.level.name().chars().take(100).collect(),
            wave: world.current_wave().number().min(waves.unwrap_or(u32::MAX)),
            waves,
            difficulty: world.level.difficulty(),
            lives: world.lives(),
            tick: world.now(),
            players: world.purses().count() as u32,
            outcome: world.outcome(),
            origin: world.level.origin(),
            challenge: world.level.challenge().map(|it| it.name.chars().take(100).collect()),
        }
    }

    /// Reads only the start of a file, so what follows may yet be damaged.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let mut file = BufReader::new(open(path)?);
        check_start(file.fill_buf().map_err(FileError::Unreadable)?)?;
        let mut line = Vec::new();
        BufReader::new(GzDecoder::new(file).take(MOST_HEAD)).read_until(b'\n', &mut line).map_err(unpacking)?;
        Self::parse(&line)
    }

    fn parse(line: &[u8]) -> Result<Self, FileError> {
        match serde_json::from_slice::<Head<Option<serde::de::IgnoredAny>>>(line).map(|head| head.ninefold) {
            Ok(FORMAT) => Ok(serde_json::from_slice::<Head<Self>>(line).map_err(InvalidData::new)?.summary),
            Ok(0) | Err(_) => Err(FileError::NotAGame),
            Ok(newer) => Err(FileError::Newer(newer)),
        }
    }
}

/// The most that so many packed bytes may unpack to, which keeps a small file from taking a great deal of memory.
fn room(packed: usize) -> usize {
    packed.saturating_mul(100).saturating_add(1 << 20).min(MOST_BYTES)
}

fn check_start(bytes: &[u8]) -> Result<(), FileError> {
    match bytes {
        _ if bytes.starts_with(&GZIP) => Ok(()),
        _ if GZIP.starts_with(bytes) => Err(FileError::CutOff),
        _ => Err(FileError::NotAGame),
    }
}

fn unpacking(error: io::Error) -> FileError {
    if error.kind() == io::ErrorKind::UnexpectedEof { FileError::CutOff } else { FileError::Damaged }
}

pub(super) fn text(summary: Summary, body: &impl Serialize) -> Result<Vec<u8>, FileError> {
    let mut text = serde_json::to_vec(&Head { ninefold: FORMAT, summary }).map_err(InvalidData::new)?;
    text.push(b'\n');
    serde_json::to_writer(&mut text, body).map_err(InvalidData::new)?;
    text.push(b'\n');
    Ok(text)
}

/// Whether a file of these lengths would be read back.
pub(super) fn is_within_limits(unpacked: usize, packed: usize) -> bool {
    unpacked <= room(packed) && packed <= MOST_BYTES
}

pub(super) fn seal(text: &[u8]) -> Result<Vec<u8>, FileError> {
    // What packs too well to be read back is stored as it is.
    for effort in [EFFORT, Compression::none()] {
        let mut encoder = GzEncoder::new(Vec::new(), effort);
        let packed = encoder.write_all(text).and_then(|()| encoder.finish()).map_err(FileError::Unwritable)?;
        if is_within_limits(text.len(), packed.len()) {
            return Ok(packed);
        }
    }
    Err(FileError::TooLarge)
}

/// The summary and the body, if the file is whole and of a format that this version reads.
pub(super) fn unseal(bytes: &[u8], most: usize) -> Result<(Summary, Vec<u8>), FileError> {
    check_start(bytes)?;
    let (mut decoder, mut text, room) = (GzDecoder::new(bytes), Vec::new(), room(bytes.len()).min(most));
    decoder.by_ref().take(room as u64 + 1).read_to_end(&mut text).map_err(unpacking)?;
    if text.len() > room {
        return Err(FileError::TooLarge);
    } else if !decoder.into_inner().is_empty() {
        return Err(FileError::Damaged);
    }
    let head = text.iter().take(MOST_HEAD as usize).position(|&byte| byte == b'\n').ok_or(FileError::NotAGame)?;
    let summary = Summary::parse(&text[..head])?;
    text.drain(..=head);
    Ok((summary, text))
}

fn open(path: &Path) -> Result<impl Read, FileError> {
    // Opening a pipe would wait for ever.
    match disk::metadata(path).map_err(FileError::Unreadable)?.kind {
        Kind::File => disk::open(path).map_err(FileError::Unreadable),
        _ => Err(FileError::NotAGame),
    }
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let (mut file, mut bytes) = (BufReader::new(open(path)?), Vec::new());
    check_start(file.fill_buf().map_err(FileError::Unreadable)?)?;
    file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(FileError::Unreadable)?;
    if bytes.len() > MOST_BYTES { Err(FileError::TooLarge) } else { Ok(bytes) }
}
