//! A world's whole state.

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold_content::{Amount, Catalog, Dice, Gold, Id, Level, TakenBoon, Ticks, limits};

use super::combat::{Hazard, Missile, Patch};
use super::command::Item;
use super::enemies::{Corpse, Enemy};
use super::fighters::Fighter;
use super::groups::{Breed, Troop};
use super::stats::Stats;
use super::structures::Structure;
use super::values::{Checked, InvalidData, Name, Square, Wave, counter, each, find, require};
use super::waves::Waves;
use crate::bounds::Overflow;
use crate::combat::powers::PowerState;
use crate::economy::purses::{self, Purses};
use crate::economy::seats::Seat;
use crate::enemies::horde::{GroupId, Serial};
use crate::map::road::Roads;
use crate::waves::triggers::Triggers;
use crate::world::{Outcome, State, World};

stored! {
    pub(super) struct Snapshot {
        tick: Ticks,
        seed: u64,
        lives: u32,
        purses: Vec<Purse>,
        combat_dice: [u64; 4],
        loot_dice: [u64; 4],
        waves: Waves,
    }
    optional {
        /// How many of the level's revisions had been made.
        revisions: usize,
        fought: Ticks,
        outcome: Option<Outcome>,
        stats: Stats,
        powers: BTreeMap<Name, Power>,
        satchel: Vec<(Item, u64)>,
        built: u32,
        structures: Vec<Structure>,
        /// Each tile, with the first wave that had not started when its blocker fell.
        rubble: Vec<(Square, Wave)>,
        troops: Vec<Troop>,
        breeds: Vec<Breed>,
        born: u64,
        enemies: Vec<Enemy>,
        corpses: Vec<Corpse>,
        /// Each troop with those of it who wait to be woken.
        sleepers: Vec<(u32, Vec<u64>)>,
        missiles: Vec<Missile>,
        hazards: Vec<Hazard>,
        overflow: Option<Overflow>,
        /// Each kind of which one was sold while it reloaded, with when that would have been ready.
        reloading: BTreeMap<Name, Ticks>,
        patches: Vec<Patch>,
        recruited: u32,
        fighters: Vec<Fighter>,
        cleared: Vec<Square>,
        /// Each with the first wave that had not started when it was taken.
        boons: Vec<(Name, Wave)>,
/// Places in the level's list.
fired_triggers: Vec<u32>,
due_triggers: Vec<(u32, Ticks)>,
    }
}

stored! {
    struct Purse {
        gold: Gold,
    }
    optional {
        away: bool,
    }
}

stored! {
    struct Power {}
    optional {
        ready_at: Ticks,
        charges: u64,
        r#type: Option<Name>,
    }
}

