//! Choosing targets: first whom the tower can hurt, then who lacks its status, then by its targeting mode. The
//! rules may have it pass over those whom the missiles in flight will kill.

use ninefold_content::{Targeting, Tile};

use super::Attacker;
use crate::combat::damage::{Defence, Hit};
use crate::enemies::horde::{Index, Slot};
use crate::map::road::{Position, TILE};
use crate::world::Turn;

/// Sorts best first. Slots are in the order of ids, so the last field breaks ties by id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate {
    worth: Worth,
    score: u64,
    /// Most enemies are equally vulnerable; of those, the first on the road is picked.
    left: i32,
    slot: Slot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    Full,
    /// It has the tower's status already, or cannot get it.
    DamageOnly,
    Immune,
}

impl Turn<'_> {
    pub(crate) fn retarget(&mut self, at: Tile, targeting: Targeting) {
        let Some(structure) = self.state.structures.at_mut(at) else { return };
        if std::mem::replace(&mut structure.targeting, targeting) != targeting {
            structure.locks.clear();
        }
    }

    /// Adds the best enemies in range to `targets`, until it holds as many as the attack takes.
    pub(super) fn pick_targets(&mut self, attacker: Attacker<'_>, targets: &mut Vec<Slot>) {
        let wanted = (attacker.attack.targets as usize).saturating_sub(targets.len());
        if wanted == 0 {
            return;
        }
        let mut best = std::mem::take(&mut self.scratch.candidates);
        let (horde, structure) = (&self.state.horde, &self.state.structures.all()[attacker.index]);
        let (mode, hit) = (structure.targeting, attacker.hit());
        // Where a place on the road is all that counts, whoever is behind a full list of the best need not be looked at.
        let is_hopeless = |best: &[Candidate], left| match (best.get(wanted - 1), road_score(mode, left)) {
            (Some(worst), Some(score)) => worst.worth == Worth::Full && worst.score < score,
            _ => false,
        };

        let may_be_doomed = self.catalog.rules.spares_doomed && !self.state.missiles.is_empty();
        let mut assessed = 0;
        for &stretch in &structure.reach {
            let mut tiles = Index::tiles(stretch);
            if self.scratch.index.is_deserted(stretch) {
                continue;
            }
            while let Some(tile) = if mode == Targeting::Last { tiles.next_back() } else { tiles.next() } {
                if is_hopeless(&best, if mode == Targeting::Last { tile * TILE + (TILE - 1) } else { tile * TILE }) {
                    break;
                }
                for run in self.scratch.index.on(horde, stretch, tile..=tile) {
                    if is_hopeless(&best, run.ends[usize::from(mode == Targeting::Last)]) {
                        continue;
                    }
                    for (slot, left) in run.within(horde, stretch) {
                        if is_hopeless(&best, left) || (!attacker.attack.air && horde.breed(slot).flying) {
                            continue;
                        }
                        assessed += 1;
                        let candidate = self.assess(slot, mode, attacker, &hit);
                        if best.get(wanted - 1).is_none_or(|worst| candidate < *worst)
                            && !targets.contains(&slot)
                            && !(may_be_doomed && horde.body(slot).is_doomed())
                        {
                            best.truncate(wanted - 1);
                            best.insert(best.partition_point(|better| *better < candidate), candidate);
                        }
                    }
                }
            }
        }
        targets.extend(best.drain(..).map(|candidate| candidate.slot));
        self.scratch.candidates = best;
        self.look_at(assessed);
    }

    fn assess(&self, slot: Slot, mode: Targeting, attacker: Attacker<'_>, hit: &Hit) -> Candidate {
        let horde = &self.state.horde;
        let (body, left) = (horde.body(slot), horde.spot(slot).left);
        let defence = Defence::of_enemy(horde.breed(slot), self.catalog);
        let has = |status| body.condition().is_some_and(|condition| condition.has(status));
        let worth = match hit.dose {
            _ if defence.is_immune(hit.damage_type) => Worth::Immune,
            Some(dose) if has(dose.status) || defence.effect_blocked(hit.damage_type, dose.status) => Worth::DamageOnly,
            _ => Worth::Full,
        };
        let toughness = || (body.vitals.health() + body.vitals.shield()).raw();
        let score = road_score(mode, left).unwrap_or_else(|| match mode {
            Targeting::Strong => u64::MAX - toughness(),
            Targeting::Weak => toughness(),
            Targeting::Vulnerable => u64::MAX - defence.reduce(hit).unwrap_or_default().raw(),
            _ => Position::of(attacker.at).distance_squared(self.position(slot)),
        });
        Candidate { worth, score, left: if mode == Targeting::Vulnerable { left } else { 0 }, slot }
    }
}

fn road_score(mode: Targeting, left: i32) -> Option<u64> {
    match mode {
        Targeting::First => Some(left as u64),
        Targeting::Last => Some((i32::MAX - left) as u64),
        _ => None,
    }
}

#[cfg(test)]
mod tests;
