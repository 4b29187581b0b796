//! The pages before a game: the title, the campaign's map, and the list of the other levels.

mod campaign;
mod demo;
mod entry;
mod games;
mod launch;
mod levels;
mod parade;
mod title;
mod trail;

use std::sync::Arc;

use campaign::Campaign;
use egui::Context;
pub(crate) use launch::paint_stars;
use levels::Levels;
use ninefold_content::{Catalog, Library};
use ninefold_ui::{Skin, Sprites};
use title::Title;

use crate::app::Change;
use crate::board::Scene;
use crate::profile::Profile;

pub(crate) struct Menu {
    library: Arc<Library>,
    page: Page,
}

#[derive(Clone, Copy)]
pub(crate) enum PageName {
    Title,
    Campaign,
    Levels,
}

enum Page {
    Title(Box<Title>),
    Campaign(Box<Campaign>),
    Levels(Box<Levels>),
}

impl Menu {
    pub(crate) fn new(library: Arc<Library>) -> Self {
        Self { library, page: Page::Title(Box::default()) }
    }

    pub(crate) fn turn_to(&mut self, page: PageName, profile: &Profile) {
        self.page = match page {
            PageName::Title => Page::Title(Box::default()),
            PageName::Campaign => Page::Campaign(Box::new(Campaign::new(&self.library, profile))),
            PageName::Levels => Page::Levels(Box::default()),
        };
    }

    /// Shows the level that a link carries, among the player's own.
    pub(crate) fn follow_link(&mut self, link: &str) {
        let mut levels = Box::<Levels>::default();
        levels.take_in(link, "The link holds no level.", &self.library);
        self.page = Page::Levels(levels);
    }

    /// Stays on its page.
    pub(crate) fn set_library(&mut self, library: Arc<Library>, profile: &Profile) {
        self.library = library;
        match &mut self.page {
            Page::Title(_) => self.turn_to(PageName::Title, profile),
            Page::Campaign(_) if self.library.campaign().is_empty() => self.turn_to(PageName::Title, profile),
            Page::Campaign(_) => self.turn_to(PageName::Campaign, profile),
            Page::Levels(levels) => levels.refresh(),
        }
    }

    /// After a win in the campaign, shows the map with the next level chosen.
    pub(crate) fn lead_on_from(&mut self, level: &str, profile: &Profile) {
        let Some(place) = self.library.campaign().iter().position(|id| id == level) else { return };
        if !matches!(self.page, Page::Campaign(_)) {
            self.turn_to(PageName::Campaign, profile);
        }
        if let Page::Campaign(campaign) = &mut self.page {
            campaign.choose(place + 1);
        }
    }

    /// Has the player's files read again, since a game or the editor may have saved one.
    pub(crate) fn refresh(&mut self) {
        match &mut self.page {
            Page::Title(title) => title.refresh(),
            Page::Campaign(_) => {}
            Page::Levels(levels) => levels.refresh(),
        }
    }

    pub(crate) fn catalog(&self) -> &Arc<Catalog> {
        self.scene().map_or(self.library.shared_catalog(), |scene| scene.world.level().shared_catalog())
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        match &mut self.page {
            Page::Title(title) => title.advance(seconds, &self.library),
            Page::Campaign(campaign) => campaign.advance(seconds),
            Page::Levels(levels) => levels.advance(seconds, &self.library),
        }
    }

    pub(crate) fn scene(&self) -> Option<Scene<'_>> {
        match &self.page {
            Page::Title(title) => title.scene(),
            Page::Campaign(campaign) => campaign.scene(),
            Page::Levels(levels) => levels.scene(),
        }
    }

    pub(crate) fn ui(&mut self, ctx: &Context, sprites: &Sprites, profile: &mut Profile) -> Option<Change> {
        let catalog = Arc::clone(self.catalog());
        let skin = Skin { sprites, catalog: &catalog };
        match &mut self.page {
            Page::Title(title) => title.ui(ctx, skin, &self.library),
            Page::Campaign(campaign) => campaign.ui(ctx, skin, &self.library, profile),
            Page::Levels(levels) => levels.ui(ctx, &self.library, profile),
        }
    }
}
