//! The most that a file may ask for. Every limit is inclusive.

pub const FILE_BYTES: usize = 16 << 20;
pub const VALUES: usize = 1_000_000;
pub const NESTING: usize = 32;
/// All the files of a mod that are read.
pub const MOD_BYTES: usize = 128 << 20;
/// The PNG files of a mod, which are counted apart.
pub const PNG_BYTES: usize = 128 << 20;
pub const PNG_SIDE: u32 = 4_096;
/// A pack's zip, and all that it unpacks to.
pub const ZIP_BYTES: usize = 64 << 20;
pub const ZIP_ENTRIES: usize = 5_000;
pub const ZIP_LEVELS: usize = 100;
/// The pictures that a saved game or a shared level takes along.
pub const CARRIED_ART_BYTES: usize = 8 << 20;
/// Laid over the game at once. A save holds each as a layer.
pub const PACKS: usize = 6;
pub const MAPS: usize = 1_000;
pub const PROBLEMS: usize = 100;

pub const WAVES: usize = 10_000;
/// Of one level.
pub const CHALLENGES: usize = 16;
/// Of one level.
pub const TRIGGERS: usize = 200;
/// Of one level, wave or group.
pub const PROPERTIES: usize = 100;
pub const GROUP_ENEMIES: u32 = 1_000_000;
pub const LEVEL_ENEMIES: u64 = 10_000_000;
/// For all that is on the board at once, offspring too, by the simulation's fixed weights.
pub const BOARD_MEGABYTES: u64 = 1_000;
/// Hits, births, and enemies or structures looked at, in one tick.
pub const TICK_STEPS: u64 = 1_000_000_000;
/// Of the game's time, after which a wave is taken not to end.
pub const WAVE_DAYS: u64 = 30;
pub const MULTIPLIER: u32 = 1_000_000;
/// Gold, lives, health, shields and damage.
pub const POINTS: u32 = 1_000_000_000;
pub const SECONDS: u32 = 86_400;

pub const MAP_SIDE: u32 = 256;
/// Of any range or radius, in tiles.
pub const REACH: u32 = 512;
pub const PATHS: usize = 1_000;
/// The longest path whose length fits a [`crate::Distance`].
pub const PATH_TILES: u64 = 70_000;
pub const ROAD_TILES: u64 = 1_000_000;
/// The checkpoints and exits of all the paths of an open map. Each takes a search of the map whenever a route changes.
pub const OPEN_LEGS: usize = 64;

/// In one table of one file.
pub const ENTRIES: usize = 20_000;
/// Of all enemies together, each with the description that it inherits.
pub const DESCRIPTION_BYTES: usize = 64 << 20;
/// One for each bit of a [`crate::DamageMask`].
pub const DAMAGE_TYPES: usize = 64;
/// The most that a spec may make an enemy take of a damage type.
pub const PERCENT: u16 = 1_000;
/// The damage types to which one spec may give a percentage other than 0.
pub const GRADES: usize = 16;
/// Of one enemy.
pub const STAGES: usize = 16;
/// All that one enemy can bring forth by splitting and summoning, over every generation.
pub const OFFSPRING: u64 = 1_000;
/// Steps in a chain of `extends`, or of splits, summons and evolutions.
pub const GENERATIONS: usize = 32;

/// On one enemy, besides those that it is born with.
pub const AFFIXES: usize = 16;
/// That one game takes.
pub const BOONS_TAKEN: usize = 100;
/// The coming waves that a player is shown.
pub const PREVIEW: usize = 3;
/// Where commands stop an endless level unless they are told otherwise.
pub const ENDLESS_WAVES: usize = 100;

/// A number as people write it: `1,000,000`.
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (i, digit) in digits.chars().enumerate() {
        if i > 0 && (digits.len() - i).is_multiple_of(3) && text != "-" {
            text.push(',');
        }
        text.push(digit);
    }
    text
}
