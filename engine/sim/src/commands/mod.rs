//! The one way to change a world from outside.

mod check;
pub(crate) mod plan;
pub(crate) mod refusal;

use std::sync::Arc;

use ninefold_content::{
    BoonId, DamageTypeId, Gold, HeroId, Id, Level, PowerId, Targeting, Ticks, TierId, Tile, TowerId, WaveNumber,
};

use crate::commands::refusal::Refusal;
use crate::economy::loot::Holding;
use crate::economy::seats::Seat;
use crate::map::road::Position;
use crate::world::World;
use crate::world::event::EventSink;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Command {
    Build {
        tower: TowerId,
        at: Tile,
    },
    /// `to` is the next level, or after the last a branch.
    Upgrade {
        at: Tile,
        to: TierId,
    },
    Sell {
        at: Tile,
    },
    Retarget {
        at: Tile,
        targeting: Targeting,
    },
    CallWave,
    Use {
        power: PowerId,
        at: Position,
    },
    /// Chooses a power's damage type.
    Attune {
        power: PowerId,
        damage_type: DamageTypeId,
    },
    SellItem(Holding),
    /// Turns an item into charges of a power.
    Forge(Holding),
    SetRune {
        rune: Holding,
        at: Tile,
    },
    /// Puts a structure's rune back into the satchel.
    TakeRune {
        at: Tile,
    },
    /// Sends a structure's soldiers to a point on the road.
    Rally {
        at: Tile,
        to: Position,
    },
    ChooseHero(HeroId),
    MoveHero {
        to: Position,
    },
    /// An ability that is not aimed ignores the point.
    UseAbility {
        at: Position,
    },
    /// Takes the waves that have not started from another version of the level.
    Revise(Arc<Level>),
    Gift {
        to: Seat,
        gold: Gold,
    },
    /// Takes the first new seat, or returns to an empty one.
    Join,
    /// The seat keeps its gold and its structures, and earns nothing.
    Leave,
    /// Gives the first seat all the gold and all the structures, and the hero of whoever gives it, to play on alone.
    Disband,
    /// Turns an obstacle into plain ground.
    Clear {
        at: Tile,
    },
    /// One of those on offer, for all the players.
    TakeBoon(BoonId),
}

impl Command {
    /// Whether any player may give it. The rest are for whoever runs the game.
    pub fn is_for_any_player(&self) -> bool {
        !matches!(self, Self::Revise(_) | Self::Join | Self::Leave | Self::Disband)
    }
}

/// A command that has been carried out.
#[derive(Clone, Debug)]
pub struct Move {
    /// The ticks that had passed.
    pub tick: Ticks,
    pub seat: Seat,
    pub command: Command,
}

#[doc(hidden)]
impl World {
    /// Every move since the game or its recording began. They and that beginning give this world again.
    pub fn journal(&self) -> &[Move] {
        &self.journal
    }

    /// Carries a command out at once, or refuses it and changes nothing.
    pub fn apply(&mut self, command: Command, sink: &mut dyn EventSink) -> Result<(), Refusal> {
        self.apply_as(self.seat, command, sink)
    }

    pub fn apply_as(&mut self, seat: Seat, command: Command, sink: &mut dyn EventSink) -> Result<(), Refusal> {
        let (price, roads) = self.weigh(seat, &command)?;
        if matches!(command, Command::CallWave) {
            self.note_wave_start();
        }
        self.journal.push(Move { tick: self.state.now, seat, command: command.clone() });
        self.state.purses.take(seat, price);
        self.take_roads(roads, sink);
        match command {
            Command::Build { tower, at } => {
                self.take_down(at, &mut ());
                self.turn(sink).build(seat, tower, at, price);
            }
            Command::Clear { at } => self.turn(sink).clear(at),
            Command::Upgrade { at, to } => self.turn(sink).upgrade(at, to, price),
            Command::Sell { at } => self.take_down(at, sink),
            Command::Retarget { at, targeting } => self.turn(sink).retarget(at, targeting),
            Command::CallWave => {
                let reward = self.call_reward();
                let mut turn = self.turn(sink);
                turn.start_wave(reward);
                turn.keep_within_allowance();
            }
            Command::Use { power, at } => self.turn(sink).use_power(power, at),
            Command::Attune { power, damage_type } => self.state.powers[power.index()].damage_type = Some(damage_type),
            Command::Revise(other) => {
                let first = WaveNumber::from_index(self.waves_started());
                self.level = Arc::new(self.level.revised(&other, first, self.state.seed));
                self.turn(sink).replan();
            }
            Command::Gift { to, gold } => self.state.purses.give(to, gold),
            Command::Join => {
                self.state.purses.join(seat);
                self.turn(sink).summon_hero(seat);
            }
            Command::Leave => {
                self.state.purses.leave(seat);
                self.turn(sink).dismiss_hero(seat);
            }
            Command::Disband => {
                self.turn(sink).disband(seat);
                self.seat = Seat::HOST;
            }
            Command::SellItem(holding) => self.turn(sink).sell_item(holding),
            Command::Forge(holding) => self.turn(sink).forge(holding),
            Command::SetRune { rune: holding, at } => {
                let rune = self.check_rune(holding, at)?;
                self.turn(sink).set_rune(holding, at, rune);
            }
            Command::TakeRune { at } => self.turn(sink).take_rune(at),
            Command::Rally { at, to } => self.turn(sink).rally(at, to),
            Command::ChooseHero(hero) => self.turn(sink).choose_hero(seat, hero),
            Command::TakeBoon(boon) => self.take_boon(boon, sink),
            Command::MoveHero { to } => self.turn(sink).move_hero(seat, to),
            Command::UseAbility { at } => self.turn(sink).use_ability(seat, at),
        }
        self.turn(sink).settle_auras();
        Ok(())
    }
}
