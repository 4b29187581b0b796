//! `ninefold schemas`.

use std::fs;
use std::path::Path;

use ninefold_content::{Document, MANIFEST, Pointer, TABLES, schemas};
use ninefold_storage::FileKind;
use serde_json::json;

use super::output::Output;
use super::target::Target;
use crate::failure::Failure;

const SCHEMAS: &str = ".vscode/schemas";
const SETTINGS: &str = ".vscode/settings.json";

/// What the first release wrote for three schemas. VS Code finds a pattern at any depth, even above the open folder, so
/// these took every level in a folder named `data` or `plans` for a table or a plan.
const TOO_WIDE: [&[&str]; 3] = [
    &["damage_types.json", "data/*.json", "!data/campaign.json", "!data/mindustry.json"],
    &["plan.json", "*.plan.json", "plans/*.json"],
    &[
        "*.json",
        "!plan.json",
        "!*.plan.json",
        "!plans/*.json",
        "!data/maps/*.json",
        "!damage_types.json",
        "!data/*.json",
        "!data/campaign.json",
        "!data/mindustry.json",
        "!.vscode/**",
    ],
];

/// The files that the settings of an earlier release may lack, oldest first.
const LATER_FILES: [&str; 3] = ["data/heroes.json", "data/terrain.json", MANIFEST];

pub(super) fn run(folder: &Path, out: Output) -> Result<(), Failure> {
    let (settings_path, list) = (folder.join(SETTINGS), Pointer::root().key("json.schemas"));
    let settings_file = Target::claim(&settings_path, FileKind::Json);
    let is_blank = !settings_path.exists() || fs::read(&settings_path).is_ok_and(|bytes| bytes.trim_ascii().is_empty());
    let before = if is_blank { Document::from_json(SETTINGS, &json!({})) } else { Document::open(&settings_path)? };
    let (settings_file, mut settings, mut written) = (settings_file?, before.clone(), Vec::new());
    fs::create_dir_all(folder.join(SCHEMAS)).map_err(|error| Failure::unwritable(&folder.join(SCHEMAS), &error))?;

    for (name, schema) in schemas() {
        let file = format!("{SCHEMAS}/{name}.schema.json");
        let (path, url) = (folder.join(&file), json!(format!("./{file}")));
        Target::claim(&path, FileKind::Schema)?.write(format!("{schema:#}\n").as_bytes())?;
        written.push(path);
        // An entry that is there already may have been fitted to the folder by hand.
        let (entries, patterns) = (settings.count(&list), patterns(name, folder));
        let without = |tables: &[&str]| {
            json!(Vec::from_iter(patterns.iter().filter(|it| !tables.contains(&it.trim_start_matches('!')))))
        };
        let earlier = (0..LATER_FILES.len()).map(|known| without(&LATER_FILES[known..]));
        let mut outdated = TOO_WIDE.iter().map(|it| json!(it)).chain(earlier);
        let entry =
            (0..entries).map(|index| list.index(index)).find(|it| settings.get(&it.key("url")).as_ref() == Some(&url));
        match entry.map(|entry| entry.key("fileMatch")) {
            None => settings.insert(&list, entries, &json!({ "url": url, "fileMatch": patterns })),
            Some(old) if outdated.any(|it| settings.get(&old) == Some(it)) => settings.set(&old, &json!(patterns)),
            Some(_) => {}
        }
    }
    if settings != before {
        settings_file.write_document(&settings)?;
        written.push(settings_path);
    }
    let written: Vec<_> = written.iter().map(|path| path.display().to_string()).collect();
    Ok(out.finish(&json!({ "written": written }), written.iter().map(|path| format!("wrote {path}")))?)
}

/// The files that a schema is for, as VS Code's patterns. A level is any JSON file that is nothing else.
fn patterns(schema: &str, folder: &Path) -> Vec<String> {
    let plans = folder.join("plans").is_dir().then_some("plans/*.json");
    let others: [(_, Vec<_>); 6] = [
        ("plan", ["plan.json", "*.plan.json"].into_iter().chain(plans).collect()),
        ("map", vec!["data/maps/*.json"]),
        ("content", TABLES.into()),
        ("campaign", vec!["data/campaign.json"]),
        ("mindustry", vec!["data/mindustry.json"]),
        ("pack", vec![MANIFEST]),
    ];
    if let Some((_, patterns)) = others.iter().find(|(name, _)| *name == schema) {
        return patterns.iter().map(|&pattern| pattern.to_owned()).collect();
    }
    let others = others.into_iter().flat_map(|(_, patterns)| patterns).chain([".vscode/**"]);
    ["*.json".to_owned()].into_iter().chain(others.map(|pattern| format!("!{pattern}"))).collect()
}
