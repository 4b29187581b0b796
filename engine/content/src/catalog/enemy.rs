//! The bestiary.

use std::sync::Arc;

use super::ability::{AbilityChanges, AbilityRecord};
use super::affix::read_affixes;
use super::damage_type::{ResistChanges, ResistField};
use super::layers::{Layer, gather};
use super::loot::DropField;
use super::offspring::{self, EvolutionRecord, RitualRecord, SplitRecord, StageRecord, SummonsRecord, ends_in_a_cycle};
use super::{Abilities, Catalog, Evolution, Loot, Resistances, Ritual, Split, Stage, Summons, title};
use crate::chance::Roll;
use crate::limits;
use crate::problem::{Report, quoted};
use crate::quantity::{Amount, Distance, Experience, Factor, Gold, Rgb, Ticks};
use crate::read::scalar::{
    Color, Flag, Learning, Money, NewId, Period, Points, Several, Size, SomeDamage, SomePoints, Speed, Text, Toll,
};
use crate::read::{Nested, OrOff, Place, Record, record};
use crate::table::{AffixId, DamageTypeId, EnemyId, Table, canonical};

#[derive(Clone, Debug)]
pub struct Enemy {
    pub name: String,
    pub description: String,
    /// The pictures under `data/art/enemies/` that may show it, best first.
    pub art: Vec<Arc<str>>,
    /// Its width on the board, in tiles.
    pub size: Factor,
    /// Multiplies its picture's colours.
    pub tint: Option<Rgb>,
    /// It is drawn in the air, though it walks.
    pub flutters: bool,
    pub health: Amount,
    /// A tick.
    pub speed: Distance,
    pub bounty: Gold,
    pub experience: Experience,
    pub armor: Amount,
    pub shield: Amount,
    /// Absent, it takes 1, or what the rules say for a boss.
    pub lives: Option<u32>,
    pub boss: bool,
    pub flying: bool,
    /// The damage of one blow.
    pub attack: Roll,
    pub attack_type: DamageTypeId,
    pub attack_interval: Ticks,
    /// How many blows it strikes at a time.
    pub blows: u32,
    pub strikes_towers: bool,
    pub solitary: bool,
    pub resist: Resistances,
    /// Those that it is born with.
    pub affixes: Vec<AffixId>,
    pub drop: Option<Loot>,
    pub abilities: Abilities,
    pub splits: Option<Split>,
    pub evolves: Option<Evolution>,
    pub summons: Option<Summons>,
    pub raises: Option<Ritual>,
    pub mutates: Option<Ritual>,
    /// In the order in which they come.
    pub stages: Vec<Stage>,
}

record! {
    /// An enemy. It needs `health` and `speed`, its own or by `extends`, and may have any ability.
    #[schemars(rename = "Enemy")]
    EnemyRecord is "an enemy", requires "id";
    id: NewId,
    name: Text,
    description: Text,
    /// Another enemy, from which this one takes whatever it does not set.
    extends: Text => Enemy,
    /// The name of its picture under `data/art/enemies/`; by default its id.
    art: Text => EnemyPicture,
    /// Its width on the board, in tiles.
    size: Size,
    /// Multiplies its picture's colours.
    tint: Color,
    /// Draws it in the air, though it walks.
    flutters: Flag,
    health: SomePoints,
    /// Tiles a second.
    speed: Speed,
    bounty: Money,
    /// What the towers that kill it share. By default its health.
    experience: Learning,
    /// Taken off every direct physical hit.
    armor: Points,
    shield: Points,
    /// The lives that it takes at the end of the road.
    lives: Toll,
    boss: Flag,
    flying: Flag,
    /// The damage of one blow: a number, or `[least, most]`.
    attack: SomeDamage,
    attack_type: Text => DamageType,
    /// Seconds between its attacks.
    attack_interval: Period,
    /// How many blows one attack has.
    blows: Several,
    /// Whether it strikes towers beside the road even without a rank.
    strikes_towers: Flag,
    /// It comes as a pack of one, or a leader with no minions.
    solitary: Flag,
    /// Multipliers by damage type: 0 immune, below 1 resistant, above 1 fragile.
    resist: ResistField,
    /// Those that it is born with.
    affixes: Nested<Vec<Text>> => Affix,
    /// What it may leave when it dies.
    drop: DropField => Item,
    /// What it becomes when it dies.
    splits: Nested<OrOff<SplitRecord>>,
    /// Its next form. An enemy that extends this one does not inherit it.
    evolves: Nested<OrOff<EvolutionRecord>>,
    /// Calls more enemies to its side.
    summons: Nested<OrOff<SummonsRecord>>,
    /// Raises the fallen around it.
    raises: Nested<OrOff<RitualRecord>>,
    /// Makes those around it evolve.
    mutates: Nested<OrOff<RitualRecord>>,
    /// What happens as its health falls. An enemy that extends this one does not inherit them.
    stages: Nested<Vec<StageRecord>>,
}

