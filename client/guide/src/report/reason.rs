//! Why enemies got through, as far as the figures tell.

use ninefold_content::{Amount, DamageTypeId, Factor, Group, Spec, WaveNumber};
use ninefold_sim::{Leak, World};
use ninefold_ui::describe;

use super::sum;
use crate::contents::plain_breed;
use crate::matchup::phased;

/// With no more of its health left than this, an enemy was nearly stopped.
const CLOSE: Factor = Factor::from_raw(250_000);
/// More immunities than this are counted, not named.
const MOST_NAMED: usize = 3;

pub(super) fn words(world: &World, wave: WaveNumber, spec: Spec, leak: Leak) -> String {
    let left = Factor::from_raw(leak.health.raw() / leak.count.max(1));
    let percent = (left.to_f64() * 100.0).round().clamp(1.0, 99.0);
    let health = format!("{percent}% of {} health", if leak.count == 1 { "its" } else { "their" });
    let is_unhurt = left >= Factor::ONE;
    if leak.misses > 0 {
        let end = if is_unhurt { "unhurt".to_owned() } else { format!("with {health}") };
        let hits = describe::counted(leak.misses as usize, "hit");
        return format!("{}: {hits} missed. Got through {end}.", immunity(world, spec));
    }
    match defence(world, spec) {
        Some(Defence::Flight) if is_unhurt => "Flew over towers that cannot reach flyers.".to_owned(),
        _ if is_unhurt && may_hide_hits(world, wave, spec) => {
            "Arrived unhurt: never under fire, or else shielded or healed.".to_owned()
        }
        _ if is_unhurt => "Never came under fire.".to_owned(),
        _ if left <= CLOSE => format!("Nearly stopped: got through with {health}."),
        Some(Defence::Flight) => format!("Most of your damage cannot reach flyers. Got through with {health}."),
        Some(Defence::Resistance(worst, takes)) => {
            let (name, takes) =
                (world.level().catalog().damage_types[worst].name.to_lowercase(), describe::percent(takes));
            format!("Resistant to most of your damage: takes {takes} from {name}. Got through with {health}.")
        }
        Some(Defence::Armor) => format!("Armour blunts most of your damage. Got through with {health}."),
        None => format!("Too little firepower: got through with {health}."),
    }
}

/// Names those of its immunities that cancelled something in this game.
fn immunity(world: &World, spec: Spec) -> String {
    let catalog = world.level().catalog();
    if !phased(&plain_breed(spec.base, catalog)).is_empty() {
        return "Immune in phases".to_owned();
    }
    let met = spec.immunities.iter().filter(|&id| world.stats().wasted(id) > Amount::ZERO);
    let names: Vec<_> = met.map(|id| catalog.damage_types[id].name.to_lowercase()).collect();
    match &names[..] {
        [] => "Immune".to_owned(),
        [only] => format!("Immune to {only}"),
        [first @ .., last] if names.len() <= MOST_NAMED => format!("Immune to {} and {last}", first.join(", ")),
        _ => format!("Immune to {} of your types", names.len()),
    }
}

/// What an enemy has against more than half of the game's damage.
enum Defence {
    Flight,
    /// With the type of those that dealt most, and the share of it that the enemy takes.
    Resistance(DamageTypeId, Factor),
    Armor,
}

fn defence(world: &World, spec: Spec) -> Option<Defence> {
    let catalog = world.level().catalog();
    let (enemy, types) = (&catalog.enemies[spec.base], catalog.damage_types.ids());
    let resist = spec.resistances(catalog);
    // No hit missed it, so the types that it is immune to were dealt to others.
    let resists = |id| Factor::ZERO < resist.factor(id) && resist.factor(id) < Factor::ONE;
    let of_types =
        |counts: &dyn Fn(_) -> bool| sum(types.clone().filter(|&id| counts(id)).map(|id| world.stats().damage(id)));
    let is_most = |part: Amount| part.times(2) > of_types(&|_| true);
    let grounded =
        catalog.towers.iter().filter(|(_, tower)| tower.tiers().all(|it| it.attack.is_none_or(|it| !it.air)));
    let hits_air: Vec<_> = world.structures().iter().filter_map(|it| Some(it.attack()?.air)).collect();
    let is_sky_open = !hits_air.is_empty() && !hits_air.contains(&true);
    if enemy.flying && (is_sky_open || is_most(sum(grounded.map(|(id, _)| world.dealt_by(id))))) {
        Some(Defence::Flight)
    } else if is_most(of_types(&resists)) {
        let worst = types.clone().filter(|&id| resists(id)).max_by_key(|&id| world.stats().damage(id))?;
        Some(Defence::Resistance(worst, resist.factor(worst)))
    } else {
        let is_blunted = enemy.armor > Amount::ZERO && is_most(of_types(&|id| catalog.damage_types[id].physical));
        is_blunted.then_some(Defence::Armor)
    }
}

/// Whether a shield or healing could have left it with full health though it was hit.
fn may_hide_hits(world: &World, wave: WaveNumber, spec: Spec) -> bool {
    let catalog = world.level().catalog();
    let helps = |group: Group| {
        let abilities = &catalog.enemies[group.spec.base].abilities;
        let is_special = group.promotes || group.rank.is_some() || !group.affixes.is_empty();
        let may_mend = group.spec.base == spec.base && (is_special || group.shield > Amount::ZERO);
        may_mend || abilities.heals.is_some() || abilities.shields.is_some()
    };
    let breed = plain_breed(spec.base, catalog);
    let abilities = &breed.kit.abilities;
    let mends = abilities.regenerates.is_some() || abilities.recovers.is_some() || abilities.drains.is_some();
    let was_any_hit = catalog.damage_types.ids().any(|id| world.stats().damage(id) > Amount::ZERO);
    was_any_hit && (mends || breed.shield > Amount::ZERO || world.level().groups(wave, world.seed()).any(helps))
}
