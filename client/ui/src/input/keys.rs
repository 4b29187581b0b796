//! What each key does in a game.

use std::collections::{BTreeMap, BTreeSet};

use egui::Key;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Call,
    Pause,
    Faster,
    Slower,
    Upgrade,
    Branch,
    Target,
    Sell,
    Loot,
    Zoom,
    Guide,
    Rewind,
    Ping,
    Mute,
    Timings,
    SkipBack,
    SkipOn,
    TakeOver,
    Hero,
    SendHero,
    Ability,
    ChooseHero,
    Rally,
    TakeRune,
    Waves,
    NextTower,
    Wall,
    Boons,
    /// By its place in the catalog.
    Power(usize),
    /// By its place in the shop.
    Tower(usize),
}

/// Each action with its name in the file, its name on the screen and its usual key.
const ACTIONS: [(Action, &str, &str, Key); 50] = [
    (Action::Left, "left", "Cursor left", Key::ArrowLeft),
    (Action::Right, "right", "Cursor right", Key::ArrowRight),
    (Action::Up, "up", "Cursor up", Key::ArrowUp),
    (Action::Down, "down", "Cursor down", Key::ArrowDown),
    (Action::Call, "call", "Call a wave", Key::N),
    (Action::Pause, "pause", "Pause", Key::Space),
    (Action::Faster, "faster", "Faster", Key::F),
    (Action::Slower, "slower", "Slower", Key::S),
    (Action::Upgrade, "upgrade", "Upgrade, forge", Key::U),
    (Action::Branch, "branch", "Second branch", Key::I),
    (Action::Target, "target", "Target, type", Key::T),
    (Action::Sell, "sell", "Sell, clear", Key::X),
    (Action::Loot, "loot", "Next loot", Key::L),
    (Action::Zoom, "zoom", "Zoom", Key::Z),
    (Action::Guide, "guide", "Guide", Key::H),
    (Action::Rewind, "rewind", "Rewind", Key::Backspace),
    (Action::Ping, "ping", "Ping, in co-op", Key::G),
    (Action::Mute, "mute", "Mute", Key::M),
    (Action::Timings, "figures", "Timings", Key::F3),
    (Action::SkipBack, "skip_back", "Replay: back", Key::Comma),
    (Action::SkipOn, "skip_on", "Replay: forward", Key::Period),
    (Action::TakeOver, "take_over", "Replay: take over", Key::O),
    (Action::Power(0), "power_1", "Power 1", Key::Q),
    (Action::Power(1), "power_2", "Power 2", Key::W),
    (Action::Power(2), "power_3", "Power 3", Key::E),
    (Action::Power(3), "power_4", "Power 4", Key::R),
    (Action::Tower(0), "tower_1", "Tower 1", Key::Num1),
    (Action::Tower(1), "tower_2", "Tower 2", Key::Num2),
    (Action::Tower(2), "tower_3", "Tower 3", Key::Num3),
    (Action::Tower(3), "tower_4", "Tower 4", Key::Num4),
    (Action::Tower(4), "tower_5", "Tower 5", Key::Num5),
    (Action::Tower(5), "tower_6", "Tower 6", Key::Num6),
    (Action::Tower(6), "tower_7", "Tower 7", Key::Num7),
    (Action::Tower(7), "tower_8", "Tower 8", Key::Num8),
    (Action::Tower(8), "tower_9", "Tower 9", Key::Num9),
    (Action::Tower(9), "tower_10", "Tower 10", Key::Num0),
    (Action::Tower(10), "tower_11", "Tower 11", Key::Minus),
    (Action::Tower(11), "tower_12", "Tower 12", Key::Equals),
    (Action::Tower(12), "tower_13", "Tower 13", Key::OpenBracket),
    (Action::Tower(13), "tower_14", "Tower 14", Key::CloseBracket),
    (Action::NextTower, "next_tower", "Next tower", Key::B),
    (Action::Hero, "hero", "Select the hero", Key::A),
    (Action::SendHero, "send_hero", "Send the hero", Key::D),
    (Action::Ability, "ability", "Hero's ability", Key::C),
    (Action::ChooseHero, "choose_hero", "Choose a hero", Key::J),
    (Action::Rally, "rally", "Rally point", Key::Y),
    (Action::TakeRune, "take_rune", "Take a rune out", Key::K),
    (Action::Waves, "waves", "All waves", Key::V),
    (Action::Wall, "wall", "Wall", Key::Backtick),
    (Action::Boons, "boons", "Boons", Key::F4),
];

/// A file names the later actions only if they are rebound, since a release refuses an action that it does not know.
const ALWAYS_WRITTEN: usize = 38;

