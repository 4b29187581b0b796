//! Finding room for labels, and remembering where each was, so that none flickers from frame to frame.

use std::collections::BTreeMap;

use egui::{Rect, Vec2, vec2};
use ninefold_content::Tile;
use ninefold_sim::{FighterId, Serial};
use ninefold_ui::View;

use super::titles::Title;

/// Points between two labels.
const GAP: f32 = 1.0;
/// A label that has given way stays away for so many frames.
const REST: u8 = 30;
/// Tiles a frame, by which one that was pushed aside comes back.
const GLIDE: f32 = 0.025;

/// What a label is known by from frame to frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    /// A boss's bar and badges.
    Boss(Serial),
    /// Its name, as it comes in.
    Herald(Serial),
    Hero(FighterId),
    Warning(u64),
    /// An enemy's badges and helmet, with its bar.
    Badges(Serial),
    Name(Serial),
    Phase(Serial),
    Enchantments(Serial),
    /// An enemy's bar alone.
    Health(Serial),
    Soldier(FighterId),
    Structure(Tile),
    /// A MISS or lost lives.
    Alarm(u64),
    Number(u64),
}

impl Key {
    /// How far it may move, in tiles, and still be taken for its owner's.
    fn leeway(self) -> f32 {
        match self {
            Self::Herald(_) => 5.0,
            Self::Boss(_) | Self::Hero(_) | Self::Alarm(_) => 2.5,
            Self::Number(_) => 1.3,
            Self::Warning(_) | Self::Name(_) | Self::Phase(_) => 0.8,
            Self::Badges(_) => 0.45,
            Self::Enchantments(_) | Self::Health(_) | Self::Soldier(_) | Self::Structure(_) => 0.2,
        }
    }

    /// Whether it shows again as soon as it can.
    fn is_urgent(self) -> bool {
        matches!(self, Self::Boss(_) | Self::Herald(_) | Self::Hero(_))
    }
}

#[derive(Clone, Copy)]
enum Fate {
    /// So many tiles from where it would like to be.
    Shown(Vec2),
    /// For so many frames more.
    Resting(u8),
}

#[derive(Default)]
pub(super) struct Layout {
    /// In points.
    taken: Vec<Rect>,
    /// Those of `taken` that the label in hand could run into.
    near: Vec<Rect>,
    last: BTreeMap<Key, Fate>,
    now: BTreeMap<Key, Fate>,
    /// The names that have found room. They are no part of the mesh.
    pub(super) titles: Vec<Title>,
    pub(super) pixels_per_point: f32,
    /// Each label's vertices in the mesh.
    #[cfg(test)]
    pub(super) drawn: Vec<(Key, std::ops::Range<usize>)>,
}

impl Layout {
    pub(super) fn begin(&mut self, pixels_per_point: f32) {
        (self.last, self.pixels_per_point) = (std::mem::take(&mut self.now), pixels_per_point);
        self.taken.clear();
        self.titles.clear();
        #[cfg(test)]
        self.drawn.clear();
    }

    pub(super) fn was_shown(&self, key: Key) -> bool {
        matches!(self.last.get(&key), Some(Fate::Shown(_)))
    }

    /// Whether it has given way too lately to come back. Asking counts a frame of its rest.
    pub(super) fn is_resting(&mut self, key: Key) -> bool {
        let Some(&Fate::Resting(left @ 1..)) = self.last.get(&key) else { return false };
        self.now.insert(key, Fate::Resting(left - 1));
        true
    }

    pub(super) fn give_way(&mut self, key: Key) {
        self.now.insert(key, Fate::Resting(if key.is_urgent() { 0 } else { REST }));
    }

    pub(super) fn take(&mut self, area: Rect) {
        self.taken.push(area);
    }

    /// The points by which a label must move, if there is room for it.
    pub(super) fn place(&mut self, key: Key, wanted: Rect, view: View) -> Option<Vec2> {
        if !wanted.is_positive() || !wanted.intersects(view.rect) {
            return None;
        }
        let leeway = key.leeway() * view.tile;
        // At the edge of the view it moves in, as far as it may.
        let inwards = (view.rect.min - wanted.min).max(Vec2::ZERO) + (view.rect.max - wanted.max).min(Vec2::ZERO);
        let inwards = inwards.clamp(Vec2::splat(-leeway), Vec2::splat(leeway));
        let (was, gap) = match self.last.get(&key) {
            Some(&Fate::Shown(offset)) => (offset * view.tile, GAP),
            // One that comes back asks for more room than it needs, or the next step would push it out again.
            Some(Fate::Resting(_)) => (Vec2::ZERO, GAP * 3.0),
            None => (Vec2::ZERO, GAP),
        };
        let Some(offset) = self.find_room(wanted.translate(inwards).expand(gap), was, leeway, view) else {
            self.give_way(key);
            return None;
        };
        self.take(wanted.translate(inwards + offset));
        self.now.insert(key, Fate::Shown(offset / view.tile));
        Some(inwards + offset)
    }

    /// A step homewards from where it `was`, or the same place, or else the nearest that is beside something in its way.
    fn find_room(&mut self, home: Rect, was: Vec2, leeway: f32, view: View) -> Option<Vec2> {
        let (reach, bounds) = (home.expand(leeway), view.rect.union(home).expand(0.01));
        self.near.clear();
        self.near.extend(self.taken.iter().filter(|other| other.intersects(reach)));
        let is_free = |offset: Vec2| {
            let moved = home.translate(offset);
            offset.length() <= leeway
                && bounds.contains_rect(moved)
                && !self.near.iter().any(|other| other.intersects(moved.shrink(0.01)))
        };
        let homewards = was - was.normalized() * was.length().min(GLIDE * view.tile);
        if let Some(offset) = [homewards, was].into_iter().find(|&offset| is_free(offset)) {
            return Some(offset);
        }
        let beside = self.near.iter().flat_map(|other| {
            let (before, after) = (other.min - home.max, other.max - home.min);
            [vec2(was.x, before.y), vec2(before.x, was.y), vec2(after.x, was.y), vec2(was.x, after.y)]
        });
        let mut best = None;
        for offset in beside.chain([Vec2::ZERO]) {
            let distance = (offset - was).length_sq();
            if best.is_none_or(|(least, _)| distance < least) && is_free(offset) {
                best = Some((distance, offset));
            }
        }
        best.map(|(_, offset)| offset)
    }
}
