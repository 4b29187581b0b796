//! What a match has to tell the player for a while: a message, the wave that has started, triggers and new loot.

use ninefold_content::{Trigger, WaveNumber};
use ninefold_sim::{Holding, World};

/// The seconds for which each kind of news shows. A refusal answers what the player has just tried, and is quick to read.
const MESSAGE: f32 = 6.0;
const REFUSAL: f32 = 2.5;
const WAVE: f32 = 4.0;
const FIND: f32 = 5.0;
const LETTERS_A_SECOND: f32 = 25.0;
const MOST_WAITING: usize = 4;

pub(crate) struct News {
    /// Real seconds since the match was opened.
    time: f32,
    /// With the time at which it goes.
    message: Option<(Message, f32)>,
    /// The waves that had started when last seen, and the time then.
    started: (usize, f32),
    pub(super) loot: NewLoot,
    /// How many of the triggers that have fired are told or passed over, and when the next may be.
    told: (usize, f32),
    tale: Option<Trigger>,
}

pub(crate) struct Message {
    pub(crate) words: String,
    pub(crate) is_bad: bool,
}

impl Message {
    pub(crate) fn new(words: impl Into<String>, is_bad: bool) -> Self {
        Self { words: words.into(), is_bad }
    }

    pub(crate) fn good(words: impl Into<String>) -> Self {
        Self::new(words, false)
    }

    pub(crate) fn bad(words: impl Into<String>) -> Self {
        Self::new(words, true)
    }
}

impl News {
    /// What the world has already is no news.
    pub(super) fn since(world: &World) -> Self {
        let loot = NewLoot { known: world.satchel().collect(), new: Vec::new() };
        Self {
            time: 0.0,
            message: None,
            started: (world.waves_started(), f32::MIN),
            loot,
            told: (world.fired().len(), 0.0),
            tale: None,
        }
    }

    pub(super) fn advance(&mut self, seconds: f32, world: &World) {
        self.time += seconds;
        if self.started.0 != world.waves_started() {
            self.started = (world.waves_started(), self.time);
        }
        self.loot.notice(world.satchel(), self.time);
        self.follow_triggers(world);
        self.message.take_if(|(_, until)| *until <= self.time);
    }

    /// One at a time, each for as long as it takes to read. After a jump in a replay, only the last few.
    fn follow_triggers(&mut self, world: &World) {
        let (fired, (told, until)) = (world.fired().len(), self.told);
        if until <= self.time || fired < told {
            let next = told.clamp(fired.saturating_sub(MOST_WAITING), fired);
            self.tale = world.fired().nth(next).cloned();
            let letters = |trigger: &Trigger| trigger.line.as_ref().map_or(0, |line| line.chars().count());
            let seconds = self.tale.as_ref().map_or(0.0, |it| FIND + letters(it) as f32 / LETTERS_A_SECOND);
            self.told = (fired.min(next + 1), self.time + seconds);
        }
    }

    /// The trigger that is being told of.
    pub(crate) fn tale(&self) -> Option<&Trigger> {
        self.tale.as_ref()
    }

    pub(super) fn tell(&mut self, message: Message) {
        self.message = Some((message, self.time + MESSAGE));
    }

    /// A command that is not refused clears the last message.
    pub(super) fn tell_refusal(&mut self, reason: Option<String>) {
        self.message = reason.map(|words| (Message::bad(words), self.time + REFUSAL));
    }

    pub(crate) fn time(&self) -> f32 {
        self.time
    }

    pub(crate) fn message(&self) -> Option<&Message> {
        self.message.as_ref().map(|(message, _)| message)
    }

    /// The wave that has just started.
    pub(crate) fn wave(&self) -> Option<WaveNumber> {
        let (started, since) = self.started;
        started.checked_sub(1).filter(|_| self.time - since < WAVE).map(WaveNumber::from_index)
    }

    /// The item that has just dropped.
    pub(crate) fn found(&self) -> Option<Holding> {
        self.loot.announced(self.time)
    }

    /// Whether the player has yet to look at an item.
    pub(crate) fn is_new(&self, holding: Holding) -> bool {
        self.loot.is_new(holding)
    }
}

pub(super) struct NewLoot {
    /// The player's items as they were last seen.
    known: Vec<(Holding, u64)>,
    /// What the player has not looked at yet, each with the time at which it dropped. The latest is last.
    new: Vec<(Holding, f32)>,
}

impl NewLoot {
    /// Notes whatever the player has more of than before, whether a tick or a power brought it.
    fn notice(&mut self, items: impl Iterator<Item = (Holding, u64)>, time: f32) {
        let items: Vec<_> = items.collect();
        for &(holding, count) in &items {
            if self.known.iter().all(|&(other, had)| other != holding || had < count) {
                self.forget(holding);
                self.new.push((holding, time));
            }
        }
        self.known = items;
    }

    pub(super) fn forget(&mut self, holding: Holding) {
        self.new.retain(|&(other, _)| other != holding);
    }

    fn is_new(&self, holding: Holding) -> bool {
        self.new.iter().any(|&(other, _)| other == holding)
    }

    fn announced(&self, time: f32) -> Option<Holding> {
        self.new.last().filter(|(_, since)| time - since < FIND).map(|&(holding, _)| holding)
    }
}

#[cfg(test)]
mod tests {
    use ninefold_content::{Id, ItemId};

    use super::*;

    #[test]
    fn loot_is_new_from_when_its_count_rises_until_it_is_looked_at_and_is_announced_only_briefly() {
        let [same, doubled, first] = [0, 1, 2].map(|i| Holding { item: ItemId::from_index(i), damage_type: None });
        let mut loot = NewLoot { known: vec![(same, 2), (doubled, 1)], new: Vec::new() };
        loot.notice([(same, 2), (doubled, 2), (first, 1)].into_iter(), 10.0);
        assert_eq!([same, doubled, first].map(|holding| loot.is_new(holding)), [false, true, true]);
        assert_eq!([11.0, 10.0 + FIND].map(|time| loot.announced(time)), [Some(first), None]);
        loot.forget(first);
        assert_eq!((loot.is_new(first), loot.announced(11.0)), (false, Some(doubled)));
    }
}
