//! All that the ground's picture depends on, tile by tile, so that two can be compared.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use egui::{Color32, Pos2, Rect, Vec2};
use ninefold_content::{Catalog, Cell, Distance, Ground, Look, Map, Terrain, Theme, Tile};

use super::REACH;

use crate::mood::{Scheme, sunlit};

use crate::art::pictures::Pictures;
use crate::coordinates::centre;
use crate::landmarks::{Kind, Landmark, landmarks};
use crate::palette;

/// Clockwise from the right.
pub(super) const SIDES: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
/// A bridge is followed this far to find where it lands.
const LONGEST_SPAN: i32 = 24;

pub(super) fn beside(tile: Tile, side: usize) -> Tile {
    Tile::new(tile.x + SIDES[side % 4][0], tile.y + SIDES[side % 4][1])
}

pub(super) fn towards(side: usize) -> Vec2 {
    SIDES[side % 4].map(|it| it as f32).into()
}

/// A rectangle of tiles, with both corners in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Block {
    pub(super) min: Tile,
    pub(super) max: Tile,
}

impl Block {
    pub(super) fn of(tile: Tile) -> Self {
        Self { min: tile, max: tile }
    }

    pub(super) fn grown(self, by: i32) -> Self {
        Self { min: Tile::new(self.min.x - by, self.min.y - by), max: Tile::new(self.max.x + by, self.max.y + by) }
    }

    pub(super) fn within(self, other: Self) -> Self {
        Self { min: other.nearest(self.min), max: other.nearest(self.max) }
    }

    pub(super) fn nearest(self, tile: Tile) -> Tile {
        Tile::new(tile.x.clamp(self.min.x, self.max.x), tile.y.clamp(self.min.y, self.max.y))
    }

    fn with(self, tile: Tile) -> Self {
        let Self { min, max } = self;
        Self {
            min: Tile::new(min.x.min(tile.x), min.y.min(tile.y)),
            max: Tile::new(max.x.max(tile.x), max.y.max(tile.y)),
        }
    }

    /// Row by row.
    pub(super) fn tiles(self) -> impl Iterator<Item = Tile> {
        (self.min.y..self.max.y + 1).flat_map(move |y| (self.min.x..self.max.x + 1).map(move |x| Tile::new(x, y)))
    }

    /// A tile's place among `tiles`.
    pub(super) fn index(self, tile: Tile) -> Option<usize> {
        let Self { min, max } = self;
        let is_in = min.x <= tile.x && tile.x <= max.x && min.y <= tile.y && tile.y <= max.y;
        is_in.then(|| ((tile.y - min.y) * (max.x - min.x + 1) + tile.x - min.x) as usize)
    }

