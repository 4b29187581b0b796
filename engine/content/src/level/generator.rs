//! Generated waves. Each follows from the seed and its number alone, so wave 80 needs no earlier draw.

#![deny(clippy::float_arithmetic, reason = "a schedule must be the same on every machine")]

use super::omens::{self, Reading};
use super::{Evolves, Group, Level, Route, Wave};
use crate::catalog::{Catalog, DamageMask, Generation, Omen, Recruit};
use crate::chance::{Dice, Purpose};
use crate::limits;
use crate::problem::Report;
use crate::quantity::{Amount, Factor, Gold, Seconds, WaveNumber};
use crate::read::Place;
use crate::spec::Spec;
use crate::table::{DamageTypeId, EnemyId};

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
    omens: Vec<Reading<'a>>,
}

impl Level {
    /// The wave that the roster gives for this number, unless the content cannot generate waves.
    #[doc(hidden)]
    pub fn generate(&self, wave: WaveNumber, seed: u64) -> Option<Wave> {
        let (level, dice) = (self.plain(), Dice::for_spawn(seed, Purpose::Generation, wave, 0, 0));
        let (catalog, rules) = (level.catalog(), level.catalog().generation.as_ref()?);
        let mut generator = Generator { level, catalog, rules, wave, seed, dice, omens: Vec::new() };
        if rules.has_omens {
            let types: Vec<_> = generator.dealt(false).iter().collect();
            let can_come = |omen: &Omen| omen.enemies.iter().all(|&enemy| generator.has_answers(enemy, ANSWERS));
            generator.omens = omens::read(wave, seed, catalog, (&types, ANSWERS), can_come);
        }
        Some(generator.wave())
    }
}

