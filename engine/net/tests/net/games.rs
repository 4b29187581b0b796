//! Whole games on a slow and uneven network, with random commands from everyone.

use std::collections::BTreeMap;

use ninefold_content::{Files, Gold, Library, Ticks};
use ninefold_net::{CloseReason, Departure, Dismissal, Notice, Pace, Phase, Tempo};
use ninefold_sim::{Command, Outcome, Position, Refusal, Seat, World};
use rand::RngExt;

use crate::fixture::{CODE, build, hosting, random_command, seat, skirmish, tile};
use crate::network::{Network, resyncs};

fn far_apart(seed: u64, pace: Pace, names: &[&str]) -> Network {
    let mut network = Network::new(skirmish(seed), &hosting(pace));
    network.delay = (250, 120);
    network.with(names).started()
}

/// One frame, in which anyone may do anything.
fn frolic(network: &mut Network) {
    if network.dice.random_bool(0.1) {
        let command = random_command(network.host.world(), &mut network.dice);
        network.host.command(command);
    }
    for player in &mut network.players {
        let dice = &mut network.dice;
        if let Some(world) = player.guest.world().filter(|_| dice.random_bool(0.1)) {
            player.guest.command(random_command(world, dice));
        }
        if dice.random_bool(0.004) {
            player.guest.set_tempo(Tempo {
                speed: [1.0, 2.0, 4.0][dice.random_range(0..3_u32) as usize],
                paused: dice.random_bool(0.2),
            });
        }
        player.guest.point(Some(Position::of(tile(dice.random_range(0..14)))));
    }
    network.frame();
}

fn frolic_until(network: &mut Network, is_done: impl Fn(&Network) -> bool) {
    for _ in 0..100_000 {
        if is_done(network) {
            return;
        }
        frolic(network);
    }
    panic!("it never happened");
}

fn frolic_for(network: &mut Network, ticks: u64) {
    let end = network.host.world().now() + Ticks::from_raw(ticks);
    frolic_until(network, |it| it.host.world().now() >= end);
}

fn finish(network: &mut Network) {
    frolic_until(network, |it| it.host.world().outcome().is_some());
    network.run(2);
    network.assert_agreed(&[0, 1, 2]);
    assert_eq!(network.host.world().outcome(), Some(Outcome::Won));
}

#[test]
fn a_late_joiner_a_drop_and_a_drift_all_end_in_one_world() {
    for (seed, pace) in (0..8).zip([Pace::Clock, Pace::Flat].into_iter().cycle()) {
        let mut network = far_apart(seed, pace, &["Ann", "Bo"]);
        frolic_for(&mut network, 200);
        network.add("Cy", CODE);
        frolic_for(&mut network, 200);
        network.cut(0);
        frolic_for(&mut network, 200);
        let gift = Command::Gift { to: seat(2), gold: Gold::from_raw(1) };
        let world = network.guest(1).tamper().unwrap();
        let rich = world.purses().filter(|&(giver, _)| giver != seat(2)).max_by_key(|(_, it)| (it.is_present, it.gold));
        world.apply_as(rich.unwrap().0, gift, &mut ()).unwrap();
        finish(&mut network);

        let resynced: Vec<_> = network.players.iter().map(|player| resyncs(&player.notices)).collect();
        assert_eq!((resynced, resyncs(&network.notices)), (vec![0, 1, 0], 1), "seed {seed}");
        assert!(network.notices.contains(&Notice::Left(seat(1), Departure::ConnectionLost)));
        for player in 0..3 {
            assert_eq!(network.world(player).seat(), seat(player + 1));
            assert!(network.guest(player).room().members().iter().all(|member| member.is_present));
            let moves = network.host.world().journal().iter().filter(|it| it.seat == seat(player + 1));
            assert!(moves.count() > 5, "seed {seed}: guest {player} hardly played");
        }
    }
}

#[test]
fn an_undisturbed_game_reports_no_drift_and_drops_nobody() {
    for (seed, pace) in (10..16).zip([Pace::Clock, Pace::Flat].into_iter().cycle()) {
        let mut network = far_apart(seed, pace, &["Ann", "Bo", "Cy"]);
        finish(&mut network);
        assert!(!network.notices.iter().any(|it| matches!(it, Notice::Resynced { .. } | Notice::Left(..))));
        for player in &mut network.players {
            assert_eq!(player.notices.iter().filter(|&it| *it == Notice::Replaced).count(), 1);
            assert!(player.guest.room_mut().take_dumps().is_empty());
        }
    }
}

