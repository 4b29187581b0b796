//! A scratch folder to run the program in, and what a run gave.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

pub(crate) fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A level of one wave on a straight road, 20 tiles long in row 1, with gold for anything.
pub(crate) fn lane(groups: Value) -> Value {
    json!({
        "map": { "width": 21, "height": 3, "paths": [{ "points": [[0, 1], [20, 1]] }] },
        "gold": 100_000,
        "waves": [{ "groups": groups }],
    })
}

pub(crate) fn keys(object: &Value) -> Vec<&str> {
    object.as_object().unwrap().keys().map(String::as_str).collect()
}

/// One field of every row of a list.
pub(crate) fn column(rows: &Value, key: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

pub(crate) struct Desk(TempDir);

impl Desk {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub(crate) fn with(self, file: &str, text: impl ToString) -> Self {
        self.with_bytes(file, text.to_string().as_bytes())
    }

    pub(crate) fn with_bytes(self, file: &str, bytes: &[u8]) -> Self {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    pub(crate) fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// `line` is the arguments, with spaces between them.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command.env_remove("DISPLAY").env("NINEFOLD_HOME", self.path("home"));
        command
    }

    pub(crate) fn run(&self, line: &str) -> Run {
        self.command(line).output().unwrap().into()
    }

    /// The one JSON value of a run that succeeds with nothing to warn of.
    #[track_caller]
    pub(crate) fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{line} --json")).quiet()).unwrap()
    }
}

/// The result of `sim` for a level and a plan's steps.
#[track_caller]
pub(crate) fn play(level: Value, steps: Value) -> Value {
    let desk = Desk::new().with("level.json", level).with("plan.json", json!({ "steps": steps }));
    desk.json("sim level.json --plan plan.json")
}

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), out, err }
    }
}

impl Run {
    /// Asserts status 0 and no problem, and gives the result.
    #[track_caller]
    pub(crate) fn quiet(self) -> String {
        assert!(self.status == Some(0) && self.err.is_empty(), "{self:#?}");
        self.out
    }

    /// Asserts status 1, no result and a problem that says `words`, and gives the problems.
    #[track_caller]
    pub(crate) fn assert_refused(self, words: &str) -> String {
        assert!(self.status == Some(1) && self.out.is_empty() && self.err.contains(words), "{words:?}: {self:#?}");
        self.err
    }

    pub(crate) fn value(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}
