//! The line that tells a player without keys or a card what the next tap does.

use ninefold_content::Gold;
use ninefold_sim::Command;
use ninefold_ui::input::Hand;
use ninefold_ui::short;

use super::maze;
use super::view::HudView;
use crate::screens::play::drawer::Drawer;

pub(super) fn next_step(view: HudView<'_>) -> Option<String> {
    let (world, catalog) = (view.world, view.skin.catalog);
    if !(view.layout.is_compact() || view.pointer.is_finger()) || view.game.is_replay() {
        return None;
    }
    if view.drawer == Drawer::Waves && world.check(&Command::CallWave).is_ok() {
        let reward = world.call_reward();
        let reward = if reward > Gold::ZERO { format!(", for {} gold", short(reward.to_f64())) } else { String::new() };
        return Some(view.pointer.reword(&format!("Click Go to call wave {}{reward}", world.next_wave()?)));
    }
    Some(view.pointer.reword(&match view.game.hand() {
        Hand::Hero(seat) if seat == world.seat() => "Click where the hero is to stand".to_owned(),
        Hand::Rallying(_) => "Click where the soldiers are to stand".to_owned(),
        // The note at the cursor says it.
        _ if view.game.awaits_confirmation() && view.game.proposal().is_some() => return None,
        _ if view.game.awaits_confirmation() => "Tap it again to confirm".to_owned(),
        Hand::Razing => "Drag along the walls to take down".to_owned(),
        Hand::Placing(_) if view.game.draws_lines() => format!("Drag a line of walls   {}", maze::walk(world).0),
        Hand::Placing(tower) => format!("Click a tile for: {}", catalog.towers[tower].name),
        Hand::Aiming(power) => format!("Click the board to aim {}", catalog.powers[power].name),
        Hand::Ability => "Click the board to aim".to_owned(),
        Hand::Holding(rune) if rune.damage_type.is_some() => "Click a marked tower".to_owned(),
        _ => return None,
    }))
}
