//! What enemies and affixes do, in words. They are made from the numbers, so a mod's entries explain themselves.

mod abilities;
mod effects;
mod heroes;
mod refusals;
mod rules;
mod stats;
mod terrain;
#[cfg(test)]
mod tests;
mod towers;
mod variants;

use abilities::Words;
pub use effects::effects;
pub use heroes::{ability, ability_numbers, hero_attack, hero_attack_numbers, hero_growth, hero_numbers, hero_title};
use ninefold_content::{
    Abilities, AffixId, Amount, Catalog, Distance, Dose, Effect, Enemy, Factor, Item, Loot, Power, Roll, Stage, Ticks,
    Victims,
};
use ninefold_sim::{Act, Breed, EnemyView, Holding};
pub use refusals::{refusal, refusal_clause};
pub use rules::{damage_type, dose, grade, rank, reaction, reactions_of, rules};
pub use stats::{Stat, StatRow};
pub use terrain::{terrain_effects, terrain_facts, terrain_gifts};
pub use towers::{
    attack_on, boost, modifiers, numbers_on, structure_numbers, tier_behaviours, tier_numbers, tier_title, tiers,
};
pub use variants::{challenge_title, earnings, hero_choice, kinds, powers, variant_changes};

use crate::words::{sentence, short};

/// A breed's own name, or else its affixes and its kind: "Swift armored normie".
pub fn title(breed: &Breed, catalog: &Catalog) -> String {
    let affixes = breed.standing().affixes.iter().map(|&affix| catalog.affixes[affix].name.as_str());
    let kind = catalog.enemies[breed.kind].name.as_str();
    let words: Vec<_> = breed.is_raised().then_some("Risen").into_iter().chain(affixes).chain([kind]).collect();
    match (&breed.name, &words[..]) {
        (Some(name), _) => name.to_string(),
        (None, [kind]) => (*kind).to_owned(),
        (None, _) => sentence(words.join(" ").to_lowercase()),
    }
}

/// The abilities that a kind or an affix gives, as they act for one breed.
fn as_they_act(given: &Abilities, breed: &Breed) -> Abilities {
    let acting = breed.kit.abilities.clone().among(given);
    Abilities {
        heals: acting.heals.map(|aura| breed.aura(aura)),
        shields: acting.shields.map(|aura| breed.aura(aura)),
        sleeps: acting.sleeps.filter(|_| !breed.is_raised()),
        // These add up, so each giver's own numbers hold.
        regenerates: given.regenerates,
        recovers: given.recovers,
        drains: given.drains,
        adds: given.adds,
        inflicts: given.inflicts,
        bursts: given.bursts,
        ..acting
    }
}

/// What an affix does: for its `bearer`, or else in general.
pub fn affix(id: AffixId, bearer: Option<&Breed>, catalog: &Catalog) -> String {
    let (affix, words) = (&catalog.affixes[id], Words(catalog));
    let wards = bearer.map_or(&[][..], |breed| &breed.standing().wards);
    let abilities = bearer.map_or_else(|| affix.abilities.clone(), |breed| as_they_act(&affix.abilities, breed));
    let numbers = [
        (affix.health != Factor::ONE).then(|| format!("×{} health", short(affix.health.to_f64()))),
        (affix.speed != Factor::ONE).then(|| format!("×{} speed", short(affix.speed.to_f64()))),
        (affix.attack > Amount::ZERO).then(|| format!("+{} attack", points(affix.attack))),
        (affix.armor > Amount::ZERO).then(|| format!("+{} armour", points(affix.armor))),
    ];
    let numbers: Vec<_> = numbers.into_iter().flatten().collect();
    let warding = affix.wards.as_ref().map(|warding| {
        let rolled = wards.iter().find(|(damage_type, _)| warding.one_of.contains(damage_type));
        let types = match rolled {
            Some(&(damage_type, _)) => words.damage_type(damage_type),
            None => format!("one of {}", words.types(warding.one_of.iter().copied().collect())),
        };
        format!("Takes at most {} from {types}.", percent(warding.takes))
    });
    let numbers = (!numbers.is_empty()).then(|| numbers.join(", ") + ".");
    let all = numbers.into_iter().chain(warding).chain(words.abilities(&abilities));
    affix.description.clone().unwrap_or_else(|| all.collect::<Vec<_>>().join(" "))
}

