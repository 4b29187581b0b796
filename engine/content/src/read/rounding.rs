//! Warning of a time that plays as quite another, since the game counts in whole ticks.

use crate::quantity::Ticks;

/// A time may be off by this share of itself in silence. None of a third of a second or more is off by more.
const TOLERANCE: f64 = 0.05;

/// What to say of `written` seconds that play as `ticks`. It reads on from the key's name.
pub(super) fn caveat(written: f64, ticks: Ticks) -> Option<String> {
    let (played, count) = (ticks.seconds(), ticks.raw());
    let rate = |seconds: f64| (100.0 / seconds).round() / 100.0;
    ((played - written).abs() > TOLERANCE * written).then(|| {
        let effect = match count {
            0 => "0".to_owned(),
            _ => format!("{played:.3}, or {} times a second and not {}", rate(played), rate(written)),
        };
        format!("is {written} seconds, but plays as {effect}: the game counts in ticks, {} a second", Ticks::PER_SECOND)
    })
}
