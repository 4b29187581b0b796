//! What a bot does in the middle of a fight: it aims its powers, and commands its hero and its soldiers.

use ninefold_content::{Bot, Distance, Effect, Factor, Power, PowerId, Victims};
use ninefold_sim::{Command, Delivery, EnemyView, Position, World};

use super::captain::{self, Stance};
use super::may_improvise;

/// It looks up once in so many ticks.
pub(super) const CHECK_EVERY: u64 = 10;
/// An enemy this near the keep is about to leak.
pub(super) const LAST_STRETCH: Distance = Distance::from_raw(3 * Distance::TILE.raw());
/// Short of a leak, a power that recharges is kept for a crowd of this many.
const CROWD: usize = 6;
/// So many enemies are tried as the middle of a crowd.
const MIDDLES: usize = 8;
/// A blast is warded off if it would take this much of one structure's full health, counting all that it reaches.
const HEAVY: f64 = 0.4;

/// What a bot remembers within a wave.
#[derive(Clone, Default)]
pub(crate) struct PowerUse {
    /// Once it has, it keeps its powers for an enemy that is about to leak.
    pub(super) has_struck: bool,
    /// Absent, it aims as `mixed` does.
    pub(super) aiming: Option<Aiming>,
    pub(super) stance: Stance,
}

/// How `expert` uses a power that hurts. It always strikes an enemy that is about to leak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aiming {
    /// Also at so many enemies together, once the towers have begun on them.
    Crowds(u8),
    LeaksOnly,
}

impl Default for Aiming {
    fn default() -> Self {
        Self::Crowds(5)
    }
}

impl PowerUse {
    pub(crate) fn aiming(aiming: Aiming) -> Self {
        Self { aiming: Some(aiming), ..Self::default() }
    }

    pub(crate) fn react(&mut self, world: &World, bot: Bot) -> Option<Command> {
        world.now().raw().is_multiple_of(CHECK_EVERY).then(|| self.check(world, bot))?
    }

    /// Powers are for [`Self::react`].
    pub(super) fn orders(&self, world: &World, bot: Bot) -> Vec<Command> {
        if may_improvise(bot) { captain::orders(world, self.stance) } else { Vec::new() }
    }

    pub(super) fn check(&mut self, world: &World, bot: Bot) -> Option<Command> {
        let mut ready = world.level().catalog().powers.iter().filter(|&(id, _)| world.check_power(id).is_ok());
        ready.find_map(|(id, power)| {
            let at = match power.effect {
                Effect::Protect(_) => shelter(world),
                Effect::Hurt { .. } if may_improvise(bot) => match self.aiming {
                    None => target(world, id, power, self.has_struck),
                    Some(Aiming::LeaksOnly) => target(world, id, power, true),
                    Some(Aiming::Crowds(size)) => {
                        target(world, id, power, true).or_else(|| crowd(world, id, power, size))
                    }
                },
                Effect::Hurt { .. } => None,
            }?;
            self.has_struck |= matches!(power.effect, Effect::Hurt { .. });
            Some(Command::Use { power: id, at }).filter(|command| world.check(command).is_ok())
        })
    }
}

/// A warning on the ground that is about to come true.
fn shelter(world: &World) -> Option<Position> {
    let catalog = world.level().catalog();
    let imminent =
        world.hazards().iter().filter(|it| (it.made + it.blast.delay - world.now()).raw() <= 2 * CHECK_EVERY);
    let mut threats = imminent.filter(|hazard| hazard.blast.victims != Victims::Enemies).filter(|hazard| {
        let exposed = world.structures_under(hazard.at, hazard.blast.radius).filter(|it| !it.is_immune(world.now()));
        exposed.map(|it| hazard.blast.damage.most.to_f64() / it.stats(catalog).health.to_f64()).sum::<f64>() >= HEAVY
    });
    threats.next().map(|hazard| hazard.at)
}

/// The foremost enemy that the power can hurt, if it is about to leak or leads a crowd past the middle of the road.
fn target(world: &World, id: PowerId, power: &Power, is_thrifty: bool) -> Option<Position> {
    let Effect::Hurt { damage, victims, .. } = power.effect else { return None };
    let (catalog, damage_type) = (world.level().catalog(), world.power(id)?.damage_type?);
    let is_open =
        |enemy: &EnemyView<'_>| enemy.breed().takes(damage_type, damage.most, Delivery::Direct, catalog).is_some();
    let leader = world.enemies().filter(is_open).min_by_key(|enemy| enemy.left())?;
    let is_urgent = leader.left() <= LAST_STRETCH;
    let is_far = leader.left().tiles() * 2.0 < world.roads().route(leader.lane()).length.tiles();
    if victims == Victims::Structures || !(is_urgent || (is_far && !is_thrifty && power.recharge.is_some())) {
        return None;
    }
    // Behind the leader, so that the circle takes in those who follow.
    let at = leader.position(Factor::ZERO, Distance::from_raw(-power.radius.raw() * 3 / 4));
    let is_caught = |enemy: &EnemyView<'_>| enemy.position(Factor::ZERO, Distance::ZERO).is_within(at, power.radius);
    let is_safe = victims == Victims::Enemies || world.structures_under(at, power.radius).count() <= 1;
    let is_crowded = || world.enemies().filter(is_open).filter(is_caught).nth(CROWD - 1).is_some();
    (is_safe && (is_urgent || is_crowded())).then_some(at)
}

/// The hurt enemy with the most others around it that the power can hurt, if those are at least `size`.
fn crowd(world: &World, id: PowerId, power: &Power, size: u8) -> Option<Position> {
    let Effect::Hurt { damage, victims, .. } = power.effect else { return None };
    let (catalog, damage_type) = (world.level().catalog(), world.power(id)?.damage_type?);
    let open =
        world.enemies().filter(|it| it.breed().takes(damage_type, damage.most, Delivery::Direct, catalog).is_some());
    let open: Vec<_> =
        open.map(|it| (it.position(Factor::ZERO, Distance::ZERO), it.health() < it.breed().health)).collect();
    let is_safe = |&at: &Position| match victims {
        Victims::Enemies => true,
        Victims::Structures => false,
        _ => world.structures_under(at, power.radius).count() <= 1,
    };
    let middles = open.iter().filter(|(_, is_hurt)| *is_hurt).map(|&(at, _)| at).take(MIDDLES).filter(is_safe);
    let caught = middles.map(|at| (open.iter().filter(|(other, _)| other.is_within(at, power.radius)).count(), at));
    caught.filter(|&(count, _)| count >= size.into()).max_by_key(|&(count, _)| count).map(|(_, at)| at)
}
