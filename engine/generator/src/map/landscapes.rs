//! What is painted around the paths.

use ninefold_content::Tile;

use super::canvas::{Canvas, Soil, TILE, distance, nearest};
use super::layouts::Layout::{self, *};
use super::noise::{Blob, Noise};
use crate::chance::Chance;

pub(super) struct Landscape {
    pub(super) paint: fn(&mut Canvas, &mut Chance),
    /// The soil that makes it what it is, and the least of the map that it must cover, in percent.
    pub(super) needs: (Soil, i32),
    /// Those that suit it on a map with roads.
    pub(super) layouts: &'static [Layout],
    /// The rows at the south edge that the paths keep out of.
    pub(super) margin: i32,
    /// Whether its water is a liquid with a colour of its own.
    pub(super) is_molten: bool,
    /// One map with roads in so many has plots.
    pub(super) plots_one_in: u32,
    /// The last words of a level's name.
    pub(super) nouns: &'static [&'static str],
    /// It ends the sentence that a layout's description begins.
    pub(super) description: &'static str,
}

const FARMLAND: Landscape = Landscape {
    paint: farmland,
    needs: (Soil::Plain, 0),
    layouts: &[Meander, Loop, Fork, Crossroads, Twins],
    margin: 0,
    is_molten: false,
    plots_one_in: 8,
    nouns: &["Acres", "Common", "Fields", "Holding"],
    description: "in farm country",
};

pub(super) static LANDSCAPES: [Landscape; 11] = [
    FARMLAND,
    Landscape {
        paint: river,
        needs: (Soil::Water, 8),
        layouts: &[Meander, Switchback, Horseshoe, Twins, Fork, Loop],
        nouns: &["Ford", "Crossing", "Bridges", "Reach"],
        description: "by a river",
        ..FARMLAND
    },
    Landscape {
        paint: lake,
        needs: (Soil::Water, 9),
        layouts: &[Horseshoe, Ring],
        nouns: &["Mere", "Water", "Tarn", "Lake"],
        description: "beside a lake",
        ..FARMLAND
    },
    Landscape {
        paint: coast,
        needs: (Soil::Water, 18),
        layouts: &[Meander, Loop, Horseshoe],
        margin: 2,
        nouns: &["Bay", "Strand", "Cove", "Shore"],
        description: "along the shore",
        ..FARMLAND
    },
    Landscape {
        paint: islands,
        needs: (Soil::Water, 25),
        layouts: &[Meander, Horseshoe, Ring, Loop, Crossroads],
        nouns: &["Isles", "Skerries", "Keys", "Sound"],
        description: "among islands",
        ..FARMLAND
    },
    Landscape {
        paint: canyon,
        needs: (Soil::Cliff, 16),
        layouts: &[Meander, Fork, Horseshoe, Ring, Crossroads],
        plots_one_in: 4,
        nouns: &["Gorge", "Gulch", "Canyon", "Gap"],
        description: "between cliffs",
        ..FARMLAND
    },
    Landscape {
        paint: highlands,
        needs: (Soil::Raised, 7),
        layouts: &[Switchback, Spiral, Ring, Loop, Meander],
        plots_one_in: 4,
        nouns: &["Heights", "Tor", "Mesa", "Downs"],
        description: "below high ground",
        ..FARMLAND
    },
    Landscape {
        paint: marsh,
        needs: (Soil::Mud, 5),
        layouts: &[Meander, Twins, Spiral, Crossroads, Fork],
        nouns: &["Mire", "Fen", "Slough", "Pools"],
        description: "among pools and mud",
        ..FARMLAND
    },
    Landscape {
        paint: ruins,
        needs: (Soil::Cliff, 5),
        layouts: &[Spiral, Crossroads, Ring, Loop, Horseshoe],
        plots_one_in: 1,
        nouns: &["Ruins", "Court", "Walls", "Priory"],
        description: "among broken walls",
        ..FARMLAND
    },
    Landscape {
        paint: wilds,
        needs: (Soil::Blocked, 12),
        layouts: &[Meander, Loop, Fork, Crossroads],
        nouns: &["Wilds", "Hollow", "Clearing", "Tangle"],
        description: "in wild country",
        ..FARMLAND
    },
    Landscape {
        paint: rift,
        needs: (Soil::Water, 8),
        layouts: &[Meander, Switchback, Horseshoe, Twins, Ring],
        is_molten: true,
        plots_one_in: 4,
        nouns: &["Rift", "Forge", "Scar", "Cauldron"],
        description: "by a rift in the earth",
        ..FARMLAND
    },
];

fn farmland(canvas: &mut Canvas, chance: &mut Chance) {
    for (soil, radii) in [(Soil::Water, [24, 17]), (Soil::Raised, [20, 14])] {
        let centre = roomiest(canvas);
        let blob = Blob::new(chance, centre, radii);
        canvas.paint(soil, |canvas, tile| blob.holds(tile) && canvas.to_way(tile) > TILE);
    }
    corners(canvas, chance, Soil::Blocked, 2);
}