    pub(super) fn rect(self) -> Rect {
        Rect::from_min_max(centre(self.min), centre(self.max)).expand(0.5)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Square {
    /// Absent beyond the map.
    pub(super) ground: Option<Ground>,
    pub(super) is_walkable: bool,
    /// The look and colour of its terrain. Under a bridge, that is water.
    pub(super) surface: Option<(Look, Color32)>,
    pub(super) is_slow: bool,
    /// Whether its terrain gives a structure a type or a bonus.
    pub(super) is_charged: bool,
    pub(super) deck: Option<Deck>,
    /// Bit `4 * a + b` is set if a road runs from side `a` to side `b`. If those are the same, it ends or turns back.
    pub(super) road: u16,
    pub(super) is_plot: bool,
    /// Whether the theme's scenery keeps off it.
    pub(super) is_taken: bool,
    pub(super) has_prop: bool,
    pub(super) is_clearable: bool,
    /// Whether corn grows on it, which is only beyond the map.
    pub(super) is_crop: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Deck {
    pub(super) color: Color32,
    /// Whether it is crossed from left to right, and not from top to bottom.
    pub(super) runs_across: bool,
}

impl Square {
    pub(super) fn looks(self, look: Look) -> bool {
        self.surface.is_some_and(|(own, _)| own == look)
    }

    pub(super) fn has_road_to(self, side: usize) -> bool {
        self.road & (0x000f << (4 * side) | 0x1111 << side) != 0
    }
}

/// A picture that the map asks for.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Piece {
    /// A terrain's, with its colour.
    Lying(String, [u8; 3]),
    Obstacle(String),
    Prop(String),
}

pub(in crate::art) struct Site {
    pub(super) theme: Theme,
    pub(super) scheme: &'static Scheme,
    pub(super) is_open: bool,
    /// The map's own tiles.
    pub(super) field: Block,
    pub(super) pieces: BTreeSet<(Tile, Piece)>,
    pub(super) landmarks: Vec<Landmark>,
    pub(super) showpiece: Option<Showpiece>,
    /// Those of its keeps.
    pub(super) wounds: u8,
    /// The columns and rows of scenery on each side of the map.
    margin: [i32; 2],
    /// Those of the margin too, and of all that reaches into it.
    squares: Vec<Square>,
}

/// A map's one large picture.
#[derive(Clone, PartialEq)]
pub(super) struct Showpiece {
    pub(super) name: String,
    /// The middle of its picture.
    pub(super) at: Pos2,
    pub(super) width: u32,
}

impl Site {
    pub(in crate::art) fn survey(
        map: &Map,
        cleared: &BTreeSet<Tile>,
        margin: [i32; 2],
        catalog: &Catalog,
        pictures: &Pictures,
    ) -> Self {
        let field = Block { min: Tile::new(0, 0), max: Tile::new(map.width as i32 - 1, map.height as i32 - 1) };
        let theme = &catalog.themes[map.theme];
        let mut site = Self {
            theme: sunlit(theme),
            scheme: Scheme::of(theme),
            is_open: map.open,
            field,
            pieces: map.props.iter().map(|prop| (prop.at, Piece::Prop(prop.art.clone()))).collect(),
            landmarks: landmarks(map),
            showpiece: None,
            wounds: 0,
            margin,
            squares: Vec::new(),
        };
        site.squares = vec![Square::default(); site.surveyed().tiles().count()];
        let mut drawable = BTreeMap::new();
        for tile in map.tiles() {
            let cell = map.cell(tile).filter(|_| !cleared.contains(&tile)).unwrap_or_else(|| map.plain_cell(tile));
            let terrain = cell.terrain.and_then(|id| catalog.terrain.get(id));
            // A plot shows under what can be cleared from it.
            let is_hidden = cell.ground == Ground::Blocked && terrain.is_some_and(|it| it.clear.is_some());
            let ground = if is_hidden { map.plain_cell(tile).ground } else { cell.ground };
            site.change(tile, |square| {
                (square.ground, square.is_walkable) = (Some(cell.ground), cell.is_walkable);
                square.is_plot = map.plots.is_some() && ground == Ground::Free;
                // The showpiece keeps its place when a tile is cleared.
                square.is_clearable =
                    map.terrain(tile).and_then(|id| catalog.terrain.get(id)).is_some_and(|it| it.clear.is_some());
            });
            if let Some(terrain) = terrain {
                let exists = |art: &&String| pictures.first([format!("props/{art}")]).is_some();
                let art = *drawable.entry(cell.terrain).or_insert_with(|| terrain.art.as_ref().filter(exists));
                site.lay_terrain(tile, cell, terrain, art, catalog);
            }
        }
        site.lay_roads(map);
        site.flood_under_bridges();
        site.turn_bridges();
        site.run_on_beyond_the_edge();
        site.keep_scenery_off(map);
        site.raise_showpiece(map, pictures);
        site.compose_margin();
        site
    }

    pub(in crate::art) fn wounded(self, wounds: u8) -> Self {
        Self { wounds, ..self }
    }

    /// All that is painted.
    pub(super) fn whole(&self) -> Block {
        let ([x, y], Block { min, max }) = (self.margin, self.field);
        Block { min: Tile::new(min.x - x, min.y - y), max: Tile::new(max.x + x, max.y + y) }
    }

    pub(super) fn surveyed(&self) -> Block {
        self.whole().grown(REACH)
    }

    /// Further out than was surveyed it is as at the edge of that, so that no shore shows there.
    pub(super) fn square(&self, tile: Tile) -> Square {
        let all = self.surveyed();
        all.index(all.nearest(tile)).map_or_else(Square::default, |index| self.squares[index])
    }

    /// The colours in which a look occurs in a block, always in the same order, each with the least block that holds it.
    pub(super) fn colors(&self, look: Look, block: Block) -> Vec<(Color32, Block)> {
        let mut found = BTreeMap::new();
        for tile in block.tiles() {
            if let Some((_, color)) = self.square(tile).surface.filter(|it| it.0 == look) {
                let (_, block) = found.entry(color.to_array()).or_insert((color, Block::of(tile)));
                *block = block.with(tile);
            }
        }
        found.into_values().collect()
    }

    /// Whether they differ only tile by tile.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        (self.whole(), self.field, self.is_open, &self.theme)
            == (other.whole(), other.field, other.is_open, &other.theme)
    }

    /// The least block that holds every tile on which a site like it differs.
    pub(super) fn changes(&self, other: &Self) -> Option<Block> {
        let pairs = self.surveyed().tiles().zip(self.squares.iter().zip(&other.squares));
        let squares = pairs.filter(|(_, (own, other))| own != other).map(|(tile, _)| tile);
        let pieces = self.pieces.symmetric_difference(&other.pieces).map(|(tile, _)| *tile);
        let [own, others] = [self, other].map(|site| {
            let wounds = |it: &Landmark| if it.kind == Kind::Keep { site.wounds } else { 0 };
            let look = |it: &Landmark| (it.tile, it.kind, it.width, it.at.x.to_bits(), it.at.y.to_bits(), wounds(it));
            site.landmarks.iter().map(look).collect::<BTreeSet<_>>()
        });
        let showpieces = self.showpiece.iter().chain(&other.showpiece).filter(|_| self.showpiece != other.showpiece);
        let mut tiles = squares
            .chain(pieces)
            .chain(showpieces.flat_map(|it| it.reach().tiles()))
            .chain(own.symmetric_difference(&others).map(|it| it.0));
        let first = Block::of(tiles.next()?);
        Some(tiles.fold(first, Block::with))
    }

    pub(super) fn change(&mut self, tile: Tile, change: impl FnOnce(&mut Square)) {
        if let Some(index) = self.surveyed().index(tile) {
            change(&mut self.squares[index]);
        }
    }

    fn lay_terrain(&mut self, tile: Tile, cell: Cell, terrain: &Terrain, art: Option<&String>, catalog: &Catalog) {
        let is_road = cell.ground == Ground::Road;
        let (color, planks) = (palette::terrain(terrain, &self.theme, catalog), palette::WOOD);
        self.change(tile, |square| {
            (square.is_taken, square.is_charged) = (true, palette::charge(terrain, catalog).is_some());
            square.is_slow = cell.stride > Distance::TILE;
            (square.surface, square.deck) = match terrain.look {
                Look::Bridge => (None, Some(Deck { color, runs_across: true })),
                Look::Water if is_road => (Some((Look::Water, color)), Some(Deck { color: planks, runs_across: true })),
                Look::Cliff if is_road => (None, None),
                look => (Some((look, color)), None),
            };
        });
        let piece = match terrain.look {
            // An obstacle must never be invisible.
            Look::Prop => Some(Piece::Obstacle(art.map_or("boulder", String::as_str).to_owned())),
            Look::Water if is_road => None,
            _ => art.map(|art| Piece::Lying(art.clone(), [color.r(), color.g(), color.b()])),
        };
        self.pieces.extend(piece.map(|piece| (tile, piece)));
    }

    fn lay_roads(&mut self, map: &Map) {
        for (_, path) in map.paths.iter().filter(|(_, path)| !map.open && !path.air) {
            let tiles: Vec<_> = path.tiles().collect();
            for (index, &tile) in tiles.iter().enumerate() {
                let side = |index| tiles.get(index).and_then(|&next| (0..4).find(|&side| beside(tile, side) == next));
                let (before, after) = (side(index.wrapping_sub(1)), side(index + 1));
                if let Some((from, to)) = before.or(after).zip(after.or(before)) {
                    self.change(tile, |square| square.road |= 1 << (4 * from.min(to) + from.max(to)));
                }
            }
        }
    }

    /// Under a bridge flows what flows beside it, or else plain water.
    fn flood_under_bridges(&mut self) {
        let mut wet: VecDeque<_> = self.field.tiles().filter(|&tile| self.square(tile).looks(Look::Water)).collect();
        let is_dry = |square: Square| square.deck.is_some() && square.surface.is_none();
        while let Some(tile) = wet.pop_front() {
            let surface = self.square(tile).surface;
            for next in (0..4).map(|side| beside(tile, side)) {
                if is_dry(self.square(next)) {
                    self.change(next, |square| square.surface = surface);
                    wet.push_back(next);
                }
            }
        }
        let water = Some((Look::Water, self.scheme.water));
        self.squares.iter_mut().filter(|square| is_dry(**square)).for_each(|square| square.surface = water);
    }

    /// A bridge runs with its road. Without one, it runs the way in which more of its ends land, and else the longer way.
    fn turn_bridges(&mut self) {
        for tile in self.field.tiles() {
            let square = self.square(tile);
            let Some(deck) = square.deck else { continue };
            let follow = |side: usize| {
                let [x, y] = SIDES[side];
                let step = |steps: i32| self.square(Tile::new(tile.x + x * steps, tile.y + y * steps));
                let span = (1..LONGEST_SPAN).find(|&steps| step(steps).deck.is_none()).unwrap_or(LONGEST_SPAN);
                [square.has_road_to(side).into(), (!step(span).looks(Look::Water)).into(), span]
            };
            let [across, down] = [0, 1].map(|side| {
                let (on, back): ([i32; 3], _) = (follow(side), follow(side + 2));
                [0, 1, 2].map(|index| on[index] + back[index])
            });
            self.change(tile, |square| square.deck = Some(Deck { runs_across: across >= down, ..deck }));
        }
    }

    fn keep_scenery_off(&mut self, map: &Map) {
        let field = self.field;
        let around = self.landmarks.iter().flat_map(|landmark| Block::of(landmark.tile).grown(1).tiles());
        let around: Vec<_> = around.filter(|&tile| field.index(tile).is_none()).collect();
        let points = map.paths.iter().filter(|(_, path)| !path.air).flat_map(|(_, path)| path.points.iter().copied());
        for tile in points.chain(around).chain(map.props.iter().map(|prop| prop.at)) {
            self.change(tile, |square| square.is_taken = true);
        }
        map.props.iter().for_each(|prop| self.change(prop.at, |square| square.has_prop = true));
    }
}
