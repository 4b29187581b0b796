//! Fitting `mixed`'s headroom to a curve, by the health of each wave.
//!
//! The lab's own `Tuning` takes logarithms, whose last digit differs between a desktop and a web page. This uses whole numbers.
//! It also corrects all waves at once, which is sound since health does not change what the bot buys.

use std::sync::Arc;

use ninefold_balance::{Analysis, Fuel, Headroom, Job};
use ninefold_content::{Bot, Difficulty, Factor, Level, Library, Pointer};
use ninefold_sim::Allowance;
use serde_json::{Value, json};

const MOST_PASSES: u32 = 6;
/// A wave is left alone if its headroom is within so many percent of the curve.
const TOLERANCE: u64 = 10;
/// One pass multiplies or divides a wave's health by at most this.
const LONGEST_STEP: u64 = 8;
/// A level fits if no wave leaks, or is off the curve by more than this factor, in percent. Then none is a spike or a lull.
const WORST_MISS: u64 = 135;

pub(crate) struct Fitting {
    library: Arc<Library>,
    level: Arc<Level>,
    /// The version whose worst wave missed the curve by least, with that miss.
    best: (u64, Arc<Level>),
    difficulty: Difficulty,
    analysis: Analysis,
    passes: u32,
}

impl Fitting {
    pub(crate) fn new(library: Arc<Library>, level: Arc<Level>, difficulty: Difficulty, allowance: Allowance) -> Self {
        let analysis = Analysis::curve(Arc::clone(&level), level.waves.len(), Bot::Mixed).within(allowance);
        Self { library, best: (u64::MAX, Arc::clone(&level)), level, difficulty, analysis, passes: 0 }
    }

    pub(crate) fn best(&self) -> &Arc<Level> {
        &self.best.1
    }

    pub(crate) fn fits(&self) -> bool {
        self.best.0 <= WORST_MISS
    }

    /// The headroom for the wave with this index, in percent. It falls all through the level.
    fn wanted(&self, wave: usize) -> u64 {
        let [first, last] = match self.difficulty {
            Difficulty::Easy => [260, 170],
            Difficulty::Normal => [200, 130],
            Difficulty::Hard => [160, 115],
        };
        first - (first - last) * wave as u64 / (self.level.waves.len() as u64 - 1).max(1)
    }

    fn correct(&mut self) {
        let (results, mut document, mut worst) = (self.analysis.results(), self.level.source().clone(), 0);
        for (index, wave) in self.level.waves.iter().enumerate() {
            let measured = results.bots.first().and_then(|mixed| mixed.waves.get(index)?.headroom);
            let headroom = Factor::from_f64(measured.unwrap_or(Headroom::LEAST).factor());
            let percent =
                (headroom.times(10_000).floor() / self.wanted(index)).clamp(100 / LONGEST_STEP, 100 * LONGEST_STEP);
            worst = worst.max(percent.max(10_000 / percent) + if headroom < Factor::ONE { WORST_MISS } else { 0 });
            // Late on, a wave that is still off is swinging to and fro, and half a step settles it.
            let step = if self.passes < 3 { percent } else { (100 * percent).isqrt() };
            for (place, group) in wave.groups.iter().enumerate().filter(|_| percent.abs_diff(100) > TOLERANCE) {
                let field = Pointer::root().key("waves").index(index).key("groups").index(place).key("health");
                document.set(&field, &rounded(group.health.times(step).floor()));
            }
        }
        if worst < self.best.0 {
            self.best = (worst, Arc::clone(&self.level));
        }
        self.passes += 1;
        let is_settled = document == *self.level.source() || self.passes >= 3 && self.fits();
        match self.library.recompile(&document, Some(&self.level)).level.filter(|_| !is_settled) {
            Some(level) => {
                self.level = Arc::new(level);
                self.analysis.revise(Arc::clone(&self.level), self.level.waves.len());
            }
            None => self.passes = MOST_PASSES,
        }
    }
}

impl Job for Fitting {
    fn work(&mut self, fuel: Fuel) -> u64 {
        if !self.analysis.is_done() {
            return self.analysis.work(fuel);
        }
        self.correct();
        0
    }

    fn is_done(&self) -> bool {
        self.passes >= MOST_PASSES
    }

    fn progress(&self) -> f32 {
        self.passes as f32 / MOST_PASSES as f32
    }
}

/// A number of hundredths, with no more digits than a designer would write.
pub(crate) fn rounded(hundredths: u64) -> Value {
    let step = match hundredths {
        ..100 => 1,
        100..2_000 => 10,
        _ => 100,
    };
    let hundredths = ((hundredths + step / 2) / step * step).max(1);
    if hundredths.is_multiple_of(100) { json!(hundredths / 100) } else { json!(hundredths as f64 / 100.0) }
}
