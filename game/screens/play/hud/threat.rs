//! An enemy's health, and how it compares with the last wave's, in few characters and in a sentence.

use egui::text::LayoutJob;
use egui::{Color32, TextFormat, Ui};
use ninefold_content::Amount;
use ninefold_content::limits::grouped;
use ninefold_sim::{Breed, World};
use ninefold_ui::{icon, short, theme};

use crate::gameplay::threat::{Comparison, Yardstick};

/// From so many times the health, the comparison is a warning.
const ALARMING: f64 = 1.5;

/// Whole, for as long as a card has room for it.
pub(super) fn exact(health: Amount) -> String {
    match health.to_f64() {
        health @ 1e4..1e7 => grouped(health.round()),
        health => short(health),
    }
}

/// "▲2.1×", "▼0.5×", or "=" for what would round to 1.
fn sign(times: f64) -> (String, Color32) {
    let rounded = match times {
        ..0.095 => (times * 100.0).round().max(1.0) / 100.0,
        ..9.95 => (times * 10.0).round() / 10.0,
        _ => times.round(),
    };
    match rounded {
        1.0 => ("=".to_owned(), theme::FAINT),
        ..1.0 => (format!("{}{}×", icon::CARET_DOWN, short(rounded)), theme::GOOD),
        _ => (
            format!("{}{}×", icon::CARET_UP, short(rounded)),
            if times < ALARMING { theme::ACCENT } else { theme::BAD },
        ),
    }
}

/// "343♥ ▲2.1×".
pub(super) fn line(breed: &Breed, yardstick: &Yardstick, size: f32) -> LayoutJob {
    let format = |color| TextFormat::simple(theme::bold_font(size), color);
    let mut job = LayoutJob::single_section(exact(breed.health), format(theme::TEXT));
    job.append(icon::HEART, 1.0, format(theme::BAD));
    if let Some((words, color)) = yardstick.compare(breed).map(|it| sign(it.times)) {
        job.append(&format!(" {words}"), 0.0, format(color));
    }
    job
}

/// What the sign on its wave's card stands for.
pub(super) fn comparison_ui(ui: &mut Ui, breed: &Breed, world: &World) {
    let Some(Comparison { times, before, is_with_its_kind }) = Yardstick::before(breed.wave(), world).compare(breed)
    else {
        return;
    };
    let ((sign, color), last) = (sign(times), breed.wave().index());
    let whose = if is_with_its_kind { format!("its kind in wave {last}") } else { format!("wave {last}'s mean enemy") };
    ui.label(theme::faint(format!("{sign} the health of {whose} ({})", short(before))).color(color));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sign_points_the_way_that_health_has_gone_and_never_reads_as_one_or_none() {
        let (up, down) = (icon::CARET_UP, icon::CARET_DOWN);
        let signs = [343.0 / 51.0, 1.06, 1.04, 0.96, 0.5, 0.001, 41.6].map(|times| sign(times).0);
        let words = signs.map(|it| it.replace(up, "up ").replace(down, "down "));
        assert_eq!(words, ["up 6.7×", "up 1.1×", "=", "=", "down 0.5×", "down 0.01×", "up 42×"]);
    }
}
