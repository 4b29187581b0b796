//! The changes that `expert` tries on a strategy, to stop a leak in one wave.

use std::collections::BTreeSet;

use ninefold_content::{
    Catalog, DamageTypeId, Gold, Id, Ingredient, Level, Placement, Spec, Targeting, Tile, TowerId, WaveNumber,
};
use ninefold_sim::World;

use crate::attempt::PlayedWave;
use crate::audit::hurts;
use crate::bot::{Aiming, Placing, Runes, Slot, Stance, Strategy, Tactics, distance_squared, has_movable_rune};
use crate::random::Random;

/// So many purchases beyond the gold at a wave's start may still be made in time for it.
const DURING: usize = 2;
/// So many purchases are about a few waves' worth.
const RECENT: usize = 10;
/// Tiles.
const BESIDE: f64 = 2.3;
/// On an open map, one change in so many is to the maze.
const MAZE_ODDS: u32 = 6;

type Change = fn(&mut Changer<'_>) -> Option<()>;

/// Each with how often it is tried.
const CHANGES: [(f64, Change); 13] = [
    (18.0, |it| it.add()),
    (20.0, |it| it.replace()),
    (6.0, |it| it.take_other_branch()),
    (12.0, |it| it.relocate()),
    (6.0, |it| it.swap_tiles()),
    (10.0, |it| it.postpone()),
    (10.0, |it| it.hasten()),
    (8.0, |it| it.retarget()),
    (4.0, |it| it.sell()),
    (1.0, |it| it.keep()),
    (6.0, |it| it.change_tactics()),
    (10.0, |it| it.change_kind()),
    (6.0, |it| it.change_stance()),
];

pub(super) struct Changer<'a> {
    catalog: &'a Catalog,
    pantry: &'a [Ingredient],
    /// Those that can hurt an enemy that leaked.
    answers: Vec<Ingredient>,
    placing: &'a mut Placing,
    random: &'a mut Random,
    wave: WaveNumber,
    /// As the wave begins.
    world: &'a World,
    /// The strategy that is being changed, and how much of its order is bought by the wave.
    strategy: Strategy,
    reach: usize,
}

impl<'a> Changer<'a> {
    pub(super) fn new(
        level: &'a Level,
        pantry: &'a [Ingredient],
        placing: &'a mut Placing,
        random: &'a mut Random,
        wave: &PlayedWave,
        world: &'a World,
    ) -> Self {
        let catalog = level.catalog();
        let answers = |it: &Ingredient, leaker: Spec| {
            let attack = it.tiers(catalog).last().and_then(|tier| catalog.towers[it.tower()].tier(tier)?.attack);
            attack.map_or(!catalog.enemies[leaker.base].flying, |attack| hurts(&attack, leaker, catalog))
        };
        let leaker = random.pick(&wave.leakers);
        let answers = pantry.iter().copied().filter(|it| leaker.is_none_or(|leaker| answers(it, leaker))).collect();
        Self {
            catalog,
            pantry,
            answers,
            placing,
            random,
            wave: wave.wave,
            world,
            strategy: Strategy::default(),
            reach: 0,
        }
    }

    /// `gold` is all that the strategy has to spend by the wave.
    pub(super) fn change(&mut self, parent: &Strategy, gold: Gold) -> Option<Strategy> {
        let mut cost = Gold::ZERO;
        let affordable = parent.purchases(self.catalog).take_while(|purchase| {
            cost += purchase.as_ref().filter(|it| it.slot.is_wanted_in(self.wave)).map_or(Gold::ZERO, |it| it.price);
            cost <= gold
        });
        self.reach = (affordable.count() + DURING).min(parent.order.len());
        // A change may find nothing to work on, and another is then tried.
        (0..CHANGES.len()).find_map(|_| {
            self.strategy = parent.clone();
            if self.world.level().wall().is_some() && self.random.one_in(MAZE_ODDS) {
                super::mazes::change(&mut self.strategy, self.world, self.random)?;
            } else {
                CHANGES[self.random.weighted(&CHANGES.map(|(odds, _)| odds))?].1(self)?;
            }
            Some(std::mem::take(&mut self.strategy))
        })
    }

