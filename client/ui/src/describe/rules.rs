//! Sentences for damage types, statuses, reactions, ranks and the rules.

use ninefold_content::{
    Amount, Attack, Band, Catalog, Control, DamageType, DamageTypeId, Distance, Dose, Factor, Gold, Rank, Reaction,
    Ticks, WaveNumber,
};

use super::{Words, amount_and_share, loot, pace, percent, points, seconds, sentence, short, tiles};
use crate::grade::Grade;

pub fn damage_type(damage_type: &DamageType) -> &'static str {
    if damage_type.physical { "Armour blunts it." } else { "Ignores armour." }
}

/// "Weak to frost: takes 200% of its damage."
pub fn grade(damage_type: DamageTypeId, takes: Factor, catalog: &Catalog) -> String {
    let name = Words(catalog).damage_type(damage_type);
    match Grade::of(takes) {
        Some(Grade::Immune) => format!("Every {name} hit misses, and brings no status."),
        Some(Grade::Weak) => format!("Weak to {name}: takes {} of its damage.", percent(takes)),
        Some(Grade::Resistant) => format!("Resists {name}: takes {} of its damage.", percent(takes)),
        None => format!("Takes plain damage from {name}."),
    }
}

/// The rules that no card tells, each with a title. Those that are switched off are left out.
pub fn rules(catalog: &Catalog) -> Vec<(&'static str, String)> {
    let rules = &catalog.rules;
    let rewards = [
        (rules.early_call_gold > Gold::ZERO)
            .then(|| format!("{} gold for each second skipped", short(rules.early_call_gold.to_f64()))),
        (rules.early_call_share > Factor::ZERO)
            .then(|| format!("{} of the bounties on the board", percent(rules.early_call_share))),
    ];
    let rewards: Vec<_> = rewards.into_iter().flatten().collect();
    let reload = if rules.keeps_reload { " Building it again does not reload it." } else { "" };
    let holding = format!(
        "Soldiers and heroes can hold a walker for {} in all, and a boss for {}. Then it breaks free for good.",
        seconds(rules.hold_time),
        seconds(rules.hold_time * rules.boss_control)
    );
    let blows = (rules.blow_growth > Factor::ZERO).then(|| {
        let force = short(rules.blow_force(Factor::whole(2)).to_f64());
        format!("Blows on blockers, soldiers and heroes grow with a group's health: ×{force} at double health.")
    });
    let all = [
        ("Calling early", (!rewards.is_empty()).then(|| format!("Pays {}.", rewards.join(", and ")))),
        ("Selling", Some(format!("Returns {} of what a structure cost.{reload}", percent(rules.refund)))),
        ("Holding", Some(holding)),
        ("Blows", blows),
        ("Aiming", rules.spares_doomed.then(|| "Towers leave alone an enemy that shots in flight will kill.".into())),
    ];
    all.into_iter().filter_map(|(title, words)| Some((title, words?))).collect()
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
    let amount = amount_and_share(reaction.damage, reaction.share, "the hit");
    let within = (reaction.within > Ticks::ZERO).then(|| format!(", or up to {} after it,", seconds(reaction.within)));
    let splash = (reaction.splash > Distance::ZERO).then(|| format!(" within {}", tiles(reaction.splash)));
    let ends = reaction.consumes.then(|| format!(", and ends the {status}"));
    let [trigger, dealt] = [reaction.trigger, reaction.damage_type].map(|id| words.damage_type(id));
    let rest: String = splash.into_iter().chain(ends).collect();
    sentence(format!(
        "{trigger} on an enemy with {status}{} adds {amount} as {dealt}{rest}.",
        within.unwrap_or_default()
    ))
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
