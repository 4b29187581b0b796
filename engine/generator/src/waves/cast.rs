//! The content's enemies, sorted by what they do.

use ninefold_content::{Amount, Catalog, DamageMask, Enemy, EnemyId, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// It has no trait that the others name.
    Plain,
    Runner,
    Armoured,
    /// It is tiny, or splits.
    Swarmer,
    Flyer,
    /// It heals or shields others.
    Helper,
    /// It attacks towers.
    Raider,
    Boss,
}

pub(super) struct Cast {
    /// The weakest first.
    enemies: Vec<(EnemyId, Role)>,
    /// The median of those that are not bosses.
    pub(super) usual_health: Amount,
}

impl Cast {
    /// The roster says which enemies can come by themselves. Those that it lacks are taken too, unless they come of another.
    pub(super) fn new(catalog: &Catalog) -> Self {
        let offspring: Vec<_> = catalog.enemies.iter().flat_map(|(_, enemy)| offspring(enemy)).collect();
        let is_recruit = |id| catalog.roster.iter().any(|(_, recruit)| recruit.enemy == id);
        let mut ids: Vec<_> = catalog.enemies.ids().filter(|&id| is_recruit(id) || !offspring.contains(&id)).collect();
        ids.sort_by_key(|&id| catalog.enemies[id].health);
        let healths: Vec<_> = ids.iter().map(|&id| &catalog.enemies[id]).filter(|it| !it.boss).collect();
        let usual_health = healths.get(healths.len() / 2).map_or(Amount::whole(1), |enemy| enemy.health);
        let mut enemies: Vec<_> = ids.into_iter().map(|id| (id, role(&catalog.enemies[id], usual_health))).collect();
        // Rituals suit a wave that is written around them.
        enemies.retain(|&(id, _)| catalog.enemies[id].raises.is_none() && catalog.enemies[id].mutates.is_none());
        if enemies.iter().all(|&(_, role)| role != Role::Plain) {
            let walker = enemies.iter().find(|(_, role)| !matches!(role, Role::Flyer | Role::Boss));
            enemies.extend(walker.map(|&(id, _)| (id, Role::Plain)));
        }
        Self { enemies, usual_health }
    }

    /// The weakest first.
    pub(super) fn of(&self, role: Role) -> Vec<EnemyId> {
        self.enemies.iter().filter(|it| it.1 == role).map(|it| it.0).collect()
    }
}

fn role(enemy: &Enemy, usual_health: Amount) -> Role {
    let tiles_a_second = enemy.speed.tiles() * Ticks::PER_SECOND as f64;
    match () {
        _ if enemy.boss => Role::Boss,
        _ if enemy.flying => Role::Flyer,
        _ if enemy.abilities.heals.is_some() || enemy.abilities.shields.is_some() => Role::Helper,
        _ if enemy.strikes_towers => Role::Raider,
        _ if enemy.splits.is_some() || enemy.health.times(4) <= usual_health => Role::Swarmer,
        _ if enemy.armor >= Amount::whole(2) => Role::Armoured,
        _ if tiles_a_second >= 1.5 => Role::Runner,
        _ => Role::Plain,
    }
}

fn offspring(enemy: &Enemy) -> impl Iterator<Item = EnemyId> {
    let staged = enemy.stages.iter().flat_map(|stage| [stage.becomes, stage.calls.map(|it| it.enemy)]);
    [enemy.splits.map(|it| it.into), enemy.summons.map(|it| it.enemy)].into_iter().chain(staged).flatten()
}

/// What some enemies, and all that come of them, are safe from by nature.
#[derive(Clone, Copy, Default)]
pub(super) struct Defences {
    pub(super) immunities: DamageMask,
    pub(super) flies: bool,
}

impl Defences {
    pub(super) fn of(enemies: impl IntoIterator<Item = EnemyId>, catalog: &Catalog) -> Self {
        let (mut forms, mut next, mut all) = (Vec::from_iter(enemies), 0, Self::default());
        while let Some(enemy) = forms.get(next).map(|&id| &catalog.enemies[id]) {
            all =
                Self { immunities: all.immunities.union(enemy.resist.immunities()), flies: all.flies || enemy.flying };
            let new: Vec<_> = offspring(enemy).filter(|id| !forms.contains(id)).collect();
            forms.extend(new);
            next += 1;
        }
        all
    }
}
