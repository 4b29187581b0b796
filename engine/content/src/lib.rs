//! Ninefold's files: reading, checking, editing and compiling them.
//!
//! A [`Document`] is what a designer wrote, comments and mistakes included. A [`Library`] holds the game's content and
//! compiles a document into a [`Level`], in which every id is an index and every decimal is fixed point. Whatever is
//! wrong on the way lands in a [`Report`].
//!
//! # Glossary
//!
//! - **Catalog**: all the tables, such as enemies and towers, and the rules that a level is played with.
//! - **Spec**: an enemy with other immunities, resistances and weaknesses, as in `speedy.frost.fire:200`.
//! - **Group**: a run of equal enemies within a wave.
//! - **Variant**: a difficulty or a challenge. Its **terms** are the gold, lives, towers and rules that it is played with.
//! - **Standing**: one enemy's rank, affixes and name.
//! - **Band**: a pack, or a leader with its minions.
//! - **Ability**: a mechanism, such as a rush, that an enemy or an affix has.
//! - **Blast**: an enemy's attack on an area.
//! - **Bundle**: a level with all its content, as the texts that a save holds.
//! - **Pack**: a mod with a manifest, whose content is only for its own levels. An **archive** is its files.
//! - **Shape**: what a value of a file may be, for forms and for renaming.
//! - **Tier**: one of a tower's levels or branches.
//! - **Effects**: what an attack does besides its hit. A **patch** is a pool or a mine that it leaves.
//! - **Field**: the tiles of an open map that walkers can cross. A **trail** is a line over a map, such as a route.
//! - **Omen**: what sets a whole generated wave apart.
//! - **Boon**: what an endless game offers. It is a list of **terms**, and a **perk** is one that changes towers.
//! - **Dose**: a status with the strength and duration that one attack gives it.
//!
//! Items hidden from this documentation serve Ninefold's other crates and may change.

mod art;
mod catalog;
mod chance;
mod disk;
mod document;
mod level;
mod library;
mod location;
mod map;
mod mix_up;
mod plan;
mod problem;
mod quantity;
mod read;
mod schedule;
mod schema;
mod shape;
mod spec;
mod suggest;
mod table;
mod text;

#[doc(hidden)]
pub mod limits;

pub use catalog::Catalog;
pub use document::Document;
pub use level::Level;
pub use library::{Checked, Files, Library};
pub use plan::Plan;
pub use problem::{Problem, Report, Severity};
pub use spec::{Spec, SpecError};

#[doc(hidden)]
pub use {
    art::{ART_FOLDER, Art, Bytes, PictureFile, PictureFormat},
    catalog::{
        Abilities, Addition, Affix, Attack, Aura, Band, Blast, Blink, Boon, Boost, Branch, Cast, Chain, Control,
        DamageMask, DamageType, Dose, Effect, Effects, Enemy, Evolution, Fits, Forging, Hero, HeroAbility, Item, Look,
        Loot, Mechanism, Mood, Offering, Omen, Patch, Perk, Phases, Physique, Placement, Pounce, Power, Rank, Reaction,
        Recruit, Repeater, Resistances, Ritual, Rules, Rush, Sleep, Split, Squad, Stage, Status, Stray, Strike,
        Summons, TABLES, Targeting, Term, Terrain, Theme, Tier, TierId, Tower, TowerAura, Victims, Warding,
    },
    chance::{Dice, Purpose, Roll},
    disk::{read as read_file, write_atomically},
    document::{Pointer, Step, unfenced},
    level::{
        Bot, Claim, Claimant, Difficulty, Effort, Ending, Evolves, FindingKind, Group, HeroChoice, Ingredient,
        Occasion, Prebuilt, Prompt, Property, PropertyKind, Recipe, Route, Standing, TakenBoon, Terms, Trigger,
        UnknownBot, Variant, VariantRules, Wave, health_multiplier,
    },
    library::{
        Archive, Bundle, CAMPAIGN, Campaign, Chapter, HeroLock, MANIFEST, ModTable, Need, Origin, OriginKind, Pack,
        StandIn, Unbundled, UnitTable, Version, table_file,
    },
    map::{ALL_PATHS, Cell, Field, Ground, Map, NoWay, Path, Prop, Trail, terrain_rows},
    plan::{PlanAction, PlanItem, PlanStep, WaveTime},
    problem::{printable, quoted},
    quantity::{Amount, Distance, Experience, Factor, Gold, Rgb, Seconds, Ticks, Tile, WaveNumber},
    schedule::{Schedule, Spawn},
    schema::schemas,
    shape::{Field as ShapeField, FileShape, Mention, Named, Range, Renaming, Samples, Shape},
    spec::Grades,
    suggest::{Unknown, advice, nearest},
    table::{
        AffixId, BoonId, DamageTypeId, EnemyId, HeroId, Id, ItemId, LaneId, OmenId, PathId, PowerId, RankId,
        ReactionId, RosterId, StatusId, Table, TerrainId, ThemeId, TowerId, canonical,
    },
    text::{Decoded, Encodings, decode},
};
