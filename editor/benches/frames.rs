//! Whole frames of the editor on a level of 1,000 waves, against one of 10. Run with `cargo bench --bench frames`.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::hint::black_box;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use egui::{Context, Event, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};
use ninefold_content::{Document, Files, Library};
use ninefold_editor::Editor;
use ninefold_platform::Home;
use ninefold_ui::{Sprites, theme};
use serde_json::{Value, json};
use tempfile::TempDir;

const TARGET: f64 = 2.0;
const WARM_UP: usize = 120;
const FRAMES: usize = 1_200;

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Idle,
    Drag,
    Charts,
    /// The bots of the long level are at work throughout.
    Lab,
}

/// Ten groups to a wave.
fn level(waves: usize) -> Value {
    let enemies = ["normie", "speedy.fire", "tank", "swarm.frost", "flyer", "healer", "splitter.poison"];
    let wave = |wave: usize| {
        let group = |i: usize| json!({ "enemy": enemies[(wave + i) % 7], "count": 4 + (wave + i) % 5, "start": i });
        json!({ "name": format!("Assault {}", wave + 1), "groups": (0..10).map(group).collect::<Value>() })
    };
    json!({ "waves": (0..waves).map(wave).collect::<Value>() })
}

struct Driver {
    ctx: Context,
    editor: Editor,
    sprites: Sprites,
    frame: usize,
    /// Where the pointer has pressed.
    pressed_at: Pos2,
    _folder: TempDir,
}

impl Driver {
    fn new(library: &Arc<Library>, waves: usize, scene: Scene) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("level.json");
        std::fs::write(&path, level(waves).to_string()).unwrap();
        let open = |ctx: Context, folder: TempDir| {
            let mut editor = Editor::new(Arc::clone(library), Home::new(folder.path().to_owned()));
            editor.open(&path).unwrap();
            // Fonts take effect in the frame after they are set.
            drop(ctx.run(RawInput::default(), theme::install));
            Self { ctx, editor, sprites: Sprites::default(), frame: 0, pressed_at: Pos2::ZERO, _folder: folder }
        };
        let mut driver = open(Context::default(), folder);
        // Naming the widgets takes time, so another editor is asked where they are.
        let label = match scene {
            Scene::Idle | Scene::Drag => "Bar of 4 × normie",
            Scene::Charts => "Charts",
            Scene::Lab => "Balance",
        };
        driver.pressed_at = open(Context::default(), TempDir::new().unwrap()).find(label);

        let pos = driver.pressed_at;
        let button =
            |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        let events = match scene {
            Scene::Idle => vec![],
            Scene::Drag => vec![Event::PointerMoved(pos), button(true)],
            Scene::Charts | Scene::Lab => vec![Event::PointerMoved(pos), button(true), button(false)],
        };
        for event in events {
            (0..4).for_each(|_| drop(driver.run(None)));
            driver.run(Some(event));
        }
        driver
    }

    fn find(mut self, label: &str) -> Pos2 {
        self.ctx.enable_accesskit();
        let tree = (0..4).filter_map(|_| self.run(None).accesskit_update).last().unwrap();
        let bounds = tree.nodes.iter().find(|(_, node)| node.label() == Some(label)).unwrap().1.bounds().unwrap();
        egui::pos2((bounds.x0 + bounds.x1) as f32 / 2.0, (bounds.y0 + bounds.y1) as f32 / 2.0)
    }

    fn run(&mut self, event: Option<Event>) -> egui::PlatformOutput {
        self.frame += 1;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0))),
            time: Some(self.frame as f64 / 60.0),
            events: event.into_iter().collect(),
            ..RawInput::default()
        };
        let output = self.ctx.run(input, |ctx| drop(self.editor.ui(ctx, &self.sprites)));
        black_box((self.ctx.tessellate(output.shapes, output.pixels_per_point), self.editor.take_board_events()));
        output.platform_output
    }

    fn document(&self) -> Document {
        self.editor.first_level().unwrap().document
    }

    /// The milliseconds of one frame.
    fn time(&mut self, scene: Scene) -> f64 {
        let pointer = self.pressed_at + vec2(20.0 + 20.0 * (self.frame % 8) as f32, 0.0);
        let (before, start) = (self.document(), Instant::now());
        self.run((scene == Scene::Drag).then_some(Event::PointerMoved(pointer)));
        let time = start.elapsed().as_secs_f64() * 1e3;
        assert_eq!(
            self.document() != before,
            scene == Scene::Drag,
            "a drag edits in every frame, and nothing else does"
        );
        time
    }
}

/// The median, the mean and the longest.
fn summary(mut times: Vec<f64>) -> [f64; 3] {
    times.sort_by(f64::total_cmp);
    [times[times.len() / 2], times.iter().sum::<f64>() / times.len() as f64, times[times.len() - 1]]
}

fn main() -> ExitCode {
    let files = Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
    let library = Arc::new(Library::load(vec![files]).unwrap());
    println!(
        "{:<16}{:>12}{:>14}{:>8}{:>16}{:>16}",
        "median frame", "10 waves", "1,000 waves", "ratio", "ratio of means", "longest frame"
    );
    let mut is_met = true;
    for (scene, name) in [
        (Scene::Idle, "board running"),
        (Scene::Drag, "dragging a bar"),
        (Scene::Charts, "charts open"),
        (Scene::Lab, "lab open"),
    ] {
        let mut drivers = [10, 1_000].map(|waves| Driver::new(&library, waves, scene));
        // In turns, so that whatever else the machine does slows both alike.
        let frames = (0..WARM_UP + FRAMES).map(|_| (drivers[0].time(scene), drivers[1].time(scene)));
        let (small, large) = frames.collect::<Vec<_>>().into_iter().skip(WARM_UP).unzip();
        let ([small, small_mean, _], [large, large_mean, longest]) = (summary(small), summary(large));
        let (ratio, means) = (large / small, large_mean / small_mean);
        println!("{name:<16}{small:>9.3} ms{large:>11.3} ms{ratio:>8.2}{means:>16.2}{longest:>13.1} ms");
        is_met &= ratio <= TARGET;
    }
    println!("The target is a ratio of at most {TARGET}: {}.", if is_met { "met" } else { "missed" });
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
