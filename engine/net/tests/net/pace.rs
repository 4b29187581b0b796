//! When ticks are played, and who waits for whom.

use ninefold_content::{Gold, Ticks};
use ninefold_net::limits::{FLAT_TICKS_PER_UPDATE, LAG, WINDOW_STEPS};
use ninefold_net::{Departure, Notice, Pace, Tempo};
use ninefold_sim::Command;

use crate::fixture::{hosting, seat, skirmish};
use crate::network::{FRAME, Network};

fn tick(network: &Network) -> u64 {
    network.host.world().now().raw()
}

fn lag(network: &Network, player: usize) -> u64 {
    tick(network) - network.world(player).now().raw()
}

#[test]
fn the_clock_runs_at_the_chosen_speed_and_at_no_other() {
    let mut network = Network::lobby(&["Ann"]).started();
    for (speed, expected) in
        [(0.25, 15), (0.5, 30), (1.0, 60), (2.0, 120), (16.0, 960), (3.0, 960), (0.0, 960), (f32::NAN, 960)]
    {
        network.host.set_tempo(Tempo { speed, paused: false });
        let before = tick(&network);
        network.run(2);
        assert!((tick(&network) - before).abs_diff(expected) <= 1, "at {speed}");
    }
}

#[test]
fn a_host_that_gets_one_frame_a_second_keeps_full_speed_but_does_not_make_up_a_long_stall() {
    let mut network = Network::lobby(&["Ann"]).started();
    for (seconds, ticks) in [(1, 30), (1, 30), (1, 30), (6, 60)] {
        let before = tick(&network);
        network.now += std::time::Duration::from_secs(seconds) - FRAME;
        network.frame();
        assert!((tick(&network) - before).abs_diff(ticks) <= 1, "after {seconds} s");
    }
    network.assert_agreed(&[0]);
}

#[test]
fn a_guest_plays_smoothly_through_jitter() {
    let mut network = Network::lobby(&["Ann"]).started();
    network.delay = (250, 60);
    network.run(5);
    let shown = |it: &Network| it.world(0).now().raw() as f64 + f64::from(it.players[0].guest.tick_share());
    for _ in 0..1000 {
        let before = shown(&network);
        network.frame();
        let speed = (shown(&network) - before) / (30.0 * FRAME.as_secs_f64());
        assert!((0.75..1.25).contains(&speed), "{speed}");
    }
    assert!(lag(&network, 0) <= 15);
}

#[test]
fn nobody_waits_for_a_guest_that_stumbles_and_it_catches_up() {
    let mut network = Network::lobby(&["Ann", "Bo"]).started();
    network.players[0].is_stuck = true;
    network.run(8);
    assert!(lag(&network, 0) >= 239 && lag(&network, 1) <= 5);
    network.players[0].is_stuck = false;
    network.run(3);
    assert!(lag(&network, 0) <= 5);
    assert_eq!(network.players[0].attempts, 1);
}

#[test]
fn a_guest_that_stays_behind_is_dropped_and_rejoins_by_snapshot() {
    for pace in [Pace::Clock, Pace::Flat] {
        let mut network = Network::new(skirmish(1), &hosting(pace)).with(&["Ann", "Bo"]).started();
        network.run(1);
        network.players[0].is_stuck = true;
        let stuck_at = network.now;
        network.run_until(|it| it.notices.contains(&Notice::Left(seat(1), Departure::Behind)));
        assert!((network.now - stuck_at).abs_diff(LAG).as_secs() == 0);
        network.players[0].is_stuck = false;
        network.run(2);
        network.assert_agreed(&[0, 1]);
        assert_eq!(network.players[0].notices.iter().filter(|&it| *it == Notice::Replaced).count(), 2);
    }
}

#[test]
fn at_flat_pace_the_host_stays_within_a_window_of_its_slowest_guest() {
    let mut network = Network::new(skirmish(1), &hosting(Pace::Flat)).with(&["Ann", "Bo"]).started();
    for frame in 0..400 {
        network.players[1].is_stuck = frame >= 300;
        let before = tick(&network);
        network.frame();
        assert!(tick(&network) - before <= FLAT_TICKS_PER_UPDATE.into() && lag(&network, 1) <= WINDOW_STEPS);
    }
    assert!(tick(&network) > 1000 && lag(&network, 1) >= WINDOW_STEPS - 1 && !network.host.is_busy());
}

#[test]
fn the_host_stops_at_the_tick_or_the_wave_that_it_was_given() {
    let mut network = Network::new(skirmish(1), &hosting(Pace::Flat)).with(&["Ann"]).started();
    network.host.command(Command::CallWave);
    network.host.stop_at(Ticks::from_raw(77), 1);
    network.run(2);
    assert_eq!((tick(&network), lag(&network, 0), network.host.is_settled()), (77, 0, true));
    network.host.command(Command::Gift { to: seat(1), gold: Gold::whole(1) });
    assert!(!network.host.is_settled());

    network.host.stop_at(Ticks::MAX, 1);
    network.run(60);
    assert_eq!((network.world(0).stats().waves_cleared, network.world(0).outcome()), (1, None));
    assert!(network.host.is_settled());
}
