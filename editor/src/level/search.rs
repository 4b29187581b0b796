//! Finding waves and groups by enemy, damage type, grade, rank, affix, name or note.

use ninefold_content::{Pointer, Spec};
use ninefold_ui::Grade;

use super::OpenLevel;
use super::selection::{self, Part, Selection};

impl OpenLevel {
    pub(crate) fn is_searching(&self) -> bool {
        !self.query.trim().is_empty()
    }

    fn holds_every_word(&self, text: &str) -> bool {
        let (text, query) = (text.to_lowercase(), self.query.to_lowercase());
        query.split([' ', '.']).all(|word| text.contains(word))
    }

    /// Whether a group has every word of the search. Built-in immunities count.
    pub(crate) fn is_found(&self, group: &Pointer) -> bool {
        if !self.is_searching() {
            return true;
        }
        let mut words =
            ["enemy", "name", "rank", "affixes", "only", "note"].map(|key| self.text(&group.key(key))).join(" ");
        let Some(spec) = self.spec(group) else { return self.holds_every_word(&words) };
        let types = spec.all_immunities(&self.catalog).iter().map(|id| &self.catalog.damage_types[id].name);
        let names = [&self.catalog.enemies[spec.base].name, &spec.print(&self.catalog)];
        words.extend(types.chain(names).flat_map(|name| [" ", name]));
        self.holds_every_word(&words) || self.fits_grades(spec, &words.to_lowercase())
    }

    /// Reads "weak", "weak to fire" and their like as conditions. The search's other words must be in `text`.
    fn fits_grades(&self, spec: Spec, text: &str) -> bool {
        let (catalog, query) = (&*self.catalog, self.query.to_lowercase());
        let mut words = query.split([' ', '.']).filter(|word| !["", "to"].contains(word)).peekable();
        while let Some(word) = words.next() {
            let Some(wanted) = grade_named(word) else { if text.contains(word) { continue } else { return false } };
            let begins = |id, word: &str| catalog.damage_types.name(id).starts_with(word);
            let named = words.next_if(|word| catalog.damage_types.ids().any(|id| begins(id, word)));
            let all = Grade::all(&spec.resistances(catalog), spec.immunities, catalog);
            if !all.iter().any(|&(grade, id, _)| grade == wanted && begins(id, named.unwrap_or_default())) {
                return false;
            }
        }
        true
    }

    /// The waves that have such a group, or the words in their name. With no search, all of them.
    pub(crate) fn found_waves(&self) -> Vec<usize> {
        let is_found = |&wave: &usize| {
            let here = Selection { wave, part: Part::Wave };
            self.holds_every_word(&self.text(&here.pointer().key("name")))
                || self.members(wave).any(|(part, _)| self.is_found(&here.with(part).pointer()))
        };
        (0..self.document.count(&selection::waves())).filter(is_found).collect()
    }
}

fn grade_named(word: &str) -> Option<Grade> {
    let stems = [("immun", Grade::Immune), ("weak", Grade::Weak), ("resist", Grade::Resistant)];
    stems.into_iter().find(|(stem, _)| word.starts_with(stem)).map(|(_, grade)| grade)
}
