//! One of Mindustry's spawn groups: its fields, and how many units with what shield it sends in each wave.

use std::borrow::Cow;
use std::ops::Range;

use ninefold_content::{canonical, limits, nearest, quoted};

use super::name_counts::NameCounts;
use super::syntax::{Member, Object};
use crate::faults::{Complaint, Faults, Span};

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Type,
    Begin,
    End,
    Spacing,
    Amount,
    Max,
    Scaling,
    Shields,
    ShieldScaling,
    Effect,
    /// It has no counterpart here.
    Foreign,
}

const KEYS: [(&str, Key); 14] = [
    ("type", Key::Type),
    ("begin", Key::Begin),
    ("end", Key::End),
    ("spacing", Key::Spacing),
    ("amount", Key::Amount),
    ("max", Key::Max),
    ("scaling", Key::Scaling),
    ("shields", Key::Shields),
    ("shieldScaling", Key::ShieldScaling),
    ("effect", Key::Effect),
    ("spawn", Key::Foreign),
    ("payloads", Key::Foreign),
    ("items", Key::Foreign),
    ("team", Key::Foreign),
];

/// Mindustry writes twice this for an open end, and its editor's buttons can step down from there.
const AS_GOOD_AS_NEVER: i64 = i32::MAX as i64 / 2;

/// A value, and where it stands: at the group's brace, if it is the default.
pub(super) struct Placed<T> {
    pub(super) value: T,
    pub(super) at: Span,
}

/// Its waves count from 0.
pub(super) struct Group<'a> {
    pub(super) at: Span,
    pub(super) unit: Placed<Cow<'a, str>>,
    /// One before 0 has already grown when the game starts.
    pub(super) begin: i64,
    /// Within the limit on waves.
    pub(super) end: Option<i64>,
    pub(super) boss: Option<Span>,
    spacing: i64,
    amount: i64,
    max: i64,
    scaling: f32,
    shields: f64,
    shield_scaling: f64,
}

/// One wave's share of a group.
pub(super) struct Appearance {
    pub(super) wave: usize,
    pub(super) count: u64,
    pub(super) shield: f64,
}

fn unquoted(word: &str) -> Cow<'_, str> {
    match word.strip_prefix('"').and_then(|word| word.strip_suffix('"')) {
        Some(inside) if inside.contains('\\') => serde_json::from_str(word).map_or(inside.into(), Cow::Owned),
        inside => inside.unwrap_or(word).trim().into(),
    }
}

fn find(name: &str) -> Option<usize> {
    KEYS.iter().position(|(known, _)| known.eq_ignore_ascii_case(name))
}

pub(super) fn is_key(word: &str) -> bool {
    find(&unquoted(word)).is_some()
}

impl<'a> Group<'a> {
    /// A faulty field is reported, and left at its default.
    pub(super) fn read(object: &Object<'a>, dropped: &mut NameCounts, faults: &mut Faults<'_>) -> Self {
        let at = faults.span(object.brace);
        let mut group = Self {
            unit: Placed { value: "dagger".into(), at: at.clone() },
            begin: 0,
            at,
            end: None,
            boss: None,
            spacing: 1,
            amount: 1,
            max: 40,
            scaling: f32::INFINITY,
            shields: 0.0,
            shield_scaling: 0.0,
        };
        let mut seen = [false; KEYS.len()];
        for &Member { key, value } in &object.members {
            let (name, key_at, at) = (unquoted(key), faults.span(key), faults.span(value));
            let Some(index) = find(&name) else {
                unknown_field(&name, key_at, dropped, faults);
                continue;
            };
            let (name, key) = KEYS[index];
            if std::mem::replace(&mut seen[index], true) {
                faults.error(&key_at, || Complaint::new(format!("duplicate field `{name}`"), "keep one of them"));
            } else if value != "null" {
                match group.set(key, unquoted(value), at.clone()) {
                    Ok(Use::Read) => {}
                    Ok(Use::Dropped) => dropped.add(name, key_at),
                    Ok(Use::Opened) => faults.warn(&at, || {
                        format!(
                            "this is past the limit of {} waves, and was read as no end",
                            limits::grouped(limits::WAVES)
                        )
                    }),
                    Err(message) => faults.error(&at, || Complaint::from(message).about(name)),
                }
            }
        }
        group
    }

