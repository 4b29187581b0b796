//! The campaign has the shape that it promises. How it plays is in each level's claims, which `ninefold test` proves.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use ninefold_content::{
    Attack, Bot, Claim, Claimant, DamageMask, Difficulty, Ending, Factor, Files, Ground, Group, Id, Level, Library,
    Map, Route, Schedule, Tile, Wave, WaveNumber,
};

static LIBRARY: LazyLock<Library> =
    LazyLock::new(|| Library::load(vec![Files::read(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap()]).unwrap());

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let compile = |id: &String| LIBRARY.compile(&LIBRARY.level(id).unwrap().unwrap()).level.unwrap();
    LIBRARY.campaign().iter().map(compile).collect()
});

/// What hints call the hits of each damage type.
const HITS: [(&str, &str); 9] = [
    ("ballistic", "bullets"),
    ("electric", "teslas"),
    ("fire", "flames"),
    ("impact", "blades"),
    ("explosion", "shells"),
    ("energy", "beams"),
    ("poison", "darts"),
    ("frost", "frost"),
    ("confusion", "sirens"),
];

/// Every wave in the order played, with its level and a label for failures.
fn waves() -> impl Iterator<Item = (&'static Level, &'static Wave, String)> {
    LEVELS.iter().flat_map(|level| {
        level.waves.iter().zip(1..).map(move |(wave, number)| (level, wave, format!("{}, wave {number}", level.name())))
    })
}

fn groups(level: &Level) -> impl Iterator<Item = &Group> {
    level.waves.iter().flat_map(|wave| wave.groups.iter())
}

fn towers(level: &Level) -> BTreeSet<&str> {
    level.towers.iter().map(|&tower| level.catalog().towers.name(tower)).collect()
}

/// The attack of each allowed tower, as it is first built.
fn attacks(level: &Level) -> impl Iterator<Item = Attack> {
    level.towers.iter().filter_map(|&tower| level.catalog().towers[tower].levels[0].attack)
}

/// What a group is immune to, in each of its phases if it has any.
fn immunities(level: &Level, group: &Group) -> Vec<DamageMask> {
    let lasting = group.spec.all_immunities(level.catalog());
    match &level.catalog().enemies[group.spec.base].abilities.phases {
        Some(phases) => phases.immunities.iter().map(|&phase| phase.union(lasting)).collect(),
        None => vec![lasting],
    }
}

fn gates(map: &Map) -> BTreeSet<Tile> {
    map.paths.iter().map(|(_, path)| path.points[0]).collect()
}

/// Each tile that is walked through, between the one before it and the one after.
fn passages(map: &Map) -> BTreeSet<[Tile; 3]> {
    let roads: Vec<Vec<Tile>> = map.paths.iter().map(|(_, path)| path.tiles().collect()).collect();
    roads.iter().flat_map(|road| road.windows(3)).map(|it| [it[0], it[1], it[2]]).collect()
}

fn has_passages(map: &Map, are_wanted: fn(&[Tile; 3], &[Tile; 3]) -> bool) -> bool {
    let passages = passages(map);
    passages.iter().any(|a| passages.iter().any(|b| a[1] == b[1] && are_wanted(a, b)))
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphabetic()).map(str::to_lowercase)
}

#[test]
fn there_are_twelve_levels_of_10_to_30_waves_which_never_get_shorter() {
    let lengths: Vec<_> = LEVELS.iter().map(|level| level.waves.len()).collect();
    assert_eq!(lengths.len(), 12);
    assert!(lengths.is_sorted() && lengths.iter().all(|length| (10..=30).contains(length)), "{lengths:?}");
    assert!(LEVELS.iter().all(|level| !level.endless));
}

#[test]
fn no_two_levels_have_the_same_roads() {
    let roads: BTreeSet<_> = LEVELS.iter().map(|level| passages(&level.map)).collect();
    assert_eq!(roads.len(), LEVELS.len());
}

#[test]
fn four_themes_have_three_levels_each() {
    let themes: Vec<_> = LEVELS.iter().map(|level| level.catalog().themes.name(level.map.theme)).collect();
    assert_eq!(themes, ["meadow", "tundra", "marsh", "desert"].map(|theme| [theme; 3]).concat());
}

