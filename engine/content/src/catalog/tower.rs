//! The structures that a player can build, with their levels and branches.

use std::fmt;

use super::boost::TowerAuraRecord;
use super::damage_type::ResistField;
use super::effects::EffectsRecord;
use super::idle::TierKeys;
use super::layers::{Layer, gather};
use super::status::DoseRecord;
use super::weapon::{Attack, Inherited};
use super::{Catalog, Effects, Physique, Resistances, TowerAura, title};
use crate::problem::{Report, quoted};
use crate::quantity::{Amount, Distance, Factor, Gold};
use crate::read::scalar::{
    Coins, Degrees, Few, Flag, Multiplier, NewId, Period, Points, Reach, Several, Share, Site, SomePoints, Speed, Text,
    Weapon,
};
use crate::read::{Both, Nested, Place, record};
use crate::suggest::Unknown;
use crate::table::{Table, TowerId, canonical};

#[derive(Clone, Debug)]
pub struct Tower {
    pub name: String,
    pub description: String,
    /// The stem of its pictures under `data/art/towers/`.
    pub art: String,
    /// Whether its picture turns to face its target.
    pub turns: bool,
    pub placement: Placement,
    /// Whether only a level that names it in its `towers` has it.
    pub optional: bool,
    /// Never empty.
    pub levels: Vec<Tier>,
    pub branches: Vec<Branch>,
    branch_ids: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Branch {
    pub name: String,
    pub description: String,
    pub tier: Tier,
}

/// A level or a branch: what it costs to reach from the tier before, and what the structure then does.
#[derive(Clone, Debug, Default)]
pub struct Tier {
    pub cost: Gold,
    pub health: Amount,
    pub resist: Resistances,
    pub attack: Option<Attack>,
    pub effects: Effects,
    /// Those who make its attack, if that is [`Mechanism::Soldiers`](super::Mechanism::Soldiers).
    pub squad: Option<Squad>,
    pub aura: Option<TowerAura>,
    /// Paid for each wave that it stands through.
    pub income: Gold,
    /// The share that boons add to its attacks a second.
    pub haste: Factor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Squad {
    pub count: u32,
    pub body: Physique,
    /// How far each strikes, if that is farther than it holds.
    pub reach: Distance,
}

/// Which tier a structure is at. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TierId {
    Level(u32),
    Branch(u32),
}

impl Tier {
    /// The share that is added to its attacks a second in all, if its modifiers add this one.
    pub fn haste_with(&self, modifiers: Factor) -> Factor {
        (Factor::ONE + self.haste) * (Factor::ONE + modifiers) - Factor::ONE
    }
}

impl TierId {
    pub const FIRST: Self = Self::Level(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// On a free tile.
    Field,
    /// On the road, and walked over.
    Road,
    /// On the road, stopping walkers until they break it.
    Blocker,
    /// On a free tile of an open map. Nothing harms it, and a tower can take its place.
    Wall,
}

impl Placement {
    pub(crate) const NAMES: [(&str, Self); 4] =
        [("field", Self::Field), ("road", Self::Road), ("blocker", Self::Blocker), ("wall", Self::Wall)];

    /// If not, walkers on an open map go round it.
    pub fn is_on_road(self) -> bool {
        matches!(self, Self::Road | Self::Blocker)
    }
}

/// Which of the enemies in range a tower picks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Targeting {
    /// The least distance left to walk.
    #[default]
    First,
    /// The most distance left to walk.
    Last,
    /// The most health and shield.
    Strong,
    /// The least health and shield.
    Weak,
    /// The nearest to the tower.
    Close,
    /// The one that a hit takes the most from.
    Vulnerable,
}

impl Targeting {
    pub const NAMES: [(&str, Self); 6] = [
        ("first", Self::First),
        ("last", Self::Last),
        ("strong", Self::Strong),
        ("weak", Self::Weak),
        ("close", Self::Close),
        ("vulnerable", Self::Vulnerable),
    ];
}

impl fmt::Display for Targeting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize].0)
    }
}

impl Tower {
    /// The tier, if this tower has it.
    pub fn tier(&self, tier: TierId) -> Option<&Tier> {
        match tier {
            TierId::Level(level) => self.levels.get(level as usize),
            TierId::Branch(branch) => self.branches.get(branch as usize).map(|branch| &branch.tier),
        }
    }

    /// Its levels, and then its branches.
    pub fn tiers(&self) -> impl Iterator<Item = &Tier> {
        self.levels.iter().chain(self.branches.iter().map(|branch| &branch.tier))
    }

    /// The tiers that one upgrade can reach: the next level, or after the last each branch.
    pub fn upgrades(&self, from: TierId) -> impl Iterator<Item = TierId> + use<> {
        let (levels, branches) = match from {
            TierId::Level(level) if (level as usize + 1) < self.levels.len() => (level + 1..level + 2, 0..0),
            TierId::Level(_) => (0..0, 0..self.branches.len() as u32),
            TierId::Branch(_) => (0..0, 0..0),
        };
        levels.map(TierId::Level).chain(branches.map(TierId::Branch))
    }

    /// The tiers that are bought on the way to one, from the first to itself.
    pub fn way_to(&self, tier: TierId) -> impl Iterator<Item = TierId> + use<> {
        let before = if let TierId::Level(level) = tier { level } else { self.levels.len() as u32 };
        (0..before).map(TierId::Level).chain([tier])
    }

    /// What building it and upgrading it to this tier costs in all.
    pub fn price(&self, tier: TierId) -> Gold {
        self.way_to(tier).filter_map(|it| self.tier(it)).fold(Gold::ZERO, |sum, it| sum + it.cost)
    }

