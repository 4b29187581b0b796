//! The widgets that several panels share.

mod arithmetic;
mod finder;
mod fixes;
pub(crate) mod form;
pub(crate) mod rows;
mod thumbnail;

pub(crate) use arithmetic::Precision;
use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{
    Align2, DragValue, FontId, Painter, Pos2, Rect, Response, SidePanel, Stroke, StrokeKind, TopBottomPanel, Ui,
    Widget, WidgetInfo, WidgetType,
};
pub(crate) use finder::Finder;
pub(crate) use fixes::fixes_ui;
use ninefold_content::{DamageTypeId, Spec};
use ninefold_ui::{Grade, Skin, ask_for_digits, icon, theme};
pub(crate) use thumbnail::paint_picture;

use crate::level::grades::share;
use crate::touch::Fit;

/// The panel that holds the fields: at the right, or along the foot of an upright tablet.
pub(crate) fn fields_panel_ui(ctx: &egui::Context, id: &'static str, width: f32, add: impl FnOnce(&mut Ui)) {
    if !ctx.is_upright() {
        SidePanel::right(id).frame(theme::panel()).resizable(false).exact_width(width).show(ctx, add);
        return;
    }
    let screen = ctx.screen_rect().height();
    // egui remembers a panel's size by its id, and a screen of another height needs another size.
    let foot = TopBottomPanel::bottom(egui::Id::new((id, screen as u32))).frame(theme::panel()).resizable(true);
    foot.default_height(0.36 * screen).height_range(0.2 * screen..=0.5 * screen).show(ctx, |ui| {
        ui.set_min_height(ui.available_height());
        add(ui);
    });
}

/// Keeps all of a field's text selected while it has no focus, so that typing replaces it however the focus arrives.
pub(crate) fn select_on_entry(field: &Response) {
    if !field.ctx.memory(|memory| memory.has_focus(field.id)) {
        let mut state = TextEditState::default();
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(usize::MAX))));
        state.store(&field.ctx, field.id);
    }
}

/// A number that is no part of the level. It is typed as those of a form are.
pub(crate) fn number_field(drag: DragValue<'_>, precision: Precision) -> impl Widget {
    move |ui: &mut Ui| {
        let field = ui.add(drag.custom_parser(move |typed| precision.evaluate(typed)));
        select_on_entry(&field);
        ask_for_digits(&field);
        field
    }
}

pub(crate) fn checkbox_ui(ui: &mut Ui, flag: &mut bool, label: &str) -> Response {
    let checkbox = ui.scope(|ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            (state.corner_radius, state.bg_stroke.color) = (2.into(), theme::FAINT);
        }
        ui.checkbox(flag, label)
    });
    checkbox.inner
}

/// Gives a widget that shows only a picture the name by which a screen reader knows it, and shows that under the pointer.
pub(crate) fn named(response: Response, name: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, response.enabled(), name));
    response.on_hover_text(name)
}

/// A menu that asks for one text. Returns it once it is entered and has no `refusal`.
pub(crate) fn ask_menu_ui(
    ui: &mut Ui,
    [words, name, hint]: [&str; 3],
    first: &str,
    refusal: impl Fn(&str) -> Option<String>,
) -> Option<String> {
    let id = ui.id().with(name);
    let menu = ui.menu_button(words, |ui| {
        ui.set_width(240.0);
        ui.label(theme::faint(hint));
        let mut text = ui.data(|data| data.get_temp::<String>(id)).unwrap_or_else(|| first.to_owned());
        let is_entered = ui.input(|input| input.key_pressed(egui::Key::Enter));
        let field = ui.add(egui::TextEdit::singleline(&mut text).margin(ui.field_margin(3.0)));
        field.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, hint));
        if !field.has_focus() && !field.lost_focus() {
            select_on_entry(&field);
        }
        field.request_focus();
        let why = refusal(&text);
        why.iter().filter(|_| text != first).for_each(|why| _ = ui.label(theme::faint(why).color(theme::BAD)));
        let is_done = (ui.horizontal(|ui| ui.add_enabled(why.is_none(), theme::primary("OK"))).inner.clicked()
            || is_entered)
            && why.is_none();
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
        is_done.then_some(text).inspect(|_| ui.close_menu())
    });
    if named(menu.response, name).clicked() {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    menu.inner.flatten()
}

/// The frame of a picture that can be switched on.
pub(crate) fn paint_tile(ui: &Ui, response: &Response, on: bool, name: &str) {
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, on, name));
    let fill = if response.hovered() || response.has_focus() {
        theme::LINE
    } else if on {
        theme::CHOSEN
    } else {
        theme::CARD
    };
    let edge = Stroke::new(1.0_f32, if on { theme::ACCENT } else { fill });
    ui.painter().rect(response.rect, theme::ROUNDING, fill, edge, StrokeKind::Inside);
}

/// A damage type on the badge of a grade, or else its bare glyph. Every badge looks about `size` large.
pub(crate) fn paint_type(
    painter: &Painter,
    at: Pos2,
    size: f32,
    id: DamageTypeId,
    grade: Option<Grade>,
    skin: Skin<'_>,
) {
    match grade {
        Some(grade) => skin.paint_grade(painter, at, size / grade.width().sqrt(), id, grade),
        None => skin.paint(painter, skin.sprites.glyph(id), at, size * 0.8, theme::legible(skin.color(id))),
    }
}

/// The grades that a spec gives, in the order in which they are shown.
pub(crate) fn written_grades(spec: Spec) -> Vec<(Grade, DamageTypeId)> {
    let mut grades: Vec<_> = spec.parts().filter_map(|(id, percent)| Some((Grade::of(share(percent))?, id))).collect();
    grades.sort();
    grades
}

/// A group's portrait, or a question mark if its spec is faulty. Halos show its immunities; its first weakness is at
/// the left foot, and its first resistance at the right.
pub(crate) fn paint_group(painter: &Painter, rect: Rect, spec: Option<Spec>, skin: Skin<'_>) {
    match spec {
        Some(spec) => {
            skin.paint_enemy(painter, rect, spec);
            let (grades, size) = (written_grades(spec), (rect.height() * 0.42).min(17.0));
            let feet = rect.shrink(size / 2.0);
            for (grade, at) in [(Grade::Weak, feet.left_bottom()), (Grade::Resistant, feet.right_bottom())] {
                if let Some(&(_, id)) = grades.iter().find(|it| it.0 == grade) {
                    paint_type(painter, at, size, id, Some(grade), skin);
                }
            }
        }
        None => {
            let (font, color) = (FontId::proportional(rect.height() * 0.7), theme::BAD);
            painter.text(rect.center(), Align2::CENTER_CENTER, icon::QUESTION, font, color);
        }
    }
}
