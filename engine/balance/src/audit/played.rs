//! The findings that come of the bots' games.

use ninefold_content::{Bot, DamageMask, FindingKind, Level, Placement, Pointer, Spec, TowerId, WaveNumber};
use serde_json::json;

use super::answer::answers;
use super::{Finding, Fix, listed, quoted, wave_pointer};
use crate::headroom::{Headroom, three_digits};
use crate::results::{BotResult, Fate};
use crate::tuning::scaled_health;

/// A wave stands out if its headroom is this many times, or this fraction of, both its neighbours'.
const SWING: f64 = 2.0;
/// A wave with more headroom than this is no danger, and so no spike.
const DANGER: f64 = 1.5;
/// A level is trivial if every wave has this much headroom.
const NEVER_CLOSE: f64 = 3.0;
/// The least headroom that a fix leaves.
const SAFE: f64 = 1.2;

/// Spikes and lulls in `mixed`'s headroom. Empty waves, and those that are `hopeless` for a reason of their own, are passed over.
pub(super) fn swings(level: &Level, bots: &[BotResult], hopeless: impl Fn(WaveNumber) -> bool) -> Vec<Finding> {
    let waves = bots.iter().filter(|result| result.bot == Bot::Mixed).flat_map(|result| &result.waves).enumerate();
    let waves = waves.map(|(index, result)| (WaveNumber::from_index(index), result));
    let fought = waves.filter(|&(wave, result)| (result.leaked > 0 || !result.deaths.is_empty()) && !hopeless(wave));
    let fought: Vec<_> = fought.map(|(wave, result)| (wave, result.headroom, result.is_stale)).collect();
    let swing = |three: &[(WaveNumber, Option<Headroom>, bool)]| {
        let &[(earlier, Some(before), _), (wave, Some(own), _), (later, Some(after), _)] = three else { return None };
        let (least, most) = (before.factor().min(after.factor()), before.factor().max(after.factor()));
        // The fix goes only as far as the nearer neighbour, and never makes a wave leak.
        let (kind, words, aim) = match own.factor() {
            // A generated wave is not the designer's to mend.
            _ if wave.index() >= level.waves.len() => return None,
            own if own * SWING < least && own < DANGER => (FindingKind::Spike, "harder", least),
            own if own > most * SWING => (FindingKind::Lull, "easier", most.max(SAFE).min(own)),
            _ => return None,
        };
        let message = format!(
            "it is far {words} than its neighbours: `mixed` has headroom {own}, against {before} in wave {earlier} and {after} in wave {later}"
        );
        let factor = three_digits(own.factor() / aim);
        let edits = scaled_health(level, wave, factor);
        let has_fix = !edits.is_empty() && factor != 1.0 && !level.waves[wave.index()].locked;
        let fix = has_fix.then(|| Fix { words: format!("multiply its health by {factor}"), edits });
        Some(Finding { kind, wave, message, fix, is_stale: three.iter().any(|it| it.2) })
    };
    fought.windows(3).filter_map(swing).collect()
}

pub(super) fn won_by_mixed(bots: &[BotResult]) -> Option<&BotResult> {
    bots.iter().find(|result| result.bot == Bot::Mixed && matches!(result.fate, Some(Fate::Won { .. })))
}

/// That no wave is ever close. The fix makes the closest one a danger, and keeps the waves' proportions.
pub(super) fn triviality(level: &Level, bots: &[BotResult]) -> Option<Finding> {
    let mixed = won_by_mixed(bots).filter(|it| it.waves.len() == level.waves.len())?;
    let headrooms = mixed.waves.iter().map(|wave| wave.headroom).collect::<Option<Vec<_>>>()?;
    let (closest, least) = headrooms.into_iter().enumerate().min_by(|a, b| a.1.factor().total_cmp(&b.1.factor()))?;
    if least.factor() < NEVER_CLOSE {
        return None;
    }
    let message =
        format!("no wave is ever close: `mixed` has headroom {least} even in wave {}, the hardest", closest + 1);
    let factor = three_digits(least.factor() / DANGER);
    let free = (0..level.waves.len()).filter(|&wave| !level.waves[wave].locked);
    let edits: Vec<_> = free.flat_map(|wave| scaled_health(level, WaveNumber::from_index(wave), factor)).collect();
    let has_fix = !edits.is_empty() && !level.waves[closest].locked && least < Headroom::MOST;
    let fix = has_fix.then(|| Fix { words: format!("multiply all health by {factor}"), edits });
    let is_stale = mixed.is_stale || mixed.waves.iter().any(|wave| wave.is_stale);
    Some(Finding { is_stale, ..Finding::of_level(FindingKind::Trivial, level, message, fix) })
}

