//! Playing by touch. A finger hides what it points at and is wider than a tile, so whatever costs something is shown
//! by one tap and done by the next.

use egui::{Pos2, Vec2};
use ninefold_content::Ground;
use ninefold_render::{centre, enemy_at, tile};
use ninefold_ui::TARGET;
use ninefold_ui::input::Hand;

use super::hand::{self, Use};
use super::line::Line;
use super::{Match, sites, waves};

/// A second tap this near to the first confirms it, in points, even on the next tile.
const SAME_PLACE: f32 = 14.0;

impl Match {
    /// Whether what is in hand waits to be told a place on the board.
    pub(crate) fn wants_place(&self) -> bool {
        !self.is_replay() && (self.hand.is_tool() || self.hand == Hand::Hero(self.world().seat()))
    }

    /// Whether a finger has shown a place for what is in hand, which is not confirmed yet.
    pub(crate) fn awaits_confirmation(&self) -> bool {
        self.shown_for == Some(self.hand) && self.viewport.cursor.is_some()
    }

    pub(super) fn tap(&mut self, at: Pos2) {
        let view = self.viewport.view(&self.world().level().map);
        let point = view.to_board(at);
        let is_again = self.viewport.cursor.is_some_and(|cursor| {
            let is_on_line = self.line.is_some_and(|line| line.tiles().contains(&tile(point)));
            is_on_line || cursor.tile == tile(point) || view.to_screen(cursor.point).distance(at) <= SAME_PLACE
        });
        if is_again && self.awaits_confirmation() {
            return self.confirm();
        }
        match hand::use_at(self.hand, point, false, self.world()) {
            _ if self.draws_lines() => self.show_at(at),
            Use::Select => self.select_near(point, TARGET / 2.0 / view.tile),
            // A march is free, and the next tap undoes it.
            Use::Command { command, then } if matches!(self.hand, Hand::Hero(_) | Hand::Rallying(_)) => {
                if self.attempt(command) { self.hand = then } else { self.show_at(at) }
            }
            Use::Command { .. } => self.show_at(at),
        }
    }

    pub(super) fn look(&mut self, at: Pos2) {
        if self.wants_place() {
            return self.show_at(at);
        }
        let map = &self.source.world().level().map;
        self.viewport.hover(Some(at), true, map);
        let enemy = enemy_at(&self.scene(), self.viewport.view(map).to_board(at));
        self.hand = enemy.map_or(self.hand, Hand::Enemy);
    }

    pub(super) fn lift(&mut self) {
        if !self.awaits_confirmation() {
            (self.viewport.cursor, self.shown_for, self.line) = (None, None, None);
        }
    }

    pub(super) fn confirm(&mut self) {
        let Some(cursor) = self.viewport.cursor.filter(|_| self.awaits_confirmation()) else { return };
        self.shown_for = None;
        if self.draws_lines() { self.finish_line() } else { self.use_hand(cursor.point, false, false) }
    }

    fn show_at(&mut self, at: Pos2) {
        self.viewport.hover(Some(at), true, &self.source.world().level().map);
        self.line = self.viewport.cursor.filter(|_| self.draws_lines()).map(|cursor| Line::at(cursor.tile));
        self.shown_for = Some(self.hand);
    }

    /// Within `reach` tiles, the tap goes to a tile that a prompt points at, and on bare ground to a structure or a site.
    /// An enemy takes no tap from ground that can be built on.
    fn select_near(&mut self, point: Pos2, reach: f32) {
        let (world, at) = (self.source.world(), tile(point));
        let is_site = |at| !self.is_replay() && !sites::towers(at, world).is_empty();
        let is_near = |at: &_| centre(*at).distance(point) <= reach;
        let found = match hand::selection_at(point, false, &self.scene()) {
            Hand::Enemy(_) if world.ground(at) == Some(Ground::Free) && is_site(at) => Hand::Empty,
            found => found,
        };
        let is_ground = matches!(found, Hand::Empty | Hand::Terrain(_));
        let prompted = waves::prompts(world).filter_map(|prompt| prompt.at).filter(|&at| is_site(at)).filter(is_near);
        let around = [-1.0, 0.0, 1.0].into_iter().flat_map(|x| [-1.0, 0.0, 1.0].map(|y| tile(point + Vec2::new(x, y))));
        let around =
            around.filter(is_near).filter(|&at| found == Hand::Empty && (world.structure(at).is_some() || is_site(at)));
        let nearest = |a: &_, b: &_| centre(*a).distance(point).total_cmp(&centre(*b).distance(point));
        self.hand = match prompted.min_by(nearest).or(is_site(at).then_some(at)).or_else(|| around.min_by(nearest)) {
            _ if !is_ground => found,
            _ if self.hand != Hand::Empty => Hand::Empty,
            Some(at) if world.structure(at).is_some() => Hand::Structure(at),
            Some(at) => Hand::Site(at),
            None => found,
        };
    }
}
