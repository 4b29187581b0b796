//! What a bot expects to fight: the waves in the preview, and beyond them the usual sorts of enemy.

use std::collections::BTreeSet;

use ninefold_content::{
    Amount, Band, Bot, Catalog, DamageMask, DamageTypeId, Enemy, Factor, Gold, Grades, Group, LaneId, Level, Route,
    Seconds, Spec, Standing, Ticks, TowerId, WaveNumber, limits,
};
use ninefold_sim::{Breed, Delivery, World};

use super::may_improvise;

/// A wave's further groups, and its further enemies, are not looked at.
const MOST_GROUPS: usize = 200;
const MOST_ENEMIES: usize = 24;
/// How much the next wave counts, and each after it.
const WEIGHTS: [f64; limits::PREVIEW] = [1.0, 0.6, 0.4];
const USUAL_WEIGHT: f64 = 0.7;
/// So many waves are looked through for a lasting choice, and each counts this much against the one before.
const OUTLOOK: usize = 16;
const FADE: f64 = 0.9;
/// Seconds by which two groups may miss each other and still meet in a tower's range.
const COMPANY: f64 = 3.0;
/// How much those on another path take of a tower's time, as paths often share a stretch.
const OTHER_PATH: f64 = 0.6;

#[derive(Clone)]
pub(super) struct ExpectedEnemy {
    pub(super) breed: Breed,
    pub(super) lane: LaneId,
    /// Tiles a second.
    pub(super) speed: f64,
    /// The damage that kills one.
    pub(super) need: f64,
    /// How many share the towers' fire while it comes, itself included.
    pub(super) crowd: f64,
    /// The seconds, from its wave's start, between which they spawn.
    pub(super) first: f64,
    pub(super) last: f64,
    count: f64,
}

/// One wave's enemies, and how much they count.
#[derive(Clone)]
pub(super) struct Threat {
    pub(super) enemies: Vec<ExpectedEnemy>,
    pub(super) weight: f64,
}

/// The first threat is the wave at hand, and the last the usual sorts.
pub(super) fn threats(world: &World, bot: Bot, towers: &[TowerId], next: WaveNumber) -> Vec<Threat> {
    let level = world.level();
    let usual = Threat { enemies: enemies(world, usual_groups(level), next), weight: USUAL_WEIGHT };
    if bot == Bot::Naive {
        return vec![usual, Threat { enemies: enemies(world, feared_groups(world), next), weight: USUAL_WEIGHT }];
    }
    let ahead = std::iter::successors(Some(next), |wave| Some(wave.next())).zip(WEIGHTS);
    let previewed =
        ahead.take_while(|&(wave, _)| level.has_wave(wave)).map(|(wave, weight)| threat(world, wave, weight));
    let mut threats: Vec<_> = previewed.chain([usual]).collect();
    // An enemy that it has no means to hurt would blind it to those that it can.
    let catalog = level.catalog();
    let tiers = towers.iter().flat_map(|&tower| catalog.towers[tower].tiers());
    let attacks = tiers.filter_map(|tier| tier.attack).chain(world.structures().iter().filter_map(|it| it.attack()));
    let runes = world.satchel().filter_map(|(holding, _)| holding.damage_type).filter(|_| may_improvise(bot));
    let means: BTreeSet<_> = attacks.map(|it| (it.damage_type, it.air)).chain(runes.map(|it| (it, true))).collect();
    let is_open = |enemy: &ExpectedEnemy| {
        means.iter().any(|&(it, air)| (air || !enemy.breed.flying) && !enemy.breed.immunities.contains(it))
    };
    threats.iter_mut().for_each(|threat| threat.enemies.retain(is_open));
    threats
}

fn threat(world: &World, wave: WaveNumber, weight: f64) -> Threat {
    let groups = world.level().groups(wave, world.seed()).filter(|group| group.count > 0).take(MOST_GROUPS);
    Threat { enemies: enemies(world, groups.collect(), wave), weight }
}

/// The waves from `next` on, which a player can look through before choosing a hero or the kinds to own. Sooner ones count more.
pub(super) fn outlook(world: &World, bot: Bot, next: WaveNumber) -> Vec<Threat> {
    if bot == Bot::Naive {
        return threats(world, bot, &[], next);
    }
    let ahead = std::iter::successors(Some((next, 1.0)), |&(wave, weight)| Some((wave.next(), weight * FADE)));
    let ahead = ahead.take(OUTLOOK).take_while(|&(wave, _)| world.level().has_wave(wave));
    ahead.map(|(wave, weight)| threat(world, wave, weight)).collect()
}

