//! The levels that are played in order, with their story, their map and what stars open.

use std::collections::BTreeSet;

use super::{Files, Pack, art_names, level_ids};
use crate::art::Art;
use crate::catalog::Catalog;
use crate::level::trigger::words;
use crate::problem::{Report, quoted};
use crate::quantity::Distance;
use crate::read::scalar::{Few, Flag, Format, Spot, Text};
use crate::read::{Nested, Place, record};
use crate::suggest::Unknown;
use crate::table::{Id, canonical};

pub const CAMPAIGN: &str = "data/campaign.json";
/// In characters, so that a name fits on the map, and a passage of the story in a few lines.
const LONGEST_NAME: usize = 40;
const LONGEST_PASSAGE: usize = 300;
const STARS_OF_A_LEVEL: usize = 3;

/// What `data/campaign.json` says.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Campaign {
    pub name: Option<String>,
    /// In the order in which they open.
    pub chapters: Vec<Chapter>,
    /// The fewest stars first.
    pub heroes: Vec<HeroLock>,
    pub ending: Option<String>,
}

/// One level's part in the campaign.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chapter {
    pub level: String,
    /// The name of the land that begins here.
    pub land: Option<String>,
    /// Within [`Campaign::MAP_SIZE`].
    pub at: Option<[Distance; 2]>,
    /// The name of a prop.
    pub landmark: Option<String>,
    pub before: Option<String>,
    pub after: Option<String>,
    /// Whether it opens without a win in the level before it.
    pub is_free: bool,
    /// The total that it needs.
    pub stars: u32,
}

/// A hero who cannot be chosen in the campaign's levels until the player has so many stars.
#[derive(Clone, Debug, PartialEq)]
pub struct HeroLock {
    pub hero: String,
    pub stars: u32,
}

impl Campaign {
    /// The width and the height of its map.
    pub const MAP_SIZE: [u8; 2] = [20, 14];

    /// What is told when the level in this place is won. The last level's has the ending too.
    pub fn aftermath(&self, place: usize) -> impl Iterator<Item = &str> {
        let after = self.chapters.get(place).and_then(|chapter| chapter.after.as_deref());
        after.into_iter().chain(self.ending.as_deref().filter(|_| place + 1 == self.chapters.len()))
    }
}

record! {
    /// The campaign. A mod's replaces the game's.
    #[schemars(rename = "Campaign")]
    CampaignRecord is "the campaign", requires "levels";
    format: Format,
    /// The heading of its page.
    name: Text,
    /// In the order in which they open: each an id from `waves/`, or an object with its story and its place on the map.
    levels: Nested<Vec<ChapterForms>> => Level,
    /// The heroes that stars open. Any other is open from the start.
    heroes: Nested<Vec<HeroLockRecord>>,
    /// Told when the last level is won.
    ending: Text,
}

#[derive(schemars::JsonSchema)]
#[schemars(untagged, inline)]
#[expect(dead_code, reason = "it only describes the item's two forms to the schema")]
pub(crate) enum ChapterForms {
    Id(Text),
    Chapter(ChapterRecord),
}

record! {
    /// One level's part in the campaign.
    #[schemars(rename = "Chapter")]
    ChapterRecord is "a level of the campaign", requires "level";
    /// An id from `waves/`.
    level: Text => Level,
    /// The name of a land, which lasts from this level until another is named.
    land: Text,
    /// Where it stands on the map, from `[0, 0]` at the top left to `[20, 14]`. Give it to every level or to none.
    at: Spot,
    /// A picture from `data/art/props/`, to stand beside it on the map.
    landmark: Text => Prop,
    /// Told while the level is chosen.
    before: Text,
    /// Told when it is won.
    after: Text,
    /// `true` opens it without a win in the level before it.
    open: Flag,
    /// The total of stars that it needs to open.
    stars: Few,
}

record! {
    /// A hero that stars open.
    #[schemars(rename = "HeroLock")]
    HeroLockRecord is "a hero of the campaign", requires "hero" "stars";
    /// An id from `data/heroes.json`.
    hero: Text => Hero,
    /// The total that opens it, counting each level's best on any difficulty.
    stars: Few,
}

