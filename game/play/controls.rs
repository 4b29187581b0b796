//! The keys, and the pointer on the board.

use std::sync::Arc;

use egui::{Context, Event, Key, PointerButton, Pos2, Vec2};
use ninefold_content::{Id, PowerId, Targeting, Tile};
use ninefold_sim::{Command, Outcome};

use super::gear::position;
use super::{Cursor, Dialog, Hand, Origin, Play};
use crate::app::{Change, Topic};
use crate::board::{centre, enemy_at};
use crate::profile::Action;

/// What buys a structure's upgrades: the next level or the first branch, and the second branch.
pub(super) const UPGRADES: [Action; 2] = [Action::Upgrade, Action::Branch];

impl Play {
    fn is_in_a_dialog(&self) -> bool {
        self.dialog.is_some()
            || self.is_covered
            || self.shown_outcome().is_some()
            || self.game.team().is_some_and(|team| team.farewell().is_some())
    }

    /// The name of an action's key.
    pub(super) fn key(&self, action: Action) -> &'static str {
        self.settings.keys.name(action)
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
            let repeats = matches!(
                self.settings.keys.action(key),
                Some(Action::Left | Action::Right | Action::Up | Action::Down)
            );
            let is_the_widgets = focused && (is_arrow || matches!(key, Key::Enter | Key::Space));
            if modifiers.command && key == Key::S && !repeat && self.game.outcome().is_none() && !self.game.is_replay()
            {
                self.save();
            } else if !modifiers.command && !modifiers.alt && !is_the_widgets && (repeats || !repeat) {
                self.keys_lead = true;
                self.press(key, modifiers.shift);
            }
        }
    }

    fn press(&mut self, key: Key, shift: bool) {
        let action = self.settings.keys.action(key).or((key == Key::Delete).then_some(Action::Sell));
        match (key, action) {
            (Key::F2, _) => self.edit(),
            (Key::F5, _) if matches!(self.origin, Origin::Playtest) => self.edit(),
            (Key::Escape, _) if self.dialog.is_some() => self.dialog = None,
            (Key::Escape, _) if self.shown_outcome().is_some() => self.change = Some(Change::Back),
            (_, Some(Action::Rewind)) if self.can_rewind() => self.dialog = Some(Dialog::Rewind),
            (_, Some(Action::Guide)) => self.look_up(),
            _ if self.is_in_a_dialog() => {}
            (Key::Escape, _) if self.hand == Hand::Empty => self.dialog = Some(Dialog::Menu),
            (Key::Escape, _) => self.hand = Hand::Empty,
            (Key::Enter, _) => self.cursor.into_iter().for_each(|cursor| self.touch(cursor.point, shift)),
            (_, action) => action.into_iter().for_each(|action| self.act(action, shift)),
        }
    }

    fn act(&mut self, action: Action, shift: bool) {
        match (action, self.hand) {
            (Action::Pause, _) => self.clock.paused ^= true,
            (Action::Faster, _) => self.clock.shift(1),
            (Action::Slower, _) => self.clock.shift(-1),
            (Action::Call, _) => self.call_wave(),
            (Action::Ping, _) => self.ping(),
            (Action::SkipBack, _) => self.skip(-5),
            (Action::SkipOn, _) => self.skip(5),
            (Action::TakeOver, _) => self.take_over(),
            (Action::Loot, _) => self.pick_next_item(),
            (Action::Figures, _) => self.shows_figures ^= true,
            (Action::Zoom, _) => {
                let anchor =
                    self.cursor.map_or(self.board.center(), |cursor| self.view().to_screen(centre(cursor.tile)));
                self.zoom(if shift { 1.0 / 1.5 } else { 1.5 }, anchor);
            }
            (Action::Left, _) => self.step_cursor(-1, 0),
            (Action::Right, _) => self.step_cursor(1, 0),
            (Action::Up, _) => self.step_cursor(0, -1),
            (Action::Down, _) => self.step_cursor(0, 1),
            (Action::Tower(place), _) if place < self.level().towers.len() => {
                self.pick(Hand::Placing(self.level().towers[place]))
            }
            (Action::Power(place), _) if self.has_power(PowerId::from_index(place)) => {
                self.pick(Hand::Aiming(PowerId::from_index(place)))
            }
            (_, Hand::Structure(at)) => self.act_on_structure(at, action),
            (Action::Target, Hand::Aiming(power)) => self.attune_to_next_type(power),
            (Action::Sell, Hand::Holding(holding)) => _ = self.command(Command::SellItem(holding)),
            (Action::Upgrade, Hand::Holding(holding)) => _ = self.command(Command::Forge(holding)),
            _ => {}
        }
    }

    /// Opens the guide at whatever is in hand.
    pub(super) fn look_up(&mut self) {
        self.change = Some(Change::Guide(match self.hand {
            Hand::Placing(tower) => Some(Topic::Tower(tower)),
            Hand::Structure(at) => self.game.structure(at).map(|structure| Topic::Tower(structure.tower)),
            Hand::Enemy(serial) => self.game.enemy(serial).map(|enemy| Topic::Enemy(enemy.breed().kind)),
            _ => None,
        }));
    }

    fn act_on_structure(&mut self, at: Tile, action: Action) {
        let Some(structure) = self.game.structure(at) else { return };
        let command = match action {
            Action::Sell => Some(Command::Sell { at }),
            Action::Target => {
                let modes = Targeting::NAMES.iter().map(|&(_, mode)| mode).cycle();
                modes
                    .skip_while(|&mode| mode != structure.targeting)
                    .nth(1)
                    .map(|targeting| Command::Retarget { at, targeting })
            }
            _ => UPGRADES.iter().position(|&other| other == action).map(|choice| {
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
