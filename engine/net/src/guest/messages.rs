//! What a guest makes of the host's messages, none of which it takes on trust.

use std::time::Duration;

use super::backlog::Backlog;
use super::line::{Line, Retries};
use super::{Guest, Standing};
use crate::farewell::{Dismissal, Farewell};
use crate::limits::{GUEST_MESSAGE_BYTES, HOST_MESSAGE_BYTES};
use crate::notice::Notice;
use crate::tempo::Tempo;
use crate::wire::{Step, ToGuest, Version, decode};

impl Guest {
    pub fn receive(&mut self, now: Duration, bytes: &[u8]) {
        if !self.line.is_up() {
            return;
        }
        let message = Some(bytes).filter(|bytes| bytes.len() <= HOST_MESSAGE_BYTES).and_then(decode);
        // Steps are kept, so they must be small: an order of the largest size, with its tags and its seat.
        let fits = |message: &ToGuest| !matches!(message, ToGuest::Step(_)) || bytes.len() <= GUEST_MESSAGE_BYTES + 2;
        match message.filter(fits).ok_or(Farewell::Garbled).and_then(|message| self.hear(now, message)) {
            Err(farewell) => self.abandon(farewell),
            Ok(()) if self.backlog.is_full() => {
                self.backlog = Backlog::default();
                self.disconnected(now, "the host is too far ahead");
            }
            Ok(()) => {}
        }
    }

    fn hear(&mut self, now: Duration, message: ToGuest) -> Result<(), Farewell> {
        let is_open = matches!(self.line, Line::Open { .. });
        if let Line::Open { heard_at, .. } = &mut self.line {
            *heard_at = now;
        }
        match message {
            ToGuest::Dismissed(Dismissal::Dropped(why)) if why.is_an_accident() => {
                self.disconnected(now, "the host hung up");
            }
            ToGuest::Dismissed(why) => self.hang_up(Line::Ended(Farewell::Dismissed(why))),
            ToGuest::OtherVersion(theirs) => {
                return Err(Farewell::OtherVersion { theirs: theirs.in_words(), ours: Version::ours().in_words() });
            }
            ToGuest::Welcome(pace, tempo) if !is_open => {
                self.room.tempo = valid(tempo)?;
                self.line = Line::Open { since: now, heard_at: now };
                (self.pace, self.standing, self.backlog) = (pace, Standing::Stale, Backlog::default());
                self.retries.get_or_insert_with(Retries::new);
            }
            ToGuest::Welcome(..) => return Err(Farewell::Garbled),
            _ if !is_open => return Err(Farewell::Garbled),
            ToGuest::Snapshot(_, roster) | ToGuest::Step(Step::Roster(roster)) if !roster.is_valid() => {
                return Err(Farewell::Garbled);
            }
            // Unpacking is costly, so a snapshot must have been asked for.
            ToGuest::Snapshot(..) if self.standing == Standing::InStep => return Err(Farewell::Garbled),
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
            ToGuest::Pulse => {}
        }
        Ok(())
    }
}

fn valid(tempo: Tempo) -> Result<Tempo, Farewell> {
    if tempo.is_valid() { Ok(tempo) } else { Err(Farewell::Garbled) }
}