    fn add(&mut self) -> Option<()> {
        let ingredient = self.any_ingredient()?;
        let (at, place) = (self.free_tile(ingredient)?, self.any_place());
        self.insert(Slot::new(ingredient, at), place);
        Some(())
    }

    fn replace(&mut self) -> Option<()> {
        let (index, ingredient) = (self.bought_slot()?, self.any_ingredient()?);
        let old = self.strategy.slots[index];
        let is_on_field = |it: Ingredient| self.catalog.towers[it.tower()].placement == Placement::Field;
        let stays = is_on_field(old.ingredient) == is_on_field(ingredient) && !self.random.one_in(4);
        let at = if stays { old.at } else { self.free_tile(ingredient)? };
        self.strategy.slots[index] = Slot { ingredient, at, targeting: Targeting::default(), ..old };
        (ingredient != old.ingredient).then_some(())
    }

    fn take_other_branch(&mut self) -> Option<()> {
        let index = self.bought_slot()?;
        let old = self.strategy.slots[index].ingredient;
        let others: Vec<_> = Ingredient::all_of(old.tower(), self.catalog).filter(|&it| it != old).collect();
        self.strategy.slots[index].ingredient = self.random.pick(&others)?;
        (self.mentions(index, self.reach) >= old.tiers(self.catalog).count()).then_some(())
    }

    fn relocate(&mut self) -> Option<()> {
        let index = self.bought_slot()?;
        self.strategy.slots[index].at = self.free_tile(self.strategy.slots[index].ingredient)?;
        Some(())
    }

    fn swap_tiles(&mut self) -> Option<()> {
        let [a, b] = [self.bought_slot()?, self.bought_slot()?];
        let [first, second] = [a, b].map(|index| self.strategy.slots[index]);
        (self.strategy.slots[a].at, self.strategy.slots[b].at) = (second.at, first.at);
        let [a, b] = [first, second].map(|it| self.catalog.towers[it.ingredient.tower()].placement.is_on_road());
        (first.ingredient != second.ingredient && a == b).then_some(())
    }

    /// Puts a tower's purchases from some place on off, until soon after the wave or for long.
    fn postpone(&mut self) -> Option<()> {
        let from = self.any_place();
        let index = *self.strategy.order.get(from)?;
        let count = self.take_out(index, from);
        let delay = if self.random.one_in(2) { self.random.below(RECENT) } else { self.random.below(8 * RECENT) };
        let place = if self.random.one_in(4) { from + 1 + self.random.below(RECENT) } else { self.reach + delay };
        self.put_in(index, count, place);
        Some(())
    }

    /// Buys some of a tower's tiers sooner.
    fn hasten(&mut self) -> Option<()> {
        let index = match self.random.one_in(3) {
            true => *self.strategy.order.get(self.reach + self.random.below(RECENT))?,
            false => self.bought_slot()?,
        };
        let place = self.any_place();
        let left =
            self.strategy.slots[index].ingredient.tiers(self.catalog).count().checked_sub(self.mentions(index, place));
        let count = 1 + self.random.below(left.filter(|&left| left > 0)?);
        let is_next = self.strategy.order.iter().skip(place).take(count).all(|&it| it == index);
        let later = self.strategy.order.iter().enumerate().skip(place).filter(|&(_, &it)| it == index).take(count);
        let later: Vec<_> = later.map(|(place, _)| place).collect();
        for place in later.into_iter().rev() {
            self.strategy.order.remove(place);
        }
        self.put_in(index, count, place);
        (!is_next).then_some(())
    }

    fn retarget(&mut self) -> Option<()> {
        let (index, (_, targeting)) = (self.bought_slot()?, self.random.pick(&Targeting::NAMES)?);
        let slot = &mut self.strategy.slots[index];
        let attack = self.catalog.towers[slot.ingredient.tower()].levels[0].attack?;
        let aims = attack.mechanism.aims();
        (std::mem::replace(&mut slot.targeting, targeting) != targeting && aims).then_some(())
    }

