//! All the content that the game was started with, and the compiler of levels against it.

mod archive;
mod art_names;
mod bundle;
mod campaign;
mod files;
mod layout;
mod mindustry;
mod origin;
mod pack;
mod packs;
mod transfer;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

pub use archive::Archive;
pub(crate) use bundle::LevelSources;
pub use bundle::{Bundle, Unbundled};
pub(crate) use campaign::CampaignRecord;
pub use campaign::{CAMPAIGN, Campaign, Chapter, HeroLock};
pub use files::Files;
pub(crate) use mindustry::MindustryRecord;
pub use mindustry::{StandIn, UnitTable};
use origin::Provenance;
pub use origin::{Origin, OriginKind};
pub(crate) use pack::PackRecord;
pub use pack::{MANIFEST, Need, Pack, Version};
pub use transfer::{ModTable, table_file};

use crate::art::Art;
use crate::catalog::{Catalog, Layer, TABLES};
use crate::document::Document;
use crate::level::Level;
use crate::map::Map;
use crate::problem::{Problem, Report, Severity};
use crate::read::Place;
use crate::shape::Samples;
use crate::suggest::Unknown;
use crate::table::canonical;

/// The game's content with any mods laid over it: tables, maps, levels and art.
#[derive(Debug)]
pub struct Library {
    folders: Arc<[Files]>,
    /// For each folder, its manifest if it is a pack.
    packs: Vec<Option<Pack>>,
    /// The content without the pack at the top. It is loaded when it is first needed.
    beneath: OnceLock<Option<Arc<Self>>>,
    /// Of all the folders.
    art: Art,
    /// That of every level that it compiles.
    provenance: Provenance,
    /// Kept to compile again under a level's own `content`.
    tables: Arc<[Source]>,
    catalog: Arc<Catalog>,
    maps: BTreeMap<String, (Arc<Map>, Source)>,
    campaign: Campaign,
    /// The ids of its levels.
    order: Vec<String>,
    mindustry: UnitTable,
    warnings: Report,
}

/// A file of the content, with its path from the content's root.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Source {
    path: String,
    document: Document,
}

/// What compiling a level gave.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checked {
    /// The level, unless the report has an error.
    pub level: Option<Level>,
    /// Its errors and warnings.
    pub report: Report,
    /// What the level's specs were read with, even if the level is faulty.
    #[doc(hidden)]
    pub catalog: Arc<Catalog>,
}

impl Library {
    /// Loads content from folders, each laid over those before it.
    pub fn load(folders: Vec<Files>) -> Result<Self, Report> {
        let mut report = Report::default();
        let (mut tables, mut packs, mut blank) = (Vec::new(), Vec::new(), 0);
        for (place, files) in folders.iter().enumerate() {
            files.check_layout(&mut report);
            packs.push(files.read_pack(Some(&packs), &mut report));
            for path in TABLES {
                match files.parse(path) {
                    Some(Ok(document)) => {
                        let layer = Layer::read(Place::root(&document), &mut Report::default());
                        blank = if layer.is_some_and(|layer| layer.is_blank()) { place } else { blank };
                        tables.push(Source { path: path.to_owned(), document });
                    }
                    Some(Err(problems)) => report.merge(problems),
                    None => {}
                }
            }
        }
        // With a table missing, all that refers to it would be reported as well.
        if !report.is_ok() {
            return Err(report);
        }
        let layers: Vec<_> =
            tables.iter().filter_map(|table| Layer::read(Place::root(&table.document), &mut report)).collect();
        let art: Art = folders.iter().flat_map(Files::pictures).collect();
        let own_art = folders.iter().skip(1).flat_map(Files::pictures).collect();
        let catalog = Catalog { art: own_art, ..Catalog::compile(&layers, &mut report) };
        tables.iter().for_each(|table| art_names::check_names(&Place::root(&table.document), &art, &mut report));
        if catalog.themes.is_empty() {
            report.merge(Problem::new(Severity::Error, "data/themes.json", "there must be at least one theme").into());
        }

        let mut maps = BTreeMap::new();
        for (place, files) in folders.iter().enumerate() {
            for (id, path, bytes) in files.below("data/maps/", ".json") {
                match Document::parse(&files.label(path), bytes) {
                    Ok(document) => {
                        // A map from before blank content stays only if it needs nothing that is gone.
                        let mut hidden = Report::default();
                        let found = if place < blank { &mut hidden } else { &mut report };
                        let map = Map::read(&Place::root(&document), &catalog, found);
                        art_names::check_names(&Place::root(&document), &art, found);
                        let map = map.filter(|_| hidden.is_ok());
                        let source = Source { path: path.to_owned(), document };
                        maps.extend(map.map(|map| (canonical(id), (Arc::new(map), source))));
                    }
                    Err(problems) => report.merge(problems),
                }
            }
        }
        let pack = packs.last().and_then(Option::as_ref);
        let campaign =
            campaign::read(&folders[if pack.is_some() { 0 } else { blank }..], pack, &art, &catalog, &mut report);
        let order = campaign.chapters.iter().map(|chapter| chapter.level.clone()).collect();
        // Under faulty tables, every unit whose enemy is missing would be reported as well.
        let mindustry = if report.is_ok() {
            UnitTable::read(&folders[blank..], &catalog, &mut report)
        } else {
            UnitTable::default()
        };
        if report.is_ok() {
            let (tables, catalog) = (tables.into(), Arc::new(catalog));
            let folders: Arc<[Files]> = folders.into();
            let keeper = pack.filter(|_| packs.iter().skip(1).all(Option::is_some));
            let provenance = Provenance::Folders(Arc::clone(&folders), keeper.map(|pack| pack.id.clone()));
            Ok(Self {
                packs,
                beneath: OnceLock::new(),
                art,
                campaign,
                order,
                mindustry,
                folders,
                provenance,
                tables,
                catalog,
                maps,
                warnings: report,
            })
        } else {
            Err(report)
        }
    }

