//! Columns of immunities, weaknesses and resistances, whose cells join the row's spec.

use std::ops::RangeInclusive;

use ninefold_content::{Catalog, DamageTypeId, Spec, canonical, limits, quoted};

use super::column::{Column, ENEMY};
use crate::draft::Field;
use crate::faults::{Complaint, Faults, Span};

/// What a column says of the damage types in its cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Grading {
    Immune,
    Weak,
    Resists,
    /// Nothing, so each needs a percentage.
    Takes,
}

/// What people put in a cell to say that it is empty.
const BLANKS: [&str; 5] = ["none", "no", "-", "–", "—"];
const FILLERS: [&str; 3] = ["", "%", "and"];
/// A number below this, with no `%`, is more likely a multiplier.
const LEAST_LIKELY: u16 = 10;

impl Grading {
    /// The percentage of a type that is given none.
    fn usual(self) -> Option<u16> {
        match self {
            Self::Immune => Some(0),
            Self::Weak => Some(200),
            Self::Resists => Some(50),
            Self::Takes => None,
        }
    }

    fn allowed(self) -> RangeInclusive<u16> {
        match self {
            Self::Immune => 0..=0,
            Self::Weak => 101..=limits::PERCENT,
            Self::Resists => 1..=99,
            Self::Takes => 0..=limits::PERCENT,
        }
    }
}

/// Takes a column's cell out of a group, and adds what it says to the group's spec.
pub(super) fn merge(
    group: &mut Vec<Field>,
    column: &Column,
    grading: Grading,
    catalog: &Catalog,
    faults: &mut Faults<'_>,
) {
    let Some(index) = group.iter().position(|field| field.key == column.key) else { return };
    let field = group.remove(index);
    let cell =
        Cell { text: field.value.as_str().unwrap_or_default(), at: &field.at, title: column.title, grading, catalog };
    let Some(parts) = cell.parts(faults) else { return };
    // An enemy that is missing or faulty is reported when the level is checked.
    let Some(enemy) = group.iter_mut().find(|field| field.key == ENEMY) else { return };
    let Some(spec) = enemy.value.as_str().and_then(|spec| Spec::parse(spec, catalog).ok()) else { return };
    if let Some(spec) = parts.into_iter().try_fold(spec, |spec, part| cell.add(spec, part, faults)) {
        enemy.value = spec.print(catalog).into();
    }
}

/// Each method gives nothing once it has reported an error.
struct Cell<'a> {
    text: &'a str,
    at: &'a Span,
    title: &'static str,
    grading: Grading,
    catalog: &'a Catalog,
}

impl Cell<'_> {
    fn refuse<T>(&self, faults: &mut Faults<'_>, complain: impl FnOnce() -> Complaint) -> Option<T> {
        faults.error(self.at, || complain().about(self.title));
        None
    }

    /// Damage types, each perhaps followed by a percentage, with any usual marks between them.
    fn parts(&self, faults: &mut Faults<'_>) -> Option<Vec<(DamageTypeId, u16)>> {
        let text = Some(canonical(self.text)).filter(|text| !BLANKS.contains(&&**text)).unwrap_or_default();
        let words = text.split(|c: char| c.is_whitespace() || ",;|/&.:=()".contains(c));
        // In `fire+frost` a plus joins two types, and in `fire +50%` it belongs to a number, which is refused.
        let words = words.flat_map(|word| word.split(move |c| c == '+' && !word.contains(char::is_numeric)));
        let (mut words, mut parts) = (words.filter(|word| !FILLERS.contains(word)).peekable(), Vec::new());
        let is_number = |word: &&str| word.contains(char::is_numeric) && self.catalog.damage_types.find(word).is_err();
        while let Some(word) = words.next() {
            let damage_type = match self.catalog.damage_types.find(word) {
                Ok(damage_type) => damage_type,
                Err(_) if is_number(&word) => return self.refuse(faults, || self.unreadable()),
                Err(unknown) => {
                    return self.refuse(faults, || Complaint::new(format!("has an {unknown}"), unknown.advice()));
                }
            };
            let written = words.next_if(is_number).map(|number| number.strip_suffix('%').unwrap_or(number));
            let read = |digits: &str| digits.parse().ok().filter(|_| !digits.starts_with('+'));
            match written.map_or(self.grading.usual(), read).filter(|_| !words.peek().is_some_and(is_number)) {
                Some(percent) => parts.push((damage_type, self.check(word, percent, faults)?)),
                None => return self.refuse(faults, || self.unreadable()),
            }
        }
        Some(parts)
    }

    fn unreadable(&self) -> Complaint {
        let advice = "write each damage type and then the whole percentage that is taken, as in `frost:200, fire:50`";
        Complaint::new(format!("cannot be read: {}", quoted(self.text)), advice)
    }

    fn check(&self, name: &str, percent: u16, faults: &mut Faults<'_>) -> Option<u16> {
        let (allowed, says) = (self.grading.allowed(), || format!("says that {percent}% of {name} damage is taken"));
        if !allowed.contains(&percent) {
            let advice = match allowed.into_inner() {
                _ if percent > limits::PERCENT => format!("the limit is {}%", limits::grouped(limits::PERCENT)),
                (_, 0) => "an immunity needs no number; a column `takes` holds any percentage".to_owned(),
                (least, most) => format!("100 is normal damage; give {least} to {most}, or title the column `takes`"),
            };
            return self.refuse(faults, || Complaint::new(says(), advice));
        }
        let doubt = if (1..LEAST_LIKELY).contains(&percent) && !self.text.contains('%') {
            Some(format!("for a multiplier, write `{name}:{percent}00`; otherwise add `%`"))
        } else if self.grading == Grading::Resists && percent != 50 && !self.text.contains(':') {
            Some(format!("if that much is resisted, write `{name}:{}`; otherwise `{name}:{percent}`", 100 - percent))
        } else {
            None
        };
        doubt.into_iter().for_each(|advice| faults.warn(self.at, || Complaint::new(says(), advice).about(self.title)));
        Some(percent)
    }

    fn add(&self, spec: Spec, (damage_type, percent): (DamageTypeId, u16), faults: &mut Faults<'_>) -> Option<Spec> {
        if let Some(earlier) = spec.percent(damage_type).filter(|&earlier| earlier != percent) {
            let name = quoted(self.catalog.damage_types.name(damage_type));
            let message = format!("gives {name} {percent}%, and the row already gives it {earlier}%");
            return self.refuse(faults, || Complaint::new(message, "keep one of them"));
        }
        let too_many = || format!("takes the spec past the limit of {} percentages", limits::GRADES).into();
        spec.taking(damage_type, Some(percent)).or_else(|| self.refuse(faults, too_many))
    }
}
