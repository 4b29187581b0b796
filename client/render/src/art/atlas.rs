//! The one texture that every sprite comes from: a grid of equal cells.

use std::collections::BTreeMap;

use egui::{Rect, Vec2, pos2};
use ninefold_content::{Catalog, Enemy, Hero, Placement, Terrain, Tier, Tower};
use ninefold_ui::{EnemyArt, FighterArt, HeroArt, Sprites, TowerArt, Uv, theme};
use resvg::tiny_skia::Pixmap;

use super::crest::CRESTS;
use super::letters;
use super::pictures::Pictures;
use super::recipe::Recipe;
use crate::palette;

const CELL: u32 = 160;
/// What every OpenGL driver takes. With very many sprites the cells shrink to fit.
const WIDEST: u32 = 4096;
/// The clear border of a cell, as a share of it, which keeps neighbours out of the smaller mipmaps.
const BORDER: u32 = 20;
const LETTERS: &str = "0123456789.+-×kMBTQISWAVE";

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
    /// For each rank.
    pub(crate) crests: Vec<Uv>,
    /// Each with how far it moves the pen.
    pub(crate) letters: BTreeMap<char, (Uv, f32)>,
}

#[derive(Clone, Copy)]
struct Grid {
    columns: u32,
    cell: u32,
}

impl Grid {
    fn holding(cells: usize) -> Self {
        let columns = (cells as u32).isqrt() + 1;
        Self { columns, cell: (WIDEST / columns).clamp(1, CELL) }
    }

    fn side(self) -> u32 {
        self.columns * self.cell
    }

    /// The corner and the side of a cell's picture, in pixels.
    fn place(self, index: usize) -> ([u32; 2], u32) {
        let (border, index) = (self.cell / BORDER, index as u32);
        ([index % self.columns, index / self.columns].map(|at| at * self.cell + border), self.cell - 2 * border)
    }

    fn uv(self, index: usize) -> Uv {
        let ([x, y], side) = self.place(index);
        Uv(Rect::from_min_size(pos2(x as f32, y as f32), Vec2::splat(side as f32)) / self.side() as f32)
    }
}

/// What a catalog needs painted, in the order of the cells, and where it will then be.
pub(super) fn plan(catalog: &Catalog, pictures: &Pictures) -> (Vec<Recipe>, Sprites, BoardSprites) {
    // `Empty` sorts first, so the corner that an unknown sprite points at is clear.
    let mut recipes = vec![Recipe::Empty];
    let mut order = |recipe| {
        recipes.push(recipe);
        Uv::default()
    };
    Layout { catalog, pictures, cell: &mut order }.all();
    recipes.sort();
    recipes.dedup();

    let grid = Grid::holding(recipes.len());
    let mut find = |recipe| grid.uv(recipes.binary_search(&recipe).unwrap_or(0));
    let (sprites, art) = Layout { catalog, pictures, cell: &mut find }.all();
    (recipes, sprites, art)
}

/// The atlas's pixels, kept so that a catalog with one more sprite costs one sprite and not all of them.
pub(super) struct Sheet {
    pub(super) recipes: Vec<Recipe>,
    pub(super) pixmap: Pixmap,
}

impl Sheet {
    /// It takes over from an `earlier` one each cell that is not stale.
    pub(super) fn repaint(
        recipes: Vec<Recipe>,
        earlier: Option<&Self>,
        is_stale: impl Fn(&Recipe) -> bool,
        pictures: &Pictures,
    ) -> Option<Self> {
        let grid = Grid::holding(recipes.len());
        let earlier =
            earlier.map(|sheet| (sheet, Grid::holding(sheet.recipes.len()))).filter(|(_, old)| old.cell == grid.cell);
        let mut pixmap = Pixmap::new(grid.side(), grid.side())?;
        for (index, recipe) in recipes.iter().enumerate() {
            let (corner, side) = grid.place(index);
            let known =
                earlier.and_then(|(sheet, old)| Some((sheet, old.place(sheet.recipes.binary_search(recipe).ok()?).0)));
            if let Some((sheet, from)) = known.filter(|_| !is_stale(recipe)) {
                copy_square(&sheet.pixmap, from, &mut pixmap, corner, side);
            } else if let Some(picture) = recipe.paint(side, pictures) {
                copy_square(&picture, [0, 0], &mut pixmap, corner, side);
            }
        }
        Some(Self { recipes, pixmap })
    }

    /// Notes how much of its square each tower covers. A head is enlarged only while it stays within that square's height.
    pub(super) fn measure_towers(&self, sprites: &mut Sprites) {
        for art in sprites.towers.iter_mut().flatten().flatten() {
            let head = self.extent(art.head);
            art.scale = art.scale.min(1.0 / head.y);
            art.extent = art.platform.map_or(Vec2::ZERO, |platform| self.extent(platform)).max(head * art.scale);
        }
    }

