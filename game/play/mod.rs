//! One game on screen: its world, its clock and what the player has in hand.

mod clock;
mod controls;
mod gear;
mod hud;
mod sights;

use std::io::Write;
use std::sync::Arc;

use clock::Clock;
use egui::{Context, Pos2, Rect};
use gear::Finds;
use ninefold_content::{Level, Library, PathId, PowerId, Ticks, TierId, Tile, TowerId};
use ninefold_editor::LevelFile;
use ninefold_editor::skin::{Skin, Sprites, sentence};
use ninefold_sim::{Command, Holding, Playthrough, Serial, World};

use crate::app::{Change, Opening};
use crate::assets;
use crate::board::{Camera, Effects, Scene, View};

pub(crate) struct Play {
    world: World,
    origin: Origin,
    clock: Clock,
    /// For a picture: nothing moves.
    still: bool,
    camera: Camera,
    effects: Effects,
    /// The part of the screen that the panels leave free.
    board: Rect,
    hand: Hand,
    cursor: Option<Cursor>,
    /// What the pointer is on in the HUD, for the board to show too.
    glance: Option<Glance>,
    /// Why the last command was refused, with the seconds for which to go on saying so.
    complaint: Option<(String, f32)>,
    /// The waves that had started when last seen, and `time` then. The latest is announced for a while.
    started: (usize, f32),
    /// A key has been pressed since the pointer moved, so what the pointer rests on does not take the card.
    keys_lead: bool,
    finds: Finds,
    is_menu_open: bool,
    /// Real seconds since the game was opened.
    time: f32,
    change: Option<Change>,
}

#[derive(Clone)]
pub(crate) enum Origin {
    File(LevelFile),
    /// The editor is just below.
    Playtest,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Hand {
    #[default]
    Empty,
    Placing(TowerId),
    Structure(Tile),
    Enemy(Serial),
    Aiming(PowerId),
    Holding(Holding),
}

#[derive(Clone, Copy)]
struct Cursor {
    tile: Tile,
    /// Where on the board exactly, for aiming.
    point: Pos2,
    /// The arrow keys put it there, so it stays until the pointer moves.
    by_keys: bool,
}

#[derive(Clone)]
enum Glance {
    Upgrade(TierId),
    Routes(Vec<PathId>),
    /// A power or an item, whose card then shows as if it were in hand.
    Gear(Hand),
}

impl Play {
    pub(crate) fn new(level: Arc<Level>, origin: Origin) -> Self {
        let seed = level.seed();
        Self {
            world: World::new(level, seed),
            origin,
            clock: Clock::default(),
            still: false,
            camera: Camera::default(),
            effects: Effects::default(),
            board: Rect::ZERO,
            hand: Hand::Empty,
            cursor: None,
            glance: None,
            complaint: None,
            started: (0, 0.0),
            keys_lead: false,
            finds: Finds::default(),
            is_menu_open: false,
            time: 0.0,
            change: None,
        }
    }

    /// A game stopped at one tick, with the effects that would be in the air.
    pub(crate) fn still(mut playthrough: Playthrough, tick: Ticks, origin: Origin) -> Self {
        let mut play = Self::new(Arc::clone(playthrough.world().level()), origin);
        playthrough.run((tick - Ticks::SECOND.times(15)).raw());
        while playthrough.world().now() < tick && playthrough.world().outcome().is_none() {
            playthrough.tick(&mut play.effects);
            play.effects.age(Ticks::ONE.seconds() as f32, Ticks::ONE.seconds() as f32);
        }
        Self { world: playthrough.world().clone(), still: true, ..play }
    }

    pub(crate) fn level(&self) -> &Level {
        self.world.level()
    }

    /// The level's file as it is now, since the editor may have saved over it.
    fn file(&self) -> Option<LevelFile> {
        let Origin::File(file) = &self.origin else { return None };
        Some(file.path.as_deref().and_then(|path| LevelFile::open(path).ok()).unwrap_or_else(|| file.clone()))
    }

    /// Learns where the editor has left this level, which for a built-in one is a new file.
    pub(crate) fn follow_file(&mut self, path: &std::path::Path) {
        let Origin::File(file) = &mut self.origin else { return };
        file.path = Some(path.to_owned());
        if LevelFile::open(path).is_ok_and(|saved| saved.document.to_text() != file.document.to_text()) {
            self.complaint =
                Some(("This game goes on as it was. Restart it from the menu to play your changes.".into(), 6.0));
        }
    }

