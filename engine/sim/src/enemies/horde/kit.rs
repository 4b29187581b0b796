//! What a breed can do.

use ninefold_content::{
    Abilities, Addition, Affix, Amount, Blast, Catalog, Dose, Enemy, Evolution, Evolves, Factor, Group, Loot, Roll,
};

use super::breed_key::BreedKey;
use crate::enemies::abilities::TimedAbility;

/// All that a breed can do, from its kind, its affixes and its rank together.
#[derive(Debug, Default)]
pub struct Kit {
    /// Of each, the kind's own, or else the first affix's. Those that add up are in the fields below.
    pub abilities: Abilities,
    /// With what it `recovers`.
    pub regenerates: Amount,
    pub drains: Factor,
    pub adds: Vec<Addition>,
    pub inflicts: Vec<Dose>,
    pub bursts: Vec<Blast>,
    pub drops: Vec<Loot>,
    /// What it would evolve into, and whether it does so by itself.
    pub next_form: Option<Evolution>,
    pub evolves: bool,
    attack: Roll,
    attack_bonus: Amount,
    attack_factor: Factor,
    pub(crate) timed_abilities: Vec<TimedAbility>,
}

impl Kit {
    /// The least and the most of a blow.
    pub fn attack(&self) -> Roll {
        Roll { least: self.blow(self.attack.least), most: self.blow(self.attack.most) }
    }

    /// A blow whose plain roll came to `rolled`. It is never rounded away, or a blocker would stand for ever.
    pub(crate) fn blow(&self, rolled: Amount) -> Amount {
        ((rolled + self.attack_bonus) * self.attack_factor).max(rolled.min(Amount::from_raw(1)))
    }

    pub(super) fn new(key: &BreedKey, group: &Group, affixes: &[&Affix], health: Amount, catalog: &Catalog) -> Self {
        let (enemy, rank) = (&catalog.enemies[key.kind], key.standing.rank.map(|rank| &catalog.ranks[rank]));
        let form = &catalog.enemies[key.form(catalog)];
        let sources = || std::iter::once(&form.abilities).chain(affixes.iter().map(|affix| &affix.abilities));
        let mut abilities = sources().fold(Abilities::default(), Abilities::or);
        let is_in_a_band = key.standing.minion || rank.is_some_and(|rank| rank.band.is_some());
        if is_in_a_band && group.count.min(group.ranked) > 1 {
            abilities.strays = None;
        }
        let drops = match group.drop.filter(|_| key.is_as_written()) {
            _ if !key.pays => [None, None],
            Some(drop) => [drop, None],
            None => [enemy.drop, rank.and_then(|rank| rank.drop)],
        };
        let next_form = next_form(key, group, enemy, catalog);
        Self {
            regenerates: sources()
                .flat_map(|it| [it.regenerates, it.recovers.map(|share| health * share)])
                .flatten()
                .fold(Amount::ZERO, |sum, more| sum + more),
            drains: sources().filter_map(|it| it.drains).fold(Factor::ZERO, |sum, more| sum + more),
            adds: sources().filter_map(|it| it.adds).collect(),
            inflicts: sources().filter_map(|it| it.inflicts).collect(),
            bursts: sources().filter_map(|it| it.bursts).collect(),
            drops: drops.into_iter().flatten().collect(),
            next_form,
            evolves: next_form.is_some() && !matches!(group.evolves, Evolves::Never),
            attack: form.attack,
            attack_bonus: affixes.iter().fold(Amount::ZERO, |sum, affix| sum + affix.attack),
            attack_factor: rank.map_or(Factor::ONE, |rank| rank.attack),
            timed_abilities: TimedAbility::ALL
                .into_iter()
                .filter(|ability| ability.cooldown(form, &abilities).is_some())
                .collect(),
            abilities,
        }
    }

    pub(crate) fn has_behaviour(&self) -> bool {
        let Abilities { sleeps, strays, blinks, sparks, phases, .. } = &self.abilities;
        let remembers =
            sleeps.is_some() || strays.is_some() || blinks.is_some() || sparks.is_some() || phases.is_some();
        remembers || self.evolves || !self.timed_abilities.is_empty()
    }

    pub(super) fn has_beats(&self) -> bool {
        let Abilities { heals, shields, casts, .. } = &self.abilities;
        heals.is_some() || shields.is_some() || casts.is_some() || self.regenerates > Amount::ZERO
    }
}

/// In a generated wave, no form comes before its first wave in the roster.
fn next_form(key: &BreedKey, group: &Group, enemy: &Enemy, catalog: &Catalog) -> Option<Evolution> {
    let evolution = match group.evolves {
        Evolves::First(evolution) if !key.evolved && !key.offspring => evolution,
        _ => enemy.evolves?,
    };
    let is_early = catalog.roster.iter().any(|(_, it)| it.enemy == evolution.into && key.wave < it.from);
    (!(group.generated && is_early)).then_some(evolution)
}
