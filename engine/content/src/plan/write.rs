//! Writing a plan as a file holds it.

use serde_json::{Value, json};

use super::{Plan, PlanAction, PlanItem, PlanStep, WaveTime};
use crate::catalog::Catalog;
use crate::document::Document;
use crate::quantity::{Distance, Ticks};

impl Plan {
    /// It compiles to this plan again.
    #[doc(hidden)]
    pub fn to_document(&self, file: &str, catalog: &Catalog) -> Document {
        let steps: Vec<_> = self.steps.iter().map(|step| step.to_json(catalog)).collect();
        Document::from_json(file, &json!({ "format": 1, "steps": steps }))
    }
}

impl PlanStep {
    fn to_json(&self, catalog: &Catalog) -> Value {
        let at = json!(self.at.map(|at| [at.x, at.y]));
        let type_name = |id| json!(catalog.damage_types.name(id));
        let item = |key, PlanItem { item, damage_type }| {
            vec![(key, json!(catalog.items.name(item))), ("type", damage_type.map_or(Value::Null, type_name))]
        };
        let point = |point: [Distance; 2]| json!(point.map(|along| rounded(along.tiles(), 1e5)));
        let action = match self.action {
            PlanAction::Build(tower) => vec![("build", json!(catalog.towers.name(tower))), ("at", at)],
            PlanAction::Upgrade => vec![("upgrade", at)],
            PlanAction::Sell => vec![("sell", at)],
            PlanAction::Clear => vec![("clear", at)],
            PlanAction::Adjust => vec![("at", at)],
            PlanAction::Call(wave) => vec![("call", json!(wave.number()))],
            PlanAction::Use(power, aim) => {
                vec![("use", json!(catalog.powers.name(power))), ("aim", point(aim))]
            }
            PlanAction::Attune(power, id) => {
                vec![("attune", json!(catalog.powers.name(power))), ("type", type_name(id))]
            }
            PlanAction::SellItem(it) => item("sell_item", it),
            PlanAction::Forge(it) => item("forge", it),
            PlanAction::SetRune(it) => [item("set", it), vec![("at", at)]].concat(),
            PlanAction::TakeRune => vec![("take_rune", at)],
            PlanAction::Rally(to) => vec![("rally", point(to)), ("at", at)],
            PlanAction::ChooseHero(hero) => vec![("hero", json!(catalog.heroes.name(hero)))],
            PlanAction::TakeBoon(boon) => vec![("boon", json!(catalog.boons.name(boon)))],
            PlanAction::MoveHero(to) => vec![("move", point(to))],
            PlanAction::UseAbility(aim) => vec![("ability", point(aim))],
        };
        let seconds = |ticks: Ticks| rounded(ticks.seconds(), 1e2);
        let time = self.time.map(|time| match time {
            WaveTime::Rest(ticks) => ("rest", seconds(ticks)),
            WaveTime::Fight(ticks) => ("time", seconds(ticks)),
        });
        let extras = [("branch", json!(self.branch)), ("target", json!(self.target.map(|it| it.to_string())))];
        let fields = [("wave", json!(self.wave.number()))].into_iter().chain(time).chain(action).chain(extras);
        Value::Object(
            fields.filter(|(_, value)| !value.is_null()).map(|(key, value)| (key.to_owned(), value)).collect(),
        )
    }
}

/// To the nearest of so many parts of one, with no `.0`.
fn rounded(number: f64, parts: f64) -> Value {
    let number = (number * parts).round() / parts;
    if number.fract() == 0.0 { json!(number as i64) } else { json!(number) }
}
