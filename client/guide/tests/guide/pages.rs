//! The bestiary and the tower guide.

use std::sync::Arc;

use egui::Key::{
    ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, Num2, Num3, Num4, Num5, Num6, PageDown, Tab,
};
use ninefold_content::{EnemyId, Files, Id, Level, Library, TierId};
use ninefold_guide::Guide;
use ninefold_ui::{Skin, Sprites};
use serde_json::{Value, json};

use crate::driver::{Driver, compile};
use crate::{game_files, library};

struct State {
    guide: Guide,
    level: Arc<Level>,
    is_open: bool,
}

fn open(levels: Vec<Arc<Level>>) -> Driver<State> {
    let state = State { level: Arc::clone(&levels[0]), guide: Guide::new(levels), is_open: true };
    Driver::new(state, |ctx, state| {
        state.is_open &= state.guide.ui(ctx, Skin { sprites: &Sprites::default(), catalog: state.level.catalog() });
    })
}

fn waves(enemies: &[&str]) -> Value {
    enemies.iter().map(|enemy| json!({ "groups": [{ "enemy": enemy }] })).collect()
}

fn plain() -> Driver<State> {
    open(vec![compile(library(), &json!({ "waves": waves(&["normie"]) }))])
}

impl Driver<State> {
    fn enemy(&mut self, id: &str) -> &mut Self {
        let state = self.0.state_mut();
        state.guide.show_enemy(state.level.catalog().enemies.find(id).unwrap());
        self.settle();
        self
    }

    fn tower(&mut self, id: &str) -> &mut Self {
        let state = self.0.state_mut();
        state.guide.show_tower(state.level.catalog().towers.find(id).unwrap(), TierId::FIRST);
        self.settle();
        self
    }

    fn assert_every_page_fits(&mut self, may_cut_short: bool) {
        let level = Arc::clone(&self.0.state().level);
        let (enemies, towers) = (&level.catalog().enemies, &level.catalog().towers);
        let read_through = |driver: &mut Self| {
            for _ in 0..3 {
                driver.assert_fits(may_cut_short);
                driver.press(&[PageDown, PageDown]);
            }
        };
        enemies.ids().for_each(|id| read_through(self.enemy(enemies.name(id))));
        towers.ids().for_each(|id| read_through(self.tower(towers.name(id))));
        for hero in level.catalog().heroes.ids() {
            self.0.state_mut().guide.show_hero(hero);
            self.settle();
            read_through(self);
        }
        for tab in [Num3, Num4, Num6] {
            self.press(&[tab]);
            read_through(self);
        }
    }
}

#[test]
fn an_enemys_page_tells_its_resistances_abilities_drops_and_answers() {
    let mut driver = plain();
    driver.enemy("frost_elemental").assert_shows(&["110", "×1.5", "Flame: Fire deals ×1.5", "Frost: Immune to frost"]);
    driver.enemy("tesla_monster").assert_shows(&["Whip (50%)", "Throws from 3 to 9 tiles", "2 × 0–39 electric"]);
    driver.enemy("tank").assert_shows(&["Gun: Armour stops 80% of each hit", "Beam: The beam grows"]);
    driver.enemy("wight").assert_shows(&["Shambler: Its earlier form", "Revenant: Its next form"]);
    driver.enemy("flyer").assert_shows(&["Cannot reach flyers"]);
    assert!(!driver.shows("Cannon: Reaches"));
}

#[test]
fn a_towers_ratings_follow_the_tier_that_is_chosen() {
    let mut driver = plain();
    driver.tower("gun").assert_shows(&["Level 3", "Gatling", "180", "Armour stops 80% of each hit", "Tank"]);
    driver.click("Show Sniper");
    driver.assert_shows(&["One heavy shot from afar", "hardly feels armour"]);
    assert!(!driver.shows("Armour stops"));
}

