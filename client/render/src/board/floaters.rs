//! Words that float up from the board: damage, MISS, gold and lost lives. Those for a structure or a hero sink, on a plate.

use egui::{Color32, Pos2, Rect, vec2};
use ninefold_content::{DamageTypeId, Factor};
use ninefold_ui::{short, theme};

use super::batch::{Brush, faded};
use super::shapes::STEEL;

const LIFE: f32 = 0.9;
/// A floater this young takes in the next of its kind nearby.
const YOUNG: f32 = 0.55;
/// Numbers stop at this many. A MISS has room of its own, so a crowd of numbers never hides it.
const MOST: usize = 48;
const MOST_IN_ONE_PLACE: usize = 2;
const WOUND: Color32 = Color32::from_rgb(84, 22, 26);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Word {
    /// With the victim's resistance.
    Damage(DamageTypeId, Factor),
    Miss(DamageTypeId),
    /// Damage to a structure, with no type if it is of several.
    Wound(Option<DamageTypeId>),
    /// A MISS on a structure.
    Parry,
    Gold,
    Lives,
}

impl Word {
    fn is_a_structures(self) -> bool {
        matches!(self, Self::Wound(_) | Self::Parry)
    }
}

struct Floater {
    word: Word,
    amount: f64,
    at: Pos2,
    age: f32,
}

#[derive(Default)]
pub(super) struct Floaters(Vec<Floater>);

impl Floaters {
    #[cfg(test)]
    pub(super) fn shows(&self, word: Word) -> bool {
        self.0.iter().any(|floater| floater.word == word)
    }

    pub(super) fn add(&mut self, word: Word, amount: f64, mut at: Pos2) {
        if word.is_a_structures() {
            return self.add_plate(word, amount, at);
        }
        let is_miss = |word| matches!(word, Word::Miss(_));
        let reach = if is_miss(word) { 1.2 } else { 0.95 };
        let is_near =
            |other: &Floater| other.age < YOUNG && other.at.distance(at) < reach && !other.word.is_a_structures();
        if let Some(same) = self.0.iter_mut().find(|other| other.word == word && is_near(other)) {
            same.amount += amount;
            return;
        }
        // Another kind starts at the side of those that are there, not on top of them.
        let neighbours = self.0.iter().filter(|other| is_near(other) && is_miss(other.word) == is_miss(word)).count();
        if neighbours >= MOST_IN_ONE_PLACE && matches!(word, Word::Damage(..)) {
            return;
        }
        at += if is_miss(word) {
            vec2(0.0, -0.3 * neighbours.min(2) as f32)
        } else {
            vec2([0.35, -0.35][neighbours % 2], 0.0)
        };
        if self.0.iter().filter(|other| is_miss(other.word) == is_miss(word)).count() < MOST {
            self.0.push(Floater { word, amount, at, age: 0.0 });
        }
    }

    /// A structure has one plate at a time, which adds up what it takes while it is young.
    fn add_plate(&mut self, word: Word, amount: f64, at: Pos2) {
        let (fresh, plates) =
            (Floater { word, amount, at, age: 0.0 }, self.0.iter().filter(|it| it.word.is_a_structures()).count());
        match self.0.iter_mut().find(|other| other.word.is_a_structures() && other.at.distance(at) < 0.5) {
            Some(old) if old.age >= YOUNG || (old.word == Word::Parry) != (word == Word::Parry) => *old = fresh,
            Some(young) => {
                young.amount += amount;
                young.word = if young.word == word { word } else { Word::Wound(None) };
            }
            None if plates < MOST / 2 => self.0.push(fresh),
            None => {}
        }
    }

    pub(super) fn age(&mut self, seconds: f32) {
        self.0.retain_mut(|floater| {
            floater.age += seconds;
            floater.age < LIFE
        });
    }

