//! Dragging in the editor, with the real pointer.

use crate::desktop::{Area, Desktop};
use crate::{ACCENT, open_editor, save};

/// The live board's time, which runs on during a drag.
const CLOCK: Area = [560, 522, 150, 20];
/// The same, while the map tool has folded the timeline away.
pub(crate) const MAP_CLOCK: Area = [560, 654, 150, 20];
pub(crate) const MAP_BUTTON: Area = [98, 50, 64, 29];

/// A place in the timeline's first row, while it shows 20 seconds.
fn moment(seconds: f32) -> Area {
    [388 + (seconds * 27.0) as i16, 631, 0, 0]
}

pub(crate) fn tile(x: i16, y: i16) -> Area {
    [234 + 60 * x, 221 + 60 * y, 60, 60]
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn dragging_a_bar_moves_its_start_and_dragging_its_end_its_interval_each_as_one_step() {
    let mut desktop = Desktop::new();
    open_editor(&mut desktop, &[]);
    desktop.drag(moment(2.0), moment(5.0), CLOCK);
    let moved = save(&desktop);
    assert!(moved.contains(r#""count": 3, "start": 3, "interval": 4 }"#), "{moved}");
    desktop.press("ctrl+z");
    let undone = save(&desktop);
    assert!(undone.contains(r#"{ "enemy": "normie", "count": 3, "interval": 4 }"#), "{undone}");

    desktop.drag(moment(8.3), moment(12.3), CLOCK);
    assert_eq!(save(&desktop), undone.replace(r#""interval": 4"#, r#""interval": 6"#));
    desktop.press("ctrl+z");
    assert_eq!(save(&desktop), undone);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn dragging_a_point_of_the_map_reshapes_its_path_as_one_step() {
    let mut desktop = Desktop::new();
    open_editor(&mut desktop, &[]);
    desktop.click(MAP_BUTTON);
    desktop.see("the handle of the path's end", tile(10, 1), ACCENT, 60);
    desktop.drag(tile(10, 1), tile(6, 3), MAP_CLOCK);
    let saved = save(&desktop);
    // The gate follows, which keeps the road straight.
    assert!(saved.contains("[[0, 3], [6, 3]]"), "{saved}");
    desktop.press("ctrl+z");
    let undone = save(&desktop);
    assert!(undone.contains("[[0, 1], [10, 1]]"), "{undone}");
}
