//! What each tower, branch and reaction is worth to the best recipe: its margin with it, and without it.

use std::sync::Arc;

use ninefold_content::{Catalog, Ingredient, Recipe, TowerId};

use super::{Course, Recipes};
use crate::margin::{self, Margin, Question};
use crate::search::{Found, Trials};

/// A tower that the list lacks is tried at this place in it.
const TRIED_AT: usize = 2;
/// A lower margin counts as this, so that one hopeless level weighs much in a mean, and does not swamp it.
const HOPELESS: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Tower,
    Branch,
    Reaction,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PartWorth {
    pub part: Part,
    pub id: String,
    /// Whether the best list buys it. A reaction is always in.
    pub is_listed: bool,
    /// Geometric means, over the levels that allow it.
    pub with: Margin,
    pub without: Margin,
}

impl Part {
    pub fn name(self) -> &'static str {
        match self {
            Self::Tower => "tower",
            Self::Branch => "branch",
            Self::Reaction => "reaction",
        }
    }
}

impl PartWorth {
    /// The share by which it raises the margin.
    pub fn gain(&self) -> f64 {
        self.with.factor() / self.without.factor() - 1.0
    }

    pub fn percent(&self) -> i64 {
        (self.gain() * 100.0).round() as i64
    }
}

/// `margins` are the best list's.
pub(super) async fn measure(
    trials: &Trials,
    courses: &[Course],
    pantry: &[Ingredient],
    margins: &[Margin],
    recipes: &mut Recipes,
    found: &Found<Recipes>,
) {
    let Some(catalog) = courses.first().map(|it| Arc::clone(it.start.world().level().shared_catalog())) else { return };
    let (recipe, steps) = (recipes.recipe, (pantry.len() + catalog.reactions.len()).max(1) as f64);
    let mut done = 0.0;
    let mut tell = |recipes: &mut Recipes, worth: PartWorth| {
        done += f64::from(worth.part != Part::Tower);
        trials.tell(0.6 + 0.4 * done / steps);
        recipes.worths.push(worth);
        found.set(recipes.clone());
    };
    for branches in pantry.chunk_by(|a, b| a.tower() == b.tower()) {
        let tower = branches[0].tower();
        let allowing = courses.iter().zip(margins.iter().copied());
        let allowing: Vec<_> = allowing.filter(|(it, _)| it.start.world().level().towers.contains(&tower)).collect();
        let own = mean(allowing.iter().map(|it| it.1));
        let mut of_branches = Vec::new();
        for &branch in branches {
            let is_listed = recipe.ingredients().any(|it| it == branch);
            let list = if is_listed { without(recipe, branch, branches) } else { with(recipe, branch) };
            let other = mean_with(trials, &allowing, &list).await;
            let (with, without) = if is_listed { (own, other) } else { (other, own) };
            of_branches.push(PartWorth { part: Part::Branch, id: branch.name(&catalog), is_listed, with, without });
        }
        let whole = tower_worth(trials, &allowing, recipe, tower, &of_branches, &catalog).await;
        whole.into_iter().chain(of_branches).for_each(|worth| tell(recipes, worth));
    }
    for id in catalog.reactions.ids().map(|it| catalog.reactions.name(it)) {
        let question = |(course, &margin): (&Course, &Margin)| {
            let mut start = course.start.cooking(recipe);
            let level = Arc::clone(start.world().level());
            start.world_mut().swap_level(Arc::new(level.without_reaction(level.catalog().reactions.find(id).ok()?)));
            Some((margin, Question::new(start, course.waves).near(margin)))
        };
        let (own, questions): (Vec<_>, Vec<_>) = courses.iter().zip(margins).filter_map(question).unzip();
        let (with, without) = (mean(own), mean(margin::margins(trials, questions).await));
        tell(recipes, PartWorth { part: Part::Reaction, id: id.to_owned(), is_listed: true, with, without });
    }
}

/// Another of the tower's `branches` stands in for it, if there is one.
fn without(recipe: Recipe, branch: Ingredient, branches: &[Ingredient]) -> Vec<Ingredient> {
    let other = branches.iter().copied().find(|&it| it != branch);
    recipe.ingredients().filter_map(|it| if it == branch { other } else { Some(it) }).collect()
}

/// In place of its tower's other branches, if the list has any.
fn with(recipe: Recipe, branch: Ingredient) -> Vec<Ingredient> {
    let mut list: Vec<_> =
        recipe.ingredients().map(|it| if it.tower() == branch.tower() { branch } else { it }).collect();
    if !list.contains(&branch) {
        list.insert(TRIED_AT.min(list.len()), branch);
    }
    list
}

/// A tower that the list lacks is worth what its best branch is.
async fn tower_worth(
    trials: &Trials,
    allowing: &[(&Course, Margin)],
    recipe: Recipe,
    tower: TowerId,
    branches: &[PartWorth],
    catalog: &Catalog,
) -> Option<PartWorth> {
    let best =
        branches.iter().find(|it| it.is_listed).or(branches.iter().max_by(|a, b| a.gain().total_cmp(&b.gain())))?;
    let mut worth = PartWorth { part: Part::Tower, id: catalog.towers.name(tower).to_owned(), ..*best };
    if worth.is_listed {
        let others: Vec<_> = recipe.ingredients().filter(|it| it.tower() != tower).collect();
        worth.without = mean_with(trials, allowing, &others).await;
    }
    Some(worth)
}

/// With an empty list, nothing is built.
async fn mean_with(trials: &Trials, courses: &[(&Course, Margin)], list: &[Ingredient]) -> Margin {
    let question = |&(course, margin): &(&Course, Margin)| {
        let start = Recipe::new(list).map_or_else(|| course.start.clone(), |recipe| course.start.cooking(recipe));
        Question::new(start, course.waves).near(margin)
    };
    let questions = courses.iter().map(question).collect();
    mean(margin::margins(trials, questions).await)
}

fn mean(margins: impl IntoIterator<Item = Margin>) -> Margin {
    let logarithms: Vec<_> = margins.into_iter().map(|it| it.factor().max(HOPELESS).ln()).collect();
    Margin::new((logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp())
}
