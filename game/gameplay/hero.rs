//! The player's own hero: what it can be told, and where an order is aimed.

use egui::Pos2;
use ninefold_content::{HeroAbility, HeroChoice, HeroId, Tile};
use ninefold_render::{point, position};
use ninefold_sim::{Command, Position, World};

/// In tiles, the best first. Two clear any built-in blast from its middle.
const DODGES: [f32; 3] = [2.0, 3.0, 1.0];

pub(crate) fn id(world: &World) -> Option<HeroId> {
    world.hero(world.seat()).map(|(_, career)| career.hero)
}

pub(super) fn tile(world: &World) -> Option<Tile> {
    world.hero(world.seat()).map(|(hero, _)| hero.at().tile())
}

pub(crate) fn ability(world: &World) -> Option<&HeroAbility> {
    Some(&world.level().catalog().heroes[id(world)?].ability)
}

/// Whether the level leaves it to the player which hero to take.
pub(crate) fn is_free_choice(world: &World) -> bool {
    world.level().hero == Some(HeroChoice::Free)
}

/// Whether the player may still take another.
pub(crate) fn is_open(world: &World) -> bool {
    id(world).is_some_and(|hero| world.check(&Command::ChooseHero(hero)).is_ok())
}

/// Where the ability lands: at the cursor, or as near to it as it reaches.
pub(crate) fn aim(cursor: Pos2, world: &World) -> Position {
    let reach = world.hero(world.seat()).zip(ability(world));
    reach.map_or(position(cursor), |((hero, _), it)| hero.at().towards(position(cursor), it.strike.attack.range))
}

/// A few steps one way, to ground that the hero can stand on.
pub(super) fn dodge(x: i32, y: i32, world: &World) -> Option<Command> {
    let from = point(world.hero(world.seat())?.0.at());
    let step = |tiles| Command::MoveHero { to: position(from + egui::vec2(x as f32, y as f32) * tiles) };
    DODGES.into_iter().map(step).find(|step| world.check(step).is_ok()).or(Some(step(1.0)))
}
