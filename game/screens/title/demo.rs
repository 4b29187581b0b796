//! The battle behind the title: first one that is staged for it, and then a bot playing the campaign, each level from
//! its middle.

use std::sync::Arc;
use std::time::Duration;

use egui::{Pos2, Rect, Vec2};
use ninefold_balance::BotGame;
use ninefold_content::{Bot, Document, Level, Library, Ticks};
use ninefold_platform::clock::Instant;
use ninefold_render::{Effects, Scene, centre};
use ninefold_sim::World;
use ninefold_ui::Camera;

use crate::assets;
use crate::screens::launch::MOST_ENEMIES;

/// A tower of each damage type, laid out around the title's panels.
const STAGE: &[u8] = include_bytes!("stage.json");
/// Ticks for which the staged battle has gone on when it is first seen.
const UNDER_WAY: u32 = 840;
/// The first levels have too few towers to show much.
const FIRST: usize = 4;
/// The longest that the title waits for a level to reach its middle.
const HASTE: Duration = Duration::from_millis(400);
/// Seconds for which a level shows.
const TURN: f32 = 75.0;
/// The fight matters more than the whole map.
const ZOOM: f32 = 1.2;

pub(super) struct Demo {
    game: BotGame,
    effects: Effects,
    /// The place in the campaign of the level that comes next.
    next: usize,
    shown: f32,
    /// Ticks that are due.
    owed: f32,
    /// In tiles: the middle of the towers that stood when it was first shown. The staged battle needs none.
    focus: Option<Pos2>,
}

impl Demo {
    pub(super) fn new(library: &Library) -> Option<Self> {
        Self::staged(library).or_else(|| Self::of(FIRST, library))
    }

    fn start(level: Arc<Level>, bot: Bot, next: usize) -> Self {
        let seed = level.seed();
        Self {
            game: BotGame::new(World::new(level, seed), bot),
            effects: Effects::default(),
            next,
            shown: 0.0,
            owed: 0.0,
            focus: None,
        }
    }

    /// A pack shows its own levels instead, and a mod may lack what this needs.
    fn staged(library: &Library) -> Option<Self> {
        let document = Document::parse("stage.json", STAGE).ok().filter(|_| library.pack().is_none())?;
        let mut demo = Self::start(assets::compile(library, &document).ok()?.0, Bot::Idle, FIRST);
        for _ in 0..UNDER_WAY {
            if demo.goes_on() {
                demo.game.tick(&mut ());
            }
        }
        Some(demo)
    }

    fn of(place: usize, library: &Library) -> Option<Self> {
        let id = &library.campaign()[place.checked_rem(library.campaign().len())?];
        let level = assets::built_in(library, id)?;
        let (middle, started) = (level.waves.len() * 2 / 3, Instant::now());
        let mut demo = Self::start(level, Bot::Mixed, place + 1);
        let is_dull = |world: &World| world.waves_started() < middle || world.enemy_count() < 6;
        while is_dull(demo.game.world()) && demo.goes_on() && started.elapsed() < HASTE {
            demo.game.tick(&mut ());
        }
        let towers = demo.game.world().structures();
        let sum = towers.iter().fold(Vec2::ZERO, |sum, tower| sum + centre(tower.at).to_vec2());
        demo.focus = Some((sum / towers.len().max(1) as f32).to_pos2());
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
            if let Some(next) = Self::of(self.next, library) {
                *self = next;
            }
        }
    }

    /// The towers stand near the middle of `board`, and the map and its surroundings fill `screen`.
    pub(super) fn scene(&self, board: Rect, screen: Rect) -> Scene<'_> {
        let mut scene =
            Scene { tick_share: self.owed, effects: Some(&self.effects), ..Scene::plain(self.game.world(), screen) };
        let Some(focus) = self.focus else { return scene };
        let (mut camera, map) = (Camera::default(), &self.game.world().level().map);
        camera.zoom(ZOOM, board.center(), map, board);
        camera.pan(board.center() - camera.view(map, board).to_screen(focus), map, board);
        scene.view = camera.view(map, board);
        scene.view.rect = screen;
        scene
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_staged_battle_is_busy_for_its_whole_turn_and_the_campaign_follows() {
        let library = assets::testing::library();
        let mut demo = Demo::new(&library).unwrap();
        let mut tenths = 0;
        while demo.focus.is_none() {
            assert!(demo.game.world().enemy_count() >= 5, "after {tenths} tenths of a second");
            assert_eq!(demo.game.world().structures().len(), 10, "after {tenths} tenths of a second");
            demo.advance(0.1, &library);
            tenths += 1;
        }
        assert!(tenths as f32 >= TURN * 10.0);
        assert_eq!(demo.next, FIRST + 1);
    }
}
