//! Drops, the whip, the wand and runes.

use std::collections::BTreeSet;

use ninefold_content::{Gold, Id, ItemId, TierId};
use ninefold_sim::{Command, Delivery, Holding, Refusal};
use serde_json::{Value, json};

use crate::game::{Game, tile};
use crate::scene::{SHIPPED, Scene, merged};

const GATE: [i32; 2] = [0, 2];

fn holding(item: &str, damage_type: Option<&str>) -> Holding {
    let catalog = SHIPPED.catalog();
    let damage_type = damage_type.map(|id| catalog.damage_types.find(id).unwrap());
    Holding { item: catalog.items.find(item).unwrap(), damage_type }
}

/// The game's tables, after a first tick in which this group was killed. A `sack` of great health comes just after.
fn looted(scene: Scene, group: Value) -> Game {
    let kill = json!({ "attack": "pulse", "type": "energy", "damage": 1e6 });
    let scene = scene.rule("build_time", 0).tower("kill", kill).prebuilt("kill", [19, 0]);
    let scene = scene.entry("enemies", json!({ "id": "sack", "health": 1e6, "speed": 1 }));
    let group = merged(json!({ "enemy": "normie", "bounty": 0 }), group);
    let mut game = scene.standing(group).standing(json!({ "enemy": "sack", "start": 0.04 })).start();
    game.run(2);
    game
}

fn dropped(group: Value) -> Vec<(Holding, u64)> {
    looted(Scene::shipped(), group).satchel().collect()
}

#[test]
fn a_tesla_monster_drops_a_whip_half_the_time() {
    let [(whip, count)] = dropped(json!({ "enemy": "tesla_monster", "count": 2_000 }))[..] else { panic!() };
    assert!(whip == holding("whip", None) && count.abs_diff(1_000) < 70, "{count}");
}

#[test]
fn leaders_drop_runes_of_any_type_more_often_than_packs_and_minions_drop_none() {
    let ranks = &SHIPPED.catalog().ranks;
    let chance = |id| ranks[ranks.find(id).unwrap()].drop.unwrap().chance;
    assert!(chance("leader") > chance("pack"));

    let runes = dropped(json!({ "rank": "pack", "count": 4_000, "affixes": ["swift"] }));
    let count: u64 = runes.iter().map(|rune| rune.1).sum();
    assert!(count.abs_diff(chance("pack").times(4_000).floor()) < 90, "{count}");
    assert_eq!(runes.iter().filter_map(|rune| rune.0.damage_type).collect::<BTreeSet<_>>().len(), 9);

    let leader = json!({ "id": "leader", "color": [0, 0, 0], "band": "leader", "members": [4, 7], "drop": "rune" });
    let game = looted(Scene::shipped().entry("ranks", leader), json!({ "rank": "leader", "count": 7 }));
    assert_eq!(game.satchel().map(|(_, count)| count).sum::<u64>(), 1);
}

#[test]
fn a_groups_drop_replaces_the_enemys_own_and_false_takes_it_away() {
    let fire = json!({ "item": "rune", "type": "fire" });
    let teslas = |drop| dropped(json!({ "enemy": "tesla_monster", "count": 20, "drop": drop }));
    assert_eq!(teslas(fire), [(holding("rune", Some("fire")), 20)]);
    assert_eq!(teslas(json!(false)), []);
}

#[test]
fn an_enemy_that_leaks_drops_nothing() {
    let mut game = Scene::new().group(json!({ "enemy": "normie", "drop": "whip" })).start();
    game.finish();
    assert_eq!(game.satchel().count(), 0);
}

#[test]
fn a_whip_sells_once_for_sixty_six() {
    let (mut game, sell) =
        (looted(Scene::shipped(), json!({ "drop": "whip" })), Command::SellItem(holding("whip", None)));
    assert_eq!([game.apply(sell.clone()), game.apply(sell)], [Ok(()), Err(Refusal::NoSuchItem)]);
    assert_eq!((game.coins(), game.satchel().count()), (1_066, 0));
}

#[test]
fn four_hundred_gold_turn_a_whip_into_twenty_charges() {
    let forge = Command::Forge(holding("whip", None));
    let mut game = looted(Scene::shipped(), json!({ "drop": "whip", "count": 3 }));
    assert_eq!(
        [(); 3].map(|()| game.apply(forge.clone())),
        [Ok(()), Ok(()), Err(Refusal::NotEnoughGold(Gold::whole(200)))]
    );
    assert_eq!(game.satchel().collect::<Vec<_>>(), [(holding("whip", None), 1)]);
    assert_eq!((0..99).take_while(|_| game.aim("wand", GATE).is_ok()).count(), 40);
    assert_eq!(game.aim("wand", GATE), Err(Refusal::NoCharges));
}

