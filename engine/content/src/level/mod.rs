//! A level, compiled: valid, with every id resolved.

mod boons;
mod bot;
mod claim;
mod difficulty;
mod generator;
mod group;
mod omens;
mod promotion;
mod properties;
mod recurring;
mod revision;
mod setup;
mod terms;
pub(crate) mod trigger;
mod variant;
mod wave;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use boons::Boons;
pub use boons::TakenBoon;
pub use bot::{Bot, Effort, Ingredient, Recipe, UnknownBot};
use claim::ClaimRecord;
pub use claim::{Claim, Claimant, Ending, FindingKind};
pub use difficulty::Difficulty;
pub(crate) use group::GroupRecord;
pub use group::{Evolves, Group, Route};
pub use promotion::Standing;
use properties::Properties;
pub use properties::{Property, PropertyKind};
use recurring::Recurring;
pub(crate) use recurring::RepeatRecord;
pub use setup::{HeroChoice, Prebuilt, Prompt};
use setup::{HeroForms, PrebuiltRecord, PromptRecord};
pub use terms::Terms;
use trigger::TriggerRecord;
pub use trigger::{Occasion, Trigger};
use variant::ChallengeKeys;
pub(crate) use variant::{ChallengeRecord, DifficultiesRecord, VariantRecord};
pub use variant::{Variant, VariantRules};
pub(crate) use wave::WaveRecord;
pub use wave::{Wave, health_multiplier};

use crate::catalog::{Catalog, ContentRecord, Placement};
use crate::chance::{Dice, Purpose};
use crate::document::Document;
use crate::library::{LevelSources, Library};
use crate::limits;
use crate::map::{Map, MapRecord};
use crate::problem::Report;
use crate::quantity::{Factor, Gold, Ticks, Tile, WaveNumber};
use crate::read::scalar::{Coins, Few, Flag, Format, Lives, Multiplier, Point, Seed, Text};
use crate::read::{Both, Nested, OrOff, Place, record};
use crate::table::{BoonId, DamageTypeId, ItemId, PowerId, ReactionId, Table, TowerId};

/// A level that is ready to play. [`Library::compile`] makes one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Level {
    name: String,
    catalog: Arc<Catalog>,
    seed: u64,
    #[doc(hidden)]
    pub author: Option<String>,
    #[doc(hidden)]
    pub description: Option<String>,
    #[doc(hidden)]
    pub map: Arc<Map>,
    #[doc(hidden)]
    pub gold: Gold,
    #[doc(hidden)]
    pub lives: u32,
    /// What the player may build, in the catalog's order.
    #[doc(hidden)]
    pub towers: Vec<TowerId>,
    /// How many kinds of structure a player may own at once.
    #[doc(hidden)]
    pub kinds: Option<u32>,
    /// Those that the players start with.
    #[doc(hidden)]
    pub runes: Vec<(ItemId, DamageTypeId)>,
    #[doc(hidden)]
    pub hero: Option<HeroChoice>,
    /// Where heroes start and return. Absent, before the keep.
    #[doc(hidden)]
    pub hero_at: Option<Tile>,
    #[doc(hidden)]
    pub prebuilt: Vec<Prebuilt>,
    /// Whether structures can be sold.
    #[doc(hidden)]
    pub selling: bool,
    /// Multiplies all gold that is earned in play. The bounties of [`Self::groups`] have it already.
    #[doc(hidden)]
    pub earnings: Factor,
    /// Those that the player has, in the catalog's order.
    #[doc(hidden)]
    pub powers: Vec<PowerId>,
    /// Multiplies every group's health.
    #[doc(hidden)]
    pub health: Factor,
    #[doc(hidden)]
    pub prompts: Vec<Prompt>,
    #[doc(hidden)]
    pub triggers: Vec<Trigger>,
    #[doc(hidden)]
    pub claims: Vec<Claim>,
    /// Whether generated waves follow the authored ones.
    #[doc(hidden)]
    pub endless: bool,
    /// The authored ones. Empty only if it is endless.
    #[doc(hidden)]
    pub waves: Vec<Wave>,
    recurring: Vec<Recurring>,
    promotion: bool,
    variants: Arc<[VariantRules]>,
    /// The index of the one that it is played in.
    variant: usize,
    /// What it was compiled from.
    source: Document,
    sources: LevelSources,
    /// Whether its `content` gave no warning.
    has_quiet_content: bool,
    /// Those that a game of it has taken.
    boons: Boons,
}

