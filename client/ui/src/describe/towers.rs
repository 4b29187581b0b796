//! A tower's tiers, with their names and their exact numbers.

use ninefold_content::{
    Amount, Attack, Boost, Catalog, Distance, Factor, Gold, Placement, Squad, Terrain, Tier, TierId, Tower, TowerAura,
};
use ninefold_sim::{Cause, Structure};

use super::stats::{Stat, StatRow, attack_numbers, rows};
use super::{counted, effects, percent, points, seconds, short, tiles};

/// Its levels, and then its branches.
pub fn tiers(tower: &Tower) -> impl Iterator<Item = TierId> + use<> {
    let (levels, branches) = (0..tower.levels.len() as u32, 0..tower.branches.len() as u32);
    levels.map(TierId::Level).chain(branches.map(TierId::Branch))
}

/// "Gun", "Gun, level 2", "Sniper".
pub fn tier_title(tower: &Tower, tier: TierId) -> String {
    match tier {
        TierId::FIRST => tower.name.clone(),
        TierId::Level(level) => format!("{}, level {}", tower.name, level + 1),
        TierId::Branch(branch) => tower.branches.get(branch as usize).map_or(&tower.name, |it| &it.name).clone(),
    }
}

/// A row for each of a tier's numbers.
pub fn tier_numbers(tower: &Tower, tier: &Tier, catalog: &Catalog) -> Vec<StatRow> {
    numbers(tower, tier, Factor::ZERO, catalog)
}

/// The attack that a new tower would have on a terrain, or on plain ground.
pub fn attack_on(tower: &Tower, terrain: Option<&Terrain>) -> Option<Attack> {
    let plain = tower.tier(TierId::FIRST)?.attack?;
    Some(terrain.map_or(plain, |terrain| terrain.typed(terrain.boost.applied_to(plain))))
}

/// The numbers that it would have there.
pub fn numbers_on(tower: &Tower, terrain: &Terrain, catalog: &Catalog) -> Vec<StatRow> {
    let built = Tier { attack: attack_on(tower, Some(terrain)), ..tower.levels[0].clone() };
    numbers(tower, &built, terrain.boost.rate, catalog)
}

/// The numbers that a structure has at a tier, or would have, with its rune and its modifiers.
pub fn structure_numbers(structure: &Structure, tier: TierId, catalog: &Catalog) -> Vec<StatRow> {
    let tower = &catalog.towers[structure.tower];
    let built = tower.tier(tier).map(|plain| Tier { attack: structure.attack_at(tier, catalog), ..plain.clone() });
    built.map_or_else(Vec::new, |built| numbers(tower, &built, structure.boost(catalog).rate, catalog))
}

fn numbers(tower: &Tower, tier: &Tier, haste: Factor, catalog: &Catalog) -> Vec<StatRow> {
    let (mut values, haste) = (Vec::new(), tier.haste_with(haste));
    if tower.placement == Placement::Blocker {
        let resisted = catalog.damage_types.ids().filter(|&id| tier.resist.factor(id) != Factor::ONE);
        values.extend(resisted.map(|id| (Stat::DamageTaken(id), percent(tier.resist.factor(id)))));
    }
    values.extend(tier.attack.iter().flat_map(|attack| attack_numbers(attack, &tier.effects, haste, catalog)));
    values.extend(tier.squad.into_iter().flat_map(squad_numbers));
    values.extend(tier.aura.into_iter().flat_map(aura_numbers));
    values.extend((tier.income > Gold::ZERO).then(|| (Stat::Income, short(tier.income.to_f64()))));
    values.extend((tower.placement != Placement::Wall).then(|| (Stat::Health, points(tier.health))));
    rows(values, catalog)
}

fn squad_numbers(Squad { count, body, reach }: Squad) -> impl Iterator<Item = (Stat, String)> {
    let values = [
        Some((Stat::Soldiers, count.to_string())),
        Some((Stat::SoldierHealth, points(body.health))),
        (body.armor > Amount::ZERO).then(|| (Stat::SoldierArmor, points(body.armor))),
        (reach > Distance::ZERO).then(|| (Stat::SoldierRange, short(reach.tiles()))),
        Some((Stat::Respawn, seconds(body.respawn))),
    ];
    values.into_iter().flatten()
}

fn aura_numbers(TowerAura { radius, boost, bounty }: TowerAura) -> impl Iterator<Item = (Stat, String)> {
    let shares = [
        (Stat::AuraDamage, boost.damage),
        (Stat::AuraRange, boost.range),
        (Stat::AuraRate, boost.rate),
        (Stat::AuraBounty, bounty),
    ];
    let given = shares.into_iter().filter(|&(_, share)| share > Factor::ZERO);
    let radius = (Stat::AuraRadius, short(radius.tiles()));
    [radius].into_iter().chain(given.map(|(stat, share)| (stat, format!("+{}", percent(share)))))
}

/// A sentence for each thing that a tier does besides its hit: soldiers, effects, an aura and income.
pub fn tier_behaviours(tier: &Tier, catalog: &Catalog) -> Vec<String> {
    let squad = tier.squad.zip(tier.attack).map(|(squad, attack)| {
        let (soldiers, range) = (counted(squad.count as usize, "soldier"), tiles(attack.range));
        let (hold, respawn) = (seconds(catalog.rules.hold_time), seconds(squad.body.respawn));
        format!(
            "Keeps {soldiers} at a rally point within {range}. An enemy breaks free after {hold}, \
             and a fallen soldier is replaced in {respawn}."
        )
    });
    let boosts = tier.aura.filter(|aura| !aura.boost.is_empty()).map(|aura| {
        let (radius, boost) = (tiles(aura.radius), boost(aura.boost));
        format!("Other structures within {radius} get {boost}. Of several auras, the strongest counts.")
    });
    let toll = tier
        .aura
        .filter(|aura| aura.bounty > Factor::ZERO)
        .map(|aura| format!("An enemy that dies within {} pays {} more.", tiles(aura.radius), percent(aura.bounty)));
    let income = (tier.income > Gold::ZERO).then(|| {
        format!("Pays {} gold for each wave that it stands through, from its start.", short(tier.income.to_f64()))
    });
    let effects = tier.attack.iter().flat_map(|attack| effects(attack, &tier.effects, catalog));
    squad.into_iter().chain(effects).chain(boosts).chain(toll).chain(income).collect()
}

/// "+35% damage, +25% attack rate".
pub fn boost(Boost { damage, range, rate }: Boost) -> String {
    let shares = [(damage, "damage"), (range, "range"), (rate, "attack rate")];
    let given = shares.into_iter().filter(|&(share, _)| share > Factor::ZERO);
    given.map(|(share, what)| format!("+{} {what}", percent(share))).collect::<Vec<_>>().join(", ")
}

/// What makes a structure better than its tier, each as a label and a value: "Aura" and "+20% damage".
pub fn modifiers(structure: &Structure, catalog: &Catalog) -> Vec<(String, String)> {
    let label = |cause| match cause {
        Cause::Veteran => format!("Veteran {}", structure.veteran),
        Cause::Aura => "Aura".to_owned(),
        Cause::Terrain => structure.terrain.map(|id| catalog.terrain[id].name.clone()).unwrap_or_default(),
    };
    // A modifier changes only an attack.
    let acting = structure.modifiers(catalog).filter(|_| structure.attack().is_some());
    acting.map(|(cause, added)| (label(cause), boost(added))).collect()
}
