//! Mindustry's wave lists. Each of their groups is a rule over many waves, and this file expands them to plain ones.

mod group;
mod length;
mod name_counts;
mod syntax;

use group::Group;
use name_counts::NameCounts;
use ninefold_content::{Factor, Library, canonical, limits, nearest, quoted, unfenced};
use serde_json::Value;
use syntax::{Cause, Fault};

use crate::draft::{self, Budget, Draft, Field, Object, Wave};
use crate::faults::{Complaint, Faults, Span};
use crate::matcher::Matcher;
use crate::options::{Asker, WaveCount};

/// The units that Mindustry has renamed. Old maps still have them, and Mindustry reads them as the new ones.
const RENAMED: [(&str, &str); 12] = [
    ("chaos-array", "scepter"),
    ("draug", "mono"),
    ("eradicator", "reign"),
    ("eruptor", "atrax"),
    ("ghoul", "horizon"),
    ("lich", "antumbra"),
    ("phantom", "poly"),
    ("reaper", "eclipse"),
    ("revenant", "zenith"),
    ("spirit", "poly"),
    ("titan", "mace"),
    ("wraith", "flare"),
];
/// Of a unit's id that is kept in a note, which every wave repeats.
const LONGEST_ID: usize = 64;

/// Whether the text begins as a list does, and not as a title in brackets.
pub(crate) fn is_list(text: &str) -> bool {
    syntax::inside_list(text).is_some_and(|rest| rest.is_empty() || rest.starts_with(['{', '[', ']']))
}

/// Whether it could not be a list of Ninefold's own groups or waves.
pub(crate) fn is_unmistakable(text: &str) -> bool {
    syntax::first_key(text).is_some_and(|key| group::is_key(key) || !key.starts_with('"') && !text.contains("enemy"))
}

/// Gives nothing after an error that leaves no use in reading on.
pub(crate) fn read(
    library: &Library,
    asked: Option<WaveCount>,
    matcher: &mut Matcher,
    faults: &mut Faults<'_>,
) -> Option<Draft> {
    let groups = read_groups(faults)?;
    let count = asked.map_or_else(|| length::usual_length(&groups), WaveCount::get);
    let mut waves: Vec<_> = std::iter::repeat_with(Wave::default).take(count).collect();
    let (mut budget, mut unknown_units) = (Budget::default(), NameCounts::default());
    for group in groups {
        let constant = constant_fields(&group, library, matcher, &mut unknown_units);
        let mut appearances = group.appearances(count).peekable();
        // Whoever asks for the first waves expects the later groups to be missing.
        if appearances.peek().is_none() && (asked.is_none() || group.begin < count as i64) {
            let asker = faults.asker;
            faults.warn(&group.at, || absent(&group, count, asker));
        }
        for appearance in appearances {
            // A shield is kept to a thousandth.
            let shield = Some((appearance.shield * 1e3).round() / 1e3).filter(|&shield| shield > 0.0);
            let mut fields = constant.clone();
            fields.push(field("count", appearance.count.into(), &group.at));
            fields.extend(shield.map(|shield| field("shield", draft::number(shield), &group.at)));
            budget.spend_on_object(&fields, &group.at, faults)?;
            waves[appearance.wave].groups.push(Object::new(group.at.clone(), fields));
        }
    }
    let table = library.mindustry();
    let remap = faults.asker.words(
        "choose its enemy with `import --map-enemy`, or in a mod's `data/mindustry.json`",
        "search the waves for its name to find its groups",
    );
    unknown_units.warn(faults, |unit, groups| {
        let message =
            format!("the unknown unit {} became `{}`{groups}", quoted(unit), table.fallback.print(library.catalog()));
        match nearest(unit, table.units.keys().map(String::as_str)) {
            Some(known) => Complaint::new(message, format!("did you mean {}? If not, {remap}", quoted(known))),
            None => Complaint::new(message, remap),
        }
    });
    Some(Draft { waves, is_loose: false })
}

