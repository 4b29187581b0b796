//! All the lanes of a map: from a distance along one to a point, and from a circle to the road within it.
//!
//! Each path has a lane of the same number. Where flyers take a path otherwise than walkers, they have a second lane, whose
//! number is higher by the number of paths.

use std::sync::Arc;

use ninefold_content::{Distance, Field, Id, LaneId, Map, NoWay, Path, PathId, Tile, Trail};

use super::lane::Lane;
pub use super::position::Position;
pub(crate) use super::position::{Heading, TILE};
use crate::hash::hashed;

/// A place on the road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) lane: LaneId,
    /// The distance to the lane's end.
    pub(crate) left: i32,
}

hashed!(struct Spot as "spot" { always { lane, left } });

/// The spots of one lane with `near <= left <= far`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub lane: LaneId,
    pub(crate) near: i32,
    pub(crate) far: i32,
}

impl Stretch {
    /// How far its two ends are from the exit, the nearer first.
    pub fn ends(self) -> [Distance; 2] {
        [self.near, self.far].map(Distance::from_raw)
    }
}

/// A lane that someone can take.
#[derive(Clone, Copy, Debug)]
pub struct RouteView<'a> {
    pub lane: LaneId,
    pub path: PathId,
    /// Whether it is for flyers only. Flyers share a road with walkers where that makes no difference to them.
    pub is_air: bool,
    pub trail: &'a Trail,
    /// With slow ground counted by the time that it takes.
    pub length: Distance,
}

/// A world has the same ones until a route changes.
#[derive(Debug)]
pub struct Roads {
    lanes: Vec<Lane>,
    paths: usize,
    legs: usize,
}

impl Roads {
    /// With nothing built.
    pub(crate) fn new(map: &Map) -> Self {
        Self::along(map, map.paths.iter().map(|(_, path)| path.trail.clone()))
    }

    /// `trails` has one for each path.
    fn along(map: &Map, trails: impl IntoIterator<Item = Trail>) -> Self {
        let own = |((_, path), trail): ((_, &Path), _)| {
            if path.air { Lane::flown(path) } else { Lane::walked(path, trail, map) }
        };
        let mut lanes: Vec<_> = map.paths.iter().zip(trails).map(own).collect();
        let second = |((_, path), own): ((_, &Path), &Lane)| {
            if !path.air && (map.open || own.has_slow_ground()) { Lane::flown(path) } else { Lane::default() }
        };
        let seconds: Vec<_> = map.paths.iter().zip(&lanes).map(second).collect();
        if seconds.iter().any(|lane| lane.is_air) {
            lanes.extend(seconds);
        }
        Self { legs: lanes.iter().map(|lane| lane.legs.len()).sum(), paths: map.paths.len(), lanes }
    }

    /// Those of an open map with this field. They are these very ones if no route is different.
    pub fn over(self: &Arc<Self>, field: &Field, map: &Map) -> Result<Arc<Self>, (PathId, NoWay)> {
        let route = |(id, path): (_, &Path)| {
            if path.air { Ok(path.flight()) } else { map.route(path, field).map_err(|no_way| (id, no_way)) }
        };
        let trails = map.paths.iter().map(route).collect::<Result<Vec<_>, _>>()?;
        let are_same = trails.iter().zip(&self.lanes).all(|(trail, lane)| *trail == lane.trail);
        Ok(if are_same { Arc::clone(self) } else { Arc::new(Self::along(map, trails)) })
    }

