//! What a world tells whoever watches it. Nothing in the world depends on an event.

use ninefold_content::{
    Amount, Attack, BoonId, DamageMask, DamageTypeId, Distance, EnemyId, Factor, Gold, HeroId, PathId, PowerId,
    ReactionId, Tile, WaveNumber,
};

use crate::combat::damage::{Delivery, Victim};
use crate::economy::loot::Holding;
use crate::economy::seats::Seat;
use crate::enemies::abilities::Act;
use crate::enemies::horde::Serial;
use crate::fighters::{FighterId, Role};
use crate::map::road::Position;
use crate::towers::structure::StructureId;
use crate::world::Outcome;

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event {
    WaveStarted {
        wave: WaveNumber,
        reward: Gold,
    },
    WaveCleared {
        wave: WaveNumber,
        bonus: Gold,
    },
    Ended(Outcome),
    BoonTaken {
        boon: BoonId,
    },
    /// One of the level's triggers has fired.
    Triggered {
        opens_path: bool,
    },
    Built {
        at: Tile,
    },
    Upgraded {
        at: Tile,
    },
    Sold {
        at: Tile,
        refund: Gold,
    },
    Broken {
        at: Tile,
    },
    KnockedOut {
        at: Tile,
    },
    Recovered {
        at: Tile,
    },
    /// A structure has reached this veteran level.
    Veteran {
        at: Tile,
        level: u32,
    },
    RuneSet {
        at: Tile,
        damage_type: DamageTypeId,
    },
    RuneTaken {
        at: Tile,
    },
    /// A structure has brought in gold.
    Earned {
        at: Position,
        gold: Gold,
    },
    /// A player has sent their hero or their soldiers somewhere.
    Ordered {
        to: Position,
        seat: Seat,
    },
    /// A fighter attacks.
    Struck {
        by: FighterId,
        from: Position,
        target: Position,
        damage_type: DamageTypeId,
        is_ranged: bool,
    },
    AbilityUsed {
        hero: HeroId,
        from: Position,
        at: Position,
    },
    /// A hero has reached this level, counted from 0.
    Levelled {
        at: Position,
        level: u32,
    },
    Fell {
        at: Position,
        role: Role,
    },
    Returned {
        at: Position,
        role: Role,
    },
    /// A hit jumps on.
    Chained {
        from: Position,
        to: Position,
        damage_type: DamageTypeId,
    },
    Pushed {
        from: Position,
        to: Position,
    },
    /// An attack has left a pool or a mine.
    Laid {
        at: Position,
        is_mine: bool,
    },
    /// An enemy has entered its next stage.
    Staged {
        enemy: Serial,
        at: Position,
    },
    /// With no type, it protects.
    Used {
        power: PowerId,
        at: Position,
        radius: Distance,
        damage_type: Option<DamageTypeId>,
    },
    /// An enemy attacks the structure or the fighter at `at`.
    Blow {
        by: Serial,
        from: Position,
        at: Position,
        damage_type: DamageTypeId,
    },
    /// A hazard goes off.
    Blasted {
        at: Position,
        radius: Distance,
        damage_type: DamageTypeId,
    },
    Began {
        enemy: Serial,
        at: Position,
        act: Act,
    },
    Blinked {
        from: Position,
        to: Position,
    },
    /// A route of an open map has changed.
    Rerouted,
    ObstacleCleared {
        at: Tile,
    },
    Strayed {
        enemy: Serial,
        at: Position,
        path: PathId,
    },
    Evolved {
        enemy: Serial,
        at: Position,
        into: EnemyId,
    },
    /// An enemy has entered its next phase.
    Shifted {
        at: Position,
        immunities: DamageMask,
    },
    Raised {
        at: Position,
    },
    Dropped {
        at: Position,
        holding: Holding,
    },
    /// Once for each target.
    Fired {
        by: StructureId,
        from: Tile,
        attack: Attack,
        target: Position,
    },
    Burst {
        at: Position,
        radius: Distance,
        damage_type: DamageTypeId,
    },
    /// `dealt` is after resistance and armour; `lost` is the health and shield that there was to take.
    Hit {
        victim: Victim,
        at: Position,
        damage_type: DamageTypeId,
        delivery: Delivery,
        dealt: Amount,
        lost: Amount,
        resist: Factor,
    },
    Missed {
        victim: Victim,
        at: Position,
        damage_type: DamageTypeId,
    },
    Reacted {
        at: Position,
        reaction: ReactionId,
    },
    /// An aura has helped someone.
    Helped {
        at: Position,
        radius: Distance,
        help: Help,
    },
    /// A boss has come onto the board.
    BossCame {
        enemy: Serial,
        at: Position,
        kind: EnemyId,
    },
    /// `ahead` is a little further along its way.
    Died {
        at: Position,
        ahead: Position,
        kind: EnemyId,
        immunities: DamageMask,
        is_boss: bool,
        bounty: Gold,
    },
    Leaked {
        at: Position,
        lives: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Healing,
    Shielding,
}

pub trait EventSink {
    fn emit(&mut self, event: Event);

    /// A sink that says no is sent nothing, and costs nothing.
    fn listens(&self) -> bool {
        true
    }
}

/// The sink of a headless run.
impl EventSink for () {
    fn emit(&mut self, _: Event) {}

    fn listens(&self) -> bool {
        false
    }
}

impl EventSink for Vec<Event> {
    fn emit(&mut self, event: Event) {
        self.push(event);
    }
}
