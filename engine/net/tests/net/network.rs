//! A host and its guests on a simulated network, which delays messages and keeps their order as TCP does.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::Duration;

use ninefold_net::wire::{Hello, ToGuest, Token, Version, decode, encode};
use ninefold_net::{ConnectionId, Departure, Guest, GuestOutput, Host, HostOutput, Hosting, Name, Notice, Pace, Phase};
use ninefold_sim::World;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::fixture::{CODE, hosting, joining, skirmish};

pub(crate) const FRAME: Duration = Duration::from_millis(16);

/// One direction of a connection. `None` is its end.
type Lane = VecDeque<(Duration, Option<Vec<u8>>)>;

#[derive(Default)]
pub(crate) struct Pipe {
    up: Lane,
    down: Lane,
    /// It delivers nothing, and neither end is told.
    pub(crate) is_stalled: bool,
    pub(crate) is_closed_by_host: bool,
    pub(crate) sent_up: Vec<Vec<u8>>,
    pub(crate) sent_down: Vec<Vec<u8>>,
}

pub(crate) struct Player {
    pub(crate) guest: Guest,
    pub(crate) notices: Vec<Notice>,
    /// It still talks, but plays no step.
    pub(crate) is_stuck: bool,
    /// Its attempts to connect fail.
    pub(crate) is_offline: bool,
    pub(crate) attempts: u32,
    pub(crate) from: IpAddr,
    pipe: Option<usize>,
}

pub(crate) struct Network {
    pub(crate) host: Host,
    pub(crate) notices: Vec<Notice>,
    pub(crate) players: Vec<Player>,
    pub(crate) pipes: Vec<Pipe>,
    pub(crate) now: Duration,
    /// Each way, in milliseconds: the least, and the most that is added to it.
    pub(crate) delay: (u64, u64),
    pub(crate) dice: Xoshiro256PlusPlus,
}

/// A number for the host to count tries by. Nothing is ever sent to it.
pub(crate) fn address(number: u8) -> IpAddr {
    [127, 0, 1, number].into()
}

pub(crate) fn hello(name: &str, code: &str) -> Hello {
    Hello { version: Version::ours(), code: code.parse().unwrap(), name: Name::new(name), token: Token([255; 16]) }
}

impl Network {
    pub(crate) fn new(world: World, hosting: &Hosting) -> Self {
        let dice = Xoshiro256PlusPlus::seed_from_u64(world.seed());
        let (host, now) = (Host::new(world, hosting), Duration::ZERO);
        Self { host, notices: Vec::new(), players: Vec::new(), pipes: Vec::new(), now, delay: (0, 0), dice }
    }

    pub(crate) fn lobby(names: &[&str]) -> Self {
        Self::new(skirmish(1), &hosting(Pace::Clock)).with(names)
    }

    pub(crate) fn with(mut self, names: &[&str]) -> Self {
        for name in names {
            self.enter(name, CODE);
        }
        self
    }

    pub(crate) fn started(mut self) -> Self {
        self.host.start();
        self.run_until(|it| it.players.iter().all(|player| player.guest.phase() == Phase::Playing));
        self
    }

    pub(crate) fn add(&mut self, name: &str, code: &str) -> usize {
        let (guest, from) = (Guest::new(&joining(name, code), Token(self.dice.random())), address(0));
        let notices = Vec::new();
        self.players.push(Player { guest, notices, is_stuck: false, is_offline: false, attempts: 0, from, pipe: None });
        self.players.len() - 1
    }

    /// Adds a guest, and says how it was received.
    pub(crate) fn enter(&mut self, name: &str, code: &str) -> Phase {
        self.enter_from(address(0), name, code)
    }

    pub(crate) fn enter_from(&mut self, from: IpAddr, name: &str, code: &str) -> Phase {
        let player = self.add(name, code);
        self.players[player].from = from;
        self.run_until(|it| it.players[player].guest.phase() != Phase::Connecting);
        self.guest(player).phase()
    }

    pub(crate) fn guest(&mut self, player: usize) -> &mut Guest {
        &mut self.players[player].guest
    }

    pub(crate) fn world(&self, player: usize) -> &World {
        self.players[player].guest.world().unwrap()
    }

    pub(crate) fn pipe(&mut self, player: usize) -> &mut Pipe {
        &mut self.pipes[self.players[player].pipe.unwrap()]
    }

    /// Breaks a guest's connection so that both ends notice, losing what was on its way.
    pub(crate) fn cut(&mut self, player: usize) {
        let end = Lane::from([(self.now, None)]);
        let pipe = self.pipe(player);
        (pipe.up, pipe.down) = (end.clone(), end);
    }

    /// A connection with no guest behind it.
    pub(crate) fn connect(&mut self, from: IpAddr) -> ConnectionId {
        let id = ConnectionId(self.pipes.len() as u64);
        self.pipes.push(Pipe::default());
        self.host.connected(self.now, id, from);
        id
    }

