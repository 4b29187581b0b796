//! One game on screen: its world, its clock and what the player has in hand.

mod clock;
mod controls;
mod editing;
mod game;
mod gear;
mod hud;
mod saving;
mod sights;
mod standing;
mod still;
mod team;
mod watching;

use std::io::Write;
use std::sync::Arc;

use clock::Clock;
use egui::{Context, Pos2, Rect};
use game::Game;
use gear::Finds;
use ninefold_balance::{Player, TowersByWave};
use ninefold_content::{Level, PathId, PowerId, TierId, Tile, TowerId};
use ninefold_sim::{Command, Holding, Serial, World};
use ninefold_sound::Cue;
use ninefold_storage::LevelFile;
use ninefold_ui::{Skin, Sprites, sentence};
use standing::Standing;

use crate::app::Change;
use crate::archive::Autosave;
use crate::board::{Camera, Effects, Scene, View};
use crate::profile::Settings;

pub(crate) struct Play {
    game: Game,
    /// Absent for a picture and a playtest, which leave no file by themselves.
    autosave: Option<Autosave>,
    origin: Origin,
    /// Whether the editor has changed the level, which is then newer than its file.
    is_edited: bool,
    /// A stored game holds the content that it was played with, and does not follow a mod.
    has_own_content: bool,
    /// What has stood on the board, for the editor.
    towers_by_wave: TowersByWave,
    clock: Clock,
    /// For a picture: whoever plays it. Nothing moves by itself.
    still: Option<Box<Player>>,
    settings: Settings,
    /// The settings or the guide are open over it.
    is_covered: bool,
    standing: Standing,
    shows_figures: bool,
    camera: Camera,
    effects: Effects,
    /// The part of the screen that the panels leave free.
    board: Rect,
    hand: Hand,
    cursor: Option<Cursor>,
    /// What the pointer is on in the HUD, for the board to show too.
    glance: Option<Glance>,
    remark: Option<Remark>,
    /// The waves that had started when last seen, and `time` then. The latest is announced for a while.
    started: (usize, f32),
    /// A key has been pressed since the pointer moved, so what the pointer rests on does not take the card.
    keys_lead: bool,
    finds: Finds,
    dialog: Option<Dialog>,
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

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Menu,
    Rewind,
}

/// Why the last command was refused, or what became of an edit.
struct Remark {
    words: String,
    is_bad: bool,
    /// For which it still shows.
    seconds: f32,
}

impl Remark {
    /// Of something that the player did not just try, and so needs longer to read.
    fn news(words: impl Into<String>, is_bad: bool) -> Option<Self> {
        Some(Self { words: words.into(), is_bad, seconds: 6.0 })
    }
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
    pub(crate) fn of_level(level: Arc<Level>, origin: Origin) -> Self {
        let seed = level.seed();
        Self::new(World::new(level, seed), origin)
    }

    pub(crate) fn new(mut world: World, origin: Origin) -> Self {
        world.record();
        Self::of(Game::Own(Box::new(world)), origin)
    }

    fn of(game: Game, origin: Origin) -> Self {
        Self {
            // What it has already is no news.
            started: (game.waves_started(), f32::MIN),
            finds: Finds::knowing(game.satchel()),
            game,
            autosave: None,
            origin,
            is_edited: false,
            has_own_content: false,
            towers_by_wave: TowersByWave::default(),
            clock: Clock::default(),
            still: None,
            settings: Settings::default(),
            is_covered: false,
            standing: Standing::default(),
            shows_figures: false,
            camera: Camera::default(),
            effects: Effects::default(),
            board: Rect::ZERO,
            hand: Hand::Empty,
            cursor: None,
            glance: None,
            remark: None,
            keys_lead: false,
            dialog: None,
            time: 0.0,
            change: None,
        }
    }

    pub(crate) fn level(&self) -> &Arc<Level> {
        self.game.level()
    }

