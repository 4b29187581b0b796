//! Heroes and soldiers, together called fighters. They walk freely, stop walkers, and fall and return.

mod fighting;
pub(crate) mod hero;
mod soldiers;
pub(crate) mod view;

use ninefold_content::{Amount, Attack, Catalog, Distance, Effects, Factor, Physique, Ticks};
use smallvec::SmallVec;

pub(crate) use self::fighting::CALM;
use self::hero::Career;
use crate::combat::damage::{Source, Vitals};
use crate::combat::statuses::Condition;
use crate::economy::seats::Seat;
use crate::enemies::horde::Serial;
use crate::hash::hashed;
use crate::map::road::{Position, TILE};
use crate::towers::structure::StructureId;
use crate::world::event::Event;
use crate::world::{State, Turn};

/// A fighter stops a walker that comes this close, and can always strike that far.
pub const GRIP: Distance = Distance::from_raw(TILE * 3 / 5);
/// It leaves its post for a walker that comes this close to it.
pub const GUARD: Distance = Distance::from_raw(TILE * 13 / 10);
/// An area catches it if it comes this close to its centre.
const RADIUS: i32 = TILE / 5;
/// The `back_at` of a hero whose player has left.
pub(crate) const AWAY: Ticks = Ticks::MAX;

/// A hero's is the number of its seat. Soldiers take the later ones, which are never reused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct FighterId(pub(crate) u32);

hashed!(struct FighterId(_));

impl FighterId {
    pub(crate) fn of_hero(seat: Seat) -> Self {
        Self(seat.index() as u32)
    }

    pub(crate) fn of_soldier(recruit: u32) -> Self {
        Self(Seat::MOST as u32 + recruit)
    }

    pub fn is_hero(self) -> bool {
        self.0 < Seat::MOST as u32
    }

    pub fn number(self) -> u32 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Hero(Career),
    /// Of this structure.
    Soldier(StructureId),
}

hashed!(enum Role as "role" { Hero(career) = 0, Soldier(structure) = 1 });

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fighter {
    pub(crate) id: FighterId,
    pub(crate) role: Role,
    pub(crate) at: Position,
    /// Where it has been told to stand.
    pub(crate) post: Position,
    /// On its way there, it neither holds nor strikes.
    pub(crate) is_marching: bool,
    pub(crate) vitals: Vitals,
    pub(crate) condition: Condition,
    /// While it is off the board: when it comes back.
    pub(crate) back_at: Option<Ticks>,
    pub(crate) next_attack: Ticks,
    /// It recovers health only from then on.
    pub(crate) calm_from: Ticks,
    pub(crate) immune_until: Ticks,
    /// Some may have died since its last turn.
    pub(crate) holds: SmallVec<[Serial; 3]>,
    /// Where it was a tick ago, for drawing.
    pub(crate) was_at: Position,
}

hashed! {
    struct Fighter as "fighter" {
        always { id, role, at, post, is_marching, vitals, condition, back_at, next_attack, calm_from, immune_until, holds }
        derived { was_at }
    }
}

/// A fighter's numbers, with its levels and its structure's modifiers.
#[derive(Clone, Copy, Debug)]
pub struct Profile<'a> {
    pub body: Physique,
    /// Its range is how far the fighter strikes.
    pub attack: Attack,
    pub effects: &'a Effects,
    pub(crate) source: Source,
}

impl Fighter {
    /// One that comes onto the board at the tick `back_at`.
    fn awaited(id: FighterId, role: Role, post: Position, back_at: Ticks) -> Self {
        Self {
            id,
            role,
            at: post,
            post,
            is_marching: false,
            vitals: Vitals::new(Amount::ZERO, Amount::ZERO),
            condition: Condition::default(),
            back_at: Some(back_at),
            next_attack: Ticks::ZERO,
            calm_from: Ticks::ZERO,
            immune_until: Ticks::ZERO,
            holds: SmallVec::new(),
            was_at: post,
        }
    }

    pub(crate) fn is_up(&self) -> bool {
        self.back_at.is_none()
    }

    pub(crate) fn is_under(&self, centre: Position, radius: Distance) -> bool {
        self.is_up() && self.at.is_within(centre, Distance::from_raw(radius.raw() + RADIUS))
    }

