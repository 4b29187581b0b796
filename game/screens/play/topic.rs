//! The guide's page for what the player is looking at.

use ninefold_content::TierId;
use ninefold_sim::Breed;
use ninefold_ui::input::{Hand, Inspected};

use crate::gameplay::{Match, hero, waves};
use crate::screens::request::Topic;

/// What the pointer or the focus rests on comes before what is in hand, as it does on the screen.
pub(super) fn of(game: &Match) -> Option<Topic> {
    let world = game.world();
    let (wave, (place, group)) = match (game.inspected(), game.card()) {
        (Some(&Inspected::Group(wave, place)), _) => (wave, waves::groups(wave, world).find(|it| it.0 == place)?),
        (Some(&Inspected::Wave(wave)), _) => (wave, waves::groups_by_threat(wave, world).into_iter().next()?),
        (Some(&Inspected::Upgrade(tier)), Hand::Structure(at)) => {
            return Some(Topic::Tower(world.structure(at)?.tower, tier));
        }
        (_, Hand::Hero(seat)) => return world.hero(seat).map(|(_, career)| Topic::Hero(career.hero)),
        (_, Hand::Ability) => return hero::id(world).map(Topic::Hero),
        (_, Hand::Structure(at) | Hand::Rallying(at)) => {
            return world.structure(at).map(|it| Topic::Tower(it.tower, it.tier));
        }
        (_, Hand::Placing(tower)) => return Some(Topic::Tower(tower, TierId::FIRST)),
        (_, Hand::Enemy(serial)) => return Some(Topic::Enemy(world.enemy(serial)?.breed().clone().into())),
        (_, Hand::Terrain(_) | Hand::Razing) => return Some(Topic::Terrain),
        (_, Hand::Empty | Hand::Site(_) | Hand::Aiming(_) | Hand::Holding(_)) => return None,
    };
    Some(Topic::Enemy(Breed::expected(&group, place, 0, wave, world).into()))
}
