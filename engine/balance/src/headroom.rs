//! The search for the factor by which a wave's health could grow before the first leak.

use std::fmt;
use std::sync::Arc;

use ninefold_content::Factor;

use crate::job::{Fuel, Task};
use crate::room::{Demand, Room};
use crate::wave_fight::WaveFight;

/// The search ends when the least factor seen to leak is at most this many times the greatest seen to hold.
const BRACKET: f64 = 1.08;
/// A result is checked by playing the wave at these multiples of it.
const BELOW: f64 = 0.9;
const ABOVE: f64 = 1.1;
/// More health now and then saves a leak, by changing whom a tower picks. A result that fails its check is sought again, so often.
const ROUNDS: usize = 3;
/// After that, so many figures on either side of it are checked.
const NEIGHBOURS: i32 = 10;

/// Below 1, the wave leaks.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Headroom(f64);

impl Headroom {
    pub const LEAST: Self = Self(0.01);
    pub const MOST: Self = Self(100.0);

    /// The nearest that there is, with three digits.
    pub fn new(factor: f64) -> Self {
        Self(three_digits(if factor.is_nan() { 1.0 } else { factor.clamp(Self::LEAST.0, Self::MOST.0) }))
    }

    pub const fn factor(self) -> f64 {
        self.0
    }
}

impl fmt::Display for Headroom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A positive number with three significant digits, and at most six decimals.
pub(crate) fn three_digits(number: f64) -> f64 {
    let scale = [1.0, 1e1, 1e2, 1e3, 1e4, 1e5].into_iter().find(|scale| number * scale >= 100.0).unwrap_or(1e6);
    (number * scale).round() / scale
}

pub(crate) struct HeadroomSearch {
    start: Arc<WaveFight>,
    /// Each factor that has been tried, and whether it leaked. The first is 1.
    tried: Vec<(f64, bool)>,
    probe: Option<(f64, WaveFight)>,
    found: Option<Headroom>,
    room: Room,
}

impl HeadroomSearch {
    pub(crate) fn new(start: Arc<WaveFight>, leaks: bool, room: Room) -> Self {
        Self { start, tried: vec![(1.0, leaks)], probe: None, found: None, room }
    }

    pub(crate) fn found(&self) -> Option<Headroom> {
        self.found
    }
}

impl Task for HeadroomSearch {
    fn work(&mut self, fuel: &mut Fuel) {
        while !fuel.is_spent() && self.found.is_none() {
            let Some((factor, fight)) = &mut self.probe else {
                match conclude(&self.tried) {
                    Ok(found) => self.found = Some(found),
                    Err(Untried(factor)) => {
                        let fight = self.start.toughened(Factor::from_f64(factor));
                        self.probe = Some((factor, fight.within(self.room.allowance())));
                    }
                }
                continue;
            };
            fight.tick(&mut ());
            fuel.burn_tick(fight.world());
            if self.room.grow_for(fight.world()) {
                return self.probe = None;
            }
            // A wave that passes a limit of the board cannot be shown to hold.
            let leaks = fight.leaked() > 0 || fight.world().overflow().is_some();
            if leaks || fight.is_over() {
                self.tried.push((*factor, leaks));
                self.probe = None;
            }
        }
    }

    fn demand(&self) -> Demand {
        self.room.demand(self.probe.is_some())
    }
}

/// A factor that must be played before the search can go on.
#[derive(Debug)]
struct Untried(f64);

/// One pass through the search. It sees only the trials that it has asked for, so it retraces the pass before.
struct Pass<'a> {
    tried: &'a [(f64, bool)],
    asked: Vec<(f64, bool)>,
}

