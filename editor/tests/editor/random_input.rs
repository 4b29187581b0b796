//! Random clicks, drags and keys on whatever widgets are there.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Rect, vec2};
use egui_kittest::kittest::{Queryable, by};
use ninefold_content::Document;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::driver::{Driver, bounds};

const COMMENTED: &str = r#"// Above all.
{
  "name": "Mine", // Its name.
  /* Enough. */ "gold": 300,
  "map": { "width": 12, "height": 8, "blocked": [[7, 3] /* A rock. */], "paths": [
    { "id": "north", "points": [[0, 1], [5, 1], /* The bend. */ [5, 4]] }, // Short.
    { "points": [[0, 6], [9, 6]] }
  ] },
  "content": { "damage_types": [{ "id": "acid", "color": [1, 2, 3] }], "enemies": [
    { "id": "ogre", "extends": "tank", "resist": { "acid": 2 } } // Big.
  ] },
  "prebuilt": [{ "build": "gun", "at": [2, 2] }], "prompts": [{ "text": "Hi", "at": [1, 2] }],
  "waves": [
    // The opening.
    { "name": "One", "note": { "todo": 1 }, "groups": [
      { "enemy": "normie", "count": 5, /* Late. */ "start": 2.50 }, // Gentle.
      { "enemy": "ogre.acid", "rank": "elite", "affixes": ["swift" /* Ouch. */], "drop": "rune", "path": "north" }
      // More to come.
    ] },
    { "locked": true, "groups": [{ "enemy": "shambler", "count": "3", "evolve": true }] } // The end.
  ],
  "recurring": [{ "enemy": "wolf", "grow": 0.5 }]
  // Below all.
}"#;

const MALFORMED: [&str; 6] = [
    "{}",
    r#"{ "waves": 3, "recurring": {}, "map": 1, "towers": "gun", "content": [], "prompts": 1, "prebuilt": [2], "expect": [[]] }"#,
    r#"{ "waves": [1, null, { "groups": 5, "accept": "spike" }], "recurring": [[], { "enemy": [], "every": -1e999 }] }"#,
    r#"{ "waves": [{ "groups": [{ "enemy": "é..ß", "enemy": 2, "count": -4, "interval": "x", "start": 1e308, "health": 1e300,
         "rank": 3, "affixes": { "a": 1 }, "evolve": { "into": 1 }, "drop": [], "speed": -1 }, 7] }], "waves": [] }"#,
    r#"{ "map": { "width": "x", "paths": [3, { "id": 4, "points": [[1e99, -5], 2, [1]] }], "blocked": 7 }, "waves": [{}],
         "content": { "enemies": [1, { "id": "tank", "resist": 3 }, { "id": "x", "extends": "x" }], "damage_types": [{ "id": "y" }] } }"#,
    r#"{ "format": 9, "endless": true, "content": { "enemies": [{ "id": "x", "health": 1, "speed": 1 }] }, "waves": [{ "groups": [{ "enemy": "x" }] }] }"#,
];

const WORDS: [&str; 12] = ["0", "3", "12", "-1", "0.5", "1e99", "none", "tank", "ogre.", "é\"\\", "*/ //", " "];
const PLACES: [&str; 8] =
    ["Level settings", "Map tool", "Timeline", "Timeline", "Charts", "Content", "Problems", "Add a wave"];

/// The widgets below the toolbar, whose buttons would leave the level.
fn widgets(driver: &Driver) -> Vec<Rect> {
    let area = driver.harness.ctx.screen_rect().with_min_y(driver.rect("Undo").bottom() + 4.0);
    let is_widget = |role| !matches!(role, Role::Label | Role::TextRun | Role::GenericContainer | Role::Window);
    let nodes = driver.harness.query_all(by()).filter(|node| is_widget(node.role()));
    nodes.filter_map(|node| bounds(&node)).filter(|rect| area.contains_rect(*rect)).collect()
}

fn act(driver: &mut Driver, rng: &mut Rng) {
    let (command, none) = (Modifiers::COMMAND, Modifiers::NONE);
    let within = |rect: Rect, rng: &mut Rng| rect.lerp_inside(vec2(rng.random(), rng.random()));
    let widget = within(*widgets(driver).choose(rng).unwrap(), rng);
    let nudge = vec2(rng.random_range(-90.0..90.0), rng.random_range(-60.0..60.0));
    let kind = rng.random_range(0..20);
    // These need the board and the panels around it, and a click may have led away from them.
    if (11..14).contains(&kind) && driver.shows("Level page") {
        driver.click("Level page");
    }
    match kind {
        0..5 => driver
            .holding(*[none, none, command, Modifiers::SHIFT].choose(rng).unwrap(), |driver| driver.drag(&[widget])),
        5..8 => {
            driver.drag(&[widget]);
            driver.send(Event::Text((*WORDS.choose(rng).unwrap()).to_owned()));
        }
        8..10 => driver.drag(&[widget, widget + nudge / 2.0, widget + nudge]),
        10 => driver.drag_with(PointerButton::Secondary, &[widget]),
        11 => {
            let at = within(driver.rect("Board").shrink(90.0), rng);
            driver.drag(&[at, at + nudge][..rng.random_range(1..=2)]);
        }
        12..14 => {
            let place = *PLACES.choose(rng).unwrap();
            let found = driver.harness.query_all_by_label_contains(place).find_map(|node| bounds(&node));
            driver.drag(&[found.unwrap().center()]);
        }
        14 => drop(driver.clipboard_after([Event::Copy, Event::Cut].choose(rng).unwrap().clone())),
        15 => driver.paste(&driver.harness.state().clipboard.clone()),
        16 => driver.press(command, *[Key::Z, Key::Z, Key::Y, Key::G, Key::D, Key::A, Key::R].choose(rng).unwrap()),
        17 => driver.press(Modifiers::ALT, *[Key::ArrowUp, Key::ArrowDown].choose(rng).unwrap()),
        _ => {
            let keys = [Key::Delete, Key::Backspace, Key::PageDown, Key::PageUp, Key::Escape, Key::F5, Key::ArrowUp];
            driver.press(none, *keys.choose(rng).unwrap());
        }
    }
    // A file dialog would lead out of the scratch folder.
    driver.settle();
    if driver.shows("Cancel") {
        driver.press(none, Key::Escape);
    }
}

