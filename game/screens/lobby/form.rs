//! What a player types to host or to join. The name and the addresses are remembered; a code never is.

use egui::{Align, Grid, Key, Layout, TextEdit, Ui, vec2};
use ninefold_net::limits::NAME_CHARS;
use ninefold_ui::{Pointer, theme};
use serde::{Deserialize, Serialize};

use crate::coop;
use crate::profile::{Format, Merge};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Form {
    format: Format,
    pub(super) name: String,
    pub(super) listen: String,
    pub(super) join: String,
    #[serde(skip)]
    pub(super) code: String,
    #[serde(skip)]
    has_been_shown: bool,
}

impl Merge for Form {}

impl Default for Form {
    fn default() -> Self {
        let [name, join, code] = Default::default();
        Self { format: Format::default(), name, listen: coop::usual_address(), join, code, has_been_shown: false }
    }
}

impl Form {
    /// Returns whether Enter was pressed in it.
    pub(super) fn ui(&mut self, ui: &mut Ui, hosts: bool) -> bool {
        let (address, code) = match hosts {
            true => (("Listen at", &mut self.listen, "0.0.0.0:9119"), "Leave it empty for a random one"),
            false => (("Address", &mut self.join, "Such as 192.168.1.20:9119"), "As the host's lobby shows it"),
        };
        let fields = [("Your name", &mut self.name, "Player"), address, ("Room code", &mut self.code, code)];
        let first_empty = fields.iter().position(|(_, text, _)| text.is_empty());
        // A keyboard that came up unasked would cover the form.
        let is_finger = Pointer::of(ui.ctx()).is_finger();
        let focus = first_empty.filter(|_| !std::mem::replace(&mut self.has_been_shown, true) && !is_finger);
        let is_compact = crate::screens::bar::is_compact(ui.ctx());
        let margin = vec2(6.0, if is_compact { 13.0 } else { 5.0 });
        let mut is_entered = false;
        Grid::new("co-op").num_columns(2).spacing(vec2(12.0, if is_compact { 4.0 } else { 8.0 })).show(ui, |ui| {
            for (i, (label, text, hint)) in fields.into_iter().enumerate() {
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.label(label));
                let field = TextEdit::singleline(text).hint_text(theme::hint(hint)).char_limit(if i == 0 {
                    NAME_CHARS
                } else {
                    250
                });
                let response = ui.add(field.margin(margin).desired_width(f32::INFINITY));
                if focus == Some(i) {
                    response.request_focus();
                }
                is_entered |= response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                ui.end_row();
            }
        });
        is_entered
    }
}
