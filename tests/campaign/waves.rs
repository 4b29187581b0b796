//! The campaign's enemies.

use std::collections::BTreeSet;

use ninefold_content::{Attack, DamageMask, Difficulty, Group, Level, Schedule, Spec, Wave, WaveNumber};

use crate::{LEVELS, LIBRARY};

/// Every wave in the order played, with its level and a label for failures.
pub(crate) fn waves() -> impl Iterator<Item = (&'static Level, &'static Wave, String)> {
    LEVELS.iter().flat_map(|level| {
        level.waves.iter().zip(1..).map(move |(wave, number)| (level, wave, format!("{}, wave {number}", level.name())))
    })
}

/// The attack of each allowed tower, as it is first built.
fn attacks(level: &Level) -> impl Iterator<Item = Attack> {
    level.towers.iter().filter_map(|&tower| level.catalog().towers[tower].levels[0].attack)
}

/// What a group is immune to, in each of its phases and stages.
pub(crate) fn immunities(level: &Level, group: &Group) -> Vec<DamageMask> {
    let enemies = &level.catalog().enemies;
    let forms = enemies[group.spec.base].stages.iter().filter_map(|stage| stage.becomes).chain([group.spec.base]);
    let of_form = |base| {
        let lasting = Spec { base, ..group.spec }.all_immunities(level.catalog());
        match &enemies[base].abilities.phases {
            Some(phases) => phases.immunities.iter().map(|&phase| phase.union(lasting)).collect(),
            None => vec![lasting],
        }
    };
    forms.flat_map(of_form).collect()
}

#[test]
fn there_are_eighteen_levels_of_10_to_30_waves_which_never_get_shorter() {
    let lengths: Vec<_> = LEVELS.iter().map(|level| level.waves.len()).collect();
    assert_eq!(lengths.len(), 18);
    assert!(lengths.is_sorted() && lengths.iter().all(|length| (10..=30).contains(length)), "{lengths:?}");
    assert!(LEVELS.iter().all(|level| !level.endless));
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
fn each_theme_ends_on_a_boss_with_stages_that_no_other_level_has() {
    let staged = |level: &Level| {
        let (enemies, groups) = (&level.catalog().enemies, level.waves.iter().flat_map(|wave| wave.groups.iter()));
        let bases = groups.map(|group| group.spec.base).filter(|&base| !enemies[base].stages.is_empty());
        bases.map(|base| enemies.name(base).to_owned()).collect::<Vec<_>>().concat()
    };
    let bosses = ["scarecrow", "ice_giant", "bog_queen", "gatekeeper", "elder_oak", "colossus"];
    assert_eq!(LEVELS.iter().map(staged).collect::<Vec<_>>(), bosses.map(|boss| ["", "", boss]).concat());
}

#[test]
fn every_enemy_guardian_rank_and_affix_is_spawned() {
    let (mut enemies, mut ranks, mut affixes) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for level in LEVELS.iter() {
        let catalog = level.catalog();
        for wave in (0..level.waves.len()).map(WaveNumber::from_index) {
            let schedule = Schedule::new(level, wave, level.seed());
            for spawn in schedule.clone() {
                let base = schedule.groups()[spawn.group].spec.base;
                let stages = catalog.enemies[base].stages.iter();
                let brought = stages.flat_map(|it| [it.becomes, it.calls.map(|calls| calls.enemy)]).flatten();
                enemies.extend(brought.chain([base]).map(|id| catalog.enemies.name(id)));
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
    assert_eq!(unused, [""; 0]);
}

#[test]
fn a_resistance_to_an_allowed_tower_comes_before_the_first_immunity() {
    let first = |is: fn(&Level, &Group) -> bool| {
        waves().position(|(level, wave, _)| wave.groups.iter().any(|group| is(level, group))).unwrap()
    };
    let resistance = first(|level, group| {
        attacks(level).filter_map(|it| group.spec.percent(it.damage_type)).any(|percent| (1..100).contains(&percent))
    });
    let immunity = first(|level, group| immunities(level, group).iter().any(|mask| !mask.is_empty()));
    assert!(resistance < immunity, "{resistance} and {immunity}");
}

#[test]
fn in_every_difficulty_and_challenge_two_allowed_damage_types_hurt_every_enemy_in_every_form() {
    for (level, wave, label) in waves() {
        for variant in level.variants().iter().map(|it| &it.variant) {
            let level = level.on(variant.clone());
            for group in wave.groups.iter().filter(|group| variant.admits(&group.only)) {
                let flies = level.catalog().enemies[group.spec.base].flying;
                for immune in immunities(&level, group) {
                    let answers = attacks(&level).filter(|it| !immune.contains(it.damage_type) && (it.air || !flies));
                    let types: BTreeSet<_> = answers.map(|it| it.damage_type).collect();
                    assert!(types.len() >= 2, "{label} {variant}: {}", group.spec.print(level.catalog()));
                }
            }
        }
    }
}

#[test]
fn hard_adds_groups_to_every_level() {
    for level in LEVELS.iter() {
        let (added, _) = level.groups_changed(&Difficulty::Normal.into(), &Difficulty::Hard.into());
        assert!(added >= 3, "{}", level.name());
    }
}
