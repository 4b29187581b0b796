//! The campaign's page: its map, and beside it the chosen level, with a preview of its waves.

mod compact;
mod map;
mod marker;
mod story;

use std::sync::Arc;

use egui::{
    Align, CentralPanel, Color32, Context, Frame, Key, Label, Layout, Rect, RichText, ScrollArea, Sense, SidePanel,
    TopBottomPanel, Ui, Vec2,
};
use map::CampaignMap;
use marker::Marker;
use ninefold_content::{Level, Library, TierId};
use ninefold_render::Scene;
use ninefold_render::campaign_map::Stop;
use ninefold_ui::{Skin, Sprites, describe, icon, theme};

use super::bar;
use super::launch::{self, Entry, Launch, Mode, WavePreview};
use super::request::{Destination, Handover, Request};
use super::screen::{Screen, Shared};
use crate::profile::{Profile, Stars};

const SIDE: f32 = 400.0;
const PREVIEW: f32 = 260.0;
/// In a low window, the preview shrinks to leave this much to the words and the buttons under it.
const UNDER_PREVIEW: f32 = 470.0;

pub(super) struct Campaign {
    entries: Vec<Entry>,
    /// One for each entry.
    stops: Vec<Stop>,
    chosen: usize,
    map: CampaignMap,
    waves: Option<WavePreview>,
    preview: Rect,
    /// In a compact layout, the chosen level's page covers the map.
    shows_page: bool,
}

impl Campaign {
    /// The level after the one that has been `won` is chosen, or else the furthest that is open.
    pub(super) fn new(won: Option<&str>, Shared { library, profile, .. }: &Shared) -> Self {
        let entries: Vec<_> = library.campaign().iter().filter_map(|id| Entry::built_in(library, id)).collect();
        // Where several are open, the first that is still to be won.
        let open = || (0..entries.len()).filter(|&place| library.keeps_stars() && profile.is_open(library, place));
        let is_won = |place: usize| entries[place].key.as_ref().is_some_and(|key| profile.progress.is_won(key));
        let latest = open().rfind(|&place| is_won(place));
        let furthest = open().find(|&place| Some(place) > latest).or(latest);
        let (chosen, map) = (furthest.unwrap_or(0), CampaignMap::default());
        let stops = entries.iter().map(|entry| Stop::of(entry.level.as_deref().ok(), library)).collect();
        let mut campaign = Self { entries, stops, chosen, map, waves: None, preview: Rect::ZERO, shows_page: false };
        campaign.choose_after(won);
        campaign
    }

