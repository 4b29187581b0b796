//! What a web page brings: a link with a level or a result, the hiding of its tab, and a script's question.

use std::path::Path;

use egui::{Context, Pos2, Shape};
use ninefold_platform::page::{self, Inbox};
use ninefold_render::Scene;
use ninefold_scores::SharedResult;
use ninefold_sim::{Replay, Save};
use ninefold_storage::LevelFile;
use serde_json::{Value, json};

use crate::screens::{NO_LEVEL_IN_LINK, Shared, Stack, keep_received};

pub(super) fn read(stack: &mut Stack, shared: &mut Shared) {
    match page::take(Inbox::Link) {
        Some(link) if SharedResult::is_in(&link.name) => {
            if !stack.is_in_the_menus() {
                page::show_notice("The link's result will open when you are back in the menu.");
            }
            stack.follow_result(link.name);
        }
        Some(link) if stack.is_in_the_menus() => stack.follow_link(link.name, shared),
        // A game or the editor goes on undisturbed.
        Some(link) => page::show_notice(&match keep_received(&link.name, NO_LEVEL_IN_LINK, &shared.home) {
            Ok(LevelFile { path, .. }) => {
                let name = path.as_deref().and_then(Path::file_name).unwrap_or_default().display();
                format!("The link's level is stored as {name}. You will find it under More levels.")
            }
            Err(why) => why,
        }),
        None => {}
    }
    if page::take(Inbox::Hidden).is_some() {
        stack.save_now();
    }
}

/// Call it after the screens. A script asks about a game's file, or else what the screen shows.
pub(super) fn answer(ctx: &Context, stack: &Stack) {
    let Some(question) = page::take(Inbox::Verify) else { return };
    let answer = if question.name == "screen" { screen(ctx, stack) } else { verify(&question.bytes) };
    page::answer(&answer.to_string());
}

/// The words in sight from back to front, and where the board's first tile is. Places are in pixels of the canvas.
fn screen(ctx: &Context, stack: &Stack) -> Value {
    let (scale, mut texts) = (ctx.pixels_per_point(), Vec::new());
    let mut layers = ninefold_ui::layers(ctx);
    layers.retain(|&layer| ctx.memory(|memory| memory.is_above_modal_layer(layer)));
    ctx.graphics(|graphics| {
        for clipped in layers.iter().filter_map(|&layer| graphics.get(layer)).flat_map(|list| list.all_entries()) {
            let Shape::Text(text) = &clipped.shape else { continue };
            let at = text.pos + text.galley.rect.center().to_vec2();
            let entry = || json!({ "words": text.galley.text(), "at": [at.x * scale, at.y * scale] });
            texts.extend(clipped.clip_rect.contains(at).then(entry));
        }
    });
    let board = stack.scene().map(|Scene { view, .. }| {
        let first = view.to_screen(Pos2::ZERO) * scale;
        json!({ "first": [first.x, first.y], "tile": view.tile * scale })
    });
    json!({ "texts": texts, "board": board })
}

/// Some of what `ninefold replay --headless --json` prints.
fn verify(file: &[u8]) -> Value {
    let mut replay = match Save::from_bytes(file) {
        Ok(save) => Replay::new(save.world),
        Err(fault) => return json!({ "error": fault.to_string() }),
    };
    while !replay.is_over() {
        replay.tick(&mut ());
    }
    json!({ "verified": !replay.is_approximate(), "ticks": replay.now().raw(), "hash": replay.world().hash().to_string() })
}
