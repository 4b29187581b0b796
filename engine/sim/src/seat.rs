//! The players of a game, and their gold. A game that is played alone has one seat.

use ninefold_content::Gold;
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use crate::check::Refusal;
use crate::structure::Structure;
use crate::world::{Turn, World};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Purse {
    pub gold: Gold,
    pub is_present: bool,
}

/// By seat.
#[derive(Clone, Serialize)]
pub(crate) struct Purses(pub(crate) SmallVec<[Purse; Seat::MOST]>);

impl Purses {
    pub(crate) fn new(gold: Gold) -> Self {
        Self(smallvec![Purse { gold, is_present: true }])
    }

    pub(crate) fn gold(&self, seat: Seat) -> Gold {
        self.0.get(seat.index()).map_or(Gold::ZERO, |purse| purse.gold)
    }

    pub(crate) fn is_present(&self, seat: Seat) -> bool {
        self.0.get(seat.index()).is_some_and(|purse| purse.is_present)
    }

    pub(crate) fn give(&mut self, seat: Seat, gold: Gold) {
        if let Some(purse) = self.0.get_mut(seat.index()) {
            purse.gold += gold;
        }
    }

    pub(crate) fn take(&mut self, seat: Seat, gold: Gold) {
        if let Some(purse) = self.0.get_mut(seat.index()) {
            purse.gold = purse.gold - gold;
        }
    }

    fn present(&mut self) -> impl Iterator<Item = &mut Purse> {
        self.0.iter_mut().filter(|purse| purse.is_present)
    }

    /// Shares income out evenly, so that a team earns just what one player would, and nobody races for a kill.
    pub(crate) fn earn(&mut self, gold: Gold) {
        if let [alone] = &mut self.0[..] {
            return alone.gold += gold;
        }
        let players = self.present().count().max(1) as u64;
        self.present().for_each(|purse| purse.gold += Gold::from_raw(gold.raw() / players));
        self.give(Seat::HOST, Gold::from_raw(gold.raw() % players));
    }

    /// One who returns finds their own gold. A newcomer gets an equal share of what each of the others has.
    pub(crate) fn join(&mut self, seat: Seat) {
        if let Some(purse) = self.0.get_mut(seat.index()) {
            return purse.is_present = true;
        }
        let (players, mut gold) = (self.present().count() as u64 + 1, Gold::ZERO);
        for purse in self.present() {
            let share = Gold::from_raw(purse.gold.raw() / players);
            (purse.gold, gold) = (purse.gold - share, gold + share);
        }
        self.0.push(Purse { gold, is_present: true });
    }

    pub(crate) fn leave(&mut self, seat: Seat) {
        if let Some(purse) = self.0.get_mut(seat.index()) {
            purse.is_present = false;
        }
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

    pub fn purses(&self) -> impl Iterator<Item = (Seat, Purse)> {
        Seat::all().zip(self.state.purses.0.iter().copied())
    }

    /// Whether more than one player has a seat, present or not.
    pub fn is_shared(&self) -> bool {
        self.state.purses.0.len() > 1
    }

    /// While a structure's owner is away, anyone may upgrade it or aim it. Only the owner ever sells it.
    pub fn may_tend(&self, seat: Seat, structure: &Structure) -> bool {
        structure.owner == seat || !self.state.purses.is_present(structure.owner)
    }

    pub(crate) fn check_joining(&self, seat: Seat) -> Result<Gold, Refusal> {
        let is_free = seat.index() <= self.state.purses.0.len() && !self.state.purses.is_present(seat);
        if is_free { Ok(Gold::ZERO) } else { Err(Refusal::NoSuchPlayer) }
    }
}

impl Turn<'_> {
    pub(crate) fn disband(&mut self) {
        self.state.purses = Purses::new(self.state.purses.0.iter().fold(Gold::ZERO, |sum, purse| sum + purse.gold));
        self.state.structures.all_mut().iter_mut().for_each(|structure| structure.owner = Seat::HOST);
    }
}
