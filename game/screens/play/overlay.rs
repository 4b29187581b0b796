//! What the player's hand and the coming wave put on the board.

use ninefold_content::{LaneId, Tile};
use ninefold_render::{Aim, Ghost, Overlay, Rally, point, position};
use ninefold_sim::Command;
use ninefold_ui::input::{Hand, Inspected};

use crate::gameplay::{Cursor, Match, Work, hand, hero, openings, waves};

pub(super) fn of(game: &Match) -> Overlay {
    let world = game.world();
    let mut overlay = Overlay { time: game.news().time(), routes: routes(game), ..Overlay::default() };
    add_hand(game, &mut overlay);
    add_proposal(game, &mut overlay);
    add_hero(game, &mut overlay);
    if overlay.ghosts.is_empty() && !matches!(game.hand(), Hand::Aiming(_)) {
        overlay.framed.extend(game.viewport().cursor.filter(|cursor| cursor.by_keys).map(|cursor| cursor.tile));
    }
    let asked_for = waves::prompts(world).filter_map(|prompt| prompt.at);
    overlay.beacons = asked_for.filter(|&at| world.structure(at).is_none()).collect();
    overlay.beacons.extend(game.viewer().iter().flat_map(|viewer| &viewer.advice).flat_map(|(_, tiles)| tiles));
    let next = world.next_wave().filter(|_| world.is_between_waves());
    let opening = next.into_iter().flat_map(|wave| openings::paths(wave, &world.level().map));
    overlay.beacons.extend(opening.filter_map(|path| path.points.first()));
    overlay
}

fn add_proposal(game: &Match, overlay: &mut Overlay) {
    let Some(proposal) = game.proposal() else { return };
    let tower = if let Work::Build(tower) = proposal.work { Some(tower) } else { None };
    let ghosts = proposal.verdicts.iter().map(|&(at, verdict)| Ghost { at, tower, allowed: verdict.is_ok() });
    overlay.ghosts = ghosts.collect();
    let is_open = |path| openings::later(path, game.world()).is_none();
    overlay.new_routes = proposal.routes.iter().map(|route| (route.trail.clone(), is_open(route.path))).collect();
    overlay.cut_off = proposal.cut_off;
    if !overlay.new_routes.is_empty() {
        overlay.routes.clear();
    }
}

fn add_hand(game: &Match, overlay: &mut Overlay) {
    let (world, catalog) = (game.world(), game.world().level().catalog());
    let cursor = game.viewport().cursor.map(|cursor| cursor.tile);
    game.previewed().into_iter().for_each(|(tower, at)| overlay.show_tower(tower, at, world));
    match game.hand() {
        Hand::Placing(tower) => {
            overlay.placing = Some(tower);
            cursor.into_iter().for_each(|at| overlay.show_tower(tower, at, world));
        }
        Hand::Structure(at) => {
            overlay.framed.push(at);
            let Some(structure) = world.structure(at) else { return };
            overlay.show_structure(structure, structure.tier, world);
            if let Some(&Inspected::Upgrade(tier)) = game.inspected() {
                overlay.show_structure(structure, tier, world);
            }
        }
        Hand::Terrain(at) | Hand::Site(at) => overlay.framed.push(at),
        Hand::Razing => overlay.framed = game.line().map_or(Vec::from_iter(cursor), |line| line.tiles()),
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
            changed.iter().for_each(|it| overlay.show_structure(it, it.tier, world));
        }
        Hand::Empty => {
            let hovered = cursor.and_then(|at| world.structure(at));
            hovered.into_iter().for_each(|it| overlay.show_structure(it, it.tier, world));
        }
        Hand::Rallying(at) => {
            world.structure(at).into_iter().for_each(|it| overlay.show_structure(it, it.tier, world));
            overlay.rallies.extend(game.viewport().cursor.map(|cursor| Rally::aimed(at, cursor.point, world)));
        }
        Hand::Ability => {
            let aim = game.viewport().cursor.map(|cursor| point(hero::aim(cursor.point, world)));
            overlay.aim = aim.and_then(|aim| Aim::of_ability(aim, world));
        }
        Hand::Hero(seat) => overlay.hero = Some(seat),
    }
}

/// The hero shows its way while it marches, however it was sent, and an ability that needs no aim shows its area.
fn add_hero(game: &Match, overlay: &mut Overlay) {
    let (world, seat) = (game.world(), game.world().seat());
    let Some((hero, _)) = world.hero(seat) else { return };
    if (hero.is_marching() && hero.returns_in().is_none()) || game.card() == Hand::Hero(seat) {
        overlay.hero.get_or_insert(seat);
    }
    if game.card() == Hand::Ability && overlay.aim.is_none() {
        overlay.aim = Aim::of_ability(point(hero.at()), world);
    }
}

/// The lanes of the group or the wave that is being inspected, or between waves those of the next wave.
fn routes(game: &Match) -> Vec<LaneId> {
    let world = game.world();
    let (wave, only) = match (game.inspected(), world.next_wave()) {
        (Some(&Inspected::Group(wave, place)), _) => (wave, Some(place)),
        (Some(&Inspected::Wave(wave)), _) => (wave, None),
        (_, Some(next)) if world.is_between_waves() => (next, None),
        _ => return Vec::new(),
    };
    let groups = waves::groups(wave, world).filter(|&(place, _)| only.is_none_or(|only| only == place));
    let lanes = groups.flat_map(|(_, group)| {
        let is_flying = group.is_flying(world.level().catalog());
        waves::routes(&group, wave, world.level()).into_iter().map(move |path| world.roads().lane_for(path, is_flying))
    });
    let mut routes: Vec<_> = lanes.collect();
    routes.sort();
    routes.dedup();
    routes
}