/// Mostly strokes on the board, with whatever tool and ink the other acts have left in hand.
fn act_on_the_map(driver: &mut Driver, rng: &mut Rng) {
    let Some(view) = driver.editor().live_board().map(|board| board.view).filter(|_| driver.shows("Pipette")) else {
        driver.press(Modifiers::NONE, Key::Escape);
        return driver.click("Map tool");
    };
    let points =
        [(); 3].map(|()| view.to_screen(egui::pos2(rng.random_range(-1.0..12.0), rng.random_range(-1.0..8.0))));
    match rng.random_range(0..12) {
        0..3 => {
            let keys = "P P B L R O F I S S E H X Y [ ]".split(' ').filter_map(Key::from_name).collect::<Vec<_>>();
            driver.press(Modifiers::NONE, *keys.choose(rng).unwrap());
            driver.drag(&points);
        }
        3..6 => {
            let panel = driver.rect("Theme").left() - 80.0;
            let buttons: Vec<_> = widgets(driver).into_iter().filter(|it| it.left() > panel).collect();
            driver.drag(&[buttons.choose(rng).unwrap().center()]);
            driver.drag(&points);
        }
        6 => driver.drag(&points[..1]),
        7 => driver.drag_with(PointerButton::Secondary, &points[..1]),
        8 => {
            driver.press(Modifiers::NONE, Key::S);
            driver.drag(&points);
            let text = driver.clipboard_after([Event::Copy, Event::Cut].choose(rng).unwrap().clone());
            driver.paste(&text);
            driver.drag(&points[1..2]);
        }
        9 => ["Roads", "Open field"].choose(rng).into_iter().for_each(|kind| driver.click(kind)),
        10 => driver.undo(),
        _ => driver.holding(Modifiers::SHIFT, |driver| driver.drag(&points)),
    }
}

/// Returns the number of undo steps that the edits made.
fn edit_undo_redo_and_save(level: &str, seed: u64, acts: usize, act: fn(&mut Driver, &mut Rng)) -> usize {
    let (mut driver, mut rng) = (Driver::new(level), Rng::seed_from_u64(seed));
    let original = driver.document().to_text();
    for _ in 0..acts {
        act(&mut driver, &mut rng);
        let document = driver.document();
        let reopened = Document::parse("level.json", document.to_text().as_bytes()).unwrap();
        assert!(reopened == document, "seed {seed}: {} opens as another document", document.to_text());
    }
    (0..2).for_each(|_| driver.press(Modifiers::NONE, Key::Escape));

    let mut steps = Vec::new();
    while !driver.harness.query_all_by_label("Undo").any(|node| node.is_disabled()) {
        assert!(steps.len() <= acts * 2, "seed {seed}: undoing never ends");
        steps.push(driver.document().to_text());
        driver.undo();
    }
    assert_eq!(driver.document().to_text(), original, "seed {seed}");
    assert!(!driver.editor().is_dirty(), "seed {seed}");
    for text in steps.iter().rev() {
        driver.press(Modifiers::COMMAND, Key::Y);
        assert_eq!(&driver.document().to_text(), text, "seed {seed}");
    }
    driver.saved_text();
    assert!(Document::open(&driver.path()).unwrap() == driver.document(), "seed {seed}");
    steps.len()
}

/// `RANDOM_INPUT_ROUNDS=50` searches further.
fn seeds(each: u64) -> std::ops::Range<u64> {
    0..each * std::env::var("RANDOM_INPUT_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

#[test]
fn any_edits_fully_undone_give_the_original_bytes_and_saved_they_open_as_an_equal_document() {
    let steps: usize = seeds(4).map(|seed| edit_undo_redo_and_save(COMMENTED, seed, 80, act)).sum();
    assert!(steps > 40, "only {steps} edits were made");
}

#[test]
fn the_same_holds_for_documents_of_any_shape() {
    let steps: usize = seeds(6).map(|seed| edit_undo_redo_and_save(MALFORMED[seed as usize % 6], seed, 50, act)).sum();
    assert!(steps > 30, "only {steps} edits were made");
}

#[test]
fn the_same_holds_for_the_map_tools() {
    let open = COMMENTED.replace(
        r#""width""#,
        r#""open": true, "terrain": ["..~~", /* Odd. */ "~"], "legend": { "~": "mud" }, "width""#,
    );
    let level = |seed| if seed % 2 == 0 { COMMENTED } else { &open };
    let steps: usize = seeds(4).map(|seed| edit_undo_redo_and_save(level(seed), seed, 60, act_on_the_map)).sum();
    assert!(steps > 50, "only {steps} edits were made");
}
