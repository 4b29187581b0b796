//! The ways in which one level can be played: on each difficulty, and in each of its challenges.

use std::fmt;
use std::sync::Arc;

use super::setup::{HeroForms, PrebuiltRecord};
use super::{Difficulty, Group, Level, Setting, Terms, trigger};
use crate::catalog::title;
use crate::document::Pointer;
use crate::limits;
use crate::problem::{Report, quoted};
use crate::read::scalar::{Coins, Few, Flag, Lives, Multiplier, NewId, Scale, StarCount, Text};
use crate::read::{Both, Nested, OrOff, Place, record};
use crate::suggest::advice;
use crate::table::canonical;

/// One way to play a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Variant {
    Difficulty(Difficulty),
    /// With its id. It is played on normal.
    Challenge(Arc<str>),
}

/// What a level says of one of its variants.
#[derive(Clone, Debug)]
pub struct VariantRules {
    pub variant: Variant,
    /// The name that players see.
    pub name: String,
    pub description: Option<String>,
    /// How many stars on this level open it.
    pub stars: u8,
    pub terms: Terms,
}

record! {
    /// A way to play the level. What it says replaces what the level does.
    #[schemars(rename = "Variant")]
    VariantRecord is "a difficulty";
    description: Text,
    /// Multiplies every group's health. By default 0.75 on easy, 1 on normal and 1.3 on hard; in a challenge, as on normal.
    health: Scale,
    gold: Coins,
    lives: Lives,
    towers: Nested<Vec<Text>> => Tower,
    /// `false` lifts the level's limit.
    kinds: Nested<OrOff<Few>>,
    runes: Nested<Vec<Text>> => DamageType,
    hero: Nested<HeroForms> => Hero,
    prebuilt: Nested<Vec<PrebuiltRecord>>,
    selling: Flag,
    earnings: Multiplier,
    powers: Nested<Vec<Text>> => Power,
}

record! {
    #[schemars(rename = "Difficulties")]
    DifficultiesRecord is "`difficulties`";
    easy: Nested<VariantRecord>,
    normal: Nested<VariantRecord>,
    hard: Nested<VariantRecord>,
}

record! {
    /// A challenge is played on normal, with its own changes laid over that.
    #[schemars(rename = "Challenge")]
    ChallengeRecord is "a challenge", requires "id";
    id: NewId,
    /// By default its id.
    name: Text,
    /// The stars on this level, on any difficulty, that open it. By default 0.
    stars: StarCount,
}

pub(crate) type ChallengeKeys = Both<ChallengeRecord, VariantRecord>;

impl Variant {
    pub fn difficulty(&self) -> Difficulty {
        if let Self::Difficulty(difficulty) = self { *difficulty } else { Difficulty::Normal }
    }

    pub fn challenge(&self) -> Option<&str> {
        if let Self::Challenge(id) = self { Some(id) } else { None }
    }

    /// As `only` lists it.
    pub fn id(&self) -> &str {
        self.challenge().unwrap_or(Difficulty::NAMES[self.difficulty() as usize].0)
    }

    /// Whether a group with this `only` comes.
    pub fn admits(&self, only: &[Self]) -> bool {
        only.is_empty() || only.contains(self) || only.contains(&self.difficulty().into())
    }
}

impl Default for Variant {
    fn default() -> Self {
        Difficulty::Normal.into()
    }
}

impl From<Difficulty> for Variant {
    fn from(difficulty: Difficulty) -> Self {
        Self::Difficulty(difficulty)
    }
}

/// To follow a verb: "on hard", or "in the challenge `one_life`".
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Difficulty(difficulty) => write!(f, "on {difficulty}"),
            Self::Challenge(id) => write!(f, "in the challenge {}", quoted(id)),
        }
    }
}

#[doc(hidden)]
impl Level {
    /// The one that it is played in.
    pub fn variant(&self) -> &VariantRules {
        &self.variants[self.variant]
    }

    /// Easy, normal and hard, and then its challenges.
    pub fn variants(&self) -> &[VariantRules] {
        &self.variants
    }

    pub fn challenges(&self) -> &[VariantRules] {
        &self.variants[Difficulty::NAMES.len()..]
    }

    pub fn difficulty(&self) -> Difficulty {
        self.variant().variant.difficulty()
    }

    /// The one that it is played in, if any.
    pub fn challenge(&self) -> Option<&VariantRules> {
        Some(self.variant()).filter(|it| it.variant.challenge().is_some())
    }

    /// The challenge of this id, or else advice on what may have been meant.
    pub fn find_challenge(&self, id: &str) -> Result<Variant, String> {
        let (wanted, mut variants) = (canonical(id), self.challenges().iter().map(|it| &it.variant));
        let ids = variants.clone().map(Variant::id);
        variants.find(|it| it.id() == wanted).cloned().ok_or_else(|| advice(id, ids))
    }

    /// The level in another variant. In a challenge that it does not have, that is on normal.
    pub fn on(&self, variant: impl Into<Variant>) -> Self {
        let variant = variant.into();
        let found = self.variants.iter().position(|it| it.variant == variant);
        let variant = found.unwrap_or(Difficulty::Normal as usize);
        Self { variant, ..self.clone() }.with_terms(&self.variants[variant].terms)
    }

