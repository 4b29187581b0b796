//! Which sprites a catalog needs, and where each lies in the one texture that they all come from.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use egui::{Pos2, Rect, Vec2, vec2};
use ninefold_content::{Catalog, Enemy, Hero, Placement, Terrain, Tier, Tower};
use ninefold_picture::{Limb, Mount};
use ninefold_ui::{Cutout, EnemyArt, FighterArt, HeroArt, Sprites, TowerArt, Uv, theme};

use super::crest::CRESTS;
use super::letters;
use super::pictures::Pictures;
use super::recipe::{Finish, Recipe};
use super::sheet::Sheet;
use crate::palette;

/// In tiles: the squares of a building, and of what lies on its tile.
const BUILDING: f32 = 2.0;
const FLAT: f32 = 1.33;
/// From the middle of a tile up to that of its building's square.
const RISE: Vec2 = vec2(0.0, -56.0 / 96.0);
/// For a building that marks none.
const USUAL_MOUNT: Mount = Mount { middle: [0.0, 0.0], side: 0.48 };
/// So many of a figure's halos follow its limbs. Those further out are wide enough to hold them wherever they swing.
const LIMB_HALOS: usize = 2;
const LETTERS: &str = "0123456789.+-×kMBTQIS";

/// The sprites that only the board uses.
#[derive(Clone, Default)]
pub(crate) struct BoardSprites {
    pub(crate) solid: Uv,
    pub(crate) disc: Uv,
    pub(crate) ring: Uv,
    pub(crate) glow: Uv,
    pub(crate) shell: Uv,
    pub(crate) dart: Uv,
    pub(crate) blade: Uv,
    pub(crate) flame: Uv,
    pub(crate) splat: Uv,
    pub(crate) star: Uv,
    pub(crate) plus: Uv,
    pub(crate) rubble: Uv,
    pub(crate) warning: Uv,
    pub(crate) wrench: Uv,
    pub(crate) skull: Uv,
    pub(crate) cloud: Uv,
    pub(crate) puff: Uv,
    pub(crate) bang: Uv,
    pub(crate) orb: Uv,
    pub(crate) slash: Uv,
    pub(crate) sigil: Uv,
    pub(crate) rune: Uv,
    pub(crate) ward: Uv,
    pub(crate) strike: Uv,
    pub(crate) mine: Uv,
    pub(crate) wing: Uv,
    pub(crate) pick: Uv,
    pub(crate) checkpoint: Uv,
    pub(crate) shut_gate: Uv,
    pub(crate) shut_air_gate: Uv,
    /// For each tower that is a wall: what joins it to the tile on its right, below, below right and below left.
    pub(crate) joins: Vec<Option<[Uv; 4]>>,
    /// For each step of toughness.
    pub(crate) bucklers: [Uv; 5],
    /// For each rank.
    pub(crate) crests: Vec<Uv>,
    /// Each with how far it moves the pen.
    pub(crate) letters: BTreeMap<char, (Uv, f32)>,
    /// The figures that have limbs, each back to front.
    pub(crate) puppets: Vec<Vec<Part>>,
}

/// A limb of a figure, or a part of its trunk.
#[derive(Clone, Copy, Default)]
pub(crate) struct Part {
    pub(crate) limb: Option<Limb>,
    pub(crate) body: Cutout,
    pub(crate) grey: Cutout,
    pub(crate) silhouette: Cutout,
    pub(crate) halos: [Cutout; LIMB_HALOS],
}

/// What a catalog needs painted.
pub(super) fn plan(catalog: &Catalog, pictures: &Pictures) -> BTreeSet<Recipe> {
    let mut layout = Layout::new(catalog, pictures, None);
    layout.all();
    layout.recipes
}

/// Where each of a catalog's sprites is on a sheet that has been painted to its plan.
pub(super) fn locate(catalog: &Catalog, pictures: &Pictures, sheet: &Sheet) -> (Sprites, BoardSprites) {
    Layout::new(catalog, pictures, Some(sheet)).all()
}

