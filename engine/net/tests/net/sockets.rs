//! Sessions over real WebSockets.

use std::fs;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::thread;

use ninefold_net::limits::GUEST_MESSAGE_BYTES;
use ninefold_net::wire::encode;
use ninefold_net::{CloseReason, Departure, Dismissal, Hosting, Joining, Notice, Pace, Phase, Session};
use ninefold_sim::{Command, Event};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use tungstenite::client::ClientRequestBuilder;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use crate::fixture::{CODE, build, hosting, joining, random_command, seat};
use crate::loopback::{Party, Relay};
use crate::network::{hello, resyncs};

/// A socket that has a seat. It blocks.
fn seated(host: SocketAddr) -> WebSocket<TcpStream> {
    let (mut socket, _) = tungstenite::client(format!("ws://{host}"), TcpStream::connect(host).unwrap()).unwrap();
    socket.send(Message::binary(encode(&hello("Mallory", CODE)))).unwrap();
    socket.read().unwrap();
    socket
}

/// All that comes before the other side hangs up.
fn answer(mut stream: TcpStream) -> Vec<u8> {
    let mut answer = Vec::new();
    let _ = stream.read_to_end(&mut answer);
    answer
}

#[test]
fn four_sessions_finish_a_level_with_equal_hashes_and_keep_it_when_the_host_leaves() {
    let mut party = Party::new(hosting(Pace::Flat));
    assert_eq!([party.enter("Ann", CODE), party.enter("Bo", CODE)], [Phase::Lobby, Phase::Lobby]);
    party.sessions[0].start();
    let url = format!("ws://{}/any/path", party.address());
    assert_eq!(party.add(Session::join(&url, joining("Cy", CODE))), Phase::Playing);
    let (mut dice, mut rounds) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    party.run_until(|party| {
        rounds += 1;
        let session = &mut party.sessions[rounds % 4];
        if session.unanswered() == 0 && session.world().unwrap().outcome().is_none() {
            session.command(random_command(session.world().unwrap(), &mut dice));
        }
        party.sessions[0].world().unwrap().outcome().is_some() && party.sessions[0].is_settled()
    });
    party.sessions[0].leave();
    let left = Phase::Closed(CloseReason::Dismissed(Dismissal::HostLeft));
    party.run_until(|party| party.sessions[1..].iter().all(|guest| guest.phase() == left));
    let world = party.sessions[0].world().unwrap();
    for (index, session) in party.sessions.iter().enumerate() {
        assert_eq!((session.world().unwrap().hash(), session.seat()), (world.hash(), Some(seat(index))));
        assert!(world.journal().iter().filter(|it| it.seat == seat(index)).count() > 2);
        assert_eq!(resyncs(&party.notices[index]), 0);
    }
    assert!(
        matches!(party.enter("Di", CODE), Phase::Closed(CloseReason::CannotConnect(why)) if why.contains("refused"))
    );
}

#[test]
fn the_events_of_a_command_reach_both_sides() {
    let mut party = Party::playing();
    let command = build(party.sessions[0].world().unwrap(), 1);
    party.sessions[0].command(command);
    for index in 0..2 {
        let mut events = Vec::new();
        while events.is_empty() && party.sessions[index].phase() == Phase::Playing {
            party.sessions[index].update(&mut events);
        }
        assert!(matches!(events[..], [Event::Built { .. }]));
    }
}

#[test]
fn a_wrong_code_and_a_goodbye_are_heard() {
    let mut party = Party::playing();
    assert_eq!(party.enter("Eve", "guess"), Phase::Closed(CloseReason::Dismissed(Dismissal::WrongCode)));
    assert_eq!(party.enter("Bo", CODE), Phase::Playing);
    party.sessions.pop();
    party.run_until(|party| party.notices[1].contains(&Notice::Left(seat(2), Departure::Goodbye)));
    party.assert_unharmed();
}

#[test]
fn silence_half_a_handshake_and_garbage_are_hung_up_on() {
    let mut party = Party::playing();
    let endless = [&b"GET / HTTP/1.1\r\nX: "[..], &[b'x'; 40_000]].concat();
    let openings =
        [&b""[..], b"GET / HTTP/1.1\r\nHo", b"\x16\x03\x01 not HTTP\r\n\r\n", b"GET / HTTP/1.1\r\n\r\n", &endless];
    let streams = openings.map(|opening| {
        let mut stream = TcpStream::connect(party.address()).unwrap();
        stream.write_all(opening).unwrap();
        stream
    });
    assert_eq!(party.enter("Bo", CODE), Phase::Playing);
    assert!(party.meanwhile(|| streams.map(answer)).iter().all(Vec::is_empty));
    party.assert_unharmed();
}

#[test]
fn a_browser_is_refused() {
    let mut party = Party::playing();
    let host = party.address();
    let status = party.meanwhile(move || {
        let request = ClientRequestBuilder::new(format!("ws://{host}").parse().unwrap()).with_header("Origin", "null");
        match tungstenite::client(request, TcpStream::connect(host).unwrap()) {
            Err(HandshakeError::Failure(Error::Http(response))) => Some(response.status().as_u16()),
            _ => None,
        }
    });
    assert_eq!(status, Some(403));
}

