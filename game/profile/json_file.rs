//! A small JSON file in the home folder. One that is newer or damaged is never written over.

use std::io;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};

use ninefold_content::{Document, Pointer, printable};
use ninefold_platform::disk::{self, write_atomically};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::format::Format;

/// Far more than any of these files needs.
const MOST_BYTES: u64 = 1 << 20;

#[derive(Default)]
pub(crate) struct JsonFile<T> {
    value: T,
    /// As it was last read or written.
    stored: T,
    path: Option<PathBuf>,
    fault: Option<String>,
}

enum Unusable {
    Newer,
    Unreadable(io::Error),
    Damaged(serde_json::Error),
}

fn load<T: Default + DeserializeOwned>(path: &Path) -> Result<T, Unusable> {
    let bytes = match disk::read(path, MOST_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(T::default()),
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
) -> Result<T, Unusable> {
    if head().is_ok_and(|head| head.format > Format::default()) {
        Err(Unusable::Newer)
    } else {
        all().map_err(Unusable::Damaged)
    }
}

/// Renames a file to the first free name that ends in `.damaged`.
fn set_aside(path: &Path) -> io::Result<()> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("{number}.damaged")));
    disk::rename(path, &names.find(|name| !disk::exists(name)).unwrap_or_default())
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> JsonFile<T> {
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
        let (value, fault) = (loaded.unwrap_or_default(), why.map(|why| sentence(&path, &why)));
        Self { stored: value.clone(), value, path: Some(path), fault }
    }

    /// Writes it, if it has changed.
    pub(crate) fn save(&mut self) {
        if self.value == self.stored {
            return;
        }
        self.stored = self.value.clone();
        let Some(path) = &self.path else { return };
        let room = match load::<T>(path) {
            Ok(_) => path.parent().map_or(Ok(()), disk::make_folder),
            Err(Unusable::Newer) => return,
            Err(Unusable::Unreadable(error)) => Err(error),
            Err(Unusable::Damaged(_)) => set_aside(path),
        };
        let text = || serde_json::to_string_pretty(&self.value).map(|text| text + "\n");
        let written = room.and_then(|()| write_atomically(path, text()?.as_bytes()));
        self.fault = written.err().map(|error| sentence(path, &format!("cannot be written: {error}")));
    }

    /// Takes what another window has written, unless something of ours is not in the file.
    pub(crate) fn refresh(&mut self, is_covered_by: impl FnOnce(&T, &T) -> bool) {
        let written = self.path.as_deref().and_then(|path| load(path).ok());
        if let Some(written) = written.filter(|written| is_covered_by(&self.value, written)) {
            (self.stored, self.value) = (written.clone(), written);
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

    use super::*;
    use crate::profile::Settings;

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