    pub fn routes(&self) -> impl Iterator<Item = RouteView<'_>> {
        self.lanes().map(|lane| self.route(lane)).filter(|route| route.length > Distance::ZERO)
    }

    pub fn route(&self, id: LaneId) -> RouteView<'_> {
        let lane = self.lane(id);
        let (path, length) = (self.path(id), Distance::from_raw(lane.length()));
        RouteView { lane: id, path, is_air: lane.is_air, trail: &lane.trail, length }
    }

    /// The lane in which a flyer or a walker takes a path.
    #[inline]
    pub fn lane_for(&self, path: PathId, flying: bool) -> LaneId {
        let second = self.paths + path.index();
        let has_second = flying && self.lanes.get(second).is_some_and(|lane| lane.is_air);
        LaneId::from_index(if has_second { second } else { path.index() })
    }

    pub(crate) fn path(&self, lane: LaneId) -> PathId {
        PathId::from_index(lane.index() % self.paths)
    }

    /// Whether walkers cross a tile.
    pub fn crosses(&self, tile: Tile) -> bool {
        self.lanes.iter().any(|lane| !lane.is_air && lane.trail.crosses(tile))
    }

    /// The road that a range takes in from a tile, lane by lane.
    pub fn seen_from(&self, at: Tile, range: Distance) -> Vec<Stretch> {
        let mut stretches = Vec::new();
        self.within(Position::of(at), range, &mut stretches);
        stretches
    }

    /// Of all lanes together.
    pub(crate) fn legs(&self) -> usize {
        self.legs
    }

    /// With those that nobody takes.
    pub fn lanes(&self) -> impl ExactSizeIterator<Item = LaneId> + use<> {
        (0..self.lanes.len()).map(LaneId::from_index)
    }

    #[inline]
    pub(super) fn lane(&self, lane: LaneId) -> &Lane {
        &self.lanes[lane.index()]
    }

    #[inline]
    pub(crate) fn is_air(&self, lane: LaneId) -> bool {
        self.lane(lane).is_air
    }

    #[inline]
    pub(crate) fn length(&self, lane: LaneId) -> i32 {
        self.lane(lane).length()
    }

    /// Where a spot is. One beyond either end of its lane counts as that end.
    #[inline]
    pub(crate) fn position(&self, spot: Spot) -> Position {
        self.lane(spot.lane).position(spot.left)
    }

    /// The way that the road runs on from a spot, and how far until it turns or ends.
    pub(crate) fn straight(&self, spot: Spot) -> (Heading, i32) {
        self.lane(spot.lane).straight(spot.left)
    }

    /// The `left` of the next tile's centre.
    pub(crate) fn next_centre(&self, spot: Spot) -> i32 {
        self.lane(spot.lane).next_centre(spot.left)
    }

    /// Where a walker comes down from a spot in the air: the nearest spot between the same two points of that path, or if
    /// the path is for flyers only, of any that `is_open`.
    pub(crate) fn landing(&self, above: Spot, is_open: impl Fn(PathId) -> bool) -> Spot {
        let (at, own) = (self.position(above), self.lane_for(self.path(above.lane), false));
        let (after, has_own) = (self.lane(above.lane).leg(above.left).after, !self.is_air(own));
        let lanes =
            self.lanes().filter(|&it| !self.is_air(it) && if has_own { it == own } else { is_open(self.path(it)) });
        let legs = lanes.flat_map(|lane| self.lane(lane).legs.iter().map(move |leg| (lane, leg)));
        let legs = legs.filter(|(_, leg)| !has_own || leg.after == after);
        let spots = legs.map(|(lane, leg)| Spot { lane, left: leg.nearest(at).max(1) });
        spots.min_by_key(|&spot| at.distance_squared(self.position(spot))).unwrap_or(above)
    }

    /// Replaces `stretches` with exactly the road within `radius` of `centre`. No spot is in two of them.
    pub(crate) fn within(&self, centre: Position, radius: Distance, stretches: &mut Vec<Stretch>) {
        stretches.clear();
        self.legs_within(centre, radius).for_each(|(stretch, _)| match stretches.last_mut() {
            Some(last) if last.lane == stretch.lane && last.far == stretch.near => last.far = stretch.far,
            _ => stretches.push(stretch),
        });
    }

    /// The part of each straight leg that is within `radius` of `centre`, with the `left` at which it comes nearest.
    pub(crate) fn legs_within(&self, centre: Position, radius: Distance) -> impl Iterator<Item = (Stretch, i32)> {
        let legs = self.lanes().zip(&self.lanes).flat_map(|(id, lane)| lane.legs.iter().map(move |leg| (id, leg)));
        legs.filter_map(move |(lane, leg)| {
            let [near, far, nearest] = leg.within(centre, radius.raw().into())?;
            Some((Stretch { lane, near, far }, nearest))
        })
    }
}
