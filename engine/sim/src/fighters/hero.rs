//! Each player's hero: choosing it, moving it, its ability and its levels.

use ninefold_content::{
    Amount, Attack, Boost, Catalog, Distance, Experience, Factor, Ground, HeroChoice, HeroId, LaneId, Ticks,
};

use super::{AWAY, Fighter, FighterId, Fighters, Role};
use crate::combat::damage::{Hit, Source};
use crate::commands::refusal::Refusal;
use crate::economy::seats::Seat;
use crate::hash::hashed;
use crate::map::road::{Position, Spot, TILE};
use crate::world::event::Event;
use crate::world::{Turn, World};

/// A hero learns from each enemy that dies this close to it, whoever kills it.
pub const LEARNS_WITHIN: Distance = Distance::from_raw(4 * TILE);

/// What a hero has beyond any fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Career {
    pub hero: HeroId,
    pub seat: Seat,
    pub experience: Experience,
    /// The health and shield that it has taken from enemies.
    pub dealt: Amount,
    pub kills: u64,
    /// Of its ability, by the world's `fought`.
    pub(crate) ready_at: Ticks,
}

hashed!(struct Career as "career" { always { hero, seat, experience, dealt, kills, ready_at } });

impl Career {
    fn new(hero: HeroId, seat: Seat) -> Self {
        Self { hero, seat, experience: Experience::ZERO, dealt: Amount::ZERO, kills: 0, ready_at: Ticks::ZERO }
    }

    /// Counted from 0.
    pub fn level(&self, catalog: &Catalog) -> u32 {
        catalog.heroes[self.hero].level_at(self.experience)
    }

    pub(super) fn might(&self, catalog: &Catalog) -> Factor {
        catalog.heroes[self.hero].might(self.level(catalog))
    }

    /// Its attack or its ability, at its level.
    pub fn grown(&self, plain: Attack, catalog: &Catalog) -> Attack {
        Boost { damage: self.might(catalog) - Factor::ONE, ..Boost::default() }.applied_to(plain)
    }
}

impl Fighters {
    fn hero(&self, seat: Seat) -> Result<(&Fighter, Career), Refusal> {
        match self.get(FighterId::of_hero(seat)) {
            Some(fighter @ &Fighter { role: Role::Hero(career), .. }) => Ok((fighter, career)),
            _ => Err(Refusal::NoHero),
        }
    }

    pub(crate) fn career_mut(&mut self, seat: Seat) -> Option<&mut Career> {
        match &mut self.get_mut(FighterId::of_hero(seat))?.role {
            Role::Hero(career) => Some(career),
            Role::Soldier(_) => None,
        }
    }
}

#[doc(hidden)]
impl World {
    /// The part of using the hero's ability that does not depend on where it is aimed.
    pub fn check_ability(&self, seat: Seat) -> Result<(), Refusal> {
        let (fighter, career) = self.state.fighters.hero(seat)?;
        match fighter.back_at {
            Some(back_at) => Err(Refusal::HeroFallen(back_at - self.state.now)),
            None if self.state.fought < career.ready_at => {
                Err(Refusal::Recharging(career.ready_at - self.state.fought))
            }
            None if self.enemy_count() == 0 => Err(Refusal::NoFight),
            None => Ok(()),
        }
    }

    pub(crate) fn check_ability_at(&self, seat: Seat, at: Position) -> Result<(), Refusal> {
        self.check_ability(seat)?;
        let (fighter, career) = self.state.fighters.hero(seat)?;
        let ability = &self.level.catalog().heroes[career.hero].ability;
        match self.ground(at.tile()) {
            _ if !ability.is_aimed() => Ok(()),
            None => Err(Refusal::OffMap),
            Some(Ground::Blocked) if ability.leaps => Err(Refusal::Blocked),
            Some(_) if !at.is_within(fighter.at, ability.strike.attack.range) => Err(Refusal::OutOfReach),
            Some(_) => Ok(()),
        }
    }

    pub(crate) fn check_hero_move(&self, seat: Seat, to: Position) -> Result<(), Refusal> {
        self.state.fighters.hero(seat)?;
        if self.ground(to.tile()).ok_or(Refusal::OffMap)? == Ground::Blocked { Err(Refusal::Blocked) } else { Ok(()) }
    }

    /// The choice is open until the hero has had any part in a fight, so one who joins a running game has it too.
    pub(crate) fn check_hero_choice(&self, seat: Seat, hero: HeroId) -> Result<(), Refusal> {
        let (fighter, career) = self.state.fighters.hero(seat)?;
        self.level.catalog().heroes.get(hero).ok_or(Refusal::NoHero)?;
        let is_untried =
            career == Career::new(career.hero, seat) && fighter.calm_from == Ticks::ZERO && fighter.holds.is_empty();
        if self.level.hero == Some(HeroChoice::Free) && is_untried { Ok(()) } else { Err(Refusal::HeroSettled) }
    }
}

