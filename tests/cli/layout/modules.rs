//! The arrows among the modules of one crate.
//!
//! The modules at the top may form no cycle, and neither may those of any folder that has a subfolder. The files of a
//! folder without one are a unit. A module may always use what the `mod.rs` of a folder around it declares.

use super::cycles::Arrows;
use super::names::{self, Modules, Path};
use super::{Sources, made_up};

/// How many imports a name is followed through. `use png::png` would lead to itself for ever.
const MOST_IMPORTS: usize = 6;

pub(super) fn cycles(sources: &Sources) -> Vec<String> {
    let modules = names::read(sources);
    let has_subfolder = |folder: &[String]| {
        let folder = folder.join("/") + "/";
        sources.keys().any(|file| file.strip_prefix(&folder).is_some_and(|rest| rest.contains('/')))
    };
    // A module that is written within its folder's `mod.rs` is a part of that file.
    let is_sibling = |path: &[String]| {
        let file = |path: &[String]| modules.get(path).map(|module| &module.file);
        file(path) != file(&path[..path.len() - 1])
    };

    let mut arrows = Arrows::default();
    for (user, module) in &modules {
        let search = Search { modules: &modules, user };
        for used in module.used.iter().flat_map(|path| search.holders(path)) {
            let Some(fork) = user.iter().zip(&used).position(|(ours, theirs)| ours != theirs) else { continue };
            let (from, to) = (&user[..=fork], &used[..=fork]);
            if (fork == 0 || has_subfolder(&user[..fork])) && is_sibling(from) && is_sibling(to) {
                arrows.add(&from.join("/"), &to.join("/"), &module.file);
            }
        }
    }
    arrows.cycles()
}

/// Follows the paths that the module `user` holds.
struct Search<'a> {
    modules: &'a Modules,
    user: &'a Path,
}

impl Search<'_> {
    /// The modules that hold what the user means by `path`.
    fn holders(&self, path: &[String]) -> Vec<Path> {
        // A word by itself is a variable or an item, even if a module has the same name.
        let is_namesake = |found: &Path| matches!(path, [word] if found.last() == Some(word));
        self.walk(self.user, path, MOST_IMPORTS).into_iter().filter(|found| !is_namesake(found)).collect()
    }

    fn walk(&self, from: &[String], path: &[String], imports_left: usize) -> Vec<Path> {
        let [name, rest @ ..] = path else { return vec![from.to_vec()] };
        let child = [from, &path[..1]].concat();
        match name.as_str() {
            "crate" => self.walk(&[], rest, imports_left),
            "super" => self.walk(&from[..from.len().saturating_sub(1)], rest, imports_left),
            "self" => self.walk(from, rest, imports_left),
            _ if self.modules.contains_key(&child) => self.walk(&child, rest, imports_left),
            _ if self.user.starts_with(from) && imports_left > 0 => self.through_imports(from, path, imports_left - 1),
            // Where a module that is not around the user gets a name from is that module's own arrow.
            _ => vec![from.to_vec()],
        }
    }

    fn through_imports(&self, from: &[String], path: &[String], imports_left: usize) -> Vec<Path> {
        let (module, name) = (&self.modules[from], &path[0]);
        if let Some(origins) = module.imported.get(name) {
            let paths = origins.iter().map(|origin| [origin, &path[1..]].concat());
            return paths.flat_map(|path| self.walk(from, &path, imports_left)).collect();
        }
        if module.declared.contains(name) {
            return vec![from.to_vec()];
        }
        let may_offer = |source: &Path| {
            let module = &self.modules[source];
            self.user.starts_with(source) || module.declared.contains(name) || module.imported.contains_key(name)
        };
        let sources = module.globs.iter().flat_map(|glob| self.walk(from, glob, imports_left));
        let sources = sources.filter(|source| source != from && may_offer(source));
        sources.flat_map(|source| self.walk(&source, path, imports_left)).collect()
    }
}

