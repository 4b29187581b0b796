//! What can be taken in hand on a phone: the hero, the powers, the walls and the loot, from the corner under the left thumb.

use egui::{Align2, Layout, Rect, ScrollArea, Ui, UiBuilder, Vec2};
use ninefold_content::Placement;
use ninefold_sim::Holding;
use ninefold_ui::icon;
use ninefold_ui::input::{Dialog, Hand, ScreenIntent};

use super::cell::{Tone, cell_ui};
use crate::gameplay::hero;
use crate::screens::play::hud::dial::Dial;
use crate::screens::play::hud::hero_plates::portrait_ui;
use crate::screens::play::hud::inventory::{dials, item_plate_ui};
use crate::screens::play::hud::panels::Panels;
use crate::screens::play::hud::shop;
use crate::screens::play::hud::view::HudView;

/// Five fit beneath the status on the lowest screen.
const PLATE: f32 = 46.0;
const PITCH: f32 = PLATE + 1.0;
/// With more columns or rows than this, they scroll.
const MOST_LINES: usize = 2;

enum Entry<'a> {
    Hero,
    Dial(Dial<'a>),
    Tool(Hand),
    Dialog(Dialog),
    Item(Holding, u64),
}

fn entries(view: HudView<'_>) -> Vec<Entry<'_>> {
    let (world, is_played) = (view.world, !view.game.is_replay());
    let is_wall =
        |hand| !matches!(hand, Hand::Placing(it) if view.skin.catalog.towers[it].placement != Placement::Wall);
    let tools = shop::wares(view).into_iter().map(|(hand, _)| hand).filter(|&hand| is_played && is_wall(hand));
    let dialogs = [
        world.level().offering().map(|_| Dialog::Boons),
        (is_played && hero::is_open(world)).then_some(Dialog::Heroes),
    ];
    (hero::id(world).map(|_| Entry::Hero).into_iter())
        .chain(dials(view).into_iter().rev().map(Entry::Dial))
        .chain(tools.map(Entry::Tool))
        .chain(dialogs.into_iter().flatten().map(Entry::Dialog))
        .chain(world.satchel().map(|(holding, count)| Entry::Item(holding, count)))
        .collect()
}

/// They fill columns upwards, or on an upright phone rows. Returns how much of the room they take.
pub(super) fn plates_ui(panels: &mut Panels<'_>, room: Rect, view: HudView<'_>) -> Vec2 {
    let entries = entries(view);
    if entries.is_empty() {
        return Vec2::ZERO;
    }
    let along = usize::from(view.layout != ninefold_ui::Layout::Upright);
    let fitting = (((room.size()[along] + 1.0) / PITCH) as usize).max(1);
    let length = entries.len().min(fitting).max(entries.len().div_ceil(MOST_LINES));
    let of = |first: usize, second: usize| {
        let steps = Vec2::new(first as f32, second as f32) * PITCH;
        if along == 0 { steps } else { steps.yx() }
    };
    let whole = of(length, entries.len().div_ceil(length)) - Vec2::splat(1.0);
    let rect = Align2::LEFT_BOTTOM.align_size_within_rect(whole.min(room.size()), room);
    let mut ui = panels.bare("plates", rect, Layout::default());
    ScrollArea::new([along == 0, along == 1]).stick_to_bottom(true).show(&mut ui, |ui| {
        let (_, all) = ui.allocate_space(whole);
        for (i, entry) in entries.into_iter().enumerate() {
            let corner = all.left_bottom() + of(i % length, i / length) * Vec2::new(1.0, -1.0);
            let place = Align2::LEFT_BOTTOM.anchor_size(corner, Vec2::splat(PLATE));
            entry_ui(panels, &mut ui.new_child(UiBuilder::new().id_salt(i).max_rect(place)), entry, view);
        }
    });
    rect.size()
}

fn entry_ui(panels: &mut Panels<'_>, ui: &mut Ui, entry: Entry<'_>, view: HudView<'_>) {
    let size = Vec2::splat(PLATE);
    let (hand, plate) = match entry {
        Entry::Hero => {
            let Some((hero, career)) = view.world.hero(view.world.seat()) else { return };
            (Hand::Hero(career.seat), portrait_ui(ui, hero, career, size, view))
        }
        Entry::Dial(dial) => (dial.hand, dial.ui(ui, size, view)),
        Entry::Tool(hand) => (hand, shop::tile_ui(ui, size, hand, "", view)),
        Entry::Item(holding, count) => (Hand::Holding(holding), item_plate_ui(ui, holding, count, size, view)),
        Entry::Dialog(dialog) => {
            let (sign, word, tone) = match dialog {
                Dialog::Heroes => (icon::SWORD, "Hero", Tone::Lit),
                _ if view.world.offer().is_empty() => (icon::GIFT, "Boons", Tone::Plain),
                _ => (icon::GIFT, "Boon!", Tone::Leading),
            };
            let is_clicked = cell_ui(ui, ui.max_rect(), sign, word, tone).clicked();
            return panels.intents.extend(is_clicked.then(|| ScreenIntent::Show(dialog).into()));
        }
    };
    panels.offer(hand, &plate, view);
}
