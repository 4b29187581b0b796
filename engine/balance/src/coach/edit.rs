//! The small things that a player could have done otherwise.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use ninefold_content::{Catalog, Ingredient, Placement, Spec, Targeting, TierId, Tile, TowerId};
use ninefold_sim::{Command, Seat, Structure};

use super::rerun::{Checkpoint, Cue};
use crate::audit::hurts;
use crate::bot::Placing;

/// So many structures are tried for each kind of edit.
const FEW: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// With its upgrades up to `tier`.
    Build {
        tower: TowerId,
        tier: TierId,
        at: Tile,
    },
    Upgrade {
        tower: TowerId,
        from: TierId,
        tier: TierId,
        at: Tile,
    },
    Retarget {
        tower: TowerId,
        targeting: Targeting,
        at: Tile,
    },
    /// Sells `old`, and builds on its tile.
    Replace {
        old: TowerId,
        tower: TowerId,
        tier: TierId,
        at: Tile,
    },
    /// Builds this where the player built `old`, and gives it the upgrades that they gave that.
    BuildInstead {
        old: TowerId,
        tower: TowerId,
        at: Tile,
    },
    /// Uses the powers whenever they are ready.
    UsePowers,
}

/// How much an edit asks of the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Size {
    OneCommand,
    OneTower,
}

impl Edit {
    pub fn tile(self) -> Option<Tile> {
        match self {
            Self::Build { at, .. }
            | Self::Upgrade { at, .. }
            | Self::Retarget { at, .. }
            | Self::Replace { at, .. }
            | Self::BuildInstead { at, .. } => Some(at),
            Self::UsePowers => None,
        }
    }

    /// The commands that it adds.
    pub(super) fn commands(self, catalog: &Catalog) -> Vec<Command> {
        let upgrades = |tower: TowerId, from, tier, at| {
            let tiers = catalog.towers[tower].way_to(tier).skip_while(move |&it| it != from).skip(1);
            tiers.map(move |to| Command::Upgrade { at, to })
        };
        let build = |tower, tier, at| {
            [Command::Build { tower, at }].into_iter().chain(upgrades(tower, TierId::FIRST, tier, at))
        };
        match self {
            Self::Build { tower, tier, at } => build(tower, tier, at).collect(),
            Self::Upgrade { tower, from, tier, at } => upgrades(tower, from, tier, at).collect(),
            Self::Retarget { targeting, at, .. } => vec![Command::Retarget { at, targeting }],
            Self::Replace { tower, tier, at, .. } => {
                [Command::Sell { at }].into_iter().chain(build(tower, tier, at)).collect()
            }
            Self::BuildInstead { .. } | Self::UsePowers => Vec::new(),
        }
    }

    /// Works it into a game's cues, at a checkpoint. No cue before that moves.
    pub(super) fn amend(self, cues: &mut Vec<Cue>, checkpoint: &Checkpoint, change: usize) {
        let (world, moment, change) = (&checkpoint.world, checkpoint.clock.moment(), Some(change));
        // The time that the player took to make a first move is not worth watching.
        let moment = cues.get(checkpoint.given).filter(|_| world.is_waiting()).map_or(moment, |first| first.moment);
        let place = cues.partition_point(|cue| cue.moment < moment).max(checkpoint.given);
        let seat = self.tile().and_then(|at| world.structure(at)).map_or(Seat::HOST, |it| it.owner);
        let cue = |command| Cue { moment, seat, command, next_wave: world.waves_started(), change };
        cues.splice(place..place, self.commands(world.level().catalog()).into_iter().map(cue));
        if let Self::BuildInstead { tower, at, .. } = self
            && let Some(cue) = cues[place..].iter_mut().find(|cue| built(cue).is_some_and(|(_, tile)| tile == at))
        {
            (cue.command, cue.change) = (Command::Build { tower, at }, change);
        }
    }
}

fn built(cue: &Cue) -> Option<(TowerId, Tile)> {
    if let Command::Build { tower, at } = cue.command { Some((tower, at)) } else { None }
}

