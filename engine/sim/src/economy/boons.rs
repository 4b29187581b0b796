//! Taking boons. An offer stays open until it is taken, and holds nothing up.

use ninefold_content::{BoonId, TakenBoon, Term};

use super::loot::Holding;
use super::seats::Seat;
use crate::commands::refusal::Refusal;
use crate::world::World;
use crate::world::event::{Event, EventSink};

#[doc(hidden)]
impl World {
    /// The boons that can be chosen from now, if any.
    pub fn offer(&self) -> Vec<BoonId> {
        if self.waves_since_offer().is_some() { self.level.offer(self.state.seed) } else { Vec::new() }
    }

    /// How many have been cleared since the oldest open offer came.
    fn waves_since_offer(&self) -> Option<u32> {
        self.state.stats.waves_cleared.checked_sub(self.level.next_offer()?.number())
    }

    /// Whose turn it is to choose. Once they have let a wave pass, it is nobody's, and anyone may.
    pub fn chooser(&self) -> Option<Seat> {
        let present: Vec<_> = Seat::all().filter(|&seat| self.state.purses.is_present(seat)).collect();
        let turn = self.state.boons.len().checked_rem(present.len())?;
        (self.waves_since_offer() == Some(0)).then(|| present[turn])
    }

    pub(crate) fn check_boon(&self, seat: Seat, boon: BoonId) -> Result<(), Refusal> {
        match self.level.offer(self.state.seed).contains(&boon) {
            false => Err(Refusal::NotOffered),
            true if self.waves_since_offer().is_none() => Err(Refusal::NoOfferYet),
            true if self.chooser().is_some_and(|chooser| chooser != seat) => Err(Refusal::AnothersTurn),
            true if self.lives_with(boon) == 0 => Err(Refusal::LastLife),
            true => Ok(()),
        }
    }

    fn lives_with(&self, boon: BoonId) -> u32 {
        self.state.lives.saturating_add_signed(self.level.catalog().boons[boon].lives())
    }

    pub(crate) fn take_boon(&mut self, boon: BoonId, sink: &mut dyn EventSink) {
        self.state.lives = self.lives_with(boon);
        self.state.boons.push(TakenBoon { boon, from: self.state.waves.next });
        self.level = self.level.with_boons(&self.state.boons);
        let mut turn = self.turn(sink);
        for term in &turn.catalog.boons[boon].terms {
            match (term, turn.level.rune_item()) {
                (&Term::Gold(gold), _) => turn.state.purses.earn(gold * turn.level.earnings),
                (&Term::Rune(of), Some(item)) => turn.state.satchel.put(Holding { item, damage_type: Some(of) }),
                _ => {}
            }
        }
        for structure in turn.state.structures.all_mut() {
            structure.update_attack(turn.catalog);
            structure.find_reach(turn.roads);
        }
        turn.emit(|_| Event::BoonTaken { boon });
    }
}