/// About what the enemies of a wave pay.
pub(super) fn bounties(world: &World, wave: WaveNumber) -> Gold {
    let catalog = world.level().catalog();
    let pay = |group: Group| {
        let reward = group.rank.map_or(Factor::ONE, |rank| catalog.ranks[rank].reward);
        (catalog.enemies[group.spec.base].bounty * group.bounty * reward).times(group.count.into())
    };
    world.level().groups(wave, world.seed()).map(pay).fold(Gold::ZERO, |sum, more| sum + more)
}

/// A crowd of the bestiary's first plain walker, with a few of its first armoured enemy and of its first flyer.
fn usual_groups(level: &Level) -> Vec<Group> {
    /// With how many come, and the milliseconds between them.
    type Sort = (fn(&Enemy) -> bool, u32, u64);
    let catalog = level.catalog();
    let sorts: [Sort; 3] =
        [(|it| !it.flying, 20, 800), (|it| it.armor > Amount::ZERO, 3, 4_000), (|it| it.flying, 6, 2_000)];
    let group = |(is_of_sort, count, interval): Sort| {
        let mut plain = catalog.enemies.iter().filter(|(_, it)| !it.boss && it.resist.immunities().is_empty());
        let (base, _) = plain.find(|(_, it)| is_of_sort(it))?;
        let plain = Group::plain(Spec::plain(base), catalog);
        let count = count.max(level.map.paths.len() as u32);
        Some(Group { count, interval: Seconds::from_raw(interval * 1_000), route: Route::All, ..plain })
    };
    sorts.into_iter().filter_map(group).collect()
}

/// A player who reads no wave still knows of immunities. These are the usual sorts, and after them a crowd that is immune to
/// each damage type that the player owns, unless the level has no other.
fn feared_groups(world: &World) -> Vec<Group> {
    /// Milliseconds, so that no two crowds meet.
    const APART: u64 = 60_000;
    let level = world.level();
    let mut groups = usual_groups(level);
    let owned: BTreeSet<_> = world.structures().iter().filter_map(|it| Some(it.attack()?.damage_type)).collect();
    let allowed = level.towers.iter().filter_map(|&tower| level.catalog().towers[tower].levels[0].attack);
    let has_other = |feared: &DamageTypeId| allowed.clone().any(|it| it.damage_type != *feared);
    let Some(crowd) = groups.first().cloned() else { return groups };
    groups.extend(owned.into_iter().filter(has_other).zip(1..).map(|(feared, turn)| Group {
        spec: Spec { immunities: DamageMask::NONE.with(feared), ..crowd.spec },
        start: Seconds::from_raw(turn * APART * 1_000),
        ..crowd.clone()
    }));
    groups
}

fn enemies(world: &World, groups: Vec<Group>, wave: WaveNumber) -> Vec<ExpectedEnemy> {
    let (catalog, seed) = (world.level().catalog(), world.seed());
    let frailest = groups.iter().map(|group| group.health).min().unwrap_or(Factor::ONE);
    let mut enemies = Vec::new();
    for (place, group) in groups.into_iter().enumerate() {
        let health = coarse(group.health.to_f64() / frailest.to_f64());
        // The preview shows a rank that was given, and not who will be promoted.
        let group = Group { health, promotes: false, ..group };
        let is_led = group.rank.is_some_and(|rank| catalog.ranks[rank].band == Some(Band::Leader));
        let ranked = if is_led { 1 } else { group.ranked.min(group.count) };
        for (index, count) in [(0, ranked), (group.count - 1, group.count - ranked)] {
            if count > 0 {
                let standing = group.standing(seed, wave, place, index, catalog);
                add(&mut enemies, (world, wave), &group, Breed::of(&group, standing, wave, catalog), count.into());
            }
        }
        // Each later form must be answered too, on what is left of the road.
        for (base, share) in
            catalog.enemies[group.spec.base].stages.iter().filter_map(|it| Some((it.becomes?, it.below)))
        {
            let form = Group {
                spec: Spec { base, ..group.spec },
                health: health * (Factor::ONE + share) * Factor::ratio(1, 2),
                ..group.clone()
            };
            add(
                &mut enemies,
                (world, wave),
                &group,
                Breed::of(&form, Standing::default(), wave, catalog),
                group.count.into(),
            );
        }
        if let Some(split) = catalog.enemies[group.spec.base].splits {
            let plain = Group::plain(Spec { base: split.into, ..group.spec }, catalog);
            // They appear far down the road, and so count as tougher.
            let young = Group { health: health.times(2), speed: group.speed, ..plain };
            let count = f64::from(group.count) * f64::from(split.count);
            add(&mut enemies, (world, wave), &group, Breed::of(&young, Standing::default(), wave, catalog), count);
        }
    }
    let crowds: Vec<_> =
        enemies.iter().map(|enemy| enemies.iter().map(|other| enemy.company(other)).sum::<f64>()).collect();
    enemies.iter_mut().zip(crowds).for_each(|(enemy, crowd)| enemy.crowd = crowd.max(1.0));
    foremost(enemies)
}

