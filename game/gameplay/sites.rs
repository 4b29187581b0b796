//! What can be built on a tile.

use ninefold_content::{Placement, Tile, TowerId};
use ninefold_sim::{Command, Refusal, World};

/// The level's towers that a tile is the right ground for, in the shop's order. Each comes with why it cannot be
/// built just now.
pub(crate) fn towers(at: Tile, world: &World) -> Vec<(TowerId, Option<Refusal>)> {
    let level = world.level();
    let placement = |tower: TowerId| level.catalog().towers[tower].placement;
    let walls = level.towers.iter().copied().filter(|&tower| placement(tower) == Placement::Wall);
    // On an open field a check is a search for routes, whose answer is the same for all towers that are placed alike.
    let mut known: Vec<(Placement, Option<Refusal>)> = Vec::new();
    let mut refusal = |tower| {
        let check = || world.check(&Command::Build { tower, at }).err();
        if world.check_tower(tower).is_err() {
            return check();
        }
        let earlier = known.iter().find(|&&(other, _)| other == placement(tower)).copied();
        earlier.unwrap_or_else(|| *known.push_mut((placement(tower), check()))).1
    };
    let all = level.towers_but_walls().chain(walls).map(|tower| (tower, refusal(tower)));
    all.filter(|&(_, refusal)| !refusal.is_some_and(is_for_good)).collect()
}

/// Whether neither gold nor waiting would help.
fn is_for_good(refusal: Refusal) -> bool {
    use Refusal::{Blocked, GameOver, NotAPlot, Obstacle, OffMap, OffRoad, OnRoad, Taken, Unbuildable};
    matches!(refusal, OffMap | Blocked | Obstacle | OnRoad | OffRoad | NotAPlot | Unbuildable | Taken | GameOver)
}