#[derive(schemars::JsonSchema)]
#[schemars(untagged, rename = "MapOrId")]
#[expect(dead_code, reason = "it only describes the field's two forms to the schema")]
pub(crate) enum MapField {
    Id(Text),
    Object(MapRecord),
}

record! {
    /// A Ninefold level. Times are seconds, and waves count from 1.
    #[schemars(rename = "Level")]
    LevelRecord is "a level", requires "waves";
    format: Format,
    /// By default the file's name.
    name: Text,
    author: Text,
    description: Text,
    /// An id from `data/maps/`, or a whole map. By default `meadow`.
    map: Nested<MapField> => Map,
    /// By default 200.
    gold: Coins,
    /// By default 20.
    lives: Lives,
    seed: Seed,
    /// Rolls elites and champions in authored waves.
    promotion: Flag,
    /// Generates waves after the last. `waves` may then be empty.
    endless: Flag,
    /// Tables laid over the game's, for this level alone.
    content: Nested<ContentRecord>,
    /// The towers that the player may build. By default all that are not `optional`. An open map always has its walls.
    towers: Nested<Vec<Text>> => Tower,
    /// How many kinds of structure a player may own at once.
    kinds: Nested<OrOff<Few>>,
    /// The damage types of the runes that the player starts with.
    runes: Nested<Vec<Text>> => DamageType,
    /// `true` lets each player choose a hero. An id from `data/heroes.json` gives them that one.
    hero: Nested<HeroForms> => Hero,
    /// The tile on which heroes start and return. By default on the road before the keep.
    hero_at: Point,
    /// Structures that stand at the start.
    prebuilt: Nested<Vec<PrebuiltRecord>>,
    /// `false` forbids selling structures.
    selling: Flag,
    /// Multiplies all gold that is earned in play. 0 is a fixed purse. By default 1.
    earnings: Multiplier,
    /// The powers that the player has. By default all.
    powers: Nested<Vec<Text>> => Power,
    /// What changes on each difficulty.
    difficulties: Nested<DifficultiesRecord>,
    /// Other ways to play the level.
    challenges: Nested<Vec<ChallengeKeys>>,
    /// Tutorial texts.
    prompts: Nested<Vec<PromptRecord>>,
    /// What happens once, at a wave, a time, a boss's stage or a leak.
    triggers: Nested<Vec<TriggerRecord>>,
    properties: Nested<Properties>,
    /// A file to which the editor writes the resolved waves on each save, from the level's folder or its pack's.
    export: Text,
    waves: Nested<Vec<WaveRecord>>,
    /// Groups that repeat over waves.
    recurring: Nested<Vec<Both<GroupRecord, RepeatRecord>>>,
    /// Claims that `ninefold test` proves.
    expect: Nested<Vec<ClaimRecord>>,
    /// A winning game, which the editor or `ninefold share` writes. The game replays it before it believes it.
    proof: Text,
    /// The level's own pictures: each a file's name below `data/art/`, with its bytes in Base64.
    pictures: Nested<BTreeMap<String, Text>>,
}

pub(crate) const DEFAULT_MAP: &str = "meadow";

/// What the parts of a level are checked against. The map is absent if it could not be read.
struct Setting<'a> {
    catalog: &'a Catalog,
    map: Option<&'a Map>,
    promotion: bool,
    endless: bool,
    variants: &'a [VariantRules],
}

impl Level {
    /// The name that players see.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The content that it is played with: the library's, with the level's own laid over it.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// The content without what boons have changed, so it is the same all through a game.
    #[doc(hidden)]
    pub fn shared_catalog(&self) -> &Arc<Catalog> {
        &self.plain().catalog
    }

    /// A copy in which one reaction never happens. It is for experiments: a save of it would have the reaction again.
    #[doc(hidden)]
    pub fn without_reaction(&self, left_out: ReactionId) -> Self {
        let mut catalog = Catalog { reactions: Table::default(), ..Catalog::clone(&self.catalog) };
        for (id, reaction) in self.catalog.reactions.iter().filter(|&(id, _)| id != left_out) {
            catalog.reactions.put(self.catalog.reactions.name(id), reaction.clone());
        }
        Self { catalog: Arc::new(catalog), ..self.clone() }
    }

