//! Which column is which, by the titles in a header.

use ninefold_content::{Spec, advice, canonical, quoted};

use super::column::{COLUMNS, Column, ENEMY};
use super::grid::{Cell, Row};
use super::title::{self, Role};
use crate::faults::{Complaint, Faults};
use crate::matcher::{Matcher, SheetColumn};
use crate::options::Asker;

/// How many of a column's values are shown, and how far down they are looked for.
const EXAMPLES: usize = 3;
const EXAMPLE_ROWS: usize = 50;
/// Of the titles that might be an enemy's spec.
const MOST_LOOKED_UP: usize = 200;

/// The roles of an export's columns, shifted so that the enemy is at this index.
pub(super) fn usual_roles(enemy: usize) -> Vec<(usize, Role)> {
    let placed = COLUMNS.iter().enumerate().filter_map(|(i, column)| Some(((enemy + i).checked_sub(1)?, column)));
    placed.map(|(index, column)| (index, Role::Read(column))).collect()
}

/// The roles that a header gives, by rising index. Nothing if it has no enemies.
pub(super) fn roles_of(
    header: &Row<'_>,
    rows: &[Row<'_>],
    matcher: &mut Matcher,
    faults: &mut Faults<'_>,
) -> Option<Vec<(usize, Role)>> {
    let (meanings, mut seen) = (meanings(header, matcher), Vec::<&Column>::new());
    let mut roles = Vec::new();
    for (cell, &meaning) in header.cells.iter().zip(&meanings) {
        let (title, asker) = (cell.text.trim(), faults.asker);
        let role = match meaning {
            Some(Role::Read(column)) if seen.iter().any(|other| other.fills_same_key(column)) => {
                let message = || format!("duplicate column `{}`", column.title);
                faults.error(&cell.at, || Complaint::new(message(), "keep one of them"));
                None
            }
            None => {
                faults.error(&cell.at, || unknown(title, asker));
                None
            }
            role => role,
        };
        seen.extend(if let Some(Role::Read(column)) = role { Some(column) } else { None });
        let (title, meaning) = (title.to_owned(), meaning.map(Role::name));
        matcher.note_column(|| SheetColumn { title, examples: examples(cell, rows), meaning });
        roles.push((cell.index, role.unwrap_or(Role::Skipped)));
    }

    let place = |title| roles.iter().position(|(_, role)| role.name() == title);
    if let (Some(name), Some(enemy), None) = (place("name"), place(ENEMY), place("wave_name"))
        && name < enemy
    {
        let complaint = || Complaint::new("`name` names a group's enemies", "a wave's name goes in `wave_name`");
        faults.warn(&header.cells[name].at, complaint);
    }
    let is_wide = meanings.contains(&Some(Role::OneEnemy));
    if let Some(clash) = place(ENEMY).or(place("count")).filter(|_| is_wide) {
        let message = "a sheet with a column for each enemy can have no column `enemy` or `count`";
        faults.error(&header.cells[clash].at, || message.to_owned());
        return None;
    }
    let has_enemies = is_wide || place(ENEMY).is_some();
    // A misspelt title is one problem, not two.
    if !has_enemies && faults.report.is_ok() {
        faults.error(&header.at, || format!("the header needs the column `{ENEMY}`, or a column for each enemy"));
    }
    has_enemies.then_some(roles)
}

/// The designer's word comes first, then our own titles, and then the usual ones for what is still missing.
fn meanings(header: &Row<'_>, matcher: &mut Matcher) -> Vec<Option<Role>> {
    let titles = || header.cells.iter().map(|cell| cell.text.trim());
    let mut taken = Vec::<&Column>::new();
    let mut meanings: Vec<_> =
        titles().map(|it| matcher.column(it).or(it.starts_with('#').then_some(Role::Skipped))).collect();
    let chosen = meanings.clone();
    for read in [title::own, title::usual] {
        for meaning in &meanings {
            let is_new = |column: &&Column| !taken.contains(column);
            taken.extend(if let Some(Role::Read(column)) = *meaning { Some(column).filter(is_new) } else { None });
        }
        for (title, meaning) in titles().zip(&mut meanings).filter(|(_, meaning)| meaning.is_none()) {
            let is_free = |column: &&Column| !taken.iter().any(|other| other.fills_same_key(column));
            let column = read(title).filter(|column| title::own(title).is_some() || is_free(column));
            taken.extend(column.filter(is_free));
            *meaning = column.map(Role::Read);
        }
    }
    if taken.iter().any(|column| column.title == ENEMY) {
        return meanings;
    }

    // With no column of enemies, each enemy may have a column.
    let open = titles().zip(&mut meanings).zip(&chosen).filter(|(_, chosen)| chosen.is_none());
    for ((title, meaning), _) in open.take(MOST_LOOKED_UP) {
        if matcher.has_enemy_for(title) || (meaning.is_none() && Spec::parse(title, &matcher.catalog).is_ok()) {
            *meaning = Some(Role::OneEnemy);
        }
    }
    // There `boss` may as well count bosses as mark them.
    if meanings.contains(&Some(Role::OneEnemy)) {
        let is_boss = |meaning: &Option<Role>| meaning.is_some_and(|role| role.name() == "boss");
        let unsure = meanings.iter_mut().zip(&chosen).filter(|(meaning, chosen)| is_boss(meaning) && chosen.is_none());
        unsure.for_each(|(meaning, _)| *meaning = None);
    }
    meanings
}

fn examples(title: &Cell<'_>, rows: &[Row<'_>]) -> Vec<String> {
    let mut examples = Vec::new();
    for row in rows.iter().take(EXAMPLE_ROWS) {
        let Ok(found) = row.cells.binary_search_by_key(&title.index, |cell| cell.index) else { continue };
        let text: String = row.cells[found].text.trim().chars().take(40).collect();
        if examples.len() < EXAMPLES && !examples.contains(&text) {
            examples.push(text);
        }
    }
    examples
}

fn unknown(title: &str, asker: Asker) -> Complaint {
    // An export's byte-order mark, as Windows-1252 shows it. Every letter past ASCII has fared the same.
    if title.starts_with("ï»¿") {
        return Complaint::new("this sheet was opened in the wrong encoding", "open the export again, as UTF-8");
    }
    let others = COLUMNS.iter().map(|column| column.title).filter(|other| *other != canonical(title));
    let advice = advice(title, others);
    let stop = if advice.ends_with('?') { "" } else { "." };
    let way = asker.words(
        "`--map-column TITLE=COLUMN` says what it holds, and `--map-column TITLE=ignore` leaves it out",
        "A column whose title begins with `#` is left out",
    );
    Complaint::new(format!("unknown column {}", quoted(title)), format!("{advice}{stop} {way}"))
}
