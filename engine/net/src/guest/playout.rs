//! Playing the backlog into the world.

use ninefold_sim::{Command, EventSink, World};

use super::backlog::{Pending, Snapshot};
use super::connection::Retries;
use super::{Guest, SyncState};
use crate::limits::QUOTE_CHARS;
use crate::name::plain;
use crate::notice::Notice;
use crate::reasons::CloseReason;
use crate::tempo::Pace;
use crate::wire::Step;

impl Guest {
    /// Plays one step, if one is due, and says whether it did.
    pub fn play(&mut self, sink: &mut dyn EventSink) -> bool {
        // At flat pace the host waits for us, so holding back keeps rationed commands from landing many ticks late.
        let holds_back = self.pace == Pace::Flat && self.requests.are_waiting();
        if self.backlog.starts_with_tick() && (holds_back || !self.timer.is_due()) {
            return false;
        }
        let played = match self.backlog.pop() {
            Some(Pending::Step(step)) => self.play_step(step, sink),
            Some(Pending::Snapshot(snapshot)) => self.load(snapshot),
            None => return false,
        };
        if let Err(reason) = played {
            self.abandon(reason);
        }
        true
    }

    /// Whether an update would have something to do even if nothing came and no time passed.
    pub fn is_busy(&self) -> bool {
        let is_due = match self.pace {
            Pace::Clock => self.timer.is_due(),
            Pace::Flat => !self.requests.are_waiting(),
        };
        !self.backlog.is_empty() && (is_due || !self.backlog.starts_with_tick())
    }

    fn play_step(&mut self, step: Step, sink: &mut dyn EventSink) -> Result<(), CloseReason> {
        let world = self.world.as_mut().ok_or(CloseReason::Garbled)?;
        match step {
            Step::Ticks(_) => {
                self.timer.beat();
                world.tick(sink);
            }
            Step::Command(seat, stored) => {
                let command = stored.command(world.level()).map_err(|_| CloseReason::Garbled)?;
                if !command.is_for_any_player() && !matches!(command, Command::Join | Command::Leave) {
                    return Err(CloseReason::Garbled);
                }
                if command.is_for_any_player() && Some(seat) == self.room.seat {
                    self.requests.count_answer();
                }
                // The host's world accepted it.
                if self.room.apply(world, seat, command, sink).is_err() {
                    self.sync = SyncState::Drifted;
                }
            }
            Step::Refused(refusal) => {
                self.requests.count_answer();
                self.room.notify(Notice::Refused(refusal));
            }
            Step::Check(hash) if self.sync == SyncState::InStep && world.hash() != hash => {
                self.sync = SyncState::Drifted;
            }
            Step::Check(_) => {}
            Step::Roster(roster) => self.room.adopt(roster, world),
        }
        Ok(())
    }

    /// A world that has drifted has played every step up to this one, so it and the snapshot are of the same moment.
    fn load(&mut self, Snapshot { bytes, roster, .. }: Snapshot) -> Result<(), CloseReason> {
        let mut world =
            World::unpack(&bytes).map_err(|error| CloseReason::BadSnapshot(plain(&error.to_string(), QUOTE_CHARS)))?;
        if let (SyncState::Drifted, Some(drifted)) = (self.sync, &self.world) {
            let (seat, tick) = (roster.you, world.now());
            self.room.dumps.add(self.now, seat, tick, &[("guest", drifted), ("host", &world)]);
            self.room.notify(Notice::Resynced { seat, tick, files: Vec::new() });
        }
        world.record();
        self.room.adopt(roster, &mut world);
        self.room.notify(Notice::Replaced);
        (self.world, self.sync, self.retries) = (Some(world), SyncState::InStep, Some(Retries::new()));
        Ok(())
    }
}