type Written<'a> = Table<EnemyId, (Place<'a>, (EnemyRecord, Texts))>;

/// An entry's texts. They are taken out of its record, which is copied for each enemy that extends it.
struct Texts {
    name: Option<Text>,
    description: Option<Text>,
    art: Arc<str>,
    extends: bool,
    /// Whether it has each of [`NEEDED`], be the value right or wrong.
    gives: [bool; 2],
}

const NEEDED: [&str; 2] = ["health", "speed"];

impl Texts {
    fn take(place: &Place<'_>, record: &mut EnemyRecord) -> Self {
        let art = record.art.take().map(|art| canonical(&art.0)).or_else(|| Some(record.id.clone()?.0));
        (record.id, record.attack_type) = (None, None);
        Self {
            name: record.name.take(),
            description: record.description.take(),
            art: art.unwrap_or_default().into(),
            extends: record.extends.take().is_some(),
            gives: NEEDED.map(|key| place.field(key).is_some()),
        }
    }
}

/// What one entry says itself, with its references resolved. `Some(None)` switches off what it would inherit.
#[derive(Clone, Default)]
struct Own {
    parent: Option<EnemyId>,
    attack_type: Option<DamageTypeId>,
    resist: ResistChanges,
    affixes: Option<Vec<AffixId>>,
    drop: Option<Option<Loot>>,
    abilities: AbilityChanges,
    splits: Option<Option<Split>>,
    evolves: Option<Evolution>,
    summons: Option<Option<Summons>>,
    raises: Option<Option<Ritual>>,
    mutates: Option<Option<Ritual>>,
    stages: Vec<Stage>,
}

pub(super) fn compile(layers: &[Layer<'_>], catalog: &Catalog, report: &mut Report) -> Table<EnemyId, Enemy> {
    let written: Written<'_> = gather(layers, "enemies", report, |place, report| {
        let (mut record, _) = place.records::<EnemyRecord, AbilityRecord>(report);
        if record.flying.as_ref().is_some_and(|flag| flag.0) && record.flutters.as_ref().is_some_and(|flag| flag.0) {
            place.warn_idle(&["flutters"], "beside `flying`", report);
        }
        let (id, texts) = (record.id.clone(), Texts::take(place, &mut record));
        (id, (record, texts))
    });
    let own = written.map(|_, (place, _)| read_own(place, &written, catalog, report));
    let mut room = Some(limits::DESCRIPTION_BYTES);
    let enemies = written.map(|id, _| inherit(id, &written, &own, catalog, &mut room, report));
    offspring::check(&enemies, |id| written[id].0.clone(), report);
    enemies
}

fn read_own(place: &Place<'_>, all: &Written<'_>, catalog: &Catalog, report: &mut Report) -> Own {
    Own {
        parent: place.lookup("extends", all, report),
        attack_type: place.lookup("attack_type", &catalog.damage_types, report),
        resist: ResistChanges::read(place, catalog, report),
        affixes: place.field("affixes").map(|_| read_affixes(place, catalog, report)),
        drop: Loot::read(place, catalog, report),
        abilities: AbilityChanges::read(place, catalog, report),
        splits: place.switch("splits", |place| Split::read(place, all, report)),
        evolves: place.switch("evolves", |place| Evolution::read(place, all, report)).flatten(),
        summons: place.switch("summons", |place| Summons::read(place, all, report)),
        raises: place.switch("raises", |place| Ritual::read(place, report)),
        mutates: place.switch("mutates", |place| Ritual::read(place, report)),
        stages: Stage::read_all(place, all, report),
    }
}

