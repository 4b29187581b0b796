//! Playing by touch, with the fingers themselves.

mod audit;
mod board;
mod team;

use egui::TouchPhase::{End, Move, Start};
use ninefold_content::Tile;
use ninefold_ui::input::Fingers;

use super::phone::PHONES;
use super::*;

type Touch = (u64, egui::TouchPhase, Pos2);

const FIELD: &str = r#"{ "width": 15, "height": 7, "open": true, "paths": [{ "points": [[0, 3], [14, 3]] }] }"#;
const SLOW_WAVES: &str = r#""waves": [
    { "groups": [{ "enemy": "normie.fire", "speed": 0.1, "health": 50 }] }, { "groups": [{ "enemy": "speedy" }] }
]"#;

impl Window {
    /// On a phone on its side.
    fn in_hand(more: &str) -> Self {
        let mut window = Self::on_a_lane(&format!("{SLOW_WAVES}{more}"));
        window.resize(PHONES[1]);
        window
    }

    /// Each group of touches is followed by so many frames.
    fn feel(&mut self, groups: &[(&[Touch], u32)]) {
        let mut fingers = Fingers::default();
        for &(touches, frames) in groups {
            touches.iter().for_each(|&(id, phase, at)| fingers.touch(id, phase, at));
            for _ in 0..frames {
                let events = fingers.events(&self.ctx, self.ctx.input(|input| input.time));
                self.frame(0.0, events);
            }
        }
        self.settle();
    }

    fn tap_at(&mut self, at: Pos2) {
        self.feel(&[(&[(0, Start, at), (0, End, at)], 3)]);
    }

    #[track_caller]
    fn tap(&mut self, words: &str) {
        self.expect(words);
        let place = self.texts.iter().rposition(|text| text == words);
        self.tap_at(place.map_or_else(|| self.place_of(words), |place| self.places[place]));
    }

    fn tap_tile(&mut self, x: i32, y: i32) {
        self.tap_at(self.on_screen(x, y));
    }

    fn hold(&mut self, at: Pos2) {
        self.feel(&[(&[(0, Start, at)], 40), (&[(0, End, at)], 30)]);
    }

    fn swipe(&mut self, from: Pos2, to: Pos2) {
        self.feel(&[
            (&[(0, Start, from), (0, Move, from.lerp(to, 0.5))], 2),
            (&[(0, Move, to)], 2),
            (&[(0, End, to)], 3),
        ]);
    }

    /// Of the hero, the powers and the rest, from the corner on.
    fn plate(&self, place: u8) -> Pos2 {
        egui::pos2(28.0, self.size.y - 28.0 - 47.0 * f32::from(place))
    }

    fn think(&mut self) {
        (0..40).for_each(|_| self.frame(0.0, Vec::new()));
    }

    fn stands_on(&self, x: i32, y: i32) -> bool {
        self.world().structure(Tile::new(x, y)).is_some()
    }
}
