//! Routes on an open map, which follow from what stands on it.
//!
//! In a fight a route may change only ahead of everyone on it. So each enemy's whole walk is the shortest route of one board,
//! nobody turns back, and opening and closing exits in turn gains nothing.

use std::cell::OnceCell;
use std::sync::Arc;

use ninefold_content::{Field, Gold, Id, Level, NoWay, PathId, Tile, Trail};

use super::road::Roads;
use crate::commands::Command;
use crate::commands::refusal::Refusal;
use crate::enemies::horde::{AT_ONCE, Index};
use crate::world::event::{Event, EventSink};
use crate::world::{State, World};

/// What some commands would do, if they were given one after another.
#[derive(Clone, Debug, Default)]
pub struct Preview {
    /// For each, its price or why it would be refused.
    pub verdicts: Vec<Result<Gold, Refusal>>,
    /// The routes that would be different after those that are not refused.
    pub routes: Vec<NewRoute>,
}

#[derive(Clone, Debug)]
pub struct NewRoute {
    pub path: PathId,
    pub trail: Trail,
    /// In tiles. It is negative for a route that would be shorter.
    pub longer: i64,
}

/// The routes of a world after commands that it has not been given.
pub(crate) struct Rerouting<'a> {
    world: &'a World,
    field: Option<Field>,
    pub(crate) roads: Arc<Roads>,
    /// For each lane, how far from the gate its leader has come, or is dashing.
    walked: OnceCell<Vec<i32>>,
}

impl<'a> Rerouting<'a> {
    pub(crate) fn of(world: &'a World) -> Self {
        Self { world, field: None, roads: Arc::clone(&world.roads), walked: OnceCell::new() }
    }

    /// Takes in a command that the other rules allow, or refuses it and changes nothing.
    pub(crate) fn follow(&mut self, command: &Command) -> Result<(), Refusal> {
        let (world, map) = (self.world, &self.world.level.map);
        let Some((tile, is_open)) = world.opening(command) else { return Ok(()) };
        let mut field = self.field.take().unwrap_or_else(|| world.field());
        let mut verdict = Ok(());
        if field.is_open(tile) != is_open {
            field.set_open(tile, is_open);
            if is_open || self.roads.crosses(tile) {
                let roads = self.roads.over(&field, map).map_err(|(path, no_way)| match no_way {
                    NoWay::To(point) if point + 1 == map.paths[path].points.len() => Refusal::NoWayToExit,
                    NoWay::To(point) => Refusal::NoWayToCheckpoint(point as u32),
                    NoWay::TooLong => Refusal::RouteTooLong,
                });
                verdict = roads.and_then(|roads| self.adopt(roads));
                field.set_open(tile, is_open == verdict.is_ok());
            }
        }
        self.field = Some(field);
        verdict
    }

    fn adopt(&mut self, new: Arc<Roads>) -> Result<(), Refusal> {
        let old = &self.roads;
        let keeps = |(lane, &walked)| walked <= old.lane(lane).shared_start(new.lane(lane));
        if Arc::ptr_eq(old, &new) || old.lanes().zip(self.walked.get_or_init(|| self.world.walked())).all(keeps) {
            self.roads = new;
            return Ok(());
        }
        Err(Refusal::RouteInUse)
    }
}

impl State {
    pub(crate) fn field(&self, level: &Level) -> Field {
        let mut field = level.map.field();
        self.cleared.iter().for_each(|&tile| field.set_open(tile, level.map.open));
        let in_the_way = self.structures.iter().filter(|it| !level.catalog().towers[it.tower].placement.is_on_road());
        in_the_way.for_each(|structure| field.set_open(structure.at, false));
        field
    }

    /// The roads that go with this state, if it leaves walkers a way. `known` are any of the same map.
    pub(crate) fn roads(&self, level: &Level, known: &Arc<Roads>) -> Option<Arc<Roads>> {
        if level.map.open { known.over(&self.field(level), &level.map).ok() } else { Some(Arc::clone(known)) }
    }
}

