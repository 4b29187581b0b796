//! Our icon, for the title bar and the dock.

use macroquad::miniquad::conf::Icon;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

const SVG: &str = include_str!("../../packaging/ninefold.svg");

pub(super) fn for_window() -> Option<Icon> {
    Some(Icon { small: rgba(16)?, medium: rgba(32)?, big: rgba(64)? })
}

fn rgba<const BYTES: usize>(side: u32) -> Option<[u8; BYTES]> {
    draw(side)?.take_demultiplied().try_into().ok()
}

fn draw(side: u32) -> Option<Pixmap> {
    let (tree, mut pixmap) =
        (Tree::from_str(SVG, &Options::default(), &Default::default()).ok()?, Pixmap::new(side, side)?);
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Some(pixmap)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An ICO file is a directory, and then a PNG for each size.
    fn ico() -> Vec<u8> {
        let sides = [16, 24, 32, 48, 64, 256];
        let (mut directory, mut pictures) = (vec![0, 0, 1, 0, sides.len() as u8, 0], Vec::new());
        for side in sides {
            let png = draw(side).unwrap().encode_png().unwrap();
            // A side of 256 is written as 0. There is no palette, one plane, and 32 bits for each pixel.
            directory.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
            let start = 6 + 16 * sides.len() + pictures.len();
            directory.extend([png.len(), start].into_iter().flat_map(|number| (number as u32).to_le_bytes()));
            pictures.extend(png);
        }
        [directory, pictures].concat()
    }

    #[test]
    fn the_windows_programs_icon_is_made_from_the_svg() {
        let (made, kept) = (ico(), concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/ninefold.ico"));
        if std::fs::read(kept).ok().as_ref() != Some(&made) {
            let fresh = std::env::temp_dir().join("ninefold.ico");
            std::fs::write(&fresh, made).unwrap();
            panic!("{kept} is out of date: replace it with {}", fresh.display());
        }
    }

    #[test]
    fn the_windows_icon_is_a_solid_disc_on_nothing_at_every_size() {
        let icon = for_window().unwrap();
        for (side, rgba) in [(16, &icon.small[..]), (32, &icon.medium), (64, &icon.big)] {
            let alpha = |x: usize, y: usize| rgba[4 * (y * side + x) + 3];
            assert_eq!([alpha(0, 0), alpha(side / 2, side / 2), alpha(side - 2, side / 2)], [0, 255, 255], "{side}");
        }
    }
}
