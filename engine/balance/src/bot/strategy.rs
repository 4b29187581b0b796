//! A whole game's purchases, decided beforehand. A recipe makes one, and `expert` searches for one.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ninefold_content::{
    Catalog, DamageTypeId, Effect, Gold, HeroId, Ingredient, Level, Placement, Recipe, Targeting, TierId, Tile,
    TowerId, WaveNumber,
};
use ninefold_sim::{Command, World};

use super::captain::Stance;
use super::expected;
use super::maze::{Maze, USUAL_ZEAL, Works};
use super::placing::Placing;
use super::planned::PlannedCommand;
use super::power_use::Aiming;

/// A wave's list has this many purchases beyond those that the gold in hand pays for.
const SAVED_FOR: usize = 200;

#[derive(Clone, Debug)]
pub(crate) struct Strategy {
    pub(crate) slots: Vec<Slot>,
    /// Indices of slots. A slot's first mention builds it, and each further one buys its next tier.
    pub(crate) order: Vec<usize>,
    /// For the waves in which they are not the usual ones.
    pub(crate) tactics: BTreeMap<WaveNumber, Tactics>,
    /// In place of the one that `mixed` would choose.
    pub(crate) hero: Option<HeroId>,
    /// On an open map: its maze, and how highly it rates a longer walk.
    pub(crate) maze: Arc<Maze>,
    pub(crate) zeal: f64,
}

/// One structure. If it falls, it is built again.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    pub(crate) ingredient: Ingredient,
    pub(crate) at: Tile,
    pub(crate) targeting: Targeting,
    /// It is not bought before this wave.
    pub(crate) from: WaveNumber,
    /// Before this wave it is sold, if it can be.
    pub(crate) until: Option<WaveNumber>,
}

/// What is done with powers, runes and the hero in one wave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tactics {
    pub(crate) aiming: Aiming,
    /// The type for each power that has the choice, in place of the one that `mixed` would choose.
    pub(crate) attunement: Option<DamageTypeId>,
    pub(crate) runes: Runes,
    pub(crate) stance: Stance,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Runes {
    #[default]
    AsMixedWould,
    Keep,
    SetInto(Tile),
}

/// One entry of the order.
pub(crate) struct Purchase<'a> {
    pub(crate) slot: &'a Slot,
    pub(crate) tier: TierId,
    pub(crate) price: Gold,
}

impl Slot {
    pub(crate) fn new(ingredient: Ingredient, at: Tile) -> Self {
        Self { ingredient, at, targeting: Targeting::default(), from: WaveNumber::FIRST, until: None }
    }

    pub(crate) fn is_wanted_in(&self, wave: WaveNumber) -> bool {
        self.from <= wave && !self.has_ended_by(wave)
    }

    pub(crate) fn has_ended_by(&self, wave: WaveNumber) -> bool {
        self.until.is_some_and(|until| until <= wave)
    }

    pub(crate) fn is_blocker(&self, catalog: &Catalog) -> bool {
        catalog.towers[self.ingredient.tower()].placement == Placement::Blocker
    }
}

impl Default for Strategy {
    fn default() -> Self {
        let (slots, order, tactics, maze) = Default::default();
        Self { slots, order, tactics, hero: None, maze, zeal: USUAL_ZEAL }
    }
}

