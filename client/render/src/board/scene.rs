//! What a screen wants drawn.

use egui::{Pos2, Rect, Vec2};
use ninefold_content::{Attack, DamageTypeId, Distance, LaneId, Ticks, Tile, TowerAura, TowerId, Trail};
use ninefold_sim::{Seat, Serial, World};
use ninefold_ui::{Camera, View};
use serde::{Deserialize, Serialize};

use super::effects::Effects;

pub struct Scene<'a> {
    pub world: &'a World,
    pub view: View,
    /// How far into the next tick to show the world.
    pub tick_share: f32,
    pub effects: Option<&'a Effects>,
    pub overlay: Overlay,
    pub dimmed: bool,
    /// How far the board is shaken from its place, in tiles, if the options allow it.
    pub shake: Vec2,
    pub options: BoardOptions,
}

impl<'a> Scene<'a> {
    /// The whole map in a rectangle, with nothing added.
    pub fn plain(world: &'a World, rect: Rect) -> Self {
        let view = Camera::default().view(&world.level().map, rect);
        Self {
            world,
            view,
            tick_share: 0.0,
            effects: None,
            overlay: Overlay::default(),
            dimmed: false,
            shake: Vec2::ZERO,
            options: BoardOptions::default(),
        }
    }

    /// As the player has chosen to see it.
    pub fn with(self, options: BoardOptions) -> Self {
        Self { view: if options.shake { self.view.nudged(self.shake) } else { self.view }, options, ..self }
    }

    /// The world's time in seconds, for animation. It wraps now and then to keep its precision.
    pub(super) fn time(&self) -> f32 {
        ((self.world.now().raw() % 1_000_000) as f32 + self.tick_share) / Ticks::PER_SECOND as f32
    }

    /// The seconds that have been shown of something that began in the tick so many ago.
    pub(super) fn seconds(&self, ago: Ticks) -> f32 {
        ((ago - Ticks::ONE).raw() as f32 + self.tick_share) / Ticks::PER_SECOND as f32
    }
}

/// What the board may do. It is a part of the player's settings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredOptions")]
pub struct BoardOptions {
    pub shake: bool,
    pub flashes: bool,
    pub numbers: bool,
    /// The small things that move by themselves, such as leaves, birds and ripples.
    pub ambient: bool,
}

/// What is left out is on. But one who has switched shake off wants a still board, and so has no moving scenery either.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredOptions {
    shake: Option<bool>,
    flashes: Option<bool>,
    numbers: Option<bool>,
    ambient: Option<bool>,
}

impl From<StoredOptions> for BoardOptions {
    fn from(stored: StoredOptions) -> Self {
        let [shake, flashes, numbers] = [stored.shake, stored.flashes, stored.numbers].map(|it| it.unwrap_or(true));
        Self { shake, flashes, numbers, ambient: stored.ambient.unwrap_or(shake) }
    }
}

impl Default for BoardOptions {
    fn default() -> Self {
        StoredOptions::default().into()
    }
}

/// What the player's hand adds to the board.
#[derive(Clone, Default)]
pub struct Overlay {
    /// The tower being placed; the grid shows where it can go.
    pub placing: Option<TowerId>,
    pub ghosts: Vec<Ghost>,
    /// The routes that walkers would take after that work, each with whether its path is open by the next wave.
    pub new_routes: Vec<(Trail, bool)>,
    /// The point of a path that it would cut off.
    pub cut_off: Option<Tile>,
    /// Of soldiers, it is how far they may rally.
    pub ranges: Vec<(Tile, Attack)>,
    /// Each with the structures that it boosts marked.
    pub auras: Vec<(Tile, TowerAura)>,
    pub rallies: Vec<Rally>,
    /// The player whose hero is selected.
    pub hero: Option<Seat>,
    pub aim: Option<Aim>,
    /// The towers that could take the rune in hand, with its type.
    pub sockets: Vec<(Tile, DamageTypeId)>,
    /// Tiles to frame.
    pub framed: Vec<Tile>,
    /// Tiles that prompts point at.
    pub beacons: Vec<Tile>,
    pub enemy: Option<Serial>,
    /// Lanes to trace with arrows.
    pub routes: Vec<LaneId>,
    /// Seconds, running while the game is paused too.
    pub time: f32,
}

/// A tile on which something is about to be built or removed.
#[derive(Clone, Copy)]
pub struct Ghost {
    pub at: Tile,
    /// With none, what is there is removed.
    pub tower: Option<TowerId>,
    pub allowed: bool,
}

/// A flag for the soldiers of the structure on a tile.
#[derive(Clone, Copy)]
pub struct Rally {
    pub from: Tile,
    pub at: Pos2,
    pub allowed: bool,
}

/// A power or a hero's ability in hand.
#[derive(Clone)]
pub struct Aim {
    pub at: Pos2,
    pub radius: Distance,
    /// The circle within which it must be aimed, if there is one.
    pub reach: Option<(Pos2, Distance)>,
    /// With none, it protects.
    pub damage_type: Option<DamageTypeId>,
    pub allowed: bool,
    /// The structures that it would protect or hurt.
    pub touched: Vec<Tile>,
}
