//! Which omens a generated wave has. Each length of omen is drawn apart, for runs of that many waves.

#![deny(clippy::float_arithmetic, reason = "a schedule must be the same on every machine")]

use std::collections::BTreeSet;

use crate::catalog::{Catalog, Omen};
use crate::chance::{Dice, Purpose};
use crate::quantity::WaveNumber;
use crate::table::DamageTypeId;

/// An omen as it holds for one run of waves.
pub(super) struct Reading<'a> {
    pub(super) omen: &'a Omen,
    pub(super) last: WaveNumber,
    pub(super) immune: Vec<DamageTypeId>,
    pub(super) weak: Vec<DamageTypeId>,
}

/// The shortest first. `types` are those that the player can deal, of which `spared` are left to hurt a wave.
pub(super) fn read<'a>(
    wave: WaveNumber,
    seed: u64,
    catalog: &'a Catalog,
    (types, spared): (&[DamageTypeId], usize),
    can_come: impl Fn(&Omen) -> bool,
) -> Vec<Reading<'a>> {
    let all = || catalog.omens.iter().map(|(_, omen)| omen).filter(|omen| omen.weight > 0);
    let lengths: BTreeSet<_> = all().map(|omen| omen.lasts as usize).collect();
    let reading = |lasts: usize| {
        let omens: Vec<_> = all().filter(|omen| omen.lasts as usize == lasts && can_come(omen)).collect();
        let run = wave.index() / lasts;
        let dice = |run: usize, part| Dice::for_spawn(seed, Purpose::Omens, WaveNumber::from_index(run), lasts, part);
        let before = run.checked_sub(1).and_then(|run| draw(&omens, run * lasts, None, &mut dice(run, 0)));
        let omen = draw(&omens, run * lasts, before, &mut dice(run, 0)).filter(|omen| !omen.is_calm())?;

        // One order serves the whole game, so that each type has its turn before any has a second.
        let mut types = shuffled(types.to_vec(), &mut dice(0, 1));
        let immunities = (omen.immunities as usize).min(types.len().saturating_sub(spared));
        let turn = (run % types.len().max(1) * immunities).checked_rem(types.len()).unwrap_or(0);
        types.rotate_left(turn);
        let mut weak = shuffled(types.split_off(immunities), &mut dice(run, 2));
        weak.truncate(omen.weaknesses as usize);
        let last = WaveNumber::from_index((run * lasts).saturating_add(lasts - 1));
        [&mut types, &mut weak].into_iter().for_each(|types| types.sort());
        Some(Reading { omen, last, immune: types, weak })
    };
    lengths.into_iter().filter_map(reading).collect()
}

/// For the run that begins at this index: one that is new, or else by weight, and if possible not the one `before`.
fn draw<'a>(omens: &[&'a Omen], first: usize, before: Option<&Omen>, dice: &mut Dice) -> Option<&'a Omen> {
    let first = WaveNumber::from_index(first);
    let open = || omens.iter().copied().filter(|omen| omen.from <= first && omen.to.is_none_or(|to| first <= to));
    let is_new = |omen: &&Omen| first.index() - omen.from.index() < omen.lasts as usize;
    let is_other = |omen: &&Omen| omen.is_calm() || before.is_none_or(|before| !std::ptr::eq(before, *omen));
    let pools = [open().filter(is_new).collect::<Vec<_>>(), open().filter(is_other).collect(), open().collect()];
    let pool = pools.into_iter().find(|pool| !pool.is_empty())?;
    dice.weighted(pool.into_iter().map(|omen| (omen, omen.weight)))
}

fn shuffled<T>(mut items: Vec<T>, dice: &mut Dice) -> Vec<T> {
    for last in (1..items.len()).rev() {
        items.swap(last, dice.below(last as u64 + 1) as usize);
    }
    items
}
