//! When to draw, and how long to sleep.
//!
//! Nothing has to announce that it moves. The screens are laid out now and then even at rest, which costs little, and
//! are drawn only if they have come out differently.

use std::sync::Arc;
use std::time::Duration;

use egui::epaint::ClippedShape;
use egui::{Pos2, Rect, Vec2};
use ninefold_content::{Level, Ticks};
use ninefold_render::Scene;

/// The frame rate's cap. It is a little under a sixtieth of a second, so that it never fights a screen's own beat.
pub(super) const SHORTEST_FRAME: Duration = Duration::from_millis(15);
/// After input, or the board's last move, every frame is drawn for so long, while what it set off plays out.
const AFTERMATH: Duration = Duration::from_secs(2);
const LONGEST_SLEEP: Duration = Duration::from_millis(250);
const HIDDEN_SLEEP: Duration = Duration::from_secs(1);
/// After so long, mere decoration moves at half the rate: a menu's backdrop, or the panels over a still board.
const LEFT_ALONE: Duration = Duration::from_secs(10);

/// What a board's picture depends on, apart from input and the pulsing of marks.
#[derive(PartialEq)]
pub(super) struct BoardState {
    level: *const Level,
    moment: (Ticks, f32),
    /// Another player can build in a pause.
    moves: usize,
    view: (Rect, f32, Pos2),
    is_dimmed: bool,
}

impl BoardState {
    pub(super) fn of(scene: &Scene<'_>) -> Self {
        Self {
            level: Arc::as_ptr(scene.world.level()),
            moment: (scene.world.now(), scene.tick_share),
            moves: scene.world.journal().len(),
            view: (scene.view.rect, scene.view.tile, scene.view.to_screen(Pos2::ZERO)),
            is_dimmed: scene.dimmed,
        }
    }
}

/// What one laying out of the screens has found.
#[derive(Default)]
pub(super) struct Findings<'a> {
    pub(super) has_input: bool,
    /// Of the window, in pixels.
    pub(super) size: Vec2,
    pub(super) board: Option<BoardState>,
    pub(super) shapes: &'a [ClippedShape],
    /// How soon a widget wants to be run again.
    pub(super) wanted_in: Option<Duration>,
    pub(super) is_hidden: bool,
    /// Others are playing along, and must not be kept waiting.
    pub(super) is_online: bool,
    pub(super) is_menu: bool,
}

#[derive(PartialEq, Debug)]
pub(super) struct Plan {
    pub(super) draws: bool,
    /// Input cuts it short.
    pub(super) sleep: Duration,
}

/// Its times count from the window's opening.
#[derive(Default)]
pub(super) struct Rest {
    last_input: Duration,
    last_stir: Duration,
    last_change: Duration,
    was_hidden: bool,
    size: Vec2,
    board: Option<BoardState>,
    shapes: Vec<ClippedShape>,
}

impl Rest {
    pub(super) fn was_hidden(&self) -> bool {
        self.was_hidden
    }

    pub(super) fn is_left_alone(&self, now: Duration) -> bool {
        now > self.last_input + LEFT_ALONE
    }

    pub(super) fn plan(&mut self, now: Duration, found: Findings<'_>) -> Plan {
        if found.has_input {
            self.last_input = now;
        }
        if found.has_input || (found.size, &found.board, found.is_hidden) != (self.size, &self.board, self.was_hidden) {
            self.last_stir = now;
        }
        (self.size, self.board, self.was_hidden) = (found.size, found.board, found.is_hidden);
        if found.is_hidden {
            return Plan { draws: false, sleep: if found.is_online { SHORTEST_FRAME } else { HIDDEN_SLEEP } };
        }
        if now < self.last_stir + AFTERMATH {
            // Shapes are not worth keeping while every frame is drawn.
            self.shapes.clear();
        } else if found.shapes == self.shapes {
            // What changed a moment ago, such as a job's progress, is likely to change again.
            let sleep = (now.saturating_sub(self.last_change) / 4).min(found.wanted_in.unwrap_or(Duration::MAX));
            let longest = if found.is_online { SHORTEST_FRAME } else { LONGEST_SLEEP };
            return Plan { draws: false, sleep: sleep.clamp(SHORTEST_FRAME, longest) };
        } else {
            self.shapes = found.shapes.to_vec();
        }
        self.last_change = now;
        let is_needed = found.is_online || found.wanted_in == Some(Duration::ZERO);
        let is_idling = !is_needed && now > if found.is_menu { self.last_input } else { self.last_stir } + LEFT_ALONE;
        Plan { draws: true, sleep: if is_idling { 2 * SHORTEST_FRAME } else { Duration::ZERO } }
    }
}

