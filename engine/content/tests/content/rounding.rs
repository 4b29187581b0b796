//! Times that play as quite other times, since the game counts in ticks.

use crate::fixture::{assert_clean, group_with, level_with, only, report, table, wave_with};

fn tower(keys: &str) -> String {
    let tower = r#""id": "pea", "type": "energy", "levels": [{ "cost": 1, "damage": 1, "range": 4 }, { "cost": 2 }]"#;
    table("towers", &format!("{{ {tower}, {keys} }}"))
}

fn enemy(keys: &str) -> String {
    table("enemies", &format!(r#"{{ "id": "odd", "extends": "normie", {keys} }}"#))
}

#[test]
fn a_cooldown_between_two_ticks_is_warned_of_with_its_real_rate() {
    let report = report(tower(r#""attack": "shot", "cooldown": 0.05"#));
    assert!(report.is_ok() && only(&report).line().is_some());
    assert_eq!(
        only(&report).message(),
        "`cooldown` is 0.05 seconds, but plays as 0.067, or 15 times a second and not 20: the game counts in ticks, 30 a second"
    );
}

#[test]
fn every_kind_of_time_is_warned_of_if_it_is_off_by_more_than_a_twentieth() {
    let blast = |keys: &str| enemy(&format!(r#""bursts": {{ "type": "fire", "damage": 1, "radius": 1, {keys} }}"#));
    let levels: [&dyn Fn(f64) -> String; 8] = [
        &|time| tower(&format!(r#""attack": "beam", "cooldown": 1, "ramp": 2, "ramp_time": {time}"#)),
        &|time| tower(&format!(r#""attack": "shot", "cooldown": 1, "status": {{ "id": "stun", "duration": {time} }}"#)),
        &|time| enemy(&format!(r#""attack_interval": {time}"#)),
        &|time| enemy(&format!(r#""heals": {{ "amount": 1, "radius": 1, "every": {time} }}"#)),
        &|time| blast(&format!(r#""delay": {time}"#)),
        &|time| blast(&format!(r#""lingers": 2, "every": {time}"#)),
        &|time| level_with(&format!(r#""content": {{ "rules": {{ "build_time": {time} }} }}"#)),
        &|time| wave_with(&format!(r#""rest": {time}"#)),
    ];
    for level in levels {
        for time in [0.001, 0.08, 0.25] {
            let report = report(level(time));
            assert!(report.is_ok() && only(&report).message().contains("but plays as"), "{report}");
        }
        [0.033, 0.1, 0.133, 0.35, 1.01].into_iter().for_each(|time| assert_clean(level(time)));
    }
}

#[test]
fn a_groups_times_add_up_exactly_and_need_no_warning() {
    assert_clean(group_with(r#""count": 99, "start": 0.01, "interval": 0.05"#));
}
