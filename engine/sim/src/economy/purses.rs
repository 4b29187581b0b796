//! The players' gold: earning it, sharing it out and spending it.

use ninefold_content::Gold;
use smallvec::{SmallVec, smallvec};

use super::seats::Seat;
use crate::commands::refusal::Refusal;
use crate::hash::hashed;
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purse {
    pub gold: Gold,
    pub is_present: bool,
}

hashed!(struct Purse as "purse" { always { gold, is_present } });

/// By seat.
#[derive(Clone)]
pub(crate) struct Purses(pub(crate) SmallVec<[Purse; Seat::MOST]>);

hashed!(struct Purses(_));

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
    /// That of the seat that the world sits at.
    pub fn gold(&self) -> Gold {
        self.state.purses.gold(self.seat)
    }

    pub fn purses(&self) -> impl Iterator<Item = (Seat, Purse)> {
        Seat::all().zip(self.state.purses.0.iter().copied())
    }

    pub(crate) fn afford(&self, seat: Seat, price: Gold) -> Result<Gold, Refusal> {
        let gold = self.state.purses.gold(seat);
        if price <= gold { Ok(price) } else { Err(Refusal::NotEnoughGold(price - gold)) }
    }
}
