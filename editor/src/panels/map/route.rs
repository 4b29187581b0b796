//! Reshaping a path so that each point still shares a row or a column with the next.

use ninefold_content::Tile;

/// The same way with a corner between any two points that need one, and without those that change nothing.
pub(super) fn squared(points: impl IntoIterator<Item = Tile>) -> Vec<Tile> {
    let heading = |from: Tile, to: Tile| ((to.x - from.x).signum(), (to.y - from.y).signum());
    let mut way: Vec<Tile> = Vec::new();
    for point in points {
        // It goes on as it was going, and turns once.
        let corner = match way[..] {
            [.., before, last] if before.x == last.x => Some(Tile::new(last.x, point.y)),
            [.., last] => Some(Tile::new(point.x, last.y)),
            [] => None,
        };
        let turns_back =
            |corner: &Tile| matches!(way[..], [.., before, last] if heading(last, *corner) == heading(last, before));
        let other = |corner: Tile| {
            way.last().map_or(corner, |last| Tile::new(last.x + point.x - corner.x, last.y + point.y - corner.y))
        };
        let corner = corner.map(|corner| if turns_back(&corner) { other(corner) } else { corner });
        for next in corner.into_iter().chain([point]) {
            match way[..] {
                [.., last] if last == next => {}
                [.., before, ref mut last] if heading(before, *last) == heading(*last, next) => *last = next,
                _ => way.push(next),
            }
        }
    }
    way
}

/// With one point moved. Its neighbours slide along with it, so that both its legs stay straight.
pub(super) fn moved(points: &[Tile], index: usize, to: Tile) -> Vec<Tile> {
    let follow = |(other, &point): (usize, &Tile)| match other.abs_diff(index) {
        0 => to,
        1 if point.y == points[index].y => Tile::new(point.x, to.y),
        1 => Tile::new(to.x, point.y),
        _ => point,
    };
    squared(points.iter().enumerate().map(follow))
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn any_points_become_a_way_that_has_their_ends_and_only_straight_legs() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut tile = move || Tile::new(rng.random_range(0..5), rng.random_range(0..5));
        for _ in 0..2_000 {
            let points = [(); 6].map(|()| tile());
            let way = squared(points);
            assert_eq!((way.first(), way.last()), (points.first(), points.last()));
            assert_eq!(squared(way.clone()), way);
            for way in [moved(&way, way.len() / 2, tile()), way] {
                assert!(way.windows(2).all(|leg| (leg[0].x == leg[1].x) != (leg[0].y == leg[1].y)), "{way:?}");
            }
        }
    }
}
