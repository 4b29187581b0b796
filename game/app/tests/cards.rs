//! What the cards, the tags and the guide say in a game, against what happens in it.

use ninefold_content::{Difficulty, Factor, Gold, Level, WaveNumber};
use ninefold_sim::Command;
use ninefold_ui::{icon, short};

use super::*;
use crate::assets::testing::{level, library};

/// The first portrait on the first wave's card.
const FIRST_GROUP: Pos2 = Pos2::new(185.0, 680.0);

/// Its third wave is immune to fire, and part of its fourth to frost.
fn embers_and_hail() -> Arc<Level> {
    let json = r#"{ "towers": ["gun", "cannon", "tesla", "flame", "frost"], "waves": [
        { "groups": [{ "enemy": "normie" }] },
        { "groups": [{ "enemy": "normie" }] },
        { "name": "Embers", "groups": [{ "enemy": "speedy.fire", "count": 14, "interval": 0.6 }] },
        { "name": "Hailstones", "groups": [{ "enemy": "swarm", "count": 40 }, { "enemy": "frost_elemental", "count": 3, "health": 3 }] },
        { "name": "Shield wall", "groups": [{ "enemy": "shield_bearer", "count": 5 }] }
    ] }"#;
    level(json).0.on(Difficulty::Normal).into()
}

/// So many ticks into a wave.
fn fight(level: Arc<Level>, wave: usize, ticks: usize) -> World {
    let mut world = World::before_wave(level, WaveNumber::from_index(wave - 1), Gold::whole(500));
    world.apply(Command::CallWave, &mut ()).unwrap();
    (0..ticks).for_each(|_| world.tick(&mut ()));
    world
}

impl Window {
    fn paused_in(world: World) -> Self {
        Self::new(library(), Some(GameStart::Resume(world.into(), None)))
    }

    pub(super) fn point_at(&mut self, pos: Pos2) {
        self.frame(0.0, vec![Event::PointerMoved(pos)]);
        self.settle();
    }

    fn click_the_enemy(&mut self, index: usize) {
        let at = self.world().enemies().nth(index).unwrap().position(Factor::ZERO, Default::default());
        let pos = self.app.scene().unwrap().view.to_screen(ninefold_render::point(at));
        let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
        self.point_at(pos);
        self.frame(0.0, [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers }).into());
        self.settle();
    }

    /// The texts of the frame from the first that is these words on.
    #[track_caller]
    fn texts_from(&self, words: &str) -> &[String] {
        let place = self.texts.iter().position(|text| text == words);
        &self.texts[place.unwrap_or_else(|| panic!("no `{words}` in {:?}", self.texts))..]
    }

    /// The towers under the guide's "Answered by", and whatever follows them.
    fn advice(&self) -> Vec<&str> {
        let rows =
            self.texts_from("ANSWERED BY").iter().take_while(|text| *text != "POOR CHOICES" && *text != "Arrows");
        let towers = &self.world().level().catalog().towers;
        rows.map(String::as_str).filter(|text| towers.iter().any(|(_, tower)| tower.name == *text)).collect()
    }
}

