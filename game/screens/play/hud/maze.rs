//! The part of the HUD for an open field: the walls in the shop, their cards, and the length of the walk.

use egui::{Align2, Color32, FontId, Label, Rect, Response, RichText, Sense, Ui, Vec2, vec2};
use ninefold_content::{PathId, Placement, TierId, Tile};
use ninefold_render::gates;
use ninefold_sim::World;
use ninefold_ui::input::{Action, Hand, Intent};
use ninefold_ui::{icon, short, theme};

use super::view::HudView;
use super::widgets::{paint_plate, plate_intents, warning_ui};
use crate::gameplay::{Proposal, openings};

/// More routes than this are counted, not listed.
const MOST_LISTED: usize = 4;
const PLATE: Vec2 = vec2(116.0, 34.0);

/// The walk, each wall of the level, and the tool that takes walls down.
pub(super) fn walls_ui(ui: &mut Ui, view: HudView<'_>) -> Vec<Intent> {
    let (level, mut intents) = (view.world.level(), Vec::new());
    let Some(cheapest) = level.wall() else { return intents };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for &wall in level.towers.iter().filter(|&&it| view.skin.catalog.towers[it].placement == Placement::Wall) {
            let (tower, hand) = (&view.skin.catalog.towers[wall], Hand::Placing(wall));
            let key = if wall == cheapest { view.key(Action::Wall) } else { "" };
            let (plate, picture) = plate_ui(ui, hand, &tower.name, key, view.world.check_tower(wall).is_ok(), view);
            view.skin.paint_tower(ui.painter(), picture, wall, TierId::FIRST, Color32::WHITE);
            let (corner, price) = (plate.rect.right_bottom() - vec2(6.0, 1.0), short(tower.levels[0].cost.to_f64()));
            ui.painter().text(corner, Align2::RIGHT_BOTTOM, price, theme::bold_font(13.0), theme::ACCENT);
            let tip = if key == "`" { "The key is `, at the left of 1" } else { &tower.name };
            intents.extend(plate_intents(&plate.on_hover_text(tip), hand, view));
        }
        let (plate, picture) = plate_ui(ui, Hand::Razing, "Take down", view.key(Action::Sell), level.selling, view);
        ui.painter().text(picture.center(), Align2::CENTER_CENTER, icon::HAMMER, theme::bold_font(18.0), theme::TEXT);
        intents.extend(plate_intents(&plate, Hand::Razing, view));
    });
    walk_ui(ui, view);
    intents
}

/// Returns the plate, and the place for its picture.
fn plate_ui(ui: &mut Ui, hand: Hand, name: &str, key: &str, available: bool, view: HudView<'_>) -> (Response, Rect) {
    let (rect, response) = ui.allocate_exact_size(PLATE, Sense::click());
    let painter = ui.painter_at(rect);
    paint_plate(&painter, &response, view.game.hand() == hand, available);
    // A lone accent is too small to see at the size of the other keys.
    let size = if key == "`" { 22.0 } else { 10.5 };
    painter.text(rect.left_top() + vec2(4.0, 1.0), Align2::LEFT_TOP, key, theme::bold_font(size), theme::FAINT);
    painter.text(
        rect.left_center() + vec2(41.0, 0.0),
        Align2::LEFT_CENTER,
        name,
        FontId::proportional(13.5),
        theme::TEXT,
    );
    (response, Rect::from_center_size(rect.left_center() + vec2(25.0, 0.0), Vec2::splat(28.0)))
}

fn walk_ui(ui: &mut Ui, view: HudView<'_>) {
    let (world, gates) = (view.world, gates(&view.world.level().map));
    let walked: Vec<_> = world.roads().routes().filter(|route| !route.is_air).collect();
    let lengths =
        walked.iter().take(MOST_LISTED).enumerate().map(|(i, route)| match letter(route.path, &gates, world) {
            Some(letter) if walked.len() > 1 => {
                format!("{}{} from {letter}", route.trail.length(), if i == 0 { " tiles" } else { "" })
            }
            _ => format!("{} tiles", route.trail.length()),
        });
    let words = format!("{} Walk: {}", icon::FOOTPRINTS, lengths.collect::<Vec<_>>().join(", "));
    ui.add(Label::new(theme::bold(words, 13.5).color(theme::ACCENT)).truncate())
        .on_hover_text("How many tiles walkers cross from their gate to the keep. Walls and towers make it more.");
}

fn letter<'a>(path: PathId, gates: &'a [(Tile, String)], world: &World) -> Option<&'a str> {
    let start = world.level().map.paths[path].points.first()?;
    gates.iter().find(|(gate, _)| gate == start).map(|(_, letter)| letter.as_str())
}

/// A line for each route that would change: "Walk from A: +12 tiles, to 43".
pub(super) fn route_changes(proposal: &Proposal, world: &World) -> Vec<(String, Color32)> {
    if proposal.routes.is_empty() {
        return Vec::new();
    }
    let (map, mut lines) = (&world.level().map, Vec::new());
    let gates = if map.paths.iter().filter(|(_, path)| !path.air).count() > 1 { gates(map) } else { Vec::new() };
    for route in proposal.routes.iter().take(MOST_LISTED) {
        let from = letter(route.path, &gates, world).map(|letter| format!(" from {letter}")).unwrap_or_default();
        let (length, unit) = (route.trail.length(), if route.longer.abs() == 1 { "tile" } else { "tiles" });
        let (words, color) = match route.longer {
            0 => (format!("Walk{from}: another way, of the same length"), theme::FAINT),
            1.. => (format!("Walk{from}: +{} {unit}, to {length}", route.longer), theme::GOOD),
            _ => (format!("Walk{from}: −{} {unit}, to {length}", -route.longer), theme::ACCENT),
        };
        lines.push(match openings::later(route.path, world) {
            Some(wave) => (format!("{words} (opens in wave {wave})"), theme::FAINT),
            None => (words, color),
        });
    }
    let more = proposal.routes.len() - lines.len();
    lines.extend((more > 0).then(|| (format!("and {more} more"), theme::FAINT)));
    lines
}

/// How a line is drawn. `does` is what happens along it.
pub(super) fn line_help_ui(ui: &mut Ui, does: &str) {
    for words in [
        format!("Drag to {does} a line, straight or with one corner. A right click or Esc gives it up."),
        "By keys: Enter marks one end, the arrows draw, and Enter finishes. Shift+Enter goes on from there.".to_owned(),
    ] {
        ui.add_space(4.0);
        ui.label(theme::faint(words));
    }
}

pub(super) fn razing_ui(ui: &mut Ui, view: HudView<'_>) {
    ui.label(theme::bold("Take walls down", 15.5));
    if !view.world.level().selling {
        return warning_ui(
            ui,
            "Nothing can be sold in this level, so every wall stays. A tower can still be built on one.",
        );
    }
    let words = "Sells your walls, and leaves towers standing. A wall that has seen no fight returns its whole price.";
    ui.label(RichText::new(words).size(13.0));
    line_help_ui(ui, "take down");
}
