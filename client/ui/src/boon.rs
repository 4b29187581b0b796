//! A boon in words and in a picture. Both are made from its terms, so neither can say more than it does.

use std::collections::BTreeSet;

use egui::{Align2, Color32, FontId, Label, Painter, Rect, RichText, Stroke, Ui, Vec2, vec2};
use ninefold_content::{Amount, Attack, Catalog, Factor, Level, Perk, Term, TierId, TowerId};

use crate::describe::{self, counted, percent, tiles};
use crate::{Skin, Uv, icon, sentence, short, theme};

/// What a boon does to one thing, such as the guns or the enemies.
pub struct BoonPart {
    pub subject: String,
    pub changes: Vec<String>,
    pub is_price: bool,
}

/// With so few, the towers are named even if they are all that there are.
const FEW_TOWERS: usize = 3;
const MOST_NAMED: usize = 12;
const MOST_PICTURED: usize = 5;

impl BoonPart {
    /// What it gives comes before its price. `towers` are those that the player has.
    pub fn all(terms: &[Term], towers: &[TowerId], catalog: &Catalog) -> Vec<Self> {
        let mut parts: Vec<Self> = Vec::new();
        for term in terms {
            let ((subject, change), is_price) = (words(term, towers, catalog), term.is_price(catalog));
            match parts.iter_mut().find(|part| part.subject == subject && part.is_price == is_price) {
                Some(part) => part.changes.push(change),
                None => parts.push(Self { subject, changes: vec![change], is_price }),
            }
        }
        parts.sort_by_key(|part| part.is_price);
        parts
    }

    /// For each boon that a game has taken and that changes a tower: "Rifling: +40% damage, +15% range".
    pub fn of_tower(tower: TowerId, level: &Level) -> impl Iterator<Item = (String, bool)> {
        let catalog = level.shared_catalog();
        let terms =
            level.boons().iter().map(|it| &catalog.boons[it.boon]).flat_map(|boon| [(boon, false), (boon, true)]);
        terms.filter_map(move |(boon, is_price)| {
            let change = |term: &Term| match term {
                Term::Towers(named, perk) if named.contains(&tower) && perk.changes(&catalog.towers[tower]) => {
                    Some(perk_words(perk, &[tower], catalog)).filter(|_| term.is_price(catalog) == is_price)
                }
                _ => None,
            };
            let changes: Vec<_> = boon.terms.iter().filter_map(change).collect();
            (!changes.is_empty()).then(|| (format!("{}: {}", boon.name, changes.join(", ")), is_price))
        })
    }
}

/// "+40%", "−15%".
fn change(by: Factor) -> String {
    if by < Factor::ONE {
        format!("−{}", percent(Factor::ONE - by))
    } else {
        format!("+{}", percent(by - Factor::ONE))
    }
}

fn words(term: &Term, towers: &[TowerId], catalog: &Catalog) -> (String, String) {
    let (subject, change) = match *term {
        Term::Towers(ref named, ref perk) => {
            return (names(named, perk, towers, catalog), perk_words(perk, named, catalog));
        }
        Term::Gold(gold) => ("Now", format!("+{} gold", short(gold.to_f64()))),
        Term::Lives(lives) => {
            let (sign, count) = (if lives < 0 { "−" } else { "+" }, lives.unsigned_abs());
            ("Now", format!("{sign}{count} {}", if count == 1 { "life" } else { "lives" }))
        }
        Term::Rune(of) => ("Now", format!("+1 {} rune", catalog.damage_types[of].name.to_lowercase())),
        Term::Kinds(more) => ("Kinds of structure", format!("+{} at once", counted(more as usize, "kind"))),
        Term::Refund(share) => ("Selling", format!("returns {} of what was spent", percent(share))),
        Term::Veterans(by) => {
            let [was, is] = [Factor::ONE, by].map(|by| percent(catalog.rules.veteran_bonus * by));
            ("Veteran levels", format!("+{is} damage each, in place of +{was}"))
        }
        Term::Reactions(by) => {
            let names = catalog.reactions.iter().map(|(_, it)| it.name.to_lowercase()).take(MOST_NAMED);
            ("Reactions", format!("{} damage from {}", change(by), names.collect::<Vec<_>>().join(", ")))
        }
        Term::Recharge(by) => ("Powers", format!("{} time to recharge", change(by))),
        Term::Hero(by) => ("Heroes", format!("{} damage", change(by))),
        Term::Bounty(by) => ("Enemies", format!("{} bounty", change(by))),
        Term::EnemyHealth(by) => ("Enemies", format!("{} health", change(by))),
        Term::EnemySpeed(by) => ("Enemies", format!("{} speed", change(by))),
    };
    (subject.to_owned(), change)
}

fn names(named: &[TowerId], perk: &Perk, towers: &[TowerId], catalog: &Catalog) -> String {
    let is_changed = |tower: &&TowerId| *perk == Perk::Unlock || perk.changes(&catalog.towers[**tower]);
    if named.len() > FEW_TOWERS && towers.iter().filter(is_changed).all(|tower| named.contains(tower)) {
        return "All towers".to_owned();
    }
    let names: Vec<_> = named.iter().filter(is_changed).map(|&it| catalog.towers[it].name.to_lowercase()).collect();
    let more = if names.len() > MOST_NAMED { " and more" } else { "" };
    sentence(names[..names.len().min(MOST_NAMED)].join(", ") + more)
}

