//! The palette: all that can be painted, by name and picture.

use egui::{Align2, Color32, FontId, Painter, Rect, Sense, Ui, Vec2, vec2};
use ninefold_content::{Catalog, Factor, Library, Look, Placement, Terrain, TierId};
use ninefold_ui::{Skin, describe, icon, terrain_color, theme};

use super::ink::Ink;
use super::{MapTool, Tool};
use crate::action::Action;
use crate::level::OpenLevel;
use crate::touch::Fit;
use crate::widgets::paint_tile;

const COLUMNS: f32 = 5.0;
/// The least, with its larger letters.
const TABLET_WIDTH: f32 = 70.0;
const HEIGHT: f32 = 46.0;
const GAP: f32 = 2.0;
/// The board puts these at the ends of each path.
const FIXED_PROPS: [&str; 3] = ["gate", "air_gate", "keep"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Page {
    Ground,
    Props,
    Towers,
    Arrange,
}

impl Page {
    pub(super) fn of(ink: &Ink) -> Self {
        match ink {
            Ink::Prop(_) => Self::Props,
            Ink::Tower(_) => Self::Towers,
            _ => Self::Ground,
        }
    }

    fn inks(self, library: &Library, catalog: &Catalog, is_open: bool) -> Vec<Ink> {
        match self {
            Self::Ground => {
                let terrain = catalog.terrain.ids().map(|id| Ink::Terrain(catalog.terrain.name(id).into()));
                [Ink::Plain, Ink::Blocked, Ink::Plot].into_iter().chain(terrain).collect()
            }
            Self::Props => {
                let art = library.art().under(&catalog.art);
                let props = art.names_in("props");
                props.filter(|art| !FIXED_PROPS.contains(art)).map(|art| Ink::Prop(art.into())).collect()
            }
            Self::Towers => {
                let towers = catalog.towers.iter().filter(|(_, it)| is_open || it.placement != Placement::Wall);
                towers.map(|(id, _)| Ink::Tower(catalog.towers.name(id).into())).collect()
            }
            Self::Arrange => Vec::new(),
        }
    }
}

impl Ink {
    pub(super) fn name(&self, catalog: &Catalog) -> String {
        match self {
            Self::Plain => "Plain ground".to_owned(),
            Self::Blocked => "Blocked".to_owned(),
            Self::Plot => "Plot".to_owned(),
            Self::Terrain(_) => self.terrain(catalog).map_or("Unknown terrain", |it| &it.name).to_owned(),
            Self::Tower(id) => catalog.towers.find(id).map_or(id.to_string(), |id| catalog.towers[id].name.clone()),
            Self::Prop(art) => {
                let mut letters = art.chars().map(|letter| if letter == '_' { ' ' } else { letter });
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
            }
        }
    }

    fn about(&self, catalog: &Catalog) -> String {
        match self {
            Self::Plain => "The eraser. It takes everything but paths off a tile.  (E)".to_owned(),
            Self::Blocked => "Nothing walks or stands here. It looks as the theme has it.".to_owned(),
            Self::Plot => "Once a map has plots, towers can stand nowhere else.".to_owned(),
            Self::Prop(_) => "A picture that changes nothing.".to_owned(),
            Self::Tower(_) => "It stands from the start.".to_owned(),
            Self::Terrain(_) => self.terrain(catalog).map(|it| about_terrain(it, catalog)).unwrap_or_default(),
        }
    }

    pub(super) fn color(&self, catalog: &Catalog) -> Option<Color32> {
        match self {
            Self::Blocked => Some(Color32::from_rgb(58, 52, 60)),
            Self::Plot => Some(Color32::from_rgb(150, 124, 84)),
            _ => self.terrain(catalog).filter(|it| it.look != Look::Prop).map(|terrain| {
                // Behind a picture, the colour is only a glow.
                terrain_color(terrain).gamma_multiply(if terrain.art.is_some() { 0.35 } else { 1.0 })
            }),
        }
    }

    pub(super) fn paint_picture(&self, painter: &Painter, rect: Rect, skin: Skin<'_>) {
        let (catalog, terrain) = (skin.catalog, self.terrain(skin.catalog));
        let art = if let Self::Prop(art) = self { Some(&**art) } else { terrain.and_then(|it| it.art.as_deref()) };
        if let Some(&uv) = art.and_then(|art| skin.sprites.props.get(art)) {
            return skin.paint(painter, uv, rect.center(), rect.height(), Color32::WHITE);
        }
        let sign = match (self, terrain.map(|it| it.look)) {
            (Self::Tower(id), _) => {
                let paint = |id| skin.paint_tower(painter, rect, id, TierId::FIRST, Color32::WHITE);
                return catalog.towers.find(id).into_iter().for_each(paint);
            }
            (Self::Plain, _) => icon::ERASER,
            (Self::Blocked, _) => icon::PROHIBIT,
            (Self::Plot, _) => icon::HAMMER,
            (_, Some(Look::Water)) => icon::WAVES,
            (_, Some(Look::Bridge)) => icon::BRIDGE,
            (_, Some(Look::Cliff)) => icon::MOUNTAINS,
            (_, Some(Look::Raised)) => icon::CARET_DOUBLE_UP,
            _ if terrain.is_some_and(|it| it.pace < Factor::ONE) => icon::FOOTPRINTS,
            _ => return,
        };
        // Whole sizes, so that zooming does not fill the font's atlas.
        let font = FontId::proportional((rect.height() * 0.62).clamp(4.0, 28.0).round());
        painter.text(rect.center(), Align2::CENTER_CENTER, sign, font, theme::TEXT);
    }
}

fn about_terrain(terrain: &Terrain, catalog: &Catalog) -> String {
    let boost = Some(describe::boost(terrain.boost)).filter(|it| !it.is_empty());
    let parts = [
        Some(terrain.description.clone()).filter(|it| !it.is_empty()),
        (terrain.pace != Factor::ONE)
            .then(|| format!("Walkers keep {} of their speed.", describe::percent(terrain.pace))),
        boost.map(|boost| format!("A tower here has {boost}.")),
        terrain.damage_type.map(|id| format!("It deals {} damage.", catalog.damage_types[id].name.to_lowercase())),
        terrain.clear.map(|price| format!("Clearing it costs {price} gold.")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

impl MapTool {
    pub(super) fn palette_ui(
        &mut self,
        ui: &mut Ui,
        open_level: &mut OpenLevel,
        skin: Skin<'_>,
        actions: &mut Vec<Action>,
    ) {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 9.0;
            for (page, title) in [(Page::Ground, "Ground"), (Page::Props, "Props"), (Page::Towers, "Towers")] {
                ui.selectable_value(&mut self.page, page, title);
            }
            if ui.selectable_label(self.page == Page::Arrange, "Arrange").clicked() {
                self.take(Tool::Select);
            }
        });
        if self.page == Page::Arrange {
            ui.push_id("arrange", |ui| self.arrange_ui(ui, open_level, actions));
            return;
        }
        let inks = self.page.inks(&open_level.library, skin.catalog, self.sketch(open_level).open);
        let columns = ui.either(COLUMNS, (ui.available_width() / TABLET_WIDTH).floor().max(1.0));
        let width = ((ui.available_width() - (columns - 1.0) * GAP) / columns).floor();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP);
            inks.into_iter().for_each(|ink| self.ink_ui(ui, ink, width, skin));
        });
    }

    fn ink_ui(&mut self, ui: &mut Ui, ink: Ink, width: f32, skin: Skin<'_>) {
        let (rect, response) = ui.allocate_exact_size(vec2(width, ui.either(HEIGHT, HEIGHT + 4.0)), Sense::click());
        let name = ink.name(skin.catalog);
        paint_tile(ui, &response, ink == self.ink && matches!(self.tool, Tool::Paint(_)), &name);
        if ui.is_rect_visible(rect) {
            let swatch = Rect::from_center_size(rect.center_top() + vec2(0.0, 17.0), Vec2::splat(28.0));
            if let Some(color) = ink.color(skin.catalog) {
                ui.painter().rect_filled(swatch.expand2(vec2(6.0, 0.0)), 4, color);
            }
            ink.paint_picture(ui.painter(), swatch, skin);
            let mut label = egui::text::LayoutJob::simple_singleline(
                name.clone(),
                FontId::proportional(ui.text_size(10.0)),
                theme::TEXT,
            );
            label.wrap = egui::text::TextWrapping::truncate_at_width(width + 2.0 * GAP);
            let label = ui.painter().layout_job(label);
            ui.painter().galley(
                rect.center_bottom() - vec2(label.size().x / 2.0, label.size().y + 1.0),
                label,
                theme::TEXT,
            );
        }
        if response.on_hover_ui(|ui| drop(ui.label(format!("{name}. {}", ink.about(skin.catalog))))).clicked() {
            self.take_ink(ink);
        }
    }
}