#[test]
fn forks_crossings_and_several_entrances_are_each_on_at_least_three_maps() {
    let count = |has: fn(&Map) -> bool| LEVELS.iter().filter(|level| has(&level.map)).count();
    let forks = count(|map| has_passages(map, |a, b| a[0] == b[0] && a[2] != b[2]));
    let crossings = count(|map| has_passages(map, |a, b| a[0].x == a[2].x && b[0].y == b[2].y));
    let entrances = count(|map| gates(map).len() > 1);
    assert!(forks >= 3 && crossings >= 3 && entrances >= 3, "{forks}, {crossings} and {entrances}");
}

#[test]
fn every_path_is_walked() {
    for level in LEVELS.iter() {
        for path in level.map.paths.ids() {
            let takes_it = |group: &Group| match group.route {
                Route::One(one) => one == path,
                Route::All => group.count as usize > path.index(),
            };
            assert!(groups(level).any(takes_it), "{}: {}", level.name(), level.map.paths.name(path));
        }
    }
}

#[test]
fn every_level_states_its_idea_names_its_waves_and_ends_with_a_boss() {
    for level in LEVELS.iter() {
        let is_boss = |group: &Group| group.boss || level.catalog().enemies[group.spec.base].boss;
        assert!(level.description.is_some() && level.waves.iter().all(|it| it.name.is_some()), "{}", level.name());
        assert!(level.waves.last().unwrap().groups.iter().any(is_boss), "{}", level.name());
    }
}

#[test]
fn every_enemy_guardian_rank_and_affix_is_spawned_but_the_colossus_and_its_kin() {
    let (mut enemies, mut ranks, mut affixes) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for level in LEVELS.iter() {
        let catalog = level.catalog();
        for wave in (0..level.waves.len()).map(WaveNumber::from_index) {
            let schedule = Schedule::new(level, wave, level.seed());
            for spawn in schedule.clone() {
                enemies.insert(catalog.enemies.name(schedule.groups()[spawn.group].spec.base));
                ranks.extend(spawn.standing.rank.map(|rank| catalog.ranks.name(rank)));
                affixes.extend(spawn.standing.affixes.iter().map(|&affix| catalog.affixes.name(affix)));
            }
        }
    }
    let all = LIBRARY.catalog();
    let mut unused: Vec<_> = all.enemies.ids().map(|id| all.enemies.name(id)).collect();
    unused.retain(|id| !enemies.contains(id));
    unused.extend(all.ranks.ids().map(|id| all.ranks.name(id)).filter(|id| !ranks.contains(id)));
    unused.extend(all.affixes.ids().map(|id| all.affixes.name(id)).filter(|id| !affixes.contains(id)));
    assert_eq!(unused, ["colossus", "cracked_colossus", "molten_colossus", "shard"]);
}

#[test]
fn towers_unlock_at_most_two_at_a_time_for_good_and_are_introduced_by_name() {
    let mut known = BTreeSet::new();
    for level in LEVELS.iter() {
        let allowed = towers(level);
        assert!(allowed.is_superset(&known) && allowed.len() <= known.len() + 2, "{}: {allowed:?}", level.name());
        let hints = level.waves.iter().filter_map(|wave| wave.hint.as_deref());
        let said: BTreeSet<_> = level.prompts.iter().map(|it| it.text.as_str()).chain(hints).flat_map(words).collect();
        for &tower in allowed.difference(&known) {
            assert!(said.contains(tower) || said.contains(&format!("{tower}s")), "{}: {tower}", level.name());
        }
        known = allowed;
    }
    let usual = LIBRARY
        .catalog()
        .towers
        .iter()
        .filter(|(_, it)| !it.optional && it.placement != ninefold_content::Placement::Wall);
    assert_eq!(known.len(), usual.count());
}

#[test]
fn a_resistance_to_an_allowed_tower_comes_before_the_first_immunity() {
    let first = |is: fn(&Level, &Group) -> bool| {
        waves().position(|(level, wave, _)| wave.groups.iter().any(|group| is(level, group))).unwrap()
    };
    let resistance = first(|level, group| {
        let resist = &level.catalog().enemies[group.spec.base].resist;
        attacks(level).map(|it| resist.factor(it.damage_type)).any(|it| Factor::ZERO < it && it < Factor::ONE)
    });
    let immunity = first(|level, group| immunities(level, group).iter().any(|mask| !mask.is_empty()));
    assert!(resistance < immunity, "{resistance} and {immunity}");
}