/// Goes through every sprite of a catalog.
struct Layout<'a> {
    catalog: &'a Catalog,
    pictures: &'a Pictures,
    sheet: Option<&'a Sheet>,
    recipes: BTreeSet<Recipe>,
    puppets: Vec<Vec<Part>>,
}

impl<'a> Layout<'a> {
    fn new(catalog: &'a Catalog, pictures: &'a Pictures, sheet: Option<&'a Sheet>) -> Self {
        Self { catalog, pictures, sheet, recipes: BTreeSet::new(), puppets: Vec::new() }
    }

    fn cutout(&mut self, recipe: Recipe) -> Cutout {
        let cutout = self.sheet.map(|sheet| sheet.cutout(&recipe)).unwrap_or_default();
        self.recipes.insert(recipe);
        cutout
    }

    fn cell(&mut self, recipe: Recipe) -> Uv {
        self.cutout(recipe).uv
    }

    fn all(&mut self) -> (Sprites, BoardSprites) {
        let (catalog, types) = (self.catalog, &self.catalog.damage_types);
        let sprites = Sprites {
            texture: Default::default(),
            enemies: catalog.enemies.iter().map(|(_, enemy)| self.enemy(enemy, self.standing(enemy))).collect(),
            lying: catalog.enemies.iter().map(|(_, enemy)| self.lying(enemy)).collect(),
            towers: catalog.towers.iter().map(|(_, tower)| self.tower(tower)).collect(),
            heroes: catalog.heroes.iter().map(|(_, hero)| self.hero(hero)).collect(),
            glyphs: types.ids().map(|id| self.glyph(types.name(id))).collect(),
            powers: catalog.powers.iter().map(|(_, power)| self.icon(&power.art, "fx/star")).collect(),
            items: catalog.items.iter().map(|(_, item)| self.icon(&item.art, "fx/satchel")).collect(),
            terrain: catalog.terrain.iter().map(|(_, terrain)| self.terrain(terrain)).collect(),
            props: self.pictures.props().map(|it| (it.to_owned(), self.picture(&format!("props/{it}")))).collect(),
            chevron: self.picture("fx/chevron"),
            coin: self.picture("fx/coin"),
            heart: self.picture("fx/heart"),
            crown: self.picture("fx/crown"),
            disc: self.cell(Recipe::Disc),
            weak: self.picture("fx/weak"),
            resist: self.picture("fx/resist"),
            rally: self.picture("fx/rally"),
            grave: self.picture("fx/grave"),
            toughness: std::array::from_fn(|step| self.picture(&format!("fx/tough_{}", step + 1))),
        };
        let letter = |letter| (letter, (self.cell(Recipe::Letter(letter)), letters::advance(letter)));
        let art = BoardSprites {
            letters: LETTERS.chars().map(letter).collect(),
            solid: self.cell(Recipe::Solid),
            disc: self.cell(Recipe::Disc),
            ring: self.cell(Recipe::Ring),
            glow: self.cell(Recipe::Glow),
            shell: self.picture("fx/shell"),
            dart: self.picture("fx/dart"),
            blade: self.picture("fx/blade"),
            flame: self.picture("fx/flame"),
            splat: self.picture("fx/splat"),
            star: self.picture("fx/star"),
            plus: self.picture("fx/plus"),
            rubble: self.picture("props/stump"),
            warning: self.picture("fx/warning"),
            wrench: self.picture("fx/wrench"),
            skull: self.picture("fx/skull"),
            cloud: self.picture("fx/cloud"),
            puff: self.picture("fx/puff"),
            bang: self.picture("fx/bang"),
            bucklers: std::array::from_fn(|step| self.picture(&format!("fx/buckler_{}", step + 1))),
            orb: self.picture("fx/orb"),
            slash: self.picture("fx/slash"),
            sigil: self.picture("fx/sigil"),
            rune: self.picture("fx/rune"),
            ward: self.picture("fx/ward"),
            strike: self.picture("fx/strike"),
            mine: self.picture("fx/mine"),
            wing: self.picture("fx/wing"),
            pick: self.picture("fx/pick"),
            checkpoint: self.picture("fx/checkpoint"),
            shut_gate: self.picture("fx/gate_shut"),
            shut_air_gate: self.picture("fx/air_gate_shut"),
            joins: catalog.towers.iter().map(|(_, tower)| self.joins(tower)).collect(),
            crests: (0..catalog.ranks.len()).map(|rank| self.cell(Recipe::Crest(rank % CRESTS))).collect(),
            puppets: std::mem::take(&mut self.puppets),
        };
        (sprites, art)
    }

