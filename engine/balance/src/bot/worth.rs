//! A player's rules of thumb for what one structure does to one enemy.

use ninefold_content::{
    Attack, Boost, Catalog, Control, Distance, Dose, Effects, Factor, Mechanism, Patch, Placement, Squad, TerrainId,
    Tier, TierId, TowerId,
};
use ninefold_sim::{Cause, Delivery, Rune, Structure};

use super::expected::ExpectedEnemy;

/// Holding an enemy in the fire gains less than the time suggests, since a busy tower fires no faster for it.
const DELAY_YIELD: f64 = 0.6;
/// A blocker is used up, where a tower serves in every wave.
const WALL_YIELD: f64 = 0.4;
/// How much of those whom an area could hold it really catches.
const CATCH: f64 = 0.8;
/// A longer range gives more time, but a busy tower fires no faster for it.
const RANGE_YIELD: f64 = 0.7;
/// Seconds. By then the towers have ended it, or there are none.
const LONGEST_DUEL: f64 = 8.0;

/// All of a structure that matters to a fight.
#[derive(Clone, Copy)]
pub(super) struct FightStats {
    pub(super) tower: TowerId,
    pub(super) tier: TierId,
    pub(super) rune: Option<Rune>,
    /// What it stands on. The range that this adds is in its site's cover.
    terrain: Option<TerrainId>,
    /// What its veteran levels give it.
    pub(super) skill: Boost,
    pub(super) wounds: f64,
    /// What the auras around it multiply its damage by, all in all.
    pub(super) lift: f64,
    /// With its rune and its veteran levels.
    pub(super) attack: Option<Attack>,
    /// Whether it keeps enemies in others' fire by more than a status.
    pub(super) delays: bool,
    /// Of a blocker: the blows that it stands.
    pub(super) wall: Option<f64>,
}

/// Where it stands, as one path sees it.
#[derive(Clone, Copy)]
pub(super) struct Situation {
    /// The road that it covers, in tiles.
    pub(super) length: f64,
    /// The share of the path's fire that falls on each of those tiles.
    pub(super) fire: f64,
    /// How many other structures give its status there.
    pub(super) rivals: f64,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Worth {
    /// To each enemy that walks past.
    pub(super) damage: f64,
    /// The share by which it adds to everyone's damage, by keeping the enemy in their fire.
    pub(super) delay: f64,
}

impl FightStats {
    /// Of one that has just been built.
    pub(super) fn new(tower: TowerId, catalog: &Catalog) -> Self {
        let (skill, tier) = (Boost::default(), TierId::FIRST);
        Self {
            tower,
            tier,
            rune: None,
            terrain: None,
            skill,
            wounds: 0.0,
            lift: 1.0,
            attack: None,
            delays: false,
            wall: None,
        }
        .at(tier, catalog)
    }

    pub(super) fn of(structure: &Structure, catalog: &Catalog) -> Self {
        let of = |cause| structure.modifiers(catalog).find(|it| it.0 == cause).map(|it| it.1).unwrap_or_default();
        let wounds = (structure.stats(catalog).health - structure.health()).to_f64();
        let (rune, skill, lift) = (structure.rune, of(Cause::Veteran), lift(of(Cause::Aura)));
        Self { rune, terrain: structure.terrain, skill, wounds, lift, ..Self::new(structure.tower, catalog) }
            .at(structure.tier, catalog)
    }

    pub(super) fn at(self, tier: TierId, catalog: &Catalog) -> Self {
        let stats = Self { tier, ..self }.stats(catalog);
        let haste = Boost { damage: stats.haste, ..Boost::default() };
        let attack = stats.attack.map(|plain| haste.applied_to(self.skill.applied_to(plain)));
        let on_terrain = |attack: Attack, id| {
            let Boost { damage, rate, .. } = catalog.terrain[id].boost;
            let boost = Boost { damage: damage + rate + damage * rate, range: Factor::ZERO, rate: Factor::ZERO };
            catalog.terrain[id].typed(boost.applied_to(attack))
        };
        let attack = attack.map(|attack| self.terrain.into_iter().fold(attack, on_terrain));
        let is_blocker = catalog.towers[self.tower].placement == Placement::Blocker;
        let doses = stats.effects.patches().any(|patch| patch.dose.is_some());
        Self {
            tier,
            attack: attack.map(|attack| self.rune.map_or(attack, |rune| rune.applied_to(attack))),
            delays: is_blocker || stats.squad.is_some() || stats.effects.push > Distance::ZERO || doses,
            wall: is_blocker.then(|| stats.health.to_f64() - self.wounds),
            ..self
        }
    }

    pub(super) fn on(self, terrain: Option<TerrainId>, catalog: &Catalog) -> Self {
        if terrain == self.terrain { self } else { Self { terrain, ..self }.at(self.tier, catalog) }
    }

    pub(super) fn with_lift(self, lift: f64) -> Self {
        Self { lift, ..self }
    }

