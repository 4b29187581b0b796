//! Effects, alone and in a crowd, and the two volumes.

use std::f32::consts::TAU;
use std::sync::{Arc, Mutex};

use super::*;
use crate::effects::{NOTICE_VOICES, Priority, SOUNDS, Voice};
use crate::speaker::{Mailbox, callback};
use crate::synth::ratio;

/// The share of the power in each of eight octaves, from 70 Hz up.
fn spectrum(samples: &[f32]) -> [f32; 8] {
    let power = |hertz: f32| {
        let pull = 2.0 * (TAU * hertz / RATE).cos();
        let slice = |slice: &[f32]| {
            let (a, b) = slice.iter().step_by(2).fold((0.0, 0.0), |(a, b), sample| (sample + pull * a - b, a));
            a * a + b * b - pull * a * b
        };
        samples.chunks(samples_in(0.02)).map(slice).sum::<f32>()
    };
    let octaves =
        std::array::from_fn(|octave| (70 << octave..140 << octave).step_by(35).map(|h| power(h as f32)).sum());
    let total: f32 = octaves.iter().sum();
    octaves.map(|octave: f32| octave / total)
}

fn distance(a: &[f32; 8], b: &[f32; 8]) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum::<f32>() / 2.0
}

#[test]
fn every_sound_is_heard_does_not_clip_and_ends_in_silence() {
    let sounds = Sound::ALL.map(|each| (format!("{each:?}"), sound(each), 7.0));
    for (name, cues, seconds) in sounds.into_iter().chain((0..64).map(|place| (place.to_string(), hits([place]), 3.0)))
    {
        let samples = alone(&cues, seconds);
        assert_clean(&samples, &name);
        assert_eq!(peak(&samples[samples_in(seconds - 0.1)..]), 0.0, "{name}");
    }
}

#[test]
fn a_thousand_hits_in_one_tick_are_quieter_than_a_leak() {
    let leak = loudest(&alone(&sound(Sound::Leak), 1.0));
    for types in [1, 9, 64] {
        let samples = alone(&hits((0..1_000).map(|hit| hit % types)), 2.0);
        assert_clean(&samples, types);
        assert!(loudest(&samples) < leak, "{types} types");
    }
}

#[test]
fn everything_at_once_in_every_frame_does_not_clip() {
    let samples = render_repeating(&mut mixer(settings(1.0, 1.0)), &everything(), 5);
    assert_clean(&samples, "everything");
    assert!(peak(&samples) > 0.88, "the limiter had nothing to do");
}

#[test]
fn the_nine_voices_and_a_miss_differ_in_a_fifth_of_their_spectrum() {
    let cues = (0..9).map(|place| hits([place])).chain([sound(Sound::Miss)]);
    let spectra: Vec<_> = cues.map(|cues| spectrum(&alone(&cues, 0.5))).collect();
    for (a, first) in spectra.iter().enumerate() {
        for (b, second) in spectra.iter().enumerate().skip(a + 1) {
            assert!(distance(first, second) > 0.2, "{a} and {b}: {first:.2?} {second:.2?}");
        }
    }
}

#[test]
fn the_three_sorts_of_ability_differ_in_half_of_their_spectrum() {
    let [slam, throw, leap] = [Sound::Slam, Sound::Throw, Sound::Leap].map(|it| spectrum(&alone(&sound(it), 1.0)));
    for (first, second) in [(slam, throw), (slam, leap), (throw, leap)] {
        assert!(distance(&first, &second) > 0.5, "{first:.2?} {second:.2?}");
    }
}

#[test]
fn no_two_places_in_the_catalog_share_a_voice() {
    let voices = |place| [false, true].map(|physical| Voice::of(place, physical));
    for a in 0..64 {
        for b in 0..a {
            assert!(voices(a).iter().all(|voice| !voices(b).contains(voice)), "{a} and {b}");
        }
    }
}

#[test]
fn a_repeated_hit_is_never_quite_the_same() {
    let mut mixer = mixer(settings(1.0, 0.0));
    let mut crossings = [0; 4].map(|_| {
        mixer.play(&hits([7]));
        let samples = render(&mut mixer, 3.0);
        samples[..samples_in(0.1)].windows(3).step_by(2).filter(|near| near[0] * near[2] < 0.0).count()
    });
    crossings.sort_unstable();
    assert!(crossings[3] > crossings[0] * 102 / 100, "{crossings:?}");
}

