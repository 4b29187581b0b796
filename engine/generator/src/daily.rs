//! The level of the day. Its date gives its seed, and its weekday gives its options.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::{Date, Weekday};
use ninefold_balance::{Fuel, Job};
use ninefold_content::{Difficulty, Document, Level, Library, Pointer};
use xxhash_rust::xxh64::xxh64;

use crate::generation::{Generation, compile};
use crate::options::{Error, MapKind, Options, Size};

const FIRST: Date = Date::constant(1970, 1, 1);
const COMMAND: &str = "ninefold daily --date ";
/// A day whose seed gives no level takes another, so far on that it is no other day's.
const SPARE_SEED: u64 = 10_000_007;
const MOST_SEEDS: u64 = 8;

/// A day, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily(Date);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DateError {
    #[error("write the date as YYYY-MM-DD, such as 2027-03-14")]
    Form,
    #[error("the calendar has no such day; the order is year, month, day")]
    NoSuchDay,
    #[error("the first daily level is that of {FIRST}")]
    TooEarly,
}

impl Daily {
    /// The day of a moment, given as the time since 1970.
    pub fn at(unix_time: Duration) -> Self {
        Self(FIRST.saturating_add(unix_time))
    }

    pub fn day_before(self) -> Option<Self> {
        self.0.yesterday().ok().filter(|&date| date >= FIRST).map(Self)
    }

    /// As in `Sunday 14 March 2027`.
    pub fn in_words(self) -> String {
        self.0.strftime("%A %-d %B %Y").to_string()
    }

    /// What kind of level its weekday has, in a few words.
    pub fn kind(self) -> &'static str {
        self.weekday().0
    }

    fn weekday(self) -> (&'static str, MapKind, Size, u32, Difficulty) {
        use Difficulty::{Easy, Hard, Normal};
        use MapKind::{Open, Road};
        match self.0.weekday() {
            Weekday::Monday => ("A short, easy road", Road, Size::Small, 8, Easy),
            Weekday::Tuesday => ("A road", Road, Size::Medium, 10, Normal),
            Weekday::Wednesday => ("A maze", Open, Size::Small, 8, Normal),
            Weekday::Thursday => ("A long road", Road, Size::Large, 12, Normal),
            Weekday::Friday => ("A short, hard road", Road, Size::Small, 8, Hard),
            Weekday::Saturday => ("A hard maze", Open, Size::Medium, 9, Hard),
            Weekday::Sunday => ("A long, hard road", Road, Size::Large, 13, Hard),
        }
    }

    /// Consecutive days have consecutive seeds, which take the themes and the landscapes in turn.
    fn options(self, spare: u64) -> Options {
        let (_, map, size, waves, difficulty) = self.weekday();
        let seed = self.0.duration_since(FIRST).as_hours().unsigned_abs() / 24 + spare * SPARE_SEED;
        Options {
            seed,
            size: Some(size),
            waves: Some(waves),
            theme: None,
            difficulty: Some(difficulty),
            map: Some(map),
        }
    }

    /// The day whose level this says that it is, unless it has been edited since. Only generating it again is proof.
    pub fn of(level: &Document) -> Option<Self> {
        let note = level.get(&note())?;
        let daily: Self = note.as_str()?.strip_prefix(COMMAND)?.split(' ').next()?.parse().ok()?;
        (note == daily.note_for(level)).then_some(daily)
    }

    /// The same level, which no longer says that it is a day's.
    pub fn unmarked(level: &Document) -> Document {
        let mut plain = level.clone();
        plain.remove(&note());
        plain
    }

    /// The command that makes the level, with a checksum of the rest as its comment.
    fn note_for(self, level: &Document) -> String {
        format!("{COMMAND}{self} # {:08x}", xxh64(Self::unmarked(level).to_text().as_bytes(), 0) as u32)
    }

    fn marked(self, level: &Level) -> Document {
        let mut document = level.source().renamed(&format!("daily-{self}.json"));
        document.set(&Pointer::root().key("name"), &format!("{}, daily {self}", level.name()).into());
        document.set(&note(), &self.note_for(&document).into());
        document
    }
}

