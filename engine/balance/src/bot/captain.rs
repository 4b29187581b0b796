//! What a bot does with its hero and its soldiers. It decides from the board alone, so a save need hold nothing of it.

use ninefold_content::{
    Amount, Bot, Distance, Factor, Ground, HeroChoice, HeroId, LaneId, Ticks, Tile, Victims, WaveNumber,
};
use ninefold_sim::{Command, Delivery, EnemyView, FighterView, GRIP, Position, Structure, World};

use super::expected::{self, ExpectedEnemy};
use super::power_use::{CHECK_EVERY, LAST_STRETCH};
use super::worth::FightStats;

/// Below the first share of its health a hero falls back, and it stays back until it has the second.
const RETREAT: [f64; 2] = [0.25, 0.7];
/// It does not walk to a post that is nearer than this to the one that it has.
const WORTH_A_WALK: f64 = 1.4;
/// Short of a leak or a boss, an ability is kept for so many.
const CROWD: usize = 3;
/// So many enemies are tried as the middle of a crowd, and so many tiles of road and structures are weighed for a post.
const MIDDLES: usize = 8;
const MOST_WEIGHED: usize = 150;
/// Rally points are looked over once in so many of a bot's checks.
const RALLY_EVERY: u64 = 9;
const AROUND: [[i32; 2]; 8] = [[0, -1], [0, 1], [-1, 0], [1, 0], [-1, -1], [1, 1], [1, -1], [-1, 1]];

/// Where the hero fights in one wave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stance {
    /// Ahead of the foremost enemy, where the towers' fire is heaviest.
    #[default]
    Roam,
    /// On this tile, which it leaves only to save itself or to stop a leak.
    Guard(Tile),
    /// Wherever it is. It still uses its ability.
    Stay,
}

/// The hero whose attack does most to the waves to come, if the choice is open and that is not the one that it has.
pub(super) fn choose_hero(world: &World, bot: Bot, wave: WaveNumber) -> Option<HeroId> {
    let (catalog, (_, career)) = (world.level().catalog(), world.hero(world.seat())?);
    if bot != Bot::Mixed
        || world.level().hero != Some(HeroChoice::Free)
        || world.check(&Command::ChooseHero(career.hero)).is_err()
    {
        return None;
    }
    let outlook = expected::outlook(world, bot, wave);
    let share_dealt = |hero: HeroId| {
        let attack = catalog.heroes[hero].strike.attack;
        let enemies = outlook.iter().flat_map(|threat| &threat.enemies).filter(|it| attack.air || !it.breed.flying);
        let dealt = |it: &ExpectedEnemy| {
            it.takes(attack.damage_type, attack.damage, Delivery::Direct, catalog) * it.need * it.crowd
        };
        enemies.map(dealt).sum::<f64>() / attack.damage.to_f64().max(0.001)
    };
    let best = catalog.heroes.ids().chain([career.hero]).max_by(|&a, &b| share_dealt(a).total_cmp(&share_dealt(b)))?;
    (best != career.hero).then_some(best)
}

/// At most one command for the hero, and one for the soldiers of each structure.
pub(super) fn orders(world: &World, stance: Stance) -> Vec<Command> {
    let hero = world.hero(world.seat()).map(|(hero, _)| hero).filter(|hero| hero.returns_in().is_none());
    let for_hero = hero.and_then(|hero| {
        let step = || walk(world, hero, stance).filter(|_| stance != Stance::Stay).map(|to| Command::MoveHero { to });
        ability(world, hero, stance)
            .map(|at| Command::UseAbility { at })
            .filter(|it| world.check(it).is_ok())
            .or_else(step)
    });
    let is_time = (world.now().raw() / CHECK_EVERY).is_multiple_of(RALLY_EVERY);
    let structures = if is_time { world.structures() } else { &[] };
    let rallies = structures.iter().filter(|it| it.owner == world.seat()).filter_map(|it| rally(world, it));
    for_hero.into_iter().chain(rallies).filter(|command| world.check(command).is_ok()).collect()
}

