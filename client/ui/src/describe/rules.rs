//! Sentences for damage types, statuses, reactions and ranks.

use ninefold_content::{
    Amount, Attack, Band, Catalog, Control, DamageType, Distance, Dose, Factor, Rank, Reaction, WaveNumber,
};

use super::{Words, loot, pace, percent, points, seconds, sentence, short, tiles};

pub fn damage_type(damage_type: &DamageType) -> &'static str {
    if damage_type.physical { "Armour blunts it." } else { "Ignores armour." }
}

/// "4 fire a second and 130% speed for 3 s."
pub fn dose(dose: Dose, catalog: &Catalog) -> String {
    let status = &catalog.statuses[dose.status];
    let damage_type = Words(catalog).damage_type(status.damage_type);
    let effects = [
        status.control.map(|it| if it == Control::Halt { "cannot move or act" } else { "walks backwards" }.into()),
        (dose.damage > Amount::ZERO).then(|| format!("{} {damage_type} a second", points(dose.damage))),
        (dose.speed != Factor::ONE && status.control != Some(Control::Halt))
            .then(|| format!("{} speed", pace(dose, catalog))),
    ];
    let effects: Vec<String> = effects.into_iter().flatten().collect();
    let effects = if effects.is_empty() { "lasts".to_owned() } else { effects.join(" and ") };
    let stacks = if status.stacks > 1 { format!(" Up to {} doses add up.", status.stacks) } else { String::new() };
    let fade = percent(catalog.rules.control_fade);
    let fade =
        status.control.map(|_| format!(" Each further dose lasts {fade} of the one before.")).unwrap_or_default();
    sentence(format!("{effects} for {}.{stacks}{fade}", seconds(dose.duration)))
}

/// "Explosion on an enemy with slow adds 60% of the hit as frost, and ends the slow."
pub fn reaction(reaction: &Reaction, catalog: &Catalog) -> String {
    let (words, status) = (Words(catalog), catalog.statuses[reaction.status].name.to_lowercase());
    let share = (reaction.share > Factor::ZERO).then(|| format!("{} of the hit", percent(reaction.share)));
    let flat = (reaction.damage > Amount::ZERO || share.is_none()).then(|| points(reaction.damage));
    let amount = flat.into_iter().chain(share).collect::<Vec<_>>().join(" + ");
    let splash = (reaction.splash > Distance::ZERO).then(|| format!(" within {}", tiles(reaction.splash)));
    let ends = reaction.consumes.then(|| format!(", and ends the {status}"));
    let [trigger, dealt] = [reaction.trigger, reaction.damage_type].map(|id| words.damage_type(id));
    let rest: String = splash.into_iter().chain(ends).collect();
    sentence(format!("{trigger} on an enemy with {status} adds {amount} as {dealt}{rest}."))
}

/// Who has a rank, and what it brings.
pub fn rank(rank: &Rank, catalog: &Catalog) -> String {
    let [least, most] = rank.members;
    let span = |less: u32| {
        let [least, most] = [least, most].map(|count| count.saturating_sub(less));
        if least == most { least.to_string() } else { format!("{least}–{most}") }
    };
    let band = rank.band.map(|band| match band {
        Band::Pack => format!("{} that share their affixes.", span(0)),
        Band::Leader => format!("Comes with {} minions.", span(1)),
    });
    let odds = rank.one_in.map(|one_in| {
        let among = match (rank.of, rank.band) {
            (Some(of), _) => format!("{} promotion", catalog.ranks[of].name.to_lowercase()),
            (None, Some(_)) => "generated group".to_owned(),
            (None, None) => "enemy".to_owned(),
        };
        format!("One {among} in {one_in}, from wave {}.", rank.from)
    });
    let (first, last) = (rank.affixes(WaveNumber::FIRST), rank.affixes(WaveNumber::from_index(usize::MAX)));
    let affixes = match (first, last) {
        (1, 1) => "1 affix".to_owned(),
        _ if first == last => format!("{first} affixes"),
        _ => format!("{first}–{last} affixes"),
    };
    let factors = [(rank.health, "health"), (rank.attack, "attack"), (rank.reward, "reward")];
    let factors = factors.into_iter().filter(|&(factor, _)| factor != Factor::ONE);
    let gains: String = factors.map(|(factor, what)| format!(", ×{} {what}", short(factor.to_f64()))).collect();
    let drop = rank.drop.map(|drop| format!("Drops: {}.", loot(drop, catalog)));
    [band, Some(format!("{affixes}{gains}.")), drop, odds].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The reactions that an attack sets off or sets up.
pub fn reactions_of(attack: Attack, catalog: &Catalog) -> impl Iterator<Item = &Reaction> {
    let all = catalog.reactions.iter().map(|(_, reaction)| reaction);
    all.filter(move |it| it.trigger == attack.damage_type || attack.dose.is_some_and(|dose| dose.status == it.status))
}
