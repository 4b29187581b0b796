//! What a boon's terms do to the tables.

use super::{Attack, Catalog, Dose, Effects, Mechanism, Perk, Strike, Term, Tier, Tower};
use crate::limits;
use crate::quantity::{Distance, Factor, Gold, Ticks};

/// As many as a tower's own `targets` may be.
const MOST_TARGETS: u32 = 1_000;

impl Perk {
    /// Whether it makes a difference to any of a tower's tiers.
    pub fn changes(&self, tower: &Tower) -> bool {
        tower.tiers().any(|tier| self.changed(tier).is_some())
    }

    /// The tier with this perk, unless it has no use for it.
    fn changed(&self, tier: &Tier) -> Option<Tier> {
        let plain = tier.attack;
        let active = plain.filter(|attack| !attack.mechanism.is_passive());
        let attack = match *self {
            Self::Unlock => return None,
            Self::Cost(by) => {
                let cost = Gold::whole((tier.cost * by + Gold::whole(1) * Factor::ratio(1, 2)).coins());
                return (cost != tier.cost).then(|| Tier { cost, ..tier.clone() });
            }
            Self::Rate(by) => {
                let haste = ((Factor::ONE + tier.haste) * by).min(Factor::whole(limits::MULTIPLIER.into()));
                return active.map(|_| Tier { haste: haste - Factor::ONE, ..tier.clone() });
            }
            Self::Effects(ref more) => {
                let effects = plain.map(|_| joined(tier.effects, more)).filter(|&effects| effects != tier.effects);
                return effects.map(|effects| Tier { effects, ..tier.clone() });
            }
            Self::Damage(by) => stronger(plain?, by),
            Self::Range(by) => active.map(|it| Attack { range: (it.range * by).min(Distance::FARTHEST), ..it })?,
            Self::Duration(by) => {
                let (dose, longest) = (plain?.dose?, Ticks::SECOND.times(limits::SECONDS.into()));
                let duration = (dose.duration * by).clamp(Ticks::ONE, longest);
                Attack { dose: Some(Dose { duration, ..dose }), ..plain? }
            }
            Self::Splash(more) => {
                let mut attack = plain?;
                let (Mechanism::Shot { splash, .. } | Mechanism::Shell { splash, .. }) = &mut attack.mechanism else {
                    return None;
                };
                *splash = Distance::from_raw(splash.raw() + more.raw()).min(Distance::FARTHEST);
                attack
            }
            Self::Targets(more) => {
                let attack =
                    plain.filter(|it| it.mechanism.aims() && !matches!(it.mechanism, Mechanism::Cone { .. }))?;
                Attack { targets: (attack.targets + more).min(MOST_TARGETS), ..attack }
            }
            Self::Air => Attack { air: true, ..active.filter(|it| !it.air && tier.squad.is_none())? },
            Self::Status(dose) => Attack { dose: Some(dose), ..plain.filter(|it| it.dose.is_none())? },
        };
        Some(Tier { attack: Some(attack), ..tier.clone() })
    }
}

fn stronger(attack: Attack, by: Factor) -> Attack {
    let dose = attack.dose.map(|dose| Dose { damage: dose.damage * by, ..dose });
    Attack { damage: attack.damage * by, dose, ..attack }
}

fn joined(own: Effects, more: &Effects) -> Effects {
    let push = if own.push > Distance::ZERO { own.push } else { more.push };
    Effects { chain: own.chain.or(more.chain), push, pool: own.pool.or(more.pool), mine: own.mine.or(more.mine) }
}

impl Catalog {
    /// The other terms change the level, its waves or the game's state.
    pub(crate) fn take(&mut self, term: &Term) {
        match *term {
            Term::Towers(ref towers, ref perk) => {
                for &tower in towers {
                    let Tower { levels, branches, .. } = self.towers.entry_mut(tower);
                    for tier in levels.iter_mut().chain(branches.iter_mut().map(|branch| &mut branch.tier)) {
                        if let Some(changed) = perk.changed(tier) {
                            *tier = changed;
                        }
                    }
                }
            }
            Term::Refund(share) => self.rules.refund = share,
            Term::Veterans(by) => self.rules.veteran_bonus = self.rules.veteran_bonus * by,
            Term::Reactions(by) => {
                for reaction in self.reactions.entries_mut() {
                    (reaction.damage, reaction.share) = (reaction.damage * by, reaction.share * by);
                }
            }
            Term::Recharge(by) => {
                let longest = Ticks::SECOND.times(limits::SECONDS.into());
                for power in self.powers.entries_mut() {
                    power.recharge = power.recharge.map(|recharge| (recharge * by).clamp(Ticks::ONE, longest));
                }
            }
            Term::Hero(by) => {
                for hero in self.heroes.entries_mut() {
                    for Strike { attack, .. } in [&mut hero.strike, &mut hero.ability.strike] {
                        *attack = stronger(*attack, by);
                    }
                }
            }
            Term::Gold(_) | Term::Lives(_) | Term::Rune(_) | Term::Kinds(_) => {}
            Term::Bounty(_) | Term::EnemyHealth(_) | Term::EnemySpeed(_) => {}
        }
    }
}
