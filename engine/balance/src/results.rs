//! What an analysis knows so far.

use std::sync::Arc;

use ninefold_content::{Bot, Gold, Level, Tile, TowerId, WaveNumber};
use ninefold_sim::Limit;

use crate::audit::Finding;
use crate::headroom::Headroom;
use crate::wave_fight::WaveFight;

#[derive(Clone)]
pub struct Results {
    pub level: Arc<Level>,
    /// How many waves are played.
    pub waves: usize,
    pub bots: Vec<BotResult>,
    /// By wave.
    pub findings: Vec<Finding>,
}

#[derive(Clone)]
pub struct BotResult {
    pub bot: Bot,
    pub fate: Option<Fate>,
    /// It may come after a defeat, and is then not its fate.
    pub halt: Option<Halt>,
    /// Whether the fate is that of an earlier version of the level.
    pub is_stale: bool,
    /// From the first on, as far as there are any.
    pub waves: Vec<WaveResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Won {
        lives: u32,
    },
    Lost {
        wave: WaveNumber,
    },
    /// It was alive after the last wave that was played, and the level goes on.
    Stopped {
        lives: u32,
    },
    /// It was alive when its game met a limit.
    Halted(Halt),
}

/// The wave that a game cannot be played through. Neither it nor any later one is measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Halt {
    pub wave: WaveNumber,
    pub limit: Limit,
}

impl std::fmt::Display for Halt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "in wave {}, {}", self.wave, self.limit)
    }
}

#[derive(Clone)]
pub struct WaveResult {
    pub headroom: Option<Headroom>,
    pub leaked: u64,
    /// After the wave. Once they are 0, the game has gone on only for the sake of measuring.
    pub lives: u32,
    pub gold: Gold,
    /// The kinds that stand after the wave.
    pub towers: Arc<[TowerId]>,
    /// How many died on each tile, and how many leaked.
    pub deaths: Arc<[(Tile, u64)]>,
    pub leaks: Arc<[(Tile, u64)]>,
    /// The wave before its first tick, to be played again. In a very long or large level, not every wave's is kept.
    pub start: Option<Arc<WaveFight>>,
    /// Whether it is of an earlier version of the level.
    pub is_stale: bool,
}

impl Results {
    pub fn of(&self, bot: Bot) -> Option<&BotResult> {
        self.bots.iter().find(|result| result.bot == bot)
    }

    /// The earliest wave that some bot cannot play through.
    pub fn halt(&self) -> Option<(Bot, Halt)> {
        self.bots.iter().filter_map(|result| Some((result.bot, result.halt?))).min_by_key(|(_, halt)| halt.wave)
    }
}

impl Fate {
    /// As the commands' JSON has it.
    pub fn outcome(self) -> &'static str {
        match self {
            Self::Won { .. } => "won",
            Self::Lost { .. } => "lost",
            Self::Stopped { .. } | Self::Halted(_) => "stopped",
        }
    }
}

impl std::fmt::Display for Fate {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Won { lives } => write!(f, "wins with {}", lives_in_words(lives)),
            Self::Lost { wave } => write!(f, "loses in wave {wave}"),
            Self::Stopped { lives } => write!(f, "holds with {}", lives_in_words(lives)),
            Self::Halted(halt) => write!(f, "is stopped in wave {}", halt.wave),
        }
    }
}

pub(crate) fn lives_in_words(lives: u32) -> String {
    format!("{lives} {}", if lives == 1 { "life" } else { "lives" })
}
