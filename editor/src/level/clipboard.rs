//! Groups and waves as text for the clipboard, and back. Comments travel with them.

use ninefold_content::{Document, Pointer, Report, unfenced};

use super::OpenLevel;
use super::messages::report_text;
use super::selection::{self, Part, Selection};

pub(super) const CLIPBOARD: &str = "the clipboard";

/// What some text holds, as places in its document.
pub(super) struct ClipboardItems {
    pub(super) document: Document,
    pub(super) waves: Vec<Pointer>,
    pub(super) groups: Vec<Pointer>,
    pub(super) recurring: Vec<Pointer>,
}

impl ClipboardItems {
    /// Takes what the editor copies, a whole level, and whatever one might mark in a level's file: an object, some
    /// objects with commas between them, a list, or a list with its key.
    fn parse(text: &str) -> Result<Self, Report> {
        let text = unfenced(text);
        let listed = if text.starts_with('[') {
            format!("{{\"items\": {text}\n}}")
        } else if text.starts_with('"') {
            format!("{{\"items\": [{{{text}\n}}]}}")
        } else {
            format!("{{\"items\": [{text}\n]}}")
        };
        // If neither parses, the fault is best located in the text as it was.
        let document =
            Document::parse(CLIPBOARD, listed.as_bytes()).or_else(|_| Document::parse(CLIPBOARD, text.as_bytes()))?;
        let items = |list: Pointer| (0..document.count(&list)).map(move |index| list.index(index));
        let (mut waves, mut groups, mut recurring) = (Vec::new(), Vec::new(), Vec::new());
        for item in items(Pointer::root().key("items")) {
            let has = |key| document.has(&item.key(key));
            let is_only_groups =
                || document.get(&item).is_some_and(|it| it.as_object().is_some_and(|it| it.len() == 1));
            if has("enemy") {
                let repeats = ["from", "to", "every", "grow", "max"].into_iter().any(has);
                if repeats { &mut recurring } else { &mut groups }.push(item);
            } else if has("groups") && is_only_groups() && document.count(&Pointer::root().key("items")) == 1 {
                groups.extend(items(item.key("groups")));
            } else if has("groups") {
                waves.push(item);
            } else {
                waves.extend(items(item.key("waves")));
                recurring.extend(items(item.key("recurring")));
            }
        }
        Ok(Self { waves, groups, recurring, document })
    }
}

impl OpenLevel {
    /// The chosen waves or groups as JSON.
    pub(crate) fn copy(&self) -> Option<String> {
        Some(self.document.excerpt(&self.selection.item()?.0, &self.chosen()).to_text())
    }

    /// Puts the JSON that the text holds after what is chosen, as one step, and chooses it.
    pub(crate) fn paste(&mut self, text: &str) -> Result<(), String> {
        self.place(ClipboardItems::parse(text).map_err(|report| report_text(&report))?)
    }

    pub(super) fn place(
        &mut self,
        ClipboardItems { document: source, waves, mut groups, mut recurring }: ClipboardItems,
    ) -> Result<(), String> {
        let (here, after) = (self.selection, self.chosen().last().map_or(0, |last| last + 1));
        if matches!(here.part, Part::Recurring(_)) {
            recurring.append(&mut groups);
        }
        let wave_count = self.document.count(&selection::waves());
        let places = [
            (groups, here.with(Part::Group(0)), matches!(here.part, Part::Group(_)).then_some(after)),
            (recurring, here.with(Part::Recurring(0)), matches!(here.part, Part::Recurring(_)).then_some(after)),
            (
                waves,
                here.with(Part::Wave),
                Some(if here.part == Part::Wave { after } else { wave_count.min(here.wave + 1) }),
            ),
        ];
        let mut pasted: Option<(Selection, _)> = None;
        self.edit(None, |document| {
            for (values, like, index) in places.into_iter().filter(|(values, ..)| !values.is_empty()) {
                let Some((list, _)) = like.item() else { continue };
                if matches!(like.part, Part::Group(_)) && wave_count == 0 {
                    document.insert(&selection::waves(), 0, &serde_json::json!({}));
                }
                let index = index.unwrap_or(document.count(&list));
                document.graft(&list, index, &source, &values);
                pasted = Some((like.sibling(index), index..index + values.len()));
            }
        });
        let (like, indices) = pasted.ok_or("The clipboard holds no wave and no group.")?;
        self.choose(like, indices);
        Ok(())
    }
}
