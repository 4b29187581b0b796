//! How a game went, as `sim`, `replay`, `host` and `join` print it.

use std::collections::BTreeMap;

use ninefold_balance::Player;
use ninefold_content::{Amount, Gold, Spec};
use ninefold_sim::{Career, RouteView, SkippedStep, World};
use ninefold_ui::describe;
use serde_json::{Map, Value, json};

use super::output::{Output, counted, number};
use crate::summary;

pub(super) struct GameReport {
    pub(super) value: Value,
    pub(super) lines: Vec<String>,
}

impl GameReport {
    pub(super) fn of(player: &Player) -> Self {
        match player {
            Player::Plan(play) => Self::new(play.world(), play.skipped(), play.waiting()),
            Player::Bot(pilot) => Self::new(pilot.world(), &[], 0),
        }
    }

    /// With the steps of a plan that were skipped, and the number of those that did not run.
    pub(super) fn new(world: &World, skipped: &[SkippedStep], waiting: usize) -> Self {
        let stats = world.stats();
        let (types, towers) = (&world.level().catalog().damage_types, &world.level().catalog().towers);
        let damage = || types.ids().map(|id| (types.name(id), stats.damage(id)));
        let refused = |step: &SkippedStep| json!({ "step": step.index + 1, "at": step.at.map(|at| [at.x, at.y]), "reason": describe::refusal_clause(step.reason) });
        let (catalog, leaks) = (world.level().catalog(), leaks(world));
        let careers: Vec<_> = world.fighters().filter_map(|fighter| fighter.career()).collect();
        let roads = world.roads();
        let income = world.stats().earned;
        let boons: Vec<_> = world.level().boons().iter().map(|it| catalog.boons.name(it.boon)).collect();
        let offer: Vec<_> = world.offer().into_iter().map(|boon| catalog.boons.name(boon)).collect();
        let value = json!({
            "outcome": summary::outcome(world),
            "ticks": world.now().raw(),
            "waves_cleared": stats.waves_cleared,
            "lives": world.lives(),
            "gold": summary::all_gold(world),
            "spawned": stats.spawned,
            "killed": stats.killed,
            "leaked": stats.leaked,
            "misses": stats.misses,
            "damage": damage().map(|(id, amount)| (id.to_owned(), number(amount.to_f64()))).collect::<Map<_, _>>(),
            "towers": towers.ids().map(|id| (towers.name(id).to_owned(), number(world.dealt_by(id).to_f64()))).collect::<Map<_, _>>(),
            "refused": skipped.iter().map(refused).collect::<Vec<_>>(),
            "waiting": waiting,
            "enemy_ticks": stats.enemy_ticks,
            "hash": world.hash().to_string(),
            "heroes": careers.iter().map(|career| hero_json(career, world)).collect::<Vec<_>>(),
            "income": number(income.to_f64()),
            "leaks": leaks.iter().map(|(spec, &count)| (spec.print(catalog), count.into())).collect::<Map<_, _>>(),
            "routes": roads.routes().map(|route| route_json(route, world)).collect::<Vec<_>>(),
            "boons": boons,
            "offer": offer,
        });

        let dealt: Vec<_> = damage()
            .filter(|(_, amount)| *amount > Amount::ZERO)
            .map(|(id, amount)| format!("{id} {amount}"))
            .collect();
        let mut lines = vec![
            summary::line(world),
            format!("damage: {}", if dealt.is_empty() { "none".into() } else { dealt.join(", ") }),
        ];
        lines.extend(careers.iter().map(|career| {
            let (name, level) = (catalog.heroes.name(career.hero), career.level(catalog) + 1);
            let owner =
                if careers.len() > 1 { format!(" of player {}", career.seat.index() + 1) } else { String::new() };
            format!("hero{owner}: {name}, level {level}, damage {}, kills {}", career.dealt, career.kills)
        }));
        lines.extend((income > Gold::ZERO).then(|| format!("income: {} gold", value["income"])));
        let lists = [("boons", boons), ("on offer", offer)].into_iter().filter(|(_, ids)| !ids.is_empty());
        lines.extend(lists.map(|(what, ids)| format!("{what}: {}", ids.join(", "))));
        let walks = roads.routes().filter(|route| world.level().map.open && !route.is_air);
        lines.extend(walks.map(|route| {
            let (paths, [now, at_first]) = (&world.level().map.paths, lengths(route, world));
            format!("route {}: {now} tiles, {at_first} with nothing built", paths.name(route.path))
        }));
        let graded = leaks.iter().filter(|(spec, _)| !spec.grades.is_empty());
        let graded: Vec<_> = graded.map(|(spec, count)| format!("{count} {}", spec.print(catalog))).collect();
        lines.extend((!graded.is_empty()).then(|| format!("leaked with grades: {}", graded.join(", "))));
        lines.extend(skipped.iter().map(|step| {
            let at = step.at.map(|at| format!(" at {at}")).unwrap_or_default();
            format!("refused step {}{at}: {}", step.index + 1, describe::refusal_clause(step.reason))
        }));
        lines.extend((waiting > 0).then(|| format!("{} of the plan did not run", counted(waiting, "step"))));
        lines.push(format!("hash: {}", value["hash"].as_str().unwrap_or_default()));
        Self { value, lines }
    }

    pub(super) fn print(self, out: Output) -> std::io::Result<()> {
        out.finish(&self.value, self.lines)
    }
}

/// How many of each spec reached the keep, in all waves together.
fn leaks(world: &World) -> BTreeMap<Spec, u64> {
    let mut counts = BTreeMap::new();
    world.stats().leaks().for_each(|(_, spec, leak)| *counts.entry(spec).or_default() += leak.count);
    counts
}

/// A route's length in tiles, as it is and as it was on the bare map.
fn lengths(route: RouteView<'_>, world: &World) -> [u64; 2] {
    let bare = if route.is_air { route.trail } else { &world.level().map.paths[route.path].trail };
    [route.trail.length(), bare.length()]
}

fn route_json(route: RouteView<'_>, world: &World) -> Value {
    let ([length, bare], path) = (lengths(route, world), world.level().map.paths.name(route.path));
    json!({ "path": path, "air": route.is_air, "length": length, "bare_length": bare })
}

fn hero_json(career: &Career, world: &World) -> Value {
    let catalog = world.level().catalog();
    json!({
        "player": career.seat.index() + 1,
        "hero": catalog.heroes.name(career.hero),
        "level": career.level(catalog) + 1,
        "damage": number(career.dealt.to_f64()),
        "kills": career.kills,
    })
}
