//! A small level that is made up to show one entry of a table in a fight.

use std::cmp::Reverse;
use std::sync::Arc;

use ninefold_balance::WaveFight;
use ninefold_content::{Catalog, Distance, Document, Factor, Level, Placement, Pointer, Spec, Ticks, TowerId};
use ninefold_sim::{Command, EventSink};
use serde_json::{Value, json};

use super::Preview;
use super::towers::PreviewTowers;
use crate::level::OpenLevel;
use crate::level::tables::content;
use crate::level::totals::WaveTotals;

const ROAD: [[i32; 2]; 6] = [[0, 1], [8, 1], [8, 3], [2, 3], [2, 5], [10, 5]];
/// Beside the road, and on it.
const SITES: [[i32; 2]; 8] = [[3, 2], [5, 2], [7, 2], [6, 4], [4, 4], [8, 4], [9, 2], [1, 4]];
const ROAD_SITES: [[i32; 2]; 8] = [[3, 1], [6, 1], [8, 2], [6, 3], [3, 3], [4, 5], [6, 5], [8, 5]];
/// Of the towers that are made up, in damage a second.
const FIRE_POWER: f64 = 20.0;

pub(crate) struct Showcase {
    pub(crate) preview: Preview,
    totals: WaveTotals,
    /// The table, the id and the revision of the work that it is of.
    subject: (&'static str, String, u64),
    /// The entry has errors, so the fight is of an earlier version.
    pub(crate) is_stale: bool,
}

impl Default for Showcase {
    fn default() -> Self {
        let preview = Preview { is_showcase: true, ..Preview::default() };
        Self { preview, totals: WaveTotals::default(), subject: Default::default(), is_stale: false }
    }
}

impl Showcase {
    pub(crate) fn level(&self) -> Option<&Arc<Level>> {
        self.totals.level()
    }

    pub(crate) fn advance(&mut self, seconds: f32, table: &'static str, id: &str, open_level: &OpenLevel) {
        let subject = (table, id.to_owned(), open_level.revision());
        if subject != self.subject {
            if (table, id) != (self.subject.0, &*self.subject.1) {
                self.preview.playhead = 0.0;
            }
            let level = stage(table, id, open_level);
            self.is_stale = level.is_none() || !open_level.project_report().is_ok();
            self.totals.follow(level.or(self.level().cloned()).as_ref());
            self.subject = subject;
        }
        self.preview.advance(seconds);
        self.preview.follow(&mut self.totals, 0, &PreviewTowers::default());
    }
}

/// Twice a second, uses all that the player has on the foremost enemy.
pub(super) fn act(fight: &mut WaveFight, sink: &mut dyn EventSink) {
    let world = fight.world();
    if fight.elapsed() < Ticks::SECOND.times(3) || !fight.elapsed().raw().is_multiple_of(15) {
        return;
    }
    let Some(at) = world.enemies().min_by_key(|enemy| enemy.left()).map(|it| it.position(Factor::ZERO, Distance::ZERO))
    else {
        return;
    };
    let site = ninefold_content::Tile::new(SITES[0][0], SITES[0][1]);
    let items = world.satchel().flat_map(|(rune, _)| [Command::Forge(rune), Command::SetRune { rune, at: site }]);
    let powers = world.level().powers.iter().map(|&power| Command::Use { power, at });
    let commands: Vec<_> = items.chain(powers).chain([Command::UseAbility { at }]).collect();
    commands.into_iter().for_each(|command| fight.attempt(command, sink));
}

/// Nothing, while the content has errors.
fn stage(table: &'static str, id: &str, open_level: &OpenLevel) -> Option<Arc<Level>> {
    let (spot, inherited) = open_level.entry(table, id);
    let entry = inherited.or_else(|| open_level.document_of(&spot.holder)?.get(&spot.pointer)).unwrap_or_default();
    let mut scene = Scene::new(open_level.catalog());
    scene.show(table, id, &entry);
    let mut document = Document::from_json("showcase", &scene.level);
    for key in ["content", "pictures"].map(|key| Pointer::root().key(key)) {
        open_level.document().part(&key, "showcase").into_iter().for_each(|part| document.set_part(&key, &part));
    }
    for (table, mut entry) in scene.entries {
        // The level's own content may have an entry of that id.
        let own = open_level.own_entry(table, entry["id"].as_str().unwrap_or_default());
        match own.filter(|it| it.holder == crate::level::work::Holder::Level) {
            Some(own) => document.set(&own.pointer, &entry.take()),
            None => document.insert(&content().key(table), usize::MAX, &entry),
        }
    }
    let level = Arc::new(open_level.library.compile(&document).level?);
    let boon = level.catalog().boons.find(id).ok().filter(|_| table == "boons");
    Some(boon.map_or(Arc::clone(&level), |boon| Arc::new(level.under_boon(boon))))
}

struct Scene<'a> {
    catalog: &'a Catalog,
    level: Value,
    /// What is laid over the tables, each with its table.
    entries: Vec<(&'static str, Value)>,
    /// The enemy who comes unless the entry is about another.
    walker: &'a str,
}

impl<'a> Scene<'a> {
    fn new(catalog: &'a Catalog) -> Self {
        let level = json!({
         "map": { "width": 11, "height": 7, "paths": [{ "points": ROAD }] },
         "powers": [], "prebuilt": [], "waves": [{ "groups": [] }],
        });
        Self { catalog, level, entries: Vec::new(), walker: crate::project::first_enemy("normie", catalog) }
    }

