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
pub use theme::{Mood, Theme};
pub use tower::{Branch, Placement, Squad, Targeting, Tier, TierId, Tower};
pub(crate) use weapon::WeaponKind;
pub use weapon::{Attack, Mechanism};

use crate::art::Art;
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
    /// The pictures that come with these tables, and are not the game's own.
    #[doc(hidden)]
    pub art: Art,
}

impl Catalog {
    /// Compiles the layers, later ones over earlier ones. A faulty entry stays in as a stand-in, so that what refers
    /// to it is not reported too; the catalog may be played only if the report has no error.
    pub(crate) fn compile(all: &[Layer<'_>], report: &mut Report) -> Self {
        let (before, layers) = all.split_at(all.iter().rposition(Layer::is_blank).unwrap_or(0));
        let catalog = Self::compile_after(before, layers, report);
        if before.is_empty() || !(catalog.damage_types.is_empty() || catalog.enemies.is_empty()) {
            return catalog;
        }
        layers[0].0.at("blank").error(report, "blank content needs a damage type and an enemy of its own");
        Self::compile_after(&[], all, &mut Report::default())
    }

    /// `before` are the layers that a blank one has followed.
    fn compile_after<'a>(before: &[Layer<'a>], layers: &[Layer<'a>], report: &mut Report) -> Self {
        let all = &[before, layers].concat();
        let mut catalog = Self { damage_types: damage_type::compile(layers, report), ..Self::default() };
        catalog.rules = rules::compile(all, before.len(), &catalog, report);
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
        catalog.generation = roster::compile_generation(all, report);
        catalog.towers = tower::compile(layers, &catalog, report);
        catalog.heroes = hero::compile(layers, &catalog, report);
        catalog.themes = theme::compile(all, report);
        catalog.terrain = terrain::compile(before, layers, &catalog, report);
        catalog.omens = omen::compile(layers, &catalog, report);
        catalog.boons = boon::compile(layers, &catalog, report);
        catalog
    }
}

#[doc(hidden)]
impl Catalog {
    /// The id and the name of each entry of the table with this key.
    pub fn entries(&self, table: &str) -> Vec<(&str, &str)> {
        macro_rules! among {
            ($($key:ident)+) => {
                match table {
                    $(stringify!($key) => self.$key.iter().map(|(id, it)| (self.$key.name(id), &*it.name)).collect(),)+
                    "roster" => {
                        let name = |it: &Recruit| self.enemies.get(it.enemy).map_or("", |enemy| &*enemy.name);
                        self.roster.iter().map(|(id, it)| (self.roster.name(id), name(it))).collect()
                    }
                    _ => Vec::new(),
                }
            };
        }
        among!(damage_types statuses reactions enemies affixes ranks powers items towers heroes themes terrain omens boons)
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
