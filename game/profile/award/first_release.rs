//! Recognising the built-in levels in games that the first release saved, which record no origin.
//!
//! Later saves all record theirs, so this list never changes.

use ninefold_content::{Level, Pointer};
use xxhash_rust::xxh64::Xxh64;

/// Each level's id, with the fingerprint of the level and that of its endless form.
const LEVELS: [(&str, [u64; 2]); 18] = [
    ("barrow_fen", [0xc05a49abf65f059d, 0x950b3ab5e1081ae2]),
    ("border_watch", [0xf76dbe7a648f10ae, 0xc9f72f0872497c9d]),
    ("brood_hollow", [0xf48c7c644743ac5e, 0x90a72133236e8633]),
    ("changing_sands", [0x734ce3b7708e92bb, 0x5ea4dc43745af684]),
    ("cold_snap", [0x07f18cccfa61d437, 0x7ead132760093a65]),
    ("first_watch", [0xecce290e3d9d8aed, 0xed53ebd3105a2061]),
    ("giants_stair", [0x4b0b687a340efc32, 0x45f9ece619b478d5]),
    ("long_night", [0x559968ea0e80e249, 0xce6e70143f267a00]),
    ("menagerie", [0x0b1e53639d6432e5, 0xf6d2df476d4fbd11]),
    ("mill_road", [0xa2cc6ffdd06402f7, 0x2a8691b17f859e00]),
    ("nine_veils", [0xd07aec1d00e52624, 0x83c9f2782c1a4480]),
    ("ninefold_gate", [0x5d1d649c767e746a, 0x4ea95f7311e071ce]),
    ("rimefall", [0x537f315c91e83709, 0x34a96089d352e705]),
    ("rookery", [0x36119a9f04c5c5c2, 0xed5f1b231032b8e4]),
    ("storm_ruins", [0xd9a4701852fb966a, 0xb259f3158d488f7d]),
    ("the_flood", [0x75dd8cdfe15def3b, 0x776c9c253a782454]),
    ("wailing_mire", [0x1a645320d96befe8, 0x7c9a82ed17cf20af]),
    ("wolf_run", [0xd7c16b7547e0a6cd, 0xad8fef7dc55ac794]),
];

pub(super) fn level_id(level: &Level) -> Option<&'static str> {
    let fingerprint = fingerprint(level);
    LEVELS.iter().find(|(_, known)| known.contains(&fingerprint)).map(|&(id, _)| id)
}

/// Of the values in the level, its map and all the tables. Layout, comments and the order of keys do not count, since
/// a later release may write a level's text differently when it saves the game again.
fn fingerprint(level: &Level) -> u64 {
    let mut hasher = Xxh64::new(0);
    for mut value in level.documents().filter_map(|document| document.get(&Pointer::root())) {
        value.sort_all_objects();
        hasher.update(value.to_string().as_bytes());
    }
    hasher.digest()
}