    fn show(&mut self, table: &str, id: &str, entry: &Value) -> Option<()> {
        let (catalog, walker) = (self.catalog, self.walker);
        let usual_type = catalog.damage_types.ids().next().map(|it| catalog.damage_types.name(it))?;
        let type_of = |status: &Value| {
            Some(catalog.damage_types.name(catalog.statuses[catalog.statuses.find(status.as_str()?).ok()?].damage_type))
        };
        match table {
            "towers" => {
                let damage = self.build(catalog.towers.find(id).ok()?, usize::MAX);
                self.send(walker, 12, (damage * 1.5).max(40.0), json!({}));
                if damage == 0.0 {
                    self.made_up_tower(usual_type, None);
                }
            }
            "enemies" | "roster" => {
                let enemy = &catalog.enemies[catalog.enemies.find(id).ok()?];
                let hurts =
                    catalog.damage_types.ids().min_by_key(|&it| Reverse(enemy.resist.factor(it).min(Factor::ONE)));
                (0..3).for_each(|_| {
                    self.made_up_tower(hurts.map_or(usual_type, |it| catalog.damage_types.name(it)), None)
                });
                // A boss is made weak enough to pass through its stages.
                let (count, most) = if enemy.boss || enemy.solitary || !enemy.stages.is_empty() {
                    (1, 30.0 * FIRE_POWER)
                } else {
                    (4, 8.0 * FIRE_POWER)
                };
                self.send(id, count, enemy.health.to_f64().clamp(4.0 * FIRE_POWER, most), json!({ "interval": 2 }));
            }
            "damage_types" => {
                (0..2).for_each(|_| self.made_up_tower(id, None));
                let specs = [
                    walker.to_owned(),
                    format!("{walker}.{id}:200"),
                    format!("{walker}.{id}:50"),
                    format!("{walker}.{id}"),
                ];
                (0..).zip(specs).for_each(|(place, spec)| self.send(&spec, 1, 100.0, json!({ "start": 3 * place })));
            }
            "statuses" | "reactions" => {
                let status = if table == "statuses" { json!(id) } else { entry["status"].clone() };
                self.made_up_tower(type_of(&status)?, Some(status));
                entry["trigger"].as_str().into_iter().for_each(|trigger| self.made_up_tower(trigger, None));
                self.send(walker, 5, 200.0, json!({ "interval": 2 }));
            }
            "boons" => {
                let named = entry["towers"][0]["ids"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .filter_map(|it| catalog.towers.find(it.as_str()?).ok());
                let towers: Vec<_> = named.chain(catalog.towers.ids()).take(3).collect();
                let damage: f64 = towers.into_iter().map(|tower| self.build(tower, 1)).sum();
                self.send(walker, 12, (damage * 2.0).max(40.0), json!({}));
            }
            _ => {
                (0..2).for_each(|_| self.made_up_tower(usual_type, None));
                self.set_scene(table, id, entry);
            }
        }
        Some(())
    }

    /// For what is shown against plain towers.
    fn set_scene(&mut self, table: &str, id: &str, entry: &Value) {
        let (catalog, mut group) = (self.catalog, json!({}));
        let gift = |item: &str| {
            let is_rune = catalog.items.find(item).is_ok_and(|item| catalog.items[item].rune.is_some());
            let rune = catalog.damage_types.ids().last().filter(|_| is_rune).map(|it| catalog.damage_types.name(it));
            json!([{ "wave": 1, "item": item, "type": rune, "gold": 100_000 }])
        };
        match table {
            "affixes" => group = json!({ "affixes": [id] }),
            "ranks" => group = json!({ "rank": id }),
            "heroes" => (self.level["hero"], self.level["hero_at"]) = (id.into(), json!([4, 1])),
            "themes" => self.level["map"]["theme"] = id.into(),
            "items" => {
                self.level["triggers"] = gift(id);
                self.level["powers"] = entry["forges"].get("power").into_iter().cloned().collect();
            }
            "powers" => {
                self.level["powers"] = json!([id]);
                let forged = catalog
                    .items
                    .iter()
                    .find(|(_, item)| item.forges.is_some_and(|it| catalog.powers.name(it.power) == id));
                self.level["triggers"] = forged.map(|(item, _)| gift(catalog.items.name(item))).into();
            }
            "terrain" => {
                let terrain = catalog.terrain.find(id).ok().map(|it| &catalog.terrain[it]);
                let row = |is_there: bool, row: &str| if is_there { row.to_owned() } else { ".".repeat(11) };
                let (walk, build) = terrain.map_or((false, false), |it| (it.walk, it.build));
                let rows = [
                    row(!walk, "....xxx...."),
                    row(walk, "....xxx...."),
                    row(build, "...xxx....."),
                    row(false, ""),
                    row(!walk, ".....xxx..."),
                ];
                self.level["map"]["terrain"] = rows.into_iter().chain([row(false, ""), row(false, "")]).collect();
                self.level["map"]["legend"] = json!({ "x": id });
            }
            "omens" | "generation" if !catalog.roster.is_empty() => {
                (self.level["endless"], self.level["waves"]) = (true.into(), json!([]));
                let mut omen = entry.clone();
                if let Some(keys) = omen.as_object_mut().filter(|_| table == "omens") {
                    keys.remove("to");
                    keys.extend([("from".into(), 1.into()), ("weight".into(), 1_000_000.into())]);
                    self.entries.push(("omens", omen));
                }
                return;
            }
            _ => {}
        }
        self.send(self.walker, 6, 100.0, group);
    }

    /// Adds a group, whose members have about this much health each.
    fn send(&mut self, spec: &str, count: u32, health: f64, mut group: Value) {
        let usual =
            Spec::parse(spec, self.catalog).map_or(health, |spec| self.catalog.enemies[spec.base].health.to_f64());
        (group["enemy"], group["count"], group["health"]) =
            (spec.into(), count.into(), (health / usual).clamp(0.01, 1_000.0).into());
        self.level["waves"][0]["groups"].as_array_mut().into_iter().for_each(|groups| groups.push(group.take()));
    }

    fn place(&mut self, mut structure: Value, placement: Placement) {
        let Some(all) = self.level["prebuilt"].as_array_mut() else { return };
        let sites = if placement.is_on_road() { ROAD_SITES } else { SITES };
        if let Some(site) = sites.iter().find(|&site| all.iter().all(|other| other["at"] != json!(site))) {
            structure["at"] = json!(site);
            all.push(structure);
        }
    }

    /// Builds the first so many of a tower's levels and branches. Returns their damage a second.
    fn build(&mut self, id: TowerId, most: usize) -> f64 {
        let (tower, name) = (&self.catalog.towers[id], self.catalog.towers.name(id));
        if tower.placement == Placement::Wall {
            self.level["map"]["open"] = true.into();
        }
        let levels = tower.levels.iter().zip(1..).map(|(tier, level)| (tier, json!({ "build": name, "level": level })));
        let branches = tower
            .branches
            .iter()
            .zip(tower.branch_ids())
            .map(|(it, id)| (&it.tier, json!({ "build": name, "branch": id })));
        let built = levels.chain(branches).take(most).map(|(tier, structure)| {
            self.place(structure, tower.placement);
            tier.attack.map_or(0.0, |attack| attack.damage.to_f64() / attack.cooldown.seconds().max(0.03))
        });
        built.sum()
    }

    fn made_up_tower(&mut self, damage_type: &str, status: Option<Value>) {
        let id = format!("showcase-{}", self.entries.len());
        let tier = json!({ "cost": 1, "damage": FIRE_POWER / 2.0, "range": 3, "status": status.map(|id| json!({ "id": id })) });
        let tower = json!({ "id": id, "art": "default", "attack": "shot", "type": damage_type, "cooldown": 0.5, "levels": [tier] });
        self.entries.push(("towers", tower));
        self.place(json!({ "build": id }), Placement::Field);
    }
}