    /// A copy whose tables are as if a boon had been taken before the game. It is for showing the boon.
    #[doc(hidden)]
    pub fn under_boon(self: &Arc<Self>, boon: BoonId) -> Self {
        Self {
            boons: Boons::default(),
            ..Self::clone(&self.with_boons(&[TakenBoon { boon, from: WaveNumber::FIRST }]))
        }
    }

    /// What the player may build, without walls.
    #[doc(hidden)]
    pub fn towers_but_walls(&self) -> impl Iterator<Item = TowerId> + Clone {
        self.towers.iter().copied().filter(|&tower| self.catalog.towers[tower].placement != Placement::Wall)
    }

    /// The cheapest wall that the player may build.
    #[doc(hidden)]
    pub fn wall(&self) -> Option<TowerId> {
        let walls =
            self.towers.iter().copied().filter(|&tower| self.catalog.towers[tower].placement == Placement::Wall);
        walls.min_by_key(|&tower| self.catalog.towers[tower].levels[0].cost)
    }

    /// What it was compiled from; after a revision, the latest version.
    #[doc(hidden)]
    pub fn source(&self) -> &Document {
        &self.source
    }

    pub(crate) fn sources(&self) -> &LevelSources {
        &self.sources
    }

    /// The seed that it is played with unless another is given.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    #[doc(hidden)]
    pub fn has_wave(&self, number: WaveNumber) -> bool {
        self.endless || number.index() < self.waves.len()
    }

    /// How many waves a command plays: as many as were asked for, or all; but an endless level must stop somewhere.
    #[doc(hidden)]
    pub fn waves_to_play(&self, asked: Option<usize>) -> usize {
        if self.endless {
            asked.unwrap_or(limits::ENDLESS_WAVES.max(self.waves.len()))
        } else {
            asked.unwrap_or(usize::MAX).min(self.waves.len())
        }
    }

