//! Writing one draft's waves.
//!
//! Every damage type takes its turn at being useless, so no tower wins alone. The turns begin in the second wave, before a
//! player can own one of everything, so no fixed list of purchases does as well as reading ahead.

use ninefold_content::{ALL_PATHS, Catalog, DamageMask, DamageTypeId, EnemyId, Factor, Spec};
use serde_json::{Value, json};

use super::arc::Beat;
use super::cast::{Defences, Role};
use super::ideas::{ALLIANCES, FINALES, INTERLUDES, OPENINGS};
use super::{ANSWERS, Premise, Tribe};
use crate::chance::{Chance, Part};
use crate::fitting::rounded;
use crate::map::Gate;
use crate::options::{Choices, MapKind};

/// What an enemy takes from the type that it is weak to, and from the one that it resists, in percent.
const WEAK: u16 = 200;
const RESISTANT: u16 = 50;

pub(super) struct Writer<'a> {
    premise: &'a Premise,
    catalog: &'a Catalog,
    gates: &'a [Gate],
    is_open: bool,
    chance: Chance,
    /// A later draft follows one that the audit has faulted, and has more immunities.
    strictness: usize,
    /// The type that has gone longest without an immunity is first.
    turns: Vec<DamageTypeId>,
    names: Vec<String>,
}

/// A group, before its numbers are known.
#[derive(Clone, Copy)]
struct Troop {
    spec: Spec,
    /// In percent of a whole wave of this enemy. A boss has none, and comes alone.
    share: Option<u64>,
    weakness: Option<DamageTypeId>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(
        premise: &'a Premise,
        catalog: &'a Catalog,
        choices: &Choices,
        gates: &'a [Gate],
        draft: u32,
    ) -> Self {
        let mut chance = Chance::new(choices.seed, Part::Waves(draft));
        let mut turns = chance.shuffled(premise.arsenal.damage_types(catalog).iter());
        let killers = premise.arsenal.answers(Defences::default(), catalog);
        turns.sort_by_key(|it| !killers.contains(it));
        let (is_open, strictness) = (choices.map == MapKind::Open, (draft as usize).min(2));
        Self { premise, catalog, gates, is_open, chance, strictness, turns, names: Vec::new() }
    }

    pub(super) fn wave(&mut self, wave: usize, beat: Beat) -> Value {
        let tribe = match beat {
            Beat::Introduce(tribe) | Beat::Develop(tribe) => self.premise.tribes.get(tribe),
            _ => None,
        };
        let mut troops = self.troops(wave, beat);
        let immunities = match beat {
            Beat::Opening => 0,
            _ => {
                2 + usize::from(2 * wave >= self.premise.beats.len())
                    + self.strictness
                    + tribe.map_or(0, |tribe| tribe.idea.immunities)
            }
        };
        let immunities = self.grade(&mut troops, immunities, beat);

        let opening = self.gates.iter().find(|gate| !gate.is_air && gate.opens == wave && wave > 0);
        let mut hints: Vec<_> = opening.map(|gate| format!("The {} gate opens.", gate.side)).into_iter().collect();
        hints.extend(tribe.filter(|_| matches!(beat, Beat::Introduce(_))).map(|tribe| tribe.idea.hint.to_owned()));
        hints.extend(self.grades_in_words(&troops, immunities));
        let groups: Value = troops.iter().enumerate().map(|(place, it)| self.group(it, wave, place, opening)).collect();
        let mut json = json!({ "name": self.name(wave, beat, tribe), "groups": groups });
        if !hints.is_empty() {
            json["hint"] = json!(hints.join(" "));
        }
        match beat {
            Beat::Finale => json["rest"] = json!(15),
            _ => json["bonus"] = json!(30 + 5 * wave),
        }
        json
    }

    fn troops(&mut self, wave: usize, beat: Beat) -> Vec<Troop> {
        let tribes = &self.premise.tribes;
        match beat {
            Beat::Opening => Vec::from_iter(self.recruit(&[Role::Plain], wave, 80)),
            Beat::Introduce(tribe) => self.party(&tribes[tribe], wave, 100),
            Beat::Develop(tribe) => {
                let mut troops = self.party(&tribes[tribe], wave, 90);
                let is_alone = troops.len() == 1;
                troops.extend(self.stranger(wave, 40).filter(|_| is_alone));
                troops
            }
            Beat::Interlude => Vec::from_iter(self.stranger(wave, 100)),
            Beat::Combine | Beat::Finale => {
                let share = if beat == Beat::Finale { 55 } else { 70 };
                let order = self.chance.shuffled(tribes);
                let mut troops: Vec<_> = order.into_iter().flat_map(|tribe| self.party(tribe, wave, share)).collect();
                troops.extend(self.stranger(wave, share).filter(|_| tribes.len() == 1));
                troops.extend(self.boss().filter(|_| beat == Beat::Finale));
                troops
            }
        }
    }

