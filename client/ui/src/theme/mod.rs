//! Colours, fonts and spacing: dark wood, brass and cream. They stay muted, since a saturated colour means a damage type.

mod cards;
mod finish;
mod ornaments;
mod sheet;
mod tiles;

use std::sync::Arc;

pub use cards::{cards_ui, column, fitting};
use egui::{
    Button, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame, Margin, RichText,
    Shadow, Stroke, TextStyle, Theme, Visuals, vec2,
};
pub use finish::finish;
use ninefold_content::Rgb;
pub use ornaments::{glow, paint_lettering, paint_plate, paint_ribbon, paint_rule, shaded, title_ui};
pub use sheet::{Sheet, SheetResponse, ask, list, list_ui};
pub use tiles::{Look, Tile, buttons_ui, tiles_ui};

use crate::{Layout, Pointer};

pub const BACKDROP: Color32 = Color32::from_rgb(24, 16, 12);
pub const PANEL: Color32 = Color32::from_rgb(45, 31, 23);
pub const CARD: Color32 = Color32::from_rgb(60, 42, 30);
pub const RAISED: Color32 = Color32::from_rgb(88, 62, 41);
pub const LINE: Color32 = Color32::from_rgb(120, 88, 56);
pub const TEXT: Color32 = Color32::from_rgb(247, 236, 211);
pub const FAINT: Color32 = Color32::from_rgb(205, 183, 150);
pub const ACCENT: Color32 = Color32::from_rgb(230, 187, 104);
pub const CHOSEN: Color32 = Color32::from_rgb(40, 78, 76);
/// The brass of a frame.
pub const TRIM: Color32 = Color32::from_rgb(168, 126, 66);
/// The outline of all art.
pub const INK: Color32 = Color32::from_rgb(20, 22, 28);
/// The red of ribbons and flags.
pub const CLOTH: Color32 = Color32::from_rgb(156, 52, 46);
/// What a story is written on.
pub const PARCHMENT: Color32 = Color32::from_rgb(232, 212, 168);
pub const GOOD: Color32 = Color32::from_rgb(156, 202, 150);
pub const BAD: Color32 = Color32::from_rgb(232, 134, 126);
/// The players of a shared game. Each colour is always shown with its number or its name.
pub const SEATS: [Color32; 4] = [
    Color32::from_rgb(150, 198, 240),
    Color32::from_rgb(244, 170, 136),
    Color32::from_rgb(160, 220, 170),
    Color32::from_rgb(212, 172, 236),
];
pub const ROUNDING: u8 = 5;

const BOLD: &str = "bold";
const SHADOW: Shadow = Shadow { offset: [4, 7], blur: 18, spread: 0, color: Color32::from_black_alpha(130) };

pub fn color(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// A colour made light enough to read on a dark ground.
pub fn legible(color: Color32) -> Color32 {
    let light = (0.3 * f32::from(color.r()) + 0.59 * f32::from(color.g()) + 0.11 * f32::from(color.b())) / 255.0;
    color.lerp_to_gamma(Color32::WHITE, ((0.61 - light) / (1.0 - light).max(0.01)).max(0.0))
}

pub fn bold_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub fn bold(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(bold_font(size))
}

pub fn faint(text: impl Into<String>) -> RichText {
    RichText::new(text).size(12.5).color(FAINT)
}

/// A label or a tip with its key, if it has one. A finger has no use for it.
pub fn with_key(ctx: &Context, words: &str, key: &str) -> String {
    if key.is_empty() || Pointer::of(ctx).is_finger() { words.to_owned() } else { format!("{words}  ({key})") }
}

/// A tip that is only the name of a key.
pub fn key_tip(response: egui::Response, key: &str) -> egui::Response {
    if Pointer::of(&response.ctx).is_finger() { response } else { response.on_hover_text(key) }
}

/// What an empty field shows, on the line that its text will have.
pub fn hint(text: impl Into<String>) -> RichText {
    RichText::new(text).color(FAINT.gamma_multiply(0.8))
}

/// The title of a part of a panel.
pub fn caption(text: &str) -> RichText {
    RichText::new(text.to_uppercase())
        .small()
        .family(FontFamily::Name(BOLD.into()))
        .color(FAINT)
        .extra_letter_spacing(0.8)
}

/// The button for what one most likely wants to do next.
pub fn primary(text: impl Into<String>) -> Button<'static> {
    Button::new(bold(text, 14.5).color(BACKDROP)).fill(ACCENT)
}

/// Whether Enter was pressed with no widget in focus, which takes a screen's [`primary`] button.
pub fn is_entered(ui: &egui::Ui) -> bool {
    !ui.ctx().wants_keyboard_input() && ui.input(|input| input.key_pressed(egui::Key::Enter))
}

/// A button that stays lit while it is the chosen one.
pub fn switch(text: impl Into<egui::WidgetText>, on: bool) -> Button<'static> {
    Button::new(text).selected(on).corner_radius(ROUNDING)
}

