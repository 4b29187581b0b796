//! One WebSocket, from its handshake to its close, with a cap on all that it holds.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::net::TcpStream;
use std::time::Duration;

use tungstenite::client::IntoClientRequest;
use tungstenite::handshake::server::{Callback, ErrorResponse, Request, Response};
use tungstenite::handshake::{HandshakeError, HandshakeRole, MidHandshake};
use tungstenite::http::{StatusCode, Uri, header};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Bytes, ClientHandshake, Error, Message, ServerHandshake, WebSocket};

use super::metered::Metered;
use crate::limits::{
    CONTROL_FRAMES, GUEST_BYTES_PER_UPDATE, GUEST_MESSAGE_BYTES, GUEST_QUEUE_BYTES, HOST_BYTES_PER_UPDATE,
    HOST_MESSAGE_BYTES, HOST_QUEUE_BYTES, MESSAGES_PER_UPDATE, PIECE_BYTES,
};
use crate::rate_limit::RateLimit;
use crate::reasons::Departure;

/// Why a link is of no more use.
pub(super) struct Fault {
    pub(super) departure: Departure,
    pub(super) words: String,
}

impl Fault {
    fn of(departure: Departure, words: &str) -> Self {
        Self { departure, words: words.to_owned() }
    }

    fn closed() -> Self {
        Self::of(Departure::ConnectionLost, "the other side hung up")
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        use tungstenite::error::ProtocolError::{HandshakeIncomplete, ResetWithoutClosingHandshake};
        match error {
            Error::ConnectionClosed
            | Error::AlreadyClosed
            | Error::Protocol(ResetWithoutClosingHandshake | HandshakeIncomplete) => Self::closed(),
            Error::Io(error) => Self::of(Departure::ConnectionLost, &error.to_string()),
            Error::Capacity(_) => Self::of(Departure::Flooded, "the other side sent too much"),
            error => Self::of(Departure::Garbled, &format!("that is no Ninefold host ({error})")),
        }
    }
}

/// Any web page can make a browser open a WebSocket to this machine, but not without saying where it comes from.
struct NoBrowsers;

impl Callback for NoBrowsers {
    fn on_request(self, request: &Request, response: Response) -> Result<Response, ErrorResponse> {
        if !request.headers().contains_key(header::ORIGIN) {
            return Ok(response);
        }
        let mut refusal = ErrorResponse::new(None);
        *refusal.status_mut() = StatusCode::FORBIDDEN;
        Err(refusal)
    }
}

enum Stage {
    /// There is no socket: not yet, or no more.
    Unplugged,
    Calling(MidHandshake<ClientHandshake<Metered>>),
    Answering(MidHandshake<ServerHandshake<Metered, NoBrowsers>>),
    Open(WebSocket<Metered>),
}

pub(super) struct Link {
    stage: Stage,
    queue: VecDeque<Vec<u8>>,
    /// The bytes that the queue can still take.
    room: usize,
    control_frames: RateLimit,
}

impl Link {
    /// A guest's link, which queues what it is given until it has a socket to [`Link::call`] on.
    pub(super) fn to_host() -> Self {
        Self::new(Stage::Unplugged, GUEST_QUEUE_BYTES)
    }

    pub(super) fn call(&mut self, stream: TcpStream, url: &Uri) -> Result<(), Fault> {
        let stream = Metered::new(stream, HOST_BYTES_PER_UPDATE).map_err(Error::Io)?;
        let request = url.into_client_request()?;
        self.stage = Stage::Calling(ClientHandshake::start(stream, request, Some(config(HOST_MESSAGE_BYTES)))?);
        Ok(())
    }

    pub(super) fn to_guest(stream: TcpStream) -> Option<Self> {
        let stream = Metered::new(stream, GUEST_BYTES_PER_UPDATE).ok()?;
        let handshake = ServerHandshake::start(stream, NoBrowsers, Some(config(GUEST_MESSAGE_BYTES)));
        Some(Self::new(Stage::Answering(handshake), HOST_QUEUE_BYTES))
    }

    fn new(stage: Stage, room: usize) -> Self {
        Self { stage, queue: VecDeque::new(), room, control_frames: RateLimit::new(CONTROL_FRAMES) }
    }

