//! Telling who among the foes is immune, weak or resistant to something: as tags on its plate, and in words.

use egui::{Align2, Color32, Painter, Rect, RichText, Stroke, StrokeKind, Ui, vec2};
use ninefold_ui::{Grade, Layout, Skin, theme};

use crate::gameplay::matchup::Matchup;

const BADGE: f32 = 10.0;

/// They leave the middle of a picture free: the badges of weakness and resistance go down its right edge, and the MISS
/// tag along its foot.
pub(super) fn paint_tags(painter: &Painter, picture: Rect, matchups: &[Matchup], skin: Skin<'_>) {
    let mut badge = picture.right_top() + vec2(-7.0, 8.0);
    for &Matchup { damage_type, grade, is_total, .. } in matchups {
        if grade == Grade::Immune {
            let size = Layout::of(painter.ctx()).text(9.5);
            let tag = Align2::CENTER_BOTTOM.anchor_size(picture.center_bottom(), vec2(31.0, 11.0) * (size / 9.5));
            let (fill, ink) = if is_total { (theme::BAD, theme::BACKDROP) } else { (theme::BACKDROP, theme::BAD) };
            painter.rect(tag, 3, fill, Stroke::new(1.0_f32, theme::BAD), StrokeKind::Inside);
            painter.text(tag.center(), Align2::CENTER_CENTER, "MISS", theme::bold_font(size), ink);
        } else {
            skin.paint_grade(painter, badge, BADGE, damage_type, grade);
            badge.y += 16.0;
        }
    }
}

/// A line for each, after its badge.
pub(super) fn matchups_ui(ui: &mut Ui, matchups: &[Matchup], skin: Skin<'_>) {
    for &matchup in matchups {
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 18.0;
            ui.horizontal(|ui| {
                let (_, room) = ui.allocate_space(vec2(18.0, 18.0));
                skin.paint_grade(ui.painter(), room.center(), 13.0, matchup.damage_type, matchup.grade);
                ui.add(
                    egui::Label::new(RichText::new(words(matchup, skin)).size(12.5).color(ink(matchup.grade))).wrap(),
                );
            });
        });
    }
}

/// All their lines, in the colour of the first. Nothing, if there are none.
pub(super) fn note(matchups: &[Matchup], skin: Skin<'_>) -> Option<(String, Color32)> {
    let lines: Vec<_> = matchups.iter().map(|&matchup| words(matchup, skin)).collect();
    Some((lines.join("\n"), ink(matchups.first()?.grade)))
}

pub(super) fn ink(grade: Grade) -> Color32 {
    match grade {
        Grade::Immune => theme::BAD,
        Grade::Weak => theme::GOOD,
        Grade::Resistant => theme::ACCENT,
    }
}

pub(super) fn adjective(grade: Grade) -> &'static str {
    match grade {
        Grade::Immune => "immune",
        Grade::Weak => "weak",
        Grade::Resistant => "resistant",
    }
}

fn words(matchup: Matchup, skin: Skin<'_>) -> String {
    let who = match (matchup.coming_wave, matchup.is_total) {
        (Some(wave), true) => format!("All of wave {wave} is"),
        (Some(wave), false) => format!("Part of wave {wave} is"),
        (None, true) => "All in this fight are".to_owned(),
        (None, false) => "Some in this fight are".to_owned(),
    };
    let damage_type = skin.catalog.damage_types[matchup.damage_type].name.to_lowercase();
    format!("{who} {} to {damage_type}", adjective(matchup.grade))
}