/// A ratio of at least 1 in wide steps, so that rounding a wave's health in a file changes no choice.
fn coarse(ratio: f64) -> Factor {
    const STEP: f64 = 1.37;
    let mut steps = std::iter::successors(Some(1.0), |step| Some(step * STEP));
    Factor::from_f64(steps.find(|step| step * STEP.sqrt() > ratio).unwrap_or(1.0))
}

fn add(enemies: &mut Vec<ExpectedEnemy>, (world, wave): (&World, WaveNumber), group: &Group, breed: Breed, count: f64) {
    let mut paths = group.paths(&world.level().map, wave, world.level().catalog());
    paths.truncate((group.count as usize).min(MOST_ENEMIES));
    let lanes: Vec<_> = paths.iter().map(|&path| world.roads().lane_for(path, breed.flying)).collect();
    let (breed, count) = (breed.between_phases(), count / paths.len() as f64);
    let (first, last) = (group.due(0).seconds(), group.due(group.count - 1).seconds());
    let (need, speed) = ((breed.health + breed.shield).to_f64(), breed.speed.tiles() * Ticks::PER_SECOND as f64);
    let enemy = |lane| ExpectedEnemy { breed: breed.clone(), lane, speed, need, crowd: count, first, last, count };
    enemies.extend(lanes.into_iter().map(enemy).take((4 * MOST_GROUPS).saturating_sub(enemies.len())));
}

/// The hardest enemies, among them the hardest of each sort that needs an answer of its own.
fn foremost(mut enemies: Vec<ExpectedEnemy>) -> Vec<ExpectedEnemy> {
    let hardness = |enemy: &ExpectedEnemy| enemy.need * enemy.speed * enemy.crowd.sqrt();
    enemies.sort_by(|a, b| hardness(b).total_cmp(&hardness(a)));
    let mut sorts: Vec<(DamageMask, Grades, bool, LaneId)> = Vec::new();
    let (mut firsts, others): (Vec<_>, Vec<_>) = enemies.into_iter().partition(|enemy| {
        let sort = (enemy.breed.immunities, enemy.breed.grades, enemy.breed.flying, enemy.lane);
        let is_new = !sorts.contains(&sort);
        sorts.extend(is_new.then_some(sort));
        is_new
    });
    firsts.extend(others);
    firsts.truncate(MOST_ENEMIES);
    firsts
}

impl ExpectedEnemy {
    /// How many of another enemy draw fire from this one. The frail draw it only briefly.
    fn company(&self, other: &Self) -> f64 {
        let together = (self.last + COMPANY).min(other.last + 0.5) - (self.first - COMPANY).max(other.first - 0.5);
        let share = (together / (other.last - other.first + 1.0)).clamp(0.0, 1.0);
        other.count * share * (other.need / self.need).min(1.0) * if other.lane == self.lane { 1.0 } else { OTHER_PATH }
    }

    /// What a hit comes to, over all its phases.
    pub(super) fn takes(
        &self,
        damage_type: DamageTypeId,
        amount: Amount,
        delivery: Delivery,
        catalog: &Catalog,
    ) -> f64 {
        let open = self.breed.kit.abilities.phases.as_ref().map_or(1.0, |phases| {
            phases.immunities.iter().filter(|phase| !phase.contains(damage_type)).count() as f64
                / phases.immunities.len() as f64
        });
        self.breed.takes(damage_type, amount, delivery, catalog).map_or(0.0, |dealt| dealt.to_f64() * open)
    }
}
