//! The bar under the live board: run and pause, the playhead over the whole fight, and whose towers stand.

use egui::{Align, Button, ComboBox, Layout, Slider, Ui};
use ninefold_content::{Bot, Level};
use ninefold_ui::{TARGET, icon, short, theme};

use crate::action::Action;
use crate::preview::Preview;
use crate::preview::towers::{PreviewTowers, TowerSource};
use crate::touch::Fit;

/// `folds` are the buttons that give the board more room, from the right, each with its icon.
pub(crate) fn playback_ui(
    ui: &mut Ui,
    preview: &mut Preview,
    towers: Option<(&mut PreviewTowers, &Level)>,
    folds: &[(Action, &str)],
    actions: &mut Vec<Action>,
) {
    ui.horizontal(|ui| {
        let (icon, tip) =
            if preview.paused { (icon::PLAY, "Run the preview") } else { (icon::PAUSE, "Pause the preview") };
        Action::TogglePreview.button_ui(ui, Button::new(icon), tip, None, actions);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for &(action, icon) in folds {
                action.button_ui(ui, Button::new(icon), action.words(), None, actions);
            }
            towers.into_iter().for_each(|(towers, level)| towers_ui(ui, towers, level, actions));
            let (killed, leaked) = preview.fight().map_or((0, 0), |fight| (fight.killed(), fight.leaked()));
            let (seconds, [killed_words, leaked_words]) =
                (preview.playhead, [killed, leaked].map(|it| short(it as f64)));
            let (words, width) = if ui.is_tablet() && ui.available_width() < 320.0 {
                (format!("{seconds:.1} s · {leaked_words} leaked"), 104.0)
            } else {
                (format!("{seconds:.1} s · {killed_words} killed · {leaked_words} leaked"), 186.0)
            };
            let color = if leaked > 0 { theme::BAD } else { theme::FAINT };
            ui.add_sized([width, 26.0], egui::Label::new(theme::faint(words).color(color)).truncate());

            ui.spacing_mut().slider_width = (ui.available_width() - 8.0).max(0.0);
            let length = preview.length();
            let slider = Slider::new(&mut preview.playhead, 0.0..=length).clamping(egui::SliderClamping::Edits);
            let slider = ui.add(slider.show_value(false).smart_aim(false).trailing_fill(true));
            slider.widget_info(|| egui::WidgetInfo::slider(true, preview.playhead, "Playhead"));
            preview.paused |= slider.changed();
            // A slider senses only drags, and a tap is over within one frame.
            if let Some(at) = slider.hover_pos().filter(|_| ui.input(|input| input.pointer.primary_clicked())) {
                let rail = slider.rect.x_range().shrink(slider.rect.height() / 2.5);
                (preview.playhead, preview.paused) =
                    (length * f64::from(egui::remap_clamp(at.x, rail, 0.0..=1.0)), true);
            }
        });
    });
}

fn towers_ui(ui: &mut Ui, preview_towers: &mut PreviewTowers, level: &Level, actions: &mut Vec<Action>) {
    let name = preview_towers.name(preview_towers.source(), level.catalog());
    let shown = match preview_towers.source() {
        // The closed menu has no room for "Bot" before so long a name.
        TowerSource::Bot(bot @ (Bot::Only(_) | Bot::Recipe(_))) => name.map(|_| bot.name(level.catalog())),
        _ => name,
    };
    let menu = ComboBox::from_id_salt("towers")
        .selected_text(ui.either(format!("{} ", icon::CASTLE_TURRET), String::new()) + &shown.unwrap_or_default())
        .width(ui.either(140.0, 120.0));
    let menu = ui.allocate_ui(ui.either([146.0, 26.0], [126.0, TARGET]).into(), |ui| {
        menu.truncate().show_ui(ui, |ui| {
            let mut source_ui = |ui: &mut Ui, source| {
                let name = preview_towers.name(source, level.catalog());
                if name.is_some_and(|name| ui.selectable_label(preview_towers.source() == source, name).clicked()) {
                    preview_towers.switch_to(source);
                }
            };
            [TowerSource::Nothing, TowerSource::Playtest, TowerSource::Plan]
                .into_iter()
                .for_each(|source| source_ui(ui, source));
            if ui.selectable_label(false, "Choose a plan…").clicked() {
                actions.push(Action::ChoosePlan);
            }
            level.quick_bots().for_each(|bot| source_ui(ui, TowerSource::Bot(bot)));
        })
    });
    let response = menu.inner.response;
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::ComboBox, true, "Towers on the board"));
    response.on_hover_text("The towers on the board, and at the start of a playtest");
}
