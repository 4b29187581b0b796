//! From events to cues.

use std::sync::Arc;

use ninefold_content::{Distance, Gold, Library, PowerId, Tile, TowerId, WaveNumber};
use ninefold_sim::{Command, Event, Position, Role, World};

use super::*;

const AT: Position = Position { x: Distance::ZERO, y: Distance::ZERO };

fn noted(event: Event) -> Cues {
    let mut cues = Cues::default();
    cues.note(&event);
    cues
}

fn burst(place: usize) -> Event {
    Event::Burst { at: AT, radius: Distance::TILE, damage_type: DamageTypeId::from_index(place) }
}

#[test]
fn an_event_cues_its_own_sound_and_no_other() {
    let used = |damage_type| Event::Used { power: PowerId::default(), at: AT, radius: Distance::TILE, damage_type };
    for (event, expected) in [
        (Event::Leaked { at: AT, lives: 1 }, Sound::Leak),
        (Event::Veteran { at: Tile::new(0, 0), level: 1 }, Sound::Veteran),
        (Event::WaveCleared { wave: WaveNumber::FIRST, bonus: Gold::ZERO }, Sound::WaveCleared),
        (Event::Levelled { at: AT, level: 1 }, Sound::HeroLevel),
        (Event::Fell { at: AT, role: Role::Soldier(Default::default()) }, Sound::SoldierFall),
        (Event::BoonTaken { boon: Default::default() }, Sound::Boon),
        (Event::Staged { enemy: Default::default(), at: AT }, Sound::Stage),
        (Event::Earned { at: AT, gold: Gold::whole(1) }, Sound::Income),
        (Event::RuneTaken { at: Tile::new(0, 0) }, Sound::RuneTaken),
        (Event::Laid { at: AT, is_mine: true }, Sound::Mine),
        (Event::Laid { at: AT, is_mine: false }, Sound::Pool),
        (Event::ObstacleCleared { at: Tile::new(0, 0) }, Sound::Clearing),
        (used(None), Sound::Ward),
        (used(Some(DamageTypeId::default())), Sound::Blast),
    ] {
        assert_eq!(noted(event), sound(expected));
    }
    assert_eq!(noted(burst(63)), hits([63]));
}

#[test]
fn an_ability_sounds_by_whether_it_is_aimed_and_whether_it_leaps() {
    let library = Library::load(vec![shipped()]).unwrap();
    for (id, expected) in [("warden", Sound::Slam), ("huntress", Sound::Throw), ("stormcaller", Sound::Leap)] {
        let hero = library.catalog().heroes.find(id).unwrap();
        let mut cues = noted(Event::AbilityUsed { hero, from: AT, at: AT });
        cues.classify(library.catalog());
        assert_eq!(cues.sounds, sound(expected).sounds, "{id}");
    }
}

#[test]
fn a_damage_type_that_no_catalog_can_hold_is_silent() {
    assert_eq!(noted(burst(64)), Cues::default());
}

#[test]
fn a_flood_of_events_allocates_nothing_and_is_not_lost_to_overflow() {
    let mut cues = Cues::default();
    let counted = allocation_counter::measure(|| (0..65_536).for_each(|_| cues.note(&burst(2))));
    cues.merge(&cues.clone());
    assert_eq!((counted.count_total, cues.hits[2]), (0, u8::MAX));
}

#[test]
fn a_tenth_type_sounds_as_its_catalog_says_physical_or_not() {
    let tenth = |physical: bool| {
        let mut extra = Files::default();
        let entry = serde_json::json!({ "id": "acid", "color": [1, 2, 3], "physical": physical });
        let text = serde_json::json!({ "format": 1, "damage_types": [entry] }).to_string();
        extra.insert("damage_types.json", text.into_bytes());
        let mut cues = hits([9]);
        cues.classify(Library::load(vec![shipped(), extra]).unwrap().catalog());
        assert_eq!(cues.is_physical(9), physical);
        alone(&cues, 0.5)
    };
    assert_ne!(tenth(true), tenth(false));
}

#[test]
fn a_real_game_cues_a_miss_for_an_immune_enemy_and_a_hit_for_another() {
    let library = Library::load(vec![shipped()]).unwrap();
    let level = Arc::new(library.compile(&library.level("nine_veils").unwrap().unwrap()).level.unwrap());
    let (mut world, mut events) = (World::new(Arc::clone(&level), 1), Vec::new());
    // Whatever the purse allows, all over the map, so that the test need not know where the road is.
    for _ in 0..20 {
        for index in 0..260 {
            let at = Tile::new(index * 7 % 20, index * 11 % 13);
            let _ = world.apply(Command::Build { tower: TowerId::from_index(0), at }, &mut events);
        }
        let _ = world.apply(Command::CallWave, &mut events);
        (0..450).for_each(|_| world.tick(&mut events));
    }
    let mut cues = Cues::default();
    events.iter().for_each(|event| cues.note(event));
    for expected in [Sound::Build, Sound::WaveStart, Sound::Miss] {
        assert!(cues.sounds[expected as usize] > 0, "{expected:?}");
    }
    assert!(cues.hits.iter().any(|&count| count > 0));
}
