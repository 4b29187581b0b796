//! The Packs screen: installing, playing, updating and removing packs, and the way into the editor for one's own.

mod card;

use std::path::{Path, PathBuf};

use card::{Card, Deed};
use egui::{
    Align, Button, CentralPanel, CollapsingHeader, Context, Key, Label, Layout, RichText, ScrollArea, SidePanel,
    TopBottomPanel, Ui, vec2,
};
use ninefold_content::{Archive, Library, Report};
use ninefold_platform::{Home, disk};
use ninefold_storage::{bin, installed_words};
use ninefold_ui::theme::Tile;
use ninefold_ui::{Chooser, FilePick, Sprites, Upload, icon, sentence, theme};

use super::request::{Destination, EditorStart, Handover, Request};
use super::screen::{Backdrop, Screen, Shared};
use super::watermark::paint_watermark;
use super::{bar, launch};
use crate::assets;

pub(super) struct Packs {
    /// Read when the page is shown.
    cards: Option<Vec<Card>>,
    projects: Vec<PathBuf>,
    removed: Vec<bin::Deleted>,
    /// The one that Enter takes.
    chosen: usize,
    pick: FilePick,
    dialog: Option<Chooser>,
    /// What the last deed has come to, and the warnings or errors that go with it.
    news: Option<(Result<String, String>, String)>,
    /// A page learns only later that its browser has refused to store a file.
    written: Option<PathBuf>,
    /// The pack whose removal waits for a yes, in a compact layout.
    doomed: Option<Card>,
}

impl Packs {
    pub(super) fn new(home: &Home) -> Self {
        let (cards, projects, removed, chosen, dialog, news, written, doomed) = Default::default();
        let pick = FilePick::new(Upload::Pack, "Install a pack", &home.projects());
        Self { cards, projects, removed, chosen, pick, dialog, news, written, doomed }
    }

    fn read(&mut self, ctx: &Context, shared: &Shared) -> Vec<Card> {
        self.removed = bin::list(&shared.home.packs());
        self.projects = disk::list(&shared.home.projects());
        self.projects.retain(|path| ninefold_storage::is_project(path));
        self.projects.sort();
        Card::all(ctx, shared)
    }

    fn install(&mut self, file: &Path, archive: Result<Archive, Report>, ctx: &Context, shared: &Shared) {
        let shelf = assets::shelf(&shared.home);
        let arrival = match archive.and_then(|archive| shelf.receive(file, archive, &ninefold_render::check_pack_art)) {
            Ok(arrival) => arrival,
            Err(report) => {
                return self.news = Some((Err("Nothing was installed.".into()), report.for_window().to_string()));
            }
        };
        let done = shelf.install(&arrival).map(|earlier| installed_words(&arrival.pack, earlier.as_ref()));
        let done = done.map_err(|error| format!("It cannot be stored: {error}."));
        self.news = Some((done, arrival.report.for_window().to_string()));
        let cards = self.read(ctx, shared);
        self.chosen = cards.iter().position(|card| card.id() == Some(&arrival.pack.id)).unwrap_or(0);
        self.written = cards.get(self.chosen).and_then(Card::path).map(Path::to_owned);
        self.cards = Some(cards);
    }

    /// A stray tap must not remove a pack, so a compact layout asks first.
    fn confirmed(&mut self, deed: Option<(Deed, Card)>, ctx: &Context) -> Option<(Deed, Card)> {
        match deed {
            Some((Deed::Remove, card)) if bar::is_compact(ctx) => self.doomed = Some(card),
            Some(deed) => return Some(deed),
            None => {}
        }
        let words = format!("{} goes to the bin. Its stars are kept.", self.doomed.as_ref()?.name());
        let answer = theme::ask(ctx, "Remove this pack?", &words, "Remove")?;
        self.doomed.take().filter(|_| answer).map(|card| (Deed::Remove, card))
    }