fn river(canvas: &mut Canvas, chance: &mut Chance) {
    let bed = stream(canvas, chance);
    // It widens into a pool where there is room.
    if let Some(centre) = bed.iter().copied().max_by_key(|&tile| canvas.to_way(tile)) {
        let pool = Blob::new(chance, centre, [30, 22]);
        canvas.paint(Soil::Water, |canvas, tile| pool.holds(tile) && canvas.clearance(tile) > TILE);
    }
    let frame = chance.among([Soil::Cliff, Soil::Blocked, Soil::Raised]);
    corners(canvas, chance, frame, 2);
}

fn rift(canvas: &mut Canvas, chance: &mut Chance) {
    let (bed, rim) = (stream(canvas, chance), Noise::new(chance, 3));
    let is_rim = |tile| nearest(tile, bed.iter().copied()) < 2 * TILE + rim.at(tile, 15);
    canvas.paint(Soil::Cliff, |canvas, tile| is_rim(tile) && canvas.clearance(tile) >= 2 * TILE);
    corners(canvas, chance, Soil::Cliff, 3);
    let centre = roomiest(canvas);
    let pit = Blob::new(chance, centre, [22, 16]);
    canvas.paint(Soil::Water, |canvas, tile| pit.holds(tile) && canvas.to_way(tile) > TILE);
}

fn lake(canvas: &mut Canvas, chance: &mut Chance) {
    let centre = roomiest(canvas);
    let (lake, shore) =
        (Blob::new(chance, centre, [canvas.width * 5 / 2, canvas.height * 5 / 2]), Noise::new(chance, 3));
    canvas.paint(Soil::Water, |canvas, tile| lake.holds(tile) && canvas.to_way(tile) >= 14 + shore.at(tile, 8).max(-4));
    // An islet, for a tower that reaches far.
    if canvas.to_way(centre) >= 4 * TILE {
        canvas.set(centre, Soil::Raised);
    }
    let frame = chance.among([Soil::Cliff, Soil::Blocked]);
    corners(canvas, chance, frame, 3);
}

fn coast(canvas: &mut Canvas, chance: &mut Chance) {
    let (shore, side) = (Noise::new(chance, 4), chance.among([0, canvas.width - 1]));
    // The sea comes in wherever the paths leave room, and farthest at one side.
    canvas.paint(Soil::Water, |canvas, tile| {
        let inland = (canvas.height - 1 - tile.y) * TILE;
        let bay = (canvas.width / 2 - (tile.x - side).abs()).max(0) * 4;
        inland <= canvas.height * 3 + bay + shore.at(tile, 25) && canvas.to_way(tile) >= 16 + shore.at(tile, 6)
    });
    let frame = chance.among([Soil::Cliff, Soil::Raised]);
    corners(canvas, chance, frame, 3);
}

fn islands(canvas: &mut Canvas, chance: &mut Chance) {
    let mut centres: Vec<_> = Vec::new();
    let bends = chance.shuffled(canvas.paths.iter().flatten().copied());
    for tile in canvas.landmarks().chain(bends).chain(canvas.ways.iter().flatten().copied()) {
        if nearest(tile, centres.iter().copied()) >= if canvas.is_open { 8 * TILE } else { 6 * TILE } {
            centres.push(tile);
        }
    }
    let (shore, radius) = (Noise::new(chance, 3), if canvas.is_open { 58 } else { 40 });
    canvas.paint(Soil::Water, |canvas, tile| {
        let mut distances: Vec<_> = centres.iter().map(|&centre| distance(tile, centre)).collect();
        distances.sort_unstable();
        let [own, other] = [0, 1].map(|index| distances.get(index).copied().unwrap_or(i32::MAX));
        let is_bend = !canvas.is_open && canvas.paths.iter().flatten().any(|&it| it == tile);
        let is_far = own > radius + shore.at(tile, 10) || canvas.clearance(tile) > 26 + shore.at(tile, 10);
        !is_bend && (other - own < 16 || is_far)
    });
}

fn canyon(canvas: &mut Canvas, chance: &mut Chance) {
    let (wall, ledges) = (Noise::new(chance, 3), Noise::new(chance, 3));
    let depth = |canvas: &Canvas, tile| {
        canvas.clearance(tile) + wall.at(tile, 9) + (2 * TILE - canvas.to_edge(tile)).max(0) / 3
    };
    canvas.paint(Soil::Cliff, |canvas, tile| depth(canvas, tile) >= 24 && canvas.to_way(tile) > 0);
    canvas.smooth(Soil::Cliff);
    canvas.paint(Soil::Raised, |canvas, tile| {
        canvas.touches(tile, Soil::Cliff) && ledges.at(tile, 100) > 25 && canvas.to_way(tile) > 0
    });
}

fn highlands(canvas: &mut Canvas, chance: &mut Chance) {
    for radii in [[48, 32], [34, 24], [24, 18]] {
        let centre = roomiest(canvas);
        let hill = Blob::new(chance, centre, radii);
        canvas.paint(Soil::Cliff, |canvas, tile| hill.reach(tile) < 45 && canvas.to_way(tile) >= 3 * TILE);
        canvas.paint(Soil::Raised, |canvas, tile| {
            hill.holds(tile) && canvas.to_way(tile) > if canvas.is_open { TILE } else { 0 }
        });
    }
    corners(canvas, chance, Soil::Cliff, 3);
}

