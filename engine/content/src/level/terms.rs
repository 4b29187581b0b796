//! The terms on which a level is played: all that a difficulty or a challenge may change, but for the groups that come.

use super::{HeroChoice, Level, Prebuilt, Setting, setup};
use crate::problem::Report;
use crate::quantity::{Factor, Gold};
use crate::read::Place;
use crate::read::scalar::{Coins, Few, Flag, Lives, Multiplier};
use crate::table::{DamageTypeId, ItemId, PowerId, TowerId};

/// [`Level`] has a field for each, and says what it means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub health: Factor,
    pub gold: Gold,
    pub lives: u32,
    pub towers: Vec<TowerId>,
    pub kinds: Option<u32>,
    pub runes: Vec<(ItemId, DamageTypeId)>,
    pub hero: Option<HeroChoice>,
    pub prebuilt: Vec<Prebuilt>,
    pub selling: bool,
    pub earnings: Factor,
    pub powers: Vec<PowerId>,
}

impl Terms {
    /// Those of a level that says nothing.
    pub(super) fn usual(setting: &Setting<'_>) -> Self {
        Self {
            health: Factor::ONE,
            gold: Gold::whole(200),
            lives: 20,
            towers: setup::usual_towers(setting).collect(),
            kinds: None,
            runes: Vec::new(),
            hero: None,
            prebuilt: Vec::new(),
            selling: true,
            earnings: Factor::ONE,
            powers: setting.catalog.powers.ids().collect(),
        }
    }

    /// These, with what a level or a variant says in their place. Its record has reported any single value that is wrong.
    pub(super) fn replaced(&self, place: &Place<'_>, setting: &Setting<'_>, report: &mut Report) -> Self {
        let (catalog, reported) = (setting.catalog, &mut Report::default());
        let has = |key| place.field(key).is_some();
        let mut powers =
            if has("powers") { place.lookup_all("powers", &catalog.powers, report) } else { self.powers.clone() };
        powers.sort();
        Self {
            health: self.health,
            gold: place.read_field("gold", reported).map_or(self.gold, |Coins(gold)| gold),
            lives: place.read_field("lives", reported).map_or(self.lives, |Lives(lives)| lives),
            towers: if has("towers") { setup::read_towers(place, setting, report) } else { self.towers.clone() },
            kinds: place.switch("kinds", |it| it.read(report).map(|Few(kinds)| kinds)).unwrap_or(self.kinds),
            runes: if has("runes") { setup::read_runes(place, catalog, report) } else { self.runes.clone() },
            hero: if has("hero") { setup::read_hero(place, catalog, report) } else { self.hero },
            prebuilt: if has("prebuilt") {
                setup::read_prebuilt(place, setting, report)
            } else {
                self.prebuilt.clone()
            },
            selling: place.read_field("selling", reported).map_or(self.selling, |Flag(selling)| selling),
            earnings: place.read_field("earnings", reported).map_or(self.earnings, |Multiplier(factor)| factor),
            powers,
        }
    }
}

impl Level {
    pub(super) fn with_terms(self, terms: &Terms) -> Self {
        let Terms { health, gold, lives, towers, kinds, runes, hero, prebuilt, selling, earnings, powers } =
            terms.clone();
        Self { health, gold, lives, towers, kinds, runes, hero, prebuilt, selling, earnings, powers, ..self }
    }
}