fn note() -> Pointer {
    Pointer::root().key("note")
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Daily {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        // The parser would also take a time and a zone, and ignore them.
        let shape: String = text.trim().chars().map(|it| if it.is_ascii_digit() { '0' } else { it }).collect();
        match text.trim().parse::<Date>() {
            _ if shape != "0000-00-00" => Err(DateError::Form),
            Ok(date) if date < FIRST => Err(DateError::TooEarly),
            date => date.map(Self).map_err(|_| DateError::NoSuchDay),
        }
    }
}

/// A day's level in the making.
pub struct DailyGeneration {
    library: Arc<Library>,
    daily: Daily,
    /// How many seeds gave no level.
    spare: u64,
    generation: Generation,
    result: Option<Result<Arc<Level>, Error>>,
}

impl DailyGeneration {
    /// `library` is the game's own content, with no mod.
    pub fn new(library: Arc<Library>, daily: Daily) -> Result<Self, Error> {
        Self::with_seed(library, daily, 0)
    }

    fn with_seed(library: Arc<Library>, daily: Daily, spare: u64) -> Result<Self, Error> {
        match Generation::new(Arc::clone(&library), &daily.options(spare)) {
            Err(_) if spare + 1 < MOST_SEEDS => Self::with_seed(library, daily, spare + 1),
            generation => Ok(Self { library, daily, spare, generation: generation?, result: None }),
        }
    }

    /// The level before tuning, with its map and its description.
    pub fn sketch(&self) -> &Arc<Level> {
        self.generation.sketch()
    }

    /// There is one once the job is done.
    pub fn result(&self) -> Option<Result<Arc<Level>, Error>> {
        self.result.clone()
    }
}

impl Job for DailyGeneration {
    fn work(&mut self, fuel: Fuel) -> u64 {
        match self.generation.result() {
            _ if self.is_done() => {}
            None => return self.generation.work(fuel),
            Some(Err(_)) if self.spare + 1 < MOST_SEEDS => {
                match Self::with_seed(Arc::clone(&self.library), self.daily, self.spare + 1) {
                    Ok(next) => *self = next,
                    Err(error) => self.result = Some(Err(error)),
                }
            }
            Some(result) => {
                self.result = Some(result.and_then(|it| compile(&self.library, &self.daily.marked(&it.level))));
            }
        }
        0
    }

    fn is_done(&self) -> bool {
        self.result.is_some()
    }

    fn progress(&self) -> f32 {
        self.generation.progress()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_turns_at_midnight_in_utc() {
        let day = |seconds| Daily::at(Duration::from_secs(seconds)).to_string();
        assert_eq!([1_835_481_599, 1_835_481_600].map(day), ["2028-02-29", "2028-03-01"]);
        assert_eq!([0, u64::MAX].map(day), ["1970-01-01", "9999-12-31"]);
        assert_eq!("2027-03-04".parse::<Daily>().unwrap().in_words(), "Thursday 4 March 2027");
    }

    #[test]
    fn only_a_real_date_in_one_form_is_read() {
        for text in ["", "today", "14-03-2027", "2027-3-4", "20270314", "2027-03-14T23:00-05:00", "2027/03/14"] {
            assert_eq!(text.parse::<Daily>(), Err(DateError::Form), "{text}");
        }
        for text in ["2027-02-29", "2027-14-03", "2027-00-01"] {
            assert_eq!(text.parse::<Daily>(), Err(DateError::NoSuchDay), "{text}");
        }
        assert_eq!("1969-12-31".parse::<Daily>(), Err(DateError::TooEarly));
    }

    #[test]
    fn each_day_of_a_week_has_other_options_and_each_day_another_seed() {
        let days = std::iter::successors("2027-01-03".parse::<Daily>().ok(), |day| day.day_before());
        let options: Vec<_> = days.take(8).map(|day| day.options(0)).collect();
        assert!(options.windows(2).all(|pair| pair[0].seed == pair[1].seed + 1));
        let kinds: Vec<_> = options.into_iter().map(|it| Options { seed: 0, ..it }).collect();
        assert!((1..7).all(|day| !kinds[..day].contains(&kinds[day])) && kinds[0] == kinds[7]);
    }
}