    /// Sells a tower before the wave, or stops rebuilding a blocker, and mostly buys something in its stead.
    fn sell(&mut self) -> Option<()> {
        let index = self.bought_slot()?;
        self.strategy.slots[index].until = Some(self.wave);
        if !self.random.one_in(3) {
            let ingredient = self.any_ingredient()?;
            let slot = Slot { from: self.wave, ..Slot::new(ingredient, self.free_tile(ingredient)?) };
            self.insert(slot, self.strategy.order.iter().position(|&it| it == index)?);
        }
        (self.wave > self.strategy.slots[index].from).then_some(())
    }

    /// Takes a sale back.
    fn keep(&mut self) -> Option<()> {
        let slots = &mut self.strategy.slots;
        let sold: Vec<_> = (0..slots.len()).filter(|&it| slots[it].has_ended_by(self.wave)).collect();
        slots[self.random.pick(&sold)?].until = None;
        Some(())
    }

    fn change_tactics(&mut self) -> Option<()> {
        let old = self.strategy.tactics(self.wave);
        let mut new = old;
        let has_rune =
            self.world.satchel().any(|(holding, _)| holding.damage_type.is_some()) || has_movable_rune(self.world);
        match self.random.below(3) {
            0 if has_rune && self.random.one_in(4) => new.runes = Runes::Keep,
            0 if has_rune => new.runes = Runes::SetInto(self.bought_slot().map(|it| self.strategy.slots[it].at)?),
            1 => new.attunement = Some(DamageTypeId::from_index(self.random.below(self.catalog.damage_types.len()))),
            _ => {
                new.aiming = self
                    .random
                    .pick(&[1, 3, 5, 8, 14])
                    .filter(|_| !self.random.one_in(5))
                    .map_or(Aiming::LeaksOnly, Aiming::Crowds)
            }
        }
        self.strategy.tactics.insert(self.wave, new);
        (new != old).then_some(())
    }

    /// In a level that limits kinds, puts another in the place of one: from the start, or by selling it before the wave.
    fn change_kind(&mut self) -> Option<()> {
        self.world.level().kinds?;
        let old = self.bought_slot().map(|it| self.strategy.slots[it].ingredient.tower())?;
        let ingredient =
            if self.random.one_in(3) { self.random.pick(self.pantry) } else { self.random.pick(&self.answers) }?;
        let is_on_field = |tower| self.catalog.towers[tower].placement == Placement::Field;
        if self.kinds().contains(&ingredient.tower()) || is_on_field(old) != is_on_field(ingredient.tower()) {
            return None;
        }
        let (sells, Strategy { slots, order, .. }) = (self.random.one_in(3), &mut self.strategy);
        for index in 0..slots.len() {
            let slot = slots[index];
            if slot.ingredient.tower() != old || slot.has_ended_by(self.wave) {
                continue;
            }
            let new = Slot { ingredient, targeting: Targeting::default(), ..slot };
            if sells && slot.from < self.wave {
                slots[index].until = Some(self.wave);
                *order =
                    order.iter().flat_map(|&it| [Some(it), (it == index).then_some(slots.len())]).flatten().collect();
                slots.push(Slot { from: self.wave, ..new });
            } else {
                slots[index] = new;
            }
        }
        Some(())
    }

    /// Has the hero guard the road beside a structure in this wave, or roam again.
    fn change_stance(&mut self) -> Option<()> {
        self.world.level().hero?;
        let (old, beside) =
            (self.strategy.tactics(self.wave), self.bought_slot().map(|it| self.strategy.slots[it].at)?);
        let road = self.world.roads().routes().filter(|it| !it.is_air).flat_map(|it| it.trail.tiles());
        let near: Vec<_> = road.filter(|&tile| distance_squared(tile, beside) <= BESIDE * BESIDE).collect();
        let stance = self.random.pick(&near).filter(|_| !self.random.one_in(5)).map_or(Stance::Roam, Stance::Guard);
        self.strategy.tactics.insert(self.wave, Tactics { stance, ..old });
        (stance != old.stance).then_some(())
    }

