//! A pack that is being made, as it is stored: a folder, or a zip. A page has only zips.

use std::io;
use std::path::{Path, PathBuf};

use ninefold_content::{Archive, Files, MANIFEST};
use ninefold_platform::{Home, IS_BROWSER, disk};

use crate::bin;
use crate::stamp::FileStamp;
use crate::user_file::UserFile;

/// Whether it is a zip, or a folder that looks like a pack's or a mod's.
pub fn is_project(path: &Path) -> bool {
    is_zip(path) || [MANIFEST, "damage_types.json", "data", "waves"].iter().any(|name| disk::exists(&path.join(name)))
}

fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) && disk::is_file(path)
}

/// Stores a pack among the player's projects, under a name that is free.
pub fn new_project(home: &Home, id: &str, archive: &Archive) -> io::Result<PathBuf> {
    let wanted = home.projects().join(id).with_extension(if IS_BROWSER { "zip" } else { "" });
    let path = UserFile::free(&wanted).path().to_owned();
    write_project(&path, &Archive::default(), archive, home).map(|()| path)
}

/// What changes when another program writes to it.
pub fn project_stamps(path: &Path) -> Vec<(PathBuf, Option<FileStamp>)> {
    let mut stamps: Vec<_> = Files::paths(path).map(|file| (file.clone(), FileStamp::of(&file))).collect();
    stamps.sort_by(|a, b| a.0.cmp(&b.0));
    stamps
}

/// Writes the files that differ from those that are `stored`. One that is gone goes to the projects' bin.
pub fn write_project(path: &Path, stored: &Archive, new: &Archive, home: &Home) -> io::Result<()> {
    let write = |path: &Path, bytes: &[u8]| -> io::Result<()> {
        let mut file = UserFile::at(path);
        file.make_folder()?;
        Ok(file.write(bytes)?)
    };
    let gone = || stored.0.iter().filter(|(name, _)| !new.0.contains_key(*name));
    gone().try_for_each(|(name, bytes)| keep_in_bin(name, bytes, home).map(drop))?;
    if IS_BROWSER || is_zip(path) {
        let zip = new.to_zip()?;
        // It must open again.
        Archive::unzip("", &zip)
            .map_err(|report| io::Error::other(report.problems().iter().map(|it| it.message()).collect::<String>()))?;
        return write(path, &zip);
    }
    let mut changed = new.0.iter().filter(|&(name, bytes)| stored.0.get(name) != Some(bytes));
    changed.try_for_each(|(name, bytes)| write(&path.join(name), bytes))?;
    gone().try_for_each(|(name, _)| disk::remove(&path.join(name)))
}

/// A bin within the project would be taken for a part of it.
pub fn keep_in_bin(name: &str, bytes: &[u8], home: &Home) -> io::Result<bin::Deleted> {
    bin::keep(&home.projects().join(name.replace('/', "-")), bytes)
}
