//! What the editor says without being asked: strips under the toolbar, and notices over the board.

use egui::{Align2, Area, Context, Id, TopBottomPanel, Ui, vec2};
use ninefold_storage::bin::Deleted;
use ninefold_ui::{icon, theme};

use super::{Editor, Tab};
use crate::action::Exit;
use crate::level::selection::{self, Part};
use crate::pages::Page;
use crate::touch::Fit;

pub(super) enum Notice {
    /// It fades after these seconds.
    Done(String, f32),
    /// What was done, and its warnings. It stays until it is dismissed, as a failure does.
    Warned(String, String),
    Failed(String),
    /// With what can be brought back, and the seconds for which that is offered.
    Binned(String, Deleted, f32),
}

impl Notice {
    pub(super) fn done(words: impl Into<String>) -> Self {
        Self::Done(words.into(), 4.0)
    }
}

impl Editor {
    /// Questions that can wait, so they stop no other work.
    pub(super) fn strips_ui(&mut self, ctx: &Context) {
        let strips = [
            ("conflict", self.watch.conflict.is_some(), Self::conflict_ui as fn(&mut Self, &mut Ui)),
            ("recovery", self.autosave.offer.is_some(), Self::recovery_offer_ui),
            ("proving", self.proving.is_searching(), Self::search_ui),
        ];
        for (id, _, strip_ui) in strips.into_iter().filter(|&(_, is_shown, _)| is_shown) {
            TopBottomPanel::top(id).frame(theme::panel().fill(theme::CHOSEN)).show(ctx, |ui| {
                ui.horizontal(|ui| {
                    ui.colored_label(theme::ACCENT, icon::WARNING);
                    strip_ui(self, ui);
                });
            });
        }
    }

    /// Says why the board is stale or empty, or how to begin.
    pub(super) fn advice_ui(&mut self, ctx: &Context) {
        let (open_level, has_errors) = (&self.open_level, self.open_level.level().is_none());
        let words: String = match (open_level.last_good(), self.exit) {
            _ if has_errors && open_level.document().count(&selection::waves()) == 0 => {
                "A level needs a wave. Add one at the left.".into()
            }
            (None, _) => "The board appears once the errors are mended.".into(),
            _ if has_errors => "Showing the level as it was before the error.".into(),
            (_, Exit::Game { started }) if open_level.selection.wave < started && self.first_level().is_some() => {
                format!("This wave has begun. Your game takes changes from wave {} on.", started + 1)
            }
            _ if open_level.selection.part == Part::Map => return,
            _ if let Some(limit) = self.panels.preview.limit() => format!("The preview stops here: {limit}."),
            _ if self.shown_proposal().is_some() => {
                format!(
                    "The board shows the proposal, and {} plays it. Apply puts it in the level.",
                    ctx.either("F5", "Playtest")
                )
            }
            _ if self.awaits_bot() && self.preview_towers.fight().is_none() && self.lab.is_busy() => {
                "The bot is still on its way to this wave.".into()
            }
            _ if self.awaits_bot() && !self.lab.is_busy() => "The bots do not play this far.".into(),
            _ if open_level.revision() == 0
                && self.files.stamp.is_none()
                && self.files.project.is_none()
                && open_level.document().count(&selection::waves()) == 1 =>
            {
                ctx.either(
                    "Pick an enemy at the right, add or generate waves at the left, and press F5 to play.",
                    "Pick an enemy, add or generate waves, and tap Playtest.",
                )
                .into()
            }
            _ => return,
        };
        let top = self.panels.board.center_top() + vec2(0.0, 8.0);
        Area::new(Id::new("advice")).pivot(Align2::CENTER_TOP).fixed_pos(top).interactable(has_errors).show(
            ctx,
            |ui| {
                theme::banner().inner_margin(egui::Margin::symmetric(12, 3)).show(ui, |ui| {
                    ui.spacing_mut().interact_size.y = if has_errors { ui.spacing().interact_size.y } else { 26.0 };
                    ui.horizontal(|ui| {
                        let (color, icon) =
                            if has_errors { (theme::BAD, icon::WARNING) } else { (theme::ACCENT, icon::INFO) };
                        ui.colored_label(color, icon);
                        ui.label(words);
                        if has_errors && self.tab != Tab::Problems && ui.button("Show problems").clicked() {
                            self.tab = Tab::Problems;
                        }
                    });
                });
            },
        );
    }

    pub(super) fn notice_ui(&mut self, ctx: &Context) {
        // It says that the work is saved.
        let is_early = self.files.storing.as_ref().is_some_and(|storing| !storing.is_refused);
        let Some(notice) = self.notice.as_mut().filter(|_| !is_early) else { return };
        let above = if self.raw.is_some() || self.pages.page != Page::Level {
            ctx.screen_rect().shrink(36.0)
        } else {
            self.panels.board
        };
        let area = Area::new(Id::new("notice"))
            .pivot(Align2::CENTER_BOTTOM)
            .fixed_pos(above.center_bottom() - vec2(0.0, 12.0));
        let (mut over, mut wanted) = (false, None);
        area.default_width(560.0).interactable(!matches!(notice, Notice::Done(..))).show(ctx, |ui| {
            ui.set_max_width(560.0);
            theme::banner().show(ui, |ui| match notice {
                Notice::Done(words, seconds) => {
                    ui.colored_label(theme::GOOD, format!("{} {words}", icon::CHECK_CIRCLE));
                    *seconds -= ui.input(|input| input.unstable_dt.min(0.3));
                    over = *seconds <= 0.0;
                }
                Notice::Warned(words, warnings) => {
                    ui.colored_label(theme::GOOD, format!("{} {words}", icon::CHECK_CIRCLE));
                    ui.colored_label(theme::ACCENT, warnings.as_str());
                    over = ui.button("Dismiss").clicked();
                }
                Notice::Binned(words, deleted, seconds) => {
                    ui.colored_label(theme::GOOD, format!("{} {words}", icon::CHECK_CIRCLE));
                    wanted = ui.button("Bring it back").clicked().then(|| deleted.clone());
                    *seconds -= ui.input(|input| input.unstable_dt.min(0.3));
                    over = *seconds <= 0.0;
                }
                Notice::Failed(words) => {
                    ui.colored_label(theme::BAD, words.as_str());
                    over = ui.button("Dismiss").clicked();
                }
            });
        });
        self.notice.take_if(|_| over);
        wanted.iter().for_each(|deleted| self.bring_back(deleted));
    }
}
