//! The host's side of the lockstep: the one world that counts, and the order of all that happens to it.

mod admission;
mod peer;
mod relay;
mod requests;
mod seating;
mod snapshots;

use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;

use ninefold_content::Ticks;
use ninefold_sim::{Event, EventSink, Seat, World};

use self::admission::Admission;
use self::peer::Peer;
use self::seating::GuestSeat;
use crate::code::RoomCode;
use crate::limits::{CURSOR_EVERY, HEARTBEAT_EVERY, PINGS, SNAPSHOTS};
use crate::name::Name;
use crate::rate_limit::RateLimit;
use crate::reasons::{CloseReason, Departure, Dismissal};
use crate::room::{Phase, Room};
use crate::tempo::{Pace, TickTimer};
use crate::wire::{Cursors, ToGuest};

#[derive(Clone, Debug)]
pub struct Hosting {
    pub name: Name,
    pub code: RoomCode,
    /// The most that may play at once, the host included: 2 to 4.
    pub players: usize,
    pub pace: Pace,
    /// The folder for dumps, which is made when the first is written.
    pub dumps: PathBuf,
}

/// The caller's number for a connection, which it never uses again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostOutput {
    Send(ConnectionId, Vec<u8>),
    /// After what was sent before.
    Close(ConnectionId),
}

/// An update is: [`Host::receive`] all that has come, [`Host::update`], [`Host::play`] while it says so and there is time,
/// and [`Host::take_output`].
pub struct Host {
    world: World,
    room: Room,
    name: Name,
    players: usize,
    pace: Pace,
    has_left: bool,
    /// As of the last `update`.
    now: Duration,
    timer: TickTimer,
    last_tick: Ticks,
    last_wave: u32,
    admission: Admission,
    /// The guests', in the order in which they came.
    guest_seats: Vec<GuestSeat>,
    /// By seat, so that coming back on a new connection does not renew them.
    snapshots: [RateLimit; Seat::MOST],
    pings: [RateLimit; Seat::MOST],
    pulses: RateLimit,
    cursor_news: RateLimit,
    told_cursors: Cursors,
    /// Played, and to be sent as one message.
    unsent_ticks: u16,
    /// The ticks since the last check, unless nothing at all has changed since.
    unchecked: Option<u32>,
    /// Of commands, until there is a sink for them.
    events: Vec<Event>,
    output: Vec<HostOutput>,
}

