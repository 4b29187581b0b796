//! Where things stand on the campaign's map: the levels, the road between them, landmarks and the names of lands.

use std::ops::Range;

use egui::epaint::CubicBezierShape;
use egui::{Color32, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use ninefold_content::Campaign;

use super::Stop;

/// In tiles: where the levels stand.
pub const FIELD: Rect = Rect { min: Pos2::ZERO, max: pos2(Campaign::MAP_SIZE[0] as f32, Campaign::MAP_SIZE[1] as f32) };
/// What a level's marker takes around its stop at full size, with its name and its stars under it.
const MARKER: Rect = Rect { min: pos2(-1.45, -0.6), max: pos2(1.45, 1.5) };
/// Its flag, its stars and its name.
const PARTS: [Rect; 3] = [
    Rect { min: pos2(-0.42, -1.05), max: pos2(0.42, 0.2) },
    Rect { min: pos2(-0.75, 0.2), max: pos2(0.75, 0.5) },
    Rect { min: pos2(-1.0, 0.5), max: pos2(1.0, 0.85) },
];
/// What a boss takes, who stands beside the flag.
pub const BOSS: Rect = Rect { min: pos2(-1.5, -1.35), max: pos2(-0.3, 0.1) };
/// A landmark is as large as there is room for.
const LANDMARKS: [Vec2; 2] = [vec2(1.2, 1.25), vec2(0.9, 0.95)];
const LETTER: Vec2 = vec2(0.215, 0.4);
const STEPS: usize = 24;

pub struct Route {
    pub stops: Vec<Pos2>,
    /// Points along the road, from each stop to the next.
    pub legs: Vec<Vec<Pos2>>,
    /// Below 1 where markers of full size would overlap.
    pub scale: f32,
    /// The name of each land that has room for it, and where.
    pub names: Vec<(String, Rect)>,
    pub(super) landmarks: Vec<(String, Rect)>,
    /// The room of the markers, the landmarks and the names.
    pub(super) taken: Vec<Rect>,
}

impl Route {
    /// Takes each of the campaign's levels, in order.
    pub fn of(campaign: &Campaign, levels: &[Stop]) -> Self {
        let chapters = &campaign.chapters;
        let placed = chapters.iter().map(|chapter| Some(Pos2::from(chapter.at?.map(|it| it.tiles() as f32))));
        let stops = placed.collect::<Option<_>>().unwrap_or_else(|| columns(chapters.len()));
        let pairs = stops.iter().enumerate().flat_map(|(i, &a)| stops[..i].iter().map(move |&b| (a - b).abs()));
        let scale = pairs.map(|apart| (apart / MARKER.size()).max_elem()).fold(1.0, f32::min).max(0.3);
        let around = |(place, stop): (usize, &Pos2)| {
            let boss = levels.get(place).and_then(|level| level.boss.as_ref()).map(|_| BOSS);
            let stop = stop.to_vec2();
            PARTS.into_iter().chain(boss).map(move |part| (part * scale).translate(stop))
        };
        let taken = stops.iter().enumerate().flat_map(around).collect();
        let mut route = Self { legs: legs(&stops), stops, scale, names: Vec::new(), landmarks: Vec::new(), taken };

        for (place, chapter) in chapters.iter().enumerate() {
            let Some(name) = chapter.landmark.clone().or_else(|| levels.get(place)?.landmark.clone()) else { continue };
            let room = LANDMARKS.into_iter().find_map(|size| route.take_room(place..place + 1, size));
            route.landmarks.extend(room.map(|room| (name, room)));
        }
        let starts: Vec<_> = (0..chapters.len()).filter(|&place| chapters[place].land.is_some()).collect();
        for (&start, end) in starts.iter().zip(starts.iter().copied().skip(1).chain([chapters.len()])) {
            let name = chapters[start].land.clone().unwrap_or_default();
            let room = route.take_room(start..end, LETTER * vec2(name.chars().count() as f32, 1.0));
            route.names.extend(room.map(|room| (name, room)));
        }
        route
    }

    /// Whether something there would hide nothing, and be hidden by nothing.
    pub(super) fn is_clear(&self, room: Rect) -> bool {
        !self.taken.iter().any(|taken| taken.intersects(room)) && !self.is_on_road(room)
    }

    pub(super) fn is_on_road(&self, room: Rect) -> bool {
        let room = room.expand(0.12);
        self.legs.iter().flatten().any(|&step| room.contains(step))
    }

    /// The place of the level that is nearest to a point.
    pub(super) fn nearest(&self, at: Pos2) -> Option<usize> {
        (0..self.stops.len()).min_by(|&a, &b| self.stops[a].distance_sq(at).total_cmp(&self.stops[b].distance_sq(at)))
    }

    /// The clear room of this size that is nearest to the middle of some levels, and nearer to them than to any other.
    fn take_room(&mut self, places: Range<usize>, size: Vec2) -> Option<Rect> {
        let middle = Rect::from_points(&self.stops[places.clone()]).center();
        // The middle of levels that lie far apart may be out at sea.
        let nearest = self.stops[self.nearest(middle)?];
        let near = nearest + (middle - nearest).normalized() * middle.distance(nearest).min(1.5);
        let is_theirs = |room: Rect| self.nearest(room.center()).is_some_and(|place| places.contains(&place));
        let steps = || (-14..=14_i8).map(|step| f32::from(step) * 0.2);
        let mut shifts: Vec<_> = steps().flat_map(|y| steps().map(move |x| vec2(x, y))).collect();
        shifts.sort_by(|a, b| a.length_sq().total_cmp(&b.length_sq()));
        let mut rooms = shifts.into_iter().map(|shift| Rect::from_center_size(near + shift, size));
        let room =
            rooms.find(|&room| FIELD.shrink(0.7).contains_rect(room) && is_theirs(room) && self.is_clear(room))?;
        self.taken.push(room);
        Some(room)
    }
}

/// For a campaign that does not place its levels: up one column and down the next.
fn columns(count: usize) -> Vec<Pos2> {
    let (field, rows) = (FIELD.shrink(0.5), ((count as f32 * 0.75).sqrt().ceil() as usize).max(1));
    let pitch = field.size() / vec2(count.div_ceil(rows) as f32, rows as f32);
    let stop = |index: usize| {
        let (column, step) = (index / rows, index % rows);
        let row = if column % 2 == 0 { rows - 1 - step } else { step };
        let sway = vec2(if row % 2 == 0 { -0.1 } else { 0.1 }, 0.06 * (index as f32 * 2.4).sin());
        field.min + (vec2(column as f32 + 0.5, row as f32 + 0.42) + sway) * pitch
    };
    (0..count).map(stop).collect()
}

/// A smooth curve through every stop, which winds a little on the way.
fn legs(stops: &[Pos2]) -> Vec<Vec<Pos2>> {
    let heading = |place: usize| (stops[(place + 1).min(stops.len() - 1)] - stops[place.saturating_sub(1)]) / 5.0;
    let leg = |place: usize| {
        let (from, to) = (stops[place], stops[place + 1]);
        let points = [from, from + heading(place), to - heading(place + 1), to];
        let curve = CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, Stroke::NONE);
        let aside = (to - from).rot90() * if place.is_multiple_of(2) { 0.085 } else { -0.085 };
        let along = (0..=STEPS).map(|step| step as f32 / STEPS as f32);
        along.map(|along| curve.sample(along) + aside * (along * std::f32::consts::TAU).sin()).collect()
    };
    (0..stops.len().saturating_sub(1)).map(leg).collect()
}

