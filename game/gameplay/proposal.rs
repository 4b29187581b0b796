//! What the player is about to build, sell or clear, and what that would cost and do to the routes.

use std::mem::discriminant;
use std::sync::Arc;

use ninefold_content::{Gold, Ground, NoWay, Tile, TowerId};
use ninefold_sim::{Command, NewRoute, Refusal, World};
use ninefold_ui::describe;
use ninefold_ui::input::{Hand, Inspected};

use super::line::Line;
use super::{Match, hand, waves};

/// In a fight a verdict depends on where the enemies are. It is renewed after so many ticks.
const FRESH_FOR: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    Build(TowerId),
    Sell,
    Clear,
}

impl Work {
    fn command(self, at: Tile) -> Command {
        match self {
            Self::Build(tower) => Command::Build { tower, at },
            Self::Sell => Command::Sell { at },
            Self::Clear => Command::Clear { at },
        }
    }
}

pub(crate) struct Proposal {
    pub(crate) work: Work,
    /// Each tile, with its price or why it is refused.
    pub(crate) verdicts: Vec<(Tile, Result<Gold, Refusal>)>,
    pub(crate) routes: Vec<NewRoute>,
    /// The checkpoint or exit that a refused tile would cut off.
    pub(crate) cut_off: Option<Tile>,
}

impl Proposal {
    pub(super) fn new(work: Work, tiles: &[Tile], world: &World) -> Self {
        let preview = world.preview(&tiles.iter().map(|&at| work.command(at)).collect::<Vec<_>>());
        let verdicts: Vec<_> = tiles.iter().copied().zip(preview.verdicts).collect();
        Self { work, cut_off: cut_off(&verdicts, world), verdicts, routes: preview.routes }
    }

    /// The tiles that are not refused.
    pub(crate) fn allowed(&self) -> impl Iterator<Item = Tile> {
        self.verdicts.iter().filter(|(_, verdict)| verdict.is_ok()).map(|&(at, _)| at)
    }

    pub(super) fn commands(&self) -> Vec<Command> {
        self.allowed().map(|at| self.work.command(at)).collect()
    }

    /// What is paid, or for a sale returned.
    pub(crate) fn gold(&self, world: &World) -> Gold {
        let amounts = self.verdicts.iter().filter_map(|&(at, verdict)| match self.work {
            Work::Sell => verdict.ok().and(world.structure(at)).map(|structure| world.refund(structure)),
            Work::Build(_) | Work::Clear => verdict.ok(),
        });
        amounts.fold(Gold::ZERO, |sum, gold| sum + gold)
    }

    /// The refusal most worth telling. That a line skips water is plain to see, and that it leaves a gap is not.
    pub(crate) fn refusal(&self) -> Option<Refusal> {
        let refusals = self.verdicts.iter().filter_map(|(_, verdict)| verdict.err());
        refusals.min_by_key(|&refusal| (!is_seal(refusal), !refusal.passes_with_time(), is_solid(refusal)))
    }

    /// "2 tiles left out: needs 3 more gold". Nothing, unless a part of a line is done and that has gaps.
    pub(crate) fn gaps(&self) -> Option<String> {
        let refusal = self.refusal().filter(|&refusal| !is_solid(refusal) && self.allowed().next().is_some())?;
        let alike =
            self.verdicts.iter().filter(|(_, it)| it.is_err_and(|it| discriminant(&it) == discriminant(&refusal)));
        Some(format!("{} left out: {}", describe::counted(alike.count(), "tile"), describe::refusal_clause(refusal)))
    }
}

/// Whether the tile stops walkers as well as a wall would.
fn is_solid(refusal: Refusal) -> bool {
    matches!(refusal, Refusal::Blocked | Refusal::Obstacle)
}

fn is_seal(refusal: Refusal) -> bool {
    matches!(refusal, Refusal::NoWayToCheckpoint(_) | Refusal::NoWayToExit)
}

fn cut_off(verdicts: &[(Tile, Result<Gold, Refusal>)], world: &World) -> Option<Tile> {
    let seal = verdicts.iter().position(|(_, verdict)| verdict.is_err_and(is_seal))?;
    let (map, mut field) = (&world.level().map, world.field());
    let built = verdicts[..seal].iter().filter(|(_, verdict)| verdict.is_ok());
    built.chain([&verdicts[seal]]).for_each(|&(at, _)| field.set_open(at, false));
    map.paths.iter().filter(|(_, path)| !path.air).find_map(|(_, path)| match map.route(path, &field) {
        Err(NoWay::To(point)) => path.points.get(point).copied(),
        _ => None,
    })
}

/// All that a proposal depends on.
#[derive(PartialEq)]
pub(super) struct Grounds {
    work: Work,
    tiles: Vec<Tile>,
    moves: usize,
    structures: usize,
    gold: Gold,
    is_over: bool,
    /// In a fight.
    moment: Option<u64>,
}

impl Match {
    /// As of the last [`Self::weigh`].
    pub(crate) fn proposal(&self) -> Option<&Arc<Proposal>> {
        self.proposal.as_ref().map(|(_, proposal)| proposal)
    }

    /// Brings the proposal up to date. It costs a search for routes only if something has changed.
    pub(crate) fn weigh(&mut self) {
        let Some((work, tiles)) = self.intended() else { return self.proposal = None };
        let (world, fresh_for) = (self.source.world(), if self.clock.paused { 1 } else { FRESH_FOR });
        let grounds = Grounds {
            work,
            tiles,
            moves: world.journal().len(),
            structures: world.structures().len(),
            gold: world.gold(),
            is_over: world.outcome().is_some(),
            moment: waves::is_fighting(world).then(|| world.now().raw() / fresh_for * fresh_for),
        };
        if self.proposal.as_ref().is_none_or(|(known, _)| *known != grounds) {
            let proposal = Arc::new(Proposal::new(work, &grounds.tiles, world));
            self.proposal = Some((grounds, proposal));
        }
    }

    /// What the next click or key would do, and to which tiles.
    pub(super) fn intended(&self) -> Option<(Work, Vec<Tile>)> {
        if let Some((tower, at)) = self.previewed() {
            return Some((Work::Build(tower), vec![at]));
        }
        let world = self.world();
        let drawn = || self.line.or(self.viewport.cursor.map(|cursor| Line::at(cursor.tile))).map(Line::tiles);
        let (work, mut tiles) = match (self.hand, &self.inspected) {
            (Hand::Structure(at), Some(Inspected::Sale)) => return Some((Work::Sell, vec![at])),
            (Hand::Terrain(at), _) => return world.terrain(at)?.clear.map(|_| (Work::Clear, vec![at])),
            (Hand::Placing(tower), _) => (Work::Build(tower), drawn()?),
            (Hand::Razing, _) => (Work::Sell, drawn()?),
            _ => return None,
        };
        match (work, &tiles[..]) {
            (Work::Build(tower), &[at]) if hand::must_clear(tower, at, world) => return Some((Work::Clear, tiles)),
            (Work::Build(tower), &[_]) => tiles.retain(|&at| hand::has_room(tower, at, world)),
            (Work::Build(tower), _) => {
                // A wall would be wasted where walkers cannot go as it is, such as on high ground.
                let is_idle = |at| world.cell(at).is_some_and(|cell| cell.ground == Ground::Free && !cell.is_walkable);
                tiles.retain(|&at| hand::has_room(tower, at, world) && !is_idle(at));
            }
            _ => tiles.retain(|&at| world.structure(at).is_some_and(|structure| structure.is_wall)),
        }
        Some((work, tiles))
    }
}