/// A sentence for each thing that an enemy of this kind does besides walking, its affixes and its evolution aside.
pub fn kind_behaviours(enemy: &Enemy, catalog: &Catalog) -> Vec<String> {
    let words = Words(catalog);
    let own = [
        enemy.strikes_towers.then(|| "Strikes towers beside the road.".to_owned()),
        enemy.splits.map(|it| format!("Splits into {} × {}.", it.count, words.enemy(it.into))),
        enemy.summons.map(|it| {
            format!("Summons {} × {} every {}, {} times.", it.count, words.enemy(it.enemy), seconds(it.every), it.times)
        }),
        enemy.raises.map(|it| {
            format!("Raises up to {} fallen within {}, every {}.", it.count, tiles(it.radius), seconds(it.every))
        }),
        enemy.mutates.map(|it| {
            format!("Makes up to {} enemies within {} evolve, every {}.", it.count, tiles(it.radius), seconds(it.every))
        }),
    ];
    let stages = enemy.stages.iter().map(|it| stage(it, catalog));
    words.abilities(&enemy.abilities).chain(own.into_iter().flatten()).chain(stages).collect()
}

/// "Below 66% health, becomes cracked colossus and calls 5 × shard."
pub fn stage(stage: &Stage, catalog: &Catalog) -> String {
    let becomes = stage.becomes.map(|form| format!("becomes {}", Words(catalog).enemy(form)));
    let calls = stage.calls.map(|call| format!("calls {} × {}", call.count, Words(catalog).enemy(call.enemy)));
    let changes: Vec<_> = becomes.into_iter().chain(calls).collect();
    format!("Below {} health, {}.", percent(stage.below), changes.join(" and "))
}

/// The behaviours of its kind, and what its rank, its group and being a boss add to them.
pub fn breed_behaviours(breed: &Breed, catalog: &Catalog) -> Vec<String> {
    let mut kind = catalog.enemies[breed.kind].clone();
    kind.strikes_towers = breed.strikes_towers;
    kind.abilities = as_they_act(&kind.abilities, breed);
    kind.splits = kind.splits.filter(|_| !breed.is_raised());
    let (stages, entered) = breed.stages(catalog);
    kind.stages = stages.iter().skip(entered).copied().collect();
    let force = Some(breed.blow_force(catalog))
        .filter(|&force| force > Factor::ONE && !breed.flying)
        .map(|force| format!("Its blows on blockers, soldiers and heroes deal ×{}.", short(force.to_f64())));
    let evolution = breed.kit.next_form.filter(|_| breed.kit.evolves).map(|it| {
        format!("May evolve into {}: an even chance in {}.", Words(catalog).enemy(it.into), seconds(it.half_life))
    });
    let boss = breed.boss.then(|| {
        format!("Cannot be executed; stuns and confusion last {} as long.", percent(catalog.rules.boss_control))
    });
    kind_behaviours(&kind, catalog).into_iter().chain(force).chain(evolution).chain(boss).collect()
}

/// What sets a breed apart, for a caption: "Boss", its rank, "Minion", and its kind if it has a name of its own.
pub fn marks<'a>(breed: &Breed, catalog: &'a Catalog) -> Vec<&'a str> {
    let standing = breed.standing();
    let marks = [
        breed.boss.then_some("Boss"),
        standing.rank.map(|rank| catalog.ranks[rank].name.as_str()),
        standing.minion.then_some("Minion"),
        breed.name.as_ref().map(|_| catalog.enemies[breed.kind].name.as_str()),
    ];
    marks.into_iter().flatten().collect()
}

