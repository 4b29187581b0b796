//! The screens at a phone's sizes.

mod audit;
mod dialogs;
mod menus;

use ninefold_ui::Pointer;

use super::*;

/// The least and a usual phone on its side, and the same upright.
pub(super) const PHONES: [Vec2; 4] = [vec2(667.0, 320.0), vec2(750.0, 320.0), vec2(360.0, 560.0), vec2(390.0, 720.0)];

impl Window {
    /// Makes it a handheld's screen of this many points, in the compact layout and under a finger.
    pub(super) fn resize(&mut self, size: Vec2) {
        self.size = size;
        WindowSize::compact(size).share_with(&self.ctx);
        Pointer::Finger.apply(&self.ctx);
        self.settle();
    }

    /// Audits what shows now at each size of phone, and goes back to the size that it had.
    #[track_caller]
    pub(super) fn expect_to_suit_phones(&mut self, what: &str) {
        let (before, mut faults) = (self.size, Vec::new());
        for size in PHONES {
            self.resize(size);
            faults.extend(self.audit().into_iter().map(|fault| format!("{} × {}: {fault}", size.x, size.y)));
        }
        self.resize(before);
        assert!(faults.is_empty(), "{what}:\n{}", faults.join("\n"));
    }
}

/// What a finger has no use for.
const KEY_WORDS: [&str; 7] = ["Esc", "Enter", "Ctrl", "arrows", "Click", "click", "Point at"];

/// A walk through screens, which gathers the faults of them all.
struct Walk {
    window: Window,
    faults: Vec<String>,
}

impl Walk {
    fn new(mut window: Window) -> Self {
        window.resize(PHONES[0]);
        Self { window, faults: Vec::new() }
    }

    /// At each size of phone and tablet, `lead` must be in sight with no scrolling.
    #[track_caller]
    fn check(&mut self, lead: &str) {
        let line = std::panic::Location::caller().line();
        for size in PHONES.into_iter().chain([vec2(747.0, 560.0), vec2(560.0, 747.0), PHONES[0]]) {
            self.window.resize(size);
            let mut faults = self.window.audit();
            let shown = self.window.words_in_sight();
            faults.extend(
                shown
                    .iter()
                    .filter(|(it, _)| KEY_WORDS.iter().any(|key| it.contains(key)))
                    .map(|(it, _)| format!("{it:?} is about keys")),
            );
            faults
                .extend((!shown.iter().any(|(it, _)| it.contains(lead))).then(|| format!("{lead:?} is out of sight")));
            self.faults
                .extend(faults.into_iter().map(|fault| format!("line {line}, {} × {}: {fault}", size.x, size.y)));
        }
    }

    /// Audits `count` pages at the narrowest sizes. The right arrow leads from each to the next.
    fn leaf_through(&mut self, count: usize) {
        for page in 0..count {
            for size in [PHONES[2], PHONES[0]] {
                self.window.resize(size);
                self.faults
                    .extend(self.window.audit().into_iter().map(|fault| format!("page {page}, {size:?}: {fault}")));
            }
            self.window.press(&[Key::ArrowRight]);
        }
    }

    /// The last text in sight that ends with these words.
    #[track_caller]
    fn tap(&mut self, words: &str) {
        let shown = self.window.words_in_sight();
        let place = shown.iter().rfind(|(it, _)| it.ends_with(words));
        let &(_, place) =
            place.unwrap_or_else(|| panic!("no `{words}` in sight: {shown:?}\n{}", self.faults.join("\n")));
        // A pause keeps two taps from being a double click.
        (0..20).for_each(|_| self.window.frame(0.0, Vec::new()));
        self.window.click_at(place);
        self.window.frame(0.0, vec![Event::PointerGone]);
    }

    fn drag(&mut self, from: Pos2, by: Vec2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.window.frame(0.0, vec![Event::PointerMoved(from), button(from, true)]);
        (1..=8_u8)
            .for_each(|step| self.window.frame(0.0, vec![Event::PointerMoved(from + by * f32::from(step) / 8.0)]));
        // It rests before it lifts, or the list would fly on.
        (0..10).for_each(|_| self.window.frame(0.0, Vec::new()));
        self.window.frame(0.0, vec![button(from + by, false), Event::PointerGone]);
        self.window.settle();
    }

    #[track_caller]
    fn finish(mut self) {
        self.faults.sort();
        self.faults.dedup();
        assert!(self.faults.is_empty(), "\n{}", self.faults.join("\n"));
    }
}
