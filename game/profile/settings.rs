//! The player's settings.

use std::ops::RangeInclusive;

use ninefold_content::{Difficulty, quoted};
use ninefold_render::BoardOptions;
use ninefold_sound::Volumes;
use ninefold_ui::input::Keys;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Format, Merge};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    format: Format,
    pub(crate) effects: Volume,
    pub(crate) music: Volume,
    pub(crate) muted: bool,
    /// On top of what the window's size gives.
    pub(crate) scale: Scale,
    pub(crate) full_screen: bool,
    pub(crate) show: BoardOptions,
    /// The one last chosen.
    pub(crate) difficulty: Difficulty,
    pub(crate) keys: Keys,
}

impl Merge for Settings {}

pub(crate) type Volume = Percent<0, 100>;
pub(crate) type Scale = Percent<50, 200>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub(crate) struct Percent<const LEAST: u8, const MOST: u8>(u8);

impl<const LEAST: u8, const MOST: u8> Percent<LEAST, MOST> {
    pub(crate) const RANGE: RangeInclusive<u8> = LEAST..=MOST;
    pub(crate) const WHOLE: Self = Self(100);

    pub(crate) fn nearest(percent: u8) -> Self {
        Self(percent.clamp(LEAST, MOST))
    }

    pub(crate) fn percent(self) -> u8 {
        self.0
    }

    pub(crate) fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    /// By so many tenths.
    pub(crate) fn stepped(self, steps: i8) -> Self {
        Self::nearest(self.0.saturating_add_signed(steps * 10))
    }
}

/// It takes any value, so that a wrong one is refused in a player's words.
impl<const LEAST: u8, const MOST: u8> TryFrom<Value> for Percent<LEAST, MOST> {
    type Error = String;

    fn try_from(written: Value) -> Result<Self, String> {
        let number = written.as_f64().or_else(|| written.as_str()?.trim().parse().ok());
        let number = number.filter(|number| number.fract() == 0.0);
        let number = number
            .ok_or_else(|| format!("{} is not a whole number from {LEAST} to {MOST}", quoted(&written.to_string())))?;
        let percent = Self::RANGE.into_iter().find(|&percent| f64::from(percent) == number);
        percent.map(Self).ok_or_else(|| format!("{written} is not from {LEAST} to {MOST}"))
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: Format::default(),
            effects: Percent(80),
            music: Percent(70),
            muted: false,
            scale: Scale::WHOLE,
            full_screen: false,
            show: BoardOptions::default(),
            difficulty: Difficulty::Normal,
            keys: Keys::default(),
        }
    }
}

impl Settings {
    pub(crate) fn volumes(&self) -> Volumes {
        let [effects, music] = [self.effects, self.music].map(|volume| if self.muted { 0.0 } else { volume.share() });
        Volumes { effects, music }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_settings_of_format_1_open_whole() {
        let text = include_str!("../../tests/stored/format1-settings.json");
        let settings: Settings = serde_json::from_str(text).unwrap();
        let mut stored: serde_json::Value = text.parse().unwrap();
        // With shake off, that release kept its scenery still.
        stored["show"]["ambient"] = false.into();
        assert_eq!(serde_json::to_value(&settings).unwrap(), stored);
        assert_eq!(settings.volumes(), Volumes { effects: 0.0, music: 0.0 });
        assert_eq!(Settings { muted: false, ..settings }.volumes(), Volumes { effects: 0.25, music: 0.5 });
    }

    #[test]
    fn a_wrong_percentage_is_refused_with_its_range() {
        for value in ["49", "201", "256", "-1", "1e30", "60.5", "true", r#""big""#] {
            let error =
                serde_json::from_str::<Settings>(&format!(r#"{{ "scale": {value} }}"#)).unwrap_err().to_string();
            assert!(error.contains("from 50 to 200 at line 1"), "{error}");
        }
    }

    #[test]
    fn a_percentage_may_be_a_decimal_or_text_as_in_a_level() {
        for value in ["60", "60.0", r#"" 60""#] {
            assert_eq!(serde_json::from_str::<Scale>(value).unwrap().percent(), 60);
        }
    }
}
