//! The addresses that a player may type.

use std::io;
use std::net::{Ipv6Addr, SocketAddr, TcpStream, ToSocketAddrs};

use tungstenite::http::Uri;

use crate::limits::{ADDRESSES_TRIED, CONNECT_WITHIN};

pub const DEFAULT_PORT: u16 = 9119;
/// What a `ws://` address without a port means everywhere else.
const URL_PORT: u16 = 80;

#[derive(Clone, Debug)]
pub(super) struct Address {
    host: String,
    port: u16,
    pub(super) url: Uri,
}

impl Address {
    /// `host`, `host:port`, an IPv6 address with or without brackets, or `ws://` with one of those and any path.
    pub(super) fn parse(text: &str) -> io::Result<Self> {
        let invalid = |why: &str| io::Error::new(io::ErrorKind::InvalidInput, why);
        let malformed = || invalid("an address looks like 192.168.1.20, example.org:9119 or ws://example.org/path");
        let text = text.trim();
        let (url, default_port) = match text.split_once("://") {
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("ws") => (format!("ws://{rest}"), URL_PORT),
            Some(_) => return Err(invalid("only ws:// is spoken; for encryption, use a tunnel")),
            None if text.parse::<Ipv6Addr>().is_ok() => (format!("ws://[{text}]"), DEFAULT_PORT),
            None => (format!("ws://{text}"), DEFAULT_PORT),
        };
        let url: Uri = url.parse().map_err(|_| malformed())?;
        let authority = url.authority().filter(|it| !it.host().is_empty()).ok_or_else(malformed)?;
        // Whatever else stands beside the host, such as `user@`, would make it contact another place than it seems to.
        let port = match authority.as_str().strip_prefix(authority.host()).ok_or_else(malformed)? {
            "" => default_port,
            rest => rest.strip_prefix(':').and_then(|port| port.parse().ok()).ok_or_else(malformed)?,
        };
        Ok(Self { host: authority.host().trim_matches(['[', ']']).to_owned(), port, url })
    }

    /// May block.
    pub(super) fn resolve(&self) -> io::Result<Vec<SocketAddr>> {
        Ok((self.host.as_str(), self.port).to_socket_addrs()?.take(ADDRESSES_TRIED).collect())
    }

    /// Blocks.
    pub(super) fn connect(&self) -> io::Result<TcpStream> {
        let mut connected = Err(io::Error::new(io::ErrorKind::NotFound, "the name has no address"));
        for address in self.resolve()? {
            connected = connected.or_else(|_| TcpStream::connect_timeout(&address, CONNECT_WITHIN));
        }
        connected
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_names_one_host_and_one_port() {
        for (text, host, port) in [
            ("localhost", "localhost", DEFAULT_PORT),
            (" 127.0.0.1:4000 ", "127.0.0.1", 4000),
            ("::1", "::1", DEFAULT_PORT),
            ("[::1]", "::1", DEFAULT_PORT),
            ("[::1]:0", "::1", 0),
            ("WS://localhost/room?a=b", "localhost", 80),
            ("ws://[::1]:81/", "::1", 81),
        ] {
            let address = Address::parse(text).unwrap();
            assert_eq!((address.host.as_str(), address.port), (host, port), "{text}");
        }
    }

    #[test]
    fn what_is_unclear_is_no_address() {
        for text in
            ["", ":80", "a b", "localhost:", "localhost:65536", "localhost:x", "a@b", "a:1@a", "wss://a", "ws://"]
        {
            assert!(Address::parse(text).is_err(), "{text}");
        }
    }
}