impl Strategy {
    /// Adds a recipe's towers, each on its best free tile, again and again until the tiles run out. It takes the maze that
    /// those tiles are for.
    pub(crate) fn fill(&mut self, recipe: Recipe, placing: &mut Placing, level: &Level) {
        self.maze = Arc::clone(placing.maze());
        let catalog = level.catalog();
        let prebuilt = level.prebuilt.iter().filter(|it| catalog.towers[it.tower].placement != Placement::Wall);
        let standing = prebuilt.clone().map(|it| it.at);
        let mut taken: BTreeSet<_> = self.slots.iter().map(|slot| slot.at).chain(standing).collect();
        let mut blockers = self.slots.iter().filter(|slot| slot.is_blocker(catalog)).count();
        let lasting = self.slots.iter().filter(|slot| slot.until.is_none()).map(|slot| slot.ingredient.tower());
        let mut kinds = lasting.chain(prebuilt.map(|it| it.tower)).collect();
        let allowed = recipe.ingredients().filter(|it| {
            level.towers_but_walls().any(|tower| tower == it.tower()) && admit(&mut kinds, it.tower(), level)
        });
        let mut list: Vec<_> = allowed.map(|it| (it, placing.ranking(it, catalog), 0)).collect();
        while !list.is_empty() {
            list.retain_mut(|(ingredient, ranking, passed)| {
                *passed += ranking[*passed..].iter().take_while(|tile| taken.contains(tile)).count();
                let Some(slot) = ranking.get(*passed).map(|&at| Slot::new(*ingredient, at)) else { return false };
                blockers += usize::from(slot.is_blocker(catalog));
                let fits = !slot.is_blocker(catalog) || blockers <= catalog.rules.blockers as usize;
                if fits {
                    taken.insert(slot.at);
                    self.order.extend(ingredient.tiers(catalog).map(|_| self.slots.len()));
                    self.slots.push(slot);
                }
                fits
            });
        }
    }

    /// For each entry of the order. One that is past its tower's last tier buys nothing.
    pub(crate) fn purchases<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = Option<Purchase<'a>>> {
        let mut mentions = vec![0; self.slots.len()];
        self.order.iter().map(move |&index| {
            let slot = &self.slots[index];
            mentions[index] += 1;
            let tier = slot.ingredient.tiers(catalog).nth(mentions[index] - 1)?;
            Some(Purchase { slot, tier, price: catalog.towers.get(slot.ingredient.tower())?.tier(tier)?.cost })
        })
    }

    pub(crate) fn tactics(&self, wave: WaveNumber) -> Tactics {
        self.tactics.get(&wave).copied().unwrap_or_default()
    }

    /// The walls to build and the towers to sell before a wave, and then whatever the board still lacks, in order.
    pub(crate) fn shopping(&self, world: &World, wave: WaveNumber) -> Vec<PlannedCommand> {
        let (level, catalog) = (world.level(), world.level().catalog());
        let stands = |slot: &Slot| world.structure(slot.at).filter(|it| it.tower == slot.ingredient.tower());
        let wanted_again = |old: &Slot| {
            self.slots.iter().any(|it| it.at == old.at && it.ingredient == old.ingredient && it.is_wanted_in(wave))
        };
        let ended = self.slots.iter().filter(|slot| level.selling && slot.has_ended_by(wave));
        let sold = ended.filter(|slot| stands(slot).is_some() && !slot.is_blocker(catalog) && !wanted_again(slot));
        let sold: BTreeSet<_> = sold.map(|slot| slot.at).collect();
        let hero = self.hero.filter(|&hero| world.hero(world.seat()).is_some_and(|(_, career)| career.hero != hero));
        let Works { walls, saved } = self.maze.works(world, self.zeal, wave);
        let most = (saved > Gold::ZERO).then(|| world.gold() + expected::bounties(world, wave) - saved);
        let mut commands: Vec<_> = hero
            .map(PlannedCommand::ChooseHero)
            .into_iter()
            .chain(walls.iter().copied())
            .chain(
                sold.iter()
                    .flat_map(|&at| [Some(PlannedCommand::Sell(at)), PlannedCommand::filling(world, at)])
                    .flatten(),
            )
            .collect();
        let tower_at = |at| world.structure(at).filter(|it| !it.is_wall && !sold.contains(&at));
        let kept = world.structures().iter().filter(|it| it.owner == world.seat() && tower_at(it.at).is_some());
        let mut kinds = kept.map(|it| it.tower).collect();

        let is_blocker = |tower| catalog.towers[tower].placement == Placement::Blocker;
        let mut blockers = world.structures().iter().filter(|it| is_blocker(it.tower)).count();
        let mut cost = walls.iter().fold(Gold::ZERO, |sum, wall| sum + wall.price());
        let (mut purchases, mut planned, mut saved_for) = (Vec::new(), BTreeMap::new(), 0);
        for Purchase { slot, tier, price } in self.purchases(catalog).flatten().filter(|it| it.slot.is_wanted_in(wave))
        {
            let Slot { at, targeting, .. } = *slot;
            let (tower, standing) = (slot.ingredient.tower(), tower_at(at));
            let before = purchases.len();
            match planned.get(&at).copied().or(standing.map(|it| (it.tower, it.tier))) {
                None if tier != TierId::FIRST || !may_build(level, slot, blockers) || world.is_locked(tower) => {
                    continue;
                }
                None if !admit(&mut kinds, tower, level) => continue,
                None => {
                    blockers += usize::from(is_blocker(tower));
                    purchases.extend(PlannedCommand::clearing(world, at));
                    purchases.push(PlannedCommand::Build { tower, at, price });
                    purchases
                        .extend((targeting != Targeting::default()).then_some(PlannedCommand::Retarget(at, targeting)));
                }
                Some((other, _)) if other != tower => continue,
                Some(_) if tier == TierId::FIRST => {
                    let differs = standing.is_some_and(|it| it.targeting != targeting);
                    commands.extend(differs.then_some(PlannedCommand::Retarget(at, targeting)));
                    continue;
                }
                Some((_, had)) if catalog.towers[tower].upgrades(had).all(|next| next != tier) => continue,
                Some(_) => purchases.push(PlannedCommand::Upgrade { at, to: tier, price }),
            }
            planned.insert(at, (tower, tier));
            cost = purchases[before..].iter().fold(cost, |sum, it| sum + it.price());
            if most.is_some_and(|most| cost > most) {
                purchases.truncate(before);
                break;
            }
            saved_for += usize::from(cost > world.gold());
            if saved_for >= SAVED_FOR {
                break;
            }
        }
        commands.extend(purchases);
        commands
    }
}

