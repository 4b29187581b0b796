use crate::desk::{Desk, keys};

const QUICK: &str = "generate --seed 6 --size small --waves 6";

#[test]
fn a_generated_level_passes_check_fmt_and_its_own_claims_and_its_note_makes_it_again() {
    let desk = Desk::new();
    let result = desk.json(&format!("{QUICK} --map road -o a.json"));
    assert_eq!(keys(&result).join(" "), "file name description seed size waves theme difficulty map findings");
    assert!(desk.run("check a.json").quiet().contains("0 errors, 0 warnings"));
    desk.run("fmt --check a.json").quiet();
    desk.run("test a.json").quiet();

    let level: serde_json::Value = serde_json::from_str(&desk.read("a.json")).unwrap();
    let line = level["note"].as_str().unwrap().strip_prefix("ninefold ").unwrap();
    desk.run(&format!("{line} -o b.json")).quiet();
    assert_eq!(desk.read("a.json"), desk.read("b.json"));
}

#[test]
fn a_bad_option_is_refused_with_what_is_allowed_and_no_file_is_written() {
    let desk = Desk::new();
    desk.run(&format!("{QUICK} --theme moon -o a.json"))
        .assert_refused("unknown theme `moon`; the themes are `meadow`");
    for (option, words) in [("--waves 4", "from 5 to 30"), ("--size huge", "small, medium, large")] {
        let run = desk.run(&format!("generate --seed 1 {option} -o a.json"));
        assert!(run.status == Some(2) && run.err.contains(words), "{run:?}");
    }
    assert!(!desk.path("a.json").exists());
}

#[test]
fn sim_says_how_long_a_maze_has_made_each_route() {
    let desk = Desk::new();
    let route = &desk.json("sim fallow_field --bot mixed --waves 3")["routes"][0];
    assert!(route["length"].as_u64() > route["bare_length"].as_u64(), "{route}");
    let line = format!("route west: {} tiles, {} with nothing built", route["length"], route["bare_length"]);
    assert!(desk.run("sim fallow_field --bot mixed --waves 3").quiet().contains(&line));
}
