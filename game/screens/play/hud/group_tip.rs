//! What pointing at a group on a wave's card tells about it.

use egui::Ui;
use ninefold_content::{Band, Catalog, Group, Rank, Standing, WaveNumber};
use ninefold_sim::{Breed, World};
use ninefold_ui::{Skin, describe, short, theme};

use super::enemy_card::breed_ui;
use super::widgets::set_tip_width;

/// `place` is the group's index among its wave's.
pub(super) fn group_tip_ui(ui: &mut Ui, group: &Group, place: usize, wave: WaveNumber, world: &World, skin: Skin<'_>) {
    set_tip_width(ui, 280.0);
    breed_ui(ui, &Breed::expected(group, place, 0, wave, world), None, world, skin);
    let notes = notes(group, wave, skin.catalog);
    if !notes.is_empty() {
        ui.separator();
        ui.label(theme::faint(notes.join(" ")).color(theme::ACCENT));
    }
}

/// How the rest of the group may differ from its first.
fn notes(group: &Group, wave: WaveNumber, catalog: &Catalog) -> Vec<String> {
    let rank = group.rank.map(|rank| &catalog.ranks[rank]);
    let ranked = if rank.is_some() { group.ranked.min(group.count) } else { 0 };
    let mut notes = Vec::new();
    if let Some(rank) = rank {
        let plain = || short(Breed::of(group, Standing::default(), wave, catalog).health.to_f64());
        match rank.band {
            Some(Band::Leader) if ranked > 1 => {
                notes.push(format!("It leads {}.", describe::counted(ranked as usize - 1, "minion")))
            }
            Some(Band::Pack) if ranked > 1 => notes.push(format!("{} come together, all alike.", short(ranked.into()))),
            None if ranked > 1 && group.affixes.len() < rank.affixes(wave) => {
                notes.push("This is the first: each rolls its own affixes.".to_owned());
            }
            _ => {}
        }
        if ranked < group.count {
            notes.push(format!(
                "{} more without this rank, with {} health.",
                short((group.count - ranked).into()),
                plain()
            ));
        }
    }
    if group.promotes && ranked < group.count && !group.boss && group.lives_taken(catalog) > 0 {
        let is_open = |rank: &Rank| rank.band.is_none() && rank.one_in.is_some() && rank.from <= wave;
        let open =
            catalog.ranks.iter().filter(|(_, it)| is_open(it) && it.of.is_none_or(|of| is_open(&catalog.ranks[of])));
        let names: Vec<_> = open.map(|(_, rank)| rank.name.to_lowercase()).collect();
        if !names.is_empty() {
            notes.push(format!("Some may come as {}.", names.join(" or ")));
        }
    }
    notes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::testing::level;

    #[test]
    fn a_promotion_by_chance_is_told_as_a_chance_from_its_first_wave_and_never_shown_as_the_groups_rank() {
        let waves = [r#"{ "groups": [{ "enemy": "normie", "count": 9 }] }"#; 7].join(",");
        let (level, _) = level(&format!(r#"{{ "promotion": true, "waves": [{waves}] }}"#));
        for (index, said) in [(1, ""), (2, "Some may come as elite."), (6, "Some may come as elite or champion.")] {
            let wave = WaveNumber::from_index(index);
            let group = level.groups(wave, 0).next().unwrap();
            assert_eq!(notes(&group, wave, level.catalog()).join(" "), said);
            let first = |seed| Breed::expected(&group, 0, 0, wave, &World::new(level.clone(), seed));
            assert!((0..60).all(|seed| first(seed).standing().rank.is_none()));
        }
    }
}