#[test]
fn a_cycle_is_named_with_a_file_for_each_arrow() {
    let sources = made_up(&[
        ("main.rs", "mod app; mod art; mod board; mod play;"),
        ("app.rs", "use crate::play::Play;"),
        ("art.rs", "use crate::play::Play;"),
        ("board/mod.rs", "mod shapes;"),
        ("board/shapes.rs", "use crate::art::Atlas;"),
        ("play/mod.rs", "use crate::board::Board;"),
    ]);
    assert_eq!(cycles(&sources), ["art → play (art.rs) → board (play/mod.rs) → art (board/shapes.rs)"]);
}

/// The cycles of a crate in which `high` uses `low`, and `low/inner.rs` holds `code`.
fn cycles_with(root: &str, code: &str) -> Vec<String> {
    cycles(&made_up(&[
        ("lib.rs", &format!("mod high; mod low; pub struct Shared; {root}")),
        ("high.rs", "use crate::low::Low; pub struct High; pub const MOST: u8 = 9; pub fn draw() {}"),
        ("low/mod.rs", "mod inner; pub struct Low;"),
        ("low/inner.rs", code),
    ]))
}

#[test]
fn every_way_of_naming_a_module_is_an_arrow() {
    for (root, code) in [
        ("", "use crate::high;"),
        ("", "use crate::high::*;"),
        ("", "use super::super::high::High as Other;"),
        ("", "use crate::{Shared, high::{self, High}};"),
        ("", "use {std::fmt, crate::high::High};"),
        ("", "use crate as root; fn f(_: root::high::High) {}"),
        ("", "fn f(_: &'static crate::high::High) {}"),
        ("", "fn f() { for _ in 0..crate::high::MOST {} }"),
        ("", "fn f() -> impl Sized + use<> { vec![crate::high::High] }"),
        ("", "macro_rules! m { () => { use $crate::high::High; } }"),
        ("", "mod tests { use super::super::super::high::High; }"),
        ("pub use high::High;", "use crate::High;"),
        ("pub use crate::high::{High as Top, draw};", "fn f(_: crate::Top) {}"),
        ("pub use high::*;", "use crate::High;"),
        ("use high::High;", "use crate::*; fn f(_: High) {}"),
        ("", "use crate::*; fn f() { high::draw() }"),
    ] {
        assert_eq!(cycles_with(root, code), ["high → low (high.rs) → high (low/inner.rs)"], "{root} {code}");
    }
}

#[test]
fn what_only_looks_like_another_module_is_no_arrow() {
    for (root, code) in [
        ("", "/// See [`crate::high`].\nconst TEXT: &str = \"crate::high::High\"; // crate::high"),
        ("", "use other::high::High; use png::png;"),
        ("", "use crate::*; fn f(high: u8) {}"),
        ("", "mod high { pub struct High; } use high::High; mod tests { use super::high::High; }"),
        ("pub use high::*;", "use crate::Shared;"),
        ("pub use high::draw;", "use crate::*; fn f(it: Shared) { it.draw() }"),
    ] {
        assert_eq!(cycles_with(root, code), [""; 0], "{root} {code}");
    }
}

#[test]
fn siblings_may_form_a_cycle_only_in_a_folder_that_has_no_subfolder() {
    let cycles_beside = |title: &str| {
        cycles(&made_up(&[
            ("main.rs", "mod screens;"),
            ("screens/mod.rs", "mod play; mod title; pub use play::Play; pub struct Request;"),
            ("screens/play.rs", "use super::{Request, title::Title}; pub struct Play;"),
            (title, "use super::{Play, Request};"),
        ]))
    };
    assert_eq!(cycles_beside("screens/title.rs"), [""; 0]);
    assert_eq!(
        cycles_beside("screens/title/mod.rs"),
        ["screens/play → screens/title (screens/play.rs) → screens/play (screens/title/mod.rs)"]
    );
}
