//! What the bots do with heroes, runes, a limit on kinds, and structures that do more than hit.

use std::collections::BTreeSet;
use std::sync::Arc;

use ninefold_balance::{BotGame, LAB, Player, Solution, Transcript};
use ninefold_content::{Bot, Document, Effort, Plan, PlanAction};
use ninefold_sim::{Event, Outcome, Playthrough, Save, Seat, Victim, World};
use serde_json::{Value, json};

use crate::fixture::{found, json_of, level, library, play, toughened, waves, with};

fn shipped(id: &str) -> Value {
    json_of(&library().level(id).unwrap().unwrap())
}

fn mixed(json: &Value) -> BotGame {
    let level = level(json);
    BotGame::new(World::new(Arc::clone(&level), level.seed()), Bot::Mixed)
}

/// The world at the end, and all that happened.
fn watched(mut game: BotGame) -> (World, Vec<Event>) {
    let mut events = Vec::new();
    while game.world().outcome().is_none() {
        game.tick(&mut events);
    }
    (game.world().clone(), events)
}

fn kinds(world: &World) -> Vec<&str> {
    world.kinds_of(Seat::HOST).into_iter().map(|tower| world.level().catalog().towers.name(tower)).collect()
}

fn groups(specs: &[&str]) -> Value {
    waves(specs.iter().zip(1..).map(|(spec, health)| json!({ "enemy": spec, "count": 12, "health": health })))
}

#[test]
fn moving_the_hero_well_is_worth_a_fifth_more_health_than_leaving_it_where_it_starts() {
    for hero in ["warden", "huntress", "stormcaller"] {
        let json = with(shipped("two_fords"), json!({ "hero": hero }));
        let margin = |bot: fn(BotGame) -> BotGame| {
            let wins = |factor: &f64| watched(bot(mixed(&toughened(&json, *factor)))).0.outcome() == Some(Outcome::Won);
            std::iter::successors(Some(0.5), |factor| Some(factor * 1.05)).take_while(wins).last().unwrap()
        };
        let (moving, standing) = (margin(|bot| bot), margin(BotGame::leaving_its_hero));
        println!("{hero}: {moving:.2} moving, {standing:.2} standing");
        assert!(moving >= 1.2 * standing, "{hero}: {moving} against {standing}");
    }
}

#[test]
fn mixed_steps_out_of_a_stomp_that_would_have_hit_its_hero() {
    let json =
        with(groups(&["juggernaut"]), json!({ "hero": "warden", "hero_at": [4, 2], "towers": [], "lives": 999 }));
    let json = with(
        json,
        json!({ "content": { "powers": [{ "id": "ward", "radius": 0, "protects": 1 }] }, "waves": [{ "groups": [{ "enemy": "juggernaut" }] }] }),
    );
    let stomps = |game| {
        let is_stomp = |event: &&Event| matches!(event, Event::Hit { victim: Victim::Fighter(_), dealt, .. } if dealt.to_f64() > 100.0);
        watched(game).1.iter().filter(is_stomp).count()
    };
    assert_eq!((stomps(mixed(&json)), stomps(mixed(&json).leaving_its_hero()) > 0), (0, true));
}

#[test]
fn mixed_chooses_the_hero_that_the_waves_are_open_to() {
    for (spec, wanted) in [("normie.impact.poison", "stormcaller"), ("normie.poison:200", "huntress")] {
        let world = play(&with(groups(&[spec]), json!({ "hero": true, "towers": [] })), "mixed");
        let (_, career) = world.hero(Seat::HOST).unwrap();
        assert!(world.level().catalog().heroes.name(career.hero) == wanted && career.dealt.raw() > 0, "{spec}");
    }
}

#[test]
fn under_a_limit_mixed_chooses_its_kinds_for_waves_beyond_the_preview() {
    for (late, wanted) in [("normie.ballistic.fire.poison", "beam"), ("normie.ballistic.fire.energy", "dart")] {
        let json = groups(&["normie", "normie", "normie", "normie", "normie", late]);
        let (world, events) =
            watched(mixed(&with(json, json!({ "kinds": 2, "towers": ["gun", "flame", "dart", "beam"] }))));
        let has_sold = events.iter().any(|event| matches!(event, Event::Sold { .. }));
        assert!(kinds(&world).contains(&wanted) && kinds(&world).len() <= 2, "{late}: {:?}", kinds(&world));
        assert_eq!((world.outcome(), has_sold), (Some(Outcome::Won), false), "{late}");
    }
}

