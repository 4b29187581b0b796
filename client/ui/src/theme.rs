//! Colours, fonts and spacing. They stay muted, since a saturated colour means a damage type.

use std::sync::Arc;

use egui::{
    Button, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame, Margin, RichText,
    Shadow, Stroke, TextStyle, Theme, Visuals, vec2,
};
use ninefold_content::Rgb;

pub const BACKDROP: Color32 = Color32::from_rgb(15, 17, 23);
pub const PANEL: Color32 = Color32::from_rgb(25, 28, 38);
pub const CARD: Color32 = Color32::from_rgb(35, 39, 52);
pub const RAISED: Color32 = Color32::from_rgb(48, 54, 71);
pub const LINE: Color32 = Color32::from_rgb(66, 73, 94);
pub const TEXT: Color32 = Color32::from_rgb(232, 226, 212);
pub const FAINT: Color32 = Color32::from_rgb(156, 160, 174);
pub const ACCENT: Color32 = Color32::from_rgb(218, 184, 118);
pub const CHOSEN: Color32 = Color32::from_rgb(78, 70, 56);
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

pub fn color(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// A colour made light enough to read on a dark ground.
pub fn legible(color: Color32) -> Color32 {
    let light = (0.3 * f32::from(color.r()) + 0.59 * f32::from(color.g()) + 0.11 * f32::from(color.b())) / 255.0;
    color.lerp_to_gamma(Color32::WHITE, ((0.56 - light) / (1.0 - light).max(0.01)).max(0.0))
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

/// What an empty field shows, on the line that its text will have.
pub fn hint(text: impl Into<String>) -> RichText {
    RichText::new(text).color(FAINT.gamma_multiply(0.8))
}

/// The title of a part of a panel.
pub fn caption(text: &str) -> RichText {
    bold(text.to_uppercase(), 11.0).color(FAINT).extra_letter_spacing(0.8)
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

/// Something that floats over the board.
pub fn banner() -> Frame {
    card().fill(PANEL.gamma_multiply(0.95)).stroke(Stroke::new(1.0_f32, LINE)).inner_margin(Margin::symmetric(14, 8))
}

pub fn dialog() -> Frame {
    banner().fill(PANEL).inner_margin(20)
}

/// Rings the button that Tab has reached, which would otherwise look merely chosen. Call it after the panels.
pub fn focus_ui(ctx: &Context) {
    let focused = ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id));
    if let Some(button) = focused.filter(|widget| !widget.sense.senses_drag() && widget.interact_rect.is_positive()) {
        let ring = Stroke::new(2.0_f32, Color32::WHITE);
        ctx.layer_painter(button.layer_id).rect_stroke(button.interact_rect, ROUNDING, ring, egui::StrokeKind::Outside);
    }
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.set_theme(Theme::Dark);
    ctx.style_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, FontId::proportional(11.5)),
            (TextStyle::Body, FontId::proportional(14.0)),
            (TextStyle::Button, FontId::proportional(14.0)),
            (TextStyle::Heading, bold_font(19.0)),
            (TextStyle::Monospace, FontId::monospace(13.0)),
        ]
        .into();
        style.spacing.item_spacing = vec2(6.0, 5.0);
        style.spacing.button_padding = vec2(9.0, 3.0);
        style.spacing.interact_size = vec2(40.0, 26.0);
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
    let shadow = Shadow { offset: [0, 6], blur: 18, spread: 0, color: Color32::from_black_alpha(120) };
    (visuals.panel_fill, visuals.window_fill) = (PANEL, PANEL);
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (BACKDROP, CARD);
    (visuals.window_shadow, visuals.popup_shadow) = (shadow, shadow);
    (visuals.error_fg_color, visuals.warn_fg_color) = (BAD, ACCENT);
    visuals.window_stroke = Stroke::new(1.0_f32, LINE);
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.selection.bg_fill = CHOSEN;
    visuals.selection.stroke = Stroke::new(1.0_f32, ACCENT);
    visuals.text_cursor.stroke.color = ACCENT;

    let widgets = &mut visuals.widgets;
    for (state, fill, edge) in [
        (&mut widgets.noninteractive, PANEL, RAISED),
        (&mut widgets.inactive, RAISED, Color32::TRANSPARENT),
        (&mut widgets.hovered, LINE, FAINT),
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