#[test]
fn the_guide_shows_the_very_enemy_that_was_clicked_and_advises_only_this_levels_towers() {
    let group = r#"{ "enemy": "normie.fire", "health": 4, "rank": "elite", "affixes": ["armored"] }"#;
    let (level, _) = level(&format!(r#"{{ "towers": ["flame", "dart"], "waves": [{{ "groups": [{group}] }}] }}"#));
    let mut window = Window::paused_in(fight(level.on(Difficulty::Hard).into(), 1, 90));
    window.click_the_enemy(0);
    window.press(&[Key::H]);

    let page = window.texts_from("IN WAVE 1 · ELITE · WALKER");
    let before = |label: &str| &page[page.iter().position(|text| text == label).unwrap() - 1];
    assert_eq!(page[1], "Armored normie");
    // 30 × 4, × 1.3 for the affix and × 1.3 for the difficulty.
    assert_eq!([before("Health"), before("Armour"), before("Immune")], ["203", "3", "Fire"]);
    assert_eq!(window.advice(), ["Dart"]);
    window.expect("Immune to fire: every hit misses");

    window.press(&[Key::ArrowRight, Key::ArrowLeft]);
    window.expect("These are the plain kind's numbers");
    assert_eq!(window.advice().len(), 2);
}

#[test]
fn from_a_waves_card_the_guide_shows_that_waves_enemy_whatever_is_in_hand() {
    let mut window = Window::paused_in(fight(embers_and_hail(), 3, 90));
    window.press(&[Key::Num1]);
    let second_cards_title = window.place_of("Hailstones");
    for (at, caption, name) in
        [(FIRST_GROUP, "IN WAVE 3 · WALKER", "Speedy"), (second_cards_title, "IN WAVE 4 · WALKER", "Frost elemental")]
    {
        window.point_at(at);
        window.press(&[Key::H]);
        assert_eq!(window.texts_from(caption)[1], name);
        assert!(
            !window.advice().is_empty() && !window.advice().iter().any(|it| ["Dart", "Beam", "Siren"].contains(it))
        );
        window.press(&[Key::Escape]);
    }
}

#[test]
fn in_a_fight_the_tags_follow_those_on_the_road_and_their_waves_card_stays() {
    let mut window = Window::paused_in(fight(embers_and_hail(), 3, 90));
    // A tag is drawn just before its tower's key.
    let tagged = window.texts.windows(2).filter(|texts| texts[0] == "MISS").map(|texts| texts[1].as_str());
    assert_eq!(tagged.collect::<Vec<_>>(), ["4"]);
    ["Now: wave 3  Embers", "Wave 4  Hailstones", "Wave 5  Shield wall"].into_iter().for_each(|it| window.expect(it));
    window.press(&[Key::Num4]);
    window.expect("All in this fight are immune to fire");

    let level = Arc::clone(window.world().level());
    let mut window = Window::paused_in(World::before_wave(level, WaveNumber::from_index(3), Gold::ZERO));
    window.press(&[Key::Num5]);
    window.expect("Part of wave 4 is immune to frost");
}

#[test]
fn strikes_card_says_what_it_then_deals_to_each_kind() {
    let groups = r#"{ "enemy": "tesla_monster", "count": 6, "interval": 2.2, "health": 4.9 }, { "enemy": "swarm", "count": 30, "start": 3, "interval": 0.25, "health": 4.9 }"#;
    let (level, _) = level(&format!(r#"{{ "waves": [{{ "groups": [{groups}] }}] }}"#));
    let world = fight(level.on(Difficulty::Hard).into(), 1, 150);
    let mut window = Window::paused_in(world.clone());
    window.press(&[Key::W]);
    let rows = &window.texts_from("DAMAGE IN THIS FIGHT")[1..5];
    assert_eq!(rows, ["Swarm", "35", "Tesla monster", "94.6"]);

    let catalog = world.level().catalog();
    for row in rows.chunks(2) {
        let enemy = world.enemies().find(|it| catalog.enemies[it.breed().kind].name == row[0]).unwrap();
        let (mut after, at) = (world.clone(), enemy.position(Factor::ZERO, Default::default()));
        after.apply(Command::Use { power: catalog.powers.find("strike").unwrap(), at }, &mut ()).unwrap();
        assert_eq!(short((enemy.health() - after.enemy(enemy.serial()).unwrap().health()).to_f64()), row[1]);
    }
}

#[test]
fn a_shield_bearers_card_says_the_shield_that_it_gives_in_this_wave() {
    let groups = r#"{ "enemy": "shield_bearer", "health": 5 }, { "enemy": "normie", "speed": 0.8, "start": 1.5 }"#;
    let (level, _) = level(&format!(r#"{{ "waves": [{{ "groups": [{groups}] }}] }}"#));
    let mut window = Window::paused_in(fight(level.on(Difficulty::Hard).into(), 1, 200));
    window.click_the_enemy(0);
    assert_eq!(window.world().enemies().nth(1).unwrap().shield().to_f64(), 78.0);
    window.expect("a shield of 78 every 4 s");
}

#[test]
fn a_wave_keeps_its_card_until_its_last_enemy_is_gone_however_many_are_called_after_it() {
    let slow = r#"{ "name": "Snail", "groups": [{ "enemy": "normie", "speed": 0.5 }] }"#;
    let others = [r#"{ "groups": [{ "enemy": "speedy", "speed": 0.7 }] }"#; 3].join(",");
    let last = r#"{ "groups": [{ "enemy": "normie", "speed": 0.01 }] }"#;
    let mut window = Window::on_a_lane(&format!(r#""lives": 99, "waves": [{slow}, {others}, {last}]"#));
    for _ in 0..5 {
        window.press(&[Key::N]);
        window.run(1);
    }
    let mut seen = Vec::new();
    for _ in 0..60 {
        let mut alive: Vec<_> = window.world().enemies().map(|it| format!("Now: wave {}", it.breed().wave())).collect();
        alive.sort();
        let cards = window.texts.iter().filter(|text| text.starts_with("Now: wave")).map(|text| &text[..11]);
        assert_eq!(cards.collect::<Vec<_>>(), alive);
        seen.push(alive.len());
        window.run(1);
    }
    seen.dedup();
    assert_eq!(seen, [5, 4, 3, 2, 1]);
}

#[test]
fn every_card_has_each_groups_health_against_the_last_waves() {
    let wave = |health| format!(r#"{{ "groups": [{{ "enemy": "normie", "health": {health} }}] }}"#);
    let mut window = Window::on_a_lane(&format!(r#""waves": [{}]"#, [1.7, 11.4, 11.4, 5.7, 500.0].map(wave).join(",")));
    let lines = |window: &Window| {
        let lines = window.texts.iter().filter_map(|text| text.split_once(icon::HEART));
        let plain = |sign: &str| sign.replace(icon::CARET_UP, "up ").replace(icon::CARET_DOWN, "down ");
        lines.map(|(health, sign)| format!("{health}{}", plain(sign))).collect::<Vec<_>>()
    };
    assert_eq!(lines(&window), ["51", "342 up 6.7×", "342 ="]);
    window.point_at(window.place_of("6.7×"));
    (0..30).for_each(|_| window.frame(0.0, Vec::new()));
    ["6.7× the health of its kind in wave 1 (51)", "Tough: 5× its kind"].into_iter().for_each(|it| window.expect(it));
    window.press(&[Key::V]);
    assert_eq!(lines(&window)[3..], ["51", "342 up 6.7×", "342 =", "171 down 0.5×", "15,000 up 88×"]);
}