#[test]
fn a_charge_rolls_up_to_forty_nine_electric_on_both_sides_and_grows_only_against_enemies() {
    let scene = Scene::shipped().with(json!({ "gold": 20_000 }));
    let scene = scene.tower("t", json!({ "range": 0, "levels": [{ "cost": 0, "health": 1e6 }] })).prebuilt("t", [0, 1]);
    // With the sack, the mean of the health multipliers is 3.
    let mut game = looted(scene, json!({ "drop": "whip", "count": 50, "health": 3.04 }));
    game.log.clear();
    while game.apply(Command::Forge(holding("whip", None))).is_ok() {
        while game.aim("wand", GATE).is_ok() {}
    }
    let rolls = |growth: u64| (0..50).map(|roll| ("electric", roll * growth * 1_000)).collect::<BTreeSet<_>>();
    assert_eq!(game.harm().iter().map(|it| (it.1, it.2)).collect::<BTreeSet<_>>(), rolls(1));
    assert_eq!(game.wounds().iter().map(|it| (it.damage_type.as_str(), it.dealt)).collect::<BTreeSet<_>>(), rolls(3));
}

fn with_runes(scene: Scene) -> Game {
    looted(scene, json!({ "drop": { "item": "rune", "type": "fire" }, "count": 2 }))
}

fn set_rune(game: &mut Game, at: [i32; 2]) -> Result<(), Refusal> {
    game.apply(Command::SetRune { rune: holding("rune", Some("fire")), at: tile(at) })
}

#[test]
fn a_rune_turns_a_towers_hits_into_its_type_at_three_quarters_without_their_status_for_good() {
    let levels = json!([{ "cost": 0 }, { "cost": 0, "damage": 20 }]);
    let keys = json!({ "type": "frost", "status": { "id": "slow" }, "cooldown": 1, "levels": levels });
    let mut game = with_runes(Scene::shipped().tower("t", keys));
    game.log.clear();
    game.build("t", [5, 0]).unwrap();
    set_rune(&mut game, [5, 0]).unwrap();
    game.run(1).apply(Command::Upgrade { at: tile([5, 0]), to: TierId::Level(1) }).unwrap();
    assert_eq!(game.run(30).dealt(Delivery::Direct), [7_500, 15_000]);
    assert!(game.wounds().iter().all(|wound| wound.damage_type == "fire") && game.statuses(2).is_empty());
    assert_eq!(game.satchel().collect::<Vec<_>>(), [(holding("rune", Some("fire")), 1)]);
}

#[test]
fn a_rune_needs_an_armed_tower_of_another_type_that_has_none() {
    let scene = Scene::shipped().prebuilt("gun", [15, 0]).prebuilt("flame", [16, 0]).prebuilt("barricade", [17, 2]);
    let mut game = with_runes(scene);
    assert_eq!(
        [[9, 0], [17, 2], [16, 0], [15, 0], [15, 0]].map(|at| set_rune(&mut game, at)),
        [Err(Refusal::NothingThere), Err(Refusal::Unarmed), Err(Refusal::SameType), Ok(()), Err(Refusal::HasRune)]
    );
}

#[test]
fn an_item_must_be_held_and_serves_only_its_own_purposes() {
    let (whip, rune, at) = (holding("whip", None), holding("rune", Some("fire")), tile([19, 0]));
    let mut game = with_runes(Scene::shipped());
    assert_eq!(game.apply(Command::SellItem(rune)), Err(Refusal::Priceless));
    assert_eq!(game.apply(Command::Forge(rune)), Err(Refusal::Unforgeable));
    let unknown = Holding { item: ItemId::from_index(999), damage_type: None };
    for lacking in [whip, holding("rune", Some("frost")), holding("rune", None), unknown] {
        for command in [Command::SellItem(lacking), Command::Forge(lacking), Command::SetRune { rune: lacking, at }] {
            assert_eq!(game.apply(command), Err(Refusal::NoSuchItem));
        }
    }
    let mut game = looted(Scene::shipped(), json!({ "drop": "whip" }));
    assert_eq!(game.apply(Command::SetRune { rune: whip, at }), Err(Refusal::NotARune));
}
