//! The strategies that `expert` starts from: `mixed`'s own game, and the best of many recipes at many hubs.

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold_content::{HeroChoice, HeroId, Id, Ingredient, Plan, PlanAction, Recipe, TierId};

use super::rounds::{self, Line};
use super::{Expert, mazes};
use crate::bot::{Placing, Slot, Strategy};
use crate::recipes::lists;
use crate::whole_game::WholeGame;

/// Of recipes, in one batch.
const BATCH: usize = 8;
/// So many batches are made up afresh, and the others vary the best so far.
const FRESH_BATCHES: u32 = 3;
const BATCHES: u32 = 16;
/// So many of the best recipes are kept.
const KEPT: usize = 3;
/// Hubs are chosen among so many of the tiles that cover the most road.
const HUBS: usize = 30;

type Layout = (Placing, f64);

#[derive(Default)]
pub(super) struct Openings {
    batches: u32,
}

impl Openings {
    pub(super) fn are_done(&self) -> bool {
        self.batches >= BATCHES
    }

    /// Plays one batch. `lines` keeps `mixed`'s game and the best recipes, with the best first.
    pub(super) async fn try_more(&mut self, expert: &mut Expert, lines: &mut Vec<Line>) {
        let parents: Vec<_> = lines
            .iter()
            .filter_map(|line| Some((line.recipe?, (line.placing.clone(), line.strategy.zeal), line.strategy.hero)))
            .collect();
        let parents = if self.batches < FRESH_BATCHES { &[][..] } else { &parents };
        let mut new: Vec<_> = (0..BATCH).filter_map(|_| expert.next_recipe(parents)).collect();
        let rival = lines.iter().filter(|line| line.recipe.is_some()).nth(KEPT - 1).map(|it| it.played.score());
        let attempt =
            |line: &Line| rival.into_iter().fold(expert.attempt(&line.strategy), |it, rival| it.against(rival));
        let mut games: Vec<_> = new.iter().map(attempt).collect();
        if self.batches == 0 {
            let mixed = expert.imitate_mixed().await;
            games.push(expert.attempt(&mixed.strategy));
            new.push(mixed);
        }
        self.batches += 1;
        lines
            .extend(new.into_iter().zip(expert.trials.play(games).await).map(|(line, played)| Line { played, ..line }));
        rounds::sort(lines);
        // Lists that differ only in what is never bought score the same, and one of them is enough.
        lines.dedup_by(|a, b| a.recipe.and(b.recipe).is_some() && a.played.score() == b.played.score());
        let mut recipes = 0;
        lines.retain(|line| {
            recipes += usize::from(line.recipe.is_some());
            line.recipe.is_none() || recipes <= KEPT
        });
    }
}

impl Expert {
    /// Where towers go, and how highly a longer walk is rated.
    fn any_layout(&mut self) -> Layout {
        let (random, hubs) = (&mut self.random, &self.survey.hubs);
        if self.level.map.open {
            return (Placing::usual(&self.mazes.any(self.start.world(), random)), mazes::any_zeal(random));
        }
        let hub = hubs.get(random.below(HUBS).min(random.below(HUBS)));
        (hub.map_or_else(|| Placing::usual(&self.survey), |&hub| Placing::new(&self.survey, hub)), 0.0)
    }