    /// The tables, without any level's own.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    #[doc(hidden)]
    pub fn shared_catalog(&self) -> &Arc<Catalog> {
        &self.catalog
    }

    /// Whether anything lies over the first folder.
    #[doc(hidden)]
    pub fn is_modded(&self) -> bool {
        self.folders.len() > 1
    }

    /// Where each mod or pack was read from, the lowest first.
    #[doc(hidden)]
    pub fn mod_folders(&self) -> impl Iterator<Item = &std::path::Path> {
        self.folders.iter().skip(1).map(|files| &*files.folder)
    }

    /// Every picture.
    #[doc(hidden)]
    pub fn art(&self) -> &Art {
        &self.art
    }

    /// What a form starts a new key with.
    #[doc(hidden)]
    pub fn samples(&self) -> Samples {
        Samples::of(self.tables.iter().map(|table| &table.document))
    }

    /// What loading found odd but not wrong.
    pub fn warnings(&self) -> &Report {
        &self.warnings
    }

    /// The ids of the levels under `waves/`: the first folder's in alphabetical order, then each mod's new ones.
    pub fn level_ids(&self) -> Vec<String> {
        level_ids(&self.folders)
    }

    /// The ids of the campaign's levels, in the order in which they open.
    pub fn campaign(&self) -> &[String] {
        &self.order
    }

    /// All that the campaign's file says.
    #[doc(hidden)]
    pub fn story(&self) -> &Campaign {
        &self.campaign
    }

    #[doc(hidden)]
    pub fn mindustry(&self) -> &UnitTable {
        &self.mindustry
    }

    /// The document of the level with this id, if there is one.
    pub fn level(&self, id: &str) -> Option<Result<Document, Report>> {
        level_document(&self.folders, id)
    }

    /// What has become here of one of an earlier library's levels. Nothing, if the document is not one of those.
    #[doc(hidden)]
    pub fn successor(&self, document: &Document, earlier: &Self) -> Option<Document> {
        let is_it = |id: &String| earlier.level(id).is_some_and(|level| level.is_ok_and(|level| level == *document));
        self.level(&earlier.level_ids().into_iter().find(is_it)?)?.ok()
    }

    /// Checks a level and resolves it against this content. A pack's content is not for the levels that lie beneath it.
    pub fn compile(&self, document: &Document) -> Checked {
        self.recompile(document, None)
    }

    /// Gives what [`Self::compile`] does, but takes over what is unchanged from a level that this library has compiled.
    #[doc(hidden)]
    pub fn recompile(&self, document: &Document, earlier: Option<&Level>) -> Checked {
        let (mut report, library) = (Report::default(), self.owner_of(document));
        let earlier = earlier.filter(|level| level.sources().is_from(library));
        let (level, catalog) = Level::read(document, library, earlier, &mut report);
        Checked { level, report, catalog }
    }

