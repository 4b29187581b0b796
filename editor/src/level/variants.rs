//! The level's difficulties and challenges as its document has them, and the one that the editor shows it in.

use ninefold_content::{Difficulty, Document, Pointer, Step, canonical, limits, printable};
use ninefold_ui::sentence;
use serde_json::{Value, json};

use super::{OpenLevel, as_text, put, selection};

/// Where a variant is written. Unlike an id, it stays the same while a challenge is renamed or has errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum VariantSlot {
    Difficulty(Difficulty),
    Challenge(usize),
}

pub(crate) fn difficulties() -> Pointer {
    Pointer::root().key("difficulties")
}

pub(crate) fn challenges() -> Pointer {
    Pointer::root().key("challenges")
}

impl VariantSlot {
    pub(crate) const NORMAL: Self = Self::Difficulty(Difficulty::Normal);

    /// Of too many challenges, the first that is past the limit is here, so that it can be removed.
    pub(crate) fn all(document: &Document) -> impl Iterator<Item = Self> + use<> {
        let challenges = (0..document.count(&challenges()).min(limits::CHALLENGES + 1)).map(Self::Challenge);
        Difficulty::NAMES.into_iter().map(|(_, it)| Self::Difficulty(it)).chain(challenges)
    }

    /// The one that holds a value.
    pub(crate) fn around(pointer: &Pointer) -> Option<Self> {
        match pointer.steps() {
            [Step::Key(list), Step::Index(index), ..] if list == "challenges" => Some(Self::Challenge(*index)),
            [Step::Key(all), Step::Key(id), ..] if all == "difficulties" => {
                Difficulty::NAMES.into_iter().find(|(name, _)| name == id).map(|(_, it)| Self::Difficulty(it))
            }
            _ => None,
        }
    }

    pub(crate) fn pointer(self) -> Pointer {
        match self {
            Self::Difficulty(difficulty) => difficulties().key(difficulty.to_string()),
            Self::Challenge(index) => challenges().index(index),
        }
    }

    /// Its place among a compiled level's variants.
    pub(super) fn index(self) -> usize {
        match self {
            Self::Difficulty(difficulty) => difficulty as usize,
            Self::Challenge(index) => Difficulty::NAMES.len() + index,
        }
    }

    /// As `only` lists it.
    pub(crate) fn id(self, document: &Document) -> String {
        match self {
            Self::Difficulty(difficulty) => difficulty.to_string(),
            Self::Challenge(_) => canonical(&as_text(document.get(&self.pointer().key("id")))),
        }
    }

    pub(crate) fn name(self, document: &Document) -> String {
        let written = Some(as_text(document.get(&self.pointer().key("name")))).filter(|name| !name.trim().is_empty());
        let name = written.unwrap_or_else(|| sentence(self.id(document).replace('_', " ")));
        printable(&name).chars().take(32).collect()
    }

    /// What a key comes to where this variant leaves it out, if the level says.
    pub(crate) fn inherited(self, key: &'static str, document: &Document) -> Option<Value> {
        let beneath = matches!(self, Self::Challenge(_)).then(|| Self::NORMAL.pointer());
        beneath.into_iter().chain([Pointer::root()]).find_map(|object| document.get(&object.key(key)))
    }

    /// Makes a claim be about it.
    pub(crate) fn write_into(self, claim: &Pointer, document: &mut Document) {
        let (id, is_challenge) = (json!(self.id(document)), matches!(self, Self::Challenge(_)));
        put(document, &claim.key("difficulty"), (!is_challenge && self != Self::NORMAL).then(|| id.clone()));
        put(document, &claim.key("challenge"), is_challenge.then_some(id));
    }
}

impl OpenLevel {
    pub(crate) fn variant_slots(&self) -> Vec<VariantSlot> {
        VariantSlot::all(&self.document).collect()
    }

    /// The variant that the board, the charts, the bots and a playtest play.
    pub(crate) fn viewed(&self) -> VariantSlot {
        self.viewed
    }

    pub(crate) fn view(&mut self, slot: VariantSlot) {
        if std::mem::replace(&mut self.viewed, slot) != slot {
            self.last_good = self.last_good.take().map(|level| self.as_viewed(&level).map_or(level, Into::into));
        }
    }

