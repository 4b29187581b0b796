//! Harm that is on its way or still at work: missiles, blasts on the ground, and statuses.

use ninefold_content::{Amount, Attack, Blast, Catalog, Distance, Factor, Level, Mechanism, Roll, Ticks, Victims};

use super::values::{Checked, Name, Point, Square, each, reach, require};
use crate::combat::damage::Source;
use crate::combat::{hazard, statuses};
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
    }
}

impl Missile {
    pub(super) fn of(missile: &attack::Missile, catalog: &Catalog) -> Self {
        let attack::Missile { by, attack, splash, from, target, aim, launched, lands } = *missile;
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
        Ok(attack::Missile {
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
    #[derive(Default)]
    pub(super) struct Condition {}
    optional {
        statuses: Vec<Affliction>,
        tolerance: Vec<(Name, Factor)>,
        healed_until: Ticks,
        shielded_until: Ticks,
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
    }
}

impl Condition {
    pub(super) fn of(condition: &statuses::Condition, catalog: &Catalog) -> Self {
        let ((afflictions, tolerance), [healed_until, shielded_until]) = (condition.parts(), condition.helped_until);
        let affliction = |&statuses::Affliction { status, damage, speed, until, source }| {
            let (by, by_power) = match source {
                Source::Structure(id) => (Some(id.0), None),
                Source::Power(plain) => (None, Some(plain)),
                Source::Other => (None, None),
            };
            Affliction { id: Name::of(&catalog.statuses, status), speed, until, damage, by, by_power }
        };
        let tolerance = tolerance.iter().map(|&(status, share)| (Name::of(&catalog.statuses, status), share)).collect();
        Self { statuses: afflictions.iter().map(affliction).collect(), tolerance, healed_until, shielded_until }
    }

    pub(super) fn restore(&self, catalog: &Catalog) -> Checked<statuses::Condition> {
        let afflictions =
            each("statuses", &self.statuses, |&Affliction { ref id, speed, until, damage, by, by_power }| {
                let source = by.map(|id| Source::Structure(StructureId(id))).or(by_power.map(Source::Power));
                Ok(statuses::Affliction {
                    status: id.find(&catalog.statuses)?,
                    damage,
                    speed,
                    until,
                    source: source.unwrap_or(Source::Other),
                })
            })?;
        let tolerance: Vec<_> =
            each("tolerance", &self.tolerance, |(id, share)| Ok((id.find(&catalog.statuses)?, *share)))?;
        Ok(statuses::Condition::restored(afflictions, &tolerance, [self.healed_until, self.shielded_until]))
    }
}
