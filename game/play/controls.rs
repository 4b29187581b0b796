//! The keys, and the pointer on the board.

use std::sync::Arc;

use egui::{Context, Event, Key, PointerButton, Pos2, Vec2};
use ninefold_content::{Id, PowerId, Targeting, Tile};
use ninefold_sim::{Command, Outcome};

use super::gear::position;
use super::{Cursor, Dialog, Hand, Origin, Play};
use crate::app::Change;
use crate::board::{centre, enemy_at};

/// The keys that pick the towers, in the order of the shop.
pub(super) const TOWER_KEYS: [(Key, &str); 12] = [
    (Key::Num1, "1"),
    (Key::Num2, "2"),
    (Key::Num3, "3"),
    (Key::Num4, "4"),
    (Key::Num5, "5"),
    (Key::Num6, "6"),
    (Key::Num7, "7"),
    (Key::Num8, "8"),
    (Key::Num9, "9"),
    (Key::Num0, "0"),
    (Key::Minus, "-"),
    (Key::Equals, "="),
];

/// The keys that buy a structure's upgrades: the next level or the first branch, and the second branch.
pub(super) const UPGRADE_KEYS: [Key; 2] = [Key::U, Key::I];

/// The keys that pick the powers, in the order of the catalog.
pub(super) const POWER_KEYS: [Key; 4] = [Key::Q, Key::W, Key::E, Key::R];

/// For the menu's list.
pub(super) const KEYS: [(&str, &str); 16] = [
    ("1 … 0, -", "Pick a tower; hold Shift to build several"),
    ("Q, W, E", "Pick a power, to aim it"),
    ("L", "Pick the next piece of loot"),
    ("Arrows, Enter", "Move over the board; build, use or select"),
    ("U, I", "Upgrade, take a branch, or forge an item"),
    ("T", "Change a tower's target, or a power's type"),
    ("X", "Sell a tower or an item"),
    ("Tab, PgUp, PgDn", "Visit buttons and groups; scroll the card"),
    ("N", "Call the next wave"),
    ("Space", "Pause"),
    ("F, S", "Faster, slower"),
    ("Wheel, Z", "Zoom; drag to pan"),
    ("Ctrl+S, Backspace", "Save; rewind to an earlier wave"),
    ("G, middle click", "Ping a place, in co-op"),
    ("F2", "Open the editor"),
    ("Esc", "Back out, or open this menu"),
];

impl Play {
    fn is_in_a_dialog(&self) -> bool {
        self.dialog.is_some()
            || self.shown_outcome().is_some()
            || self.game.team().is_some_and(|team| team.farewell().is_some())
    }

    /// A replay can be wound back from its end, so nothing covers it there.
    pub(super) fn shown_outcome(&self) -> Option<Outcome> {
        self.game.outcome().filter(|_| !self.game.is_replay())
    }

