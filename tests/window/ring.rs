//! The ring of choices, by real clicks.

use ninefold_content::TierId;

use crate::board::LANE;
use crate::desktop::{Desktop, Rgb};
use crate::heroes::saved_once;
use crate::{FIRE, LEVEL, open_game};

const FIRE_BADGE: Rgb = [255, 119, 78];

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn the_ring_builds_upgrades_and_sells_but_not_by_a_double_click() {
    let (mut desktop, at) = (Desktop::new(), (5, 2));
    let (tile, flame) = (LANE.tile(5, 2), LANE.ring(at, 3.0, 9.0));
    let badge = [flame[0], flame[1] + 36, 22, 22];
    open_game(&mut desktop, LEVEL);
    assert_eq!(desktop.count(badge, FIRE_BADGE), 0);
    desktop.click(tile);
    desktop.see("the flame tower in the ring", badge, FIRE_BADGE, 30);
    desktop.click(flame);
    desktop.see("the flame tower on its tile", tile, FIRE, 100);

    let [upgrade, sell] = [0.0, 2.0].map(|place| LANE.ring(at, place, 3.0));
    desktop.click(tile);
    desktop.double_click(sell);
    desktop.click(upgrade);
    saved_once(&desktop, "the upgrade", |world| world.structures().iter().any(|it| it.tier == TierId::Level(1)));
    desktop.wait_until("the sale", |desktop| {
        desktop.click(sell);
        std::thread::sleep(std::time::Duration::from_secs(1));
        desktop.count(tile, FIRE) == 0
    });
    saved_once(&desktop, "the sale", |world| world.structures().is_empty());
}
