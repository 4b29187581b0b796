//! The arrows among the crates.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use super::cycles::Arrows;
use crate::desk::repository;

/// The top folders that hold crates. Each may use itself and those after it. The game's manifest is at the root.
const LAYERS: [&str; 4] = ["Cargo.toml", "editor", "client", "engine"];

/// What is wrong in the output of `cargo metadata`. The dependencies of tests count too.
fn faults(metadata: &Value) -> Vec<String> {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let root = text(&metadata["workspace_root"]);
    let manifest =
        |package: &Value| Path::new(&text(&package["manifest_path"])).strip_prefix(&root).unwrap().to_owned();
    let layer = |package: &Value| LAYERS.iter().position(|layer| manifest(package).starts_with(layer));
    let packages = metadata["packages"].as_array().unwrap();

    let (mut faults, mut arrows) = (Vec::new(), Arrows::default());
    for package in packages {
        let (name, file) = (text(&package["name"]), manifest(package).display().to_string().replace('\\', "/"));
        let Some(own_layer) = layer(package) else {
            faults.push(format!("{name} is in no layer ({file})"));
            continue;
        };
        let dependencies = package["dependencies"].as_array().unwrap();
        for used in packages.iter().filter(|other| dependencies.iter().any(|it| it["name"] == other["name"])) {
            if layer(used).is_some_and(|layer| layer < own_layer) {
                faults.push(format!("{name} → {} points upwards ({file})", text(&used["name"])));
            } else {
                arrows.add(&name, &text(&used["name"]), &file);
            }
        }
    }
    [faults, arrows.cycles()].concat()
}

#[test]
fn crates_point_from_the_game_to_the_editor_the_client_and_the_engine() {
    let arguments = ["metadata", "--no-deps", "--offline", "--format-version", "1"];
    let output = Command::new(env!("CARGO")).args(arguments).current_dir(repository()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let faults = faults(&serde_json::from_slice(&output.stdout).unwrap());
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn an_arrow_upwards_a_cycle_within_a_layer_and_a_crate_in_no_layer_are_named() {
    let package = |name: &str, folder: &str, uses: &[&str]| {
        let dependencies: Vec<_> = uses.iter().map(|name| json!({ "name": name })).collect();
        json!({ "name": name, "manifest_path": format!("/root/{folder}Cargo.toml"), "dependencies": dependencies })
    };
    let packages = [
        package("game", "", &["editor", "sim", "serde"]),
        package("editor", "editor/", &["ui"]),
        package("ui", "client/ui/", &["guide", "sim"]),
        package("guide", "client/guide/", &["editor", "ui"]),
        package("sim", "engine/sim/", &[]),
        package("tool", "tools/", &[]),
    ];
    assert_eq!(
        faults(&json!({ "workspace_root": "/root", "packages": packages })),
        [
            "guide → editor points upwards (client/guide/Cargo.toml)",
            "tool is in no layer (tools/Cargo.toml)",
            "guide → ui (client/guide/Cargo.toml) → guide (client/ui/Cargo.toml)",
        ]
    );
}