fn place(enemy: &EnemyView<'_>) -> Position {
    enemy.position(Factor::ZERO, Distance::ZERO)
}

fn tiles_between(a: Position, b: Position) -> f64 {
    let [x, y] = [a.x.tiles() - b.x.tiles(), a.y.tiles() - b.y.tiles()];
    (x * x + y * y).sqrt()
}

/// Of these tiles, the first of those on which the towers' fire is heaviest.
fn hottest(world: &World, tiles: impl Iterator<Item = Tile>) -> Option<Tile> {
    let catalog = world.level().catalog();
    let towers = world.structures().iter().take(MOST_WEIGHED).filter(|it| it.rally.is_none());
    let towers = towers
        .filter_map(|it| Some((Position::of(it.at), it.attack()?.range, FightStats::of(it, catalog).firepower())));
    let towers: Vec<_> = towers.collect();
    let fire = |tile| towers.iter().filter(|it| Position::of(tile).is_within(it.0, it.1)).map(|it| it.2).sum::<f64>();
    tiles
        .take(MOST_WEIGHED)
        .map(|tile| (fire(tile), tile))
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|it| it.1)
}

/// Soldiers who hold no one go to where the fire is heaviest.
fn rally(world: &World, structure: &Structure) -> Option<Command> {
    let (rally, range) = (structure.rally?, structure.attack()?.range);
    let is_busy =
        |it: FighterView<'_>| it.structure().is_some_and(|of| of.id == structure.id) && it.holds().next().is_some();
    let reach = range.tiles().min(6.0) as i32;
    let around =
        (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| Tile::new(structure.at.x + x, structure.at.y + y)));
    let open = around.filter(|&tile| world.check(&Command::Rally { at: structure.at, to: Position::of(tile) }).is_ok());
    let best = hottest(world, [rally.tile()].into_iter().chain(open))?;
    (best != rally.tile() && !world.fighters().any(is_busy))
        .then(|| Command::Rally { at: structure.at, to: Position::of(best) })
}

/// Where its ability would catch a crowd, a boss or an enemy that is about to leak.
fn ability(world: &World, hero: FighterView<'_>, stance: Stance) -> Option<Position> {
    world.check_ability(world.seat()).ok()?;
    let catalog = world.level().catalog();
    let ability = &catalog.heroes[hero.career()?.hero].ability;
    let (attack, radius) = (ability.strike.attack, ability.strike.splash());
    let range = if ability.leaps && stance == Stance::Stay { Distance::ZERO } else { attack.range };
    let sight = Distance::from_raw(range.raw() + radius.raw());
    let is_open =
        |it: &EnemyView<'_>| (attack.air || !it.breed().flying) && !it.breed().immunities.contains(attack.damage_type);
    let near: Vec<_> =
        world.enemies().filter(|it| is_open(it) && place(it).is_within(hero.at(), sight)).take(MOST_WEIGHED).collect();
    let weight = |at: Position| {
        let caught = near.iter().filter(|it| place(it).is_within(at, radius));
        caught.map(|it| if it.breed().boss || it.left() <= LAST_STRETCH { CROWD } else { 1 }).sum::<usize>()
    };
    let aims = near.iter().map(place).filter(|at| at.is_within(hero.at(), range)).take(MIDDLES).chain([hero.at()]);
    let safe = aims.filter(|&at| !ability.leaps || !is_threatened(world, hero, at));
    safe.map(|at| (weight(at), at)).filter(|&(weight, _)| weight >= CROWD).max_by_key(|it| it.0).map(|it| it.1)
}

/// Whether a warning on the ground or a rush at the hero would catch it there.
fn is_threatened(world: &World, hero: FighterView<'_>, at: Position) -> bool {
    let wide = |radius: Distance| Distance::from_raw(radius.raw() + GRIP.raw());
    let mut blasts = world.hazards().iter().take(MOST_WEIGHED).filter(|it| it.blast.victims != Victims::Enemies);
    let is_heavy = |most: Amount| most.to_f64() > 0.1 * hero.health().to_f64();
    let mut rushes = world.enemies().take(MOST_WEIGHED).filter_map(|it| {
        it.doing().filter(|doing| doing.prey == Some(hero.id())).map(|doing| it.position(Factor::ZERO, doing.to_go))
    });
    blasts.any(|it| is_heavy(it.blast.damage.most) && at.is_within(it.at, wide(it.blast.radius)))
        || rushes.any(|end| at.is_within(end, wide(GRIP)))
}

