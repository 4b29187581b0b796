//! The list of keys and gestures.

use egui::{Align2, Context, Grid, KeyboardShortcut, Ui, Window, vec2};
use ninefold_ui::theme;

use crate::action::SHORTCUTS;
use crate::touch::Fit;

const GESTURES: [(&str, &str); 11] = [
    ("Ctrl+click, Shift+click", "Select several waves or groups"),
    ("Drag a row", "Reorder waves or groups"),
    ("Right-click a row", "Cut, copy, paste, duplicate, delete"),
    ("Drag a bar, or its end", "Change its start, or its interval; Alt drags without snapping"),
    ("Ctrl+wheel on the timeline", "Zoom; drag beside the bars to pan"),
    ("Wheel on the board", "Zoom; drag with the right button to pan"),
    ("P, B, L, R, O, F on the map", "Paths, brush, line, rectangle, outline, fill; [ and ] set the size"),
    ("E, I, S, H, X, Y on the map", "Eraser, pipette, select, heat map, and the two mirrors"),
    ("Drag or click a number", "Change it, or type it; Esc takes the typing back"),
    ("Tab in the spec", "Complete the id"),
    ("Tab after a colon in the spec", "Take the usual percentage"),
];

const FINGER_GESTURES: [(&str, &str); 10] = [
    ("Hold a finger on anything", "Read what it is"),
    ("Swipe up or down", "Scroll"),
    ("Drag a row by its arrows", "Reorder waves or groups"),
    ("Tap a row with two fingers", "Cut, copy, paste, duplicate, delete"),
    ("The ticked box in the toolbar", "Select several waves or groups, a tap each"),
    ("Drag a bar, or its end", "Change its start, or its interval"),
    ("Two fingers", "Zoom and pan the board or the timeline"),
    ("Tap a number, or drag it sideways", "Type it, or change it"),
    ("The eraser above the map", "Take away points, or things of the kind in hand"),
    ("Tap a tile with two fingers", "Remove its point, or paint with what is there"),
];

pub(crate) fn help_ui(ctx: &Context, open: &mut bool) {
    let window = Window::new(theme::bold("Keys and gestures", 15.0)).open(open).collapsible(false).resizable(false);
    window.pivot(Align2::CENTER_CENTER).default_pos(ctx.screen_rect().center()).show(ctx, |ui| {
        if ui.is_finger() {
            return table_ui(ui, FINGER_GESTURES.into_iter());
        }
        let keys =
            SHORTCUTS.map(|(held, key, _, words)| (ctx.format_shortcut(&KeyboardShortcut::new(held, key)), words));
        ui.horizontal_top(|ui| {
            for column in keys.chunks(keys.len().div_ceil(2)) {
                table_ui(ui, column.iter().map(|(keys, words)| (keys.as_str(), *words)));
                ui.add_space(12.0);
            }
        });
        ui.separator();
        table_ui(ui, GESTURES.into_iter());
    });
}

fn table_ui<'a>(ui: &mut Ui, rows: impl Iterator<Item = (&'a str, &'a str)>) {
    Grid::new(ui.next_auto_id()).min_row_height(18.0).spacing(vec2(14.0, 2.0)).show(ui, |ui| {
        for (keys, words) in rows {
            ui.label(theme::bold(keys, 12.5));
            ui.label(theme::faint(words));
            ui.end_row();
        }
    });
}
