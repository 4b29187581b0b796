//! What the thing in the player's hand can do: which command an intent stands for, and what that would touch.

use egui::{Pos2, Vec2};
use ninefold_content::{Catalog, Effect, Ground, Placement, PowerId, Targeting, Terrain, Tile, TowerId, Victims};
use ninefold_render::{Scene, enemy_at, fighter_at, position, tile};
use ninefold_sim::{Command, Holding, Position, Refusal, Rune, Structure, World};
use ninefold_ui::input::Hand;

use super::hero;

/// What a click on the board does.
pub(super) enum Use {
    /// With what is in hand once the command is taken.
    Command { command: Command, then: Hand },
    /// Whatever is drawn there, if anything.
    Select,
}

pub(super) fn use_at(hand: Hand, point: Pos2, keep_in_hand: bool, world: &World) -> Use {
    let at = tile(point);
    let unless_kept = |then| if keep_in_hand { hand } else { then };
    match (hand, world.structure(at)) {
        (Hand::Placing(tower), _) if must_clear(tower, at, world) => {
            Use::Command { command: Command::Clear { at }, then: hand }
        }
        (Hand::Placing(tower), _) if has_room(tower, at, world) => {
            Use::Command { command: Command::Build { tower, at }, then: unless_kept(Hand::Structure(at)) }
        }
        (Hand::Aiming(power), _) => {
            Use::Command { command: Command::Use { power, at: position(point) }, then: unless_kept(Hand::Empty) }
        }
        (Hand::Holding(rune), Some(_)) if rune.damage_type.is_some() => {
            Use::Command { command: Command::SetRune { rune, at }, then: Hand::Structure(at) }
        }
        (Hand::Hero(seat), _) if seat == world.seat() => {
            Use::Command { command: Command::MoveHero { to: position(point) }, then: unless_kept(Hand::Empty) }
        }
        (Hand::Ability, _) => {
            Use::Command { command: Command::UseAbility { at: hero::aim(point, world) }, then: Hand::Empty }
        }
        (Hand::Rallying(at), _) => {
            Use::Command { command: Command::Rally { at, to: position(point) }, then: unless_kept(Hand::Structure(at)) }
        }
        _ => Use::Select,
    }
}

fn placement(tower: TowerId, world: &World) -> Placement {
    world.level().catalog().towers[tower].placement
}

pub(super) fn draws_lines(hand: Hand, world: &World) -> bool {
    hand == Hand::Razing || matches!(hand, Hand::Placing(tower) if placement(tower, world) == Placement::Wall)
}

/// Whether no structure is in a tower's way. A wall is in the way only of what cannot stand on it.
pub(super) fn has_room(tower: TowerId, at: Tile, world: &World) -> bool {
    world.structure(at).is_none_or(|structure| structure.is_wall && placement(tower, world) == Placement::Field)
}

/// Whether a tile has an obstacle without which a tower could stand there.
pub(super) fn must_clear(tower: TowerId, at: Tile, world: &World) -> bool {
    let is_free_beneath =
        !placement(tower, world).is_on_road() && world.level().map.plain_cell(at).ground == Ground::Free;
    is_free_beneath && terrain(at, world).is_some_and(|terrain| terrain.clear.is_some())
}

/// A tile's terrain, unless a road bridges it or cuts through it.
pub(crate) fn terrain(at: Tile, world: &World) -> Option<&Terrain> {
    world.terrain(at).filter(|terrain| terrain.walk || world.ground(at) != Some(Ground::Road))
}

/// The terrain that a tower would stand on, if the ground there takes it.
pub(crate) fn footing(tower: TowerId, at: Tile, world: &World) -> Option<&Terrain> {
    world.terrain(at).filter(|_| world.cell(at).is_some_and(|cell| cell.takes(placement(tower, world))))
}

/// What is drawn at a point. The keys' cursor stands on a whole tile, so for it a structure comes before a hero.
pub(super) fn selection_at(point: Pos2, by_keys: bool, scene: &Scene<'_>) -> Hand {
    let structure = scene.world.structure(tile(point)).map(|structure| Hand::Structure(structure.at));
    let fighter = fighter_at(scene, point).and_then(|id| scene.world.fighters().find(|fighter| fighter.id() == id));
    let hero = fighter.and_then(|fighter| fighter.career()).map(|career| Hand::Hero(career.seat));
    let barracks = fighter.and_then(|fighter| fighter.structure()).map(|structure| Hand::Structure(structure.at));
    let first = if by_keys { structure.or(hero) } else { hero.or(structure) };
    let ground = terrain(tile(point), scene.world).map(|_| Hand::Terrain(tile(point)));
    let enemy = || enemy_at(scene, point).map(Hand::Enemy);
    first.or(barracks).or_else(enemy).or(tower_reaching(point, scene.world)).or(ground).unwrap_or_default()
}

/// The tower on the tile below, if the point is on its top. The middle of the tile above stays that tile's own.
fn tower_reaching(point: Pos2, world: &World) -> Option<Hand> {
    const TOP: Vec2 = Vec2::splat(0.35);
    let tower = world.structure(tile(point + Vec2::Y * TOP.y))?;
    let is_upright = placement(tower.tower, world) == Placement::Field;
    (is_upright && (point.x - tower.at.x as f32).abs() < TOP.x).then_some(Hand::Structure(tower.at))
}

/// The structure that is selected, or whose flag is in hand.
pub(super) fn structure(hand: Hand, world: &World) -> Option<&Structure> {
    if let Hand::Structure(at) | Hand::Rallying(at) = hand { world.structure(at) } else { None }
}

