//! What the thing in the player's hand can do: which command an intent stands for, and what that would touch.

use egui::Pos2;
use ninefold_content::{Effect, PowerId, Targeting, Tile, Victims};
use ninefold_render::{position, tile};
use ninefold_sim::{Command, Holding, Rune, Structure, World};
use ninefold_ui::input::Hand;

/// What a click on the board does.
pub(super) enum Use {
    /// With what is in hand once the command is taken.
    Command {
        command: Command,
        then: Hand,
    },
    Select(Tile),
    /// Whoever is drawn there, if anyone.
    SelectEnemy,
}

pub(super) fn use_at(hand: Hand, point: Pos2, keep_in_hand: bool, world: &World) -> Use {
    let at = tile(point);
    let unless_kept = |then| if keep_in_hand { hand } else { then };
    match (hand, world.structure(at)) {
        (Hand::Placing(tower), None) => {
            Use::Command { command: Command::Build { tower, at }, then: unless_kept(Hand::Structure(at)) }
        }
        (Hand::Aiming(power), _) => {
            Use::Command { command: Command::Use { power, at: position(point) }, then: unless_kept(Hand::Empty) }
        }
        (Hand::Holding(rune), Some(_)) if rune.damage_type.is_some() => {
            Use::Command { command: Command::SetRune { rune, at }, then: Hand::Structure(at) }
        }
        (_, Some(_)) => Use::Select(at),
        (_, None) => Use::SelectEnemy,
    }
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
        Hand::Empty | Hand::Placing(_) => true,
    }
}

/// A power that runs on charges is the player's only while it has some.
pub(crate) fn has_power(id: PowerId, world: &World) -> bool {
    let recharges = world.level().catalog().powers.get(id).is_some_and(|power| power.recharge.is_some());
    recharges || world.power(id).is_some_and(|power| power.charges > 0)
}

/// How many of an item the player has.
pub(crate) fn count(holding: Holding, world: &World) -> u64 {
    world.satchel().find(|&(other, _)| other == holding).map_or(0, |(_, count)| count)
}

/// The tower on a tile as a rune would leave it, if it can take that rune.
pub(crate) fn with_rune(rune: Holding, at: Tile, world: &World) -> Option<Structure> {
    world.check(&Command::SetRune { rune, at }).ok()?;
    let mut structure = world.structure(at)?.clone();
    let share = world.level().catalog().items[rune.item].rune?;
    structure.rune = Some(Rune { damage_type: rune.damage_type?, share, item: None });
    Some(structure)
}

/// The structures that a power aimed at a point would protect or hurt.
pub(crate) fn touched(power: PowerId, point: Pos2, world: &World) -> Vec<Tile> {
    let power = &world.level().catalog().powers[power];
    match power.effect {
        Effect::Hurt { victims: Victims::Enemies, .. } => Vec::new(),
        _ => world.structures_under(position(point), power.radius).map(|structure| structure.at).collect(),
    }
}
