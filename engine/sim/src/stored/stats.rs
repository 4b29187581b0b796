//! What a game has added up to.

use std::collections::BTreeMap;

use ninefold_content::{Amount, Catalog, Factor, Gold, Id, Table};

use super::values::{Checked, Name, Wave, counter, each, grades, names, require, spec};
use crate::world::stats;

stored! {
    #[derive(Default)]
    pub(super) struct Stats {}
    optional {
        waves_cleared: u32,
        spawned: u64,
        killed: u64,
        leaked: u64,
        misses: u64,
        enemy_ticks: u64,
        damage: BTreeMap<Name, Amount>,
        wasted: BTreeMap<Name, Amount>,
        retired: BTreeMap<Name, Amount>,
        leaks: Vec<Leak>,
        earned: Gold,
    }
}

stored! {
    struct Leak {
        wave: Wave,
        enemy: Name,
        count: u64,
    }
    optional {
        immune: Vec<Name>,
        lives: u64,
        health: Factor,
        misses: u64,
        takes: Vec<(Name, u16)>,
    }
}

fn by_name<I: Id, T>(table: &Table<I, T>, amounts: &[Amount]) -> BTreeMap<Name, Amount> {
    let some = table.ids().zip(amounts).filter(|&(_, &amount)| amount > Amount::ZERO);
    some.map(|(id, &amount)| (Name::of(table, id), amount)).collect()
}

fn by_id<I: Id, T>(table: &Table<I, T>, named: &BTreeMap<Name, Amount>) -> Checked<Vec<Amount>> {
    let mut amounts = vec![Amount::ZERO; table.len()];
    for (name, &amount) in named {
        amounts[name.find(table)?.index()] = amount;
    }
    Ok(amounts)
}

impl Stats {
    pub(super) fn of(stats: &stats::Stats, catalog: &Catalog) -> Self {
        let stats::Stats {
            waves_cleared,
            spawned,
            killed,
            leaked,
            misses,
            enemy_ticks,
            ref damage,
            ref wasted,
            ref retired,
            leaks: _,
            earned,
        } = *stats;
        let leaks = stats.leaks().map(|(wave, spec, stats::Leak { count, lives, health, misses })| {
            let (enemy, immune) =
                (Name::of(&catalog.enemies, spec.base), names(&catalog.damage_types, spec.immunities.iter()));
            Leak { wave: Wave::of(wave), enemy, count, immune, lives, health, misses, takes: grades(spec, catalog) }
        });
        let [damage, wasted] = [damage, wasted].map(|amounts| by_name(&catalog.damage_types, amounts));
        let (retired, leaks) = (by_name(&catalog.towers, retired), leaks.collect());
        Self { waves_cleared, spawned, killed, leaked, misses, enemy_ticks, damage, wasted, retired, leaks, earned }
    }

    pub(super) fn restore(&self, catalog: &Catalog) -> Checked<stats::Stats> {
        let leak = |leak: &Leak| {
            require(leak.count > 0, "no one leaked")?;
            let spec = spec(&leak.enemy, &leak.immune, &leak.takes, catalog)?;
            let (count, lives, misses) = (counter(leak.count)?, counter(leak.lives)?, counter(leak.misses)?);
            Ok(((leak.wave.restore()?, spec), stats::Leak { count, lives, health: leak.health, misses }))
        };
        Ok(stats::Stats {
            waves_cleared: counter(self.waves_cleared)?,
            spawned: counter(self.spawned)?,
            killed: counter(self.killed)?,
            leaked: counter(self.leaked)?,
            misses: counter(self.misses)?,
            enemy_ticks: counter(self.enemy_ticks)?,
            damage: by_id(&catalog.damage_types, &self.damage)?,
            wasted: by_id(&catalog.damage_types, &self.wasted)?,
            retired: by_id(&catalog.towers, &self.retired)?,
            earned: self.earned,
            leaks: each("leaks", &self.leaks, leak)?,
        })
    }
}
