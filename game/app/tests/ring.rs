//! The ring of choices around a tile, by the pointer and by keys.

use ninefold_content::{Files, Targeting, TierId, Tile};

use super::*;
use crate::assets::testing::library;

const WAVES: &str = r#""waves": [{ "groups": [{ "enemy": "normie.fire", "speed": 0.3, "health": 50 }] }]"#;
const SHOP: &str = r#""towers": ["gun", "cannon", "flame", "spikes"]"#;

impl Window {
    fn with_a_shop(more: &str) -> Self {
        Self::on_a_lane(&format!("{more} {SHOP}, {WAVES}"))
    }

    fn with_a_gun() -> Self {
        Self::with_a_shop(r#""prebuilt": [{ "build": "gun", "at": [7, 3] }],"#)
    }

    /// The shop has each price once, and an open ring has it again.
    fn offers(&self, price: &str) -> bool {
        self.texts.iter().filter(|text| *text == price).count() == 2
    }

    fn built(&self) -> Vec<(&str, Tile)> {
        let towers = &self.world().level().catalog().towers;
        self.world().structures().iter().map(|it| (towers.name(it.tower), it.at)).collect()
    }

    /// A button's key is written in its corner.
    #[track_caller]
    fn place_of_key(&self, key: &str) -> Pos2 {
        self.in_ring(key) + vec2(19.0, 42.0)
    }

    fn wait_a_second(&mut self) {
        (0..60).for_each(|_| self.frame(0.0, Vec::new()));
    }
}

#[test]
fn a_tile_offers_what_can_stand_on_it_and_a_choice_is_previewed_and_then_built_as_the_shop_would() {
    let mut window = Window::with_a_shop("");
    window.click_tile(7, 1);
    assert_eq!(["50", "40"].map(|price| window.offers(price)), [false, true]);
    window.press(&[Key::Escape]);
    window.click_tile(7, 3);
    assert_eq!(["50", "90", "70", "40"].map(|price| window.offers(price)), [true, true, true, false]);
    assert_eq!(window.texts.iter().filter(|text| *text == "MISS").count(), 2);

    let flame = window.in_ring("70");
    window.point_at(flame);
    window.expect("All of wave 1 is immune to fire");
    let overlay = window.app.scene().unwrap().overlay;
    assert_eq!([overlay.ghosts[0].at, overlay.ranges[0].0], [Tile::new(7, 3); 2]);
    window.click_at(flame);
    assert!(!window.offers("50"));

    let mut by_shop = Window::with_a_shop("");
    by_shop.press(&[Key::Num3]);
    by_shop.click_tile(7, 3);
    assert_eq!((window.built(), window.world().hash()), (vec![("flame", Tile::new(7, 3))], by_shop.world().hash()));
}

#[test]
fn escape_or_a_click_elsewhere_closes_it_and_does_nothing_else() {
    let ways: [fn(&mut Window); 3] = [
        |window| window.press(&[Key::Escape]),
        |window| window.click_tile(1, 5),
        |window| window.click_with(PointerButton::Secondary, window.on_screen(1, 5)),
    ];
    for close in ways {
        let mut window = Window::with_a_shop("");
        window.click_tile(7, 3);
        assert!(window.offers("50"));
        close(&mut window);
        assert!(!window.offers("50") && !window.shows("Resume") && window.built().is_empty());
    }
}

#[test]
fn a_choice_that_is_refused_says_why_and_leaves_the_ring_open() {
    let mut window = Window::with_a_shop(r#""kinds": 1, "prebuilt": [{ "build": "gun", "at": [2, 3] }],"#);
    window.click_tile(7, 3);
    let cannon = window.in_ring("90");
    window.point_at(cannon);
    window.expect("You own 1 of 1 kinds");
    window.click_at(cannon);
    assert!(window.offers("50") && window.built().len() == 1);
}

#[test]
fn a_tower_is_upgraded_to_either_branch_and_told_whom_to_aim_at() {
    for branch in 0..2 {
        let mut window = Window::with_a_gun();
        let level = Arc::clone(window.world().level());
        let gun = &level.catalog().towers[level.towers[0]];
        window.click_tile(7, 3);
        for _ in 1..gun.levels.len() {
            window.click_at(window.place_of_key("U"));
        }
        let button = window.place_of_key(["U", "I"][branch]);
        window.point_at(button);
        window.expect(&gun.branches[branch].description);
        window.click_at(button);
        window.click_at(window.place_of_key("T"));
        window.click_at(window.in_ring("Strong"));
        let built = &window.world().structures()[0];
        assert_eq!((built.tier, built.targeting), (TierId::Branch(branch as u32), Targeting::Strong));
    }
}

#[test]
fn a_click_on_a_towers_top_selects_it_and_the_middle_of_the_tile_behind_it_can_still_be_built_on() {
    let mut window = Window::with_a_gun();
    window.click_at(window.on_screen(7, 3).lerp(window.on_screen(7, 2), 0.75));
    window.expect("Gun, level 1");
    window.press(&[Key::Escape]);
    window.click_tile(7, 2);
    assert!(window.offers("50"));
}

#[test]
fn no_run_of_quick_clicks_sells_and_a_second_thought_does() {
    let mut window = Window::with_a_gun();
    window.click_tile(7, 3);
    let sell = window.place_of_key("X");
    (0..8).for_each(|_| window.click_at(sell));
    window.expect("Press it again to sell");
    window.press(&[Key::Escape]);
    window.wait_a_second();
    window.click_tile(7, 3);
    window.click_at(sell);
    assert_eq!(window.built().len(), 1);
    window.wait_a_second();
    window.click_at(sell);
    assert!(window.built().is_empty());
}

#[test]
fn the_keys_alone_build_upgrade_and_sell_and_the_arrows_are_the_rings_only_while_enter_has_opened_it() {
    let mut window = Window::with_a_shop("");
    window.press(&[Key::ArrowDown, Key::Enter, Key::ArrowRight, Key::Enter]);
    assert_eq!(window.built(), [("cannon", Tile::new(7, 3))]);
    window.press(&[Key::Enter, Key::Enter]);
    assert_eq!(window.world().structures()[0].tier, TierId::Level(1));
    window.press(&[Key::ArrowLeft, Key::Enter]);
    window.wait_a_second();
    window.press(&[Key::Enter]);
    assert!(window.built().is_empty());

    window.press(&[Key::Num1, Key::Enter, Key::ArrowRight, Key::Enter, Key::Enter]);
    assert_eq!(window.built(), [("gun", Tile::new(7, 3)), ("gun", Tile::new(8, 3))]);
}

#[test]
fn it_moves_with_its_tile_when_the_board_is_zoomed() {
    let mut window = Window::with_a_shop("");
    window.click_tile(6, 4);
    let before = window.on_screen(6, 4);
    window.point_at(window.on_screen(10, 3));
    window.press(&[Key::Z]);
    let [tile, gun] = [window.on_screen(6, 4), window.in_ring("50")];
    assert!(tile.distance(before) > 100.0 && (gun.x - tile.x).abs() < 10.0 && gun.y < tile.y, "{gun} at {tile}");
    window.click_at(gun);
    assert_eq!(window.built(), [("gun", Tile::new(6, 4))]);
}

#[test]
fn in_a_corner_each_of_a_mods_forty_towers_is_in_reach() {
    let attack = r#""attack": "shot", "type": "fire", "damage": 1, "range": 2, "cooldown": 1, "flight": 9"#;
    let tower = |i| format!(r#"{{ "id": "hut_{i}", {attack}, "levels": [{{ "cost": {} }}] }}"#, 101 + i);
    let towers = format!(r#"{{ "towers": [{}] }}"#, (0..40).map(tower).collect::<Vec<_>>().join(","));
    let mut files = Files::default();
    files.insert("data/towers.json", towers.into_bytes());
    let built_in = Files::read(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap();
    let library = Arc::new(Library::load(vec![built_in, files]).unwrap());
    let ids: Vec<_> = (0..40).map(|i| format!("hut_{i}")).collect();
    let map = r#"{ "width": 23, "height": 13, "paths": [{ "points": [[0, 1], [22, 1]] }] }"#;
    let file = assets::testing::level_file(&format!(r#"{{ "map": {map}, "towers": {ids:?}, {WAVES} }}"#));
    let world = World::new(assets::compile(&library, &file.document).unwrap().0, 0);
    let mut window = Window::new(library, Some(GameStart::Resume(world.into(), None)));

    window.click_tile(0, 12);
    let mut seen = Vec::new();
    for _ in 0..3 {
        let near =
            |&(_, at): &(&String, &Pos2)| at.distance(window.on_screen(0, 12)) < 330.0 && at.y < 632.0 && at.x > 70.0;
        seen.extend(window.texts.iter().zip(&window.places).filter(near).filter_map(|(it, _)| it.parse::<u32>().ok()));
        window.click_at(window.in_ring("More"));
    }
    seen.sort_unstable();
    assert_eq!(seen, Vec::from_iter(101..=140));
    window.click_at(window.in_ring("115"));
    assert_eq!(window.built(), [("hut_14", Tile::new(0, 12))]);
}

#[test]
fn a_click_on_an_enemy_or_with_the_hero_selected_opens_no_ring() {
    let mut window = Window::with_a_shop(r#""hero": "warden", "hero_at": [12, 5],"#);
    window.press(&[Key::A]);
    window.click_tile(9, 5);
    assert!(!window.offers("50"));
    window.press(&[Key::N]);
    window.run(8);
    let at = window.world().enemies().next().unwrap().position(Default::default(), Default::default());
    window.click_at(window.app.scene().unwrap().view.to_screen(ninefold_render::point(at)));
    assert!(window.shows("Immune to fire") && !window.offers("40"));
}

#[test]
fn a_replay_shows_a_towers_card_and_no_ring() {
    let played = Window::with_a_gun().world().clone();
    let mut replay = Window::new(library(), Some(GameStart::Watch(played.into())));
    replay.click_tile(3, 4);
    assert!(!replay.texts.contains(&"90".to_owned()));
    replay.click_tile(7, 3);
    assert!(replay.shows("Gun, level 1") && replay.shows("Sells for") && !replay.texts.contains(&"X".to_owned()));
}
