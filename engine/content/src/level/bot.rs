//! The names of the bots, as claims and commands write them.

use super::Level;
use crate::catalog::{Catalog, Placement, TierId, Tower};
use crate::problem::quoted;
use crate::suggest::{advice, nearest};
use crate::table::{Id, TowerId, canonical};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bot {
    #[default]
    Mixed,
    Naive,
    Only(TowerId),
    /// Files call it `none`.
    Idle,
    Expert(Effort),
    Recipe(Recipe),
}

/// How much a search may simulate, in hundredths of the usual amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(u32);

/// A shopping list, which is bought in order, again and again. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Recipe([Option<Ingredient>; Recipe::LONGEST]);

/// A tower at one of its branches, or else at its last level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ingredient {
    // A table has at most 20,000 entries to a file, and a bot is copied freely, so these are kept small.
    tower: u16,
    branch: Option<u8>,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("unknown bot {}", quoted(.word))]
pub struct UnknownBot {
    word: String,
    pub advice: String,
}

/// The part of a bot's name that is wrong.
pub(super) enum Flaw {
    Name,
    Effort,
    Length,
    Ingredient(String),
}

impl Effort {
    pub const USUAL: Self = Self(100);
    pub const MOST: Self = Self(100_000);

    pub fn new(hundredths: u32) -> Option<Self> {
        (1..=Self::MOST.0).contains(&hundredths).then_some(Self(hundredths))
    }

    pub fn hundredths(self) -> u32 {
        self.0
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self::USUAL
    }
}

impl Recipe {
    pub const LONGEST: usize = 32;

    pub fn new(list: &[Ingredient]) -> Option<Self> {
        (1..=Self::LONGEST).contains(&list.len()).then(|| Self(std::array::from_fn(|index| list.get(index).copied())))
    }

    pub fn ingredients(&self) -> impl Iterator<Item = Ingredient> + Clone + use<> {
        self.0.into_iter().flatten()
    }
}

impl Ingredient {
    pub fn new(tower: TowerId, branch: Option<u32>) -> Option<Self> {
        Some(Self { tower: tower.index().try_into().ok()?, branch: branch.map(u8::try_from).transpose().ok()? })
    }

    /// Each branch of a tower, or the tower itself if it has none.
    pub fn all_of(tower: TowerId, catalog: &Catalog) -> impl Iterator<Item = Self> + use<> {
        let branches = catalog.towers[tower].branches.len() as u32;
        (0..branches).map(Some).chain((branches == 0).then_some(None)).filter_map(move |it| Self::new(tower, it))
    }

    pub fn tower(self) -> TowerId {
        TowerId::from_index(self.tower.into())
    }

    /// The tiers to buy, in order.
    pub fn tiers(self, catalog: &Catalog) -> impl Iterator<Item = TierId> + Clone + use<> {
        let levels = catalog.towers.get(self.tower()).map_or(0, |tower| tower.levels.len() as u32);
        (0..levels).map(TierId::Level).chain(self.branch.map(|branch| TierId::Branch(branch.into())))
    }

    /// The branch's id, with the tower's before it if it would otherwise mean something else.
    pub fn name(self, catalog: &Catalog) -> String {
        let Some(tower) = catalog.towers.get(self.tower()) else { return "?".to_owned() };
        let name = catalog.towers.name(self.tower());
        match self.branch.and_then(|branch| tower.branch_ids().get(usize::from(branch))) {
            None => name.to_owned(),
            Some(branch) if Self::find(branch, catalog) == Some(self) => branch.clone(),
            Some(branch) => format!("{name}.{branch}"),
        }
    }

    pub fn find(name: &str, catalog: &Catalog) -> Option<Self> {
        let branch_of = |tower, name: &str| match catalog.towers[tower].find_branch(name) {
            Ok(TierId::Branch(branch)) => Self::new(tower, Some(branch)),
            _ => None,
        };
        match (name.split_once('.'), catalog.towers.find(name)) {
            (Some((tower, branch)), _) => branch_of(catalog.towers.find(tower).ok()?, branch),
            (None, Ok(tower)) => Self::new(tower, None),
            (None, Err(_)) => catalog.towers.ids().find_map(|tower| branch_of(tower, name)),
        }
    }
}