    /// The size of the least box around a cell's centre that holds all that is solid in it, as a share of the cell.
    fn extent(&self, Uv(cell): Uv) -> Vec2 {
        let (cell, width) = (cell * self.pixmap.width() as f32, self.pixmap.width() as usize);
        let [left, right, top, bottom] =
            [cell.left(), cell.right(), cell.top(), cell.bottom()].map(|it| it.round() as usize);
        let mut reach = Vec2::ZERO;
        for y in top..bottom {
            let row = &self.pixmap.pixels()[y * width..][left..right];
            let ends = [row.iter().position(|it| it.alpha() > 127), row.iter().rposition(|it| it.alpha() > 127)];
            for x in ends.into_iter().flatten() {
                let from_centre = pos2((left + x) as f32 + 0.5, y as f32 + 0.5) - cell.center();
                reach = reach.max(from_centre.abs() + Vec2::splat(0.5));
            }
        }
        2.0 * reach / cell.width().max(1.0)
    }
}

fn copy_square(source: &Pixmap, from: [u32; 2], target: &mut Pixmap, to: [u32; 2], side: u32) {
    let row = |width: u32, [x, y]: [u32; 2], row: u32| {
        ((y + row) * width + x) as usize..((y + row) * width + x + side) as usize
    };
    let width = target.width();
    for line in 0..side {
        target.pixels_mut()[row(width, to, line)].copy_from_slice(&source.pixels()[row(source.width(), from, line)]);
    }
}

/// Asks `cell` for every sprite of a catalog.
struct Layout<'a> {
    catalog: &'a Catalog,
    pictures: &'a Pictures,
    cell: &'a mut dyn FnMut(Recipe) -> Uv,
}