impl Snapshot {
    pub(super) fn of(state: &State, level: &Level) -> Self {
        let State {
            now,
            fought,
            outcome,
            purses,
            lives,
            seed,
            combat,
            loot,
            waves,
            horde,
            structures,
            rubble,
            missiles,
            hazards,
            corpses,
            sleepers,
            powers,
            satchel,
            stats,
            overflow,
            patches,
            fighters,
            cleared,
            boons,
            triggers: Triggers { fired, due },
        } = state;
        let catalog = level.catalog();
        let power = |(id, &PowerState { ready_at, charges, damage_type })| {
            let r#type = damage_type.map(|id| Name::of(&catalog.damage_types, id));
            (Name::of(&catalog.powers, id), Power { ready_at, charges, r#type })
        };
        Self {
            tick: *now,
            seed: *seed,
            lives: *lives,
            purses: purses
                .0
                .iter()
                .map(|&purses::Purse { gold, is_present }| Purse { gold, away: !is_present })
                .collect(),
            combat_dice: combat.words(),
            loot_dice: loot.words(),
            waves: Waves::of(waves),
            revisions: level.revisions(),
            fought: *fought,
            outcome: *outcome,
            stats: Stats::of(stats, catalog),
            powers: catalog.powers.ids().zip(powers).map(power).collect(),
            satchel: satchel.0.iter().map(|(&holding, &count)| (Item::of(holding, catalog), count)).collect(),
            built: structures.built,
            structures: structures.iter().map(|structure| Structure::of(structure, catalog)).collect(),
            rubble: rubble
                .tiles()
                .iter()
                .zip(&rubble.next_waves)
                .map(|(&at, &wave)| (Square::of(at), Wave::of(wave)))
                .collect(),
            troops: horde.groups().iter().map(|(group, wave_health)| Troop::of(group, *wave_health, level)).collect(),
            breeds: horde.breeds().iter().map(|breed| Breed::of(&breed.key, catalog)).collect(),
            born: horde.born,
            enemies: horde.slots().map(|slot| Enemy::of(horde, slot, level)).collect(),
            corpses: corpses.0.iter().map(|corpse| Corpse::of(corpse, level)).collect(),
            sleepers: sleepers
                .0
                .iter()
                .map(|(troop, all)| (troop.0, all.iter().map(|serial| serial.0).collect()))
                .collect(),
            missiles: missiles.iter().map(|missile| Missile::of(missile, catalog)).collect(),
            hazards: hazards.iter().map(|hazard| Hazard::of(hazard, catalog)).collect(),
            overflow: *overflow,
            reloading: structures
                .reloading
                .iter()
                .map(|(&tower, &ready)| (Name::of(&catalog.towers, tower), ready))
                .collect(),
            patches: patches.iter().map(|patch| Patch::of(patch, catalog)).collect(),
            boons: boons.iter().map(|it| (Name::of(&catalog.boons, it.boon), Wave::of(it.from))).collect(),
            fired_triggers: fired.clone(),
            due_triggers: due.iter().map(|(&index, &tick)| (index, tick)).collect(),
            recruited: fighters.recruited,
            cleared: cleared.iter().copied().map(Square::of).collect(),
            fighters: fighters.all.iter().map(|fighter| Fighter::of(fighter, catalog)).collect(),
        }
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed
    }

    /// `roads` are any of its map, and `versions` gives the level after so many revisions.
    pub(super) fn restore(&self, roads: &Arc<Roads>, versions: impl Fn(usize) -> Option<Arc<Level>>) -> Checked<World> {
        let level = versions(self.revisions).ok_or_else(|| InvalidData::new("the level has no such revision"))?;
        let boons = self.restore_boons(level.catalog())?;
        let level = level.with_boons(&boons);
        let mut state = State { triggers: self.restore_triggers(&level)?, boons, ..State::new(&level, self.seed) };
        self.restore_players(&mut state, level.catalog())?;
        let roads = self.restore_structures(&mut state, roads, &level)?;
        self.restore_board(&mut state, &roads, &level)?;
        let mut world = World::of(roads, level, state);
        let enemies: Vec<_> = world.state.horde.slots().collect();
        let unheard = &mut ();
        let mut turn = world.turn(unheard);
        enemies.into_iter().for_each(|slot| turn.refresh_enemy(slot));
        Ok(world)
    }

    fn restore_triggers(&self, level: &Level) -> Checked<Triggers> {
        let triggers =
            Triggers { fired: self.fired_triggers.clone(), due: self.due_triggers.iter().copied().collect() };
        let mut all = triggers.fired.iter().chain(triggers.due.keys());
        require(
            triggers.fired.len() <= level.triggers.len() && all.all(|&index| (index as usize) < level.triggers.len()),
            "the level has no such trigger",
        )?;
        Ok(triggers)
    }

    fn restore_boons(&self, catalog: &Catalog) -> Checked<Vec<TakenBoon>> {
        require(self.boons.len() <= limits::BOONS_TAKEN, "it has too many boons")?;
        let mut counts = vec![0; catalog.boons.len()];
        each("boons", &self.boons, |(name, from)| {
            let boon = name.find(&catalog.boons)?;
            counts[boon.index()] += 1;
            require(counts[boon.index()] <= catalog.boons[boon].times, "it has been taken too often")?;
            Ok(TakenBoon { boon, from: from.restore()? })
        })
    }

    fn restore_players(&self, state: &mut State, catalog: &Catalog) -> Checked<()> {
        require(
            self.purses.len() <= Seat::MOST && self.purses.first().is_some_and(|host| !host.away),
            "the seats are wrong",
        )?;
        state.purses =
            Purses(self.purses.iter().map(|it| purses::Purse { gold: it.gold, is_present: !it.away }).collect());
        (state.now, state.fought, state.lives) = (Ticks::from_raw(counter(self.tick.raw())?), self.fought, self.lives);
        (state.combat, state.loot) = (Dice::from_words(self.combat_dice), Dice::from_words(self.loot_dice));
        require(self.overflow.is_none() || self.outcome == Some(Outcome::Lost), "it goes on past a limit")?;
        (state.outcome, state.overflow) = (self.outcome, self.overflow);
        state.stats = self.stats.restore(catalog).map_err(|error| error.within("stats"))?;
        for (name, Power { ready_at, charges, r#type }) in &self.powers {
            let power = &mut state.powers[name.find(&catalog.powers)?.index()];
            let damage_type = find(r#type.as_ref(), &catalog.damage_types)?;
            require(damage_type.is_some() == power.damage_type.is_some(), "a power's type is wrong")?;
            *power = PowerState { ready_at: *ready_at, charges: counter(*charges)?, damage_type };
        }
        state.satchel.0 = each("satchel", &self.satchel, |(item, count)| {
            require(*count > 0, "there is none of it")?;
            Ok((item.restore(catalog)?, counter(*count)?))
        })?;
        Ok(())
    }

    /// Returns the roads that they leave.
    fn restore_structures(&self, state: &mut State, roads: &Arc<Roads>, level: &Level) -> Checked<Arc<Roads>> {
        state.cleared = each("cleared", &self.cleared, |at| {
            let can_be_cleared = |id| level.catalog().terrain[id].clear.is_some();
            require(level.map.terrain(at.tile()).is_some_and(can_be_cleared), "it has no obstacle").map(|()| at.tile())
        })?;
        state.structures.built = counter(self.built)?;
        each::<_, _, ()>("structures", &self.structures, |structure| structure.restore(state, level))?;
        let roads = state.roads(level, roads).ok_or_else(|| InvalidData::new("its structures leave walkers no way"))?;
        state.structures.all_mut().iter_mut().for_each(|structure| structure.find_reach(&roads));
        Ok(roads)
    }

    fn restore_board(&self, state: &mut State, roads: &Roads, level: &Level) -> Checked<()> {
        state.horde.born = counter(self.born)?;
        each::<_, _, ()>("rubble", &self.rubble, |(at, wave)| {
            state.rubble.add(at.on_map(level)?, wave.restore()?);
            Ok(())
        })?;
        each::<_, _, ()>("troops", &self.troops, |troop| troop.restore(&mut state.horde, level))?;
        each::<_, _, ()>("breeds", &self.breeds, |breed| breed.restore(&mut state.horde, level.catalog()))?;
        self.waves.restore(state, level).map_err(|error| error.within("waves"))?;
        let mut free = 0;
        each::<_, _, ()>("enemies", &self.enemies, |enemy| enemy.restore(&mut free, state, roads, level))?;
        state.corpses.0 = each("corpses", &self.corpses, |corpse| corpse.restore(&state.horde, roads, level))?;
        let sleepers = |(troop, all): &(u32, Vec<u64>)| (GroupId(*troop), all.iter().copied().map(Serial).collect());
        state.sleepers.0 = self.sleepers.iter().map(sleepers).collect();
        state.missiles = each("missiles", &self.missiles, |missile| missile.restore(level))?;
        state.hazards = each("hazards", &self.hazards, |hazard| hazard.restore(level.catalog()))?;
        state.patches = each("patches", &self.patches, |patch| patch.restore(level.catalog()))?;
        for missile in &state.missiles {
            if let Some(slot) = state.horde.find(missile.target).filter(|_| missile.expected > Amount::ZERO) {
                state.horde.extras(slot).incoming += missile.expected;
            }
        }
        for (tower, &ready) in &self.reloading {
            state.structures.reloading.insert(tower.find(&level.catalog().towers)?, ready);
        }
        state.fighters.recruited = counter(self.recruited)?;
        each("fighters", &self.fighters, |fighter| fighter.restore(state, level))
    }
}

#[doc(hidden)]
impl World {
    /// The state as a save holds it, laid out for a person to compare with another.
    pub fn to_json(&self) -> String {
        // These types have only strings for keys, so they can always be written.
        serde_json::to_string_pretty(&Snapshot::of(&self.state, &self.level)).unwrap_or_default()
    }

    /// This moment of the game under other content or on another map, with no past. Everyone keeps their share of health.
    /// It fails if something on the board has no place in that level.
    pub fn under(&self, level: &Arc<Level>) -> Result<Self, InvalidData> {
        let roads = Arc::new(Roads::new(&level.map));
        let mut world = Snapshot::of(&self.state, &self.level).restore(&roads, |_| Some(Arc::clone(level)))?;
        let (old, new) = (&self.state, &mut world.state);
        for (before, after) in old.horde.slots().zip(new.horde.slots().collect::<Vec<_>>()) {
            let full = new.horde.breed(after).health;
            new.horde.body_mut(after).vitals.resize(old.horde.breed(before).health, full);
        }
        for (before, after) in old.structures.iter().zip(new.structures.all_mut()).filter(|(it, _)| !it.is_down()) {
            let full = after.stats(level.catalog()).health;
            after.vitals.resize(before.stats(self.level.catalog()).health, full);
        }
        let full = |state: &State, index: usize, catalog| {
            state.fighters.all[index].profile(state, catalog).map_or(Amount::ZERO, |profile| profile.body.health)
        };
        for index in (0..old.fighters.all.len()).filter(|&index| old.fighters.all[index].is_up()) {
            let (before, after) = (full(old, index, self.level.catalog()), full(new, index, level.catalog()));
            new.fighters.all[index].vitals.resize(before, after);
        }
        world.turn(&mut ()).replan();
        Ok(world)
    }

    /// Another state of this level, from what [`Self::to_json`] gives.
    pub fn with_json(&self, json: &str) -> Result<Self, InvalidData> {
        let snapshot: Snapshot = serde_json::from_str(json).map_err(InvalidData::new)?;
        snapshot
            .restore(&self.roads, |revisions| (revisions == self.level.revisions()).then(|| Arc::clone(&self.level)))
    }
}
