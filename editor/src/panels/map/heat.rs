//! What each tile is worth to a tower, and whether one spot covers everything.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{Color32, ColorImage, Context, TextureHandle, TextureOptions};
use ninefold_content::{Distance, Id, Level, Placement, Tile, Trail, WaveNumber};
use ninefold_sim::{Roads, World};

use super::MapTool;
use super::area::{Area, shifted};
use crate::level::OpenLevel;

/// The side of the squares that are measured together, and skipped together if no road is near.
const BLOCK: i32 = 8;
/// Tiles times straight parts of road that one frame may look at. A large map is finished over several frames.
const FRAME_BUDGET: usize = 150_000;
/// The waves whose enemies are counted.
const MOST_WAVES: usize = 200;
/// A spot stands out if it is worth this many times the middle tile of those that reach any road, and no distant tile is
/// nearly as good.
const FAR_MORE: f32 = 2.0;
const NEARLY: f32 = 0.97;
/// A tile that covers this many times what a straight road could give it lies in a bend or between roads.
const BEND: f32 = 1.2;
/// From worthless to best. It grows lighter all the way, so it reads without its hues.
const RAMP: [[u8; 3]; 5] = [[40, 20, 100], [130, 40, 140], [215, 70, 95], [250, 150, 50], [252, 250, 170]];

pub(super) struct Heat {
    level: Arc<Level>,
    pub(super) range: Distance,
    pub(super) roads: Arc<Roads>,
    /// For each lane, the share of the level's enemies that take it.
    shares: Vec<f32>,
    pub(super) area: Area,
    /// Row by row: the tiles of road that the average enemy walks within range, times the terrain's bonuses.
    worth: Vec<f32>,
    waiting: Vec<Area>,
    pub(super) best: f32,
    pub(super) hot_spot: Option<HotSpot>,
    pub(super) picture: Option<TextureHandle>,
}

pub(super) struct HotSpot {
    pub(super) at: Tile,
    pub(super) words: String,
}

pub(super) fn color(share: f32) -> Color32 {
    let along = share.clamp(0.0, 1.0) * (RAMP.len() - 1) as f32;
    let index = (along as usize).min(RAMP.len() - 2);
    let [from, to] = [RAMP[index], RAMP[index + 1]].map(|[red, green, blue]| Color32::from_rgb(red, green, blue));
    from.lerp_to_gamma(to, along - index as f32)
}

/// The middle one of the ranges with which the level's towers are built.
fn typical_range(level: &Level) -> Distance {
    let towers = level.towers_but_walls().map(|id| &level.catalog().towers[id]);
    let attacks = towers.filter(|it| it.placement == Placement::Field).filter_map(|it| it.levels.first()?.attack);
    let mut ranges: Vec<_> = attacks.map(|attack| attack.range).collect();
    ranges.sort();
    ranges.get(ranges.len() / 2).copied().unwrap_or(Distance::from_tiles(3.0))
}

fn lane_shares(level: &Level, roads: &Roads) -> Vec<f32> {
    let mut counts = vec![0.0; roads.lanes().len()];
    for wave in (0..level.waves_to_play(None).min(MOST_WAVES)).map(WaveNumber::from_index) {
        for group in level.groups(wave, level.seed()) {
            let (paths, flying) = (group.paths(&level.map, wave, level.catalog()), group.is_flying(level.catalog()));
            for &path in &paths {
                counts[roads.lane_for(path, flying).index()] += group.count as f32 / paths.len() as f32;
            }
        }
    }
    // A path that no group takes yet is still being drawn for some.
    let usual = (counts.iter().sum::<f32>() / level.map.paths.len() as f32).max(1.0);
    for (id, path) in level.map.paths.iter() {
        if [false, true].iter().all(|&flying| counts[roads.lane_for(id, flying).index()] == 0.0) {
            counts[roads.lane_for(id, path.air).index()] = usual;
        }
    }
    let all: f32 = counts.iter().sum();
    counts.into_iter().map(|count| count / all).collect()
}

