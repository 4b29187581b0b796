//! Running a long job to its end, with a bar on standard error if that is a terminal.

use indicatif::{ProgressBar, ProgressStyle};
use ninefold_balance::Job;

const STEPS: f32 = 1_000.0;

pub(super) fn finish(job: &mut impl Job, doing: &str) {
    let bar = ProgressBar::new(STEPS as u64).with_message(ninefold_content::printable(doing));
    if let Ok(style) = ProgressStyle::with_template("{msg} [{wide_bar}] {percent:>3}%") {
        bar.set_style(style.progress_chars("=> "));
    }
    job.finish(|progress| bar.set_position((progress * STEPS) as u64));
    bar.finish_and_clear();
}
