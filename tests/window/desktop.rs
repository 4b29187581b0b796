//! A private X server with the real program on it, driven by real clicks and keys.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use resvg::tiny_skia::{IntSize, Pixmap};
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask, ImageFormat, InputFocus, PropMode};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Left, top, width and height, in a window of 1280 × 720.
pub(crate) type Area = [i16; 4];
pub(crate) type Rgb = [u8; 3];

/// A process that ends with the test.
struct Owned(Child);

impl Drop for Owned {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(crate) struct Desktop {
    game: Option<Owned>,
    clipboard: Option<Owned>,
    x: RustConnection,
    display: String,
    folder: Rc<TempDir>,
    _server: Owned,
}

impl Desktop {
    pub(crate) fn new() -> Self {
        Self::in_folder(TempDir::new().unwrap().into())
    }

    /// Another screen, for a second window with the same files.
    pub(crate) fn beside(&self) -> Self {
        Self::in_folder(Rc::clone(&self.folder))
    }

    fn in_folder(folder: Rc<TempDir>) -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"];
        let server = Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Owned(server.expect("Xvfb must be installed; .ci/run names the packages"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        let (x, _) = x11rb::connect(Some(&display)).unwrap();
        Self { game: None, clipboard: None, x, display, folder, _server: server }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// A file's text; empty if it is not there yet.
    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// The texts of the JSON files in a folder.
    pub(crate) fn read_all(&self, folder: &str) -> Vec<String> {
        let files = fs::read_dir(self.path(folder)).into_iter().flatten().flatten().map(|entry| entry.path());
        let files = files.filter(|file| file.extension().is_some_and(|extension| extension == "json"));
        files.filter_map(|file| fs::read_to_string(file).ok()).collect()
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("NINEFOLD_HOME", self.path("home")).current_dir(self.folder.path());
        command
    }

    pub(crate) fn ninefold(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_ninefold"));
        command.args(arguments).env("NINEFOLD_PLANT_FAULT", "1");
        command
    }

    /// Starts the program, with its output going to the files `stdout` and `stderr`.
    pub(crate) fn launch(&mut self, arguments: &[&str]) {
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| File::create(self.path(name)).unwrap());
        self.game = Some(Owned(self.ninefold(arguments).stdout(stdout).stderr(stderr).spawn().unwrap()));
        // With no window manager, keys go to whatever is under the pointer.
        self.xdotool(&["mousemove", "640", "60"]);
    }

    /// Gives the program a moment afterwards, as a person would, so that each step has a frame of its own.
    fn xdotool(&self, arguments: &[&str]) {
        assert!(self.command("xdotool").args(arguments).status().unwrap().success());
        sleep(Duration::from_millis(200));
    }

    pub(crate) fn point_at(&self, [left, top, width, height]: Area) {
        self.xdotool(&["mousemove", &(left + width / 2).to_string(), &(top + height / 2).to_string()]);
    }

    pub(crate) fn click(&self, area: Area) {
        self.point_at(area);
        self.xdotool(&["click", "1"]);
    }

    /// Presses the left button, and keeps it down until [`Self::release`].
    pub(crate) fn hold(&self, area: Area) {
        self.point_at(area);
        self.xdotool(&["mousedown", "1"]);
    }

    pub(crate) fn release(&self) {
        self.xdotool(&["mouseup", "1"]);
    }

    pub(crate) fn right_click(&self, area: Area) {
        self.point_at(area);
        self.xdotool(&["click", "3"]);
    }

    pub(crate) fn double_click(&self, area: Area) {
        self.point_at(area);
        self.xdotool(&["click", "--repeat", "2", "--delay", "150", "1"]);
    }

    /// A press and a move in one frame would grab the wrong thing, so each step waits for `clock`, which is an area that
    /// keeps changing.
    pub(crate) fn drag(&self, from: Area, to: Area, clock: Area) {
        let halfway = std::array::from_fn(|i| from[i].midpoint(to[i]));
        for (area, button) in [(from, Some("mousedown")), (halfway, None), (to, Some("mouseup"))] {
            self.point_at(area);
            self.wait_for_a_frame(clock);
            if let Some(button) = button {
                self.xdotool(&[button, "1"]);
                self.wait_for_a_frame(clock);
            }
        }
    }

    /// The first change may be of a frame that had begun already.
    fn wait_for_a_frame(&self, clock: Area) {
        for _ in 0..2 {
            let before = self.pixels(clock);
            self.wait_until("a frame", |desktop| desktop.pixels(clock) != before);
        }
    }

    pub(crate) fn scroll_down(&self, [left, top, ..]: Area, notches: u32) {
        self.xdotool(&["mousemove", &left.to_string(), &top.to_string()]);
        self.xdotool(&["click", "--repeat", &notches.to_string(), "5"]);
    }

    pub(crate) fn press(&self, keys: &str) {
        keys.split(' ').for_each(|key| self.xdotool(&["key", key]));
    }

    /// Holds a key down while the focus leaves the window, and lets it go where the program cannot see that.
    pub(crate) fn lose_a_release(&self, key: &str) {
        self.on_window(&["windowfocus", "--sync"]);
        self.xdotool(&["keydown", key]);
        self.x.set_input_focus(InputFocus::NONE, x11rb::NONE, x11rb::CURRENT_TIME).unwrap().check().unwrap();
        self.xdotool(&["keyup", key]);
        self.on_window(&["windowfocus", "--sync"]);
    }

    /// Takes a layout by its XKB name, such as `fr`.
    pub(crate) fn set_layout(&self, layout: &str) {
        assert!(self.command("setxkbmap").arg(layout).status().unwrap().success());
    }

    pub(crate) fn type_text(&self, text: &str) {
        self.xdotool(&["type", text]);
    }

    pub(crate) fn set_clipboard(&mut self, text: &str) {
        let mut xclip = self.command("xclip");
        xclip
            .args(["-quiet", "-selection", "clipboard"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        self.clipboard
            .insert(Owned(xclip.spawn().unwrap()))
            .0
            .stdin
            .take()
            .unwrap()
            .write_all(text.as_bytes())
            .unwrap();
        self.wait_until("the clipboard to be set", |desktop| desktop.clipboard() == text);
    }

    pub(crate) fn clipboard(&self) -> String {
        self.clipboard_as("UTF8_STRING")
    }

    pub(crate) fn clipboard_as(&self, target: &str) -> String {
        let output =
            self.command("xclip").args(["-out", "-selection", "clipboard", "-target", target]).output().unwrap();
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    fn on_window(&self, arguments: &[&str]) {
        self.xdotool(&[&["search", "--name", "Ninefold"], arguments].concat());
    }

    pub(crate) fn resize_window(&self, width: u32, height: u32) {
        self.on_window(&["windowsize", &width.to_string(), &height.to_string()]);
    }

    /// Does what minimising does on a desktop that composites, where the window stays mapped.
    pub(crate) fn mark_window_as_icon(&self, is_icon: bool) {
        let state = self.x.intern_atom(false, b"WM_STATE").unwrap().reply().unwrap().atom;
        for window in self.x.query_tree(self.x.setup().roots[0].root).unwrap().reply().unwrap().children {
            let value = [if is_icon { 3 } else { 1 }, 0];
            self.x.change_property32(PropMode::REPLACE, window, state, state, &value).unwrap().check().unwrap();
        }
    }

    /// Does what minimising does on any other.
    pub(crate) fn hide_window(&self) {
        self.on_window(&["windowunmap", "--sync"]);
    }

    pub(crate) fn show_window(&self) {
        self.on_window(&["windowmap", "--sync"]);
    }

    /// Does what a window's close button does.
    pub(crate) fn close_window(&self) {
        let atom = |name: &str| self.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        for window in self.x.query_tree(self.x.setup().roots[0].root).unwrap().reply().unwrap().children {
            let message =
                ClientMessageEvent::new(32, window, atom("WM_PROTOCOLS"), [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
            self.x.send_event(false, window, EventMask::NO_EVENT, message).unwrap();
        }
        self.x.flush().unwrap();
    }

    pub(crate) fn wait_for_the_exit(&mut self) -> Option<i32> {
        let mut game = self.game.take().unwrap();
        self.wait_until("the program to exit", |_| game.0.try_wait().unwrap().is_some());
        game.0.wait().unwrap().code()
    }

    pub(crate) fn expect_a_clean_exit(&mut self) {
        assert_eq!((self.wait_for_the_exit(), self.read("stderr")), (Some(0), String::new()));
    }

    /// Sends SIGKILL, and waits until the program is gone.
    pub(crate) fn kill(&mut self) {
        drop(self.game.take().unwrap());
    }

    fn pixels(&self, [left, top, width, height]: Area) -> Vec<u8> {
        let root = self.x.setup().roots[0].root;
        let image = self.x.get_image(ImageFormat::Z_PIXMAP, root, left, top, width as u16, height as u16, !0).unwrap();
        image.reply().unwrap().data
    }

    /// Saves the screen for whoever looks into a failure, and says where.
    fn photograph(&self) -> String {
        let rgba = self.pixels([0, 0, 1280, 720]).chunks(4).flat_map(|bgr| [bgr[2], bgr[1], bgr[0], 255]).collect();
        let picture = Pixmap::from_vec(rgba, IntSize::from_wh(1280, 720).unwrap()).unwrap();
        let path = format!(
            "{}/{}.png",
            env!("CARGO_TARGET_TMPDIR"),
            std::thread::current().name().unwrap().replace("::", "-")
        );
        picture.save_png(&path).unwrap();
        format!("the screen is in {path}")
    }

    /// How many pixels of an area are very nearly this colour.
    pub(crate) fn count(&self, area: Area, color: Rgb) -> usize {
        self.pixels(area).chunks(4).filter(|bgr| is_near([bgr[2], bgr[1], bgr[0]], color)).count()
    }

    /// Waits until an area has at least `pixels` of a colour.
    pub(crate) fn see(&self, what: &str, area: Area, color: Rgb, pixels: usize) {
        self.wait_until(what, |desktop| desktop.count(area, color) >= pixels);
    }

    pub(crate) fn wait_until(&self, what: &str, mut is_so: impl FnMut(&Self) -> bool) {
        let started = Instant::now();
        while !is_so(self) {
            assert!(
                started.elapsed() < PATIENCE,
                "gave up waiting for {what}\n{}\n{}",
                self.photograph(),
                self.read("stderr")
            );
            sleep(Duration::from_millis(50));
        }
    }
}

pub(crate) fn is_near(pixel: Rgb, color: Rgb) -> bool {
    pixel.iter().zip(color).all(|(have, want)| have.abs_diff(want) <= 14)
}