#[cfg(test)]
mod tests {
    use egui::{Color32, Shape};
    use ninefold_sim::{Command, World};

    use super::*;
    use crate::assets;

    const FULL_RATE: Plan = Plan { draws: true, sleep: Duration::ZERO };
    const HALF_RATE: Plan = Plan { draws: true, sleep: SHORTEST_FRAME.saturating_mul(2) };
    const ASLEEP: Plan = Plan { draws: false, sleep: LONGEST_SLEEP };

    fn at(seconds: u64) -> Duration {
        Duration::from_secs(seconds)
    }

    fn board(tick_share: f32) -> Findings<'static> {
        let view = (Rect::ZERO, 1.0, Pos2::ZERO);
        let moment = (Ticks::ONE, tick_share);
        let board = BoardState { level: std::ptr::null(), moment, moves: 0, view, is_dimmed: false };
        Findings { board: Some(board), ..Findings::default() }
    }

    fn resting() -> Rest {
        let mut rest = Rest::default();
        assert_eq!([0, 1, 60].map(|second| rest.plan(at(second), board(0.0))), [FULL_RATE, FULL_RATE, ASLEEP]);
        rest
    }

    #[test]
    fn input_a_moving_board_and_a_new_size_each_end_a_rest() {
        let stirs = [Findings { has_input: true, ..board(0.0) }, board(0.5), Findings { size: Vec2::X, ..board(0.0) }];
        for stir in stirs {
            assert_eq!(resting().plan(at(61), stir), FULL_RATE);
        }
    }

    #[test]
    fn a_still_game_with_other_players_is_not_drawn_but_hears_them_at_once() {
        let mut world =
            World::new(assets::testing::level(r#"{ "waves": [{ "groups": [{ "enemy": "normie" }] }] }"#).0, 0);
        let mut rest = Rest::default();
        let mut plan = |second, world: &World| {
            let board = Some(BoardState::of(&Scene::plain(world, Rect::from_min_size(Pos2::ZERO, Vec2::splat(600.0)))));
            rest.plan(at(second), Findings { board, is_online: true, ..Findings::default() })
        };
        assert_eq!(
            [0, 60].map(|second| plan(second, &world)),
            [FULL_RATE, Plan { draws: false, sleep: SHORTEST_FRAME }]
        );
        world.apply(Command::CallWave, &mut ()).unwrap();
        assert_eq!(plan(61, &world), FULL_RATE);
    }

    #[test]
    fn a_panel_that_changes_by_itself_is_drawn_once_and_watched_closely_for_a_moment() {
        let shapes =
            [ClippedShape { clip_rect: Rect::ZERO, shape: Shape::circle_filled(Pos2::ZERO, 1.0, Color32::RED) }];
        let mut rest = resting();
        let plans = [61, 61, 70].map(|second| rest.plan(at(second), Findings { shapes: &shapes, ..board(0.0) }));
        assert_eq!(plans, [HALF_RATE, Plan { draws: false, sleep: SHORTEST_FRAME }, ASLEEP]);
    }

    #[test]
    fn a_widget_is_run_again_as_soon_as_it_asks() {
        let soon = Duration::from_millis(40);
        assert_eq!(resting().plan(at(61), Findings { wanted_in: Some(soon), ..board(0.0) }).sleep, soon);
    }

    #[test]
    fn a_hidden_window_draws_nothing_keeps_pace_with_other_players_and_is_drawn_when_it_shows() {
        let mut rest = resting();
        for (is_online, sleep) in [(true, SHORTEST_FRAME), (false, HIDDEN_SLEEP)] {
            let hidden = Findings { is_hidden: true, is_online, ..board(0.5) };
            assert_eq!(rest.plan(at(61), hidden), Plan { draws: false, sleep });
        }
        assert_eq!(rest.plan(at(99), board(0.5)), FULL_RATE);
    }

    #[test]
    fn a_moving_board_slows_down_only_behind_a_menu_that_is_left_alone() {
        let plan = |is_menu| resting().plan(at(61), Findings { is_menu, ..board(0.5) });
        assert_eq!([true, false].map(plan), [HALF_RATE, FULL_RATE]);
    }
}
