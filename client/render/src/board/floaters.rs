//! Words that float up from the board: damage, MISS, gold and lost lives. Those for a structure or a hero sink, on a plate.

use egui::{Color32, Pos2, Rect, vec2};
use ninefold_content::{DamageTypeId, Factor};
use ninefold_ui::{short, theme};

use super::batch::{Brush, faded};
use super::layout::Key;
use super::shapes::{STEEL, through};

/// Seconds.
const LIFE: f32 = 1.0;
/// A floater this young takes in the next of its kind nearby.
const YOUNG: f32 = 0.6;
/// Numbers stop at this many. Alarms have room of their own, so a crowd of numbers never hides a MISS.
const MOST: usize = 48;
const MOST_IN_ONE_PLACE: usize = 3;
/// Tiles within which numbers add up, and within which misses are of one crowd.
const PLACE: f32 = 1.4;
const CROWD: f32 = 4.0;
const WOUND: Color32 = Color32::from_rgb(84, 22, 26);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Word {
    /// With the victim's resistance.
    Damage(DamageTypeId, Factor),
    /// Its amount is a count.
    Miss(DamageTypeId),
    /// Damage to a structure, with no type if it is of several.
    Wound(Option<DamageTypeId>),
    /// A MISS on a structure.
    Parry,
    Gold,
    Lives,
    /// A hero's new one, counted from 1.
    Level(u32),
}

impl Word {
    fn is_a_structures(self) -> bool {
        matches!(self, Self::Wound(_) | Self::Parry)
    }

    /// Whether it shows even with numbers switched off.
    fn is_alarm(self) -> bool {
        matches!(self, Self::Miss(_) | Self::Parry | Self::Lives | Self::Level(_))
    }
}

struct Floater {
    id: u64,
    word: Word,
    amount: f64,
    at: Pos2,
    /// A MISS drifts after its crowd, to here.
    goal: Pos2,
    age: f32,
    /// The seconds since it began to fade away. Each further miss takes a MISS back to 0.
    spent: f32,
}

#[derive(Default)]
pub(super) struct Floaters {
    /// The oldest first.
    all: Vec<Floater>,
    made: u64,
}

impl Floaters {
    /// What those with this word add up to.
    #[cfg(test)]
    pub(super) fn amounts(&self, word: Word) -> Vec<f64> {
        self.all.iter().filter(|floater| floater.word == word).map(|floater| floater.amount).collect()
    }

    pub(super) fn add(&mut self, word: Word, amount: f64, at: Pos2) {
        self.made += 1;
        let fresh = Floater { id: self.made, word, amount, at, goal: at, age: 0.0, spent: 0.0 };
        if word.is_a_structures() {
            return self.add_plate(fresh);
        }
        let is_near = |other: &Floater| match word {
            Word::Miss(_) => other.goal.distance(at) < CROWD,
            _ => other.age < YOUNG && other.at.distance(at) < PLACE,
        };
        if let Some(same) = self.all.iter_mut().find(|other| other.word == word && is_near(other)) {
            same.amount += amount;
            if matches!(word, Word::Miss(_)) {
                (same.goal, same.spent) = (same.goal.lerp(at, 0.25), 0.0);
            }
            return;
        }
        let is_damage = |word| matches!(word, Word::Damage(..));
        let is_crowded = is_damage(word)
            && self.all.iter().filter(|other| is_damage(other.word) && is_near(other)).count() >= MOST_IN_ONE_PLACE;
        if !is_crowded && self.all.iter().filter(|other| other.word.is_alarm() == word.is_alarm()).count() < MOST {
            self.all.push(fresh);
        }
    }

    /// A structure has one plate at a time, which adds up what it takes while it is young.
    fn add_plate(&mut self, fresh: Floater) {
        let (word, plates) = (fresh.word, self.all.iter().filter(|it| it.word.is_a_structures()).count());
        match self.all.iter_mut().find(|other| other.word.is_a_structures() && other.at.distance(fresh.at) < 0.5) {
            Some(old) if old.age >= YOUNG || (old.word == Word::Parry) != (word == Word::Parry) => *old = fresh,
            Some(young) => {
                young.amount += fresh.amount;
                young.word = if young.word == word { word } else { Word::Wound(None) };
            }
            None if plates < MOST / 2 => self.all.push(fresh),
            None => {}
        }
    }

    pub(super) fn age(&mut self, seconds: f32) {
        self.all.retain_mut(|floater| {
            (floater.age, floater.spent) = (floater.age + seconds, floater.spent + seconds);
            floater.at = floater.at.lerp(floater.goal, (seconds * 2.5).min(1.0));
            floater.spent < LIFE
        });
        self.join_misses();
    }

    /// Two crowds that have run together share the older MISS.
    fn join_misses(&mut self) {
        for younger in (0..self.all.len()).rev() {
            let Floater { word: word @ Word::Miss(_), amount, goal, spent, .. } = self.all[younger] else { continue };
            let is_same = |other: &&mut Floater| other.word == word && other.goal.distance(goal) < CROWD * 0.8;
            if let Some(older) = self.all[..younger].iter_mut().find(is_same) {
                (older.amount, older.spent) = (older.amount + amount, older.spent.min(spent));
                self.all.remove(younger);
            }
        }
    }

    pub(super) fn paint_alarms(&self, brush: &mut Brush<'_>) {
        for floater in self.all.iter().filter(|it| it.word.is_alarm()) {
            brush.label(Key::Alarm(floater.id), |brush| floater.paint(brush));
        }
    }

