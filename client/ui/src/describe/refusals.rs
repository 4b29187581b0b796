//! Why a command or a step of a plan was refused, in words.

use ninefold_content::{Gold, Ticks};
use ninefold_sim::Refusal;

use crate::words::sentence;

/// To stand by itself: "That tile is taken".
pub fn refusal(refusal: Refusal) -> String {
    sentence(refusal_clause(refusal))
}

/// To follow a colon: "that tile is taken". The commands print these, also in their JSON.
pub fn refusal_clause(refusal: Refusal) -> String {
    let words = match refusal {
        Refusal::GameOver => "the game is over",
        Refusal::Forbidden => "this level does not allow that tower",
        Refusal::OffMap => "that tile is outside the map",
        Refusal::Blocked => "that tile is blocked",
        Refusal::OnRoad => "a tower cannot stand on the road",
        Refusal::OffRoad => "this must be built on the road",
        Refusal::Taken => "that tile is taken",
        Refusal::TooManyBlockers(most) => return format!("at most {most} barricades can stand at once"),
        Refusal::Rubble => "a barricade fell here during this wave",
        Refusal::UnderEnemy => "an enemy is in the way",
        Refusal::NotEnoughGold(lacking) => {
            return format!("needs {} more gold", lacking.raw().div_ceil(Gold::whole(1).raw()));
        }
        Refusal::NothingThere => "nothing is built there",
        Refusal::NoSuchUpgrade => "it has no such upgrade",
        Refusal::NeedsBranch => "after its last level it needs a branch",
        Refusal::Unsellable => "a barricade cannot be sold",
        Refusal::StillSpawning => "the wave before is still arriving",
        Refusal::NoMoreWaves => "there are no more waves",
        Refusal::OtherSetting => "a game cannot change its map or its content",
        Refusal::NoSuchPower => "there is no such power",
        Refusal::Recharging(left) => {
            return format!("ready after {} s more of fighting", left.raw().div_ceil(Ticks::PER_SECOND));
        }
        Refusal::NoCharges => "it has no charges",
        Refusal::NoFight => "no enemy is on the road",
        Refusal::MidWave => "its type can be chosen only between waves",
        Refusal::FixedType => "it cannot have that type",
        Refusal::NoSuchItem => "you have no such item",
        Refusal::Priceless => "this item cannot be sold",
        Refusal::Unforgeable => "this item cannot be forged",
        Refusal::NotARune => "this item is not a rune",
        Refusal::HasRune => "it has a rune already",
        Refusal::Unarmed => "it has no attack for a rune to change",
        Refusal::SameType => "it deals that type already",
        Refusal::NotYours => "it belongs to another player",
        Refusal::NoSuchPlayer => "there is no such player",
        Refusal::TooManyKinds(most) => {
            return format!("you own {most} of {most} kinds: sell every structure of one kind first");
        }
        Refusal::NoRune => "it has no rune",
        Refusal::RuneFixed => "its rune is set for good",
        Refusal::RuneInUse => "a rune can be taken out only between waves",
        Refusal::NoSoldiers => "it has no soldiers",
        Refusal::RallyOffRoad => "soldiers must rally on the road",
        Refusal::OutOfReach => "that is out of reach",
        Refusal::NoHero => "there is no such hero in this level",
        Refusal::HeroSettled => "the hero can no longer be changed",
        Refusal::HeroFallen(left) => {
            return format!("the hero returns in {} s", left.raw().div_ceil(Ticks::PER_SECOND));
        }
        Refusal::NoWayToCheckpoint(number) => return format!("that would leave walkers no way to checkpoint {number}"),
        Refusal::NoWayToExit => "that would leave walkers no way to the exit",
        Refusal::RouteTooLong => "that would make a route longer than the limit",
        Refusal::RouteInUse => "in a fight, a route can change only ahead of the enemies on it",
        Refusal::Unbuildable => "no tower can stand on that tile",
        Refusal::NotAPlot => "on this map, towers stand only on plots",
        Refusal::Obstacle => "that tile must be cleared first",
        Refusal::NothingToClear => "there is nothing to clear there",
        Refusal::NotOffered => "that boon is not on offer",
        Refusal::NoOfferYet => "the next offer of boons has not come",
        Refusal::AnothersTurn => "it is another player's turn to choose",
        Refusal::LastLife => "its price would take your last life",
        Refusal::Locked => "this tower opens later in the level",
        Refusal::NoSelling => "nothing that is built can be sold in this level",
        Refusal::PowerForbidden => "this level does not allow that power",
        Refusal::NoEarnings => "the purse is fixed, so nothing earns gold",
        Refusal::KindsSettled(most) => return format!("you own {most} of {most} kinds, and none can be sold"),
    };
    words.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missing_gold_and_time_are_rounded_up_so_that_neither_reads_as_none() {
        assert_eq!(refusal(Refusal::NotEnoughGold(Gold::from_raw(1))), "Needs 1 more gold");
        assert_eq!(refusal_clause(Refusal::Recharging(Ticks::from_raw(31))), "ready after 2 s more of fighting");
    }
}
