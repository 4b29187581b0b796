//! The keys, and the pointer on the board.

use std::sync::Arc;

use egui::{Context, Event, Key, PointerButton, Pos2, Vec2};
use ninefold_content::{Targeting, Tile, TowerId};
use ninefold_sim::Command;

use super::{Cursor, Hand, Origin, Play};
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

/// For the menu's list.
pub(super) const KEYS: [(&str, &str); 11] = [
    ("1 … 0, -", "Pick a tower; hold Shift to build several"),
    ("Arrows, Enter", "Move over the board; build or select"),
    ("U, I", "Upgrade, or take the first or second branch"),
    ("T", "Change the target"),
    ("X", "Sell"),
    ("N", "Call the next wave"),
    ("Space", "Pause"),
    ("F, S", "Faster, slower"),
    ("Wheel, Z", "Zoom; drag to pan"),
    ("F2", "Open the editor"),
    ("Esc", "Back out, or open this menu"),
];

impl Play {
    fn is_in_a_dialog(&self) -> bool {
        self.is_menu_open || self.world.outcome().is_some()
    }

    pub(super) fn read_keys(&mut self, ctx: &Context) {
        // With a button in focus, these keys are its own.
        let focused = ctx.wants_keyboard_input();
        for event in ctx.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { continue };
            let is_arrow = matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
            let is_the_widgets = focused && (is_arrow || matches!(key, Key::Enter | Key::Space));
            if !modifiers.command && !modifiers.alt && !is_the_widgets && (is_arrow || !repeat) {
                self.press(key, modifiers.shift);
            }
        }
    }

    fn press(&mut self, key: Key, shift: bool) {
        match key {
            Key::F2 => self.edit(),
            Key::F5 if matches!(self.origin, Origin::Playtest) => self.edit(),
            Key::Escape if self.is_menu_open => self.is_menu_open = false,
            _ if self.is_in_a_dialog() => {}
            Key::Escape if self.hand == Hand::Empty => self.is_menu_open = true,
            Key::Escape => self.hand = Hand::Empty,
            Key::Space => self.clock.paused ^= true,
            Key::F => self.clock.shift(1),
            Key::S => self.clock.shift(-1),
            Key::N => self.call_wave(),
            Key::Z => {
                let anchor =
                    self.cursor.map_or(self.board.center(), |cursor| self.view().to_screen(centre(cursor.tile)));
                self.zoom(if shift { 1.0 / 1.5 } else { 1.5 }, anchor);
            }
            Key::ArrowLeft => self.step_cursor(-1, 0),
            Key::ArrowRight => self.step_cursor(1, 0),
            Key::ArrowUp => self.step_cursor(0, -1),
            Key::ArrowDown => self.step_cursor(0, 1),
            Key::Enter => self.cursor.into_iter().for_each(|cursor| self.touch(centre(cursor.tile), shift)),
            _ => match TOWER_KEYS.iter().position(|&(other, _)| other == key) {
                Some(index) => self.level().towers.get(index).copied().into_iter().for_each(|tower| self.pick(tower)),
                None => self.press_on_structure(key),
            },
        }
    }

    fn press_on_structure(&mut self, key: Key) {
        let Hand::Structure(at) = self.hand else { return };
        let Some(structure) = self.world.structure(at) else { return };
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

    pub(super) fn pick(&mut self, tower: TowerId) {
        self.hand = if self.hand == Hand::Placing(tower) { Hand::Empty } else { Hand::Placing(tower) };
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
        self.cursor = Some(Cursor { tile, by_keys: true });
        let on_screen = self.view().to_screen(centre(tile));
        let inside = self.board.shrink(self.view().tile.min(self.board.size().min_elem() / 3.0)).clamp(on_screen);
        self.camera.pan(inside - on_screen, &map, self.board);
    }

    fn zoom(&mut self, factor: f32, anchor: Pos2) {
        self.camera.zoom(factor, anchor, &self.world.level().map, self.board);
    }

    pub(super) fn read_pointer(&mut self, ctx: &Context) {
        let (pointer, scroll, shift) =
            ctx.input(|input| (input.pointer.clone(), input.raw_scroll_delta.y, input.modifiers.shift));
        let is_free = |at: &Pos2| self.board.contains(*at) && !ctx.is_pointer_over_area() && !self.is_in_a_dialog();
        let over_board = pointer.latest_pos().filter(is_free);
        if pointer.delta() != Vec2::ZERO || !self.cursor.is_some_and(|cursor| cursor.by_keys) {
            let tile =
                over_board.map(|at| self.view().tile_at(at)).filter(|&tile| self.level().map.ground(tile).is_some());
            self.cursor = tile.map(|tile| Cursor { tile, by_keys: false });
        }
        let Some(at) = over_board.filter(|_| ctx.dragged_id().is_none()) else { return };
        if scroll != 0.0 {
            self.zoom((scroll / 240.0).exp(), at);
        }
        if pointer.is_decidedly_dragging() && pointer.press_origin().is_some_and(|from| self.board.contains(from)) {
            self.camera.pan(pointer.delta(), &self.world.level().map, self.board);
        }
        if pointer.button_clicked(PointerButton::Primary) {
            self.touch(self.view().to_board(at), shift);
        } else if pointer.button_clicked(PointerButton::Secondary) {
            self.hand = Hand::Empty;
        }
    }

    /// A click or Enter at a point of the board: builds what is in hand, or selects what is there.
    fn touch(&mut self, point: Pos2, keep_placing: bool) {
        let at = self.view().tile_at(self.view().to_screen(point));
        match self.hand {
            Hand::Placing(tower) if self.world.structure(at).is_none() => {
                // A refusal needs no words here: the cursor shows it already.
                if self.world.apply(Command::Build { tower, at }, &mut self.effects).is_ok() && !keep_placing {
                    self.hand = Hand::Structure(at);
                }
            }
            _ if self.world.structure(at).is_some() => self.hand = Hand::Structure(at),
            _ => self.hand = enemy_at(&self.scene(), point).map_or(Hand::Empty, Hand::Enemy),
        }
    }
}