/// What an enemy is doing, in a few words.
pub fn activity(enemy: EnemyView<'_>) -> &'static str {
    match enemy.doing().map(|doing| doing.act) {
        Some(Act::Lying) => "Lying still",
        Some(Act::Rising) => "Rising",
        Some(Act::Pausing) => "Pausing",
        Some(Act::Crouching) => "About to pounce",
        Some(Act::Pouncing) => "Pouncing",
        Some(Act::Blinking) => "Blinking ahead",
        Some(Act::Rearing) => "About to rush",
        Some(Act::Rushing) => "Rushing",
        Some(Act::Winded) => "Winded",
        Some(Act::Stomping) => "About to stomp",
        Some(Act::Summoning) => "Summoning",
        Some(Act::Raising) => "Raising the fallen",
        Some(Act::Mutating) => "Evolving others",
        _ if enemy.engaged_for().is_some() => "Fighting",
        _ if enemy.is_held() => "Blocked",
        _ if enemy.step() == Distance::ZERO => "Standing",
        _ if enemy.step() < Distance::ZERO => "Going backwards",
        _ if enemy.breed().flying => "Flying",
        _ => "Walking",
    }
}

/// "0–49 electric to friend and foe within 1.4 tiles".
pub fn power(power: &Power, catalog: &Catalog) -> String {
    let reach = tiles(power.radius);
    match power.effect {
        Effect::Protect(lasts) => format!("structures and troops within {reach} are immune for {}", seconds(lasts)),
        Effect::Hurt { damage_type, damage, victims: whom, .. } => {
            let damage_type = Words(catalog).damage_type(damage_type);
            format!("{} {damage_type} to {} within {reach}", roll(damage), victims(whom))
        }
    }
}

pub fn victims(victims: Victims) -> &'static str {
    match victims {
        Victims::Structures => "structures and troops",
        Victims::Enemies => "enemies",
        Victims::All => "friend and foe",
    }
}

/// "Whip", "Fire rune".
pub fn holding(holding: Holding, catalog: &Catalog) -> String {
    let name = &catalog.items[holding.item].name;
    holding.damage_type.map_or(name.clone(), |id| format!("{} {}", catalog.damage_types[id].name, name.to_lowercase()))
}

/// Its description, and for a rune whether it can be moved.
pub fn item(item: &Item) -> String {
    let moving = item.rune.map(|_| match item.movable {
        true => "It can be taken out between waves, and comes back when its tower is sold.",
        false => "Once set, it stays.",
    });
    format!("{} {}", item.description, moving.unwrap_or_default()).trim().to_owned()
}

/// "35", "0–49".
pub fn roll(roll: Roll) -> String {
    let [least, most] = [roll.least, roll.most].map(points);
    if least == most { least } else { format!("{least}–{most}") }
}

/// "1 minion", "3 minions".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", short(count as f64), if count == 1 { "" } else { "s" })
}

/// "Whip (50%)", "Fire rune".
pub fn loot(loot: Loot, catalog: &Catalog) -> String {
    let name = holding(Holding { item: loot.item, damage_type: loot.damage_type }, catalog);
    if loot.chance == Factor::ONE { name } else { format!("{name} ({})", percent(loot.chance)) }
}

pub fn percent(share: Factor) -> String {
    format!("{}%", short(share.to_f64() * 100.0))
}

pub fn seconds(time: Ticks) -> String {
    format!("{} s", short(time.seconds()))
}

pub fn tiles(distance: Distance) -> String {
    format!("{} tile{}", short(distance.tiles()), if distance == Distance::TILE { "" } else { "s" })
}

/// The speed that a dose leaves, which the rules keep from falling too low.
fn pace(dose: Dose, catalog: &Catalog) -> String {
    percent(dose.speed.max(catalog.rules.slowest))
}

fn points(amount: Amount) -> String {
    short(amount.to_f64())
}

/// "8", "5% of the hit", "8 + 5% of the hit".
fn amount_and_share(amount: Amount, share: Factor, of: &str) -> String {
    match (amount, share) {
        (_, Factor::ZERO) => points(amount),
        (Amount::ZERO, _) => format!("{} of {of}", percent(share)),
        _ => format!("{} + {} of {of}", points(amount), percent(share)),
    }
}
