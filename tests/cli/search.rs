//! `solve`, `recipes`, `coach`, `balance --margin`, and the bots that they bring.

use serde_json::{Value, json};

use crate::desk::{Desk, Run, column};

fn desk_with(keys: Value) -> Desk {
    let wave = |enemy| json!({ "groups": [{ "enemy": enemy, "count": 12, "health": 1.5 }] });
    let mut level = json!({ "towers": ["gun", "dart", "frost"], "lives": 10, "waves": (["normie", "speedy", "normie.ballistic"].map(wave)) });
    level.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    Desk::new().with("level.json", level)
}

fn desk() -> Desk {
    desk_with(json!({}))
}

#[test]
fn the_plan_of_solve_is_the_game_that_expert_plays_in_sim_in_balance_and_in_claims() {
    let claims = json!([{ "plan": "best.json", "outcome": "won", "lives": 10 }, { "bot": "expert:8", "outcome": "won", "lives": 10 }]);
    let desk = desk_with(json!({ "expect": claims }));
    let solved = desk.json("solve level.json -o best.json --effort 8");
    let (by_plan, by_bot) =
        (desk.json("sim level.json --plan best.json"), desk.json("sim level.json --bot expert --effort 8"));
    assert_eq!([&solved["hash"], &by_plan["refused"], &by_plan["waiting"]], [&by_plan["hash"], &json!([]), &json!(0)]);
    assert_eq!(by_bot, by_plan);
    let expert = &desk.json("balance level.json --bot expert --effort 8")["bots"][0];
    assert_eq!([&expert["margin"], &expert["waves"][2]["gold"]], [&solved["margin"], &by_plan["gold"]]);
    assert_eq!(desk.json("test level.json")["ok"], true);

    desk.run("sim level.json --bot expert --effort 8 --ticks 500 --save half.ninefold").quiet();
    assert_eq!(desk.json("sim --load half.ninefold")["hash"], solved["hash"]);
}

#[test]
fn solve_writes_the_same_on_any_number_of_threads() {
    let desk = desk();
    let run = |threads| {
        let mut command = desk.command("solve level.json -o best.json --effort 12 --margin");
        Run::from(command.env("RAYON_NUM_THREADS", threads).output().unwrap()).quiet() + &desk.read("best.json")
    };
    assert_eq!(run("1"), run("5"));
}

#[test]
fn every_margin_is_a_game_that_is_won() {
    let desk = desk();
    let bots = desk.json("balance level.json --margin --effort 20")["bots"].clone();
    assert_eq!(
        column(&bots, "bot"),
        json!(["expert", "mixed", "naive", "only:gun", "only:frost", "only:dart", "none"])
    );
    assert!(bots[0]["margin"].as_f64() > bots[1]["margin"].as_f64() && bots[3]["margin"] == 0);
    let outcome = |player: &str, margin: &Value| {
        desk.json(&format!("sim level.json {player} --health {margin}"))["outcome"].clone()
    };
    desk.run("solve level.json -o best.json --effort 20 --margin").quiet();
    assert_eq!(
        [outcome("--plan best.json", &bots[0]["margin"]), outcome("--bot mixed", &bots[1]["margin"])],
        ["won"; 2]
    );
    assert_eq!(outcome("--bot mixed", &bots[0]["margin"]), "lost");
}

#[test]
fn the_list_of_recipes_plays_in_sim_as_it_says() {
    let desk = desk();
    let found = desk.json("recipes level.json --effort 10");
    let played = desk.json(&format!("sim level.json --difficulty hard --bot {}", found["bot"].as_str().unwrap()));
    assert_eq!([&found["wins"], &found["levels"][0]["lives"]], [&json!(1), &played["lives"]]);
    assert_eq!(column(&found["worth"], "id").as_array().unwrap()[..3], ["gun", "gatling", "sniper"]);
    desk_with(json!({ "towers": [] })).run("recipes level.json").assert_refused("no tower to build");
}

#[test]
fn coach_writes_a_game_that_verifies_and_holds_and_never_over_the_one_that_was_played() {
    let desk = desk();
    assert_eq!(desk.json("sim level.json --bot only:gun --record lost.ninefold")["outcome"], "lost");
    let (advice, mended) =
        (desk.json("coach lost.ninefold -o mended.ninefold"), desk.json("replay mended.ninefold --headless"));
    assert_eq!(
        [&advice["advice"], &advice["through_wave"], &advice["lives"]],
        [&json!("change"), &json!(3), &mended["lives"]]
    );
    assert_eq!([&mended["verified"], &mended["outcome"]], [&json!(true), &json!("won")]);
    desk.run("coach lost.ninefold -o ./lost.ninefold").assert_refused("name another file");
    desk.run("coach level.json").assert_refused("level.json");

    desk.run("sim level.json --bot mixed --record won.ninefold").quiet();
    assert_eq!(desk.json("coach won.ninefold -o no.ninefold")["advice"], "flawless");
    assert!(!desk.path("no.ninefold").exists());
}

#[test]
fn a_wrong_recipe_or_effort_is_refused_with_the_cause() {
    let desk = desk();
    desk.run("sim level.json --bot recipe:glacier,plage")
        .assert_refused("`plage` is no branch or tower: did you mean `plague`?");
    desk.run("sim level.json --bot recipe:").assert_refused("write 1 to 32 branches or towers");
    desk.run(&format!("sim level.json --bot recipe:{}", "gun,".repeat(33))).assert_refused("write 1 to 32");
    desk.run("sim level.json --bot expert:0").assert_refused("an effort from 1 to");
    desk.run("host level.json --headless --listen 127.0.0.1:0 --bot expert").assert_refused("cannot share a game");
    assert_eq!(desk.run("solve level.json -o best.json --effort -1").status, Some(2));
    assert_eq!(
        desk.json("sim level.json --bot Recipe:Frost.Glacier,GUN,"),
        desk.json("sim level.json --bot recipe:glacier,gun")
    );
}

#[test]
fn a_recipe_plays_a_seat_of_a_shared_game() {
    let played =
        desk().run("host level.json --headless --listen 127.0.0.1:0 --players 1 --bot recipe:volley --json").value();
    assert!(played["towers"]["dart"].as_f64() > Some(0.0) && played["towers"]["gun"] == 0, "{played}");
}