    fn next_recipe(&mut self, parents: &[(Recipe, Layout, Option<HeroId>)]) -> Option<Line> {
        let (any_layout, random) = (self.any_layout(), &mut self.random);
        let heroes = self.level.catalog().heroes.len();
        let any_hero = (self.level.hero == Some(HeroChoice::Free)).then(|| HeroId::from_index(random.below(heroes)));
        let parent = parents.get(random.below(parents.len()).min(random.below(parents.len()))).cloned();
        // Much more hangs on a maze than on a hub.
        let new_layouts = if self.level.map.open { 2 } else { 5 };
        let (recipe, (mut placing, zeal), hero) = match parent {
            Some((recipe, layout, hero)) if any_hero != hero && random.one_in(4) => (recipe, layout, any_hero),
            Some((recipe, _, hero)) if random.one_in(new_layouts) => (recipe, any_layout, hero),
            Some((recipe, layout, hero)) => (lists::varied(recipe, &self.pantry, random), layout, hero),
            None => (lists::assorted(&self.pantry, 4 + random.below(5), random)?, any_layout, any_hero),
        };
        let mut strategy = Strategy { hero, zeal, ..self.standing() };
        strategy.fill(recipe, &mut placing, &self.level);
        Some(Line::new(Arc::new(strategy), placing, Some(recipe)))
    }

    /// A slot for each structure that stands at the start, so that it can be upgraded, retargeted or sold.
    fn standing(&self) -> Strategy {
        let (mut strategy, catalog) = (Strategy::default(), self.level.catalog());
        for structure in self.start.world().structures().iter().filter(|it| !it.is_wall) {
            let branch = if let TierId::Branch(branch) = structure.tier { Some(branch) } else { None };
            let bought = catalog.towers[structure.tower].way_to(structure.tier).count();
            let chosen = branch.and_then(|_| Ingredient::new(structure.tower, branch));
            if let Some(ingredient) = chosen.or(Ingredient::all_of(structure.tower, catalog).next()) {
                strategy.order.extend(std::iter::repeat_n(strategy.slots.len(), bought));
                strategy.slots.push(Slot { targeting: structure.targeting, ..Slot::new(ingredient, structure.at) });
            }
        }
        strategy
    }

    async fn imitate_mixed(&mut self) -> Line {
        // With feeble enemies it gets through every wave that it can answer, and buys much the same.
        let mixed = self.start.toughened(self.bar.times(0.5).toughness());
        let plan = self.trials.play_one(WholeGame::new(mixed, self.waves)).await.map(|it| it.plan).unwrap_or_default();
        let (mut strategy, mut placing) = (self.standing(), Placing::usual(&self.survey));
        self.follow_plan(&mut strategy, &plan);
        if let Some(recipe) = lists::assorted(&self.pantry, usize::MAX, &mut self.random) {
            strategy.fill(recipe, &mut placing, &self.level);
        }
        Line::new(Arc::new(strategy), placing, None)
    }

    fn follow_plan(&self, strategy: &mut Strategy, plan: &Plan) {
        let catalog = self.level.catalog();
        let mut holders: BTreeMap<_, _> = strategy.slots.iter().map(|slot| slot.at).zip(0..).collect();
        for (step, at) in plan.steps.iter().filter_map(|step| Some((step, step.at?))) {
            match (step.action, holders.get(&at).copied()) {
                (PlanAction::Build(tower), _) if Some(tower) == self.level.wall() => {}
                (PlanAction::Build(tower), earlier) => {
                    let Some(slot) = Ingredient::all_of(tower, catalog).next().map(|it| Slot::new(it, at)) else {
                        continue;
                    };
                    let from = earlier.and_then(|it: usize| strategy.slots[it].until).unwrap_or(slot.from);
                    holders.insert(at, strategy.slots.len());
                    strategy.order.push(strategy.slots.len());
                    strategy.slots.push(Slot { from, ..slot });
                }
                (PlanAction::Upgrade, Some(index)) => {
                    let (slot, branch) = (&mut strategy.slots[index], step.branch.as_deref().unwrap_or_default());
                    if let Ok(TierId::Branch(branch)) = catalog.towers[slot.ingredient.tower()].find_branch(branch) {
                        slot.ingredient =
                            Ingredient::new(slot.ingredient.tower(), Some(branch)).unwrap_or(slot.ingredient);
                    }
                    strategy.order.push(index);
                }
                (PlanAction::Sell, Some(index)) => strategy.slots[index].until = Some(step.wave),
                _ => {}
            }
        }
    }
}
