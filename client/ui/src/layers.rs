//! egui's layers, for code that reads or changes a frame's shapes.

use egui::{Context, LayerId};

/// All of them, from back to front. egui lists the background only in some frames.
pub fn layers(ctx: &Context) -> Vec<LayerId> {
    let background = LayerId::background();
    ctx.memory(|memory| [background].into_iter().chain(memory.layer_ids().filter(|&it| it != background)).collect())
}
