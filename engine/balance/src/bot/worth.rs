//! A player's rules of thumb for what one structure does to one enemy.

use ninefold_content::{Attack, Catalog, Control, Distance, Dose, Mechanism};
use ninefold_sim::Delivery;

use super::expected::ExpectedEnemy;

/// Holding an enemy in the fire gains less than the time suggests, since a busy tower fires no faster for it.
const DELAY_YIELD: f64 = 0.6;
/// A blocker is used up, where a tower serves in every wave.
const WALL_YIELD: f64 = 0.4;
/// How much of those whom an area could hold it really catches.
const CATCH: f64 = 0.8;

/// All of a structure that matters to a fight.
#[derive(Clone, Copy)]
pub(super) struct FightStats {
    pub(super) attack: Option<Attack>,
    /// Of a blocker: the blows that it stands.
    pub(super) wall: Option<f64>,
}

/// Where it stands, as one path sees it.
#[derive(Clone, Copy)]
pub(super) struct Situation {
    /// The road that it covers, in tiles.
    pub(super) length: f64,
    /// The share of the path's fire that falls on each of those tiles.
    pub(super) fire: f64,
    /// How many other structures give its status there.
    pub(super) rivals: f64,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Worth {
    /// To each enemy that walks past.
    pub(super) damage: f64,
    /// The share by which it adds to everyone's damage, by keeping the enemy in their fire.
    pub(super) delay: f64,
}

impl FightStats {
    pub(super) fn range(self) -> Distance {
        self.attack.map_or(Distance::ZERO, |attack| attack.range)
    }

    pub(super) fn dose(self) -> Option<Dose> {
        self.attack?.dose
    }

    /// Its damage a second, to no one in particular.
    pub(super) fn firepower(self) -> f64 {
        let Some(attack) = self.attack.filter(|attack| !attack.mechanism.is_passive()) else { return 0.0 };
        let hits = victims(&attack, 4.0, 6.0) * growth(attack.mechanism, 2.0);
        attack.damage.to_f64() * hits / attack.cooldown.seconds() + attack.dose.map_or(0.0, |dose| dose.damage.to_f64())
    }

    /// `toughest` is the health up to which the enemy is killed as things stand. A hit beyond that is wasted.
    pub(super) fn against(
        self,
        enemy: &ExpectedEnemy,
        situation: Situation,
        toughest: f64,
        catalog: &Catalog,
    ) -> Worth {
        let spread = enemy.last - enemy.first;
        let mut held = 0.0;
        let mut blows = 0.0;
        if let Some(wall) = self.wall.filter(|_| !enemy.breed.flying) {
            let (blow, kind) = (enemy.breed.kit.attack(), &catalog.enemies[enemy.breed.kind]);
            blows = (wall / ((blow.least + blow.most).to_f64() / 2.0).max(0.1) / enemy.crowd).min(20.0);
            held = WALL_YIELD * blows * kind.attack_interval.seconds() / f64::from(kind.blows.max(1));
        }
        let mut damage = 0.0;
        if let Some(attack) = self.attack.filter(|attack| attack.air || !enemy.breed.flying)
            && !enemy.breed.immunities.contains(attack.damage_type)
        {
            let exposure = situation.length / enemy.speed;
            let present = (enemy.crowd * exposure / (spread + exposure).max(0.01)).max(1.0);
            let attention = (victims(&attack, present, situation.length) / present).min(1.0);
            let hits = match attack.mechanism {
                Mechanism::Trap => 1.0,
                Mechanism::Thorns => blows,
                _ => exposure / attack.cooldown.seconds() * attention,
            };
            let strength = growth(attack.mechanism, exposure * attention);
            let hit = enemy.takes(attack.damage_type, attack.damage, Delivery::Direct, catalog) * strength;
            damage = hits * hit / (1.0 + 0.5 * hit / toughest);
            if let Mechanism::Execute { below } = attack.mechanism
                && !enemy.breed.boss
            {
                damage *= 1.0 + below.to_f64();
            }
            if let Some(dose) = attack.dose {
                let (over_time, lost) = dosed(dose, enemy, hits, exposure, situation.rivals, catalog);
                (damage, held) = (damage + over_time, held + lost);
            }
        }
        Worth { damage, delay: (held * enemy.speed * situation.fire * DELAY_YIELD).clamp(-0.3, 1.5) }
    }
}

/// How many one attack hits, of so many on so much road.
fn victims(attack: &Attack, present: f64, length: f64) -> f64 {
    let swept = match attack.mechanism {
        Mechanism::Shot { splash, .. } | Mechanism::Shell { splash, .. } => 2.0 * splash.tiles() / length.max(0.1),
        Mechanism::Cone { degrees, .. } => (f64::from(degrees) / 360.0).sqrt(),
        Mechanism::Pulse => return present,
        _ => 0.0,
    };
    f64::from(attack.targets) * (1.0 + (present - 1.0) * swept.min(1.0) * CATCH)
}

/// A beam's mean strength over so many seconds on one target.
fn growth(mechanism: Mechanism, seconds: f64) -> f64 {
    let Mechanism::Beam { ramp, ramp_time } = mechanism else { return 1.0 };
    let charge = seconds / ramp_time.seconds();
    1.0 + (ramp.to_f64() - 1.0) * if charge < 1.0 { charge / 2.0 } else { 1.0 - 0.5 / charge }
}

/// The damage that so many doses deal, and the seconds that they cost the enemy.
fn dosed(dose: Dose, enemy: &ExpectedEnemy, hits: f64, exposure: f64, rivals: f64, catalog: &Catalog) -> (f64, f64) {
    let (status, duration) = (&catalog.statuses[dose.status], dose.duration.seconds());
    if enemy.breed.immunities.contains(status.damage_type) {
        return (0.0, 0.0);
    }
    let room = f64::from(status.stacks) * (exposure + duration);
    let given = (hits * duration).min(room);
    // Where others give the same status, little room is left for this one's.
    let crowding = 1.0 + rivals * given / room.max(0.01);
    let seconds = given / (crowding * crowding);
    let rules = &catalog.rules;
    let control = |seconds: f64| {
        let most = duration / (1.0 - rules.control_fade.to_f64()).max(0.05);
        seconds * most / (seconds + most).max(0.01) * if enemy.breed.boss { rules.boss_control.to_f64() } else { 1.0 }
    };
    let lost = match status.control {
        Some(Control::Halt) => control(seconds),
        Some(Control::Reverse) => 2.0 * control(seconds),
        None => seconds * (1.0 / dose.speed.max(rules.slowest).to_f64().max(0.05) - 1.0),
    };
    (seconds * enemy.takes(status.damage_type, dose.damage, Delivery::OverTime, catalog), lost)
}