/// That of the last folder that has one. A `pack` at the top has its own: with no file, all its levels are open.
pub(super) fn read(
    folders: &[Files],
    pack: Option<&Pack>,
    art: &Art,
    catalog: &Catalog,
    report: &mut Report,
) -> Campaign {
    let (known, own) = (&level_ids(folders), &folders[folders.len().saturating_sub(1)..]);
    let parsed = if pack.is_some() { own } else { folders }.iter().rev().find_map(|files| files.parse(CAMPAIGN));
    let pack_name = pack.map(|pack| pack.name.clone());
    if parsed.is_none() && pack.is_some() {
        let chapter = |level| Chapter { level, is_free: true, ..Chapter::default() };
        return Campaign {
            name: pack_name,
            chapters: level_ids(own).into_iter().map(chapter).collect(),
            ..Campaign::default()
        };
    }
    let Some(Ok(document)) = parsed.map(|parsed| parsed.map_err(|problems| report.merge(problems))) else {
        return Campaign::default();
    };
    let place = Place::root(&document);
    if !place.is_readable_format(report) {
        return Campaign::default();
    }
    let record: CampaignRecord = place.record(report);
    let (items, mut chapters, mut seen) = (place.list("levels", report), Vec::new(), BTreeSet::new());
    let is_placed = items.iter().any(|item| item.field("at").is_some());
    for item in &items {
        let Some(chapter) = read_chapter(item, known, report) else { continue };
        if !seen.insert(chapter.level.clone()) {
            item.error(report, format!("the level {} is listed twice", quoted(&chapter.level)));
        } else if is_placed && item.field("at").is_none() {
            item.opening().error(report, "this level needs `at`, since another level has it");
        }
        let most = chapters.len() * STARS_OF_A_LEVEL;
        if chapter.stars as usize > most {
            item.at("stars").warn(report, format!("the levels before this one have only {most} stars"));
        }
        chapters.push(chapter);
    }
    art_names::check_landmarks(&items, art, report);
    Campaign {
        name: words(record.name, &place.at("name"), LONGEST_NAME, report).or(pack_name),
        chapters,
        heroes: read_heroes(&place, items.len() * STARS_OF_A_LEVEL, catalog, report),
        ending: words(record.ending, &place.at("ending"), LONGEST_PASSAGE, report),
    }
}

fn read_chapter(place: &Place<'_>, known: &[String], report: &mut Report) -> Option<Chapter> {
    let (record, id_place) = if place.is_object() {
        (place.record(report), place.at("level"))
    } else {
        (ChapterRecord { level: place.read(report), ..Default::default() }, place.clone())
    };
    let (at, [width, height]) = (record.at.map(|Spot(at)| at), Campaign::MAP_SIZE);
    let is_within = |(at, most): (Distance, u8)| (Distance::ZERO..=Distance::from_tiles(most.into())).contains(&at);
    if at.is_some_and(|at| !at.into_iter().zip(Campaign::MAP_SIZE).all(is_within)) {
        place.at("at").error(report, format!("`at` is off the map, which runs from [0, 0] to [{width}, {height}]"));
    }
    let land = words(record.land, &place.at("land"), LONGEST_NAME, report);
    let [before, after] = [(record.before, "before"), (record.after, "after")]
        .map(|(text, key)| words(text, &place.at(key), LONGEST_PASSAGE, report));
    let Text(written) = record.level?;
    let level = canonical(&written);
    if !known.contains(&level) {
        id_place.unknown(report, &Unknown::new("level", &written, known));
        return None;
    }
    let (is_free, stars) = (record.open.is_some_and(|flag| flag.0), record.stars.map_or(0, |stars| stars.0));
    Some(Chapter {
        is_free,
        stars,
        level,
        land,
        at,
        landmark: record.landmark.map(|Text(name)| canonical(&name)),
        before,
        after,
    })
}

fn read_heroes(campaign: &Place<'_>, most_stars: usize, catalog: &Catalog, report: &mut Report) -> Vec<HeroLock> {
    let (mut locks, mut seen) = (Vec::new(), BTreeSet::new());
    for place in campaign.list("heroes", report) {
        let record: HeroLockRecord = place.record(report);
        let (Some(id), Some(Few(stars))) = (place.lookup("hero", &catalog.heroes, report), record.stars) else {
            continue;
        };
        let hero = catalog.heroes.name(id).to_owned();
        if id.index() == 0 {
            place.at("hero").error(report, format!("{} cannot be locked, since a game starts with it", quoted(&hero)));
        } else if !seen.insert(id.index()) {
            place.at("hero").error(report, format!("the hero {} is listed twice", quoted(&hero)));
        } else if stars as usize > most_stars {
            place.at("stars").warn(report, format!("this hero never opens: the levels have only {most_stars} stars"));
        }
        locks.push(HeroLock { hero, stars });
    }
    locks.sort_by_key(|lock| lock.stars);
    locks
}
