//! Giving something another id. All that names it follows, and it keeps its pictures.

use ninefold_content::{CAMPAIGN, FileShape, Named, Pointer, Renaming, Step, canonical};
use serde_json::json;

use super::tables::Spot;
use super::work::{Holder, Work};
use super::{OpenLevel, as_text};
use crate::project::{id_of, level_file, map_file};

/// The folder of the pictures that a table's entries have under their own ids.
pub(crate) fn art_folder(table: &str) -> Option<&'static str> {
    let art = FileShape::Content.shape().field(table)?.shape.item().field("art");
    match art.map(|field| &field.shape) {
        Some(&ninefold_content::Shape::Name(named)) => named.art_folder(),
        _ => (table == "damage_types").then_some("glyphs"),
    }
}

impl Work<'_> {
    fn rename_uses(&mut self, named: Named, old: &str, new: &str) {
        let renaming = Renaming { named, old: old.to_owned(), new: new.to_owned() };
        self.edit_each(|document, kind| renaming.apply(document, kind.shape()));
    }
}

impl OpenLevel {
    /// Whether an entry with no `art` finds a picture. A terrain has none unless it names one.
    pub(super) fn has_picture_by_id(&self, table: &str, id: &str) -> bool {
        let (art, folder) = (self.art(), art_folder(table).filter(|&folder| folder != "glyphs" && table != "terrain"));
        folder.is_some_and(|folder| ["", "_1"].iter().any(|end| art.get(&format!("{folder}/{id}{end}")).is_some()))
    }

    /// Writes the `id` of an entry or a branch. It continues a step of undo that was on that field.
    pub(crate) fn rename(&mut self, Spot { holder, pointer: entry }: &Spot, new: &str) {
        let (field, Some(document)) = (entry.key("id"), self.document_of(holder)) else { return };
        let old = canonical(&as_text(document.get(&field)));
        let table = if let [.., Step::Key(table), Step::Index(_)] = entry.steps() { &**table } else { "" };
        let keeps_art = !document.has(&entry.key("art")) && self.has_picture_by_id(table, &old);
        let (art, own) = (self.art(), self.own_art());
        // Another tower's branch of that id keeps its uses.
        let is_alone = self.ids(Named::Branch).iter().filter(|&id| *id == old).count() <= 1;
        let named = Named::of_table(table).or((table == "branches" && is_alone).then_some(Named::Branch));
        let stems = match table {
            "damage_types" => vec!["glyphs/".to_owned()],
            "branches" => {
                let tower = entry.steps()[..entry.steps().len() - 2].iter().fold(Pointer::root(), Pointer::step);
                let stem = canonical(&as_text(document.get(&tower.key("art")).or(document.get(&tower.key("id")))));
                vec![format!("towers/{stem}_"), format!("buildings/{stem}_"), "heroes/soldier_".to_owned()]
            }
            _ => Vec::new(),
        };
        self.edit_work(Some(&field), |work| {
            work.edit(holder, |document| {
                document.set(&field, &new.into());
                if keeps_art {
                    document.set(&entry.key("art"), &old.as_str().into());
                }
            });
            named.into_iter().for_each(|named| work.rename_uses(named, &old, new));
            for (from, to) in stems.iter().map(|stem| (format!("{stem}{old}"), format!("{stem}{new}"))) {
                art.get(&from).into_iter().for_each(|picture| work.put_picture(&to, Some(picture)));
                if own.get(&from).is_some() && (is_alone || table != "branches") {
                    work.put_picture(&from, None);
                }
            }
        });
    }

    /// Gives one of the project's levels or maps another file.
    pub(crate) fn rename_project_file(&mut self, file: &str, new: &str) {
        let is_level = FileShape::of(file) == Some(FileShape::Level);
        let (named, to) = if is_level { (Named::Level, level_file(new)) } else { (Named::Map, map_file(new)) };
        self.edit_work(None, |work| {
            if let Work::Project(project) = work {
                project.files.put(&to, project.files.bytes(file).cloned());
                project.files.put(file, None);
                if project.level == file {
                    project.level = to;
                }
            }
            work.rename_uses(named, id_of(file), new);
        });
    }

    /// Adds a level to the project and to the end of its campaign, and opens it.
    pub(crate) fn add_project_level(&mut self, id: &str, level: ninefold_content::Document) {
        let (list, last) = (Pointer::root().key("levels"), self.library.story().chapters.last().and_then(|it| it.at));
        let mut chapter = json!({ "level": id });
        // Either every level has its place on the map, or none has.
        if let Some([x, y]) = last.map(|at| at.map(|it| it.tiles())) {
            chapter["at"] = if x < 15.0 { json!([x + 4.0, y]) } else { json!([x - 2.0, (y + 4.0) % 14.0]) };
        }
        self.edit_project(|project| {
            project.level = level_file(id);
            project.files.edit(&level_file(id), |file| *file = level);
            if project.files.document(CAMPAIGN).is_some() {
                project.files.edit(CAMPAIGN, |it| it.insert(&list, usize::MAX, &chapter));
            }
        });
    }

    /// Takes a level out of the project and its campaign.
    pub(crate) fn remove_project_level(&mut self, file: &str) {
        let renaming = Renaming { named: Named::Level, old: id_of(file).to_owned(), new: String::new() };
        self.edit_work(None, |work| {
            work.edit(&Holder::File(CAMPAIGN.into()), |campaign| {
                for mention in renaming.uses(campaign, FileShape::Campaign.shape()).iter().rev() {
                    campaign.remove(&mention.at.steps().iter().take(2).fold(Pointer::root(), Pointer::step));
                }
            });
            if let Work::Project(project) = work {
                project.files.put(file, None);
            }
        });
    }

    /// Moves the open level's own map into a file, so that other levels can name it.
    pub(crate) fn share_map(&mut self, id: &str) {
        let key = Pointer::root().key("map");
        let Some(map) = self.document.part(&key, &map_file(id)) else { return };
        self.edit_project(|project| {
            project.files.edit(&map_file(id), |file| *file = map);
            project.files.edit(&project.level, |level| {
                level.set(&key, &id.into());
                level.remove(&ninefold_scores::LevelProof::pointer());
            });
        });
    }
}