#[test]
fn a_heros_page_tells_its_attack_its_ability_its_levels_and_whom_it_suits() {
    let mut driver = plain();
    driver.press(&[Num5]);
    driver.assert_shows(&["Quake", "hand to hand", "Pushes back by", "Level 2", "Cannot reach flyers"]);
    driver.click("Stormcaller");
    driver.assert_shows(&["Thunderstep", "Leaps up to", "Jumps on to", "Hits a whole crowd"]);
}

#[test]
fn a_tower_without_an_attack_is_rated_against_no_enemy() {
    let mut driver = plain();
    for (id, words) in [("beacon", "Other structures within"), ("market", "gold for each wave")] {
        driver.tower(id).assert_shows(&[words, "It does not attack"]);
        assert!(!driver.shows("AGAINST"));
    }
    driver.enemy("flyer");
    assert!(driver.shows("Barracks") && !driver.shows("Beacon") && !driver.shows("Market"));
    driver.tower("barracks").assert_shows(&["Rally range", "Stops a runner dead"]);
    assert!(!driver.shows("out of reach of blows"));
}

#[test]
fn a_stage_links_to_its_form_and_the_form_back() {
    let mut driver = plain();
    driver.enemy("colossus").assert_shows(&["Shard: What it calls for help", "Immune to fire"]);
    driver.press(&[PageDown, PageDown]);
    driver.click("Molten colossus: Below");
    driver.press(&[PageDown, PageDown]);
    driver.click("Colossus: Becomes it when hurt");
    driver.assert_shows(&["Cracked colossus: Below"]);
}

#[test]
fn the_grades_that_waves_give_show_where_an_enemy_appears() {
    let level = json!({ "waves": waves(&["tank.frost:200.fire", "tank.frost:300.poison:50"]) });
    let words = ["immune to fire here", "take 200% or 300% from frost here", "take 50% from poison here"];
    open(vec![compile(library(), &level)]).enemy("tank").assert_shows(&words);
}

#[test]
fn waves_are_gathered_from_every_level_by_the_written_id() {
    let own = |id| json!({ "enemies": [{ "id": id, "health": 5, "speed": 1 }] });
    let first = json!({ "name": "First", "content": own("imp"), "waves": waves(&["imp", "imp", "tank", "imp"]) });
    let other = json!({
        "name": "Other", "content": own("ogre"), "endless": true, "waves": waves(&["ogre", "ogre"]),
        "recurring": [{ "enemy": "tank", "from": 2, "to": 2 }]
    });
    let mut driver = open([&first, &other, &first].map(|level| compile(library(), level)).into());
    driver.enemy("imp");
    assert_eq!(driver.painted().filter(|it| it.0 == "waves 1–2, 4").count(), 1);
    assert!(!driver.shows("Other"));
    driver.enemy("tank").assert_shows(&["wave 3", "Other", "wave 2; may come from wave 4"]);
}

#[test]
fn the_keyboard_alone_reaches_entries_tabs_and_links_and_closes() {
    let mut driver = plain();
    driver.press(&[ArrowRight, ArrowDown]);
    driver.assert_shows(&["Mends those around it."]);
    driver.press(&[ArrowUp, ArrowUp, ArrowRight, ArrowDown, ArrowRight]);
    driver.assert_shows(&["Lobs a shell"]);
    driver.press(&[ArrowUp, ArrowRight]);
    driver.assert_shows(&["Shatter", "Up to 5 doses add up."]);
    driver.press(&[ArrowLeft, ArrowLeft, ArrowLeft]);
    driver.assert_shows(&["Rifling", "+40% damage"]);
    driver.press(&[ArrowLeft]);
    driver.assert_shows(&["High ground", "+25%", "60% speed", "40 gold", "Flyers ignore the maze"]);
    driver.press(&[ArrowLeft]);
    driver.assert_shows(&["Quake"]);
    driver.press(&[ArrowLeft]);
    driver.assert_shows(&["Comes with 3–6 minions.", "Vampiric"]);
    driver.enemy("frost_elemental").press(&[Tab, Enter]);
    driver.assert_shows(&["A short cone of fire."]);
    assert!(driver.0.state().is_open);
    driver.press(&[Escape]);
    assert!(!driver.0.state().is_open);
}

