//! Reading the heroes and the soldiers.

use ninefold_content::{Amount, Distance, Factor, StatusId, Ticks};

use super::hero::Career;
use super::{AWAY, Fighter, FighterId, Profile, Role};
use crate::economy::seats::Seat;
use crate::enemies::view::EnemyView;
use crate::map::road::Position;
use crate::towers::structure::Structure;
use crate::world::World;

#[derive(Clone, Copy)]
pub struct FighterView<'a> {
    world: &'a World,
    fighter: &'a Fighter,
    pub profile: Profile<'a>,
}

#[doc(hidden)]
impl World {
    fn view_of<'a>(&'a self, fighter: &'a Fighter) -> Option<FighterView<'a>> {
        let profile = fighter.profile(&self.state, self.level.catalog()).filter(|_| fighter.back_at != Some(AWAY))?;
        Some(FighterView { world: self, fighter, profile })
    }

    /// The heroes of those who are present, and then the soldiers. The fallen are among them.
    pub fn fighters(&self) -> impl Iterator<Item = FighterView<'_>> {
        self.state.fighters.all.iter().filter_map(|fighter| self.view_of(fighter))
    }

    pub fn hero(&self, seat: Seat) -> Option<(FighterView<'_>, Career)> {
        let view = self.view_of(self.state.fighters.get(FighterId::of_hero(seat))?)?;
        Some((view, view.career()?))
    }
}

impl<'a> FighterView<'a> {
    pub fn id(&self) -> FighterId {
        self.fighter.id
    }

    /// Of a hero.
    pub fn career(&self) -> Option<Career> {
        if let Role::Hero(career) = self.fighter.role { Some(career) } else { None }
    }

    /// Of a soldier.
    pub fn structure(&self) -> Option<&'a Structure> {
        if let Role::Soldier(id) = self.fighter.role { self.world.state.structures.get(id) } else { None }
    }

    pub fn at(&self) -> Position {
        self.fighter.at
    }

    /// Where it was before the last tick.
    pub fn was_at(&self) -> Position {
        self.fighter.was_at
    }

    /// Where it has been told to stand.
    pub fn post(&self) -> Position {
        self.fighter.post
    }

    pub fn is_marching(&self) -> bool {
        self.fighter.is_marching
    }

    /// While it is off the board, the time until it comes back.
    pub fn returns_in(&self) -> Option<Ticks> {
        self.fighter.back_at.map(|back_at| back_at - self.world.now())
    }

    pub fn health(&self) -> Amount {
        self.fighter.vitals.health()
    }

    pub fn health_share(&self) -> Factor {
        Factor::ratio(self.health().raw(), self.profile.body.health.raw())
    }

    pub fn is_immune(&self) -> bool {
        self.world.now() < self.fighter.immune_until
    }

    /// Whether an area would catch it.
    pub fn is_under(&self, centre: Position, radius: Distance) -> bool {
        self.fighter.is_under(centre, radius)
    }

    pub fn statuses(&self) -> impl Iterator<Item = StatusId> + use<'a> {
        self.fighter.condition.statuses().map(|(status, _)| status)
    }

    pub fn holds(&self) -> impl Iterator<Item = EnemyView<'a>> + use<'a> {
        let world = self.world;
        self.fighter.holds.iter().filter_map(move |&serial| world.enemy(serial))
    }

    /// The fighting that a hero's ability still needs to recharge.
    pub fn recharging(&self) -> Ticks {
        self.career().map_or(Ticks::ZERO, |career| career.ready_at - self.world.state.fought)
    }
}
