//! Harm that is on its way or still at work: missiles, blasts, pools and mines on the ground, and statuses.

use ninefold_content::{Amount, Attack, Blast, Catalog, Distance, Factor, Level, Mechanism, Roll, Ticks, Victims};

use super::values::{Checked, Name, Point, Square, Tier, counter, each, reach, require};
use crate::combat::damage::Source;
use crate::combat::{hazard, patches, statuses};
use crate::economy::seats::Seat;
use crate::enemies::horde::Serial;
use crate::towers::attack;
use crate::towers::structure::StructureId;

stored! {
    struct Dose {
        status: Name,
        duration: Ticks,
        damage: Amount,
        speed: Factor,
    }
}

impl Dose {
    fn of(dose: Option<ninefold_content::Dose>, catalog: &Catalog) -> Option<Self> {
        let ninefold_content::Dose { status, duration, damage, speed } = dose?;
        Some(Self { status: Name::of(&catalog.statuses, status), duration, damage, speed })
    }

    fn restore(dose: Option<&Self>, catalog: &Catalog) -> Checked<Option<ninefold_content::Dose>> {
        let Some(&Self { ref status, duration, damage, speed }) = dose else { return Ok(None) };
        Ok(Some(ninefold_content::Dose { status: status.find(&catalog.statuses)?, duration, damage, speed }))
    }
}

stored! {
    pub(super) struct Missile {
        by: u32,
        from: Square,
        target: u64,
        aim: Point,
        launched: Ticks,
        lands: Ticks,
        r#type: Name,
        damage: Amount,
        flight: Distance,
        range: Distance,
        cooldown: Ticks,
        targets: u32,
    }
    optional {
        lobbed: bool,
        splash: Distance,
        air: bool,
        dose: Option<Dose>,
        /// The tier that fired it, if that has effects.
        effects_of: Option<(Name, Tier)>,
        expected: Amount,
    }
}

