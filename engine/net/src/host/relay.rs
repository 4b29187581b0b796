//! Changing the world, and sending each change on in the same order.

use ninefold_sim::{Command, EventSink, Refusal, Seat, StoredCommand};

use super::{ConnectionId, Host, HostOutput};
use crate::limits::{CHECK_EVERY_TICKS, WINDOW_STEPS};
use crate::reasons::Dismissal;
use crate::tempo::Pace;
use crate::wire::{Step, ToGuest, encode};

impl Host {
    /// Plays one tick, if one is due, and says whether it did.
    pub fn play(&mut self, sink: &mut dyn EventSink) -> bool {
        self.hand_over_events(sink);
        if self.stands_still() {
            self.send_check();
        }
        if !(self.timer.is_due() && self.may_tick()) {
            return false;
        }
        self.timer.beat();
        self.world.tick(sink);
        self.unsent_ticks += 1;
        // A check sends the ticks before it, so they stay few.
        let unchecked = self.unchecked.get_or_insert(0);
        *unchecked += 1;
        if *unchecked >= CHECK_EVERY_TICKS {
            self.send_check();
        }
        true
    }

    /// Whether an update would have something to do even if nothing came and no time passed.
    pub fn is_busy(&self) -> bool {
        !self.output.is_empty() || (self.may_tick() && (self.pace == Pace::Flat || self.timer.is_due()))
    }

    fn may_tick(&self) -> bool {
        let has_room = || self.peers().all(|peer| peer.behind() + u64::from(self.unsent_ticks) < WINDOW_STEPS);
        !self.stands_still() && (self.pace == Pace::Clock || has_room())
    }

    pub(super) fn stands_still(&self) -> bool {
        let is_at_stop = self.world.now() >= self.last_tick || self.world.stats().waves_cleared >= self.last_wave;
        !self.room.is_started || self.has_left || self.room.tempo.paused || self.world.outcome().is_some() || is_at_stop
    }

    pub(super) fn hand_over_events(&mut self, sink: &mut dyn EventSink) {
        if sink.listens() {
            self.events.iter().for_each(|&event| sink.emit(event));
        }
        self.events.clear();
    }

    /// Guests hear only of what the world accepts.
    pub(super) fn carry_out(&mut self, seat: Seat, command: Command, stored: StoredCommand) -> Result<(), Refusal> {
        self.room.apply(&mut self.world, seat, command, &mut self.events)?;
        self.unchecked.get_or_insert(0);
        self.relay(Step::Command(seat, stored));
        Ok(())
    }

    fn send_check(&mut self) {
        self.send_ticks();
        if self.unchecked.take().is_some() && self.peers().next().is_some() {
            self.relay(Step::Check(self.world.hash()));
        }
    }

    pub(super) fn send_ticks(&mut self) {
        let ticks = std::mem::take(&mut self.unsent_ticks);
        if ticks > 0 {
            self.relay(Step::Ticks(ticks));
        }
    }

    fn relay(&mut self, step: Step) {
        for seat in Seat::all() {
            self.relay_to(seat, &step);
        }
    }

    pub(super) fn relay_to(&mut self, seat: Seat, step: &Step) {
        self.send_ticks();
        if let Some(peer) = self.peer_mut(seat).filter(|peer| peer.follows()) {
            peer.count_steps(if let Step::Ticks(ticks) = *step { ticks.into() } else { 1 });
            let id = peer.id;
            self.tell(id, &ToGuest::Step(step.clone()));
        }
    }

    pub(super) fn tell(&mut self, id: ConnectionId, message: &ToGuest) {
        self.output.push(HostOutput::Send(id, encode(message)));
    }

    pub(super) fn tell_all(&mut self, message: &ToGuest) {
        let peers = self.guest_seats.iter().filter_map(|guest_seat| guest_seat.peer.as_ref());
        self.output.extend(peers.map(|peer| HostOutput::Send(peer.id, encode(message))));
    }

    pub(super) fn dismiss(&mut self, id: ConnectionId, why: Dismissal) {
        self.tell(id, &ToGuest::Dismissed(why));
        self.output.push(HostOutput::Close(id));
    }
}
