//! The strip under the campaign's map, which tells the chosen level's part of the story.

use egui::{RichText, ScrollArea, Ui, vec2};
use ninefold_content::Campaign;
use ninefold_ui::{describe, theme};

use super::marker::Marker;
use crate::profile::Lock;

pub(super) const HEIGHT: f32 = 80.0;

/// A campaign with no story has no strip.
pub(super) fn is_told(campaign: &Campaign) -> bool {
    let tells = |(place, chapter): (usize, &ninefold_content::Chapter)| {
        chapter.before.is_some() || chapter.stars > 0 || campaign.aftermath(place).next().is_some()
    };
    campaign.chapters.iter().enumerate().any(tells)
}

/// It gives nothing away: a level's first lines show once it is open, and its last once it is won.
pub(super) fn story_ui(ui: &mut Ui, campaign: &Campaign, markers: &[Marker<'_>], place: usize) {
    let page = theme::card().fill(theme::PARCHMENT).inner_margin(vec2(12.0, 5.0));
    let scroll = ScrollArea::vertical().id_salt(place).auto_shrink(false).min_scrolled_height(0.0);
    page.show(ui, |ui| scroll.show(ui, |ui| lines_ui(ui, campaign, markers, place)));
}

/// The same lines on a page that scrolls by itself. A level with nothing to tell has none.
pub(super) fn passage_ui(ui: &mut Ui, campaign: &Campaign, markers: &[Marker<'_>], place: usize) {
    let has_before = campaign.chapters.get(place).is_some_and(|chapter| chapter.before.is_some());
    let has_after = markers[place].stars > 0 && campaign.aftermath(place).next().is_some();
    if has_before || has_after || markers[place].lock.is_some() {
        theme::card().fill(theme::PARCHMENT).inner_margin(vec2(10.0, 6.0)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            lines_ui(ui, campaign, markers, place);
        });
    }
}

fn lines_ui(ui: &mut Ui, campaign: &Campaign, markers: &[Marker<'_>], place: usize) {
    ui.spacing_mut().item_spacing.y = 2.0;
    if let Some(lock) = markers[place].lock {
        let words = match lock {
            Lock::LevelBefore => format!("Win {} to go on.", markers[place.saturating_sub(1)].entry.title),
            Lock::Stars(stars) => format!("Win {} in all to go on.", describe::counted(stars as usize, "star")),
        };
        return drop(ui.label(RichText::new(words).size(16.0).color(theme::RAISED)));
    }
    let before = campaign.chapters.get(place).and_then(|chapter| chapter.before.as_deref());
    // Both parts of the story must fit where one alone has room to be larger.
    let size = if markers[place].stars > 0 || crate::screens::bar::is_compact(ui.ctx()) { 14.0 } else { 16.0 };
    before.into_iter().for_each(|before| drop(ui.label(RichText::new(before).size(size).color(theme::PANEL))));
    if markers[place].stars > 0 {
        ui.label(RichText::new(campaign.aftermath(place).collect::<Vec<_>>().join(" ")).color(theme::CLOTH));
    }
}