    fn picture(&mut self, name: &str) -> Uv {
        self.cell(Recipe::Picture(name.to_owned(), None))
    }

    fn icon(&mut self, art: &str, fallback: &str) -> Uv {
        let name = self.pictures.first([format!("fx/{art}")]);
        self.picture(name.as_deref().unwrap_or(fallback))
    }

    fn terrain(&mut self, terrain: &Terrain) -> Option<Uv> {
        let name = self.pictures.first([format!("props/{}", terrain.art.as_ref()?)])?;
        let color = terrain.color.map(theme::color).or(palette::charge(terrain, self.catalog));
        Some(self.cell(Recipe::Picture(name, color.map(|it| [it.r(), it.g(), it.b()]))))
    }

    fn glyph(&mut self, id: &str) -> Uv {
        match self.pictures.first([format!("glyphs/{id}")]) {
            Some(name) => self.picture(&name),
            None => self.cell(Recipe::Initial(id.to_uppercase().chars().next().unwrap_or('?'))),
        }
    }

    fn standing(&self, enemy: &Enemy) -> String {
        self.pictures.first(enemy.art.iter().map(|art| format!("enemies/{art}"))).unwrap_or("enemies/default".into())
    }

    fn lying(&mut self, enemy: &Enemy) -> Option<EnemyArt> {
        let name = self.pictures.first([format!("{}_lying", self.standing(enemy))])?;
        Some(self.enemy(enemy, name))
    }

    fn enemy(&mut self, enemy: &Enemy, name: String) -> EnemyArt {
        let mut whole = |finish| self.cell(Recipe::Figure(name.clone(), None, finish));
        EnemyArt {
            body: whole(Finish::Plain),
            grey: whole(Finish::Grey),
            silhouette: whole(Finish::Silhouette),
            halos: std::array::from_fn(|ring| whole(Finish::Halo(ring + 1))),
            tint: enemy.tint.map(theme::color),
            puppet: self.puppet(&name, true),
        }
    }

    /// Only an enemy can be immune, and need halos and a body that takes a tint.
    fn puppet(&mut self, name: &str, is_enemy: bool) -> Option<usize> {
        let layers = &self.pictures.rig(name).filter(|rig| !rig.layers.is_empty())?.layers;
        let parts = layers.iter().enumerate().map(|(index, layer)| {
            let mut cutout = |finish| self.cutout(Recipe::Figure(name.to_owned(), Some(index), finish));
            let (body, silhouette) = (cutout(Finish::Plain), cutout(Finish::Silhouette));
            let mut part = Part { limb: layer.limb, body, silhouette, ..Part::default() };
            if is_enemy {
                part.grey = cutout(Finish::Grey);
                part.halos = std::array::from_fn(|ring| cutout(Finish::Halo(ring + 1)));
            }
            part
        });
        let parts = parts.collect();
        self.puppets.push(parts);
        Some(self.puppets.len() - 1)
    }

    fn hero(&mut self, hero: &Hero) -> HeroArt {
        let name = self.pictures.first([format!("heroes/{}", hero.art)]).unwrap_or("heroes/default".into());
        HeroArt { figure: self.fighter(name), ability: self.icon(&hero.ability.art, "fx/strike") }
    }

    fn soldier(&mut self, tower: &Tower, branch: Option<&str>) -> FighterArt {
        let names = branch.into_iter().chain([tower.art.as_str()]).map(|suffix| format!("heroes/soldier_{suffix}"));
        self.fighter(self.pictures.first(names).unwrap_or("heroes/soldier".into()))
    }