impl Generator<'_> {
    fn wave(mut self) -> Wave {
        let guardian = self.guardian();
        let recruits = self.recruits();
        let counts = deal(self.enemies().saturating_sub(guardian.is_some().into()), &recruits);
        let health = self.rules.health_growth.pow(self.wave.index() as u32) * along(&self.rules.strength, self.wave);
        let eased = health * self.easing(&recruits, &counts) * self.omened(|omen| omen.health);
        let has_types = self.omens.iter().any(|it| !it.immune.is_empty() || !it.weak.is_empty());

        let mut groups = Vec::new();
        for (index, (recruit, count)) in recruits.iter().zip(counts).enumerate() {
            // The groups begin over the first half of the wave, and each may take half of it.
            let half = self.rules.duration * self.omened(|omen| omen.duration) * Factor::ratio(1, 2);
            let mut group = Group {
                count,
                start: half * Factor::ratio(index as u64, (recruits.len() as u64 - 1).max(1)),
                interval: (half * Factor::ratio(1, count.into())).min(WIDEST_GAP),
                ..self.group(recruit, eased)
            };
            if !has_types {
                self.add_immunities(&mut group);
                self.add_grades(&mut group, index);
            }
            group.roll_band(
                self.wave,
                &mut Dice::for_spawn(self.seed, Purpose::Band, self.wave, index, 0),
                self.catalog,
            );
            self.add_omens(&mut group);
            groups.push(group);
        }
        let sentences = self.omens.iter().map(|reading| self.foretell(reading));
        let sentences: Vec<_> = sentences.chain(self.announce(&groups).filter(|_| !has_types)).collect();
        let hint = Some(sentences.join(" ").trim().to_owned()).filter(|hint| !hint.is_empty());
        let (health, omen) = (health * self.rules.guardian_health, self.omens.first().map(|it| &it.omen.name));
        let name = guardian.map(|guardian| &self.catalog.enemies[guardian.enemy].name).or(omen).cloned();
        let late = self.rules.duration * Factor::ratio(1, 2);
        groups.extend(guardian.map(|guardian| Group { start: late, ..self.group(&guardian, health) }));
        Wave {
            name,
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
        let due = roster.filter(|it| it.comes_in(self.wave) && self.catalog.enemies[it.enemy].boss == bosses);
        let (fair, others): (Vec<_>, _) = due.partition(|it| self.has_answers(it.enemy, self.rules.answers));
        if fair.is_empty() && !bosses { others } else { fair }
    }

    /// Those of the shortest omen that names any, each with the share that the roster gives it.
    fn foretold(&self) -> Option<Vec<Recruit>> {
        let named = self.omens.iter().map(|it| &it.omen.enemies).find(|enemies| !enemies.is_empty())?;
        let recruit = |&enemy| {
            let listed = self.catalog.roster.iter().map(|(_, recruit)| *recruit).find(|it| it.enemy == enemy);
            Recruit { weight: 1, ..listed.unwrap_or(Recruit::plain(enemy)) }
        };
        Some(named.iter().map(recruit).collect())
    }

    fn omened(&self, multiplier: impl Fn(&Omen) -> Factor) -> Factor {
        self.omens.iter().fold(Factor::ONE, |product, reading| product * multiplier(reading.omen))
    }

    /// The guardians take turns, and the seed says who begins. One that has a debut comes at its first chance.
    fn guardian(&self) -> Option<Recruit> {
        let (number, every, pool) = (self.wave.number(), self.rules.guardian_every, self.pool(true));
        let turn = Dice::new(self.seed, Purpose::Guardians).below(1 << 30) + u64::from(number / every);
        let is_new = |it: &&Recruit| it.debuts && number - it.from.number() < every;
        let in_turn = || turn.checked_rem(pool.len() as u64).map(|turn| pool[turn as usize]);
        number.is_multiple_of(every).then(|| pool.iter().find(is_new).copied().or_else(in_turn))?
    }

    fn recruits(&mut self) -> Vec<Recruit> {
        let (pool, [least, most]) = (self.pool(false), self.rules.groups);
        let groups = self.dice.between(least as i32, most as i32);
        if let Some(foretold) = self.foretold() {
            return foretold.iter().copied().cycle().take(groups as usize).collect();
        }
        (0..groups).filter_map(|_| self.dice.weighted(pool.iter().map(|&recruit| (recruit, recruit.weight)))).collect()
    }

    fn enemies(&self) -> u32 {
        let density = along(&self.rules.density, self.wave) * self.omened(|omen| omen.count);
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

    /// The damage types of the allowed towers, or of those among them that reach flyers.
    fn dealt(&self, flying: bool) -> DamageMask {
        let attacks = self.level.towers.iter().filter_map(|&tower| self.catalog.towers[tower].levels[0].attack);
        attacks.filter(|attack| attack.air || !flying).map(|attack| attack.damage_type).collect()
    }

    /// Those that can hurt a spec.
    fn answers(&self, spec: Spec) -> Vec<DamageTypeId> {
        let immune = spec.all_immunities(self.catalog);
        self.dealt(self.catalog.enemies[spec.base].flying).iter().filter(|&answer| !immune.contains(answer)).collect()
    }

    /// Whether so many can hurt an enemy in each of its stages.
    fn has_answers(&self, enemy: EnemyId, least: usize) -> bool {
        let mut forms = self.catalog.enemies[enemy].stages.iter().filter_map(|stage| stage.becomes).chain([enemy]);
        least == 0 || forms.all(|form| self.answers(Spec::plain(form)).len() >= least)
    }

    /// An immunity that would leave the group too few answers is left out, and so is a weakness to what it is born immune to.
    fn add_omens(&self, group: &mut Group) {
        let most = Factor::whole(limits::MULTIPLIER.into());
        group.speed = self.omened(|omen| omen.speed).clamp(Factor::from_raw(1), most);
        group.bounty = (group.bounty * self.omened(|omen| omen.bounty)).min(most);
        for Reading { omen, immune, weak, .. } in &self.omens {
            let new: Vec<_> = omen.affixes.iter().filter(|affix| !group.affixes.contains(affix)).collect();
            group.affixes.extend(new.into_iter().take(limits::AFFIXES.saturating_sub(group.affixes.len())));
            if omen.rank.is_some() {
                (group.rank, group.ranked) = (omen.rank, group.count);
            }
            let grades = immune.iter().map(|&it| (it, 0)).chain(weak.iter().map(|&it| (it, omen.weak)));
            for (damage_type, percent) in grades {
                let is_open = !group.spec.all_immunities(self.catalog).contains(damage_type);
                let graded = group.spec.taking(damage_type, Some(percent)).filter(|_| is_open);
                group.spec =
                    graded.filter(|&it| percent > 0 || self.answers(it).len() >= ANSWERS).unwrap_or(group.spec);
            }
        }
    }

    /// "Until wave 10: immune to fire and frost, weak to poison."
    fn foretell(&self, Reading { omen, last, immune, weak }: &Reading<'_>) -> String {
        let clauses = [("immune to", immune), ("weak to", weak)].map(|(words, types)| self.clause(words, types));
        let clauses = clauses.into_iter().flatten().collect::<Vec<_>>().join("; ");
        let types = match clauses.is_empty() {
            true => String::new(),
            false if omen.lasts > 1 => format!("Until wave {last}: {clauses}."),
            false => format!("All are {clauses}."),
        };
        format!("{} {types}", omen.description).trim().to_owned()
    }

    fn clause(&self, words: &str, types: &[DamageTypeId]) -> Option<String> {
        let names: Vec<_> = types.iter().map(|&id| self.catalog.damage_types[id].name.to_lowercase()).collect();
        Some(match names.split_last()? {
            (only, []) => format!("{words} {only}"),
            (last, rest) => format!("{words} {} and {last}", rest.join(", ")),
        })
    }

    fn add_immunities(&mut self, group: &mut Group) {
        for _ in self.rules.immunities_from.iter().filter(|&&from| from <= self.wave) {
            let answers = self.answers(group.spec);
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
        let mut plain = self.answers(group.spec);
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
                    self.clause(words, &parts.map(|(id, _)| id).collect::<Vec<_>>())
                });
            let clauses: Vec<_> = clauses.into_iter().flatten().collect();
            format!("{}: {}.", self.catalog.enemies[group.spec.base].name, clauses.join(", "))
        });
        Some(sentences.collect::<Vec<_>>().join(" ")).filter(|hint| !hint.is_empty())
    }
}

/// The value at a wave of points that begin at the first, are joined by straight lines, and stay level after the last.
fn along(points: &[(WaveNumber, Factor)], wave: WaveNumber) -> Factor {
    let next = points.partition_point(|&(at, _)| at <= wave);
    let (from, low) = points[next - 1];
    points.get(next).map_or(low, |&(to, high)| {
        let share = Factor::ratio((wave.index() - from.index()) as u64, (to.index() - from.index()) as u64);
        low * (Factor::ONE - share) + high * share
    })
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