    /// Call it in every frame, before the game moves.
    pub(crate) fn surround(&mut self, settings: &Settings, is_covered: bool) {
        (self.settings, self.is_covered) = (settings.clone(), is_covered);
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        if self.still.is_some() {
            return;
        }
        self.time += seconds;
        if self.started.0 != self.game.waves_started() {
            self.started = (self.game.waves_started(), self.time);
            self.save_by_itself();
        }
        self.watch_autosave();
        self.finds.notice(self.game.satchel(), self.time);
        self.remark.take_if(|remark| {
            remark.seconds -= seconds;
            remark.seconds <= 0.0
        });
        // A dialog stops only one's own game.
        let is_running =
            !self.clock.paused && ((self.dialog.is_none() && !self.is_covered) || self.game.team().is_some());
        // Effects keep up only so far: at 16× they would be gone before they were drawn.
        let pace = if is_running { f32::from(self.clock.speed).sqrt().min(2.5) } else { 0.0 };
        self.effects.age(seconds * pace, seconds);
        let (seconds, had_ended) = (if is_running { seconds } else { 0.0 }, self.game.outcome().is_some());
        match &mut self.game {
            Game::Own(world) if !had_ended => self.clock.advance(seconds, || {
                let wave = world.current_wave();
                world.tick(&mut self.effects);
                if world.current_wave() != wave {
                    self.towers_by_wave.record(world);
                }
            }),
            Game::Own(_) => {}
            Game::Replay(viewer) => viewer.advance(seconds, &mut self.clock, &mut self.effects),
            Game::Shared(_) => self.advance_together(),
        }
        if !had_ended && self.game.outcome().is_some() && !self.game.is_replay() {
            self.dialog = None;
            self.save_by_itself();
            // A game started from a desktop has no output, and needs none.
            #[cfg(not(target_arch = "wasm32"))]
            let _ = writeln!(std::io::stdout(), "{}", crate::cli::summary(&self.game));
        }
        self.light_stars();
    }

    pub(crate) fn ui(&mut self, ctx: &Context, sprites: &Sprites) -> Option<Change> {
        let level = Arc::clone(self.game.level());
        let has_gone = match self.hand {
            // What a guest has built is not there until the host has said so.
            Hand::Structure(at) => {
                self.game.structure(at).is_none() && self.game.team().is_none_or(|team| team.session.unanswered() == 0)
            }
            Hand::Enemy(serial) => self.game.enemy(serial).is_none(),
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
        self.tell_the_team();
        self.towers_by_wave.record(&self.game);
        self.change.take()
    }

    fn view(&self) -> View {
        self.camera.view(&self.level().map, self.board)
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let shake =
            if self.settings.show.shake && self.still.is_none() { self.effects.shake() } else { egui::Vec2::ZERO };
        let (view, tick_share) = (
            self.view().nudged(shake),
            self.game.team().map_or(self.clock.tick_share(), |team| team.session.tick_share()),
        );
        Scene {
            world: &self.game,
            view,
            tick_share,
            effects: Some(&self.effects),
            overlay: self.overlay(),
            dimmed: false,
            comforts: self.settings.show,
        }
    }

    /// Gives a command, and says why if it is refused. Returns whether it was taken.
    fn command(&mut self, command: Command) -> bool {
        let refusal = self.game.check(&command).err().map(sentence);
        self.remark = refusal.map(|words| Remark { words, is_bad: true, seconds: 2.5 });
        self.attempt(command)
    }

    /// The same, where the cursor shows a refusal already.
    fn attempt(&mut self, command: Command) -> bool {
        let is_taken = match &mut self.game {
            Game::Own(world) => world.apply(command, &mut self.effects).is_ok(),
            Game::Shared(team) => team.command(command),
            Game::Replay(_) => {
                self.remark = Remark::news(watching::ONLY_WATCHING, false);
                false
            }
        };
        if !is_taken {
            self.effects.cues.add(Cue::Refused);
        }
        is_taken
    }
}
