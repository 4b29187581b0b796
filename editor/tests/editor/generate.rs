use egui::{Key, Modifiers};

use crate::TWO_WAVES;
use crate::desk::{Desk, library};

fn generate(desk: &mut Desk, first: &str, last: &str) {
    desk.click("Generate waves from the roster");
    for (label, wave) in [("First wave", first), ("Last wave", last)] {
        desk.fill(label, wave);
        desk.press(Modifiers::NONE, Key::Enter);
    }
    desk.click("Generate");
}

fn waves(desk: &Desk) -> usize {
    library().compile(&desk.document()).level.unwrap().waves.len()
}

#[test]
fn generating_replaces_and_adds_waves_in_one_step_and_leaves_locked_ones() {
    let mut desk = Desk::new(&TWO_WAVES.replace(r#""name": "Two""#, r#""name": "Two", "locked": true"#));
    let before = desk.at("/waves");
    generate(&mut desk, "1", "30");
    assert_eq!(waves(&desk), 30);
    assert!(desk.at("/waves/0") != before[0] && desk.at("/waves/1") == before[1]);
    desk.undo();
    assert!(!desk.editor().is_dirty());
}

#[test]
fn what_is_generated_has_no_problem_on_any_map_and_with_any_roll() {
    for map in library().map_ids() {
        let mut desk = Desk::new(&TWO_WAVES.replacen('{', &format!(r#"{{ "map": "{map}","#), 1));
        generate(&mut desk, "3", "150");
        for _ in 0..3 {
            let (before, report) = (desk.document(), library().compile(&desk.document()).report);
            assert!(report.problems().is_empty(), "{map}: {report}");
            desk.click("Reroll");
            assert!(desk.document() != before && waves(&desk) == 150);
        }
    }
}

#[test]
fn errors_in_the_waves_do_not_stop_it_and_one_in_the_map_is_named() {
    let mut desk = Desk::new(&TWO_WAVES.replace("tank", "nobody"));
    generate(&mut desk, "2", "2");
    assert_eq!(waves(&desk), 2);

    let mut desk = Desk::new(&TWO_WAVES.replacen('{', r#"{ "map": "atlantis","#, 1));
    desk.click("Timeline");
    generate(&mut desk, "1", "5");
    assert!(desk.shows("atlantis") && !desk.editor().is_dirty());
}
