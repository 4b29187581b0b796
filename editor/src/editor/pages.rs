//! Turning between the pages, and what they ask of the editor.

use std::sync::Arc;

use egui::{Context, TopBottomPanel};
use ninefold_content::{FileShape, Pointer};
use ninefold_platform::Home;
use ninefold_ui::{FilePick, Picked, Skin, Sprites, Upload, theme};

use super::{Editor, Notice};
use crate::action::Action;
use crate::level::tables::content;
use crate::level::work::Holder;
use crate::pages::campaign::CampaignPage;
use crate::pages::import::{Import, Wish};
use crate::pages::new_pack::NewPack;
use crate::pages::pack::{Asked, PackPage};
use crate::pages::tables::Tables;
use crate::pages::{Page, art, bar};

pub(super) struct Pages {
    pub(super) page: Page,
    pub(super) tables: Tables,
    campaign: CampaignPage,
    pack: PackPage,
    /// Asks for a picture's file, for the wish.
    pick: FilePick,
    wish: Wish,
    import: Option<Import>,
    pub(super) new_pack: Option<NewPack>,
}

impl Pages {
    pub(super) fn new(home: &Home) -> Self {
        let (page, tables, campaign, pack, wish, import, new_pack) = Default::default();
        let pick = FilePick::new(Upload::Picture, "Import a picture or a sprite sheet", &home.projects());
        Self { page, tables, campaign, pack, pick, wish, import, new_pack }
    }

    pub(super) fn is_asking(&self) -> bool {
        self.pick.is_open() || self.import.is_some() || self.new_pack.is_some()
    }
}

impl Editor {
    /// Shows the dialog for a picture's file, for what a picture was last asked for.
    pub fn import_picture(&mut self, picked: Picked) {
        match Import::new(picked, std::mem::take(&mut self.pages.wish)) {
            Ok(import) => (self.pages.import, self.notice) = (Some(import), None),
            Err(why) => self.notice = Some(Notice::Failed(why)),
        }
    }

    pub(super) fn pages_ui(&mut self, ctx: &Context, sprites: &Sprites, actions: &mut Vec<Action>) {
        // A level by itself needs no row of pages until it leaves its own.
        if self.open_level.project().is_some() || self.pages.page != Page::Level {
            let bar = TopBottomPanel::top("pages").frame(theme::panel().inner_margin(egui::Margin::symmetric(10, 4)));
            bar.show(ctx, |ui| bar::bar_ui(ui, &mut self.pages.page, &mut self.open_level));
            self.follow_project_level();
        }
        let catalog = Arc::clone(self.open_level.catalog());
        let (skin, pages, open_level) = (Skin { sprites, catalog: &catalog }, &mut self.pages, &mut self.open_level);
        let wish = match pages.page {
            Page::Level => {
                self.panels_ui(ctx, sprites, actions);
                None
            }
            Page::Tables => pages.tables.ui(ctx, open_level, skin, actions),
            Page::Art => art::art_ui(ctx, open_level, skin),
            Page::Campaign => {
                pages.campaign.ui(ctx, open_level, skin);
                None
            }
            Page::Pack => match pages.pack.ui(ctx, open_level, skin, actions) {
                Some(Asked::Place(file, pointer)) => {
                    self.show_place(&file, pointer);
                    None
                }
                Some(Asked::Cover(wish)) => Some(wish),
                None => None,
            },
        };
        if let Some((table, id)) = self.panels.content.wanted.take() {
            self.pages.tables.show(table, id);
            self.pages.page = Page::Tables;
        }
        if let Some(wish) = wish {
            self.pages.wish = wish;
            self.pages.pick.ask();
        }
        self.pages.pick.ui(ctx).into_iter().for_each(|picked| self.import_picture(picked));
        self.pages.import.take_if(|import| !import.ui(ctx, &mut self.open_level, skin));
        self.new_pack_ui(ctx);
    }

    /// Turns to the form of a value in the level's `content`.
    pub(super) fn show_content(&mut self, field: &Pointer) {
        if self.pages.tables.show_place(&Holder::Level, field, &self.open_level) {
            self.pages.page = Page::Tables;
        }
    }

    /// Turns to where a value of one of the project's files is edited.
    fn show_place(&mut self, file: &str, pointer: Pointer) {
        let user = || {
            let project = self.open_level.project()?;
            let names_it = |level: &String| {
                project.files.document(level).and_then(|it| project.map_of(it)).as_deref() == Some(file)
            };
            project.levels(&self.open_level.library).into_iter().find(names_it)
        };
        let (level, pointer) = match FileShape::of(file) {
            Some(FileShape::Level) if self.open_level.document_of(&Holder::File(file.into())).is_some() => {
                (file.to_owned(), pointer)
            }
            Some(FileShape::Map) if let Some(level) = user() => {
                (level, pointer.steps().iter().fold(Pointer::root().key("map"), Pointer::step))
            }
            Some(FileShape::Content)
                if self.pages.tables.show_place(&Holder::File(file.into()), &pointer, &self.open_level) =>
            {
                return self.pages.page = Page::Tables;
            }
            Some(FileShape::Campaign) => return self.pages.page = Page::Campaign,
            None => return self.pages.page = Page::Art,
            _ => return,
        };
        self.open_level.open_project_level(&level);
        self.follow_project_level();
        if !content().contains(&pointer) {
            self.open_level.choose(self.open_level.selection.around(&pointer), None);
        }
        (self.pages.page, self.open_level.field_to_focus) = (Page::Level, Some(pointer));
    }
}