    /// A wave as it is authored, or as this seed generates it.
    #[doc(hidden)]
    pub fn wave(&self, number: WaveNumber, seed: u64) -> Option<Cow<'_, Wave>> {
        let generated = || self.endless.then(|| self.generate(number, seed))?.map(Cow::Owned);
        self.waves.get(number.index()).map(Cow::Borrowed).or_else(generated)
    }

    /// The gold for calling a wave early. The bounties `on_the_board` have the level's `earnings` already.
    #[doc(hidden)]
    pub fn early_call_reward(&self, skipped: Ticks, on_the_board: Gold) -> Gold {
        self.catalog.rules.early_call_reward(skipped, self.earnings, on_the_board)
    }

    /// The gold for clearing a wave.
    #[doc(hidden)]
    pub fn bonus(&self, number: WaveNumber, seed: u64) -> Gold {
        self.wave(number, seed).map_or(Gold::ZERO, |wave| wave.bonus * self.earnings)
    }

    /// A wave's groups as they are played: its own, then the recurring ones that visit it. One that is not for this variant
    /// keeps its place with a count of 0, so that the others roll the same in every variant.
    #[doc(hidden)]
    pub fn groups(&self, number: WaveNumber, seed: u64) -> impl Iterator<Item = Group> {
        self.normal_groups(number, seed)
            .map(|group| Group { health: group.health * self.health, bounty: group.bounty * self.earnings, ..group })
            .map(move |group| self.after_boons(group, number))
    }

    fn normal_groups(&self, number: WaveNumber, seed: u64) -> impl Iterator<Item = Group> {
        let wave = self.wave(number, seed);
        let own = (0..).map_while(move |place| wave.as_ref()?.groups.get(place).cloned());
        let (is_generated, mut room) = (number.index() >= self.waves.len(), limits::LEVEL_ENEMIES);
        own.chain(self.visitors(number).map(|(_, group)| group)).enumerate().map(move |(place, mut group)| {
            group.promotes |= is_generated;
            let comes = self.variant().variant.admits(&std::mem::take(&mut group.only));
            group.count = if comes { room.min(group.count.into()) as u32 } else { 0 };
            room -= u64::from(group.count);
            if group.route == Route::All && group.is_band(self.catalog()) {
                let paths = self.map.paths_for(group.is_flying(self.catalog()), number);
                let turn = Dice::for_spawn(seed, Purpose::Route, number, place, 0).below(paths.len() as u64);
                group.route = Route::One(paths[turn as usize]);
            }
            group
        })
    }

    /// The recurring groups that visit a wave, each with its index in `recurring`. None comes before its path opens.
    #[doc(hidden)]
    pub fn visitors(&self, number: WaveNumber) -> impl Iterator<Item = (usize, Group)> {
        let welcome = self.waves.get(number.index()).map_or(self.endless, |wave| wave.recurring);
        let visitors = if welcome { &self.recurring[..] } else { &[] };
        let visits = visitors.iter().enumerate().filter_map(move |(index, it)| Some((index, it.visit(number)?)));
        visits.filter(move |(_, group)| group.closed_path(&self.map, number).is_none())
    }

    /// Returns the level if the report stays free of errors, and in any case the catalog that its specs are read with.
    pub(crate) fn read(
        document: &Document,
        library: &Library,
        earlier: Option<&Self>,
        report: &mut Report,
    ) -> (Option<Self>, Arc<Catalog>) {
        let place = Place::root(document);
        if !place.is_readable_format(report) || place.is_mix_up::<LevelRecord>(report) {
            return (None, Arc::clone(library.shared_catalog()));
        }
        let record: LevelRecord = place.record(report);
        let problems = report.count();
        let catalog = match earlier.filter(|level| level.has_quiet_content && level.has_same_content(document)) {
            Some(level) => Arc::clone(&level.catalog),
            None => library.catalog_of(&place, report),
        };
        let has_quiet_content = report.count() == problems;
        let (own_map, map_id) = match place.field("map") {
            Some(map) if map.is_object() => (library.read_map(&map, &catalog, report), None),
            Some(map) => (None, map.read(report).map(|Text(id)| id)),
            None => (None, Some(DEFAULT_MAP.to_owned())),
        };
        let map = own_map.or_else(|| library.map(map_id.as_ref()?, &place.at("map"), &catalog, report));

        let [promotion, endless] = [record.promotion, record.endless].map(|flag| flag.is_some_and(|flag| flag.0));
        if endless {
            generator::check(&place.at("endless"), &catalog, report);
        }
        let setting = Setting { catalog: &catalog, map: map.as_deref(), promotion, endless, variants: &[] };
        let variants: Arc<[_]> = variant::read_all(&place, &setting, report).into();
        let setting = Setting { variants: &variants, ..setting };
        let hero_at = setup::read_hero_at(&place, record.hero_at.as_ref(), setting.map, report);
        if variants.iter().all(|it| it.terms.hero.is_none()) && report.is_ok() {
            place.warn_idle(&["hero_at"], "without `hero`", report);
        }
        let (waves, recurring) = wave::read_all(&place, &setting, earlier.filter(|it| it.suits(&setting)), report);
        let prompts = setup::read_prompts(&place, &setting, waves.len(), report);
        let claims = claim::read_all(&place, &setting, (!endless).then_some(waves.len()), report);

        let triggers = trigger::read_all(&place, &setting, (!endless).then_some(waves.len()), report);
        properties::read(&place, report);
        let file_name = || std::path::Path::new(document.file()).file_stem().unwrap_or_default().display().to_string();
        let variant = Difficulty::Normal as usize;
        let Terms { health, gold, lives, towers, kinds, runes, hero, prebuilt, selling, earnings, powers } =
            variants[variant].terms.clone();
        let level = map.filter(|_| report.is_ok()).map(|map| Self {
            name: record.name.map_or_else(file_name, |name| name.0),
            catalog: Arc::clone(&catalog),
            seed: record.seed.map_or(0, |seed| seed.0),
            author: record.author.map(|text| text.0),
            description: record.description.map(|text| text.0),
            map,
            gold,
            lives,
            towers,
            kinds,
            runes,
            hero,
            hero_at,
            prebuilt,
            selling,
            earnings,
            powers,
            health,
            prompts,
            triggers,
            claims,
            endless,
            waves,
            recurring,
            promotion,
            variants,
            variant,
            source: document.clone(),
            sources: LevelSources::new(library, document, map_id.as_deref()),
            has_quiet_content,
            boons: Boons::default(),
        });
        (level, catalog)
    }
}
