//! The campaign's page: its map, and beside it the chosen level, with a preview of its waves.

mod map;

use std::sync::Arc;

use egui::{
    Align, CentralPanel, Color32, Context, Frame, Key, Label, Layout, Rect, RichText, ScrollArea, Sense, SidePanel,
    TopBottomPanel, Ui, Vec2,
};
use map::{CampaignMap, Marker};
use ninefold_content::{Level, Library, TierId};
use ninefold_render::Scene;
use ninefold_ui::{Skin, Sprites, icon, theme};

use super::launch::{self, Entry, Launch, Mode, WavePreview};
use super::request::{Destination, Handover, Request};
use super::screen::{Screen, Shared};
use crate::profile::{Profile, Stars};

const SIDE: f32 = 400.0;
const PREVIEW: f32 = 230.0;

pub(super) struct Campaign {
    entries: Vec<Entry>,
    chosen: usize,
    map: CampaignMap,
    waves: Option<WavePreview>,
    preview: Rect,
}

impl Campaign {
    /// The level after the one that has been `won` is chosen, or else the furthest that is open.
    pub(super) fn new(won: Option<&str>, Shared { library, profile, .. }: &Shared) -> Self {
        let entries: Vec<_> = library.campaign().iter().filter_map(|id| Entry::built_in(library, id)).collect();
        let furthest = (0..entries.len()).rfind(|&place| !library.is_modded() && profile.is_open(library, place));
        let (chosen, map) = (furthest.unwrap_or(0), CampaignMap::default());
        let mut campaign = Self { entries, chosen, map, waves: None, preview: Rect::ZERO };
        campaign.choose_after(won);
        campaign
    }

    fn choose_after(&mut self, won: Option<&str>) {
        if let Some(place) = won.and_then(|won| self.entries.iter().position(|it| it.id.as_deref() == Some(won))) {
            self.choose(place + 1);
        }
    }

    fn choose(&mut self, place: usize) {
        let place = place.min(self.entries.len().saturating_sub(1));
        if std::mem::replace(&mut self.chosen, place) != place {
            self.waves = None;
            self.advance_preview(0.0);
        }
    }

    fn level_at(&self, place: usize) -> Option<&Arc<Level>> {
        self.entries.get(place)?.level.as_ref().ok()
    }

    fn advance_preview(&mut self, seconds: f32) {
        if let Some(level) = self.level_at(self.chosen).cloned() {
            self.waves.get_or_insert_with(|| WavePreview::new(level)).advance(seconds);
        }
    }

    fn about_ui(&self, ui: &mut Ui, skin: Skin<'_>) {
        let entry = &self.entries[self.chosen];
        ui.label(theme::caption(&format!("Level {}  ·  {}", self.chosen + 1, entry.length())));
        ui.add(Label::new(theme::bold(&entry.title, 24.0)).truncate());
        let level = match &entry.level {
            Ok(level) => level,
            Err(report) => {
                return drop(ui.label(RichText::new(report.for_window().to_string()).monospace().color(theme::BAD)));
            }
        };
        ui.label(level.description.clone().unwrap_or_default());
        launch::features_ui(ui, level);
        let earlier = self.chosen.checked_sub(1).and_then(|place| self.level_at(place));
        let new: Vec<_> =
            level.towers.iter().filter(|tower| earlier.is_none_or(|it| !it.towers.contains(tower))).collect();
        // The pictures are made for the level a frame after it is chosen.
        if !new.is_empty() && skin.catalog.towers.len() == level.catalog().towers.len() {
            ui.add_space(4.0);
            ui.label(theme::caption("New to build"));
            ui.horizontal_wrapped(|ui| {
                for &tower in new {
                    let (rect, _) = ui.allocate_exact_size(Vec2::splat(38.0), Sense::hover());
                    skin.paint_tower(ui.painter(), rect, tower, TierId::FIRST, Color32::WHITE);
                    ui.label(theme::bold(&skin.catalog.towers[tower].name, 14.0));
                    ui.add_space(8.0);
                }
            });
        }
    }
}

