//! Looking into a document and changing it. An edit copies only the nodes on the way to it.

use std::sync::Arc;

use serde_json::Value;

use super::comments::Comments;
use super::node::{Kind, Member, Node};
use super::{Document, Pointer, Step};

#[doc(hidden)]
impl Document {
    /// The value at `pointer`. `null` counts as absent, as it does in play.
    pub fn get(&self, pointer: &Pointer) -> Option<Value> {
        self.node(pointer.steps()).map(Node::to_json).filter(|value| !value.is_null())
    }

    /// The length of the list at `pointer`; 0 for anything else.
    pub fn count(&self, pointer: &Pointer) -> usize {
        self.node(pointer.steps()).map_or(0, |node| node.items().len())
    }

    /// Sets a value and keeps the comments around the old one. Missing keys on the way are made.
    pub fn set(&mut self, pointer: &Pointer, value: &Value) {
        if let Some(node) = self.node_mut(pointer.steps()) {
            *node = Node { comments: node.comments.take(), ..Node::from_json(value) };
            node.edit_comments(|comments| comments.before.append(std::mem::take(&mut comments.closing)));
        }
    }

    /// Removes an item with its comments, or a key, whose comments stay in the object.
    pub fn remove(&mut self, pointer: &Pointer) {
        let Some((last, parent)) = pointer.steps().split_last() else { return };
        if self.node(pointer.steps()).is_none() {
            return;
        }
        let Some(parent) = self.node_mut(parent) else { return };
        match (&mut parent.kind, last) {
            (Kind::List(items), Step::Index(index)) => drop(items.remove(*index)),
            (Kind::Object(members), Step::Key(key)) => {
                // Of a duplicated key the last goes, since the first is the one that is read and edited.
                if let Some(index) = members.iter().rposition(|member| member.key == *key) {
                    let Comments { before, after, .. } = members.remove(index).value.comments().clone();
                    parent.edit_comments(|comments| {
                        [before, after].into_iter().for_each(|it| comments.closing.append(it))
                    });
                }
            }
            _ => {}
        }
    }

    /// Gives the key at `pointer` another name. Its value and its comments stay.
    pub fn rename_key(&mut self, pointer: &Pointer, name: &str) {
        if let Some((Step::Key(key), parent)) = pointer.steps().split_last()
            && self.node(pointer.steps()).is_some()
            && let Some(Node { kind: Kind::Object(members), .. }) = self.node_mut(parent)
            && let Some(member) = members.iter_mut().find(|member| member.key == *key)
        {
            member.key = name.into();
        }
    }

    /// Inserts into the list at `list`, at its end if `index` is past that.
    pub fn insert(&mut self, list: &Pointer, index: usize, value: &Value) {
        if let Some(items) = self.list_mut(list) {
            items.insert(index.min(items.len()), Arc::new(Node::from_json(value)));
        }
    }

    /// Moves the items at these indices, which are in order, so that they lie together and the first is at `to`.
    pub fn relocate(&mut self, list: &Pointer, indices: &[usize], to: usize) {
        if indices.last().is_some_and(|&last| last < self.count(list))
            && let Some(items) = self.list_mut(list)
        {
            let moved: Vec<_> = indices.iter().rev().map(|&index| items.remove(index)).collect();
            let to = to.min(items.len());
            items.splice(to..to, moved.into_iter().rev());
        }
    }

    /// Puts copies of the items at these indices, which are in order, right after the last of them.
    pub fn duplicate(&mut self, list: &Pointer, indices: &[usize]) {
        if let Some(&last) = indices.last().filter(|&&last| last < self.count(list))
            && let Some(items) = self.list_mut(list)
        {
            let copies: Vec<_> = indices.iter().map(|&index| Arc::clone(&items[index])).collect();
            items.splice(last + 1..last + 1, copies);
        }
    }

    /// Whether there is a value at `pointer`. Unlike [`Self::get`], it takes no longer for a large one.
    pub fn has(&self, pointer: &Pointer) -> bool {
        self.node(pointer.steps()).is_some_and(|node| node.kind != Kind::Null)
    }

    pub(crate) fn node(&self, steps: &[Step]) -> Option<&Node> {
        steps.iter().try_fold(&*self.root, |node, step| match step {
            Step::Key(key) => node.member(key),
            Step::Index(index) => node.items().get(*index).map(|item| &**item),
        })
    }

    pub(super) fn node_mut(&mut self, steps: &[Step]) -> Option<&mut Node> {
        // Keys can be made and items cannot, so everything up to the last index must be there already.
        let existing = steps.iter().rposition(|step| matches!(step, Step::Index(_))).map_or(0, |last| last + 1);
        self.node(&steps[..existing])?;
        steps.iter().try_fold(Arc::make_mut(&mut self.root), |node, step| {
            if matches!(step, Step::Key(_)) && !matches!(node.kind, Kind::Object(_)) {
                node.kind = Kind::Object(Vec::new());
            }
            let child = match (&mut node.kind, step) {
                (Kind::List(items), Step::Index(index)) => items.get_mut(*index)?,
                (Kind::Object(members), Step::Key(key)) => {
                    let index = members.iter().position(|member| member.key == *key).unwrap_or_else(|| {
                        let value = Arc::new(Node::new(Kind::Null));
                        members.push(Member { key: key.as_ref().into(), key_span: None, value });
                        members.len() - 1
                    });
                    &mut members[index].value
                }
                _ => return None,
            };
            Some(Arc::make_mut(child))
        })
    }

    /// The list at `pointer`. Any other value that stood there becomes the list's one item.
    pub(super) fn list_mut(&mut self, pointer: &Pointer) -> Option<&mut Vec<Arc<Node>>> {
        let node = self.node_mut(pointer.steps())?;
        node.kind = match std::mem::replace(&mut node.kind, Kind::Null) {
            list @ Kind::List(_) => list,
            Kind::Null => Kind::List(Vec::new()),
            stray => Kind::List(vec![Arc::new(Node::new(stray))]),
        };
        if let Kind::List(items) = &mut node.kind { Some(items) } else { None }
    }
}
