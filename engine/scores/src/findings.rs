//! What can be wrong with a result, and what else its receiver is told.

use std::fmt;

use ninefold_content::limits::grouped;

use crate::limits;

/// Why a game gives no result. It reads as a clause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unshareable {
    #[error("the game has not ended")]
    NotOver,
    #[error("the game was not recorded from its level's start, as after a late join, a head start or a reloaded mod")]
    NotWhole,
    #[error(transparent)]
    Fault(#[from] Fault),
}

/// Why a text cannot be replayed. It reads as a clause, and any words of the sender's in it are printable.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("there is no result in it: a result has `#result=` and then a long code")]
    Absent,
    #[error(
        "the code is cut short: about {0} characters are missing. A chat may have shortened it; ask for it as a file"
    )]
    CutShort(usize),
    #[error("the code was changed on its way, so its checksum does not hold; copy it again")]
    Damaged,
    #[error("it is from another version of Ninefold, and this one cannot replay it")]
    OtherVersion,
    #[error("it passes a limit: a result has at most {} MiB, or {} MiB unpacked", limits::TEXT_BYTES >> 20, limits::UNPACKED_BYTES >> 20)]
    TooLarge,
    #[error(
        "it passes a limit: a result has at most {} moves and {} hours of play",
        grouped(limits::MOVES),
        limits::HOURS
    )]
    TooLong,
    #[error("its level cannot be played: {0}")]
    Unplayable(String),
}

/// Why a replay does not verify a result. It reads as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
    #[error("it is from another version of Ninefold, in which this level plays differently")]
    OtherVersion,
    #[error("its moves do not give the score that it claims, so it has been edited")]
    Edited,
    #[error("replaying it takes more work or memory than a result may ask for")]
    TooMuchWork,
}

/// What sets a game apart from a plain one of its level. It reads as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    OtherContent,
    Revised,
    OtherSeed(u64),
    Players(usize),
    /// Only the sender's word says so.
    Rewound(u32),
    OtherVersion,
}

impl Doubt {
    /// For scripts.
    pub fn id(self) -> &'static str {
        match self {
            Self::OtherVersion => "other_version",
            Self::Edited => "edited",
            Self::TooMuchWork => "too_much_work",
        }
    }
}

impl Remark {
    /// For scripts.
    pub fn id(self) -> &'static str {
        match self {
            Self::OtherContent => "other_content",
            Self::Revised => "revised",
            Self::OtherSeed(_) => "other_seed",
            Self::Players(_) => "co_op",
            Self::Rewound(_) => "rewound",
            Self::OtherVersion => "other_version",
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OtherContent => {
                f.write_str("It was played with a mod, or with an older version's content. The result holds that.")
            }
            Self::Revised => f.write_str("Its waves were edited during the game, so there is no score to beat."),
            Self::OtherSeed(seed) => write!(f, "It was played with the seed {seed}, which is not the level's own."),
            Self::Players(count) => write!(f, "It was played in co-op, by {count} players."),
            Self::Rewound(1) => f.write_str("It was rewound once."),
            Self::Rewound(times) => write!(f, "It was rewound {} times.", grouped(times)),
            Self::OtherVersion => f.write_str("It is from another version of Ninefold, but gives the same score here."),
        }
    }
}
