//! Finding waves and groups by enemy, damage type, rank, affix, name or note.

use ninefold_content::Pointer;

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
        let mut words = ["enemy", "name", "rank", "affixes", "note"].map(|key| self.text(&group.key(key))).join(" ");
        if let Some(spec) = self.spec(group) {
            let types = spec.all_immunities(&self.catalog).iter().map(|id| &self.catalog.damage_types[id].name);
            words.extend(types.chain([&self.catalog.enemies[spec.base].name]).flat_map(|name| [" ", name]));
        }
        self.holds_every_word(&words)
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
