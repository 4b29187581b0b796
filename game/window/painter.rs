//! Paints what egui has laid out.
//!
//! egui-macroquad makes its context's input by itself, and gets keys wrong. So the game has a context of its own, and
//! the bridge's gets only the finished triangles and their textures.

use std::collections::HashMap;

use egui::emath::TSTransform;
use egui::epaint::{ClippedPrimitive, ClippedShape, Primitive};
use egui::{Context, CursorIcon, FontDefinitions, LayerId, TextureId, TexturesDelta};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::EventHandler;

pub(super) struct Painter {
    /// Where the bridge's events wait, and one that was opened only to learn that number.
    subscribers: [usize; 2],
    /// The bridge's id for each of ours.
    textures: HashMap<TextureId, TextureId>,
    /// Since the last painting.
    changes: TexturesDelta,
    cursor: CursorIcon,
}

struct Ignore;

impl EventHandler for Ignore {
    fn update(&mut self) {}

    fn draw(&mut self) {}
}

impl Painter {
    pub(super) fn new() -> Self {
        let before = register_input_subscriber();
        egui_macroquad::cfg(|bridge| {
            bridge.set_fonts(FontDefinitions::empty());
            bridge.options_mut(|options| options.preload_font_glyphs = false);
        });
        Self {
            subscribers: [before + 1, before],
            textures: HashMap::new(),
            changes: TexturesDelta::default(),
            cursor: CursorIcon::Default,
        }
    }

    /// Call it whenever the screens have been laid out, painted or not.
    pub(super) fn note(&mut self, changes: TexturesDelta, cursor: CursorIcon) {
        self.subscribers.into_iter().for_each(|subscriber| repeat_all_miniquad_input(&mut Ignore, subscriber));
        self.changes.append(changes);
        self.cursor = cursor;
    }

    pub(super) fn paint(&mut self, ctx: &Context, shapes: Vec<ClippedShape>) {
        let scale = ctx.pixels_per_point();
        let mut triangles = ctx.tessellate(shapes, scale);
        egui_macroquad::ui(|bridge| {
            bridge.set_cursor_icon(self.cursor);
            self.pass_on(
                bridge,
                std::mem::take(&mut triangles),
                TSTransform::from_scaling(scale / bridge.pixels_per_point()),
            );
        });
        egui_macroquad::draw();
    }

    fn pass_on(&mut self, bridge: &Context, triangles: Vec<ClippedPrimitive>, to_bridge: TSTransform) {
        let (manager, textures) = (bridge.tex_manager(), std::mem::take(&mut self.changes));
        for (id, change) in textures.set {
            match self.textures.get(&id) {
                Some(&theirs) => manager.write().set(theirs, change),
                None => {
                    _ = self.textures.insert(id, manager.write().alloc(String::new(), change.image, change.options))
                }
            }
        }
        bridge.graphics_mut(|graphics| {
            for ClippedPrimitive { clip_rect, primitive } in triangles {
                let Primitive::Mesh(mut mesh) = primitive else { continue };
                mesh.texture_id = self.textures.get(&mesh.texture_id).copied().unwrap_or(mesh.texture_id);
                mesh.transform(to_bridge);
                graphics.entry(LayerId::background()).add(to_bridge * clip_rect, mesh.into());
            }
        });
        textures.free.iter().filter_map(|id| self.textures.remove(id)).for_each(|theirs| manager.write().free(theirs));
    }
}
