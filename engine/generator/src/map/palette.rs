//! Which of the content's terrains stands for each soil, judged by what it does.

use ninefold_content::{Boost, Catalog, Factor, Look, Terrain, TerrainId};

use super::canvas::Soil;

pub(super) struct Palette {
    water: Option<TerrainId>,
    bridge: Option<TerrainId>,
    cliff: Option<TerrainId>,
    raised: Option<TerrainId>,
    mud: Option<TerrainId>,
    pub(super) obstacles: Vec<TerrainId>,
    pub(super) specials: Vec<TerrainId>,
}

impl Palette {
    pub(super) fn new(catalog: &Catalog, is_molten: bool) -> Self {
        let all = |test: &dyn Fn(&Terrain) -> bool| -> Vec<_> {
            catalog.terrain.iter().filter(|(_, terrain)| test(terrain)).map(|(id, _)| id).collect()
        };
        let first = |test: &dyn Fn(&Terrain) -> bool| all(test).first().copied();
        let is_solid = |it: &Terrain| !it.walk && !it.build;
        let glows = |it: &Terrain| it.color.is_some_and(|color| color.0[0] > color.0[2].saturating_mul(2));
        let helps = |it: &Terrain| it.damage_type.is_some() || it.boost != Boost::default();
        Self {
            water: first(&|it| it.look == Look::Water && is_solid(it) && glows(it) == is_molten),
            bridge: first(&|it| it.look == Look::Bridge && it.walk),
            cliff: first(&|it| it.look == Look::Cliff && is_solid(it)),
            raised: first(&|it| it.look == Look::Raised && it.build),
            mud: first(&|it| it.look == Look::Flat && it.walk && it.pace < Factor::ONE),
            obstacles: all(&|it| it.clear.is_some()),
            specials: all(&|it| it.look == Look::Flat && it.walk && it.build && helps(it)),
        }
    }

    pub(super) fn terrain(&self, soil: Soil) -> Option<TerrainId> {
        match soil {
            Soil::Plain | Soil::Blocked => None,
            Soil::Water => self.water,
            Soil::Bridge => self.bridge,
            Soil::Cliff => self.cliff,
            Soil::Raised => self.raised,
            Soil::Mud => self.mud,
            Soil::Obstacle(terrain) | Soil::Special(terrain) => Some(terrain),
        }
    }

    pub(super) fn has(&self, soil: Soil) -> bool {
        matches!(soil, Soil::Plain | Soil::Blocked) || self.terrain(soil).is_some()
    }
}
