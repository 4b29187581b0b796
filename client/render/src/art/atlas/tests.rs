use egui::{Color32, pos2};
use ninefold_content::{Library, TierId};
use ninefold_picture::Role;
use ninefold_ui::Skin;

use super::*;
use crate::art::sheet::SPRITE;
use crate::testing::{library, modded};

const SQUARE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>"#;

fn painted(library: &Library, is_wanted: impl Fn(&str) -> bool) -> (Sprites, BoardSprites) {
    let (catalog, pictures) = (library.catalog(), Pictures::new(library));
    let mut recipes = plan(catalog, &pictures);
    recipes.retain(|recipe| recipe.picture().is_some_and(&is_wanted));
    locate(catalog, &pictures, &Sheet::repaint(&recipes, None, |_| false, &pictures))
}

#[test]
fn every_shipped_sprite_has_a_picture_of_its_own_that_draws_something() {
    let (library, pictures) = (library(), Pictures::new(library()));
    let recipes = plan(library.catalog(), &pictures);
    let sheet = Sheet::repaint(&recipes, None, |_| false, &pictures);
    assert_eq!(sheet.usual, SPRITE, "{} sprites no longer fit at full size", recipes.len());
    for recipe in &recipes {
        assert!(!format!("{recipe:?}").contains("default") && !matches!(recipe, Recipe::Initial(_)), "{recipe:?}");
        assert!(sheet.solid(recipe).is_positive(), "{recipe:?}");
    }
    for (_, theme) in library.catalog().themes.iter() {
        for prop in [&theme.obstacles, &theme.surroundings, &theme.details].into_iter().flatten() {
            assert!(pictures.first([format!("props/{prop}")]).is_some(), "{prop}");
        }
    }
}

#[test]
fn every_shipped_figure_has_a_picture_of_its_own_with_something_that_travels_and_something_that_strikes() {
    let (catalog, pictures) = (library().catalog(), Pictures::new(library()));
    let mut layout = Layout::new(catalog, &pictures, None);
    let standing: BTreeSet<_> = catalog.enemies.iter().map(|(_, enemy)| layout.standing(enemy)).collect();
    assert_eq!(standing.len(), catalog.enemies.len());
    layout.all();
    let fighters = layout.recipes.iter().filter_map(Recipe::picture).filter(|name| name.starts_with("heroes/"));
    for name in fighters.chain(standing.iter().map(String::as_str)) {
        let limbs = pictures.rig(name).unwrap().layers.iter().filter_map(|layer| layer.limb);
        let has = |roles: [Role; 3]| limbs.clone().any(|limb| roles.contains(&limb.role));
        assert!(has([Role::Leg, Role::Wing, Role::Tail]) && has([Role::Arm, Role::Jaw, Role::Head]), "{name}");
    }
}

#[test]
fn every_shipped_tower_beside_the_road_grows_with_each_level_and_again_with_a_branch() {
    let (sprites, _) = painted(library(), |name| name.starts_with("towers/") || name.starts_with("buildings/"));
    let towers = &library().catalog().towers;
    for ((id, tower), [levels, branches]) in towers.iter().zip(&sprites.towers) {
        for branch in branches.iter().filter(|_| tower.placement == Placement::Field) {
            let tops: Vec<_> = levels.iter().chain([branch]).map(|art| art.bounds.top()).collect();
            assert!(tops.is_sorted_by(|lower, higher| higher < lower), "{}: {tops:?}", towers.name(id));
        }
    }
}

#[test]
fn a_towers_portrait_keeps_to_its_place_even_if_its_picture_fills_its_square() {
    let library = modded("data/art/towers/gun_1.svg", SQUARE.into());
    let ((sprites, _), catalog) = (painted(&library, |name| name.ends_with("/gun_1")), library.catalog());
    let (gun, place) = (catalog.towers.find("gun").unwrap(), Rect::from_min_size(pos2(9.0, 9.0), Vec2::splat(46.0)));
    let painted = egui::Context::default().run(Default::default(), |ctx| {
        Skin { sprites: &sprites, catalog }.paint_tower(
            &ctx.debug_painter(),
            place,
            gun,
            TierId::FIRST,
            Color32::WHITE,
        );
    });
    let head = painted.shapes.last().unwrap().shape.visual_bounding_rect();
    assert!(place.expand(0.01).contains_rect(head) && head.top() < place.top() + 8.0, "{head}");
}

#[test]
fn a_mods_single_picture_stands_on_a_plain_building_or_on_the_mods_own_platform() {
    let buildings = |library: &Library| {
        let recipes = plan(library.catalog(), &Pictures::new(library)).into_iter();
        let names = recipes.filter_map(|recipe| if let Recipe::Building(name, _) = recipe { Some(name) } else { None });
        names.collect::<BTreeSet<_>>()
    };
    let tower = r#"{ "towers": [{ "id": "harpoon", "attack": "shot", "type": "fire", "cooldown": 1, "damage": 1, "range": 3,
        "levels": [{ "cost": 1 }, { "cost": 2 }, { "cost": 3 }], "branches": [{ "id": "whaler", "cost": 4 }] }] }"#;
    let added = &buildings(&modded("data/towers.json", tower.into())) - &buildings(library());
    assert_eq!(Vec::from_iter(added), [1, 2, 3, 4].map(|stage| format!("buildings/default_{stage}")));
    let flat = buildings(&modded("data/art/towers/base_2.svg", SQUARE.into()));
    assert_eq!(
        ["towers/base_2", "buildings/gun_2", "buildings/gun_1"].map(|it| flat.contains(it)),
        [true, false, true]
    );
}

#[test]
fn a_soldier_looks_like_its_branch_or_else_its_tower_or_else_any_soldier() {
    let has = |library: &Library, name: &str| {
        let recipe = Recipe::Figure(format!("heroes/{name}"), None, Finish::Silhouette);
        plan(library.catalog(), &Pictures::new(library)).contains(&recipe)
    };
    let modded = modded("data/art/heroes/soldier_barracks.svg", SQUARE.into());
    let names = ["soldier", "soldier_barracks", "soldier_rangers"];
    assert_eq!(names.map(|name| has(library(), name)), [true, false, true]);
    assert_eq!(names.map(|name| has(&modded, name)), [false, true, true]);
}
