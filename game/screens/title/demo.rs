//! A bot playing the campaign behind the title, each level from its middle.

use std::sync::Arc;
use std::time::Duration;

use egui::{Pos2, Rect, Vec2};
use ninefold_balance::BotGame;
use ninefold_content::{Bot, Library, Ticks};
use ninefold_platform::clock::Instant;
use ninefold_render::{Effects, Scene, centre};
use ninefold_sim::World;
use ninefold_ui::Camera;

use crate::assets;
use crate::screens::launch::MOST_ENEMIES;

/// The first levels have too few towers to show much.
const FIRST: usize = 4;
/// The longest that the title waits for a level to reach its middle.
const HASTE: Duration = Duration::from_millis(400);
/// Seconds for which a level shows.
const TURN: f32 = 75.0;
/// The fight matters more than the whole map.
const ZOOM: f32 = 1.4;

pub(super) struct Demo {
    game: BotGame,
    effects: Effects,
    /// In the campaign.
    place: usize,
    shown: f32,
    /// Ticks that are due.
    owed: f32,
    /// In tiles: the middle of the towers that stood when it was first shown.
    focus: Pos2,
}

impl Demo {
    pub(super) fn new(library: &Library) -> Option<Self> {
        Self::of(FIRST, library)
    }

    fn of(place: usize, library: &Library) -> Option<Self> {
        let id = &library.campaign()[place.checked_rem(library.campaign().len())?];
        let level = assets::built_in(library, id)?;
        let (middle, started) = (level.waves.len() * 2 / 3, Instant::now());
        let game = BotGame::new(World::new(Arc::clone(&level), level.seed()), Bot::Mixed);
        let mut demo = Self { game, effects: Effects::default(), place, shown: 0.0, owed: 0.0, focus: Pos2::ZERO };
        let is_dull = |world: &World| world.waves_started() < middle || world.enemy_count() < 6;
        while is_dull(demo.game.world()) && demo.goes_on() && started.elapsed() < HASTE {
            demo.game.tick(&mut ());
        }
        let towers = demo.game.world().structures();
        let sum = towers.iter().fold(Vec2::ZERO, |sum, tower| sum + centre(tower.at).to_vec2());
        demo.focus = (sum / towers.iter().count().max(1) as f32).to_pos2();
        Some(demo)
    }

    fn goes_on(&self) -> bool {
        self.game.world().outcome().is_none() && self.game.world().enemy_count() < MOST_ENEMIES
    }

    pub(super) fn advance(&mut self, seconds: f32, library: &Library) {
        let seconds = seconds.min(0.1);
        // Once it has stopped, it is there for a few seconds more.
        self.shown = if self.goes_on() { self.shown } else { self.shown.max(TURN - 4.0) } + seconds;
        self.effects.age(seconds, seconds);
        self.owed += seconds * Ticks::PER_SECOND as f32;
        while self.owed >= 1.0 && self.goes_on() {
            self.game.tick(&mut self.effects);
            self.owed -= 1.0;
        }
        self.owed = if self.goes_on() { self.owed } else { 0.0 };
        if self.shown > TURN {
            self.shown = 0.0;
            if let Some(next) = Self::of(self.place + 1, library) {
                *self = next;
            }
        }
    }

    /// The towers stand near the middle of `board`, and the map and its surroundings fill `screen`.
    pub(super) fn scene(&self, board: Rect, screen: Rect) -> Scene<'_> {
        let mut scene =
            Scene { tick_share: self.owed, effects: Some(&self.effects), ..Scene::plain(self.game.world(), board) };
        let (mut camera, map) = (Camera::default(), &self.game.world().level().map);
        camera.zoom(ZOOM, board.center(), map, board);
        camera.pan(board.center() - camera.view(map, board).to_screen(self.focus), map, board);
        scene.view = camera.view(map, board);
        scene.view.rect = screen;
        scene
    }
}
