//! The soldiers of a structure, and their rally point.

use ninefold_content::{Distance, Ticks, Tile};

use super::{Fighter, FighterId, Role};
use crate::bounds::Thing;
use crate::commands::refusal::Refusal;
use crate::map::road::{Position, Roads, Spot, TILE};
use crate::towers::structure::{Structure, StructureId};
use crate::world::event::Event;
use crate::world::{Turn, World};

/// Where each soldier stands from the rally point, in hundredths of a tile.
const FORMATION: [[i32; 2]; 8] = [[-34, -20], [34, -20], [0, 30], [-42, 34], [42, 34], [0, -44], [-48, 6], [48, 6]];

/// With no road in range, the point itself.
fn nearest_road(roads: &Roads, from: Position, range: Distance) -> Position {
    let on_the_ground = roads.legs_within(from, range).filter(|(stretch, _)| !roads.is_air(stretch.lane));
    let spots = on_the_ground.map(|(stretch, left)| Spot { lane: stretch.lane, left });
    spots.map(|spot| roads.position(spot)).min_by_key(|&at| from.distance_squared(at)).unwrap_or(from)
}

impl World {
    /// Where the soldiers of a new structure on this tile would rally.
    #[doc(hidden)]
    pub fn first_rally(&self, at: Tile, range: Distance) -> Position {
        nearest_road(&self.roads, Position::of(at), range)
    }

    pub(crate) fn check_rally(&self, structure: &Structure, to: Position) -> Result<(), Refusal> {
        let attack = structure.attack().filter(|_| structure.rally.is_some()).ok_or(Refusal::NoSoldiers)?;
        self.cell(to.tile()).ok_or(Refusal::OffMap)?;
        if !to.is_within(Position::of(structure.at), attack.range) {
            return Err(Refusal::OutOfReach);
        }
        if self.is_road(to.tile()) { Ok(()) } else { Err(Refusal::RallyOffRoad) }
    }
}

impl Turn<'_> {
    fn soldiers_of(&mut self, id: StructureId) -> Vec<usize> {
        self.look_at(self.state.fighters.all.len());
        let all = &self.state.fighters.all;
        (0..all.len()).filter(|&index| all[index].role == Role::Soldier(id)).collect()
    }

    /// Gives a structure as many soldiers as its tier has. Those on the board are made whole.
    pub(crate) fn muster(&mut self, at: Tile) {
        let Some(structure) = self.state.structures.at(at) else { return };
        let (id, arrival) = (structure.id, structure.works_from.max(structure.next_attack));
        let Some((squad, attack)) = structure.stats(self.catalog).squad.zip(structure.attack()) else {
            return self.dismiss_soldiers(at, 0);
        };
        let rally = structure.rally.unwrap_or_else(|| nearest_road(self.roads, Position::of(at), attack.range));
        self.dismiss_soldiers(at, squad.count as usize);
        let present = self.soldiers_of(id);
        present.iter().for_each(|&index| self.make_whole(index));
        if present.len() < squad.count as usize && self.has_room_for(squad.count as usize, Thing::Fighter) {
            for _ in present.len()..squad.count as usize {
                let fighters = &mut self.state.fighters;
                let recruit = FighterId::of_soldier(fighters.recruited);
                fighters.all.push(Fighter::awaited(recruit, Role::Soldier(id), Position::of(at), arrival));
                fighters.recruited += 1;
            }
            self.post_soldiers(at, rally);
        }
    }

    pub(crate) fn rally(&mut self, at: Tile, to: Position) {
        self.post_soldiers(at, to);
        if let Some(seat) = self.state.structures.at(at).map(|structure| structure.owner) {
            self.emit(|_| Event::Ordered { to, seat });
        }
    }

    /// Moves each rally point that the routes have left to the nearest road.
    pub(crate) fn rally_on_roads(&mut self) {
        let strayed =
            self.state.structures.iter().filter(|it| it.rally.is_some_and(|at| !self.roads.crosses(at.tile())));
        for (at, range) in strayed.filter_map(|it| Some((it.at, it.attack()?.range))).collect::<Vec<_>>() {
            self.post_soldiers(at, nearest_road(self.roads, Position::of(at), range));
        }
    }

    fn post_soldiers(&mut self, at: Tile, rally: Position) {
        let Some(structure) = self.state.structures.at_mut(at) else { return };
        structure.rally = Some(rally);
        let id = structure.id;
        for (index, [x, y]) in self.soldiers_of(id).into_iter().zip(FORMATION.into_iter().cycle()) {
            let post = rally.moved(x * TILE / 100, y * TILE / 100);
            if self.state.fighters.all[index].post != post {
                self.send(index, post);
            }
        }
    }

    /// When the last of a structure's fallen soldiers would be back.
    pub(crate) fn last_return(&self, id: StructureId) -> Option<Ticks> {
        self.state.fighters.all.iter().filter(|it| it.role == Role::Soldier(id)).filter_map(|it| it.back_at).max()
    }

    /// Sends away all but the first `kept`.
    pub(crate) fn dismiss_soldiers(&mut self, at: Tile, kept: usize) {
        let Some(structure) = self.state.structures.at_mut(at).filter(|it| it.rally.is_some()) else { return };
        structure.rally.take_if(|_| kept == 0);
        let id = structure.id;
        for index in self.soldiers_of(id).into_iter().skip(kept).rev() {
            self.let_go(index);
            self.state.fighters.all.remove(index);
        }
    }
}
