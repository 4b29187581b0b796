//! A guest's socket, which goes to the address that the player typed and nowhere else.

use std::io;
use std::net::TcpStream;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tungstenite::http::Uri;

use super::address::Address;
use super::closing::Closing;
use super::link::Link;
use crate::guest::{Guest, GuestOutput};

pub(super) struct Connector {
    address: String,
    /// Resolving and connecting block, so they get a thread. One that is given up on ends by itself.
    connecting: Option<JoinHandle<io::Result<(TcpStream, Uri)>>>,
    link: Option<Link>,
    closing: Closing,
}

impl Connector {
    pub(super) fn new(address: &str) -> Self {
        Self { address: address.to_owned(), connecting: None, link: None, closing: Closing::default() }
    }

    pub(super) fn read(&mut self, now: Duration, guest: &mut Guest) {
        let Some(link) = &mut self.link else { return };
        let called = match self.connecting.take_if(|thread| thread.is_finished()).map(JoinHandle::join) {
            Some(Ok(Ok((stream, url)))) => link.call(stream, &url).map_err(|fault| fault.words),
            Some(Ok(Err(error))) => Err(error.to_string()),
            Some(Err(_)) => Err("the attempt broke off".to_owned()),
            None => Ok(()),
        };
        let read =
            called.and_then(|()| link.read(now, |bytes| guest.receive(now, &bytes)).map_err(|fault| fault.words));
        if let Err(why) = read {
            guest.disconnected(now, &why);
        }
    }

    pub(super) fn write(&mut self, now: Duration, guest: &mut Guest) {
        self.closing.update(now);
        for output in guest.take_output() {
            match output {
                GuestOutput::Connect => {
                    if let Err(error) = self.connect() {
                        guest.disconnected(now, &error.to_string());
                    }
                }
                GuestOutput::Send(bytes) => {
                    if let Some(Err(fault)) = self.link.as_mut().map(|link| link.send(bytes)) {
                        self.link = None;
                        guest.disconnected(now, &fault.words);
                    }
                }
                GuestOutput::Close => {
                    self.connecting = None;
                    self.link.take().into_iter().for_each(|link| self.closing.add(now, link));
                }
            }
        }
        if let Some(link) = &mut self.link {
            link.flush();
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.closing.is_empty()
    }

    fn connect(&mut self) -> io::Result<()> {
        let address = Address::parse(&self.address)?;
        let connect = move || Ok((address.connect()?, address.url));
        self.connecting = Some(thread::Builder::new().name("dialler".to_owned()).spawn(connect)?);
        self.link = Some(Link::to_host());
        Ok(())
    }
}
