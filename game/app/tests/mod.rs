//! The whole program without a window: keys go in, and the words on the screen come out.

mod boons;
mod campaign;
mod cards;
mod challenges;
mod coach;
mod daily;
mod files;
mod heroes;
mod levels;
mod mazes;
mod packs;
mod phone;
mod planning;
mod reloading;
mod ring;
mod roles;
mod screens;
mod settings;
mod touch;

use egui::{Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, Vec2, vec2};
use ninefold_platform::Home;
use ninefold_sim::World;
use tempfile::TempDir;

use super::*;
use crate::assets;
use crate::profile::Profile;
use crate::scaling::USUAL;
use crate::screens::{GameStart, Play};

struct Window {
    app: App,
    ctx: Context,
    /// In points.
    size: Vec2,
    /// The texts of the last frame.
    texts: Vec<String>,
    /// Where each of them is.
    places: Vec<Pos2>,
    /// Those that are seen through.
    faded: Vec<String>,
    /// It waits for the disk.
    is_busy: bool,
    has_quit: bool,
    _home: TempDir,
}

impl Window {
    /// On a game, or else on the title.
    fn new(library: Arc<Library>, game: Option<GameStart>) -> Self {
        let (folder, ctx) = (tempfile::tempdir().unwrap(), Context::default());
        let shared = Shared { library, home: Home::new(folder.path().to_owned()), profile: Profile::default() };
        let first = game.map(|start| Box::new(Play::new(start, &shared.home).unwrap()) as _);
        ninefold_ui::theme::install(&ctx);
        let app = App::new(shared, first).watching_its_mod();
        let mut window = Self {
            app,
            ctx,
            size: USUAL,
            texts: Vec::new(),
            places: Vec::new(),
            faded: Vec::new(),
            is_busy: false,
            has_quit: false,
            _home: folder,
        };
        window.settle();
        window
    }

    fn frame(&mut self, seconds: f32, events: Vec<Event>) {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size));
        self.app.advance(seconds);
        let input = RawInput { screen_rect, events, ..RawInput::default() };
        let output = self.ctx.run(input, |ctx| self.app.ui(ctx, &Sprites::default()));
        (self.texts, self.places) = output.shapes.iter().filter_map(|clipped| text_of(&clipped.shape)).unzip();
        self.faded = output.shapes.iter().filter_map(|clipped| faded_text_of(&clipped.shape)).collect();
        self.is_busy = output.platform_output.cursor_icon == egui::CursorIcon::Wait;
        self.has_quit |= !self.app.end_frame();
    }

    /// A request takes a frame, and a new dialog one more to learn its size.
    fn settle(&mut self) {
        for _ in 0..3 {
            while self.is_busy && !self.has_quit {
                self.frame(0.0, Vec::new());
            }
            if !self.has_quit {
                self.frame(0.0, Vec::new());
            }
        }
    }

    fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.frame(0.0, vec![event(true), event(false)]);
        self.settle();
    }

    fn press(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.press_with(Modifiers::NONE, key));
    }

    #[track_caller]
    fn expect(&self, words: &str) {
        assert!(self.texts.iter().any(|text| text.contains(words)), "no `{words}` in {:?}", self.texts);
    }

    #[track_caller]
    fn place_of(&self, words: &str) -> Pos2 {
        self.expect(words);
        self.places[self.texts.iter().position(|text| text.ends_with(words)).unwrap()]
    }

    fn click_at(&mut self, pos: Pos2) {
        self.click_with(PointerButton::Primary, pos);
    }

    fn click_with(&mut self, button: PointerButton, pos: Pos2) {
        self.frame(0.0, vec![Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            self.frame(0.0, vec![Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }]);
        }
        self.settle();
    }

    /// After a pause, so that it is no double click.
    #[track_caller]
    fn click(&mut self, words: &str) {
        (0..20).for_each(|_| self.frame(0.0, Vec::new()));
        self.click_at(self.place_of(words));
    }

    /// On a new game, on a straight road along row 1. `more` holds the level's other keys.
    fn on_a_lane(more: &str) -> Self {
        Self::new(assets::testing::library(), Some(GameStart::Resume(lane(more).into(), None)))
    }

    fn on_screen(&self, x: i32, y: i32) -> Pos2 {
        self.app.scene().unwrap().view.to_screen(egui::pos2(x as f32, y as f32))
    }

    fn click_tile(&mut self, x: i32, y: i32) {
        self.click_at(self.on_screen(x, y));
    }

    /// Clicks the first text that holds these words.
    #[track_caller]
    fn click_near(&mut self, words: &str) {
        self.expect(words);
        self.click_at(self.places[self.texts.iter().position(|text| text.contains(words)).unwrap()]);
    }

    /// The middle of the ring's button with this tag. The shop's prices come earlier.
    #[track_caller]
    fn in_ring(&self, tag: &str) -> Pos2 {
        let place = self.texts.iter().rposition(|text| text == tag);
        self.places[place.unwrap_or_else(|| panic!("no `{tag}` in {:?}", self.texts))] - vec2(0.0, 24.0)
    }

    fn shows(&self, words: &str) -> bool {
        self.texts.iter().any(|text| text.contains(words))
    }

    fn run(&mut self, seconds: u32) {
        (0..seconds * 8).for_each(|_| self.frame(0.125, Vec::new()));
    }

    fn home(&self) -> Home {
        self.app.shared.home.clone()
    }

    fn world(&self) -> &World {
        self.app.scene().unwrap().world
    }
}

fn lane(more: &str) -> World {
    let map = r#"{ "width": 15, "height": 7, "paths": [{ "points": [[0, 1], [14, 1]] }] }"#;
    World::new(assets::testing::level(&format!(r#"{{ "map": {map}, "gold": 2000, {more} }}"#)).0, 0)
}

fn faded_text_of(shape: &Shape) -> Option<String> {
    let Shape::Text(text) = shape else { return None };
    (text.fallback_color.a() < 128).then(|| text.galley.text().to_owned())
}

fn text_of(shape: &Shape) -> Option<(String, Pos2)> {
    let Shape::Text(text) = shape else { return None };
    Some((text.galley.text().to_owned(), text.pos + text.galley.rect.center().to_vec2()))
}