    /// A connection that has a seat, and no guest behind it to keep the rules.
    pub(crate) fn intruder(&mut self) -> ConnectionId {
        let id = self.connect(address(9));
        self.host.receive(self.now, id, &encode(&hello("Mallory", CODE)));
        self.frame();
        assert!(matches!(self.told(id)[0], ToGuest::Welcome(..)));
        id
    }

    pub(crate) fn told(&self, id: ConnectionId) -> Vec<ToGuest> {
        self.pipes[id.0 as usize].sent_down.iter().map(|bytes| decode(bytes).unwrap()).collect()
    }

    pub(crate) fn is_closed(&self, id: ConnectionId) -> bool {
        self.pipes[id.0 as usize].is_closed_by_host
    }

    pub(crate) fn run(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        self.run_until(|it| it.now >= end);
    }

    #[track_caller]
    pub(crate) fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let deadline = self.now + Duration::from_secs(600);
        while !is_done(self) {
            assert!(self.now < deadline, "it never happened");
            self.frame();
        }
    }

    /// Stops the game, and checks that these guests end up with the host's world.
    #[track_caller]
    pub(crate) fn assert_agreed(&mut self, players: &[usize]) {
        self.host.stop_at(self.host.world().now(), u32::MAX);
        self.run_until(|it| it.host.is_settled() && players.iter().all(|&p| it.players[p].guest.unanswered() == 0));
        for &player in players {
            assert_eq!(self.guest(player).phase(), Phase::Playing);
            assert_eq!(self.world(player).hash(), self.host.world().hash(), "guest {player}");
        }
    }

    pub(crate) fn frame(&mut self) {
        self.now += FRAME;
        self.update_host();
        for player in 0..self.players.len() {
            self.update_guest(player);
        }
    }

    fn update_host(&mut self) {
        for (id, pipe) in (0..).map(ConnectionId).zip(&mut self.pipes) {
            while let Some((_, packet)) = pipe.up.pop_front_if(|(due, _)| !pipe.is_stalled && *due <= self.now) {
                match packet {
                    Some(bytes) => self.host.receive(self.now, id, &bytes),
                    None => self.host.disconnected(self.now, id, Departure::ConnectionLost),
                }
            }
        }
        self.host.update(self.now, &mut ());
        while self.host.play(&mut ()) {}
        for output in self.host.take_output() {
            let (due, (id, packet)) = match output {
                HostOutput::Send(id, bytes) => (self.arrival(), (id, Some(bytes))),
                HostOutput::Close(id) => (self.arrival(), (id, None)),
            };
            let pipe = &mut self.pipes[id.0 as usize];
            assert!(!pipe.is_closed_by_host, "the host used a connection that it had closed");
            pipe.is_closed_by_host = packet.is_none();
            pipe.sent_down.extend(packet.clone());
            pipe.down.push_back((due, packet));
        }
        self.notices.extend(self.host.room_mut().take_notices());
    }

    fn update_guest(&mut self, index: usize) {
        let player = &mut self.players[index];
        if let Some(pipe) = player.pipe.map(|pipe| &mut self.pipes[pipe]).filter(|pipe| !pipe.is_stalled) {
            while let Some((_, packet)) = pipe.down.pop_front_if(|(due, _)| *due <= self.now) {
                match packet {
                    Some(bytes) => player.guest.receive(self.now, &bytes),
                    None => player.guest.disconnected(self.now, "cut"),
                }
            }
        }
        player.guest.update(self.now);
        while !player.is_stuck && player.guest.play(&mut ()) {}
        player.notices.extend(player.guest.room_mut().take_notices());
        for output in player.guest.take_output() {
            let (due, player) = (self.arrival(), &mut self.players[index]);
            player.attempts += u32::from(output == GuestOutput::Connect);
            match (output, player.pipe) {
                (GuestOutput::Connect, _) if player.is_offline => player.guest.disconnected(self.now, "offline"),
                (GuestOutput::Connect, _) => {
                    let from = player.from;
                    self.players[index].pipe = Some(self.connect(from).0 as usize);
                }
                (GuestOutput::Send(bytes), Some(pipe)) => {
                    self.pipes[pipe].sent_up.push(bytes.clone());
                    self.pipes[pipe].up.push_back((due, Some(bytes)));
                }
                (GuestOutput::Close, Some(pipe)) => {
                    player.pipe = None;
                    self.pipes[pipe].up.push_back((due, None));
                }
                (_, None) => {}
            }
        }
    }

    fn arrival(&mut self) -> Duration {
        self.now + Duration::from_millis(self.delay.0 + self.dice.random_range(0..=self.delay.1))
    }
}

pub(crate) fn resyncs(notices: &[Notice]) -> usize {
    notices.iter().filter(|notice| matches!(notice, Notice::Resynced { .. })).count()
}
