//! Those who have just died, and what killed them.

use egui::Pos2;
use ninefold_content::{DamageTypeId, EnemyId, HeroId};
use ninefold_sim::{Event, Position, Role, StructureId, Victim};

use crate::coordinates::point;

/// More at once would only hide the living.
const MOST: usize = 40;
/// Seconds.
const LASTS: f32 = 1.1;

#[derive(Default)]
pub(in crate::board) struct Deaths {
    pub(in crate::board) dying: Vec<Dying>,
    /// The latest hit on an enemy, which is the one that has killed it if it dies next.
    last_hit: Option<(Position, DamageTypeId)>,
    count: u64,
}

pub(in crate::board) struct Dying {
    pub(in crate::board) body: Body,
    pub(in crate::board) at: Pos2,
    pub(in crate::board) cause: Option<DamageTypeId>,
    /// From 0 to 1.
    pub(in crate::board) age: f32,
    pub(in crate::board) seed: u64,
}

#[derive(Clone, Copy)]
pub(in crate::board) enum Body {
    Enemy { kind: EnemyId, faces_left: bool },
    Hero(HeroId),
    Soldier(StructureId),
}

impl Deaths {
    pub(super) fn follow(&mut self, event: &Event) {
        let (body, at) = match *event {
            Event::Hit { victim: Victim::Enemy(_), at, damage_type, .. } => {
                return self.last_hit = Some((at, damage_type));
            }
            // A boss's death is an effect of its own.
            Event::Died { at, ahead, kind, is_boss: false, .. } => {
                (Body::Enemy { kind, faces_left: ahead.x < at.x }, at)
            }
            Event::Fell { at, role: Role::Hero(career) } => (Body::Hero(career.hero), at),
            Event::Fell { at, role: Role::Soldier(home) } => (Body::Soldier(home), at),
            _ => return,
        };
        self.count += 1;
        if self.dying.len() < MOST {
            let cause = self.last_hit.filter(|&(hit, _)| hit == at).map(|(_, damage_type)| damage_type);
            self.dying.push(Dying { body, at: point(at), cause, age: 0.0, seed: self.count });
        }
    }

    pub(super) fn age(&mut self, seconds: f32) {
        self.dying.retain_mut(|dying| {
            dying.age += seconds / LASTS;
            dying.age < 1.0
        });
    }
}

#[cfg(test)]
mod tests {
    use ninefold_content::Gold;

    use super::*;

    #[test]
    fn of_a_slaughter_only_a_few_are_shown_and_they_are_soon_gone() {
        let mut deaths = Deaths::default();
        let (at, kind, immunities) = Default::default();
        let died = Event::Died { at, ahead: at, kind, immunities, is_boss: false, bounty: Gold::ZERO };
        (0..1_000).for_each(|_| deaths.follow(&died));
        deaths.age(LASTS * 0.9);
        assert_eq!(deaths.dying.len(), MOST);
        deaths.age(LASTS * 0.2);
        assert!(deaths.dying.is_empty());
    }
}
