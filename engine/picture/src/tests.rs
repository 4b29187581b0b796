use ninefold_content::{Files, Library, PictureFile, PictureFormat, Report};
use resvg::tiny_skia::{Color, Paint, Pixmap, Rect, Transform};

use super::*;
use crate::rig::MOST_LAYERS;

fn svg(contents: &str) -> PictureFile {
    let text = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{contents}</svg>"#);
    PictureFile::new("a.svg", PictureFormat::Svg, text.into())
}

/// Each level is made of ten of the one before.
fn tenfold(level: impl Fn(usize, &str) -> String, part: impl Fn(usize) -> String) -> String {
    (1..10).map(|depth| level(depth, &part(depth - 1).repeat(10))).collect()
}

#[test]
fn a_small_svg_that_asks_for_endless_work_is_not_drawn() {
    let uses = tenfold(|n, parts| format!(r#"<g id="a{n}">{parts}</g>"#), |n| format!(r##"<use href="#a{n}"/>"##));
    let square = r#"<rect width="9" height="9""#;
    let holding =
        |tag: &'static str| move |n, parts: &str| format!(r#"<{tag} id="a{n}" width="1" height="1">{parts}</{tag}>"#);
    let patterns = tenfold(holding("pattern"), |n| format!(r#"{square} fill="url(#a{n})"/>"#));
    let masks = tenfold(holding("mask"), |n| format!(r#"{square} class="a{n}"/>"#));
    let sheet: String = (0..10).map(|n| format!(".a{n} {{ mask: url(#a{n}) }}")).collect();
    let markers = tenfold(holding("marker"), |n| format!(r#"<path d="M0 0L1 1L2 0L3 1" marker-mid="url(#a{n})"/>"#));
    let filtered =
        |filter: &str| format!(r#"<filter id="f" {filter}</filter><rect width="99" height="99" filter="url(#f)"/>"#);
    let heavy = [
        format!(r#"{square} id="a0"/>{uses}"#),
        format!(r#"{patterns}{square} fill="url(#a9)"/>"#),
        format!(r#"<style>{sheet}</style>{masks}{square} class="a9"/>"#),
        format!(r#"{markers}<path d="M0 0L1 1L2 0" marker-mid="url(#a9)"/>"#),
        r##"<g id="a"><use href="#a"/></g>"##.to_owned(),
        "<g>".repeat(100_000) + &"</g>".repeat(100_000),
        r#"<g a="/>"><!-- </g> -->"#.repeat(50_000),
        filtered(r#"><feTurbulence numOctaves="1000000000"/>"#),
        filtered(r#"><feMorphology radius="90"/>"#),
        filtered(r#"width="300" height="300"><feFlood/>"#),
        format!(
            r#"<pattern id="p" width="30000" height="30000" patternUnits="userSpaceOnUse">{square}/></pattern>{square} fill="url(#p)"/>"#
        ),
        r#"<path d="M0 0H99V99H0Z" stroke="red" stroke-dasharray="0.001"/>"#.to_owned(),
        format!(r#"{square}/>"#).repeat(50_000),
        " ".repeat(weight::MOST_BYTES),
    ];
    for contents in heavy {
        let (file, mut report) = (svg(&contents), Report::default());
        assert!(Picture::checked(&file, Origin::Stranger, &mut report).is_none(), "{contents:.200}");
        assert!(report.to_string().contains("this SVG is not drawn"), "{contents:.200}: {report}");
        assert!(
            Picture::read(&file, Origin::Stranger, &mut report).and_then(|it| it.draw(None, 32.0, 32)).is_none(),
            "{contents:.200}"
        );
    }
}

#[test]
fn what_drawing_programs_usually_write_is_drawn() {
    let shapes = r##"<style>.a { fill: url(#g) } .b { clip-path: url(#c) }</style>
        <linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
        <clipPath id="c"><circle r="70"/></clipPath><filter id="f"><feGaussianBlur stdDeviation="2"/></filter>
        <marker id="unused"><path d="M0 0L1 1L2 0L3 1L4 0L5 1L6 0"/></marker>
        <rect id="r" class="a b" width="80" height="80"/><use href="#r" x="9" filter="url(#f)"/>
        <path d="M0 0H99" stroke="red" stroke-dasharray="4 2"/>"##;
    let illustrated = br#"<!DOCTYPE svg [ <!ENTITY ns "http://www.w3.org/2000/svg"> ]>
        <svg xmlns="&ns;" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>"#;
    for file in [svg(shapes), PictureFile::new("b.svg", PictureFormat::Svg, illustrated.into())] {
        let mut report = Report::default();
        let drawn = Picture::checked(&file, Origin::Stranger, &mut report).and_then(|it| it.draw(None, 32.0, 32));
        assert!(
            drawn.is_some_and(|it| it.pixel(8, 8).is_some_and(|it| it.alpha() > 0)) && report.problems().is_empty(),
            "{report}"
        );
    }
}

#[test]
fn all_the_games_own_pictures_would_fit_a_pack() {
    let files = Files::read(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    let (library, mut report) = (Library::load(vec![files]).unwrap(), Report::default());
    assert!(admitted(library.art().iter(), &mut report) == *library.art(), "{report}");
    let heaviest = library.art().iter().map(|(_, file)| Svg::work(file)).max().unwrap();
    assert!(heaviest < weight::MOST / 10, "{heaviest}");
}

#[test]
fn pictures_past_a_limit_together_are_refused_by_name_from_their_headers() {
    let header = Pixmap::new(4_096, 4_096).unwrap().encode_png().unwrap()[..60].to_vec();
    let large = |number: u32| PictureFile::new(format!("{number}.png"), PictureFormat::Png, header.clone());
    let (files, mut report) = (Vec::from_iter((1..=9).map(|it| (it.to_string(), large(it)))), Report::default());
    let art = admitted(files.iter().map(|(name, file)| (name.as_str(), file)), &mut report);
    assert_eq!((art.iter().count(), report.errors(), report.problems()[0].file()), (2, 1, "3.png"));
}

#[test]
fn a_sheets_grid_is_guessed_from_its_gaps_and_an_empty_cell_gives_nothing() {
    let (mut sheet, mut paint) = (Pixmap::new(192, 128).unwrap(), Paint::default());
    for cell in 0..5_u8 {
        paint.set_color(Color::from_rgba8(50 * cell, 0, 0, 255));
        let place = Rect::from_xywh(f32::from(cell % 3 * 64 + 8), f32::from(cell / 3 * 64 + 8), 48.0, 48.0);
        sheet.fill_rect(place.unwrap(), &paint, Transform::identity(), None);
    }
    let sheet = SpriteSheet::read(&sheet.encode_png().unwrap()).unwrap();
    let grid = sheet.guess_grid();
    let red = |cell| Some(Pixmap::decode_png(&sheet.cut(grid, cell)?).unwrap().pixel(32, 32).unwrap().red());
    assert_eq!(grid, Grid { columns: 3, rows: 2 });
    assert_eq!(grid.cells().map(red).collect::<Vec<_>>(), [Some(0), Some(50), Some(100), Some(150), Some(200), None]);
    assert_eq!(SpriteSheet::read(&sheet.cut(grid, 1).unwrap()).unwrap().guess_grid(), Grid::WHOLE);
}

#[test]
fn a_plain_mods_svg_is_drawn_past_the_limit_for_strangers() {
    let file = svg(&r#"<rect width="9" height="9"/>"#.repeat(weight::MOST as usize / 25));
    let is_drawn =
        |origin| Picture::read(&file, origin, &mut Report::default()).and_then(|it| it.draw(None, 8.0, 8)).is_some();
    assert_eq!([Origin::Own, Origin::Stranger].map(is_drawn), [true, false]);
}

fn own(contents: &str) -> Picture {
    Picture::read(&svg(contents), Origin::Own, &mut Report::default()).unwrap()
}

const LEG: &str = r##"<g class="dark leg" transform-origin="25px, 50px"><use href="#hip" y="50"/></g>"##;

#[test]
fn a_figure_is_cut_into_its_limbs_and_the_runs_of_trunk_between_them() {
    let trunk = r#"<rect id="hip" width="50" height="50"/><rect x="50" width="9" height="9"/>"#;
    let figure = own(&format!(r#"<defs/><g fill="red">{trunk}{LEG}<rect x="50" y="50" width="50" height="50"/></g>"#));
    let limbs: Vec<_> = figure.rig().unwrap().layers.iter().map(|layer| layer.limb).collect();
    assert_eq!(limbs, [None, Some(Limb { role: Role::Leg, joint: [-0.25, 0.0] }), None]);
    let reds = |layer| {
        let drawn = figure.draw_layer(layer, 100.0, 100).unwrap();
        [[25, 25], [52, 2], [25, 75], [75, 75]].map(|[x, y]| drawn.pixel(x, y).unwrap().red())
    };
    assert_eq!([0, 1, 2].map(reds), [[255, 255, 0, 0], [0, 0, 255, 0], [0, 0, 0, 255]]);
    assert!(figure.draw_layer(3, 100.0, 100).is_none());
}

#[test]
fn a_figure_that_cannot_be_cut_cleanly_is_drawn_whole() {
    for contents in [
        LEG.repeat(MOST_LAYERS + 1),
        format!(r#"<circle r="9"/><g>{LEG}</g>"#),
        LEG.replace("25px", "NaN"),
        LEG.replace("25px", "101"),
        LEG.replace("25px, 50px", "center"),
        LEG.replace("leg", "legs"),
    ] {
        assert_eq!(own(&contents).rig().unwrap().layers, [], "{contents}");
    }
    assert_eq!(own(&LEG.repeat(MOST_LAYERS)).rig().unwrap().layers.len(), MOST_LAYERS);
}

#[test]
fn a_mount_is_measured_against_the_pictures_square() {
    let mount = |keys| own(&format!(r#"<circle id="mount" {keys}/>"#)).rig().unwrap().mount;
    assert_eq!(mount(r#"cx="50" cy="25" r="20""#), Some(Mount { middle: [0.0, -0.25], side: 0.4 }));
    assert_eq!(mount(r#"cx="50" cy="1e9" r="20""#), None);
}

#[test]
fn a_props_marks_and_its_still_part_are_found_however_the_file_was_saved() {
    let text = r#"<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0, 0, 100, 100">
        <rect class="st0 still" width="100" height="100"/><circle class="smoke st1" cx="50px" cy="25" r="5" fill="none"/></svg>"#;
    let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into(), wide] {
        let file = PictureFile::new("a.svg", PictureFormat::Svg, bytes);
        let prop = Picture::read(&file, Origin::Stranger, &mut Report::default()).unwrap();
        assert_eq!(prop.rig().unwrap().marks, [Mark { motion: Motion::Smoke, middle: [0.0, -0.25], radius: 0.05 }]);
        let middles = [prop.draw(None, 8.0, 8), prop.draw_bare(8.0, 8)].map(|it| it.unwrap().pixel(4, 4).unwrap());
        assert_eq!(middles.map(|it| it.alpha()), [255, 0]);
    }
}
