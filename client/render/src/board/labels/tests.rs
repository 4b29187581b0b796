//! Real fights, frame by frame, judged by the corners that are really in the mesh.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Color32, Mesh, Pos2, Rect, pos2};
use ninefold_content::{Document, Plan};
use ninefold_sim::{Playthrough, World};
use ninefold_ui::{EnemyArt, Skin, Sprites, Uv};

use super::Key;
use crate::art::BoardSprites;
use crate::board::titles::Title;
use crate::board::{Batch, BoardOptions, Density, Effects, Scene, paint};
use crate::testing::library;

/// Points of the atlas, by which the mesh tells what a quad shows.
const LETTER: Pos2 = pos2(0.1, 0.1);
const TIMES: Pos2 = pos2(0.2, 0.2);
const BODY: Pos2 = pos2(0.3, 0.3);
const BOSS: Pos2 = pos2(0.4, 0.4);
const COIN: Pos2 = pos2(0.5, 0.5);
const FLAME: Pos2 = pos2(0.6, 0.6);
const BUCKLER: Pos2 = pos2(0.8, 0.8);
const HELMETS: [Pos2; 5] = [pos2(0.7, 0.1), pos2(0.7, 0.2), pos2(0.7, 0.3), pos2(0.7, 0.4), pos2(0.7, 0.5)];
const WINDOW: Rect = Rect { min: Pos2::ZERO, max: pos2(1280.0, 720.0) };

struct Fight {
    play: Playthrough,
    effects: Effects,
    batch: Batch,
    sprites: Sprites,
    art: BoardSprites,
    titles: Vec<Title>,
    options: BoardOptions,
    window: Rect,
    frames: u64,
}

impl Fight {
    /// The chimera has a picture of its own.
    fn new(groups: &str) -> Self {
        let text = format!(
            r#"{{ "lives": 100000, "hero": "huntress", "hero_at": [6, 3], "waves": [{{ "groups": [{groups}] }}],
                  "prebuilt": [{{ "build": "gun", "at": [2, 1], "level": 3 }}, {{ "build": "flame", "at": [3, 1], "level": 3 }},
                               {{ "build": "tesla", "at": [4, 1], "level": 3 }}, {{ "build": "barracks", "at": [5, 1] }},
                               {{ "build": "cannon", "at": [4, 3], "level": 3 }}, {{ "build": "gun", "at": [3, 3] }}] }}"#
        );
        let checked = library().compile(&Document::parse("level.json", text.as_bytes()).unwrap());
        let level = Arc::new(checked.level.unwrap_or_else(|| panic!("{}", checked.report)));
        let (picture, kinds) = (|at| Uv(Rect::from_pos(at)), &level.catalog().enemies);
        let look = |at| EnemyArt { body: picture(at), grey: picture(at), ..EnemyArt::default() };
        let enemies = kinds.ids().map(|id| look(if kinds.name(id) == "chimera" { BOSS } else { BODY })).collect();
        let sprites = Sprites { enemies, coin: picture(COIN), toughness: HELMETS.map(picture), ..Sprites::default() };
        let letter = |letter| (letter, (picture(if letter == '×' { TIMES } else { LETTER }), 0.5));
        let art = BoardSprites {
            letters: "0123456789.+-×kMIS".chars().map(letter).collect(),
            flame: picture(FLAME),
            bucklers: [picture(BUCKLER); 5],
            ..Default::default()
        };
        let (effects, batch, titles, options, frames) = Default::default();
        Self {
            play: Playthrough::new(World::new(level, 1), Plan::default()),
            effects,
            batch,
            sprites,
            art,
            titles,
            options,
            window: WINDOW,
            frames,
        }
    }

    /// There are two to a tick.
    fn frame(&mut self) -> &Mesh {
        if self.frames.is_multiple_of(2) {
            self.play.tick(&mut self.effects);
        }
        self.effects.age(1.0 / 60.0, 1.0 / 60.0);
        let (world, tick_share) = (self.play.world(), (self.frames % 2) as f32 / 2.0);
        let scene = Scene {
            effects: Some(&self.effects),
            tick_share,
            options: self.options,
            ..Scene::plain(world, self.window)
        };
        let skin = Skin { sprites: &self.sprites, catalog: world.level().catalog() };
        self.titles = paint(&scene, &Density::default(), &mut self.batch.begin(scene.view, skin, &self.art, 1.0));
        self.frames += 1;
        self.batch.mesh()
    }

    /// The box around each label's corners.
    fn labels(&self) -> Vec<(Key, Rect)> {
        let corners = |range: &std::ops::Range<usize>| {
            self.batch.mesh().vertices[range.clone()].iter().map(|it| it.pos).collect::<Vec<_>>()
        };
        self.batch.layout.drawn.iter().map(|(key, range)| (*key, Rect::from_points(&corners(range)))).collect()
    }

    fn count(&self, picture: Pos2) -> usize {
        self.batch.mesh().vertices.iter().filter(|vertex| vertex.uv == picture).count()
    }

    /// Whether a colour lies over the whole window.
    fn is_veiled(&self) -> bool {
        let is_at = |corner: Pos2| {
            self.batch
                .mesh()
                .vertices
                .iter()
                .any(|it| it.pos.distance(corner) < 0.1 && it.color != Color32::TRANSPARENT)
        };
        is_at(WINDOW.min) && is_at(WINDOW.max)
    }
}

