//! The bots in endless play.

use std::sync::Arc;

use ninefold_balance::{BotGame, LAB, Player, Solution, Transcript};
use ninefold_content::{Bot, Effort, Level};
use ninefold_sim::{Playthrough, World};
use serde_json::json;

use crate::fixture::{bot, found, level, library, load};

const WAVES: usize = 100;

fn long_night() -> Arc<Level> {
    let library = load(&["../.."]);
    Arc::new(library.compile(&library.level("long_night").unwrap().unwrap()).level.unwrap())
}

fn played(game: BotGame) -> Transcript {
    found(Transcript::search(game, WAVES, LAB))
}

#[test]
fn expert_lasts_half_as_long_again_as_naive_and_mixed_falls_between_them() {
    let (level, mut sums) = (long_night(), [0; 3]);
    for seed in 500..508 {
        let world = World::new(Arc::clone(&level), seed);
        let expert = found(Solution::search(world.clone(), WAVES, Effort::new(2).unwrap(), LAB)).player(world.clone());
        let games =
            [BotGame::new(world.clone(), Bot::Naive), BotGame::new(world.clone(), Bot::Mixed), expert].map(played);
        let cleared = games.each_ref().map(|game| game.world.stats().waves_cleared);
        assert!(cleared[1] <= cleared[2], "seed {seed}: {cleared:?}");
        sums.iter_mut().zip(cleared).for_each(|(sum, more)| *sum += more);

        let [.., Transcript { plan, world: end }] = games;
        let mut again = Playthrough::new(world, plan);
        again.run(u64::MAX);
        assert_eq!(again.world().hash(), end.hash());
        assert!(end.level().boons().len() >= 2);
    }
    let [naive, mixed, expert] = sums;
    assert!(naive < mixed && mixed < expert && 2 * expert >= 3 * naive, "{sums:?}");
}

#[test]
fn mixed_takes_the_boon_that_suits_the_towers_that_it_has() {
    for (built, other) in [("gun", "tesla"), ("tesla", "gun")] {
        let none = library()
            .catalog()
            .boons
            .ids()
            .map(|id| json!({ "id": library().catalog().boons.name(id), "weight": 0 }))
            .collect::<Vec<_>>();
        let own = [built, other].map(|id| json!({ "id": id, "towers": [{ "ids": [id], "damage": 2 }] }));
        let generation = json!({ "boons": { "every": 1, "choices": 2 } });
        let content = json!({ "boons": ([&none[..], &own].concat()), "generation": generation });
        let level = level(&json!({ "endless": true, "waves": [], "content": content }));
        let game = BotGame::new(World::new(Arc::clone(&level), 0), bot(&format!("only:{built}")));
        let end = found(Transcript::search(game, 2, LAB)).world;
        assert_eq!(level.catalog().boons.name(end.level().boons()[0].boon), built);
    }
}

#[test]
fn a_bot_that_is_saved_after_a_boon_goes_on_as_if_it_had_not_been() {
    let generation = json!({ "boons": { "every": 1, "choices": 3 }, "strength": [] });
    let level = level(&json!({ "endless": true, "waves": [], "content": { "generation": generation } }));
    for name in ["mixed", "naive", "recipe:glacier,gatling,lance"] {
        let mut whole = Player::Bot(BotGame::new(World::new(Arc::clone(&level), 3), bot(name)));
        whole.run(u64::MAX, 5);
        let mut resumed = Player::resume(whole.save()).unwrap();
        [&mut whole, &mut resumed].into_iter().for_each(|player| player.run(u64::MAX, 8));
        assert_eq!((resumed.world().hash(), whole.world().level().boons().len()), (whole.world().hash(), 7), "{name}");
    }
}
