//! Why a tower does well or badly against an enemy, in words that suit the page of either.

use ninefold_content::{Catalog, DamageTypeId, Factor};
use ninefold_ui::short;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rating {
    Good(Strength),
    Fair,
    Poor(Drawback),
}

/// The most telling first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    Weakness(DamageTypeId, Factor),
    BreaksRush,
    Grows,
    Executes,
    Crowds,
    Slows,
    Holds,
    IgnoresArmor,
    OutweighsArmor,
    Outranges,
    NeverPhased,
    ReachesAir,
}

/// The gravest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Drawback {
    Immune(DamageTypeId),
    Grounded,
    Resisted(DamageTypeId, Factor),
    /// With the share of a hit that is left.
    Blunted(Factor),
    Leapt,
    Phased,
    NoExecution,
    BriefControl,
    Overkill,
}

impl Strength {
    pub(super) fn words(self, catalog: &Catalog) -> String {
        match self {
            Self::Weakness(damage_type, factor) => return scaled(damage_type, factor, catalog),
            Self::BreaksRush => "A stun breaks a rush",
            Self::Grows => "The beam grows on a tough target",
            Self::Executes => "An execution cuts a long fight short",
            Self::Crowds => "Hits a whole crowd at once",
            Self::Slows => "Takes a runner's speed away",
            Self::Holds => "Stops a runner dead",
            Self::IgnoresArmor => "Armour does not count against it",
            Self::OutweighsArmor => "So heavy a hit hardly feels armour",
            Self::Outranges => "Can stand out of reach of blows",
            Self::NeverPhased => "Works in every phase",
            Self::ReachesAir => "Reaches flyers",
        }
        .to_owned()
    }
}

impl Drawback {
    pub(super) fn words(self, catalog: &Catalog) -> String {
        let name = |id: DamageTypeId| catalog.damage_types[id].name.to_lowercase();
        match self {
            Self::Immune(damage_type) => format!("Immune to {}: every hit misses", name(damage_type)),
            Self::Grounded => "Cannot reach flyers".to_owned(),
            Self::Resisted(damage_type, factor) => scaled(damage_type, factor, catalog),
            Self::Blunted(left) => format!("Armour stops {:.0}% of each hit", (Factor::ONE - left).to_f64() * 100.0),
            Self::Leapt => "A pounce clears it".to_owned(),
            Self::Phased => "Misses in some phases".to_owned(),
            Self::NoExecution => "A boss cannot be executed".to_owned(),
            Self::BriefControl => "A boss shakes it off quickly".to_owned(),
            Self::Overkill => "A heavy hit is wasted on the frail".to_owned(),
        }
    }
}

fn scaled(damage_type: DamageTypeId, factor: Factor, catalog: &Catalog) -> String {
    format!("{} deals ×{}", catalog.damage_types[damage_type].name, short(factor.to_f64()))
}