#[cfg(test)]
mod tests {
    use ninefold_content::Chapter;

    use super::*;

    fn assert_apart(route: &Route) {
        for (place, stop) in route.stops.iter().enumerate() {
            let room = |stop: &Pos2| (MARKER * route.scale).translate(stop.to_vec2()).shrink(0.01);
            assert!(FIELD.contains_rect(room(stop)), "{place} of {}", route.stops.len());
            assert!(!route.stops[..place].iter().any(|other| room(other).intersects(room(stop))), "{place}");
        }
    }

    #[test]
    fn the_games_campaign_has_room_for_every_marker_at_full_size_and_for_every_name_and_landmark() {
        let campaign = crate::testing::library().story();
        let route = Route::of(campaign, &super::super::tests::stops());
        assert_apart(&route);
        assert!(route.scale > 0.99, "{}", route.scale);
        let count = |has: fn(&Chapter) -> bool| campaign.chapters.iter().filter(|it| has(it)).count();
        assert_eq!(route.names.len(), count(|chapter| chapter.land.is_some()));
        assert_eq!(route.landmarks.len(), campaign.chapters.len());
    }

    #[test]
    fn levels_without_places_never_overlap_or_leave_the_map() {
        for count in 0..=100 {
            let campaign = Campaign { chapters: vec![Chapter::default(); count], ..Campaign::default() };
            let route = Route::of(&campaign, &[]);
            assert_eq!((route.stops.len(), route.legs.len()), (count, count.saturating_sub(1)));
            assert_apart(&route);
        }
    }
}
