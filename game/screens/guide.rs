//! The guide, over a menu or a game.

use std::sync::Arc;

use egui::Context;
use ninefold_content::{Catalog, Level, Library};
use ninefold_guide::Guide;
use ninefold_ui::{Skin, Sprites};

use super::request::{Destination, Handover, Request, Topic};
use super::screen::{Backdrop, Screen, Shared};
use crate::assets;

pub(super) struct GuideScreen {
    guide: Guide,
    catalog: Arc<Catalog>,
    /// A mod has changed since it was opened.
    is_stale: bool,
}

impl GuideScreen {
    /// It describes the content of the level being `played`, advises its towers, and tells of that level first.
    pub(super) fn new(topic: Option<Topic>, played: Option<&Arc<Level>>, library: &Library) -> Option<Self> {
        // A level from beneath a pack has other content.
        let own = library.own_level_ids();
        let ids = library.campaign().iter().cloned().chain(assets::other_levels(library)).filter(|id| own.contains(id));
        let others = ids.filter_map(|id| assets::built_in(library, &id));
        let others = others.filter(|level| played.is_none_or(|played| level.name() != played.name()));
        let levels: Vec<_> = played.cloned().into_iter().chain(others).collect();
        let catalog = Arc::clone(levels.first()?.shared_catalog());
        let mut guide = if played.is_some() { Guide::in_game(levels) } else { Guide::new(levels) };
        match topic {
            Some(Topic::Enemy(breed)) => guide.show_breed(*breed),
            Some(Topic::Tower(tower, tier)) => guide.show_tower(tower, tier),
            Some(Topic::Hero(hero)) => guide.show_hero(hero),
            Some(Topic::Terrain) => guide.show_terrain(),
            None => {}
        }
        Some(Self { guide, catalog, is_stale: false })
    }
}

impl Screen for GuideScreen {
    fn ui(&mut self, ctx: &Context, sprites: &Sprites, _: &mut Shared) -> Option<Request> {
        if !self.guide.ui(ctx, Skin { sprites, catalog: &self.catalog }) {
            return Some(Request::Close(Handover::DialogClosed));
        }
        self.is_stale.then_some(Request::Replace(Destination::Guide(None)))
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::ScreenBeneath
    }

    fn catalog(&self) -> Option<&Arc<Catalog>> {
        Some(&self.catalog)
    }

    fn follow_library(&mut self, _: &Library, _: &Shared) {
        self.is_stale = true;
    }
}
