//! Names for stored files, chosen so that a new file stays in its folder and replaces no other.

use std::io;
use std::path::{Path, PathBuf};

use ninefold_platform::disk;
use ninefold_platform::page::Received;

use crate::user_file::UserFile;

/// Keeps an upload in `folder`, with this extension, and returns where.
pub fn keep_upload(upload: &Received, folder: &Path, extension: &str) -> io::Result<PathBuf> {
    let wanted = folder.join(plain_name(&upload.name, extension));
    let is_same = |path: &Path| disk::read(path, u64::MAX).is_ok_and(|known| known == upload.bytes);
    write_under_free_name(&wanted, &upload.bytes, is_same)
}

/// Writes under the name that is wanted or the first free one like it, unless a file of such a name is the same.
pub(crate) fn write_under_free_name(
    wanted: &Path,
    bytes: &[u8],
    is_same: impl Fn(&Path) -> bool,
) -> io::Result<PathBuf> {
    let stem = |path: &Path| path.file_stem().unwrap_or_default().display().to_string();
    let is_namesake = |path: &PathBuf| {
        let numbered = |rest: &str| rest.strip_prefix('_').is_some_and(|number| number.parse::<u32>().is_ok());
        path.extension() == wanted.extension()
            && stem(path).strip_prefix(&stem(wanted)).is_some_and(|rest| rest.is_empty() || numbered(rest))
    };
    if let Some(same) =
        disk::list(wanted.parent().unwrap_or(wanted)).into_iter().filter(is_namesake).find(|it| is_same(it))
    {
        return Ok(same);
    }
    let mut file = UserFile::free(wanted);
    file.make_folder()?;
    file.write(bytes)?;
    Ok(file.path().to_owned())
}

/// A name as it was typed or uploaded, with no folder in it and with this extension.
pub fn plain_name(name: &str, extension: &str) -> String {
    let name = name.trim().replace(|c: char| c == '/' || c == '\\' || c.is_control(), "_");
    let stem = name.rsplit_once('.').filter(|(_, end)| end.eq_ignore_ascii_case(extension)).map_or(&*name, |it| it.0);
    format!("{}.{extension}", if stem.is_empty() { "untitled" } else { stem })
}

/// Whether the menu and the dialog list a file of this name.
pub fn is_level_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}

/// A file name made from a level's name.
pub fn file_name(level_name: &str) -> String {
    let words = level_name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("_").to_lowercase().chars().take(48).collect();
    format!("{}.json", if stem.is_empty() { "untitled" } else { &stem })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_upload_stays_in_its_folder_and_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let keep = |name: &str, bytes: &[u8]| {
            let path =
                keep_upload(&Received { name: name.into(), bytes: bytes.into() }, folder.path(), "json").unwrap();
            assert_eq!((path.parent(), &*std::fs::read(&path).unwrap()), (Some(folder.path()), bytes));
            path.file_name().unwrap().display().to_string()
        };
        assert_eq!(
            [keep("Fen.JSON", b"1"), keep("Fen.json", b"2"), keep("Fen", b"1")],
            ["Fen.json", "Fen_2.json", "Fen.json"]
        );
        assert_eq!([keep("../up.txt", b"3"), keep(".json", b"4")], [".._up.txt.json", "untitled.json"]);
    }
}
