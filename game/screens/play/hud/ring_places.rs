//! Where the buttons of a ring go: around their tile, and at an edge or in a corner on the arcs that are in view.

use std::f32::consts::TAU;

use egui::{Pos2, Rect, Vec2};

/// From the middle of one button to the next.
pub(super) const PITCH: f32 = 58.0;
/// The same for fingers, whose square targets must not overlap on a diagonal.
pub(super) const WIDE_PITCH: f32 = 62.0;
/// What one circle cannot hold at this radius goes on further circles.
const WIDEST: f32 = 152.0;
const SAMPLES: usize = 180;

/// A part of a circle. Angles are from the top, clockwise.
#[derive(Clone, Copy)]
struct Span {
    radius: f32,
    /// From one button to the next, as an angle.
    pitch: f32,
    from: f32,
    /// Up to a whole turn.
    length: f32,
}

impl Span {
    /// The longest part of a circle that is within `bounds`.
    fn within(centre: Pos2, radius: f32, pitch: f32, bounds: Rect) -> Option<Self> {
        let pitch = 2.0 * (pitch / 2.0 / radius).min(1.0).asin();
        let step = TAU / SAMPLES as f32;
        let is_in = |sample: usize| bounds.contains(on_circle(centre, radius, (sample % SAMPLES) as f32 * step));
        let Some(out) = (0..SAMPLES).find(|&sample| !is_in(sample)) else {
            return Some(Self { radius, pitch, from: 0.0, length: TAU });
        };
        let starts = (out + 1..out + SAMPLES).filter(|&sample| is_in(sample) && !is_in(sample - 1));
        let runs = starts.map(|start| (start, (start..).take_while(|&sample| is_in(sample)).count()));
        let (start, count) = runs.max_by_key(|&(_, count)| count)?;
        // The two ends must not meet across a short gap.
        let length = ((count - 1) as f32 * step).min(TAU - pitch);
        Some(Self { radius, pitch, from: start as f32 * step, length })
    }

    fn capacity(self) -> usize {
        (self.length / self.pitch) as usize + usize::from(self.length < TAU)
    }

    /// Of a whole circle, the first `leading` share the top.
    fn spread(self, count: usize, leading: usize, centre: Pos2) -> impl Iterator<Item = Pos2> {
        let (even, gaps) = (TAU / count as f32, count.saturating_sub(1) as f32);
        let (first, step) = if self.length < TAU {
            let step = (self.length / gaps.max(1.0)).min(even).min(1.3 * self.pitch);
            (self.from + (self.length - step * gaps) / 2.0, step)
        } else {
            (-even * leading.saturating_sub(1) as f32 / 2.0, even)
        };
        (0..count).map(move |place| on_circle(centre, self.radius, first + step * place as f32))
    }
}

fn on_circle(centre: Pos2, radius: f32, angle: f32) -> Pos2 {
    centre + Vec2::angled(angle - TAU / 4.0) * radius
}

/// The middles of `count` buttons, all within `bounds` and none nearer to the centre than `least`. There are fewer
/// only if the bounds are too small for them.
pub(super) fn places(count: usize, leading: usize, centre: Pos2, least: f32, pitch: f32, bounds: Rect) -> Vec<Pos2> {
    let spans = |step: f32, most: f32| {
        let radii = (0_u16..).map(move |i| least + f32::from(i) * step).take_while(move |&radius| radius <= most);
        radii.filter_map(move |radius| Span::within(centre, radius, pitch, bounds))
    };
    if let Some(span) = spans(4.0, WIDEST.max(least)).find(|span| span.capacity() >= count) {
        return span.spread(count, leading, centre).collect();
    }
    let mut places = Vec::new();
    for span in spans(pitch, bounds.size().length()) {
        places.extend(span.spread(span.capacity().min(count - places.len()), 1, centre));
        if places.len() == count {
            break;
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use egui::{pos2, vec2};

    use super::*;

    #[test]
    fn anywhere_on_the_board_every_button_is_in_bounds_apart_from_the_others_and_off_the_tile() {
        let board = Rect::from_min_size(pos2(70.0, 50.0), vec2(1000.0, 520.0));
        let bounds = board.shrink(30.0);
        let shares = [0.0, 0.02, 0.07, 0.15, 0.27, 0.5, 0.9, 1.0];
        for centre in shares.into_iter().flat_map(|x| shares.map(|y| board.lerp_inside(vec2(x, y)))) {
            for (count, least) in (1..=16).flat_map(|count| [(count, 58.0), (count, 130.0)]) {
                let places = places(count, 2, centre, least, PITCH, bounds);
                assert_eq!(places.len(), count, "{centre:?}");
                for (i, &place) in places.iter().enumerate() {
                    assert!(bounds.expand(0.5).contains(place), "{count} at {centre:?}");
                    assert!(
                        (least - 0.1..least + 4.1 * PITCH).contains(&place.distance(centre)),
                        "{count} at {centre:?}"
                    );
                    assert!(places[..i].iter().all(|it| it.distance(place) > PITCH - 0.5), "{count} at {centre:?}");
                }
            }
        }
    }
}