    /// Nothing, for a soldier whose structure has no squad.
    pub(crate) fn profile<'a>(&self, state: &State, catalog: &'a Catalog) -> Option<Profile<'a>> {
        let (body, attack, effects, source) = match self.role {
            Role::Hero(career) => {
                let hero = &catalog.heroes[career.hero];
                let body = Physique { health: hero.body.health * career.might(catalog), ..hero.body };
                (body, career.grown(hero.strike.attack, catalog), &hero.strike.effects, Source::Hero(career.seat))
            }
            Role::Soldier(id) => {
                let structure = state.structures.get(id)?;
                let (tier, attack) = (structure.stats(catalog), structure.attack()?);
                let squad = tier.squad?;
                let cooldown =
                    attack.cooldown * Factor::ratio(Factor::ONE.raw(), (Factor::ONE + structure.haste).raw());
                let attack = Attack { range: squad.reach, cooldown: cooldown.max(Ticks::ONE), ..attack };
                (squad.body, attack, &tier.effects, Source::Structure(id))
            }
        };
        Some(Profile { body, attack: Attack { range: attack.range.max(GRIP), ..attack }, effects, source })
    }
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Fighters {
    /// Sorted by id, so the heroes come first.
    pub(crate) all: Vec<Fighter>,
    /// The soldiers that there have been.
    pub(crate) recruited: u32,
}

hashed!(struct Fighters as "fighters" { always { all, recruited } });

impl Fighters {
    pub(crate) fn index(&self, id: FighterId) -> Option<usize> {
        self.all.binary_search_by_key(&id, |fighter| fighter.id).ok()
    }

    pub(crate) fn get(&self, id: FighterId) -> Option<&Fighter> {
        self.index(id).map(|index| &self.all[index])
    }

    pub(crate) fn get_mut(&mut self, id: FighterId) -> Option<&mut Fighter> {
        self.index(id).map(|index| &mut self.all[index])
    }

    /// Those that are on the board.
    pub(crate) fn heroes(&self) -> impl Iterator<Item = &Fighter> {
        self.all.iter().take_while(|it| matches!(it.role, Role::Hero(_))).filter(|it| it.is_up())
    }

    /// Those on the board that an area touches.
    pub(crate) fn under(&self, centre: Position, radius: Distance) -> impl Iterator<Item = &Fighter> {
        self.all.iter().filter(move |it| it.is_under(centre, radius))
    }
}

impl Turn<'_> {
    /// Sends a fighter to a new post. It lets go of whoever it holds.
    fn send(&mut self, index: usize, post: Position) {
        self.let_go(index);
        let fighter = &mut self.state.fighters.all[index];
        (fighter.post, fighter.is_marching) = (post, true);
    }

    fn let_go(&mut self, index: usize) {
        for serial in std::mem::take(&mut self.state.fighters.all[index].holds) {
            self.state.horde.find(serial).into_iter().for_each(|slot| self.engage(slot, false));
        }
    }

    fn take_off_board(&mut self, index: usize, back_at: Ticks) {
        self.let_go(index);
        let fighter = &mut self.state.fighters.all[index];
        (fighter.back_at, fighter.condition) = (Some(back_at), Condition::default());
    }

    pub(crate) fn fell(&mut self, id: FighterId) {
        let Some(index) = self.state.fighters.index(id) else { return };
        let fighter = &self.state.fighters.all[index];
        let respawn = fighter.profile(self.state, self.catalog).map_or(Ticks::ZERO, |it| it.body.respawn);
        let (at, role) = (fighter.at, fighter.role);
        self.take_off_board(index, self.state.now + respawn);
        self.emit(|_| Event::Fell { at, role });
    }

    /// Puts it on the board at its home, whole, and sends it to its post.
    fn bring_back(&mut self, index: usize) {
        let role = self.state.fighters.all[index].role;
        let at = match role {
            Role::Hero(career) => self.hero_home(career.seat),
            Role::Soldier(id) => match self.state.structures.get(id) {
                Some(structure) if structure.works(self.state.now) => Position::of(structure.at),
                _ => return,
            },
        };
        let fighter = &mut self.state.fighters.all[index];
        (fighter.at, fighter.was_at, fighter.back_at, fighter.is_marching) = (at, at, None, true);
        self.make_whole(index);
        self.emit(|_| Event::Returned { at, role });
    }

    fn make_whole(&mut self, index: usize) {
        let fighter = &self.state.fighters.all[index];
        if let Some(profile) = fighter.profile(self.state, self.catalog).filter(|_| fighter.is_up()) {
            self.state.fighters.all[index].vitals = Vitals::new(profile.body.health, Amount::ZERO);
        }
    }

    /// Between waves, all are made whole, and the fallen return.
    pub(crate) fn rest_fighters(&mut self) {
        let now = self.state.now;
        for index in 0..self.state.fighters.all.len() {
            let fighter = &mut self.state.fighters.all[index];
            fighter.back_at = fighter.back_at.map(|back_at| if back_at == AWAY { AWAY } else { back_at.min(now) });
            fighter.condition = Condition::default();
            self.make_whole(index);
        }
    }
}
