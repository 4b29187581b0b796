//! A sentence for each ability.

use ninefold_content::{Abilities, Amount, Blast, Catalog, DamageMask, DamageTypeId, Dose, EnemyId, Factor, Ticks};

use super::{amount_and_share, percent, points, seconds, short, tiles, victims};

#[derive(Clone, Copy)]
pub(super) struct Words<'a>(pub(super) &'a Catalog);

impl Words<'_> {
    pub(super) fn damage_type(self, id: DamageTypeId) -> String {
        self.0.damage_types[id].name.to_lowercase()
    }

    pub(super) fn types(self, mask: DamageMask) -> String {
        let names: Vec<_> = mask.iter().map(|id| self.damage_type(id)).collect();
        if names.is_empty() { "nothing".to_owned() } else { names.join(", ") }
    }

    pub(super) fn enemy(self, id: EnemyId) -> String {
        self.0.enemies[id].name.to_lowercase()
    }

    pub(super) fn dose(self, dose: Dose) -> String {
        format!("{} for {}", self.0.statuses[dose.status].name.to_lowercase(), seconds(dose.duration))
    }

    /// "8 fire to friend and foe within 1 tile".
    fn blast(self, blast: Blast) -> String {
        let victims = victims(blast.victims);
        let count = if blast.count > 1 { format!("{} × ", blast.count) } else { String::new() };
        let dose = blast.dose.map(|dose| format!(" and {}", self.dose(dose))).unwrap_or_default();
        let lingers = if blast.lingers > blast.every {
            format!(", every {} for {}", seconds(blast.every), seconds(blast.lingers))
        } else {
            String::new()
        };
        let (damage, damage_type) = (blast.damage, self.damage_type(blast.damage_type));
        format!("{count}{damage} {damage_type}{dose} to {victims} within {}{lingers}", tiles(blast.radius))
    }

    pub(super) fn abilities(self, abilities: &Abilities) -> impl Iterator<Item = String> + use<> {
        // No `..`, so that a new ability cannot go without words.
        let Abilities {
            heals,
            shields,
            regenerates,
            recovers,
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
                let amount = amount_and_share(it.amount, it.share, "their health");
                format!("Heals those within {} by {amount} every {}.", tiles(it.radius), seconds(it.every))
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
            recovers.map(|share| format!("Heals {} of its health a second.", percent(share))),
            phases.map(|it| {
                let cycle: Vec<_> = it.immunities.iter().map(|&mask| self.types(mask)).collect();
                format!("Its immunity changes every {}: {}.", seconds(it.every), cycle.join("; then "))
            }),
            drains.map(|share| format!("Heals {} of what its blows deal.", percent(share))),
            adds.map(|it| {
                let flat = (it.damage > Amount::ZERO).then(|| points(it.damage));
                let parts: Vec<_> =
                    flat.into_iter().chain((it.share > Factor::ZERO).then(|| percent(it.share))).collect();
                format!("Blows add {} as {}.", parts.join(" + "), self.damage_type(it.damage_type))
            }),
            inflicts.map(|dose| format!("Blows inflict {}.", self.dose(dose))),
            casts.map(|it| {
                let chance = (it.chance < Factor::ONE).then(|| format!(", in {} of its attacks", percent(it.chance)));
                format!(
                    "Throws from {} to {} away{}: {}.",
                    short(it.nearest.tiles()),
                    tiles(it.farthest),
                    chance.unwrap_or_default(),
                    self.blast(it.blast)
                )
            }),
            stomps.map(|it| format!("Stomps every {}: {}.", seconds(it.every), self.blast(it.blast))),
            sparks.map(|it| format!("Sparks when hit: {}.", self.blast(it.blast))),
            bursts.map(|it| {
                let when =
                    if it.delay == Ticks::ZERO { String::new() } else { format!(", after {}", seconds(it.delay)) };
                format!("On death{when}: {}.", self.blast(it))
            }),
            sleeps.map(|it| {
                format!("Lies still for {} or until hit, then takes {} to rise.", seconds(it.lasts), seconds(it.rising))
            }),
            fits.map(|it| format!("Crawls for about {}, then pauses for {}.", seconds(it.crawl), seconds(it.pause))),
            pounces.map(|it| format!("Waits {}, then leaps {}.", seconds(it.wait), tiles(it.distance))),
            rushes.map(|it| {
                let (nearest, farthest, force) =
                    (short(it.nearest.tiles()), tiles(it.farthest), short(it.force.to_f64()));
                format!(
                    "Rushes a hero or a structure {nearest} to {farthest} ahead, for ×{force} damage. \
                     A hero who is hit is stunned, and one who steps aside leaves it winded. A stun breaks the rush."
                )
            }),
            strays.map(|it| format!("Changes paths at {} of crossings.", percent(it.chance))),
            blinks.map(|it| {
                format!("When hit, blinks {} ahead, at most every {}.", tiles(it.distance), seconds(it.every))
            }),
        ];
        sentences.into_iter().flatten()
    }
}
