//! How large the interface is drawn: by the window's size and the player's setting, as far as the panels fit.

use egui::{Context, Id, Vec2, vec2};
use ninefold_ui::Layout;

use crate::profile::Scale;

/// The size that the desk's screens are laid out for, in points.
pub(crate) const USUAL: Vec2 = vec2(1280.0, 720.0);
/// A window that would shrink the desk's text by more than this gets a compact layout.
const LEAST_DESK_ZOOM: f32 = 0.8;
const LEAST_ZOOM: f32 = 0.5;
/// The short side that the compact screens fill well, in points. A tablet enlarges them to it.
const COMPACT_SIDE: f32 = 560.0;
/// The room that the editor needs on a tablet, sideways and upright, in points.
const TABLET_EDITOR: [Vec2; 2] = [vec2(1020.0, 640.0), vec2(740.0, 880.0)];

#[derive(Clone, Copy)]
pub(crate) struct WindowSize {
    /// In the system's own units, which on a dense screen are several pixels.
    pub(crate) size: Vec2,
    pub(crate) layout: Layout,
    /// It shows the editor on a tablet, which has the desk's panels with larger controls.
    pub(crate) is_tablet: bool,
}

impl WindowSize {
    /// With the layout that suits a mouse.
    pub(crate) fn new(size: Vec2) -> Self {
        let desk = Self::desk(size);
        if desk.room() < LEAST_DESK_ZOOM { Self::compact(size) } else { desk }
    }

    pub(crate) fn desk(size: Vec2) -> Self {
        Self { size, layout: Layout::Desk, is_tablet: false }
    }

    pub(crate) fn tablet(size: Vec2) -> Self {
        Self { is_tablet: true, ..Self::desk(size) }
    }

    pub(crate) fn compact(size: Vec2) -> Self {
        Self { size, layout: if size.x < size.y { Layout::Upright } else { Layout::Sideways }, ..Self::desk(size) }
    }

    /// Whether the screens fit at the least zoom.
    pub(crate) fn fits(self) -> bool {
        self.room() >= LEAST_ZOOM
    }

    /// Lets the screens of this frame read it.
    pub(crate) fn share_with(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
        self.layout.apply(ctx);
    }

    pub(crate) fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or(Self::desk(USUAL))
    }

    /// The system's units for each point, never so many that the panels no longer fit.
    pub(crate) fn zoom(self, scale: Scale) -> f32 {
        (self.wanted(scale).min(self.room()).max(LEAST_ZOOM) * 20.0).floor() / 20.0
    }

    /// The nearest setting above (1) or below (-1) that looks different in this window.
    pub(crate) fn step(self, from: Scale, direction: i8) -> Option<Scale> {
        let further = |scale: &Scale| Some(scale.stepped(direction)).filter(|next| next != scale);
        std::iter::successors(Some(from), further).find(|&scale| self.zoom(scale) != self.zoom(from))
    }

    /// The setting, or as much of it as this window has room for.
    pub(crate) fn percent_in_effect(self, scale: Scale) -> u8 {
        if self.wanted(scale) <= self.room() {
            return scale.percent();
        }
        (self.zoom(scale) / self.wanted(Scale::WHOLE) * 100.0).round() as u8
    }

    /// The interface grows more slowly than the window, which leaves more of a large one to the board.
    fn wanted(self, scale: Scale) -> f32 {
        let growth = match self.layout {
            Layout::Desk => (self.size / USUAL).min_elem().max(1.0).powf(0.65),
            Layout::Sideways | Layout::Upright => (self.size.min_elem() / COMPACT_SIDE).max(1.0),
        };
        growth * scale.share()
    }

    fn room(self) -> f32 {
        let least = if self.is_tablet {
            TABLET_EDITOR[usize::from(self.size.x < self.size.y)]
        } else {
            self.layout.least_size()
        };
        (self.size / least).min_elem()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_shows_and_the_steps_end_where_their_effect_does() {
        for (size, largest) in
            [([1024.0, 640.0], 85), ([1280.0, 720.0], 105), ([1536.0, 864.0], 115), ([3840.0, 2160.0], 159)]
        {
            let window = WindowSize::new(size.into());
            for (from, direction, end) in [(50, 1, largest), (200, -1, 50)] {
                let steps = std::iter::successors(Some(Scale::nearest(from)), |&scale| window.step(scale, direction));
                let shown: Vec<_> = steps.map(|scale| (window.zoom(scale), window.percent_in_effect(scale))).collect();
                let is_step = |pair: &[(f32, u8)]| pair[0].0 != pair[1].0 && (pair[0].1 < pair[1].1) == (direction > 0);
                assert!(shown.windows(2).all(is_step), "{size:?}: {shown:?}");
                assert_eq!(shown.last().unwrap().1, end, "{size:?}");
            }
            assert_eq!(window.percent_in_effect(Scale::nearest(200)), largest);
        }
    }
}
