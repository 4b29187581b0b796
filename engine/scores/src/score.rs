//! How well a game went.

use std::cmp::Reverse;
use std::fmt;

use ninefold_content::Ticks;
use ninefold_content::limits::grouped;
use ninefold_sim::{Command, Outcome, World};
use serde::{Deserialize, Serialize};

/// More waves cleared is better, then more lives, then a quicker win or, in a defeat, more enemies killed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    waves: u32,
    lives: u32,
    end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum End {
    Lost { killed: u64 },
    Won { ticks: Reverse<u64> },
}

impl Score {
    /// Nothing, while the game goes on.
    pub fn of(world: &World) -> Option<Self> {
        let (lives, end) = match world.outcome()? {
            Outcome::Won => (world.lives(), End::Won { ticks: Reverse(time(world).raw()) }),
            Outcome::Lost => (0, End::Lost { killed: world.stats().killed }),
        };
        Some(Self { waves: world.stats().waves_cleared, lives, end })
    }

    pub fn is_win(self) -> bool {
        matches!(self.end, End::Won { .. })
    }
}

/// The game's time since its first wave was called.
fn time(world: &World) -> Ticks {
    let call = world.journal().iter().find(|it| matches!(it.command, Command::CallWave));
    match call {
        _ if world.waves_started() == 0 => Ticks::ZERO,
        call => world.now() - call.map_or(Ticks::ZERO, |call| call.tick),
    }
}

/// The time that a win at this moment would have, in minutes and seconds.
pub fn clock(world: &World) -> String {
    minutes(time(world).raw())
}

fn minutes(ticks: u64) -> String {
    let seconds = ticks / Ticks::PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// As in `10 waves, 15 lives, 4:31.20`, or `7 waves, 212 killed`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}, ", grouped(self.waves), if self.waves == 1 { "wave" } else { "waves" })?;
        match self.end {
            End::Lost { killed } => write!(f, "{} killed", grouped(killed)),
            End::Won { ticks: Reverse(ticks) } => {
                let hundredths = ticks % Ticks::PER_SECOND * 100 / Ticks::PER_SECOND;
                let noun = if self.lives == 1 { "life" } else { "lives" };
                write!(f, "{} {noun}, {}.{hundredths:02}", grouped(self.lives), minutes(ticks))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waves_count_first_then_lives_then_speed_or_kills() {
        let lost = |waves, killed| Score { waves, lives: 0, end: End::Lost { killed } };
        let won = |lives, ticks| Score { waves: 9, lives, end: End::Won { ticks: Reverse(ticks) } };
        let rising = [lost(1, 900), lost(8, 10), lost(8, 11), won(1, 30), won(2, 8_137), won(2, 8_136)];
        assert!(rising.is_sorted_by(|worse, better| worse < better));
        let words = [0, 3, 5].map(|place| rising[place].to_string());
        assert_eq!(words, ["1 wave, 900 killed", "9 waves, 1 life, 0:01.00", "9 waves, 2 lives, 4:31.20"]);
    }
}
