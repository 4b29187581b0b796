//! The campaign's levels make the claims that its promises rest on.

use ninefold_content::{Bot, Claim, Claimant, Difficulty, Ending, Level, Variant};

use crate::{LEVELS, later_levels};

/// The level's claims that a whole game ends so.
fn claims(level: &Level, variant: impl Into<Variant>, ending: Ending) -> impl Iterator<Item = &Claim> {
    let variant = variant.into();
    level.claims.iter().filter(move |it| it.last_wave.is_none() && it.variant == variant && it.ending == ending)
}

fn is_claimed_on_ten_seeds(level: &Level, bot: Bot, difficulty: Difficulty, ending: Ending) -> bool {
    claims(level, difficulty, ending).any(|claim| claim.claimant == Claimant::Bot(bot) && claim.seeds >= 10)
}

/// The file of the plan that is claimed to win.
pub(crate) fn proof(level: &Level, variant: impl Into<Variant>) -> Option<&str> {
    claims(level, variant, Ending::Won).find_map(|claim| match &claim.claimant {
        Claimant::Plan(file) => Some(file.as_str()),
        Claimant::Bot(_) => None,
    })
}

#[test]
fn on_normal_mixed_wins_none_loses_and_from_the_third_level_each_lone_tower_loses() {
    for (index, level) in LEVELS.iter().enumerate() {
        let fighting =
            level.towers_but_walls().filter(|&it| level.catalog().towers[it].tiers().any(|it| it.attack.is_some()));
        let lone = fighting.filter(|_| index >= 2).map(|tower| (Bot::Only(tower), Ending::Lost));
        for (bot, ending) in [(Bot::Mixed, Ending::Won), (Bot::Idle, Ending::Lost)].into_iter().chain(lone) {
            let is_claimed = is_claimed_on_ten_seeds(level, bot, Difficulty::Normal, ending);
            assert!(is_claimed, "{}: {}", level.name(), bot.name(level.catalog()));
        }
    }
}

#[test]
fn guns_alone_lose_the_first_two_levels() {
    for level in &LEVELS[..2] {
        let guns = Bot::Only(level.catalog().towers.find("gun").unwrap());
        assert!(is_claimed_on_ten_seeds(level, guns, Difficulty::Normal, Ending::Lost), "{}", level.name());
    }
}

#[test]
fn naive_wins_every_level_on_easy_and_loses_at_least_half_of_the_later_ones_on_normal() {
    for level in LEVELS.iter() {
        assert!(is_claimed_on_ten_seeds(level, Bot::Naive, Difficulty::Easy, Ending::Won), "{}", level.name());
    }
    let is_lost = |level: &&Level| is_claimed_on_ten_seeds(level, Bot::Naive, Difficulty::Normal, Ending::Lost);
    assert!(2 * later_levels().iter().filter(is_lost).count() >= later_levels().len());
}

/// That is the lower bound on headroom: it is at least 1 exactly if nothing leaks.
#[test]
fn from_the_seventh_level_mixed_keeps_every_life() {
    for level in &LEVELS[6..] {
        let mut wins = claims(level, Difficulty::Normal, Ending::Won);
        assert!(wins.any(|it| it.claimant == Claimant::Bot(Bot::Mixed) && it.lives == level.lives), "{}", level.name());
    }
}

#[test]
fn every_level_has_two_challenges_and_a_plan_that_wins_each_and_hard() {
    for level in LEVELS.iter() {
        assert_eq!(level.challenges().len(), 2, "{}", level.name());
        for variant in level.challenges().iter().map(|it| it.variant.clone()).chain([Difficulty::Hard.into()]) {
            assert!(proof(level, variant.clone()).is_some(), "{} {variant}", level.name());
        }
    }
}