    /// Hands on the messages that have come, also those before a fault.
    pub(super) fn read(&mut self, now: Duration, mut receive: impl FnMut(Bytes)) -> Result<(), Fault> {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Unplugged) {
            Stage::Calling(handshake) => shake(handshake, Stage::Calling, |(socket, _)| Stage::Open(socket))?,
            Stage::Answering(handshake) => shake(handshake, Stage::Answering, Stage::Open)?,
            stage => stage,
        };
        let Stage::Open(socket) = &mut self.stage else { return Ok(()) };
        socket.get_mut().refill();
        for _ in 0..MESSAGES_PER_UPDATE {
            match socket.read() {
                Ok(Message::Binary(bytes)) => receive(bytes),
                Ok(Message::Ping(_) | Message::Pong(_)) if self.control_frames.take(now) => {}
                Ok(Message::Ping(_) | Message::Pong(_)) => return Err(Fault::of(Departure::Flooded, "too many pings")),
                Ok(Message::Close(_)) => return Err(Fault::closed()),
                Ok(_) => return Err(Fault::of(Departure::Garbled, "that is no Ninefold host")),
                Err(error) if must_wait(&error) => break,
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    pub(super) fn send(&mut self, bytes: Vec<u8>) -> Result<(), Fault> {
        let room = self.room.checked_sub(bytes.len());
        self.room = room.ok_or_else(|| Fault::of(Departure::Behind, "the other side does not read"))?;
        self.queue.push_back(bytes);
        Ok(())
    }

    /// Writes what the socket will take, and says whether that was all. A broken socket is left for reading to find,
    /// since the other side's last words may still be in it.
    pub(super) fn flush(&mut self) -> bool {
        let Stage::Open(socket) = &mut self.stage else { return false };
        while socket.flush().is_ok() {
            if self.queue.is_empty() {
                return true;
            }
            // A batch at a time, since tungstenite shifts its whole buffer after every partial write.
            let mut batch = 0;
            while let Some(bytes) = self.queue.pop_front_if(|_| batch < PIECE_BYTES) {
                batch += bytes.len();
                self.room += bytes.len();
                if socket.write(Message::binary(bytes)).is_err_and(|error| !must_wait(&error)) {
                    return false;
                }
            }
        }
        false
    }

    /// Goes on closing, and says whether there is more to wait for. It reads until the other side hangs up, because
    /// closing a socket with unread bytes resets it, and that may destroy what was sent last.
    pub(super) fn linger(&mut self, now: Duration) -> bool {
        let is_flushed = self.flush();
        let Stage::Open(socket) = &mut self.stage else { return false };
        if is_flushed {
            let _ = socket.close(None);
        }
        self.read(now, drop).is_ok()
    }
}

fn config(message_bytes: usize) -> WebSocketConfig {
    WebSocketConfig::default()
        .read_buffer_size(GUEST_BYTES_PER_UPDATE)
        .write_buffer_size(PIECE_BYTES)
        .max_write_buffer_size(GUEST_QUEUE_BYTES)
        .max_message_size(Some(message_bytes))
        .max_frame_size(Some(message_bytes))
}

/// Takes a handshake as far as it will go. Its meter is never refilled, which caps the size of the headers.
fn shake<Role: HandshakeRole>(
    handshake: MidHandshake<Role>,
    unfinished: fn(MidHandshake<Role>) -> Stage,
    finished: fn(Role::FinalResult) -> Stage,
) -> Result<Stage, Fault> {
    match handshake.handshake() {
        Ok(result) => Ok(finished(result)),
        Err(HandshakeError::Interrupted(handshake)) => Ok(unfinished(handshake)),
        Err(HandshakeError::Failure(error)) => Err(error.into()),
    }
}

fn must_wait(error: &Error) -> bool {
    matches!(error, Error::Io(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted))
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn a_link_that_is_not_read_fills_up_without_blocking_and_loses_nothing() {
        let (listener, now) = (TcpListener::bind("127.0.0.1:0").unwrap(), Duration::ZERO);
        let (address, mut guest) = (listener.local_addr().unwrap(), Link::to_host());
        assert!(guest.call(TcpStream::connect(address).unwrap(), &format!("ws://{address}").parse().unwrap()).is_ok());
        let mut host = Link::to_guest(listener.accept().unwrap().0).unwrap();
        while !(host.flush() && guest.flush()) {
            assert!(guest.read(now, drop).is_ok() && host.read(now, drop).is_ok());
        }

        let piece = |number: usize| vec![number as u8; PIECE_BYTES];
        let is_refused = |&number: &usize| {
            host.flush();
            host.send(piece(number)).is_err_and(|fault| fault.departure == Departure::Behind)
        };
        let sent = (0..4 * HOST_QUEUE_BYTES / PIECE_BYTES).find(is_refused).unwrap();
        assert!(sent >= HOST_QUEUE_BYTES / PIECE_BYTES);

        let mut received = 0;
        while received < sent {
            host.flush();
            let read = guest.read(now, |bytes| {
                assert!(bytes == piece(received));
                received += 1;
            });
            assert!(read.is_ok());
        }
    }
}