    fn fighter(&mut self, name: String) -> FighterArt {
        let [body, silhouette] =
            [Finish::Plain, Finish::Silhouette].map(|finish| self.cell(Recipe::Figure(name.clone(), None, finish)));
        FighterArt { body, silhouette, puppet: self.puppet(&name, false) }
    }

    fn tower(&mut self, tower: &Tower) -> [Vec<TowerArt>; 2] {
        let levels = tower.levels.iter().enumerate().map(|(i, tier)| self.tier(tower, tier, i + 1, None)).collect();
        let branches = tower.branches.iter().zip(tower.branch_ids());
        [levels, branches.map(|(branch, id)| self.tier(tower, &branch.tier, tower.levels.len(), Some(id))).collect()]
    }

    fn joins(&mut self, tower: &Tower) -> Option<[Uv; 4]> {
        let join = |way| {
            let own = self.pictures.first([format!("towers/{}_{way}", tower.art)]);
            self.picture(&own.unwrap_or_else(|| format!("towers/wall_{way}")))
        };
        (tower.placement == Placement::Wall).then(|| ["across", "down", "falling", "rising"].map(join))
    }

    /// A tier without a picture of its own looks like the highest level below it that has one.
    fn tier(&mut self, tower: &Tower, tier: &Tier, level: usize, branch: Option<&str>) -> TowerArt {
        let color = tier.attack.map(|attack| self.catalog.damage_types[attack.damage_type].color.0);
        let pictures = self.pictures;
        let own = |folder| {
            let suffixes = branch.map(str::to_owned).into_iter().chain((1..=level).rev().map(|it| it.to_string()));
            let stem = format!("{folder}/{}", tower.art);
            pictures.first(suffixes.map(|suffix| format!("{stem}_{suffix}")).chain([stem.clone()]))
        };
        let (stage, flat) = (if branch.is_some() { 4 } else { level.min(3) }, square(Vec2::ZERO, FLAT));
        let (building, mount) = match pictures.first([format!("towers/base_{stage}")]) {
            _ if tower.placement != Placement::Field => (None, flat),
            // A mod's flat platform, on which the first levels' small weapons are enlarged to be told apart.
            Some(platform) => {
                let scale = if branch.is_some() { 1.0 } else { 1.4 - 0.12 * stage as f32 };
                (Some((platform, flat)), square(vec2(0.0, -0.05), FLAT * scale))
            }
            None => {
                let name = own("buildings").unwrap_or_else(|| format!("buildings/default_{stage}"));
                let Mount { middle, side } = pictures.rig(&name).and_then(|rig| rig.mount).unwrap_or(USUAL_MOUNT);
                (Some((name, square(RISE, BUILDING))), square(RISE + Vec2::from(middle) * BUILDING, side * BUILDING))
            }
        };
        let head = Recipe::Picture(own("towers").unwrap_or("towers/default".into()), color);
        let mut bounds = self.solid(&head, mount);
        let building = building.map(|(name, square)| {
            let recipe = Recipe::Building(name, color);
            bounds = bounds.union(self.solid(&recipe, square));
            let Cutout { uv, area } = self.cutout(recipe);
            Cutout { uv, area: within(area, square) }
        });
        let soldier = tier.squad.map(|_| self.soldier(tower, branch)).unwrap_or_default();
        TowerArt { building, head: Cutout { uv: self.cell(head), area: mount }, bounds, soldier }
    }

    /// What a sprite covers when it is drawn in a square.
    fn solid(&self, recipe: &Recipe, square: Rect) -> Rect {
        within(self.sheet.map_or(Rect::ZERO, |sheet| sheet.solid(recipe)), square)
    }
}

fn square(middle: Vec2, side: f32) -> Rect {
    Rect::from_center_size(Pos2::ZERO + middle, Vec2::splat(side))
}

/// Where an area of a picture lies, when the picture is drawn in a square.
fn within(area: Rect, square: Rect) -> Rect {
    (area * square.width()).translate(square.center().to_vec2())
}