#[test]
fn a_leak_a_warning_and_a_miss_are_heard_over_a_full_crowd() {
    let crowd = hits((0..1_000).map(|hit| hit % 9));
    let after = |cues: &Cues| {
        let mut mixer = mixer(settings(1.0, 0.0));
        render_repeating(&mut mixer, &crowd, 3);
        mixer.play(cues);
        render_repeating(&mut mixer, &crowd, 1)
    };
    let din = after(&Cues::default());
    for urgent in [Sound::Leak, Sound::Warning, Sound::Miss] {
        assert!(loudest(&alone(&sound(urgent), 1.0)) > level(&din), "{urgent:?} is below the din");
        assert!(loudest(&after(&sound(urgent))[..samples_in(0.5)]) > 1.3 * level(&din), "{urgent:?} is lost");
    }
}

#[test]
fn the_notices_cannot_run_out_of_voices() {
    let voices = |sound: Sound| {
        let slowest = SOUNDS[sound as usize].samples().len() as f32 / RATE / ratio(-2.1);
        (slowest / sound.playback().gap).ceil() as usize
    };
    let most: usize =
        Sound::ALL.into_iter().filter(|sound| sound.playback().priority != Priority::Crowd).map(voices).sum();
    assert!(most <= NOTICE_VOICES, "{most}");
}

#[test]
fn a_level_up_rises_for_two_seconds() {
    let samples = alone(&sound(Sound::Veteran), 3.0);
    let thirds = [0.0, 0.6, 1.2].map(|from| &samples[samples_in(from)..samples_in(from + 0.5)]);
    let heights = thirds.map(|part| spectrum(part).iter().zip(0_u8..).map(|(s, o)| s * f32::from(o)).sum::<f32>());
    assert!(heights.is_sorted(), "{heights:?}");
    assert!(level(thirds[2]) > 0.03 && peak(&samples[samples_in(2.2)..]) < 0.005);
}

#[test]
fn a_volume_of_zero_or_of_nonsense_is_silent() {
    for volume in [0.0, -1.0, f32::NAN, f32::NEG_INFINITY] {
        assert!(
            render_repeating(&mut mixer(settings(volume, volume)), &everything(), 1)
                .iter()
                .all(|&sample| sample == 0.0)
        );
    }
}

#[test]
fn the_two_volumes_are_separate() {
    let heard = |effects, music, cues: &Cues| render_repeating(&mut mixer(settings(effects, music)), cues, 1);
    let (nothing, click) = (Cues::default(), sound(Sound::Click));
    assert_eq!(heard(0.0, 1.0, &everything()), heard(1.0, 1.0, &nothing));
    assert_eq!(peak(&heard(1.0, 0.0, &nothing)), 0.0);
    assert_eq!(heard(f32::INFINITY, 0.0, &click), heard(1.0, 0.0, &click));
    assert!((level(&heard(0.5, 0.0, &click)) / level(&heard(1.0, 0.0, &click)) - 0.25).abs() < 0.001);
    assert!((level(&heard(1.0, 0.5, &nothing)) / level(&heard(1.0, 1.0, &nothing)) - 0.25).abs() < 0.001);
}

#[test]
fn the_audio_callback_does_not_allocate_or_wait_for_the_game() {
    Mixer::prepare();
    let mailbox = Arc::new(Mutex::new(Mailbox { settings: settings(1.0, 1.0), cues: everything() }));
    let mut fill = callback(Arc::downgrade(&mailbox));
    let mut samples = [0.0; 1_442];
    drop(mailbox.lock());
    let counted = allocation_counter::measure(|| {
        for call in 0..400 {
            fill(&mut samples);
            let mut held = mailbox.lock().unwrap();
            (held.cues, held.settings.theme) = (everything(), Theme::of(THEMES[call / 200]));
            fill(&mut samples);
        }
    });
    assert_eq!(counted.count_total, 0);
    assert!(level(&samples) > 0.05);
}