/// `room` is what the descriptions may still take, until one has been refused.
fn inherit(
    id: EnemyId,
    all: &Written<'_>,
    own: &Table<EnemyId, Own>,
    catalog: &Catalog,
    room: &mut Option<usize>,
    report: &mut Report,
) -> Enemy {
    let (place, (first, texts)) = &all[id];
    let name = all.name(id);
    let mut line: Vec<_> =
        std::iter::successors(Some(id), |&id| own[id].parent).take(limits::GENERATIONS + 2).collect();
    if line[1..].contains(&id) {
        place.at("extends").error(report, format!("{} extends itself", quoted(name)));
        line.truncate(1);
    } else if line.len() > limits::GENERATIONS + 1 && !ends_in_a_cycle(&line) {
        place.at("extends").error(report, "this chain of `extends` is past the limit of 32 steps");
    }
    let record = line.iter().fold(first.clone(), |record, &ancestor| record.or(&all[ancestor].1.0));
    let all_words = || line.iter().map(|&ancestor| &all[ancestor].1.1);
    let is_rooted = all_words().next_back().is_some_and(|root| !root.extends);
    for (index, key) in NEEDED.into_iter().enumerate() {
        if is_rooted && !all_words().any(|texts| texts.gives[index]) {
            place.at(key).error(report, format!("an enemy needs `{key}`"));
        }
    }
    let description = all_words().find_map(|texts| texts.description.as_ref()).map_or("", |text| &text.0);
    if room.is_some_and(|room| room < description.len()) {
        place.at("description").error(report, "the descriptions that enemies inherit are past the limit of 64 MiB");
    }
    *room = room.and_then(|room| room.checked_sub(description.len()));
    let nearest_first = || line.iter().map(|&ancestor| &own[ancestor]);
    let health = record.health.map_or(Amount::whole(1), |health| health.0);

    Enemy {
        name: title(texts.name.clone(), name),
        description: room.map(|_| description.to_owned()).unwrap_or_default(),
        art: all_words().map(|texts| Arc::clone(&texts.art)).collect(),
        size: record.size.map_or(Factor::from_f64(0.8), |size| size.0),
        tint: record.tint.map(|tint| tint.0),
        flutters: record.flutters.is_some_and(|flag| flag.0),
        health,
        speed: record.speed.map_or(Distance::TILE, |speed| speed.0),
        bounty: record.bounty.map_or(Gold::whole(1), |bounty| bounty.0),
        experience: record.experience.map_or(Experience::from_raw(health.raw()), |experience| experience.0),
        armor: record.armor.map_or(Amount::ZERO, |armor| armor.0),
        shield: record.shield.map_or(Amount::ZERO, |shield| shield.0),
        lives: record.lives.map(|lives| lives.0),
        boss: record.boss.is_some_and(|flag| flag.0),
        flying: record.flying.is_some_and(|flag| flag.0),
        attack: record.attack.map_or(Roll::fixed(Amount::whole(2)), |attack| attack.0),
        attack_interval: record.attack_interval.map_or(catalog.rules.blow_interval, |interval| interval.0),
        blows: record.blows.map_or(1, |blows| blows.0),
        strikes_towers: record.strikes_towers.is_some_and(|flag| flag.0),
        solitary: record.solitary.is_some_and(|flag| flag.0),
        attack_type: nearest_first().find_map(|own| own.attack_type).unwrap_or(catalog.rules.blow_type),
        resist: nearest_first().rev().fold(Resistances::default(), |resist, own| resist.with(&own.resist)),
        affixes: nearest_first().find_map(|own| own.affixes.clone()).unwrap_or_default(),
        drop: nearest_first().find_map(|own| own.drop).flatten(),
        abilities: nearest_first().rev().fold(Abilities::default(), |abilities, own| abilities.with(&own.abilities)),
        splits: nearest_first().find_map(|own| own.splits).flatten(),
        evolves: own[id].evolves,
        summons: nearest_first().find_map(|own| own.summons).flatten(),
        raises: nearest_first().find_map(|own| own.raises).flatten(),
        mutates: nearest_first().find_map(|own| own.mutates).flatten(),
        stages: own[id].stages.clone(),
    }
}
