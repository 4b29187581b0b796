//! The dialog of the settings. Each change holds at once.

use egui::{Align, Button, Context, Event, Id, Key, Layout, Modal, RichText, Slider, Ui, vec2};
use ninefold_ui::input::{Action, Keys};
use ninefold_ui::{Pointer, Sprites, TARGET, theme};

use super::bar;
use super::request::{Handover, Request};
use super::screen::{Backdrop, Screen, Shared};
use crate::profile::{Scale, Settings, Volume};
use crate::scaling::WindowSize;

const LEFT_WIDTH: f32 = 300.0;
const KEY_WIDTH: f32 = 196.0;
const KEY_HEIGHT: f32 = 21.0;
const KEY_COLUMNS: usize = 3;

#[derive(Default)]
pub(super) struct SettingsDialog {
    /// The keys as they were before a reset, which can be undone.
    before_reset: Option<Keys>,
    /// The action that gets the next key.
    awaited: Option<Action>,
    /// Why the key that was offered was not taken.
    refused: Option<String>,
}

/// A name at the left, and controls from the right.
fn row_ui(ui: &mut Ui, width: f32, name: &str, controls: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(
        if bar::is_compact(ui.ctx()) {
            vec2(ui.available_width(), TARGET)
        } else {
            vec2(width, ui.spacing().interact_size.y + 2.0)
        },
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.label(name);
            ui.with_layout(Layout::right_to_left(Align::Center), controls);
        },
    );
}

fn columns_ui(ui: &mut Ui, count: usize, mut contents: impl FnMut(&mut Ui, usize)) {
    const GAP: f32 = 24.0;
    let width = (ui.available_width() + GAP) / count as f32 - GAP;
    let heights = (0..count).map(|place| {
        let mut column = theme::column(ui, ui.cursor().min + vec2(place as f32 * (width + GAP), 0.0), width);
        contents(&mut column, place);
        column.min_rect().height()
    });
    let height = heights.fold(0.0, f32::max);
    ui.allocate_space(vec2(ui.available_width(), height));
}

fn switch_ui(ui: &mut Ui, name: &str, is_on: &mut bool) {
    row_ui(ui, LEFT_WIDTH, name, |ui| {
        *is_on ^= ui.add(theme::switch(if *is_on { "On" } else { "Off" }, *is_on).min_size(vec2(56.0, 0.0))).clicked();
    });
}

fn percent_ui(ui: &mut Ui, percent: u8) {
    ui.add_sized(vec2(44.0, 26.0), egui::Label::new(format!("{percent}%")));
}

fn volume_ui(ui: &mut Ui, name: &str, volume: &mut Volume) {
    row_ui(ui, LEFT_WIDTH, name, |ui| {
        let mut percent = volume.percent();
        percent_ui(ui, percent);
        ui.spacing_mut().slider_width = 170.0;
        ui.visuals_mut().selection.bg_fill = theme::ACCENT;
        let slider = ui.add(Slider::new(&mut percent, Volume::RANGE).show_value(false).trailing_fill(true));
        // egui's slider misses a tap that begins and ends within one frame.
        let tap = ui.input(|input| input.pointer.latest_pos().filter(|_| input.pointer.primary_pressed()));
        if let Some(at) = tap.filter(|_| slider.contains_pointer() && !slider.dragged()) {
            let track = slider.rect.x_range().shrink(slider.rect.height() / 2.5);
            percent = egui::remap_clamp(at.x, track, 0.0..=100.0).round() as u8;
        }
        *volume = Volume::nearest(percent);
    });
}

fn switches_ui(ui: &mut Ui, settings: &mut Settings) {
    ui.label(theme::caption("Sound"));
    sound_ui(ui, settings);
    ui.add_space(12.0);
    ui.label(theme::caption("Window"));
    window_ui(ui, settings);
    ui.label(theme::faint("It grows only as far as the window has room."));
    ui.add_space(12.0);
    ui.label(theme::caption("Board"));
    board_ui(ui, settings);
}

fn sound_ui(ui: &mut Ui, settings: &mut Settings) {
    volume_ui(ui, "Effects", &mut settings.effects);
    volume_ui(ui, "Music", &mut settings.music);
    switch_ui(ui, "Mute", &mut settings.muted);
}

fn window_ui(ui: &mut Ui, settings: &mut Settings) {
    switch_ui(ui, "Full screen", &mut settings.full_screen);
    row_ui(ui, LEFT_WIDTH, "Interface scale", |ui| {
        let (window, chosen) = (WindowSize::of(ui.ctx()), settings.scale);
        let mut step_ui = |ui: &mut Ui, sign, next: Option<Scale>| {
            let least = if bar::is_compact(ui.ctx()) { TARGET } else { 0.0 };
            if ui
                .add_enabled(next.is_some(), Button::new(sign).min_size(vec2(least, 0.0)))
                .on_disabled_hover_text("That is the limit")
                .clicked()
            {
                settings.scale = next.unwrap_or(chosen);
            }
        };
        step_ui(ui, "+", window.step(chosen, 1));
        percent_ui(ui, window.percent_in_effect(chosen));
        step_ui(ui, "−", window.step(chosen, -1));
    });
}

fn board_ui(ui: &mut Ui, settings: &mut Settings) {
    switch_ui(ui, "Shaking", &mut settings.show.shake);
    switch_ui(ui, "Flashes", &mut settings.show.flashes);
    switch_ui(ui, "Damage and gold numbers", &mut settings.show.numbers);
    switch_ui(ui, "Moving scenery", &mut settings.show.ambient);
}