/// Adds a kind to those that are owned, if the level has a place for it.
fn admit(kinds: &mut BTreeSet<TowerId>, tower: TowerId, level: &Level) -> bool {
    kinds.contains(&tower) || (level.kinds.is_none_or(|places| kinds.len() < places as usize) && kinds.insert(tower))
}

fn may_build(level: &Level, slot: &Slot, blockers: usize) -> bool {
    let catalog = level.catalog();
    level.towers.contains(&slot.ingredient.tower())
        && !(slot.is_blocker(catalog) && blockers >= catalog.rules.blockers as usize)
}

impl Tactics {
    /// Changes what `mixed` would do with its loot and its powers before the wave.
    pub(super) fn amend(self, commands: &mut Vec<PlannedCommand>, world: &World) {
        commands.retain(|command| match command {
            PlannedCommand::Attune(..) => self.attunement.is_none(),
            PlannedCommand::SetRune(..) | PlannedCommand::TakeRune(_) => self.runes == Runes::AsMixedWould,
            _ => true,
        });
        let powers = world.level().powers.iter().map(|&id| (id, &world.level().catalog().powers[id]));
        let chosen = powers.filter(|(_, power)| matches!(power.effect, Effect::Hurt { chosen: true, .. }));
        commands.splice(..0, chosen.filter_map(|(id, _)| Some(PlannedCommand::Attune(id, self.attunement?))));
        if let Runes::SetInto(at) = self.runes {
            let spare = world.satchel().find(|&(rune, _)| world.check(&Command::SetRune { rune, at }).is_ok());
            let bearers = world.structures().iter().filter(|_| world.structure(at).is_some_and(|it| it.rune.is_none()));
            let moved =
                || bearers.clone().find_map(|it| Some((it.rune?.holding()?, Some(PlannedCommand::TakeRune(it.at)))));
            if let Some((rune, taking)) = spare.map(|(rune, _)| (rune, None)).or_else(moved) {
                commands.splice(..0, taking.into_iter().chain([PlannedCommand::SetRune(rune, at)]));
            }
        }
    }
}
