//! Which of the screens' layouts is in use, and whether the player points with a finger.

use egui::{Context, Id, Style, TextStyle, Vec2, vec2};

/// The least width and height of anything that a finger must hit, in points.
pub const TARGET: f32 = 44.0;
/// The least size of text in a compact layout, in points.
pub const LEAST_TEXT: f32 = 12.0;

/// The two compact layouts serve phones, tablets and small windows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// For a mouse, and at least 1180 × 660 points.
    #[default]
    Desk,
    /// Compact, from 667 × 320 points.
    Sideways,
    /// Compact, from 360 × 560 points.
    Upright,
}

impl Layout {
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn is_compact(self) -> bool {
        self != Self::Desk
    }

    /// A size of text, or the least that this layout allows.
    pub fn text(self, size: f32) -> f32 {
        if self.is_compact() { size.max(LEAST_TEXT) } else { size }
    }

    /// The width or height of a button, or the least that this layout allows.
    pub fn target(self, side: f32) -> f32 {
        if self.is_compact() { side.max(TARGET) } else { side }
    }

    /// The room that its screens need, in points.
    pub fn least_size(self) -> Vec2 {
        match self {
            Self::Desk => vec2(1180.0, 660.0),
            Self::Sideways => vec2(667.0, 320.0),
            Self::Upright => vec2(360.0, 560.0),
        }
    }

    /// Call it before the screens of a frame.
    pub fn apply(self, ctx: &Context) {
        if Self::of(ctx) != self {
            ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
            ctx.style_mut(|style| self.size_widgets(style));
        }
    }

    pub(crate) fn size_widgets(self, style: &mut Style) {
        let (least, small) =
            if self.is_compact() { (Vec2::splat(TARGET), LEAST_TEXT) } else { (vec2(40.0, 26.0), 11.5) };
        style.spacing.interact_size = least;
        style.text_styles.insert(TextStyle::Small, egui::FontId::proportional(small));
    }
}

/// What the player has last pointed with. A laptop may have both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointer {
    #[default]
    Mouse,
    Finger,
}

impl Pointer {
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn is_finger(self) -> bool {
        self == Self::Finger
    }

    pub fn apply(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// Words about the mouse, such as a level's prompt, as this pointer's user should read them.
    pub fn reword(self, words: &str) -> String {
        let swaps = [("Click ", "Tap "), (" click ", " tap "), ("Point at ", "Tap ")];
        swaps.iter().filter(|_| self.is_finger()).fold(words.to_owned(), |words, (old, new)| words.replace(old, new))
    }
}