impl Screen for Campaign {
    fn ui(&mut self, ctx: &Context, sprites: &Sprites, shared: &mut Shared) -> Option<Request> {
        // A mod may have taken the campaign away.
        let Some(entry) = self.entries.get(self.chosen) else { return Some(Request::Close(Handover::Nothing)) };
        let Shared { library, profile, .. } = shared;
        let catalog = Arc::clone(self.catalog().unwrap_or(library.shared_catalog()));
        let skin = Skin { sprites, catalog: &catalog };
        let marker = |(place, entry)| Marker::of(entry, profile.is_open(library, place), profile);
        let markers: Vec<_> = self.entries.iter().enumerate().map(marker).collect();
        let is_free = !ctx.wants_keyboard_input();
        let presses = |keys: &[Key]| {
            keys.iter().map(|&key| ctx.input(|it| it.num_presses(key))).sum::<usize>() * usize::from(is_free)
        };
        let stepped = (self.chosen + presses(&[Key::ArrowRight, Key::ArrowUp]))
            .saturating_sub(presses(&[Key::ArrowLeft, Key::ArrowDown]));
        let mut request = (presses(&[Key::Escape]) > 0).then_some(Request::Close(Handover::Nothing));

        let top = TopBottomPanel::top("campaign").frame(theme::panel());
        request =
            top.show(ctx, |ui| ui.horizontal(|ui| heading_ui(ui, &markers, library, profile)).inner).inner.or(request);
        let mut launch = Launch { entry, library, is_open: markers[self.chosen].is_open, profile };
        request = is_free.then(|| launch.read_keys(ctx)).flatten().or(request);
        // The board shows through where this panel has nothing.
        let side = SidePanel::right("chosen").frame(Frame::NONE).resizable(false).exact_width(SIDE);
        let preview = side.show(ctx, |ui| {
            let (preview, frame) =
                (ui.allocate_space(Vec2::new(SIDE, PREVIEW)).1, theme::panel().inner_margin(Vec2::new(20.0, 14.0)));
            let bottom = TopBottomPanel::bottom("launch").frame(frame).show_separator_line(false);
            request =
                bottom.exact_height(launch::HEIGHT + 28.0).show_inside(ui, |ui| launch.ui(ui)).inner.or(request.take());
            CentralPanel::default()
                .frame(frame)
                .show_inside(ui, |ui| ScrollArea::vertical().show(ui, |ui| self.about_ui(ui, skin)));
            preview
        });
        self.preview = preview.inner.with_max_y(preview.inner.bottom() + ctx.style().spacing.item_spacing.y);

        let panel = CentralPanel::default().frame(Frame::NONE.fill(theme::BACKDROP));
        let clicked = panel.show(ctx, |ui| self.map.ui(ui, &markers, self.chosen, library)).inner;
        if clicked.is_some_and(|(place, twice)| twice && place == self.chosen) {
            request = launch.go(Mode::Play);
        }
        self.choose(clicked.map_or(stepped, |(place, _)| place));
        request
    }

    fn advance(&mut self, seconds: f32, _: bool, _: &mut Shared) {
        self.advance_preview(seconds);
    }

    fn scene(&self) -> Option<Scene<'_>> {
        self.waves.as_ref().map(|waves| waves.scene(self.preview))
    }

    fn resume(&mut self, handover: Handover, _: &Shared) -> Option<Request> {
        if let Handover::GameLeft { won } = handover {
            self.choose_after(won.as_deref());
        }
        None
    }

    fn follow_library(&mut self, _: &Library, shared: &Shared) {
        *self = Self::new(None, shared);
    }
}

fn heading_ui(ui: &mut Ui, markers: &[Marker<'_>], library: &Library, profile: &Profile) -> Option<Request> {
    let mut request = launch::heading_ui(ui, "Campaign");
    ui.add_space(12.0);
    if library.is_modded() {
        ui.label(theme::faint("With a mod, every level is open and nothing is recorded."));
    } else {
        let stars: usize = markers.iter().map(|marker| usize::from(marker.stars.count())).sum();
        let words = format!("{} {stars} / {}", icon::STAR, markers.len() * usize::from(Stars::MOST));
        ui.label(theme::bold(words, 17.0).color(theme::ACCENT));
        ui.label(theme::faint(format!("on {}", profile.settings.difficulty)));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let settings = ui.button(format!("{} Settings", icon::GEAR)).clicked().then_some(Destination::Settings.into());
        let guide =
            ui.button(format!("{} Guide", icon::BOOK_OPEN)).clicked().then_some(Destination::Guide(None).into());
        request = settings.or(guide).or(request.take());
    });
    request
}
