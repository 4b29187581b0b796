//! The whole program without a window: keys go in, and the words on the screen come out.

mod cards;
mod coach;
mod files;
mod levels;
mod reloading;
mod screens;
mod settings;

use egui::{Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, vec2};
use ninefold_platform::Home;
use ninefold_sim::World;
use tempfile::TempDir;

use super::*;
use crate::assets;
use crate::profile::Profile;
use crate::screens::{GameStart, Play};

struct Window {
    app: App,
    ctx: Context,
    /// The texts of the last frame.
    texts: Vec<String>,
    /// Where each of them is.
    places: Vec<Pos2>,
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
        let mut window =
            Self { app, ctx, texts: Vec::new(), places: Vec::new(), is_busy: false, has_quit: false, _home: folder };
        window.settle();
        window
    }

    fn frame(&mut self, seconds: f32, events: Vec<Event>) {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
        self.app.advance(seconds);
        let input = RawInput { screen_rect, events, ..RawInput::default() };
        let output = self.ctx.run(input, |ctx| self.app.ui(ctx, &Sprites::default()));
        (self.texts, self.places) = output.shapes.iter().filter_map(|clipped| text_of(&clipped.shape)).unzip();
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
        self.frame(0.0, vec![Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            self.frame(0.0, vec![Event::PointerButton { pos, button, pressed, modifiers }]);
        }
        self.settle();
    }

    /// After a pause, so that it is no double click.
    #[track_caller]
    fn click(&mut self, words: &str) {
        (0..20).for_each(|_| self.frame(0.0, Vec::new()));
        self.click_at(self.place_of(words));
    }

    fn home(&self) -> Home {
        self.app.shared.home.clone()
    }

    fn world(&self) -> &World {
        self.app.scene().unwrap().world
    }
}

fn text_of(shape: &Shape) -> Option<(String, Pos2)> {
    let Shape::Text(text) = shape else { return None };
    Some((text.galley.text().to_owned(), text.pos + text.galley.rect.center().to_vec2()))
}
