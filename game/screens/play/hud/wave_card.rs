//! One running or coming wave: its name, its hint, and a portrait of each group with its count, health, grades and gate.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Ui, Vec2, vec2};
use ninefold_content::{DamageTypeId, Factor, Group, PathId, Tile, WaveNumber};
use ninefold_sim::{Breed, World};
use ninefold_ui::input::Inspected;
use ninefold_ui::{Grade, Layout, Skin, Toughness, short, theme};

use super::group_tip::group_tip_ui;
use super::numbers::row_ui;
use super::threat;
use super::wave_card_places::{arrange, text_ui};
use super::widgets::tip_ui;
use crate::gameplay::threat::Yardstick;
use crate::gameplay::waves::{self, routes};
use crate::gameplay::{matchup, openings};

const MARGIN: Vec2 = vec2(8.0, 3.0);
const TITLE: f32 = 19.0;
/// A card with this much more height has its hint beneath its groups. A lower one has it beside them.
const HINT: f32 = 16.0;
/// The narrowest column for a hint, and the widest that a card asks for.
/// With less room, it follows the title.
const HINT_WIDTH: [f32; 2] = [90.0, 260.0];
const PORTRAIT: f32 = 41.0;
/// Of a portrait and the line of health under it.
const GROUP: f32 = PORTRAIT + 14.0;
const HELMET: f32 = 22.0;
const BADGE: f32 = 13.0;
/// More badges than fit in this overlap.
const BADGES: f32 = 62.0;
/// So many grades that all the groups have are shown once, in the title.
const WORTH_SHARING: usize = 3;
/// With its hint beside its groups.
pub(super) const LOWEST: f32 = TITLE + GROUP + 2.0 * MARGIN.y;

type Grades = Vec<(Grade, DamageTypeId, Factor)>;

pub(super) struct Card<'a> {
    pub(super) world: &'a World,
    pub(super) wave: WaveNumber,
    pub(super) gates: Vec<(Tile, String)>,
    pub(super) skin: Skin<'a>,
}

/// What a card has to show, measured.
pub(super) struct Contents {
    name: String,
    hint: Option<String>,
    opening: Option<Arc<Galley>>,
    shared: Grades,
    entries: Vec<Entry>,
    /// The width at which every group shows.
    pub(super) needs: f32,
    /// The width at which a low card's hint is whole too.
    pub(super) wants: f32,
}

struct Entry {
    place: usize,
    group: Group,
    grades: Grades,
    toughness: Option<Toughness>,
    caption: Arc<Galley>,
    health: Arc<Galley>,
}

impl Entry {
    fn width(&self) -> f32 {
        let helmet = self.toughness.map_or(0.0, |_| HELMET + 2.0);
        let beside = (self.caption.size().x + helmet).max(badges_width(&self.grades).min(BADGES));
        (PORTRAIT + 1.0 + beside).max(self.health.size().x) + 9.0
    }
}

