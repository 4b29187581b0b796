//! The search for a list that does about as well as `mixed`, which reads the waves, although it knows nothing of their immunities.
//!
//! Lists are bred in a copy of the level with plain specs, and only then tried in the level itself.

use std::collections::BTreeSet;
use std::sync::Arc;

use ninefold_content::{Bot, FindingKind, Group, Level, Recipe, Spec};
use ninefold_sim::{Allowance, World};

use super::{Finding, quoted};
use crate::attempt::{Attempt, Score};
use crate::bot::BotGame;
use crate::margin::{self, Question};
use crate::random::Random;
use crate::recipes::lists;
use crate::search::Search;

/// A list does about as well if it wins with this share of `mixed`'s margin.
const AS_WELL: f64 = 0.85;
const BATCH: usize = 8;
/// So many batches are made up afresh, and the others vary the best list.
const FRESH_BATCHES: usize = 2;
const BATCHES: usize = 8;
/// Of each batch, so many of the best are tried in the level itself.
const TRIED: usize = 3;
/// A list has so many different towers, if the level does: a player who does not read hedges.
const VARIETY: usize = 6;
/// Lists are bred against this much more health, so that they are told apart.
const STRESS: f64 = 1.3;

/// It finds nothing if no list does as well.
pub(crate) fn search(level: &Arc<Level>, allowance: Allowance) -> Search<Finding> {
    let level = Arc::clone(level);
    Search::new(allowance, async move |trials, found| {
        let mut real = BotGame::new(World::within(Arc::clone(&level), level.seed(), allowance), Bot::Mixed);
        real.survey();
        let mut plain = real.clone();
        plain.world_mut().swap_level(Arc::new(without_immunities(&level)));
        let (waves, pantry, mut random) = (level.waves.len(), lists::pantry(&level), Random::new());
        let reading = margin::margin(&trials, Question::new(real.clone(), waves)).await;
        let bar = reading.times(AS_WELL.max(1.0 / reading.factor()));
        let (real, plain) = (real.toughened(bar.toughness()), plain.toughened(bar.times(STRESS).toughness()));
        let is_varied = |recipe: &Recipe| {
            recipe.ingredients().map(|it| it.tower()).collect::<BTreeSet<_>>().len()
                >= VARIETY
                    .min(level.towers_but_walls().count())
                    .min(level.kinds.map_or(usize::MAX, |kinds| kinds as usize))
        };
        let mut best: Option<(Score, Recipe)> = None;
        for batch in 0..BATCHES {
            let next = |_| match best.filter(|_| batch >= FRESH_BATCHES) {
                Some((_, best)) => Some(lists::varied(best, &pantry, &mut random)),
                None => lists::assorted(&pantry, VARIETY + random.below(VARIETY), &mut random),
            };
            let recipes: Vec<_> = (0..4 * BATCH).filter_map(next).filter(is_varied).take(BATCH).collect();
            let games =
                recipes.iter().map(|&it| Attempt::new(plain.cooking(it), waves).with_overdraft(level.lives.into()));
            let mut bred: Vec<_> =
                trials.play(games.collect()).await.iter().map(|it| it.score()).zip(recipes).collect();
            bred.sort_by(|a, b| a.0.order(b.0));
            bred.truncate(TRIED);
            best = best.into_iter().chain(bred.first().copied()).min_by(|a, b| a.0.order(b.0));

            let played = trials.play(bred.iter().map(|&(_, it)| Attempt::new(real.cooking(it), waves)).collect()).await;
            if let Some((&(_, recipe), _)) = bred.iter().zip(played).find(|(_, played)| played.won().is_some()) {
                let name = quoted(&Bot::Recipe(recipe).name(level.catalog()));
                let message = format!(
                    "the player need not read the waves: {name} never looks at one and wins with {bar} times the health, \
                     where `mixed` wins with up to {reading}"
                );
                return found.set(Finding::of_level(FindingKind::OneRecipe, &level, message, None));
            }
            trials.tell((batch + 1) as f64 / BATCHES as f64);
        }
    })
}

fn without_immunities(level: &Level) -> Level {
    let mut plain = level.clone();
    let open = |group: &Group| Group { spec: Spec::plain(group.spec.base), ..group.clone() };
    plain.waves.iter_mut().for_each(|wave| wave.groups = wave.groups.iter().map(open).collect());
    plain
}
