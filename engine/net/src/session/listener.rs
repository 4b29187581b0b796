//! The host's sockets.

use std::collections::BTreeMap;
use std::io;
use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use super::address::Address;
use super::closing::Closing;
use super::link::Link;
use crate::host::{ConnectionId, Host, HostOutput};
use crate::limits::ACCEPTS_PER_UPDATE;

pub(super) struct Listener {
    /// Until the host leaves.
    socket: Option<TcpListener>,
    address: SocketAddr,
    accepted: u64,
    links: BTreeMap<ConnectionId, Link>,
    closing: Closing,
}

impl Listener {
    pub(super) fn bind(address: &str) -> io::Result<Self> {
        let socket = TcpListener::bind(&*Address::parse(address)?.resolve()?)?;
        socket.set_nonblocking(true)?;
        let address = socket.local_addr()?;
        Ok(Self { socket: Some(socket), address, accepted: 0, links: BTreeMap::new(), closing: Closing::default() })
    }

    pub(super) fn address(&self) -> SocketAddr {
        self.address
    }

    pub(super) fn read(&mut self, now: Duration, host: &mut Host) {
        // An error here belongs to one connection, or passes, as a lack of descriptors does.
        for (stream, from) in std::iter::from_fn(|| self.socket.as_ref()?.accept().ok()).take(ACCEPTS_PER_UPDATE) {
            if let Some(link) = Link::to_guest(stream) {
                self.accepted += 1;
                self.links.insert(ConnectionId(self.accepted), link);
                host.connected(now, ConnectionId(self.accepted), from.ip());
            }
        }
        for (&id, link) in &mut self.links {
            if let Err(fault) = link.read(now, |bytes| host.receive(now, id, &bytes)) {
                host.disconnected(now, id, fault.departure);
            }
        }
    }

    pub(super) fn write(&mut self, now: Duration, host: &mut Host) {
        self.closing.update(now);
        for output in host.take_output() {
            match output {
                HostOutput::Send(id, bytes) => {
                    if let Some(Err(fault)) = self.links.get_mut(&id).map(|link| link.send(bytes)) {
                        // With a message missing, nothing after it may be sent.
                        self.links.remove(&id);
                        host.disconnected(now, id, fault.departure);
                    }
                }
                HostOutput::Close(id) => {
                    self.links.remove(&id).into_iter().for_each(|link| self.closing.add(now, link))
                }
            }
        }
        for link in self.links.values_mut() {
            link.flush();
        }
    }

    /// Stops listening, and says whether every link has closed.
    pub(super) fn shut(&mut self) -> bool {
        self.socket = None;
        self.closing.is_empty()
    }
}
