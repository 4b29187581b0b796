//! How a structure attacks, and how its tiers build on each other.

use super::damage_type::ResistChanges;
use super::tower::TierRecord;
use super::{Catalog, Dose, Effects, Physique, Placement, Resistances, Squad, Tier, TowerAura};
use crate::problem::Report;
use crate::quantity::{Amount, Distance, Factor, Gold, Ticks};
use crate::read::scalar::Weapon;
use crate::read::{Place, Record};
use crate::table::DamageTypeId;

#[derive(Clone, Copy, Debug)]
pub struct Attack {
    pub mechanism: Mechanism,
    pub damage_type: DamageTypeId,
    pub damage: Amount,
    pub range: Distance,
    pub cooldown: Ticks,
    pub targets: u32,
    pub air: bool,
    pub dose: Option<Dose>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mechanism {
    /// Straight at each target, taking `flight` a tick or no time at all.
    Shot { flight: Option<Distance>, splash: Distance },
    /// Lobbed at each target, and bursts where it lands.
    Shell { flight: Distance, splash: Distance },
    /// A star of bolts, one to each target.
    Bolts,
    /// Everything in a wedge towards the target. `cosine` is that of half the wedge's angle, in 1/1024ths.
    Cone { degrees: u32, cosine: i32 },
    /// Everything in range.
    Pulse,
    /// Grows to `ramp` times its damage over `ramp_time` on one target.
    Beam { ramp: Factor, ramp_time: Ticks },
    /// Kills a target that is below this share of its health.
    Execute { below: Factor },
    /// Each walker that steps on it.
    Trap,
    /// Each walker that strikes it.
    Thorns,
    /// Its soldiers strike. Its range is how far their rally point may be.
    Soldiers,
}

impl Mechanism {
    /// Whether enemies set it off, so that it has neither range nor cooldown.
    pub fn is_passive(self) -> bool {
        matches!(self, Self::Trap | Self::Thorns)
    }

    /// Whether the choice of target makes a difference.
    pub fn aims(self) -> bool {
        !self.is_passive() && !matches!(self, Self::Pulse | Self::Soldiers)
    }

