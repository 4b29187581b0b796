//! Choosing waves and groups, one or several, and adding, copying, moving and deleting them.

use std::collections::BTreeSet;

use egui::Modifiers;
use ninefold_content::{Factor, Pointer, health_multiplier};
use serde_json::{Value, json};

use super::selection::{self, Part, Selection};
use super::{OpenLevel, rounded};

impl OpenLevel {
    /// The indices of all that is chosen in the selected item's list, in order.
    pub(crate) fn chosen(&self) -> Vec<usize> {
        let Some((list, index)) = self.selection.item() else { return Vec::new() };
        let count = self.document.count(&list);
        if self.has_marks() { self.marks.1.range(..count).copied().collect() } else { vec![index] }
    }

    fn has_marks(&self) -> bool {
        self.marks.0 == self.selection && self.marks.1.len() > 1
    }

    fn is_sibling(&self, other: Selection) -> bool {
        other.sibling(0) == self.selection.sibling(0)
    }

    pub(crate) fn is_chosen(&self, item: Selection) -> bool {
        let is_marked = || item.item().is_some_and(|(_, index)| self.marks.1.contains(&index));
        item == self.selection || (self.has_marks() && self.is_sibling(item) && is_marked())
    }

    /// Chooses these items of the list that `like` is in.
    pub(crate) fn choose(&mut self, like: Selection, indices: impl IntoIterator<Item = usize>) {
        let marks: BTreeSet<_> = indices.into_iter().collect();
        let own = like.item().map(|(_, index)| index).filter(|index| marks.contains(index));
        self.selection =
            own.or(marks.first().copied()).map_or(like, |index| like.sibling(index)).within(&self.document);
        self.marks = (self.selection, marks);
    }

    /// A click on an item: with Ctrl it joins or leaves what is chosen, and with Shift it ends a range.
    pub(crate) fn pick(&mut self, item: Selection, held: Modifiers) {
        match (item.item(), self.selection.item()) {
            (Some((_, to)), Some((_, from))) if self.is_sibling(item) && held.shift => {
                let mut range: Vec<_> = (from.min(to)..=from.max(to)).collect();
                if item.part == Part::Wave && self.is_searching() {
                    let found = self.found_waves();
                    range.retain(|wave| found.binary_search(wave).is_ok());
                }
                self.choose(self.selection, range);
            }
            (Some((_, index)), _) if self.is_sibling(item) && (held.command || self.picks_several) => {
                let (was_chosen, others) = (self.is_chosen(item), self.chosen());
                self.choose(
                    item,
                    others.into_iter().filter(|&other| other != index).chain((!was_chosen).then_some(index)),
                );
            }
            _ => self.choose(item, None),
        }
    }

    /// Chooses the whole list that the selection is in; of the waves, those that the search has found.
    pub(crate) fn choose_all(&mut self) {
        match self.selection.item() {
            Some((list, _)) if self.selection.part != Part::Wave => {
                self.choose(self.selection, 0..self.document.count(&list))
            }
            _ => self.choose(self.selection.with(Part::Wave), self.found_waves()),
        }
    }

    /// A group to start from, as tough as the selected wave's.
    fn fitting_group(&self) -> Value {
        let (mut group, wave) = (
            json!({ "enemy": self.usual_enemy("normie"), "count": 8 }),
            self.level().and_then(|level| level.waves.get(self.selection.wave)),
        );
        if let Some(health) = wave.map(|wave| health_multiplier(&wave.groups)).filter(|&health| health > Factor::ONE) {
            group["health"] = rounded(health.to_f64(), 2).into();
        }
        group
    }

    /// Adds a wave after the selected one, with a group to start from.
    pub(crate) fn add_wave(&mut self) {
        let wave = (self.selection.wave + 1).min(self.document.count(&selection::waves()));
        let fresh = json!({ "groups": [self.fitting_group()] });
        self.edit(None, |document| document.insert(&selection::waves(), wave, &fresh));
        self.choose(Selection { wave, part: Part::Group(0) }, None);
        self.query.clear();
    }

    pub(crate) fn add_group(&mut self) {
        if self.document.count(&selection::waves()) == 0 {
            return self.add_wave();
        }
        self.append(&selection::groups(self.selection.wave), &self.fitting_group(), Part::Group);
    }

    pub(crate) fn add_recurring(&mut self) {
        let group = json!({ "enemy": self.usual_enemy("speedy"), "count": 3, "from": self.selection.wave + 1 });
        self.append(&selection::recurring(), &group, Part::Recurring);
    }

    fn append(&mut self, list: &Pointer, item: &Value, part: fn(usize) -> Part) {
        self.edit(None, |document| document.insert(list, usize::MAX, item));
        self.choose(self.selection.with(part(self.document.count(list).saturating_sub(1))), None);
    }

    pub(crate) fn duplicate(&mut self) {
        let chosen = self.chosen();
        if let (Some((list, _)), Some(&last)) = (self.selection.item(), chosen.last()) {
            self.edit(None, |document| document.duplicate(&list, &chosen));
            self.choose(self.selection, last + 1..=last + chosen.len());
        }
    }

    pub(crate) fn delete(&mut self) {
        let (chosen, selection) = (self.chosen(), self.selection);
        if let (Some((list, _)), Some(&first)) = (selection.item(), chosen.first()) {
            self.edit(None, |document| chosen.iter().rev().for_each(|&index| document.remove(&list.index(index))));
            self.choose(selection.sibling(first), None);
        }
    }

    /// Where the first chosen item would be after moving by `offset`, or as far as the list allows. Nothing if it cannot move.
    pub(crate) fn neighbour(&self, offset: isize) -> Option<usize> {
        let ((list, _), chosen) = (self.selection.item()?, self.chosen());
        let (first, last) = (*chosen.first()?, self.document.count(&list).checked_sub(chosen.len())?);
        Some(first.saturating_add_signed(offset).min(last)).filter(|&to| to != first)
    }

    pub(crate) fn shift(&mut self, offset: isize) {
        if let (Some((list, _)), Some(to)) = (self.selection.item(), self.neighbour(offset)) {
            let chosen = self.chosen();
            self.edit(None, |document| document.relocate(&list, &chosen, to));
            self.choose(self.selection, to..to + chosen.len());
        }
    }
}
