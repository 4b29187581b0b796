//! What the HUD says of an open field: the length of the walk, how it would change, and how lines are drawn.

use egui::{Color32, RichText, Ui};
use ninefold_content::{PathId, Tile};
use ninefold_render::gates;
use ninefold_sim::World;
use ninefold_ui::{Pointer, icon, theme};

use super::view::HudView;
use super::widgets::warning_ui;
use crate::gameplay::{Proposal, openings};

/// More routes than this are counted, not listed.
const MOST_LISTED: usize = 4;

/// "Walk: 14 tiles from A, 5 from B", and its tooltip.
pub(super) fn walk(world: &World) -> (String, String) {
    let gates = gates(&world.level().map);
    let walked: Vec<_> = world.roads().routes().filter(|route| !route.is_air).collect();
    let lengths =
        walked.iter().take(MOST_LISTED).enumerate().map(|(i, route)| match letter(route.path, &gates, world) {
            Some(letter) if walked.len() > 1 => {
                format!("{}{} from {letter}", route.trail.length(), if i == 0 { " tiles" } else { "" })
            }
            _ => format!("{} tiles", route.trail.length()),
        });
    let tip = "How many tiles walkers cross from their gate to the keep. Walls and towers make it more.";
    (format!("{} Walk: {}", icon::FOOTPRINTS, lengths.collect::<Vec<_>>().join(", ")), tip.to_owned())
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
    if Pointer::of(ui.ctx()).is_finger() {
        ui.add_space(4.0);
        ui.label(theme::faint(format!("Drag to {does} a line, and tap it to confirm. Two fingers move the board.")));
        return;
    }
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