fn perk_words(perk: &Perk, towers: &[TowerId], catalog: &Catalog) -> String {
    let attacks = || towers.iter().flat_map(|&tower| catalog.towers[tower].tiers()).filter_map(|tier| tier.attack);
    let phrase = |sentence: String| sentence.trim_end_matches('.').to_owned();
    match *perk {
        Perk::Unlock => "can be built".to_owned(),
        Perk::Damage(by) => format!("{} damage", change(by)),
        Perk::Range(by) => format!("{} range", change(by)),
        Perk::Rate(by) => format!("{} attack rate", change(by)),
        Perk::Cost(by) => format!("{} price", change(by)),
        Perk::Duration(by) => {
            let statuses: BTreeSet<_> = attacks().filter_map(|attack| Some(attack.dose?.status)).collect();
            let names: Vec<_> = statuses.into_iter().map(|it| catalog.statuses[it].name.to_lowercase()).collect();
            format!("{} duration of {}", change(by), names.join(", "))
        }
        Perk::Splash(more) => format!("+{} of splash", tiles(more)),
        Perk::Targets(more) => format!("+{}", counted(more as usize, "target")),
        Perk::Air => "hits flyers".to_owned(),
        Perk::Status(dose) => {
            format!("{}: {}", catalog.statuses[dose.status].name, phrase(describe::dose(dose, catalog)))
        }
        Perk::Effects(ref effects) => {
            // A hit of 100 turns a patch's share into a percentage.
            let sample = attacks().next().map(|attack| Attack { damage: Amount::whole(100), ..attack });
            let sentences = sample.map(|it| describe::effects(&it, effects, catalog)).unwrap_or_default();
            let is_shared = effects.patches().any(|patch| patch.share > Factor::ZERO);
            phrase(sentences.join(" "))
                + if is_shared { " (the damage is for each 100 that the attack deals)" } else { "" }
        }
    }
}

impl Skin<'_> {
    /// The towers that it helps, or else a sign for the first thing that it gives.
    pub fn paint_boon(&self, painter: &Painter, rect: Rect, terms: &[Term]) {
        let Some(term) = terms.iter().find(|term| !term.is_price(self.catalog)) else { return };
        let sign = match term {
            Term::Towers(named, _) if named.len() <= MOST_PICTURED => {
                let pitch = (rect.width() - rect.height()) / (named.len().max(2) - 1) as f32;
                for (place, &tower) in named.iter().enumerate() {
                    let across = (place as f32 - (named.len() - 1) as f32 / 2.0) * pitch.min(rect.height() * 0.9);
                    let picture = Rect::from_center_size(rect.center() + vec2(across, 0.0), Vec2::splat(rect.height()));
                    let last = TierId::Level(self.catalog.towers[tower].levels.len() as u32 - 1);
                    self.paint_tower(painter, picture, tower, last, Color32::WHITE);
                }
                return;
            }
            Term::Gold(_) | Term::Bounty(_) => return self.paint_large(painter, rect, self.sprites.coin),
            Term::Lives(_) => return self.paint_large(painter, rect, self.sprites.heart),
            Term::Towers(_, Perk::Range(_)) => icon::CROSSHAIR,
            Term::Towers(_, Perk::Rate(_)) => icon::FAST_FORWARD,
            Term::Towers(_, Perk::Cost(_)) => icon::HAMMER,
            Term::Towers(..) => icon::CASTLE_TURRET,
            Term::Rune(_) => icon::DIAMOND,
            Term::Kinds(_) => icon::SQUARES_FOUR,
            Term::Refund(_) => icon::HAND_COINS,
            Term::Veterans(_) => icon::MEDAL,
            Term::Reactions(_) => icon::FLASK,
            Term::Recharge(_) => icon::HOURGLASS,
            Term::Hero(_) => icon::SWORD,
            Term::EnemyHealth(_) => icon::SKULL,
            Term::EnemySpeed(_) => icon::FOOTPRINTS,
        };
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            sign,
            FontId::proportional(rect.height() * 0.8),
            theme::ACCENT,
        );
    }

    fn paint_large(&self, painter: &Painter, rect: Rect, picture: Uv) {
        self.paint(painter, picture, rect.center(), rect.height() * 0.85, Color32::WHITE);
    }
}

/// What a boon gives, and under a red rule its price. `size` is that of the text.
pub fn boon_parts_ui(ui: &mut Ui, parts: &[BoonPart], size: f32) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let first_price = parts.iter().position(|part| part.is_price);
    for (place, part) in parts.iter().enumerate() {
        if first_price == Some(place) {
            ui.add_space(size / 3.0);
            let caption = ui.label(theme::caption("Price").color(theme::BAD)).rect;
            let rule = caption.right() + 6.0..=ui.max_rect().right();
            ui.painter().hline(rule, caption.center().y, Stroke::new(1.0_f32, theme::BAD.gamma_multiply(0.6)));
        }
        ui.add(Label::new(theme::bold(&part.subject, size - 1.0)).wrap());
        for change in &part.changes {
            let ink = if part.is_price { theme::BAD } else { theme::GOOD };
            ui.add(Label::new(RichText::new(sentence(change.as_str())).size(size).color(ink)).wrap());
        }
    }
}