    /// A tribe's group, with the escort that helpers need.
    fn party(&mut self, tribe: &Tribe, wave: usize, share: u64) -> Vec<Troop> {
        let escort = self.recruit(&[Role::Plain], wave, share * 4 / 5).filter(|_| tribe.idea.role == Role::Helper);
        let own = self.enlist(&tribe.enemies, wave, share * tribe.idea.crowd / 100);
        escort.into_iter().chain(own).map(|troop| Troop { weakness: tribe.weakness, ..troop }).collect()
    }

    /// A walker of no tribe, if there is one.
    fn stranger(&mut self, wave: usize, share: u64) -> Option<Troop> {
        let mut roles = vec![Role::Plain, Role::Runner, Role::Swarmer, Role::Armoured];
        roles.retain(|&role| self.premise.tribes.iter().all(|tribe| tribe.idea.role != role));
        let roles = self.chance.shuffled(roles);
        self.recruit(&roles, wave, share).or_else(|| self.recruit(&[Role::Plain], wave, share))
    }

    /// An enemy of the first role that has any.
    fn recruit(&mut self, roles: &[Role], wave: usize, share: u64) -> Option<Troop> {
        let pool = roles.iter().map(|&role| self.premise.recruits(role, self.catalog)).find(|it| !it.is_empty())?;
        self.enlist(&pool, wave, share)
    }

    /// Later waves take stronger enemies from the pool.
    fn enlist(&mut self, pool: &[EnemyId], wave: usize, share: u64) -> Option<Troop> {
        let strongest = (pool.len() * (wave + 2) / self.premise.beats.len()).min(pool.len().checked_sub(1)?);
        let enemy = self.chance.pick(&pool[strongest.saturating_sub(2)..=strongest])?;
        Some(Troop { spec: Spec::plain(enemy), share: Some(share), weakness: None })
    }

    /// Without a boss in the content, the strongest plain enemy is made one.
    fn boss(&mut self) -> Option<Troop> {
        let [bosses, plain] = [Role::Boss, Role::Plain].map(|role| self.premise.recruits(role, self.catalog));
        let enemy = self.chance.pick(&bosses).or(plain.last().copied())?;
        Some(Troop { spec: Spec::plain(enemy), share: None, weakness: None })
    }

    /// Gives the troops their weaknesses and resistances, and all of them the same immunities, which it returns.
    fn grade(&mut self, troops: &mut Vec<Troop>, most: usize, beat: Beat) -> DamageMask {
        let (arsenal, catalog) = (&self.premise.arsenal, self.catalog);
        let defences = |troops: &[Troop]| Defences::of(troops.iter().map(|it| it.spec.base), catalog);
        // Enemies that each leave a choice may leave none together.
        while troops.len() > 1 && arsenal.answers(defences(troops), catalog).len() < ANSWERS.min(self.turns.len()) {
            troops.remove(0);
        }
        let mut answers = arsenal.answers(defences(troops), catalog);
        let mut immunities = DamageMask::NONE;
        for turn in self.turns.clone() {
            let is_needed = troops.iter().any(|troop| troop.weakness == Some(turn))
                || answers.len() <= ANSWERS && answers.contains(&turn);
            if immunities.len() < most && !is_needed {
                immunities = immunities.with(turn);
                answers.retain(|&it| it != turn);
            }
        }
        self.turns.sort_by_key(|&it| immunities.contains(it));

        let passing = self
            .chance
            .pick(&answers)
            .filter(|_| matches!(beat, Beat::Introduce(_) | Beat::Develop(_) | Beat::Interlude));
        let has_weakness = troops.iter().any(|troop| troop.weakness.is_some());
        for troop in troops.iter_mut() {
            troop.weakness = troop.weakness.or(passing.filter(|_| !has_weakness));
            // Each tribe resists what the other is weak to, so that neither answer serves for both.
            let is_rival = |it: &DamageTypeId| troop.weakness.is_some_and(|own| own != *it) && beat == Beat::Combine;
            let resisted = self.premise.weaknesses().find(is_rival).map(|it| (it, RESISTANT));
            let parts = immunities.iter().map(|it| (it, 0)).chain(troop.weakness.map(|it| (it, WEAK))).chain(resisted);
            let nature = &catalog.enemies[troop.spec.base].resist;
            let parts = parts.filter(|&(it, _)| nature.factor(it) != Factor::ZERO);
            troop.spec = parts.fold(troop.spec, |spec, (it, percent)| spec.taking(it, Some(percent)).unwrap_or(spec));
        }
        immunities
    }