/// The towers of the level's own `content` that nobody can build, or that `mixed` finds no use for in a game that it wins.
pub(super) fn unused_towers(level: &Level, bots: &[BotResult]) -> Vec<Finding> {
    const MOST: usize = 5;
    let (catalog, source, own) = (level.catalog(), level.source(), Pointer::root().key("content").key("towers"));
    let find = |index| catalog.towers.find(source.get(&own.index(index).key("id"))?.as_str()?).ok();
    let extended = |tower| {
        let parent = |index| catalog.towers.find(source.get(&own.index(index).key("extends"))?.as_str()?).ok();
        (0..source.count(&own)).any(|index| parent(index) == Some(tower))
    };
    let finding = |tower: TowerId| {
        let (id, allowed) = (catalog.towers.name(tower), Pointer::root().key("towers"));
        if !level.towers.contains(&tower) {
            let ids: Vec<_> = level.towers.iter().map(|&it| catalog.towers.name(it)).chain([id]).collect();
            let fix = Fix { words: format!("allow {}", quoted(id)), edits: vec![(allowed, json!(ids))] };
            let message =
                format!("the level's own tower {} is not among its `towers`, so it cannot be built", quoted(id));
            return (!extended(tower)).then(|| Finding::of_level(FindingKind::UnusedTower, level, message, Some(fix)));
        }
        // It builds no blocker while it has any other choice.
        let mixed = won_by_mixed(bots)
            .filter(|_| !matches!(catalog.towers[tower].placement, Placement::Blocker | Placement::Wall))?;
        let message = format!(
            "`mixed` never builds the level's own tower {}: others always give more for their price",
            quoted(id)
        );
        let is_unused = mixed.waves.iter().all(|wave| !wave.towers.contains(&tower));
        is_unused.then(|| Finding {
            is_stale: mixed.is_stale,
            ..Finding::of_level(FindingKind::UnusedTower, level, message, None)
        })
    };
    let towers =
        (0..source.count(&own)).filter_map(find).filter(|&tower| level.prebuilt.iter().all(|it| it.tower != tower));
    towers.filter_map(finding).take(MOST).collect()
}

/// One finding for all the towers that win alone. With one tower allowed, there is no choice to spoil.
pub(super) fn dominance(level: &Level, bots: &[BotResult]) -> Option<Finding> {
    let catalog = level.catalog();
    let winners = bots.iter().filter(|result| matches!(result.fate, Some(Fate::Won { .. })));
    let winners =
        winners.filter_map(|result| if let Bot::Only(tower) = result.bot { Some((tower, result)) } else { None });
    let mut winners: Vec<_> =
        winners.filter(|(tower, _)| level.towers.contains(tower) && level.towers_but_walls().count() > 1).collect();
    winners.sort_by_key(|&(tower, _)| tower);
    let wave = WaveNumber::from_index(level.waves.len().checked_sub(1).filter(|_| !winners.is_empty())?);
    let names = listed(winners.iter().map(|&(tower, _)| quoted(catalog.towers.name(tower))), "and");
    let message = format!(
        "{names} {} alone, so the player needs no other tower",
        if winners.len() == 1 { "wins" } else { "each win" }
    );
    let towers: Vec<_> = winners.iter().map(|&(tower, _)| tower).collect();
    let is_stale = winners.iter().any(|(_, result)| result.is_stale);
    Some(Finding { kind: FindingKind::DominantTower, wave, message, fix: immunise(level, wave, &towers), is_stale })
}

/// Makes a wave immune to the winners, if that leaves each of its enemies two answers.
fn immunise(level: &Level, wave: WaveNumber, winners: &[TowerId]) -> Option<Fix> {
    let (catalog, authored) = (level.catalog(), level.waves.get(wave.index())?);
    let attacks = winners.iter().filter_map(|&tower| catalog.towers[tower].levels.last()?.attack);
    let added = attacks.fold(DamageMask::default(), |mask, attack| mask.with(attack.damage_type));
    let mut edits = Vec::new();
    for (index, group) in authored.groups.iter().enumerate() {
        let spec = Spec { immunities: group.spec.immunities.union(added), ..group.spec };
        if added.is_empty() || answers(level, spec).len() < 2 {
            return None;
        }
        edits.push((wave_pointer(wave).key("groups").index(index).key("enemy"), json!(spec.print(catalog))));
    }
    let names = listed(added.iter().map(|it| catalog.damage_types[it].name.to_lowercase()), "and");
    let hint = format!("{} These are immune to {names}.", authored.hint.as_deref().unwrap_or_default());
    edits.push((wave_pointer(wave).key("hint"), json!(hint.trim())));
    (edits.len() > 1).then(|| Fix { words: format!("make wave {wave} immune to {names}"), edits })
}
