//! The campaign's page: its map, and beside it the chosen level, with its waves on parade.

use egui::{
    Align, CentralPanel, Color32, Context, Frame, Key, Label, Layout, Rect, RichText, ScrollArea, Sense, SidePanel,
    TopBottomPanel, Ui, Vec2,
};
use ninefold_content::{Level, Library, TierId};
use ninefold_ui::{Skin, icon, theme};

use super::PageName;
use super::entry::Entry;
use super::launch::{self, Launch, Way};
use super::parade::Parade;
use super::trail::{Stop, Trail};
use crate::app::Change;
use crate::board::Scene;
use crate::profile::{Profile, Stars};

const SIDE: f32 = 400.0;
const PREVIEW: f32 = 230.0;

pub(super) struct Campaign {
    entries: Vec<Entry>,
    chosen: usize,
    trail: Trail,
    parade: Option<Parade>,
    preview: Rect,
}

impl Campaign {
    /// The furthest open level is chosen.
    pub(super) fn new(library: &Library, profile: &Profile) -> Self {
        let entries: Vec<_> = library.campaign().iter().filter_map(|id| Entry::built_in(library, id)).collect();
        let furthest = (0..entries.len()).rfind(|&place| !library.is_modded() && profile.is_open(library, place));
        Self { entries, chosen: furthest.unwrap_or(0), trail: Trail::default(), parade: None, preview: Rect::ZERO }
    }

    pub(super) fn choose(&mut self, place: usize) {
        let place = place.min(self.entries.len().saturating_sub(1));
        if std::mem::replace(&mut self.chosen, place) != place {
            self.parade = None;
            self.advance(0.0);
        }
    }

    fn level(&self, place: usize) -> Option<&std::sync::Arc<Level>> {
        self.entries.get(place)?.level.as_ref().ok()
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        if let Some(level) = self.level(self.chosen).cloned() {
            self.parade.get_or_insert_with(|| Parade::new(level)).advance(seconds);
        }
    }

    pub(super) fn scene(&self) -> Option<Scene<'_>> {
        self.parade.as_ref().map(|parade| parade.scene(self.preview))
    }

    pub(super) fn ui(
        &mut self,
        ctx: &Context,
        skin: Skin<'_>,
        library: &Library,
        profile: &mut Profile,
    ) -> Option<Change> {
        let stop = |(place, entry)| Stop::of(entry, profile.is_open(library, place), profile);
        let stops: Vec<_> = self.entries.iter().enumerate().map(stop).collect();
        let is_free = !ctx.wants_keyboard_input();
        let presses = |keys: &[Key]| {
            keys.iter().map(|&key| ctx.input(|it| it.num_presses(key))).sum::<usize>() * usize::from(is_free)
        };
        let stepped = (self.chosen + presses(&[Key::ArrowRight, Key::ArrowUp]))
            .saturating_sub(presses(&[Key::ArrowLeft, Key::ArrowDown]));
        let mut change = (presses(&[Key::Escape]) > 0).then_some(Change::Turn(PageName::Title));

        let top = TopBottomPanel::top("campaign").frame(theme::panel());
        change =
            top.show(ctx, |ui| ui.horizontal(|ui| heading_ui(ui, &stops, library, profile)).inner).inner.or(change);
        let entry = self.entries.get(self.chosen)?;
        let mut launch = Launch { entry, library, is_open: stops[self.chosen].is_open, profile };
        change = is_free.then(|| launch.read_keys(ctx)).flatten().or(change);
        // The board shows through where this panel has nothing.
        let side = SidePanel::right("chosen").frame(Frame::NONE).resizable(false).exact_width(SIDE);
        let preview = side.show(ctx, |ui| {
            let (preview, frame) =
                (ui.allocate_space(Vec2::new(SIDE, PREVIEW)).1, theme::panel().inner_margin(Vec2::new(20.0, 14.0)));
            let bottom = TopBottomPanel::bottom("launch").frame(frame).show_separator_line(false);
            change =
                bottom.exact_height(launch::HEIGHT + 28.0).show_inside(ui, |ui| launch.ui(ui)).inner.or(change.take());
            CentralPanel::default()
                .frame(frame)
                .show_inside(ui, |ui| ScrollArea::vertical().show(ui, |ui| self.about_ui(ui, skin)));
            preview
        });
        self.preview = preview.inner.with_max_y(preview.inner.bottom() + ctx.style().spacing.item_spacing.y);

        let map = CentralPanel::default().frame(Frame::NONE.fill(theme::BACKDROP));
        let clicked = map.show(ctx, |ui| self.trail.ui(ui, &stops, self.chosen, library)).inner;
        if clicked.is_some_and(|(place, twice)| twice && place == self.chosen) {
            change = launch.go(Way::Play);
        }
        self.choose(clicked.map_or(stepped, |(place, _)| place));
        change
    }

    fn about_ui(&self, ui: &mut Ui, skin: Skin<'_>) {
        let entry = &self.entries[self.chosen];
        ui.label(theme::caption(&format!("Level {}  ·  {}", self.chosen + 1, entry.length())));
        ui.add(Label::new(theme::bold(&entry.title, 24.0)).truncate());
        let level = match &entry.level {
            Ok(level) => level,
            Err(report) => return drop(ui.label(RichText::new(report.to_string()).monospace().color(theme::BAD))),
        };
        ui.label(level.description.clone().unwrap_or_default());
        let earlier = self.chosen.checked_sub(1).and_then(|place| self.level(place));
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

fn heading_ui(ui: &mut Ui, stops: &[Stop<'_>], library: &Library, profile: &Profile) -> Option<Change> {
    let mut change = launch::heading_ui(ui, "Campaign");
    ui.add_space(12.0);
    if library.is_modded() {
        ui.label(theme::faint("With a mod, every level is open and nothing is recorded."));
    } else {
        let stars: usize = stops.iter().map(|stop| usize::from(stop.stars.count())).sum();
        let words = format!("{} {stars} / {}", icon::STAR, stops.len() * usize::from(Stars::MOST));
        ui.label(theme::bold(words, 17.0).color(theme::ACCENT));
        ui.label(theme::faint(format!("on {}", profile.settings.difficulty)));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let settings = ui.button(format!("{} Settings", icon::GEAR)).clicked().then_some(Change::Settings);
        let guide = ui.button(format!("{} Guide", icon::BOOK_OPEN)).clicked().then_some(Change::Guide(None));
        change = settings.or(guide).or(change.take());
    });
    change
}
