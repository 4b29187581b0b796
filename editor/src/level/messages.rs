//! Problems as sentences for the designer.

use ninefold_content::{Pointer, Problem, Report, Step, printable};
use ninefold_ui::sentence;

use super::OpenLevel;
use super::variants::VariantSlot;

/// What the designer calls one entry of a list, by the list's key.
const NOUNS: [(&str, &str); 21] = [
    ("triggers", "trigger"),
    ("challenges", "challenge"),
    ("prebuilt", "prebuilt tower"),
    ("prompts", "prompt"),
    ("expect", "claim"),
    ("damage_types", "damage type"),
    ("statuses", "status"),
    ("reactions", "reaction"),
    ("enemies", "enemy"),
    ("affixes", "affix"),
    ("ranks", "rank"),
    ("roster", "roster entry"),
    ("powers", "power"),
    ("items", "item"),
    ("towers", "tower"),
    ("heroes", "hero"),
    ("runes", "rune"),
    ("themes", "theme"),
    ("blocked", "blocked tile"),
    ("plots", "plot"),
    ("props", "prop"),
];

/// The entry that holds a value, and what it is called, if that is neither a wave nor a group.
pub(crate) fn entry_around(pointer: &Pointer) -> Option<(Pointer, &'static str)> {
    let (list, key, index) = match pointer.steps() {
        [Step::Key(key), Step::Index(index), ..] => (Pointer::root(), key, index),
        [Step::Key(outer), Step::Key(key), Step::Index(index), ..] => (Pointer::root().key(outer.clone()), key, index),
        _ => return None,
    };
    // The map has a `terrain` too, whose items are rows.
    let terrain = (list == Pointer::root().key("content")).then_some(("terrain", "terrain"));
    NOUNS
        .into_iter()
        .chain(terrain)
        .find(|(other, _)| other == key)
        .map(|(key, noun)| (list.key(key).index(*index), noun))
}

/// Where a problem lies, such as "Wave 2, group 1" or "Enemy ogre".
pub(crate) fn place_text(open_level: &OpenLevel, problem: &Problem) -> String {
    if !open_level.is_own(problem) {
        return problem.file().to_owned();
    }
    match (entry_around(problem.pointer()), problem.pointer().steps()) {
        (Some((entry, noun)), _) => {
            let id: String = printable(open_level.text(&entry.key("id")).trim()).chars().take(24).collect();
            let number = entry.item().map_or(0, |(_, index)| index + 1);
            format!("{} {}", sentence(noun), if id.is_empty() { number.to_string() } else { id })
        }
        (None, _) if let Some(slot) = VariantSlot::around(problem.pointer()) => slot.name(open_level.document()),
        (None, [Step::Key(key), ..]) if key == "content" => "Content".to_owned(),
        (None, _) => open_level.selection.around(problem.pointer()).title(),
    }
}

/// The problem and its suggestion, as one or two sentences.
pub(crate) fn problem_text(problem: &Problem) -> String {
    let problem = problem.for_window();
    let advice = problem.suggestion().map(|advice| format!(". {}", sentence(advice))).unwrap_or_default();
    sentence(problem.message()) + &advice
}

/// The first problems with some other file, one to a line.
pub(crate) fn report_text(report: &Report) -> String {
    let line = |problem: &Problem| {
        let line = problem.line().map(|line| format!(", line {line}")).unwrap_or_default();
        format!("In {}{line}: {}", problem.file(), problem_text(problem))
    };
    report.problems().iter().take(3).map(line).collect::<Vec<_>>().join("\n")
}
