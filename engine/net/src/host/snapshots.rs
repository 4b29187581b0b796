//! Sending the whole world to a guest that has none, or a wrong one.

use std::time::Duration;

use ninefold_sim::Seat;

use super::Host;
use super::peer::Need;
use crate::limits::{PIECE_BYTES, SNAPSHOT_BYTES};
use crate::notice::Notice;
use crate::reasons::Departure;
use crate::wire::ToGuest;

impl Host {
    /// Packs at most once, for all who wait and are allowed one.
    pub(super) fn send_snapshots(&mut self, now: Duration) {
        let waiting =
            self.guest_seats.iter().filter_map(|guest_seat| Some((guest_seat.seat, guest_seat.peer.as_ref()?.need?)));
        let served: Vec<_> = waiting.filter(|(seat, _)| self.snapshots[seat.index()].take(now)).collect();
        if served.is_empty() {
            return;
        }
        self.send_ticks();
        let packed = self.world.pack().ok().filter(|packed| packed.len() <= SNAPSHOT_BYTES);
        // From the last, since those in a lobby move up when one is dropped.
        for (seat, need) in served.into_iter().rev() {
            match &packed {
                Some(packed) => self.send_snapshot(now, seat, need, packed),
                None => self.drop_guest(now, seat, Departure::Unserved),
            }
        }
    }

    fn send_snapshot(&mut self, now: Duration, seat: Seat, need: Need, packed: &[u8]) {
        let Some(peer) = self.peer_mut(seat) else { return };
        peer.count_snapshot();
        let id = peer.id;
        self.tell(id, &ToGuest::Snapshot(packed.len() as u32, self.roster(seat, None)));
        for piece in packed.chunks(PIECE_BYTES) {
            self.tell(id, &ToGuest::Piece(piece.to_vec()));
        }
        self.tell(id, &ToGuest::Cursors(self.told_cursors));
        // A snapshot is checked like any other change.
        self.unchecked.get_or_insert(0);
        if need == Need::Resync {
            let tick = self.world.now();
            self.room.dumps.add(now, seat, tick, &[("packed", &self.world)]);
            self.room.notify(Notice::Resynced { seat, tick, files: Vec::new() });
        }
    }
}