const HARD_FIGHT: &str = r#"
    { "enemy": "chimera", "health": 40, "speed": 0.6, "start": 1 },
    { "enemy": "normie.ballistic.fire.frost:200", "count": 60, "interval": 0.3, "health": 14 },
    { "enemy": "wolf.electric", "count": 30, "interval": 0.6, "health": 6 },
    { "enemy": "swarm", "count": 80, "interval": 0.2, "health": 3 },
    { "enemy": "tank", "count": 3, "interval": 4, "health": 8, "rank": "leader", "name": "Grimtooth", "affixes": ["storm_enchanted"] }"#;

#[test]
fn in_a_boss_fight_in_a_crowd_no_two_labels_overlap_and_none_covers_the_boss_or_its_bar() {
    let mut fight = Fight::new(HARD_FIGHT);
    let (mut most, mut counted, mut named, mut with_boss, mut flames) = (0, 0, 0, 0, 0);
    for frame in 0..1_500 {
        fight.frame();
        let (mut labels, mesh) = (fight.labels(), fight.batch.mesh());
        let is_in_a_label = |index| fight.batch.layout.drawn.iter().any(|(_, range)| range.contains(&index));
        let mut letters = mesh.vertices.iter().enumerate().filter(|(_, it)| [LETTER, TIMES].contains(&it.uv));
        assert!(letters.all(|(index, _)| is_in_a_label(index)), "frame {frame}");

        // The name of a boss that comes in lies on its own band.
        let is_on_band = |title: &&Title| {
            labels.iter().any(|(key, band)| matches!(key, Key::Herald(_)) && band.contains_rect(title.rect))
        };
        let names: Vec<_> = fight
            .titles
            .iter()
            .filter(|title| !is_on_band(title))
            .map(|title| (Key::Name(Default::default()), title.rect))
            .collect();
        named += names.len();
        labels.extend(names);
        for (index, (key, rect)) in labels.iter().enumerate() {
            let under = labels[..index].iter().find(|(_, other)| other.intersects(*rect));
            assert!(under.is_none(), "frame {frame}: {key:?} at {rect:?} is on {under:?}");
        }

        let Some(boss) = fight.play.world().bosses().next() else { continue };
        assert!(labels.iter().any(|(key, _)| *key == Key::Boss(boss.serial())), "frame {frame}");
        let first = mesh.vertices.iter().position(|vertex| vertex.uv == BOSS).unwrap();
        let body = Rect::from_points(&mesh.vertices[first..first + 4].iter().map(|it| it.pos).collect::<Vec<_>>());
        let mut floaters = labels.iter().filter(|(key, _)| matches!(key, Key::Number(_) | Key::Alarm(_)));
        assert!(floaters.all(|(_, rect)| !rect.intersects(body.scale_from_center(0.6))), "frame {frame}");
        assert!(mesh.vertices[first..].iter().all(|vertex| ![FLAME, BODY].contains(&vertex.uv)), "frame {frame}");
        (most, with_boss) = (most.max(labels.len()), with_boss + 1);
        (counted, flames) = (counted + usize::from(fight.count(TIMES) > 0), flames + fight.count(FLAME));
    }
    assert!(with_boss > 1_000 && most >= 30 && counted > 300, "{with_boss}, {most}, {counted}");
    assert!(named > 300 && flames > 0, "{named}, {flames}");
}

