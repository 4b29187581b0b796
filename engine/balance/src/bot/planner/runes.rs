//! Where the runes go. One that can be moved serves the wave at hand, and one that is for good must serve them all.

use ninefold_sim::{Command, Holding, Rune, World};

use super::{PlannedStructure, Planner};
use crate::bot::estimate::Focus;
use crate::bot::planned::PlannedCommand;
use crate::bot::sites::SiteId;

/// What a rune must gain to be set: one that can be moved, and one that is for good.
const LEAST_GAIN: [f64; 2] = [0.01, 0.1];
/// More runes than this stay in the satchel.
const MOST_RUNES: usize = 16;

impl Planner {
    /// Takes out the runes that would do better elsewhere or nowhere, and sets those that gain.
    pub(super) fn move_runes(&mut self, world: &World) {
        let catalog = world.level().catalog();
        let is_movable = |site| world.check(&Command::TakeRune { at: self.estimate.sites.tile(site) }).is_ok();
        let taken = self.own().filter_map(|(site, it)| Some((site, it, it.fight_stats.rune?.holding()?)));
        let taken: Vec<_> = taken.filter(|&(site, ..)| is_movable(site)).take(MOST_RUNES).collect();
        let spare = world.satchel().filter(|&(holding, _)| Rune::of(holding, catalog).is_some());
        let spare =
            spare.flat_map(|(holding, count)| std::iter::repeat_n(holding, count.min(MOST_RUNES as u64) as usize));
        self.runes = taken.iter().map(|it| it.2).chain(spare).take(MOST_RUNES).collect();
        for &(site, it, _) in &taken {
            self.restat(world, site, it.fight_stats.with_rune(None, catalog));
        }

        let mut settings = self.place_runes(world);
        for (site, _, rune) in taken {
            match settings.iter().position(|&setting| setting == (site, rune)) {
                Some(same) => _ = settings.remove(same),
                None => self.commands.push(PlannedCommand::TakeRune(self.estimate.sites.tile(site))),
            }
        }
        self.order_settings(settings);
    }

    pub(super) fn set_spare_runes(&mut self, world: &World) {
        let settings = self.place_runes(world);
        self.order_settings(settings);
    }

    fn order_settings(&mut self, settings: Vec<(SiteId, Holding)>) {
        let sites = &self.estimate.sites;
        self.commands.extend(settings.into_iter().map(|(site, rune)| PlannedCommand::SetRune(rune, sites.tile(site))));
    }

    /// Again and again, the rune and the structure that gain most together.
    fn place_runes(&mut self, world: &World) -> Vec<(SiteId, Holding)> {
        let catalog = world.level().catalog();
        let mut settings = Vec::new();
        loop {
            let runes = self.runes.iter().enumerate().filter_map(|(index, &it)| Some((index, Rune::of(it, catalog)?)));
            let pairs = runes.flat_map(|(index, rune)| self.own().map(move |(site, it)| (index, rune, site, it)));
            let gains = pairs.filter_map(|(index, rune, site, it)| {
                Some((self.rune_gain(world, site, it, rune)?, index, rune, site, it))
            });
            let Some((_, index, rune, site, it)) = gains.max_by(|a, b| a.0.total_cmp(&b.0)) else { return settings };
            let fight_stats = it.fight_stats.with_rune(Some(rune), catalog);
            self.put(world, site, Some(PlannedStructure { fight_stats, refund: None, ..it }));
            settings.push((site, self.runes.remove(index)));
        }
    }

    fn rune_gain(&self, world: &World, site: SiteId, bearer: PlannedStructure, rune: Rune) -> Option<f64> {
        let old = bearer.fight_stats;
        old.attack.filter(|attack| old.rune.is_none() && attack.damage_type != rune.damage_type)?;
        let change = self.change(world, site, old.with_rune(Some(rune), world.level().catalog()));
        let is_for_good = rune.item.is_none();
        let gain = self.estimate.gain(&change, Focus { now: 1.0, later: f64::from(u8::from(is_for_good)) });
        (gain > LEAST_GAIN[usize::from(is_for_good)]).then_some(gain)
    }
}
