//! Any bytes, as an SVG, a PNG or a sprite sheet, are drawn or are refused with a reason.

#![no_main]

use ninefold_content::{PictureFile, PictureFormat, Report};
use ninefold_picture::{Origin, Picture, SpriteSheet};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in PictureFormat::ALL {
        let (file, mut report) = (PictureFile::new("fuzz", format, bytes.to_vec()), Report::default());
        match Picture::checked(&file, Origin::Stranger, &mut report) {
            Some(picture) => drop(picture.draw(None, 128.0, 128)),
            None => assert!(!report.problems().is_empty()),
        }
    }
    if let Ok(sheet) = SpriteSheet::read(bytes) {
        let grid = sheet.guess_grid();
        assert!(grid.cells().filter_map(|cell| sheet.cut(grid, cell)).all(|cut| SpriteSheet::read(&cut).is_ok()));
    }
});
