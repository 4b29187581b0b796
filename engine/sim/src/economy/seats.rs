//! The players of a game. A game that is played alone has one seat.

use ninefold_content::Gold;
use serde::{Deserialize, Serialize};

use super::purses::Purses;
use crate::commands::refusal::Refusal;
use crate::hash::hashed;
use crate::towers::structure::Structure;
use crate::world::{Turn, World};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

hashed!(struct Seat(_));

impl Seat {
    /// It is never empty, and owns what the level has built.
    pub const HOST: Self = Self(0);
    pub const MOST: usize = 4;

    pub fn new(index: usize) -> Option<Self> {
        (index < Self::MOST).then_some(Self(index as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::MOST as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::new(index.into()).ok_or("there is no such seat")
    }
}

#[doc(hidden)]
impl World {
    /// Whose gold [`Self::gold`] gives, and whose commands [`Self::check`] and [`Self::apply`] take.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// This is no change to the game, and its hash stays the same.
    pub fn sit(&mut self, seat: Seat) {
        self.seat = seat;
    }

    /// Whether more than one player has a seat, present or not.
    pub fn is_shared(&self) -> bool {
        self.state.purses.0.len() > 1
    }

    /// While a structure's owner is away, anyone may upgrade it or aim it. Only the owner ever sells it.
    pub fn may_manage(&self, seat: Seat, structure: &Structure) -> bool {
        structure.owner == seat || !self.state.purses.is_present(structure.owner)
    }

    pub(crate) fn check_joining(&self, seat: Seat) -> Result<Gold, Refusal> {
        let is_free = seat.index() <= self.state.purses.0.len() && !self.state.purses.is_present(seat);
        if is_free { Ok(Gold::ZERO) } else { Err(Refusal::NoSuchPlayer) }
    }
}

impl Turn<'_> {
    pub(crate) fn disband(&mut self, seat: Seat) {
        self.keep_only_hero_of(seat);
        self.state.purses = Purses::new(self.state.purses.0.iter().fold(Gold::ZERO, |sum, purse| sum + purse.gold));
        self.state.structures.all_mut().iter_mut().for_each(|structure| structure.owner = Seat::HOST);
    }
}
