//! The headroom that is wanted, and what tuning made of it.

use ninefold_content::{Document, EnemyId, WaveNumber};

use crate::headroom::Headroom;
use crate::proof::{Verdict, claim_in_words};
use crate::results::Results;

/// A tuned wave is on its curve if it is off by at most this share.
const ON_CURVE: f64 = 0.15;

/// For each authored wave. Those past its end are left alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curve(pub Vec<Headroom>);

/// Whether tuning may change how many enemies come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counts {
    #[default]
    Free,
    Kept,
}

#[derive(Clone)]
pub struct Proposal {
    pub document: Document,
    /// The bot that it aims at, on the level that the document makes.
    pub results: Results,
    pub waves: Vec<TunedWave>,
    /// The claims that held before and no longer do, each by its index.
    pub broken_claims: Vec<(usize, Verdict)>,
    /// Where an enemy has less health than when it last came. Kept counts, locked waves and waves that no health can fit lead to that.
    pub dips: Vec<(WaveNumber, EnemyId)>,
}

impl Proposal {
    /// What a designer should know before applying it, each as a clause.
    pub fn warnings(&self) -> Vec<String> {
        let (level, catalog) = (&self.results.level, self.results.level.catalog());
        let broken = self.broken_claims.iter().map(|(index, verdict)| {
            let how = match verdict {
                Verdict::Broken { wave, reason, .. } => format!(": in wave {wave}, {reason}"),
                Verdict::Holds | Verdict::NoPlan(_) | Verdict::Unplayable(_) => String::new(),
            };
            format!("it breaks the claim that {}{how}", claim_in_words(&level.claims[*index], catalog))
        });
        let dip = self.dips.first().map(|&(wave, enemy)| {
            let more =
                (self.dips.len() > 1).then(|| format!(", and health falls in {} more places", self.dips.len() - 1));
            format!(
                "`{}` has less health in wave {wave} than before{}",
                catalog.enemies.name(enemy),
                more.unwrap_or_default()
            )
        });
        broken.chain(dip).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TunedWave {
    pub before: Headroom,
    pub wanted: Headroom,
    pub after: Headroom,
    pub is_locked: bool,
    /// What its groups' health was multiplied by.
    pub health: f64,
    /// Its own enemies, before and after.
    pub enemies: [u64; 2],
}

impl Curve {
    /// A straight line from the first wave to the last.
    pub fn line(first: Headroom, last: Headroom, waves: usize) -> Self {
        let step = (last.factor() - first.factor()) / waves.saturating_sub(1).max(1) as f64;
        Self((0..waves).map(|wave| Headroom::new(first.factor() + step * wave as f64)).collect())
    }
}

impl TunedWave {
    pub fn is_on_curve(&self) -> bool {
        (self.after.factor() / self.wanted.factor() - 1.0).abs() <= ON_CURVE
    }
}
