//! The heroes and the soldiers.

use ninefold_content::{Amount, Catalog, Experience, Level, Ticks};

use super::combat::Condition;
use super::values::{Checked, InvalidData, Name, Point, counter, require};
use crate::combat::damage::Vitals;
use crate::economy::seats::Seat;
use crate::enemies::horde::Serial;
use crate::fighters::{self, AWAY, FighterId, Role, hero};
use crate::towers::structure::StructureId;
use crate::world::State;

stored! {
    /// It has either a `career` or a structure that it is `of`.
    pub(super) struct Fighter {
        id: u32,
        at: Point,
        post: Point,
        health: Amount,
    }
    optional {
        career: Option<Career>,
        of: Option<u32>,
        marching: bool,
        misses: u32,
        condition: Condition,
        back_at: Option<Ticks>,
        next_attack: Ticks,
        calm_from: Ticks,
        immune_until: Ticks,
        /// The enemies that it has stopped.
        holds: Vec<u64>,
    }
}

stored! {
    struct Career {
        hero: Name,
    }
    optional {
        experience: Experience,
        dealt: Amount,
        kills: u64,
        ready_at: Ticks,
    }
}

impl Fighter {
    pub(super) fn of(fighter: &fighters::Fighter, catalog: &Catalog) -> Self {
        let fighters::Fighter {
            id,
            role,
            at,
            post,
            is_marching,
            vitals,
            ref condition,
            back_at,
            next_attack,
            calm_from,
            immune_until,
            ref holds,
            was_at: _,
        } = *fighter;
        let (career, of) = match role {
            Role::Hero(hero::Career { hero, seat: _, experience, dealt, kills, ready_at }) => {
                (Some(Career { hero: Name::of(&catalog.heroes, hero), experience, dealt, kills, ready_at }), None)
            }
            Role::Soldier(structure) => (None, Some(structure.0)),
        };
        Self {
            id: id.0,
            at: Point::of(at),
            post: Point::of(post),
            health: vitals.health(),
            career,
            of,
            marching: is_marching,
            misses: vitals.miss_count(),
            condition: Condition::of(condition, catalog),
            back_at,
            next_attack,
            calm_from,
            immune_until,
            holds: holds.iter().map(|serial| serial.0).collect(),
        }
    }

    /// Adds it to those before it. The structures and the enemies must be there already.
    pub(super) fn restore(&self, state: &mut State, level: &Level) -> Checked<()> {
        let Self { back_at, next_attack, calm_from, immune_until, .. } = *self;
        let (catalog, id) = (level.catalog(), FighterId(self.id));
        let role = match (&self.career, self.of, Seat::new(self.id as usize)) {
            (Some(Career { hero, experience, dealt, kills, ready_at }), None, Some(seat)) => {
                require(level.hero.is_some(), "the level has no hero")?;
                require(state.purses.is_present(seat) != (back_at == Some(AWAY)), "it does not go with its player")?;
                let (hero, kills) = (hero.find(&catalog.heroes)?, counter(*kills)?);
                Role::Hero(hero::Career {
                    hero,
                    seat,
                    experience: *experience,
                    dealt: *dealt,
                    kills,
                    ready_at: *ready_at,
                })
            }
            (None, Some(structure), None) => Role::Soldier(StructureId(structure)),
            _ => return Err(InvalidData::new("it is neither a hero nor a soldier")),
        };
        let is_next = state.fighters.all.last().is_none_or(|last| last.id < id);
        require(is_next && id < FighterId::of_soldier(state.fighters.recruited), "its id is out of order")?;
        let at = self.at.near_map()?;
        let fighter = fighters::Fighter {
            id,
            role,
            at,
            post: self.post.near_map()?,
            is_marching: self.marching,
            vitals: Vitals::restored(self.health, Amount::ZERO, self.misses),
            condition: self.condition.restore(catalog)?,
            back_at,
            next_attack,
            calm_from,
            immune_until,
            holds: self.holds.iter().copied().map(Serial).collect(),
            was_at: at,
        };
        let profile =
            fighter.profile(state, catalog).ok_or_else(|| InvalidData::new("its structure has no soldiers"))?;
        let most = if fighter.is_up() { profile.body.holds as usize } else { 0 };
        require(fighter.holds.len() <= most, "it holds too many")?;
        for slot in fighter.holds.iter().filter_map(|&serial| state.horde.find(serial)).collect::<Vec<_>>() {
            let was_held = std::mem::replace(&mut state.horde.body_mut(slot).engaged, true);
            require(!was_held, "an enemy is held twice")?;
        }
        state.fighters.all.push(fighter);
        Ok(())
    }
}
