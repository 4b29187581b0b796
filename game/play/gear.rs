//! The player's powers and loot: taking them in hand, using them, and noticing what is new.

use egui::Pos2;
use ninefold_content::{Distance, Effect, PowerId, Tile, Victims};
use ninefold_sim::{Command, Holding, Position, Rune, Structure};

use super::{Hand, Play};

/// Seconds for which a find is announced.
const ANNOUNCED: f32 = 5.0;

pub(super) struct Finds {
    /// The satchel as it was last seen.
    known: Vec<(Holding, u64)>,
    /// What the player has not looked at yet, each with the time at which it dropped. The latest is last.
    new: Vec<(Holding, f32)>,
}

impl Finds {
    pub(super) fn knowing(satchel: impl Iterator<Item = (Holding, u64)>) -> Self {
        Self { known: satchel.collect(), new: Vec::new() }
    }

    /// Notes whatever the satchel has more of than it had, whether a tick or a power brought it.
    pub(super) fn notice(&mut self, satchel: impl Iterator<Item = (Holding, u64)>, time: f32) {
        let satchel: Vec<_> = satchel.collect();
        for &(holding, count) in &satchel {
            if self.known.iter().all(|&(other, had)| other != holding || had < count) {
                self.forget(holding);
                self.new.push((holding, time));
            }
        }
        self.known = satchel;
    }

    pub(super) fn forget(&mut self, holding: Holding) {
        self.new.retain(|&(other, _)| other != holding);
    }

    pub(super) fn is_new(&self, holding: Holding) -> bool {
        self.new.iter().any(|&(other, _)| other == holding)
    }

    pub(super) fn announced(&self, time: f32) -> Option<Holding> {
        self.new.last().filter(|(_, since)| time - since < ANNOUNCED).map(|&(holding, _)| holding)
    }
}

pub(super) fn position(point: Pos2) -> Position {
    Position { x: Distance::from_tiles(point.x.into()), y: Distance::from_tiles(point.y.into()) }
}

impl Play {
    /// One that runs on charges is the player's only while it has some.
    pub(super) fn has_power(&self, id: PowerId) -> bool {
        let recharges = self.level().catalog().powers.get(id).is_some_and(|power| power.recharge.is_some());
        recharges || self.game.power(id).is_some_and(|power| power.charges > 0)
    }

    pub(super) fn held(&self, holding: Holding) -> u64 {
        self.game.satchel().find(|&(other, _)| other == holding).map_or(0, |(_, count)| count)
    }

    /// Takes something in hand, or puts it down if it is there already.
    pub(super) fn pick(&mut self, hand: Hand) {
        self.hand = if self.hand == hand { Hand::Empty } else { hand };
        if let Hand::Holding(holding) = hand {
            self.finds.forget(holding);
        }
    }

    /// Takes what has just been announced, and from there goes round the satchel.
    pub(super) fn pick_next_item(&mut self) {
        let all = || self.game.satchel().map(|(holding, _)| holding);
        let next = match self.hand {
            Hand::Holding(held) => all().find(|&holding| holding > held),
            _ => self.finds.announced(self.time),
        };
        let next = next.or(all().next());
        if let Some(holding) = next {
            self.pick(Hand::Holding(holding));
        }
    }

    pub(super) fn attune_to_next_type(&mut self, power: PowerId) {
        let (now, types) = (self.game.power(power).and_then(|it| it.damage_type), &self.level().catalog().damage_types);
        if let Some(damage_type) = types.ids().skip_while(|&id| Some(id) != now).nth(1).or(types.ids().next()) {
            self.command(Command::Attune { power, damage_type });
        }
    }

    /// The tower under the cursor as a rune would leave it, if it can take that rune.
    pub(super) fn with_rune(&self, rune: Holding) -> Option<Structure> {
        let at = self.cursor?.tile;
        self.game.check(&Command::SetRune { rune, at }).ok()?;
        let mut structure = self.game.structure(at)?.clone();
        let share = self.level().catalog().items[rune.item].rune?;
        structure.rune = Some(Rune { damage_type: rune.damage_type?, share });
        Some(structure)
    }

    /// The structures that a power aimed at a point would protect or hurt.
    pub(super) fn touched(&self, power: PowerId, point: Pos2) -> Vec<Tile> {
        let power = &self.level().catalog().powers[power];
        match power.effect {
            Effect::Hurt { victims: Victims::Enemies, .. } => Vec::new(),
            _ => self.game.structures_under(position(point), power.radius).map(|structure| structure.at).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use ninefold_content::{Id, ItemId};

    use super::*;

    #[test]
    fn loot_is_new_from_when_its_count_rises_until_it_is_looked_at_and_is_announced_only_briefly() {
        let [kept, doubled, first] = [0, 1, 2].map(|i| Holding { item: ItemId::from_index(i), damage_type: None });
        let mut finds = Finds { known: vec![(kept, 2), (doubled, 1)], new: Vec::new() };
        finds.notice([(kept, 2), (doubled, 2), (first, 1)].into_iter(), 10.0);
        assert_eq!([kept, doubled, first].map(|holding| finds.is_new(holding)), [false, true, true]);
        assert_eq!([11.0, 10.0 + ANNOUNCED].map(|time| finds.announced(time)), [Some(first), None]);
        finds.forget(first);
        assert_eq!((finds.is_new(first), finds.announced(11.0)), (false, Some(doubled)));
    }
}