    /// Those that the strategy wants in the wave.
    fn kinds(&self) -> BTreeSet<TowerId> {
        let slots = self.strategy.order.iter().map(|&it| self.strategy.slots[it]);
        slots.filter(|slot| slot.is_wanted_in(self.wave)).map(|slot| slot.ingredient.tower()).collect()
    }

    /// A place in the order that is reached by the wave: as often as not, a recent one.
    fn any_place(&mut self) -> usize {
        let back = if self.random.one_in(2) { self.reach.min(RECENT) } else { self.reach };
        self.reach.saturating_sub(1 + self.random.below(back))
    }

    fn bought_slot(&mut self) -> Option<usize> {
        let place = self.any_place();
        self.strategy.order.get(place).copied().filter(|&it| self.strategy.slots[it].is_wanted_in(self.wave))
    }

    fn any_ingredient(&mut self) -> Option<Ingredient> {
        let any = match self.random.below(4) {
            0 => self.bought_slot().map(|it| self.strategy.slots[it].ingredient),
            1 => self.random.pick(self.pantry),
            _ => self.random.pick(&self.answers),
        }?;
        let fits = |places: u32| {
            Some(self.kinds()).is_some_and(|kinds| kinds.contains(&any.tower()) || kinds.len() < places as usize)
        };
        self.world.level().kinds.is_none_or(fits).then_some(any)
    }

    /// One of the best tiles on which nothing stands by the wave, or one beside a structure. What was to stand there later is dropped.
    fn free_tile(&mut self, ingredient: Ingredient) -> Option<Tile> {
        const BEST: usize = 4;
        let neighbour = self.bought_slot().filter(|_| self.random.one_in(3)).map(|it| self.strategy.slots[it].at);
        let Strategy { slots, order, maze, .. } = &mut self.strategy;
        let is_for_road = self.catalog.towers[ingredient.tower()].placement.is_on_road();
        let wave = self.wave;
        let bought = order.iter().take(self.reach).map(|&it| slots[it]);
        let taken: Vec<_> = bought.filter(|it| it.until.is_none_or(|until| until > wave)).map(|it| it.at).collect();
        let is_near = |&tile: &Tile| neighbour.is_none_or(|it| distance_squared(it, tile) <= BESIDE * BESIDE);
        let ranking = self.placing.ranking(ingredient, self.catalog);
        let free = ranking.iter().copied().filter(is_near).filter(|tile| !taken.contains(tile));
        let free = free.filter(|tile| is_for_road || !maze.corridor.contains(tile));
        let free: Vec<_> = free.take(if neighbour.is_some() { usize::MAX } else { BEST }).collect();
        let at = self.random.pick(&free)?;
        order.retain(|&it| slots[it].at != at || slots[it].has_ended_by(wave));
        Some(at)
    }

    /// Buys some of its tiers at this place, and the rest soon after the wave.
    fn insert(&mut self, slot: Slot, place: usize) {
        let (index, tiers) = (self.strategy.slots.len(), slot.ingredient.tiers(self.catalog).count());
        let at_once = if self.random.one_in(2) { tiers } else { 1 + self.random.below(tiers) };
        let later = self.reach + self.random.below(2 * RECENT);
        self.strategy.slots.push(slot);
        self.put_in(index, tiers - at_once, later);
        self.put_in(index, at_once, place);
    }

    /// How often a slot is mentioned before a place.
    fn mentions(&self, index: usize, place: usize) -> usize {
        self.strategy.order.iter().take(place).filter(|&&it| it == index).count()
    }

    /// Removes a slot's mentions from a place on, and returns how many tiers it then lacks.
    fn take_out(&mut self, index: usize, from: usize) -> usize {
        let later = self.strategy.order.split_off(from);
        self.strategy.order.extend(later.into_iter().filter(|&it| it != index));
        self.strategy.slots[index].ingredient.tiers(self.catalog).count().saturating_sub(self.mentions(index, from))
    }

    fn put_in(&mut self, index: usize, count: usize, place: usize) {
        let place = place.min(self.strategy.order.len());
        self.strategy.order.splice(place..place, std::iter::repeat_n(index, count));
    }
}
