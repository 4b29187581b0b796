//! `ninefold schemas`.

use std::fs;
use std::path::Path;

use ninefold_content::{Document, Pointer, schemas, write_atomically};
use serde_json::json;

use super::output::Output;
use crate::failure::Failure;

const SCHEMAS: &str = ".vscode/schemas";
const SETTINGS: &str = ".vscode/settings.json";

/// The files that each schema is for, as VS Code's patterns. `!` leaves some out again.
const FILES: [(&str, &[&str]); 5] = [
    ("plan", &["plan.json", "*.plan.json", "plans/*.json"]),
    ("map", &["data/maps/*.json"]),
    ("content", &["damage_types.json", "data/*.json", "!data/campaign.json", "!data/mindustry.json"]),
    ("campaign", &["data/campaign.json"]),
    ("mindustry", &["data/mindustry.json"]),
];

pub(super) fn run(folder: &Path, out: Output) -> Result<(), Failure> {
    let (settings_path, list) = (folder.join(SETTINGS), Pointer::root().key("json.schemas"));
    let is_blank = !settings_path.exists() || fs::read(&settings_path).is_ok_and(|bytes| bytes.trim_ascii().is_empty());
    let before = if is_blank { Document::from_json(SETTINGS, &json!({})) } else { Document::open(&settings_path)? };
    let (mut settings, mut written) = (before.clone(), Vec::new());
    fs::create_dir_all(folder.join(SCHEMAS)).map_err(|error| Failure::unwritable(&folder.join(SCHEMAS), &error))?;

    for (name, schema) in schemas() {
        let file = format!("{SCHEMAS}/{name}.schema.json");
        let (path, url) = (folder.join(&file), json!(format!("./{file}")));
        write_atomically(&path, format!("{schema:#}\n").as_bytes())
            .map_err(|error| Failure::unwritable(&path, &error))?;
        written.push(path);
        // An entry that is there already may have been fitted to the folder by hand.
        let entries = settings.count(&list);
        if (0..entries).all(|index| settings.get(&list.index(index).key("url")).as_ref() != Some(&url)) {
            settings.insert(&list, entries, &json!({ "url": url, "fileMatch": patterns(name) }));
        }
    }
    if settings != before {
        settings.save(&settings_path).map_err(|error| Failure::unwritable(&settings_path, &error))?;
        written.push(settings_path);
    }
    let written: Vec<_> = written.iter().map(|path| path.display().to_string()).collect();
    Ok(out.finish(&json!({ "written": written }), written.iter().map(|path| format!("wrote {path}")))?)
}

/// A level is any JSON file that is nothing else.
fn patterns(schema: &str) -> Vec<String> {
    if let Some((_, patterns)) = FILES.into_iter().find(|&(name, _)| name == schema) {
        return patterns.iter().map(|&pattern| pattern.to_owned()).collect();
    }
    let others = FILES.into_iter().flat_map(|(_, patterns)| patterns).filter(|pattern| !pattern.starts_with('!'));
    let others = others.chain(&[".vscode/**"]).map(|pattern| format!("!{pattern}"));
    ["*.json".to_owned()].into_iter().chain(others).collect()
}
