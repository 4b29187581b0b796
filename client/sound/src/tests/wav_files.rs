//! Writes everything to WAV files, for whoever wants to listen to it or look at it.

use std::{env, fs};

use super::*;

fn wav(samples: &[f32]) -> Vec<u8> {
    let (length, rate) = (2 * samples.len() as u32, RATE as u32);
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    // Plain samples in two channels; four bytes a frame and sixteen bits a sample.
    let format = words(&[16, 1 | 2 << 16, rate, 4 * rate, 4 | 16 << 16]);
    let mut bytes = [b"RIFF", &*words(&[36 + length]), b"WAVEfmt ", &format, b"data", &words(&[length])].concat();
    bytes.extend(samples.iter().flat_map(|sample| ((sample * 32_767.0) as i16).to_le_bytes()));
    bytes
}

#[test]
#[ignore = "writes 200 MB to the temporary folder"]
fn every_effect_and_tune_is_clean_at_full_length() {
    let folder = env::temp_dir().join("ninefold-sound");
    fs::create_dir_all(&folder).unwrap();
    let write = |name: String, samples: Vec<f32>| {
        fs::write(folder.join(&name).with_extension("wav"), wav(&samples)).unwrap();
        assert_clean(&samples, name);
    };
    for each in Sound::ALL {
        write(format!("effect-{each:?}"), alone(&sound(each), 4.5));
    }
    for place in 0..12 {
        write(format!("hit-{place:02}"), alone(&hits([place]), 1.0));
    }
    write("crowd".into(), render_repeating(&mut mixer(settings(1.0, 0.0)), &hits((0..1_000).map(|hit| hit % 9)), 8));
    write("everything".into(), render_repeating(&mut mixer(settings(1.0, 1.0)), &everything(), 8));
    for (theme, mood) in THEMES.into_iter().zip(MOODS) {
        write(format!("music-{theme}-{mood:?}"), render(&mut music_mixer(theme, mood), 255.0));
    }
}
