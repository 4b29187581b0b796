//! Running a long job to its end, with a bar on standard error if that is a terminal.

use indicatif::{ProgressBar, ProgressStyle};
use ninefold_balance::{Job, Search};

use crate::failure::Failure;

const STEPS: f32 = 1_000.0;

pub(super) fn finish(job: &mut impl Job, doing: &str) {
    let bar = ProgressBar::new(STEPS as u64).with_message(ninefold_content::printable(doing));
    if let Ok(style) = ProgressStyle::with_template("{msg} [{wide_bar}] {percent:>3}%") {
        bar.set_style(style.progress_chars("=> "));
    }
    job.finish(|progress| bar.set_position((progress * STEPS) as u64));
    bar.finish_and_clear();
}

/// What a search has found at its end.
pub(super) fn search<T: Clone>(mut search: Search<T>, doing: &str) -> Result<T, Failure> {
    finish(&mut search, doing);
    search.found().ok_or_else(|| Failure::at("ninefold", "the search has found nothing"))
}