    fn choose_after(&mut self, won: Option<&str>) {
        if let Some(place) = won.and_then(|won| self.entries.iter().position(|it| it.key.as_deref() == Some(won))) {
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

    fn remark(&self) -> String {
        format!("Level {}  ·  {}", self.chosen + 1, self.entries[self.chosen].length())
    }

    fn about_ui(&self, ui: &mut Ui, skin: Skin<'_>) {
        ui.label(theme::caption(&self.remark()));
        ui.add(Label::new(theme::bold(&self.entries[self.chosen].title, 24.0).color(theme::ACCENT)).truncate());
        self.facts_ui(ui, skin);
    }

    fn facts_ui(&self, ui: &mut Ui, skin: Skin<'_>) {
        let entry = &self.entries[self.chosen];
        let level = match &entry.level {
            Ok(level) => level,
            Err(report) => {
                return drop(ui.label(RichText::new(report.for_window().to_string()).monospace().color(theme::BAD)));
            }
        };
        ui.label(level.description.clone().unwrap_or_default());
        self.waves.iter().for_each(|preview| launch::proof_ui(ui, &preview.proof));
        launch::features_ui(ui, level);
        let earlier = || (0..self.chosen).filter_map(|place| self.level_at(place));
        let new: Vec<_> = level.towers.iter().filter(|tower| !earlier().any(|it| it.towers.contains(tower))).collect();
        // The pictures are made for the level a frame after it is chosen.
        if !new.is_empty() && skin.catalog.towers.len() == level.catalog().towers.len() {
            ui.add_space(4.0);
            ui.label(theme::caption("New to build"));
            ui.horizontal_wrapped(|ui| {
                for &tower in new {
                    // A picture and its name wrap as one.
                    let name = skin.catalog.towers[tower].name.clone();
                    let name = ui.painter().layout_no_wrap(name, theme::bold_font(13.0), theme::TEXT);
                    let (rect, _) = ui.allocate_exact_size(Vec2::new(name.size().x + 39.0, 36.0), Sense::hover());
                    let picture = Rect::from_min_size(rect.min, Vec2::splat(36.0));
                    skin.paint_tower(ui.painter(), picture, tower, TierId::FIRST, Color32::WHITE);
                    ui.painter().galley(
                        picture.right_center() + Vec2::new(2.0, -name.size().y / 2.0),
                        name,
                        theme::TEXT,
                    );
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
        let moves = profile.settings.show.ambient;
        let catalog = Arc::clone(self.catalog().unwrap_or(library.shared_catalog()));
        let skin = Skin { sprites, catalog: &catalog };

        let markers = markers(&self.entries, &self.stops, library, profile);
        let is_free = !ctx.wants_keyboard_input();
        let presses = |keys: &[Key]| {
            keys.iter().map(|&key| ctx.input(|it| it.num_presses(key))).sum::<usize>() * usize::from(is_free)
        };
        let stepped = (self.chosen + presses(&[Key::ArrowRight, Key::ArrowUp]))
            .saturating_sub(presses(&[Key::ArrowLeft, Key::ArrowDown]));
        let mut request = (presses(&[Key::Escape]) > 0).then_some(Request::Close(Handover::Nothing));

        if bar::is_compact(ctx) {
            let mut launch = Launch { entry, library, lock: markers[self.chosen].lock, profile };
            let by_key = is_free.then(|| launch.read_keys(ctx)).flatten();
            let request = request.filter(|_| !std::mem::take(&mut self.shows_page)).or(by_key);
            self.choose(stepped);
            return self.compact_ui(ctx, library, profile, skin).or(request);
        }

        let top = TopBottomPanel::top("campaign").frame(theme::panel());
        request =
            top.show(ctx, |ui| ui.horizontal(|ui| heading_ui(ui, library, profile, skin)).inner).inner.or(request);
        let mut launch = Launch { entry, library, lock: markers[self.chosen].lock, profile };
        request = is_free.then(|| launch.read_keys(ctx)).flatten().or(request);
        // The board shows through where this panel has nothing.
        let side = SidePanel::right("chosen").frame(Frame::NONE).resizable(false).exact_width(SIDE);
        let preview = side.show(ctx, |ui| {
            let height = (ui.available_height() - UNDER_PREVIEW).clamp(PREVIEW / 2.0, PREVIEW);
            let preview = ui.allocate_space(Vec2::new(SIDE, height)).1;
            let frame = theme::panel().inner_margin(Vec2::new(20.0, 14.0));
            let bottom = TopBottomPanel::bottom("launch").frame(frame).show_separator_line(false);
            request =
                bottom.exact_height(launch::HEIGHT + 28.0).show_inside(ui, |ui| launch.ui(ui)).inner.or(request.take());
            CentralPanel::default()
                .frame(frame)
                .show_inside(ui, |ui| ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.about_ui(ui, skin)));
            preview
        });
        self.preview = preview.inner.with_max_y(preview.inner.bottom() + ctx.style().spacing.item_spacing.y);

        ctx.layer_painter(egui::LayerId::background()).rect_stroke(
            self.preview,
            0,
            (2.0, theme::TRIM),
            egui::StrokeKind::Inside,
        );

        if story::is_told(library.story()) {
            let frame = theme::panel().inner_margin(5);
            let strip = TopBottomPanel::bottom("story").frame(frame).exact_height(story::HEIGHT);
            strip.show(ctx, |ui| story::story_ui(ui, library.story(), &markers, self.chosen));
        }
        let panel = CentralPanel::default().frame(Frame::NONE.fill(theme::BACKDROP));
        let clicked = panel.show(ctx, |ui| self.map.ui(ui, &markers, self.chosen, moves, library, skin)).inner;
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
            self.shows_page = false;
            self.choose_after(won.as_deref());
        }
        None
    }

    fn follow_library(&mut self, _: &Library, shared: &Shared) {
        *self = Self::new(None, shared);
    }
}

fn markers<'a>(entries: &'a [Entry], stops: &'a [Stop], library: &Library, profile: &Profile) -> Vec<Marker<'a>> {
    let marker = |(place, (entry, stop))| Marker::of(entry, stop, profile.lock(library, place), &profile.progress);
    entries.iter().zip(stops).enumerate().map(marker).collect()
}

/// The player's total of stars, and what the next ones open.
fn stars_ui(ui: &mut Ui, library: &Library, profile: &Profile, skin: Skin<'_>) {
    let (stars, most) = (profile.progress.campaign_stars(library), library.campaign().len() * usize::from(Stars::MOST));
    ui.label(theme::bold(format!("{} {stars} / {most}", icon::STAR), 17.0).color(theme::ACCENT))
        .on_hover_text("Each level counts with its best stars, on any difficulty");
    let Some(lock) = profile.progress.locked_heroes(library).first() else { return };
    if let Ok(hero) = skin.catalog.heroes.find(&lock.hero) {
        ui.add_space(12.0);
        skin.hero_ui(ui, hero, 26.0);
        let (name, more) = (&skin.catalog.heroes[hero].name, describe::counted((lock.stars - stars) as usize, "star"));
        ui.label(RichText::new(format!("{more} to the next hero: {name}")).color(theme::FAINT));
    }
}

fn heading_ui(ui: &mut Ui, library: &Library, profile: &Profile, skin: Skin<'_>) -> Option<Request> {
    let mut request = launch::heading_ui(ui, library.story().name.as_deref().unwrap_or("Campaign"));
    ui.add_space(12.0);
    if !library.keeps_stars() {
        ui.label(theme::faint("With a mod, every level is open and nothing is recorded."));
    } else {
        stars_ui(ui, library, profile, skin);
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let settings = ui.button(format!("{} Settings", icon::GEAR)).clicked().then_some(Destination::Settings.into());
        let guide =
            ui.button(format!("{} Guide", icon::BOOK_OPEN)).clicked().then_some(Destination::Guide(None).into());
        request = settings.or(guide).or(request.take());
    });
    request
}