#[test]
fn abuse_of_websocket_itself_drops_only_that_peer() {
    // Frames with a mask of zeros: a head that promises a terabyte, fragments that add up, pings, and text.
    let terabyte = [&[0x82, 0xff][..], &(1_u64 << 40).to_be_bytes(), &[0; 4]].concat();
    let fragments = [&[0x02, 0x80, 0, 0, 0, 0][..], &[0, 0x81, 0, 0, 0, 0, 7].repeat(GUEST_MESSAGE_BYTES + 1)].concat();
    for (bytes, why) in [
        (terabyte, Departure::Flooded),
        (fragments, Departure::Flooded),
        ([0x89, 0x80, 0, 0, 0, 0].repeat(200), Departure::Flooded),
        (vec![0x81, 0x80, 0, 0, 0, 0], Departure::Garbled),
    ] {
        let mut party = Party::playing();
        let host = party.address();
        let mut socket = party.meanwhile(move || seated(host));
        socket.get_mut().write_all(&bytes).unwrap();
        party.run_until(|party| matches!(party.notices[1].last(), Some(Notice::Left(..))));
        assert_eq!(party.notices[1].last(), Some(&Notice::Left(seat(2), why)));
        party.assert_unharmed();
    }
}

#[test]
fn a_message_that_never_ends_stalls_nobody() {
    let mut party = Party::playing();
    let host = party.address();
    let mut stream = party.meanwhile(move || seated(host)).into_inner();
    stream.write_all(&[0x02, 0x80, 0, 0, 0, 0]).unwrap();
    let empty_fragments = [0, 0x80, 0, 0, 0, 0].repeat(10_000);
    let writer = thread::spawn(move || while stream.write_all(&empty_fragments).is_ok() {});
    party.run_until(|party| party.sessions[1].world().unwrap().now().raw() > 30);
    assert!(!writer.is_finished());
    drop(party);
    writer.join().unwrap();
}

#[test]
fn a_guest_rejoins_by_itself_after_a_drop() {
    let mut party = Party::new(hosting(Pace::Clock));
    let mut relay = Relay::to(party.address());
    party.sessions[0].start();
    party.sessions[0].command(Command::CallWave);
    party.sessions.push(Session::join(&relay.address().to_string(), joining("Ann", CODE)));
    party.notices.push(Vec::new());
    for phase in [Phase::Playing, Phase::Rejoining, Phase::Playing] {
        if phase == Phase::Rejoining {
            relay.cut();
        }
        party.run_until(|party| {
            relay.accept();
            party.sessions[1].phase() == phase
        });
    }
    party.assert_unharmed();
    assert_eq!(party.notices[1], [Notice::Replaced, Notice::Replaced]);
    assert_eq!((party.sessions[1].seat(), party.sessions[0].members().len()), (Some(seat(1)), 2));
}

#[test]
fn a_resync_writes_its_states_as_files() {
    let folder = tempfile::tempdir().unwrap();
    let dumps = folder.path().join("dumps");
    let mut party = Party::new(Hosting { dumps: dumps.clone(), ..hosting(Pace::Flat) });
    party.add(Session::join(&party.address().to_string(), Joining { dumps, ..joining("Ann", CODE) }));
    let world = party.sessions[1].tamper().unwrap();
    world.apply_as(seat(0), build(world, 0), &mut ()).unwrap();
    party.sessions[0].start();
    party.run_until(|party| resyncs(&party.notices[1]) == 1);
    party.assert_unharmed();
    let files = party.notices.iter().flatten().flat_map(|notice| match notice {
        Notice::Resynced { files, .. } => &files[..],
        _ => &[],
    });
    let states: Vec<serde_json::Value> = files.map(|file| fs::read_to_string(file).unwrap().parse().unwrap()).collect();
    let [packed, guest, host] = &states[..] else { panic!("{} files", states.len()) };
    assert!(packed == host && guest != host);
}

#[test]
fn a_redirect_is_not_followed() {
    let [server, elsewhere] = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    let (address, target) = (server.local_addr().unwrap(), elsewhere.local_addr().unwrap());
    let server = thread::spawn(move || {
        let (mut stream, _) = server.accept().unwrap();
        write!(stream, "HTTP/1.1 302 Found\r\nLocation: ws://{target}/\r\n\r\n").unwrap();
        answer(stream)
    });
    let mut party = Party::of(Session::join(&address.to_string(), joining("Ann", CODE)));
    party.run_until(|party| party.sessions[0].phase() != Phase::Connecting);
    assert!(matches!(party.sessions[0].phase(), Phase::Closed(CloseReason::CannotConnect(why)) if why.contains("302")));
    assert!(!String::from_utf8_lossy(&server.join().unwrap()).contains("SESAME"));
    elsewhere.set_nonblocking(true).unwrap();
    assert!(elsewhere.accept().is_err());
}

#[test]
fn what_is_no_address_closes_the_session_with_the_reason() {
    let mut session = Session::join("wss://127.0.0.1", joining("Ann", CODE));
    session.update(&mut ());
    let Phase::Closed(reason) = session.phase() else { panic!("still open") };
    assert_eq!(reason.to_string(), "Cannot connect: only ws:// is spoken; for encryption, use a tunnel.");
}