#[test]
fn a_label_that_gives_way_stays_away_for_half_a_second() {
    let (mut fight, mut last_seen, mut returns) = (Fight::new(HARD_FIGHT), BTreeMap::new(), 0);
    for frame in 0..1_200 {
        fight.frame();
        for (key, _) in
            fight.labels().into_iter().filter(|(key, _)| matches!(key, Key::Badges(_) | Key::Alarm(_) | Key::Number(_)))
        {
            let away = last_seen.insert(key, frame).map_or(0, |last| frame - last - 1);
            assert!(away == 0 || away >= 30, "frame {frame}: {key:?} was away for {away}");
            returns += usize::from(away > 0);
        }
    }
    assert!(returns > 0);
}

#[test]
fn a_tough_enemy_is_larger_and_shows_its_shield_and_its_helmet() {
    let look = |health: f32| {
        let mut fight = Fight::new(&format!(r#"{{ "enemy": "normie", "health": {health} }}"#));
        let body: Vec<_> = fight.frame().vertices.iter().filter(|it| it.uv == BODY).map(|it| it.pos).collect();
        (
            Rect::from_points(&body[..4]).height(),
            fight.count(BUCKLER) / 4,
            HELMETS.iter().position(|&it| fight.count(it) > 0),
        )
    };
    let (frail, tough) = (look(1.7), look(11.43));
    assert!(tough.0 > frail.0 * 1.08 && [frail.1, tough.1] == [0, 1], "{frail:?}, {tough:?}");
    assert_eq!([frail.2, tough.2, look(80.0).2], [None, Some(1), Some(4)]);
}

#[test]
fn a_boss_comes_in_with_its_name_and_dies_in_a_shower_of_coins_and_the_switches_calm_both() {
    for is_on in [true, false] {
        let mut fight = Fight::new(r#"{ "enemy": "chimera", "health": 0.6, "speed": 0.5, "name": "Old Three-Heads" }"#);
        fight.options = BoardOptions { flashes: is_on, numbers: is_on, ..BoardOptions::default() };
        (0..40).for_each(|_| _ = fight.frame());
        assert_eq!(fight.titles.iter().map(|title| &*title.name).collect::<Vec<_>>(), ["Old Three-Heads"]);
        assert!(fight.titles[0].rect.height() > 40.0 && fight.effects.shake().length() > 0.0);
        assert_eq!(fight.is_veiled(), is_on);

        while fight.play.world().bosses().next().is_some() {
            fight.frame();
        }
        assert_eq!(fight.play.world().stats().killed, 1);
        (0..30).for_each(|_| _ = fight.frame());
        let staggering = fight.count(BOSS);
        (0..55).for_each(|_| _ = fight.frame());
        assert!(staggering > 0 && fight.count(BOSS) > 10 * staggering && fight.count(COIN) >= 4 * 20);
        (0..120).for_each(|_| _ = fight.frame());
        assert_eq!((fight.count(BOSS), fight.is_veiled(), fight.effects.shake().length()), (0, false, 0.0));
    }
}

#[test]
fn no_letter_is_smaller_on_a_phone_than_the_least_text_of_its_panels() {
    let mut fight = Fight::new(r#"{ "enemy": "normie.fire", "count": 40, "interval": 0.2, "health": 3 }"#);
    let map = &fight.play.world().level().map;
    fight.window = Rect::from_min_size(Pos2::ZERO, egui::vec2(map.width as f32, map.height as f32) * 24.0);
    let (mut least, mut seen) = (f32::INFINITY, BTreeMap::new());
    for _ in 0..900 {
        let letters: Vec<_> = fight.frame().vertices.iter().filter(|it| [LETTER, TIMES].contains(&it.uv)).collect();
        for corners in letters.chunks(4) {
            least = least.min(Rect::from_points(&corners.iter().map(|it| it.pos).collect::<Vec<_>>()).height());
            *seen.entry(corners[0].uv == TIMES).or_insert(0) += 1;
        }
    }
    // A quad is 0.84 of a letter's square, whose line is 1.1 of it. The font's line is 1.36 of its size.
    assert!(least / 0.84 * 1.1 / 1.36 >= ninefold_ui::LEAST_TEXT, "{least}");
    assert_eq!(seen.len(), 2, "the fight has had both numbers and counted misses");
}
