//! What is painted around the paths.

use ninefold_content::{Theme, Tile};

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
    pub(super) climates: &'static [Climate],
    /// Whether its water is molten in every climate.
    is_molten: bool,
    /// The picture of the scene that belongs in it.
    pub(super) landmark: Option<&'static str>,
    /// One map with roads in so many has plots.
    pub(super) plots_one_in: u32,
    /// The last words of a level's name.
    pub(super) nouns: &'static [&'static str],
    /// It ends the sentence that a layout's description begins. `{of}` stands where a molten liquid is named.
    pub(super) description: &'static str,
}

/// What a theme is like, judged by the colour of its ground.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Climate {
    Mild,
    Dry,
    /// Grey and dark. Nothing is grown here, and all that flows is molten.
    Burnt,
}

impl Climate {
    pub(super) fn of(theme: &Theme) -> Self {
        let [red, green, blue] = theme.ground.0.map(i32::from);
        match () {
            _ if red >= green && (red - blue).abs() < 12 && red < 100 => Self::Burnt,
            _ if red > green + 10 => Self::Dry,
            _ => Self::Mild,
        }
    }

    pub(super) fn melts(self, landscape: &Landscape) -> bool {
        self == Self::Burnt || landscape.is_molten
    }
}

const ANY_CLIMATE: &[Climate] = &[Climate::Mild, Climate::Dry, Climate::Burnt];

const FARMLAND: Landscape = Landscape {
    paint: farmland,
    needs: (Soil::Plain, 0),
    layouts: &[Meander, Switchback, Fork, Spiral, Twins],
    margin: 0,
    climates: ANY_CLIMATE,
    is_molten: false,
    landmark: None,
    plots_one_in: 8,
    nouns: &["Acres", "Common", "Fields", "Holding"],
    description: "in farm country",
};

