//! Which boon a bot takes.

use std::sync::Arc;

use ninefold_content::{BoonId, Bot, Catalog, Factor, Gold, Perk, Term, WaveNumber, limits};
use ninefold_sim::{Command, World};

use super::estimate::Estimate;
use super::expected;
use super::sites::Sites;
use super::worth::FightStats;

/// The gold to come is taken to be so many times that of the waves in the preview.
const HORIZON: u64 = 4;
/// What four times the lives add to its strength.
const LIVES: f64 = 0.5;
/// The share of strength that it gives to what its sums cannot see: a rune, a new kind, faster powers.
const SUNDRY: f64 = 0.03;

/// Nothing, if there is no offer or it is not this player's turn. `mixed` weighs them, and the others take one blindly.
pub(super) fn choose(world: &World, bot: Bot) -> Option<BoonId> {
    let mut open = world.offer();
    open.retain(|&boon| world.check(&Command::TakeBoon(boon)).is_ok());
    match bot {
        Bot::Idle => None,
        Bot::Naive | Bot::Recipe(_) => open.get(world.level().boons().len().checked_rem(open.len())?).copied(),
        _ => {
            let before = (!open.is_empty()).then(|| danger(world, bot))?;
            let weighed = open.into_iter().map(|boon| (worth(world, bot, boon, before), boon));
            weighed.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, boon)| boon)
        }
    }
}

/// About what a boon multiplies the player's strength by.
fn worth(world: &World, bot: Bot, boon: BoonId, danger_before: f64) -> f64 {
    let mut after = world.clone();
    let _ = after.apply(Command::TakeBoon(boon), &mut ());
    let lives = 1.0 + LIVES * ((f64::from(after.lives()) / f64::from(world.lives().max(1))).sqrt() - 1.0);
    // The gold to come buys what the board has now, at the new prices.
    let prices = board_price(&after, after.level().catalog()) / board_price(world, world.level().catalog());
    let wealth = |of: &World, prices| board_price(world, world.level().catalog()) + gold_to_come(of) / prices;
    // Its sums compare the enemies of a wave with each other, and leave their overall health out.
    let unseen = |term: &Term| match *term {
        Term::EnemyHealth(by) => 1.0 / by.to_f64(),
        Term::Hero(by) | Term::Reactions(by) => 1.0 + SUNDRY * (by.to_f64() - 1.0),
        Term::Towers(_, Perk::Unlock) | Term::Rune(_) | Term::Kinds(_) | Term::Refund(_) => 1.0 + SUNDRY,
        Term::Recharge(by) if by < Factor::ONE => 1.0 + SUNDRY,
        _ => 1.0,
    };
    let unseen: f64 = world.level().terms(boon).iter().map(unseen).product();
    danger_before / danger(&after, bot) * wealth(&after, prices) / wealth(world, 1.0) * lives * unseen
}

/// How far the enemies in the preview, and the usual ones, are beyond the board as it stands.
fn danger(world: &World, bot: Bot) -> f64 {
    let (level, sites) = (world.level(), Arc::new(Sites::of_towers(world)));
    let standing = world.structures().iter().filter(|it| !it.is_wall);
    let built: Vec<_> =
        standing.filter_map(|it| Some((sites.site(it.at)?, FightStats::of(it, level.catalog())))).collect();
    let threats = expected::threats(world, bot, &level.towers, world.current_wave());
    Estimate::new(world, sites, threats, &built).shortfall().max(f64::MIN_POSITIVE)
}

fn board_price(world: &World, catalog: &Catalog) -> f64 {
    let prices = world.structures().iter().map(|it| catalog.towers[it.tower].price(it.tier));
    prices.fold(Gold::whole(1), |sum, price| sum + price).to_f64()
}

fn gold_to_come(world: &World) -> f64 {
    let waves = (world.waves_started()..).take(limits::PREVIEW).map(WaveNumber::from_index);
    let purses = world.purses().map(|(_, purse)| purse.gold);
    waves
        .map(|wave| expected::bounties(world, wave).times(HORIZON))
        .chain(purses)
        .fold(Gold::ZERO, |sum, gold| sum + gold)
        .to_f64()
}
