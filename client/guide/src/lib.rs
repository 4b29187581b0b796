//! The bestiary, the tower guide, the heroes and the report on a game. All of it is made from the catalog, so a mod's entries
//! appear by themselves.
//!
//! Everything here serves the `ninefold` program and may change.

#![doc(hidden)]

mod appearances;
mod contents;
mod cursor;
mod gallery;
mod layout;
mod links;
mod matchup;
mod pages;
mod rating;
mod report;

use std::sync::Arc;

use contents::Contents;
use cursor::{Cursor, Tab, Topic};
use egui::{Align, Button, Color32, Context, Id, Layout, Modal, Sense, Stroke, Ui, UiBuilder, Vec2, vec2};
use ninefold_content::{EnemyId, HeroId, Level, TierId, TowerId};
use ninefold_sim::Breed;
use ninefold_ui::theme::Tile;
use ninefold_ui::{Pointer, Skin, TARGET, icon, theme};
pub use report::{
    HEIGHT as REPORT_HEIGHT, WIDTH as REPORT_WIDTH, height_for as report_height, report_column_ui, report_ui,
};

/// Of the contents, in points.
const LARGEST: Vec2 = vec2(1200.0, 730.0);
const SMALLEST: Vec2 = vec2(720.0, 360.0);
const MARGIN: f32 = 14.0;
const FOOTER: f32 = 22.0;
/// Kept free for the button.
const CLOSE: f32 = 80.0;
const TAB: f32 = 112.0;

pub struct Guide {
    contents: Contents,
    cursor: Cursor,
}

impl Guide {
    /// Describes the first level's catalog, and looks through all the levels for the waves that an enemy comes in.
    pub fn new(levels: Vec<Arc<Level>>) -> Self {
        Self { contents: Contents::new(&levels), cursor: Cursor::default() }
    }

    /// For a game of the first level. Only the towers that it allows are advised.
    pub fn in_game(levels: Vec<Arc<Level>>) -> Self {
        let mut guide = Self::new(levels.clone());
        guide.contents.played = levels.into_iter().next();
        guide
    }

    /// One enemy as it comes in its wave: with its added immunities, rank, affixes and multipliers.
    pub fn show_breed(&mut self, breed: Breed) {
        self.show_enemy(breed.kind);
        self.cursor.met = (self.cursor.enemy == breed.kind).then(|| breed.between_phases());
    }

    pub fn show_enemy(&mut self, enemy: EnemyId) {
        self.cursor.show(Topic::Enemy(enemy), &self.contents.catalog);
    }

    pub fn show_tower(&mut self, tower: TowerId, tier: TierId) {
        self.cursor.show(Topic::Tower(tower, tier), &self.contents.catalog);
    }

    pub fn show_hero(&mut self, hero: HeroId) {
        self.cursor.show(Topic::Hero(hero), &self.contents.catalog);
    }

    pub fn show_terrain(&mut self) {
        self.cursor.open(Tab::Terrain);
    }

    /// Covers the screen. Returns whether it is still open.
    pub fn ui(&mut self, ctx: &Context, skin: Skin<'_>) -> bool {
        let catalog = Arc::clone(&self.contents.catalog);
        let skin = Skin { catalog: &catalog, ..skin };
        self.cursor.read_keys(ctx, &catalog);
        if ninefold_ui::Layout::of(ctx).is_compact() {
            return self.compact_ui(ctx, skin);
        }

        let size = (ctx.screen_rect().size() - Vec2::splat(4.0 * MARGIN)).clamp(SMALLEST, LARGEST);
        let edge = Stroke::new(1.5_f32, theme::TRIM);
        let frame = theme::panel().stroke(edge).corner_radius(10).inner_margin(MARGIN);
        let modal = Modal::new(Id::new("guide")).frame(frame).backdrop_color(Color32::from_black_alpha(170));
        let shown = modal.show(ctx, |ui| {
            ui.ctx().move_to_top(ui.layer_id());
            let (all, _) = ui.allocate_exact_size(size, Sense::hover());
            let (header, rest) = all.split_top_bottom_at_y(all.top() + 34.0);
            let (body, footer) = rest.split_top_bottom_at_y(all.bottom() - FOOTER);
            let mut part = |rect, layout| ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
            let is_closed = self.header_ui(&mut part(header, Layout::left_to_right(Align::Center)));
            self.body_ui(&mut part(body.with_min_y(body.top() + 10.0), Layout::top_down(Align::Min)), skin);
            if !Pointer::of(ctx).is_finger() {
                self.cursor.keys_ui(&mut part(footer, Layout::left_to_right(Align::Max)));
            }
            is_closed
        });
        !(shown.inner || shown.should_close())
    }

