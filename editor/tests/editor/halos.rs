use egui::Color32;
use ninefold_content::Spec;
use ninefold_editor::skin::{EnemyArt, Layer};

use crate::desk::library;

fn layers(spec: &str) -> Vec<Layer> {
    let library = library();
    let catalog = library.catalog();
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
