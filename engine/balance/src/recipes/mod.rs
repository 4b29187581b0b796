//! The search for the one recipe that does best over several levels.
//!
//! Each level has a *bar*, a factor on all health. It starts at the difficulty's, and is raised until the best list loses there. A
//! list is better if it wins more levels at the difficulty, or as many and gets farther against the bars.

pub(crate) mod lists;
mod worth;

use std::sync::Arc;

use ninefold_content::{Bot, Effort, Factor, Ingredient, Level, Recipe, Variant};
use ninefold_sim::{Allowance, World};
pub use worth::{Part, PartWorth};

use crate::attempt::{Attempt, Played, Score};
use crate::bot::BotGame;
use crate::margin::{self, Margin, Question};
use crate::random::Random;
use crate::search::{Search, Trials};

/// The fuel for each wave and each hundredth of the usual effort. A level with more waves than so many gets no more.
const FUEL: u64 = 400_000;
const MOST_WAVES_PAID: usize = 40;
const BATCH: usize = 8;
/// So many batches are made up afresh, and the others vary the best list.
const FRESH_BATCHES: usize = 3;
const RAISE: f64 = 1.08;
/// A little more health is sometimes won after all, so a margin is searched for again up to so many times.
const SETTLINGS: usize = 4;
/// A game goes on until it has lost its lives so many times over, so that near misses can be compared.
const OVERDRAFT: u64 = 2;
/// A list is dropped once it is this far behind the best, in whole levels.
const BEHIND: f64 = 0.3;

/// The best recipe so far, and what is known of it.
#[derive(Clone)]
pub struct Recipes {
    pub recipe: Recipe,
    /// In the order given.
    pub levels: Vec<RecipeResult>,
    /// They are measured last.
    pub worths: Vec<PartWorth>,
}

#[derive(Clone, Copy)]
pub struct RecipeResult {
    /// That it wins with, at the difficulty.
    pub lives: Option<u32>,
    /// It is measured once the list is settled.
    pub margin: Option<Margin>,
}

/// A level, as the search plays it.
struct Course {
    start: BotGame,
    waves: usize,
    /// The health of the variant that wins are counted in.
    least: Margin,
    bar: Margin,
    /// How far the best list gets against the bar, and the lives that it wins with at the difficulty.
    reach: f64,
    lives: Option<u32>,
}

impl Recipes {
    /// Each level comes with the number of its waves to play. Nothing is found if they have no tower to build.
    pub fn search(
        levels: Vec<(Arc<Level>, usize)>,
        variant: impl Into<Variant>,
        effort: Effort,
        allowance: Allowance,
    ) -> Search<Self> {
        let variant = variant.into();
        let levels: Vec<_> =
            levels.iter().map(|(level, waves)| (Arc::new(level.on(variant.clone())), *waves)).collect();
        Search::new(allowance, async move |trials, found| {
            let pantry = shared_pantry(&levels);
            let paid: usize = levels.iter().map(|&(_, waves)| waves.clamp(1, MOST_WAVES_PAID)).sum();
            let fuel = FUEL * u64::from(effort.hundredths()) * paid as u64;
            let mut courses: Vec<_> =
                levels.into_iter().map(|(level, waves)| Course::new(&level, waves, allowance)).collect();
            let (mut random, mut best) = (Random::new(), None);
            for batch in 0.. {
                let next = |_| match best.filter(|_| batch >= FRESH_BATCHES) {
                    Some(best) => Some(lists::varied(best, &pantry, &mut random)),
                    None => lists::assorted(&pantry, 6 + random.below(7), &mut random),
                };
                let candidates: Vec<_> = (0..BATCH).filter_map(next).collect();
                let is_empty = candidates.is_empty();
                if let Some(recipe) = challenge(&trials, &mut courses, candidates).await {
                    best = Some(recipe);
                    let levels = courses.iter().map(|it| RecipeResult { lives: it.lives, margin: None }).collect();
                    found.set(Self { recipe, levels, worths: Vec::new() });
                }
                trials.tell(0.6 * trials.spent() as f64 / fuel as f64);
                if is_empty || trials.spent() >= fuel {
                    break;
                }
            }
            let Some(recipe) = best else { return };
            let questions = courses.iter().map(|it| Question::new(it.start.cooking(recipe), it.waves)).collect();
            let mut margins = margin::margins(&trials, questions).await;
            // Each part is measured by a search near these. It must find the same again for a part that changes nothing.
            for _ in 0..SETTLINGS {
                let near =
                    |(it, &margin): (&Course, &Margin)| Question::new(it.start.cooking(recipe), it.waves).near(margin);
                let again = margin::margins(&trials, courses.iter().zip(&margins).map(near).collect()).await;
                if std::mem::replace(&mut margins, again) == margins {
                    break;
                }
            }
            let levels = courses
                .iter()
                .zip(&margins)
                .map(|(it, &margin)| RecipeResult { lives: it.lives, margin: Some(margin) });
            let mut recipes = Self { recipe, levels: levels.collect(), worths: Vec::new() };
            found.set(recipes.clone());
            worth::measure(&trials, &courses, &pantry, &margins, &mut recipes, &found).await;
        })
    }
}