fn read_groups<'a>(faults: &mut Faults<'a>) -> Option<Vec<Group<'a>>> {
    let list = if is_list(faults.text) { faults.text } else { unfenced(faults.text) };
    let after = &faults.text[faults.span(list).end..];
    if let Some(second) = after.lines().filter(|line| line.trim_start().starts_with("```")).nth(1) {
        faults.error(&faults.span(second), || Complaint::new("a second code block begins here", "keep one list"));
    }
    let objects = syntax::groups(list).map_err(|fault| refuse(&fault, faults)).ok()?;
    let mut dropped = NameCounts::default();
    let groups = objects.into_iter().map(|object| Group::read(&object, &mut dropped, faults)).collect();
    dropped.warn(faults, |field, groups| {
        format!("the field {} has no counterpart, and was dropped{groups}", quoted(field))
    });
    faults.report.is_ok().then_some(groups)
}

fn refuse(Fault { rest, cause }: &Fault<'_>, faults: &mut Faults<'_>) {
    let at = faults.span(&rest[..rest.ceil_char_boundary(1)]);
    let before = &faults.text[..at.start];
    let is_after_decimal_comma = before.ends_with(|c: char| c.is_ascii_digit())
        && before.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with(',');
    faults.error(&at, || match *cause {
        Cause::Expected(what) if rest.starts_with(syntax::OTHER_QUOTES) => {
            Complaint::new(format!("expected {what}"), "use straight double quotes, or none")
        }
        Cause::Expected(what) if is_after_decimal_comma => {
            Complaint::new(format!("expected {what}"), "a decimal takes a point, as in 1.5")
        }
        Cause::Expected(what) => format!("expected {what}").into(),
        Cause::Unclosed(close) => Complaint::new("this is never closed", format!("close it with `{close}`")),
        Cause::TooDeep => format!("this is nested deeper than the limit of {}", limits::NESTING).into(),
        Cause::TooMany => {
            format!("the list holds more than the limit of {} values", limits::grouped(limits::VALUES)).into()
        }
    });
}

fn absent(group: &Group<'_>, waves: usize, asker: Asker) -> Complaint {
    let left_out = |why| format!("this group is left out: {why}");
    match group.first_wave() {
        Some(first) => Complaint::new(
            left_out(format!("it begins in wave {}, and the last is {waves}", limits::grouped(first + 1))),
            asker.words("`--waves N` imports more, if the level's limits allow", "a longer level would be too large"),
        ),
        None if group.begin >= limits::WAVES as i64 => {
            left_out(format!("it begins past the limit of {} waves", limits::grouped(limits::WAVES))).into()
        }
        None => left_out("it has no units in any wave".to_owned()).into(),
    }
}

fn field(key: &'static str, value: Value, at: &Span) -> Field {
    Field { key, part: None, value, at: at.clone() }
}

/// What is the same in each of a group's waves.
fn constant_fields(
    group: &Group<'_>,
    library: &Library,
    matcher: &mut Matcher,
    unknown_units: &mut NameCounts,
) -> Vec<Field> {
    let (table, catalog) = (library.mindustry(), library.catalog());
    let (unit, at) = (canonical(&group.unit.value), &group.unit.at);
    let mut fields = Vec::new();
    // An old name stands for the new one, unless the designer or a mod has said otherwise.
    let has_own_enemy = matcher.has_enemy_for(&unit) || table.units.contains_key(&unit);
    let renamed = RENAMED.iter().find(|(old, _)| *old == unit && !has_own_enemy);
    let unit = renamed.map_or(unit, |&(_, new)| new.to_owned());
    if !table.units.contains_key(&unit) {
        matcher.note_unit(&unit, table.fallback);
    }
    let spec = match (matcher.chosen_enemy(&unit), table.units.get(&unit)) {
        (Some(spec), _) => spec,
        (None, Some(stand_in)) => {
            if stand_in.health != Factor::ONE {
                fields.push(field("health", draft::number(stand_in.health.to_f64()), at));
            }
            stand_in.spec.print(catalog)
        }
        (None, None) => {
            unknown_units.add(&unit, at.clone());
            // The editor's search can then find these groups.
            fields.extend((unit.len() <= LONGEST_ID).then(|| field("note", unit.into(), at)));
            table.fallback.print(catalog)
        }
    };
    fields.push(field("enemy", spec.into(), at));
    let rank = group.boss.as_ref().zip(table.boss_rank);
    fields.extend(rank.map(|(at, rank)| field("rank", catalog.ranks.name(rank).into(), at)));
    fields
}
