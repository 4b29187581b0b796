//! One running or coming wave: its name, its hint, and a portrait of each group with its count, grades and gate.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use ninefold_content::{DamageTypeId, Factor, Group, PathId, Tile, WaveNumber};
use ninefold_sim::World;
use ninefold_ui::input::Inspected;
use ninefold_ui::{Grade, Skin, short, theme};

use super::group_tip::group_tip_ui;
use super::numbers::row_ui;
use super::widgets::tip_ui;
use crate::gameplay::waves::{self, routes};
use crate::gameplay::{matchup, openings};

const TITLE: f32 = 19.0;
const HINT: f32 = 31.0;
const PORTRAIT: f32 = 42.0;
const BADGE: f32 = 13.0;
/// More badges than fit in this overlap.
const BADGES: f32 = 75.0;
/// The room for "+3".
const REST: f32 = 26.0;
/// So many grades that all the groups have are shown once, in the title.
const WORTH_SHARING: usize = 3;

type Grades = Vec<(Grade, DamageTypeId, Factor)>;

pub(super) struct Card<'a> {
    pub(super) world: &'a World,
    pub(super) wave: WaveNumber,
    pub(super) gates: Vec<(Tile, String)>,
    pub(super) skin: Skin<'a>,
}

impl Card<'_> {
    /// Returns the group that the pointer is on, or else the wave if the pointer is on the card.
    pub(super) fn ui(&self, ui: &mut Ui, rect: Rect) -> Option<Inspected> {
        let wave = self.world.level().wave(self.wave, self.world.seed())?;
        let (word, edge, ink) = match Some(self.wave) {
            it if it == self.world.running_wave() => ("Now: wave", theme::FAINT, theme::TEXT),
            it if it == self.world.next_wave() => ("Wave", theme::ACCENT.gamma_multiply(0.6), theme::ACCENT),
            _ => ("Wave", theme::CARD, theme::TEXT),
        };
        ui.painter().rect(rect, theme::ROUNDING, theme::CARD, Stroke::new(1.0_f32, edge), StrokeKind::Inside);
        let inner = rect.shrink2(vec2(8.0, 4.0));
        let (mut title, mut room) = inner.split_top_bottom_at_y(inner.top() + TITLE);
        if let Some(words) = openings::words(self.wave, &self.world.level().map) {
            let galley = ui.painter().layout_no_wrap(words, theme::bold_font(10.5), theme::BACKDROP);
            let tag = Align2::RIGHT_TOP.anchor_size(rect.right_top(), galley.size() + vec2(10.0, 3.0));
            ui.painter().rect_filled(tag, 4, theme::ACCENT);
            ui.painter().galley(tag.center() - galley.size() / 2.0, galley, theme::BACKDROP);
            title.max.x = (tag.left() - 4.0).max(title.left());
        }
        // In this order, only plain groups are ever left to the tooltip.
        let groups = waves::groups_by_threat(self.wave, self.world);
        let shared = self.shared_grades(&groups);
        title.max.x = self.shared_ui(ui, title, &shared);
        let name = format!("{word} {}  {}", self.wave, wave.name.as_deref().unwrap_or_default());
        text_ui(ui, &name, title, theme::bold_font(13.5), ink);
        if let Some(hint) = &wave.hint {
            room.max.y -= HINT;
            text_ui(ui, hint, inner.with_min_y(room.bottom()), FontId::proportional(11.5), theme::TEXT);
        }

        let own = |group: &Group| {
            let mut grades = matchup::grades(group.spec, self.skin.catalog);
            grades.retain(|grade| group.boss || !shared.contains(grade));
            grades
        };
        let captions: Vec<_> = groups.iter().map(|(_, group)| self.caption_width(ui, group, &own(group))).collect();
        let (places, rest) = arrange(&captions, room.expand2(vec2(3.0, 0.0)));
        if let Some(rest) = rest {
            self.rest_ui(ui, rest, &groups[places.len()..]);
        }
        let card = ui.rect_contains_pointer(rect).then_some(Inspected::Wave(self.wave));
        groups
            .iter()
            .zip(places)
            .fold(card, |inspected, (group, place)| self.group_ui(ui, place, group, &own(&group.1)).or(inspected))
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

    fn caption(&self, group: &Group) -> LayoutJob {
        let mut job = LayoutJob::simple_singleline(short(group.count.into()), theme::bold_font(14.0), theme::TEXT);
        let gates: String = self.gates_of(group).concat().chars().take(3).collect();
        job.append(&gates, 3.0, egui::TextFormat::simple(theme::bold_font(11.0), theme::FAINT));
        job
    }

    fn caption_width(&self, ui: &Ui, group: &Group, grades: &Grades) -> f32 {
        let badges = badges_width(grades).min(BADGES);
        ui.painter().layout_job(self.caption(group)).size().x.max(badges) + 8.0
    }

    fn group_ui(&self, ui: &mut Ui, rect: Rect, (place, group): &(usize, Group), grades: &Grades) -> Option<Inspected> {
        let (skin, painter) = (self.skin, ui.painter());
        let portrait = Rect::from_min_size(rect.min, Vec2::splat(rect.height()));
        skin.paint_enemy(painter, portrait, group.spec);
        if let Some(rank) = group.rank.map(|rank| &skin.catalog.ranks[rank]) {
            let name = rank.name.to_uppercase().chars().take(8).collect();
            let galley = painter.layout_no_wrap(name, theme::bold_font(8.0), theme::BACKDROP);
            let tag = Align2::CENTER_BOTTOM.anchor_size(portrait.center_bottom(), vec2(galley.size().x + 5.0, 10.0));
            let tag = tag.translate(Vec2::X * (rect.left() - tag.left()).max(0.0));
            painter.rect_filled(tag, 3, theme::legible(theme::color(rank.color)));
            painter.galley(tag.center() - galley.size() / 2.0, galley, theme::BACKDROP);
        }
        if group.boss {
            skin.paint(painter, skin.sprites.crown, portrait.left_top() + vec2(8.0, 6.0), 17.0, Color32::WHITE);
        }
        painter.galley(
            portrait.right_center() + vec2(1.0, -18.0),
            painter.layout_job(self.caption(group)),
            theme::TEXT,
        );
        self.paint_grades(
            ui,
            portrait.right_center() + vec2(1.0, 9.0),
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
    fn rest_ui(&self, ui: &mut Ui, rect: Rect, groups: &[(usize, Group)]) {
        let more = format!("+{}", groups.len());
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, more, theme::bold_font(13.0), theme::FAINT);
        tip_ui(ui, rect, |ui| {
            for (_, group) in groups.iter().take(12) {
                ui.horizontal(|ui| {
                    self.skin.enemy_ui(ui, group.spec, 32.0);
                    ui.label(format!("{} × {}", short(group.count.into()), group.spec.print(self.skin.catalog)));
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

/// Places a portrait and a caption of each width, smaller and in two rows if need be. If some still do not fit, the
/// second value is the place for their number.
fn arrange(captions: &[f32], room: Rect) -> (Vec<Rect>, Option<Rect>) {
    let flow = |size: f32, spare: f32| {
        let (mut places, mut corner) = (Vec::new(), room.min);
        for caption in captions {
            let is_last_row = |corner: egui::Pos2| corner.y + 2.0 * size > room.bottom();
            let fits = |corner: egui::Pos2| {
                corner.x + size + caption <= room.right() - if is_last_row(corner) { spare } else { 0.0 }
            };
            if !fits(corner) && !is_last_row(corner) {
                corner = egui::pos2(room.left(), corner.y + size);
            }
            if !fits(corner) {
                break;
            }
            corner.x = places.push_mut(Rect::from_min_size(corner, vec2(size + caption, size))).right();
        }
        (places, Rect::from_min_size(corner, vec2(REST, size)))
    };
    let whole =
        [PORTRAIT, 36.0, 32.0].into_iter().map(|size| flow(size, 0.0).0).find(|places| places.len() == captions.len());
    whole.map_or_else(
        || {
            let (places, rest) = flow(32.0, REST);
            (places, Some(rest))
        },
        |places| (places, None),
    )
}

/// Text cut off to fit, and whole under the pointer.
fn text_ui(ui: &mut Ui, text: &str, rect: Rect, font: FontId, color: Color32) {
    let max_rows = (rect.height() / (font.size * 1.3)) as usize;
    let text: String = text.chars().take(600).collect();
    let mut job = LayoutJob::simple(text.clone(), font, color, rect.width());
    job.wrap = TextWrapping { max_width: rect.width(), max_rows, ..TextWrapping::default() };
    let galley = ui.painter().layout_job(job);
    if galley.elided {
        tip_ui(ui, rect, |ui| _ = ui.label(text));
    }
    ui.painter().galley(rect.min, galley, color);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_shrink_and_wrap_before_any_is_left_out_and_never_overlap() {
        for (groups, height, shown) in [(3, 42.0, 3), (4, 42.0, 4), (8, 73.0, 8), (11, 73.0, 7), (11, 42.0, 3)] {
            let room = Rect::from_min_size(egui::Pos2::ZERO, vec2(270.0, height));
            let (mut places, rest) = arrange(&vec![30.0; groups], room);
            assert_eq!((places.len(), rest.is_some()), (shown, shown < groups), "{groups} in {height}");
            places.extend(rest);
            for (i, place) in places.iter().enumerate() {
                assert!(room.contains_rect(*place));
                assert!(places[..i].iter().all(|other| !other.shrink(0.1).intersects(*place)));
            }
        }
    }
}
