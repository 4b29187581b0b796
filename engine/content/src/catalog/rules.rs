//! The numbers that belong to no one enemy or tower.

use super::Catalog;
use super::layers::Layer;
use crate::problem::{Problem, Report, Severity};
use crate::quantity::{Distance, Experience, Factor, Gold, Ticks};
use crate::read::scalar::{Few, Flag, Learning, Money, Multiplier, Period, Reach, Share, Text, Time, Toll};
use crate::read::{Nested, Place, Record, record};
use crate::table::DamageTypeId;

#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub refund: Factor,
    pub build_time: Ticks,
    pub early_call_gold: Gold,
    pub slowest: Factor,
    pub control_fade: Factor,
    pub boss_control: Factor,
    pub boss_lives: u32,
    pub blow_type: DamageTypeId,
    pub blow_interval: Ticks,
    pub blow_reach: Distance,
    pub blockers: u32,
    pub knockout: Ticks,
    pub safe_time: Ticks,
    pub corpse_time: Ticks,
    pub status_credit: Factor,
    pub power_share: Factor,
    /// Rising.
    pub veteran_levels: Vec<Experience>,
    pub veteran_bonus: Factor,
    pub early_call_share: Factor,
    pub blow_growth: Factor,
    pub keeps_reload: bool,
    pub spares_doomed: bool,
    pub hold_time: Ticks,
}

impl Rules {
    /// For calling a wave so much before its time, while enemies worth so much are still on the board.
    pub(crate) fn early_call_reward(&self, skipped: Ticks, earnings: Factor, on_the_board: Gold) -> Gold {
        let for_time = self.early_call_gold * Factor::ratio(skipped.raw(), Ticks::PER_SECOND) * earnings;
        Gold::whole((for_time + on_the_board * self.early_call_share).coins())
    }

    /// What a blow on a blocker, a soldier or a hero is multiplied by, if the enemy's group has this health multiplier.
    pub fn blow_force(&self, health: Factor) -> Factor {
        Factor::ONE + (health - Factor::ONE) * self.blow_growth
    }
}

record! {
    /// Rules of the game. Each one given replaces the game's own.
    #[schemars(rename = "Rules")]
    RulesRecord is "the rules";
    /// The share of what was spent that selling returns.
    refund: Share,
    /// Seconds until a structure built in a fight starts working.
    build_time: Time,
    /// Gold for each second of rest that calling a wave skips.
    early_call_gold: Money,
    /// The least share of its speed that slows leave an enemy.
    slowest: Share,
    /// Each stun or confusion lasts this share of the one before. At most 0.95.
    control_fade: Share,
    /// The share of a stun or a confusion that a boss suffers.
    boss_control: Share,
    /// The lives that a boss takes.
    boss_lives: Toll,
    /// The damage type of the blows of an enemy that names none.
    blow_type: Text => DamageType,
    /// Seconds between an enemy's blows.
    blow_interval: Period,
    /// Tiles from an enemy to the centre of the farthest tower that it can strike.
    blow_reach: Reach,
    /// How many structures that block the road may stand at once.
    blockers: Few,
    /// Seconds for which a tower at zero health is knocked out.
    knockout: Period,
    /// Seconds for which it is then immune.
    safe_time: Time,
    /// Seconds for which the fallen can be raised.
    corpse_time: Time,
    /// In sharing a kill's experience, each status that took hold counts as this share of the victim's health.
    status_credit: Share,
    /// A power grows with a wave's health, but not beyond this share of an enemy's full health.
    power_share: Share,
    /// The experience that each veteran level needs in all.
    veteran_levels: Nested<Vec<Learning>>,
    /// The share of its damage that each veteran level adds to a tower.
    veteran_bonus: Multiplier,
    /// The share of the bounties on the board that calling a wave early pays on top.
    early_call_share: Share,
    /// The share of a group's extra health by which its blows on blockers, soldiers and heroes grow.
    blow_growth: Multiplier,
    /// A new structure is no sooner ready than one of its kind that has just been sold would have been.
    keeps_reload: Flag,
    /// Towers leave alone an enemy that the shots in flight will kill.
    spares_doomed: Flag,
    /// Seconds for which soldiers and heroes can hold one enemy, in all.
    hold_time: Period,
}

