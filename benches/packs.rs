//! The time and the memory that checking a pack takes, for the most expensive zips at and past each limit.
//!
//! Each is checked by a process of its own, which reads its peak memory from `/proc`, so this needs Linux.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use ninefold_content::{Archive, Files};
use ninefold_platform::Home;
use ninefold_storage::Shelf;
use resvg::tiny_skia::{Color, Pixmap};

type Outcome<T> = Result<T, Box<dyn Error>>;

const MOST_SECONDS: f64 = 2.0;
const MOST_MEGABYTES: f64 = 512.0;
const RUNS: usize = 3;

/// Prints the seconds, the peak in megabytes, and what became of the zip.
fn check(zip: &Path) -> Outcome<()> {
    let shelf = Shelf::new(&Home::new(zip.with_extension("home")), Files::read(Path::new(env!("CARGO_MANIFEST_DIR")))?);
    let started = Instant::now();
    let verdict = match shelf.receive_file(zip, &ninefold_render::check_pack_art) {
        Ok(arrival) => {
            arrival.report.problems().first().map_or("accepted".to_owned(), |it| format!("warned: {}", it.message()))
        }
        Err(report) => report.problems().first().map(|it| format!("refused: {}", it.message())).unwrap_or_default(),
    };
    let (seconds, status) = (started.elapsed().as_secs_f64(), fs::read_to_string("/proc/self/status")?);
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no peak")?.trim_end_matches("kB");
    println!("{seconds} {} {verdict:.70}", peak.trim().parse::<f64>()? / 1_000.0);
    Ok(())
}

/// A pack with so many copies of a file. `#` in its name stands for its number.
fn pack(count: usize, name: &str, bytes: impl Into<Vec<u8>>) -> Archive {
    let (mut archive, bytes) = (Archive::default(), std::sync::Arc::new(std::borrow::Cow::from(bytes.into())));
    archive.insert("pack.json", br#"{ "id": "a", "name": "A", "version": "1" }"#.into());
    archive.0.extend((0..count).map(|number| (name.replace('#', &number.to_string()), bytes.clone())));
    archive
}

fn png(side: u32) -> Outcome<Vec<u8>> {
    let mut pixmap = Pixmap::new(side, side).ok_or("no room")?;
    pixmap.fill(Color::from_rgba8(200, 100, 50, 128));
    Ok(pixmap.encode_png()?)
}

fn cases() -> Outcome<Vec<(&'static str, Archive)>> {
    let svg = |shapes: String| format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">{shapes}</svg>"#);
    let nested: String = (1..12)
        .map(|n| format!(r#"<g id="a{n}">{}</g>"#, format!(r##"<use href="#a{}"/>"##, n - 1).repeat(9)))
        .collect();
    let level = |more: &str, groups: usize| {
        format!(r#"{{ {more} "waves": [{{ "groups": [{}] }}] }}"#, r#"{"enemy":"tank"},"#.repeat(groups))
    };
    let wide =
        r#""map": { "width": 256, "height": 256, "open": true, "paths": [{ "points": [[0, 0], [255, 255]] }] },"#;
    let content = r#""content": { "rules": { "refund": 1 } },"#;
    Ok(vec![
        ("the example", Archive::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("packs/saltmarsh"))?),
        ("500 MB of zeros", pack(5, "data/art/#.png", vec![0; 100 << 20])),
        ("60,000 files", pack(60_000, "#", "")),
        ("a PNG of 5,000 pixels a side", pack(1, "data/art/#.png", png(5_000)?)),
        ("2 PNGs of the largest size", pack(2, "data/art/#.png", png(4_096)?)),
        ("100 of those", pack(100, "data/art/#.png", png(4_096)?)),
        ("2,000 small PNGs", pack(2_000, "data/art/#.png", png(158)?)),
        (
            "SVGs that refer to billions of shapes",
            pack(2_000, "data/art/#.svg", svg(format!(r#"<circle id="a0" r="9"/>{nested}"#))),
        ),
        ("SVGs of 1,500 shapes each", pack(2_000, "data/art/#.svg", svg(r#"<circle r="90"/>"#.repeat(1_500)))),
        ("16 MiB of groups", pack(2, "waves/#.json", level("", 480_000))),
        ("4,999 levels", pack(4_999, "waves/#.json", level("", 1))),
        ("100 levels with content of their own", pack(100, "waves/#.json", level(content, 1))),
        ("100 levels on the largest open map", pack(100, "waves/#.json", level(wide, 1))),
        (
            "100 levels with both, and 16 MiB of groups",
            pack(100, "waves/#.json", level(&[wide, content].concat(), 9_700)),
        ),
    ])
}

fn main() -> Outcome<()> {
    if let Some(zip) = env::args().find(|it| it.ends_with(".zip")) {
        return check(Path::new(&zip));
    }
    let (folder, mut example, mut is_met) = (tempfile::tempdir()?, None, true);
    let zip = folder.path().join("a.zip");
    for (name, archive) in cases()? {
        fs::write(&zip, archive.to_zip()?)?;
        let (mut seconds, mut megabytes, mut verdict) = (f64::INFINITY, 0.0, String::new());
        for _ in 0..RUNS {
            let printed = String::from_utf8(Command::new(env::current_exe()?).arg(&zip).output()?.stdout)?;
            let [time, peak, words] = printed.trim().splitn(3, ' ').collect::<Vec<_>>()[..] else {
                return Err(name.into());
            };
            (seconds, megabytes, verdict) = (seconds.min(time.parse()?), peak.parse()?, words.to_owned());
        }
        is_met &= seconds <= MOST_SECONDS && megabytes <= MOST_MEGABYTES;
        let ratio = seconds / *example.get_or_insert(seconds);
        println!("{name:<42}{seconds:>7.3} s{ratio:>7.1} × the example{megabytes:>6.0} MB  {verdict}");
    }
    if is_met { Ok(()) } else { Err("a target is missed".into()) }
}