    fn carry_out(&mut self, deed: Deed, card: Card, ctx: &Context, shared: &Shared) -> Option<Request> {
        match deed {
            Deed::Play => return Some(Destination::Campaign { pack: Some(card.id()?.clone()), won: None }.into()),
            Deed::InstallExample => self.install(Path::new("example"), Ok(assets::example_pack()), ctx, shared),
            Deed::Remove => {
                let removed = assets::shelf(&shared.home).remove(card.installed()?);
                let done = removed.map(|_| format!("{} is in the bin. Its stars are kept.", card.name()));
                (self.news, self.cards) =
                    (Some((done.map_err(|why| format!("It stays, since {why}.")), String::new())), None);
            }
            Deed::Remix if let Some(refusal) = Request::refusing_the_editor(ctx) => return Some(refusal),
            Deed::Remix => {
                let archive = card.path().map_or_else(|| Ok(assets::example_pack()), Archive::open);
                let archive = archive.map_err(|report| report.for_window().to_string());
                let made = archive.and_then(|it| {
                    ninefold_storage::new_project(&shared.home, card.id().map_or("pack", |id| id), &it)
                        .map_err(sentence)
                });
                return Some(
                    made.map_or_else(Request::Complain, |path| Destination::Editor(EditorStart::Project(path)).into()),
                );
            }
        }
        None
    }

    fn making_ui(&mut self, ui: &mut Ui, home: &Home) -> Option<EditorStart> {
        ui.label(theme::bold("Make your own", 19.0));
        ui.label(theme::faint(
            "A pack is a whole game: levels, a campaign, towers, enemies and art. The editor makes all of it.",
        ));
        ui.add_space(6.0);
        let size = vec2(ui.available_width(), ui.spacing().interact_size.y.max(32.0));
        let mut start = ui
            .add_sized(size, Button::new(format!("{} New pack", icon::PLUS)))
            .clicked()
            .then_some(EditorStart::NewPack);
        if !ninefold_platform::IS_BROWSER
            && ui.add_sized(size, Button::new(format!("{} Open a folder", icon::FOLDER_OPEN))).clicked()
        {
            self.dialog =
                Some(Chooser::new("Open a pack's folder", &home.projects(), &ninefold_ui::ChooserMode::Folder));
        }
        ui.add_space(8.0);
        if !self.projects.is_empty() {
            ui.label(theme::caption("Your projects"));
        }
        // A compact page scrolls as a whole.
        ScrollArea::new([false, !bar::is_compact(ui.ctx())]).show(ui, |ui| {
            for path in &self.projects {
                let name = format!("{} {}", icon::PENCIL_SIMPLE, path.file_name().unwrap_or_default().display());
                if ui.add_sized(size, Button::new(name).truncate()).clicked() {
                    start = Some(EditorStart::Project(path.clone()));
                }
            }
        });
        start
    }

    fn news_ui(&mut self, ui: &mut Ui) {
        if let Some(Err(why)) = self.written.as_deref().and_then(disk::confirmation) {
            (self.news, self.written) =
                (Some((Err(format!("It lasts only while this page is open, since {why}.")), String::new())), None);
        }
        let Some((headline, details)) = &self.news else { return };
        theme::card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            match headline {
                Ok(words) => ui.colored_label(theme::GOOD, format!("{} {words}", icon::CHECK_CIRCLE)),
                Err(words) => ui.colored_label(theme::BAD, format!("{} {words}", icon::WARNING)),
            };
            if !details.is_empty() && bar::is_compact(ui.ctx()) {
                ui.label(RichText::new(details).monospace());
            } else if !details.is_empty() {
                ScrollArea::both()
                    .id_salt("news")
                    .max_height(150.0)
                    .show(ui, |ui| ui.label(RichText::new(details).monospace()));
            }
        });
    }

    /// Returns the file that is to be installed again.
    fn bin_ui(&self, ui: &mut Ui) -> Option<PathBuf> {
        let row_ui = |ui: &mut Ui, deleted: &bin::Deleted| {
            let is_clicked = ui.button("Bring back").clicked();
            ui.add(Label::new(theme::faint(deleted.name())).truncate());
            is_clicked
        };
        let rows_ui = |ui: &mut Ui| self.removed.iter().filter(|it| ui.horizontal(|ui| row_ui(ui, it)).inner).last();
        let list = CollapsingHeader::new(theme::faint(format!("Removed and replaced ({})", self.removed.len())))
            .id_salt("bin");
        let shown = (!self.removed.is_empty()).then(|| theme::card().show(ui, |ui| list.show(ui, rows_ui)).inner)?;
        Some(shown.body_returned??.path().to_owned())
    }
}

