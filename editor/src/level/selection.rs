//! What the inspector shows, and where that lies in the document.

use ninefold_content::{Document, Pointer, Step};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Selection {
    /// The index of the wave on the board and the timeline.
    pub(crate) wave: usize,
    pub(crate) part: Part,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Part {
    #[default]
    Level,
    Map,
    /// The difficulties and the challenges.
    Variants,
    Wave,
    Group(usize),
    Recurring(usize),
}

pub(crate) fn waves() -> Pointer {
    Pointer::root().key("waves")
}

pub(crate) fn groups(wave: usize) -> Pointer {
    waves().index(wave).key("groups")
}

pub(crate) fn recurring() -> Pointer {
    Pointer::root().key("recurring")
}

impl Selection {
    pub(crate) fn with(self, part: Part) -> Self {
        Self { part, ..self }
    }

    /// The list that the selected thing is in, and its index there.
    pub(crate) fn item(self) -> Option<(Pointer, usize)> {
        match self.part {
            Part::Level | Part::Map | Part::Variants => None,
            Part::Wave => Some((waves(), self.wave)),
            Part::Group(group) => Some((groups(self.wave), group)),
            Part::Recurring(group) => Some((recurring(), group)),
        }
    }

    pub(crate) fn pointer(self) -> Pointer {
        match self.item() {
            Some((list, index)) => list.index(index),
            None if self.part == Part::Map => Pointer::root().key("map"),
            None => Pointer::root(),
        }
    }

    /// Another item of the same list.
    pub(crate) fn sibling(self, index: usize) -> Self {
        match self.part {
            Part::Level | Part::Map | Part::Variants => self,
            Part::Wave => Self { wave: index, ..self },
            Part::Group(_) => self.with(Part::Group(index)),
            Part::Recurring(_) => self.with(Part::Recurring(index)),
        }
    }

    /// What holds the value at `pointer`.
    pub(crate) fn around(self, pointer: &Pointer) -> Self {
        match pointer.steps() {
            [Step::Key(list), Step::Index(wave), Step::Key(inner), Step::Index(group), ..]
                if list == "waves" && inner == "groups" =>
            {
                Self { wave: *wave, part: Part::Group(*group) }
            }
            [Step::Key(list), Step::Index(wave), ..] if list == "waves" => Self { wave: *wave, part: Part::Wave },
            [Step::Key(list), Step::Index(group), ..] if list == "recurring" => self.with(Part::Recurring(*group)),
            [Step::Key(key), ..] if key == "map" => self.with(Part::Map),
            [Step::Key(key), ..] if key == "difficulties" || key == "challenges" => self.with(Part::Variants),
            _ => self.with(Part::Level),
        }
    }

    /// The nearest selection that exists in the document.
    pub(crate) fn within(self, document: &Document) -> Self {
        let selection = Self { wave: self.wave.min(document.count(&waves()).saturating_sub(1)), ..self };
        let Some((list, index)) = selection.item() else { return selection };
        match (document.count(&list), selection.part) {
            (0, Part::Wave) => selection.with(Part::Level),
            (0, _) => selection.with(Part::Wave).within(document),
            (count, _) => selection.sibling(index.min(count - 1)),
        }
    }

    pub(crate) fn title(self) -> String {
        match self.part {
            Part::Level => "Level".to_owned(),
            Part::Map => "Map".to_owned(),
            Part::Variants => "Difficulties and challenges".to_owned(),
            Part::Wave => format!("Wave {}", self.wave + 1),
            Part::Group(group) => format!("Wave {}, group {}", self.wave + 1, group + 1),
            Part::Recurring(group) => format!("Recurring group {}", group + 1),
        }
    }
}