pub(super) static LANDSCAPES: [Landscape; 11] = [
    Landscape { climates: &[Climate::Mild, Climate::Dry], landmark: Some("windmill"), ..FARMLAND },
    Landscape {
        paint: river,
        needs: (Soil::Water, 8),
        layouts: &[Meander, Switchback, Horseshoe, Twins, Fork, Loop],
        nouns: &["Ford", "Crossing", "Bridges", "Reach"],
        description: "by a river{of}",
        ..FARMLAND
    },
    Landscape {
        paint: lake,
        needs: (Soil::Water, 10),
        layouts: &[Horseshoe, Ring],
        nouns: &["Mere", "Basin", "Tarn", "Lake"],
        description: "beside a lake{of}",
        ..FARMLAND
    },
    Landscape {
        paint: coast,
        needs: (Soil::Water, 19),
        layouts: &[Meander, Loop, Horseshoe],
        margin: 2,
        nouns: &["Bay", "Strand", "Cove", "Shore"],
        description: "on the shore of a sea{of}",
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
        needs: (Soil::Cliff, 22),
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
        description: "among mud and pools{of}",
        ..FARMLAND
    },
    Landscape {
        paint: ruins,
        needs: (Soil::Cliff, 9),
        layouts: &[Meander, Crossroads, Ring, Loop, Horseshoe],
        plots_one_in: 1,
        landmark: Some("statue"),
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
        climates: &[Climate::Dry, Climate::Burnt],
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
    spurs(canvas, chance, Soil::Blocked, 3);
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
    let middle = Tile::new(canvas.width / 2, canvas.height / 2);
    let inland = canvas.tiles_where(|tile| distance(tile, middle) <= 3 * TILE);
    let centre = inland.into_iter().max_by_key(|&tile| canvas.to_way(tile)).unwrap_or(middle);
    let (lake, shore) =
        (Blob::new(chance, centre, [canvas.width * 5 / 2, canvas.height * 9 / 4]), Noise::new(chance, 3));
    canvas.paint(Soil::Water, |canvas, tile| {
        lake.holds(tile) && canvas.to_way(tile) >= (14 + shore.at(tile, 18)).max(TILE)
    });
    // An islet, for a tower that reaches far.
    if canvas.to_way(centre) >= 4 * TILE {
        canvas.set(centre, Soil::Raised);
    }
    let frame = chance.among([Soil::Cliff, Soil::Blocked]);
    corners(canvas, chance, frame, 3);
}

fn coast(canvas: &mut Canvas, chance: &mut Chance) {
    let (shore, coves, side) = (Noise::new(chance, 4), Noise::new(chance, 3), chance.among([0, canvas.width - 1]));
    // The sea comes in wherever the paths leave room, and farthest at one side.
    canvas.paint(Soil::Water, |canvas, tile| {
        let inland = (canvas.height - 1 - tile.y) * TILE;
        let bay = (canvas.width / 2 - (tile.x - side).abs()).max(0) * 5;
        inland <= canvas.height * 2 + bay + shore.at(tile, 35)
            && canvas.to_way(tile) >= (18 + coves.at(tile, 14)).max(TILE)
    });
    corners(canvas, chance, Soil::Cliff, 3);
    spurs(canvas, chance, Soil::Raised, 1);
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
    canvas.paint(Soil::Cliff, |canvas, tile| depth(canvas, tile) >= 22 && canvas.to_way(tile) > 0);
    spurs(canvas, chance, Soil::Cliff, 3);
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
    canvas.paint(Soil::Water, |canvas, tile| wetness(canvas, tile) > 42 && canvas.to_way(tile) > 0);
    canvas.smooth(Soil::Water);
    canvas.paint(Soil::Mud, |canvas, tile| {
        wetness(canvas, tile) > 32 && canvas.touches(tile, Soil::Water) && !canvas.is_road(tile)
    });
    // Mud hides a road, so it covers only the middle of a straight.
    let straights =
        canvas.paths.iter().flat_map(|points| points.windows(2)).filter(|leg| distance(leg[0], leg[1]) >= 4 * TILE);
    let middles = chance.shuffled(straights.map(|leg| Tile::new((leg[0].x + leg[1].x) / 2, (leg[0].y + leg[1].y) / 2)));
    canvas.paint(Soil::Mud, |canvas, tile| {
        canvas.to_way(tile) == 0 && nearest(tile, middles.iter().copied().take(3)) <= TILE
    });
}

/// The outlines of halls, broken where a way passes and where time has worn them.
fn ruins(canvas: &mut Canvas, chance: &mut Chance) {
    let (wear, mut halls) = (Noise::new(chance, 2), Vec::new());
    for centre in chance.shuffled(canvas.tiles_where(|tile| canvas.to_edge(tile) >= 2 * TILE)) {
        if nearest(centre, halls.iter().copied()) < 8 * TILE {
            continue;
        }
        halls.push(centre);
        let (across, down) = (chance.between(3, 4), chance.between(2, 3));
        let is_wall = |tile: Tile| ((tile.x - centre.x).abs() - across).max((tile.y - centre.y).abs() - down) == 0;
        canvas.paint(Soil::Cliff, |canvas, tile| is_wall(tile) && canvas.to_way(tile) > 0 && wear.at(tile, 100) > -45);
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
    spurs(canvas, chance, Soil::Blocked, 2);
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

/// On an open map, runs ridges or hedges from the north and south edges in turn, as the first walls of a maze.
fn spurs(canvas: &mut Canvas, chance: &mut Chance, soil: Soil, count: i32) {
    let (from_north, is_hedge) = (chance.one_in(2), soil == Soil::Blocked);
    for spur in (0..count).filter(|_| canvas.is_open).collect::<Vec<_>>() {
        let (x, bends) = (chance.near(canvas.width * (spur + 1) / (count + 1), 1), Noise::new(chance, 3));
        let (length, south) = (chance.between(canvas.height * 2 / 5, canvas.height * 3 / 5), canvas.height - 1);
        canvas.paint(soil, |canvas, tile| {
            let along = if from_north == (spur % 2 == 0) { tile.y } else { south - tile.y };
            let (aside, half_width) =
                if is_hedge { (0, 0) } else { (bends.at(Tile::new(0, tile.y), 9), 18 - 10 * along / length) };
            along < length && ((tile.x - x) * TILE + aside).abs() <= half_width && canvas.to_way(tile) > 0
        });
    }
}

/// Frames the map with masses in the corners that have most room.
fn corners(canvas: &mut Canvas, chance: &mut Chance, soil: Soil, count: usize) {
    let (east, south) = (canvas.width - 1, canvas.height - 1);
    let mut corners = chance.shuffled([(0, 0), (east, 0), (0, south), (east, south)].map(|(x, y)| Tile::new(x, y)));
    corners.retain(|&corner| canvas.is(corner, Soil::Plain));
    corners.sort_by_key(|&corner| -canvas.to_way(corner));
    for corner in corners.into_iter().take(count) {
        let radii = [chance.between(40, 70), chance.between(22, 42)]
            .map(|it| if soil == Soil::Raised { it * 3 / 4 } else { it });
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