/// The first release's rules, which every game's tables set. Each later one has a default.
const NEEDED: usize = 18;

/// Any slower, and towers could hold an enemy for minutes; at 1, for ever.
const SLOWEST_FADE: Factor = Factor::from_raw(950_000);

/// The first `hidden` layers name damage types that a blank one has left out. Blows then have the first that there is.
pub(super) fn compile(layers: &[Layer<'_>], hidden: usize, catalog: &Catalog, report: &mut Report) -> Rules {
    let mut merged = RulesRecord::default();
    let (mut blow_type, mut veteran_levels) = ((hidden > 0).then(DamageTypeId::default), None);
    for (index, place) in layers.iter().enumerate().filter_map(|(index, layer)| Some((index, layer.0.field("rules")?)))
    {
        let record: RulesRecord = place.record(report);
        if let Some(Text(id)) = record.blow_type.as_ref().filter(|_| index >= hidden) {
            blow_type = place.at("blow_type").resolve(&catalog.damage_types, id, report).or(blow_type);
        }
        if record.control_fade.as_ref().is_some_and(|fade| fade.0 > SLOWEST_FADE) {
            place
                .at("control_fade")
                .error(report, "`control_fade` is past the limit of 0.95, so a wave might never end");
        }
        if place.is_empty_list("veteran_levels") {
            place.warn_idle(&["veteran_bonus", "status_credit"], "without any `veteran_levels`", report);
        }
        veteran_levels =
            place.field("veteran_levels").map(|_| read_levels(&place, "veteran_levels", report)).or(veteran_levels);
        merged = record.or(&merged);
    }
    let complete = || {
        Some(Rules {
            refund: merged.refund?.0,
            build_time: merged.build_time?.0.ticks(),
            early_call_gold: merged.early_call_gold?.0,
            slowest: merged.slowest?.0,
            control_fade: merged.control_fade?.0,
            boss_control: merged.boss_control?.0,
            boss_lives: merged.boss_lives?.0,
            blow_type: blow_type?,
            blow_interval: merged.blow_interval?.0,
            blow_reach: merged.blow_reach?.0,
            blockers: merged.blockers?.0,
            knockout: merged.knockout?.0,
            safe_time: merged.safe_time?.0.ticks(),
            corpse_time: merged.corpse_time?.0.ticks(),
            status_credit: merged.status_credit?.0,
            power_share: merged.power_share?.0,
            veteran_levels: veteran_levels?,
            veteran_bonus: merged.veteran_bonus?.0,
            early_call_share: merged.early_call_share.map_or(Factor::ZERO, |share| share.0),
            blow_growth: merged.blow_growth.map_or(Factor::ZERO, |growth| growth.0),
            keeps_reload: merged.keeps_reload.is_some_and(|flag| flag.0),
            spares_doomed: merged.spares_doomed.is_some_and(|flag| flag.0),
            hold_time: merged.hold_time.map_or(Ticks::SECOND.times(20), |time| time.0),
        })
    };
    complete().unwrap_or_else(|| {
        let message = format!("the rules must set all of {}", RulesRecord::KEYS[..NEEDED].join(", "));
        report.merge(Problem::new(Severity::Error, "data/rules.json", message).into());
        Rules::default()
    })
}

pub(super) fn read_levels(entry: &Place<'_>, key: &'static str, report: &mut Report) -> Vec<Experience> {
    let mut levels = Vec::new();
    for place in entry.list(key, report) {
        match place.read(report) {
            Some(Learning(needed)) if needed > levels.last().copied().unwrap_or_default() => levels.push(needed),
            Some(_) => {
                let level = key.replace('_', " ").replace("levels", "level");
                place.error(report, format!("each {level} must need more experience than the one before"));
            }
            None => {}
        }
    }
    levels
}