impl Layout<'_> {
    fn all(mut self) -> (Sprites, BoardSprites) {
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
            disc: (self.cell)(Recipe::Disc),
            weak: self.picture("fx/weak"),
            resist: self.picture("fx/resist"),
            rally: self.picture("fx/rally"),
            grave: self.picture("fx/grave"),
            toughness: std::array::from_fn(|step| self.picture(&format!("fx/tough_{}", step + 1))),
        };
        let letter = |letter| (letter, ((self.cell)(Recipe::Letter(letter)), letters::advance(letter)));
        let art = BoardSprites {
            letters: LETTERS.chars().map(letter).collect(),
            solid: (self.cell)(Recipe::Solid),
            disc: (self.cell)(Recipe::Disc),
            ring: (self.cell)(Recipe::Ring),
            glow: (self.cell)(Recipe::Glow),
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
            crests: (0..catalog.ranks.len()).map(|rank| (self.cell)(Recipe::Crest(rank % CRESTS))).collect(),
        };
        (sprites, art)
    }

    fn picture(&mut self, name: &str) -> Uv {
        (self.cell)(Recipe::Picture(name.to_owned(), None))
    }

    fn icon(&mut self, art: &str, fallback: &str) -> Uv {
        let name = self.pictures.first([format!("fx/{art}")]);
        self.picture(name.as_deref().unwrap_or(fallback))
    }

    fn terrain(&mut self, terrain: &Terrain) -> Option<Uv> {
        let name = self.pictures.first([format!("props/{}", terrain.art.as_ref()?)])?;
        let color = terrain.color.map(theme::color).or(palette::charge(terrain, self.catalog));
        Some((self.cell)(Recipe::Picture(name, color.map(|it| [it.r(), it.g(), it.b()]))))
    }

    fn glyph(&mut self, id: &str) -> Uv {
        match self.pictures.first([format!("glyphs/{id}")]) {
            Some(name) => self.picture(&name),
            None => (self.cell)(Recipe::Initial(id.to_uppercase().chars().next().unwrap_or('?'))),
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
        EnemyArt {
            body: self.picture(&name),
            grey: (self.cell)(Recipe::Grey(name.clone())),
            silhouette: (self.cell)(Recipe::Silhouette(name.clone())),
            halos: std::array::from_fn(|ring| (self.cell)(Recipe::Halo(name.clone(), ring + 1))),
            tint: enemy.tint.map(theme::color),
        }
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
        FighterArt { body: self.picture(&name), silhouette: (self.cell)(Recipe::Silhouette(name)) }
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
        let suffixes = branch.map(str::to_owned).into_iter().chain((1..=level).rev().map(|level| level.to_string()));
        let names =
            suffixes.map(|suffix| format!("towers/{}_{suffix}", tower.art)).chain([format!("towers/{}", tower.art)]);
        let head = self.pictures.first(names).unwrap_or("towers/default".into());
        let platform = format!("towers/base_{}", if branch.is_some() { 4 } else { level.min(3) });
        TowerArt {
            platform: (tower.placement == Placement::Field).then(|| (self.cell)(Recipe::Picture(platform, color))),
            head: (self.cell)(Recipe::Picture(head, color)),
            scale: if tower.placement == Placement::Field && branch.is_none() {
                1.4 - 0.12 * level.min(3) as f32
            } else {
                1.0
            },
            extent: Vec2::ZERO,
            soldier: tier.squad.map(|_| self.soldier(tower, branch)).unwrap_or_default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use ninefold_content::TierId;
    use ninefold_ui::Skin;

    use super::*;

    #[test]
    fn every_shipped_sprite_has_a_picture_of_its_own_that_draws_something() {
        let library = crate::testing::library();
        let pictures = Pictures::new(library);
        let (recipes, ..) = plan(library.catalog(), &pictures);
        assert_eq!(Grid::holding(recipes.len()).cell, CELL, "{} sprites no longer fit at full size", recipes.len());
        for recipe in &recipes[1..] {
            assert!(!format!("{recipe:?}").contains("default") && !matches!(recipe, Recipe::Initial(_)), "{recipe:?}");
            let picture = recipe.paint(32, &pictures).unwrap_or_else(|| panic!("{recipe:?}"));
            assert!(picture.pixels().iter().any(|pixel| pixel.alpha() > 128), "{recipe:?}");
        }
        for (_, theme) in library.catalog().themes.iter() {
            for prop in [&theme.obstacles, &theme.surroundings, &theme.details].into_iter().flatten() {
                assert!(pictures.first([format!("props/{prop}")]).is_some(), "{prop}");
            }
        }
    }

    #[test]
    fn a_sheet_made_from_an_earlier_one_equals_one_painted_afresh() {
        let pictures = Pictures::new(crate::testing::library());
        let few = vec![Recipe::Empty, Recipe::Glow, Recipe::Letter('7')];
        let more = vec![Recipe::Empty, Recipe::Solid, Recipe::Glow, Recipe::Letter('1'), Recipe::Letter('7')];
        assert!(few.is_sorted() && more.is_sorted());
        let earlier = Sheet::repaint(few, None, |_| false, &pictures);
        let [reused, fresh] =
            [earlier.as_ref(), None].map(|it| Sheet::repaint(more.clone(), it, |_| false, &pictures).unwrap().pixmap);
        assert!(reused == fresh && fresh.data().contains(&255));
    }

    #[test]
    fn a_towers_portrait_keeps_to_its_place_even_if_its_picture_fills_its_square() {
        let square = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>"#;
        let library = crate::testing::modded("data/art/towers/gun_1.svg", square.into());
        let (catalog, pictures) = (library.catalog(), Pictures::new(&library));
        let (recipes, mut sprites, _) = plan(catalog, &pictures);
        let before = sprites.clone();
        Sheet::repaint(recipes, None, |_| false, &pictures).unwrap().measure_towers(&mut sprites);

        let (gun, place) =
            (catalog.towers.find("gun").unwrap(), Rect::from_min_size(pos2(9.0, 9.0), Vec2::splat(46.0)));
        let painted = egui::Context::default().run(Default::default(), |ctx| {
            let skin = Skin { sprites: &sprites, catalog };
            skin.paint_tower(&ctx.debug_painter(), place, gun, TierId::FIRST, egui::Color32::WHITE);
        });
        let head = painted.shapes.last().unwrap().shape.visual_bounding_rect();
        assert!(place.expand(0.01).contains_rect(head) && head.height() > 45.0, "{head}");
        // The shipped heads leave room around them, and keep their size or nearly.
        let scales = |sprites: &Sprites| sprites.towers.concat().concat().iter().map(|it| it.scale).collect::<Vec<_>>();
        assert_eq!(scales(&sprites)[0], 1.0);
        assert!(scales(&sprites).iter().zip(scales(&before)).skip(1).all(|(now, before)| *now > 0.9 * before));
    }

    #[test]
    fn a_soldier_looks_like_its_branch_or_else_its_tower_or_else_any_soldier() {
        let square = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>"#;
        let has = |library: &ninefold_content::Library, name: &str| {
            plan(library.catalog(), &Pictures::new(library)).0.contains(&Recipe::Silhouette(format!("heroes/{name}")))
        };
        let modded = crate::testing::modded("data/art/heroes/soldier_barracks.svg", square.into());
        let names = ["soldier", "soldier_barracks", "soldier_rangers"];
        assert_eq!(names.map(|name| has(crate::testing::library(), name)), [true, false, true]);
        assert_eq!(names.map(|name| has(&modded, name)), [false, true, true]);
    }

    #[test]
    fn each_halo_surrounds_the_one_before() {
        let pictures = Pictures::new(crate::testing::library());
        let halo = |rings| Recipe::Halo("enemies/flyer".into(), rings).paint(64, &pictures).unwrap();
        let opacities = |rings| halo(rings).pixels().iter().map(|pixel| u32::from(pixel.alpha())).collect::<Vec<_>>();
        for rings in 1..4 {
            let (inner, outer) = (opacities(rings), opacities(rings + 1));
            assert!(inner.iter().zip(&outer).all(|(inner, outer)| inner <= outer));
            assert!(outer.iter().sum::<u32>() > inner.iter().sum::<u32>() * 11 / 10);
        }
    }
}