    pub fn find_branch(&self, id: &str) -> Result<TierId, Unknown<'_>> {
        let wanted = canonical(id);
        let index = self.branch_ids.iter().position(|branch| *branch == wanted);
        index.map(|index| TierId::Branch(index as u32)).ok_or_else(|| Unknown::new("branch", id, &self.branch_ids))
    }

    pub fn branch_ids(&self) -> &[String] {
        &self.branch_ids
    }
}

record! {
    /// A structure. The keys of a tier may stand here too, and then hold for all its levels and branches.
    #[schemars(rename = "Tower")]
    TowerRecord is "a tower", requires "id" "levels";
    id: NewId,
    name: Text,
    description: Text,
    /// The stem of its pictures under `data/art/towers/`; by default its id.
    art: Text => TowerPicture,
    /// Whether its picture turns to face its target.
    turns: Flag,
    placement: Site,
    /// Only a level that names it in its `towers` has it.
    optional: Flag,
    /// Each level keeps what it does not change from the one before.
    levels: Nested<Vec<TierRecord>>,
    /// The exclusive choices after the last level.
    branches: Nested<Vec<Both<BranchRecord, TierRecord>>>,
}

record! {
    #[schemars(rename = "Branch")]
    BranchRecord is "a branch", requires "id";
    id: NewId,
    name: Text,
    description: Text,
}

record! {
    #[schemars(rename = "Tier")]
    TierRecord is "a tower's level";
    /// Gold to build it, or to upgrade to it.
    cost: Coins,
    health: SomePoints,
    resist: ResistField,
    attack: Weapon,
    /// The damage type of its hits.
    r#type: Text => DamageType,
    /// Of one hit.
    damage: Points,
    /// Tiles.
    range: Reach,
    /// Seconds between attacks.
    cooldown: Period,
    /// How many enemies one attack picks.
    targets: Few,
    /// Whether it reaches flyers.
    air: Flag,
    status: Nested<DoseRecord>,
    /// The radius around the target of a shot or a shell, in tiles.
    splash: Reach,
    /// Tiles a second that a shot or a shell flies. A shot without it hits at once.
    flight: Speed,
    /// The width of a cone, in degrees.
    angle: Degrees,
    /// The multiplier that a beam grows to.
    ramp: Multiplier,
    /// Seconds that a beam takes to get there.
    ramp_time: Period,
    /// The share of health below which an execution kills.
    below: Share,
    /// How many soldiers it keeps.
    soldiers: Several,
    soldier_health: SomePoints,
    soldier_armor: Points,
    /// Tiles that a soldier shoots. Without it, a soldier strikes only those whom it could hold.
    soldier_range: Reach,
    /// Seconds until a fallen soldier is replaced.
    respawn: Period,
    effects: Nested<EffectsRecord>,
    aura: Nested<TowerAuraRecord>,
    /// Gold for each wave that it stands through, from the wave's start until it is cleared.
    income: Coins,
}

/// More levels or branches than a tower's card can show.
const MOST_TIERS: usize = 8;

pub(super) fn compile(layers: &[Layer<'_>], catalog: &Catalog, report: &mut Report) -> Table<TowerId, Tower> {
    let written = gather(layers, "towers", report, |place, report| {
        let (tower, shared) = place.records::<TowerRecord, TierRecord>(report);
        (tower.id.clone(), (tower, shared))
    });
    written.map(|id, (place, (record, shared))| {
        read_tower(written.name(id), place, record.clone(), shared.clone(), catalog, report)
    })
}

fn read_tower(
    id: &str,
    place: &Place<'_>,
    record: TowerRecord,
    shared: TierRecord,
    catalog: &Catalog,
    report: &mut Report,
) -> Tower {
    let placement = record.placement.map_or(Placement::Field, |site| site.0);
    let tiers = |key, report: &mut Report| {
        let mut places = place.list(key, report);
        if places.len() > MOST_TIERS {
            places[MOST_TIERS].opening().error(report, format!("this is past the limit of {MOST_TIERS} {key}"));
            places.truncate(MOST_TIERS);
        }
        places
    };
    if place.is_empty_list("levels") {
        place.at("levels").error(report, "a tower needs at least one level");
    }

    let mut so_far = Inherited::default().then(place, shared, catalog, report);
    let (mut levels, mut keys) = (Vec::new(), TierKeys::of_tower(place));
    for place in tiers("levels", report) {
        so_far = so_far.then(&place, place.record(report), catalog, report);
        keys.add_level(&place, &so_far);
        levels.push(so_far.tier(&place, placement, report));
    }
    if levels.is_empty() {
        levels.push(Tier::default());
    }

    let (mut branches, mut branch_ids) = (Vec::new(), Vec::new());
    for place in tiers("branches", report) {
        let (branch, tier) = place.records::<BranchRecord, TierRecord>(report);
        let inherited = so_far.then(&place, tier, catalog, report);
        keys.add_branch(&place, &inherited);
        let tier = inherited.tier(&place, placement, report);
        let Some(NewId(id)) = branch.id else { continue };
        if branch_ids.contains(&id) {
            place.at("id").error(report, format!("the branch {} is defined twice", quoted(&id)));
        }
        let description = branch.description.map(|text| text.0).unwrap_or_default();
        branches.push(Branch { name: title(branch.name, &id), description, tier });
        branch_ids.push(id);
    }
    keys.warn_of_idle(report);

    Tower {
        name: title(record.name, id),
        description: record.description.map(|text| text.0).unwrap_or_default(),
        art: record.art.map_or_else(|| id.to_owned(), |art| canonical(&art.0)),
        turns: record.turns.map_or(placement == Placement::Field, |flag| flag.0),
        placement,
        optional: record.optional.is_some_and(|flag| flag.0),
        levels,
        branches,
        branch_ids,
    }
}
