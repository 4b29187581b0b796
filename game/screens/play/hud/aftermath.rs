//! What a victory tells of the campaign's story, and what its stars have opened.

use egui::{Align, Align2, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};
use ninefold_ui::{icon, theme};

use super::view::HudView;

const PICTURE: f32 = 40.0;
/// From the top of the dialog to the cards, which stand beside the stars and under the score.
const DROP: f32 = 50.0;

/// Call it under the result's heading. The story follows that, and what has opened stands on either side of the stars,
/// or in a compact layout beneath the story.
pub(super) fn aftermath_ui(ui: &mut Ui, view: HudView<'_>) {
    let (aftermath, heroes) = (&view.standing.aftermath, &view.skin.catalog.heroes);
    for passage in &aftermath.story {
        ui.vertical_centered(|ui| ui.label(RichText::new(passage).color(theme::ACCENT)));
    }
    let place =
        |corner: Align2| corner.align_size_within_rect(vec2(270.0, 50.0), ui.min_rect()).translate(vec2(0.0, DROP));
    let (left, right) = (place(Align2::LEFT_TOP), place(Align2::RIGHT_TOP));
    if !aftermath.challenges.is_empty() {
        let medal = Label::new(RichText::new(icon::MEDAL).size(30.0).color(theme::ACCENT));
        opened_ui(ui, left, ["A challenge has opened", "Challenges have opened"], &aftermath.challenges, |ui| {
            drop(ui.add_sized([PICTURE; 2], medal))
        });
    }
    let opened: Vec<_> = aftermath.heroes.iter().filter_map(|id| heroes.find(id).ok()).collect();
    if let Some(&first) = opened.first() {
        let names: Vec<_> = opened.iter().map(|&hero| heroes[hero].name.clone()).collect();
        opened_ui(ui, right, ["A hero has opened", "Heroes have opened"], &names, |ui| {
            drop(view.skin.hero_ui(ui, first, PICTURE))
        });
    }
}

/// At a desk it lies at `place`, and takes no room from the dialog.
fn opened_ui(ui: &mut Ui, place: Rect, [one, several]: [&str; 2], names: &[String], picture_ui: impl FnOnce(&mut Ui)) {
    let is_compact = ninefold_ui::Layout::of(ui.ctx()).is_compact();
    let apart = UiBuilder::new().max_rect(place).layout(Layout::top_down(Align::Min)).id_salt(one);
    let ui = if is_compact { ui } else { &mut ui.new_child(apart) };
    theme::card().inner_margin(4).stroke((1.0, theme::ACCENT)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            picture_ui(ui);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.label(theme::caption(if names.len() == 1 { one } else { several }));
                let names = Label::new(
                    theme::bold(names.join(", "), if names.len() == 1 { 16.0 } else { 13.0 }).color(theme::ACCENT),
                );
                ui.add(if is_compact { names.wrap() } else { names.truncate() });
            });
        });
    });
}
