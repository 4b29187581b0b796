//! A guest whose world goes wrong.

use std::time::Duration;

use ninefold_content::Ticks;
use ninefold_net::limits::{DUMPS, SNAPSHOTS};
use ninefold_net::{Notice, Tempo};
use ninefold_sim::Command;
use serde_json::Value;

use crate::fixture::{build, seat};
use crate::network::{Network, resyncs};

/// Builds a tower that only this guest knows of, unless it stands already.
fn plant(network: &mut Network) {
    let world = network.guest(0).tamper().unwrap();
    let _ = world.apply(build(world, 0), &mut ());
}

#[test]
fn a_drift_is_resynced_and_both_states_of_that_tick_are_dumped() {
    let mut network = Network::lobby(&["Ann", "Bo"]).started();
    network.delay = (250, 100);
    network.host.command(Command::CallWave);
    network.run(3);
    plant(&mut network);
    let (mut drifted, mut sound) = (network.world(0).clone(), network.world(1).clone());
    network.run(4);
    network.assert_agreed(&[0, 1]);

    let [dump] = &network.guest(0).room_mut().take_dumps()[..] else { panic!("one dump") };
    for world in [&mut drifted, &mut sound] {
        (world.now().raw()..dump.tick.raw()).for_each(|_| world.tick(&mut ()));
    }
    assert_eq!(dump.states, [("guest", drifted.to_json()), ("host", sound.to_json())]);
    assert_ne!(drifted.to_json().parse::<Value>().unwrap(), sound.to_json().parse::<Value>().unwrap());
    assert_eq!(network.host.room_mut().take_dumps()[0].states, [("packed", sound.to_json())]);

    let resynced = Notice::Resynced { seat: seat(1), tick: dump.tick, files: Vec::new() };
    assert!(network.notices.contains(&resynced));
    assert!(network.players[0].notices.ends_with(&[resynced, Notice::Replaced]));
    assert_eq!(resyncs(&network.players[1].notices), 0);
}

#[test]
fn a_drift_after_the_last_regular_check_is_resynced_before_the_host_is_settled() {
    let mut network = Network::lobby(&["Ann"]).started();
    network.host.stop_at(Ticks::from_raw(50), u32::MAX);
    network.run_until(|it| it.world(0).now().raw() >= 40);
    plant(&mut network);
    network.run_until(|it| it.host.world().now().raw() == 50 && it.host.is_settled());
    assert_eq!(network.world(0).hash(), network.host.world().hash());
    assert_eq!(resyncs(&network.notices), 1);
}

#[test]
fn commands_on_their_way_during_a_resync_are_answered() {
    let mut network = Network::lobby(&["Ann"]).started();
    network.delay = (250, 0);
    plant(&mut network);
    for x in 0..14 {
        let command = build(network.world(0), x);
        network.guest(0).command(command);
        (0..10).for_each(|_| network.frame());
    }
    network.assert_agreed(&[0]);
    assert_eq!((resyncs(&network.notices), network.world(0).structures().len()), (1, 14));
}

#[test]
fn a_guest_that_keeps_drifting_gets_only_so_many_snapshots_and_dumps() {
    let mut network = Network::lobby(&["Ann"]).started();
    network.host.set_tempo(Tempo { speed: 16.0, paused: false });
    while network.now < Duration::from_secs(60) {
        plant(&mut network);
        network.frame();
    }
    let allowed = SNAPSHOTS.burst as usize + 60 / SNAPSHOTS.every.as_secs() as usize;
    assert!((allowed - 2..allowed).contains(&resyncs(&network.notices)), "{}", resyncs(&network.notices));
    assert_eq!(network.guest(0).room_mut().take_dumps().len(), DUMPS as usize);
    assert_eq!(network.host.room_mut().take_dumps().len(), DUMPS as usize);
}