#[test]
fn the_mouse_alone_follows_links_both_ways_and_closes() {
    let mut driver = plain();
    driver.click("Frost elemental");
    driver.click("Flame: ");
    driver.assert_shows(&["A short cone of fire."]);
    driver.click("Frost elemental: ");
    driver.assert_shows(&["Frost does nothing to it."]);
    driver.click("Ranks");
    driver.assert_shows(&["Champion"]);
    driver.click("Close");
    assert!(!driver.0.state().is_open);
}

#[test]
fn an_id_that_the_catalog_lacks_leaves_the_page_as_it_is() {
    let mut driver = plain();
    driver.0.state_mut().guide.show_enemy(EnemyId::from_index(999));
    driver.settle();
    driver.assert_shows(&["Plain in every way."]);
}

#[test]
fn a_mods_enemy_tower_and_damage_type_appear_by_themselves() {
    let mut files = Files::default();
    let golem = json!({ "id": "golem", "health": 777, "speed": 1, "resist": { "acid": 3 } });
    let level = json!({ "cost": 61, "damage": 9, "range": 3, "cooldown": 1 });
    let sprayer = json!({ "id": "sprayer", "attack": "shot", "type": "acid", "levels": [level] });
    for (path, table) in [
        ("damage_types.json", json!({ "damage_types": [{ "id": "acid", "color": [120, 255, 60] }] })),
        ("data/enemies.json", json!({ "enemies": [golem] })),
        ("data/towers.json", json!({ "towers": [sprayer] })),
    ] {
        files.insert(path, table.to_string().into_bytes());
    }
    let library = Library::load(vec![game_files(), files]).unwrap();
    let mut driver = open(vec![compile(&library, &json!({ "name": "Quarry", "waves": waves(&["normie", "golem"]) }))]);
    // It is the last, in rows of four.
    let place = library.catalog().enemies.len() - 1;
    driver.press(&[vec![ArrowDown; place / 4], vec![ArrowRight; place % 4]].concat());
    driver.assert_shows(&["777", "Quarry", "wave 2", "Sprayer: Acid deals ×3"]);
    driver.press(&[Num2]);
    driver.click("Sprayer");
    driver.assert_shows(&["61", "Golem: Acid deals ×3"]);
    driver.press(&[Num3]);
    driver.assert_shows(&["Acid", "Sprayer"]);
}

#[test]
fn every_shipped_page_fits_the_smallest_window_whole() {
    let library = library();
    let level = |id: &String| library.compile(&library.level(id).unwrap().unwrap()).level.unwrap().into();
    open(library.level_ids().iter().map(level).collect()).assert_every_page_fits(false);
}

#[test]
fn the_most_types_and_tiers_and_very_long_names_stay_within_the_page() {
    let name = "W".repeat(300);
    let types: Vec<_> = (9..64).map(|i| json!({ "id": format!("t{i}"), "name": name, "color": [0, 0, 0] })).collect();
    let resist: serde_json::Map<_, _> = (9..64).map(|i| (format!("t{i}"), json!(i % 3))).collect();
    let branches: Vec<_> = (0..8).map(|i| json!({ "id": format!("b{i}"), "name": name, "cost": 0 })).collect();
    let content = json!({
        "damage_types": types,
        "statuses": [{ "id": "rot", "name": name, "type": "t63", "duration": 1 }],
        "enemies": [{ "id": "normie", "name": name, "description": name, "health": 1e9, "speed": 1, "resist": resist }],
        "towers": [{
            "id": "gun", "name": name, "attack": "shot", "type": "t62", "damage": 0, "range": 1, "cooldown": 1,
            "status": { "id": "rot" }, "levels": vec![json!({ "cost": 1_000_000_000 }); 8], "branches": branches
        }]
    });
    let level = json!({ "name": name, "content": content, "waves": waves(&["normie.t10.t11"]) });
    open(vec![compile(library(), &level)]).assert_every_page_fits(true);
}
