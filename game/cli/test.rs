//! `ninefold test`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold_balance::{Proof, Verdict, claim_in_words};
use ninefold_content::{Library, Report};
use ninefold_storage::LevelFile;
use serde_json::{Value, json};

use super::output::{Output, counted};
use crate::assets;
use crate::failure::{Failure, tell};

#[derive(Default)]
struct TestRun {
    claims: Vec<Value>,
    lines: Vec<String>,
    broken: usize,
    /// With levels and plans.
    problems: Report,
}

pub(super) fn run(library: &Library, names: &[PathBuf], out: Output) -> Result<(), Failure> {
    let built_in = library.level_ids().into_iter().filter(|_| names.is_empty()).filter_map(|id| library.level(&id));
    let built_in = built_in.map(|document| Ok(LevelFile { document: document?, path: None }));
    let named = names.iter().map(|name| assets::find_level(library, name));
    let (mut run, mut levels) = (TestRun::default(), 0);
    for file in built_in.chain(named) {
        if let Err(report) = file.and_then(|file| run.prove(library, &file)) {
            run.problems.merge(report);
        }
        levels += 1;
    }
    let TestRun { claims, mut lines, broken, problems } = run;
    tell(&problems);
    let errors = if problems.is_ok() { String::new() } else { format!(", {}", counted(problems.errors(), "error")) };
    lines.push(format!(
        "tested {} of {}: {broken} failed{errors}",
        counted(claims.len(), "claim"),
        counted(levels, "level")
    ));
    let ok = broken == 0 && problems.is_ok();
    let printed = out.finish(&json!({ "ok": ok, "claims": claims }), lines);
    if ok { Ok(printed?) } else { Err(Failure::Reported) }
}

impl TestRun {
    fn prove(&mut self, library: &Library, LevelFile { document, path }: &LevelFile) -> Result<(), Report> {
        // Those of a mod are named by their paths in it.
        let is_embedded = path.is_none() && library.mod_folders().all(|it| !Path::new(document.file()).starts_with(it));
        let ((level, warnings), file) = (assets::compile(library, document)?, document.file());
        self.problems.merge(warnings);
        let mut proof = Proof::new(Arc::clone(&level), Path::new(file).parent().unwrap_or(Path::new("")));
        super::progress::finish(&mut proof, file);
        if let Some(carried) = super::share::check(&level) {
            self.broken += usize::from(carried.is_err());
            self.lines.push(
                carried
                    .map_or_else(|why| format!("{file}: FAILED: its proof: {why}"), |it| format!("{file}: ok: {it}")),
            );
            let (proof, fault) =
                (carried.ok().map(super::share::proved_json), carried.err().map(|why| why.to_string()));
            self.claims.push(json!({ "level": file, "claim": "its proof wins", "ok": carried.is_ok(), "wave": null, "seed": null, "message": fault, "proof": proof }));
        } else if level.claims.is_empty() {
            self.lines.push(format!("{file}: it makes no claims"));
        }
        for (claim, verdict) in level.claims.iter().zip(proof.verdicts().into_iter().flatten()) {
            let words = claim_in_words(claim, level.catalog());
            let (wave, seed, fault) = match verdict {
                Verdict::Holds => (None, None, None),
                Verdict::Broken { wave, seed, reason } => {
                    let with_seed = if claim.seeds > 1 { format!(" with seed {seed}") } else { String::new() };
                    (Some(wave.number()), Some(seed), Some(format!("in wave {wave}{with_seed}, {reason}")))
                }
                Verdict::NoPlan(_) if is_embedded => {
                    self.lines
                        .push(format!("{file}: skipped: {words}: the plan is in the source code, not in the program"));
                    continue;
                }
                Verdict::NoPlan(report) => {
                    self.problems.merge(report);
                    (None, None, Some("the plan's file cannot be read".to_owned()))
                }
                Verdict::Unplayable(report) => {
                    self.problems.merge(report);
                    (None, None, Some("the plan has errors".to_owned()))
                }
            };
            self.broken += usize::from(fault.is_some());
            self.lines.push(match &fault {
                None => format!("{file}: ok: {words}"),
                Some(fault) => format!("{file}: FAILED: {words}: {fault}"),
            });
            self.claims.push(json!({ "level": file, "claim": words, "ok": fault.is_none(), "wave": wave, "seed": seed, "message": fault }));
        }
        Ok(())
    }
}
