//! A small JSON file in the home folder. What another window has written to it is merged, one that is newer or
//! damaged is never written over, and a write that fails is tried again.
//!
//! A page cannot write in step with its other tabs. Where two versions have crossed, `web/files.js` keeps one beside the
//! file under a name that ends in `.unmerged`, and it is merged when the file is next read.

use std::io;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};

use ninefold_content::{Document, Pointer, printable};
use ninefold_platform::disk;
use ninefold_storage::{UserFile, WriteError};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::format::Format;
use super::merge::Merge;

/// Far more than any of these files needs.
const MOST_BYTES: u64 = 1 << 20;
/// From a write that has failed to the next attempt.
pub(crate) const RETRY_SECONDS: f32 = 3.0;

#[derive(Default)]
pub(crate) struct JsonFile<T> {
    value: T,
    /// The value when it was last read or written. What differs from this is this window's to write.
    stored: T,
    path: Option<PathBuf>,
    fault: Option<String>,
    /// Seconds until the next attempt, while the last has failed.
    retry_in: Option<f32>,
    /// The unmerged versions that the value has taken in. They are removed once it is stored.
    taken_in: Vec<PathBuf>,
}

enum Unusable {
    Newer,
    Unreadable(io::Error),
    Damaged(serde_json::Error),
}

/// Nothing, if there is no file.
fn load<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, Unusable> {
    let bytes = match disk::read(path, MOST_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        read => read.map_err(Unusable::Unreadable)?,
    };
    // Comments, trailing commas and other encodings are read as in a level, but only plain JSON has places for its faults.
    let is_plain = serde_json::from_slice::<IgnoredAny>(&bytes).is_ok();
    if !is_plain
        && let Some(value) = Document::parse("", &bytes).ok().and_then(|document| document.get(&Pointer::root()))
    {
        return decode(|| Head::deserialize(&value), || T::deserialize(&value));
    }
    decode(|| serde_json::from_slice(&bytes), || serde_json::from_slice(&bytes))
}

#[derive(Deserialize)]
struct Head {
    format: Format,
}

fn decode<T>(
    head: impl FnOnce() -> serde_json::Result<Head>,
    all: impl FnOnce() -> serde_json::Result<T>,
) -> Result<Option<T>, Unusable> {
    if head().is_ok_and(|head| head.format > Format::default()) {
        Err(Unusable::Newer)
    } else {
        all().map(Some).map_err(Unusable::Damaged)
    }
}

/// Renames a file to the first free name that ends in `.damaged`.
fn set_aside(path: &Path) -> io::Result<()> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("{number}.damaged")));
    disk::rename(path, &names.find(|name| !disk::exists(name)).unwrap_or_default())
}

impl<T: Merge + Default + PartialEq> JsonFile<T> {
    /// Gives the defaults if the file is missing or cannot be used.
    pub(crate) fn read(path: PathBuf) -> Self {
        let loaded = load::<T>(&path);
        let why = loaded.as_ref().err().map(|unusable| match unusable {
            Unusable::Newer => "is from a newer Ninefold. It is left alone, and changes will not be kept".to_owned(),
            Unusable::Unreadable(error) => format!("cannot be read: {error}"),
            Unusable::Damaged(error) => {
                format!("is damaged, and will be set aside when there is something new to keep: {error}")
            }
        });
        let (value, fault) = (loaded.ok().flatten().unwrap_or_default(), why.map(|why| sentence(&path, &why)));
        let is_usable = fault.is_none();
        let mut file =
            Self { stored: value.clone(), value, path: Some(path), fault, retry_in: None, taken_in: Vec::new() };
        if is_usable {
            file.take_in_unmerged();
        }
        file
    }

    /// Where both differ from the defaults and cannot be joined, the file's own value holds.
    fn take_in_unmerged(&mut self) {
        let Some(path) = &self.path else { return };
        let is_version = |other: &PathBuf| {
            other.extension().is_some_and(|it| it == "unmerged") && other.with_extension("").with_extension("") == *path
        };
        for other in disk::list(path.parent().unwrap_or(path)).into_iter().filter(is_version) {
            if let Ok(Some(theirs)) = load::<T>(&other) {
                self.value = self.value.merged(&T::default(), &theirs);
                self.taken_in.push(other);
            }
        }
        self.save();
    }

    /// Writes it, if it has changed and no retry is waiting.
    pub(crate) fn save(&mut self) {
        if self.retry_in.is_none() && self.value != self.stored {
            self.write();
        }
    }

    /// Lets time pass, and tries a failed write again once that is due.
    pub(crate) fn advance(&mut self, seconds: f32) {
        self.retry_in = self.retry_in.map(|left| left - seconds);
        if self.retry_in.is_some_and(|left| left <= 0.0) {
            self.write();
        }
        let is_stored = |path: &Path| matches!(disk::confirmation(path), Some(Ok(())));
        if !self.taken_in.is_empty() && self.value == self.stored && self.path.as_deref().is_some_and(is_stored) {
            // One that stays is merged again, which changes nothing.
            self.taken_in.drain(..).for_each(|other| drop(disk::remove(&other)));
        }
    }

    /// Only the first failure in a row is a fault to tell of.
    fn write(&mut self) {
        let Some(path) = &self.path else { return self.stored = self.value.clone() };
        let mut attempts = std::iter::repeat_with(|| self.merge_into(path)).take(5);
        match attempts.find(|it| !matches!(it, Err(WriteError::Changed))).unwrap_or(Err(WriteError::Changed)) {
            Ok(()) => (self.stored, self.retry_in) = (self.value.clone(), None),
            Err(error) => {
                if self.retry_in.replace(RETRY_SECONDS).is_none() {
                    self.fault = Some(sentence(path, &format!("cannot be written: {error}. It will be tried again")));
                }
            }
        }
    }

