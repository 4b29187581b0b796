//! What the balance lab may do to a world that no player can. A world so treated is no longer the sum of its journal.

use std::sync::Arc;

use ninefold_content::{Dice, Factor, Gold, Level, Purpose};

use crate::economy::purses::Purses;
use crate::enemies::horde::Index;
use crate::fighters::{Fighter, Role};
use crate::towers::structure::Structures;
use crate::world::{Outcome, World};

#[doc(hidden)]
impl World {
    /// Multiplies the health of the waves that start from now on, just as their groups' `health` would.
    pub fn set_toughness(&mut self, toughness: Factor) {
        self.toughness = toughness;
    }

    pub fn toughness(&self) -> Factor {
        self.toughness
    }

    /// Lets a game go on that has lost its last life.
    pub fn undo_defeat(&mut self) {
        if self.state.outcome == Some(Outcome::Lost) && self.state.overflow.is_none() {
            (self.state.outcome, self.state.lives) = (None, u32::MAX);
        }
    }

    /// Goes on with a level that differs only from some wave after the next.
    pub fn swap_level(&mut self, level: Arc<Level>) {
        self.level = level.with_boons(&self.state.boons);
    }

    /// Gives a world between two waves other dice, the structures and the routes of `board`, and this much gold. It keeps its
    /// heroes, and the runes that can be moved.
    pub fn rehearse(&mut self, seed: u64, board: &Self, gold: Gold) {
        let state = &mut self.state;
        let runes = |structures: &Structures| structures.iter().filter_map(|it| it.rune?.holding()).collect::<Vec<_>>();
        runes(&state.structures).into_iter().for_each(|rune| state.satchel.put(rune));
        runes(&board.state.structures).into_iter().for_each(|rune| state.satchel.take(rune));
        (state.seed, state.combat, state.loot) =
            (seed, Dice::new(seed, Purpose::Combat), Dice::new(seed, Purpose::Loot));
        (state.structures, state.purses) = (board.state.structures.clone(), Purses::new(gold));
        let is_hero = |fighter: &Fighter| matches!(fighter.role, Role::Hero(_));
        state.fighters.all.retain(is_hero);
        state.fighters.all.extend(board.state.fighters.all.iter().filter(|it| !is_hero(it)).cloned());
        state.fighters.recruited = board.state.fighters.recruited;
        for structure in state.structures.all_mut() {
            structure.locks.clear();
            structure.owed.clear();
        }
        state.fighters.all.iter_mut().for_each(|fighter| fighter.holds.clear());
        state.structures.reloading.clear();
        state.structures.auras.invalidate();
        state.patches.clear();
        state.missiles.clear();
        state.hazards.clear();
        state.cleared.clone_from(&board.state.cleared);
        if !Arc::ptr_eq(&self.roads, &board.roads) {
            state.corpses.0.clear();
            (self.roads, self.scratch.index) = (Arc::clone(&board.roads), Index::default());
        }
        let mut sink = ();
        let mut turn = self.turn(&mut sink);
        turn.repair_structures();
        turn.find_obstacles();
        turn.settle_auras();
    }

    /// Forgets the moves and the leaks so far, so that a copy costs no more in a late wave than in an early one.
    pub fn forget_past(&mut self) {
        (self.journal, self.state.stats.leaks) = Default::default();
    }
}