    pub(super) fn read_keys(&mut self, ctx: &Context) {
        // With a button in focus, these keys are its own.
        let focused = ctx.wants_keyboard_input();
        for event in ctx.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { continue };
            let is_arrow = matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
            let is_the_widgets = focused && (is_arrow || matches!(key, Key::Enter | Key::Space));
            if modifiers.command && key == Key::S && !repeat && self.game.outcome().is_none() && !self.game.is_replay()
            {
                self.save();
            } else if !modifiers.command && !modifiers.alt && !is_the_widgets && (is_arrow || !repeat) {
                self.keys_lead = true;
                self.press(key, modifiers.shift);
            }
        }
    }

    fn press(&mut self, key: Key, shift: bool) {
        match key {
            Key::F2 => self.edit(),
            Key::F5 if matches!(self.origin, Origin::Playtest) => self.edit(),
            Key::Escape if self.dialog.is_some() => self.dialog = None,
            Key::Escape if self.shown_outcome().is_some() => self.change = Some(Change::Back),
            Key::Backspace if self.can_rewind() => self.dialog = Some(Dialog::Rewind),
            _ if self.is_in_a_dialog() => {}
            Key::Escape if self.hand == Hand::Empty => self.dialog = Some(Dialog::Menu),
            Key::Escape => self.hand = Hand::Empty,
            Key::Space => self.clock.paused ^= true,
            Key::F => self.clock.shift(1),
            Key::S => self.clock.shift(-1),
            Key::N => self.call_wave(),
            Key::G => self.ping(),
            Key::Comma => self.skip(-5),
            Key::Period => self.skip(5),
            Key::O => self.take_over(),
            Key::L => self.pick_next_item(),
            Key::Z => {
                let anchor =
                    self.cursor.map_or(self.board.center(), |cursor| self.view().to_screen(centre(cursor.tile)));
                self.zoom(if shift { 1.0 / 1.5 } else { 1.5 }, anchor);
            }
            Key::ArrowLeft => self.step_cursor(-1, 0),
            Key::ArrowRight => self.step_cursor(1, 0),
            Key::ArrowUp => self.step_cursor(0, -1),
            Key::ArrowDown => self.step_cursor(0, 1),
            Key::Enter => self.cursor.into_iter().for_each(|cursor| self.touch(cursor.point, shift)),
            _ => match self.picked_by(key) {
                Some(hand) => self.pick(hand),
                None => self.press_on_hand(key),
            },
        }
    }

    fn picked_by(&self, key: Key) -> Option<Hand> {
        let tower = TOWER_KEYS.iter().zip(&self.level().towers).find(|((other, _), _)| *other == key);
        let power = POWER_KEYS.iter().position(|&other| other == key).map(PowerId::from_index);
        tower.map(|(_, &tower)| Hand::Placing(tower)).or(power.filter(|&it| self.has_power(it)).map(Hand::Aiming))
    }

    fn press_on_hand(&mut self, key: Key) {
        match (self.hand, key) {
            (Hand::Structure(at), _) => self.press_on_structure(at, key),
            (Hand::Aiming(power), Key::T) => self.attune_to_next_type(power),
            (Hand::Holding(holding), Key::X | Key::Delete) => _ = self.command(Command::SellItem(holding)),
            (Hand::Holding(holding), Key::U) => _ = self.command(Command::Forge(holding)),
            _ => {}
        }
    }

    fn press_on_structure(&mut self, at: Tile, key: Key) {
        let Some(structure) = self.game.structure(at) else { return };
        let command = match key {
            Key::X | Key::Delete => Some(Command::Sell { at }),
            Key::T => {
                let modes = Targeting::NAMES.iter().map(|&(_, mode)| mode).cycle();
                modes
                    .skip_while(|&mode| mode != structure.targeting)
                    .nth(1)
                    .map(|targeting| Command::Retarget { at, targeting })
            }
            _ => UPGRADE_KEYS.iter().position(|&other| other == key).map(|choice| {
                let mut upgrades = self.level().catalog().towers[structure.tower].upgrades(structure.tier);
                // With no such upgrade, the world's refusal says so.
                Command::Upgrade { at, to: upgrades.nth(choice).unwrap_or(structure.tier) }
            }),
        };
        if let Some(command) = command {
            self.command(command);
        }
    }

    pub(super) fn call_wave(&mut self) {
        if self.command(Command::CallWave) {
            self.clock.paused = false;
        }
    }

    fn step_cursor(&mut self, dx: i32, dy: i32) {
        let map = Arc::clone(&self.level().map);
        let (width, height) = (map.width as i32, map.height as i32);
        let tile = self.cursor.map_or(Tile::new(width / 2, height / 2), |cursor| {
            Tile::new((cursor.tile.x + dx).clamp(0, width - 1), (cursor.tile.y + dy).clamp(0, height - 1))
        });
        self.cursor = Some(Cursor { tile, point: centre(tile), by_keys: true });
        let on_screen = self.view().to_screen(centre(tile));
        let inside = self.board.shrink(self.view().tile.min(self.board.size().min_elem() / 3.0)).clamp(on_screen);
        self.camera.pan(inside - on_screen, &map, self.board);
    }

    fn zoom(&mut self, factor: f32, anchor: Pos2) {
        self.camera.zoom(factor, anchor, &self.game.level().map, self.board);
    }

    pub(super) fn read_pointer(&mut self, ctx: &Context) {
        let (pointer, scroll, shift) =
            ctx.input(|input| (input.pointer.clone(), input.raw_scroll_delta.y, input.modifiers.shift));
        self.keys_lead &= pointer.delta() == Vec2::ZERO;
        let is_free = |at: &Pos2| self.board.contains(*at) && !ctx.is_pointer_over_area() && !self.is_in_a_dialog();
        let over_board = pointer.latest_pos().filter(is_free);
        if pointer.delta() != Vec2::ZERO || !self.cursor.is_some_and(|cursor| cursor.by_keys) {
            let view = self.view();
            let cursor =
                over_board.map(|at| Cursor { tile: view.tile_at(at), point: view.to_board(at), by_keys: false });
            self.cursor = cursor.filter(|cursor| self.level().map.ground(cursor.tile).is_some());
        }
        let Some(at) = over_board.filter(|_| ctx.dragged_id().is_none()) else { return };
        if scroll != 0.0 {
            self.zoom((scroll / 240.0).exp(), at);
        }
        if pointer.is_decidedly_dragging() && pointer.press_origin().is_some_and(|from| self.board.contains(from)) {
            self.camera.pan(pointer.delta(), &self.game.level().map, self.board);
        }
        if pointer.button_clicked(PointerButton::Primary) {
            self.touch(self.view().to_board(at), shift);
        } else if pointer.button_clicked(PointerButton::Secondary) {
            self.hand = Hand::Empty;
        } else if pointer.button_clicked(PointerButton::Middle) {
            self.ping();
        }
    }

    /// A click or Enter at a point of the board: builds or uses what is in hand, or selects what is there.
    fn touch(&mut self, point: Pos2, keep_in_hand: bool) {
        let at = self.view().tile_at(self.view().to_screen(point));
        match self.hand {
            Hand::Placing(tower) if self.game.structure(at).is_none() => {
                if self.attempt(Command::Build { tower, at }) && !keep_in_hand {
                    self.hand = Hand::Structure(at);
                }
            }
            Hand::Aiming(power) => {
                if self.attempt(Command::Use { power, at: position(point) }) && !keep_in_hand {
                    self.hand = Hand::Empty;
                }
            }
            Hand::Holding(rune) if rune.damage_type.is_some() && self.game.structure(at).is_some() => {
                if self.attempt(Command::SetRune { rune, at }) {
                    self.hand = Hand::Structure(at);
                }
            }
            _ if self.game.structure(at).is_some() => self.hand = Hand::Structure(at),
            _ => self.hand = enemy_at(&self.scene(), point).map_or(Hand::Empty, Hand::Enemy),
        }
    }
}
