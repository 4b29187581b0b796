//! The sprites of the atlas, painted and packed in rows into one picture.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use egui::{Rect, pos2, vec2};
use ninefold_ui::{Cutout, Uv};
use resvg::tiny_skia::Pixmap;

use super::pictures::Pictures;
use super::recipe::{Easel, Painted, Recipe};

/// The side of an ordinary sprite, in pixels. With very many sprites they all shrink to fit.
pub(super) const SPRITE: u32 = 136;
/// What every OpenGL driver takes.
const WIDEST: u32 = 4096;
/// The clear room around a sprite, against an ordinary one's side. It keeps neighbours out of the smaller mipmaps.
const GAP: u32 = 17;
/// What gaps and the ends of rows add to the sprites' room. With too little here, all would be painted twice.
const WASTE: f32 = 1.2;

/// Each sprite's pixels are kept, so that a catalog with one more sprite costs one sprite and not all of them.
pub(super) struct Sheet {
    pub(super) usual: u32,
    /// With the corner of each. One that shows nothing has no pixels.
    sprites: BTreeMap<Recipe, Option<(Painted, [u32; 2])>>,
    height: u32,
}

impl Sheet {
    /// It takes over from an `earlier` one each sprite that is not stale.
    pub(super) fn repaint(
        recipes: &BTreeSet<Recipe>,
        mut earlier: Option<Self>,
        is_stale: impl Fn(&Recipe) -> bool,
        pictures: &Pictures,
    ) -> Self {
        let room = recipes.iter().map(Recipe::room).sum::<f32>() * WASTE;
        let mut usual = SPRITE;
        loop {
            if room * usual.pow(2) as f32 <= WIDEST.pow(2) as f32 || usual == 1 {
                let mut known = earlier.take_if(|it| it.usual == usual).map(|it| it.sprites).unwrap_or_default();
                let mut easel = Easel::new(pictures, usual);
                let mut sprite = |recipe| match known.remove(recipe).filter(|_| !is_stale(recipe)) {
                    Some(sprite) => sprite,
                    None => easel.paint(recipe).map(|painted| (painted, [0; 2])),
                };
                let sprites = recipes.iter().map(|recipe| (recipe.clone(), sprite(recipe))).collect();
                let sheet = Self { usual, sprites, height: 0 }.packed();
                if sheet.height <= WIDEST || usual == 1 {
                    return sheet;
                }
            }
            usual = usual * 7 / 8;
        }
    }

    /// The tallest come first, so that those of a row are alike. The first corner stays clear, for an unknown sprite to point at.
    fn packed(mut self) -> Self {
        let mut sprites: Vec<_> = self.sprites.values_mut().flatten().collect();
        sprites.sort_by_key(|(painted, _)| Reverse(painted.pixmap.height()));
        let gap = self.usual.div_ceil(GAP);
        let (mut x, mut y) = (gap, gap);
        for (Painted { pixmap, .. }, corner) in sprites {
            if x + pixmap.width() + gap > WIDEST {
                (x, y) = (gap, self.height);
            }
            *corner = [x, y];
            x += pixmap.width() + gap;
            self.height = self.height.max(y + pixmap.height() + gap);
        }
        self.height = self.height.max(1).next_multiple_of(64);
        self
    }

    pub(super) fn holds_just(&self, recipes: &BTreeSet<Recipe>) -> bool {
        self.sprites.keys().eq(recipes)
    }

    pub(super) fn pixmap(&self) -> Option<Pixmap> {
        let mut whole = Pixmap::new(WIDEST, self.height)?;
        for (Painted { pixmap, .. }, [x, y]) in self.sprites.values().flatten() {
            let rows = whole.pixels_mut().chunks_mut(WIDEST as usize).skip(*y as usize);
            for (target, row) in rows.zip(pixmap.pixels().chunks(pixmap.width() as usize)) {
                target[*x as usize..][..row.len()].copy_from_slice(row);
            }
        }
        Some(whole)
    }

    pub(super) fn cutout(&self, recipe: &Recipe) -> Cutout {
        let Some(Some((Painted { pixmap, area }, [x, y]))) = self.sprites.get(recipe) else { return Cutout::default() };
        let whole = vec2(WIDEST as f32, self.height as f32);
        let (corner, size) = (vec2(*x as f32, *y as f32), vec2(pixmap.width() as f32, pixmap.height() as f32));
        Cutout { uv: Uv(Rect::from_min_size(pos2(0.0, 0.0) + corner / whole, size / whole)), area: *area }
    }

    /// The part of a sprite's square that is solid.
    pub(super) fn solid(&self, recipe: &Recipe) -> Rect {
        self.sprites.get(recipe).and_then(Option::as_ref).map_or(Rect::ZERO, |(painted, _)| painted.solid())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sheet_made_from_an_earlier_one_equals_one_painted_afresh() {
        let pictures = Pictures::new(crate::testing::library());
        let few = [Recipe::Glow, Recipe::Letter('7')].into();
        let more = [Recipe::Solid, Recipe::Glow, Recipe::Letter('1'), Recipe::Letter('7')].into();
        let earlier = Sheet::repaint(&few, None, |_| false, &pictures);
        let [reused, fresh] =
            [Some(earlier), None].map(|it| Sheet::repaint(&more, it, |_| false, &pictures).pixmap().unwrap());
        assert!(reused == fresh && fresh.data().contains(&255));
    }

    #[test]
    fn very_many_sprites_shrink_to_fit_and_none_touches_another() {
        let recipes = (0..1_200).map(Recipe::Crest).chain(('0'..='9').map(Recipe::Letter)).collect();
        let sheet = Sheet::repaint(&recipes, None, |_| false, &Pictures::default());
        assert!(sheet.usual < SPRITE && sheet.height <= WIDEST);
        let places: Vec<_> = recipes.iter().map(|recipe| sheet.cutout(recipe).uv.0).collect();
        for (index, place) in places.iter().enumerate() {
            assert!(place.is_positive() && place.min.x > 0.0 && place.max.x < 1.0 && place.max.y < 1.0);
            assert!(places[..index].iter().all(|other| !other.intersects(*place)));
        }
    }
}
