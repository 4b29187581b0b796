//! `host` and `join` without windows: real processes, on loopback.

use std::io::{BufRead, BufReader, Lines, Read};
use std::process::{Child, ChildStderr, Stdio};

use serde_json::{Value, json};

use crate::desk::{Desk, lane};

/// A process that ends with the test.
struct Player(Child, Lines<BufReader<ChildStderr>>);

impl Drop for Player {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Player {
    fn start(desk: &Desk, line: &str) -> Self {
        let mut child = desk
            .command(&format!("{line} --headless --json"))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stderr.take().unwrap()).lines();
        Self(child, lines)
    }

    /// The host, and the arguments with which to join it.
    fn host(desk: &Desk, line: &str) -> (Self, String) {
        let mut host = Self::start(desk, &format!("host {line} --listen 127.0.0.1:0"));
        let line = host.hear("hosting at");
        let join = line.replace("hosting at", "join").replace("with the code", "--code");
        (host, join)
    }

    fn hear(&mut self, words: &str) -> String {
        self.1
            .by_ref()
            .map(Result::unwrap)
            .find(|line| line.contains(words))
            .unwrap_or_else(|| panic!("it never said {words:?}"))
    }

    /// Its result, and the rest of what it said.
    fn finish(mut self) -> (Value, String) {
        let (said, mut out) = (self.1.by_ref().map(Result::unwrap).collect::<Vec<_>>().join("\n"), String::new());
        self.0.stdout.take().unwrap().read_to_string(&mut out).unwrap();
        assert!(self.0.wait().unwrap().success() && !said.contains("drifted"), "{said}");
        (serde_json::from_str(&out).unwrap(), said)
    }
}

#[test]
fn four_processes_finish_a_level_with_equal_hashes_and_the_guests_need_no_files() {
    let mut level =
        lane(json!([{ "enemy": "imp.ballistic", "count": 12 }, { "enemy": "normie.fire.energy", "count": 12 }]));
    level["gold"] = 900.into();
    level["waves"] = json!([level["waves"][0], level["waves"][0]]);
    let desk = Desk::new()
        .with("level.json", level)
        .with("mod/data/enemies.json", json!({ "enemies": [{ "id": "imp", "health": 40, "speed": 1 }] }));
    let (host, join) = Player::host(&desk, "level.json --data mod --players 4 --bot mixed --record game");
    let bare = Desk::new();
    let guests =
        ["mixed", "naive", "only:gun --record game"].map(|bot| Player::start(&bare, &format!("{join} --bot {bot}")));

    let (result, _) = host.finish();
    assert!(result["outcome"] == "won" && result["killed"].as_u64() > Some(40), "{result}");
    for guest in guests {
        assert_eq!(guest.finish().0, result);
    }
    for desk in [desk, bare] {
        assert_eq!(desk.json("replay game --headless")["hash"], result["hash"]);
        let world = ninefold_sim::Save::read(&desk.path("game")).unwrap().world;
        let owners: std::collections::BTreeSet<_> = world.structures().iter().map(|it| it.owner).collect();
        assert_eq!((world.purses().count(), owners.len()), (4, 4));
    }
}

#[test]
fn a_wrong_code_is_refused_while_the_game_goes_on_and_the_right_one_gets_in_late() {
    let desk = Desk::new().with("level.json", lane(json!([{ "enemy": "normie", "count": 999_999, "lives": 0 }])));
    let (mut host, join) = Player::host(&desk, "level.json --code Open-Sesame");
    let _first = Player::start(&desk, &format!("{join} --name Early"));
    host.hear("Early joined");

    desk.run(&format!("{join}x --headless")).assert_refused("The room code is wrong");
    host.hear("with a wrong code");
    let _late = Player::start(&desk, &format!("{} --name Late", join.replace("Open-Sesame", "opensesame")));
    host.hear("Late joined");
    assert!(host.0.try_wait().unwrap().is_none());
}

#[test]
fn when_the_host_stops_a_guest_keeps_a_save_that_plays_on_and_can_be_hosted() {
    let desk = Desk::new();
    let (host, join) = Player::host(&desk, "cold_snap --ticks 600 --bot mixed");
    let (stopped, said) = Player::start(&desk, &format!("{join} --bot mixed")).finish();
    assert_eq!((host.finish().0, &stopped["ticks"]), (stopped.clone(), &json!(600)));
    let file = said.rsplit_once("is saved as ").unwrap().1;
    std::fs::copy(file, desk.path("game")).unwrap();
    assert_eq!(desk.json("sim --load game --ticks 600")["hash"], stopped["hash"]);
    assert_eq!(desk.json("sim --load game --bot mixed")["outcome"], "won");

    let (host, join) = Player::host(&desk, "--load game --ticks 900");
    assert_eq!(Player::start(&desk, &join).finish().0, host.finish().0);
}

#[test]
fn bad_input_is_refused_before_anything_listens() {
    let (desk, taken) = (Desk::new(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let address = taken.local_addr().unwrap();
    desk.run(&format!("host cold_snap --headless --listen {address}")).assert_refused("cannot listen there");
    desk.run(&format!("host cold_snap --headless --listen {address} --bot clever")).assert_refused("unknown bot");
    desk.run(&format!("host cold_snap --listen {address}")).assert_refused("there is no display");
    desk.run(&format!("join {address} --code a")).assert_refused("there is no display");
    for line in [
        "host",
        "host cold_snap --players 5",
        "host cold_snap --bot mixed",
        "host cold_snap --ticks 5",
        "host cold_snap --code -",
        "join 127.0.0.1",
    ] {
        assert_eq!(desk.run(line).status, Some(2), "{line}");
    }
}
