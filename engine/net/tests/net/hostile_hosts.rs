//! A guest takes nothing that a host says on trust.

use std::time::Duration;

use ninefold_net::limits::{BACKLOG_ENTRIES, LOADING, PIECE_BYTES, SNAPSHOT_BYTES};
use ninefold_net::wire::{Entry, Point, Roster, Step, ToGuest, Token, Version, encode};
use ninefold_net::{CloseReason, Guest, GuestOutput, Name, Notice, Pace, Phase, Tempo};
use ninefold_sim::{Command, Refusal, Seat, StoredCommand};

use crate::fixture::{CODE, joining, seat, skirmish};

fn roster(seats: &[usize], you: usize) -> Roster {
    let entry = |&index: &usize| Entry { seat: seat(index), name: Name::new("Twin"), is_present: true };
    Roster { entries: seats.iter().map(entry).collect(), you: seat(you), is_started: true, news: None }
}

fn welcome() -> ToGuest {
    ToGuest::Welcome(Pace::Clock, Tempo::default())
}

fn snapshot(bytes: &[u8]) -> Vec<ToGuest> {
    let pieces = bytes.chunks(PIECE_BYTES).map(|piece| ToGuest::Piece(piece.to_vec()));
    [ToGuest::Snapshot(bytes.len() as u32, roster(&[0, 1], 1))].into_iter().chain(pieces).collect()
}

fn tell(guest: &mut Guest, messages: &[ToGuest]) {
    messages.iter().for_each(|message| guest.receive(Duration::ZERO, &encode(message)));
    while guest.play(&mut ()) {}
}

fn told(messages: &[ToGuest]) -> Guest {
    let mut guest = Guest::new(&joining("Ann", CODE), Token([1; 16]));
    guest.update(Duration::ZERO);
    tell(&mut guest, messages);
    guest
}

fn playing() -> Guest {
    let mut guest = told(&[welcome()]);
    tell(&mut guest, &snapshot(&skirmish(1).pack().unwrap()));
    assert_eq!(guest.phase(), Phase::Playing);
    guest
}

#[test]
fn a_beginning_that_makes_no_sense_ends_the_session() {
    let announce = |size: usize| ToGuest::Snapshot(size as u32, roster(&[0, 1], 1));
    for messages in [
        vec![ToGuest::Heartbeat],
        vec![ToGuest::Welcome(Pace::Clock, Tempo { speed: 0.0, paused: false })],
        vec![welcome(), ToGuest::Step(Step::Ticks(1))],
        vec![welcome(), ToGuest::Piece(vec![0])],
        vec![welcome(), announce(SNAPSHOT_BYTES + 1)],
        vec![welcome(), announce(2), ToGuest::Piece(vec![0; 3])],
        vec![welcome(), announce(2), announce(2)],
        vec![welcome(), announce(SNAPSHOT_BYTES), ToGuest::Piece(vec![0; 2 * PIECE_BYTES])],
        vec![welcome(), ToGuest::Snapshot(2, roster(&[0], 0))],
    ] {
        assert_eq!(told(&messages).phase(), Phase::Closed(CloseReason::Garbled), "{:?}", messages.get(1));
    }
}

#[test]
fn nonsense_in_a_game_ends_the_session_and_leaves_the_world() {
    let disband = StoredCommand::of(&Command::Disband, skirmish(1).level()).unwrap();
    for message in [
        welcome(),
        ToGuest::Tempo(Seat::HOST, Tempo { speed: 200.0, paused: false }),
        ToGuest::Step(Step::Ticks(0)),
        ToGuest::Step(Step::Command(Seat::HOST, disband)),
        ToGuest::Step(Step::Roster(roster(&[0, 1, 1], 1))),
        ToGuest::Step(Step::Roster(roster(&[0, 2], 1))),
        ToGuest::Snapshot(1, roster(&[0, 1], 1)),
    ] {
        let mut guest = playing();
        tell(&mut guest, std::slice::from_ref(&message));
        assert_eq!(guest.phase(), Phase::Closed(CloseReason::Garbled), "{message:?}");
        assert_eq!(guest.world().unwrap().hash(), skirmish(1).hash());
    }
}

#[test]
fn a_damaged_snapshot_is_never_used() {
    let mut packed = skirmish(1).pack().unwrap();
    *packed.last_mut().unwrap() ^= 1;
    let mut guest = told(&[welcome()]);
    tell(&mut guest, &snapshot(&packed));
    assert!(matches!(guest.phase(), Phase::Closed(CloseReason::BadSnapshot(_))) && guest.world().is_none());
}

#[test]
fn a_backlog_has_an_end() {
    let ticks = ToGuest::Step(Step::Ticks(u16::MAX));
    for messages in [vec![ticks; 2], vec![ToGuest::Step(Step::Refused(Refusal::Taken)); BACKLOG_ENTRIES]] {
        let mut guest = playing();
        tell(&mut guest, &messages);
        guest.update(Duration::from_millis(100));
        assert_eq!((guest.phase(), guest.play(&mut ())), (Phase::Rejoining, false));
    }
}

#[test]
fn a_host_that_never_sends_its_world_is_given_up() {
    let mut guest = told(&[]);
    for second in 1..4 * LOADING.as_secs() {
        let now = Duration::from_secs(second);
        if guest.take_output().contains(&GuestOutput::Connect) {
            guest.receive(now, &encode(&welcome()));
        }
        guest.receive(now, &encode(&ToGuest::Heartbeat));
        guest.update(now);
    }
    assert_eq!(guest.phase(), Phase::Closed(CloseReason::ConnectionLost));
}

#[test]
fn places_off_the_board_are_ignored_and_twins_are_told_apart() {
    let (mut guest, far) = (playing(), Point(i32::MAX, i32::MIN));
    tell(&mut guest, &[ToGuest::Cursors([Some(far); 4]), ToGuest::Ping(Seat::HOST, far)]);
    let members: Vec<_> = guest.room().members().iter().map(|it| (it.name.as_str(), it.cursor)).collect();
    assert_eq!(members, [("Twin", None), ("Twin 2", None)]);
    assert_eq!(guest.room_mut().take_notices(), [Notice::Replaced]);
}

#[test]
fn another_version_is_named_in_plain_text() {
    let theirs = Version { release: format!("\u{1b}9.9\n{}", "9".repeat(500)), ..Version::ours() };
    let Phase::Closed(reason) = told(&[ToGuest::OtherVersion(theirs)]).phase() else { panic!("still open") };
    let words = reason.to_string();
    assert!(words.starts_with("The host runs Ninefold 9.9 9") && words.len() < 200, "{words}");
    assert!(words.contains(env!("CARGO_PKG_VERSION")));
}
