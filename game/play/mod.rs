//! One game on screen: its world, its clock and what the player has in hand.

mod clock;
mod controls;
mod editing;
mod gear;
mod hud;
mod sights;

use std::io::Write;
use std::sync::Arc;

use clock::Clock;
use egui::{Context, Pos2, Rect};
use gear::Finds;
use ninefold_balance::Player;
use ninefold_content::{Level, PathId, PowerId, Ticks, TierId, Tile, TowerId};
use ninefold_editor::skin::{Skin, Sprites, sentence};
use ninefold_editor::{LevelFile, Playbook};
use ninefold_sim::{Command, Holding, Serial, World};

use crate::app::Change;
use crate::board::{Camera, Effects, Scene, View};

pub(crate) struct Play {
    world: World,
    /// The world as it was at first.
    start: World,
    origin: Origin,
    /// Whether the editor has changed the level, which is then newer than its file.
    is_edited: bool,
    /// What has stood on the board, for the editor.
    playbook: Playbook,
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
    remark: Option<Remark>,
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

/// Why the last command was refused, or what became of an edit.
struct Remark {
    words: String,
    is_bad: bool,
    /// For which it still shows.
    seconds: f32,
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

    pub(crate) fn new(world: World, origin: Origin) -> Self {
        Self {
            start: world.clone(),
            world,
            origin,
            is_edited: false,
            playbook: Playbook::default(),
            clock: Clock::default(),
            still: false,
            camera: Camera::default(),
            effects: Effects::default(),
            board: Rect::ZERO,
            hand: Hand::Empty,
            cursor: None,
            glance: None,
            remark: None,
            started: (0, 0.0),
            keys_lead: false,
            finds: Finds::default(),
            is_menu_open: false,
            time: 0.0,
            change: None,
        }
    }

    /// A game stopped at one tick, with the effects that would be in the air.
    pub(crate) fn still(mut player: Player, tick: Ticks, origin: Origin) -> Self {
        let mut play = Self::of_level(Arc::clone(player.world().level()), origin);
        player.run((tick - Ticks::SECOND.times(15)).raw(), u32::MAX);
        while player.world().now() < tick && player.world().outcome().is_none() {
            player.tick(&mut play.effects);
            play.effects.age(Ticks::ONE.seconds() as f32, Ticks::ONE.seconds() as f32);
        }
        Self { world: player.world().clone(), still: true, ..play }
    }

    pub(crate) fn level(&self) -> &Level {
        self.world.level()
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
        self.remark.take_if(|remark| {
            remark.seconds -= seconds;
            remark.seconds <= 0.0
        });
        let is_running = !self.clock.paused && !self.is_menu_open;
        // Effects keep up only so far: at 16× they would be gone before they were drawn.
        let pace = if is_running { f32::from(self.clock.speed).sqrt().min(2.5) } else { 0.0 };
        self.effects.age(seconds * pace, seconds);
        if is_running && self.world.outcome().is_none() {
            self.clock.advance(seconds, || {
                let wave = self.world.current_wave();
                self.world.tick(&mut self.effects);
                if self.world.current_wave() != wave {
                    self.playbook.watch(&self.world);
                }
            });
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
        self.playbook.watch(&self.world);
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
        self.remark = result.err().map(|refusal| Remark { words: sentence(refusal), is_bad: true, seconds: 2.5 });
        result.is_ok()
    }
}
