//! A hero at a level, which is counted from 0: its body, its attack and its ability.

use ninefold_content::{Amount, Attack, Boost, Catalog, Distance, Factor, Hero, Strike, Ticks};
use ninefold_sim::LEARNS_WITHIN;

use super::stats::{Stat, StatRow, attack_numbers, rows};
use super::{Words, effects, percent, points, seconds, sentence, short, tiles};

/// "Warden, level 3".
pub fn hero_title(hero: &Hero, level: u32) -> String {
    format!("{}, level {}", hero.name, level + 1)
}

pub fn hero_numbers(hero: &Hero, level: u32, catalog: &Catalog) -> Vec<StatRow> {
    let body = hero.body;
    let values = [
        Some((Stat::Health, points(body.health * hero.might(level)))),
        (body.armor > Amount::ZERO).then(|| (Stat::Armor, points(body.armor))),
        Some((Stat::Speed, short(body.speed.tiles() * Ticks::PER_SECOND as f64))),
        Some((Stat::Holds, body.holds.to_string())),
        Some((Stat::Recovery, format!("{}/s", percent(body.recovers)))),
        Some((Stat::Respawn, seconds(body.respawn))),
    ];
    rows(values.into_iter().flatten(), catalog)
}

pub fn hero_attack_numbers(hero: &Hero, level: u32, catalog: &Catalog) -> Vec<StatRow> {
    strike_numbers(&grown(hero.strike, hero, level), catalog)
}

pub fn ability_numbers(hero: &Hero, level: u32, catalog: &Catalog) -> Vec<StatRow> {
    strike_numbers(&grown(hero.ability.strike, hero, level), catalog)
}

/// "14 impact to walkers within 0.5 tiles, hand to hand, every 1 s."
pub fn hero_attack(hero: &Hero, level: u32, catalog: &Catalog) -> String {
    let strike = grown(hero.strike, hero, level);
    let reach = match strike.attack.range {
        Distance::ZERO => "hand to hand".to_owned(),
        range => format!("up to {} away", tiles(range)),
    };
    with_effects(
        format!("{}, {reach}, every {}.", hit(&strike, catalog), seconds(strike.attack.cooldown)),
        &strike,
        catalog,
    )
}

/// "Leaps up to 8 tiles: 28 electric and stun for 1.8 s to enemies within 1.5 tiles. Recharges in 14 s of fighting."
pub fn ability(hero: &Hero, level: u32, catalog: &Catalog) -> String {
    let strike = grown(hero.ability.strike, hero, level);
    let aim = match (hero.ability.is_aimed(), hero.ability.leaps) {
        (false, _) => "around the hero".to_owned(),
        (true, true) => format!("leaps up to {}", tiles(strike.attack.range)),
        (true, false) => format!("aimed up to {} away", tiles(strike.attack.range)),
    };
    let words = with_effects(format!("{aim}: {}.", hit(&strike, catalog)), &strike, catalog);
    format!("{words} Recharges in {} of fighting.", seconds(strike.attack.cooldown))
}

/// How it gains levels and what they bring, if it has any.
pub fn hero_growth(hero: &Hero) -> Option<String> {
    (!hero.levels.is_empty()).then(|| {
        let (within, growth) = (tiles(LEARNS_WITHIN), percent(hero.growth));
        format!(
            "Learns from each enemy that dies within {within}. A level heals it, and adds {growth} health and damage."
        )
    })
}

fn grown(strike: Strike, hero: &Hero, level: u32) -> Strike {
    let boost = Boost { damage: hero.might(level) - Factor::ONE, ..Boost::default() };
    Strike { attack: boost.applied_to(strike.attack), ..strike }
}

fn strike_numbers(strike: &Strike, catalog: &Catalog) -> Vec<StatRow> {
    rows(attack_numbers(&strike.attack, &strike.effects, Factor::ZERO, catalog), catalog)
}

fn hit(strike: &Strike, catalog: &Catalog) -> String {
    let (words, Attack { damage, damage_type, dose, air, .. }) = (Words(catalog), strike.attack);
    let dose = dose.map(|dose| format!(" and {}", words.dose(dose))).unwrap_or_default();
    let victims = match (strike.splash(), air) {
        (Distance::ZERO, true) => "one enemy".to_owned(),
        (Distance::ZERO, false) => "one walker".to_owned(),
        (splash, air) => format!("{} within {}", if air { "enemies" } else { "walkers" }, tiles(splash)),
    };
    format!("{} {}{dose} to {victims}", points(damage), words.damage_type(damage_type))
}

fn with_effects(first: String, strike: &Strike, catalog: &Catalog) -> String {
    [vec![sentence(first)], effects(&strike.attack, &strike.effects, catalog)].concat().join(" ")
}