impl Bot {
    /// The quick ones that there are with these towers.
    pub fn all(towers: impl IntoIterator<Item = TowerId>) -> impl Iterator<Item = Self> {
        [Self::Mixed, Self::Naive].into_iter().chain(towers.into_iter().map(Self::Only)).chain([Self::Idle])
    }

    pub fn name(self, catalog: &Catalog) -> String {
        match self {
            Self::Mixed => "mixed".to_owned(),
            Self::Naive => "naive".to_owned(),
            Self::Only(tower) => format!("only:{}", catalog.towers.name(tower)),
            Self::Idle => "none".to_owned(),
            Self::Expert(Effort::USUAL) => "expert".to_owned(),
            Self::Expert(Effort(hundredths)) => format!("expert:{hundredths}"),
            Self::Recipe(recipe) => {
                format!("recipe:{}", recipe.ingredients().map(|it| it.name(catalog)).collect::<Vec<_>>().join(","))
            }
        }
    }

    /// Letter case, and spaces around any part, do not matter.
    pub fn parse(text: &str, catalog: &Catalog) -> Result<Self, UnknownBot> {
        Self::find(text, catalog).map_err(|_| UnknownBot::new(text, catalog))
    }

    pub(super) fn find(text: &str, catalog: &Catalog) -> Result<Self, Flaw> {
        let name = canonical(text);
        match name.split_once(':').map(|(kind, rest)| (kind.trim(), rest.trim())) {
            Some(("only", tower)) => catalog.towers.find(tower).map(Self::Only).or(Err(Flaw::Name)),
            Some(("expert", effort)) => effort.parse().ok().and_then(Effort::new).map(Self::Expert).ok_or(Flaw::Effort),
            Some(("recipe", list)) => {
                let names = list.split(',').map(str::trim).filter(|name| !name.is_empty()).take(Recipe::LONGEST + 1);
                let find = |name| Ingredient::find(name, catalog).ok_or_else(|| Flaw::Ingredient(name.to_owned()));
                Recipe::new(&names.map(find).collect::<Result<Vec<_>, _>>()?).map(Self::Recipe).ok_or(Flaw::Length)
            }
            _ => Self::all([])
                .chain([Self::Expert(Effort::USUAL)])
                .find(|bot| bot.name(catalog) == name)
                .ok_or(Flaw::Name),
        }
    }
}

impl Level {
    /// The quick bots that are worth trying here. A tower that neither attacks nor blocks can do nothing alone.
    #[doc(hidden)]
    pub fn quick_bots(&self) -> impl Iterator<Item = Bot> {
        let fights =
            |tower: &Tower| tower.placement == Placement::Blocker || tower.tiers().any(|it| it.attack.is_some());
        Bot::all(self.towers.iter().copied().filter(move |&tower| fights(&self.catalog().towers[tower])))
    }
}

impl UnknownBot {
    pub(super) fn new(text: &str, catalog: &Catalog) -> Self {
        let (name, towers) = (canonical(text), catalog.towers.ids().map(|tower| catalog.towers.name(tower)));
        let advice = match (Bot::find(text, catalog), name.split_once(':').map(|(kind, tower)| (kind.trim(), tower))) {
            (Err(Flaw::Effort), _) => format!("after `expert:`, write an effort from 1 to {}", Effort::MOST.0),
            (Err(Flaw::Length), _) => {
                format!("after `recipe:`, write 1 to {} branches or towers, with commas between", Recipe::LONGEST)
            }
            (Err(Flaw::Ingredient(word)), _) => {
                let branches = catalog.towers.iter().flat_map(|(_, tower)| tower.branch_ids()).map(String::as_str);
                let known: Vec<_> = branches.chain(towers).collect();
                format!("{} is no branch or tower: {}", quoted(&word), advice(&word, known.into_iter()))
            }
            (_, Some(("only", tower))) if nearest(tower, towers.clone()).is_none() => {
                format!("after `only:`, {}", advice(tower, towers))
            }
            (_, parts) => match nearest(parts.map_or(&name, |(_, tower)| tower), towers) {
                Some(tower) => format!("did you mean {}?", quoted(&format!("only:{tower}"))),
                None => {
                    advice(&name, ["mixed", "naive", "none", "expert", "only:<tower>", "recipe:<list>"].into_iter())
                }
            },
        };
        Self { word: text.trim().to_owned(), advice }
    }
}