impl Screen for SettingsDialog {
    fn ui(&mut self, ctx: &Context, _: &Sprites, shared: &mut Shared) -> Option<Request> {
        let settings = &mut *shared.profile.settings;
        self.take_key(ctx, &mut settings.keys);
        if bar::is_compact(ctx) {
            let shown = theme::Sheet::new("settings", "Settings", 660.0)
                .show(ctx, |ui| theme::list_ui(ui, "settings", 0.0, |ui| self.compact_ui(ui, settings)));
            return (shown.is_closed || shown.is_escaped).then_some(Request::Close(Handover::DialogClosed));
        }
        let shown = Modal::new(Id::new("settings")).frame(theme::dialog()).show(ctx, |ui| {
            ui.set_width(LEFT_WIDTH + 36.0 + (KEY_WIDTH + 20.0) * KEY_COLUMNS as f32 - 20.0);
            theme::title_ui(ui, "Settings");
            let is_closed = ui.horizontal(|ui| {
                ui.set_min_height(30.0);
                ui.label(theme::faint("Changes take effect at once and are saved."));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.button("Close").clicked()).inner
            });
            ui.add_space(6.0);
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| switches_ui(ui, settings));
                ui.add_space(30.0);
                ui.vertical(|ui| self.keys_ui(ui, &mut settings.keys));
            });
            is_closed.inner
        });
        (shown.inner || shown.should_close()).then_some(Request::Close(Handover::DialogClosed))
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::ScreenBeneath
    }
}

impl SettingsDialog {
    /// The keys show only beside a mouse, since whoever taps has none.
    fn compact_ui(&mut self, ui: &mut Ui, settings: &mut Settings) {
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        let across = theme::fitting(ui, 2, 300.0);
        columns_ui(ui, across, |ui, column| {
            if column == 0 {
                sound_ui(ui, settings);
                window_ui(ui, settings);
            }
            if column + 1 == across {
                board_ui(ui, settings);
            }
        });
        if !Pointer::of(ui.ctx()).is_finger() {
            ui.label(theme::caption("Keys"));
            let actions = Action::all();
            columns_ui(ui, across, |ui, column| {
                let actions = actions.chunks(actions.len().div_ceil(across)).nth(column).unwrap_or_default();
                actions.iter().for_each(|&(action, name)| self.key_ui(ui, action, name, &settings.keys));
            });
            ui.horizontal_wrapped(|ui| self.reset_ui(ui, &mut settings.keys));
        }
    }

    /// While a key is awaited, nothing else sees any.
    fn take_key(&mut self, ctx: &Context, keys: &mut Keys) {
        let Some(action) = self.awaited else { return };
        for event in ctx.input_mut(|input| std::mem::take(&mut input.events)) {
            if let Event::Key { key, pressed: true, repeat: false, modifiers, .. } = event {
                self.refused = match key {
                    Key::Escape => None,
                    _ if modifiers.command || modifiers.ctrl || modifiers.alt => {
                        Some("Only a key by itself can be bound, without Ctrl or Alt.".to_owned())
                    }
                    _ => (!keys.bind(action, key)).then(|| format!("{} has a fixed use.", key.name())),
                };
                return self.awaited = None;
            }
        }
    }

    fn keys_ui(&mut self, ui: &mut Ui, keys: &mut Keys) {
        ui.label(theme::caption("Keys"));
        ui.horizontal_top(|ui| {
            let actions = Action::all();
            ui.spacing_mut().item_spacing = vec2(20.0, 1.0);
            ui.spacing_mut().interact_size.y = KEY_HEIGHT;
            for column in actions.chunks(actions.len().div_ceil(KEY_COLUMNS)) {
                ui.vertical(|ui| column.iter().for_each(|&(action, name)| self.key_ui(ui, action, name, keys)));
            }
        });
        ui.add_space(6.0);
        ui.horizontal(|ui| self.reset_ui(ui, keys));
    }

    fn reset_ui(&mut self, ui: &mut Ui, keys: &mut Keys) {
        let reset = ui.add_enabled(*keys != Keys::default(), Button::new("Usual keys"));
        if reset.on_disabled_hover_text("These are the usual keys").clicked() {
            self.before_reset = Some(std::mem::take(keys));
        }
        if let Some(before) = self.before_reset.take_if(|_| ui.button("Undo").clicked()) {
            *keys = before;
        }
        ui.label(match (self.awaited, &self.refused) {
            (Some(_), _) => theme::faint("Press the new key, or Esc to keep the old one.").color(theme::ACCENT),
            (_, Some(why)) => theme::faint(why).color(theme::BAD),
            _ => theme::faint("Choose a key to change it. One that is taken changes places with it."),
        });
    }

    fn key_ui(&mut self, ui: &mut Ui, action: Action, name: &str, keys: &Keys) {
        row_ui(ui, KEY_WIDTH, name, |ui| {
            let is_awaited = self.awaited == Some(action);
            ui.spacing_mut().button_padding = vec2(2.0, 1.0);
            let words = RichText::new(if is_awaited { "…" } else { keys.name(action) }).size(13.0);
            if ui.add_sized(vec2(72.0, ui.spacing().interact_size.y), theme::switch(words, is_awaited)).clicked() {
                (self.awaited, self.refused) = ((!is_awaited).then_some(action), None);
            }
        });
    }
}
