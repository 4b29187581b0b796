//! Textures and triangles. Colours are premultiplied, as egui's are, so one atlas serves the board and the panels, and
//! a colour with no alpha adds light.

use egui::epaint::Vertex;
use egui::{Color32, TextureId};
use macroquad::material::{Material, MaterialParams, gl_use_default_material, gl_use_material, load_material};
use macroquad::math::{Vec4, vec2, vec3};
use macroquad::miniquad::{self, BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource};
use macroquad::models::{self, Mesh, draw_mesh};
use macroquad::texture::Texture2D;
use resvg::tiny_skia::Pixmap;

/// The most in one draw call. macroquad's indices have 16 bits.
pub const VERTICES: usize = 60_000;
pub const INDICES: usize = 90_000;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Model;
uniform mat4 Projection;
varying highp vec2 at;
varying lowp vec4 tint;
void main() {
    at = texcoord;
    tint = color0 / 255.0;
    gl_Position = Projection * Model * vec4(position, 1.0);
}";

const FRAGMENT_SHADER: &str = "#version 100
uniform sampler2D Texture;
varying highp vec2 at;
varying lowp vec4 tint;
void main() {
    gl_FragColor = tint * texture2D(Texture, at, -0.5);
}";

pub(crate) struct Texture {
    texture: Texture2D,
    /// The same texture, for egui.
    pub(crate) id: TextureId,
}

impl Texture {
    /// Uploads a picture. `mipmaps` are for one that is mostly drawn far smaller than it is.
    pub(crate) fn new(pixmap: &Pixmap, mipmaps: bool) -> Self {
        let texture = Texture2D::from_rgba8(pixmap.width() as u16, pixmap.height() as u16, pixmap.data());
        let handle = texture.raw_miniquad_id();
        #[expect(unsafe_code, reason = "macroquad has no safe way to mipmaps or to a texture's name")]
        // SAFETY: this is the window's thread, and no other macroquad call is made while the context is borrowed.
        let backend = unsafe { macroquad::window::get_internal_gl() }.quad_context;
        if mipmaps {
            backend.texture_generate_mipmaps(handle);
            backend.texture_set_min_filter(handle, miniquad::FilterMode::Linear, miniquad::MipmapFilterMode::Linear);
        }
        #[expect(unsafe_code, reason = "as above")]
        // SAFETY: the name is only handed to egui's painter, while `texture` keeps it alive.
        let id = match unsafe { backend.texture_raw_id(handle) } {
            miniquad::RawId::OpenGl(name) => TextureId::User(name.into()),
            #[cfg(target_vendor = "apple")]
            miniquad::RawId::Metal(_) => TextureId::default(),
        };
        Self { texture, id }
    }

    /// Replaces a part of a picture that has mipmaps. The part must lie within it.
    pub(crate) fn patch(&self, [x, y]: [u32; 2], part: &Pixmap) {
        let handle = self.texture.raw_miniquad_id();
        #[expect(unsafe_code, reason = "macroquad has no safe way to mipmaps")]
        // SAFETY: this is the window's thread, and no other macroquad call is made while the context is borrowed.
        let backend = unsafe { macroquad::window::get_internal_gl() }.quad_context;
        backend.texture_update_part(handle, x as i32, y as i32, part.width() as i32, part.height() as i32, part.data());
        backend.texture_generate_mipmaps(handle);
    }
}

pub(crate) struct Gpu {
    material: Material,
    /// Reused for every draw call.
    mesh: Mesh,
    pixels_per_point: f32,
    pub(crate) counts: DrawCounts,
}

/// What a frame has sent to the graphics card.
#[derive(Clone, Copy, Default)]
pub struct DrawCounts {
    pub calls: usize,
    pub triangles: usize,
}

impl Gpu {
    pub(crate) fn new() -> Result<Self, macroquad::Error> {
        let over =
            BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        let pipeline_params = PipelineParams { color_blend: Some(over), ..Default::default() };
        let shader = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let material = load_material(shader, MaterialParams { pipeline_params, ..Default::default() })?;
        Ok(Self {
            material,
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
            pixels_per_point: 1.0,
            counts: DrawCounts::default(),
        })
    }

    pub(crate) fn begin(&mut self, pixels_per_point: f32) {
        (self.pixels_per_point, self.counts) = (pixels_per_point, DrawCounts::default());
        self.clear(ninefold_ui::theme::BACKDROP);
    }

    pub(crate) fn pixels_per_point(&self) -> f32 {
        self.pixels_per_point
    }

    pub(crate) fn clear(&self, color: Color32) {
        macroquad::window::clear_background(color.to_array().into());
    }

    /// Draws triangles whose corners are in egui's points.
    pub(crate) fn draw(&mut self, mesh: &egui::Mesh, texture: &Texture) {
        let scale = self.pixels_per_point / macroquad::window::screen_dpi_scale();
        let convert = |vertex: &Vertex| models::Vertex {
            position: vec3(vertex.pos.x * scale, vertex.pos.y * scale, 0.0),
            uv: vec2(vertex.uv.x, vertex.uv.y),
            color: vertex.color.to_array(),
            normal: Vec4::ZERO,
        };
        gl_use_material(&self.material);
        self.mesh.texture = Some(texture.texture.clone());
        // A shape's vertices lie together, so a run of this many indices never spans more than a call can hold.
        for indices in mesh.indices.chunks(INDICES / 2) {
            let (first, last) =
                indices.iter().fold((u32::MAX, 0), |(low, high), &index| (low.min(index), high.max(index)));
            self.mesh.vertices.clear();
            self.mesh.vertices.extend(mesh.vertices[first as usize..=last as usize].iter().map(convert));
            self.mesh.indices.clear();
            self.mesh.indices.extend(indices.iter().map(|index| (index - first) as u16));
            draw_mesh(&self.mesh);
            self.counts.calls += 1;
            self.counts.triangles += indices.len() / 3;
        }
        gl_use_default_material();
    }
}
