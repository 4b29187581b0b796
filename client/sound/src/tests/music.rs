//! The music: its moods, its themes and its seams.

use super::*;
use crate::music::score::BARS;
use crate::music::theme::Degree;
use crate::synth::BLOCK_SECONDS;

#[test]
fn every_mood_of_every_theme_is_heard_and_quiet() {
    for theme in THEMES.into_iter().chain(["", "火山"]) {
        for mood in MOODS {
            let samples = render(&mut music_mixer(theme, mood), 5.0);
            assert_clean(&samples, (theme, mood));
            assert!((0.015..0.08).contains(&level(&samples)), "{theme} {mood:?}: {}", level(&samples));
        }
    }
}

#[test]
fn the_music_grows_with_the_danger() {
    let levels =
        [Mood::Calm, Mood::Battle, Mood::Boss].map(|mood| level(&render(&mut music_mixer("marsh", mood), 12.0)));
    assert!(levels[0] * 1.05 < levels[1] && levels[1] * 1.05 < levels[2], "{levels:?}");
}

#[test]
fn the_loop_lasts_minutes_and_has_no_gap_or_click_at_its_seam() {
    let seconds = (BARS * 16) as f32 * Theme::of("desert").blocks_a_sixteenth() as f32 * BLOCK_SECONDS;
    assert!(seconds > 180.0);
    let mut mixer = music_mixer("desert", Mood::Calm);
    let body = render(&mut mixer, seconds - 0.5);
    let seam = render(&mut mixer, 1.0);
    assert_clean(&body, "the loop");
    assert!(sharpest(&seam) <= sharpest(&body) && sharpest(&seam) < 0.005, "{}", sharpest(&seam));
    assert!(seam.chunks(samples_in(0.05)).all(|slice| level(slice) > 0.005));
}

#[test]
fn no_change_of_volume_mood_or_theme_clicks() {
    let calm = Settings { mood: Mood::Calm, ..settings(0.0, 1.0) };
    let muted = Settings { mood: Mood::Calm, ..settings(0.0, 0.0) };
    let mut mixer = mixer(calm);
    let mut samples = render(&mut mixer, 2.0);
    // The drums of another mood are sharp in their own right, so it is cut short before they have faded in.
    let (boss, marsh) = (Settings { mood: Mood::Boss, ..calm }, Settings { theme: Theme::of("marsh"), ..calm });
    for (change, seconds) in [(muted, 0.31), (calm, 0.31), (muted, 0.01), (boss, 0.05), (calm, 1.0), (marsh, 3.0)] {
        mixer.set(change);
        samples.extend(render(&mut mixer, seconds));
    }
    assert!(sharpest(&samples) < 0.005, "{}", sharpest(&samples));
    assert!(level(&samples[samples.len() - samples_in(1.0)..]) > 0.015, "the new theme has not begun");
}

#[test]
fn the_music_makes_way_for_a_fanfare_and_returns() {
    // The faintest of effects leave only the music to measure.
    let heard = |cues: &Cues| {
        let mut mixer = mixer(settings(0.001, 1.0));
        mixer.play(cues);
        render(&mut mixer, 8.0)
    };
    let (under, plain) = (heard(&sound(Sound::Victory)), heard(&Cues::default()));
    let share = |from: f32| {
        let second = samples_in(from)..samples_in(from + 1.0);
        level(&under[second.clone()]) / level(&plain[second])
    };
    assert!(share(2.0) < 0.2 && share(7.0) > 0.99);
}

#[test]
fn each_shipped_theme_has_its_own_key_and_mode() {
    for (index, a) in THEMES.map(Theme::of).into_iter().enumerate() {
        for b in THEMES.map(Theme::of).into_iter().take(index) {
            assert!(a.tonic != b.tonic && a.mode != b.mode);
        }
    }
}

#[test]
fn an_unknown_theme_gets_a_key_from_its_name_and_the_jingles_fit_it() {
    let mut kinds = Vec::new();
    for theme in (0..200).map(|number| Theme::of(&format!("mod{number}"))).chain(THEMES.map(Theme::of)) {
        let (shift, scale) = (theme.jingle_shift(), [0, 1, 2, 3, 4, 5, 6].map(|step| theme.pitch(Degree(step)).0 % 12));
        assert!(shift.abs() <= 2);
        assert!([60, 62, 64, 67, 69].iter().all(|note| scale.contains(&((note + shift) % 12))), "{theme:?}");
        if !kinds.contains(&(theme.tonic, theme.mode)) {
            kinds.push((theme.tonic, theme.mode));
        }
    }
    assert!(kinds.len() > 20, "{}", kinds.len());
}