    fn set(&mut self, key: Key, text: Cow<'a, str>, at: Span) -> Result<Use, String> {
        match key {
            Key::Type if text.is_empty() || text.starts_with(['[', '{']) => {
                return Err("must be a unit's id".to_owned());
            }
            Key::Type => self.unit = Placed { value: text, at },
            Key::Begin => self.begin = integer(&text)?,
            Key::End => match integer(&text)? {
                end if end < limits::WAVES as i64 => self.end = Some(end),
                ..AS_GOOD_AS_NEVER => return Ok(Use::Opened),
                _ => {}
            },
            Key::Spacing => self.spacing = whole(&text)?.max(1),
            Key::Amount => {
                at_most(&text, number(&text)?, limits::GROUP_ENEMIES, "enemies in a group")?;
                self.amount = integer(&text)?;
            }
            Key::Max => self.max = whole(&text)?,
            Key::Scaling => {
                let scaling = Some(number(&text)? as f32).filter(|&scaling| scaling > 0.0);
                self.scaling = scaling.ok_or_else(|| format!("must be above 0, not {}", quoted(&text)))?;
            }
            Key::Shields => self.shields = at_most(&text, number(&text)?, limits::POINTS, "points")?,
            Key::ShieldScaling => self.shield_scaling = at_most(&text, number(&text)?, limits::POINTS, "points")?,
            // Old maps give an effect by its number.
            Key::Effect if matches!(&*canonical(&text), "boss" | "8") => self.boss = Some(at),
            Key::Effect | Key::Foreign if matches!(&*canonical(&text), "none" | "-1" | "[]" | "{}" | "") => {}
            Key::Effect | Key::Foreign => return Ok(Use::Dropped),
        }
        Ok(Use::Read)
    }

    /// The waves among the first `waves` in which it sends anyone, from the last to the first.
    pub(super) fn appearances(&self, waves: usize) -> impl Iterator<Item = Appearance> {
        // A count never falls, so the work is bounded by what is made.
        self.turns(waves).rev().map(|turn| self.appearance(turn)).take_while(|it| it.count > 0)
    }

    /// The first wave within the limit in which it sends anyone.
    pub(super) fn first_wave(&self) -> Option<usize> {
        let Range { mut start, mut end } = self.turns(limits::WAVES);
        let past = end;
        while start < end {
            let middle = start.midpoint(end);
            if self.appearance(middle).count > 0 { end = middle } else { start = middle + 1 }
        }
        (start < past).then(|| self.appearance(start).wave)
    }

    /// Its turns, counted from `begin`, that fall among the first `waves`.
    fn turns(&self, waves: usize) -> Range<u64> {
        let past = self.end.map_or(i64::MAX, |end| end + 1).min(waves as i64);
        let before = |wave: i64| ((wave - self.begin).max(0) as u64).div_ceil(self.spacing as u64);
        before(0)..before(past)
    }

    fn appearance(&self, turn: u64) -> Appearance {
        let since = turn as i64 * self.spacing;
        // Mindustry divides in 32 bits, where 1 / 0.33333334 is 3 and not a little less.
        let extra = (turn as f32 / self.scaling) as i64;
        Appearance {
            wave: (self.begin + since) as usize,
            count: self.amount.saturating_add(extra).clamp(0, self.max) as u64,
            shield: (self.shields + self.shield_scaling * since as f64).max(0.0),
        }
    }
}

enum Use {
    Read,
    Dropped,
    /// An end that no level reaches.
    Opened,
}

/// A typo of a field that counts is an error, since it would turn into a default. Any other is a mod's, or a newer game's.
fn unknown_field(name: &str, at: Span, dropped: &mut NameCounts, faults: &mut Faults<'_>) {
    // Comparing is slow, and past so many names or errors none is listed.
    let is_worth_comparing = dropped.is_new(name) && dropped.len() + faults.report.errors() < 2 * limits::PROBLEMS;
    let lower = is_worth_comparing.then(|| KEYS.map(|(known, _)| canonical(known)));
    let meant = lower.and_then(|lower| find(nearest(name, lower.iter().map(String::as_str))?));
    match meant.map(|index| KEYS[index]).filter(|&(_, key)| key != Key::Foreign) {
        Some((meant, _)) => {
            faults.error(&at, || {
                Complaint::new(format!("unknown field {}", quoted(name)), format!("did you mean `{meant}`?"))
            });
        }
        None if name == "enemy" || name == "groups" => {
            let advice = "paste it into the editor, or into a level's file";
            faults.error(&at, || Complaint::new("this is a key of Ninefold's, and not of Mindustry's", advice));
        }
        None => dropped.add(name, at),
    }
}

fn number(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|number: &f64| !number.is_nan())
        .ok_or_else(|| format!("must be a number, not {}", quoted(text)))
}

/// It saturates at Mindustry's 32 bits, so `Infinity` is one too.
fn integer(text: &str) -> Result<i64, String> {
    let number = Some(number(text)?).filter(|&number| number.floor() == number);
    number.map(|number| (number as i32).into()).ok_or_else(|| format!("must be a whole number, not {}", quoted(text)))
}

fn whole(text: &str) -> Result<i64, String> {
    let number = Some(integer(text)?).filter(|&number| number >= 0);
    number.ok_or_else(|| format!("must be a whole number from 0, not {}", quoted(text)))
}

fn at_most(text: &str, number: f64, limit: u32, unit: &str) -> Result<f64, String> {
    let past = || format!("is {}, past the limit of {} {unit}", quoted(text), limits::grouped(limit));
    Some(number).filter(|number| number.abs() <= limit.into()).ok_or_else(past)
}
