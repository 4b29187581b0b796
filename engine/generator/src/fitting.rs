//! Fitting `mixed`'s headroom to a curve, by the health of each wave.
//!
//! The lab's own `Tuning` takes logarithms, whose last digit differs between a desktop and a web page. This uses whole numbers.
//! It also corrects all waves at once, which is sound since health does not change what the bot buys.

use std::sync::Arc;

use ninefold_balance::{Analysis, Fuel, Job};
use ninefold_content::{Bot, Difficulty, Document, Factor, Level, Library, Pointer};
use ninefold_sim::Allowance;
use serde_json::{Value, json};

const MOST_PASSES: u32 = 5;
/// A wave is left alone if its headroom is within so many percent of the curve.
const TOLERANCE: u64 = 10;
/// One pass multiplies or divides a wave's health by at most this.
const LONGEST_STEP: u64 = 8;

pub(crate) struct Fitting {
    library: Arc<Library>,
    document: Document,
    level: Arc<Level>,
    difficulty: Difficulty,
    analysis: Analysis,
    passes: u32,
}

impl Fitting {
    pub(crate) fn new(library: Arc<Library>, level: Arc<Level>, difficulty: Difficulty, allowance: Allowance) -> Self {
        let analysis = Analysis::curve(Arc::clone(&level), level.waves.len(), Bot::Mixed).within(allowance);
        Self { library, document: level.source().clone(), level, difficulty, analysis, passes: 0 }
    }

    pub(crate) fn document(&self) -> &Document {
        &self.document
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
        let (results, mut document) = (self.analysis.results(), self.document.clone());
        let measured = results.bots.iter().flat_map(|mixed| &mixed.waves).zip(&self.level.waves).enumerate();
        for (index, (result, wave)) in measured {
            let Some(headroom) = result.headroom else { continue };
            let percent = Factor::from_f64(headroom.factor()).times(10_000).floor() / self.wanted(index);
            let percent = percent.clamp(100 / LONGEST_STEP, 100 * LONGEST_STEP);
            for (place, group) in wave.groups.iter().enumerate().filter(|_| percent.abs_diff(100) > TOLERANCE) {
                let field = Pointer::root().key("waves").index(index).key("groups").index(place).key("health");
                document.set(&field, &rounded(group.health.times(percent).floor()));
            }
        }
        self.passes += 1;
        match self.library.recompile(&document, Some(&self.level)).level.filter(|_| document != self.document) {
            Some(level) => {
                (self.document, self.level) = (document, Arc::new(level));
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
