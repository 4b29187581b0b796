//! What the campaign has to do with a game: the heroes that are still locked in it, and what its victory tells and opens.

use std::sync::Arc;

use ninefold_content::{Catalog, HeroId, HeroLock, Level, Library};
use ninefold_sim::World;

use crate::gameplay::{Match, hero};
use crate::profile::Progress;
use crate::screens::screen::Shared;

#[derive(Default)]
pub(super) struct Standing {
    /// A level with a choice of heroes, and whether it is the campaign's. That takes too long to find in every frame.
    known: Option<(Arc<Level>, bool)>,
    /// The player's total.
    pub(super) stars: u32,
    /// The locks that hold in this game.
    locks: Vec<HeroLock>,
    /// As it was before the game ended.
    earlier: Progress,
    pub(super) aftermath: Aftermath,
}

/// What a victory brings.
#[derive(Default)]
pub(super) struct Aftermath {
    pub(super) story: Vec<String>,
    /// Whether the campaign has a level after this one.
    pub(super) goes_on: bool,
    /// The ids of the heroes that it has opened, and the names of the challenges.
    pub(super) heroes: Vec<String>,
    pub(super) challenges: Vec<String>,
}

impl Aftermath {
    fn of(id: &str, level: &Level, [earlier, now]: [&Progress; 2], library: &Library) -> Self {
        let place = library.campaign_place(id);
        let heroes = earlier.locked_heroes(library).iter().filter(|lock| !now.locked_heroes(library).contains(lock));
        let gained = earlier.best_stars(id).count() + 1..=now.best_stars(id).count();
        let challenges = level.challenges().iter().filter(|it| gained.contains(&it.stars));
        Self {
            goes_on: place.is_some_and(|place| place + 1 < library.campaign().len()),
            story: place.into_iter().flat_map(|it| library.story().aftermath(it)).map(str::to_owned).collect(),
            heroes: heroes.map(|lock| lock.hero.clone()).collect(),
            challenges: challenges.map(|it| it.name.clone()).collect(),
        }
    }
}

impl Standing {
    /// `won` is the record key of the level that the game has won stars in.
    pub(super) fn follow(&mut self, game: &Match, won: Option<&str>, Shared { library, profile, .. }: &Shared) {
        let (world, progress) = (game.world(), &*profile.progress);
        if world.outcome().is_none() && self.earlier != *progress {
            self.earlier = progress.clone();
        }
        let aftermath = won.map(|id| Aftermath::of(id, world.level(), [&self.earlier, progress], library));
        (self.stars, self.aftermath) = (progress.campaign_stars(library), aftermath.unwrap_or_default());

        // Co-op deals each player a different hero, whatever their stars.
        let locks = progress.locked_heroes(library);
        let holds =
            game.is_own() && !locks.is_empty() && hero::is_free_choice(world) && self.is_of_campaign(world, library);
        self.locks = if holds { locks.to_vec() } else { Vec::new() };
    }

    fn is_of_campaign(&mut self, world: &World, library: &Library) -> bool {
        self.known.take_if(|(known, _)| !Arc::ptr_eq(known, world.level()));
        let find = || {
            let key = world.level().origin().and_then(|origin| origin.record_key());
            (Arc::clone(world.level()), key.is_some_and(|key| library.campaign_place(&key).is_some()))
        };
        self.known.get_or_insert_with(find).1
    }

    /// The total of stars that would open a hero, if it is locked.
    pub(super) fn lock(&self, hero: HeroId, catalog: &Catalog) -> Option<u32> {
        self.locks.iter().find(|lock| lock.hero == catalog.heroes.name(hero)).map(|lock| lock.stars)
    }
}
