//! What any attack can do besides its hit. An attack may have all of these at once.

use super::status::DoseRecord;
use super::{Catalog, Dose};
use crate::problem::Report;
use crate::quantity::{Amount, Distance, Factor, Ticks};
use crate::read::scalar::{Few, Multiplier, Period, Points, Reach, Several, Text};
use crate::read::{Both, Nested, Place, record};
use crate::table::DamageTypeId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    pub chain: Option<Chain>,
    /// How far back along its path each enemy that is hit is moved.
    pub push: Distance,
    pub pool: Option<Patch>,
    pub mine: Option<Patch>,
}

/// The hit goes on from its target to the nearest enemy that it has not touched, and on from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain {
    pub jumps: u32,
    pub reach: Distance,
    /// Multiplies the damage at each jump.
    pub keeps: Factor,
}

/// What an attack leaves on the ground where its target stands: a pool or a mine. It hits only walkers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    /// Absent, that of the attack.
    pub damage_type: Option<DamageTypeId>,
    pub damage: Amount,
    /// Of the attack's damage, added to `damage`.
    pub share: Factor,
    pub radius: Distance,
    pub dose: Option<Dose>,
    /// Between a pool's hits; for a mine, the time to arm and to rearm.
    pub every: Ticks,
    /// Absent, a mine lies until it is used up.
    pub lasts: Option<Ticks>,
    /// How often a mine goes off. A pool has none.
    pub charges: Option<u32>,
    /// Of one attacker at once.
    pub most: u32,
}

record! {
    /// What an attack does besides its hit.
    #[schemars(rename = "Effects")]
    EffectsRecord is "an attack's effects";
    /// The hit jumps on to other enemies.
    chain: Nested<ChainRecord>,
    /// Tiles that each enemy that is hit is pushed back along its path.
    push: Reach,
    /// Left where the target stands. It hits the walkers in it again and again.
    pool: Nested<Both<PoolRecord, PatchRecord>>,
    /// Left where the target stands. It waits for a walker, goes off, and rearms.
    mine: Nested<Both<MineRecord, PatchRecord>>,
}

record! {
    #[schemars(rename = "Chain")]
    ChainRecord is "a chain", requires "jumps" "reach";
    /// How many more enemies it hits.
    jumps: Several,
    /// Tiles from one enemy to the next.
    reach: Reach,
    /// Multiplies the damage at each jump. By default 1.
    keeps: Multiplier,
}

record! {
    #[schemars(rename = "Patch")]
    PatchRecord is "a pool or a mine";
    /// By default the attack's.
    r#type: Text => DamageType,
    /// Of one hit.
    damage: Points,
    /// The share of the attack's damage that it adds to `damage`.
    share: Multiplier,
    status: Nested<DoseRecord>,
    /// How many of one attacker's may lie at once. By default 4.
    most: Few,
}

record! {
    #[schemars(rename = "Pool")]
    PoolRecord is "a pool", requires "radius" "lasts";
    /// Tiles.
    radius: Reach,
    /// Seconds.
    lasts: Period,
    /// Seconds between its hits. By default 0.5.
    every: Period,
}

record! {
    #[schemars(rename = "Mine")]
    MineRecord is "a mine", requires "radius";
    /// Tiles. A walker sets it off from half of this, and always from half a tile.
    radius: Reach,
    /// Seconds that it takes to arm, and to rearm. By default 1.
    arms: Period,
    /// How often it goes off. By default 1.
    charges: Few,
    /// Seconds. By default it lies until it is used up.
    lasts: Period,
}

impl Effects {
    pub const NONE: Self = Self { chain: None, push: Distance::ZERO, pool: None, mine: None };

    pub fn is_empty(&self) -> bool {
        self.chain.is_none() && self.push == Distance::ZERO && self.pool.is_none() && self.mine.is_none()
    }

    pub fn patches(&self) -> impl Iterator<Item = &Patch> {
        self.pool.iter().chain(&self.mine)
    }

    pub(super) fn read(place: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Self {
        let record: EffectsRecord = place.record(report);
        let chain = place.field("chain").and_then(|place| {
            let chain: ChainRecord = place.record(report);
            let keeps = chain.keeps.map_or(Factor::ONE, |keeps| keeps.0);
            Some(Chain { jumps: chain.jumps?.0, reach: chain.reach?.0, keeps })
        });
        let pool = place.field("pool").and_then(|place| {
            let (pool, shared) = place.records::<PoolRecord, PatchRecord>(report);
            let patch = Patch::read(&place, shared, catalog, report);
            let every = pool.every.map_or(Ticks::from_raw(Ticks::PER_SECOND / 2), |every| every.0);
            Some(Patch { radius: pool.radius?.0, every, lasts: Some(pool.lasts?.0), ..patch })
        });
        let mine = place.field("mine").and_then(|place| {
            let (mine, shared) = place.records::<MineRecord, PatchRecord>(report);
            let patch = Patch::read(&place, shared, catalog, report);
            let (every, charges) = (mine.arms.map_or(patch.every, |it| it.0), mine.charges.map_or(1, |it| it.0));
            Some(Patch {
                radius: mine.radius?.0,
                every,
                lasts: mine.lasts.map(|lasts| lasts.0),
                charges: Some(charges),
                ..patch
            })
        });
        Self { chain, push: record.push.map_or(Distance::ZERO, |push| push.0), pool, mine }
    }
}

impl Patch {
    /// Of one of its hits, if the attack that left it deals so much.
    pub fn amount(&self, attack: Amount) -> Amount {
        self.damage + attack * self.share
    }

    /// What pools and mines share.
    fn read(place: &Place<'_>, record: PatchRecord, catalog: &Catalog, report: &mut Report) -> Self {
        if place.is_object() && ["damage", "share", "status"].into_iter().all(|key| place.field(key).is_none()) {
            place.opening().warn(report, "this does nothing without `damage`, `share` or `status`");
        }
        Self {
            damage_type: place.lookup("type", &catalog.damage_types, report),
            dose: place.field("status").and_then(|status| Dose::read(&status, catalog, report)),
            damage: record.damage.map_or(Amount::ZERO, |damage| damage.0),
            share: record.share.map_or(Factor::ZERO, |share| share.0),
            radius: Distance::ZERO,
            every: Ticks::SECOND,
            lasts: None,
            charges: None,
            most: record.most.map_or(4, |most| most.0),
        }
    }
}