    /// Those of its waves and the recurring ones, in any variant.
    pub(crate) fn written_groups(&self) -> impl Iterator<Item = &Group> {
        self.waves.iter().flat_map(|wave| wave.groups.iter()).chain(self.recurring.iter().map(|it| &it.group))
    }

    /// How many of its written groups come in the variant `to` and not in `from`, and how many the other way round.
    pub fn groups_changed(&self, from: &Variant, to: &Variant) -> (usize, usize) {
        let beyond = |a: &Variant, b: &Variant| {
            self.written_groups().filter(|it| a.admits(&it.only) && !b.admits(&it.only)).count()
        };
        (beyond(to, from), beyond(from, to))
    }

    /// Where its file gives one of the terms of this variant: in the variant, in what that is laid over, or in the level.
    pub fn place_of(&self, key: &'static str) -> Pointer {
        let (root, index) = (Pointer::root(), self.variant.checked_sub(Difficulty::NAMES.len()));
        let challenge = index.map(|index| root.key("challenges").index(index));
        let difficulty = root.key("difficulties").key(self.difficulty().to_string());
        let mut places = challenge.into_iter().chain([difficulty]).map(|place| place.key(key));
        places.find(|place| self.source.has(place)).unwrap_or_else(|| root.key(key))
    }

    /// The level in the variant that another is played in.
    pub fn played_like(&self, other: &Self) -> Self {
        self.on(other.variant().variant.clone())
    }
}

/// Looks up the id at `place`. `noun` says what those `among` which it is looked for are.
pub(super) fn resolve(place: &Place<'_>, noun: &str, among: &[VariantRules], report: &mut Report) -> Option<Variant> {
    let Text(id) = place.read(report)?;
    let found = among.iter().find(|it| it.variant.id() == canonical(&id));
    if found.is_none() {
        let ids = among.iter().map(|it| it.variant.id());
        place.explain(report, || (format!("unknown {noun} {}", quoted(&id)), advice(&id, ids)));
    }
    found.map(|it| it.variant.clone())
}

/// A group's `only`.
pub(super) fn read_only(group: &Place<'_>, setting: &Setting<'_>, report: &mut Report) -> Vec<Variant> {
    if group.is_empty_list("only") {
        group.at("only").warn(report, "an empty `only` does nothing: the group always comes");
    }
    let mut only = Vec::new();
    for place in group.list("only", report) {
        match resolve(&place, "difficulty or challenge", setting.variants, report) {
            Some(variant) if only.contains(&variant) => {
                place.error(report, format!("{} is listed twice", quoted(variant.id())));
            }
            variant => only.extend(variant),
        }
    }
    only
}

/// The three difficulties, and then each challenge whose id is sound.
pub(super) fn read_all(level: &Place<'_>, setting: &Setting<'_>, report: &mut Report) -> Vec<VariantRules> {
    let own = Terms::usual(setting).replaced(level, setting, report);
    let difficulties = level.field("difficulties");
    difficulties.iter().for_each(|place| _ = place.record::<DifficultiesRecord>(report));
    let mut all = Vec::from(Difficulty::NAMES.map(|(id, difficulty)| {
        let terms = Terms { health: difficulty.health(), ..own.clone() };
        let plain =
            VariantRules { variant: difficulty.into(), name: title(None, id), description: None, stars: 0, terms };
        match difficulties.as_ref().and_then(|all| all.field(id)) {
            Some(place) => plain.changed(&place, place.record(report), setting, report),
            None => plain,
        }
    }));

    let places = level.list("challenges", report);
    if let Some(place) = places.get(limits::CHALLENGES) {
        place.opening().error(report, format!("this is past the limit of {} challenges", limits::CHALLENGES));
    }
    for place in places.iter().take(limits::CHALLENGES) {
        let (record, changes) = place.records::<ChallengeRecord, VariantRecord>(report);
        let id = record.id.map(|id| id.0).unwrap_or_default();
        let challenge = VariantRules {
            variant: Variant::Challenge(id.as_str().into()),
            name: title(record.name, &id),
            description: None,
            stars: record.stars.map_or(0, |stars| stars.0),
            terms: all[Difficulty::Normal as usize].terms.clone(),
        };
        let challenge = challenge.changed(place, changes, setting, report);
        match all.iter().find(|it| it.variant.id() == id).map(|it| &it.variant) {
            Some(Variant::Difficulty(_)) => {
                place
                    .at("id")
                    .error(report, format!("{} is a difficulty, so a challenge needs another id", quoted(&id)));
            }
            Some(_) => place.at("id").error(report, format!("another challenge has the id {}", quoted(&id))),
            None => all.extend((!id.is_empty()).then_some(challenge)),
        }
    }
    // Each waits in the shop until its trigger opens it. A variant that lists its own towers has just those.
    let opened = trigger::towers(level, setting);
    for terms in all.iter_mut().map(|it| &mut it.terms).filter(|terms| terms.towers == own.towers) {
        terms.towers.extend(&opened);
        terms.towers.sort();
        terms.towers.dedup();
    }
    all
}

impl VariantRules {
    fn changed(self, place: &Place<'_>, record: VariantRecord, setting: &Setting<'_>, report: &mut Report) -> Self {
        let health = record.health.map_or(self.terms.health, |health| health.0);
        let terms = Terms { health, ..self.terms.replaced(place, setting, report) };
        Self { description: record.description.map(|text| text.0), terms, ..self }
    }
}
