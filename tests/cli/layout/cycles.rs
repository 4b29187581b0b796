//! Finding the cycles among arrows.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// For each node, the nodes that it uses, each with a file that does so.
#[derive(Default)]
pub(super) struct Arrows(BTreeMap<String, BTreeMap<String, String>>);

impl Arrows {
    pub(super) fn add(&mut self, from: &str, to: &str, file: &str) {
        self.0.entry(from.to_owned()).or_default().entry(to.to_owned()).or_insert_with(|| file.to_owned());
    }

    /// A shortest cycle through each node that is on one, as in `a → b (a.rs) → a (b/mod.rs)`.
    pub(super) fn cycles(&self) -> Vec<String> {
        let mut cycles = BTreeSet::new();
        for mut cycle in self.0.keys().filter_map(|node| self.shortest_cycle(node)) {
            let first = (0..cycle.len()).min_by_key(|&index| cycle[index]).unwrap();
            cycle.rotate_left(first);
            cycles.insert(cycle);
        }
        cycles.iter().map(|cycle| self.describe(cycle)).collect()
    }

    fn shortest_cycle<'a>(&'a self, start: &'a str) -> Option<Vec<&'a str>> {
        let (mut walks, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
        while let Some(walk) = walks.pop_front() {
            for next in self.0.get(walk[walk.len() - 1]).into_iter().flat_map(BTreeMap::keys) {
                if next == start {
                    return Some(walk);
                }
                if seen.insert(next) {
                    walks.push_back([&walk[..], &[next]].concat());
                }
            }
        }
        None
    }

    fn describe(&self, cycle: &[&str]) -> String {
        let arrows = cycle.iter().zip(cycle.iter().cycle().skip(1));
        arrows.fold(cycle[0].to_owned(), |text, (&from, &to)| format!("{text} → {to} ({})", self.0[from][to]))
    }
}
