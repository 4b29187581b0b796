//! What the board needs to know of the ground to bring it to life.

use std::collections::BTreeMap;

use egui::Pos2;
use ninefold_content::{Look, Mood};

use super::fittings::{self, Fitting};
use super::site::Site;
use super::{scenery, wounds};
use crate::art::pictures::Pictures;
use crate::coordinates::centre;
use crate::palette;

pub(crate) struct Life {
    pub(crate) mood: Mood,
    pub(crate) fittings: Vec<Fitting>,
    /// The middle of each tile of open water, row by row, with whether it is molten.
    pub(crate) waters: Vec<(Pos2, bool)>,
}

impl Life {
    pub(super) fn of(site: &Site, pictures: &Pictures) -> Self {
        let (mut marked, mut fittings) = (BTreeMap::new(), Vec::new());
        for thing in scenery::built(site, site.whole()) {
            let own = marked
                .entry(thing.name)
                .or_insert_with(|| fittings::marked(pictures, &format!("props/{}", thing.name)));
            let all = wounds::fittings(own.clone(), thing.wounds);
            fittings.extend(all.into_iter().map(|it| it.placed(thing.at, thing.width as f32 / 10.0)));
        }
        let water = |tile| {
            let square = site.square(tile);
            let is_open = square.looks(Look::Water) && square.deck.is_none() && !square.has_prop;
            square.surface.filter(|_| is_open).map(|(_, color)| (centre(tile), palette::glows(color)))
        };
        Self { mood: site.scheme.mood, fittings, waters: site.whole().tiles().filter_map(water).collect() }
    }
}
