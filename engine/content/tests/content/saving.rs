//! Writing a file whole or not at all.

use std::fs;
use std::io::ErrorKind;

use ninefold_content::{Document, Pointer};
use serde_json::json;

use crate::fixture::{document, only};

#[test]
fn a_saved_document_opens_as_it_was_and_leaves_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let (path, level) = (folder.path().join("a.json"), document("// Mine.\n{ \"gold\": 5 }"));
    level.save(&path).unwrap();
    assert_eq!(Document::open(&path).unwrap(), level);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn saving_replaces_the_file_and_never_writes_into_it() {
    let folder = tempfile::tempdir().unwrap();
    let (path, witness) = (folder.path().join("a.json"), folder.path().join("witness"));
    fs::write(&path, "old").unwrap();
    fs::hard_link(&path, &witness).unwrap();
    document("{}").save(&path).unwrap();
    assert_eq!([path, witness].map(|path| fs::read_to_string(path).unwrap()), ["{}\n", "old"]);
}

#[cfg(unix)]
#[test]
fn saving_follows_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (path, link) = (folder.path().join("a.json"), folder.path().join("link.json"));
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&path, &link).unwrap();
    document("{}").save(&link).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "{}\n");
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_save_that_cannot_work_says_why_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.json");
    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    let targets = [path.clone(), folder.path().join("absent/a.json"), folder.path().to_owned()];
    let kinds = targets.map(|target| document("{}").save(&target).unwrap_err().kind());
    assert_eq!(kinds, [ErrorKind::PermissionDenied, ErrorKind::NotFound, ErrorKind::InvalidInput]);
    assert_eq!(fs::read_to_string(path).unwrap(), "old");
}

#[test]
fn text_that_could_not_be_read_back_is_not_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.json");
    for note in [json!("x".repeat(16 << 20)), (0..32).fold(json!(0), |inner, _| json!([inner]))] {
        let mut level = document("{}");
        level.set(&Pointer::root().key("note"), &note);
        assert!(level.save(&path).is_err_and(|error| error.to_string().contains("the limit of")));
        assert!(!path.exists());
    }
}

#[test]
fn opening_a_missing_file_is_a_problem_without_a_line() {
    let folder = tempfile::tempdir().unwrap();
    let problem = only(&Document::open(&folder.path().join("a.json")).unwrap_err());
    assert!(problem.message().starts_with("cannot be read") && problem.line().is_none(), "{problem}");
}
