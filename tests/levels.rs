//! The shipped levels can be won, and the last cannot be won by leaning on one tower.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::path::Path;
use std::sync::Arc;

use ninefold_content::{Document, Files, Level, Library, Placement, Plan, PlanAction};
use ninefold_sim::{Outcome, Playthrough, World};

fn shipped() -> Vec<(String, Arc<Level>, Plan)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let library = Library::load(vec![Files::read(root).unwrap()]).unwrap();
    let load = |id: String| {
        let level = library.compile(&library.level(&id).unwrap().unwrap()).level.unwrap();
        let plan =
            Plan::compile(&Document::open(&root.join(format!("tests/plans/{id}.json"))).unwrap(), &level).unwrap();
        (id, Arc::new(level), plan)
    };
    library.level_ids().into_iter().map(load).collect()
}

fn play(level: &Arc<Level>, plan: Plan) -> Playthrough {
    let mut play = Playthrough::new(World::new(Arc::clone(level), level.seed()), plan);
    play.run(u64::MAX);
    play
}

#[test]
fn each_level_is_won_without_a_leak_by_its_plan_of_mixed_towers() {
    let levels = shipped();
    assert!(levels.len() >= 3);
    for (id, level, plan) in levels {
        let play = play(&level, plan);
        assert_eq!((play.world().outcome(), play.world().lives()), (Some(Outcome::Won), level.lives), "{id}");
        assert_eq!(play.skipped(), [], "{id}");
    }
}

#[test]
fn nine_veils_is_lost_when_its_plan_builds_only_one_kind_of_tower() {
    let (_, level, plan) = shipped().into_iter().find(|(id, ..)| id == "nine_veils").unwrap();
    for (id, tower) in level.catalog().towers.iter().filter(|(_, tower)| tower.placement == Placement::Field) {
        let mut plan = plan.clone();
        for step in &mut plan.steps {
            step.branch = step.branch.as_ref().map(|_| tower.branch_ids()[0].clone());
            if let PlanAction::Build(built) = &mut step.action {
                *built = id;
            }
        }
        assert_eq!(play(&level, plan).world().outcome(), Some(Outcome::Lost), "{}", tower.name);
    }
}
