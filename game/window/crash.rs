//! After a panic in the window: save what can be saved, and say where, also to a player who has no terminal.

use std::io::Write;
use std::panic;
use std::sync::Mutex;

use macroquad::prelude as quad;
use ninefold_platform::{IS_BROWSER, page};
use ninefold_storage::UserFile;
use ninefold_ui::theme;

use crate::app::App;
use crate::assets;

const HEADLINE: &str = "Ninefold has stopped on a fault of its own.";

/// The latest panic's message and place.
static CAUSE: Mutex<String> = Mutex::new(String::new());

/// A page cannot unwind, so there the player is left with what has been saved along the way.
pub(super) fn listen() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if IS_BROWSER {
            page::show_fault(&format!("{HEADLINE} Reload the page to go on from the last autosave.\n\n{panic}"));
        } else if let Ok(mut cause) = CAUSE.lock() {
            *cause = panic.to_string();
        }
        usual(panic);
    }));
}

/// A development build panics on the Insert key if `NINEFOLD_PLANT_FAULT` is set, so that this can be tested.
pub(super) fn meet_planted_fault() {
    let is_planted = cfg!(debug_assertions) && std::env::var_os("NINEFOLD_PLANT_FAULT").is_some();
    assert!(!(is_planted && quad::is_key_pressed(quad::KeyCode::Insert)), "a planted fault");
}

/// Returns once the player has read it. egui may be what has failed, so macroquad draws the words.
pub(super) async fn report(app: &mut App) {
    let (cause, file) = (CAUSE.lock().map(|cause| cause.clone()).unwrap_or_default(), assets::home().crash_report());
    let mut lines = app.rescue();
    let text = format!("{HEADLINE}\n{}\n\nNinefold {}, {cause}\n", lines.join("\n"), env!("CARGO_PKG_VERSION"));
    let mut report = UserFile::at(&file);
    let kept = report.make_folder().and_then(|()| Ok(report.write(text.as_bytes())?));
    lines.extend(kept.ok().map(|()| format!("What went wrong is written in {}", file.display())));
    let _ = writeln!(std::io::stderr(), "{HEADLINE}\n{}", lines.join("\n"));

    lines.push("Press Escape to close this window.".into());
    let font = quad::load_ttf_font_from_bytes(notosans::REGULAR_TTF).ok();
    loop {
        quad::clear_background(theme::BACKDROP.to_array().into());
        let mut y = 96.0;
        let headline = [(HEADLINE, 28, theme::ACCENT)].into_iter();
        for (line, font_size, color) in headline.chain(lines.iter().map(|line| (line.as_str(), 18, theme::TEXT))) {
            let style = quad::TextParams {
                font: font.as_ref(),
                font_size,
                color: color.to_array().into(),
                ..Default::default()
            };
            let room = ((quad::screen_width() - 128.0) / (0.56 * f32::from(font_size))).max(8.0);
            for row in line.chars().collect::<Vec<_>>().chunks(room as usize) {
                quad::draw_text_ex(row.iter().collect::<String>(), 64.0, y, style.clone());
                y += 1.4 * f32::from(font_size);
            }
            y += 16.0;
        }
        quad::next_frame().await;
        if quad::is_quit_requested() || quad::is_key_pressed(quad::KeyCode::Escape) {
            return;
        }
    }
}
