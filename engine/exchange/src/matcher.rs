//! Matching a file's own names for columns, enemies and paths to ours, and noting the names that were met.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ninefold_content::{ALL_PATHS, Catalog, Problem, Report, Severity, Spec, advice, canonical, quoted};

use crate::faults::Faults;
use crate::options::{Asker, Options, Substitution};
use crate::sheet::Role;

/// More names of one kind than anyone would match one by one.
const MOST_NAMES: usize = 200;
/// How many different names are looked up at all, since explaining an unknown one is slow.
const MOST_LOOKED_UP: usize = 2_000;

/// What a designer may want to match.
#[derive(Clone, Debug, Default)]
pub struct Names {
    /// Every column with a title.
    pub columns: Vec<SheetColumn>,
    /// Those that are not ours, in the order of the file.
    pub enemies: Vec<ForeignName>,
    pub paths: Vec<ForeignName>,
    /// The paths that a group of this level may take.
    pub own_paths: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct SheetColumn {
    pub title: String,
    /// Its first few different values.
    pub examples: Vec<String>,
    /// What it was read as: one of [`crate::column_choices`].
    pub meaning: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub struct ForeignName {
    pub theirs: String,
    pub is_matched: bool,
    /// What it was probably meant to be, or what takes its place anyway.
    pub guess: Option<String>,
}

impl Names {
    pub fn all_are_matched(&self) -> bool {
        self.columns.iter().all(|column| column.meaning.is_some())
            && self.enemies.iter().chain(&self.paths).all(|name| name.is_matched)
    }
}

/// The substitutions of one flag.
struct Substitutes<T> {
    flag: &'static str,
    /// Each with whether it has been used.
    ours: BTreeMap<String, (T, bool)>,
    met: BTreeSet<String>,
}

impl<T: Clone> Substitutes<T> {
    /// `check` gives a message and advice for a name of ours that does not exist.
    fn new(
        flag: &'static str,
        substitutions: &[Substitution],
        report: &mut Report,
        check: impl Fn(&str) -> Result<T, Vec<(String, String)>>,
    ) -> Self {
        let mut ours = BTreeMap::new();
        for substitution in substitutions {
            match check(&substitution.ours) {
                Ok(checked) => drop(ours.insert(substitution.theirs.clone(), (checked, false))),
                Err(errors) => errors.into_iter().for_each(|(message, advice)| {
                    report.merge(Problem::new(Severity::Error, flag, message).suggesting(advice).into());
                }),
            }
        }
        Self { flag, ours, met: BTreeSet::new() }
    }

    fn has(&self, theirs: &str) -> bool {
        !self.ours.is_empty() && self.ours.contains_key(&canonical(theirs))
    }

    fn take(&mut self, theirs: &str) -> Option<T> {
        let (ours, is_used) = self.ours.get_mut(&canonical(theirs))?;
        *is_used = true;
        Some(ours.clone())
    }

    fn is_new(&mut self, theirs: &str) -> bool {
        self.met.len() < MOST_LOOKED_UP && self.met.insert(canonical(theirs))
    }

    /// A mistyped name would otherwise do nothing, and say nothing.
    fn warn_of_unused(&self, words: &str, faults: &mut Faults<'_>) {
        for (theirs, _) in self.ours.iter().filter(|(_, (_, is_used))| !is_used) {
            let message = format!("{words} {}", quoted(theirs));
            faults.report.merge(Problem::new(Severity::Warning, self.flag, message).into());
        }
    }
}

pub(crate) struct Matcher {
    pub(crate) catalog: Arc<Catalog>,
    pub(crate) names: Names,
    columns: Substitutes<Role>,
    enemies: Substitutes<String>,
    paths: Substitutes<String>,
}

impl Matcher {
    /// `paths` are those of the level's map, and none if that is faulty.
    pub(crate) fn new(options: &Options, catalog: Arc<Catalog>, mut paths: Vec<String>) -> Result<Self, Report> {
        if !paths.is_empty() {
            paths.push(ALL_PATHS.to_owned());
        }
        let mut report = Report::default();
        let unknown = |noun, ours: &str, advice| vec![(format!("unknown {noun} {}", quoted(ours)), advice)];
        let matcher = Self {
            columns: Substitutes::new("--map-column", &options.columns, &mut report, |ours| {
                let choices = crate::column_choices().map(|(name, _)| name);
                Role::named(ours).ok_or_else(|| unknown("column", ours, advice(ours, choices)))
            }),
            enemies: Substitutes::new("--map-enemy", &options.enemies, &mut report, |ours| {
                let spec = Spec::parse(ours, &catalog).map(|spec| spec.print(&catalog));
                spec.map_err(|errors| errors.iter().map(|it| (it.to_string(), it.suggestion().to_owned())).collect())
            }),
            paths: Substitutes::new("--map-path", &options.paths, &mut report, |ours| {
                let path = Some(canonical(ours)).filter(|path| paths.is_empty() || paths.contains(path));
                path.ok_or_else(|| unknown("path", ours, advice(ours, paths.iter().map(String::as_str))))
            }),
            names: Names { own_paths: paths, ..Names::default() },
            catalog,
        };
        if report.is_ok() { Ok(matcher) } else { Err(report) }
    }

    /// Whether the designer has said what a column with this title is.
    pub(crate) fn knows_title(&self, title: &str) -> bool {
        self.columns.has(title)
    }

    pub(crate) fn column(&mut self, title: &str) -> Option<Role> {
        self.columns.take(title)
    }

    pub(crate) fn note_column(&mut self, column: impl FnOnce() -> SheetColumn) {
        if self.names.columns.len() < MOST_NAMES {
            self.names.columns.push(column());
        }
    }

    pub(crate) fn has_enemy_for(&self, theirs: &str) -> bool {
        self.enemies.has(theirs)
    }

    /// The spec that the designer has chosen for a name.
    pub(crate) fn chosen_enemy(&mut self, theirs: &str) -> Option<String> {
        self.enemies.take(theirs)
    }

    /// Likewise for a name in a sheet, which is noted unless it is a spec.
    pub(crate) fn enemy(&mut self, theirs: &str) -> Option<String> {
        let chosen = self.chosen_enemy(theirs);
        if self.enemies.is_new(theirs)
            && let Err(errors) = Spec::parse(theirs, &self.catalog)
        {
            let mended = errors.iter().rev().try_fold(theirs.to_owned(), |mut spec, error| {
                spec.replace_range(error.span(), error.replacement()?);
                Some(spec)
            });
            note(&mut self.names.enemies, theirs, chosen.is_some(), mended);
        }
        chosen
    }

    /// Notes a unit that the table of Mindustry's units lacks.
    pub(crate) fn note_unit(&mut self, theirs: &str, fallback: Spec) {
        if self.enemies.is_new(theirs) {
            note(&mut self.names.enemies, theirs, self.enemies.has(theirs), Some(fallback.print(&self.catalog)));
        }
    }

    pub(crate) fn path(&mut self, theirs: &str) -> Option<String> {
        let (chosen, own) = (self.paths.take(theirs), &self.names.own_paths);
        if self.paths.is_new(theirs) && !own.is_empty() && !own.contains(&canonical(theirs)) {
            note(&mut self.names.paths, theirs, chosen.is_some(), own.first().cloned());
        }
        chosen
    }

    /// The editor keeps its matches from one file to the next, so there they may well go unused.
    pub(crate) fn warn_of_unused(&self, faults: &mut Faults<'_>) {
        if faults.asker == Asker::CommandLine {
            self.columns.warn_of_unused("no column has the title", faults);
            self.enemies.warn_of_unused("no group has the enemy", faults);
            self.paths.warn_of_unused("no group has the path", faults);
        }
    }
}

fn note(names: &mut Vec<ForeignName>, theirs: &str, is_matched: bool, guess: Option<String>) {
    if names.len() < MOST_NAMES {
        names.push(ForeignName { theirs: theirs.to_owned(), is_matched, guess });
    }
}
