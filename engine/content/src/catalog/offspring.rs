//! What an enemy turns into or brings forth, and the checks that keep that from running away.

use super::Enemy;
use crate::limits;
use crate::problem::{Report, quoted};
use crate::quantity::{Distance, Ticks};
use crate::read::scalar::{Few, Period, Reach, Text};
use crate::read::{Place, record};
use crate::table::{EnemyId, Id, Table};

#[derive(Clone, Copy, Debug)]
pub struct Split {
    pub into: EnemyId,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evolution {
    pub into: EnemyId,
    pub half_life: Ticks,
}

#[derive(Clone, Copy, Debug)]
pub struct Summons {
    pub enemy: EnemyId,
    pub count: u32,
    pub times: u32,
    pub every: Ticks,
    pub chant: Ticks,
}

/// A spell on those around: raising the fallen, or making the living evolve.
#[derive(Clone, Copy, Debug)]
pub struct Ritual {
    pub radius: Distance,
    pub count: u32,
    pub every: Ticks,
    pub chant: Ticks,
}

record! {
    #[schemars(rename = "Split")]
    SplitRecord is "a split", requires "into" "count";
    into: Text,
    count: Few,
}

record! {
    #[schemars(rename = "Evolution")]
    EvolutionRecord is "an evolution", requires "into" "half_life";
    into: Text,
    /// Seconds within which half of them evolve.
    half_life: Period,
}

record! {
    #[schemars(rename = "Summons")]
    SummonsRecord is "a summons", requires "enemy" "count" "times" "every";
    enemy: Text,
    /// How many come each time.
    count: Few,
    /// How often in its life.
    times: Few,
    /// Seconds between two.
    every: Period,
    /// Seconds that it stands still first. By default 1.
    chant: Period,
}

record! {
    #[schemars(rename = "Ritual")]
    RitualRecord is "a ritual", requires "radius" "count" "every";
    /// Tiles.
    radius: Reach,
    /// The most that one ritual touches.
    count: Few,
    /// The least seconds between two.
    every: Period,
    /// Seconds that it stands still first. By default 1.
    chant: Period,
}

impl Split {
    pub(super) fn read<T>(place: &Place<'_>, enemies: &Table<EnemyId, T>, report: &mut Report) -> Option<Self> {
        let record: SplitRecord = place.record(report);
        Some(Self { into: place.lookup("into", enemies, report)?, count: record.count?.0 })
    }
}

impl Evolution {
    pub(crate) fn read<T>(place: &Place<'_>, enemies: &Table<EnemyId, T>, report: &mut Report) -> Option<Self> {
        let record: EvolutionRecord = place.record(report);
        Some(Self { into: place.lookup("into", enemies, report)?, half_life: record.half_life?.0 })
    }