#[doc(hidden)]
impl World {
    /// Where walkers can go now.
    pub fn field(&self) -> Field {
        self.state.field(&self.level)
    }

    /// Weighs building, selling and clearing on different tiles, such as a line of walls, and changes nothing.
    pub fn preview(&self, commands: &[Command]) -> Preview {
        let (mut rerouting, mut spent) = (Rerouting::of(self), Gold::ZERO);
        let weigh = |command| {
            let afford = |price| self.afford(self.seat, spent + price).map(|_| price);
            let verdict = self.price(self.seat, command).and_then(afford);
            if verdict.is_err() {
                return self.check(command).and(verdict);
            }
            rerouting.follow(command)?;
            spent += verdict?;
            verdict
        };
        let verdicts = commands.iter().map(weigh).collect();
        let pairs = self.roads.routes().zip(rerouting.roads.routes()).filter(|(old, new)| old.trail != new.trail);
        let routes = pairs.map(|(old, new)| NewRoute {
            path: new.path,
            trail: new.trail.clone(),
            longer: new.trail.length() as i64 - old.trail.length() as i64,
        });
        Preview { verdicts, routes: routes.collect() }
    }

    /// The tile of an open map that a command acts on, and whether walkers could then cross it.
    fn opening(&self, command: &Command) -> Option<(Tile, bool)> {
        match *command {
            _ if !self.level.map.open => None,
            Command::Build { tower, at } => {
                (!self.level.catalog().towers[tower].placement.is_on_road()).then_some((at, false))
            }
            Command::Sell { at } => Some((at, self.cell(at)?.is_walkable)),
            Command::Clear { at } => Some((at, true)),
            _ => None,
        }
    }

    fn walked(&self) -> Vec<i32> {
        let (horde, mut walked) = (&self.state.horde, vec![0; self.roads.lanes().len()]);
        for slot in horde.slots() {
            let (spot, behaviour) = (horde.spot(slot), horde.body(slot).behaviour());
            let left = behaviour.filter(|it| it.act.is_dash()).map_or(spot.left, |it| it.goal.min(spot.left));
            let most = &mut walked[spot.lane.index()];
            *most = (self.roads.length(spot.lane) - left).max(*most);
        }
        walked
    }

    /// Changes to roads that begin as these do, as far as anyone has come. Everyone stays where they are.
    pub(crate) fn take_roads(&mut self, new: Arc<Roads>, sink: &mut dyn EventSink) {
        if Arc::ptr_eq(&self.roads, &new) {
            return;
        }
        let old = std::mem::replace(&mut self.roads, Arc::clone(&new));
        let longer = |lane| new.length(lane) - old.length(lane);
        let horde = &mut self.state.horde;
        for slot in horde.slots().collect::<Vec<_>>() {
            let spot = horde.spot(slot);
            horde.put(slot, spot.left + longer(spot.lane), AT_ONCE, horde.body(slot).held);
            if let Some(dash) = horde.body_mut(slot).behaviour_mut().filter(|it| it.act.is_dash()) {
                (dash.from, dash.goal) = (dash.from + longer(spot.lane), dash.goal + longer(spot.lane));
            }
        }
        self.state.corpses.0.retain_mut(|corpse| {
            let (lane, walked) = (corpse.spot.lane, old.length(corpse.spot.lane) - corpse.spot.left);
            corpse.spot.left += longer(lane);
            walked <= old.lane(lane).shared_start(new.lane(lane))
        });
        self.state.structures.all_mut().iter_mut().for_each(|structure| structure.find_reach(&new));
        self.scratch.index = Index::default();
        self.scratch.needy.forget();
        self.scratch.graveyard.forget();
        let mut turn = self.turn(sink);
        turn.find_obstacles();
        turn.rally_on_roads();
        turn.emit(|_| Event::Rerouted);
    }
}