    pub(crate) fn restart(&mut self, library: &Library) {
        let (mut level, mut complaint) = (Arc::clone(self.world.level()), None);
        if let Some(file) = self.file() {
            match assets::compile(library, &file.document) {
                Ok((compiled, _)) => (level, self.origin) = (compiled, Origin::File(file)),
                Err(_) => complaint = Some(("The file now has errors, so this is the level as it was".into(), 6.0)),
            }
        }
        *self = Self { complaint, ..Self::new(level, self.origin.clone()) };
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        if self.still {
            return;
        }
        self.time += seconds;
        if self.started.0 != self.world.waves_started() {
            self.started = (self.world.waves_started(), self.time);
        }
        self.finds.notice(self.world.satchel(), self.time);
        self.complaint.take_if(|(_, left)| {
            *left -= seconds;
            *left <= 0.0
        });
        let is_running = !self.clock.paused && !self.is_menu_open;
        // Effects keep up only so far: at 16× they would be gone before they were drawn.
        let pace = if is_running { f32::from(self.clock.speed).sqrt().min(2.5) } else { 0.0 };
        self.effects.age(seconds * pace, seconds);
        if is_running && self.world.outcome().is_none() {
            self.clock.advance(seconds, || self.world.tick(&mut self.effects));
            if self.world.outcome().is_some() {
                // A game started from a desktop has no output, and needs none.
                let _ = writeln!(std::io::stdout(), "{}", crate::cli::summary(&self.world));
            }
        }
    }

    pub(crate) fn ui(&mut self, ctx: &Context, sprites: &Sprites) -> Option<Change> {
        let level = Arc::clone(self.world.level());
        let has_gone = match self.hand {
            Hand::Structure(at) => self.world.structure(at).is_none(),
            Hand::Enemy(serial) => self.world.enemy(serial).is_none(),
            Hand::Aiming(power) => !self.has_power(power),
            Hand::Holding(holding) => self.held(holding) == 0,
            Hand::Empty | Hand::Placing(_) => false,
        };
        if has_gone {
            self.hand = Hand::Empty;
        }
        self.read_keys(ctx);
        self.hud_ui(ctx, Skin { sprites, catalog: level.catalog() });
        self.read_pointer(ctx);
        self.change.take()
    }

    fn view(&self) -> View {
        self.camera.view(&self.level().map, self.board)
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let (view, tick_share) = (self.view(), self.clock.tick_share());
        Scene {
            world: &self.world,
            view,
            tick_share,
            effects: Some(&self.effects),
            overlay: self.overlay(),
            dimmed: false,
        }
    }

    /// Gives a command, and says why if it is refused. Returns whether it was carried out.
    fn command(&mut self, command: Command) -> bool {
        let result = self.world.apply(command, &mut self.effects);
        self.complaint = result.err().map(|refusal| (sentence(refusal), 2.5));
        result.is_ok()
    }

    /// Opens the editor on this level, or from a playtest returns to it. The game waits, paused.
    fn edit(&mut self) {
        self.clock.paused = !self.is_waiting();
        self.is_menu_open = false;
        let wave = self.world.waves_started().saturating_sub(1);
        self.change = Some(self.file().map_or(Change::Back, |file| Change::Edit(Opening::Level(file), wave)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn restarting_a_built_in_level_plays_the_copy_that_the_editor_saved_unless_that_is_broken() {
        let (library, folder) = (assets::library(None).unwrap(), tempfile::tempdir().unwrap());
        let file = assets::find_level(&library, "cold_snap".as_ref()).unwrap();
        let mut play = Play::new(assets::compile(&library, &file.document).unwrap().0, Origin::File(file));
        let copy = folder.path().join("copy.json");
        for (enemy, lives) in [("normie", 7), ("nobody", 8)] {
            std::fs::write(
                &copy,
                format!(r#"{{ "lives": {lives}, "waves": [{{ "groups": [{{ "enemy": "{enemy}" }}] }}] }}"#),
            )
            .unwrap();
            play.follow_file(&copy);
            play.restart(&library);
            assert_eq!((play.world.lives(), play.complaint.is_some()), (7, enemy == "nobody"));
        }
    }
}
