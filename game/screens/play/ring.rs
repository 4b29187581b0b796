//! The ring of choices around a selected tile: what it offers, which choice the keys have marked, and the intents that
//! each stands for.

use ninefold_content::{Targeting, TierId, Tile, TowerId};
use ninefold_sim::{Command, Refusal, Rune, Structure, World};
use ninefold_ui::Layout;
use ninefold_ui::input::{Hand, Inspected, Intent, MatchIntent, ScreenIntent};

use crate::gameplay::{Match, hand, sites};

/// In seconds. A sale is asked for and then confirmed, and the two halves of a double click are closer than this.
pub(super) const SECOND_THOUGHT: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Build(TowerId),
    /// With its place among the structure's upgrades.
    Upgrade(usize, TierId),
    /// Opens the ring of the ways to aim.
    Targeting,
    Aim(Targeting),
    Rally,
    TakeRune,
    Sell,
    Clear,
    /// The next page.
    More,
}

/// A choice, and why it cannot be taken just now.
pub(super) type Offer = (Choice, Option<Refusal>);

#[derive(Default)]
pub(super) struct Ring {
    /// What was selected when it opened.
    of: Hand,
    layout: Layout,
    page: usize,
    shows_aims: bool,
    /// While there is a mark, the arrows and Enter are the ring's.
    marked: Option<usize>,
    /// When Sell was last pressed.
    sale_asked: Option<f64>,
}

impl Choice {
    pub(super) fn needs_confirming(self) -> bool {
        matches!(self, Self::Build(_) | Self::Upgrade(..) | Self::Clear | Self::Sell)
    }

    /// What pointing at it shows on the board.
    pub(super) fn preview(self) -> Option<Inspected> {
        match self {
            Self::Build(tower) => Some(Inspected::Card(Hand::Placing(tower))),
            Self::Upgrade(_, tier) => Some(Inspected::Upgrade(tier)),
            _ => None,
        }
    }
}

impl Ring {
    /// The tile that a ring would be around. Where nothing can be ordered, there is none.
    pub(super) fn tile(game: &Match) -> Option<Tile> {
        let (Hand::Site(at) | Hand::Structure(at) | Hand::Terrain(at)) = game.hand() else { return None };
        (!game.is_replay() && game.world().outcome().is_none()).then_some(at)
    }

    /// It starts afresh whenever something else is selected.
    pub(super) fn follow(&mut self, game: &Match) {
        if self.of != game.hand() {
            *self = Self { of: game.hand(), layout: self.layout, ..Self::default() };
        }
    }

    pub(super) fn fit(&mut self, layout: Layout) {
        self.layout = layout;
    }

    /// With more choices than this, the ring has pages.
    fn most(layout: Layout) -> usize {
        match layout {
            Layout::Desk => 16,
            Layout::Sideways => 12,
            Layout::Upright => 10,
        }
    }

    /// Those on the page that shows.
    pub(super) fn offers(&self, game: &Match) -> Vec<Offer> {
        let (Some(at), world) = (Self::tile(game), game.world()) else { return Vec::new() };
        let offer = |choice, command| (choice, world.check(&command).err());
        let builds = || sites::towers(at, world).into_iter().map(|(tower, refusal)| (Choice::Build(tower), refusal));
        let all: Vec<_> = match (game.hand(), world.structure(at)) {
            (_, Some(_)) if self.shows_aims => {
                Targeting::NAMES.map(|(_, it)| offer(Choice::Aim(it), Command::Retarget { at, targeting: it })).into()
            }
            (_, Some(structure)) => builds().chain(actions(structure, world)).collect(),
            (Hand::Site(_), None) => builds().collect(),
            _ => Vec::from_iter(
                world.terrain(at).and_then(|it| it.clear).map(|_| offer(Choice::Clear, Command::Clear { at })),
            ),
        };
        let most = Self::most(self.layout);
        if all.len() <= most {
            return all;
        }
        // More comes first, so that it is in the same place on a short last page.
        let page = all.chunks(most - 1).nth(self.page % all.len().div_ceil(most - 1)).unwrap_or_default();
        [(Choice::More, None)].iter().chain(page).copied().collect()
    }

    /// Of so many offers.
    pub(super) fn marked(&self, count: usize) -> Option<usize> {
        self.marked?.checked_rem(count)
    }