    /// The ids in a group's `only`.
    pub(crate) fn only(&self, group: &Pointer) -> Vec<String> {
        ids(&self.document, &group.key("only"))
    }

    /// Whether a group comes in the variant that is viewed.
    pub(crate) fn comes(&self, group: &Pointer) -> bool {
        let only = self.only(group);
        let is_listed = |slot: VariantSlot| only.contains(&slot.id(&self.document));
        let is_challenge = matches!(self.viewed, VariantSlot::Challenge(_));
        only.is_empty() || is_listed(self.viewed) || (is_challenge && is_listed(VariantSlot::NORMAL))
    }

    pub(crate) fn add_challenge(&mut self) {
        let count = self.document.count(&challenges());
        let taken: Vec<_> = self.variant_slots().into_iter().map(|slot| slot.id(&self.document)).collect();
        let id = (count + 1..).map(|number| format!("challenge_{number}")).find(|id| !taken.contains(id));
        self.edit(None, |document| document.insert(&challenges(), usize::MAX, &json!({ "id": id })));
        self.view(VariantSlot::Challenge(count));
    }

    /// Gives a challenge another id, in every `only` and claim too, or says why it cannot have that one.
    pub(crate) fn rename_challenge(&mut self, slot: VariantSlot, typed: &str) -> Result<(), &'static str> {
        let (old, new, field) = (slot.id(&self.document), canonical(typed), slot.pointer().key("id"));
        if !(1..=64).contains(&new.chars().count()) || !new.chars().all(|c| c.is_alphanumeric() || "_-".contains(c)) {
            return Err("An id is 1 to 64 letters, digits, _ or -.");
        }
        if self.is_another_variants(&new, slot) {
            return Err("A difficulty or another challenge has that id.");
        }
        let mentions = if self.is_another_variants(&old, slot) { Vec::new() } else { mentions(&self.document, &old) };
        self.edit(Some(&field), |document| {
            mentions.iter().chain([&field]).for_each(|it| document.set(it, &json!(new)))
        });
        Ok(())
    }

    /// Its claims go with it, and so do the groups that came only in it.
    pub(crate) fn remove_challenge(&mut self, slot: VariantSlot) {
        let id = slot.id(&self.document);
        let mentions = if self.is_another_variants(&id, slot) { Vec::new() } else { mentions(&self.document, &id) };
        self.view(VariantSlot::NORMAL);
        self.edit(None, |document| {
            for mention in mentions.iter().rev() {
                let is_one_of_several = mention.item().is_some_and(|(only, _)| document.count(&only) > 1);
                let holder =
                    selection::Selection::default().around(mention).item().map(|(list, index)| list.index(index));
                let claim = super::entry_around(mention).map(|(claim, _)| claim);
                document.remove(&holder.or(claim).filter(|_| !is_one_of_several).unwrap_or(mention.clone()));
            }
            document.remove(&if document.count(&challenges()) == 1 { challenges() } else { slot.pointer() });
        });
    }

    fn is_another_variants(&self, id: &str, slot: VariantSlot) -> bool {
        self.variant_slots().into_iter().any(|other| other != slot && other.id(&self.document) == id)
    }
}

fn ids(document: &Document, list: &Pointer) -> Vec<String> {
    (0..document.count(list)).map(|index| canonical(&as_text(document.get(&list.index(index))))).collect()
}

/// Every place in an `only` or a claim that names a challenge. Those of one list are in its order.
fn mentions(document: &Document, id: &str) -> Vec<Pointer> {
    let items = |list: Pointer| (0..document.count(&list)).map(move |index| list.index(index));
    let lists = (0..document.count(&selection::waves())).map(selection::groups).chain([selection::recurring()]);
    let in_groups = lists.flat_map(items).flat_map(|group| items(group.key("only")));
    let in_claims = items(Pointer::root().key("expect")).map(|claim| claim.key("challenge"));
    let names_it = |place: &Pointer| !id.is_empty() && canonical(&as_text(document.get(place))) == id;
    in_groups.chain(in_claims).filter(names_it).collect()
}