#[test]
fn mixed_sells_out_of_a_kind_when_no_choice_serves_every_wave() {
    let json =
        waves(["normie.poison", "normie.poison", "normie.ballistic"].map(|spec| json!({ "enemy": spec, "count": 9 })));
    let world = play(&with(json, json!({ "kinds": 1, "towers": ["gun", "dart"], "gold": 300 })), "mixed");
    assert_eq!((kinds(&world), world.lives()), (vec!["dart"], 20));
}

#[test]
fn mixed_builds_for_a_weakness() {
    for (spec, wanted) in [("normie.fire:400", "flame"), ("normie.poison:400", "dart")] {
        let world = play(&with(groups(&[spec; 3]), json!({ "towers": ["gun", "flame", "dart"] })), "mixed");
        let towers = &world.level().catalog().towers;
        assert_eq!(towers.name(towers.ids().max_by_key(|&it| world.dealt_by(it)).unwrap()), wanted);
    }
}

#[test]
fn mixed_sets_a_rune_for_the_wave_that_wants_it_and_takes_it_out_for_the_one_that_does_not() {
    let json = with(
        groups(&["normie.fire:400", "normie.fire", "normie.fire:400"]),
        json!({ "towers": ["gun"], "runes": ["fire"], "gold": 400 }),
    );
    let (world, events) = watched(mixed(&json));
    let step = |event: &Event| match event {
        Event::RuneSet { .. } => Some("set"),
        Event::RuneTaken { .. } => Some("taken"),
        _ => None,
    };
    assert_eq!(
        (events.iter().filter_map(step).collect::<Vec<_>>(), world.stats().misses),
        (vec!["set", "taken", "set"], 0)
    );
}

#[test]
fn mixed_builds_soldiers_a_beacon_and_a_market_where_they_pay() {
    let json = with(groups(&["normie"; 10]), json!({ "towers": ["gun", "barracks", "beacon", "market"], "gold": 900 }));
    let (world, events) = watched(mixed(&json));
    assert_eq!(kinds(&world), ["gun", "barracks", "beacon", "market"]);
    let catalog = world.level().catalog();
    let (earned, spent) =
        world.structures().iter().filter(|it| it.earned.raw() > 0).fold((0, 0), |(earned, spent), it| {
            (earned + it.earned.coins(), spent + catalog.towers[it.tower].price(it.tier).coins())
        });
    assert!(earned > spent && events.iter().any(|event| matches!(event, Event::Struck { .. })), "{earned} for {spent}");

    let short = play(&with(groups(&["normie"; 3]), json!({ "towers": ["gun", "market"], "gold": 900 })), "mixed");
    assert_eq!(kinds(&short), ["gun"]);
}

#[test]
fn a_bot_with_a_hero_goes_on_from_a_save_as_it_would_have() {
    let mut player = Player::Bot(mixed(&shipped("two_fords")));
    for _ in 0..4 {
        player.run(player.world().now().raw() + 1_111, u32::MAX);
        player = Player::resume(Save::from_bytes(&player.save().to_bytes().unwrap()).unwrap()).unwrap();
    }
    player.run(u64::MAX, u32::MAX);
    assert_eq!(player.world().hash(), play(&shipped("two_fords"), "mixed").hash());
}

#[test]
fn experts_plan_commands_the_hero_moves_runes_and_plays_its_game_again() {
    let level = level(&shipped("two_fords"));
    let start = || World::new(Arc::clone(&level), level.seed());
    let solution = found(Solution::search(start(), level.waves.len(), Effort::new(10).unwrap(), LAB));
    let Transcript { plan, world } = found(Transcript::search(solution.player(start()), usize::MAX, LAB));
    let name = |action: PlanAction| format!("{action:?}").split('(').next().unwrap().to_owned();
    let used: BTreeSet<_> = plan.steps.iter().map(|step| name(step.action)).collect();
    assert!(["MoveHero", "UseAbility", "SetRune", "TakeRune"].iter().all(|it| used.contains(*it)), "{used:?}");

    let text = plan.to_document("plan.json", level.catalog()).to_text();
    let mut play = Playthrough::new(
        start(),
        Plan::compile(&Document::parse("plan.json", text.as_bytes()).unwrap(), &level).unwrap(),
    );
    play.run(u64::MAX);
    assert_eq!((play.world().outcome(), play.world().hash()), (Some(Outcome::Won), world.hash()));
}
