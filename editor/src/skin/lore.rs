//! What enemies and affixes do, in words. They are made from the numbers, so a mod's entries explain themselves.

use ninefold_content::{
    Abilities, AffixId, Amount, Blast, Catalog, DamageMask, DamageTypeId, Distance, Dose, Enemy, EnemyId, Factor, Loot,
    Ticks, Victims,
};
use ninefold_sim::Breed;

use super::{sentence, short};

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

/// What an affix does. `wards` are the resistances that its bearer has rolled, if there is a bearer.
pub fn affix(id: AffixId, wards: &[(DamageTypeId, Factor)], catalog: &Catalog) -> String {
    let (affix, words) = (&catalog.affixes[id], Words(catalog));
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
    let all = numbers.into_iter().chain(warding).chain(words.abilities(&affix.abilities));
    affix.description.clone().unwrap_or_else(|| all.collect::<Vec<_>>().join(" "))
}

/// A sentence for each thing that an enemy of this kind does besides walking, its affixes and its evolution aside.
pub fn ways(enemy: &Enemy, catalog: &Catalog) -> Vec<String> {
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
            format!("Makes up to {} within {} evolve, every {}.", it.count, tiles(it.radius), seconds(it.every))
        }),
    ];
    words.abilities(&enemy.abilities).chain(own.into_iter().flatten()).collect()
}

/// "Whip (50%)", "Fire rune".
pub fn loot(loot: Loot, catalog: &Catalog) -> String {
    let name = &catalog.items[loot.item].name;
    let name = loot
        .damage_type
        .map_or(name.clone(), |id| format!("{} {}", catalog.damage_types[id].name, name.to_lowercase()));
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

fn points(amount: Amount) -> String {
    short(amount.to_f64())
}

#[derive(Clone, Copy)]
struct Words<'a>(&'a Catalog);

impl Words<'_> {
    fn damage_type(self, id: DamageTypeId) -> String {
        self.0.damage_types[id].name.to_lowercase()
    }

    fn types(self, mask: DamageMask) -> String {
        let names: Vec<_> = mask.iter().map(|id| self.damage_type(id)).collect();
        if names.is_empty() { "nothing".to_owned() } else { names.join(", ") }
    }

    fn enemy(self, id: EnemyId) -> String {
        self.0.enemies[id].name.to_lowercase()
    }

    fn dose(self, dose: Dose) -> String {
        format!("{} for {}", self.0.statuses[dose.status].name.to_lowercase(), seconds(dose.duration))
    }

    /// "8 fire to friend and foe within 1 tile".
    fn blast(self, blast: Blast) -> String {
        let victims = match blast.victims {
            Victims::Structures => "structures",
            Victims::Enemies => "other enemies",
            Victims::All => "friend and foe",
        };
        let count = if blast.count > 1 { format!("{} × ", blast.count) } else { String::new() };
        let dose = blast.dose.map(|dose| format!(" and {}", self.dose(dose))).unwrap_or_default();
        let lingers = if blast.lingers > Ticks::ZERO {
            format!(", every {} for {}", seconds(blast.every), seconds(blast.lingers))
        } else {
            String::new()
        };
        let (damage, damage_type) = (blast.damage, self.damage_type(blast.damage_type));
        format!("{count}{damage} {damage_type}{dose} to {victims} within {}{lingers}", tiles(blast.radius))
    }

    fn abilities(self, abilities: &Abilities) -> impl Iterator<Item = String> + use<> {
        // No `..`, so that a new ability cannot go without words.
        let Abilities {
            heals,
            shields,
            regenerates,
            phases,
            drains,
            adds,
            inflicts,
            casts,
            stomps,
            sparks,
            bursts,
            sleeps,
            fits,
            pounces,
            rushes,
            strays,
            blinks,
        } = abilities.clone();
        let sentences = [
            heals.map(|it| {
                format!("Heals those within {} by {} every {}.", tiles(it.radius), points(it.amount), seconds(it.every))
            }),
            shields.map(|it| {
                format!(
                    "Gives those within {} a shield of {} every {}.",
                    tiles(it.radius),
                    points(it.amount),
                    seconds(it.every)
                )
            }),
            regenerates.map(|amount| format!("Heals {} a second.", points(amount))),
            phases.map(|it| {
                let cycle: Vec<_> = it.immunities.iter().map(|&mask| self.types(mask)).collect();
                format!("Immune in turn, {} each, to {}.", seconds(it.every), cycle.join("; "))
            }),
            drains.map(|share| format!("Heals {} of what its blows deal.", percent(share))),
            adds.map(|it| {
                let flat = (it.damage > Amount::ZERO).then(|| points(it.damage));
                let parts: Vec<_> =
                    flat.into_iter().chain((it.share > Factor::ZERO).then(|| percent(it.share))).collect();
                format!("Its blows add {} as {}.", parts.join(" + "), self.damage_type(it.damage_type))
            }),
            inflicts.map(|dose| format!("Its blows inflict {}.", self.dose(dose))),
            casts.map(|it| {
                format!(
                    "From {} to {}, throws {}.",
                    short(it.nearest.tiles()),
                    tiles(it.farthest),
                    self.blast(it.blast)
                )
            }),
            stomps.map(|it| format!("Stomps every {}: {}.", seconds(it.every), self.blast(it.blast))),
            sparks.map(|it| format!("When hit, throws sparks: {}.", self.blast(it.blast))),
            bursts.map(|it| {
                let when =
                    if it.delay == Ticks::ZERO { "On".to_owned() } else { format!("{} after", seconds(it.delay)) };
                format!("{when} death: {}.", self.blast(it))
            }),
            sleeps.map(|it| {
                format!(
                    "Lies still until hit, or for {}, then takes {} to rise.",
                    seconds(it.lasts),
                    seconds(it.rising)
                )
            }),
            fits.map(|it| format!("Crawls for about {}, then pauses for {}.", seconds(it.crawl), seconds(it.pause))),
            pounces.map(|it| format!("Waits {}, then leaps {}.", seconds(it.wait), tiles(it.distance))),
            rushes.map(|it| {
                let (nearest, farthest, force) =
                    (short(it.nearest.tiles()), tiles(it.farthest), short(it.force.to_f64()));
                format!("Rushes a structure {nearest} to {farthest} ahead, and hits ×{force}. A stun breaks the rush.")
            }),
            strays.map(|it| format!("Changes paths at {} of crossings.", percent(it.chance))),
            blinks.map(|it| format!("When hit, blinks {} ahead, once in {}.", tiles(it.distance), seconds(it.every))),
        ];
        sentences.into_iter().flatten()
    }
}