/// These work the menus, the editor and the window.
const FIXED: [Key; 8] = [Key::Enter, Key::Escape, Key::Tab, Key::PageUp, Key::PageDown, Key::F2, Key::F5, Key::F11];

type Names = BTreeMap<String, String>;

/// Every action has a key, and no two have the same.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Names", try_from = "Names")]
pub struct Keys([Key; ACTIONS.len()]);

impl Default for Keys {
    fn default() -> Self {
        Self(ACTIONS.map(|(.., key)| key))
    }
}

impl Action {
    /// Each with its name on the screen.
    pub fn all() -> [(Self, &'static str); ACTIONS.len()] {
        ACTIONS.map(|(action, _, title, _)| (action, title))
    }

    fn place(self) -> Option<usize> {
        ACTIONS.iter().position(|&(other, ..)| other == self)
    }
}

impl Keys {
    pub fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().position(|&other| other == key).map(|place| ACTIONS[place].0)
    }

    /// As the screen shows it. A tower or a power beyond those that have keys has none.
    pub fn name(&self, action: Action) -> &'static str {
        action.place().map_or("", |place| match self.0[place] {
            key @ (Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown) => key.name(),
            Key::Minus => "-",
            key => key.symbol_or_name(),
        })
    }

    /// The keys of several actions, as a list.
    pub fn names(&self, actions: &[Action]) -> String {
        actions.iter().map(|&action| self.name(action)).collect::<Vec<_>>().join(", ")
    }

    /// Whether these actions all have their usual keys.
    pub fn are_usual(&self, actions: &[Action]) -> bool {
        actions.iter().filter_map(|action| action.place()).all(|place| self.0[place] == ACTIONS[place].3)
    }

    /// Whichever action had the key gets this one's old key. Returns false for a fixed key.
    pub fn bind(&mut self, action: Action, key: Key) -> bool {
        let Some(place) = action.place().filter(|_| !FIXED.contains(&key)) else { return false };
        match self.0.iter().position(|&other| other == key) {
            Some(other) => self.0.swap(place, other),
            None => self.0[place] = key,
        }
        true
    }
}

impl From<Keys> for Names {
    fn from(keys: Keys) -> Self {
        let bound = ACTIONS.iter().zip(keys.0).enumerate();
        let written = bound.filter(|&(place, (&(.., usual), key))| place < ALWAYS_WRITTEN || key != usual);
        written.map(|(_, (&(_, name, ..), key))| (name.to_owned(), key.name().to_owned())).collect()
    }
}

impl TryFrom<Names> for Keys {
    type Error = String;

    fn try_from(names: Names) -> Result<Self, String> {
        let (mut keys, mut taken) = (Self::default(), BTreeSet::new());
        for (action, name) in &names {
            let known = ACTIONS.iter().find(|(_, known, ..)| known == action);
            let &(action, ..) = known.ok_or_else(|| format!("there is no action `{action}`"))?;
            let key = Key::from_name(name).ok_or_else(|| format!("there is no key `{name}`"))?;
            if !taken.insert(key) || !keys.bind(action, key) {
                return Err(format!("the key `{name}` has another use"));
            }
        }
        Ok(keys)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IndexedRandom;

    use super::*;

    #[test]
    fn a_key_that_a_file_has_bound_keeps_its_one_use_and_a_newer_action_takes_the_freed_key() {
        let mut names = Names::from(Keys::default());
        names.extend([("left", "A"), ("call", "C")].map(|(action, key)| (action.to_owned(), key.to_owned())));
        let keys = Keys::try_from(names).unwrap();
        let actions = [Key::A, Key::C, Key::ArrowLeft, Key::N].map(|key| keys.action(key).unwrap());
        assert_eq!(actions, [Action::Left, Action::Call, Action::Hero, Action::Ability]);
    }

    #[test]
    fn after_any_rebinding_each_action_has_a_key_of_its_own_and_the_file_gives_the_same() {
        let (mut keys, mut rng) = (Keys::default(), Xoshiro256PlusPlus::seed_from_u64(1));
        for _ in 0..500 {
            let (action, key) = (ACTIONS.choose(&mut rng).unwrap().0, *Key::ALL.choose(&mut rng).unwrap());
            assert_eq!(keys.bind(action, key), !FIXED.contains(&key));
            assert_eq!(keys.action(key), Some(action).filter(|_| !FIXED.contains(&key)));
            assert_eq!(BTreeSet::from(keys.0).len(), ACTIONS.len());
            assert_eq!(Keys::try_from(Names::from(keys)), Ok(keys));
        }
    }
}
