//! egui's layers, for code that reads or changes a frame's shapes.

use egui::{Context, LayerId};

/// All of them, from back to front. egui lists the background only in some frames.
pub fn layers(ctx: &Context) -> Vec<LayerId> {
    let above: Vec<_> = ctx.memory(|memory| memory.layer_ids().filter(|&it| it != LayerId::background()).collect());
    [vec![LayerId::background()], above].concat()
}
