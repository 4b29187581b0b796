//! What the player's hand and the coming wave put on the board.

use ninefold_content::{PathId, TierId, Tile};
use ninefold_render::{Aim, Ghost, Overlay, position};
use ninefold_sim::Command;
use ninefold_ui::input::{Hand, Inspected};

use crate::gameplay::{Cursor, Match, hand, waves};

pub(super) fn of(game: &Match) -> Overlay {
    let world = game.world();
    let mut overlay = Overlay { time: game.news().time(), routes: routes(game), ..Overlay::default() };
    add_hand(game, &mut overlay);
    overlay.ranges.retain(|(_, attack)| !attack.mechanism.is_passive());
    if overlay.placing.is_none() && overlay.aim.is_none() {
        overlay.framed.extend(game.viewport().cursor.filter(|cursor| cursor.by_keys).map(|cursor| cursor.tile));
    }
    let asked_for = waves::prompts(world).filter_map(|prompt| prompt.at);
    overlay.beacons = asked_for.filter(|&at| world.structure(at).is_none()).collect();
    overlay.beacons.extend(game.viewer().iter().flat_map(|viewer| &viewer.advice).flat_map(|(_, tiles)| tiles));
    overlay
}

fn add_hand(game: &Match, overlay: &mut Overlay) {
    let (world, catalog) = (game.world(), game.world().level().catalog());
    let cursor = game.viewport().cursor.map(|cursor| cursor.tile);
    match game.hand() {
        Hand::Placing(tower) => {
            overlay.placing = Some(tower);
            overlay.ghost = cursor.map(|at| Ghost { at, allowed: world.check(&Command::Build { tower, at }).is_ok() });
            overlay.ranges.extend(cursor.zip(catalog.towers[tower].tier(TierId::FIRST).and_then(|tier| tier.attack)));
        }
        Hand::Structure(at) => {
            overlay.framed.push(at);
            let Some(structure) = world.structure(at) else { return };
            overlay.ranges.extend(structure.attack().map(|attack| (at, attack)));
            if let Some(&Inspected::Upgrade(tier)) = game.inspected() {
                overlay.ranges.extend(structure.attack_at(tier, catalog).map(|attack| (at, attack)));
            }
        }
        Hand::Enemy(serial) => overlay.enemy = Some(serial),
        Hand::Aiming(power) => {
            overlay.aim = game.viewport().cursor.map(|Cursor { point, .. }| Aim {
                at: point,
                radius: catalog.powers[power].radius,
                reach: None,
                damage_type: world.power(power).and_then(|power| power.damage_type),
                allowed: world.check(&Command::Use { power, at: position(point) }).is_ok(),
                touched: hand::touched(power, point, world),
            });
        }
        Hand::Holding(rune) => {
            let fits = |&at: &Tile| world.check(&Command::SetRune { rune, at }).is_ok();
            let sockets = world.structures().iter().map(|structure| structure.at).filter(fits);
            overlay.sockets = sockets.filter_map(|at| Some((at, rune.damage_type?))).collect();
            let changed = cursor.and_then(|at| hand::with_rune(rune, at, world));
            overlay.ranges.extend(changed.and_then(|it| Some((it.at, it.attack_at(it.tier, catalog)?))));
        }
        Hand::Empty => {
            let hovered = cursor.and_then(|at| world.structure(at));
            overlay.ranges.extend(hovered.and_then(|it| Some((it.at, it.attack()?))));
        }
    }
}

/// The paths of the group or the wave that is being inspected, or between waves those of the next wave.
fn routes(game: &Match) -> Vec<PathId> {
    let world = game.world();
    let (wave, only) = match (game.inspected(), world.next_wave()) {
        (Some(&Inspected::Group(wave, place)), _) => (wave, Some(place)),
        (Some(&Inspected::Wave(wave)), _) => (wave, None),
        (_, Some(next)) if world.is_between_waves() => (next, None),
        _ => return Vec::new(),
    };
    let groups = waves::groups(wave, world).filter(|&(place, _)| only.is_none_or(|only| only == place));
    let mut routes: Vec<_> = groups.flat_map(|(_, group)| waves::routes(&group, world.level())).collect();
    routes.sort();
    routes.dedup();
    routes
}
