//! Two windows, each on an X server of its own, joined over loopback.

use serde_json::Value;

use crate::board::{LANE, speed_up};
use crate::desktop::{Area, Desktop, Rgb};
use crate::{ACCENT, FIRE, LEVEL, START_BUTTON, see_a_new_game, see_the_title, wait_for_the_result};

const SECOND_SEAT: Rgb = [244, 170, 136];

const JOIN_ROW: Area = [60, 331, 270, 38];
const FORM_BUTTON: Area = [30, 238, 340, 34];
const ADDRESS_FIELD: Area = [120, 156, 200, 22];
const CODE_FIELD: Area = [120, 193, 200, 22];
const COPY_CODE: Area = [314, 166, 62, 24];
const COPY_ADDRESS: Area = [314, 223, 62, 24];
const ROSTER: Area = [20, 200, 360, 250];
const LOBBY_START: Area = [30, 460, 340, 32];
const PLAY_ALONE: Area = [444, 366, 190, 50];

/// The host and the guest, in a game in which each has built a tower that the other sees.
fn gather() -> [Desktop; 2] {
    let (mut host, mut guest) = (Desktop::new(), Desktop::new());
    host.write("level.json", LEVEL);
    host.launch(&["host", "level.json", "--listen", "127.0.0.1:0"]);
    guest.launch(&[]);
    host.see("the lobby", LOBBY_START, ACCENT, 9_000);
    see_the_title(&guest);
    guest.click(JOIN_ROW);
    guest.see("the form", FORM_BUTTON, ACCENT, 9_000);
    for (copy, field) in [(COPY_ADDRESS, ADDRESS_FIELD), (COPY_CODE, CODE_FIELD)] {
        let before = host.clipboard();
        host.click(copy);
        host.wait_until("a copy", |host| ![&before, ""].contains(&&*host.clipboard()));
        guest.click(field);
        guest.type_text(&host.clipboard());
    }
    guest.click(FORM_BUTTON);
    host.see("the guest", ROSTER, SECOND_SEAT, 150);
    host.click(LOBBY_START);

    // The host builds from the shop, and the guest from the ring, on the side that the host's card leaves in view.
    let ways = [
        (&host, &guest, [LANE.shop(3), LANE.tile(4, 2)], 4),
        (&guest, &host, [LANE.tile(2, 2), LANE.ring((2, 2), 3.0, 9.0)], 2),
    ];
    for (builder, other, clicks, x) in ways {
        see_a_new_game(builder);
        clicks.into_iter().for_each(|area| builder.click(area));

        other.see("the other's tower", LANE.tile(x, 2), FIRE, 100);
    }
    [host, guest]
}

fn game(desktop: &Desktop) -> Option<std::path::PathBuf> {
    let mut files = std::fs::read_dir(desktop.path("home/games")).ok()?.flatten().map(|file| file.path());
    files.find(|file| file.extension().is_some_and(|extension| extension == "ninefold"))
}

/// What `replay` says of the one game in a player's home.
fn verified(desktop: &Desktop) -> Value {
    let output = desktop.ninefold(&["replay", "--headless", "--json"]).arg(game(desktop).unwrap()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn two_windows_play_a_wave_together_and_keep_the_same_game_though_the_hosts_is_hidden() {
    let [mut host, mut guest] = gather();
    speed_up(&host);
    host.hide_window();
    guest.click(START_BUTTON);
    for played in [&host, &guest].map(wait_for_the_result) {
        assert!(played.starts_with("won") && played.contains("killed 3, leaked 0"), "{played}");
    }
    for player in [&mut guest, &mut host] {
        player.close_window();
        player.expect_a_clean_exit();
    }
    let [host, guest] = [&host, &guest].map(verified);
    assert!(host["hash"].is_string() && host["hash"] == guest["hash"], "{host} {guest}");
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn when_the_host_leaves_the_guest_keeps_a_save_and_plays_on_with_both_towers() {
    let [mut host, guest] = gather();
    host.close_window();
    host.expect_a_clean_exit();
    guest.see("the offer to play on", PLAY_ALONE, ACCENT, 4_000);
    guest.wait_until("the save", |guest| game(guest).is_some());
    guest.press("Return");
    see_a_new_game(&guest);
    guest.press("f f f f n");
    let played = wait_for_the_result(&guest);
    assert!(played.starts_with("won") && played.contains("killed 3, leaked 0"), "{played}");
}
