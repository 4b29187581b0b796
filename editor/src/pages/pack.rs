//! A project as a whole: its manifest, every problem in it, and sending it out.

use egui::{Button, CentralPanel, Context, Label, RichText, ScrollArea, Sense, Ui, Vec2};
use ninefold_content::{FileShape, MANIFEST, Pointer, Problem, Report, Severity};
use ninefold_ui::{Skin, icon, theme};
use serde_json::json;

use super::import::{COVER, Wish};
use super::{form_ui, side_ui};
use crate::action::Action;
use crate::level::tables::Spot;
use crate::level::work::Holder;
use crate::level::{OpenLevel, problem_text};
use crate::project::Project;
use crate::widgets::form::Form;
use crate::widgets::paint_picture;

/// What a check of the whole has found, with the revision of the work that it was of.
#[derive(Default)]
pub(crate) struct PackPage(Option<(u64, Report)>);

pub(crate) enum Asked {
    Cover(Wish),
    /// To be shown where a problem lies, by its file.
    Place(String, Pointer),
}

fn check(project: &Project) -> Report {
    project.load().map_or_else(
        |report| report,
        |library| {
            let mut report = library.check_own_levels();
            report.merge(ninefold_render::check_pack_art(&library));
            report
        },
    )
}

impl PackPage {
    pub(crate) fn ui(
        &mut self,
        ctx: &Context,
        open_level: &mut OpenLevel,
        skin: Skin<'_>,
        actions: &mut Vec<Action>,
    ) -> Option<Asked> {
        let project = open_level.project()?.clone();
        side_ui(ctx, |ui| {
            ui.label(theme::bold("Pack", 16.0));
            ui.label(theme::faint(
                "Raise the version with each release. Never change the id: updates and stars go by it.",
            ));
            let name = project.files.folder().file_stem().unwrap_or_default().display().to_string();
            let id = ninefold_storage::file_name(&name).trim_end_matches(".json").to_owned();
            let fresh = project
                .files
                .bytes(MANIFEST)
                .is_none()
                .then(|| json!({ "format": 1, "id": id, "name": name, "version": "1.0" }));
            let spot = Spot { holder: Holder::File(MANIFEST.into()), pointer: Pointer::root() };
            form_ui(ui, &mut Form::at(open_level, spot).with_fallback(fresh), FileShape::Pack.shape(), skin);
        });
        self.0.take_if(|(revision, _)| *revision != open_level.revision() && !ctx.wants_keyboard_input());
        let (_, report) =
            self.0.get_or_insert_with(|| (open_level.revision(), check(open_level.project().unwrap_or(&project))));
        let panel = CentralPanel::default().frame(theme::panel().inner_margin(20));
        panel
            .show(ctx, |ui| {
                let cover = ui.horizontal_top(|ui| sending_ui(ui, report, open_level, actions)).inner;
                ui.add_space(12.0);
                ui.label(theme::caption("Problems in the whole pack"));
                if report.problems().is_empty() {
                    ui.colored_label(theme::GOOD, format!("{} None. It is ready to send.", icon::CHECK_CIRCLE));
                }
                let list = ScrollArea::vertical().auto_shrink(false);
                let place = list
                    .show(ui, |ui| report.problems().iter().filter_map(|it| problem_ui(ui, it, &project)).last())
                    .inner;
                cover.or(place)
            })
            .inner
    }
}

fn sending_ui(ui: &mut Ui, report: &Report, open_level: &OpenLevel, actions: &mut Vec<Action>) -> Option<Asked> {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(160.0), Sense::hover());
    ui.painter().rect_filled(rect, theme::ROUNDING, theme::CARD);
    open_level
        .library
        .pack()
        .iter()
        .flat_map(|pack| &pack.picture)
        .for_each(|cover| paint_picture(ui, rect, cover, &[]));
    ui.add_space(8.0);
    ui.vertical(|ui| {
        let (unless, size) = ((!report.is_ok()).then_some("Mend the errors first"), Vec2::new(220.0, 34.0));
        let play = theme::primary(format!("{} Install and play", icon::PLAY)).min_size(size);
        Action::PlayPack.button_ui(ui, play, "Install the pack as it is now, and open its campaign", unless, actions);
        let zip = Button::new(format!("{} Write the zip for a friend", icon::FILE_ZIP)).min_size(size);
        Action::WriteZip.button_ui(ui, zip, "Write the zip, which the Packs screen installs", unless, actions);
        let cover = ui.add(Button::new(format!("{} Import its picture", icon::IMAGE)).min_size(size));
        cover.clicked().then(|| Asked::Cover(Wish::named(COVER)))
    })
    .inner
}

fn problem_ui(ui: &mut Ui, problem: &Problem, project: &Project) -> Option<Asked> {
    let file = project.files.names().find(|file| project.files.label(file) == problem.file());
    let (icon, color) =
        if problem.severity() == Severity::Error { (icon::WARNING, theme::BAD) } else { (icon::INFO, theme::ACCENT) };
    let line = problem.line().map(|line| format!(", line {line}")).unwrap_or_default();
    let row = ui.horizontal_wrapped(|ui| {
        let title = ui.button(RichText::new(format!("{icon} {}{line}", file.unwrap_or(problem.file()))).color(color));
        title.union(ui.add(Label::new(problem_text(problem)).sense(Sense::click()))).clicked()
    });
    file.filter(|_| row.inner).map(|file| Asked::Place(file.to_owned(), problem.pointer().clone()))
}