/// Whether it can be told whom to aim at.
pub(crate) fn aims(structure: &Structure, catalog: &Catalog) -> bool {
    structure.stats(catalog).squad.is_none() && structure.attack().is_some_and(|attack| attack.mechanism.aims())
}

/// An order that leaves a structure's soldiers where they are. If it is refused, so is any other.
fn rally_in_place(structure: &Structure) -> Command {
    Command::Rally { at: structure.at, to: structure.rally.unwrap_or(Position::of(structure.at)) }
}

/// Why a structure's flag cannot be picked up at all.
pub(crate) fn rally_refusal(structure: &Structure, world: &World) -> Option<Refusal> {
    let refusal = world.check(&rally_in_place(structure)).err();
    refusal.filter(|refusal| !matches!(refusal, Refusal::OutOfReach | Refusal::RallyOffRoad))
}

/// So many places on in the shop.
pub(super) fn next_tower(hand: Hand, by: isize, world: &World) -> Option<Hand> {
    let mut towers = world.level().towers.clone();
    towers.sort_by_key(|&tower| placement(tower, world) == Placement::Wall);
    let held = towers.iter().position(|&tower| hand == Hand::Placing(tower));
    let place = held.map_or(by.min(0), |place| place as isize + by).checked_rem_euclid(towers.len() as isize)?;
    Some(Hand::Placing(towers[place as usize]))
}

pub(super) fn upgrade(hand: Hand, choice: usize, world: &World) -> Option<Command> {
    match hand {
        Hand::Structure(at) => {
            let structure = world.structure(at)?;
            let mut upgrades = world.level().catalog().towers[structure.tower].upgrades(structure.tier);
            // With no such upgrade, the world's refusal says so.
            Some(Command::Upgrade { at, to: upgrades.nth(choice).unwrap_or(structure.tier) })
        }
        Hand::Holding(holding) if choice == 0 => Some(Command::Forge(holding)),
        _ => None,
    }
}

pub(super) fn next_target(hand: Hand, world: &World) -> Option<Command> {
    match hand {
        Hand::Structure(at) => {
            let (now, modes) = (world.structure(at)?.targeting, Targeting::NAMES.iter().map(|&(_, mode)| mode));
            Some(Command::Retarget { at, targeting: modes.cycle().skip_while(|&mode| mode != now).nth(1)? })
        }
        Hand::Aiming(power) => {
            let (now, types) = (world.power(power)?.damage_type, &world.level().catalog().damage_types);
            let damage_type = types.ids().skip_while(|&id| Some(id) != now).nth(1).or(types.ids().next())?;
            Some(Command::Attune { power, damage_type })
        }
        _ => None,
    }
}

pub(super) fn sell(hand: Hand, world: &World) -> Option<Command> {
    match hand {
        Hand::Structure(at) => world.structure(at).map(|_| Command::Sell { at }),
        Hand::Holding(holding) => Some(Command::SellItem(holding)),
        Hand::Terrain(at) => Some(Command::Clear { at }),
        _ => None,
    }
}

/// The item that has just been `found`, and from there each of the others in turn.
pub(super) fn next_item(hand: Hand, found: Option<Holding>, world: &World) -> Option<Hand> {
    let all = || world.satchel().map(|(holding, _)| holding);
    let next = match hand {
        Hand::Holding(held) => all().find(|&holding| holding > held),
        _ => found,
    };
    next.or(all().next()).map(Hand::Holding)
}

/// Whether the world still has it.
pub(super) fn exists(hand: Hand, world: &World) -> bool {
    match hand {
        Hand::Structure(at) => world.structure(at).is_some(),
        Hand::Enemy(serial) => world.enemy(serial).is_some(),
        Hand::Aiming(power) => has_power(power, world),
        Hand::Holding(holding) => count(holding, world) > 0,
        Hand::Hero(seat) => world.hero(seat).is_some(),
        Hand::Ability => hero::id(world).is_some(),
        Hand::Rallying(at) => world.structure(at).is_some_and(|structure| structure.rally.is_some()),
        Hand::Terrain(at) => terrain(at, world).is_some() && world.structure(at).is_none(),
        Hand::Site(at) => world.structure(at).is_none(),
        Hand::Empty | Hand::Placing(_) | Hand::Razing => true,
    }
}

/// Of the powers that the level allows, one that runs on charges is the player's only while it has some.
pub(crate) fn has_power(id: PowerId, world: &World) -> bool {
    let recharges = world.level().catalog().powers.get(id).is_some_and(|power| power.recharge.is_some());
    world.level().powers.contains(&id) && (recharges || world.power(id).is_some_and(|power| power.charges > 0))
}

/// How many of an item the player has.
pub(crate) fn count(holding: Holding, world: &World) -> u64 {
    world.satchel().find(|&(other, _)| other == holding).map_or(0, |(_, count)| count)
}

/// The tower on a tile as a rune would leave it, if it can take that rune.
pub(crate) fn with_rune(rune: Holding, at: Tile, world: &World) -> Option<Structure> {
    world.check(&Command::SetRune { rune, at }).ok()?;
    let mut structure = world.structure(at)?.clone();
    structure.rune = Rune::of(rune, world.level().catalog());
    Some(structure)
}

/// The structures that a power aimed at a point would protect or hurt.
pub(crate) fn touched(power: PowerId, point: Pos2, world: &World) -> Vec<Tile> {
    let power = &world.level().catalog().powers[power];
    match power.effect {
        Effect::Hurt { victims: Victims::Enemies, .. } => Vec::new(),
        _ => world.structures_under(position(point), power.radius).filter(|it| !it.is_wall).map(|it| it.at).collect(),
    }
}
