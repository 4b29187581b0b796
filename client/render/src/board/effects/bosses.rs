//! The bosses that are coming in, changing stage or dying. Each of these takes real time.

use egui::{Pos2, Vec2, vec2};
use ninefold_content::{DamageMask, EnemyId};
use ninefold_sim::{Event, Serial};

use crate::board::shapes::through;
use crate::coordinates::point;

/// Of each sort at once. A level may send any number of bosses.
const MOST: usize = 3;
/// Seconds for which an entrance stands for all further bosses of its kind.
const ENTERED: f32 = 12.0;
pub(in crate::board) const STAGE: f32 = 1.4;
/// Seconds from its death.
pub(in crate::board) const BURST: f32 = 0.9;
pub(in crate::board) const DEATH: f32 = 3.0;

#[derive(Clone, Copy)]
pub(in crate::board) enum Turn {
    Entrance(Serial, EnemyId),
    Stage(Serial),
    Death(Remains),
}

#[derive(Clone, Copy)]
pub(in crate::board) struct Show {
    pub(in crate::board) turn: Turn,
    pub(in crate::board) at: Pos2,
    /// In seconds.
    pub(in crate::board) age: f32,
}

#[derive(Clone, Copy)]
pub(in crate::board) struct Remains {
    pub(in crate::board) kind: EnemyId,
    pub(in crate::board) immunities: DamageMask,
    /// 1 when it faces right, and -1 when left.
    pub(in crate::board) facing: f32,
}

#[derive(Default)]
pub(in crate::board) struct Bosses(pub(in crate::board) Vec<Show>);

impl Bosses {
    pub(super) fn follow(&mut self, event: Event) {
        let (turn, at) = match event {
            Event::BossCame { enemy, at, kind } => {
                if self.0.iter().any(|show| matches!(show.turn, Turn::Entrance(_, other) if other == kind)) {
                    return;
                }
                (Turn::Entrance(enemy, kind), at)
            }
            Event::Staged { enemy, at } => (Turn::Stage(enemy), at),
            Event::Died { at, ahead, kind, immunities, is_boss: true, .. } => {
                (Turn::Death(Remains { kind, immunities, facing: if ahead.x < at.x { -1.0 } else { 1.0 } }), at)
            }
            _ => return,
        };
        let sort = std::mem::discriminant(&turn);
        if self.0.iter().filter(|show| std::mem::discriminant(&show.turn) == sort).count() < MOST {
            self.0.push(Show { turn, at: point(at), age: 0.0 });
        }
    }

    pub(super) fn age(&mut self, seconds: f32) {
        self.0.retain_mut(|show| {
            show.age += seconds;
            show.age
                < match show.turn {
                    Turn::Entrance(..) => ENTERED,
                    Turn::Stage(_) => STAGE,
                    Turn::Death(_) => DEATH,
                }
        });
    }

    /// How far they shake the board, in tiles.
    pub(super) fn shake(&self) -> Vec2 {
        let shake = |show: &Show| {
            let strength = match show.turn {
                Turn::Entrance(..) => 0.11 * (1.0 - through(show.age, 0.0..1.3)),
                Turn::Stage(_) => 0.1 * (1.0 - through(show.age, 0.0..0.45)),
                Turn::Death(_) if show.age < BURST => 0.025,
                Turn::Death(_) => 0.2 * (1.0 - through(show.age, BURST..BURST + 0.7)).powi(2),
            };
            vec2((show.age * 71.0).sin(), (show.age * 53.0).cos()) * strength
        };
        self.0.iter().map(shake).max_by(|a, b| a.length_sq().total_cmp(&b.length_sq())).unwrap_or_default()
    }
}
