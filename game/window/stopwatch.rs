//! What a frame costs, against bare quads, for `cargo bench`. Filling the pixels is left out of both, since that is the
//! graphics card's work.

use std::time::{Duration, Instant};

use macroquad::color::WHITE;
use macroquad::math::vec2;
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{DrawTextureParams, Texture2D, draw_texture_ex};
use ninefold_render::VERTICES;
use serde::Serialize;

use super::frame::Window;

const ROUNDS: usize = 30;

/// Each time is the best of all rounds, in seconds.
#[derive(Serialize)]
pub(crate) struct Timings {
    /// The board's triangles, in pairs.
    quads: usize,
    draw_calls: usize,
    /// Laying out the panels, and building and submitting the board.
    frame: f64,
    /// As many quads, submitted in meshes that are already built.
    meshes: f64,
    /// As many, submitted one by one.
    sprites: f64,
}

fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn place(quad: usize) -> (f32, f32) {
    ((quad * 7 % 1_000) as f32, (quad * 13 % 600) as f32)
}

fn bare_meshes(quads: usize, texture: &Texture2D) -> Vec<Mesh> {
    let corners = |quad| {
        let (x, y) = place(quad);
        [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
            .map(|(u, v)| Vertex::new(x + 16.0 * u, y + 16.0 * v, 0.0, u, v, WHITE))
    };
    let mesh = |first: usize| {
        let count = (quads - first).min(VERTICES / 4);
        Mesh {
            vertices: (first..first + count).flat_map(corners).collect(),
            indices: (0..count as u16).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner)).collect(),
            texture: Some(texture.clone()),
        }
    };
    (0..quads).step_by(VERTICES / 4).map(mesh).collect()
}

impl Timings {
    pub(super) async fn take(window: &mut Window) -> Self {
        window.panel_calls = Some(0);
        window.frame();
        let (quads, draw_calls) =
            (window.drawn.triangles / 2, window.drawn.calls + window.panel_calls.take().unwrap_or(0));
        let texture = Texture2D::from_rgba8(1, 1, &[255; 4]);
        let (bare, mut best) = (bare_meshes(quads, &texture), [Duration::MAX; 3]);
        let sprite = |quad| {
            let ((x, y), dest_size) = (place(quad), Some(vec2(16.0, 16.0)));
            draw_texture_ex(&texture, x, y, WHITE, DrawTextureParams { dest_size, ..Default::default() });
        };
        for work in (0..3).cycle().take(3 * ROUNDS) {
            macroquad::window::next_frame().await;
            best[work] = best[work].min(match work {
                0 => {
                    window.frame();
                    window.cost
                }
                1 => timed(|| bare.iter().for_each(draw_mesh)),
                _ => timed(|| (0..quads).for_each(sprite)),
            });
        }
        macroquad::window::next_frame().await;
        let [frame, meshes, sprites] = best.map(|time| time.as_secs_f64());
        Self { quads, draw_calls, frame, meshes, sprites }
    }
}