#[test]
fn each_waves_hint_says_exactly_which_hits_miss() {
    for (level, wave, label) in waves() {
        let (catalog, hint) = (level.catalog(), wave.hint.as_deref().unwrap_or_default());
        let masks = wave.groups.iter().map(|group| group.spec.all_immunities(catalog));
        let immune = masks.fold(DamageMask::NONE, DamageMask::union);
        let said: BTreeSet<_> = hint.split('.').filter(|sentence| sentence.contains("MISS")).flat_map(words).collect();
        for (id, hits) in HITS {
            let is_immune = immune.contains(catalog.damage_types.find(id).unwrap());
            assert_eq!(said.contains(hits), is_immune, "{label}, {id}: {hint:?}");
        }
        if wave.groups.iter().any(|group| immunities(level, group).len() > 1) {
            assert!(hint.contains("immunities"), "{label} does not announce its phases: {hint:?}");
        }
    }
}

#[test]
fn allowed_towers_of_at_least_two_damage_types_hurt_every_enemy_in_every_phase() {
    for (level, wave, label) in waves() {
        for group in wave.groups.iter() {
            let flies = level.catalog().enemies[group.spec.base].flying;
            for immune in immunities(level, group) {
                let answers = attacks(level).filter(|it| !immune.contains(it.damage_type) && (it.air || !flies));
                let types: BTreeSet<_> = answers.map(|it| it.damage_type).collect();
                assert!(types.len() >= 2, "{label}: {}", group.spec.print(level.catalog()));
            }
        }
    }
}

#[test]
fn prompts_and_hints_are_short_and_prompts_come_two_at_a_time_at_most() {
    for level in LEVELS.iter() {
        for prompt in &level.prompts {
            let together = level.prompts.iter().filter(|other| other.wave == prompt.wave).count();
            assert!(prompt.text.chars().count() <= 60 && together <= 2, "{}: {}", level.name(), prompt.text);
        }
    }
    // The preview has room for two lines.
    for (_, wave, label) in waves() {
        assert!(wave.hint.as_ref().is_none_or(|hint| hint.chars().count() <= 80), "{label}");
    }
}

#[test]
fn prompts_point_at_tiles_where_what_they_name_can_be_built() {
    for level in LEVELS.iter() {
        for (at, text) in level.prompts.iter().filter_map(|prompt| Some((prompt.at?, &prompt.text))) {
            let is_for_road = words(text).any(|word| word == "spikes" || word == "barricade");
            let wanted = if is_for_road { Ground::Road } else { Ground::Free };
            assert_eq!(level.map.ground(at), Some(wanted), "{}: {text}", level.name());
        }
    }
}

#[test]
fn the_first_level_opens_by_pointing_at_tiles_and_has_the_gold_to_build_on_them() {
    let level = &LEVELS[0];
    let opening: Vec<_> = level.prompts.iter().filter(|prompt| prompt.wave == WaveNumber::FIRST).collect();
    assert!(!opening.is_empty() && opening.iter().all(|prompt| prompt.at.is_some()));
    let price = |text: &str| {
        let towers = &level.catalog().towers;
        let named = level.towers.iter().find(|&&tower| words(text).any(|word| word == towers.name(tower)));
        towers[*named.unwrap()].levels[0].cost.raw()
    };
    assert!(opening.iter().map(|prompt| price(&prompt.text)).sum::<u64>() <= level.gold.raw());
}

/// The level's claims that this bot ends so, over the whole game on normal difficulty.
fn claims(level: &Level, bot: Bot, ending: Ending) -> impl Iterator<Item = &Claim> {
    let is_whole = |claim: &&Claim| claim.last_wave.is_none() && claim.variant == Difficulty::Normal.into();
    level.claims.iter().filter(is_whole).filter(move |it| it.claimant == Claimant::Bot(bot) && it.ending == ending)
}

#[test]
fn on_ten_seeds_mixed_is_claimed_to_win_none_to_lose_and_from_the_third_level_each_lone_tower_to_lose() {
    for (index, level) in LEVELS.iter().enumerate() {
        let lone = level.towers.iter().filter(|_| index >= 2).map(|&tower| (Bot::Only(tower), Ending::Lost));
        for (bot, ending) in [(Bot::Mixed, Ending::Won), (Bot::Idle, Ending::Lost)].into_iter().chain(lone) {
            let is_claimed = claims(level, bot, ending).any(|claim| claim.seeds >= 10);
            assert!(is_claimed, "{}: {}", level.name(), bot.name(level.catalog()));
        }
    }
}

/// That is the lower bound on headroom: it is at least 1 exactly if nothing leaks.
#[test]
fn in_the_last_six_levels_mixed_is_claimed_to_keep_every_life() {
    for level in &LEVELS[6..] {
        assert!(claims(level, Bot::Mixed, Ending::Won).any(|claim| claim.lives == level.lives), "{}", level.name());
    }
}
