//! Who gets in.

use std::net::IpAddr;

use ninefold_net::limits::{HELLO_WITHIN, LOCK_OUT, NEWCOMERS, NEWCOMERS_PER_ADDRESS, TRIES, TRIES_PER_ADDRESS};
use ninefold_net::wire::{ToGuest, Version, encode};
use ninefold_net::{CloseReason, Dismissal, Hosting, Notice, Pace, Phase};
use ninefold_sim::Command;

use crate::fixture::{CODE, hosting, skirmish};
use crate::network::{Network, address, hello};

fn refused(why: Dismissal) -> Phase {
    Phase::Closed(CloseReason::Dismissed(why))
}

#[test]
fn a_wrong_code_is_refused_while_the_game_goes_on() {
    let mut network = Network::lobby(&["Ann"]).started();
    network.delay = (250, 0);
    network.host.command(Command::CallWave);
    let before = network.host.world().now();
    assert_eq!(network.enter("Eve", "open barley"), refused(Dismissal::WrongCode));
    assert!(network.guest(1).world().is_none());
    assert_eq!(network.pipes[1].sent_down, [encode(&ToGuest::Dismissed(Dismissal::WrongCode))]);
    assert_eq!(network.notices.last(), Some(&Notice::TurnedAway(Dismissal::WrongCode)));
    assert!(network.host.world().now().raw() >= before.raw() + 15);
    assert_eq!(network.host.world().purses().count(), 2);
    network.assert_agreed(&[0]);
}

#[test]
fn an_address_that_guesses_is_locked_out_for_a_while_and_no_other() {
    let mut network = Network::lobby(&[]);
    for _ in 0..TRIES_PER_ADDRESS {
        assert_eq!(network.enter_from(address(1), "Eve", "guess"), refused(Dismissal::WrongCode));
    }
    let mapped = "::ffff:127.0.1.1".parse().unwrap();
    for (from, code) in [(address(1), "guess"), (address(1), CODE), (mapped, CODE)] {
        assert_eq!(network.enter_from(from, "Eve", code), refused(Dismissal::TooManyTries));
    }
    assert_eq!(network.enter_from(address(2), "Ann", "OPEN-SESAME"), Phase::Lobby);
    network.run(LOCK_OUT.as_secs());
    assert_eq!(network.enter_from(address(1), "Eve", CODE), Phase::Lobby);
}

#[test]
fn the_addresses_of_one_ipv6_network_share_their_tries() {
    let mut network = Network::lobby(&[]);
    let from = |net, machine| IpAddr::from([0x2001, 0xdb8, 0, net, 0, 0, 0, machine]);
    for machine in 0..TRIES_PER_ADDRESS as u16 {
        network.enter_from(from(1, machine), "Eve", "guess");
    }
    assert_eq!(network.enter_from(from(1, 99), "Eve", CODE), refused(Dismissal::TooManyTries));
    assert_eq!(network.enter_from(from(2, 99), "Ann", CODE), Phase::Lobby);
}

#[test]
fn guessing_from_many_addresses_is_limited_and_does_not_keep_a_player_from_rejoining() {
    let mut network = Network::lobby(&["Ann"]).started();
    let guesses = (1..=200).map(|number| {
        let id = network.connect(address(number));
        network.host.receive(network.now, id, &encode(&hello("Eve", "guess")));
        id
    });
    let guesses: Vec<_> = guesses.collect();
    network.cut(0);
    assert_eq!(network.enter("Bo", CODE), refused(Dismissal::TooManyTries));
    let judged = guesses.iter().filter(|&&id| network.told(id) == [ToGuest::Dismissed(Dismissal::WrongCode)]);
    assert_eq!(judged.count(), TRIES.burst as usize);
    network.run(1);
    assert_eq!(network.players[0].attempts, 2);
    network.assert_agreed(&[0]);
}

#[test]
fn a_full_room_takes_nobody_more() {
    for players in 2..=4 {
        let hosting = Hosting { players, ..hosting(Pace::Clock) };
        let mut network = Network::new(skirmish(1), &hosting).with(&["Ann", "Bo", "Cy"][..players - 1]);
        assert_eq!(network.enter("Di", CODE), refused(Dismissal::RoomFull));
        network.host.start();
        assert_eq!(network.enter("Di", CODE), refused(Dismissal::RoomFull));
        assert_eq!(network.host.world().purses().count(), players);
    }
}

#[test]
fn another_version_is_told_so_whatever_follows_it_in_the_hello() {
    let ours = Version::ours;
    let others = [
        Version { protocol: ours().protocol + 1, ..ours() },
        Version { rules: ours().rules + 1, ..ours() },
        Version { release: "99.0.0".to_owned(), ..ours() },
    ];
    let mut network = Network::lobby(&[]);
    for version in others {
        let id = network.connect(address(1));
        network.host.receive(network.now, id, &encode(&(version, "fields of a later release")));
        network.frame();
        assert_eq!((network.told(id), network.is_closed(id)), (vec![ToGuest::OtherVersion(ours())], true));
    }
    assert_eq!(network.host.room().members().len(), 1);
}

#[test]
fn a_newcomer_is_told_nothing_and_has_only_a_moment() {
    let mut network = Network::lobby(&["Ann"]).started();
    let (idler, babbler) = (network.connect(address(1)), network.connect(address(1)));
    network.host.receive(network.now, babbler, b"hello?");
    network.run(HELLO_WITHIN.as_secs() - 1);
    assert_eq!((network.is_closed(idler), network.is_closed(babbler)), (false, true));
    network.run(1);
    assert!(network.is_closed(idler) && network.told(idler).is_empty() && network.told(babbler).is_empty());
}

#[test]
fn idle_connections_are_capped_and_cannot_keep_a_guest_out() {
    let mut network = Network::lobby(&[]);
    let open = |network: &Network| network.pipes.iter().filter(|pipe| !pipe.is_closed_by_host).count();
    for _ in 0..100 {
        network.connect(address(1));
    }
    network.frame();
    assert_eq!(open(&network), NEWCOMERS_PER_ADDRESS);
    for number in 2..100 {
        network.connect(address(number));
    }
    network.frame();
    assert_eq!(open(&network), NEWCOMERS);
    assert_eq!(network.enter("Ann", CODE), Phase::Lobby);
}
