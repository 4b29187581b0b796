//! Where each picture lies in the atlas, and how an enemy is put together from them.

use egui::{Color32, Rect, TextureId};
use ninefold_content::{
    Catalog, DamageMask, DamageTypeId, EnemyId, HeroId, Id, ItemId, PowerId, TerrainId, TierId, TowerId,
};

use crate::theme;

/// A part of the atlas. The default shows nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Uv(pub Rect);

impl Default for Uv {
    fn default() -> Self {
        Self(Rect::ZERO)
    }
}

/// A part of the atlas, with the area that it covers of something larger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cutout {
    pub uv: Uv,
    pub area: Rect,
}

impl Default for Cutout {
    fn default() -> Self {
        Self { uv: Uv::default(), area: Rect::ZERO }
    }
}

/// How many widths of halo the atlas holds. Further ones are the widest, scaled up.
pub const HALOS: usize = 4;
/// The width of one halo, as a share of the body's.
pub const HALO_RING: f32 = 0.062;
/// A halo's picture is this many times as wide as the body's.
pub const HALO_CANVAS: f32 = 1.56;

#[derive(Clone, Copy, Debug, Default)]
pub struct EnemyArt {
    pub body: Uv,
    /// The body without colour, to take a tint.
    pub grey: Uv,
    pub silhouette: Uv,
    /// The silhouette, grown by a step more each time.
    pub halos: [Uv; HALOS],
    /// The colour of its form, unless immunities give it another.
    pub tint: Option<Color32>,
    /// Which of the board's jointed figures it is, if its picture has limbs.
    pub puppet: Option<usize>,
}

/// Its areas are in tiles, from the middle of its own.
#[derive(Clone, Copy, Debug)]
pub struct TowerArt {
    /// Of one that stands beside the road.
    pub building: Option<Cutout>,
    /// The weapon on a building, or else all of it.
    pub head: Cutout,
    /// What is solid of both.
    pub bounds: Rect,
    /// Of a tier that has soldiers.
    pub soldier: FighterArt,
}

