//! The files of a pack as they travel: from a folder or a zip, and into a zip. Nothing is ever unpacked onto a disk.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::files::{Files, find_below, gather};
use super::layout;
use super::pack::{MANIFEST, picture_path};
use crate::art::Bytes;
use crate::disk;
use crate::limits::{self, grouped};
use crate::problem::{Problem, Report, Severity, quoted};
use crate::shape::FileShape;
use crate::table::folded;

/// Begins each file's record in a zip's directory.
const RECORD: &[u8] = b"PK\x01\x02";

/// Files by their paths from the pack's top, as those are spelt.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Archive(pub BTreeMap<String, Bytes>);

impl Archive {
    /// A zip, or those files of a folder that belong in one.
    pub fn open(path: &Path) -> Result<Self, Report> {
        if !ninefold_platform::disk::is_file(path) {
            return Self::read_folder(path);
        }
        let bytes = ninefold_platform::disk::read(path, limits::ZIP_BYTES as u64 + 1);
        Self::unzip(&path.display().to_string(), &bytes.map_err(|error| disk::unreadable(path, &error))?)
    }

    fn read_folder(folder: &Path) -> Result<Self, Report> {
        // That refuses a folder which is past the limits, before all of it is read.
        let picture = Files::read(folder)?.manifest().and_then(|manifest| picture_path(&manifest.ok()?));
        let mut archive = Self::default();
        for (key, path) in find_below(folder, "", &mut Report::default()) {
            if layout::is_packed(&key) || picture.as_ref() == Some(&key) {
                let parts = path.strip_prefix(folder).unwrap_or(&path).iter().map(|part| part.to_string_lossy());
                let bytes = disk::read(&path).map_err(|problem| *problem)?;
                archive.insert(&parts.collect::<Vec<_>>().join("/"), bytes);
            }
        }
        archive.check_size(&folder.display().to_string()).map(|()| archive)
    }

    /// Whether the game would read any of it.
    pub fn has_content(&self) -> bool {
        self.0.keys().any(|path| layout::is_read(&folded(path)))
    }

    pub fn insert(&mut self, path: &str, bytes: Vec<u8>) {
        self.0.insert(path.to_owned(), Arc::new(bytes.into()));
    }

    /// `file` names it in messages. The pack may lie in a folder within the zip, as when that folder was zipped by hand.
    pub fn unzip(file: &str, bytes: &[u8]) -> Result<Self, Report> {
        let refuse = |message: String| Report::from(Problem::new(Severity::Error, file, message));
        let megabytes = limits::ZIP_BYTES >> 20;
        if bytes.len() > limits::ZIP_BYTES {
            return Err(refuse(format!("the zip is larger than the limit of {megabytes} MiB")));
        }
        // Before the directory is read, which takes memory for each.
        if memchr::memmem::find_iter(bytes, RECORD).nth(limits::ZIP_ENTRIES).is_some() {
            return Err(refuse(format!("the zip holds more than the limit of {} files", grouped(limits::ZIP_ENTRIES))));
        }
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| match bytes {
            [b'P', b'K', ..] => refuse("the zip is cut off or damaged".into()),
            _ => refuse("this is not a zip: a pack is a zip or a folder".into()),
        })?;
        let (mut all, mut room) = (Self::default(), limits::ZIP_BYTES as u64);
        for index in 0..zip.len() {
            let unreadable = |name: &str, why: &dyn ToString| {
                refuse(format!("{} cannot be unpacked: {}", quoted(name), why.to_string()))
            };
            let entry = zip.by_index_raw(index).map_err(|error| unreadable("a file", &error))?;
            // Windows PowerShell parts folders with a backslash, and macOS writes UTF-8 without saying so.
            let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
            let parts: Vec<_> = name.split('/').filter(|part| !["", "."].contains(part)).collect();
            if name.starts_with('/') || parts.contains(&"..") || name.get(1..2) == Some(":") || entry.is_symlink() {
                return Err(refuse(format!("{} names a path outside the zip", quoted(&name))));
            } else if name.ends_with('/') || parts.iter().any(|part| part.starts_with('.') || *part == "__MACOSX") {
                continue;
            }
            let too_large =
                || refuse(format!("{} takes the zip past the limit of {megabytes} MiB unpacked", quoted(&name)));
            let mut contents =
                Vec::with_capacity(Some(entry.size()).filter(|&size| size <= room).ok_or_else(too_large)? as usize);
            drop(entry);
            // The size that it states may be a lie.
            let entry = zip.by_index(index).map_err(|error| unreadable(&name, &error))?;
            let read = entry.take(room + 1).read_to_end(&mut contents).map_err(|error| unreadable(&name, &error))?;
            room = room.checked_sub(read as u64).ok_or_else(too_large)?;
            all.insert(&parts.join("/"), contents);
        }
        let archive = all.without_wrapper();
        archive.check_size(file).map(|()| archive)
    }

    /// What lies in the uppermost folder that looks like a pack's top.
    fn without_wrapper(self) -> Self {
        let top_of = |path: &String| {
            let parts: Vec<_> = path.split('/').collect();
            let is_top = |&depth: &usize| layout::is_read(&folded(&parts[depth..].join("/")));
            let depth = (0..parts.len().min(4)).find(is_top)?;
            // A manifest settles it, since a pack may itself be called `waves`.
            Some((
                folded(parts[parts.len() - 1]) != MANIFEST,
                depth,
                parts[..depth].iter().map(|it| format!("{it}/")).collect::<String>(),
            ))
        };
        let top = self.0.keys().filter_map(top_of).min().map(|(.., top)| top).unwrap_or_default();
        Self(
            self.0.into_iter().filter_map(|(path, bytes)| Some((path.strip_prefix(&top)?.to_owned(), bytes))).collect(),
        )
    }

    /// Installing checks every level, so they are few, and all together are held to the limit of one file.
    fn check_size(&self, file: &str) -> Result<(), Report> {
        let mut levels = self.0.keys().filter(|path| FileShape::of(&folded(path)) == Some(FileShape::Level));
        if let Some(path) = levels.nth(limits::ZIP_LEVELS) {
            let message = format!("{} takes the zip past the limit of {} levels", quoted(path), limits::ZIP_LEVELS);
            return Err(Problem::new(Severity::Error, file, message).suggesting("make two packs of it").into());
        }
        let mut texts = self.0.iter().filter(|(path, _)| folded(path).ends_with(".json"));
        let mut sum = 0;
        let Some((path, _)) = texts.find(|(_, bytes)| {
            sum += bytes.len();
            sum > limits::FILE_BYTES
        }) else {
            return Ok(());
        };
        let message =
            format!("{} takes the zip past the limit of {} MiB of JSON", quoted(path), limits::FILE_BYTES >> 20);
        Err(Problem::new(Severity::Error, file, message).into())
    }

    /// The same files always give the same bytes.
    pub fn to_zip(&self) -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in &self.0 {
            zip.start_file(path, SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Deflated))?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    /// As content to load. Messages name each file as if it lay in `folder`.
    pub fn files(&self, folder: &Path) -> Result<Files, Report> {
        let is_content = |key: &str| !key.contains('/') || ["data/", "waves/"].iter().any(|it| key.starts_with(it));
        let found = self.0.keys().map(|path| (folded(path), folder.join(path))).filter(|(key, _)| is_content(key));
        let by_path: BTreeMap<PathBuf, _> = self.0.iter().map(|(path, bytes)| (folder.join(path), bytes)).collect();
        gather(folder, found.collect(), Report::default(), |path| {
            Ok(by_path.get(path).map(|&bytes| Arc::clone(bytes)).unwrap_or_default())
        })
    }
}
