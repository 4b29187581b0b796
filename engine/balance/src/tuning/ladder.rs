//! Keeping each enemy's health rising from wave to wave, so that a player can learn what it takes to kill.

use std::collections::BTreeMap;

use ninefold_content::{EnemyId, Group, Level, WaveNumber};

/// A locked wave counts as so many others, so that they give way to it.
const LOCKED: f64 = 1e9;

/// The health that one group should have, and the least and the most that keep its enemy's health rising.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rung {
    pub(super) health: f64,
    pub(super) least: f64,
    pub(super) most: f64,
}

/// A boss is another enemy than the plain ones of its kind.
type Sort = (EnemyId, bool);

fn sort(group: &Group) -> Sort {
    (group.spec.base, group.boss)
}

/// For each sort, the waves that it comes in, each with the least health that it has there. `counts` says which waves count.
fn appearances(level: &Level, counts: &[bool]) -> BTreeMap<Sort, BTreeMap<usize, f64>> {
    let mut appearances = BTreeMap::<_, BTreeMap<_, f64>>::new();
    for (index, wave) in level.waves.iter().enumerate().filter(|&(index, _)| counts.get(index) == Some(&true)) {
        for group in wave.groups.iter().filter(|group| group.count > 0) {
            let least = appearances.entry(sort(group)).or_default().entry(index).or_insert(f64::INFINITY);
            *least = least.min(group.health.to_f64());
        }
    }
    appearances
}

/// The waves in which an enemy has less health than when it last came.
pub(super) fn dips(level: &Level, waves: usize) -> Vec<(WaveNumber, EnemyId)> {
    let dips = appearances(level, &vec![true; waves]).into_iter().flat_map(|((enemy, _), healths)| {
        let pairs = healths.values().zip(healths.iter().skip(1));
        let dips = pairs.filter(|&(&before, (_, &health))| health < before * 0.98);
        dips.map(|(_, (&wave, _))| (WaveNumber::from_index(wave), enemy)).collect::<Vec<_>>()
    });
    let mut dips: Vec<_> = dips.collect();
    dips.sort();
    dips
}

/// For each of the first waves, a rung for each group: the rising healths that are nearest to those of `level`. A wave
/// that no health can fit is left as it is.
pub(super) fn rungs(level: &Level, can_fit: &[bool]) -> Vec<Vec<Rung>> {
    let mut factors = BTreeMap::new();
    for (sort, healths) in appearances(level, can_fit) {
        let weight = |wave: usize| if level.waves[wave].locked { LOCKED } else { 1.0 };
        let steps = rising(&healths.iter().map(|(&wave, health)| (health.ln(), weight(wave))).collect::<Vec<_>>());
        let waves: Vec<_> = healths.keys().copied().collect();
        // Two waves share the room between them. A locked one takes none of it.
        let border = |own: usize, other: usize| match level.waves[*waves.get(other)?].locked {
            true => Some(steps[other]),
            false => Some(f64::midpoint(steps[own], steps[other])),
        };
        for (index, (&wave, health)) in healths.iter().enumerate() {
            let least = index.checked_sub(1).and_then(|before| border(index, before)).unwrap_or(f64::NEG_INFINITY);
            let most = border(index, index + 1).unwrap_or(f64::INFINITY);
            factors.insert((sort, wave), [steps[index], least, most].map(|it| it.exp() / health));
        }
    }
    let rung = |wave, group: &Group| {
        let factors = factors.get(&(sort(group), wave)).copied().unwrap_or([1.0, 0.0, f64::INFINITY]);
        let [health, least, most] = factors.map(|factor| factor * group.health.to_f64());
        Rung { health, least, most }
    };
    level
        .waves
        .iter()
        .take(can_fit.len())
        .enumerate()
        .map(|(index, wave)| wave.groups.iter().map(|it| rung(index, it)).collect())
        .collect()
}

/// The series that never falls and is nearest to these weighted values. If they fell anywhere, its corners are rounded too.
fn rising(values: &[(f64, f64)]) -> Vec<f64> {
    // Neighbours that are out of order are pooled at their mean: each pool's mean, weight and length.
    let mut pools: Vec<(f64, f64, usize)> = Vec::new();
    for &(value, weight) in values {
        let mut pool = (value, weight, 1);
        while let Some((mean, weight, length)) = pools.pop_if(|last| last.0 > pool.0) {
            pool = ((mean * weight + pool.0 * pool.1) / (weight + pool.1), weight + pool.1, length + pool.2);
        }
        pools.push(pool);
    }
    let steps: Vec<_> = pools.iter().flat_map(|&(mean, _, length)| std::iter::repeat_n(mean, length)).collect();
    let rounded = |index: usize| match (index.checked_sub(1), steps.get(index + 1)) {
        (Some(before), Some(after)) if pools.len() < steps.len() && values[index].1 < LOCKED => {
            f64::midpoint(steps[index], f64::midpoint(steps[before], *after))
        }
        _ => steps[index],
    };
    (0..steps.len()).map(rounded).collect()
}
