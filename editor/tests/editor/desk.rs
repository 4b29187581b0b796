//! An editor on a level in a scratch folder, driven through its widgets.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::{Node, Queryable};
use ninefold_content::{Files, Library};
use ninefold_editor::skin::{Sprites, theme};
use ninefold_editor::{Editor, Home, Request};
use serde_json::Value;
use tempfile::TempDir;

pub(crate) struct State {
    pub(crate) editor: Editor,
    pub(crate) requests: Vec<Request>,
    has_fonts: bool,
}

pub(crate) struct Desk {
    pub(crate) harness: Harness<'static, State>,
    pub(crate) folder: TempDir,
}

pub(crate) fn library() -> Arc<Library> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    Arc::new(Library::load(vec![Files::read(&root).unwrap()]).unwrap())
}

impl Desk {
    pub(crate) fn new(level: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let home = Home::new(folder.path().to_owned());
        let path = home.levels().join("level.json");
        std::fs::create_dir(home.levels()).unwrap();
        std::fs::write(&path, level).unwrap();
        let mut editor = Editor::new(library(), home);
        editor.open(&path).unwrap();
        let frame = |ctx: &egui::Context, state: &mut State| {
            // Fonts take effect in the frame after they are set.
            if std::mem::replace(&mut state.has_fonts, true) {
                state.requests.extend(state.editor.ui(ctx, &Sprites::default()));
            } else {
                theme::install(ctx);
            }
        };
        let state = State { editor, requests: Vec::new(), has_fonts: false };
        let builder = Harness::builder().with_size(egui::vec2(1280.0, 1200.0)).with_step_dt(0.02);
        let mut desk = Self { harness: builder.build_state(frame, state), folder };
        desk.settle();
        desk
    }

    pub(crate) fn editor(&mut self) -> &mut Editor {
        &mut self.harness.state_mut().editor
    }

    pub(crate) fn path(&self) -> PathBuf {
        self.folder.path().join("levels/level.json")
    }

    pub(crate) fn settle(&mut self) {
        self.harness.run_steps(4);
    }

    fn send(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
        self.harness.step();
    }

    pub(crate) fn shows(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    /// The widget with this label that is not itself only a label.
    pub(crate) fn widget<'a>(&'a self, label: &'a str) -> Node<'a> {
        let found = self.harness.query_all_by_label(label).find(|node| node.role() != Role::Label);
        found.unwrap_or_else(|| self.harness.get_by_label_contains(label))
    }

    pub(crate) fn centre(&self, label: &str) -> Pos2 {
        let bounds = self.widget(label).raw_bounds().unwrap();
        egui::pos2((bounds.x0 + bounds.x1) as f32 / 2.0, (bounds.y0 + bounds.y1) as f32 / 2.0)
    }

    /// Presses at the first point, moves through the rest and lets go.
    pub(crate) fn drag(&mut self, points: &[Pos2]) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.send(Event::PointerMoved(points[0]));
        // For the one frame in which egui measures a new tooltip, that lies under the pointer.
        self.settle();
        self.send(button(points[0], true));
        points[1..].iter().for_each(|&point| self.send(Event::PointerMoved(point)));
        self.send(button(points[points.len() - 1], false));
        self.settle();
    }

    pub(crate) fn click(&mut self, label: &str) {
        self.drag(&[self.centre(label)]);
    }

    pub(crate) fn press(&mut self, modifiers: Modifiers, key: Key) {
        for pressed in [true, false] {
            self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
        self.settle();
    }

    pub(crate) fn type_text(&mut self, text: &str) {
        text.chars().for_each(|letter| self.send(Event::Text(letter.to_string())));
        self.settle();
    }

    /// Replaces a field's text, a letter at a time, and leaves the cursor in it.
    pub(crate) fn fill(&mut self, label: &str, text: &str) {
        self.click(label);
        self.press(Modifiers::COMMAND, Key::A);
        self.type_text(text);
    }

    pub(crate) fn saved_text(&mut self) -> String {
        self.press(Modifiers::COMMAND, Key::S);
        std::fs::read_to_string(self.path()).unwrap()
    }

    pub(crate) fn saved(&mut self) -> Value {
        serde_json::from_str(&self.saved_text()).unwrap()
    }

    pub(crate) fn saved_group(&mut self) -> Value {
        self.saved()["waves"][0]["groups"][0].take()
    }
}