    /// A wave's card has room for two short lines.
    fn grades_in_words(&self, troops: &[Troop], immunities: DamageMask) -> Vec<String> {
        let weakness = |troop: &Troop| troop.weakness.filter(|&it| troop.spec.percent(it) == Some(WEAK));
        let weaknesses: DamageMask = troops.iter().filter_map(weakness).collect();
        let is_shared = weaknesses.len() == 1 && troops.iter().all(|it| weakness(it).is_some());
        let whom = if is_shared { "" } else { " to some" };
        let sentence = |types: DamageMask, [one, many]: [&str; 2], rest: &str| {
            let names = listed(types.iter().map(|id| self.catalog.damage_types[id].name.to_lowercase()).collect());
            let (first, others) = names.split_at(names.chars().next()?.len_utf8());
            Some(format!("{}{others} {}{rest}.", first.to_uppercase(), if types.len() == 1 { one } else { many }))
        };
        let sentences =
            [sentence(immunities, ["MISSES", "MISS"], ""), sentence(weaknesses, ["does double", "do double"], whom)];
        sentences.into_iter().flatten().collect()
    }

    /// Its health is only a first guess for the tuning.
    fn group(&mut self, troop: &Troop, wave: usize, place: usize, opening: Option<&Gate>) -> Value {
        let (enemy, step) = (&self.catalog.enemies[troop.spec.base], wave.min(20) as u64);
        let in_maze = self.is_open && !enemy.flying;
        let tenths = if in_maze { 22 + 7 * step + step * step } else { 18 + 4 * step + step * step / 3 };
        let mut json = json!({ "enemy": troop.spec.print(self.catalog) });
        let health = match troop.share {
            Some(share) => {
                // A wave of enemies with four times the health has half as many.
                let lightness =
                    (self.premise.cast.usual_health.times(10_000).raw() / enemy.health.raw().max(1)).isqrt();
                let count = ((11 + step * 2 / 3) * lightness.clamp(50, 240) * share / 10_000).max(2);
                let seconds = self.chance.between(11, 16) as u64;
                json["count"] = json!(count);
                json["interval"] = rounded(10 * (seconds * 10 / count).clamp(2, 40));
                tenths
            }
            None if enemy.boss => tenths / 3,
            None => {
                json["boss"] = json!(true);
                tenths * 6
            }
        };
        json["health"] = rounded(10 * health);
        if place > 0 {
            json["start"] = json!(2 * place + self.chance.between(0, 2) as usize);
        }
        if let Some(path) = self.path(troop, wave, opening) {
            json["path"] = json!(path);
        }
        json
    }

    /// Nothing stands for the first path.
    fn path(&mut self, troop: &Troop, wave: usize, opening: Option<&'_ Gate>) -> Option<String> {
        let flies = self.catalog.enemies[troop.spec.base].flying;
        let gates = || self.gates.iter().filter(|gate| gate.opens <= wave);
        let own = gates().find(|gate| gate.is_air).filter(|_| flies).or(opening);
        let spreads = troop.share.is_some() && gates().filter(|gate| !gate.is_air).count() > 1;
        own.map(|gate| gate.id.clone()).or(spreads.then(|| ALL_PATHS.to_owned()))
    }

    /// No two waves have the same.
    fn name(&mut self, wave: usize, beat: Beat, tribe: Option<&Tribe>) -> String {
        let pool = match (beat, tribe) {
            (Beat::Introduce(_), Some(tribe)) => tribe.idea.wave_names.to_vec(),
            (_, Some(tribe)) => tribe.idea.wave_names[1 + 3 * wave / self.premise.beats.len()..].to_vec(),
            (Beat::Opening, _) => self.chance.shuffled(OPENINGS),
            (Beat::Combine, _) => self.chance.shuffled(ALLIANCES),
            (Beat::Finale, _) => self.chance.shuffled(FINALES),
            _ => self.chance.shuffled(INTERLUDES),
        };
        let numerals = ["", " II", " III", " IV", " V", " VI", " VII", " VIII"];
        let mut names = numerals.iter().flat_map(|numeral| pool.iter().map(move |name| format!("{name}{numeral}")));
        let name = names.find(|name| !self.names.contains(name)).unwrap_or_else(|| format!("Wave {}", wave + 1));
        self.names.push(name.clone());
        name
    }
}

/// `a`, `a and b`, `a, b and c`.
fn listed(mut words: Vec<String>) -> String {
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} and {last}", words.join(", ")) }
}
