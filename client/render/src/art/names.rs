//! Names on the board. They may be any text, so each is a small texture of its own and no part of the atlas.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Vec2, vec2};

use super::letters;
use crate::gpu::Texture;

/// With more than this many kept, they are all made anew as they are needed.
const MOST: usize = 64;
const LONGEST: usize = 36;

#[derive(Default)]
pub(crate) struct Names(BTreeMap<(Arc<str>, u32), Option<Texture>>);

impl Names {
    /// Call it before a frame's names are drawn, since a texture must outlive its draw call.
    pub(crate) fn tidy(&mut self) {
        if self.0.len() > MOST {
            self.0.clear();
        }
    }

    /// A name in white with a dark outline, in a line of so many pixels.
    pub(crate) fn get(&mut self, name: &Arc<str>, line: u32) -> Option<&Texture> {
        let make = || Some(Texture::new(&letters::phrase(&shortened(name), line as f32)?, false));
        self.0.entry((Arc::clone(name), line)).or_insert_with(make).as_ref()
    }

    /// The size of that picture, in pixels.
    pub(crate) fn measure(name: &str, line: u32) -> Vec2 {
        let [width, height] = letters::phrase_size(&shortened(name), line as f32);
        vec2(width as f32, height as f32)
    }
}

fn shortened(name: &str) -> String {
    let letters = name.chars().take(LONGEST).map(|letter| if letter.is_control() { ' ' } else { letter });
    letters.chain(name.chars().nth(LONGEST).map(|_| '…')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_in_any_script_and_of_any_length_makes_a_small_picture() {
        for name in ["Grimtooth the Hungry", "Кощей\nБессмертный", "鬼", "\u{301}a", &"W".repeat(100_000)]
        {
            let picture = letters::phrase(&shortened(name), 18.0).unwrap();
            assert_eq!(Names::measure(name, 18), vec2(picture.width() as f32, picture.height() as f32));
            assert!(picture.width() < 600 && picture.pixels().iter().any(|pixel| pixel.red() > 128), "{name:.20}");
        }
    }
}
