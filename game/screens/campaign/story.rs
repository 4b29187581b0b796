//! The strip under the campaign's map, which tells the chosen level's part of the story.

use egui::{RichText, ScrollArea, Ui};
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
    ScrollArea::vertical().id_salt(place).auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if let Some(lock) = markers[place].lock {
            let words = match lock {
                Lock::LevelBefore => format!("Win {} to go on.", markers[place.saturating_sub(1)].entry.title),
                Lock::Stars(stars) => format!("Win {} in all to go on.", describe::counted(stars as usize, "star")),
            };
            return drop(ui.label(RichText::new(words).color(theme::FAINT)));
        }
        let before = campaign.chapters.get(place).and_then(|chapter| chapter.before.as_deref());
        before.into_iter().for_each(|before| drop(ui.label(before)));
        if markers[place].stars > 0 {
            ui.label(RichText::new(campaign.aftermath(place).collect::<Vec<_>>().join(" ")).color(theme::ACCENT));
        }
    });
}
