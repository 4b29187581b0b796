//! An editor on a level in a scratch folder, driven through its widgets.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Rect};
use egui_kittest::Harness;
use egui_kittest::kittest::{Node, Queryable};
use ninefold_content::{Document, Files, Library, Pointer};
use ninefold_editor::{Editor, Request};
use ninefold_platform::Home;
use ninefold_sim::World;
use ninefold_ui::{Sprites, theme};
use serde_json::Value;
use tempfile::TempDir;

pub(crate) struct State {
    pub(crate) editor: Editor,
    pub(crate) requests: Vec<Request>,
    /// What the editor has last put on the clipboard.
    pub(crate) clipboard: String,
    has_fonts: bool,
}

pub(crate) struct Driver {
    pub(crate) harness: Harness<'static, State>,
    pub(crate) folder: TempDir,
}

pub(crate) fn game_files() -> Files {
    Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap()
}

pub(crate) fn library() -> Arc<Library> {
    static LIBRARY: LazyLock<Arc<Library>> = LazyLock::new(|| Arc::new(Library::load(vec![game_files()]).unwrap()));
    Arc::clone(&LIBRARY)
}

pub(crate) fn bounds(node: &Node<'_>) -> Option<Rect> {
    let bounds = node.raw_bounds()?;
    Some(Rect::from_x_y_ranges(bounds.x0 as f32..=bounds.x1 as f32, bounds.y0 as f32..=bounds.y1 as f32))
}

impl Driver {
    pub(crate) fn new(level: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let home = Home::new(folder.path().to_owned());
        let path = home.levels().join("level.json");
        std::fs::create_dir(home.levels()).unwrap();
        std::fs::write(&path, level).unwrap();
        let mut editor = Editor::new(library(), home);
        editor.open(&path).unwrap();
        Self::with(editor, folder)
    }

    /// With an editor whose bots play within its frames, and with the Balance tab open.
    pub(crate) fn on_balance_tab(level: &str) -> Self {
        let Self { folder, .. } = Self::new(level);
        let mut editor = Editor::new(library(), Home::new(folder.path().to_owned())).without_threads();
        editor.open(&folder.path().join("levels/level.json")).unwrap();
        editor.finish_playing();
        let mut driver = Self::with(editor, folder);
        driver.click("Balance");
        driver
    }

    pub(crate) fn finish_playing(&mut self) {
        self.editor().finish_playing();
        self.settle();
    }

    /// Drops the editor as a crash would, and starts another in the same folder.
    pub(crate) fn restart(self) -> Self {
        drop(self.harness);
        Self::with(Editor::new(library(), Home::new(self.folder.path().to_owned())), self.folder)
    }

    pub(crate) fn with(editor: Editor, folder: TempDir) -> Self {
        let frame = |ctx: &egui::Context, state: &mut State| {
            // Fonts take effect in the frame after they are set.
            if std::mem::replace(&mut state.has_fonts, true) {
                state.requests.extend(state.editor.ui(ctx, &Sprites::default()));
            } else {
                theme::install(ctx);
            }
            for command in ctx.output(|output| output.commands.clone()) {
                if let OutputCommand::CopyText(text) = command {
                    state.clipboard = text;
                }
            }
        };
        let state = State { editor, requests: Vec::new(), clipboard: String::new(), has_fonts: false };
        let builder = Harness::builder().with_size(egui::vec2(1280.0, 1200.0)).with_step_dt(0.02);
        let mut driver = Self { harness: builder.build_state(frame, state), folder };
        driver.settle();
        driver
    }

    pub(crate) fn home(&self) -> Home {
        Home::new(self.folder.path().to_owned())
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

    /// Lets more of the editor's time pass than an autosave or a look at the file takes.
    pub(crate) fn wait(&mut self) {
        self.harness.run_steps(55);
    }

    pub(crate) fn send(&mut self, event: Event) {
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

    pub(crate) fn rect(&self, label: &str) -> Rect {
        bounds(&self.widget(label)).unwrap()
    }

    pub(crate) fn centre(&self, label: &str) -> Pos2 {
        self.rect(label).center()
    }

    pub(crate) fn hover(&mut self, at: Pos2) {
        self.send(Event::PointerMoved(at));
        // For the one frame in which egui measures a new tooltip, that lies under the pointer.
        self.settle();
    }

    pub(crate) fn button(&mut self, button: PointerButton, pos: Pos2, pressed: bool) {
        let modifiers = self.harness.input().modifiers;
        self.send(Event::PointerButton { pos, button, pressed, modifiers });
    }

    /// Presses at the first point, moves through the rest and lets go.
    pub(crate) fn drag_with(&mut self, button: PointerButton, points: &[Pos2]) {
        self.hover(points[0]);
        self.button(button, points[0], true);
        points[1..].iter().for_each(|&point| self.send(Event::PointerMoved(point)));
        self.button(button, points[points.len() - 1], false);
        self.settle();
    }

    pub(crate) fn drag(&mut self, points: &[Pos2]) {
        self.drag_with(PointerButton::Primary, points);
    }

    pub(crate) fn click(&mut self, label: &str) {
        self.drag(&[self.centre(label)]);
    }

    pub(crate) fn holding(&mut self, modifiers: Modifiers, act: impl FnOnce(&mut Self)) {
        self.harness.input_mut().modifiers = modifiers;
        act(self);
        self.harness.input_mut().modifiers = Modifiers::NONE;
    }

    pub(crate) fn click_holding(&mut self, modifiers: Modifiers, label: &str) {
        self.holding(modifiers, |driver| driver.click(label));
    }

    /// Opens a menu and clicks one of its entries.
    pub(crate) fn pick(&mut self, menu: &str, entry: &str) {
        self.click(menu);
        self.click(entry);
    }

    /// Takes a choice of the open menu by typing it.
    pub(crate) fn find(&mut self, choice: &str) {
        self.send(Event::Text(choice.to_owned()));
        self.press(Modifiers::NONE, Key::Enter);
    }

    /// Adds a key to the object of this name in a derived form.
    pub(crate) fn add_key(&mut self, object: &str, key: &str) {
        self.click(format!("Add a key to {object}").trim_end_matches(" to "));
        self.find(key);
    }

    pub(crate) fn undo(&mut self) {
        self.press(Modifiers::COMMAND, Key::Z);
    }

    /// Sends the event of Ctrl+C or Ctrl+X, and returns the clipboard.
    pub(crate) fn clipboard_after(&mut self, event: Event) -> String {
        self.send(event);
        self.settle();
        self.harness.state().clipboard.clone()
    }

    pub(crate) fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.to_owned()));
        self.settle();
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

    /// The level as it is now, saved or not.
    pub(crate) fn document(&self) -> Document {
        self.harness.state().editor.first_level().unwrap().document
    }

    /// What a JSON pointer such as `/waves/0` leads to in it, or `null`.
    pub(crate) fn at(&self, pointer: &str) -> Value {
        self.document().get(&Pointer::root()).unwrap().pointer(pointer).cloned().unwrap_or_default()
    }

    /// One key of each item of a list.
    pub(crate) fn each(&self, list: &str, key: &str) -> Value {
        self.at(list).as_array().unwrap().iter().map(|item| item[key].clone()).collect()
    }

    /// The world on the live board, which is of the level as it is now.
    #[track_caller]
    pub(crate) fn board(&self) -> &World {
        let board = self.harness.state().editor.live_board().filter(|board| !board.stale);
        assert!(board.is_some(), "{}", library().compile(&self.document()).report);
        board.unwrap().world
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
