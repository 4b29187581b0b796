//! What opens over any screen: the settings and the guide.

use std::sync::Arc;

use egui::{Context, Event, Key};
use ninefold_content::{Catalog, EnemyId, TowerId};
use ninefold_guide::Guide;
use ninefold_ui::{Skin, Sprites};

use super::settings::SettingsDialog;
use super::{App, Screen};
use crate::assets;
use crate::profile::Action;

pub(super) enum Cover {
    Settings(SettingsDialog),
    Guide(Box<Guide>, Arc<Catalog>),
}

/// A page of the guide.
#[derive(Clone, Copy)]
pub(crate) enum Topic {
    Enemy(EnemyId),
    Tower(TowerId),
}

impl App {
    /// It describes the content of the game being played, and tells of that level first.
    pub(super) fn open_guide(&mut self, topic: Option<Topic>) {
        let ids = self.library.campaign().iter().cloned().chain(assets::other_levels(&self.library));
        let mut levels: Vec<_> = ids.filter_map(|id| assets::built_in(&self.library, &id)).collect();
        if let Some(Screen::Play(play)) = self.screens.last() {
            levels.retain(|level| level.name() != play.level().name());
            levels.insert(0, Arc::clone(play.level()));
        }
        let Some(catalog) = levels.first().map(|level| Arc::clone(level.shared_catalog())) else { return };
        let mut guide = Guide::new(levels);
        match topic {
            Some(Topic::Enemy(enemy)) => guide.show_enemy(enemy),
            Some(Topic::Tower(tower)) => guide.show_tower(tower),
            None => {}
        }
        self.cover = Some(Cover::Guide(Box::new(guide), catalog));
    }

    /// Shows the screen, and over it the cover, which then gets all the keys.
    pub(super) fn covered_ui(&mut self, ctx: &Context, sprites: &Sprites, screen_ui: impl FnOnce(&mut Self)) {
        if self.cover.is_none() {
            return screen_ui(self);
        }
        let events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        screen_ui(self);
        ctx.input_mut(|input| input.events = events);
        self.cover.take_if(|cover| match cover {
            Cover::Settings(dialog) => !dialog.ui(ctx, &mut self.profile.settings),
            Cover::Guide(guide, catalog) => !guide.ui(ctx, Skin { sprites, catalog }),
        });
    }

    /// The keys that work on every screen.
    pub(super) fn read_window_keys(&mut self, ctx: &Context) {
        let is_typing =
            ctx.output(|output| output.ime.is_some()) || matches!(self.screens.last(), Some(Screen::Editor(_)));
        let settings = &mut self.profile.settings;
        for event in ctx.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, repeat: false, modifiers, .. } = event else { continue };
            if key == Key::F11 {
                settings.full_screen ^= true;
            } else if settings.keys.action(key) == Some(Action::Mute) && modifiers.is_none() && !is_typing {
                settings.muted ^= true;
            }
        }
    }
}
