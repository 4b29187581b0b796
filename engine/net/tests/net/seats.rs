//! Who sits where: in the lobby, after a drop, and in a saved game.

use ninefold_content::Gold;
use ninefold_net::limits::{REJOIN_FOR, SILENCE};
use ninefold_net::{CloseReason, Departure, Dismissal, Hosting, Name, Notice, Pace, Phase, Room, Tempo};
use ninefold_sim::{Command, World};

use crate::fixture::{CODE, build, hosting, seat, skirmish, tile};
use crate::network::Network;

fn names(room: &Room) -> Vec<&str> {
    room.members().iter().map(|member| member.name.as_str()).collect()
}

fn presence(world: &World) -> Vec<bool> {
    world.purses().map(|(_, purse)| purse.is_present).collect()
}

#[test]
fn one_who_leaves_the_lobby_keeps_no_seat_and_takes_no_gold() {
    let mut network = Network::lobby(&["Ann", "Bo"]);
    network.guest(0).leave();
    network.run(1);
    assert!(network.players[1].notices.contains(&Notice::LeftLobby(Name::new("Ann"), Departure::Goodbye)));
    assert_eq!(names(network.guest(1).room()), ["Host", "Bo"]);
    network.host.start();
    network.assert_agreed(&[1]);
    assert_eq!((network.guest(1).room().seat(), network.world(1).seat()), (Some(seat(1)), seat(1)));
    assert_eq!(network.world(1).purses().map(|(_, purse)| purse.gold).collect::<Vec<_>>(), [Gold::whole(1200); 2]);
}

#[test]
fn nothing_happens_to_the_world_in_the_lobby() {
    let mut network = Network::lobby(&["Ann"]);
    let command = build(network.host.world(), 1);
    network.host.command(command.clone());
    network.guest(0).command(command);
    network.run(2 * SILENCE.as_secs());
    assert_eq!((network.host.world().hash(), network.guest(0).phase()), (skirmish(1).hash(), Phase::Lobby));
    assert!(network.notices.contains(&Notice::Unsent) && network.players[0].notices.contains(&Notice::Unsent));
}

#[test]
fn equal_names_are_told_apart() {
    let long = "Bartholomew the Long";
    let mut network = Network::lobby(&["host", long, long]);
    assert_eq!(names(network.guest(2).room()), ["Host", "host 2", long, "Bartholomew the Lo 2"]);
}

#[test]
fn a_guest_whose_connection_dies_comes_back_to_its_seat_with_nothing_unanswered() {
    let mut network = Network::lobby(&["Ann", "Bo"]).started();
    network.pipe(0).is_stalled = true;
    network.players[0].is_offline = true;
    network.guest(0).command(Command::CallWave);
    network.run(SILENCE.as_secs() + 5);
    assert_eq!((network.guest(0).phase(), network.guest(0).unanswered()), (Phase::Rejoining, 0));
    assert_eq!(presence(network.world(1)), [true, false, true]);
    assert!(network.players[1].notices.contains(&Notice::Left(seat(1), Departure::Silent)));

    network.players[0].is_offline = false;
    network.run(5);
    network.assert_agreed(&[0, 1]);
    assert_eq!((network.world(0).seat(), presence(network.world(0))), (seat(1), vec![true; 3]));
}

#[test]
fn a_token_takes_over_from_a_connection_that_the_host_still_believes_in() {
    let mut network =
        Network::new(skirmish(1), &Hosting { players: 2, ..hosting(Pace::Clock) }).with(&["Ann"]).started();
    network.pipe(0).is_stalled = true;
    let now = network.now;
    network.guest(0).disconnected(now, "the cable is out");
    network.run(1);
    network.assert_agreed(&[0]);
    assert!(network.pipes[0].is_closed_by_host);
    assert_eq!(network.notices, [Notice::Joined(seat(1))]);
}

#[test]
fn rejoining_backs_off_and_gives_up_in_the_end() {
    let mut network = Network::lobby(&["Ann"]).started();
    network.players[0].is_offline = true;
    network.cut(0);
    network.run(REJOIN_FOR.as_secs() - 5);
    assert_eq!(network.guest(0).phase(), Phase::Rejoining);
    network.run(6);
    assert_eq!(network.guest(0).phase(), Phase::Closed(CloseReason::ConnectionLost));
    assert!((10..25).contains(&network.players[0].attempts) && network.guest(0).world().is_some());
}

#[test]
fn a_restarted_program_gets_its_seat_back_by_name() {
    let mut network = Network::lobby(&["Ann", "Ann"]).started();
    let command = build(network.world(1), 2);
    network.guest(1).command(command);
    network.guest(1).leave();
    network.run(1);
    assert_eq!(network.enter("ann", CODE), Phase::Playing);
    network.assert_agreed(&[0, 2]);
    assert_eq!((network.world(2).seat(), network.world(2).structure(tile(2)).unwrap().owner), (seat(2), seat(2)));
    assert_eq!(names(network.host.room()), ["Host", "Ann", "Ann 2"]);
}

#[test]
fn a_dropped_guests_seat_is_kept_for_a_while_and_then_goes_to_a_newcomer() {
    let mut network = Network::lobby(&["Ann", "Bo", "Cy"]).started();
    network.players[1].is_offline = true;
    network.cut(1);
    assert_eq!(network.enter("Di", CODE), Phase::Closed(CloseReason::Dismissed(Dismissal::RoomFull)));
    network.run(REJOIN_FOR.as_secs());
    assert_eq!(network.enter("Di", CODE), Phase::Playing);
    network.assert_agreed(&[0, 2, 4]);
    assert_eq!(names(network.guest(0).room()), ["Host", "Ann", "Di", "Cy"]);
}

#[test]
fn the_seats_of_a_saved_game_are_empty_until_no_new_one_is_left() {
    let mut saved = skirmish(1);
    for (index, command) in [(1, Command::Join), (2, Command::Join), (2, Command::Leave)] {
        saved.apply_as(seat(index), command, &mut ()).unwrap();
    }
    saved.sit(seat(1));
    let network = Network::new(saved, &hosting(Pace::Clock));
    assert_eq!((network.host.world().seat(), presence(network.host.world())), (seat(0), vec![true, false, false]));
    let mut network = network.with(&["Ann", "Bo"]).started().with(&["Cy"]);
    network.assert_agreed(&[0, 1, 2]);
    assert_eq!(names(network.host.room()), ["Host", "Bo", "Cy", "Ann"]);
    assert_eq!(presence(network.host.world()), [true; 4]);
}

#[test]
fn after_the_end_a_player_may_come_back_to_see_it_and_a_newcomer_may_not() {
    let mut network = Network::lobby(&["Ann"]).started();
    network.host.set_tempo(Tempo { speed: 16.0, paused: false });
    network.host.command(Command::CallWave);
    network.run_until(|it| it.host.world().outcome().is_some());
    network.cut(0);
    assert_eq!(network.enter("Bo", CODE), Phase::Closed(CloseReason::Dismissed(Dismissal::GameOver)));
    network.run(1);
    network.assert_agreed(&[0]);
    assert_eq!(network.players[0].attempts, 2);
}
