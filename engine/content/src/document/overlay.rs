//! Laying one document's table over another's, as the game lays a mod over its own content.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::node::{Kind, Node};
use super::{Document, Pointer};
use crate::table::canonical;

impl Node {
    fn id(&self) -> Option<String> {
        let (Kind::Text(id) | Kind::Number(id)) = &self.member("id")?.kind else { return None };
        Some(canonical(id))
    }
}

impl Document {
    /// Lays the table at `from` in `source` over the one at `table`. In a list an entry replaces the one of its id, and
    /// in an object a key replaces the same key; the rest are added. Returns the ids and keys whose values have changed.
    pub(crate) fn lay_over(&mut self, table: &Pointer, source: &Self, from: &Pointer) -> Vec<String> {
        let (Some(upper), mut changed) = (source.node(from.steps()), Vec::new()) else { return Vec::new() };
        let mut replace = |name: &str, old: &mut Node, new: &Node| {
            let was = old.to_json();
            if was != new.to_json() {
                changed.extend((!was.is_null()).then(|| name.to_owned()));
                let new = Arc::unwrap_or_clone(new.detached());
                *old = Node { comments: new.comments.or(old.comments.take()), ..new };
            }
        };
        if !self.has(table) {
            self.node_mut(table.steps()).into_iter().for_each(|absent| replace("", absent, upper));
        } else if let Kind::List(entries) = &upper.kind {
            let Some(list) = self.list_mut(table) else { return changed };
            let places: BTreeMap<_, _> = list.iter().zip(0..).filter_map(|(old, i)| Some((old.id()?, i))).collect();
            for entry in entries {
                match entry.id().and_then(|id| places.get_key_value(&id)) {
                    Some((id, &index)) => replace(id, Arc::make_mut(&mut list[index]), entry),
                    None => list.push(entry.detached()),
                }
            }
        } else {
            for member in upper.members().iter().filter(|member| member.value.kind != Kind::Null) {
                let old = self.node_mut(table.key(member.key.to_string()).steps());
                old.into_iter().for_each(|old| replace(&member.key, old, &member.value));
            }
        }
        changed
    }
}
