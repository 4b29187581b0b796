//! What an enemy turns into or brings forth, and the checks that keep that from running away.

use super::Enemy;
use crate::limits;
use crate::problem::{Report, quoted};
use crate::quantity::{Distance, Factor, Ticks};
use crate::read::scalar::{Few, Period, Reach, Share, Text};
use crate::read::{Nested, Place, record};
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

/// What happens once, when an enemy's health first falls below a share.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub below: Factor,
    /// The enemy whose resistances, armour, speed, blows, abilities and picture it takes.
    pub becomes: Option<EnemyId>,
    pub calls: Option<Call>,
}

#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub enemy: EnemyId,
    pub count: u32,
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
    into: Text => Enemy,
    count: Few,
}

record! {
    #[schemars(rename = "Evolution")]
    EvolutionRecord is "an evolution", requires "into" "half_life";
    into: Text => Enemy,
    /// Seconds within which half of them evolve.
    half_life: Period,
}

record! {
    #[schemars(rename = "Summons")]
    SummonsRecord is "a summons", requires "enemy" "count" "times" "every";
    enemy: Text => Enemy,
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

record! {
    /// What happens once, when its health first falls below a share.
    #[schemars(rename = "Stage")]
    StageRecord is "a stage", requires "below";
    /// The share of its health.
    below: Share,
    /// Another enemy, whose resistances, armour, speed, blows, abilities and picture it takes. Its health and its worth stay.
    becomes: Text => Enemy,
    /// Help that comes at once, and pays nothing.
    calls: Nested<CallRecord>,
}

record! {
    #[schemars(rename = "Call")]
    CallRecord is "a call for help", requires "enemy" "count";
    enemy: Text => Enemy,
    count: Few,
}

impl Stage {
    /// Those under an entry's `stages`.
    pub(super) fn read_all<T>(entry: &Place<'_>, enemies: &Table<EnemyId, T>, report: &mut Report) -> Vec<Self> {
        let mut stages: Vec<Self> = Vec::new();
        for (index, place) in entry.list("stages", report).iter().enumerate() {
            if index == limits::STAGES {
                place.opening().error(report, format!("this is past the limit of {} stages", limits::STAGES));
                break;
            }
            let record: StageRecord = place.record(report);
            if place.has_shape_of::<StageRecord>() && place.field("becomes").or(place.field("calls")).is_none() {
                place.opening().error(report, "a stage needs `becomes` or `calls`");
            }
            let becomes = place.lookup("becomes", enemies, report);
            let calls = place.field("calls").and_then(|call| {
                let record: CallRecord = call.record(report);
                Some(Call { enemy: call.lookup("enemy", enemies, report)?, count: record.count?.0 })
            });
            match record.below {
                Some(Share(Factor::ZERO)) => place.at("below").error(report, "`below` must be more than 0"),
                Some(Share(below)) if stages.last().is_some_and(|before| before.below <= below) => {
                    place.at("below").error(report, "each stage's `below` must be less than that of the one before");
                }
                below => stages.extend(below.map(|below| Self { below: below.0, becomes, calls })),
            }
        }
        stages
    }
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

impl Link {
    fn verb(self) -> &'static str {
        if self.key == "stages" { "calls" } else { self.key }
    }
}

fn links(enemy: &Enemy) -> impl Iterator<Item = Link> {
    let summoned = |it: Summons| u64::from(it.count) * u64::from(it.times);
    let links = [
        enemy.splits.map(|it| Link { key: "splits", into: it.into, count: it.count.into() }),
        enemy.evolves.map(|it| Link { key: "evolves", into: it.into, count: 0 }),
        enemy.summons.map(|it| Link { key: "summons", into: it.enemy, count: summoned(it) }),
    ];
    let of_stage = |stage: &Stage| {
        let call = stage.calls.map(|it| Link { key: "stages", into: it.enemy, count: it.count.into() });
        [stage.becomes.map(|into| Link { key: "stages", into, count: 0 }), call]
    };
    links.into_iter().chain(enemy.stages.iter().flat_map(of_stage)).flatten()
}

impl Enemy {
    /// Those that it can become, split into or call.
    pub(crate) fn successors(&self) -> impl Iterator<Item = EnemyId> {
        links(self).map(|link| link.into)
    }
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

/// Refuses every line of splits, summons, stages and evolutions that would never end, or would flood the board.
pub(super) fn check<'a>(enemies: &Table<EnemyId, Enemy>, place: impl Fn(EnemyId) -> Place<'a>, report: &mut Report) {
    let descendants = descendants(enemies);
    let is_endless = |id: EnemyId| descendants[id.index()].generations > limits::GENERATIONS;
    let onward = |id: EnemyId| links(&enemies[id]).max_by_key(|link| descendants[link.into.index()].generations);
    for (id, enemy) in enemies.iter() {
        let name = quoted(enemies.name(id));
        if let Some(evolution) = enemy.evolves {
            evolution.check(&place(id).at("evolves"), enemies, report);
        }
        let forms = enemy.stages.iter().filter_map(|stage| stage.becomes).filter(|&form| form != id);
        if let Some(form) = forms.into_iter().find(|&form| !enemies[form].stages.is_empty()) {
            let message = format!("{name} becomes {}, which has `stages` of its own", quoted(enemies.name(form)));
            place(id).at("stages").error_with(report, message, || "list all the stages on the first enemy".into());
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
                at.error(report, format!("{name} {} past the limit of 32 generations", first.verb()));
            }
        } else if descendants[id.index()].born > limits::OFFSPRING {
            let verb =
                if ["summons", "stages"].contains(&key) { first.verb().to_owned() } else { format!("{key} into") };
            at.error(report, format!("{name} {verb} more than the limit of 1,000 enemies"));
        }
    }
}

fn cycle(name: &str, line: &[Link]) -> String {
    match line[0].key {
        key if line.iter().any(|link| link.key != key) => {
            format!("{name} comes back in a cycle: what it {} leads to it again", line[0].verb())
        }
        "evolves" => format!("{name} evolves into itself: an evolution cycle"),
        "stages" => format!("a stage of {name} becomes or calls {name} again"),
        "summons" => format!("{name} summons itself"),
        _ => format!("{name} splits into itself"),
    }
}

/// A cycle is reported at its members, and not at all that lead into it.
pub(super) fn ends_in_a_cycle(line: &[EnemyId]) -> bool {
    line.split_last().is_some_and(|(last, before)| before.contains(last))
}
