//! The shapes that forms and renaming are made from.

use std::collections::BTreeSet;

use ninefold_content::{Archive, Document, FileShape, Library, Named, Pointer, Renaming, Shape, TABLES};

use crate::fixture::{library, repository};

const KINDS: [FileShape; 5] =
    [FileShape::Level, FileShape::Map, FileShape::Content, FileShape::Campaign, FileShape::Pack];

/// Each shape that holds no other, with the last key that leads to it.
fn leaves<'a>(shape: &'a Shape, key: &'a str, found: &mut Vec<(&'a str, &'a Shape)>) {
    match shape {
        Shape::Object(fields) => fields.iter().for_each(|field| leaves(&field.shape, &field.key, found)),
        Shape::List(inner) | Shape::Keyed { values: inner, .. } => leaves(inner, key, found),
        Shape::Either(forms) => forms.iter().for_each(|form| leaves(form, key, found)),
        leaf => found.push((key, leaf)),
    }
}

/// A text that names something must say so in its declaration, or it would get no menu and would miss a renaming.
#[test]
fn every_key_has_a_known_shape_and_only_prose_is_plain_text() {
    let mut found = Vec::new();
    KINDS.iter().for_each(|kind| leaves(kind.shape(), "", &mut found));
    let keys = |wanted: Shape| found.iter().filter(|it| *it.1 == wanted).map(|it| it.0).collect::<BTreeSet<_>>();
    assert_eq!(keys(Shape::Unknown), BTreeSet::new());
    let prose = "after author before description ending ends export hint id land name needs note only picture pictures plan proof say \
              speaker starts terrain text titles version challenge";
    assert_eq!(keys(Shape::Text), prose.split(' ').collect());
}

#[test]
fn with_every_id_of_every_table_renamed_all_the_games_content_is_still_sound() {
    let mut archive = Archive::open(&repository()).unwrap();
    let tables =
        FileShape::Content.shape().fields().iter().filter_map(|it| Some((it.key.as_str(), Named::of_table(&it.key)?)));
    let ids = |(table, named)| library().catalog().entries(table).into_iter().map(move |(id, _)| (table, named, id));
    let all: Vec<_> = tables.flat_map(ids).collect();
    assert!(all.len() > 100);
    for (file, bytes) in archive.0.clone() {
        let Some(kind) = FileShape::of(&file).filter(|&kind| kind != FileShape::Plan) else { continue };
        let mut document = Document::parse(&file, &bytes).unwrap();
        let text = document.to_text();
        for &(table, named, id) in all.iter().filter(|(.., id)| text.contains(id)) {
            let (new, list) = (format!("{id}-2"), Pointer::root().key(table.to_owned()));
            Renaming { named, old: id.to_owned(), new: new.clone() }.apply(&mut document, kind.shape());
            let mut own = (0..document.count(&list)).map(|index| list.index(index).key("id"));
            if let Some(field) = own.find(|it| TABLES.contains(&&*file) && document.get(it) == Some(id.into())) {
                document.set(&field, &new.into());
            }
        }
        archive.insert(&file, document.to_text().into_bytes());
    }
    let renamed =
        Library::load(vec![archive.files("renamed".as_ref()).unwrap()]).unwrap_or_else(|report| panic!("{report}"));
    assert!(renamed.catalog().enemies.find("normie").is_err() && renamed.catalog().damage_types.find("fire-2").is_ok());
    let report = renamed.check_own_levels();
    assert!(report.is_ok(), "{report}");
}