impl Turn<'_> {
    /// The players' heroes start a little apart.
    pub(super) fn hero_home(&self, seat: Seat) -> Position {
        let before_keep = || self.roads.position(Spot { lane: LaneId::default(), left: 2 * TILE });
        let [x, y] = [[0, 0], [1, -1], [-1, 1], [-1, -1]][seat.index()].map(|side| side * TILE * 2 / 3);
        self.level.hero_at.map_or_else(before_keep, Position::of).moved(x, y)
    }

    /// Gives a player who arrives their hero, if the level has any. One who returns finds their own.
    pub(crate) fn summon_hero(&mut self, seat: Seat) {
        let Some(choice) = self.level.hero else { return };
        let (id, home) = (FighterId::of_hero(seat), self.hero_home(seat));
        let all = &mut self.state.fighters.all;
        let index = all.binary_search_by_key(&id, |fighter| fighter.id).unwrap_or_else(|index| {
            let hero = match choice {
                HeroChoice::Fixed(hero) => Some(hero),
                HeroChoice::Free => self.catalog.heroes.ids().cycle().nth(seat.index()),
            };
            all.insert(
                index,
                Fighter::awaited(id, Role::Hero(Career::new(hero.unwrap_or_default(), seat)), home, AWAY),
            );
            index
        });
        self.bring_back(index);
    }

    pub(crate) fn dismiss_hero(&mut self, seat: Seat) {
        if let Some(index) = self.state.fighters.index(FighterId::of_hero(seat)) {
            self.take_off_board(index, AWAY);
        }
    }

    /// Of all the heroes, only this player's stays, and takes the first seat.
    pub(crate) fn keep_only_hero_of(&mut self, seat: Seat) {
        Seat::all().filter(|&other| other != seat).for_each(|other| self.dismiss_hero(other));
        self.state.fighters.all.retain_mut(|fighter| match &mut fighter.role {
            Role::Hero(career) if career.seat == seat => {
                (fighter.id, career.seat) = (FighterId::of_hero(Seat::HOST), Seat::HOST);
                true
            }
            role => matches!(role, Role::Soldier(_)),
        });
    }

    pub(crate) fn choose_hero(&mut self, seat: Seat, hero: HeroId) {
        if let Some(index) = self.state.fighters.index(FighterId::of_hero(seat)) {
            self.state.fighters.all[index].role = Role::Hero(Career::new(hero, seat));
            self.make_whole(index);
        }
    }

    pub(crate) fn move_hero(&mut self, seat: Seat, to: Position) {
        if let Some(index) = self.state.fighters.index(FighterId::of_hero(seat)) {
            self.send(index, to);
            self.emit(|_| Event::Ordered { to, seat });
        }
    }

    pub(crate) fn use_ability(&mut self, seat: Seat, aim: Position) {
        let Ok((&Fighter { id, at: from, .. }, career)) = self.state.fighters.hero(seat) else { return };
        let ability = &self.catalog.heroes[career.hero].ability;
        let (attack, effects) = (career.grown(ability.strike.attack, self.catalog), &ability.strike.effects);
        let at = if ability.is_aimed() { aim } else { from };
        if let Some(career) = self.state.fighters.career_mut(seat) {
            career.ready_at = self.state.fought + attack.cooldown;
        }
        if let Some(index) = self.state.fighters.index(id).filter(|_| ability.leaps && ability.is_aimed()) {
            self.send(index, at);
            let fighter = &mut self.state.fighters.all[index];
            (fighter.at, fighter.was_at) = (at, at);
        }
        self.emit(|_| Event::AbilityUsed { hero: career.hero, from, at });
        // The gaps in the horde may have been closed since it was last sorted.
        self.scratch.index.invalidate();
        self.land(at, None, &attack, effects, Hit::of(&attack, effects, Source::Hero(seat)));
        self.settle_deaths();
        self.keep_within_allowance();
    }

    /// A new level also makes a hero whole.
    #[inline]
    pub(crate) fn teach_heroes(&mut self, death: Spot, experience: Experience) {
        for index in 0..self.state.fighters.all.len() {
            let fighter = &mut self.state.fighters.all[index];
            let (at, is_up) = (fighter.at, fighter.is_up());
            let Role::Hero(career) = &mut fighter.role else { return };
            if is_up && self.roads.position(death).is_within(at, LEARNS_WITHIN) {
                let before = career.level(self.catalog);
                career.experience += experience;
                let level = career.level(self.catalog);
                if level > before {
                    self.make_whole(index);
                    self.emit(|_| Event::Levelled { at, level });
                }
            }
        }
    }
}
