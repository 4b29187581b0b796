//! What the player's hand and the coming wave put on the board.

use ninefold_content::{Attack, DamageTypeId, Group, Level, PathId, Prompt, Route, TierId, Tile, TowerId, WaveNumber};
use ninefold_sim::{Command, World};

use super::gear::position;
use super::{Cursor, Glance, Hand, Play};
use crate::board::{Ghost, Overlay};

/// The paths that a group's enemies take.
pub(super) fn routes(group: &Group, level: &Level) -> Vec<PathId> {
    match group.route {
        Route::One(path) => vec![path],
        Route::All => level.map.paths.ids().take(group.count as usize).collect(),
    }
}

/// The groups of a wave that bring anyone, each with its place in the wave. A HUD has room for far fewer than a file
/// may hold.
pub(super) fn coming(world: &World, wave: WaveNumber) -> impl Iterator<Item = (usize, Group)> {
    world.level().groups(wave, world.seed()).enumerate().filter(|(_, group)| group.count > 0).take(200)
}

/// How much of a wave is immune to a tower.
#[derive(Clone, Copy)]
pub(super) struct Futility {
    pub(super) wave: WaveNumber,
    pub(super) damage_type: DamageTypeId,
    pub(super) is_total: bool,
}

impl Play {
    fn attack(&self, tower: TowerId, tier: TierId) -> Option<Attack> {
        self.level().catalog().towers[tower].tier(tier)?.attack
    }

    /// Whether the game still waits for its first call, whichever wave it opens with.
    pub(super) fn is_waiting(&self) -> bool {
        self.game.is_waiting()
    }

    pub(super) fn is_fighting(&self) -> bool {
        self.game.enemy_count() > 0 || !(self.is_waiting() || self.game.countdown().is_some())
    }

    /// The next wave, or the last while it runs.
    pub(super) fn wave_ahead(&self) -> WaveNumber {
        self.game.next_wave().unwrap_or(WaveNumber::from_index(self.game.waves_started().saturating_sub(1)))
    }

    /// Whether anyone in a wave is immune to a type.
    pub(super) fn futility_in(&self, wave: WaveNumber, damage_type: DamageTypeId) -> Option<Futility> {
        let catalog = self.level().catalog();
        let immune = coming(&self.game, wave).map(|(_, it)| it.spec.all_immunities(catalog).contains(damage_type));
        let (any, is_total) = immune.fold((false, true), |(any, all), immune| (any || immune, all && immune));
        any.then_some(Futility { wave, damage_type, is_total })
    }

    pub(super) fn futility(&self, tower: TowerId) -> Option<Futility> {
        self.futility_in(self.wave_ahead(), self.attack(tower, TierId::FIRST)?.damage_type)
    }

    pub(super) fn overlay(&self) -> Overlay {
        let (world, level) = (&self.game, self.level());
        let cursor = self.cursor.map(|cursor| cursor.tile);
        let mut overlay = Overlay { time: self.time, ..Overlay::default() };
        let mut ranges = Vec::new();
        let hovered = cursor.and_then(|at| world.structure(at));
        match self.hand {
            Hand::Placing(tower) => {
                overlay.placing = Some(tower);
                overlay.ghost =
                    cursor.map(|at| Ghost { at, allowed: world.check(&Command::Build { tower, at }).is_ok() });
                ranges.extend(cursor.zip(self.attack(tower, TierId::FIRST)));
            }
            Hand::Structure(at) => {
                overlay.framed.push(at);
                if let Some(structure) = world.structure(at) {
                    ranges.extend(structure.attack().map(|attack| (at, attack)));
                    if let Some(Glance::Upgrade(tier)) = self.glance {
                        ranges.extend(structure.attack_at(tier, level.catalog()).map(|attack| (at, attack)));
                    }
                }
            }
            Hand::Enemy(serial) => overlay.enemy = Some(serial),
            Hand::Aiming(power) => {
                if let Some(Cursor { point, .. }) = self.cursor {
                    let allowed = world.check(&Command::Use { power, at: position(point) }).is_ok();
                    let damage_type = world.power(power).and_then(|power| power.damage_type);
                    let radius = level.catalog().powers[power].radius;
                    overlay.aim_at(point, radius, damage_type, allowed, self.touched(power, point));
                }
            }
            Hand::Holding(rune) => {
                let fits = |&at: &Tile| world.check(&Command::SetRune { rune, at }).is_ok();
                let sockets = world.structures().iter().map(|structure| structure.at).filter(fits);
                overlay.sockets = sockets.filter_map(|at| Some((at, rune.damage_type?))).collect();
                ranges
                    .extend(self.with_rune(rune).and_then(|it| Some((it.at, it.attack_at(it.tier, level.catalog())?))));
            }
            Hand::Empty => ranges.extend(hovered.and_then(|it| Some((it.at, it.attack()?)))),
        }
        overlay.ranges = ranges.into_iter().filter(|(_, attack)| !attack.mechanism.is_passive()).collect();
        if overlay.placing.is_none() && overlay.aim.is_none() {
            overlay.framed.extend(self.cursor.filter(|cursor| cursor.by_keys).map(|cursor| cursor.tile));
        }
        overlay.beacons =
            self.prompts().filter_map(|prompt| prompt.at).filter(|&at| world.structure(at).is_none()).collect();
        overlay.routes = match (&self.glance, world.next_wave()) {
            (Some(Glance::Routes(routes)), _) => routes.clone(),
            (_, Some(next)) if self.is_waiting() || world.countdown().is_some() => {
                coming(world, next).flat_map(|(_, group)| routes(&group, level)).collect()
            }
            _ => Vec::new(),
        };
        overlay.routes.sort();
        overlay.routes.dedup();
        overlay
    }

    pub(super) fn prompts(&self) -> impl Iterator<Item = &Prompt> {
        let next = self.game.next_wave().filter(|_| self.game.outcome().is_none());
        self.level().prompts.iter().filter(move |prompt| Some(prompt.wave) == next)
    }
}