impl Screen for Packs {
    fn ui(&mut self, ctx: &Context, _: &Sprites, shared: &mut Shared) -> Option<Request> {
        let cards = self.cards.take().unwrap_or_else(|| self.read(ctx, shared));
        let is_free =
            !self.pick.is_open() && self.dialog.is_none() && self.doomed.is_none() && !ctx.wants_keyboard_input();
        let presses = |key| if is_free { ctx.input(|input| input.num_presses(key)) } else { 0 };
        let before = self.chosen;
        self.chosen =
            (before + presses(Key::ArrowDown)).saturating_sub(presses(Key::ArrowUp)).min(cards.len().saturating_sub(1));
        let mut request = (presses(Key::Escape) > 0).then_some(Request::Close(Handover::Nothing));
        let mut deed = cards
            .get(self.chosen)
            .and_then(Card::first_deed)
            .filter(|_| presses(Key::Enter) > 0)
            .map(|it| (it, self.chosen));

        let mut cards_ui = |ui: &mut Ui, chosen: usize| {
            for (place, card) in cards.iter().enumerate() {
                let shown = ui.push_id(place, |ui| card.ui(ui, place == chosen));
                if place == chosen && place != before {
                    shown.response.scroll_to_me(None);
                }
                deed = shown.inner.map(|it| (it, place)).or(deed);
            }
        };
        let (mut start, mut installs) = (None, presses(Key::I) > 0);
        let brought_back = if bar::is_compact(ctx) {
            let install = Tile::new(icon::DOWNLOAD_SIMPLE, "Install a zip");
            let goes_back = bar::bar_ui(ctx, ["Packs", ""], |ui| installs |= install.ui(ui).clicked());
            request = goes_back.then_some(bar::BACK).or(request);
            // News sends the list back to its top, where that is.
            let news = self.news.as_ref().map(|(headline, _)| format!("{headline:?}")).unwrap_or_default();
            bar::list_ui(ctx, &news, |ui| {
                self.news_ui(ui);
                cards_ui(ui, self.chosen);
                let brought_back = self.bin_ui(ui);
                start = self.making_ui(ui, &shared.home);
                brought_back
            })
        } else {
            TopBottomPanel::top("packs").frame(theme::panel()).show(ctx, |ui| {
                ui.horizontal(|ui| {
                    request = launch::heading_ui(ui, "Packs").or(request.take());
                    let install = theme::primary(format!("{} Install or update from a zip", icon::DOWNLOAD_SIMPLE));
                    let right = Layout::right_to_left(Align::Center);
                    installs |= ui.with_layout(right, |ui| theme::key_tip(ui.add(install), "I").clicked()).inner;
                })
            });
            let frame = theme::panel().inner_margin(20);
            SidePanel::right("making").frame(frame).resizable(false).exact_width(300.0).show(ctx, |ui| {
                start = self.making_ui(ui, &shared.home);
                paint_watermark(ui.painter(), ui.available_rect_before_wrap());
            });
            let list = CentralPanel::default().frame(frame.fill(theme::BACKDROP.gamma_multiply(0.2))).show(ctx, |ui| {
                self.news_ui(ui);
                let rows_ui = |ui: &mut Ui| {
                    cards_ui(ui, self.chosen);
                    self.bin_ui(ui)
                };
                ScrollArea::vertical().auto_shrink(false).show(ui, rows_ui).inner
            });
            list.inner
        };
        if installs {
            self.pick.ask();
        }

        let deed = self.confirmed(deed.map(|(deed, place)| (deed, cards[place].clone())), ctx);
        self.cards = Some(cards);
        if let Some(path) = brought_back {
            self.install(&path, Archive::open(&path), ctx, shared);
        }
        if let Some(picked) = self.pick.ui(ctx) {
            let archive = picked.bytes.and_then(|bytes| Archive::unzip(&picked.name, &bytes));
            self.install(Path::new(&picked.name), archive, ctx, shared);
        }
        match self.dialog.as_mut().map(|dialog| dialog.ui(ctx)) {
            Some(ninefold_ui::Choice::Picked(path)) => (start, self.dialog) = (Some(EditorStart::Project(path)), None),
            Some(ninefold_ui::Choice::Cancelled) => self.dialog = None,
            _ => {}
        }
        let done = deed.and_then(|(deed, card)| self.carry_out(deed, card, ctx, shared));
        done.or(start.map(|start| Destination::Editor(start).into())).or(request)
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::BoardBeneath
    }

    /// A game may have won stars, and the editor may have made or installed a pack.
    fn resume(&mut self, _: Handover, _: &Shared) -> Option<Request> {
        (self.cards, self.news) = (None, None);
        None
    }

    fn follow_library(&mut self, _: &Library, _: &Shared) {
        self.cards = None;
    }
}
