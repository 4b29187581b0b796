//! Without colour, each immunity, weakness and resistance can still be named, on every theme.

use egui::{Color32, Rgba};
use ninefold_ui::{Grade, Skin, Sprites, theme};

use super::pictures::Pictures;
use crate::testing::library;

/// The pixels of a glyph on a badge, in a window of 1280 × 720.
const GLYPH: u32 = 11;

/// As the Web Content Accessibility Guidelines count it, from 1 to 21.
fn contrast(colors: [Color32; 2]) -> f32 {
    let [one, other] = colors.map(Rgba::from).map(|it| 0.2126 * it.r() + 0.7152 * it.g() + 0.0722 * it.b() + 0.05);
    one.max(other) / one.min(other)
}

/// For each type and grade: its name, and the colours of its badge's rim, face and glyph.
fn badges() -> Vec<(String, [Color32; 3])> {
    let (sprites, catalog) = (Sprites::default(), library().catalog());
    let skin = Skin { sprites: &sprites, catalog };
    let badge = |id, grade| {
        (
            format!("{grade:?} {}", catalog.damage_types.name(id)),
            skin.badge_layers(id, grade).map(|(layer, _)| layer.color),
        )
    };
    catalog.damage_types.ids().flat_map(|id| Grade::ALL.map(|grade| badge(id, grade))).collect()
}

/// The names of two pictures that cover nearly the same pixels, with the share of all that they cover in which they differ.
fn most_alike(names: &[String], side: u32) -> (f32, [&str; 2]) {
    let pictures = Pictures::new(library());
    let cover = |name| {
        pictures.draw(name, None, side as f32, side).unwrap().pixels().iter().map(|it| f32::from(it.alpha())).collect()
    };
    let covers: Vec<Vec<f32>> = names.iter().map(|name| cover(name)).collect();
    let pairs = (0..names.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let differences = pairs.map(|(one, other)| {
        let pixels = || covers[one].iter().zip(&covers[other]);
        let differing: f32 = pixels().map(|(a, b)| (a - b).abs()).sum();
        (differing / pixels().map(|(a, b)| a.max(*b)).sum::<f32>(), [names[one].as_str(), names[other].as_str()])
    });
    differences.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

#[test]
fn every_glyph_stands_out_from_its_badge_and_every_badge_from_its_rim() {
    for (name, [rim, face, glyph]) in badges() {
        assert!(contrast([glyph, face]) >= 4.5 && contrast([rim, face]) >= 4.5, "{name}");
    }
}

#[test]
fn every_badge_stands_out_from_the_ground_and_the_road_of_every_theme() {
    for (_, place) in library().catalog().themes.iter() {
        for ground in [place.ground, place.patches, place.road].map(theme::color) {
            for (name, [rim, face, _]) in badges() {
                let best = contrast([rim, ground]).max(contrast([face, ground]));
                assert!(best >= 2.5, "{name} on {ground:?} of {}: {best}", place.name);
            }
        }
    }
}

#[test]
fn no_two_glyphs_have_nearly_the_same_shape_at_the_size_of_a_badge() {
    let types = &library().catalog().damage_types;
    let glyphs: Vec<_> = types.ids().map(|id| format!("glyphs/{}", types.name(id))).collect();
    let (difference, pair) = most_alike(&glyphs, GLYPH);
    assert!(difference >= 0.33, "{pair:?}: {difference}");
}
