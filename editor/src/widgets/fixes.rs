//! The buttons of offered fixes.

use std::hash::Hash;

use egui::{Id, Rect, Ui, Vec2};

use crate::level::{Fix, OpenLevel};
use crate::touch::Fit;

/// Trying a fix compiles the level, so a long list gets its buttons over several frames.
const SEARCHES_A_FRAME: usize = 3;

/// A button for each fix that `find` gives. It is asked once for each `subject` and version of the level, and only
/// when the place is in view. Returns whether a fix was taken.
pub(crate) fn fixes_ui<Fixes: IntoIterator<Item = Fix>>(
    ui: &mut Ui,
    open_level: &mut OpenLevel,
    subject: impl Hash,
    find: impl FnOnce(&OpenLevel) -> Fixes,
) -> bool {
    let subject = Id::new(subject);
    let is_in_view = ui.is_rect_visible(Rect::from_min_size(ui.cursor().min, Vec2::ZERO).expand(40.0));
    if !open_level.known_fixes.contains_key(&subject) && is_in_view && may_search(ui) {
        let fixes = find(open_level).into_iter().collect();
        open_level.known_fixes.insert(subject, fixes);
    }
    let fixes = open_level.known_fixes.get(&subject).into_iter().flatten();
    let taken = fixes.filter(|fix| ui.add(ui.slim_button(&fix.words)).clicked()).last().cloned();
    taken.map(|fix| open_level.take_fix(fix)).is_some()
}

fn may_search(ui: &Ui) -> bool {
    let now = ui.ctx().cumulative_pass_nr();
    ui.data_mut(|data| {
        let (frame, searches) = data.get_temp_mut_or_default::<(u64, usize)>(Id::new("searches for fixes"));
        (*frame, *searches) = (now, if *frame == now { *searches + 1 } else { 1 });
        *searches <= SEARCHES_A_FRAME
    })
}