#[test]
fn masks_statuses_and_miss_counts_are_the_same_for_everyone() {
    let sight = |world: &World| -> Vec<_> {
        world.enemies().map(|it| (it.breed().immunities, it.statuses().collect::<Vec<_>>(), it.miss_count())).collect()
    };
    let mut network = far_apart(3, Pace::Clock, &["Ann", "Bo"]);
    let mut seen = BTreeMap::new();
    for round in 0..8 {
        if round == 3 {
            network.add("Cy", CODE);
        }
        network.host.stop_at(Ticks::MAX, u32::MAX);
        frolic_for(&mut network, 150);
        network.assert_agreed(&(0..network.players.len()).collect::<Vec<_>>());
        let hosts = sight(network.host.world());
        for player in 0..network.players.len() {
            assert_eq!(sight(network.world(player)), hosts);
            assert_eq!(network.world(player).stats().misses, network.host.world().stats().misses);
        }
        seen.insert(round, hosts);
    }
    let late = || seen.range(3..).flat_map(|(_, enemies)| enemies);
    assert!(
        late().any(|it| it.0 != Default::default()) && late().any(|it| !it.1.is_empty()) && late().any(|it| it.2 > 0)
    );
}

#[test]
fn a_guests_command_waits_for_its_echo_also_in_a_pause() {
    let mut network = far_apart(1, Pace::Clock, &["Ann"]);
    let paused = Tempo { speed: 2.0, paused: true };
    network.guest(0).set_tempo(paused);
    network.run(2);
    assert_eq!((network.host.room().tempo(), network.guest(0).room().tempo()), (paused, paused));
    assert!(network.notices.contains(&Notice::Tempo(seat(1), paused)));

    let (before, command) = (network.host.world().now(), build(network.world(0), 3));
    network.guest(0).command(command.clone());
    network.guest(0).command(command);
    assert_eq!((network.guest(0).unanswered(), network.world(0).structures().len()), (2, 0));
    network.run(1);
    assert_eq!((network.guest(0).unanswered(), network.world(0).structure(tile(3)).unwrap().owner), (0, seat(1)));
    assert_eq!(network.players[0].notices.last(), Some(&Notice::Refused(Refusal::Taken)));
    assert_eq!((network.host.world().now(), network.world(0).now()), (before, before));
}

#[test]
fn cursors_pings_and_gifts_reach_everyone() {
    let mut network = Network::lobby(&["Ann", "Bo"]).started();
    let (at, gold) = (Position::of(tile(4)), Gold::whole(7));
    network.guest(0).point(Some(at));
    network.host.point(Some(Position::of(tile(500))));
    (0..20).for_each(|_| network.guest(0).ping(at));
    network.guest(0).command(Command::Gift { to: Seat::HOST, gold });
    network.run(1);
    network.enter("Cy", CODE);
    network.run(1);
    for room in [network.host.room(), network.players[1].guest.room(), network.players[2].guest.room()] {
        assert_eq!(room.members().iter().map(|it| it.cursor).collect::<Vec<_>>(), [None, Some(at), None, None]);
    }
    for notices in [&network.notices, &network.players[0].notices, &network.players[1].notices] {
        assert_eq!(notices.iter().filter(|&it| *it == Notice::Pinged(seat(1), at)).count(), 5);
        assert!(notices.contains(&Notice::Gift { from: seat(1), to: Seat::HOST, gold }));
    }
}

#[test]
fn when_the_host_leaves_a_guest_plays_out_what_it_has_and_keeps_the_world() {
    let mut network = far_apart(2, Pace::Clock, &["Ann"]);
    frolic_for(&mut network, 300);
    network.players[0].is_stuck = true;
    network.host.set_tempo(Tempo::default());
    network.run(2);
    network.host.leave();
    network.run(1);
    assert!(network.world(0).now() < network.host.world().now());
    assert_eq!(network.guest(0).phase(), Phase::Playing);

    network.players[0].is_stuck = false;
    network.run_until(|it| it.players[0].guest.phase() != Phase::Playing);
    assert_eq!(network.guest(0).phase(), Phase::Closed(CloseReason::Dismissed(Dismissal::HostLeft)));
    assert_eq!(World::unpack(&network.world(0).pack().unwrap()).unwrap().hash(), network.host.world().hash());
}

#[test]
fn a_guest_gets_the_art_of_the_hosts_pack() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folders = [root.clone(), root.join("packs/saltmarsh")].map(|folder| Files::read(&folder).unwrap());
    let library = Library::load(folders.into()).unwrap();
    let level = library.compile(&library.level("sea_wall").unwrap().unwrap()).level.unwrap();
    let mut network = Network::new(World::new(level.into(), 0), &hosting(Pace::Clock)).with(&["Ada"]).started();
    network.run(1);
    let art = &network.world(0).level().catalog().art;
    assert!(art.get("enemies/crab").is_some() && art.get("enemies/crab") == library.art().get("enemies/crab"));
    assert_eq!(art.get("enemies/hermit_king"), None);
}