impl Default for TowerArt {
    fn default() -> Self {
        Self { building: None, head: Cutout::default(), bounds: Rect::ZERO, soldier: FighterArt::default() }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FighterArt {
    pub body: Uv,
    pub silhouette: Uv,
    /// As for an enemy.
    pub puppet: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct HeroArt {
    pub figure: FighterArt,
    pub ability: Uv,
}

/// The pictures for one catalog. Whoever owns the window makes them; an id that they do not know shows nothing.
#[derive(Clone, Debug, Default)]
pub struct Sprites {
    pub texture: TextureId,
    pub enemies: Vec<EnemyArt>,
    /// For each enemy, how it looks lying down, if there is a picture of that.
    pub lying: Vec<Option<EnemyArt>>,
    /// For each tower, its levels and its branches.
    pub towers: Vec<[Vec<TowerArt>; 2]>,
    pub heroes: Vec<HeroArt>,
    pub glyphs: Vec<Uv>,
    pub powers: Vec<Uv>,
    pub items: Vec<Uv>,
    /// By their names below `data/art/props/`.
    pub props: std::collections::BTreeMap<String, Uv>,
    /// For each terrain, the picture on its tiles, if it has one.
    pub terrain: Vec<Option<Uv>>,
    pub chevron: Uv,
    pub coin: Uv,
    pub heart: Uv,
    pub crown: Uv,
    pub disc: Uv,
    pub weak: Uv,
    pub resist: Uv,
    pub rally: Uv,
    pub grave: Uv,
    /// For each step of [`crate::Toughness`].
    pub toughness: [Uv; 5],
}

/// One picture of an enemy's stack. `scale` is its width against the body's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layer {
    pub uv: Uv,
    pub scale: f32,
    pub color: Color32,
}

impl Sprites {
    pub fn enemy(&self, enemy: EnemyId) -> EnemyArt {
        self.enemies.get(enemy.index()).copied().unwrap_or_default()
    }

    pub fn lying(&self, enemy: EnemyId) -> Option<EnemyArt> {
        self.lying.get(enemy.index()).copied().flatten()
    }

    pub fn tower(&self, tower: TowerId, tier: TierId) -> TowerArt {
        let (list, index) = match tier {
            TierId::Level(level) => (0, level),
            TierId::Branch(branch) => (1, branch),
        };
        self.towers.get(tower.index()).and_then(|tiers| tiers[list].get(index as usize)).copied().unwrap_or_default()
    }

    pub fn hero(&self, hero: HeroId) -> HeroArt {
        self.heroes.get(hero.index()).copied().unwrap_or_default()
    }

    pub fn power(&self, power: PowerId) -> Uv {
        self.powers.get(power.index()).copied().unwrap_or_default()
    }

    pub fn item(&self, item: ItemId) -> Uv {
        self.items.get(item.index()).copied().unwrap_or_default()
    }

    pub fn terrain(&self, terrain: TerrainId) -> Option<Uv> {
        self.terrain.get(terrain.index()).copied().flatten()
    }

    pub fn glyph(&self, damage_type: DamageTypeId) -> Uv {
        self.glyphs.get(damage_type.index()).copied().unwrap_or_default()
    }
}

impl EnemyArt {
    /// Back to front: a halo for each immunity, the last type outermost, and then the body in their blend.
    pub fn layers(self, immunities: DamageMask, catalog: &Catalog) -> impl Iterator<Item = Layer> {
        let count = immunities.len();
        let spacing = (0.55 / count.saturating_sub(HALOS).max(1) as f32).min(0.1);
        let halos = (0..count).rev().filter_map(move |ring| {
            let color = theme::color(catalog.damage_types[immunities.iter().nth(ring)?].color);
            let beyond = (ring + 1).saturating_sub(HALOS) as f32;
            Some(Layer { uv: self.halos[ring.min(HALOS - 1)], scale: HALO_CANVAS * (1.0 + spacing * beyond), color })
        });
        let body = match blend(immunities, catalog) {
            // Paler than a halo of the very same colour, so that the two stay apart.
            Some(tint) if count == 1 => {
                Layer { uv: self.grey, scale: 1.0, color: tint.lerp_to_gamma(Color32::WHITE, 0.4) }
            }
            Some(tint) => Layer { uv: self.grey, scale: 1.0, color: tint },
            None => Layer { uv: self.body, scale: 1.0, color: self.tint.unwrap_or(Color32::WHITE) },
        };
        halos.chain([body])
    }
}

/// The mean of the types' colours, brightened, so that fire and frost give purple and not mud.
pub fn blend(immunities: DamageMask, catalog: &Catalog) -> Option<Color32> {
    let colors = immunities.iter().map(|damage_type| catalog.damage_types[damage_type].color.0);
    let sum = colors.fold([1_u32; 3], |sum, color| [0, 1, 2].map(|i| sum[i] + u32::from(color[i])));
    let brightest = sum.into_iter().max().filter(|_| !immunities.is_empty())?;
    let [red, green, blue] = sum.map(|channel| (channel * 215 / brightest) as u8);
    Some(Color32::from_rgb(red, green, blue))
}

#[cfg(test)]
mod tests {
    use ninefold_content::Spec;

    use super::*;

    fn layers(spec: &str) -> Vec<Layer> {
        let catalog = crate::testing::catalog();
        EnemyArt::default().layers(Spec::parse(spec, catalog).unwrap().all_immunities(catalog), catalog).collect()
    }

    #[test]
    fn an_enemy_without_immunities_is_its_plain_body() {
        assert_eq!(layers("normie").iter().map(|layer| layer.color).collect::<Vec<_>>(), [Color32::WHITE]);
    }

    #[test]
    fn fire_and_frost_stack_two_halos_behind_a_purple_body() {
        let [frost, fire, body] = layers("normie.fire.frost")[..] else { panic!("not three layers") };
        assert_eq!([frost.color, fire.color], [Color32::from_rgb(60, 90, 255), Color32::from_rgb(255, 90, 40)]);
        let [red, green, blue, _] = body.color.to_array();
        assert!(red.abs_diff(blue) < 30 && green < red.min(blue) - 60, "{:?}", body.color);
    }

    #[test]
    fn an_inborn_immunity_shows_like_an_added_one() {
        assert_eq!(layers("frost_elemental"), layers("normie.frost"));
    }

    #[test]
    fn halos_beyond_those_in_the_atlas_still_show_around_each_other() {
        let layers = layers("normie.ballistic.electric.fire.impact.explosion.energy.poison.frost.confusion");
        assert_eq!(layers.len(), 10);
        assert!(layers[..6].windows(2).all(|pair| pair[0].scale > pair[1].scale));
    }
}
