//! What a bot does with its items and its powers before a wave. Its runes are the planner's.

use ninefold_content::{Bot, Effect, Gold};
use ninefold_sim::{Delivery, World};

use super::estimate::Estimate;
use super::may_improvise;
use super::planned::PlannedCommand;

/// An item is forged once the bot could pay for it this many times over with what it has built.
const FORGE_WEALTH: u64 = 10;
/// So many of one item are sold before a wave.
const MOST_SOLD: u64 = 1_000;

/// Returns the commands, and the gold that they leave.
pub(super) fn prepare(world: &World, bot: Bot, estimate: &Estimate) -> (Vec<PlannedCommand>, Gold) {
    let (catalog, mut gold) = (world.level().catalog(), world.gold());
    let mut commands = Vec::new();
    let wealth = world.structures().iter().fold(Gold::ZERO, |sum, it| sum + world.refund(it));
    for (holding, mut count) in world.satchel() {
        let item = &catalog.items[holding.item];
        if may_improvise(bot) {
            if item.rune.is_some() {
                continue;
            }
            if let Some(forging) = item.forges
                && world.level().powers.contains(&forging.power)
                && wealth >= forging.cost.times(FORGE_WEALTH)
                && world.power(forging.power).is_some_and(|power| power.charges == 0)
            {
                // One is kept until the gold is there.
                count -= 1;
                if gold >= forging.cost {
                    gold = gold - forging.cost;
                    commands.push(PlannedCommand::Forge { holding, price: forging.cost });
                }
            }
        }
        for price in world.item_price(holding).ok().into_iter().cycle().take(count.min(MOST_SOLD) as usize) {
            gold += price;
            commands.push(PlannedCommand::SellItem(holding));
        }
    }
    if bot == Bot::Mixed {
        commands.extend(attunements(world, estimate));
    }
    (commands, gold)
}

/// Gives each power that has the choice the type that does most to the wave's most dangerous enemies.
fn attunements(world: &World, estimate: &Estimate) -> impl Iterator<Item = PlannedCommand> {
    let catalog = world.level().catalog();
    world.level().powers.iter().filter_map(move |&id| {
        let Effect::Hurt { chosen: true, damage, .. } = catalog.powers[id].effect else { return None };
        let present = world.power(id)?.damage_type?;
        let harm = |damage_type| {
            let enemies = estimate.at_hand();
            enemies
                .map(|(enemy, danger)| danger * enemy.takes(damage_type, damage.most, Delivery::Direct, catalog))
                .sum::<f64>()
        };
        // Of equals the last wins, which is the type that it has.
        let best = catalog.damage_types.ids().chain([present]).max_by(|&a, &b| harm(a).total_cmp(&harm(b)))?;
        (best != present).then_some(PlannedCommand::Attune(id, best))
    })
}