    pub(super) fn paint_numbers(&self, brush: &mut Brush<'_>) {
        for floater in self.all.iter().filter(|it| !it.word.is_alarm()) {
            brush.label(Key::Number(floater.id), |brush| floater.paint(brush));
        }
    }
}

impl Floater {
    fn paint(&self, brush: &mut Brush<'_>) {
        let (risen, opacity) = (through(self.age, 0.0..LIFE).sqrt(), (1.0 - self.spent / LIFE) * 6.0);
        let height = match self.word {
            Word::Wound(_) | Word::Parry => -0.55 - 0.35 * risen,
            Word::Miss(_) | Word::Level(_) => 1.4 + 0.35 * risen,
            _ => 0.85 + 0.65 * risen,
        };
        let at = self.at - vec2(0.0, height);
        let size = (16.0 / brush.view.tile).max(0.32) * (1.3 - 0.3 * through(self.age, 0.0..0.12));
        let amount =
            if self.amount < 1.0 { short((self.amount * 10.0).ceil() / 10.0) } else { short(self.amount.round()) };
        let sprites = brush.skin.sprites;
        let (text, size, color, icon) = match self.word {
            Word::Damage(damage_type, resist) => {
                (amount, size * (resist.to_f64() as f32).clamp(0.8, 1.35), brush.legible(damage_type), None)
            }
            Word::Miss(damage_type) => return self.paint_miss(damage_type, at, size * 1.1, opacity, brush),
            Word::Wound(damage_type) => {
                (format!("-{amount}"), size * 0.85, damage_type.map_or(theme::TEXT, |it| brush.legible(it)), None)
            }
            Word::Parry => ("MISS".to_owned(), size * 0.85, STEEL, None),
            Word::Gold => (format!("+{amount}"), size * 0.9, theme::ACCENT, Some(sprites.coin)),
            Word::Lives => (format!("-{amount}"), size * 1.5, theme::BAD, Some(sprites.heart)),
            Word::Level(level) => (level.to_string(), size * 1.6, theme::ACCENT, Some(sprites.chevron)),
        };
        let size = brush.lettering(size);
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

    /// The type's glyph, the word and the count, on a dark pill.
    fn paint_miss(&self, damage_type: DamageTypeId, at: Pos2, size: f32, opacity: f32, brush: &mut Brush<'_>) {
        let color = faded(brush.legible(damage_type), opacity);
        let count = if self.amount > 1.0 { format!("×{}", short(self.amount)) } else { String::new() };
        let (glyph, word, small) = (size * 0.95, brush.text_width("MISS", size), brush.lettering(size * 0.85));
        let digits = if count.is_empty() { 0.0 } else { brush.text_width(&count, small) + size * 0.15 };
        let pill = Rect::from_center_size(at, vec2(glyph + word + digits + size * 0.55, size * 1.05));
        brush.pill(pill, faded(theme::INK, opacity.min(0.88)), color);
        let pen = pill.left_center() + vec2(size * 0.18, 0.0);
        brush.sprite(brush.skin.sprites.glyph(damage_type), pen + vec2(glyph / 2.0, 0.0), size * 0.74, color);
        brush.text("MISS", pen + vec2(glyph + word / 2.0, 0.0), size, color);
        let after = pen + vec2(glyph + word + digits / 2.0 + size * 0.06, 0.0);
        brush.text(&count, after, small, faded(theme::TEXT, opacity));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_merge_in_a_crowd_and_never_crowd_out_a_miss() {
        let (mut floaters, damage) = (Floaters::default(), Word::Damage(DamageTypeId::default(), Factor::ONE));
        (0..10).for_each(|_| floaters.add(damage, 3.0, Pos2::ZERO));
        assert_eq!(floaters.all.iter().map(|floater| floater.amount).collect::<Vec<_>>(), [30.0]);

        (0..500).for_each(|i| floaters.add(damage, 1.0, Pos2::new(i as f32 * 2.0, 5.0)));
        floaters.add(Word::Miss(DamageTypeId::default()), 1.0, Pos2::ZERO);
        assert_eq!(floaters.all.len(), MOST + 1);
    }

    #[test]
    fn a_structures_wounds_add_up_apart_from_the_damage_to_enemies_beside_it() {
        let (mut floaters, [one, other]) = (Floaters::default(), [0, 1].map(ninefold_content::Id::from_index));
        floaters.add(Word::Damage(one, Factor::ONE), 1.0, Pos2::ZERO);
        floaters.add(Word::Wound(Some(one)), 2.0, Pos2::ZERO);
        floaters.add(Word::Wound(Some(other)), 4.0, Pos2::ZERO);
        assert_eq!(floaters.all.iter().map(|floater| floater.amount).collect::<Vec<_>>(), [1.0, 6.0]);
        assert!(floaters.all[1].word == Word::Wound(None));
    }

    #[test]
    fn a_crowd_has_one_miss_for_each_type_which_counts_for_as_long_as_they_come() {
        let (mut floaters, [one, other]) = (Floaters::default(), [0, 1].map(ninefold_content::Id::from_index));
        for i in 0..40 {
            floaters.add(Word::Miss(one), 1.0, Pos2::new((i % 4) as f32, 0.0));
            floaters.add(Word::Miss(other), 1.0, Pos2::new(0.0, (i % 3) as f32));
            floaters.age(0.2);
        }
        assert_eq!(floaters.all.iter().map(|floater| floater.amount).collect::<Vec<_>>(), [40.0, 40.0]);
        floaters.add(Word::Miss(one), 1.0, Pos2::new(12.0, 0.0));
        assert_eq!(floaters.all.len(), 3);
        floaters.age(LIFE);
        assert!(floaters.all.is_empty());
    }
}