/// What some level allows, and every level calls by the same name.
fn shared_pantry(levels: &[(Arc<Level>, usize)]) -> Vec<Ingredient> {
    let mut pantry: Vec<_> = levels.iter().flat_map(|(level, _)| lists::pantry(level)).collect();
    pantry.sort();
    pantry.dedup();
    pantry.retain(|it| levels.windows(2).all(|two| it.name(two[0].0.catalog()) == it.name(two[1].0.catalog())));
    pantry
}

impl Course {
    fn new(level: &Level, waves: usize, allowance: Allowance) -> Self {
        // Bars and margins are factors on the health that the waves are written with.
        let (least, mut plain) = (Margin::new(level.health.to_f64()), level.clone());
        plain.health = Factor::ONE;
        let mut start = BotGame::new(World::within(Arc::new(plain), level.seed(), allowance), Bot::Idle);
        start.survey();
        Self { start, waves, least, bar: least, reach: -1.0, lives: None }
    }

    fn attempt(&self, recipe: Recipe, factor: Margin) -> Attempt {
        Attempt::new(self.start.cooking(recipe).toughened(factor.toughness()), self.waves)
            .with_overdraft(self.overdraft())
    }

    fn overdraft(&self) -> u64 {
        OVERDRAFT * u64::from(self.start.world().lives())
    }

    /// From 0 to 1: mostly how much of the level a game has got through, and then how little it has lost, and whether it has won.
    fn reach(&self, played: &Played) -> f64 {
        let Score { unplayed, loss } = played.score();
        let (cleared, kept) =
            (1.0 - unplayed as f64 / self.waves.max(1) as f64, 1.0 / (1.0 + loss / self.overdraft() as f64));
        0.5 * cleared + 0.4 * kept + if played.won().is_some() { 0.1 } else { 0.0 }
    }
}

/// Returns the candidate that has beaten the best list, if any has. The courses are then that one's.
async fn challenge(trials: &Trials, courses: &mut [Course], candidates: Vec<Recipe>) -> Option<Recipe> {
    let mut leads: Vec<_> = candidates.into_iter().map(|recipe| (recipe, 0.0)).collect();
    // The levels that the best list has most trouble with come first, and count double.
    let mut order: Vec<_> = courses.iter().collect();
    order.sort_by(|a, b| a.bar.factor().total_cmp(&b.bar.factor()));
    for course in order {
        let games = leads.iter().map(|&(recipe, _)| course.attempt(recipe, course.bar)).collect();
        let weight = if course.lives.is_none() { 2.0 } else { 1.0 };
        leads
            .iter_mut()
            .zip(trials.play(games).await)
            .for_each(|(it, played)| it.1 += weight * (course.reach(&played) - course.reach));
        leads.retain(|&(_, lead)| lead > -BEHIND);
    }
    let (recipe, _) = leads.into_iter().filter(|&(_, lead)| lead > 0.0).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let played = trials.play(courses.iter().map(|it| it.attempt(recipe, it.least)).collect()).await;
    if played.iter().filter_map(Played::won).count() < courses.iter().filter_map(|it| it.lives).count() {
        return None;
    }
    for (course, mut played) in courses.iter_mut().zip(played) {
        course.lives = played.won();
        let mut bar = course.least;
        while played.won().is_some() && bar < Margin::MOST {
            bar = if bar < course.bar { course.bar } else { bar.times(RAISE) };
            played = trials.play_one(course.attempt(recipe, bar)).await?;
        }
        (course.bar, course.reach) = (bar, course.reach(&played));
    }
    Some(recipe)
}
