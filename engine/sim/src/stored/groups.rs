//! The groups that are on the board, and the breeds that have come of them. A save holds the groups themselves, so that it
//! does not depend on how a later version would generate their waves.

use std::sync::Arc;

use ninefold_content::{
    Amount, Catalog, Evolution, Evolves, Factor, Group, Level, Loot, Route, Seconds, Standing, Ticks, limits,
};

use super::values::{Checked, Name, Wave, counter, each, find, grades, mask, names, require, spec};
use crate::enemies::horde::{BreedKey, GroupId, Horde};

stored! {
    /// A group that has enemies on the board.
    pub(super) struct Troop {
        enemy: Name,
        count: u32,
        interval: Seconds,
        health: Factor,
        speed: Factor,
        bounty: Factor,
        wave_health: Factor,
    }
    optional {
        immune: Vec<Name>,
        start: Seconds,
        /// Absent, they are dealt out over all.
        path: Option<Name>,
        shield: Amount,
        name: Option<Arc<str>>,
        boss: bool,
        lives: Option<u32>,
        /// Absent, the enemy's own; or else a list of at most one.
        drops: Option<Vec<Drop>>,
        evolves: bool,
        /// Into what, and with what half-life.
        evolves_first: Option<(Name, Ticks)>,
        rank: Option<Name>,
        ranked: u32,
        affixes: Vec<Name>,
        promotes: bool,
        generated: bool,
        /// The percentages of its spec.
        takes: Vec<(Name, u16)>,
    }
}

stored! {
    struct Drop {
        item: Name,
        chance: Factor,
    }
    optional {
        r#type: Option<Name>,
    }
}

impl Troop {
    pub(super) fn of(group: &Group, wave_health: Factor, level: &Level) -> Self {
        let Group {
            spec,
            count,
            start,
            interval,
            route,
            health,
            speed,
            bounty,
            shield,
            ref name,
            boss,
            lives,
            drop,
            evolves,
            rank,
            ranked,
            ref affixes,
            promotes,
            generated,
            only: _,
        } = *group;
        let catalog = level.catalog();
        let loot = |Loot { item, chance, damage_type }| Drop {
            item: Name::of(&catalog.items, item),
            chance,
            r#type: damage_type.map(|id| Name::of(&catalog.damage_types, id)),
        };
        Self {
            enemy: Name::of(&catalog.enemies, spec.base),
            count,
            interval,
            health,
            speed,
            bounty,
            wave_health,
            immune: names(&catalog.damage_types, spec.immunities.iter()),
            takes: grades(spec, catalog),
            start,
            path: if let Route::One(path) = route { Some(Name::of(&level.map.paths, path)) } else { None },
            shield,
            name: name.clone(),
            boss,
            lives,
            drops: drop.map(|drop| drop.into_iter().map(loot).collect()),
            evolves: evolves != Evolves::Never,
            evolves_first: match evolves {
                Evolves::First(Evolution { into, half_life }) => Some((Name::of(&catalog.enemies, into), half_life)),
                Evolves::Never | Evolves::Naturally => None,
            },
            rank: rank.map(|rank| Name::of(&catalog.ranks, rank)),
            ranked,
            affixes: names(&catalog.affixes, affixes.iter().copied()),
            promotes,
            generated,
        }
    }

