//! The numbers that belong to no one enemy or tower.

use super::Catalog;
use super::layers::Layer;
use crate::problem::{Problem, Report, Severity};
use crate::quantity::{Factor, Gold, Ticks};
use crate::read::scalar::{Few, Money, Period, Share, Text, Time, Toll};
use crate::read::{Record, record};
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
    pub blockers: u32,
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
    blow_type: Text,
    /// Seconds between an enemy's blows.
    blow_interval: Period,
    /// How many structures that block the road may stand at once.
    blockers: Few,
}

/// Any slower, and towers could hold an enemy for minutes; at 1, for ever.
const SLOWEST_FADE: Factor = Factor::from_raw(950_000);

pub(super) fn compile(layers: &[Layer<'_>], catalog: &Catalog, report: &mut Report) -> Rules {
    let mut merged = RulesRecord::default();
    let mut blow_type = None;
    for place in layers.iter().filter_map(|layer| layer.0.field("rules")) {
        let record: RulesRecord = place.record(report);
        if let Some(Text(id)) = &record.blow_type {
            blow_type = place.at("blow_type").resolve(&catalog.damage_types, id, report).or(blow_type);
        }
        if record.control_fade.as_ref().is_some_and(|fade| fade.0 > SLOWEST_FADE) {
            place
                .at("control_fade")
                .error(report, "`control_fade` is past the limit of 0.95, so a wave might never end");
        }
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
            blockers: merged.blockers?.0,
        })
    };
    complete().unwrap_or_else(|| {
        let message = format!("the rules must set all of {}", RulesRecord::KEYS.join(", "));
        report.merge(Problem::new(Severity::Error, "data/rules.json", message).into());
        Rules::default()
    })
}
