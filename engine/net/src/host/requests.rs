//! What players ask for. The host's own player goes the same way as a guest, without the wire.

use std::time::Duration;

use ninefold_sim::{Command, Position, Seat, StoredCommand};

use super::Host;
use crate::limits::GUEST_MESSAGE_BYTES;
use crate::notice::Notice;
use crate::reasons::Departure;
use crate::room::Phase;
use crate::tempo::Tempo;
use crate::wire::{Point, Step, ToGuest, ToHost, decode, sendable};

impl Host {
    /// Carries out the host's own command at once. Its events go to the next sink.
    pub fn command(&mut self, command: Command) {
        let Some(stored) = sendable(&command, &self.world).filter(|_| self.phase() == Phase::Playing) else {
            return self.room.notify(Notice::Unsent);
        };
        if let Err(refusal) = self.carry_out(Seat::HOST, command, stored) {
            self.room.notify(Notice::Refused(refusal));
        }
    }

    /// A speed that there is not is ignored.
    pub fn set_tempo(&mut self, tempo: Tempo) {
        if tempo.is_valid() {
            self.set_tempo_as(Seat::HOST, tempo);
        }
    }

    pub fn point(&mut self, at: Option<Position>) {
        self.point_as(Seat::HOST, at.map(Point::of));
    }

    pub fn ping(&mut self, at: Position) {
        self.ping_as(self.now, Seat::HOST, Point::of(at));
    }

    /// Takes a guest's message, as that guest's whatever it says. An error is the reason to drop them.
    pub(super) fn hear(&mut self, now: Duration, seat: Seat, bytes: &[u8]) -> Result<(), Departure> {
        if bytes.len() > GUEST_MESSAGE_BYTES {
            return Err(Departure::Flooded);
        }
        let message = decode(bytes).ok_or(Departure::Garbled)?;
        let peer = self.peer_mut(seat).ok_or(Departure::ConnectionLost)?;
        if !matches!(message, ToHost::Reached { .. }) {
            peer.count_message(now)?;
        }
        match message {
            ToHost::Reached { steps, has_drifted } => peer.acknowledge(now, steps, has_drifted)?,
            ToHost::Command(stored) => self.obey(seat, stored)?,
            ToHost::Tempo(tempo) if !tempo.is_valid() => return Err(Departure::Garbled),
            ToHost::Tempo(tempo) => self.set_tempo_as(seat, tempo),
            ToHost::Cursor(at) => self.point_as(seat, at),
            ToHost::Ping(at) => self.ping_as(now, seat, at),
            ToHost::Goodbye => return Err(Departure::Goodbye),
        }
        Ok(())
    }

    fn obey(&mut self, seat: Seat, stored: StoredCommand) -> Result<(), Departure> {
        let command = stored.command(self.world.level()).map_err(|_| Departure::Garbled)?;
        if !command.is_for_any_player() || !self.room.is_started {
            return Err(Departure::Forbidden);
        }
        if let Err(refusal) = self.carry_out(seat, command, stored) {
            self.relay_to(seat, &Step::Refused(refusal));
        }
        Ok(())
    }

    fn set_tempo_as(&mut self, seat: Seat, tempo: Tempo) {
        if std::mem::replace(&mut self.room.tempo, tempo) != tempo {
            self.room.notify(Notice::Tempo(seat, tempo));
            self.tell_all(&ToGuest::Tempo(seat, tempo));
        }
    }

    fn point_as(&mut self, seat: Seat, at: Option<Point>) {
        self.room.cursors[seat.index()] = at.filter(|at| at.on_board(&self.world).is_some());
        self.room.show_cursors(&self.world);
    }

    fn ping_as(&mut self, now: Duration, seat: Seat, at: Point) {
        if let Some(position) = at.on_board(&self.world)
            && self.pings[seat.index()].take(now)
        {
            self.room.notify(Notice::Pinged(seat, position));
            self.tell_all(&ToGuest::Ping(seat, at));
        }
    }
}
