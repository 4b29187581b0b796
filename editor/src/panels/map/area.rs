//! Rectangles of tiles, and the tiles of the shapes that are painted.

use ninefold_content::{Tile, Trail};

/// Both corners belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub(super) min: Tile,
    pub(super) max: Tile,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mirror {
    LeftRight,
    TopBottom,
}

pub(super) fn shifted(at: Tile, [x, y]: [i32; 2]) -> Tile {
    Tile::new(at.x + x, at.y + y)
}

pub(super) fn neighbours(at: Tile) -> [Tile; 4] {
    [[1, 0], [0, 1], [-1, 0], [0, -1]].map(|step| shifted(at, step))
}

impl Area {
    pub(super) fn between(a: Tile, b: Tile) -> Self {
        Self { min: Tile::new(a.x.min(b.x), a.y.min(b.y)), max: Tile::new(a.x.max(b.x), a.y.max(b.y)) }
    }

    pub(super) fn size(self) -> [i32; 2] {
        [self.max.x - self.min.x + 1, self.max.y - self.min.y + 1]
    }

    pub(super) fn count(self) -> usize {
        self.size().map(|side| side as usize).iter().product()
    }

    pub(super) fn nearest(self, at: Tile) -> Tile {
        Tile::new(at.x.clamp(self.min.x, self.max.x), at.y.clamp(self.min.y, self.max.y))
    }

    pub(super) fn holds(self, at: Tile) -> bool {
        self.index(at).is_some()
    }

    /// A tile's place among [`Self::tiles`].
    pub(super) fn index(self, at: Tile) -> Option<usize> {
        let is_inside = self.min.x <= at.x && at.x <= self.max.x && self.min.y <= at.y && at.y <= self.max.y;
        is_inside.then(|| ((at.y - self.min.y) * (self.max.x - self.min.x + 1) + at.x - self.min.x) as usize)
    }

    /// Row by row.
    pub(super) fn tiles(self) -> impl Iterator<Item = Tile> {
        (self.min.y..=self.max.y).flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Tile::new(x, y)))
    }

    /// The tiles that are less than `width` from its edge.
    pub(super) fn outline(self, width: i32) -> impl Iterator<Item = Tile> {
        let depth =
            move |at: &Tile| (at.x - self.min.x).min(self.max.x - at.x).min(at.y - self.min.y).min(self.max.y - at.y);
        self.tiles().filter(move |at| depth(at) < width)
    }

    pub(super) fn shifted(self, by: [i32; 2]) -> Self {
        Self { min: shifted(self.min, by), max: shifted(self.max, by) }
    }

    pub(super) fn mirrored(self, at: Tile, mirror: Mirror) -> Tile {
        match mirror {
            Mirror::LeftRight => Tile::new(self.min.x + self.max.x - at.x, at.y),
            Mirror::TopBottom => Tile::new(at.x, self.min.y + self.max.y - at.y),
        }
    }

    /// The tiles that are joined to one by tiles of the same kind.
    pub(super) fn flood<Kind: PartialEq>(self, from: Tile, kind: impl Fn(Tile) -> Kind) -> Vec<Tile> {
        let (mut seen, mut found, mut waiting) = (vec![false; self.count()], Vec::new(), vec![from]);
        let wanted = kind(from);
        while let Some(at) = waiting.pop() {
            if self.index(at).is_some_and(|index| !std::mem::replace(&mut seen[index], true)) && kind(at) == wanted {
                found.push(at);
                waiting.extend(neighbours(at));
            }
        }
        found
    }
}

/// What a round brush covers on its way through some tiles. It never steps across a corner, so a river has no gaps.
pub(super) fn brushed(through: &[Tile], size: i32) -> Vec<Tile> {
    let first = -(size - 1) / 2;
    let square = Area::between(Tile::new(first, first), Tile::new(first + size - 1, first + size - 1));
    let from_middle = |along: i32| (2 * (along - first) - (size - 1)).pow(2);
    let tip: Vec<_> = square.tiles().filter(|it| from_middle(it.x) + from_middle(it.y) < size * size).collect();
    let (mut centres, mut trail) = (Vec::<Tile>::new(), Trail { corners: through.to_vec() });
    trail.corners.dedup();
    for at in trail.tiles() {
        let corner = centres.last().filter(|last| last.x != at.x && last.y != at.y).map(|last| Tile::new(at.x, last.y));
        centres.extend(corner.into_iter().chain([at]));
    }
    centres.into_iter().flat_map(|at| tip.iter().map(move |it| shifted(at, [it.x, it.y]))).collect()
}
