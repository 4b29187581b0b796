//! A guest that breaks the rules is dropped, and the others play on.

use ninefold_content::Gold;
use ninefold_net::limits::{GUEST_MESSAGE_BYTES, MESSAGES, NOTICES, SILENCE};
use ninefold_net::wire::{Point, ToGuest, ToHost, encode};
use ninefold_net::{Departure, Dismissal, Notice, Phase, Tempo};
use ninefold_sim::{Command, Position, Refusal, Seat, StoredCommand};

use crate::fixture::{build, seat, skirmish, tile};
use crate::network::Network;

fn encoded(command: &Command) -> Vec<u8> {
    encode(&ToHost::Command(StoredCommand::of(command, skirmish(1).level()).unwrap()))
}

#[track_caller]
fn assert_dropped(messages: &[Vec<u8>], why: Departure) {
    let mut network = Network::lobby(&["Ann"]).started();
    network.host.command(Command::CallWave);
    let id = network.intruder();
    for message in messages {
        network.host.receive(network.now, id, message);
    }
    network.run(SILENCE.as_secs() + 1);
    assert!(network.is_closed(id));
    assert_eq!(network.told(id).last(), Some(&ToGuest::Dismissed(Dismissal::Dropped(why))));
    assert_eq!(network.players[0].notices.last(), Some(&Notice::Left(seat(2), why)));
    assert!(network.host.world().now().raw() >= 30 * (SILENCE.as_secs() + 1));
    network.assert_agreed(&[0]);
    assert_eq!((network.players[0].attempts, network.world(0).purses().count()), (1, 3));
}

#[test]
fn nobody_sells_anothers_tower() {
    let mut network = Network::lobby(&["Ann", "Bo"]).started();
    let (hosts, anns) = (build(network.host.world(), 1), build(network.host.world(), 2));
    network.host.command(hosts);
    network.guest(0).command(anns);
    network.run(1);
    network.host.command(Command::Sell { at: tile(2) });
    network.guest(1).command(Command::Sell { at: tile(1) });
    network.guest(1).command(Command::Sell { at: tile(2) });
    network.assert_agreed(&[0, 1]);
    assert_eq!(network.world(1).structures().iter().map(|it| it.owner).collect::<Vec<_>>(), [Seat::HOST, seat(1)]);
    let refusal = Notice::Refused(Refusal::NotYours);
    assert_eq!(network.notices.last(), Some(&refusal));
    assert!(network.players[1].notices.ends_with(&[refusal.clone(), refusal.clone()]));
    assert!(!network.players[0].notices.contains(&refusal));
}

#[test]
fn no_guest_gives_a_command_that_is_not_a_players() {
    for command in [Command::Join, Command::Leave, Command::Disband] {
        assert_dropped(&[encoded(&command)], Departure::Forbidden);

        let mut network = Network::lobby(&["Ann"]).started();
        network.guest(0).command(command);
        network.assert_agreed(&[0]);
        assert_eq!(network.players[0].notices.last(), Some(&Notice::Unsent));
    }
}

#[test]
fn no_guest_gives_a_command_in_the_lobby() {
    let mut network = Network::lobby(&[]);
    let id = network.intruder();
    network.host.receive(network.now, id, &encoded(&Command::CallWave));
    network.frame();
    assert!(network.is_closed(id) && network.host.world().is_waiting());
}

#[test]
fn a_flood_drops_only_its_sender() {
    let idle = ToHost::Reached { steps: 0, has_drifted: false };
    for message in [encode(&ToHost::Cursor(None)), encode(&idle), encoded(&Command::CallWave)] {
        assert_dropped(&vec![message; MESSAGES.burst as usize + 1], Departure::Flooded);
    }
}

#[test]
fn an_oversized_message_drops_only_its_sender() {
    assert_dropped(&[vec![0; GUEST_MESSAGE_BYTES + 1]], Departure::Flooded);
}

#[test]
fn silence_drops_only_the_silent() {
    assert_dropped(&[], Departure::Silent);
}

#[test]
fn garbage_drops_only_its_sender() {
    let unknown_tower = encoded(&build(&skirmish(1), 1)).iter().map(|&it| if it == b'g' { b'x' } else { it }).collect();
    for message in [
        Vec::new(),
        b"\xff\xff\xff".to_vec(),
        unknown_tower,
        [encode(&ToHost::Cursor(None)), vec![0]].concat(),
        encode(&ToHost::Tempo(Tempo { speed: 255.0, paused: false })),
        encode(&ToHost::Reached { steps: u64::MAX, has_drifted: false }),
    ] {
        assert_dropped(&[message], Departure::Garbled);
    }
}

#[test]
fn a_place_far_off_the_board_is_shown_to_nobody() {
    let mut network = Network::lobby(&["Ann"]).started();
    let id = network.intruder();
    for message in [ToHost::Cursor(Some(Point(i32::MIN, 0))), ToHost::Ping(Point(0, i32::MAX))] {
        network.host.receive(network.now, id, &encode(&message));
    }
    network.run(1);
    assert_eq!(network.host.room().members()[2].cursor, None);
    assert_eq!(network.notices.last(), Some(&Notice::Joined(seat(2))));
    assert!(!network.told(id).iter().any(|message| matches!(message, ToGuest::Ping(..))));
}

#[test]
fn an_honest_guest_is_never_taken_for_a_flood_even_after_a_stall() {
    let mut network = Network::lobby(&["Ann"]).started();
    for frame in 0..2000 {
        network.pipe(0).is_stalled = frame % 1000 < 580;
        network.guest(0).point(Some(Position::of(tile(frame % 14))));
        (0..10).for_each(|_| network.guest(0).command(Command::Sell { at: tile(0) }));
        network.frame();
    }
    assert_eq!((network.guest(0).phase(), network.players[0].attempts), (Phase::Playing, 1));
    assert!(network.players[0].notices.contains(&Notice::Unsent));
    network.assert_agreed(&[0]);
}

#[test]
fn notices_that_nobody_takes_do_not_pile_up() {
    let mut network = Network::lobby(&[]).started();
    (0..2 * NOTICES).for_each(|_| network.host.command(Command::Gift { to: seat(3), gold: Gold::MAX }));
    assert_eq!(network.host.room_mut().take_notices().len(), NOTICES);
}