fn marsh(canvas: &mut Canvas, chance: &mut Chance) {
    let wet = Noise::new(chance, 3);
    let wetness = |canvas: &Canvas, tile| wet.at(tile, 100) + canvas.clearance(tile).min(3 * TILE);
    canvas.paint(Soil::Water, |canvas, tile| wetness(canvas, tile) > 48 && canvas.to_way(tile) > 0);
    canvas.smooth(Soil::Water);
    canvas.paint(Soil::Mud, |canvas, tile| wetness(canvas, tile) > 32);
}

/// The outlines of halls, broken where a way passes and where time has worn them.
fn ruins(canvas: &mut Canvas, chance: &mut Chance) {
    let (wear, mut halls) = (Noise::new(chance, 2), Vec::new());
    for centre in chance.shuffled(canvas.tiles_where(|tile| canvas.to_edge(tile) >= 2 * TILE)) {
        if nearest(centre, halls.iter().copied()) < 9 * TILE {
            continue;
        }
        halls.push(centre);
        let (across, down) = (chance.between(3, 4), chance.between(2, 3));
        let is_wall = |tile: Tile| ((tile.x - centre.x).abs() - across).max((tile.y - centre.y).abs() - down) == 0;
        canvas.paint(Soil::Cliff, |canvas, tile| is_wall(tile) && canvas.to_way(tile) > 0 && wear.at(tile, 100) > -30);
    }
    corners(canvas, chance, Soil::Blocked, 2);
}

fn wilds(canvas: &mut Canvas, chance: &mut Chance) {
    let centre = roomiest(canvas);
    let (spring, growth) = (Blob::new(chance, centre, [20, 15]), Noise::new(chance, 3));
    canvas.paint(Soil::Water, |canvas, tile| spring.holds(tile) && canvas.to_way(tile) > TILE);
    canvas.paint(Soil::Blocked, |canvas, tile| {
        canvas.clearance(tile) >= 26 + growth.at(tile, 14) && !canvas.touches(tile, Soil::Water)
    });
}

/// Paints a river from edge to edge: of several, the one that the ways cross most squarely. Returns its tiles.
fn stream(canvas: &mut Canvas, chance: &mut Chance) -> Vec<Tile> {
    let course = |_| {
        let (bends, slope) = (Noise::new(chance, 4), chance.near(0, 6));
        let source = chance.between(canvas.width / 4, canvas.width * 3 / 4 - 1);
        let bank = |y: i32| source + (slope * (y - canvas.height / 2) + bends.at(Tile::new(0, y), 30)) / TILE;
        let row = |y| (bank(y).min(bank(y + 1))..=(bank(y) + 1).max(bank(y + 1))).map(move |x| Tile::new(x, y));
        (0..canvas.height).flat_map(row).collect::<Vec<_>>()
    };
    let awkwardness = |bed: &Vec<Tile>| {
        let is_bend = |tile| canvas.paths.iter().flatten().any(|&it| it == tile);
        let cost = |&tile: &Tile| {
            i32::from(canvas.is_road(tile))
                + 4 * i32::from(is_bend(tile))
                + 20 * i32::from(canvas.to_landmark(tile) < 2 * TILE)
        };
        bed.iter().map(cost).sum::<i32>()
    };
    let bed = (0..24).map(course).min_by_key(awkwardness).unwrap_or_default();
    canvas.paint(Soil::Water, |_, tile| bed.contains(&tile));
    bed
}

/// Frames the map with masses in the corners that have most room.
fn corners(canvas: &mut Canvas, chance: &mut Chance, soil: Soil, count: usize) {
    let (east, south) = (canvas.width - 1, canvas.height - 1);
    let mut corners = chance.shuffled([(0, 0), (east, 0), (0, south), (east, south)].map(|(x, y)| Tile::new(x, y)));
    corners.retain(|&corner| canvas.is(corner, Soil::Plain));
    corners.sort_by_key(|&corner| -canvas.to_way(corner));
    for corner in corners.into_iter().take(count) {
        let radii = [chance.between(35, 65), chance.between(20, 38)];
        let mass = Blob::new(chance, corner, radii);
        canvas.paint(soil, |canvas, tile| mass.holds(tile) && canvas.to_way(tile) >= 2 * TILE);
    }
}

/// The plain tile with the most room around it, in the interior if there is room there.
fn roomiest(canvas: &Canvas) -> Tile {
    let taken = canvas.tiles_where(|tile| !canvas.is(tile, Soil::Plain));
    let room = |&tile: &Tile| {
        let free = canvas.to_way(tile).min(nearest(tile, taken.iter().copied()) - TILE);
        (free.min(canvas.to_edge(tile) + TILE), canvas.to_edge(tile))
    };
    canvas.tiles().into_iter().max_by_key(room).unwrap_or_default()
}
