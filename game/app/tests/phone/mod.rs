//! The screens at a phone's sizes.

mod audit;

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

#[test]
fn the_desk_does_not_suit_a_phone() {
    let mut window = Window::new(assets::testing::library(), None);
    assert!(window.audit().iter().any(|fault| fault.contains("is only")));
}
