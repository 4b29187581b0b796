//! The light, the water, the rock and the scenery that go with each mood of a theme.

use egui::Color32;
use ninefold_content::{Mood, Rgb, Theme};

const fn rgb(red: u8, green: u8, blue: u8) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub(crate) struct Scheme {
    pub(crate) mood: Mood,
    /// What shadows and sunlight tend to.
    pub(crate) shade: Color32,
    pub(crate) sun: Color32,
    pub(crate) water: Color32,
    pub(crate) rock: Color32,
    /// The strip of land beside water.
    pub(crate) bank: Color32,
    /// The share of tiles that have a tuft of grass, and of those far around the map that have a tree or the like.
    pub(crate) grass: f32,
    pub(crate) woods: f32,
    /// How plainly the wind has ridged the ground.
    pub(crate) drifts: f32,
    pub(crate) landmarks: &'static [&'static str],
    /// What stands around the keep.
    pub(crate) hamlet: &'static [&'static str],
    /// The least brightness of the ground, for a theme that names no mood.
    brightness: f32,
}

const SUMMER: Scheme = Scheme {
    mood: Mood::Summer,
    shade: rgb(18, 52, 56),
    sun: rgb(236, 232, 140),
    water: rgb(62, 140, 176),
    rock: rgb(156, 148, 136),
    bank: rgb(212, 194, 142),
    grass: 1.0,
    woods: 1.0,
    drifts: 0.0,
    landmarks: &["great_mill", "beacon", "barn"],
    hamlet: &["cottage", "haystack", "cottage", "well"],
    brightness: 122.0,
};
const AUTUMN: Scheme = Scheme {
    mood: Mood::Autumn,
    shade: rgb(66, 38, 34),
    sun: rgb(250, 212, 124),
    water: rgb(70, 130, 156),
    rock: rgb(158, 142, 126),
    landmarks: &["barn", "elder_oak", "toll_house"],
    brightness: 132.0,
    ..SUMMER
};
const WINTER: Scheme = Scheme {
    mood: Mood::Winter,
    shade: rgb(48, 76, 142),
    sun: rgb(255, 253, 246),
    water: rgb(76, 142, 184),
    rock: rgb(132, 144, 168),
    bank: rgb(236, 244, 250),
    grass: 0.0,
    woods: 0.9,
    drifts: 0.13,
    landmarks: &["lodge", "frozen_falls", "giant_skull"],
    hamlet: &["tent", "campfire", "tent"],
    brightness: 186.0,
};
const DESERT: Scheme = Scheme {
    mood: Mood::Desert,
    shade: rgb(104, 52, 52),
    sun: rgb(255, 236, 180),
    water: rgb(58, 156, 170),
    rock: rgb(198, 142, 98),
    bank: rgb(134, 156, 84),
    grass: 0.05,
    woods: 0.45,
    drifts: 0.2,
    landmarks: &["pyramid", "ruined_keep"],
    hamlet: &["palm", "tent", "campfire", "palm"],
    brightness: 168.0,
};
const MARSH: Scheme = Scheme {
    mood: Mood::Marsh,
    shade: rgb(16, 44, 54),
    sun: rgb(196, 216, 160),
    water: rgb(62, 118, 124),
    rock: rgb(124, 136, 130),
    bank: rgb(112, 108, 78),
    grass: 1.0,
    woods: 0.8,
    drifts: 0.0,
    landmarks: &["stilt_hut", "barrow"],
    hamlet: &["watchtower", "campfire"],
    brightness: 150.0,
};
const ASH: Scheme = Scheme {
    mood: Mood::Ash,
    shade: rgb(34, 18, 30),
    sun: rgb(222, 170, 132),
    water: rgb(70, 108, 128),
    rock: rgb(84, 72, 84),
    bank: rgb(70, 60, 64),
    grass: 0.0,
    woods: 0.6,
    drifts: 0.08,
    landmarks: &["volcano", "forge"],
    hamlet: &[],
    brightness: 92.0,
};

impl Scheme {
    /// A theme that names no mood has the one that its surroundings suggest.
    pub(crate) fn of(theme: &Theme) -> &'static Self {
        let suggested = |name: &String| match name.as_str() {
            "snow_pine" | "snow_rock" | "ice_shard" => Some(Mood::Winter),
            "cactus" | "sandstone" | "palm" => Some(Mood::Desert),
            "willow" | "reeds" => Some(Mood::Marsh),
            "maple" | "birch" => Some(Mood::Autumn),
            "basalt" | "burnt_tree" => Some(Mood::Ash),
            "oak" => Some(Mood::Summer),
            _ => None,
        };
        match theme.mood.or_else(|| theme.surroundings.iter().find_map(suggested)) {
            Some(Mood::Summer) | None => &SUMMER,
            Some(Mood::Autumn) => &AUTUMN,
            Some(Mood::Winter) => &WINTER,
            Some(Mood::Desert) => &DESERT,
            Some(Mood::Marsh) => &MARSH,
            Some(Mood::Ash) => &ASH,
        }
    }

    pub(crate) fn shaded(&self, color: Color32, by: f32) -> Color32 {
        color.lerp_to_gamma(self.shade, by)
    }

    pub(crate) fn lit(&self, color: Color32, by: f32) -> Color32 {
        color.lerp_to_gamma(self.sun, by)
    }
}

/// A theme as it is painted. One that names no mood may be from before the board was sunlit, so a dim one is brightened.
pub(crate) fn sunlit(theme: &Theme) -> Theme {
    let [red, green, blue] = theme.ground.0.map(f32::from);
    let wanted = Scheme::of(theme).brightness / (0.3 * red + 0.59 * green + 0.11 * blue).max(1.0);
    let gain = if theme.mood.is_some() { 1.0 } else { wanted.clamp(1.0, 1.9) };
    let lifted = |Rgb(channels): Rgb| {
        // No channel may be cut off, which would change the hue.
        let room = 244.0 / f32::from(channels.into_iter().max().unwrap_or(0)).max(1.0);
        Rgb(channels.map(|it| (f32::from(it) * gain.min(room.max(1.0))) as u8))
    };
    Theme { ground: lifted(theme.ground), patches: lifted(theme.patches), road: lifted(theme.road), ..theme.clone() }
}
