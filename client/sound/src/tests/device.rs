//! The real speaker, in a child process whose sound system is a scratch folder.

use std::process::{Command, Output};
use std::time::Duration;
use std::{env, fs, thread};

use ninefold_content::Catalog;

use super::*;
use crate::{Cue, Speaker};

/// Set in the child, to its folder.
const CHILD: &str = "NINEFOLD_SOUND_TEST";

/// Runs the calling test again in a child, in which PulseAudio has no server and ALSA has only this default.
fn in_child(folder: &Path, default: &str) -> Output {
    let config = folder.join("asound.conf");
    fs::write(&config, format!("pcm.default {{ {default} }}")).unwrap();
    Command::new(env::current_exe().unwrap())
        .args([thread::current().name().unwrap(), "--exact", "--include-ignored", "--nocapture", "--format=terse"])
        .envs([CHILD, "HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"].map(|name| (name, folder)))
        .env("ALSA_CONFIG_PATH", config)
        .env("PULSE_SERVER", format!("unix:{}/no-server", folder.display()))
        .env_remove("DISPLAY")
        .output()
        .unwrap()
}

fn play_until(done: impl Fn(&Speaker) -> bool) {
    let (mut speaker, catalog) = (Speaker::open(), Catalog::default());
    // The bound only keeps a failure from hanging.
    let finished = (0..12_000).any(|_| {
        let finished = done(&speaker);
        let mut cues = Cues::default();
        cues.add(Cue::Ping);
        speaker.set_volumes(Volumes::default());
        speaker.set_theme("marsh");
        speaker.set_mood(Mood::Battle);
        speaker.play(cues, &catalog);
        thread::sleep(Duration::from_millis(5));
        finished
    });
    assert!(finished);
}

#[test]
fn with_no_device_the_speaker_gives_up_and_prints_nothing() {
    if env::var_os(CHILD).is_some() {
        print!("<");
        play_until(Speaker::has_given_up);
        return print!(">");
    }
    let output = in_child(tempfile::tempdir().unwrap().path(), "type hw card no_such_card");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("<>"), "{output:?}");
}

#[test]
#[ignore = "needs ALSA's library"]
fn a_device_is_sent_the_mix() {
    let bytes = samples_in(3.0) * size_of::<f32>();
    if let Some(folder) = env::var_os(CHILD) {
        let file = Path::new(&folder).join("sent");
        return play_until(|_| fs::metadata(&file).is_ok_and(|file| file.len() >= bytes as u64));
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sent");
    let output = in_child(folder.path(), &format!("type file file {file:?} format raw slave.pcm {{ type null }}"));
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let sent: Vec<_> = fs::read(file).unwrap()[..bytes].as_chunks().0.iter().map(|&b| f32::from_ne_bytes(b)).collect();
    assert_clean(&sent, "what the device was sent");
}
