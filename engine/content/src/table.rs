//! Lists of content in which an entry is found by its id once, and by a typed index after that.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::ops::Index;

use serde::Serialize;

use crate::suggest::Unknown;

/// A typed index into a [`Table`].
pub trait Id: Copy {
    /// What an entry is called in messages.
    const NOUN: &'static str;
    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! id {
    ($name:ident($raw:ty), $noun:literal) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
        pub struct $name($raw);

        impl Id for $name {
            const NOUN: &'static str = $noun;

            #[inline]
            fn from_index(index: usize) -> Self {
                Self(index as $raw)
            }

            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

id!(AffixId(u32), "affix");
id!(BoonId(u32), "boon");
id!(DamageTypeId(u32), "damage type");
id!(EnemyId(u32), "enemy");
id!(HeroId(u32), "hero");
id!(ItemId(u32), "item");
id!(LaneId(u16), "lane");
id!(OmenId(u32), "omen");
id!(PathId(u16), "path");
id!(PowerId(u32), "power");
id!(RankId(u32), "rank");
id!(ReactionId(u32), "reaction");
id!(RosterId(u32), "roster entry");
id!(StatusId(u32), "status");
id!(TerrainId(u32), "terrain");
id!(ThemeId(u32), "theme");
id!(TowerId(u32), "tower");

/// The form in which ids are stored and compared.
pub fn canonical(id: &str) -> String {
    if id.is_ascii() { folded(id.trim()) } else { folded(id.replace(is_invisible, "").trim()) }
}

/// Whether it is one of the marks without width that come along when text is copied from a web page or a chat.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Lower case, with the full-width letters that East Asian keyboards type as plain ones.
pub(crate) fn folded(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        c => c,
    };
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.chars().map(narrow).collect::<String>().to_lowercase()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table<I, T> {
    names: Vec<String>,
    entries: Vec<T>,
    by_name: BTreeMap<String, usize>,
    id: PhantomData<I>,
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Self { names: Vec::new(), entries: Vec::new(), by_name: BTreeMap::new(), id: PhantomData }
    }
}

impl<I: Id, T> Table<I, T> {
    /// Replaces the entry of this id in its place, or adds it at the end.
    pub(crate) fn put(&mut self, id: &str, entry: T) {
        let name = canonical(id);
        if let Some(&index) = self.by_name.get(&name) {
            self.entries[index] = entry;
        } else {
            self.by_name.insert(name.clone(), self.entries.len());
            self.names.push(name);
            self.entries.push(entry);
        }
    }

    pub(crate) fn entry_mut(&mut self, id: I) -> &mut T {
        &mut self.entries[id.index()]
    }

    pub(crate) fn entries_mut(&mut self) -> &mut [T] {
        &mut self.entries
    }

    /// The same ids with other entries.
    pub(crate) fn map<U>(&self, mut convert: impl FnMut(I, &T) -> U) -> Table<I, U> {
        let entries = self.iter().map(|(id, entry)| convert(id, entry)).collect();
        Table { names: self.names.clone(), entries, by_name: self.by_name.clone(), id: PhantomData }
    }

    /// Looks an id up, in any letter case and with any spaces around it.
    pub fn find(&self, id: &str) -> Result<I, Unknown<'_>> {
        match self.by_name.get(&canonical(id)) {
            Some(&index) => Ok(I::from_index(index)),
            None => Err(Unknown::new(I::NOUN, id, &self.names)),
        }
    }

    /// The id as files write it.
    pub fn name(&self, id: I) -> &str {
        &self.names[id.index()]
    }

    pub fn get(&self, id: I) -> Option<&T> {
        self.entries.get(id.index())
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn ids(&self) -> impl Iterator<Item = I> + Clone + use<I, T> {
        (0..self.entries.len()).map(I::from_index)
    }

    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        self.ids().zip(&self.entries)
    }
}

impl<I: Id, T> Index<I> for Table<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.entries[id.index()]
    }
}