/// The whole search, as far as it gets with what has been tried.
fn conclude(tried: &[(f64, bool)]) -> Result<Headroom, Untried> {
    let mut pass = Pass { tried, asked: Vec::new() };
    let side = if pass.leaks(1.0)? { Headroom::LEAST.0..1.0 } else { 1.0..Headroom::MOST.0 };
    let mut found = pass.bisect(side.start, side.end)?;
    for _ in 0..ROUNDS {
        let (below, above) = (found.0 * BELOW, found.0 * ABOVE);
        found = if pass.is_honest(found)? {
            return Ok(found);
        } else if below > side.start && pass.leaks(below)? {
            let holding =
                pass.asked.iter().filter(|it| !it.1 && it.0 < below).map(|it| it.0).fold(side.start, f64::max);
            pass.bisect(holding, below)?
        } else if above < side.end && !pass.leaks(above)? {
            let leaking = pass.asked.iter().filter(|it| it.1 && it.0 > above).map(|it| it.0).fold(side.end, f64::min);
            pass.bisect(above, leaking)?
        } else {
            break;
        };
    }
    // Holding and leaking are mixed up hereabouts, so any figure nearby that passes the check is as true as another.
    let nearby = (0..NEIGHBOURS)
        .flat_map(|step| [-step, step + 1])
        .map(|step| Headroom::new(found.0 * (1.0 + 0.02 * f64::from(step))));
    for other in nearby.filter(|other| side.contains(&other.0)) {
        if pass.is_honest(other)? {
            return Ok(other);
        }
    }
    Ok(found)
}

impl Pass<'_> {
    fn leaks(&mut self, factor: f64) -> Result<bool, Untried> {
        let &trial = self.tried.iter().find(|trial| trial.0 == factor).ok_or(Untried(factor))?;
        self.asked.push(trial);
        Ok(trial.1)
    }

    fn bisect(&mut self, mut holds: f64, mut breaks: f64) -> Result<Headroom, Untried> {
        while breaks > holds * BRACKET {
            let middle = (holds * breaks).sqrt();
            *(if self.leaks(middle)? { &mut breaks } else { &mut holds }) = middle;
        }
        Ok(if holds == Headroom::LEAST.0 && self.leaks(holds)? {
            Headroom::LEAST
        } else if breaks == Headroom::MOST.0 && !self.leaks(breaks)? {
            Headroom::MOST
        } else {
            // Rounding must not carry it up to a factor that leaks, which may be 1.
            Headroom::new((holds * breaks).sqrt().min(breaks * 0.995).max(holds.min(1.0)))
        })
    }

    /// Either end of the scale stands for all beyond it.
    fn is_honest(&mut self, headroom: Headroom) -> Result<bool, Untried> {
        let holds = headroom == Headroom::LEAST || !self.leaks(headroom.0 * BELOW)?;
        Ok(holds && (headroom == Headroom::LEAST || headroom == Headroom::MOST || self.leaks(headroom.0 * ABOVE)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn search(leaks: impl Fn(f64) -> bool) -> (f64, usize) {
        let mut tried = Vec::new();
        loop {
            match conclude(&tried) {
                Ok(found) => return (found.factor(), tried.len()),
                Err(Untried(factor)) => tried.push((factor, leaks(factor))),
            }
        }
    }

    #[test]
    fn a_sharp_limit_is_found_to_within_five_in_a_hundred_and_on_its_side_of_one() {
        for limit in (-459..=460).map(|step| (f64::from(step) / 100.0 + 0.001).exp()) {
            let (found, trials) = search(|factor| factor > limit);
            assert!((found / limit - 1.0).abs() < 0.05 && (found < 1.0) == (limit < 1.0), "{found} for {limit}");
            assert!(trials <= 10, "{trials} trials for {limit}");
        }
    }

    #[test]
    fn a_limit_beyond_either_end_gives_that_end() {
        assert_eq!([search(|_| true).0, search(|_| false).0], [0.01, 100.0]);
    }

    #[test]
    fn a_result_holds_just_below_and_leaks_just_above_even_with_a_lucky_gap() {
        for gap in (0..60).map(|step| 3.05 + f64::from(step) / 50.0) {
            let leaks = |factor: f64| factor > 3.0 && !(gap..gap + 0.25).contains(&factor);
            let (found, _) = search(leaks);
            assert!(!leaks(found * BELOW) && leaks(found * ABOVE), "{found} with a gap at {gap}");
        }
    }
}
