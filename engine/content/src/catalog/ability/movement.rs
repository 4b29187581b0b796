//! Ways of moving other than a steady walk.

use super::check_range;
use crate::catalog::Catalog;
use crate::problem::Report;
use crate::quantity::{Distance, Factor, Ticks};
use crate::read::scalar::{Few, Multiplier, Period, Reach, Respite, Share, Speed, Time};
use crate::read::{Place, record};

#[derive(Clone, Copy, Debug)]
pub struct Sleep {
    pub within: Distance,
    pub lasts: Ticks,
    pub rising: Ticks,
    pub stagger: Ticks,
}

record! {
    #[schemars(rename = "Sleep")]
    SleepRecord is "a sleep", requires "lasts" "rising";
    /// It lies up to this many tiles past the gate, and within the first third of its path.
    within: Reach,
    /// Seconds after which it wakes by itself.
    lasts: Period,
    /// Seconds that it takes to get up.
    rising: Period,
    /// Seconds between the risings of one group.
    stagger: Time,
}

impl Sleep {
    pub(super) fn read(place: &Place<'_>, _: &Catalog, report: &mut Report) -> Option<Self> {
        let record: SleepRecord = place.record(report);
        Some(Self {
            within: record.within.map_or(Distance::ZERO, |within| within.0),
            lasts: record.lasts?.0,
            rising: record.rising?.0,
            stagger: record.stagger.map_or(Ticks::ZERO, |stagger| stagger.0.ticks()),
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Fits {
    pub crawl: Ticks,
    pub pause: Ticks,
}

record! {
    /// Each fit and each pause lasts from half of its time to one and a half times it.
    #[schemars(rename = "Fits")]
    FitsRecord is "a crawl in fits", requires "crawl" "pause";
    /// Seconds.
    crawl: Period,
    /// Seconds.
    pause: Period,
}

impl Fits {
    pub(super) fn read(place: &Place<'_>, _: &Catalog, report: &mut Report) -> Option<Self> {
        let record: FitsRecord = place.record(report);
        Some(Self { crawl: record.crawl?.0, pause: record.pause?.0 })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pounce {
    pub every: Ticks,
    pub wait: Ticks,
    pub distance: Distance,
    /// A tick.
    pub speed: Distance,
}

record! {
    #[schemars(rename = "Pounce")]
    PounceRecord is "a pounce", requires "every" "wait" "distance" "speed";
    /// Seconds of walking between two.
    every: Period,
    /// Seconds that it lies in wait.
    wait: Period,
    /// Tiles.
    distance: Reach,
    /// Tiles a second.
    speed: Speed,
}

impl Pounce {
    pub(super) fn read(place: &Place<'_>, _: &Catalog, report: &mut Report) -> Option<Self> {
        let record: PounceRecord = place.record(report);
        Some(Self {
            every: record.every?.0,
            wait: record.wait?.0,
            distance: record.distance?.0,
            speed: record.speed?.0,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Rush {
    pub nearest: Distance,
    pub farthest: Distance,
    pub rearing: Ticks,
    /// A tick.
    pub speed: Distance,
    pub force: Factor,
    pub winded: Ticks,
    pub every: Ticks,
}

record! {
    #[schemars(rename = "Rush")]
    RushRecord is "a rush", requires "nearest" "farthest" "rearing" "speed" "winded" "every";
    /// The least tiles to its target.
    nearest: Reach,
    /// The most tiles to its target.
    farthest: Reach,
    /// Seconds of warning.
    rearing: Period,
    /// Tiles a second.
    speed: Speed,
    /// Multiplies the blow at its end.
    force: Multiplier,
    /// Seconds that it stands after a rush that hit nothing.
    winded: Period,
    /// The least seconds between two.
    every: Period,
}

impl Rush {
    pub(super) fn read(place: &Place<'_>, _: &Catalog, report: &mut Report) -> Option<Self> {
        let record: RushRecord = place.record(report);
        let (nearest, farthest) = (record.nearest?.0, record.farthest?.0);
        check_range(place, nearest, farthest, report);
        Some(Self {
            nearest,
            farthest,
            rearing: record.rearing?.0,
            speed: record.speed?.0,
            force: record.force.map_or(Factor::ONE, |force| force.0),
            winded: record.winded?.0,
            every: record.every?.0,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Stray {
    pub chance: Factor,
    pub times: u32,
}

record! {
    #[schemars(rename = "Stray")]
    StrayRecord is "a change of paths", requires "chance";
    /// At each crossing or fork.
    chance: Share,
    /// The most changes in its life, since paths that cross twice make a loop. By default 3.
    times: Few,
}

impl Stray {
    pub(super) fn read(place: &Place<'_>, _: &Catalog, report: &mut Report) -> Option<Self> {
        let record: StrayRecord = place.record(report);
        Some(Self { chance: record.chance?.0, times: record.times.map_or(3, |times| times.0) })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Blink {
    pub distance: Distance,
    pub every: Ticks,
}

record! {
    #[schemars(rename = "Blink")]
    BlinkRecord is "a blink", requires "distance" "every";
    /// Tiles.
    distance: Reach,
    /// The least seconds between two.
    every: Respite,
}

impl Blink {
    pub(super) fn read(place: &Place<'_>, _: &Catalog, report: &mut Report) -> Option<Self> {
        let record: BlinkRecord = place.record(report);
        Some(Self { distance: record.distance?.0, every: record.every?.0 })
    }
}
