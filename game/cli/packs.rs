//! `ninefold pack` and `ninefold install`.

use std::path::Path;

use ninefold_content::{Files, MANIFEST, Problem, Report, Severity};
use ninefold_storage::{Arrival, FileKind, installed_words};
use serde_json::{Value, json};

use super::output::{Output, counted};
use super::target::Target;
use crate::assets;
use crate::failure::{Failure, tell};

fn receive(path: &Path) -> Result<Arrival, Report> {
    assets::shelf(&assets::home()).receive_file(path, &ninefold_render::check_pack_art).inspect(|it| tell(&it.report))
}

fn facts(Arrival { pack, library, .. }: &Arrival) -> Value {
    json!({ "id": pack.id, "name": pack.name, "version": pack.version.to_string(), "levels": library.own_level_ids() })
}

pub(super) fn pack(folder: &Path, output: &Path, out: Output) -> Result<(), Failure> {
    let target = Target::claim(output, FileKind::Zip)?;
    if Files::read(folder)?.pack()?.is_none() {
        let problem =
            Problem::new(Severity::Error, &folder.display().to_string(), format!("a pack needs `{MANIFEST}`"));
        return Err(Report::from(
            problem.suggesting(r#"add one, such as { "id": "mine", "name": "Mine", "version": "1.0" }"#),
        )
        .into());
    }
    let arrival = receive(folder)?;
    let zip = arrival.to_zip(output)?;
    target.write(&zip)?;
    let (mut value, file, pack) = (facts(&arrival), output.display().to_string(), &arrival.pack);
    let (levels, files) = (counted(arrival.library.own_level_ids().len(), "level"), counted(arrival.files(), "file"));
    let line = format!("saved {file}: {} {}, {levels}, {files}", pack.name, pack.version);
    (value["file"], value["files"], value["bytes"]) = (file.into(), arrival.files().into(), zip.len().into());
    Ok(out.finish(&value, [line])?)
}

pub(super) fn install(file: &Path, out: Output) -> Result<(), Failure> {
    let (arrival, home) = (receive(file)?, assets::home());
    let earlier = assets::shelf(&home).install(&arrival).map_err(|error| Failure::unwritable(&home.packs(), &error))?;
    let mut value = facts(&arrival);
    value["replaced"] = earlier.as_ref().map(|pack| pack.version.to_string()).into();
    Ok(out.finish(&value, [installed_words(&arrival.pack, earlier.as_ref()) + " It is under Packs in the menu."])?)
}