    /// Refuses an evolution, which stands at `place`, into an enemy that raises or evolves others.
    pub(crate) fn check(self, place: &Place<'_>, enemies: &Table<EnemyId, Enemy>, report: &mut Report) {
        let (form, name) = (&enemies[self.into], quoted(enemies.name(self.into)));
        if form.raises.is_some() || form.mutates.is_some() {
            let deed = if form.raises.is_some() { "raises" } else { "evolves" };
            place.at("into").error(report, format!("nothing may evolve into {name}, which {deed} others"));
        }
    }
}

impl Summons {
    pub(super) fn read<T>(place: &Place<'_>, enemies: &Table<EnemyId, T>, report: &mut Report) -> Option<Self> {
        let record: SummonsRecord = place.record(report);
        Some(Self {
            enemy: place.lookup("enemy", enemies, report)?,
            count: record.count?.0,
            times: record.times?.0,
            every: record.every?.0,
            chant: record.chant.map_or(Ticks::SECOND, |chant| chant.0),
        })
    }
}

impl Ritual {
    pub(super) fn read(place: &Place<'_>, report: &mut Report) -> Option<Self> {
        let record: RitualRecord = place.record(report);
        let chant = record.chant.map_or(Ticks::SECOND, |chant| chant.0);
        Some(Self { radius: record.radius?.0, count: record.count?.0, every: record.every?.0, chant })
    }
}

/// One way in which an enemy leads to others.
#[derive(Clone, Copy)]
struct Link {
    key: &'static str,
    into: EnemyId,
    count: u64,
}

fn links(enemy: &Enemy) -> impl Iterator<Item = Link> {
    let summoned = |it: Summons| u64::from(it.count) * u64::from(it.times);
    let links = [
        enemy.splits.map(|it| Link { key: "splits", into: it.into, count: it.count.into() }),
        enemy.evolves.map(|it| Link { key: "evolves", into: it.into, count: 0 }),
        enemy.summons.map(|it| Link { key: "summons", into: it.enemy, count: summoned(it) }),
    ];
    links.into_iter().flatten()
}

/// What can come of one enemy.
#[derive(Clone, Copy, Default)]
struct Descendants {
    generations: usize,
    born: u64,
}

/// Each enemy's descendants, as far as one generation past the limit.
fn descendants(enemies: &Table<EnemyId, Enemy>) -> Vec<Descendants> {
    (0..=limits::GENERATIONS).fold(vec![Descendants::default(); enemies.len()], |shorter, _| {
        let add = |known: Descendants, link: Link| {
            let next = shorter[link.into.index()];
            // An evolution is no birth, but what the new form brings forth comes on top.
            let born = link.count.max(1).saturating_mul(next.born).saturating_add(link.count);
            Descendants {
                generations: known.generations.max(next.generations + 1),
                born: known.born.saturating_add(born),
            }
        };
        enemies.iter().map(|(_, enemy)| links(enemy).fold(Descendants::default(), add)).collect()
    })
}

/// For each enemy, the most that can be born of one.
pub(crate) fn most_offspring(enemies: &Table<EnemyId, Enemy>) -> Vec<u64> {
    descendants(enemies).iter().map(|it| it.born.min(limits::OFFSPRING)).collect()
}

/// Refuses every line of splits, summons and evolutions that would never end, or would flood the board.
pub(super) fn check<'a>(enemies: &Table<EnemyId, Enemy>, place: impl Fn(EnemyId) -> Place<'a>, report: &mut Report) {
    let descendants = descendants(enemies);
    let is_endless = |id: EnemyId| descendants[id.index()].generations > limits::GENERATIONS;
    let onward = |id: EnemyId| links(&enemies[id]).max_by_key(|link| descendants[link.into.index()].generations);
    for (id, enemy) in enemies.iter() {
        let name = quoted(enemies.name(id));
        if let Some(evolution) = enemy.evolves {
            evolution.check(&place(id).at("evolves"), enemies, report);
        }
        let Some(first) = onward(id) else { continue };
        let (key, at) = (first.key, place(id).at(first.key));
        if is_endless(id) {
            let line: Vec<_> =
                std::iter::successors(Some(first), |link| onward(link.into)).take(limits::GENERATIONS + 1).collect();
            let names: Vec<_> = line.iter().map(|link| link.into).collect();
            if let Some(back) = names.iter().position(|&other| other == id) {
                at.error(report, cycle(&name, &line[..=back]));
            } else if !ends_in_a_cycle(&names) {
                at.error(report, format!("{name} {key} past the limit of 32 generations"));
            }
        } else if descendants[id.index()].born > limits::OFFSPRING {
            let verb = if key == "summons" { key.to_owned() } else { format!("{key} into") };
            at.error(report, format!("{name} {verb} more than the limit of 1,000 enemies"));
        }
    }
}

fn cycle(name: &str, line: &[Link]) -> String {
    match line[0].key {
        key if line.iter().any(|link| link.key != key) => {
            format!("{name} comes back in a cycle: what it {key} leads to it again")
        }
        "evolves" => format!("{name} evolves into itself: an evolution cycle"),
        "summons" => format!("{name} summons itself"),
        _ => format!("{name} splits into itself"),
    }
}

/// A cycle is reported at its members, and not at all that lead into it.
pub(super) fn ends_in_a_cycle(line: &[EnemyId]) -> bool {
    line.split_last().is_some_and(|(last, before)| before.contains(last))
}