    /// The values that the rules, or the numbers of generation, come to.
    #[doc(hidden)]
    pub fn numbers(&self, table: &str) -> serde_json::Value {
        let layers = self.tables.iter().filter_map(|file| file.document.root().member(table));
        layers.flat_map(|layer| layer.members()).map(|it| (it.key.to_string(), it.value.to_json())).collect()
    }

    /// The JSON of the entry that a table has for an id.
    #[doc(hidden)]
    pub fn entry(&self, table: &str, id: &str) -> Option<serde_json::Value> {
        let entries =
            self.tables.iter().flat_map(|file| file.document.root().member(table)).flat_map(|list| list.items());
        let has_id = |entry: &serde_json::Value| entry["id"].as_str().is_some_and(|other| canonical(other) == id);
        entries.rev().map(|entry| entry.to_json()).find(has_id)
    }

    #[doc(hidden)]
    pub fn map_ids(&self) -> impl Iterator<Item = &str> {
        self.maps.keys().map(String::as_str)
    }

    /// The map of this id, which stands at `place` in a level with this catalog.
    pub(crate) fn map(&self, id: &str, place: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Option<Arc<Map>> {
        let Some((map, source)) = self.maps.get(&canonical(id)) else {
            place.unknown(report, &Unknown::new("map", id, &self.maps.keys().cloned().collect::<Vec<_>>()));
            return None;
        };
        if catalog.terrain == self.catalog.terrain {
            return Some(Arc::clone(map));
        }
        let mut found = Report::default();
        let map = Map::read(&Place::root(&source.document), catalog, &mut found);
        if let Some(fault) = found.problems().iter().find(|it| it.severity() == Severity::Error) {
            place.error(report, format!("this level's terrain breaks the map: {}", fault.message()));
        }
        map.map(Arc::new)
    }

    /// A level's own map.
    pub(crate) fn read_map(&self, place: &Place<'_>, catalog: &Catalog, report: &mut Report) -> Option<Arc<Map>> {
        art_names::check_names(place, &self.art.under(&catalog.art), report);
        Map::read(place, catalog, report).map(Arc::new)
    }

    /// The tables and the pictures, with a level's own laid over them.
    pub(crate) fn catalog_of(&self, level: &Place<'_>, report: &mut Report) -> Arc<Catalog> {
        let pictures = Art::read(level, report);
        let art = self.catalog.art.under(&pictures);
        let Some((content, place)) = level.field("content").and_then(|it| Some((Layer::read(it.clone(), report)?, it)))
        else {
            let illustrated = || Arc::new(Catalog { art, ..Catalog::clone(&self.catalog) });
            return if pictures.is_empty() { Arc::clone(&self.catalog) } else { illustrated() };
        };
        let (already_checked, mut found) = (&mut Report::default(), Report::default());
        let own = self.tables.iter().filter_map(|table| Layer::read(Place::root(&table.document), already_checked));
        let catalog = Catalog { art, ..Catalog::compile(&own.chain([content]).collect::<Vec<_>>(), &mut found) };
        found.forget_warnings(&self.warnings);
        art_names::check_names(&place, &self.art.under(&pictures), &mut found);
        // The tables were sound without the level, so its designer must hear that the cause is in their own file.
        if let Some(clash) =
            found.problems().iter().find(|it| it.severity() == Severity::Error && it.file() != place.file())
        {
            let message = format!("this content breaks an entry of {}", clash.file());
            place.opening().error_with(report, message, || "undo the change, or replace that entry here too".into());
        }
        report.merge(found);
        Arc::new(catalog)
    }
}

fn level_document(folders: &[Files], id: &str) -> Option<Result<Document, Report>> {
    folders.iter().rev().find_map(|files| files.parse(&format!("waves/{}.json", canonical(id))))
}

fn level_ids(folders: &[Files]) -> Vec<String> {
    let mut ids = Vec::new();
    for (id, ..) in folders.iter().flat_map(|files| files.below("waves/", ".json")) {
        if !ids.iter().any(|known| known == id) {
            ids.push(id.to_owned());
        }
    }
    ids
}
