//! Generated waves. Each follows from the seed and its number alone, so wave 80 needs no earlier draw.

#![deny(clippy::float_arithmetic, reason = "a schedule must be the same on every machine")]

use super::{Evolves, Group, Level, Route, Wave};
use crate::catalog::{Catalog, DamageMask, Generation, Recruit};
use crate::chance::{Dice, Purpose};
use crate::limits;
use crate::problem::Report;
use crate::quantity::{Amount, Factor, Gold, Seconds, WaveNumber};
use crate::read::Place;
use crate::spec::Spec;
use crate::table::DamageTypeId;

/// The allowed towers' damage types that an added immunity must leave.
const ANSWERS: usize = 2;
/// A small group comes as a group, and is not spread over the whole wave.
const WIDEST_GAP: Seconds = Seconds::from_raw(1_400_000);

struct Generator<'a> {
    level: &'a Level,
    catalog: &'a Catalog,
    rules: &'a Generation,
    wave: WaveNumber,
    seed: u64,
    dice: Dice,
}

impl Level {
    /// The wave that the roster gives for this number, unless the content cannot generate waves.
    #[doc(hidden)]
    pub fn generate(&self, wave: WaveNumber, seed: u64) -> Option<Wave> {
        let (catalog, dice) = (self.catalog(), Dice::for_spawn(seed, Purpose::Generation, wave, 0, 0));
        Some(Generator { level: self, catalog, rules: catalog.generation.as_ref()?, wave, seed, dice }.wave())
    }
}

impl Generator<'_> {
    fn wave(mut self) -> Wave {
        let guardian = self.guardian();
        let recruits = self.recruits();
        let counts = deal(self.enemies().saturating_sub(guardian.is_some().into()), &recruits);
        let health = self.rules.health_growth.pow(self.wave.index() as u32);
        let eased = health * self.easing(&recruits, &counts);

        let mut groups = Vec::new();
        for (index, (recruit, count)) in recruits.iter().zip(counts).enumerate() {
            // The groups begin over the first half of the wave, and each may take half of it.
            let half = self.rules.duration * Factor::ratio(1, 2);
            let mut group = Group {
                count,
                start: half * Factor::ratio(index as u64, (recruits.len() as u64 - 1).max(1)),
                interval: (half * Factor::ratio(1, count.into())).min(WIDEST_GAP),
                ..self.group(recruit, eased)
            };
            self.add_immunities(&mut group);
            self.add_grades(&mut group, index);
            group.roll_band(
                self.wave,
                &mut Dice::for_spawn(self.seed, Purpose::Band, self.wave, index, 0),
                self.catalog,
            );
            groups.push(group);
        }
        let hint = self.announce(&groups);
        let late = self.rules.duration * Factor::ratio(1, 2);
        groups.extend(guardian.map(|guardian| Group { start: late, ..self.group(&guardian, health) }));
        Wave {
            name: guardian.map(|guardian| self.catalog.enemies[guardian.enemy].name.clone()),
            hint,
            bonus: Gold::whole((self.rules.bonus * self.gold()).coins()),
            rest: self.rules.rest,
            groups: groups.into(),
            locked: false,
            accepts: Vec::new(),
            recurring: true,
            is_quiet: false,
        }
    }

    fn pool(&self, bosses: bool) -> Vec<Recruit> {
        let roster = self.catalog.roster.iter().map(|(_, recruit)| *recruit);
        roster.filter(|it| it.comes_in(self.wave) && self.catalog.enemies[it.enemy].boss == bosses).collect()
    }

    /// The guardians take turns, and the seed says who begins.
    fn guardian(&self) -> Option<Recruit> {
        let (number, every, pool) = (self.wave.number(), self.rules.guardian_every, self.pool(true));
        let turn = Dice::new(self.seed, Purpose::Guardians).below(1 << 30) + u64::from(number / every);
        number.is_multiple_of(every).then(|| turn.checked_rem(pool.len() as u64))?.map(|turn| pool[turn as usize])
    }

    fn recruits(&mut self) -> Vec<Recruit> {
        let (pool, [least, most]) = (self.pool(false), self.rules.groups);
        let groups = self.dice.between(least as i32, most as i32);
        (0..groups).filter_map(|_| self.dice.weighted(pool.iter().map(|&recruit| (recruit, recruit.weight)))).collect()
    }

    fn enemies(&self) -> u32 {
        let points = &self.rules.density;
        let next = points.partition_point(|&(wave, _)| wave <= self.wave);
        let (from, low) = points[next - 1];
        let density = points.get(next).map_or(low, |&(to, high)| {
            let along = Factor::ratio((self.wave.index() - from.index()) as u64, (to.index() - from.index()) as u64);
            low * (Factor::ONE - along) + high * along
        });
        let nearest = (density.times(self.rules.enemies.into()) + Factor::ratio(1, 2)).floor();
        nearest.min(limits::GROUP_ENEMIES.into()) as u32
    }

    /// What keeps an unlucky draw of nothing but heavy enemies from being a wall.
    fn easing(&self, recruits: &[Recruit], counts: &[u32]) -> Factor {
        let health =
            |(recruit, &count): (&Recruit, &u32)| self.catalog.enemies[recruit.enemy].health.times(count.into());
        let total = recruits.iter().zip(counts).map(health).fold(Amount::ZERO, |sum, health| sum + health);
        let allowed = self.rules.mean_health.times(counts.iter().map(|&count| u64::from(count)).sum());
        Factor::ratio(allowed.raw(), total.raw()).min(Factor::ONE)
    }

    fn gold(&self) -> Factor {
        (Factor::ONE + self.rules.gold_growth.times(self.wave.index() as u64))
            .min(Factor::whole(limits::MULTIPLIER.into()))
    }

    /// Every generated group keeps to one path, so that a later roll for a band never has to move it.
    fn group(&mut self, recruit: &Recruit, health: Factor) -> Group {
        let paths = self.level.map.paths_for(self.catalog.enemies[recruit.enemy].flying, self.wave);
        Group {
            route: Route::One(paths[self.dice.below(paths.len() as u64) as usize]),
            health: health.clamp(Factor::from_raw(1), Factor::whole(limits::MULTIPLIER.into())),
            bounty: self.gold(),
            evolves: Evolves::Naturally,
            promotes: true,
            generated: true,
            ..Group::plain(Spec::plain(recruit.enemy), self.catalog)
        }
    }

    /// The damage types of the allowed towers that can hurt a group.
    fn answers(&self, group: &Group) -> Vec<DamageTypeId> {
        let (flying, immune) = (self.catalog.enemies[group.spec.base].flying, group.spec.all_immunities(self.catalog));
        let attacks = self.level.towers.iter().filter_map(|&tower| self.catalog.towers[tower].levels[0].attack);
        let dealt: DamageMask =
            attacks.filter(|attack| attack.air || !flying).map(|attack| attack.damage_type).collect();
        dealt.iter().filter(|&answer| !immune.contains(answer)).collect()
    }

    fn add_immunities(&mut self, group: &mut Group) {
        for _ in self.rules.immunities_from.iter().filter(|&&from| from <= self.wave) {
            let answers = self.answers(group);
            if answers.len() <= ANSWERS || !self.dice.one_in(self.rules.immune_one_in) {
                return;
            }
            group.spec.immunities =
                group.spec.immunities.union(self.dice.pick(&answers).copied().into_iter().collect());
            group.health = (group.health * self.rules.immune_health).max(Factor::from_raw(1));
        }
    }

    /// It has dice of its own, so that the rest of a wave is the same with grades and without.
    fn add_grades(&self, group: &mut Group, place: usize) {
        let mut dice = Dice::for_spawn(self.seed, Purpose::Grades, self.wave, place, 0);
        let Some(grading) = self.rules.grading.filter(|it| it.from <= self.wave && dice.one_in(it.one_in)) else {
            return;
        };
        let mut plain = self.answers(group);
        plain.retain(|&answer| self.catalog.enemies[group.spec.base].resist.factor(answer) == Factor::ONE);
        for percent in grading.percents.into_iter().take(plain.len()) {
            let damage_type = plain.swap_remove(dice.below(plain.len() as u64) as usize);
            group.spec = group.spec.taking(damage_type, Some(percent)).unwrap_or(group.spec);
        }
    }

    fn announce(&self, groups: &[Group]) -> Option<String> {
        let sentences = groups.iter().filter(|group| group.spec.parts().next().is_some()).map(|group| {
            let clauses =
                [("immune to", 0..1), ("weak to", 101..u16::MAX), ("resists", 1..100)].map(|(words, percents)| {
                    let parts = group.spec.parts().filter(|(_, percent)| percents.contains(percent));
                    let types: Vec<_> =
                        parts.map(|(id, _)| self.catalog.damage_types[id].name.to_lowercase()).collect();
                    (!types.is_empty()).then(|| format!("{words} {}", types.join(" and ")))
                });
            let clauses: Vec<_> = clauses.into_iter().flatten().collect();
            format!("{}: {}.", self.catalog.enemies[group.spec.base].name, clauses.join(", "))
        });
        Some(sentences.collect::<Vec<_>>().join(" ")).filter(|hint| !hint.is_empty())
    }
}

