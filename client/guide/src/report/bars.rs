//! The damage of a game as bars, by type, and by tower and hero.

use std::cmp::Reverse;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use ninefold_content::{Amount, DamageTypeId, HeroId, TierId, TowerId};
use ninefold_sim::World;
use ninefold_ui::{Skin, icon, short, theme};

use super::sum;
use crate::layout::{is_compact, note_ui};

/// The least and the most height of a row.
pub(super) const ROW: [f32; 2] = [26.0, 36.0];

struct Bar<'a> {
    source: Source,
    name: &'a str,
    color: Color32,
    dealt: Amount,
    wasted: Amount,
}

#[derive(Clone, Copy)]
enum Source {
    Type(DamageTypeId),
    Tower(TowerId),
    Hero(HeroId),
    Other,
}

pub(super) fn types_ui(ui: &mut Ui, world: &World, skin: Skin<'_>) {
    let bars = skin.catalog.damage_types.iter().map(|(id, damage_type)| Bar {
        source: Source::Type(id),
        name: &damage_type.name,
        color: theme::legible(skin.color(id)),
        dealt: world.stats().damage(id),
        wasted: world.stats().wasted(id),
    });
    bars_ui(ui, bars.collect(), skin);
}

pub(super) fn towers_ui(ui: &mut Ui, world: &World, skin: Skin<'_>) {
    let bar = |source, name, color, dealt| Bar { source, name, color, dealt, wasted: Amount::ZERO };
    let towers = skin.catalog.towers.iter().map(|(id, tower)| {
        let attack = tower.tiers().find_map(|tier| tier.attack);
        let color = attack.map_or(theme::FAINT, |attack| theme::legible(skin.color(attack.damage_type)));
        bar(Source::Tower(id), &tower.name, color, world.dealt_by(id))
    });
    let mut bars: Vec<_> = towers.collect();
    bars.extend(skin.catalog.heroes.iter().map(|(id, hero)| {
        let careers = world.fighters().filter_map(|it| it.career()).filter(|career| career.hero == id);
        let color = theme::legible(skin.color(hero.strike.attack.damage_type));
        bar(Source::Hero(id), &hero.name, color, sum(careers.map(|career| career.dealt)))
    }));
    let all = sum(skin.catalog.damage_types.ids().map(|id| world.stats().damage(id)));
    let rest = all - sum(bars.iter().map(|bar| bar.dealt));
    bars.push(bar(Source::Other, "Powers and the rest", theme::FAINT, rest));
    bars_ui(ui, bars, skin);
}

fn bars_ui(ui: &mut Ui, mut bars: Vec<Bar<'_>>, skin: Skin<'_>) {
    bars.retain(|bar| bar.dealt + bar.wasted > Amount::ZERO);
    bars.sort_by_key(|bar| Reverse((bar.dealt, bar.wasted)));
    let Some(longest) = bars.iter().map(|bar| bar.dealt + bar.wasted).max() else {
        return note_ui(ui, "No damage was dealt.");
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    let share = if is_compact(ui) { 30.0 } else { ui.available_height() / bars.len() as f32 };
    let height = share.floor().clamp(ROW[0], ROW[1]);
    for bar in bars {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        bar.paint(ui, Rect::from_center_size(rect.center(), vec2(rect.width(), ROW[0])), longest, skin);
        let words = bar.words();
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &words));
        response.on_hover_text(words);
    }
}

impl Bar<'_> {
    fn words(&self) -> String {
        let dealt = format!("{}: {} dealt", self.name, short(self.dealt.to_f64()));
        match self.wasted {
            Amount::ZERO => dealt,
            wasted => format!("{dealt}, {} lost to immunity", short(wasted.to_f64())),
        }
    }

    fn paint(&self, ui: &Ui, rect: Rect, longest: Amount, skin: Skin<'_>) {
        let painter = ui.painter();
        let picture = Rect::from_min_size(rect.min + Vec2::splat(1.0), Vec2::splat(24.0));
        match self.source {
            Source::Type(id) => skin.paint_badge(painter, picture.center(), 20.0, id),
            Source::Tower(id) => skin.paint_tower(painter, picture, id, TierId::FIRST, Color32::WHITE),
            Source::Hero(id) => skin.paint_hero(painter, picture, id, Color32::WHITE),
            Source::Other => {
                painter.text(picture.center(), Align2::CENTER_CENTER, icon::METEOR, theme::bold_font(18.0), self.color);
            }
        }
        let (rect, font) = (rect.with_min_x(picture.right() + 6.0), FontId::proportional(12.5));
        let dealt = short(self.dealt.to_f64());
        let mut figures = painter.text(rect.right_top(), Align2::RIGHT_TOP, dealt, theme::bold_font(12.5), theme::TEXT);
        if self.wasted > Amount::ZERO {
            let (at, words) = (figures.left_top() - vec2(10.0, 0.0), format!("{} lost", short(self.wasted.to_f64())));
            figures = painter.text(at, Align2::RIGHT_TOP, words, font.clone(), theme::BAD);
        }
        let mut name = LayoutJob::simple_singleline(self.name.to_owned(), font, theme::TEXT);
        name.wrap = TextWrapping::truncate_at_width(figures.left() - rect.left() - 6.0);
        painter.galley(rect.min, painter.layout_job(name), theme::TEXT);

        let track = rect.with_min_y(rect.bottom() - 9.0).with_max_y(rect.bottom() - 2.0);
        let end = |amount: Amount| track.left() + track.width() * (amount.to_f64() / longest.to_f64()) as f32;
        painter.rect_filled(track, 2, theme::CARD);
        painter.rect_filled(track.with_max_x(end(self.dealt)), 2, self.color);
        // What was lost is hatched, so that it differs by more than colour.
        let lost = track.with_min_x(end(self.dealt)).with_max_x(end(self.dealt + self.wasted));
        let (hatch, stroke) = (painter.with_clip_rect(lost), Stroke::new(1.5_f32, self.color.gamma_multiply(0.7)));
        for x in (0..(lost.width() + lost.height()) as usize).step_by(5) {
            let top = lost.left_top() + vec2(x as f32, 0.0);
            hatch.line_segment([top, top + vec2(-lost.height(), lost.height())], stroke);
        }
    }
}
