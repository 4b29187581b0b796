//! Real sessions on 127.0.0.1, all driven by the test's own thread.

use std::io::{self, ErrorKind};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use ninefold_content::Ticks;
use ninefold_net::{Hosting, Notice, Pace, Phase, Session};

use crate::fixture::{CODE, hosting, joining, skirmish};

/// Only so that a test that fails does not hang.
const PATIENCE: Duration = Duration::from_secs(120);

/// The host is the first.
pub(crate) struct Party {
    pub(crate) sessions: Vec<Session>,
    pub(crate) notices: Vec<Vec<Notice>>,
}

impl Party {
    pub(crate) fn new(hosting: Hosting) -> Self {
        Self::of(Session::host(skirmish(1), "127.0.0.1:0", hosting).unwrap())
    }

    pub(crate) fn of(first: Session) -> Self {
        Self { sessions: vec![first], notices: vec![Vec::new()] }
    }

    /// A host and Ann.
    pub(crate) fn playing() -> Self {
        let mut party = Self::new(hosting(Pace::Clock));
        party.sessions[0].start();
        assert_eq!(party.enter("Ann", CODE), Phase::Playing);
        party
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.sessions[0].address().unwrap()
    }

    pub(crate) fn enter(&mut self, name: &str, code: &str) -> Phase {
        self.add(Session::join(&self.address().to_string(), joining(name, code)))
    }

    pub(crate) fn add(&mut self, session: Session) -> Phase {
        let index = self.sessions.len();
        self.sessions.push(session);
        self.notices.push(Vec::new());
        self.run_until(|party| party.sessions[index].phase() != Phase::Connecting);
        self.sessions[index].phase()
    }

    #[track_caller]
    pub(crate) fn run_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        while !is_done(self) {
            assert!(began.elapsed() < PATIENCE, "it never happened");
            for (session, notices) in self.sessions.iter_mut().zip(&mut self.notices) {
                session.update(&mut ());
                notices.extend(session.take_notices());
            }
            self.sessions[0].wait(PATIENCE);
        }
    }

    /// Plays a little more, and checks that the first guest has the host's world.
    #[track_caller]
    pub(crate) fn assert_unharmed(&mut self) {
        let end = self.sessions[0].world().unwrap().now() + Ticks::from_raw(3);
        self.sessions[0].stop_at(end, u32::MAX);
        self.run_until(|party| party.sessions[0].world().unwrap().now() == end && party.sessions[0].is_settled());
        assert_eq!(self.sessions[1].phase(), Phase::Playing);
        assert_eq!(self.sessions[1].world().unwrap().hash(), self.sessions[0].world().unwrap().hash());
    }

    /// Runs the game while another thread does something that blocks.
    pub(crate) fn meanwhile<T: Send + 'static>(&mut self, work: impl FnOnce() -> T + Send + 'static) -> T {
        let thread = thread::spawn(work);
        self.run_until(|_| thread.is_finished());
        thread.join().unwrap()
    }
}

/// Passes connections on to a host, and can break them.
pub(crate) struct Relay {
    listener: TcpListener,
    host: SocketAddr,
    streams: Vec<TcpStream>,
}

impl Relay {
    pub(crate) fn to(host: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        Self { listener, host, streams: Vec::new() }
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.listener.local_addr().unwrap()
    }

    pub(crate) fn accept(&mut self) {
        let near = match self.listener.accept() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return,
            accepted => accepted.unwrap().0,
        };
        near.set_nonblocking(false).unwrap();
        let far = TcpStream::connect(self.host).unwrap();
        for (from, to) in [(&near, &far), (&far, &near)] {
            let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
            thread::spawn(move || {
                let _ = io::copy(&mut from, &mut to);
                let _ = to.shutdown(Shutdown::Write);
            });
        }
        self.streams.extend([near, far]);
    }

    pub(crate) fn cut(&mut self) {
        for stream in self.streams.drain(..) {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }
}