impl Heat {
    fn new(level: &Arc<Level>, range: Distance) -> Self {
        let roads = Arc::clone(World::new(Arc::clone(level), level.seed()).roads());
        let area = Area::between(Tile::new(0, 0), Tile::new(level.map.width as i32 - 1, level.map.height as i32 - 1));
        let columns = move |y| (0..=area.max.x).step_by(BLOCK as usize).map(move |x| Tile::new(x, y));
        let corners = (0..=area.max.y).step_by(BLOCK as usize).flat_map(columns);
        Self {
            level: Arc::clone(level),
            range,
            shares: lane_shares(level, &roads),
            roads,
            area,
            worth: vec![0.0; area.count()],
            waiting: corners.map(|min| Area { min, max: area.nearest(shifted(min, [BLOCK - 1; 2])) }).collect(),
            best: 0.0,
            hot_spot: None,
            picture: None,
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Nothing, if no tower can stand there even once it is cleared.
    pub(super) fn worth(&self, at: Tile) -> Option<f32> {
        self.site(at).and(self.area.index(at)).map(|index| self.worth[index])
    }

    pub(super) fn reach(&self, at: Tile) -> Distance {
        self.site(at).map_or(self.range, |(range, _)| range)
    }

    /// The range that a tower has on a tile, and what its damage is multiplied by.
    fn site(&self, at: Tile) -> Option<(Distance, f32)> {
        let map = &self.level.map;
        match map.terrain(at).map(|id| &self.level.catalog().terrain[id]) {
            Some(terrain) if terrain.clear.is_some() => {
                map.plain_cell(at).takes(Placement::Field).then_some((self.range, 1.0))
            }
            _ if !map.takes(Placement::Field, at) => None,
            None => Some((self.range, 1.0)),
            Some(terrain) => {
                let [range, damage, rate] =
                    [terrain.boost.range, terrain.boost.damage, terrain.boost.rate].map(|it| 1.0 + it.to_f64());
                Some((Distance::from_tiles((self.range.tiles() * range).min(512.0)), (damage * rate) as f32))
            }
        }
    }

    fn covered(&self, at: Tile, range: Distance) -> f32 {
        let weighed = self.roads.seen_from(at, range).into_iter().map(|stretch| {
            let [near, far] = stretch.ends();
            (far.tiles() - near.tiles()) as f32 * self.shares[stretch.lane.index()]
        });
        // An empty sum would be minus zero, and be shown so.
        weighed.fold(0.0, |sum, tiles| sum + tiles)
    }

    fn advance(&mut self) {
        let cost = self.roads.routes().map(|route| route.trail.corners.len()).sum::<usize>() + 16;
        let mut spent = 0;
        while let Some(block) = self.waiting.pop_if(|_| spent < FRAME_BUDGET) {
            let sites: Vec<_> = block.tiles().filter_map(|at| Some((at, self.site(at)?))).collect();
            let reach = sites.iter().map(|(_, (range, _))| range.tiles()).fold(0.0, f64::max) + f64::from(BLOCK);
            spent += cost + 4 * block.count();
            if !self.roads.seen_from(shifted(block.min, [BLOCK / 2; 2]), Distance::from_tiles(reach)).is_empty() {
                spent += cost * sites.len();
                for (at, (range, bonus)) in sites {
                    let worth = self.covered(at, range) * bonus;
                    self.area.index(at).into_iter().for_each(|index| self.worth[index] = worth);
                    self.best = self.best.max(worth);
                }
            }
        }
        if self.is_done() {
            self.hot_spot = self.find_hot_spot();
        }
    }

    fn find_hot_spot(&self) -> Option<HotSpot> {
        let mut useful: Vec<_> = self.area.tiles().zip(self.worth.iter().copied()).filter(|it| it.1 > 0.0).collect();
        useful.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (&(at, best), map) = (useful.first()?, &self.level.map);
        let (reach, range) = (self.reach(at), self.range.tiles());
        let walk: f32 = self.roads.routes().map(|it| it.length.tiles() as f32 * self.shares[it.lane.index()]).sum();
        let covered = self.covered(at, reach);
        // Any tile beside a short, straight walk covers most of it, and no tile is to blame for that.
        if covered > walk / 2.0 && covered > BEND * 2.0 * reach.tiles() as f32 {
            let share = 100.0 * covered / walk;
            let words = format!(
                "With a range of {range:.1}, a tower at {at} covers {share:.0}% of the walk. Spread the road out."
            );
            return Some(HotSpot { at, words });
        }

        // On an open field the player decides where the routes meet.
        let has_several = !map.open && map.paths.iter().filter(|(_, path)| !path.air).count() > 1;
        let seen: BTreeSet<_> = self.roads.seen_from(at, reach).iter().map(|stretch| stretch.lane.index()).collect();
        let reaches_all = self.shares.iter().enumerate().all(|(lane, &share)| share == 0.0 || seen.contains(&lane));
        let rival = useful.iter().find(|it| Trail::span(at, it.0).tiles() > 2.0 * range).map_or(0.0, |it| it.1);
        let times = best / useful[useful.len() / 2].1;
        (has_several && reaches_all && times >= FAR_MORE && rival < NEARLY * best).then(|| {
            let words = format!(
                "A tower at {at} reaches every path, and is worth {times:.1} times a usual one beside the road. \
                 Keep the paths apart, or leave no room to build there."
            );
            HotSpot { at, words }
        })
    }

    fn paint(&self) -> ColorImage {
        let pixel = |(at, &worth): (Tile, &f32)| match self.site(at) {
            Some(_) => color(worth / self.best.max(f32::EPSILON)).gamma_multiply(if worth > 0.0 { 0.72 } else { 0.45 }),
            None => Color32::TRANSPARENT,
        };
        let pixels = self.area.tiles().zip(&self.worth).map(pixel).collect();
        ColorImage { size: self.area.size().map(|side| side as usize), pixels }
    }
}

impl MapTool {
    pub(super) fn follow_heat(&mut self, ctx: &Context, open_level: &OpenLevel) {
        let Some(level) = open_level.last_good() else { return };
        let range = self.range.unwrap_or_else(|| typical_range(level));
        self.heat.take_if(|heat| !Arc::ptr_eq(&heat.level, level) || heat.range != range);
        let heat = self.heat.get_or_insert_with(|| Heat::new(level, range));
        if !heat.is_done() {
            heat.advance();
            ctx.request_repaint();
        }
        if self.shows_heat && heat.is_done() && heat.picture.is_none() {
            heat.picture = Some(ctx.load_texture("heat map", heat.paint(), TextureOptions::NEAREST));
        }
    }
}