    fn merge_into(&self, path: &Path) -> Result<(), WriteError> {
        let mut file = UserFile::at(path);
        let theirs = match load::<T>(path) {
            Ok(theirs) => theirs,
            Err(Unusable::Newer) => return Ok(()),
            Err(Unusable::Unreadable(error)) => return Err(error.into()),
            Err(Unusable::Damaged(_)) => set_aside(path).map(|()| None)?,
        };
        let merged = theirs.map(|theirs| self.value.merged(&self.stored, &theirs));
        let text = serde_json::to_string_pretty(merged.as_ref().unwrap_or(&self.value)).map_err(io::Error::from)?;
        file.make_folder()?;
        file.write((text + "\n").as_bytes())
    }

    /// Takes in what another window has written.
    pub(crate) fn refresh(&mut self) {
        if let Some(theirs) = self.path.as_deref().and_then(|path| load(path).ok()?) {
            self.value = self.value.merged(&self.stored, &theirs);
            self.stored = theirs;
        }
    }

    pub(crate) fn take_fault(&mut self) -> Option<String> {
        self.fault.take()
    }
}

fn sentence(path: &Path, why: &str) -> String {
    let why: String = printable(why).chars().take(400).collect();
    format!("{} {why}.", path.file_name().unwrap_or_default().display())
}

impl<T> Deref for JsonFile<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for JsonFile<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use egui::Key;
    use ninefold_ui::input::Action;

    use super::*;
    use crate::profile::{Settings, Volume};

    /// Reads this text, mutes, and saves. Returns the fault of the reading and the folder's files.
    fn mute(text: &str) -> (Option<String>, Vec<String>) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.json");
        fs::write(&path, text).unwrap();
        fs::write(folder.path().join("settings.json.1.damaged"), "older").unwrap();
        let mut file = JsonFile::<Settings>::read(path);
        let fault = file.take_fault();
        file.muted = true;
        file.save();
        assert_eq!(file.take_fault(), None);
        let mut files: Vec<_> = fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().path()).collect();
        files.sort();
        (fault, files.iter().map(|file| fs::read_to_string(file).unwrap()).collect())
    }

    #[test]
    fn a_change_keeps_the_rest_even_of_a_file_from_notepad() {
        let (fault, files) = mute("\u{feff}{\r\n\"format\": 1, // Quiet.\r\n\"music\": 5, }");
        assert!(fault.is_none() && files[0].contains(r#""music": 5"#) && files[0].contains(r#""muted": true"#));
    }

    #[test]
    fn the_settings_of_two_windows_merge_and_no_key_is_bound_twice() {
        let folder = tempfile::tempdir().unwrap();
        let read = || JsonFile::<Settings>::read(folder.path().join("settings.json"));
        let (mut first, mut second) = (read(), read());
        (first.music, first.show.shake) = (Volume::nearest(5), false);
        first.keys.bind(Action::Sell, Key::J);
        first.save();
        (second.muted, second.show.flashes) = (true, false);
        second.keys.bind(Action::Zoom, Key::K);
        second.save();
        let both = read();
        assert_eq!((both.music.percent(), both.muted, both.show.shake, both.show.flashes), (5, true, false, false));
        assert_eq!([Key::J, Key::K].map(|key| both.keys.action(key)), [Some(Action::Sell), Some(Action::Zoom)]);

        second.keys.bind(Action::Loot, Key::J);
        second.save();
        let mut both = read();
        assert_eq!((both.take_fault(), both.keys, both.music.percent()), (None, second.keys, 5));
    }

    #[test]
    fn an_unmerged_version_is_taken_in_and_then_removed() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["settings.json", "settings.json.1.unmerged", "scores.json.1.unmerged"];
        let paths = paths.map(|name| folder.path().join(name));
        let texts = [r#""music": 5"#, r#""music": 10, "muted": true"#, r#""effects": 15"#];
        paths
            .iter()
            .zip(texts)
            .for_each(|(path, text)| fs::write(path, format!(r#"{{ "format": 1, {text} }}"#)).unwrap());
        JsonFile::<Settings>::read(paths[0].clone()).advance(0.0);
        let both = JsonFile::<Settings>::read(paths[0].clone());
        assert_eq!((both.music.percent(), both.muted, both.effects), (5, true, Settings::default().effects));
        assert_eq!(paths.map(|path| path.exists()), [true, false, true]);
    }

    #[test]
    fn a_newer_file_is_left_alone() {
        let newer = r#"{ "format": 2, "music": "loud" }"#;
        let (fault, files) = mute(newer);
        assert!(fault.unwrap().contains("newer"));
        assert_eq!(files, [newer, "older"]);
    }

    #[test]
    fn a_damaged_file_is_located_and_set_aside_whole() {
        let keys = [r#"{ "jump": "A" }"#, r#"{ "pause": "Enter" }"#, r#"{ "pause": "A", "sell": "A" }"#];
        let wrong = [r#""music": 101"#.to_owned(), r#""musik": 1"#.into(), r#""scale": 0"#.into(), "\"mu".into()];
        for wrong in wrong.into_iter().chain(keys.map(|keys| format!(r#""keys": {keys}"#))) {
            let damaged = format!("{{\n{wrong} }}");
            let (fault, files) = mute(&damaged);
            assert!(fault.as_ref().unwrap().contains("at line 2"), "{fault:?}");
            assert!(files[0].contains(r#""muted": true"#));
            assert_eq!(files[1..], ["older", &damaged]);
        }
    }
}
