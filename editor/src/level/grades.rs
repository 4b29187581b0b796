//! Changing what a spec says of damage types.

use ninefold_content::{Catalog, DamageTypeId, Factor, Spec};
use ninefold_ui::Grade;

/// The percentage that a grade has until the designer gives another.
pub(crate) fn usual_percent(grade: Grade) -> u16 {
    match grade {
        Grade::Immune => 0,
        Grade::Weak => 200,
        Grade::Resistant => 50,
    }
}

pub(crate) fn share(percent: u16) -> Factor {
    Factor::ratio(percent.into(), 100)
}

/// The spec with one part changed or removed. A part that would only repeat the enemy's own resistance is left out.
/// Nothing, if that would pass a limit.
pub(crate) fn regraded(spec: Spec, damage_type: DamageTypeId, percent: Option<u16>, catalog: &Catalog) -> Option<Spec> {
    let own = catalog.enemies[spec.base].resist.factor(damage_type);
    spec.taking(damage_type, percent.filter(|&percent| share(percent) != own))
}

/// What a text such as `goblin.frost:200` says after its enemy, on any enemy of ours.
pub(crate) fn parts_of(text: &str, catalog: &Catalog) -> Option<Spec> {
    let (enemy, (_, parts)) = (catalog.enemies.ids().next()?, text.split_once('.')?);
    Spec::parse(&format!("{}.{parts}", catalog.enemies.name(enemy)), catalog).ok()
}
