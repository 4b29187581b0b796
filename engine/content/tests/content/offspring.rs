//! The checks that keep splitting, summoning and evolving from running away.

use crate::fixture::{assert_clean, assert_refused, group_with, listed, messages, only, report, table};

fn enemy(id: &str, keys: &str) -> String {
    format!(r#"{{ "id": "{id}", "extends": "tank", {keys} }}"#)
}

fn evolves(into: &str) -> String {
    format!(r#""evolves": {{ "into": "{into}", "half_life": 9 }}"#)
}

fn splits(into: &str, count: u32) -> String {
    format!(r#""splits": {{ "into": "{into}", "count": {count} }}"#)
}

fn summons(enemy: &str, count: u32, times: u32) -> String {
    format!(r#""summons": {{ "enemy": "{enemy}", "count": {count}, "times": {times}, "every": 1 }}"#)
}

fn bestiary(enemies: &[(&str, String)]) -> String {
    table("enemies", &listed(enemies.len(), |i| enemy(enemies[i].0, &enemies[i].1)))
}

/// The level is refused with these messages, each with a place.
#[track_caller]
fn assert_says(level: &str, expected: &[&str]) {
    let report = report(level);
    assert!(!report.is_ok() && report.problems().iter().all(|problem| problem.line().is_some()), "{report}");
    assert_eq!(messages(&report), expected);
}

#[test]
fn an_evolution_cycle_is_refused_at_its_members_alone() {
    assert_refused(bestiary(&[("a", evolves("a"))]), "`a` evolves into itself: an evolution cycle");
    assert_says(
        &bestiary(&[("a", evolves("b")), ("b", evolves("a")), ("c", evolves("a"))]),
        &["`a` evolves into itself: an evolution cycle", "`b` evolves into itself: an evolution cycle"],
    );
}

#[test]
fn a_level_cannot_close_the_games_forms_into_a_cycle() {
    let report = report(bestiary(&[("revenant", evolves("shambler"))]));
    assert!(messages(&report).contains(&"`revenant` evolves into itself: an evolution cycle"), "{report}");
    assert!(report.problems().iter().any(|problem| problem.file() == "test.json"));
}

#[test]
fn a_form_does_not_inherit_the_evolution_into_itself() {
    assert_clean(table("enemies", &format!(r#"{}, {{ "id": "b", "extends": "a" }}"#, enemy("a", &evolves("b")))));
}

#[test]
fn nothing_evolves_into_an_enemy_that_raises_or_evolves_others_even_by_inheritance() {
    for (form, deed) in [("necromancer", "raises"), ("master", "evolves")] {
        let words = format!("nothing may evolve into `{form}`, which {deed} others");
        let level = bestiary(&[("a", evolves(form))]);
        assert_refused(&level, &words);
        assert_eq!(only(&report(&level)).column(), level.find(&format!(r#""{form}""#)).map(|at| at + 1));
        assert_refused(group_with(&format!(r#""evolve": {{ "into": "{form}", "half_life": 9 }}"#)), &words);

        let heirs = format!(r#"{}, {{ "id": "heir", "extends": "{form}" }}"#, enemy("a", &evolves("heir")));
        assert_refused(table("enemies", &heirs), "nothing may evolve into `heir`");
    }
}

#[test]
fn content_that_breaks_an_entry_of_the_game_is_blamed_in_its_own_file_too() {
    let report = report(table("enemies", r#"{ "id": "prowler", "extends": "master" }"#));
    let [own, theirs] = report.problems() else { panic!("{report}") };
    assert!(theirs.file().ends_with("enemies.json") && theirs.message().contains("nothing may evolve into `prowler`"));
    assert_eq!(own.message(), format!("this content breaks an entry of {}", theirs.file()));
    assert!(
        own.file() != theirs.file() && *own.pointer() == ninefold_content::Pointer::root().key("content"),
        "{report}"
    );
}

#[test]
fn a_group_cannot_evolve_into_what_it_is_and_is_warned_if_it_has_no_later_form() {
    assert_refused(group_with(r#""evolve": { "into": "normie", "half_life": 9 }"#), "an evolution cycle");
    let report = report(group_with(r#""evolve": true"#));
    assert!(report.is_ok());
    assert_eq!(messages(&report), ["`normie` has no later form to evolve into"]);
}

#[test]
fn an_enemy_cannot_summon_itself() {
    assert_refused(bestiary(&[("a", summons("a", 1, 1))]), "`a` summons itself");
}

#[test]
fn a_cycle_of_mixed_links_is_refused() {
    assert_says(
        &bestiary(&[("a", evolves("b")), ("b", splits("c", 1)), ("c", summons("a", 1, 1))]),
        &[
            "`a` comes back in a cycle: what it evolves leads to it again",
            "`b` comes back in a cycle: what it splits leads to it again",
            "`c` comes back in a cycle: what it summons leads to it again",
        ],
    );
}

#[test]
fn a_cycle_is_found_behind_a_link_that_ends() {
    let both = format!("{}, {}", splits("swarm", 2), summons("a", 1, 1));
    assert_refused(bestiary(&[("a", both)]), "`a` summons itself");
}

#[test]
fn tangled_cycles_are_always_refused() {
    // Every way to give each of three enemies a split and an evolution into one of the three, or none.
    let ids = ["a", "b", "c", "swarm"];
    for code in 0..4_usize.pow(6) {
        let links = |enemy: usize| [code >> (4 * enemy) & 3, code >> (4 * enemy + 2) & 3];
        let step = |from: Vec<usize>| from.into_iter().filter(|&it| it < 3).flat_map(links).collect();
        let is_cyclic = (0..3).fold(vec![0, 1, 2], |from, _| step(from)).iter().any(|&it| it < 3);
        let keys = |enemy| format!("{}, {}", splits(ids[links(enemy)[0]], 1), evolves(ids[links(enemy)[1]]));
        if code % 13 == 0 || !is_cyclic {
            let report = report(bestiary(&[0, 1, 2].map(|enemy| (ids[enemy], keys(enemy)))));
            assert_eq!(report.is_ok(), !is_cyclic, "{code}: {report}");
        }
    }
}

#[test]
fn summons_count_towards_the_thousand_that_one_enemy_may_bring_forth() {
    assert_clean(bestiary(&[("a", summons("swarm", 100, 10))]));
    assert_refused(bestiary(&[("a", summons("swarm", 100, 11))]), "`a` summons more than the limit of 1,000 enemies");
    // A splitter is itself and three more.
    assert_clean(bestiary(&[("a", summons("splitter", 25, 10))]));
    assert_refused(bestiary(&[("a", summons("splitter", 26, 10))]), "the limit of 1,000 enemies");
}

#[test]
fn what_a_later_form_brings_forth_counts_on_top() {
    let first = format!("{}, {}", summons("swarm", 60, 10), evolves("b"));
    assert_refused(bestiary(&[("a", first), ("b", splits("swarm", 401))]), "more than the limit of 1,000 enemies");
}

#[test]
fn a_line_of_evolutions_may_have_32_steps() {
    let line = |steps: usize| {
        let into = |i: usize| if i + 1 == steps { "swarm".to_owned() } else { format!("e{}", i + 1) };
        table("enemies", &listed(steps, |i| enemy(&format!("e{i}"), &evolves(&into(i)))))
    };
    assert_clean(line(32));
    assert_refused(line(33), "`e0` evolves past the limit of 32 generations");
}

#[test]
fn a_wave_whose_offspring_could_overfill_the_board_is_warned_of() {
    let level = |own: u32, recurring: u32| {
        format!(
            r#"{{ "content": {{ "enemies": [{{ "id": "egg", "extends": "normie", "splits": {{ "into": "swarm", "count": 999 }} }}] }},
                 "waves": [{{ "groups": [{{ "enemy": "egg", "count": {own} }}] }}], "recurring": [{{ "enemy": "egg", "count": {recurring} }}] }}"#
        )
    };
    crate::fixture::assert_clean(level(9_000, 1_000));
    let report = crate::fixture::report(level(9_000, 1_001));
    assert!(
        report.is_ok() && crate::fixture::only(&report).message().contains("wave 1 can come to 10,001,000"),
        "{report}"
    );
}
