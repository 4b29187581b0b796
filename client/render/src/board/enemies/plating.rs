//! How toughness shows on a body: it grows, and wears bands of armour that are cut from its own picture.

use egui::emath::RectTransform;
use egui::{Color32, Rect};
use ninefold_picture::Role;
use ninefold_ui::{Cutout, Toughness, Uv, theme};

use crate::art::Part;
use crate::board::batch::{Brush, faded};
use crate::board::puppet::Puppet;

/// Where the armour ends below the body's middle, and the height of a band, against the body's size.
const HEM: f32 = 0.25;
const BAND: f32 = 0.115;
const SEAM: f32 = 0.026;

/// What its size is multiplied by.
pub(super) fn bulk(toughness: Option<Toughness>) -> f32 {
    toughness.map_or(1.0, |step| 1.06 + 0.06 * step as u8 as f32)
}

/// How many bands it has, and their metal, which is that of its helmet.
fn armour(toughness: Toughness) -> (u8, Color32) {
    match toughness {
        Toughness::Sturdy => (1, Color32::from_rgb(200, 160, 116)),
        Toughness::Tough => (2, Color32::from_rgb(124, 132, 148)),
        Toughness::Hardened => (3, Color32::from_rgb(156, 178, 206)),
        Toughness::Mighty => (3, Color32::from_rgb(232, 188, 92)),
        Toughness::Titanic => (3, Color32::from_rgb(92, 84, 104)),
    }
}

/// It follows the trunk and the limbs, and leaves the head and the wings bare.
pub(super) fn paint(toughness: Toughness, puppet: Puppet<'_>, brush: &mut Brush<'_>) {
    let (bands, metal) = armour(toughness);
    let top = HEM - BAND * f32::from(bands);
    let mut lay = |picture: fn(&Part) -> Cutout, from: f32, height: f32, color| {
        let is_bare = |part: &Part| part.limb.is_some_and(|limb| !matches!(limb.role, Role::Leg | Role::OtherLeg));
        puppet.paint(
            |part| if is_bare(part) { Cutout::default() } else { strip(picture(part), from, height) },
            color,
            brush,
        );
    };
    lay(|part| part.grey, top, HEM - top, metal);
    lay(|part| part.silhouette, top, HEM - top, faded(metal, 0.55));
    let seam = if toughness == Toughness::Titanic { theme::ACCENT } else { faded(theme::INK, 0.85) };
    // A gleam along the top of each band makes it metal and not cloth.
    for band in 0..bands {
        lay(|part| part.silhouette, top + BAND * f32::from(band), BAND * 0.38, faded(Color32::WHITE, 0.4));
    }
    for band in 0..=bands {
        lay(|part| part.silhouette, top + BAND * f32::from(band) - SEAM / 2.0, SEAM, seam);
    }
}

/// What lies of a picture within a level strip.
fn strip(Cutout { uv, area }: Cutout, top: f32, height: f32) -> Cutout {
    let kept = area.intersect(Rect::from_x_y_ranges(area.x_range(), top..=top + height));
    match kept.is_positive() {
        true => Cutout { uv: Uv(RectTransform::from_to(area, uv.0).transform_rect(kept)), area: kept },
        false => Cutout::default(),
    }
}