    /// The radius that it hits around a target.
    pub fn splash(self) -> Distance {
        match self {
            Self::Shot { splash, .. } | Self::Shell { splash, .. } => splash,
            _ => Distance::ZERO,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WeaponKind {
    Shot,
    Shell,
    Bolts,
    Cone,
    Pulse,
    Beam,
    Execute,
    Trap,
    Thorns,
    Soldiers,
}

impl WeaponKind {
    pub(crate) const NAMES: [(&str, Self); 10] = [
        ("shot", Self::Shot),
        ("shell", Self::Shell),
        ("bolts", Self::Bolts),
        ("cone", Self::Cone),
        ("pulse", Self::Pulse),
        ("beam", Self::Beam),
        ("execute", Self::Execute),
        ("trap", Self::Trap),
        ("thorns", Self::Thorns),
        ("soldiers", Self::Soldiers),
    ];

    /// Beyond `type`, `damage`, `status` and `effects`: the keys that it needs, and those that it may also have.
    fn keys(self) -> (&'static [&'static str], &'static [&'static str]) {
        match self {
            Self::Shot => (&["range", "cooldown"], &["air", "targets", "flight", "splash"]),
            Self::Shell => (&["range", "cooldown", "flight", "splash"], &["air", "targets"]),
            Self::Bolts => (&["range", "cooldown"], &["air", "targets"]),
            Self::Cone => (&["range", "cooldown", "angle"], &["air"]),
            Self::Pulse => (&["range", "cooldown"], &["air"]),
            Self::Beam => (&["range", "cooldown", "ramp", "ramp_time"], &["air", "targets"]),
            Self::Execute => (&["range", "cooldown", "below"], &["air", "targets"]),
            Self::Trap | Self::Thorns => (&[], &[]),
            Self::Soldiers => (
                &["range", "cooldown", "soldiers", "soldier_health", "respawn"],
                &["air", "soldier_armor", "soldier_range"],
            ),
        }
    }

    fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

/// The keys that need no attack.
const UNARMED: [&str; 5] = ["cost", "health", "resist", "aura", "income"];

/// A tick, which is two tiles a second.
const SOLDIERS_SPEED: Distance = Distance::from_raw(2_000);

/// All that a tower and its tiers have said so far.
#[derive(Clone, Default)]
pub(super) struct Inherited {
    record: TierRecord,
    /// The keys given, whether or not their values were good.
    given: Vec<&'static str>,
    resist: Resistances,
    damage_type: Option<DamageTypeId>,
    dose: Option<Dose>,
    effects: Effects,
    aura: Option<TowerAura>,
}

impl Inherited {
    pub(super) fn then(&self, place: &Place<'_>, record: TierRecord, catalog: &Catalog, report: &mut Report) -> Self {
        let damage_type =
            record.r#type.as_ref().and_then(|id| place.at("type").resolve(&catalog.damage_types, &id.0, report));
        let given = TierRecord::KEYS.iter().filter(|key| place.field(key).is_some());
        Self {
            record: record.or(&self.record),
            given: self.given.iter().chain(given).copied().collect(),
            resist: self.resist.clone().with(&ResistChanges::read(place, catalog, report)),
            damage_type: damage_type.or(self.damage_type),
            dose: place.field("status").and_then(|status| Dose::read(&status, catalog, report)).or(self.dose),
            effects: place.field("effects").map_or(self.effects, |effects| Effects::read(&effects, catalog, report)),
            aura: place.field("aura").and_then(|aura| TowerAura::read(&aura, report)).or(self.aura),
        }
    }

    pub(super) fn tier(&self, place: &Place<'_>, placement: Placement, report: &mut Report) -> Tier {
        self.check(place, placement, report);
        Tier {
            cost: self.record.cost.as_ref().map_or(Gold::ZERO, |cost| cost.0),
            health: self.record.health.as_ref().map_or(Amount::whole(100), |health| health.0),
            resist: self.resist.clone(),
            attack: self.attack(),
            effects: if self.record.attack.is_some() { self.effects } else { Effects::default() },
            squad: self.squad(),
            aura: self.aura,
            income: self.record.income.as_ref().map_or(Gold::ZERO, |income| income.0),
            haste: Factor::ZERO,
        }
    }

    /// Why a key does nothing at this tier, if it does not.
    pub(super) fn ignores(&self, key: &str) -> Option<String> {
        let Some(kind) = self.record.attack.as_ref().map(|weapon| weapon.0) else {
            // A faulty or a missing `attack` is reported already.
            let is_unarmed = !self.given.contains(&"attack") && !self.given.contains(&"damage");
            return (is_unarmed && !UNARMED.contains(&key)).then(|| "without `attack`".to_owned());
        };
        let always = ["attack", "type", "damage", "status", "effects"];
        let is_read = [&UNARMED[..], &always, kind.keys().0, kind.keys().1].iter().any(|keys| keys.contains(&key));
        (!is_read).then(|| format!("for a `{}` attack", kind.name()))
    }

    fn check(&self, place: &Place<'_>, placement: Placement, report: &mut Report) {
        if !self.given.contains(&"cost") {
            place.at("cost").error(report, "a tower's level needs `cost`");
        }
        if placement == Placement::Blocker && !self.resist.immunities().is_empty() {
            place.at("resist").error(report, "a blocker cannot be immune to a type: a wave might never end");
        }
        if placement == Placement::Wall {
            for key in ["attack", "damage", "aura", "income"].into_iter().filter(|key| self.given.contains(key)) {
                place.at(key).error(report, format!("a wall cannot have `{key}`: nothing can harm it"));
            }
            return;
        }
        let Some(kind) = self.record.attack.as_ref().map(|weapon| weapon.0) else {
            let has_use =
                placement == Placement::Blocker || ["aura", "income"].iter().any(|it| self.given.contains(it));
            if !self.given.contains(&"attack") && (!has_use || self.given.contains(&"damage")) {
                let message =
                    "a tower needs `attack`, unless it only blocks the road, has an `aura` or has an `income`";
                place.at("attack").error(report, message);
            }
            return;
        };
        let name = kind.name();
        let (needed, _) = kind.keys();
        for &key in ["type", "damage"].iter().chain(needed).filter(|key| !self.given.contains(key)) {
            place.at(key).error(report, format!("a `{name}` attack needs `{key}`"));
        }
        match (kind, placement) {
            (WeaponKind::Trap, Placement::Field | Placement::Blocker) => {
                place.at("attack").error(report, "a `trap` attack needs `\"placement\": \"road\"`");
            }
            (WeaponKind::Thorns, Placement::Field | Placement::Road) => {
                place.at("attack").error(report, "a `thorns` attack needs `\"placement\": \"blocker\"`");
            }
            _ => {}
        }
    }

    fn squad(&self) -> Option<Squad> {
        let record = Some(self.record.clone()).filter(|it| matches!(it.attack, Some(Weapon(WeaponKind::Soldiers))))?;
        let body = Physique {
            health: record.soldier_health?.0,
            armor: record.soldier_armor.map_or(Amount::ZERO, |armor| armor.0),
            speed: SOLDIERS_SPEED,
            holds: 1,
            recovers: Physique::RECOVERS,
            respawn: record.respawn?.0,
        };
        Some(Squad { count: record.soldiers?.0, body, reach: record.soldier_range.map_or(Distance::ZERO, |it| it.0) })
    }

    fn attack(&self) -> Option<Attack> {
        let record = self.record.clone();
        let flight = record.flight.map(|flight| flight.0);
        let splash = record.splash.map_or(Distance::ZERO, |splash| splash.0);
        let mechanism = match record.attack?.0 {
            WeaponKind::Shot => Mechanism::Shot { flight, splash },
            WeaponKind::Shell => Mechanism::Shell { flight: flight?, splash },
            WeaponKind::Bolts => Mechanism::Bolts,
            WeaponKind::Cone => {
                record.angle.map(|angle| Mechanism::Cone { degrees: angle.0, cosine: half_cosine(angle.0) })?
            }
            WeaponKind::Pulse => Mechanism::Pulse,
            WeaponKind::Beam => Mechanism::Beam { ramp: record.ramp?.0, ramp_time: record.ramp_time?.0 },
            WeaponKind::Execute => Mechanism::Execute { below: record.below?.0 },
            WeaponKind::Trap => Mechanism::Trap,
            WeaponKind::Thorns => Mechanism::Thorns,
            WeaponKind::Soldiers => Mechanism::Soldiers,
        };
        let picks_several = mechanism.aims() && !matches!(mechanism, Mechanism::Cone { .. });
        Some(Attack {
            mechanism,
            damage_type: self.damage_type?,
            damage: record.damage?.0,
            range: record.range.filter(|_| !mechanism.is_passive()).map_or(Distance::ZERO, |range| range.0),
            cooldown: record.cooldown.map_or(Ticks::ONE, |cooldown| cooldown.0),
            targets: record.targets.filter(|_| picks_several).map_or(1, |targets| targets.0),
            air: !mechanism.is_passive() && record.air.is_none_or(|flag| flag.0),
            dose: self.dose,
        })
    }
}

/// Platforms differ in the last bits of a cosine; ten bits of it, for a whole number of degrees, they agree on.
fn half_cosine(degrees: u32) -> i32 {
    ((f64::from(degrees) / 2.0).to_radians().cos() * 1024.0).round() as i32
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_cosine_is_near_enough_to_a_tie_for_platforms_to_round_it_apart() {
        for degrees in 1..=360 {
            let exact = (f64::from(degrees) / 2.0).to_radians().cos() * 1024.0;
            assert!((exact - f64::from(super::half_cosine(degrees))).abs() < 0.499_99, "{degrees}");
        }
    }
}