impl Card<'_> {
    /// Returns the group that the pointer is on, or else the wave if the pointer is on the card.
    pub(super) fn ui(&self, ui: &mut Ui, rect: Rect) -> Option<Inspected> {
        let contents = self.contents(ui.painter())?;
        self.contents_ui(ui, rect, &contents)
    }

    fn is_running(&self) -> bool {
        self.world.running_waves().any(|wave| wave == self.wave)
    }

    pub(super) fn contents(&self, painter: &Painter) -> Option<Contents> {
        let (world, catalog, layout) = (self.world, self.skin.catalog, Layout::of(painter.ctx()));
        let wave = world.level().wave(self.wave, world.seed())?;
        // In this order, only plain groups are ever left to the tooltip.
        let groups = waves::groups_by_threat(self.wave, world);
        let (shared, yardstick) = (self.shared_grades(&groups), Yardstick::before(self.wave, world));
        let entries = groups.into_iter().map(|(place, group)| {
            let breed = Breed::expected(&group, place, 0, self.wave, world);
            let mut grades = matchup::grades(group.spec, catalog);
            grades.retain(|grade| group.boss || !shared.contains(grade));
            let [caption, health] = [self.caption(&group, layout), threat::line(&breed, &yardstick, 12.0)]
                .map(|job| painter.layout_job(job));
            Entry { place, group, grades, toughness: Toughness::of_breed(&breed, catalog), caption, health }
        });
        let entries: Vec<_> = entries.collect();
        let word = if self.is_running() { "Now: wave" } else { "Wave" };
        let name = cut(&format!("{word} {}  {}", self.wave, wave.name.as_deref().unwrap_or_default()));
        let hint = wave.hint.as_deref().map(cut);
        let opening = openings::words(self.wave, &world.level().map)
            .map(|words| painter.layout_no_wrap(words, theme::bold_font(layout.text(10.5)), theme::BACKDROP));

        let width = |text: &str, font| painter.layout_no_wrap(text.to_owned(), font, theme::TEXT).size().x + 8.0;
        let tags = badges_width(&shared) + opening.as_ref().map_or(0.0, |it| it.size().x + 14.0);
        let title = width(&name, title_font()).min(240.0) + tags;
        let groups: f32 = entries.iter().map(Entry::width).sum();
        // In two rows, with some slack for where the words break.
        let column = |hint: &String| (width(hint, hint_font()) / 2.0 + 26.0).clamp(HINT_WIDTH[0] + 1.0, HINT_WIDTH[1]);
        let [needs, wants] =
            [0.0, hint.as_ref().map_or(0.0, column)].map(|more| title.max(groups + more) + 2.0 * MARGIN.x);
        Some(Contents { name, hint, opening, shared, entries, needs, wants })
    }

    pub(super) fn contents_ui(&self, ui: &mut Ui, rect: Rect, contents: &Contents) -> Option<Inspected> {
        theme::paint_plate(ui.painter(), rect);
        let inner = rect.shrink2(MARGIN);
        let (title, room) = inner.split_top_bottom_at_y(inner.top() + TITLE);
        let rest_of_title = self.title_ui(ui, title, contents);
        let (places, rest) = arrange(
            &contents.entries.iter().map(Entry::width).collect::<Vec<_>>(),
            room.with_max_y(room.top() + GROUP),
        );
        if let Some(hint) = &contents.hint {
            let beneath = room.with_min_y(room.top() + GROUP + 1.0);
            let beside = room.with_min_x(rest.or(places.last().copied()).map_or(room.left(), |last| last.right()));
            let place = match (beneath.height() >= HINT, beside.width() >= HINT_WIDTH[0]) {
                (true, _) => beneath,
                (false, true) => beside.with_min_y(room.top() + 4.0),
                (false, false) => rest_of_title,
            };
            text_ui(ui, hint, place, hint_font(), theme::FAINT);
        }
        if let Some(rest) = rest {
            self.rest_ui(ui, rest, &contents.entries[places.len()..]);
        }
        let card = ui.rect_contains_pointer(rect).then_some(Inspected::Wave(self.wave));
        let entries = contents.entries.iter().zip(places);
        entries.fold(card, |inspected, (entry, place)| self.group_ui(ui, place, entry).or(inspected))
    }

    /// On a band whose colour says whether the wave is on the road, next or later. Returns the room that is left.
    fn title_ui(&self, ui: &mut Ui, mut title: Rect, contents: &Contents) -> Rect {
        let (band, ink) = match (self.is_running(), Some(self.wave) == self.world.next_wave()) {
            (true, _) => (theme::CLOTH, theme::TEXT),
            (false, true) => (theme::CARD.lerp_to_gamma(theme::TRIM, 0.28), theme::ACCENT),
            (false, false) => (theme::CARD.lerp_to_gamma(theme::TRIM, 0.04), theme::FAINT),
        };
        let strip = title.expand2(vec2(MARGIN.x - 3.0, 0.0));
        ui.painter().rect_filled(strip.with_max_y(strip.bottom() - 1.0), 3, band);
        if let Some(galley) = contents.opening.clone() {
            let tag =
                Align2::RIGHT_TOP.anchor_size(strip.right_top() + vec2(-1.0, 1.0), vec2(galley.size().x + 10.0, 16.0));
            ui.painter().rect_filled(tag, 4, theme::ACCENT);
            ui.painter().galley(tag.center() - galley.size() / 2.0, galley, theme::BACKDROP);
            title.max.x = (tag.left() - 4.0).max(title.left());
        }
        title.max.x = self.shared_ui(ui, title, &contents.shared);
        let width = text_ui(ui, &contents.name, title, title_font(), ink);
        title.with_min_x((title.left() + width + 8.0).min(title.right())).with_min_y(title.top() + 2.0)
    }

    /// Those that every group but a boss has, if there are enough of them to crowd the card.
    fn shared_grades(&self, groups: &[(usize, Group)]) -> Grades {
        let plain = groups.iter().filter(|(_, group)| !group.boss);
        let mut all: Vec<_> = plain.map(|(_, group)| matchup::grades(group.spec, self.skin.catalog)).collect();
        let mut shared = all.pop().filter(|_| !all.is_empty()).unwrap_or_default();
        shared.retain(|grade| all.iter().all(|other| other.contains(grade)));
        if shared.len() < WORTH_SHARING || badges_width(&shared) > 1.5 * BADGES { Vec::new() } else { shared }
    }

    /// At the right of the title. Returns where the title must end.
    fn shared_ui(&self, ui: &Ui, title: Rect, shared: &Grades) -> f32 {
        if shared.is_empty() {
            return title.right();
        }
        let rect = title.with_min_x(title.right() - badges_width(shared));
        self.paint_grades(ui, rect.left_center(), shared, 1.0);
        tip_ui(ui, rect, |ui| {
            ui.label("Every enemy of this wave, unless it is a boss:");
            shared.iter().for_each(|&(_, damage_type, takes)| _ = self.skin.grade_ui(ui, damage_type, takes));
        });
        (rect.left() - 2.0).max(title.left())
    }

    fn paint_grades(&self, ui: &Ui, mut pen: Pos2, grades: &Grades, squeeze: f32) {
        for &(grade, damage_type, _) in grades {
            self.skin.paint_grade(ui.painter(), pen + Vec2::X * pitch(grade) / 2.0, BADGE, damage_type, grade);
            pen.x += pitch(grade) * squeeze;
        }
    }

    fn caption(&self, group: &Group, layout: Layout) -> LayoutJob {
        let mut job = LayoutJob::simple_singleline(short(group.count.into()), theme::bold_font(15.0), theme::TEXT);
        let gates: String = self.gates_of(group).concat().chars().take(3).collect();
        job.append(&gates, 3.0, egui::TextFormat::simple(theme::bold_font(layout.text(11.0)), theme::FAINT));
        job
    }

    fn group_ui(&self, ui: &mut Ui, rect: Rect, entry: &Entry) -> Option<Inspected> {
        let (skin, painter, Entry { place, group, grades, .. }) = (self.skin, ui.painter(), entry);
        let portrait = Rect::from_min_size(rect.min, Vec2::splat(PORTRAIT));
        skin.paint_enemy(painter, portrait, group.spec);
        if let Some(toughness) = entry.toughness {
            skin.paint_toughness(
                painter,
                portrait.right_top() + vec2(entry.caption.size().x + 3.0 + HELMET / 2.0, 9.0),
                HELMET,
                toughness,
            );
        }
        painter.galley(portrait.left_bottom() - vec2(0.0, 2.0), Arc::clone(&entry.health), theme::TEXT);
        if let Some(rank) = group.rank.map(|rank| &skin.catalog.ranks[rank]) {
            let size = Layout::of(ui.ctx()).text(8.0);
            let name = if size > 8.0 {
                rank.name.chars().take(5).collect()
            } else {
                rank.name.to_uppercase().chars().take(8).collect()
            };
            let galley = painter.layout_no_wrap(name, theme::bold_font(size), theme::BACKDROP);
            let tag =
                Align2::CENTER_BOTTOM.anchor_size(portrait.center_bottom(), vec2(galley.size().x + 5.0, size + 2.0));
            let tag = tag.translate(Vec2::X * (rect.left() - tag.left()).max(0.0));
            painter.rect_filled(tag, 3, theme::legible(theme::color(rank.color)));
            painter.galley(tag.center() - galley.size() / 2.0, galley, theme::BACKDROP);
        }
        if group.boss {
            skin.paint(painter, skin.sprites.crown, portrait.left_top() + vec2(8.0, 6.0), 17.0, Color32::WHITE);
        }
        painter.galley(portrait.right_center() + vec2(1.0, -20.0), Arc::clone(&entry.caption), theme::TEXT);
        self.paint_grades(
            ui,
            portrait.right_center() + vec2(1.0, 8.0),
            grades,
            (BADGES / badges_width(grades)).min(1.0),
        );

        let is_shown = tip_ui(ui, rect, |ui| {
            group_tip_ui(ui, group, *place, self.wave, self.world, skin);
            if !self.gates.is_empty() {
                row_ui(ui, "Gate", &self.gates_of(group).join(", "), None);
            }
        });
        is_shown.then_some(Inspected::Group(self.wave, *place))
    }

    /// The groups that the card has no room for.
    fn rest_ui(&self, ui: &mut Ui, rect: Rect, entries: &[Entry]) {
        let more = format!("+{}", entries.len());
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, more, theme::bold_font(13.0), theme::FAINT);
        tip_ui(ui, rect, |ui| {
            for Entry { group, grades, health, .. } in entries.iter().take(12) {
                ui.horizontal(|ui| {
                    self.skin.enemy_ui(ui, group.spec, 32.0);
                    ui.label(format!("{} × {}", short(group.count.into()), group.spec.print(self.skin.catalog)));
                    ui.label(Arc::clone(health));
                    grades.iter().for_each(|&(grade, it, _)| _ = self.skin.grade_badge_ui(ui, it, grade, BADGE));
                    if let Some(rank) = group.rank.map(|rank| &self.skin.catalog.ranks[rank]) {
                        ui.colored_label(theme::legible(theme::color(rank.color)), &rank.name);
                    }
                    ui.label(theme::faint(self.gates_of(group).join(" ")));
                });
            }
        });
    }

    fn gates_of(&self, group: &Group) -> Vec<&str> {
        let starts: Vec<_> = routes(group, self.wave, self.world.level())
            .iter()
            // A shut path may open before they come, so both gates are named.
            .flat_map(|&path| [Some(path), self.world.is_shut(path).then(PathId::default)])
            .flatten()
            .map(|path| self.world.level().map.paths[path].points[0])
            .collect();
        self.gates.iter().filter(|(gate, _)| starts.contains(gate)).map(|(_, letter)| letter.as_str()).collect()
    }
}

fn badges_width(grades: &Grades) -> f32 {
    grades.iter().map(|&(grade, ..)| pitch(grade)).sum()
}

fn pitch(grade: Grade) -> f32 {
    grade.width() * BADGE + 2.0
}

fn title_font() -> FontId {
    theme::bold_font(13.5)
}

fn hint_font() -> FontId {
    FontId::proportional(12.0)
}

fn cut(text: &str) -> String {
    text.chars().take(600).collect()
}
