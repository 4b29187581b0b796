//! The small window for what an enemy's row has no room for: its name, its picture, what it is a form of, and its offspring.

use std::sync::Arc;

use egui::{Align2, Context, Pos2, ScrollArea, Ui, Window};
use ninefold_content::{EnemyId, Spec};
use ninefold_ui::{Skin, theme};

use super::offspring::offspring_ui;
use crate::level::{OpenLevel, problem_text};
use crate::widgets::checkbox_ui;
use crate::widgets::form::{Number, WhenAbsent};

/// Returns whether it stays open.
pub(super) fn looks_ui(ctx: &Context, corner: Pos2, open_level: &mut OpenLevel, id: &str, skin: Skin<'_>) -> bool {
    let Ok(base) = skin.catalog.enemies.find(id) else { return false };
    let (height, mut open) = (ctx.screen_rect().bottom() - corner.y - 80.0, true);
    let window =
        Window::new(theme::bold(id, 15.0)).id("looks".into()).open(&mut open).collapsible(false).resizable(false);
    window.pivot(Align2::RIGHT_TOP).default_pos(corner).show(ctx, |ui| {
        ui.set_width(270.0);
        let fields = ScrollArea::vertical().max_height(height).min_scrolled_height(height).drag_to_scroll(false);
        ui.push_id(id, |ui| fields.show(ui, |ui| fields_ui(ui, open_level, base, skin)));
    });
    open
}

fn fields_ui(ui: &mut Ui, open_level: &mut OpenLevel, base: EnemyId, skin: Skin<'_>) {
    let (enemies, library) = (&skin.catalog.enemies, Arc::clone(&open_level.library));
    let (enemy, id) = (&enemies[base], enemies.name(base));
    let mut form = super::form(open_level, "enemies", id);
    ui.horizontal(|ui| {
        skin.enemy_ui(ui, Spec::plain(base), 56.0);
        ui.vertical(|ui| {
            // Either may be inherited, so it is written whichever way it is set.
            for (key, label, mut flag) in [("flying", "Flies", enemy.flying), ("boss", "Is a boss", enemy.boss)] {
                if checkbox_ui(ui, &mut flag, label).changed() {
                    form.set(key, Some(flag.into()));
                }
            }
        });
    });
    form.text_ui(ui, "name", "Called", &enemy.name);
    form.text_ui(ui, "description", "About", &enemy.description);
    let others = enemies.ids().filter(|&other| other != base).map(|other| enemies.name(other));
    form.choice_ui(ui, "extends", "Form of", WhenAbsent::Text("no other"), others);
    let art = library.art();
    let pictures = art.keys().filter_map(|name| name.strip_prefix("enemies/")).filter(|name| !name.ends_with("_lying"));
    form.choice_ui(ui, "art", "Picture", WhenAbsent::Text("its own"), pictures);
    form.numbers_ui(
        ui,
        &[Number::decimal("size", "Size", enemy.size.to_f64(), 0.1..=8.0, "Its width in tiles").always_written()],
    );
    ui.horizontal(|ui| {
        form.label_ui(ui, "tint", "Tint");
        form.color_ui(ui, "tint", enemy.tint.map_or([255; 3], |tint| tint.0), "Tint of its picture");
    });
    offspring_ui(ui, &mut form, base, skin.catalog);
    if let Some(problem) = form.open_level.error_in(&form.object) {
        ui.label(theme::faint(problem_text(problem)).color(theme::BAD));
    }
}
