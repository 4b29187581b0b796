//! The files in `tests/games/`. Each was written by the format and under the rules that its name gives, and is never changed.

use std::path::{Path, PathBuf};

use ninefold_sim::{RULES, Replay, Save};

use crate::envelope::{bytes, opened};
use crate::parade;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/games")
}

fn games() -> impl Iterator<Item = (PathBuf, Save)> {
    let paths = folder().read_dir().unwrap().map(|file| file.unwrap().path());
    paths.map(|path| (path.clone(), Save::read(&path).unwrap_or_else(|fault| panic!("{}: {fault}", path.display()))))
}

#[test]
fn the_present_format_and_rules_have_a_golden_replay() {
    let written = bytes(&parade::recorded(parade::TICKS));
    let name = format!("format{}-rules{RULES}-parade.ninefold", opened(&written)[0]["ninefold"]);
    if !folder().join(&name).exists() {
        let fresh = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        std::fs::write(&fresh, written).unwrap();
        panic!("copy {} to {}", fresh.display(), folder().display());
    }
}

#[test]
fn golden_replays_verify_and_those_of_older_rules_play_to_their_end() {
    let mut verified = 0;
    for (path, save) in games() {
        let (hash, mut replay) = (save.world.hash(), Replay::new(save.world));
        while !replay.is_over() {
            replay.tick(&mut ());
        }
        assert_eq!(replay.difference(), None, "{}: if this change is meant, raise `RULES`", path.display());
        assert_eq!(replay.world().hash(), hash);
        verified += usize::from(!replay.is_approximate());
    }
    assert!(verified > 0);
}

#[test]
fn every_stored_game_opens_whole_and_can_be_played_on() {
    for (path, save) in games() {
        let [then, now] = [std::fs::read(&path).unwrap(), save.to_bytes().unwrap()].map(|bytes| opened(&bytes));
        assert!(then[0]["ninefold"] != now[0]["ninefold"] || then == now, "{}", path.display());
        let mut world = save.world.wave_starts().last().and_then(|start| save.world.rewound(start.wave)).unwrap();
        let (tick, fought) = (world.now().raw(), world.stats().enemy_ticks);
        let _ = world.apply(ninefold_sim::Command::CallWave, &mut ());
        parade::play(&mut world, tick + 100);
        assert!(world.stats().enemy_ticks > fought, "{}", path.display());
    }
}