impl Missile {
    pub(super) fn of(missile: &attack::Missile, catalog: &Catalog) -> Self {
        let attack::Missile { by, attack, splash, from, target, aim, launched, lands, effects_of, expected } = *missile;
        let effects_of = effects_of.map(|(tower, tier)| (Name::of(&catalog.towers, tower), Tier::of(tier)));
        let Attack { mechanism, damage_type, damage, range, cooldown, targets, air, dose } = attack;
        let (lobbed, flight) = match mechanism {
            Mechanism::Shell { flight, .. } => (true, flight),
            Mechanism::Shot { flight: Some(flight), .. } => (false, flight),
            _ => (false, Distance::ZERO),
        };
        let (from, aim, r#type) = (Square::of(from), Point::of(aim), Name::of(&catalog.damage_types, damage_type));
        let (by, target, dose) = (by.0, target.0, Dose::of(dose, catalog));
        Self {
            by,
            from,
            target,
            aim,
            launched,
            lands,
            r#type,
            damage,
            flight,
            range,
            cooldown,
            targets,
            lobbed,
            splash,
            air,
            dose,
            effects_of,
            expected,
        }
    }

    pub(super) fn restore(&self, level: &Level) -> Checked<attack::Missile> {
        let Self { launched, lands, damage, flight, cooldown, targets, air, .. } = *self;
        let splash = reach(self.splash)?;
        let mechanism = if self.lobbed {
            Mechanism::Shell { flight, splash }
        } else {
            Mechanism::Shot { flight: Some(flight), splash }
        };
        let (damage_type, range) = (self.r#type.find(&level.catalog().damage_types)?, reach(self.range)?);
        let dose = Dose::restore(self.dose.as_ref(), level.catalog())?;
        let attack = Attack { mechanism, damage_type, damage, range, cooldown, targets, air, dose };
        let (from, aim) = (self.from.on_map(level)?, self.aim.near_map()?);
        let effects_of =
            self.effects_of.as_ref().map(|(tower, tier)| Ok((tower.find(&level.catalog().towers)?, tier.id())));
        require(self.expected <= attack::Missile::MOST_EXPECTED, "too much is expected of it")?;
        Ok(attack::Missile {
            effects_of: effects_of.transpose()?,
            expected: self.expected,
            by: StructureId(self.by),
            attack,
            splash,
            from,
            target: Serial(self.target),
            aim,
            launched,
            lands,
        })
    }
}

stored! {
    pub(super) struct Hazard {
        from: Point,
        at: Point,
        made: Ticks,
        next: Ticks,
        r#type: Name,
        damage: [Amount; 2],
        radius: Distance,
        hits: Name,
        delay: Ticks,
        every: Ticks,
        count: u32,
    }
    optional {
        lingers: Ticks,
        scatter: Distance,
        dose: Option<Dose>,
        owner: Option<u64>,
    }
}

const VICTIMS: [(&str, Victims); 3] =
    [("structures", Victims::Structures), ("enemies", Victims::Enemies), ("all", Victims::All)];

impl Hazard {
    pub(super) fn of(hazard: &hazard::Hazard, catalog: &Catalog) -> Self {
        let hazard::Hazard { blast, from, at, made, next, owner } = *hazard;
        let Blast {
            damage_type,
            damage: Roll { least, most },
            radius,
            dose,
            victims,
            delay,
            lingers,
            every,
            count,
            scatter,
        } = blast;
        let (from, at, r#type) = (Point::of(from), Point::of(at), Name::of(&catalog.damage_types, damage_type));
        let (hits, dose, owner) = (Name::word(&VICTIMS, &victims), Dose::of(dose, catalog), owner.map(Serial::number));
        Self {
            from,
            at,
            made,
            next,
            r#type,
            damage: [least, most],
            radius,
            hits,
            delay,
            every,
            count,
            lingers,
            scatter,
            dose,
            owner,
        }
    }

    pub(super) fn restore(&self, catalog: &Catalog) -> Checked<hazard::Hazard> {
        let Self { made, next, damage: [least, most], delay, every, count, lingers, .. } = *self;
        require(every > Ticks::ZERO, "`every` must be at least a tick")?;
        let (damage_type, victims) = (self.r#type.find(&catalog.damage_types)?, self.hits.meaning(&VICTIMS)?);
        let (radius, scatter, dose) =
            (reach(self.radius)?, reach(self.scatter)?, Dose::restore(self.dose.as_ref(), catalog)?);
        let blast = Blast {
            damage_type,
            damage: Roll { least, most },
            radius,
            dose,
            victims,
            delay,
            lingers,
            every,
            count,
            scatter,
        };
        Ok(hazard::Hazard {
            blast,
            from: self.from.near_map()?,
            at: self.at.near_map()?,
            made,
            next,
            owner: self.owner.map(Serial),
        })
    }
}

stored! {
    /// A pool or a mine.
    pub(super) struct Patch {
        at: Point,
        radius: Distance,
        r#type: Name,
        damage: Amount,
        every: Ticks,
        next: Ticks,
    }
    optional {
        dose: Option<Dose>,
        until: Option<Ticks>,
        charges: Option<u32>,
        by: Option<u32>,
        by_hero: Option<Seat>,
    }
}

impl Patch {
    pub(super) fn of(patch: &patches::LaidPatch, catalog: &Catalog) -> Self {
        let patches::LaidPatch { at, radius, damage_type, amount, dose, source, every, next, until, charges } = *patch;
        let (r#type, dose, (by, by_hero, _)) =
            (Name::of(&catalog.damage_types, damage_type), Dose::of(dose, catalog), credits(source));
        Self { at: Point::of(at), radius, r#type, damage: amount, every, next, dose, until, charges, by, by_hero }
    }

    pub(super) fn restore(&self, catalog: &Catalog) -> Checked<patches::LaidPatch> {
        let Self { damage: amount, every, next, until, charges, by, by_hero, .. } = *self;
        require(charges != Some(0), "it has no charge left")?;
        let (at, radius, damage_type) =
            (self.at.near_map()?, reach(self.radius)?, self.r#type.find(&catalog.damage_types)?);
        let (dose, source) = (Dose::restore(self.dose.as_ref(), catalog)?, source(by, by_hero, None));
        Ok(patches::LaidPatch { at, radius, damage_type, amount, dose, source, every, next, until, charges })
    }
}

/// A source as the fields `by`, `by_hero` and `by_power`.
fn credits(source: Source) -> (Option<u32>, Option<Seat>, Option<u32>) {
    match source {
        Source::Structure(id) => (Some(id.0), None, None),
        Source::Hero(seat) => (None, Some(seat), None),
        Source::Power(plain) => (None, None, Some(plain)),
        Source::Other => (None, None, None),
    }
}

fn source(by: Option<u32>, by_hero: Option<Seat>, by_power: Option<u32>) -> Source {
    let structure = by.map(|id| Source::Structure(StructureId(id)));
    structure.or(by_hero.map(Source::Hero)).or(by_power.map(Source::Power)).unwrap_or(Source::Other)
}

stored! {
    #[derive(Default)]
    pub(super) struct Condition {}
    optional {
        statuses: Vec<Affliction>,
        tolerance: Vec<(Name, Factor)>,
        healed_until: Ticks,
        shielded_until: Ticks,
        /// Each status that a reaction remembers, with its end.
        recent: Vec<(Name, Ticks)>,
        held_for: u32,
        pushes: u32,
    }
}

stored! {
    struct Affliction {
        id: Name,
        speed: Factor,
        until: Ticks,
    }
    optional {
        damage: Amount,
        /// The structure that gave it.
        by: Option<u32>,
        by_power: Option<u32>,
        by_hero: Option<Seat>,
    }
}

impl Condition {
    pub(super) fn of(condition: &statuses::Condition, catalog: &Catalog) -> Self {
        let ((afflictions, tolerance), [healed_until, shielded_until]) = (condition.parts(), condition.helped_until);
        let affliction = |&statuses::Affliction { status, damage, speed, until, source }| {
            let (by, by_hero, by_power) = credits(source);
            Affliction { id: Name::of(&catalog.statuses, status), speed, until, damage, by, by_power, by_hero }
        };
        let tolerance =
            tolerance.iter().map(|&(status, share)| (Name::of(&catalog.statuses, status), share.factor())).collect();
        let recent = condition.recent.iter().map(|&(status, end)| (Name::of(&catalog.statuses, status), end)).collect();
        let (held_for, pushes) = (condition.held_for, condition.pushes);
        Self {
            statuses: afflictions.iter().map(affliction).collect(),
            tolerance,
            healed_until,
            shielded_until,
            recent,
            held_for,
            pushes,
        }
    }

    pub(super) fn restore(&self, catalog: &Catalog) -> Checked<statuses::Condition> {
        let afflictions =
            each("statuses", &self.statuses, |&Affliction { ref id, speed, until, damage, by, by_power, by_hero }| {
                Ok(statuses::Affliction {
                    status: id.find(&catalog.statuses)?,
                    damage,
                    speed,
                    until,
                    source: source(by, by_hero, by_power),
                })
            })?;
        let tolerance: Vec<_> =
            each("tolerance", &self.tolerance, |(id, share)| Ok((id.find(&catalog.statuses)?, *share)))?;
        let mut condition =
            statuses::Condition::restored(afflictions, &tolerance, [self.healed_until, self.shielded_until]);
        condition.recent = each("recent", &self.recent, |(id, end)| Ok((id.find(&catalog.statuses)?, *end)))?;
        (condition.held_for, condition.pushes) = (counter(self.held_for)?, counter(self.pushes)?);
        Ok(condition)
    }
}
