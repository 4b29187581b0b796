//! What a bot does with its loot and its powers before a wave.

use ninefold_content::{Attack, Bot, Effect, Gold};
use ninefold_sim::{Command, Delivery, Holding, World};

use super::estimate::{Estimate, Focus};
use super::may_improvise;
use super::planned::PlannedCommand;
use super::sites::SiteId;
use super::worth::FightStats;

/// A rune is for good, so it must gain this much.
const RUNE_GAIN: f64 = 0.1;
/// An item is forged once the bot could pay for it this many times over with what it has built.
const FORGE_WEALTH: u64 = 10;
/// So many of one item are sold before a wave.
const MOST_SOLD: u64 = 1_000;

/// Returns the commands, and the gold that they leave. A structure that gets a rune is taken out of `unruned`.
pub(super) fn prepare(
    world: &World,
    bot: Bot,
    estimate: &mut Estimate,
    unruned: &mut Vec<(SiteId, FightStats)>,
) -> (Vec<PlannedCommand>, Gold) {
    let (catalog, mut gold) = (world.level().catalog(), world.gold());
    let mut commands = Vec::new();
    let wealth = world.structures().iter().fold(Gold::ZERO, |sum, it| sum + world.refund(it));
    for (holding, mut count) in world.satchel() {
        let item = &catalog.items[holding.item];
        if may_improvise(bot) {
            if let Some(command) = set_rune(world, holding, estimate, unruned) {
                commands.push(command);
                continue;
            }
            if let Some(forging) = item.forges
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
        for price in item.sells.into_iter().cycle().take(count.min(MOST_SOLD) as usize) {
            gold += price;
            commands.push(PlannedCommand::SellItem(holding));
        }
    }
    if bot == Bot::Mixed {
        commands.extend(attunements(world, estimate));
    }
    (commands, gold)
}

fn set_rune(
    world: &World,
    rune: Holding,
    estimate: &mut Estimate,
    unruned: &mut Vec<(SiteId, FightStats)>,
) -> Option<PlannedCommand> {
    let (share, damage_type) = world.level().catalog().items[rune.item].rune.zip(rune.damage_type)?;
    let runed = |fight_stats: FightStats| FightStats {
        attack: fight_stats.attack.map(|it| Attack { damage_type, damage: it.damage * share, dose: None, ..it }),
        ..fight_stats
    };
    let fits = |site| world.check(&Command::SetRune { rune, at: estimate.sites.tile(site) }).is_ok();
    let gains = unruned.iter().enumerate().filter(|(_, (site, _))| fits(*site)).map(|(index, &(site, fight_stats))| {
        let change = estimate.change(world, site, Some(fight_stats), Some(runed(fight_stats)));
        (index, estimate.gain(&change, Focus { now: 1.0, later: 1.0 }))
    });
    let (index, _) = gains.filter(|&(_, gain)| gain > RUNE_GAIN).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let (site, fight_stats) = unruned.remove(index);
    estimate.commit(world, site, Some(fight_stats), Some(runed(fight_stats)));
    Some(PlannedCommand::SetRune(rune, estimate.sites.tile(site)))
}

/// Gives each power that has the choice the type that does most to the wave's most dangerous enemies.
fn attunements(world: &World, estimate: &Estimate) -> impl Iterator<Item = PlannedCommand> {
    let catalog = world.level().catalog();
    catalog.powers.iter().filter_map(move |(id, power)| {
        let Effect::Hurt { chosen: true, damage, .. } = power.effect else { return None };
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