/// The hero's next post, if that is not the one that it has.
fn walk(world: &World, hero: FighterView<'_>, stance: Stance) -> Option<Position> {
    let (here, share) = (if hero.is_marching() { hero.post() } else { hero.at() }, hero.health_share().to_f64());
    let is_off_road = |at: Position| {
        matches!(world.ground(at.tile()), Some(Ground::Free | Ground::Bare)) && !world.is_road(at.tile())
    };
    if is_threatened(world, hero, here) || (share < RETREAT[0] && hero.holds().next().is_some()) {
        let steps =
            (2..=3).flat_map(|far| AROUND.map(|[x, y]| Tile::new(here.tile().x + far * x, here.tile().y + far * y)));
        return steps.map(Position::of).find(|&to| is_off_road(to) && !is_threatened(world, hero, to));
    }
    let (attack, is_ranged) = (hero.profile.attack, hero.profile.attack.range > GRIP);
    let matters = |it: &EnemyView<'_>| {
        let hurts = (attack.air || !it.breed().flying) && !it.breed().immunities.contains(attack.damage_type);
        hurts || (!is_ranged && !it.breed().flying)
    };
    let leader = world.enemies().filter(matters).min_by_key(|it| it.left());
    let is_urgent = leader.is_some_and(|it| it.left().raw() <= 2 * LAST_STRETCH.raw() && it.engaged_for().is_none());
    let is_in_reach = leader.is_some_and(|it| place(&it).is_within(hero.at(), attack.range));
    let is_resting = share < RETREAT[1] && !is_ranged && is_off_road(hero.post());
    if is_in_reach || (!is_urgent && (is_resting || hero.holds().next().is_some())) {
        return None;
    }
    let road = match (stance, leader) {
        (Stance::Guard(tile), _) if !is_urgent => tile,
        (_, Some(leader)) => meeting(world, hero, &leader)?,
        (_, None) => hottest(world, world.roads().route(LaneId::default()).trail.tiles())?,
    };
    let beside =
        AROUND.iter().map(|[x, y]| Position::of(Tile::new(road.x + x, road.y + y))).filter(|&at| is_off_road(at));
    let nearest = beside
        .filter(|_| is_ranged)
        .min_by(|&a, &b| tiles_between(a, hero.at()).total_cmp(&tiles_between(b, hero.at())));
    let post = nearest.unwrap_or(Position::of(road));
    let is_astray = !is_ranged && is_off_road(hero.post());
    ((is_astray || tiles_between(post, hero.post()) > WORTH_A_WALK) && !is_threatened(world, hero, post))
        .then_some(post)
}

/// The best tile of an enemy's way that the hero can reach before it.
fn meeting(world: &World, hero: FighterView<'_>, enemy: &EnemyView<'_>) -> Option<Tile> {
    let route = world.roads().route(enemy.lane());
    let pace = |step: Distance| step.tiles().max(0.001) * Ticks::PER_SECOND as f64;
    let (its_speed, own_speed) = (pace(enemy.breed().speed), pace(hero.profile.body.speed));
    let walked = (route.length.tiles() - enemy.left().tiles()) * (route.trail.length() as f64 / route.length.tiles());
    let ahead = route.trail.tiles().enumerate().skip(walked as usize).take(MOST_WEIGHED);
    let in_time = ahead.filter(|&(index, tile)| {
        tiles_between(Position::of(tile), hero.at()) / own_speed <= (index as f64 - walked) / its_speed
    });
    hottest(world, in_time.map(|(_, tile)| tile)).or_else(|| route.trail.corners.last().copied())
}
