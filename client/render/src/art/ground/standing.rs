//! Pictures that stand on the ground, and the shadows that they cast.

use egui::{Color32, Pos2, Vec2};
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, PremultipliedColorU8, Transform};

use super::canvas::{Canvas, Stamp, Variant};
use super::wounds;

/// How far down its picture a prop meets the ground.
pub(super) const FOOT: f32 = 0.86;
/// Where the shadow of a point falls, for each tile of its height. The sun is in the upper left.
const CAST: Vec2 = Vec2::new(0.66, 0.36);
const SHADOW_OPACITY: f32 = 0.46;

#[derive(Clone, Copy)]
pub(super) struct Standing<'a> {
    /// Under `props/`.
    pub(super) name: &'a str,
    /// The middle of its picture.
    pub(super) at: Pos2,
    /// In tenths of a tile.
    pub(super) width: u32,
    /// How much of the light reaches it, from 0 to 1.
    pub(super) light: f32,
    /// Whether the board draws its moving parts, so that they are left out here.
    pub(super) is_live: bool,
    pub(super) wounds: u8,
}

impl<'a> Standing<'a> {
    pub(super) fn new(name: &'a str, at: Pos2, width: u32) -> Self {
        Self { name, at, width, light: 1.0, is_live: false, wounds: 0 }
    }

    fn foot(&self) -> f32 {
        self.at.y + (FOOT - 0.5) * self.width as f32 / 10.0
    }

    fn stamp(&self, shadow: Option<Color32>) -> Stamp {
        let variant = Variant { is_live: self.is_live, wounds: self.wounds, is_shadow: shadow.is_some() };
        (format!("props/{}", self.name), self.width, shadow.map(|it| [it.r(), it.g(), it.b()]), variant)
    }
}

impl Canvas<'_> {
    /// Paints all the shadows, and then the pictures from back to front.
    pub(super) fn stand(&mut self, mut things: Vec<Standing<'_>>, shade: Color32) {
        things.retain(|it| self.area.expand(it.width as f32 / 10.0).contains(it.at));
        things.sort_by(|a, b| a.foot().total_cmp(&b.foot()));
        for thing in &things {
            let (side, stamp) = (self.side(thing.width), thing.stamp(None));
            self.keep(&stamp, |pictures, _| {
                let mut picture = pictures.draw_prop(&stamp.0, thing.is_live, side)?;
                wounds::inflict(&mut picture, thing.wounds);
                Some(picture)
            });
            if self.is_fine() {
                let shadow = thing.stamp(Some(shade));
                self.keep(&shadow, |_, stamps| cast(stamps.get(&stamp)?, shade));
                self.print(&shadow, thing.at, [0, shadow_top(side)], 1.0);
            }
        }
        for thing in &things {
            self.print(&thing.stamp(None), thing.at, [0, 0], thing.light);
        }
    }
}

/// The row of a picture at which the picture of its shadow begins.
fn shadow_top(side: u32) -> i32 {
    (side as f32 * 0.72) as i32
}

/// A picture's silhouette, laid on the ground away from the sun.
fn cast(picture: &Pixmap, shade: Color32) -> Option<Pixmap> {
    let (side, mut silhouette) = (picture.width() as f32, picture.clone());
    let [red, green, blue, alpha] = shade.gamma_multiply(SHADOW_OPACITY).to_array();
    let dark = PremultipliedColorU8::from_rgba(red, green, blue, alpha)?;
    for pixel in silhouette.pixels_mut() {
        // A glow or a painted shadow casts none.
        *pixel = if pixel.alpha() > 150 { dark } else { PremultipliedColorU8::TRANSPARENT };
    }
    let (mut shadow, foot) = (Pixmap::new((side * 1.6) as u32, (side * 0.47) as u32 + 1)?, side * FOOT);
    let base = foot - shadow_top(picture.width()) as f32 - side * 0.035;
    let lay = Transform::from_row(1.0, 0.0, -CAST.x, -CAST.y, CAST.x * foot + side * 0.06, base + CAST.y * foot);
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    shadow.draw_pixmap(0, 0, silhouette.as_ref(), &paint, lay, None);
    Some(shadow)
}
