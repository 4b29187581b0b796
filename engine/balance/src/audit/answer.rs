//! Which of a level's towers can hurt an enemy, and at what price.

use std::collections::BTreeSet;

use ninefold_content::{
    Amount, Attack, Catalog, DamageMask, DamageTypeId, EnemyId, Evolves, Gold, Ground, Group, HeroChoice, Level, Map,
    Spec, TierId, Tile, TowerId, limits,
};
use ninefold_sim::{Holding, Position, Rune};

#[derive(Clone, Copy)]
pub(super) struct Answer {
    pub(super) tower: TowerId,
    pub(super) price: Gold,
}

/// For each tower that can be made to hurt this enemy, the least that it takes, the cheapest first.
pub(super) fn answers(level: &Level, spec: Spec) -> Vec<Answer> {
    let catalog = level.catalog();
    let new = level.towers.iter().map(|&tower| (tower, TierId::FIRST, catalog.towers[tower].levels[0].cost, None));
    let built = level.prebuilt.iter().map(|it| (it.tower, it.tier, Gold::ZERO, Some(it.at)));
    let cheapest =
        |(id, tier, price, at): (TowerId, TierId, Gold, Option<Tile>)| {
            let (tower, mut ways, mut least) = (&catalog.towers[id], vec![(tier, price)], None::<Gold>);
            while let Some((tier, price)) = ways.pop() {
                if tower.tier(tier)?.attack.is_some_and(|it| {
                    hurts(&it, spec, catalog) && at.is_none_or(|at| reaches_road(&it, at, &level.map))
                }) {
                    least = Some(least.map_or(price, |least| least.min(price)));
                } else {
                    ways.extend(tower.upgrades(tier).filter_map(|next| Some((next, price + tower.tier(next)?.cost))));
                }
            }
            least.map(|price| Answer { tower: id, price })
        };
    let mut answers: Vec<_> = new.chain(built).filter_map(cheapest).collect();
    answers.sort_by_key(|answer| (answer.tower, answer.price));
    answers.dedup_by_key(|answer| answer.tower);
    answers.sort_by_key(|answer| answer.price);
    answers
}

/// Whether a hero, or a tower with one of the runes that the level starts with, can hurt this enemy.
pub(super) fn has_other_answer(level: &Level, spec: Spec) -> bool {
    let catalog = level.catalog();
    let may_lead = |id| level.hero.is_some_and(|choice| [HeroChoice::Free, HeroChoice::Fixed(id)].contains(&choice));
    let heroes = catalog.heroes.iter().filter(|&(id, _)| may_lead(id)).map(|(_, hero)| hero.strike.attack);
    let runes: BTreeSet<_> = level.runes.iter().map(|&(item, of)| Holding { item, damage_type: Some(of) }).collect();
    let attacks = || level.towers.iter().filter_map(|&tower| catalog.towers[tower].levels[0].attack);
    let runed = runes
        .iter()
        .filter_map(|&it| Rune::of(it, catalog))
        .flat_map(|rune| attacks().map(move |it| rune.applied_to(it)));
    heroes.chain(runed).any(|attack| hurts(&attack, spec, catalog))
}

/// The damage types of the level's towers that can hurt an enemy.
pub(super) fn open_types(level: &Level, spec: Spec) -> Vec<DamageTypeId> {
    let catalog = level.catalog();
    let towers = answers(level, spec).into_iter().flat_map(|answer| catalog.towers[answer.tower].tiers());
    let attacks = towers.filter_map(|tier| tier.attack).filter(|attack| hurts(attack, spec, catalog));
    attacks.fold(DamageMask::default(), |mask, attack| mask.with(attack.damage_type)).iter().collect()
}

/// Whether the towers that the player may build have more than one damage type among them.
pub(super) fn offers_a_choice(level: &Level) -> bool {
    let tiers = level.towers.iter().flat_map(|&tower| level.catalog().towers[tower].tiers());
    tiers
        .filter_map(|tier| tier.attack)
        .fold(DamageMask::default(), |mask, it| mask.with(it.damage_type))
        .iter()
        .count()
        > 1
}

fn reaches_road(attack: &Attack, from: Tile, map: &Map) -> bool {
    let is_in_range = |tile| Position::of(tile).is_within(Position::of(from), attack.range);
    if map.open || map.paths.iter().filter(|(_, path)| path.air).any(|(_, path)| path.tiles().any(is_in_range)) {
        // On an open map, the player can lead walkers to it.
        return true;
    }
    let reach = attack.range.tiles().min(limits::MAP_SIDE.into()) as i32;
    let mut around = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| Tile::new(from.x + x, from.y + y)));
    around.any(|tile| map.ground(tile) == Some(Ground::Road) && is_in_range(tile))
}

/// Whether it does so in any of the enemy's phases.
pub(crate) fn hurts(attack: &Attack, spec: Spec, catalog: &Catalog) -> bool {
    let enemy = &catalog.enemies[spec.base];
    let in_phase = |phase: &DamageMask| {
        let immunities = spec.all_immunities(catalog).union(*phase);
        let lingers = attack.dose.is_some_and(|dose| {
            dose.damage > Amount::ZERO && !immunities.contains(catalog.statuses[dose.status].damage_type)
        });
        !immunities.contains(attack.damage_type) && (attack.damage > Amount::ZERO || lingers)
    };
    let phases = enemy.abilities.phases.as_ref().map(|phases| &phases.immunities[..]);
    (attack.air || !enemy.flying) && phases.unwrap_or(&[DamageMask::default()]).iter().any(in_phase)
}

/// A group's own enemy, and all that it can split into, summon, call, become or evolve into. They keep the rest of its spec.
pub(super) fn forms(group: &Group, catalog: &Catalog) -> Vec<Spec> {
    let mut kinds: Vec<EnemyId> = vec![group.spec.base];
    if let Evolves::First(evolution) = group.evolves {
        kinds.push(evolution.into);
    }
    let mut next = 0;
    while let Some(enemy) = kinds.get(next).map(|&kind| &catalog.enemies[kind]) {
        let evolved = enemy.evolves.filter(|_| group.evolves != Evolves::Never).map(|it| it.into);
        let staged = enemy.stages.iter().flat_map(|stage| [stage.becomes, stage.calls.map(|it| it.enemy)]);
        for kind in [enemy.splits.map(|it| it.into), enemy.summons.map(|it| it.enemy), evolved]
            .into_iter()
            .chain(staged)
            .flatten()
        {
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        next += 1;
    }
    kinds.into_iter().map(|base| Spec { base, ..group.spec }).collect()
}
