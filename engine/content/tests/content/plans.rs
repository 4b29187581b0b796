//! Reading build orders.

use ninefold_content::{Plan, PlanAction, Report, Targeting, Tile};

use crate::fixture::{document, level, level_with, library, messages, only, table};

fn plan(steps: &str) -> Result<Plan, Report> {
    Plan::compile(&document(format!(r#"{{ "steps": [{steps}] }}"#)), &level(level_with("")))
}

#[test]
fn steps_build_upgrade_adjust_and_sell_from_wave_one_unless_they_say() {
    let plan = plan(
        r#"{ "build": "GUN", "at": [3, 4] }, { "wave": 3, "upgrade": [3, 5] },
           { "at": [3, 6], "branch": " Sniper", "target": "strong" }, { "wave": 5, "sell": [3, 7] }"#,
    )
    .unwrap();
    let gun = library().catalog().towers.find("gun").unwrap();
    let found: Vec<_> = plan.steps.iter().map(|step| (step.wave.number(), step.action, step.at.unwrap())).collect();
    let expected = [
        (1, PlanAction::Build(gun), Tile::new(3, 4)),
        (3, PlanAction::Upgrade, Tile::new(3, 5)),
        (1, PlanAction::Adjust, Tile::new(3, 6)),
        (5, PlanAction::Sell, Tile::new(3, 7)),
    ];
    assert_eq!(found, expected);
    assert_eq!((plan.steps[2].branch.as_deref(), plan.steps[2].target), (Some("sniper"), Some(Targeting::Strong)));
}

#[test]
fn each_fault_of_a_step_is_one_problem() {
    for (step, words) in [
        ("{}", "exactly one thing"),
        (r#"{ "at": [1, 1] }"#, "exactly one thing"),
        (r#"{ "upgrade": [1, 1], "sell": [1, 1] }"#, "exactly one thing"),
        (r#"{ "sell": [1, 1], "target": "weak" }"#, "exactly one thing"),
        (r#"{ "build": "gun" }"#, "needs `at`"),
        (r#"{ "biuld": "gun", "at": [1, 1] }"#, "unknown key `biuld`"),
        (r#"{ "build": "gnu", "at": [1, 1] }"#, "unknown tower `gnu`"),
        (r#"{ "build": "gun", "at": [1] }"#, "must be a tile"),
        (r#"{ "build": "gun", "at": [1, 1], "branch": "mortar" }"#, "unknown branch `mortar`"),
        (r#"{ "upgrade": [1, 1], "wave": 0 }"#, "at least 1"),
        (r#"{ "use": "strike" }"#, "a step with `use` needs `aim`"),
        (r#"{ "use": "strik", "aim": [1, 1] }"#, "unknown power `strik`"),
        (r#"{ "use": "strike", "aim": [1] }"#, "must be a point on the map"),
        (r#"{ "attune": "strike", "type": "fyre" }"#, "unknown damage type `fyre`"),
        (r#"{ "set": "rune", "at": [1, 1] }"#, "a step with `set` needs `type`"),
        (r#"{ "forge": "wip" }"#, "unknown item `wip`"),
        (r#"{ "call": 2, "at": [1, 1] }"#, "exactly one thing"),
        (r#"{ "call": 2, "time": 1, "rest": 1 }"#, "not both"),
        (r#"{ "call": 2, "time": -1 }"#, "at least 0"),
        ("7", "a step must be an object"),
    ] {
        let problem = only(&plan(step).unwrap_err());
        assert!(problem.message().contains(words), "{problem}");
    }
}

#[test]
fn a_bad_value_does_not_hide_what_a_step_lacks() {
    let report = plan(r#"{ "wave": 0, "build": "gun" }"#).unwrap_err();
    assert_eq!(messages(&report), ["a step that builds needs `at`", "`wave` must be at least 1, not 0"]);
}

#[test]
fn a_plan_may_name_the_towers_of_its_level() {
    let steps = document(r#"{ "steps": [{ "build": "fence", "at": [0, 2] }] }"#);
    let own = level(table("towers", r#"{ "id": "fence", "placement": "blocker", "levels": [{ "cost": 1 }] }"#));
    assert!(Plan::compile(&steps, &own).is_ok());
    assert!(Plan::compile(&steps, &level(level_with(""))).is_err());
}

#[test]
fn a_plan_of_a_newer_format_is_refused() {
    let report = Plan::compile(&document(r#"{ "format": 2 }"#), &level(level_with(""))).unwrap_err();
    assert!(only(&report).message().contains("newer Ninefold"));
}
