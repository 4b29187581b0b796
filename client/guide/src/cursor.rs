//! Where the reader is, and the keys that move them.

use egui::{Context, Key, Modifiers, Ui};
use ninefold_content::{Catalog, EnemyId, HeroId, Id, TierId, TowerId};
use ninefold_sim::Breed;
use ninefold_ui::{icon, theme};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Enemies,
    Towers,
    Damage,
    Ranks,
    Heroes,
    Terrain,
    Endless,
}

impl Tab {
    pub(super) const ALL: [Self; 7] =
        [Self::Enemies, Self::Towers, Self::Damage, Self::Ranks, Self::Heroes, Self::Terrain, Self::Endless];

    pub(super) fn name(self) -> &'static str {
        ["Enemies", "Towers", "Damage", "Ranks", "Heroes", "Terrain", "Endless"][self as usize]
    }

    pub(super) fn icon(self) -> &'static str {
        [icon::SKULL, icon::CASTLE_TURRET, icon::LIGHTNING, icon::MEDAL, icon::SWORD, icon::MOUNTAINS, icon::INFINITY]
            [self as usize]
    }

    /// Of its gallery, if it has one.
    pub(super) fn columns(self) -> Option<usize> {
        match self {
            Self::Enemies | Self::Towers => Some(4),
            Self::Heroes => Some(3),
            Self::Damage | Self::Ranks | Self::Terrain | Self::Endless => None,
        }
    }

    pub(super) fn topics(self, catalog: &Catalog) -> Vec<Topic> {
        match self {
            Self::Enemies => catalog.enemies.ids().map(Topic::Enemy).collect(),
            Self::Towers => catalog.towers.ids().map(|id| Topic::Tower(id, TierId::FIRST)).collect(),
            Self::Heroes => catalog.heroes.ids().map(Topic::Hero).collect(),
            Self::Damage | Self::Ranks | Self::Terrain | Self::Endless => Vec::new(),
        }
    }
}

/// What has a page of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Enemy(EnemyId),
    Tower(TowerId, TierId),
    Hero(HeroId),
}

pub(super) struct Cursor {
    pub(super) tab: Tab,
    pub(super) enemy: EnemyId,
    /// The very one of that kind that was looked up from a game, until another enemy's page is chosen.
    pub(super) met: Option<Breed>,
    pub(super) tower: TowerId,
    pub(super) tier: TierId,
    pub(super) hero: HeroId,
    /// Whether the arrows move along the tabs, and not in the gallery.
    pub(super) is_on_tabs: bool,
    /// Whether the page has changed since it was last shown.
    pub(super) has_moved: bool,
    /// Whether an entry has been chosen in this tab. A compact layout then shows its page in place of the gallery.
    pub(super) is_reading: bool,
}

impl Default for Cursor {
    fn default() -> Self {
        let (tab, enemy, tower, hero) = Default::default();
        Self {
            tab,
            enemy,
            met: None,
            tower,
            tier: TierId::FIRST,
            hero,
            is_on_tabs: false,
            has_moved: true,
            is_reading: false,
        }
    }
}

impl Cursor {
    /// The place of the chosen entry in the gallery.
    pub(super) fn place(&self) -> usize {
        match self.tab {
            Tab::Towers => self.tower.index(),
            Tab::Heroes => self.hero.index(),
            _ => self.enemy.index(),
        }
    }

    pub(super) fn open(&mut self, tab: Tab) {
        (self.tab, self.is_on_tabs, self.has_moved, self.is_reading) = (tab, false, true, false);
    }

    /// Stays where it is if the catalog has no such entry.
    pub(super) fn show(&mut self, topic: Topic, catalog: &Catalog) {
        match topic {
            Topic::Enemy(enemy) if catalog.enemies.get(enemy).is_some() => {
                self.open(Tab::Enemies);
                (self.enemy, self.met) = (enemy, None);
            }
            Topic::Tower(tower, tier) if catalog.towers.get(tower).is_some() => {
                if (self.tab, self.tower) != (Tab::Towers, tower) {
                    self.open(Tab::Towers);
                }
                (self.tower, self.tier, self.is_on_tabs) = (tower, tier, false);
            }
            Topic::Hero(hero) if catalog.heroes.get(hero).is_some() => {
                self.open(Tab::Heroes);
                self.hero = hero;
            }
            _ => return,
        }
        self.is_reading = true;
    }

    pub(super) fn read_keys(&mut self, ctx: &Context, catalog: &Catalog) {
        let presses = |key| ctx.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let digits = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7];
        for (key, tab) in digits.into_iter().zip(Tab::ALL) {
            if presses(key) > 0 {
                self.open(tab);
            }
        }
        // Without a gallery, up and down are left to scroll the page.
        let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
        for key in arrows.into_iter().take(if self.tab.columns().is_some() { 4 } else { 2 }) {
            for _ in 0..presses(key) {
                // egui would move the focus from link to link as well.
                ctx.memory_mut(|memory| memory.stop_text_input());
                self.step(key, catalog);
            }
        }
    }

    fn step(&mut self, arrow: Key, catalog: &Catalog) {
        let Some(columns) = self.tab.columns().filter(|_| !self.is_on_tabs) else {
            let turn = match arrow {
                Key::ArrowLeft => Tab::ALL.len() - 1,
                Key::ArrowRight => 1,
                _ => return self.is_on_tabs = arrow == Key::ArrowUp,
            };
            self.open(Tab::ALL[(self.tab as usize + turn) % Tab::ALL.len()]);
            return self.is_on_tabs = true;
        };
        let (topics, place) = (self.tab.topics(catalog), self.place());
        let last = topics.len().saturating_sub(1);
        let next = match arrow {
            Key::ArrowLeft => place.saturating_sub(1),
            Key::ArrowRight => place + 1,
            Key::ArrowUp if place < columns => return self.is_on_tabs = true,
            Key::ArrowUp => place - columns,
            _ if place / columns == last / columns => place,
            _ => (place + columns).min(last),
        };
        if let Some(&topic) = topics.get(next).filter(|_| next != place) {
            self.show(topic, catalog);
        }
    }

    /// The keys that do something now.
    pub(super) fn keys_ui(&self, ui: &mut Ui) {
        let arrows: &[_] = match (self.tab.columns(), self.is_on_tabs) {
            (Some(_), false) => &[("Arrows", "choose; up from the top row for the tabs")],
            (Some(_), true) => &[("Left, Right", "change tab"), ("Down", "entries")],
            (None, _) => &[("Left, Right", "change tab")],
        };
        let others = [("1–7", "tabs"), ("Tab, Enter", "follow a link"), ("PgUp, PgDn", "scroll"), ("Esc", "close")];
        for &(keys, what) in arrows.iter().chain(&others) {
            ui.label(theme::bold(keys, 12.0).color(theme::FAINT));
            ui.label(theme::faint(what).size(12.0));
            ui.add_space(12.0);
        }
    }
}