    pub(super) fn asks_to_sell(&self) -> bool {
        self.sale_asked.is_some()
    }

    /// Hands it the arrows and Enter.
    pub(super) fn mark_first(&mut self) {
        self.marked = Some(0);
    }

    /// What a key's intent becomes while the ring may be open. `now` is in seconds.
    pub(super) fn steer(&mut self, intent: Intent, game: &Match, now: f64) -> Vec<Intent> {
        let offers = self.offers(game);
        match (&intent, self.marked(offers.len())) {
            (Intent::Screen(ScreenIntent::Cancel), _) if self.shows_aims => self.show_aims(false),
            (&Intent::Match(MatchIntent::StepCursor { x, y }), Some(marked)) => {
                self.marked = Some(if x + y > 0 { marked + 1 } else { marked + offers.len() - 1 });
                self.sale_asked = None;
            }
            (Intent::Match(MatchIntent::Use { at: None, .. }), Some(marked)) => {
                return self.choose(offers[marked], game, now);
            }
            _ => return vec![intent],
        }
        Vec::new()
    }

    /// A finger's first tap on something that costs or sells only marks it.
    pub(super) fn tap(&mut self, offer: Offer, game: &Match, now: f64) -> Vec<Intent> {
        let place = self.offers(game).iter().position(|&(choice, _)| choice == offer.0);
        let is_marked = std::mem::replace(&mut self.marked, place) == place;
        if offer.0 == Choice::Sell {
            return self.choose(offer, game, now);
        }
        if offer.0.needs_confirming() && !is_marked {
            self.sale_asked = None;
            return Vec::new();
        }
        self.marked = self.marked.filter(|_| offer.1.is_some());
        self.choose(offer, game, now)
    }

    /// One that is refused is still given, so that the match says why.
    pub(super) fn choose(&mut self, (choice, refusal): Offer, game: &Match, now: f64) -> Vec<Intent> {
        let Some(at) = Self::tile(game) else { return Vec::new() };
        let is_sure = self.sale_asked.take().is_some_and(|asked| now - asked >= SECOND_THOUGHT);
        let intents = match choice {
            Choice::Build(tower) => {
                let build = MatchIntent::Command(Command::Build { tower, at });
                [build].into_iter().chain(refusal.is_none().then_some(MatchIntent::PutDown)).collect()
            }
            Choice::Upgrade(place, _) => vec![MatchIntent::Upgrade(place)],
            Choice::Targeting if refusal.is_some() => vec![MatchIntent::NextTarget],
            Choice::Targeting => {
                self.show_aims(true);
                Vec::new()
            }
            Choice::Aim(targeting) => {
                self.show_aims(false);
                vec![MatchIntent::Command(Command::Retarget { at, targeting })]
            }
            Choice::Rally => vec![MatchIntent::PickRally],
            Choice::TakeRune => vec![MatchIntent::TakeRune],
            Choice::Sell if !is_sure && refusal.is_none() => {
                self.sale_asked = Some(now);
                Vec::new()
            }
            Choice::Sell | Choice::Clear => vec![MatchIntent::Sell],
            Choice::More => {
                self.page += 1;
                Vec::new()
            }
        };
        intents.into_iter().map(Intent::from).collect()
    }

    fn show_aims(&mut self, shows_aims: bool) {
        (self.shows_aims, self.marked) = (shows_aims, self.marked.map(|_| 0));
    }
}

/// Upgrades first and the sale last.
fn actions(structure: &Structure, world: &World) -> Vec<Offer> {
    let (at, catalog) = (structure.at, world.level().catalog());
    let offer = |choice, command| (choice, world.check(&command).err());
    let upgrades = catalog.towers[structure.tower].upgrades(structure.tier).enumerate();
    let upgrades = upgrades.map(|(place, to)| offer(Choice::Upgrade(place, to), Command::Upgrade { at, to }));
    let others = [
        hand::aims(structure, catalog)
            .then(|| offer(Choice::Targeting, Command::Retarget { at, targeting: structure.targeting })),
        structure.stats(catalog).squad.map(|_| (Choice::Rally, hand::rally_refusal(structure, world))),
        structure.rune.and_then(Rune::holding).map(|_| offer(Choice::TakeRune, Command::TakeRune { at })),
        Some(offer(Choice::Sell, Command::Sell { at })),
    ];
    upgrades.chain(others.into_iter().flatten()).collect()
}
