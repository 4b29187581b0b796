//! One pack in the list: its picture, what its manifest says, the player's stars, and what can be done with it.

use std::path::Path;

use egui::{
    Align, Align2, Button, Color32, Context, FontId, Label, Layout, Rect, RichText, Sense, Stroke, TextureHandle, Ui,
    Vec2, pos2,
};
use ninefold_content::{Files, Pack, Report};
use ninefold_storage::Installed;
use ninefold_ui::{describe, icon, theme};

use crate::assets;
use crate::profile::Stars;
use crate::screens::bar;
use crate::screens::screen::Shared;

const PICTURE: f32 = 112.0;

#[derive(Clone)]
pub(super) struct Card {
    /// Absent for the example, while it is only on offer.
    installed: Option<Installed>,
    pack: Option<Pack>,
    picture: Option<TextureHandle>,
    /// The levels of its campaign, and the player's stars in them.
    standing: Result<(usize, u32), Report>,
    /// The game has a newer version of it.
    is_outdated: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Deed {
    Play,
    InstallExample,
    Remix,
    Remove,
}

impl Card {
    /// Those that are installed, and then the example if it is not among them.
    pub(super) fn all(ctx: &Context, Shared { home, profile, .. }: &Shared) -> Vec<Self> {
        let (shelf, example) = (assets::shelf(home), assets::example_pack().files(Path::new("example")));
        let offered = example.as_ref().ok().and_then(|files| files.pack().ok()?);
        let card = |installed: Option<Installed>, pack: Option<Pack>, files: Result<Files, Report>| {
            let library = files.and_then(|files| shelf.library([files]));
            let cover = pack.as_ref().and_then(|pack| ninefold_render::thumbnail(pack.picture.as_ref()?, 256));
            Self {
                is_outdated: pack
                    .as_ref()
                    .zip(offered.as_ref())
                    .is_some_and(|(it, new)| it.id == new.id && it.version < new.version),
                picture: cover.map(|image| ctx.load_texture("cover", image, Default::default())),
                standing: library.map(|it| (it.campaign().len(), profile.progress.campaign_stars(&it))),
                installed,
                pack,
            }
        };
        let read =
            |it: Installed| card(Some(it.clone()), it.pack.clone().ok(), it.pack.and_then(|_| Files::read(&it.path)));
        let mut cards: Vec<_> = shelf.list().into_iter().map(read).collect();
        if cards.iter().all(|card| card.id() != offered.as_ref().map(|pack| &pack.id)) {
            cards.push(card(None, offered.clone(), example));
        }
        cards
    }

    pub(super) fn id(&self) -> Option<&String> {
        self.pack.as_ref().map(|pack| &pack.id)
    }

    pub(super) fn installed(&self) -> Option<&Installed> {
        self.installed.as_ref()
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.installed.as_ref().map(|it| &*it.path)
    }

    pub(super) fn name(&self) -> String {
        let file = || self.path().and_then(Path::file_name).unwrap_or_default().display().to_string();
        self.pack.as_ref().map_or_else(file, |pack| pack.name.clone())
    }

    pub(super) fn first_deed(&self) -> Option<Deed> {
        match (&self.installed, &self.standing) {
            (None, _) => Some(Deed::InstallExample),
            (_, Ok((1.., _))) => Some(Deed::Play),
            _ => None,
        }
    }

    pub(super) fn ui(&self, ui: &mut Ui, is_chosen: bool) -> Option<Deed> {
        let edge = Stroke::new(1.0_f32, if is_chosen { theme::ACCENT } else { theme::LINE });
        let shown = theme::card().inner_margin(12).stroke(edge).show(ui, |ui| {
            if bar::is_upright(ui.ctx()) {
                ui.horizontal_top(|ui| {
                    self.picture_ui(ui, 72.0);
                    ui.vertical(|ui| self.words_ui(ui));
                });
                return theme::buttons_ui(ui, 0.0, self.deeds(true));
            }
            ui.horizontal_top(|ui| {
                self.picture_ui(ui, PICTURE);
                ui.add_space(8.0);
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    let deed = ui.allocate_ui_with_layout(
                        Vec2::new(130.0, PICTURE),
                        Layout::top_down_justified(Align::Center),
                        |ui| self.deeds_ui(ui),
                    );
                    ui.add_space(8.0);
                    ui.with_layout(Layout::top_down(Align::Min), |ui| self.words_ui(ui));
                    deed.inner
                })
                .inner
            })
            .inner
        });
        ui.add_space(4.0);
        shown.inner
    }

    fn picture_ui(&self, ui: &mut Ui, side: f32) {
        let (rect, painter) = (ui.allocate_exact_size(Vec2::splat(side), Sense::hover()).0, ui.painter());
        painter.rect_filled(rect, theme::ROUNDING, theme::PANEL);
        match &self.picture {
            Some(cover) => drop(painter.image(
                cover.id(),
                rect,
                Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                Color32::WHITE,
            )),
            None => drop(painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                icon::PACKAGE,
                FontId::proportional(52.0),
                theme::LINE,
            )),
        }
    }

    fn words_ui(&self, ui: &mut Ui) {
        ui.add(Label::new(theme::bold(self.name(), 20.0)).truncate());
        if let Some(pack) = &self.pack {
            let author = pack.author.iter().map(|author| format!("by {author}"));
            let needs = pack.needs.iter().map(|need| format!("needs {need}"));
            let facts: Vec<_> = [format!("Version {}", pack.version)].into_iter().chain(author).chain(needs).collect();
            ui.add(Label::new(theme::faint(facts.join("  ·  "))).truncate());
            pack.description.iter().for_each(|words| _ = ui.add(Label::new(words).wrap()));
        }
        match &self.standing {
            Ok((0, _)) => ui.label(theme::faint("It has no levels. Other packs may build on it.")),
            &Ok((levels, stars)) => {
                let (levels, most) = (describe::counted(levels, "level"), levels * usize::from(Stars::MOST));
                ui.label(theme::bold(format!("{levels}   {} {stars} / {most}", icon::STAR), 14.0).color(theme::ACCENT))
            }
            Err(report) => {
                ui.add(Label::new(RichText::new(report.for_window().to_string()).monospace().color(theme::BAD)).wrap())
            }
        };
    }

    fn deeds_ui(&self, ui: &mut Ui) -> Option<Deed> {
        ui.spacing_mut().interact_size.y = ui.spacing().interact_size.y.max(32.0);
        self.deeds(false).into_iter().filter_map(|(deed, button)| ui.add(button).clicked().then_some(deed)).last()
    }

    /// In a row, the buttons have no room for their icons.
    fn deeds(&self, is_row: bool) -> Vec<(Deed, Button<'static>)> {
        let (is_installed, words) =
            (
                self.installed.is_some(),
                |icon, verb: &str| if is_row { verb.to_owned() } else { format!("{icon} {verb}") },
            );
        let deeds = [
            (Deed::Play, theme::primary(words(icon::PLAY, "Play")), self.first_deed() == Some(Deed::Play)),
            (Deed::InstallExample, theme::primary(words(icon::DOWNLOAD_SIMPLE, "Install")), !is_installed),
            (Deed::InstallExample, Button::new(words(icon::ARROW_FAT_UP, "Update")), self.is_outdated),
            (Deed::Remix, Button::new(words(icon::PENCIL_SIMPLE, "Edit a copy")), self.pack.is_some()),
            (Deed::Remove, Button::new(words(icon::TRASH, "Remove")), is_installed),
        ];
        deeds.into_iter().filter_map(|(deed, button, is_offered)| is_offered.then_some((deed, button))).collect()
    }
}
