//! The levels on a small screen: a list with their pictures, from which a tap opens a level's page.

use egui::{Color32, Context, RichText, Sense, Ui, Vec2, ViewportCommand};
use ninefold_content::{Library, TierId};
use ninefold_platform::Home;
use ninefold_storage::bin;
use ninefold_ui::theme::{self, Tile};
use ninefold_ui::{BinView, Skin, Sprites, icon};

use super::Levels;
use crate::profile::Profile;
use crate::screens::bar::{BACK, bar_ui, list_ui};
use crate::screens::launch::{self, Entry, Launch, Page, Part, WavePreview};
use crate::screens::request::Request;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum View {
    #[default]
    List,
    Page,
    /// Whether to delete the chosen level, over its page.
    Question,
}

impl View {
    /// Returns whether it was the list, from which the way back leaves the screen.
    pub(super) fn step_back(&mut self) -> bool {
        std::mem::replace(self, if *self == Self::Question { Self::Page } else { Self::List }) == Self::List
    }
}

impl Levels {
    pub(super) fn compact_ui(
        &mut self,
        ctx: &Context,
        sprites: &Sprites,
        library: &Library,
        home: &Home,
        profile: &mut Profile,
    ) -> Option<Request> {
        // The list may be scrolled anywhere, so a fault is a notice.
        let fault = self.fault.take().map(Request::Complain);
        let Some(entry) = self.entry().filter(|_| self.view != View::List) else {
            return self.list_ui(ctx, sprites, library, home).then_some(BACK).or(fault);
        };
        let own = entry.path.clone().filter(|path| path.parent() == Some(&home.levels()));
        let (mut launch, mut request, mut view) = (Launch { entry, library, profile, lock: None }, fault, self.view);
        let (remark, caption) = (&entry.kind_and_length(), &launch.chosen_changes());
        let page = Page { title: &entry.title, remark, caption, start_height: Page::START };
        let (preview, goes_back) = page.ui(ctx, |ui, part| match part {
            Part::About => about_ui(ui, entry, self.waves.as_ref(), sprites),
            Part::Start => request = launch.start_ui(ui).or(request.take()),
            Part::Others => {
                let delete = own.as_ref().map(|_| Tile::new(icon::TRASH, "Delete"));
                request = launch.others_ui(ui, delete, || view = View::Question).or(request.take());
            }
        });
        let words = format!("{} goes to the bin, at the end of the list.", entry.title);
        let answer =
            (view == View::Question).then(|| theme::ask(ctx, "Delete this level?", &words, "Delete")).flatten();
        (self.board, self.view) = (Some(preview), view);
        if goes_back || answer.is_some() {
            self.view.step_back();
        }
        if let Some(path) = own.filter(|_| answer == Some(true)) {
            self.fault = bin::put(&path).err().map(|error| format!("It cannot be deleted: {error}."));
            (self.entries, self.waves) = (Some(Entry::others(library, home)), None);
            (self.bin, self.view) = (BinView::new(&home.levels()), View::List);
        }
        request
    }

    /// Returns whether Back was tapped.
    fn list_ui(&mut self, ctx: &Context, sprites: &Sprites, library: &Library, home: &Home) -> bool {
        let goes_back = bar_ui(ctx, ["More levels", ""], |ui| {
            if Tile::new(icon::CLIPBOARD_TEXT, "Paste").ui(ui).clicked() {
                ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            if Tile::new(icon::FOLDER_OPEN, "Open").ui(ui).clicked() {
                self.ask_for_file(home);
            }
        });
        let restored = list_ui(ctx, "levels", |ui| {
            let entries = self.entries.as_deref().unwrap_or_default();
            let (built_in, own) = entries.split_at(entries.partition_point(|entry| entry.path.is_none()));
            // The player's own come first, since the others would push them far down.
            for (caption, first, entries) in [("Your levels", built_in.len(), own), ("Levels", 0, built_in)] {
                if !own.is_empty() {
                    ui.label(theme::caption(caption));
                }
                let rows = entries.iter().map(|entry| {
                    let ink = if entry.level.is_ok() { theme::FAINT } else { theme::BAD };
                    let lines =
                        [Some(theme::faint(entry.kind_and_length()).color(ink)), entry.version().map(theme::faint)];
                    (entry.level.as_deref().ok(), entry.title.clone(), lines.into_iter().flatten().collect())
                });
                if let Some(place) = launch::rows_ui(ui, sprites, rows) {
                    (self.chosen, self.view) = (first + place, View::Page);
                }
            }
            let restored = self.bin.list_ui(ui);
            self.bin.fault_ui(ui);
            restored
        });
        restored.into_iter().for_each(|path| self.choose(&path, library, home));
        goes_back
    }
}

fn about_ui(ui: &mut Ui, entry: &Entry, preview: Option<&WavePreview>, sprites: &Sprites) {
    let level = match &entry.level {
        Ok(level) => level,
        Err(report) => {
            return drop(ui.label(RichText::new(report.for_window().to_string()).monospace().color(theme::BAD)));
        }
    };
    level.description.iter().for_each(|words| _ = ui.label(words));
    preview.into_iter().for_each(|preview| launch::proof_ui(ui, &preview.proof));
    launch::features_ui(ui, level);
    ui.label(theme::caption("To build"));
    ui.horizontal_wrapped(|ui| {
        let skin = Skin { sprites, catalog: level.catalog() };
        for &tower in &level.towers {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(38.0), Sense::hover());
            skin.paint_tower(ui.painter(), rect, tower, TierId::FIRST, Color32::WHITE);
            response.on_hover_text(&skin.catalog.towers[tower].name);
        }
    });
    let author = level.author.as_ref().map(|author| format!("By {author}"));
    [author, entry.version()].into_iter().flatten().for_each(|words| _ = ui.label(theme::faint(words)));
}
