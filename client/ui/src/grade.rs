//! Immunities, weaknesses and resistances.

use std::cmp::Ordering;

use ninefold_content::{Catalog, DamageMask, DamageTypeId, Factor, Resistances};

/// How an enemy takes a damage type, if not plainly. In the order in which they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Immune,
    Weak,
    Resistant,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Immune, Self::Weak, Self::Resistant];

    pub fn of(takes: Factor) -> Option<Self> {
        match takes.cmp(&Factor::ONE) {
            Ordering::Greater => Some(Self::Weak),
            Ordering::Equal => None,
            Ordering::Less => Some(if takes == Factor::ZERO { Self::Immune } else { Self::Resistant }),
        }
    }

    /// Each type that does not deal its plain damage, with the share that it deals. An immunity wins over a resistance.
    pub fn all(resist: &Resistances, immunities: DamageMask, catalog: &Catalog) -> Vec<(Self, DamageTypeId, Factor)> {
        let graded = |id| {
            let takes = if immunities.contains(id) { Factor::ZERO } else { resist.factor(id) };
            Some((Self::of(takes)?, id, takes))
        };
        let mut all: Vec<_> = catalog.damage_types.ids().filter_map(graded).collect();
        all.sort();
        all
    }

    /// Of its badge, against a disc's. The others need more room to hold as large a glyph.
    pub fn width(self) -> f32 {
        match self {
            Self::Immune => 1.0,
            Self::Weak => 1.5,
            Self::Resistant => 1.25,
        }
    }
}

#[cfg(test)]
mod tests {
    use ninefold_content::Spec;

    use super::*;
    use crate::testing::catalog;

    #[test]
    fn immunities_come_first_then_weaknesses_then_resistances_and_an_immunity_wins() {
        let catalog = catalog();
        let spec = Spec::parse("frost_elemental.ballistic:50.poison:300.energy:100", catalog).unwrap();
        let immunities = spec.all_immunities(catalog).with(catalog.damage_types.find("poison").unwrap());
        let all = Grade::all(&spec.resistances(catalog), immunities, catalog);
        let shown: Vec<_> = all.iter().map(|&(grade, id, _)| (grade, catalog.damage_types.name(id))).collect();
        use Grade::{Immune, Resistant, Weak};
        assert_eq!(shown, [(Immune, "poison"), (Immune, "frost"), (Weak, "fire"), (Resistant, "ballistic")]);
    }
}