    pub(super) fn restore(&self, horde: &mut Horde, level: &Level) -> Checked<()> {
        let Self {
            count,
            interval,
            health,
            speed,
            bounty,
            start,
            shield,
            boss,
            lives,
            ranked,
            promotes,
            generated,
            ..
        } = *self;
        let catalog = level.catalog();
        require(count <= limits::GROUP_ENEMIES, "it has too many enemies")?;
        let loot = |Drop { item, chance, r#type }: &Drop| {
            Ok(Loot {
                item: item.find(&catalog.items)?,
                chance: *chance,
                damage_type: find(r#type.as_ref(), &catalog.damage_types)?,
            })
        };
        let group = Group {
            spec: spec(&self.enemy, &self.immune, &self.takes, catalog)?,
            count,
            start,
            interval,
            route: find(self.path.as_ref(), &level.map.paths)?.map_or(Route::All, Route::One),
            health,
            speed,
            bounty,
            shield,
            name: self.name.clone(),
            boss,
            lives,
            drop: self.drops.as_ref().map(|drops| drops.first().map(loot).transpose()).transpose()?,
            evolves: match &self.evolves_first {
                _ if !self.evolves => Evolves::Never,
                Some((into, half_life)) => {
                    Evolves::First(Evolution { into: into.find(&catalog.enemies)?, half_life: *half_life })
                }
                None => Evolves::Naturally,
            },
            rank: find(self.rank.as_ref(), &catalog.ranks)?,
            ranked,
            affixes: affixes(&self.affixes, catalog)?,
            promotes,
            generated,
            only: Vec::new(),
        };
        horde.add_group(group, self.wave_health);
        Ok(())
    }
}

fn affixes(names: &[Name], catalog: &Catalog) -> Checked<Vec<ninefold_content::AffixId>> {
    require(names.len() <= catalog.affixes.len(), "it has more affixes than there are")?;
    each("affixes", names, |name| name.find(&catalog.affixes))
}

stored! {
    pub(super) struct Breed {
        troop: u32,
        wave: Wave,
        enemy: Name,
    }
    optional {
        immune: Vec<Name>,
        rank: Option<Name>,
        affixes: Vec<Name>,
        /// The resistances that its affixes have rolled.
        wards: Vec<(Name, Factor)>,
        name: Option<Arc<str>>,
        minion: bool,
        phase: u32,
        offspring: bool,
        evolved: bool,
        raised: bool,
        worthless: bool,
        stage: u32,
    }
}

impl Breed {
    pub(super) fn of(key: &BreedKey, catalog: &Catalog) -> Self {
        let BreedKey { group_id, wave, kind, immunities, ref standing, phase, stage, offspring, evolved, raised, pays } =
            *key;
        let Standing { rank, affixes, wards, name, minion } = standing;
        Self {
            troop: group_id.0,
            wave: Wave::of(wave),
            enemy: Name::of(&catalog.enemies, kind),
            immune: names(&catalog.damage_types, immunities.iter()),
            rank: rank.map(|rank| Name::of(&catalog.ranks, rank)),
            affixes: names(&catalog.affixes, affixes.iter().copied()),
            wards: wards.iter().map(|&(id, takes)| (Name::of(&catalog.damage_types, id), takes)).collect(),
            name: name.clone(),
            minion: *minion,
            phase,
            offspring,
            evolved,
            raised,
            worthless: !pays,
            stage,
        }
    }

    /// Adds it to those before it.
    pub(super) fn restore(&self, horde: &mut Horde, catalog: &Catalog) -> Checked<()> {
        let Self { minion, offspring, evolved, raised, .. } = *self;
        require((self.troop as usize) < horde.groups().len(), "there is no such troop")?;
        let standing = Standing {
            rank: find(self.rank.as_ref(), &catalog.ranks)?,
            affixes: affixes(&self.affixes, catalog)?.into(),
            wards: each("wards", &self.wards, |(name, takes)| Ok((name.find(&catalog.damage_types)?, *takes)))?,
            name: self.name.clone(),
            minion,
        };
        let key = BreedKey {
            group_id: GroupId(self.troop),
            wave: self.wave.restore()?,
            kind: self.enemy.find(&catalog.enemies)?,
            immunities: mask(&self.immune, catalog)?,
            standing,
            phase: counter(self.phase)?,
            stage: self.stage,
            offspring,
            evolved,
            raised,
            pays: !self.worthless,
        };
        require(self.stage as usize <= catalog.enemies[key.kind].stages.len(), "it has no such stage")?;
        let known = horde.breeds().len();
        require(horde.breed_of(key, catalog).0 as usize == known, "it is there twice")
    }
}
