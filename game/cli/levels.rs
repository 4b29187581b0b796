//! `ninefold levels`.

use ninefold_content::{Level, Library, Report};
use serde_json::json;

use super::output::{Output, counted};
use crate::assets;
use crate::failure::Failure;

pub(super) fn run(library: &Library, out: Output) -> Result<(), Failure> {
    let (mut levels, mut broken) = (Vec::new(), Report::default());
    for id in library.level_ids() {
        match library.level(&id).map(|document| assets::compile(library, &document?)) {
            Some(Ok((level, _))) => levels.push((id, level)),
            Some(Err(report)) => broken.merge(report),
            None => {}
        }
    }
    let width = levels.iter().map(|(id, _)| id.chars().count()).max().unwrap_or(0);
    let value = levels
        .iter()
        .map(|(id, level)| json!({ "id": id, "name": level.name(), "waves": level.waves.len(), "endless": level.endless }))
        .collect();
    let kind = |level: &Level| if level.map.open { ", open map" } else { "" };
    let lines =
        levels.iter().map(|(id, level)| format!("{id:width$}  {}, {}{}", level.name(), length(level), kind(level)));
    out.finish(&value, lines)?;
    if broken.is_ok() { Ok(()) } else { Err(broken.into()) }
}

fn length(level: &Level) -> String {
    match (level.waves.len(), level.endless) {
        (0, _) => "endless".to_owned(),
        (waves, true) => format!("{}, then endless", counted(waves, "wave")),
        (waves, false) => counted(waves, "wave"),
    }
}