    /// Without `numbers`, only MISS and lost lives show.
    pub(super) fn paint(&self, numbers: bool, brush: &mut Brush<'_>) {
        let is_miss = |floater: &&Floater| matches!(floater.word, Word::Miss(_));
        let shown =
            || self.0.iter().filter(|it| numbers || matches!(it.word, Word::Miss(_) | Word::Parry | Word::Lives));
        for floater in shown().filter(|floater| !is_miss(floater)).chain(shown().filter(is_miss)) {
            floater.paint(brush);
        }
    }
}

impl Floater {
    fn paint(&self, brush: &mut Brush<'_>) {
        let age = self.age / LIFE;
        let height = if self.word.is_a_structures() { -0.55 - 0.35 * age.sqrt() } else { 0.85 + 0.75 * age.sqrt() };
        let at = self.at - vec2(0.0, height);
        let opacity = (1.0 - age) * 6.0;
        // Readable however far the board is zoomed out.
        let size = (17.0 / brush.view.tile).max(0.36) * (1.0 + 0.4 * (1.0 - age * 8.0).max(0.0));
        let amount =
            if self.amount < 1.0 { short((self.amount * 10.0).ceil() / 10.0) } else { short(self.amount.round()) };
        let skin = brush.skin;
        let (text, size, color, icon) = match self.word {
            Word::Damage(damage_type, resist) => {
                let emphasis = (resist.to_f64() as f32).clamp(0.7, 1.5);
                (amount, size * emphasis, theme::legible(skin.color(damage_type)), None)
            }
            Word::Miss(damage_type) => ("MISS".to_owned(), size * 1.2, theme::legible(skin.color(damage_type)), None),
            Word::Wound(damage_type) => {
                (format!("-{amount}"), size * 0.85, damage_type.map_or(theme::TEXT, |it| brush.legible(it)), None)
            }
            Word::Parry => ("MISS".to_owned(), size * 0.85, STEEL, None),
            Word::Gold => (format!("+{amount}"), size, theme::ACCENT, Some(skin.sprites.coin)),
            Word::Lives => (format!("-{amount}"), size * 1.5, theme::BAD, Some(skin.sprites.heart)),
        };
        if self.word.is_a_structures() {
            let plate = Rect::from_center_size(at, vec2(brush.text_width(&text, size) + size * 0.3, size * 0.85));
            let (edge, fill) = if self.word == Word::Parry { (STEEL, theme::PANEL) } else { (theme::BAD, WOUND) };
            brush.rect(plate.expand(0.025), faded(edge, opacity));
            brush.rect(plate, faded(fill, opacity));
        }
        let width = brush.text(&text, at, size, faded(color, opacity));
        if let Some(icon) = icon {
            brush.sprite(icon, at + vec2(width / 2.0 + size * 0.42, 0.0), size * 0.7, faded(Color32::WHITE, opacity));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_merge_in_a_crowd_and_never_crowd_out_a_miss() {
        let (mut floaters, damage) = (Floaters::default(), Word::Damage(DamageTypeId::default(), Factor::ONE));
        (0..10).for_each(|_| floaters.add(damage, 3.0, Pos2::ZERO));
        assert_eq!(floaters.0.iter().map(|floater| floater.amount).collect::<Vec<_>>(), [30.0]);

        (0..500).for_each(|i| floaters.add(damage, 1.0, Pos2::new(i as f32 * 2.0, 5.0)));
        floaters.add(Word::Miss(DamageTypeId::default()), 0.0, Pos2::ZERO);
        assert_eq!(floaters.0.len(), MOST + 1);
    }

    #[test]
    fn a_structures_wounds_add_up_apart_from_the_damage_to_enemies_beside_it() {
        let (mut floaters, [one, other]) = (Floaters::default(), [0, 1].map(ninefold_content::Id::from_index));
        floaters.add(Word::Damage(one, Factor::ONE), 1.0, Pos2::ZERO);
        floaters.add(Word::Wound(Some(one)), 2.0, Pos2::ZERO);
        floaters.add(Word::Wound(Some(other)), 4.0, Pos2::ZERO);
        assert_eq!(floaters.0.iter().map(|floater| floater.amount).collect::<Vec<_>>(), [1.0, 6.0]);
        assert!(floaters.0[1].word == Word::Wound(None));
    }
}
