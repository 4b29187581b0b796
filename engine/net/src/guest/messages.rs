//! What a guest makes of the host's messages, none of which it takes on trust.

use std::time::Duration;

use super::backlog::Backlog;
use super::connection::{Connection, Retries};
use super::{Guest, SyncState};
use crate::limits::{GUEST_MESSAGE_BYTES, HOST_MESSAGE_BYTES};
use crate::notice::Notice;
use crate::reasons::{CloseReason, Dismissal};
use crate::tempo::Tempo;
use crate::wire::{Step, ToGuest, Version, decode};

impl Guest {
    pub fn receive(&mut self, now: Duration, bytes: &[u8]) {
        if !self.connection.is_up() {
            return;
        }
        let message = Some(bytes).filter(|bytes| bytes.len() <= HOST_MESSAGE_BYTES).and_then(decode);
        // Steps are kept, so they must be small: a command of the largest size, with its tags and its seat.
        let fits = |message: &ToGuest| !matches!(message, ToGuest::Step(_)) || bytes.len() <= GUEST_MESSAGE_BYTES + 2;
        match message.filter(fits).ok_or(CloseReason::Garbled).and_then(|message| self.hear(now, message)) {
            Err(reason) => self.abandon(reason),
            Ok(()) if self.backlog.is_full() => {
                self.backlog = Backlog::default();
                self.disconnected(now, "the host is too far ahead");
            }
            Ok(()) => {}
        }
    }

    fn hear(&mut self, now: Duration, message: ToGuest) -> Result<(), CloseReason> {
        let is_open = matches!(self.connection, Connection::Open { .. });
        if let Connection::Open { heard_at, .. } = &mut self.connection {
            *heard_at = now;
        }
        match message {
            ToGuest::Dismissed(Dismissal::Dropped(why)) if why.is_an_accident() => {
                self.disconnected(now, "the host hung up");
            }
            ToGuest::Dismissed(why) => self.hang_up(Connection::Ended(CloseReason::Dismissed(why))),
            ToGuest::OtherVersion(theirs) => {
                return Err(CloseReason::OtherVersion { theirs: theirs.in_words(), ours: Version::ours().in_words() });
            }
            ToGuest::Welcome(pace, tempo) if !is_open => {
                self.room.tempo = valid(tempo)?;
                self.connection = Connection::Open { since: now, heard_at: now };
                (self.pace, self.sync, self.backlog) = (pace, SyncState::Stale, Backlog::default());
                self.retries.get_or_insert_with(Retries::new);
            }
            ToGuest::Welcome(..) => return Err(CloseReason::Garbled),
            _ if !is_open => return Err(CloseReason::Garbled),
            ToGuest::Snapshot(_, roster) | ToGuest::Step(Step::Roster(roster)) if !roster.is_valid() => {
                return Err(CloseReason::Garbled);
            }
            // Unpacking is costly, so a snapshot must have been asked for.
            ToGuest::Snapshot(..) if self.sync == SyncState::InStep => return Err(CloseReason::Garbled),
            ToGuest::Snapshot(size, roster) => self.backlog.begin_snapshot(size as usize, roster)?,
            ToGuest::Piece(piece) => self.backlog.add_piece(&piece)?,
            ToGuest::Step(step) => self.backlog.push(step)?,
            ToGuest::Tempo(seat, tempo) => {
                self.room.tempo = valid(tempo)?;
                self.room.notify(Notice::Tempo(seat, tempo));
            }
            ToGuest::Cursors(cursors) => {
                self.room.cursors = cursors;
                if let Some(world) = &self.world {
                    self.room.show_cursors(world);
                }
            }
            ToGuest::Ping(seat, at) => {
                if let Some(at) = self.world.as_ref().and_then(|world| at.on_board(world)) {
                    self.room.notify(Notice::Pinged(seat, at));
                }
            }
            ToGuest::Heartbeat => {}
        }
        Ok(())
    }
}

fn valid(tempo: Tempo) -> Result<Tempo, CloseReason> {
    if tempo.is_valid() { Ok(tempo) } else { Err(CloseReason::Garbled) }
}