impl Host {
    /// Opens a lobby.
    pub fn new(world: World, hosting: &Hosting) -> Self {
        let mut host = Self {
            world,
            room: Room::new(hosting.code.clone()),
            name: hosting.name.clone(),
            players: hosting.players.clamp(2, Seat::MOST),
            pace: hosting.pace,
            has_left: false,
            now: Duration::ZERO,
            timer: TickTimer::default(),
            last_tick: Ticks::MAX,
            last_wave: u32::MAX,
            admission: Admission::new(),
            guest_seats: Vec::new(),
            snapshots: [RateLimit::new(SNAPSHOTS); Seat::MOST],
            pings: [RateLimit::new(PINGS); Seat::MOST],
            pulses: RateLimit::every(HEARTBEAT_EVERY),
            cursor_news: RateLimit::every(CURSOR_EVERY),
            told_cursors: Cursors::default(),
            unsent_ticks: 0,
            unchecked: None,
            events: Vec::new(),
            output: Vec::new(),
        };
        host.clear_seats();
        host
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn room_mut(&mut self) -> &mut Room {
        &mut self.room
    }

    pub fn phase(&self) -> Phase {
        if self.has_left { Phase::Closed(CloseReason::Left) } else { self.room.phase() }
    }

    pub fn tick_share(&self) -> f32 {
        self.timer.share()
    }

    /// Call it as soon as a connection is accepted, so that the time for its hello covers any handshake too.
    pub fn connected(&mut self, now: Duration, id: ConnectionId, from: IpAddr) {
        let unwanted = if self.has_left { Some(id) } else { self.admission.open(now, id, from) };
        self.output.extend(unwanted.map(HostOutput::Close));
    }

    pub fn receive(&mut self, now: Duration, id: ConnectionId, bytes: &[u8]) {
        if let Some(newcomer) = self.admission.take(id) {
            self.greet(now, newcomer, bytes);
        } else if let Some(seat) = self.seat_of(id)
            && let Err(why) = self.hear(now, seat, bytes)
        {
            self.drop_guest(now, seat, why);
        }
    }

    /// The connection broke, or broke a rule of whatever carries it.
    pub fn disconnected(&mut self, now: Duration, id: ConnectionId, why: Departure) {
        match self.seat_of(id) {
            Some(seat) => self.drop_guest(now, seat, why),
            None => self.output.extend(self.admission.take(id).map(|_| HostOutput::Close(id))),
        }
    }

    /// Lets time pass: drops those who are overdue, sends what is owed, and works out how many ticks are due.
    pub fn update(&mut self, now: Duration, sink: &mut dyn EventSink) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.output.extend(self.admission.take_overdue(now).into_iter().map(HostOutput::Close));
        while let Some((seat, why)) = self.first_overdue(now) {
            self.drop_guest(now, seat, why);
        }
        self.send_snapshots(now);
        if self.told_cursors != self.room.cursors && self.cursor_news.take(now) {
            self.told_cursors = self.room.cursors;
            self.tell_all(&ToGuest::Cursors(self.told_cursors));
        }
        if self.pulses.take(now) {
            self.tell_all(&ToGuest::Heartbeat);
        }
        match self.pace {
            _ if self.stands_still() => {}
            Pace::Clock => self.timer.lead(passed, self.room.tempo),
            Pace::Flat => self.timer.run_flat(),
        }
        self.hand_over_events(sink);
    }

    pub fn take_output(&mut self) -> Vec<HostOutput> {
        self.send_ticks();
        std::mem::take(&mut self.output)
    }

    /// Runs no further than this tick, or than the tick in which this many waves have been cleared.
    pub fn stop_at(&mut self, tick: Ticks, waves_cleared: u32) {
        (self.last_tick, self.last_wave) = (tick, waves_cleared);
    }

    /// Whether every guest who is present has played all that there is. While the game stands still, that includes a
    /// check of the world as it is now.
    pub fn is_settled(&self) -> bool {
        let is_pending = self.unsent_ticks > 0 || (self.stands_still() && self.unchecked.is_some());
        self.peers().all(|peer| !is_pending && peer.is_level())
    }

    /// Ends the game for all. The world stays as it is, with everyone in it, so that all sides keep the same one.
    pub fn leave(&mut self) {
        self.send_ticks();
        self.has_left = true;
        let peers: Vec<_> = self.guest_seats.iter_mut().filter_map(|guest_seat| guest_seat.peer.take()).collect();
        for peer in peers {
            self.dismiss(peer.id, Dismissal::HostLeft);
        }
        self.output.extend(self.admission.take_overdue(Duration::MAX).into_iter().map(HostOutput::Close));
    }

    fn peers(&self) -> impl Iterator<Item = &Peer> {
        self.guest_seats.iter().filter_map(|guest_seat| guest_seat.peer.as_ref())
    }

    fn peer_mut(&mut self, seat: Seat) -> Option<&mut Peer> {
        self.guest_seats.iter_mut().find(|guest_seat| guest_seat.seat == seat)?.peer.as_mut()
    }

    fn seat_of(&self, id: ConnectionId) -> Option<Seat> {
        self.guest_seats
            .iter()
            .find(|guest_seat| guest_seat.peer.as_ref().is_some_and(|peer| peer.id == id))
            .map(|guest_seat| guest_seat.seat)
    }

    fn first_overdue(&mut self, now: Duration) -> Option<(Seat, Departure)> {
        self.guest_seats
            .iter_mut()
            .find_map(|guest_seat| Some((guest_seat.seat, guest_seat.peer.as_mut()?.overdue(now)?)))
    }
}
