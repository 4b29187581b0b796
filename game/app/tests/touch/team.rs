//! Co-op in a small window, with guests who have joined over loopback.

use std::time::{Duration, Instant};

use ninefold_net::{Pace, Session};

use super::*;
use crate::coop;

const GUESTS: [&str; 3] = ["Two", "Three", "Four"];

/// Takes the step until it says that it is done.
#[track_caller]
fn repeat(mut step: impl FnMut() -> bool) {
    let end = Instant::now() + Duration::from_secs(60);
    while !step() {
        assert!(Instant::now() < end, "waited in vain");
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn serve(guests: &mut [Session]) {
    guests.iter_mut().for_each(|guest| guest.update(&mut ()));
}

#[test]
fn four_players_fit_and_a_tap_on_a_name_gives_gold() {
    let level = assets::testing::level(&format!(r#"{{ "gold": 8000, {SLOW_WAVES} }}"#)).0;
    let mut host = coop::host(World::new(level, 0), "127.0.0.1:0", "One", None, Pace::Clock).unwrap();
    let mut guests = GUESTS.map(|name| coop::join(&host.address().unwrap().to_string(), name, host.code().clone()));
    repeat(|| {
        host.update(&mut ());
        serve(&mut guests);
        host.members().len() == 4
    });
    host.start();
    let mut window = Window::new(assets::testing::library(), Some(GameStart::Shared(host.into())));
    repeat(|| {
        window.frame(0.01, Vec::new());
        serve(&mut guests);
        window.world().purses().count() == 4
    });
    window.resize(PHONES[2]);
    window.expect_to_suit_phones("four players");

    let before = window.world().gold().coins();
    window.tap("Three");
    window.expect("Give Three");
    window.tap("100 gold");
    repeat(|| {
        window.frame(0.01, Vec::new());
        serve(&mut guests);
        window.world().gold().coins() == before - 100
    });
    window.expect("You gave Three 100 gold");
}
