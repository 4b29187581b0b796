//! What can take the level's place in the editor: the tables, the art, and for a project its campaign and its manifest.

pub(crate) mod art;
pub(crate) mod bar;
pub(crate) mod campaign;
pub(crate) mod import;
pub(crate) mod new_pack;
pub(crate) mod pack;
pub(crate) mod tables;

use egui::{Context, TopBottomPanel, Ui};
use ninefold_content::Shape;
use ninefold_ui::Skin;

use crate::touch::{self, Fit};
use crate::widgets::fields_panel_ui;
use crate::widgets::form::{Derived, Form};

const FORM_WIDTH: f32 = 400.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Page {
    #[default]
    Level,
    Tables,
    Art,
    Campaign,
    Pack,
}

/// The panel that holds a page's form.
fn side_ui(ctx: &Context, add: impl FnOnce(&mut Ui)) {
    fields_panel_ui(ctx, "form", FORM_WIDTH, add);
}

/// A whole form, with its problems at the foot, so that no field moves as they come and go.
fn form_ui(ui: &mut Ui, form: &mut Form<'_>, shape: &'static Shape, skin: Skin<'_>) {
    let derived = Derived::new(skin, &form.object);
    let foot = TopBottomPanel::bottom(ui.id().with("problems")).frame(egui::Frame::NONE).show_separator_line(false);
    foot.min_height(0.0).show_inside(ui, |ui| form.problems_ui(ui, derived));
    touch::list(ui, "form").auto_shrink(false).show(ui, |ui| {
        ui.set_width(ui.available_width() - 6.0);
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (3.0, ui.dense_target(24.0));
        form.derived_ui(ui, shape, derived);
    });
}
