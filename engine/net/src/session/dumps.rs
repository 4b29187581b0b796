//! Writing dumps to disk.

use std::fs;
use std::path::Path;

use crate::dump::Dump;
use crate::notice::Notice;

/// Names the files in the notice of their resync. The game goes on without any that cannot be written.
pub(super) fn write(folder: &Path, dump: &Dump, notices: &mut [Notice]) {
    let written = dump.states.iter().filter_map(|(whose, json)| {
        let path = folder.join(format!("drift-tick{}-seat{}-{whose}.json", dump.tick.raw(), dump.seat.index()));
        fs::create_dir_all(folder).and_then(|()| fs::write(&path, json)).ok().map(|()| path)
    });
    let written = written.collect();
    let files = notices.iter_mut().find_map(|notice| match notice {
        Notice::Resynced { seat, tick, files } if (*seat, *tick) == (dump.seat, dump.tick) => Some(files),
        _ => None,
    });
    if let Some(files) = files {
        *files = written;
    }
}