    /// Returns whether Close was clicked.
    fn header_ui(&mut self, ui: &mut Ui) -> bool {
        ui.label(theme::bold(format!("{} Guide", icon::BOOK_OPEN), 24.0).color(theme::ACCENT));
        // The tabs begin over the page, unless they need the room.
        let gap = ui.spacing().item_spacing.x;
        let spare = ui.available_width() - CLOSE - Tab::ALL.len() as f32 * (TAB + gap);
        ui.add_space((gallery::WIDTH + MARGIN - ui.min_rect().width() - gap).min(spare).max(0.0));
        let room = (ui.available_width() - CLOSE) / Tab::ALL.len() as f32 - gap;
        for tab in Tab::ALL {
            let is_open = self.cursor.tab == tab;
            let words = theme::bold(format!("{} {}", tab.icon(), tab.name()), 15.0);
            // The arrows reach the tabs, which leaves the Tab key to the page's links.
            let response =
                ui.add_sized(vec2(room.clamp(0.0, TAB), 32.0), theme::switch(words, is_open).sense(Sense::CLICK));
            if is_open && self.cursor.is_on_tabs {
                let ring = Stroke::new(2.0_f32, theme::TEXT);
                ui.painter().rect_stroke(response.rect, theme::ROUNDING, ring, egui::StrokeKind::Outside);
            }
            if response.clicked() {
                self.cursor.open(tab);
            }
        }
        let close = Button::new(format!("{} Close", icon::X_CIRCLE)).min_size(vec2(0.0, 32.0)).sense(Sense::CLICK);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(close).clicked()).inner
    }

    fn body_ui(&mut self, ui: &mut Ui, skin: Skin<'_>) {
        let (all, has_gallery) = (ui.max_rect(), self.cursor.tab.columns().is_some());
        let is_fresh = std::mem::take(&mut self.cursor.has_moved);
        let page = if has_gallery { all.with_min_x(all.left() + gallery::WIDTH + MARGIN) } else { all };
        let mut side = ui.new_child(UiBuilder::new().max_rect(all.with_max_x(all.left() + gallery::WIDTH)));
        let followed = self.page_ui(
            &mut ui.new_child(UiBuilder::new().max_rect(page).id_salt(self.cursor.tab.name())),
            is_fresh,
            skin,
        );
        // It comes after the page, so that the Tab key reaches the links before its scroll bar.
        let wanted = gallery::ui(&mut side, &self.cursor, is_fresh, skin);
        self.follow(wanted.or(followed), ui.ctx());
    }

    /// The whole screen shows a gallery or a page. Returns whether the guide is still open.
    fn compact_ui(&mut self, ctx: &Context, skin: Skin<'_>) -> bool {
        let frame = theme::panel().inner_margin(vec2(8.0, 4.0));
        let shown = Modal::new(Id::new("compact guide")).frame(frame).show(ctx, |ui| {
            ui.ctx().move_to_top(ui.layer_id());
            let (all, _) =
                ui.allocate_exact_size(ctx.screen_rect().size() - frame.total_margin().sum(), Sense::hover());
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(all));
            let is_closed = self.compact_header_ui(ui);
            let is_fresh = std::mem::take(&mut self.cursor.has_moved);
            let body = ui.push_id(self.cursor.tab.name(), |ui| match self.cursor.tab.columns() {
                Some(_) if !self.cursor.is_reading => gallery::ui(ui, &self.cursor, is_fresh, skin),
                _ => self.page_ui(ui, is_fresh, skin),
            });
            self.follow(body.inner, ctx);
            is_closed
        });
        !(shown.inner || shown.should_close())
    }

    /// The tabs have a row of their own on an upright screen. Returns whether Close was tapped.
    fn compact_header_ui(&mut self, ui: &mut Ui) -> bool {
        let (open, is_upright) = (self.cursor.tab, ninefold_ui::Layout::of(ui.ctx()) == ninefold_ui::Layout::Upright);
        let tabs = Tab::ALL.map(|tab| (tab, Tile::new(tab.icon(), tab.name()).chosen_if(tab == open)));
        let mut wanted = None;
        let row = ui.horizontal(|ui| {
            let corner = vec2(56.0, TARGET);
            if self.cursor.is_reading {
                wanted = Tile::new(icon::ARROW_LEFT, "Back").ui(ui).clicked().then_some(open);
            } else {
                ui.add_sized(corner, egui::Label::new(theme::bold(icon::BOOK_OPEN, 28.0).color(theme::ACCENT)));
            }
            let rest = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let is_closed = Tile::new(icon::X_CIRCLE, "Close").ui(ui).clicked();
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| match is_upright {
                    true => drop(ui.label(theme::bold("Guide", 22.0).color(theme::ACCENT))),
                    false => wanted = theme::tiles_ui(ui, TARGET, &tabs).or(wanted),
                });
                is_closed
            });
            rest.inner
        });
        if is_upright {
            wanted = theme::tiles_ui(ui, TARGET, &tabs).or(wanted);
        }
        wanted.into_iter().for_each(|tab| self.cursor.open(tab));
        row.inner
    }

    /// Returns the link that was followed.
    fn page_ui(&self, ui: &mut Ui, is_fresh: bool, skin: Skin<'_>) -> Option<Topic> {
        let (contents, cursor, scroll) = (&self.contents, &self.cursor, layout::scroll_keys(ui));
        layout::scrolled_ui(ui, scroll, is_fresh, |ui| match cursor.tab {
            Tab::Enemies => pages::enemy::ui(ui, contents, cursor.enemy, cursor.met.as_ref(), skin),
            Tab::Towers => pages::tower::ui(ui, contents, cursor.tower, cursor.tier, skin),
            Tab::Damage => pages::damage::ui(ui, skin),
            Tab::Heroes => pages::hero::ui(ui, contents, cursor.hero, skin),
            Tab::Terrain => pages::terrain::ui(ui, skin),
            Tab::Endless => {
                pages::endless::ui(ui, skin);
                None
            }
            Tab::Ranks => {
                pages::rank::ui(ui, skin);
                None
            }
        })
    }

    fn follow(&mut self, topic: Option<Topic>, ctx: &Context) {
        if let Some(topic) = topic {
            self.cursor.show(topic, &self.contents.catalog);
            ctx.request_repaint();
        }
    }
}
