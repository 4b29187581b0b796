//! Pictures of enemies, towers and heroes that lead to their pages.

use std::collections::BTreeMap;

use egui::{
    Color32, FontId, Label, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use ninefold_content::{Catalog, Spec};
use ninefold_sim::Breed;
use ninefold_ui::theme::cards_ui;
use ninefold_ui::{Skin, TARGET, describe, theme};

use crate::cursor::Topic;
use crate::layout::{halves_ui, heading_ui, is_compact, note_ui};
use crate::rating::Rating;

const ICON: f32 = 40.0;

/// Of a picture that is a link by itself.
pub(super) fn icon_size(ui: &Ui) -> f32 {
    if is_compact(ui) { TARGET } else { ICON }
}

impl Topic {
    pub(super) fn name(self, catalog: &Catalog) -> String {
        match self {
            Self::Enemy(enemy) => catalog.enemies[enemy].name.clone(),
            Self::Tower(tower, tier) => describe::tier_title(&catalog.towers[tower], tier),
            Self::Hero(hero) => catalog.heroes[hero].name.clone(),
        }
    }

    pub(super) fn paint(self, painter: &Painter, rect: Rect, skin: Skin<'_>) {
        match self {
            Self::Enemy(base) => skin.paint_enemy(painter, rect, Spec::plain(base)),
            Self::Hero(hero) => skin.paint_hero(painter, rect, hero, Color32::WHITE),
            Self::Tower(tower, tier) => {
                skin.paint_tower(painter, rect, tower, tier, Color32::WHITE);
            }
        }
    }
}

/// Makes a place a button with this label, which scrolls into view when the Tab key reaches it.
pub(super) fn set_accessible_label(response: &Response, label: &str, is_chosen: bool) {
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_chosen, label));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

pub(super) fn paint_background(painter: &Painter, response: &Response, ground: Color32, is_chosen: bool) {
    let (fill, edge) = match (is_chosen, response.hovered()) {
        (true, _) => (theme::CHOSEN, theme::ACCENT),
        (false, true) => (theme::LINE, theme::FAINT),
        (false, false) => (ground, ground),
    };
    painter.rect(response.rect, theme::ROUNDING, fill, Stroke::new(1.5_f32, edge), StrokeKind::Inside);
}

/// A picture with its name, and a remark under that.
pub(super) fn row_ui(ui: &mut Ui, topic: Topic, remark: &str, ink: Color32, skin: Skin<'_>) -> Option<Topic> {
    let (name, room) = (topic.name(skin.catalog), ui.available_width() - ICON - 18.0);
    let title = ui.painter().layout(name.clone(), theme::bold_font(13.5), theme::TEXT, room);
    let words = ui.painter().layout(remark.to_owned(), FontId::proportional(12.5), ink, room);
    let text_height = title.size().y + words.size().y;
    let height = text_height.max(ICON) + 6.0;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    let (painter, text) = (ui.painter(), rect.min + vec2(ICON + 12.0, (height - text_height) / 2.0));
    paint_background(painter, &response, theme::CARD, false);
    topic.paint(painter, Rect::from_min_size(rect.min + vec2(5.0, 3.0), Vec2::splat(ICON)), skin);
    painter.galley(text + vec2(0.0, title.size().y), words, ink);
    painter.galley(text, title, theme::TEXT);
    set_accessible_label(&response, &format!("{name}: {remark}"), false);
    response.clicked().then_some(topic)
}

/// Topics that share a reason, under the words for it, in the order of the reasons.
pub(super) fn grouped<R: Ord + Copy>(
    all: impl Iterator<Item = (R, Topic)>,
    words: impl Fn(R) -> String,
) -> Vec<(String, Vec<Topic>)> {
    let mut groups = BTreeMap::<R, Vec<Topic>>::new();
    all.for_each(|(reason, topic)| groups.entry(reason).or_default().push(topic));
    groups.into_iter().map(|(reason, topics)| (words(reason), topics)).collect()
}

/// A remark on several topics, as small pictures. One alone gets a whole row.
pub(super) fn group_ui(ui: &mut Ui, remark: &str, ink: Color32, topics: &[Topic], skin: Skin<'_>) -> Option<Topic> {
    if let [topic] = *topics {
        return row_ui(ui, topic, remark, ink, skin);
    }
    let mut followed = None;
    cards_ui(ui, 1, [topics], |ui, topics| {
        ui.add(Label::new(theme::faint(remark).color(ink)).wrap());
        followed = ui.horizontal_wrapped(|ui| icons_ui(ui, topics.iter().copied(), skin)).inner;
    });
    followed
}

/// Small pictures in the row at hand, with their names as tips.
pub(super) fn icons_ui(ui: &mut Ui, topics: impl IntoIterator<Item = Topic>, skin: Skin<'_>) -> Option<Topic> {
    let mut followed = None;
    ui.spacing_mut().item_spacing = Vec2::splat(3.0);
    for topic in topics {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(icon_size(ui)), Sense::click());
        if ui.is_rect_visible(rect) {
            paint_background(ui.painter(), &response, theme::RAISED, false);
            topic.paint(ui.painter(), rect.shrink(1.0), skin);
        }
        let name = topic.name(skin.catalog);
        set_accessible_label(&response, &name, false);
        if response.on_hover_text(name).clicked() {
            followed = Some(topic);
        }
    }
    followed
}

/// The enemies that a tower or a hero is good against, beside those that it is poor against.
pub(super) fn ratings_ui(
    ui: &mut Ui,
    rated: Topic,
    breeds: &[Breed],
    rating: impl Fn(&Breed) -> Option<Rating>,
    skin: Skin<'_>,
) -> Option<Topic> {
    let (catalog, mut good, mut poor) = (skin.catalog, Vec::new(), Vec::new());
    for breed in breeds {
        match rating(breed)? {
            Rating::Good(strength) => good.push((strength, Topic::Enemy(breed.kind))),
            Rating::Poor(drawback) => poor.push((drawback, Topic::Enemy(breed.kind))),
            Rating::Fair => {}
        }
    }
    let mut followed = None;
    let halves = [
        ("good", theme::GOOD, grouped(good.into_iter(), |strength| strength.words(catalog))),
        ("poor", theme::BAD, grouped(poor.into_iter(), |drawback| drawback.words(catalog))),
    ];
    halves_ui(ui, |ui, half| {
        let (how, ink, groups) = &halves[half];
        heading_ui(ui, &format!("{} is {how} against", rated.name(catalog)));
        if groups.is_empty() {
            note_ui(ui, "No enemy in particular.");
        }
        for (words, enemies) in groups {
            followed = group_ui(ui, words, *ink, enemies, skin).or(followed);
        }
    });
    followed
}
