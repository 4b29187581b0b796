//! The levels that are played in order.

use super::Files;
use crate::problem::{Report, quoted};
use crate::read::scalar::{Format, Text};
use crate::read::{Nested, Place, record};
use crate::suggest::Unknown;
use crate::table::canonical;

pub(super) const PATH: &str = "data/campaign.json";

record! {
    /// The campaign. A mod's replaces the game's.
    #[schemars(rename = "Campaign")]
    CampaignRecord is "the campaign", requires "levels";
    format: Format,
    /// Ids from `waves/`, in the order in which they open.
    levels: Nested<Vec<Text>>,
}

/// That of the last folder that has one.
pub(super) fn read(folders: &[Files], known: &[String], report: &mut Report) -> Vec<String> {
    let parsed = folders.iter().rev().find_map(|files| files.parse(PATH));
    let Some(Ok(document)) = parsed.map(|parsed| parsed.map_err(|problems| report.merge(problems))) else {
        return Vec::new();
    };
    let (place, mut levels) = (Place::root(&document), Vec::new());
    if !place.is_readable_format(report) {
        return levels;
    }
    place.record::<CampaignRecord>(report);
    for level in place.list("levels", report) {
        let Some(Text(written)) = level.read(report) else { continue };
        match canonical(&written) {
            id if !known.contains(&id) => level.unknown(report, &Unknown::new("level", &written, known)),
            id if levels.contains(&id) => level.error(report, format!("the level {} is listed twice", quoted(&id))),
            id => levels.push(id),
        }
    }
    levels
}
