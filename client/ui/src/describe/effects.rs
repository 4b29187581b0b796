//! What an attack does besides its hit.

use ninefold_content::{Amount, Attack, Catalog, Distance, Effects, Factor, Patch};

use super::{Words, percent, points, seconds, tiles};

/// A sentence for each of an attack's effects.
pub fn effects(attack: &Attack, effects: &Effects, catalog: &Catalog) -> Vec<String> {
    // No `..`, so that a new effect cannot go without words.
    let Effects { chain, push, pool, mine } = *effects;
    let chain = chain.map(|it| {
        let keeps = (it.keeps != Factor::ONE).then(|| format!(", and keeps {} at each jump", percent(it.keeps)));
        format!("Jumps on to {} more, {} apart at most{}.", it.jumps, tiles(it.reach), keeps.unwrap_or_default())
    });
    let push = (push > Distance::ZERO).then(|| format!("Pushes back by {}, and less each time.", tiles(push)));
    let pool = pool.map(|it| {
        let (lasts, every) = (seconds(it.lasts.unwrap_or_default()), seconds(it.every));
        format!("Leaves a pool for {lasts}: {}, every {every}. Up to {} at once.", hit(it, attack, catalog), it.most)
    });
    let mine = mine.map(|it| {
        let lasts = it.lasts.map(|lasts| format!(" for {}", seconds(lasts))).unwrap_or_default();
        let times = it.charges.filter(|&it| it > 1).map(|it| format!(", {it} times")).unwrap_or_default();
        let (arms, hit) = (seconds(it.every), hit(it, attack, catalog));
        format!("Leaves a mine{lasts} that arms in {arms}: {hit}{times}. Up to {} at once.", it.most)
    });
    [chain, push, pool, mine].into_iter().flatten().collect()
}

/// "30 impact and slow for 3 s to walkers within 1.1 tiles".
fn hit(patch: Patch, attack: &Attack, catalog: &Catalog) -> String {
    let (words, amount) = (Words(catalog), patch.amount(attack.damage));
    let damage_type = words.damage_type(patch.damage_type.unwrap_or(attack.damage_type));
    let damage = (amount > Amount::ZERO || patch.dose.is_none()).then(|| format!("{} {damage_type}", points(amount)));
    let parts: Vec<_> = damage.into_iter().chain(patch.dose.map(|dose| words.dose(dose))).collect();
    format!("{} to walkers within {}", parts.join(" and "), tiles(patch.radius))
}
