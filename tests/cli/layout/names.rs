//! The names that each module of a crate declares, imports and uses. They are read from tokens, so that those within
//! a macro count too.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

use super::Sources;

/// The parts of a path such as `crate::board::Board`.
pub(super) type Path = Vec<String>;

#[derive(Default)]
pub(super) struct Module {
    pub(super) file: String,
    pub(super) declared: BTreeSet<String>,
    /// What each name of a `use` stands for. Two functions may import one name from different places.
    pub(super) imported: BTreeMap<String, Vec<Path>>,
    /// What stands before each `::*`.
    pub(super) globs: Vec<Path>,
    /// Every path that it holds, in a `use` or in code.
    pub(super) used: BTreeSet<Path>,
}

/// Each module by its path below the crate's root.
pub(super) type Modules = BTreeMap<Path, Module>;

const DECLARING: [&str; 7] = ["const", "enum", "fn", "static", "struct", "trait", "type"];

pub(super) fn read(sources: &Sources) -> Modules {
    let mut modules = Modules::new();
    for (file, text) in sources {
        let parts = file.trim_end_matches(".rs").split('/').filter(|part| *part != "mod").map(str::to_owned);
        let path = if matches!(file.as_str(), "lib.rs" | "main.rs") { Path::new() } else { parts.collect() };
        read_code(text.parse().unwrap(), &path, file, &mut modules);
    }
    modules
}

pub(super) fn mentions(text: &str, name: &str) -> bool {
    fn holds(tokens: TokenStream, name: &str) -> bool {
        tokens.into_iter().any(|token| match token {
            TokenTree::Group(group) => holds(group.stream(), name),
            token => is_word(&token, name),
        })
    }
    holds(text.parse().unwrap(), name)
}

fn read_code(tokens: TokenStream, path: &Path, file: &str, modules: &mut Modules) {
    modules.entry(path.clone()).or_default().file = file.to_owned();
    let tokens: Vec<_> = tokens.into_iter().collect();
    let mut rest = &tokens[..];
    while !rest.is_empty() {
        let module = modules.get_mut(path).unwrap();
        rest = match rest {
            [word, TokenTree::Ident(name), TokenTree::Group(body), after @ ..] if is_word(word, "mod") => {
                read_code(body.stream(), &[&path[..], &[name.to_string()]].concat(), file, modules);
                after
            }
            // `use<'a>` is a bound, and no import.
            [word, next, ..] if is_word(word, "use") && !is_mark(next, '<') => {
                let end = rest.iter().position(|token| is_mark(token, ';')).unwrap_or(rest.len());
                read_import(&rest[1..end], Path::new(), module);
                &rest[end..]
            }
            [word, TokenTree::Ident(name), ..] if DECLARING.iter().any(|keyword| is_word(word, keyword)) => {
                module.declared.insert(name.to_string());
                &rest[1..]
            }
            // A range's end is a path, but a field, a method or a lifetime is not.
            [first, second, after @ ..] if is_mark(first, '.') && is_mark(second, '.') => after,
            [mark, TokenTree::Ident(_), after @ ..] if is_mark(mark, '.') || is_mark(mark, '\'') => after,
            [TokenTree::Ident(_), ..] => {
                let (used, after) = read_path(rest);
                module.used.insert(used);
                after
            }
            [TokenTree::Group(group), after @ ..] => {
                read_code(group.stream(), path, file, modules);
                after
            }
            _ => &rest[1..],
        };
    }
}

/// One branch of a `use`, which goes on from `path`.
fn read_import(tokens: &[TokenTree], mut path: Path, module: &mut Module) {
    let start = tokens.iter().position(|token| !is_mark(token, '$')).unwrap_or(0);
    let (more, rest) = read_path(&tokens[start..]);
    path.extend(more);
    let name = match rest {
        [.., TokenTree::Group(group)] if group.delimiter() == Delimiter::Brace => {
            let tokens: Vec<_> = group.stream().into_iter().collect();
            for branch in tokens.split(|token| is_mark(token, ',')).filter(|branch| !branch.is_empty()) {
                read_import(branch, path.clone(), module);
            }
            return;
        }
        [.., star] if is_mark(star, '*') => {
            module.globs.push(path.clone());
            None
        }
        [.., TokenTree::Ident(alias)] => Some(alias.to_string()),
        _ => path.iter().rfind(|part| *part != "self").cloned(),
    };
    if let Some(name) = name {
        module.imported.entry(name).or_default().push(path.clone());
    }
    module.used.insert(path);
}

/// The words at the start that `::` joins, and the tokens after them.
fn read_path(mut tokens: &[TokenTree]) -> (Path, &[TokenTree]) {
    let mut path = Path::new();
    while let [TokenTree::Ident(word), after @ ..] = tokens {
        path.push(word.to_string());
        match after {
            [TokenTree::Punct(first), second, TokenTree::Ident(_), ..]
                if first.as_char() == ':' && first.spacing() == Spacing::Joint && is_mark(second, ':') =>
            {
                tokens = &after[2..];
            }
            _ => return (path, after),
        }
    }
    (path, tokens)
}

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}
