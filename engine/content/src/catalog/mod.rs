//! The tables that a level is played with, compiled from the game's files, a mod's and the level's own.

mod ability;
mod affix;
mod blast;
mod boon;
mod boost;
mod damage_type;
mod effects;
mod enemy;
mod hero;
mod idle;
mod layers;
mod loot;
mod offspring;
mod omen;
mod perk;
mod power;
mod rank;
mod roster;
mod rules;
mod status;
mod terrain;
mod theme;
mod tower;
mod weapon;

use std::collections::BTreeSet;

pub use ability::{Abilities, Addition, Aura, Blink, Cast, Fits, Phases, Pounce, Repeater, Rush, Sleep, Stray};
pub(crate) use affix::read_affixes;
pub use affix::{Affix, Warding};
pub use blast::{Blast, Victims};
pub use boon::{Boon, Offering, Perk, Term};
pub use boost::{Boost, TowerAura};
pub use damage_type::{DamageMask, DamageType, Resistances};
pub use effects::{Chain, Effects, Patch};
pub use enemy::Enemy;
pub use hero::{Hero, HeroAbility, Physique, Strike};
pub use layers::TABLES;
pub(crate) use layers::{ContentRecord, Layer};
pub(crate) use loot::DropField;
pub use loot::{Forging, Item, Loot};
pub use offspring::{Evolution, Ritual, Split, Stage, Summons};
pub(crate) use offspring::{EvolutionRecord, most_offspring};
pub use omen::Omen;
pub use power::{Effect, Power};
pub use rank::{Band, Rank};
pub(crate) use roster::Generation;
pub use roster::Recruit;
pub use rules::Rules;
pub use status::{Control, Dose, Reaction, Status};
pub use terrain::{Look, Terrain};
pub use theme::Theme;
pub use tower::{Branch, Placement, Squad, Targeting, Tier, TierId, Tower};
pub(crate) use weapon::WeaponKind;
pub use weapon::{Attack, Mechanism};

use crate::problem::Report;
use crate::quantity::Ticks;
use crate::read::scalar::Text;
use crate::table::{
    AffixId, BoonId, DamageTypeId, EnemyId, HeroId, ItemId, OmenId, PowerId, RankId, ReactionId, RosterId, StatusId,
    Table, TerrainId, ThemeId, TowerId,
};

/// Every table of content and the rules, with every id resolved.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Catalog {
    #[doc(hidden)]
    pub damage_types: Table<DamageTypeId, DamageType>,
    #[doc(hidden)]
    pub statuses: Table<StatusId, Status>,
    #[doc(hidden)]
    pub reactions: Table<ReactionId, Reaction>,
    #[doc(hidden)]
    pub enemies: Table<EnemyId, Enemy>,
    #[doc(hidden)]
    pub affixes: Table<AffixId, Affix>,
    #[doc(hidden)]
    pub ranks: Table<RankId, Rank>,
    #[doc(hidden)]
    pub roster: Table<RosterId, Recruit>,
    pub(crate) generation: Option<Generation>,
    #[doc(hidden)]
    pub powers: Table<PowerId, Power>,
    #[doc(hidden)]
    pub items: Table<ItemId, Item>,
    #[doc(hidden)]
    pub towers: Table<TowerId, Tower>,
    #[doc(hidden)]
    pub heroes: Table<HeroId, Hero>,
    #[doc(hidden)]
    pub themes: Table<ThemeId, Theme>,
    #[doc(hidden)]
    pub terrain: Table<TerrainId, Terrain>,
    #[doc(hidden)]
    pub omens: Table<OmenId, Omen>,
    #[doc(hidden)]
    pub boons: Table<BoonId, Boon>,
    #[doc(hidden)]
    pub rules: Rules,
}

impl Catalog {
    /// Compiles the layers, later ones over earlier ones. A faulty entry stays in as a stand-in, so that what refers
    /// to it is not reported too; the catalog may be played only if the report has no error.
    pub(crate) fn compile(layers: &[Layer<'_>], report: &mut Report) -> Self {
        let mut catalog = Self { damage_types: damage_type::compile(layers, report), ..Self::default() };
        catalog.rules = rules::compile(layers, &catalog, report);
        catalog.statuses = status::compile_statuses(layers, &catalog, report);
        catalog.reactions = status::compile_reactions(layers, &catalog, report);
        let remembered = catalog.reactions.iter().filter(|(_, it)| it.within > Ticks::ZERO).map(|(_, it)| it.status);
        let remembered: BTreeSet<_> = remembered.collect();
        catalog.statuses =
            catalog.statuses.map(|id, it| Status { is_remembered: remembered.contains(&id), ..it.clone() });
        catalog.powers = power::compile(layers, &catalog, report);
        catalog.items = loot::compile(layers, &catalog, report);
        catalog.affixes = affix::compile(layers, &catalog, report);
        catalog.ranks = rank::compile(layers, &catalog, report);
        catalog.enemies = enemy::compile(layers, &catalog, report);
        catalog.roster = roster::compile(layers, &catalog, report);
        catalog.generation = roster::compile_generation(layers, report);
        catalog.towers = tower::compile(layers, &catalog, report);
        catalog.heroes = hero::compile(layers, &catalog, report);
        catalog.themes = theme::compile(layers, report);
        catalog.terrain = terrain::compile(layers, &catalog, report);
        catalog.omens = omen::compile(layers, &catalog, report);
        catalog.boons = boon::compile(layers, &catalog, report);
        catalog
    }
}

/// The name that players see: the one given, or else the id as words.
pub(crate) fn title(name: Option<Text>, id: &str) -> String {
    name.map_or_else(
        || {
            let (first, rest) = id.split_at(id.ceil_char_boundary(1));
            first.to_uppercase() + &rest.replace('_', " ")
        },
        |name| name.0,
    )
}
