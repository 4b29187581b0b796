//! Making up recipes, and varying them.

use ninefold_content::{Ingredient, Level, Recipe};

use crate::random::Random;

/// A search makes no list longer than this.
const LONGEST: usize = 12;

/// Every branch of the towers that a level allows.
pub(crate) fn pantry(level: &Level) -> Vec<Ingredient> {
    level.towers_but_walls().flat_map(|tower| Ingredient::all_of(tower, level.catalog())).collect()
}

/// One branch each of so many different towers, or of all that there are.
pub(crate) fn assorted(pantry: &[Ingredient], towers: usize, random: &mut Random) -> Option<Recipe> {
    let (mut left, mut list) = (pantry.to_vec(), Vec::new());
    while let Some(next) = random.pick(&left).filter(|_| list.len() < towers.min(LONGEST)) {
        left.retain(|other| other.tower() != next.tower());
        list.push(next);
    }
    Recipe::new(&list)
}

/// With one entry changed, added, dropped or moved. Early entries matter most, so they are chosen most often.
pub(crate) fn varied(recipe: Recipe, pantry: &[Ingredient], random: &mut Random) -> Recipe {
    let mut list: Vec<_> = recipe.ingredients().collect();
    let length = list.len();
    let [place, other] = [(); 2].map(|()| random.below(length).min(random.below(2 * length)));
    let new = if random.one_in(4) { list[random.below(length)] } else { random.pick(pantry).unwrap_or(list[0]) };
    match random.below(8) {
        0..=1 if length < LONGEST => list.insert(place, new),
        2 if length > 1 => _ = list.remove(place),
        3..=4 if place != other => {
            let moved = list.remove(place);
            list.insert(other, moved);
        }
        _ => list[place] = new,
    }
    Recipe::new(&list).unwrap_or(recipe)
}