/// Shares a wave's enemies out: the fixed counts first, then one for each other group, then the rest by `crowd`.
fn deal(enemies: u32, recruits: &[Recruit]) -> Vec<u32> {
    let mut spare = enemies.saturating_sub(recruits.iter().map(|recruit| recruit.count.unwrap_or(1)).sum());
    let mut crowds: u64 = recruits.iter().filter(|it| it.count.is_none()).map(|it| it.crowd.raw()).sum();
    let share = |recruit: &Recruit| {
        recruit.count.unwrap_or_else(|| {
            let share = ((u64::from(spare) * recruit.crowd.raw() + crowds / 2) / crowds) as u32;
            (spare, crowds) = (spare - share, crowds - recruit.crowd.raw());
            1 + share
        })
    };
    recruits.iter().map(share).collect()
}

/// Refuses `endless`, which stands at `place`, with content that would in the end generate empty waves.
pub(super) fn check(place: &Place<'_>, catalog: &Catalog, report: &mut Report) {
    let lasts = |recruit: &Recruit| recruit.weight > 0 && recruit.to.is_none() && !catalog.enemies[recruit.enemy].boss;
    if !report.is_ok() {
        // The roster may hold stand-ins.
    } else if catalog.generation.is_none() {
        place.error(report, "an endless level needs all the numbers of the content's `generation`");
    } else if !catalog.roster.iter().any(|(_, recruit)| lasts(recruit)) {
        place.error(report, "an endless level needs an enemy in the `roster` that has a weight and no last wave");
    }
}
