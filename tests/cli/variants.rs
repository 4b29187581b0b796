//! Difficulties and challenges on the command line, and the plans that prove them.

use serde_json::{Value, json};

use crate::desk::{Desk, column, lane};

fn trial(claims: Value) -> Value {
    let mut level = lane(json!([{ "enemy": "normie" }, { "enemy": "speedy", "only": ["hard", "one_life"] }]));
    level["difficulties"] = json!({ "hard": { "lives": 5 } });
    level["challenges"] = json!([{ "id": "one_life", "lives": 1, "stars": 3, "gold": 300 }]);
    level["expect"] = claims;
    level
}

#[test]
fn a_command_plays_the_challenge_that_it_is_given_and_names_the_one_that_may_be_meant() {
    let desk = Desk::new().with("level.json", trial(json!([])));
    let flags = ["", "--difficulty hard", "--challenge One_Life"];
    let spawns = flags.map(|flag| column(&desk.json(&format!("spawns level.json {flag}")), "enemy"));
    assert_eq!(spawns, [json!(["normie"]), json!(["normie", "speedy"]), json!(["normie", "speedy"])]);
    let lives = flags.map(|flag| {
        desk.json(&format!("sim level.json {flag} --ticks 0 --save game"));
        desk.json("sim --load game")["lives"].clone()
    });
    assert_eq!(lives, [19, 3, 0]);
    for command in ["sim", "spawns", "balance", "recipes", "solve -o plan.json", "play", "host", "shot -o a.png"] {
        desk.run(&format!("{command} level.json --challenge one_lief")).assert_refused("did you mean `one_life`?");
        assert_eq!(desk.run(&format!("{command} level.json --challenge one_life --difficulty hard")).status, Some(2));
    }
}

#[test]
fn a_solved_plan_proves_a_challenge_and_a_copy_without_it_says_so_and_still_plays() {
    let level = trial(json!([{ "plan": "proofs/one_life.json", "challenge": "one_life", "outcome": "won" }]));
    let desk = Desk::new().with("level.json", &level).with("proofs/notes.txt", "").with("copy/level.json", &level);
    desk.json("solve level.json --challenge one_life --effort 5 -o proofs/one_life.json");
    assert!(desk.run("test level.json").quiet().contains("wins in the challenge `one_life`"));

    let copy = desk.run("test copy/level.json");
    assert!(copy.status == Some(1) && copy.err.contains("write it with `ninefold solve`"), "{copy:?}");
    assert_eq!(desk.json("sim copy/level.json --bot mixed")["outcome"], "won");
}

#[test]
fn the_program_holds_no_proofs_and_takes_none_for_a_level() {
    let listed = Desk::new().run("levels").quiet();
    assert!(listed.contains("first_watch") && !listed.contains("proofs"), "{listed}");
}
