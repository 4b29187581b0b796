//! One hit on a fresh enemy, through the real pipeline.

use std::sync::Arc;

use ninefold_content::{Amount, DamageTypeId, Factor, Group, LaneId, Level, StatusId, Ticks, WaveNumber};

use crate::combat::damage::{Delivery, Hit, Impact, Source, Target};
use crate::combat::statuses::{PULSE, Pulse};
use crate::map::road::Spot;
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TestHit {
    /// Before any cap by health.
    pub damage: Amount,
    pub miss: bool,
    /// The status that landed.
    pub status: Option<StatusId>,
    /// What that status's damage over time deals every [`Self::PULSE`].
    pub status_tick: Amount,
}

impl TestHit {
    /// The time between two pulses of damage over time.
    pub const PULSE: Ticks = PULSE;
}

/// Sends a direct hit at one enemy of `group`. The level lends its content and its road.
pub fn test_hit(
    level: Arc<Level>,
    group: &Group,
    damage_type: DamageTypeId,
    amount: Amount,
    status: Option<StatusId>,
) -> TestHit {
    let (mut world, mut sink) = (World::new(level, 0), ());
    let mut turn = world.turn(&mut sink);
    let catalog = turn.catalog;
    let breed = turn.state.horde.register_group(group, WaveNumber::FIRST, Factor::ONE, catalog);
    let mut send = |hit| {
        let slot = turn.spawn(breed, Spot { lane: LaneId::default(), left: 1 });
        match turn.deal_damage(Target::Enemy(slot), hit) {
            Impact::Struck { dealt, status, .. } => {
                TestHit { damage: dealt, miss: false, status, status_tick: Amount::ZERO }
            }
            Impact::Missed | Impact::Wasted => {
                TestHit { damage: Amount::ZERO, miss: true, status: None, status_tick: Amount::ZERO }
            }
        }
    };

    let dose = status.map(|status| catalog.statuses[status].dose);
    let hit = Hit { dose, ..Hit::plain(damage_type, amount, Delivery::Direct, Source::Other) };
    let result = send(hit);
    let tick = result.status.map(|status| &catalog.statuses[status]).map(|status| {
        let amount = Pulse::amount(status.dose.damage);
        send(Hit { damage_type: status.damage_type, amount, delivery: Delivery::OverTime, dose: None, ..hit })
    });
    TestHit { status_tick: tick.map_or(Amount::ZERO, |tick| tick.damage), ..result }
}
