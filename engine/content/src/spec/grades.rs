//! The percentages that a spec gives, as in `frost:200`.

use crate::limits;
use crate::quantity::Factor;
use crate::table::{DamageTypeId, Id};

/// A percentage takes the low bits of an entry, and its damage type the rest.
const PERCENT_BITS: u32 = 10;
const _: () = assert!(limits::PERCENT < 1 << PERCENT_BITS && limits::DAMAGE_TYPES <= 1 << (16 - PERCENT_BITS));

/// For some damage types, the percentage of their damage that an enemy takes. None is 0, since that is an immunity.
///
/// A spec is `Copy` and there may be very many, so the entries are packed: sorted, and followed by zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Grades([u16; limits::GRADES]);

impl Grades {
    pub fn is_empty(&self) -> bool {
        self.0[0] == 0
    }

    /// In the catalog's order.
    pub fn iter(self) -> impl Iterator<Item = (DamageTypeId, u16)> {
        let unpack =
            |entry: u16| (DamageTypeId::from_index((entry >> PERCENT_BITS).into()), entry % (1 << PERCENT_BITS));
        self.0.into_iter().take_while(|&entry| entry > 0).map(unpack)
    }

    pub fn factors(self) -> impl Iterator<Item = (DamageTypeId, Factor)> {
        self.iter().map(|(damage_type, percent)| (damage_type, Factor::ratio(percent.into(), 100)))
    }

    pub fn get(self, damage_type: DamageTypeId) -> Option<u16> {
        self.iter().find(|&(graded, _)| graded == damage_type).map(|(_, percent)| percent)
    }

    /// With one type's percentage changed or removed. Nothing, if that would pass a limit.
    pub(super) fn with(self, damage_type: DamageTypeId, percent: Option<u16>) -> Option<Self> {
        let others = self.iter().filter(|&(graded, _)| graded != damage_type);
        let mut grades = Self::default();
        let mut count = 0;
        for (graded, percent) in others.chain(percent.map(|percent| (damage_type, percent))) {
            let entry = (percent <= limits::PERCENT).then(|| (graded.index() as u16) << PERCENT_BITS | percent);
            *grades.0.get_mut(count)? = entry?;
            count += 1;
        }
        grades.0[..count].sort_unstable();
        Some(grades)
    }
}
