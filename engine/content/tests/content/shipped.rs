//! What the repository ships: its content, its levels and its schemas.

use std::{env, fs};

use ninefold_content::{Rgb, schemas};

use crate::fixture::{library, repository};

#[test]
fn the_content_loads_with_no_problem() {
    assert!(library().warnings().problems().is_empty(), "{}", library().warnings());
}

#[test]
fn every_level_compiles_with_no_problem() {
    let ids = library().level_ids();
    assert!(ids.len() >= 3 && ids.contains(&"cold_snap".to_owned()), "{ids:?}");
    for id in ids {
        let checked = library().compile(&library().level(&id).unwrap().unwrap());
        assert!(checked.level.is_some() && checked.report.problems().is_empty(), "{}", checked.report);
    }
}

#[test]
fn there_are_nine_damage_types_and_three_are_physical() {
    let types = &library().catalog().damage_types;
    let names = |physical_only: bool| {
        let ids = types.ids().filter(|&id| !physical_only || types[id].physical);
        ids.map(|id| types.name(id)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(names(false), "ballistic electric fire impact explosion energy poison frost confusion");
    assert_eq!(names(true), "ballistic impact explosion");
    let colors = ["fire", "frost"].map(|id| types[types.find(id).unwrap()].color);
    assert_eq!(colors, [Rgb([255, 90, 40]), Rgb([60, 90, 255])]);
}

#[test]
fn there_are_fourteen_structures_with_three_levels_and_two_branches_each_and_a_wall() {
    let shapes = library().catalog().towers.iter().map(|(_, tower)| (tower.levels.len(), tower.branches.len()));
    assert_eq!(shapes.collect::<Vec<_>>(), [&[(3, 2); 14][..], &[(1, 0)]].concat());
}

#[test]
fn the_published_schemas_match_the_types() {
    let folder = repository().join("docs/schemas");
    for (name, schema) in schemas() {
        let path = folder.join(format!("{name}.schema.json"));
        let expected = serde_json::to_string_pretty(&schema).unwrap() + "\n";
        if env::var_os("NINEFOLD_UPDATE_SCHEMAS").is_some() {
            fs::create_dir_all(&folder).unwrap();
            fs::write(&path, &expected).unwrap();
        }
        let published = fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
        assert!(published == expected, "{name}.schema.json is stale: run this test with NINEFOLD_UPDATE_SCHEMAS=1");
    }
}

#[test]
fn no_schema_lets_a_required_key_be_null() {
    for (name, schema) in schemas() {
        for object in schema["$defs"].as_object().into_iter().flat_map(|all| all.values()).chain([&schema]) {
            for key in object["required"].as_array().into_iter().flatten() {
                let property = &object["properties"][key.as_str().unwrap()];
                assert!(property.is_object() && !property.to_string().contains("null"), "{name}: {key}");
            }
        }
    }
}