/// The edits of one size at a checkpoint that could matter to these enemies.
pub(super) fn edits(
    size: Size,
    checkpoint: &Checkpoint,
    cues: &[Cue],
    leakers: &[Spec],
    placings: &mut [Placing],
) -> Vec<Edit> {
    let world = &checkpoint.world;
    let (level, catalog) = (world.level(), world.level().catalog());
    let matters = |tower: TowerId, tier| {
        let attack = catalog.towers[tower].tier(tier).and_then(|it| it.attack);
        leakers.iter().any(|&it| attack.map_or(!catalog.enemies[it.base].flying, |attack| hurts(&attack, it, catalog)))
    };
    // A tower's first level, or its later ones and its branches.
    let goals = |tower: TowerId, from: Option<TierId>| -> Vec<TierId> {
        let all = Ingredient::all_of(tower, catalog).flat_map(|it| it.tiers(catalog));
        let steps = |tier| {
            let mut way = catalog.towers[tower].way_to(tier);
            from.is_none_or(|from| way.any(|it| it == from)).then(|| way.count())
        };
        let fits =
            |&tier: &TierId| steps(tier).is_some_and(|it| if size == Size::OneCommand { it == 1 } else { it > 1 });
        all.filter(fits).filter(|&tier| matters(tower, tier)).fold(Vec::new(), |mut goals, tier| {
            goals.extend((!goals.contains(&tier)).then_some(tier));
            goals
        })
    };
    let is_on_field = |tower: TowerId| catalog.towers[tower].placement == Placement::Field;
    let later = || cues.iter().skip(checkpoint.given);
    let is_no_wall = |&(tower, _): &(TowerId, Tile)| catalog.towers[tower].placement != Placement::Wall;
    let mut structures: Vec<&Structure> = world.structures().iter().filter(|it| !it.is_wall).collect();
    let coming = later().filter_map(built).filter(is_no_wall);
    let taken: BTreeSet<_> = structures.iter().map(|it| it.at).chain(coming.map(|it| it.1)).collect();
    structures.sort_by_key(|it| Reverse(it.dealt));

    let mut edits = Vec::new();
    for tower in level.towers_but_walls() {
        let Some(first) = Ingredient::new(tower, None) else { continue };
        let best =
            |placing: &mut Placing| placing.ranking(first, catalog).iter().copied().find(|it| !taken.contains(it));
        let tiles: BTreeSet<_> =
            placings.iter_mut().take(if size == Size::OneCommand { FEW } else { 1 }).filter_map(best).collect();
        edits.extend(
            tiles
                .into_iter()
                .flat_map(|at| goals(tower, None).into_iter().map(move |tier| Edit::Build { tower, tier, at })),
        );
    }
    let upgrades = |&&Structure { tower, tier: from, at, .. }: &&Structure| {
        goals(tower, Some(from)).into_iter().map(move |tier| Edit::Upgrade { tower, from, tier, at })
    };
    edits.extend(structures.iter().flat_map(upgrades).take(3 * FEW));
    let others =
        |old: TowerId| level.towers_but_walls().filter(move |&it| it != old && is_on_field(it) == is_on_field(old));
    if size == Size::OneCommand {
        let aims = |it: &&&Structure| it.attack().is_some_and(|it| it.mechanism.aims());
        for &&Structure { tower, at, targeting: present, .. } in structures.iter().filter(aims).take(FEW) {
            let modes = [Targeting::First, Targeting::Strong, Targeting::Weak].into_iter().filter(|&it| it != present);
            edits.extend(modes.map(|targeting| Edit::Retarget { tower, targeting, at }));
        }
        let own = later().take_while(|cue| cue.moment.wave == world.current_wave()).filter(|cue| cue.change.is_none());
        for (old, at) in own.filter_map(built).filter(is_no_wall).take(2) {
            edits.extend(others(old).filter(|&it| matters(it, TierId::FIRST)).map(|tower| Edit::BuildInstead {
                old,
                tower,
                at,
            }));
        }
        edits.extend((!level.powers.is_empty()).then_some(Edit::UsePowers));
    } else {
        // The structure that would pay most among those that cannot hurt the leakers, or else the one that has dealt least.
        let spare = structures.iter().rev().filter(|it| level.selling && is_on_field(it.tower));
        let useless = spare.clone().filter(|it| !matters(it.tower, it.tier)).max_by_key(|it| world.refund(it));
        if let Some(&&Structure { tower: old, at, .. }) = useless.or(spare.clone().next()) {
            edits.extend(others(old).flat_map(|tower| {
                goals(tower, None).into_iter().map(move |tier| Edit::Replace { old, tower, tier, at })
            }));
        }
    }
    edits
}