pub fn panel() -> Frame {
    Frame::new().fill(PANEL).inner_margin(Margin::symmetric(10, 8))
}

pub fn card() -> Frame {
    Frame::new().fill(CARD).corner_radius(ROUNDING).inner_margin(8)
}

/// Something that floats over the board, in a brass frame.
pub fn banner() -> Frame {
    card().fill(PANEL).stroke(Stroke::new(1.0_f32, TRIM)).inner_margin(Margin::symmetric(14, 8))
}

pub fn dialog() -> Frame {
    banner().inner_margin(20).shadow(SHADOW)
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.set_theme(Theme::Dark);
    ctx.style_mut(|style| {
        style.text_styles = [
            (TextStyle::Body, FontId::proportional(14.0)),
            (TextStyle::Button, FontId::proportional(14.0)),
            (TextStyle::Heading, bold_font(19.0)),
            (TextStyle::Monospace, FontId::monospace(13.0)),
        ]
        .into();
        style.spacing.item_spacing = vec2(6.0, 5.0);
        style.spacing.button_padding = vec2(9.0, 3.0);
        Layout::Desk.size_widgets(style);
        style.spacing.tooltip_width = 300.0;
        style.spacing.window_margin = Margin::same(12);
        style.spacing.menu_margin = Margin::same(10);
        // A bar that took room would rewrap a panel whenever it appeared.
        style.spacing.scroll =
            egui::style::ScrollStyle { floating_allocated_width: 0.0, ..egui::style::ScrollStyle::thin() };
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.25;
        style.visuals = visuals();
    });
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let icons = egui_phosphor::Variant::Fill.font_bytes();
    for (name, face) in [("regular", notosans::REGULAR_TTF), (BOLD, notosans::BOLD_TTF), ("icons", icons)] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(face)));
    }
    let fallbacks = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    for (family, face) in [(FontFamily::Proportional, "regular"), (FontFamily::Name(BOLD.into()), BOLD)] {
        fonts.families.insert(family, [face.into(), "icons".into()].into_iter().chain(fallbacks.clone()).collect());
    }
    fonts
}

fn visuals() -> Visuals {
    let mut visuals = Visuals::dark();

    (visuals.panel_fill, visuals.window_fill) = (PANEL, PANEL);
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (BACKDROP, CARD);
    (visuals.window_shadow, visuals.popup_shadow) = (SHADOW, SHADOW);
    (visuals.error_fg_color, visuals.warn_fg_color) = (BAD, ACCENT);
    visuals.window_stroke = Stroke::new(1.0_f32, TRIM);
    visuals.hyperlink_color = ACCENT;
    visuals.code_bg_color = BACKDROP;
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.selection.bg_fill = CHOSEN;
    visuals.selection.stroke = Stroke::new(1.0_f32, ACCENT);
    visuals.text_cursor.stroke.color = ACCENT;

    let widgets = &mut visuals.widgets;
    for (state, fill, edge) in [
        (&mut widgets.noninteractive, PANEL, LINE),
        (&mut widgets.inactive, RAISED, Color32::TRANSPARENT),
        (&mut widgets.hovered, LINE, ACCENT),
        (&mut widgets.active, CHOSEN, ACCENT),
        (&mut widgets.open, RAISED, LINE),
    ] {
        (state.bg_fill, state.weak_bg_fill) = (fill, fill);
        state.bg_stroke = Stroke::new(1.0_f32, edge);
        state.fg_stroke.color = TEXT;
        state.corner_radius = CornerRadius::same(ROUNDING);
        state.expansion = 0.0;
    }
    visuals
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As the Web Content Accessibility Guidelines define it. They ask 4.5 of small text.
    fn contrast(one: Color32, other: Color32) -> f32 {
        let [one, other] =
            [one, other].map(egui::Rgba::from).map(|it| 0.2126 * it.r() + 0.7152 * it.g() + 0.0722 * it.b() + 0.05);
        one.max(other) / one.min(other)
    }

    #[test]
    fn every_ink_and_every_damage_type_can_be_read_on_panels_and_cards() {
        let types = &crate::testing::catalog().damage_types;
        let types = types.ids().map(|id| legible(color(types[id].color)));
        for ink in [TEXT, FAINT, ACCENT, GOOD, BAD].into_iter().chain(SEATS).chain(types) {
            for ground in [BACKDROP, PANEL, CARD] {
                assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
            }
        }
    }

    #[test]
    fn the_words_on_every_button_can_be_read() {
        for (ink, fill) in [
            (TEXT, RAISED),
            (FAINT, RAISED),
            (TEXT, LINE),
            (ACCENT, CHOSEN),
            (BACKDROP, ACCENT),
            (TEXT, CLOTH),
            (CLOTH, PARCHMENT),
            (RAISED, PARCHMENT),
        ] {
            assert!(contrast(ink, fill) >= 4.5, "{ink:?} on {fill:?}");
        }
    }
}
