//! The kinds of single value that files hold, each with its range. An error reads on from the key's name.

use std::borrow::Cow;
use std::convert::identity;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error};
use serde_json::Value;

use crate::chance::Roll;
use crate::limits::{self, grouped};
use crate::problem::clipped;
use crate::quantity::{Amount, Distance, Experience, Factor, Gold, Rgb, Seconds, Ticks, Tile, WaveNumber};
use crate::suggest::advice;
use crate::table::canonical;

/// A value that serde_json deserialises whole.
pub(crate) trait Scalar: DeserializeOwned {
    /// What ends the error for this value. It takes a search, so it is asked for only if the error is shown.
    fn hint(_: &Value) -> String {
        String::new()
    }

    /// What to warn of, if this does not play as it is written.
    fn caveat(&self, _: &Value) -> Option<String> {
        None
    }
}

impl<T: Scalar> Scalar for Option<T> {}

/// Declares a scalar from its schema and a function from JSON to its value.
macro_rules! scalar {
    ($(#[$doc:meta])* $name:ident($type:ty), $schema:tt, $convert:expr $(, $hint:item)?) => {
        $(#[$doc])*
        #[derive(Clone)]
        pub(crate) struct $name(pub(crate) $type);

        impl Scalar for $name {
            $($hint)?
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let convert: fn(&Value) -> Result<$type, String> = $convert;
                convert(&Value::deserialize(deserializer)?).map(Self).map_err(D::Error::custom)
            }
        }

        impl JsonSchema for $name {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    };
}

macro_rules! decimal {
    ($(#[$doc:meta])* $name:ident($type:ty), $least:expr, $most:expr, $unit:literal, $convert:expr) => {
        scalar!($(#[$doc])* $name($type), { "type": "number", "minimum": $least, "maximum": $most }, |value| {
            within(value, $least.into(), $most.into(), $unit).map($convert)
        });
    };
}

/// Seconds, of which `$ticks` makes what is played.
macro_rules! time {
    ($(#[$doc:meta])* $name:ident($type:ty), $least:expr, $convert:expr, $ticks:expr) => {
        scalar!(
            $(#[$doc])* $name($type),
            { "type": "number", "minimum": $least, "maximum": limits::SECONDS },
            |value| within(value, $least.into(), limits::SECONDS.into(), " seconds (a day)").map($convert),
            fn caveat(&self, written: &Value) -> Option<String> {
                super::rounding::caveat(number(written)?, Some(self.0).map($ticks)?)
            }
        );
    };
}

macro_rules! whole {
    ($(#[$doc:meta])* $name:ident($type:ty), $least:expr, $most:expr, $unit:literal, $convert:expr) => {
        scalar!($(#[$doc])* $name($type), { "type": "integer", "minimum": $least, "maximum": $most }, |value| {
            integer(value, $least.into(), $most.into(), $unit).map($convert)
        });
    };
}

fn shown(value: &Value) -> String {
    match value {
        Value::Array(_) => "a list".to_owned(),
        Value::Object(_) => "an object".to_owned(),
        other => clipped(&other.to_string()),
    }
}

fn number(value: &Value) -> Option<f64> {
    let written = |text: &str| text.trim().parse().ok().filter(|_| text.contains(|c: char| c.is_ascii_digit()));
    value.as_f64().or_else(|| written(value.as_str()?))
}

fn within(value: &Value, least: f64, most: f64, unit: &str) -> Result<f64, String> {
    match number(value) {
        None if value.as_str().is_some_and(|text| text.contains(',')) => {
            Err(format!("must be a number with no comma, not {}: write 1.5 or 1500", shown(value)))
        }
        None => Err(format!("must be a number, not {}", shown(value))),
        Some(number) if number > most => Err(format!("is {}, past the limit of {}{unit}", shown(value), grouped(most))),
        Some(number) if number < least => Err(format!("must be at least {least}, not {}", shown(value))),
        Some(number) => Ok(number),
    }
}

fn integer(value: &Value, least: f64, most: f64, unit: &str) -> Result<i64, String> {
    let number = within(value, least, most, unit)?;
    if number.fract() == 0.0 { Ok(number as i64) } else { Err(format!("must be a whole number, not {}", shown(value))) }
}

fn integers<const N: usize>(value: &Value, least: f64, most: f64) -> Option<[i64; N]> {
    let items = value.as_array()?.iter().map(|item| integer(item, least, most, "").ok());
    items.collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn text(value: &Value) -> Result<String, String> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(number) => Ok(number.to_string()),
        other => Err(format!("must be text in quotes, not {}", shown(other))),
    }
}

/// Reads one word out of a fixed few.
fn choice<T: Copy>(value: &Value, choices: &[(&str, T)]) -> Result<T, String> {
    let word = canonical(&text(value)?);
    let chosen = choices.iter().find(|(name, _)| *name == word).map(|&(_, chosen)| chosen);
    chosen.ok_or_else(|| format!("cannot be {}", shown(value)))
}

macro_rules! one_of {
    ($(#[$doc:meta])* $name:ident($type:ty), $choices:expr) => {
        scalar!(
            $(#[$doc])* $name($type),
            { "enum": $choices.map(|(name, _)| name) },
            |value| choice(value, &$choices),
            fn hint(value: &Value) -> String {
                let names = $choices.map(|(name, _)| name);
                text(value).map(|word| format!(": {}", advice(&word, names.into_iter()))).unwrap_or_default()
            }
        );
    };
}

scalar!(Text(String), { "type": "string" }, text);

scalar!(
    /// The id of a new entry. It has to be writable as a part of a spec, and as the name of a file.
    NewId(String),
    { "type": "string", "pattern": "^[^.]+$" },
    |value| {
        let id = canonical(&text(value)?);
        let fits = (1..=64).contains(&id.chars().count()) && id.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
        if fits { Ok(id) } else { Err(format!("must be 1 to 64 letters, digits, `_` or `-`, not {}", shown(value))) }
    }
);

scalar!(Flag(bool), { "type": "boolean" }, |value| {
    let written = || canonical(value.as_str()?).parse().ok();
    value.as_bool().or_else(written).ok_or_else(|| format!("must be true or false, not {}", shown(value)))
});

scalar!(Format(()), { "type": "integer", "minimum": 1, "maximum": Format::CURRENT }, |value| {
    if Format::is_newer(value) {
        return Err(format!(
            "is {}: the file is from a newer Ninefold, and this one reads up to format {}; update the game",
            shown(value),
            Format::CURRENT
        ));
    }
    integer(value, 1.0, Format::CURRENT.into(), "").map(drop)
});

impl Format {
    const CURRENT: u32 = 1;

    pub(super) fn is_newer(value: &Value) -> bool {
        number(value).is_some_and(|format| format > Self::CURRENT.into())
    }
}

scalar!(Seed(u64), { "type": "integer", "minimum": 0 }, |value| {
    let exact = value.as_u64().or_else(|| value.as_str()?.trim().parse().ok());
    // Written with a point or an exponent, a number is exact only up to 2^53.
    let rounded = || integer(value, 0.0, 2_f64.powi(53), "").ok().map(|seed| seed as u64);
    exact.or_else(rounded).ok_or_else(|| format!("must be a whole number from 0 to {}, not {}", u64::MAX, shown(value)))
});

scalar!(
    Point(Tile),
    { "type": "array", "items": { "type": "integer" }, "minItems": 2, "maxItems": 2 },
    |value| match integers(value, -1e6, 1e6) {
        Some([x, y]) => Ok(Tile::new(x as i32, y as i32)),
        None => Err("must be a tile, `[x, y]`, in whole numbers".to_owned()),
    }
);

scalar!(
    /// A point on the board, in tiles.
    Spot([Distance; 2]),
    { "type": "array", "items": { "type": "number" }, "minItems": 2, "maxItems": 2 },
    |value| match value.as_array().map(|items| items.iter().map(|it| within(it, -1e3, 1e3, "")).collect::<Vec<_>>()).as_deref() {
        Some(&[Ok(x), Ok(y)]) => Ok([x, y].map(Distance::from_tiles)),
        _ => Err("must be a point on the map, `[x, y]`, in tiles".to_owned()),
    }
);

scalar!(
    Color(Rgb),
    { "type": "array", "items": { "type": "integer", "minimum": 0, "maximum": 255 }, "minItems": 3, "maxItems": 3 },
    |value| match integers(value, 0.0, 255.0) {
        Some(channels) => Ok(Rgb(channels.map(|channel| channel as u8))),
        None => Err("must be a colour, `[red, green, blue]`, each from 0 to 255".to_owned()),
    }
);

macro_rules! rolled {
    ($(#[$doc:meta])* $name:ident, $least:expr) => {
        scalar!(
            $(#[$doc])* $name(Roll),
            { "anyOf": [
                { "type": "number", "minimum": $least, "maximum": limits::POINTS },
                { "type": "array", "items": { "type": "integer", "minimum": 0 }, "minItems": 2, "maxItems": 2 },
            ] },
            |value| match integers(value, 0.0, limits::POINTS.into()) {
                Some([least, most]) if least <= most && most > 0 => {
                    Ok(Roll { least: Amount::whole(least as u64), most: Amount::whole(most as u64) })
                }
                _ if value.is_array() => Err("must be a number, or `[least, most]` in whole points with `most` from 1 \
                    to the limit of 1,000,000,000".to_owned()),
                _ => within(value, $least.into(), limits::POINTS.into(), " points").map(Amount::from_f64).map(Roll::fixed),
            }
        );
    };
}

rolled!(Damage, 0);
rolled!(
    /// Damage that cannot always be 0.
    SomeDamage, 0.001
);

scalar!(
    /// The least and the most of something.
    Span([u32; 2]),
    { "type": "array", "items": { "type": "integer", "minimum": 1, "maximum": 1000 }, "minItems": 2, "maxItems": 2 },
    |value| match integers(value, 1.0, 1_000.0) {
        Some([least, most]) if least <= most => Ok([least as u32, most as u32]),
        _ => Err("must be `[least, most]`, in whole numbers from 1 to the limit of 1,000".to_owned()),
    }
);

whole!(
    /// One that any language reads exactly.
    Integer(i64), -i32::MAX, i32::MAX, "", identity
);
decimal!(Real(f64), -1e15, 1e15, "", identity);
whole!(Weight(u32), 0, limits::MULTIPLIER, "", |n| n as u32);
whole!(Odds(u32), 1, limits::MULTIPLIER, "", |n| n as u32);
whole!(AffixCount(u32), 0, limits::AFFIXES as u32, " affixes", |n| n as u32);
whole!(Percent(u16), 1, limits::PERCENT, "%", |n| n as u16);
whole!(StarCount(u8), 0, 3, " stars", |n| n as u8);
whole!(Several(u32), 1, 16, "", |n| n as u32);
whole!(Count(u32), 0, limits::GROUP_ENEMIES, " enemies in a group", |n| n as u32);
whole!(Few(u32), 1, 1_000, "", |n| n as u32);
whole!(Coins(Gold), 0, limits::POINTS, " gold", |n| Gold::whole(n as u64));
whole!(Lives(u32), 1, limits::POINTS, " lives", |n| n as u32);
whole!(
    /// The lives that an enemy takes, which may be none.
    Toll(u32), 0, limits::POINTS, " lives", |n| n as u32
);
whole!(
    /// Of lives. A negative one is a loss.
    Gain(i32), -1_000, 1_000, " lives", |n| n as i32
);
whole!(Side(u32), 1, limits::MAP_SIDE, " tiles a side", |n| n as u32);
whole!(NthWave(WaveNumber), 1, limits::WAVES as u32, " waves", |n| WaveNumber::from_index(n as usize - 1));

decimal!(
    /// Only 0 gives 0, since as a resistance that means immune.
    Multiplier(Factor), 0, limits::MULTIPLIER, "", |n| Factor::from_f64(n).max(Factor::from_raw((n > 0.0).into()))
);
decimal!(
    /// A multiplier of something that must not vanish, such as health.
    Scale(Factor), 0.000_001, limits::MULTIPLIER, "", Factor::from_f64
);
decimal!(
    /// A multiplier that may be applied many times over.
    Times(Factor), 0.1, 10, "", Factor::from_f64
);
decimal!(Share(Factor), 0, 1, "", Factor::from_f64);
decimal!(Pace(Factor), 0.1, 1, "", Factor::from_f64);
decimal!(Points(Amount), 0, limits::POINTS, " points", Amount::from_f64);
decimal!(SomePoints(Amount), 0.001, limits::POINTS, " points", Amount::from_f64);
decimal!(Money(Gold), 0, limits::POINTS, " gold", Gold::from_f64);
decimal!(Learning(Experience), 0, limits::POINTS, " experience", Experience::from_f64);
decimal!(
    /// A time of which only sums are rounded to ticks.
    ExactTime(Seconds), 0, limits::SECONDS, " seconds (a day)", Seconds::from_f64
);
time!(Time(Seconds), 0, Seconds::from_f64, Seconds::ticks);
time!(
    /// A time that lasts at least a tick.
    Period(Ticks), 0.001, |n| Seconds::from_f64(n).ticks().max(Ticks::ONE), identity
);
time!(
    /// The time between two answers to a hit, which come at most twice a second.
    Respite(Ticks), 0.5, |n| Seconds::from_f64(n).ticks(), identity
);
decimal!(Reach(Distance), 0, limits::REACH, " tiles", Distance::from_tiles);
decimal!(
    /// Tiles a second, as the distance covered in a tick.
    Speed(Distance), 0.001, 1_000, " tiles a second", |n| Distance::from_tiles(n / Ticks::PER_SECOND as f64)
);
decimal!(Size(Factor), 0.1, 8, " tiles", Factor::from_f64);
whole!(Degrees(u32), 1, 360, " degrees", |n| n as u32);

one_of!(Aim(crate::Targeting), crate::Targeting::NAMES);
one_of!(Site(crate::Placement), crate::Placement::NAMES);
one_of!(Relief(crate::Look), crate::Look::NAMES);
one_of!(Season(crate::Mood), crate::Mood::NAMES);
one_of!(Weapon(crate::catalog::WeaponKind), crate::catalog::WeaponKind::NAMES);
one_of!(Hold(crate::Control), crate::Control::NAMES);
one_of!(Harms(crate::Victims), crate::Victims::NAMES);
one_of!(Together(crate::Band), crate::Band::NAMES);
one_of!(Hardness(crate::Difficulty), crate::Difficulty::NAMES);
one_of!(Outcome(crate::Ending), crate::Ending::NAMES);
one_of!(Finding(crate::FindingKind), crate::FindingKind::NAMES);
one_of!(Kind(crate::PropertyKind), crate::PropertyKind::NAMES);
