//! Shots and shells in flight. They follow their target, so what can be targeted can be hit.

use ninefold_content::{Amount, Attack, Distance, Effects, Ticks, TierId, Tile, TowerId};

use super::Attacker;
use crate::combat::damage::{Defence, Hit, Source, Target};
use crate::enemies::horde::{Serial, Slot};
use crate::hash::hashed;
use crate::map::road::Position;
use crate::towers::structure::StructureId;
use crate::world::Turn;

/// No tower counts on a missile whose target would be in the keep within this many ticks of its landing.
const MARGIN: u64 = Ticks::PER_SECOND;

/// It carries its attack, since the structure may be sold or changed before it lands.
#[derive(Clone, Copy)]
pub(crate) struct Missile {
    pub(crate) by: StructureId,
    pub(crate) attack: Attack,
    pub(crate) splash: Distance,
    pub(crate) from: Tile,
    pub(crate) target: Serial,
    /// Where it lands if the target has gone.
    pub(crate) aim: Position,
    pub(crate) launched: Ticks,
    pub(crate) lands: Ticks,
    /// The tier that fired it, if that has effects.
    pub(crate) effects_of: Option<(TowerId, TierId)>,
    /// What other towers count on it to deal to its target.
    pub(crate) expected: Amount,
}

hashed!(struct Missile as "missile" { always { by, attack, splash, from, target, aim, launched, lands } added { effects_of, expected } });

impl Missile {
    /// It keeps the sum over all missiles from saturating, which would make it depend on their order.
    pub(crate) const MOST_EXPECTED: Amount = Amount::from_raw(1 << 40);
}

impl Turn<'_> {
    pub(super) fn launch(&mut self, attacker: Attacker<'_>, target: Slot, flight: Distance) {
        let distance = Position::of(attacker.at).distance_squared(self.position(target)).isqrt();
        let ticks = distance.div_ceil(flight.raw().unsigned_abs().into()).max(1);
        let (horde, structure) = (&self.state.horde, &self.state.structures.all()[attacker.index]);
        let effects_of = (!attacker.effects.is_empty()).then_some((structure.tower, structure.tier));
        let mut expected = Amount::ZERO;
        if self.catalog.rules.spares_doomed && horde.spot_after(target, ticks + MARGIN, 1).left > 0 {
            expected = Defence::of_enemy(horde.breed(target), self.catalog).reduce(&attacker.hit()).unwrap_or_default();
            expected = expected.min(Missile::MOST_EXPECTED);
            self.state.horde.extras(target).incoming += expected;
        }
        self.state.missiles.push(Missile {
            effects_of,
            expected,
            by: attacker.id,
            attack: *attacker.attack,
            splash: attacker.attack.mechanism.splash(),
            from: attacker.at,
            target: self.state.horde.body(target).serial,
            aim: self.roads.position(self.state.horde.spot_after(target, ticks, 1)),
            launched: self.state.now,
            lands: self.state.now + Ticks::from_raw(ticks),
        });
    }

    pub(crate) fn land_missiles(&mut self) {
        let mut missiles = std::mem::take(&mut self.state.missiles);
        let now = self.state.now;
        for missile in missiles.extract_if(.., |missile| missile.lands <= now) {
            let (attack, target) = (&missile.attack, self.state.horde.find(missile.target));
            if let Some(slot) = target.filter(|_| missile.expected > Amount::ZERO) {
                let incoming = &mut self.state.horde.extras(slot).incoming;
                *incoming = *incoming - missile.expected;
            }
            let tier = missile.effects_of.and_then(|(tower, tier)| self.catalog.towers[tower].tier(tier));
            let effects = tier.map_or(&Effects::NONE, |tier| &tier.effects);
            let hit = Hit::of(attack, effects, Source::Structure(missile.by));
            if missile.splash > Distance::ZERO || tier.is_some() {
                self.land(target.map_or(missile.aim, |slot| self.position(slot)), target, attack, effects, hit);
            } else if let Some(slot) = target {
                self.deal_damage(Target::Enemy(slot), hit);
            }
        }
        self.state.missiles = missiles;
    }
}
