//! All that a level's drafts have in common, and the document of each.

use ninefold_content::{Difficulty, Document, Library};
use serde_json::{Value, json};

use crate::chance::{Chance, Part};
use crate::map::{self, Place, Wishes};
use crate::options::{Choices, Error, MapKind, Options};
use crate::waves::{Premise, Twist};

pub(crate) struct Design {
    pub(crate) choices: Choices,
    premise: Premise,
    place: Place,
    name: String,
}

impl Design {
    pub(crate) fn new(library: &Library, options: &Options) -> Result<Self, Error> {
        let choices = options.choose(library.catalog())?;
        let premise = Premise::new(library.catalog(), &choices)?;
        let wishes = Wishes {
            air_from: premise.first_air_raid(),
            late_wave: premise.late_wave(),
            weaknesses: premise.weaknesses().collect(),
        };
        let place = map::draw(library, &choices, &wishes).ok_or(Error::NoMap)?;
        let mut chance = Chance::new(choices.seed, Part::Name);
        let name = [premise.epithets(), place.nouns].map(|words| chance.pick(words).unwrap_or_default()).join(" ");
        Ok(Self { choices, premise, place, name })
    }

    /// The level with the waves of the draft with this number, which are not tuned.
    pub(crate) fn draft(&self, library: &Library, number: u32) -> Document {
        let (catalog, Choices { seed, size, waves, theme, difficulty, map }) = (library.catalog(), self.choices);
        let (gold, lives) = match difficulty {
            Difficulty::Easy => (280, 20),
            Difficulty::Normal => (250, 15),
            Difficulty::Hard => (230, 10),
        };
        // A maze and a second road both need more than one tower from the start.
        let roads = self.place.gates.iter().filter(|gate| !gate.is_air && gate.opens == 0).count();
        let gold = gold + if map == MapKind::Open || roads > 1 { 40 } else { 0 };
        let theme = catalog.themes.name(theme);
        let options = format!("--size {size} --waves {waves} --theme {theme} --difficulty {difficulty} --map {map}");
        let mut level = json!({
            "format": 1,
            "name": self.name,
            "description": format!("{} {}", self.place.description, self.premise.description(catalog)),
            "note": format!("ninefold generate --seed {seed} {options}"),
            "map": self.place.json,
            "gold": gold,
            "lives": lives,
            "seed": seed,
            "towers": self.premise.towers().map(|tower| catalog.towers.name(tower)).collect::<Value>(),
            "waves": self.premise.waves(catalog, &self.choices, &self.place.gates, number),
        });
        match self.premise.twist {
            Some(Twist::Kinds(kinds)) => level["kinds"] = json!(kinds),
            Some(Twist::Hero) => level["hero"] = json!(true),
            None => {}
        }
        Document::from_json(&format!("{}.json", self.name.to_lowercase().replace(' ', "_")), &level)
    }
}