    pub(super) fn with_rune(self, rune: Option<Rune>, catalog: &Catalog) -> Self {
        Self { rune, ..self }.at(self.tier, catalog)
    }

    pub(super) fn stats(self, catalog: &Catalog) -> &Tier {
        let tower = &catalog.towers[self.tower];
        tower.tier(self.tier).unwrap_or(&tower.levels[0])
    }

    pub(super) fn range(self) -> Distance {
        self.attack.map_or(Distance::ZERO, |attack| attack.range)
    }

    pub(super) fn dose(self) -> Option<Dose> {
        self.attack?.dose
    }

    /// Its damage a second, to no one in particular.
    pub(super) fn firepower(self) -> f64 {
        let Some(attack) = self.attack.filter(|attack| !attack.mechanism.is_passive()) else { return 0.0 };
        let hits = victims(&attack, 4.0, 6.0) * growth(attack.mechanism, 2.0) * self.lift;
        attack.damage.to_f64() * hits / attack.cooldown.seconds() + attack.dose.map_or(0.0, |dose| dose.damage.to_f64())
    }

    /// `toughest` is the health up to which the enemy is killed as things stand. A hit beyond that is wasted.
    pub(super) fn against(
        self,
        enemy: &ExpectedEnemy,
        situation: Situation,
        toughest: f64,
        catalog: &Catalog,
    ) -> Worth {
        let (stats, spread) = (self.stats(catalog), enemy.last - enemy.first);
        let mut held = 0.0;
        let mut blows = 0.0;
        if let Some(wall) = self.wall.filter(|_| !enemy.breed.flying) {
            let kind = &catalog.enemies[enemy.breed.kind];
            blows = (wall / blow(enemy, catalog).max(0.1) / enemy.crowd).min(20.0);
            held = WALL_YIELD * blows * kind.attack_interval.seconds() / f64::from(kind.blows.max(1));
        }
        let fought = stats.squad.map(|squad| fought(squad, enemy, catalog));
        held += fought.filter(|_| !enemy.breed.flying).unwrap_or(0.0);

        let mut damage = 0.0;
        if let Some(attack) = self.attack.filter(|attack| attack.air || !enemy.breed.flying) {
            let exposure = situation.length / enemy.speed;
            let present = (enemy.crowd * exposure / (spread + exposure).max(0.01)).max(1.0);
            let struck = victims(&attack, present, situation.length) + chained(&stats.effects, present);
            let attention = (struck / present).min(1.0);
            let hits = match (attack.mechanism, stats.squad.zip(fought)) {
                (Mechanism::Trap, _) => 1.0,
                (Mechanism::Thorns, _) => blows,
                (_, Some((squad, fought))) => {
                    let shooting = f64::from(squad.count) * 2.0 * squad.reach.tiles() / enemy.speed * attention;
                    (fought + shooting) / attack.cooldown.seconds()
                }
                _ => exposure / attack.cooldown.seconds() * attention,
            };
            if !enemy.breed.immunities.contains(attack.damage_type) {
                let strength = growth(attack.mechanism, exposure * attention);
                let hit = enemy.takes(attack.damage_type, attack.damage, Delivery::Direct, catalog) * strength;
                damage = hits * hit / (1.0 + 0.5 * hit / toughest);
                if let Mechanism::Execute { below } = attack.mechanism
                    && !enemy.breed.boss
                {
                    damage *= 1.0 + below.to_f64();
                }
                if let Some(dose) = attack.dose {
                    let (over_time, lost) = dosed(dose, enemy, hits, exposure, situation.rivals, catalog);
                    (damage, held) = (damage + over_time, held + lost);
                }
                held +=
                    fading(hits * stats.effects.push.tiles(), stats.effects.push.tiles(), enemy, catalog) / enemy.speed;
            }
            for patch in stats.effects.patches().filter(|_| !enemy.breed.flying) {
                let (dealt, lost) = trodden(patch, &attack, enemy, hits, exposure, catalog);
                (damage, held) = (damage + dealt, held + lost);
            }
        }
        Worth {
            damage: damage * self.lift,
            delay: (held * enemy.speed * situation.fire * DELAY_YIELD).clamp(-0.3, 1.5),
        }
    }
}

/// What a boost multiplies a structure's damage by, all in all.
pub(super) fn lift(boost: Boost) -> f64 {
    (1.0 + boost.damage.to_f64()) * (1.0 + boost.rate.to_f64()) * (1.0 + RANGE_YIELD * boost.range.to_f64())
}

/// On something that is in its way.
fn blow(enemy: &ExpectedEnemy, catalog: &Catalog) -> f64 {
    let blow = enemy.breed.kit.attack();
    (blow.least + blow.most).to_f64() / 2.0 * enemy.breed.blow_force(catalog).to_f64()
}

/// The seconds that a squad spends on each of a crowd, between falling and being replaced.
fn fought(squad: Squad, enemy: &ExpectedEnemy, catalog: &Catalog) -> f64 {
    if enemy.breed.flying {
        return 0.0;
    }
    let kind = &catalog.enemies[enemy.breed.kind];
    let harm = (blow(enemy, catalog) - squad.body.armor.to_f64()).max(1.0) * f64::from(kind.blows);
    let life = (squad.body.health.to_f64() / harm * kind.attack_interval.seconds()).min(LONGEST_DUEL);
    let later = (enemy.last - enemy.first) * life / (life + squad.body.respawn.seconds());
    (f64::from(squad.count) * (life + later) / enemy.crowd).min(LONGEST_DUEL)
}

/// The further hits that a chain is worth, among so many.
fn chained(effects: &Effects, present: f64) -> f64 {
    let Some(chain) = effects.chain else { return 0.0 };
    let strengths = std::iter::successors(Some(chain.keeps.to_f64()), |strength| Some(strength * chain.keeps.to_f64()));
    (1..=chain.jumps)
        .zip(strengths)
        .map(|(jump, strength)| strength * CATCH * (present - f64::from(jump)).clamp(0.0, 1.0))
        .sum()
}

/// The damage that a pool or a mine deals to an enemy that draws so many attacks, and the seconds that it costs it.
fn trodden(
    patch: &Patch,
    attack: &Attack,
    enemy: &ExpectedEnemy,
    hits: f64,
    exposure: f64,
    catalog: &Catalog,
) -> (f64, f64) {
    let damage_type = patch.damage_type.unwrap_or(attack.damage_type);
    if enemy.breed.immunities.contains(damage_type) {
        return (0.0, 0.0);
    }
    let lying =
        (patch.lasts.map_or(f64::INFINITY, |it| it.seconds()) / attack.cooldown.seconds()).min(patch.most.into());
    let (times, delivery) = match patch.charges {
        Some(charges) => ((hits * f64::from(charges)).min(lying), Delivery::Direct),
        None => (
            lying * (2.0 * patch.radius.tiles() / enemy.speed).min(exposure) / patch.every.seconds(),
            Delivery::OverTime,
        ),
    };
    let times = times * CATCH;
    let (over_time, lost) = patch.dose.map_or((0.0, 0.0), |dose| dosed(dose, enemy, times, exposure, 0.0, catalog));
    (times * enemy.takes(damage_type, patch.amount(attack.damage), delivery, catalog) + over_time, lost)
}

/// What a sum of stuns, confusions or pushes of one size comes to, since each is less than the one before.
fn fading(sum: f64, each: f64, enemy: &ExpectedEnemy, catalog: &Catalog) -> f64 {
    let most = each / (1.0 - catalog.rules.control_fade.to_f64()).max(0.05);
    sum * most / (sum + most).max(0.01) * if enemy.breed.boss { catalog.rules.boss_control.to_f64() } else { 1.0 }
}

/// How many one attack hits, of so many on so much road.
fn victims(attack: &Attack, present: f64, length: f64) -> f64 {
    let swept = match attack.mechanism {
        Mechanism::Shot { splash, .. } | Mechanism::Shell { splash, .. } => 2.0 * splash.tiles() / length.max(0.1),
        Mechanism::Cone { degrees, .. } => (f64::from(degrees) / 360.0).sqrt(),
        Mechanism::Pulse => return present,
        _ => 0.0,
    };
    f64::from(attack.targets) * (1.0 + (present - 1.0) * swept.min(1.0) * CATCH)
}

/// A beam's mean strength over so many seconds on one target.
fn growth(mechanism: Mechanism, seconds: f64) -> f64 {
    let Mechanism::Beam { ramp, ramp_time } = mechanism else { return 1.0 };
    let charge = seconds / ramp_time.seconds();
    1.0 + (ramp.to_f64() - 1.0) * if charge < 1.0 { charge / 2.0 } else { 1.0 - 0.5 / charge }
}

/// The damage that so many doses deal, and the seconds that they cost the enemy.
fn dosed(dose: Dose, enemy: &ExpectedEnemy, hits: f64, exposure: f64, rivals: f64, catalog: &Catalog) -> (f64, f64) {
    let (status, duration) = (&catalog.statuses[dose.status], dose.duration.seconds());
    if enemy.breed.immunities.contains(status.damage_type) {
        return (0.0, 0.0);
    }
    let room = f64::from(status.stacks) * (exposure + duration);
    let given = (hits * duration).min(room);
    // Where others give the same status, little room is left for this one's.
    let crowding = 1.0 + rivals * given / room.max(0.01);
    let seconds = given / (crowding * crowding);
    let rules = &catalog.rules;
    let control = |seconds| fading(seconds, duration, enemy, catalog);
    let lost = match status.control {
        Some(Control::Halt) => control(seconds),
        Some(Control::Reverse) => 2.0 * control(seconds),
        None => seconds * (1.0 / dose.speed.max(rules.slowest).to_f64().max(0.05) - 1.0),
    };
    (seconds * enemy.takes(status.damage_type, dose.damage, Delivery::OverTime, catalog), lost)
}
